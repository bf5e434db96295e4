//! What a build knows of one kind of document: booklets, sheets or boards.

use crate::diagnostic::Result;
use crate::project::Call;
use crate::project::options::{Format, Options};

/// One kind of document, with the options and languages that its own job would give it.
pub struct DocumentKind<O> {
    /// The call, with the languages of this kind.
    pub call: Call,
    /// The options of the job that prints this kind alone.
    pub options: O,
    /// The only format to write, if one is asked for.
    pub format: Option<Format>,
}

impl<O: Options> DocumentKind<O> {
    /// Completes the given options for the documents of `command`.
    ///
    /// `[defaults.build]` counts as typed after `build`, so it goes before that command's defaults.
    pub fn new(call: &Call, command: &str, given: &O, format: Option<Format>) -> Result<Self> {
        let (call, options) = call.with_options(&["build", command], given)?;
        Ok(Self {
            call,
            options,
            format,
        })
    }

    /// Returns the formats to write: the one that is asked for, or else the usual ones.
    pub fn formats(&self, usual: &[Format]) -> Vec<Format> {
        match self.format {
            Some(format) => vec![format],
            None => usual.to_vec(),
        }
    }
}
