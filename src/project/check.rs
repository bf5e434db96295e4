//! The job `check`: validates rules, sheets, examples and translations by playing the games.

use serde::Serialize;

use super::options::{CommonOptions, Flags, Options};
use super::{Call, Done, Failure, Project};
use crate::catalogue::Draft;
use crate::check::{Check, CheckReport, proofs};
use crate::diagnostic::{Code, Diagnostic, Result, Severity};
use crate::render::booklet::{faults_of_covers, faults_of_own_pages};

/// What [`Project::check`] looks at, and how closely.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CheckOptions {
    /// The games. The default is all games, the boards, and the program's own messages.
    pub games: Vec<String>,
    /// Whether a warning fails the check too.
    pub strict: bool,
    /// Whether to play for longer and under other parameters, and to add notes on the design.
    pub deep: bool,
    /// Whether to prove even the slow figures of tips, and to add a note on each figure.
    pub tips: bool,
    /// Whether to write the page of what is proved. This implies `deep` and `strict`.
    pub proofs: bool,
    /// House rules, and the languages to find fault with. The default is those that a game has.
    pub common: CommonOptions,
}

impl Options for CheckOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.switch("strict", &mut self.strict);
        flags.switch("deep", &mut self.deep);
        flags.switch("tips", &mut self.tips);
        flags.switch("proofs", &mut self.proofs);
        flags.conflict("proofs", &["json"]);
        self.common.list_flags(flags);
    }
}

/// What a check has found. It serialises as the JSON of `spielheft check`.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Checked {
    /// Whether there was no error, and under `strict` no warning either.
    #[serde(skip)]
    pub passed: bool,
    /// Under `proofs`, if the check passed: what is proved for each game, in Markdown.
    #[serde(skip)]
    pub proofs: Option<String>,
    /// The games whose files could not be read at all. Each has a finding that says why.
    #[serde(skip)]
    pub unreadable: Vec<String>,
    #[serde(flatten)]
    pub(crate) report: CheckReport,
}

impl Checked {
    /// Returns all errors, warnings and notes, game by game.
    pub fn findings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.report.findings.iter().map(|found| &found.diagnostic)
    }
}

impl Project {
    /// Validates rules, sheets, examples and translations by playing the games.
    ///
    /// A faulty game is no [`Failure`]: its faults are among the findings.
    pub fn check(&self, options: &CheckOptions) -> Result<Done<Checked>, Failure> {
        self.call("check", options, run)
    }
}

/// A game whose file cannot be read, and why.
struct Unreadable {
    name: String,
    error: Diagnostic,
}

fn run(call: &Call, options: &CheckOptions) -> Result<Checked> {
    let (games, unreadable) = read(call, &options.games)?;
    let check = Check {
        catalogue: &call.catalogue,
        studies: &call.studies,
        deep: options.deep || options.proofs,
        // The test suite makes the page of proofs, and must stay quick.
        slow_claims: options.deep,
        tips: options.tips,
        langs: &call.langs,
    };

    let mut report = check_with_progress(call, &check, &games)?;
    report.games += unreadable.len();
    for Unreadable { name, error } in &unreadable {
        report.add(Some(name), [error.clone()]);
    }
    report.add(None, faults_of_covers(&call.catalogue));
    report.add(None, faults_of_own_pages(&call.catalogue, &call.langs));
    if options.games.is_empty() {
        report.add(None, check.shared_files());
    }

    let is_strict = options.strict || options.proofs;
    let has_warnings = report.count(Severity::Warning) > 0;
    let passed = report.count(Severity::Error) == 0 && !(is_strict && has_warnings);
    Ok(Checked {
        passed,
        proofs: (options.proofs && passed).then(|| proofs::page(&report)),
        unreadable: unreadable.into_iter().map(|game| game.name).collect(),
        report,
    })
}

/// Checks games that are about to be printed, and returns the errors and warnings.
pub(super) fn before_printing(call: &Call, games: &[Draft]) -> Result<Vec<Diagnostic>> {
    let check = Check {
        catalogue: &call.catalogue,
        studies: &call.studies,
        deep: false,
        slow_claims: false,
        tips: false,
        langs: &call.paper_langs(),
    };
    let report = check_with_progress(call, &check, games)?;

    let findings = report.findings.into_iter().map(|found| found.diagnostic);
    // Missing translations are left out, since making a document warns of those that it meets.
    Ok(findings
        .filter(|found| found.severity != Severity::Note)
        .filter(|found| found.code != Code::MissingTranslation)
        .collect())
}

fn check_with_progress(call: &Call, check: &Check<'_>, games: &[Draft]) -> Result<CheckReport> {
    let progress = call.progress("checking", Some(games.len() as u64));
    check.games(games, || progress.advance(1))
}

/// Reads the named games, or all. One broken file does not keep the others from being checked.
fn read(call: &Call, named: &[String]) -> Result<(Vec<Draft>, Vec<Unreadable>)> {
    let catalogue = &call.catalogue;
    let names = if named.is_empty() {
        catalogue.ids()
    } else {
        named.to_vec()
    };

    let mut readable = Vec::new();
    let mut unreadable = Vec::new();
    for name in names {
        match catalogue.plain_draft(&name) {
            Ok(_) => readable.push(name),
            // An error that lies in no file is about the name itself, such as a misspelt one.
            Err(error) if error.place.is_none() && !named.is_empty() => return Err(error),
            Err(error) => unreadable.push(Unreadable { name, error }),
        }
    }

    // To the catalogue, no names would mean all games.
    if readable.is_empty() {
        return Ok((Vec::new(), unreadable));
    }
    Ok((catalogue.drafts(&readable, &call.house_rules)?, unreadable))
}
