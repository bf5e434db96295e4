//! Who plays: the options that sheets and evenings share.

use std::path::PathBuf;

use super::{Flags, limits};
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::night::TableSize;
use crate::people::{self, Person};
use crate::text::Lang;

/// Who plays, and at tables of what size.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PeopleOptions {
    /// How many play. Those without a name get a line to write on.
    pub players: Option<usize>,
    /// The players' names, in the order of their seats.
    pub names: Vec<String>,
    /// In place of `names`, a file with one name a line, or a spreadsheet's CSV or TSV.
    pub roster: Option<PathBuf>,
    /// The roster's columns of names, by header or number, such as given and family name.
    pub name_columns: Vec<String>,
    /// The size of the tables that a crowd is seated at.
    pub table_size: Option<TableSize>,
}

impl PeopleOptions {
    /// Lists the fields that `[defaults]` may set.
    pub(crate) fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        // If the caller says who plays in one of these three ways, no default of any of them holds.
        if self.players.is_some() || !self.names.is_empty() || self.roster.is_some() {
            flags.replaced.extend(["players", "names", "roster"]);
        }
        flags.number("players", &mut self.players, limits::PEOPLE);
        flags.comma_list("names", &mut self.names);
        flags.value("roster", &mut self.roster);
        flags.comma_list("name-column", &mut self.name_columns);
        flags.value("table-size", &mut self.table_size);
        flags.conflict("roster", &["names"]);
    }

    /// Returns everybody who plays, or `None` if nothing was said of that.
    pub(crate) fn read(&self, _langs: &[Lang], warnings: &Warnings) -> Result<Option<Vec<Person>>> {
        let mut people = match &self.roster {
            Some(path) => people::read_roster(path, &self.name_columns, warnings)?,
            None => self.named_people()?,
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

    fn named_people(&self) -> Result<Vec<Person>> {
        people::refuse_too_many(self.names.len())?;
        self.names
            .iter()
            .map(|name| Person::named(name))
            .collect::<Result<_>>()
            .map_err(|error| error.hint("names are set off by commas"))
    }

    fn too_many_names(&self, names: usize, players: usize) -> Diagnostic {
        let flag = match self.roster {
            Some(_) => "--roster",
            None => "--names",
        };
        let message = format!("`{flag}` fills {names} seats, but `--players` is {players}");
        Diagnostic::error(Code::BadPlayers, message)
            .hint("leave out `--players`; `--table-size` says how many sit at one table")
    }
}
