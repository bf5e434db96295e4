//! One call of the library: what its job works with, and how it ends.

use std::sync::Arc;
use std::{env, fmt};

use super::options::defaults::{self, MergedOptions};
use super::options::{IdleFlags, Options, Origins, PAPER_LANGUAGES};
use super::progress::{Meter, ProgressView};
use crate::catalogue::{Catalogue, Game, HouseRule};
use crate::diagnostic::{Diagnostic, Result};
use crate::study::Studies;
use crate::text::Lang;

/// What a job works with: the project's files as they are now, and the options that all jobs have.
#[derive(Clone)]
pub struct Call {
    /// The games and texts. It also collects the call's warnings.
    pub catalogue: Arc<Catalogue>,
    /// What playing has found out, in this call and in earlier ones.
    pub studies: Arc<Studies>,
    /// The languages that were asked for, which may be none.
    pub langs: Vec<Lang>,
    /// The house rules of the options. They go over the project's, which the catalogue applies.
    pub house_rules: Vec<HouseRule>,
    /// Whether a command line should print the result as JSON.
    pub wants_json: bool,
    /// Which of the options were given, and which come from the project's defaults.
    pub(super) origins: Origins,
    progress: Arc<dyn ProgressView>,
}

impl Call {
    /// Starts a call that has no options yet.
    pub(super) fn new(
        catalogue: Catalogue,
        studies: Arc<Studies>,
        progress: Arc<dyn ProgressView>,
    ) -> Self {
        Self {
            catalogue: Arc::new(catalogue),
            studies,
            langs: Vec::new(),
            house_rules: Vec::new(),
            wants_json: false,
            origins: Origins::default(),
            progress,
        }
    }

    /// Completes the given options from the project's defaults for these commands.
    ///
    /// It returns a copy of this call with the languages and house rules of those options, and the
    /// options themselves. The copy shares this call's warnings. Only `build` names two commands:
    /// itself, and the one whose documents it prints.
    pub(super) fn with_options<O: Options>(
        &self,
        commands: &[&str],
        given: &O,
    ) -> Result<(Self, O)> {
        let MergedOptions { options, origins } = defaults::merge(given, commands, &self.catalogue)?;
        let common = options.common();

        let call = Self {
            langs: self.langs_among(&common.languages)?,
            house_rules: common.house_rules.clone(),
            wants_json: common.json,
            origins,
            ..self.clone()
        };
        Ok((call, options))
    }

    /// Returns the project's languages that these tags stand for, each once.
    pub(super) fn langs_among(&self, tags: &[String]) -> Result<Vec<Lang>> {
        let mut langs = Vec::new();
        for tag in tags {
            let lang = Lang::among(tag, self.catalogue.locales.languages())?;
            if !langs.contains(&lang) {
                langs.push(lang);
            }
        }
        Ok(langs)
    }

    /// Warns of each flag that was given, and that `list` finds to do nothing.
    pub(super) fn warn_of_idle_flags(&self, list: impl FnOnce(&mut IdleFlags)) {
        let mut idle = IdleFlags::default();
        list(&mut idle);
        idle.warn(&self.origins, &self.catalogue.warnings);
    }

    /// Ends the call with the result of its job.
    pub(super) fn finish<T>(self, result: Result<T>) -> Result<Done<T>, Failure> {
        match result {
            Ok(value) => Ok(Done { value, call: self }),
            Err(error) => Err(Failure {
                error,
                warnings: self.catalogue.warnings.sorted(),
            }),
        }
    }

    /// Returns the named game under the call's house rules.
    pub(super) fn game(&self, name: &str) -> Result<Game> {
        self.catalogue.game(name, &self.house_rules)
    }

    /// Returns the named games under the call's house rules.
    pub(super) fn games<S: AsRef<str>>(&self, names: &[S]) -> Result<Vec<Game>> {
        self.catalogue.games(names, &self.house_rules)
    }

    /// Returns the languages of a document.
    pub(super) fn paper_langs(&self) -> Vec<Lang> {
        if self.langs.is_empty() {
            return PAPER_LANGUAGES
                .into_iter()
                .filter_map(Lang::parse)
                .collect();
        }
        self.langs.clone()
    }

    /// Returns the language to speak to the user in: the first asked for, or the first of theirs
    /// that has texts, or English.
    pub fn user_lang(&self) -> Lang {
        if let Some(first) = self.langs.first() {
            return first.clone();
        }
        let known = self.catalogue.locales.languages();

        // Only on Linux does the system's list begin with this variable by itself.
        let preferred = env::var("LANGUAGE").unwrap_or_default();
        let tags = preferred.split(':').map(str::to_owned);
        tags.chain(sys_locale::get_locales())
            .find_map(|tag| Lang::among(&tag, known).ok())
            .unwrap_or_else(Lang::english)
    }

    /// Starts to show the progress of some work, which is `total` steps long if that is known.
    pub(super) fn progress(&self, label: &'static str, total: Option<u64>) -> Box<dyn Meter> {
        self.progress.start(label, total)
    }
}

/// The result of a job that has been done, with its warnings.
pub struct Done<T> {
    /// What the job made or found.
    pub value: T,
    /// The call, which holds the warnings. A command line goes on to use its texts and language.
    pub(crate) call: Call,
}

impl<T> Done<T> {
    /// Returns what the user should be told, though it did not stop the job.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.call.catalogue.warnings.sorted()
    }

    /// Returns how often the call compiled a game's rules, which it must do to play the game.
    ///
    /// This is for the crate's own tests and benchmarks, and is not promised to stay.
    #[doc(hidden)]
    pub fn compilations(&self) -> u64 {
        self.call.catalogue.compilations()
    }
}

impl<T: fmt::Debug> fmt::Debug for Done<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Done")
            .field("value", &self.value)
            .field("warnings", &self.warnings())
            .finish()
    }
}

/// Why a job could not be done. It displays as its error.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// What stopped the job.
    pub error: Diagnostic,
    /// The warnings up to then.
    pub warnings: Vec<Diagnostic>,
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self {
            error,
            warnings: Vec::new(),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl std::error::Error for Failure {}
