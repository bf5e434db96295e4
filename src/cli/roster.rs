//! The flags that say how a roster is read.

use crate::project::options::PeopleOptions;

/// The flags that say how a roster is read.
#[derive(clap::Args)]
#[group(requires = "roster")]
#[command(next_help_heading = "Reading a roster")]
pub struct ReadingArgs {
    /// The roster's column of names, by header or number; two are joined
    #[arg(long, value_delimiter = ',', value_name = "COLUMN,…")]
    name_column: Vec<String>,
}

impl ReadingArgs {
    /// Returns the options that these flags stand for, which name nobody yet.
    pub fn options(self) -> PeopleOptions {
        PeopleOptions {
            name_columns: self.name_column,
            ..PeopleOptions::default()
        }
    }
}
