//! The page that says how far each game is verified.

use std::fmt::Write;

use super::Report;
use super::play::Trial;
use crate::catalogue::Game;
use crate::definition::{At, Claim};
use crate::diagnostic::Code;

/// What a deep check has done with a game.
pub struct Survey {
    game: Game,
    /// The variants in which every way to play was tried; an empty name for a game without variants.
    proved: Vec<String>,
    tables: Vec<usize>,
    has_attempts: bool,
}

impl Survey {
    /// `trials` has one for each of the `variants`.
    pub(super) fn new(game: &Game, variants: &[Game], trials: &[Trial]) -> Self {
        let proved = variants
            .iter()
            .zip(trials)
            .filter(|(_, trial)| trial.is_proved);
        let mut tables: Vec<usize> = trials
            .iter()
            .flat_map(|trial| trial.tables.iter().copied())
            .collect();
        tables.sort_unstable();
        tables.dedup();
        Self {
            game: game.clone(),
            proved: proved
                .map(|(variant, _)| variant.variant.clone().unwrap_or_default())
                .collect(),
            tables,
            has_attempts: trials.iter().any(|trial| trial.has_attempts),
        }
    }

    fn row(&self, report: &Report) -> String {
        let definition = &self.game.definition;
        let mut proved: Vec<String> = definition
            .claims
            .iter()
            .flat_map(|claim| self.figures(claim))
            .collect();
        match self.proved.len() {
            0 => {}
            all if all >= definition.variants.len() => proved.insert(0, "every play".into()),
            _ => proved.insert(0, format!("every play of `{}`", self.proved.join("`, `"))),
        }
        let tables: Vec<String> = self.tables.iter().map(usize::to_string).collect();
        let mut sampled = if tables.is_empty() {
            "no rules".into()
        } else {
            format!("for {}", tables.join(", "))
        };
        // A game that inherits its rules may have no use for some of their branches.
        if !tables.is_empty() && self.game.owns_rules() && !self.has(report, Code::UnreachedBranch)
        {
            sampled += "; every branch";
        }
        if self.has_attempts {
            sampled += "; assumed skill";
        }
        let like = definition
            .like
            .as_ref()
            .map(|like| format!(", like `{like}`"))
            .unwrap_or_default();
        format!(
            "| `{}`{like} | {} | {sampled} | {} |",
            self.game.id,
            proved.join("; "),
            definition.examples.len()
        )
    }

    fn has(&self, report: &Report, code: Code) -> bool {
        report.findings.iter().any(|found| {
            found.game.as_ref() == Some(&self.game.id) && found.diagnostic.code == code
        })
    }

    /// A claim's figures as they are written, and what they hold for.
    fn figures(&self, claim: &At<Claim>) -> Option<String> {
        let figures = claim.figures().into_iter().filter_map(|(name, figure)| {
            Some(format!(
                "`{name} = {}`",
                self.game.place(figure?.span())?.text().replace('"', "")
            ))
        });
        let figures =
            Some(figures.collect::<Vec<_>>().join(", ")).filter(|figures| !figures.is_empty())?;
        let mut terms: Vec<String> = claim
            .variant
            .iter()
            .map(|variant| format!("`{variant}`"))
            .collect();
        terms.extend(claim.players.map(|players| format!("for {players}")));
        terms.extend((claim.side > 0).then(|| format!("side {}", claim.side)));
        terms.extend(
            claim
                .params
                .iter()
                .map(|(name, value)| format!("`{name} = {}`", value.value)),
        );
        terms.extend(claim.policy.map(|policy| policy.name().to_owned()));
        Some(if terms.is_empty() {
            figures
        } else {
            format!("{figures} ({})", terms.join(", "))
        })
    }
}

/// Markdown, from a deep check that found no error and left no claim unproved.
pub fn page(report: &Report) -> String {
    let mut page = include_str!("proofs.md").to_owned();
    page += "\n| game | proved | sampled | examples |\n|---|---|---|---|\n";
    report
        .surveys
        .iter()
        .for_each(|survey| page += &(survey.row(report) + "\n"));
    page += "\n## Rulings and designers\n\n| game | ruling |\n|---|---|\n";
    for Survey { game, .. } in &report.surveys {
        let credit = game
            .definition
            .credit
            .as_ref()
            .map(|credit| format!("Credit: {}.", credit.trim_end_matches('.')));
        let texts = credit.iter().chain(&game.definition.ruling);
        let words: Vec<&str> = texts.flat_map(|text| text.split_whitespace()).collect();
        if !words.is_empty() {
            let text = words.join(" ").replace('|', "\\|").replace('<', "&lt;");
            writeln!(page, "| `{}` | {text} |", game.id).expect("a string takes any text");
        }
    }
    page
}
