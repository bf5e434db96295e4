//! The job `roster`: shows who is read from a roster, and what is left out.

use std::path::PathBuf;

use serde::Serialize;

use super::options::{CommonOptions, Flags, IdleFlags, Options};
use super::{Call, Done, Failure, Project};
use crate::diagnostic::Result;
use crate::people::{Commas, Outline, Roster, RosterRequest, RosterSource};

/// What [`Project::roster`] reads, and how.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RosterOptions {
    /// A file with one name a line, a CSV or TSV file, or a workbook.
    pub file: PathBuf,
    /// In place of a file, the roster's text itself. A single line lists people between commas.
    pub roster_text: Option<String>,
    /// What the roster's commas stand for. The default is that they may separate columns.
    pub commas: Option<Commas>,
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
    /// Whether the command shows only the tabs and the columns.
    pub(crate) outline: bool,
}

/// What the command `roster` shows. It serialises as that command's JSON.
#[derive(Serialize)]
#[serde(untagged)]
pub enum ShownRoster {
    /// Who is read, and what is left out.
    People(Roster),
    /// What there is to choose from.
    Outline(Outline),
}

impl Options for RosterOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        if !self.file.as_os_str().is_empty() {
            flags.replaced.push("roster-text");
        }
        flags.value("roster-text", &mut self.roster_text);
        flags.switch("outline", &mut self.outline);
        flags.keyword("commas", &mut self.commas);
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
        self.call("roster", options, |call, options| {
            Roster::read(&request(call, options), &call.catalogue.warnings)
        })
    }

    /// Does as [`Self::roster`], or lists only the tabs and columns if the options ask for that.
    pub(crate) fn show_roster(
        &self,
        options: &RosterOptions,
    ) -> Result<Done<ShownRoster>, Failure> {
        self.call("roster", options, show)
    }
}

fn show(call: &Call, options: &RosterOptions) -> Result<ShownRoster> {
    let request = request(call, options);
    let warnings = &call.catalogue.warnings;
    if options.outline {
        return Outline::read(&request, warnings).map(ShownRoster::Outline);
    }
    Roster::read(&request, warnings).map(ShownRoster::People)
}

fn request<'a>(call: &'a Call, options: &'a RosterOptions) -> RosterRequest<'a> {
    let text = options.roster_text.as_deref().map(RosterSource::Text);
    RosterRequest {
        source: text.unwrap_or(RosterSource::File(&options.file)),
        commas: options.commas,
        lang: call.langs.first(),
        encoding: options.encoding.as_deref(),
        tab: options.tab.as_deref(),
        name_columns: &options.name_columns,
        tell_apart: options.tell_apart.as_deref(),
        attendance: options.attendance.as_deref(),
    }
}
