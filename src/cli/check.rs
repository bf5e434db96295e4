//! `spielheft check`: validates rules, sheets, examples and translations.

use super::context::{Context, report};
use super::progress::Progress;
use crate::catalogue::Game;
use crate::check::{Check, Report, proofs};
use crate::diagnostic::{Code, Diagnostic, Result, Severity};

#[derive(clap::Args)]
pub struct Args {
    /// Ids, titles or paths of .toml files [default: all games, the boards and the program's own messages]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Play for longer and under other parameters; note unused branches, idle decisions and unfair seats
    #[arg(long)]
    deep: bool,
    /// Print, as Markdown, what is proved and what is sampled for each game; implies --deep and --strict
    #[arg(long, conflicts_with = "json")]
    proofs: bool,
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    let (games, unreadable) = read(&args.games, context)?;
    let check = Check {
        catalogue: &context.catalogue,
        deep: args.deep || args.proofs,
        langs: &context.langs,
    };
    let mut found = with_progress(&check, &games)?;
    found.games += unreadable.len();
    for (name, error) in &unreadable {
        found.add(Some(name), [error.clone()]);
    }
    if args.games.is_empty() {
        found.add(None, check.commons());
    }
    if !context.json {
        found
            .findings
            .iter()
            .for_each(|finding| report(&finding.diagnostic));
    }
    let [errors, warnings, notes] =
        [Severity::Error, Severity::Warning, Severity::Note].map(|kind| found.count(kind));
    if errors > 0 || (args.strict || args.proofs) && warnings > 0 {
        context.fail();
    }
    context.print(&found, || {
        if args.proofs && !context.failed() {
            return Ok(proofs::page(&found));
        }
        let counts = [
            ("games", found.games),
            ("errors", errors),
            ("warnings", warnings),
            ("notes", notes),
        ];
        // Under `--lang`, the language is the one being checked, and may well lack this line.
        let texts = context.texts()?;
        let lang = texts.lang_of("check-summary").unwrap_or(texts.lang());
        Ok(context
            .catalogue
            .locales
            .texts(lang)?
            .format("check-summary", &counts.map(|(name, n)| (name, n.into()))))
    })?;
    let names: Vec<&str> = unreadable.iter().map(|(name, _)| name.as_str()).collect();
    if names.is_empty() {
        return Ok(());
    }
    Err(Diagnostic::error(
        Code::UncheckedGame,
        format!(
            "{} could not be read, and so not be checked",
            names.join(", ")
        ),
    ))
}

/// Checks games that are about to be printed, and shows what is wrong. After an error, nothing should be written.
pub fn passes(context: &Context, games: &[Game]) -> Result<bool> {
    let langs = context.paper_langs()?;
    let found = with_progress(
        &Check {
            catalogue: &context.catalogue,
            deep: false,
            langs: &langs,
        },
        games,
    )?;
    // A document says itself which languages it leaves out.
    let shown = found.findings.iter().map(|finding| &finding.diagnostic);
    shown
        .filter(|found| found.severity != Severity::Note && found.code != Code::MissingTranslation)
        .for_each(report);
    if found.count(Severity::Error) > 0 {
        context.fail();
    }
    Ok(!context.failed())
}

fn with_progress(check: &Check<'_>, games: &[Game]) -> Result<Report> {
    let progress = Progress::new("checking", Some(games.len() as u64));
    check.games(games, || progress.advance(1))
}

/// The name of a game, and why its file cannot be read.
type Unreadable = (String, Diagnostic);

/// One broken file does not keep the other games from being checked.
fn read(names: &[String], context: &Context) -> Result<(Vec<Game>, Vec<Unreadable>)> {
    let (mut readable, mut unreadable) = (Vec::new(), Vec::new());
    for name in if names.is_empty() {
        context.catalogue.ids()
    } else {
        names.to_vec()
    } {
        match context.catalogue.plain(&name) {
            Ok(_) => readable.push(name),
            Err(error) if error.place.is_none() && !names.is_empty() => return Err(error),
            Err(error) => unreadable.push((name, error)),
        }
    }
    let games = if readable.is_empty() {
        Vec::new()
    } else {
        context.catalogue.games(&readable, &context.house_rules)?
    };
    Ok((games, unreadable))
}
