//! The options that several jobs share, and how `[defaults]` in `spielheft.toml` completes them.

mod booklet;
mod cutting;
pub mod defaults;
mod flags;
mod idle;
pub mod limits;
mod origins;
mod output;
mod people;
mod table;
mod usual;

use crate::catalogue::HouseRule;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::night::Filter;
pub use booklet::{BookletOptions, Trim, parse_signature};
pub use cutting::CuttingOptions;
pub use flags::Flags;
pub use idle::IdleFlags;
pub use origins::{Origin, Origins};
pub use output::{Format, OutputOptions};
pub use people::PeopleOptions;
pub use table::TableOptions;
pub use usual::{PAPER_LANGUAGES, UsualLook};

/// The options of one job.
pub trait Options: Clone + Default {
    /// Returns the part that every job has.
    fn common(&self) -> &CommonOptions;

    /// Lists each field that `[defaults]` may set, under the name of its flag.
    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>);

    /// Lists the flags that do nothing beside the other options, once the defaults are merged in.
    fn list_idle_flags(&self, _idle: &mut IdleFlags) {}
}

/// The options of every job.
///
/// In all options, what is left empty, `None` or `false` is taken from the project's `[defaults]`
/// if it is there, and else has the default that its description names.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CommonOptions {
    /// Language tags, such as `de` or `de-CH`.
    ///
    /// Paper is in German, French and Italian by default, and other text in the user's language.
    pub languages: Vec<String>,
    /// House rules, which go over those of the project.
    pub house_rules: Vec<HouseRule>,
    /// Whether to leave out the project's `[defaults]`.
    pub no_defaults: bool,
    /// Whether a command line prints JSON. No job reads it, but `[defaults]` may set it.
    pub(crate) json: bool,
}

impl Options for CommonOptions {
    fn common(&self) -> &CommonOptions {
        self
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.comma_list("lang", &mut self.languages);
        flags.repeated("set", &mut self.house_rules);
        flags.switch("json", &mut self.json);
    }

    /// These options stand alone only for the commands that tell of the program itself.
    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        idle.add(&["lang", "set"], "for a command that reads no game");
    }
}

impl CommonOptions {
    /// Lists `--lang` as idle under `--json`, for a job whose JSON has no translated words.
    pub(crate) fn list_idle_language(&self, idle: &mut IdleFlags) {
        if self.json {
            idle.add(&["lang"], "to this JSON, which is the same in any language");
        }
    }
}

/// Lists the flags of a filter, which `list` and `night` share.
pub fn list_filter_flags<'a>(filter: &'a mut Filter, flags: &mut Flags<'a>) {
    flags.value("dice", &mut filter.dice);
    flags.value("counters", &mut filter.counters);
    flags.number("minutes", &mut filter.minutes, limits::MINUTES);
    flags.value("age", &mut filter.age);
    flags.keywords("family", &mut filter.family);
    flags.keywords("skill", &mut filter.skill);
    flags.switch("no-stakes", &mut filter.no_stakes);
    flags.comma_list("without", &mut filter.without);
}

/// Refuses a job that must be told what to work on, and is told nothing.
pub fn require_any(names: &[String], what: &str) -> Result<()> {
    if names.is_empty() {
        return Err(Diagnostic::error(
            Code::BadValue,
            format!("name at least one {what}"),
        ));
    }
    Ok(())
}
