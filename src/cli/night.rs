//! `spielheft night`: one PDF for a whole evening.

use super::columns::lined_up;
use super::shared_args::{FilterArgs, OutputArgs, PeopleArgs};
use super::terminal::Terminal;
use super::values::within;
use crate::diagnostic::Result;
use crate::document::night::table_tag;
use crate::project::options::{CommonOptions, limits};
use crate::project::{NightOptions, PlannedEvening, PlannedRound};
use crate::text::Texts;

/// The arguments of `night`.
#[derive(clap::Args)]
pub struct NightArgs {
    /// The games, in their order [default: a varied programme that fits the filters]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    /// How many rounds, each with one game and new tables; named games take turns
    #[arg(long, value_name = "N", value_parser = within::<usize>(limits::ROUNDS))]
    rounds: Option<usize>,
    /// Draws another programme and other tables [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Show the programme and the tables, and write nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    people: PeopleArgs,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl NightArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> NightOptions {
        NightOptions {
            games: self.games,
            rounds: self.rounds,
            seed: self.seed,
            dry_run: self.dry_run,
            people: self.people.options(),
            filter: self.filter.filter(),
            output: self.output.options(),
            common,
        }
    }
}

/// Writes the evening's paper and shows its programme. A dry run shows the tables instead of files.
pub fn tell(terminal: &Terminal, evening: PlannedEvening) -> Result<()> {
    let texts = terminal.texts()?;
    let programme = programme(&evening, &texts)?;
    let Some(printout) = &evening.printout else {
        return terminal.print(&evening, || Ok(programme + &seating(&evening, &texts)));
    };

    terminal.write(printout)?;
    terminal.print(printout, || {
        let files = terminal.list_files(printout)?;
        Ok(format!("{files}\n{programme}"))
    })
}

fn programme(evening: &PlannedEvening, texts: &Texts) -> Result<String> {
    let mut rows = Vec::new();
    for (number, round) in (1..).zip(&evening.rounds) {
        rows.push(vec![
            format!("{number:>2}"),
            round.game.title(texts.lang())?,
            format!("{}×", round.plays),
            format!("{:>3} min", round.minutes),
            round.game.name(),
        ]);
    }

    let totals = [
        ("people", evening.people.into()),
        ("minutes", evening.minutes.into()),
    ];
    let summary = texts.format("night-summary", &totals);
    let things = texts.list(&evening.bring);
    let to_bring = texts.format("night-to-bring", &[("things", things.into())]);
    Ok([summary, lined_up(&rows), to_bring].join("\n"))
}

/// Says who sits where, in each round in which that is news.
fn seating(evening: &PlannedEvening, texts: &Texts) -> String {
    let has_several_tables = evening.rounds.iter().any(|round| round.tables.len() > 1);
    let mut words = String::from("\n");
    for (number, round) in (1_usize..).zip(&evening.rounds) {
        let has_teams = round.game.definition.teams.is_some();
        if number == 1 || has_several_tables || has_teams {
            let heading = texts.format("night-round-number", &[("number", number.into())]);
            words += &format!("\n{heading}\n{}", tables(round, texts));
        }
    }
    if has_several_tables {
        words.push('\n');
        words += &texts.format("night-repeats", &[("count", evening.repeats.into())]);
    }
    words
}

fn tables(round: &PlannedRound, texts: &Texts) -> String {
    let mut rows = Vec::new();
    for (number, sides) in (1..).zip(&round.tables) {
        let sides: Vec<String> = sides.iter().map(|names| partners(names)).collect();
        // The empty first cell indents the row.
        rows.push(vec![
            String::new(),
            table_tag(texts, number),
            sides.join(", "),
        ]);
    }
    lined_up(&rows)
}

fn partners(names: &[Option<String>]) -> String {
    let names = names.iter().map(|name| name.as_deref().unwrap_or("…"));
    names.collect::<Vec<_>>().join(" + ")
}
