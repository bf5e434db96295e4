//! How a command prints when no flag says so.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{CommonOptions, Flags, Options, OutputOptions, defaults};
use crate::catalogue::Catalogue;
use crate::definition::Keyword;
use crate::diagnostic::Result;
use crate::text::Lang;

/// The languages of a document for which none are named.
pub const PAPER_LANGUAGES: [&str; 3] = ["de", "fr", "it"];

/// The languages and the look of a command's paper, from `[defaults]` or else from the program.
#[derive(Serialize)]
pub struct UsualLook {
    /// The tags of the languages, in their order.
    pub languages: Vec<String>,
    /// The paper, unless the command has a default of its own and `saved` has none.
    pub paper: &'static str,
    /// The style.
    pub style: &'static str,
    /// Whether nothing is set under 16 pt.
    pub large_print: bool,
    /// All that `[defaults]` sets for the command, as it would be typed, by the name of its flag.
    pub saved: BTreeMap<String, String>,
}

/// The options that every command which prints has.
#[derive(Clone, Default)]
struct PrintingOptions {
    output: OutputOptions,
    common: CommonOptions,
}

impl Options for PrintingOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        self.output.list_flags(flags);
        self.common.list_flags(flags);
    }
}

impl UsualLook {
    /// Returns how every command prints without `[defaults]`.
    pub fn built_in() -> Self {
        Self::of(&PrintingOptions::default())
    }

    /// Returns how a command prints in a project.
    pub fn in_project(command: &str, catalogue: &Catalogue) -> Result<Self> {
        let merged = defaults::merge(&PrintingOptions::default(), &[command], catalogue)?;
        Ok(Self {
            saved: defaults::as_typed(command, catalogue),
            ..Self::of(&merged.options)
        })
    }

    fn of(options: &PrintingOptions) -> Self {
        let tags = options.common.languages.iter();
        let langs = tags.filter_map(|tag| Lang::parse(tag));
        let mut languages: Vec<String> = langs.map(|lang| lang.to_string()).collect();
        if languages.is_empty() {
            languages = PAPER_LANGUAGES.map(str::to_owned).into();
        }

        let print = options.output.print();
        Self {
            languages,
            paper: print.paper.name(),
            style: print.style.name(),
            large_print: print.large_print,
            saved: BTreeMap::new(),
        }
    }
}
