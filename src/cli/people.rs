//! Who plays: the flags that sheets and evenings share.

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Diagnostic, Result};

const MAX_NAME_LENGTH: usize = 200;
pub const MAX_PEOPLE: usize = 5000;

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "People")]
pub struct PeopleArgs {
    /// How many play; those without a name get a line to write on
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_PEOPLE as i64))]
    pub players: Option<u16>,
    /// The players, in the order of their seats
    #[arg(long, value_delimiter = ',', value_name = "NAME,…")]
    pub names: Vec<String>,
}

impl PeopleArgs {
    /// The name at each seat, or `None` if nothing was said of who plays.
    pub fn seats(&self) -> Result<Option<Vec<Option<String>>>> {
        let mut seats = self.names.iter().map(|name| tidy_name(name)).collect::<Result<Vec<_>>>()?;
        // A comma at the end is no player.
        while seats.last() == Some(&None) {
            seats.pop();
        }
        if let Some(players) = self.players.map(usize::from) {
            if players < seats.len() {
                let message = format!("`--names` fills {} seats, but `--players` is {players}", seats.len());
                return Err(Diagnostic::error("bad-players", message).hint("leave out `--players`"));
            }
            seats.resize(players, None);
        }
        Ok((!seats.is_empty()).then_some(seats))
    }
}

/// A name on one line, without stray spaces or control codes. `None` if nothing is left.
pub fn tidy_name(name: &str) -> Result<Option<String>> {
    let words = name.split(|c: char| c.is_control() || c.is_whitespace()).filter(|word| !word.is_empty());
    let name: String = words.collect::<Vec<_>>().join(" ").nfc().collect();
    if name.chars().count() > MAX_NAME_LENGTH {
        let start: String = name.chars().take(30).collect();
        let message = format!("the name `{start}…` is longer than the limit of {MAX_NAME_LENGTH} characters");
        return Err(Diagnostic::error("name-too-long", message).hint("names are set off by commas"));
    }
    Ok((!name.is_empty()).then_some(name))
}
