//! Collects the findings of all games, and tells each only once.

use std::collections::BTreeSet;

use serde::{Serialize, Serializer};

use super::verification::Verification;
use crate::diagnostic::{Code, Diagnostic, Place, Severity};

/// All that a check has found. It serialises as the JSON of `spielheft check`.
#[derive(Debug, Default, Serialize)]
pub struct CheckReport {
    /// The number of games that were checked.
    pub games: usize,
    /// The errors, warnings and notes, game by game.
    pub findings: Vec<Finding>,
    /// How far each game that could be played was verified.
    #[serde(skip)]
    pub(super) verifications: Vec<Verification>,
}

/// An error, a warning or a note, with the game in which it was found first.
#[derive(Debug)]
pub struct Finding {
    /// The game's id, or `None` for what belongs to no game.
    pub game: Option<String>,
    /// What was found, and where.
    pub diagnostic: Diagnostic,
}

/// The code and the line of a finding. Findings that share them mostly have one cause.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct FindingKey {
    code: Code,
    file: Option<String>,
    line: Option<usize>,
}

impl FindingKey {
    /// Returns the key of a finding. It has no file and no line if the finding has no place.
    pub fn of(found: &Diagnostic) -> Self {
        let place = found.place.as_ref();
        Self {
            code: found.code,
            file: place.map(|place| place.source.path.clone()),
            line: place.map(|place| place.line()),
        }
    }
}

impl CheckReport {
    /// Adds the findings of a game, except those that the report has already.
    ///
    /// A game that is `like` another inherits its faults, and would repeat them.
    pub fn add(&mut self, game: Option<&str>, found: impl IntoIterator<Item = Diagnostic>) {
        let mut found = found.into_iter().peekable();
        if found.peek().is_none() {
            return;
        }

        let identity = |found: &Diagnostic| (FindingKey::of(found), found.message.clone());
        let known = self.findings.iter().map(|finding| &finding.diagnostic);
        let mut seen: BTreeSet<_> = known.map(identity).collect();
        for diagnostic in found {
            if seen.insert(identity(&diagnostic)) {
                let game = game.map(str::to_owned);
                self.findings.push(Finding { game, diagnostic });
            }
        }
    }

    /// Returns the number of findings that are exactly this serious.
    pub fn count(&self, severity: Severity) -> usize {
        self.findings
            .iter()
            .filter(|finding| finding.diagnostic.severity == severity)
            .count()
    }

    /// Returns whether the game with this id has a finding with this code.
    pub(super) fn has(&self, game: &str, code: Code) -> bool {
        self.findings
            .iter()
            .any(|finding| finding.game.as_deref() == Some(game) && finding.diagnostic.code == code)
    }
}

impl Serialize for Finding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let found = &self.diagnostic;
        let FindingKey { code, file, line } = FindingKey::of(found);
        let json = serde_json::json!({
            "severity": found.severity,
            "code": code,
            "game": self.game,
            "file": file,
            "line": line,
            "text": found.place.as_ref().map(Place::line_text),
            "message": found.message,
            "hints": found.hints,
        });
        json.serialize(serializer)
    }
}
