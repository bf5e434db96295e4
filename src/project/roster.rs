//! The job `roster`: shows who is read from a roster, and what is left out.

use std::path::PathBuf;

use super::options::{CommonOptions, Flags, IdleFlags, Options};
use super::{Call, Done, Failure, Project};
use crate::diagnostic::Result;
use crate::people::{Roster, RosterRequest};

/// What [`Project::roster`] reads, and how.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RosterOptions {
    /// A file with one name a line, a CSV or TSV file, or a workbook.
    pub file: PathBuf,
    /// The roster's columns of names, by header or number, such as given and family name.
    pub name_columns: Vec<String>,
    /// The roster's column that is printed beside namesakes, by header or number.
    pub tell_apart: Option<String>,
    /// The roster's column that says who comes, by header or number, or `none`.
    pub attendance: Option<String>,
    /// The WHATWG label of the roster's encoding, such as `macintosh`. The default is a guess.
    pub encoding: Option<String>,
    /// The workbook's tab, by name or number. The default is the first with a header for names.
    pub tab: Option<String>,
    /// Languages. The first helps to guess the encoding.
    pub common: CommonOptions,
}

impl Options for RosterOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.comma_list("name-column", &mut self.name_columns);
        flags.value("tell-apart", &mut self.tell_apart);
        flags.value("attendance", &mut self.attendance);
        flags.value("encoding", &mut self.encoding);
        flags.value("tab", &mut self.tab);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        idle.add(&["set"], "for a command that reads no game");
    }
}

impl Project {
    /// Reads a roster as [`Self::sheet`] and [`Self::night`] do, and accounts for each of its lines.
    pub fn roster(&self, options: &RosterOptions) -> Result<Done<Roster>, Failure> {
        self.call("roster", options, read)
    }
}

fn read(call: &Call, options: &RosterOptions) -> Result<Roster> {
    let request = RosterRequest {
        path: &options.file,
        lang: call.langs.first(),
        encoding: options.encoding.as_deref(),
        tab: options.tab.as_deref(),
        name_columns: &options.name_columns,
        tell_apart: options.tell_apart.as_deref(),
        attendance: options.attendance.as_deref(),
    };
    Roster::read(&request, &call.catalogue.warnings)
}
