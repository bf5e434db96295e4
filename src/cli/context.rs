//! What every command is given, and how it speaks.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use crate::catalogue::{Catalogue, HouseRule};
use crate::diagnostic::{Code, Diagnostic, Result, printable};
use crate::files::Files;
use crate::text::{Lang, Texts};

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Global {
    /// Languages, such as de,fr,it or de-CH [default: de,fr,it on paper; your own in the terminal]
    #[arg(long, global = true, value_delimiter = ',', value_name = "LANG,…")]
    lang: Vec<String>,
    /// A house rule: changes rules, sheet and prose together
    #[arg(long, global = true, value_name = "[GAME.]NAME=VALUE")]
    set: Vec<HouseRule>,
    /// The folder with your own games and texts [default: the current one, if it has a spielheft.toml]
    #[arg(long, global = true, value_name = "FOLDER")]
    pub project: Option<PathBuf>,
    /// Leave out the [defaults] of spielheft.toml
    #[arg(long, global = true)]
    no_defaults: bool,
    /// Print one JSON value and nothing else
    #[arg(long, global = true)]
    json: bool,
}

pub struct Context {
    pub catalogue: Catalogue,
    /// From `--set`, for `catalogue.game` and `catalogue.games`.
    pub house_rules: Vec<HouseRule>,
    /// From `--lang`; empty without it.
    pub langs: Vec<Lang>,
    pub json: bool,
    /// The command line, without the project's defaults.
    pub typed: Vec<OsString>,
    failed: AtomicBool,
}

impl Context {
    pub fn new(global: Global, files: Files, typed: Vec<OsString>) -> Result<Self> {
        let mut catalogue = Catalogue::open(files)?;
        if global.no_defaults {
            catalogue.settings.defaults.clear();
        }
        let mut langs = Vec::new();
        for tag in &global.lang {
            let lang = Lang::among(tag, catalogue.locales.languages())?;
            if !langs.contains(&lang) {
                langs.push(lang);
            }
        }
        Ok(Self {
            catalogue,
            house_rules: global.set,
            langs,
            json: global.json,
            typed,
            failed: AtomicBool::new(false),
        })
    }

    /// The languages of a document.
    pub fn paper_langs(&self) -> Result<Vec<Lang>> {
        if self.langs.is_empty() {
            return Ok(["de", "fr", "it"]
                .into_iter()
                .filter_map(Lang::parse)
                .collect());
        }
        Ok(self.langs.clone())
    }

    /// The language of the terminal: the first of `--lang`, or the user's own, or English.
    pub fn terminal_lang(&self) -> Lang {
        let own = || {
            Lang::among(
                &sys_locale::get_locale()?,
                self.catalogue.locales.languages(),
            )
            .ok()
        };
        self.langs
            .first()
            .cloned()
            .or_else(own)
            .unwrap_or_else(Lang::english)
    }

    /// The program's own messages, in the language of the terminal.
    pub fn texts(&self) -> Result<Texts> {
        self.catalogue.locales.texts(&self.terminal_lang())
    }

    /// Prints a command's result: `data` under `--json`, and else the `words`.
    pub fn print(
        &self,
        data: &impl Serialize,
        words: impl FnOnce() -> Result<String>,
    ) -> Result<()> {
        let text = if self.json {
            serde_json::to_string_pretty(data)
                .map_err(|error| Diagnostic::error(Code::UnwritableFile, error.to_string()))?
        } else {
            printable(words()?.trim_end())
        };
        match writeln!(std::io::stdout().lock(), "{text}") {
            // A reader such as `head` has seen enough.
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(Diagnostic::error(
                Code::UnwritableFile,
                format!("cannot write the result: {error}"),
            )),
            _ => Ok(()),
        }
    }

    /// Makes the exit status 1: a check found fault.
    pub fn fail(&self) {
        self.failed.store(true, Ordering::Relaxed);
    }

    pub fn failed(&self) -> bool {
        self.failed.load(Ordering::Relaxed)
    }
}

/// Shows a diagnostic on stderr, in colour where the terminal wants that.
pub fn report(diagnostic: &Diagnostic) {
    // Nothing is left to do if the terminal is gone.
    let _ = writeln!(anstream::stderr(), "{}", diagnostic.styled());
}
