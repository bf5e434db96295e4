//! Who plays: the options that sheets and evenings share.

use std::path::PathBuf;

use super::{Flags, limits};
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::night::TableSize;
use crate::people::{self, Commas, Person, Roster, RosterRequest, RosterSource};
use crate::text::Lang;

/// Signs that people put between names, where `--names` takes commas.
const MISTAKEN_SEPARATORS: [char; 4] = [';', '|', '\n', '\t'];

/// Who plays, and at tables of what size.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PeopleOptions {
    /// How many play. Those without a name get a line to write on.
    pub players: Option<usize>,
    /// The players' names, in the order of their seats.
    pub names: Vec<String>,
    /// In place of `names`, a file with one name a line, a CSV or TSV file, or a workbook.
    pub roster: Option<PathBuf>,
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
    /// The size of the tables that a crowd is seated at.
    pub table_size: Option<TableSize>,
}

impl PeopleOptions {
    /// Lists the fields that `[defaults]` may set.
    pub(crate) fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        // If the caller says who plays in one of these ways, no default of any of them holds.
        if self.players.is_some() || !self.names.is_empty() || self.roster_source().is_some() {
            flags
                .replaced
                .extend(["players", "names", "roster", "roster-text"]);
        }
        flags.number("players", &mut self.players, limits::PEOPLE);
        flags.comma_list("names", &mut self.names);
        flags.value("roster", &mut self.roster);
        flags.value("roster-text", &mut self.roster_text);
        flags.keyword("commas", &mut self.commas);
        flags.comma_list("name-column", &mut self.name_columns);
        flags.value("tell-apart", &mut self.tell_apart);
        flags.value("attendance", &mut self.attendance);
        flags.value("encoding", &mut self.encoding);
        flags.value("tab", &mut self.tab);
        flags.value("table-size", &mut self.table_size);
        flags.conflict("roster", &["names"]);
        flags.conflict("roster-text", &["names", "roster"]);
    }

    /// Returns the roster that says who plays, if one does.
    pub(crate) fn roster_source(&self) -> Option<RosterSource<'_>> {
        let file = self.roster.as_deref().map(RosterSource::File);
        file.or(self.roster_text.as_deref().map(RosterSource::Text))
    }

    /// Returns everybody who plays, or `None` if nothing was said of that.
    ///
    /// The first of the `langs` helps to guess the encoding of a roster.
    pub(crate) fn read(&self, langs: &[Lang], warnings: &Warnings) -> Result<Option<Vec<Person>>> {
        let mut people = match self.roster_source() {
            Some(source) => self.listed_people(source, langs, warnings)?,
            None => self.named_people(warnings)?,
        };
        // A comma at the end of the names is no player.
        while people.last() == Some(&Person::default()) {
            people.pop();
        }

        if let Some(players) = self.players {
            if players < people.len() {
                return Err(self.too_many_names(people.len(), players));
            }
            people.resize(players, Person::default());
        }
        if people.is_empty() {
            return Ok(None);
        }
        Ok(Some(people))
    }

    fn listed_people(
        &self,
        source: RosterSource,
        langs: &[Lang],
        warnings: &Warnings,
    ) -> Result<Vec<Person>> {
        let request = RosterRequest {
            source,
            commas: self.commas,
            lang: langs.first(),
            encoding: self.encoding.as_deref(),
            tab: self.tab.as_deref(),
            name_columns: &self.name_columns,
            tell_apart: self.tell_apart.as_deref(),
            attendance: self.attendance.as_deref(),
        };
        let roster = Roster::read(&request, warnings)?;
        warnings.add(roster.summary());
        Ok(roster.into_people())
    }

    fn named_people(&self, warnings: &Warnings) -> Result<Vec<Person>> {
        people::refuse_too_many(self.names.len())?;
        if let Some(warning) = self.names.iter().find_map(|name| mistaken_separator(name)) {
            warnings.add(warning);
        }

        self.names
            .iter()
            .map(|name| Person::named(name))
            .collect::<Result<_>>()
            .map_err(|error| error.hint("names are set off by commas"))
    }

    fn too_many_names(&self, names: usize, players: usize) -> Diagnostic {
        let flag = match self.roster_source() {
            Some(RosterSource::File(_)) => "--roster",
            Some(RosterSource::Text(_)) => "--roster-text",
            None => "--names",
        };
        let message = format!("`{flag}` fills {names} seats, but `--players` is {players}");
        Diagnostic::error(Code::BadPlayers, message)
            .hint("leave out `--players`; `--table-size` says how many sit at one table")
    }
}

/// Returns a warning if one of `--names` seems to be several, with another sign than commas between.
fn mistaken_separator(name: &str) -> Option<Diagnostic> {
    let parts = name.split(MISTAKEN_SEPARATORS).map(str::trim);
    let names: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    if names.len() < 2 {
        return None;
    }

    let message = format!("`{}` is taken for one person", name.trim());
    let hint = format!(
        "names are set off by commas: `--names '{}'`",
        names.join(",")
    );
    Some(Diagnostic::warning(Code::OddName, message).hint(hint))
}
