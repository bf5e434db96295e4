//! Findings: one file per kind of check.

mod captions;
mod cells;
mod claims;
mod deep;
mod explore;
mod game;
mod languages;
mod messages;
mod play;
pub mod proofs;
mod secrets;

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde::{Serialize, Serializer};

use crate::board::Board;
use crate::catalogue::{Catalogue, Draft};
use crate::diagnostic::{Code, Diagnostic, Result, Severity};
use crate::study::Studies;
use crate::text::Lang;
use proofs::Survey;

pub struct Check<'a> {
    pub catalogue: &'a Catalogue,
    pub studies: &'a Studies,
    /// Plays for longer, and adds the notes of [`deep`].
    pub deep: bool,
    /// The languages to find fault with. Empty means those that each game has.
    pub langs: &'a [Lang],
}

pub struct Finding {
    /// `None` for what belongs to no game.
    pub game: Option<String>,
    pub diagnostic: Diagnostic,
}

#[derive(Default, Serialize)]
pub struct Report {
    pub games: usize,
    pub findings: Vec<Finding>,
    #[serde(skip)]
    pub surveys: Vec<Survey>,
}

impl Check<'_> {
    /// Checks every variant of each game, on all cores. `done` is called after each game.
    pub fn games(&self, games: &[Draft], done: impl Fn() + Sync) -> Result<Report> {
        let built_in = languages::shared(self.catalogue, &Lang::english())?;
        // Making sheets warns of faults and missing words, which the findings tell better.
        let silenced = Check {
            catalogue: &self.catalogue.silenced(),
            ..*self
        };
        let check = |game| {
            let checked = game::check(&silenced, game, &built_in);
            done();
            checked
        };
        let checked: Vec<_> = games.par_iter().with_max_len(1).map(check).collect();
        let mut report = Report {
            games: games.len(),
            ..Report::default()
        };
        for (game, (found, survey)) in games.iter().zip(checked) {
            report.add(Some(game.id()), found);
            report.surveys.extend(survey);
        }

        Ok(report)
    }

    /// What belongs to no game: the program's own messages, and the boards.
    pub fn commons(&self) -> Vec<Diagnostic> {
        let files = &self.catalogue.files;
        let mut found =
            languages::of_program(self.catalogue, self.langs).unwrap_or_else(|error| vec![error]);
        for id in Board::ids(files) {
            found.extend(
                Board::load(files, &id).map_or_else(|error| vec![error], |board| board.faults()),
            );
        }
        found
    }
}

impl Report {
    /// Leaves out what has been found before, as in a game that this one is `like`.
    pub fn add(&mut self, game: Option<&str>, found: impl IntoIterator<Item = Diagnostic>) {
        let key = |found: &Diagnostic| (site(found), found.message.clone());
        let mut found = found.into_iter().peekable();
        if found.peek().is_some() {
            let mut seen: BTreeSet<_> = self
                .findings
                .iter()
                .map(|finding| key(&finding.diagnostic))
                .collect();
            let new = found.filter(|found| seen.insert(key(found)));
            self.findings.extend(new.map(|diagnostic| Finding {
                game: game.map(str::to_owned),
                diagnostic,
            }));
        }
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings
            .iter()
            .filter(|finding| finding.diagnostic.severity == severity)
            .count()
    }
}

/// A finding's code, file and line.
fn site(found: &Diagnostic) -> (Code, Option<(String, usize)>) {
    (
        found.code,
        found
            .place
            .as_ref()
            .map(|place| (place.source.path.clone(), place.line())),
    )
}

impl Serialize for Finding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (found, (code, place)) = (&self.diagnostic, site(&self.diagnostic));
        let (file, line) = place.unzip();
        let json = serde_json::json!({
            "severity": found.severity, "code": code, "game": self.game, "file": file, "line": line,
            "message": found.message, "hints": found.hints,
        });
        json.serialize(serializer)
    }
}
