//! What the jobs on a saved evening share: opening it, changing it, and printing it as before.

use std::path::Path;

use super::Call;
use super::options::{Options, OutputOptions, defaults};
use crate::definition::{Keyword, Literal};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::night::{Evening, PrintFlag, saved};

/// The flags that an evening keeps, so that paper printed later matches what is on the tables.
const PRINT_FLAGS: [&str; 5] = ["lang", "paper", "style", "colour", "large-print"];

impl Call {
    /// Reads a saved evening.
    pub(super) fn open_evening(&self, path: &Path) -> Result<Evening> {
        saved::open(path, &self.catalogue)
    }

    /// Changes a saved evening, as [`saved::change`] does.
    pub(super) fn change_evening<T>(
        &self,
        path: &Path,
        change: impl FnOnce(&mut Evening) -> Result<T>,
    ) -> Result<(Evening, T)> {
        saved::change(path, &self.catalogue, change)
    }

    /// Returns those of the [`PRINT_FLAGS`] that are in use, for an evening to keep.
    pub(super) fn print_flags(&self, output: &OutputOptions) -> Vec<PrintFlag> {
        let mut flags = Vec::new();
        if !self.langs.is_empty() {
            let tags = self.langs.iter().map(|lang| word(lang.tag()));
            flags.push(PrintFlag::new("lang", Literal::List(tags.collect())));
        }
        if let Some(paper) = output.paper {
            flags.push(PrintFlag::new("paper", word(paper.name())));
        }
        if let Some(style) = output.style {
            flags.push(PrintFlag::new("style", word(style.name())));
        }
        if let Some(colour) = output.colour {
            flags.push(PrintFlag::new("colour", word(colour.name())));
        }
        if output.large_print {
            flags.push(PrintFlag::new("large-print", Literal::Bool(true)));
        }
        flags
    }

    /// Returns this call and its options, with the flags that an evening was printed with.
    ///
    /// They go before the project's defaults, and give way to what the caller gave.
    pub(super) fn printing_as<O: Options>(
        &self,
        evening: &Evening,
        options: &O,
    ) -> Result<(Self, O)> {
        let mut call = self.clone();
        let mut options = options.clone();
        for flag in &evening.print {
            let place = flag.place.clone();
            if !PRINT_FLAGS.contains(&flag.name.as_str()) {
                let error = Diagnostic::unknown(Code::UnknownKey, "key", &flag.name, PRINT_FLAGS);
                return Err(error.at(place));
            }
            if !self.origins.is_given(&flag.name) {
                let langs = defaults::overrule(&mut options, &flag.name, &flag.value)
                    .and_then(|()| self.langs_among(&options.common().languages));
                call.langs = langs.map_err(|error| error.at(place))?;
            }
        }
        Ok((call, options))
    }
}

fn word(text: &str) -> Literal {
    Literal::Text(text.to_owned())
}
