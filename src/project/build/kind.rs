//! What a build knows of one kind of document: booklets, sheets or boards.

use crate::diagnostic::{Code, Result};
use crate::project::Call;
use crate::project::options::{Format, Options};
use crate::render::Cutting;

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

    /// Draws with the holes that are asked for, or with a warning without if they do not fit.
    pub fn with_holes_if_they_fit<T>(
        &self,
        cutting: Cutting,
        draw: impl Fn(Cutting) -> Result<T>,
    ) -> Result<T> {
        match draw(cutting) {
            Err(error) if error.code == Code::BadHoles => {
                let warning = error.into_warning().hint("it is drawn without holes");
                self.call.catalogue.warnings.add(warning);
                draw(Cutting {
                    holes: None,
                    ..cutting
                })
            }
            drawn => drawn,
        }
    }
}
