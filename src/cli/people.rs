//! Who plays: the flags that sheets and evenings share.

use std::path::PathBuf;

use super::context::Context;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::night::TableSize;
use crate::people::{self, MAX_PEOPLE, Person};

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "People")]
pub struct PeopleArgs {
    /// How many play; those without a name get a line to write on
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_PEOPLE as i64))]
    pub players: Option<u16>,
    /// The players, in the order of their seats
    #[arg(long, value_delimiter = ',', value_name = "NAME,…")]
    pub names: Vec<String>,
    /// A file with one name a line, or a spreadsheet's CSV or TSV
    #[arg(long, value_name = "FILE", conflicts_with = "names")]
    pub roster: Option<PathBuf>,
    /// The roster's column of names, by header or number; two are joined
    #[arg(
        long,
        value_delimiter = ',',
        value_name = "COLUMN,…",
        requires = "roster"
    )]
    pub name_column: Vec<String>,
    /// Seats a crowd at tables of this size, such as 4 or 4-5
    #[arg(long, value_name = "N[-M]")]
    pub table_size: Option<TableSize>,
}

impl PeopleArgs {
    /// Everybody who plays, or `None` if nothing was said of that.
    pub fn people(&self, context: &Context) -> Result<Option<Vec<Person>>> {
        let mut people = match &self.roster {
            Some(path) => {
                people::read_roster(path, &self.name_column, &context.catalogue.files.warnings)?
            }
            None => {
                people::refuse_too_many(self.names.len())?;
                let people: Result<Vec<Person>> =
                    self.names.iter().map(|name| Person::named(name)).collect();
                people.map_err(|error| error.hint("names are set off by commas"))?
            }
        };
        // A comma at the end is no player.
        while people.last() == Some(&Person::default()) {
            people.pop();
        }
        if let Some(players) = self.players.map(usize::from) {
            if players < people.len() {
                let flag = if self.roster.is_some() {
                    "--roster"
                } else {
                    "--names"
                };
                let message = format!(
                    "`{flag}` fills {} seats, but `--players` is {players}",
                    people.len()
                );
                let hint = "leave out `--players`; `--table-size` says how many sit at one table";
                return Err(Diagnostic::error(Code::BadPlayers, message).hint(hint));
            }
            people.resize(players, Person::default());
        }
        Ok((!people.is_empty()).then_some(people))
    }
}
