//! `spielheft night`: one PDF for a whole evening.

use std::path::PathBuf;

use super::columns::lined_up;
use super::shared_args::{FilterArgs, OutputArgs, PeopleArgs};
use super::terminal::Terminal;
use super::values::within;
use crate::diagnostic::Result;
use crate::document::night::table_tag;
use crate::files::slashed;
use crate::night::{Date, Swap};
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
    /// Play another game in this round; the other rounds keep theirs
    #[arg(long, value_name = "ROUND=GAME")]
    swap: Vec<Swap>,
    /// Show for each round which games would fit in its place
    #[arg(long)]
    alternatives: bool,
    /// The event's name, for every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The day of the event, such as 2027-01-15
    #[arg(long, value_name = "DATE")]
    date: Option<Date>,
    /// Keep the evening in this new .toml file, for `record`, `reseat` and `standings`
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print a saved evening again
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// With `--from`, print only this round
    #[arg(long, value_name = "N")]
    round: Option<usize>,
    /// Show the programme and the tables, and print nothing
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
            swaps: self.swap,
            alternatives: self.alternatives,
            title: self.title,
            date: self.date,
            save: self.save,
            from: self.from,
            round: self.round,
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
    let saved = saved_line(&evening, &texts);
    let Some(printout) = &evening.printout else {
        return terminal.print(&evening, || {
            Ok(saved + &programme + &seating(&evening, &texts))
        });
    };

    terminal.write(printout)?;
    terminal.print(printout, || {
        let files = terminal.list_files(printout)?;
        Ok(format!("{saved}{files}\n{programme}"))
    })
}

/// Returns a line that says where the evening was saved, or nothing if it was not.
fn saved_line(evening: &PlannedEvening, texts: &Texts) -> String {
    let Some(path) = &evening.saved else {
        return String::new();
    };
    let path = slashed(path);
    texts.format("evening-saved", &[("path", path.into())]) + "\n"
}

fn programme(evening: &PlannedEvening, texts: &Texts) -> Result<String> {
    let mut rows = Vec::new();
    for round in &evening.rounds {
        rows.push(vec![
            format!("{:>2}", round.number),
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
    let mut summary = texts.format("night-summary", &totals);
    if let Some(title) = &evening.title {
        summary = format!("{title} · {summary}");
    }
    let things = texts.list(&evening.bring);
    let to_bring = texts.format("night-to-bring", &[("things", things.into())]);
    Ok([summary, lined_up(&rows), to_bring].join("\n") + &alternatives(evening))
}

/// Lists the games that could be swapped in, each with its flag, if those were asked for.
fn alternatives(evening: &PlannedEvening) -> String {
    let mut rows = Vec::new();
    for round in &evening.rounds {
        for other in round.alternatives.iter().flatten() {
            rows.push(vec![
                format!("--swap {}={}", round.number, other.game),
                other.title.clone(),
                format!("{:>3} min", other.minutes),
            ]);
        }
    }
    if rows.is_empty() {
        return String::new();
    }
    format!("\n\n{}", lined_up(&rows).trim_end())
}

/// Says who sits where, in each round in which that is news.
fn seating(evening: &PlannedEvening, texts: &Texts) -> String {
    let has_several_tables = evening.rounds.iter().any(|round| round.tables.len() > 1);
    let has_byes = evening.rounds.iter().any(|round| !round.byes.is_empty());
    let mut words = String::from("\n");
    for (index, round) in evening.rounds.iter().enumerate() {
        let number = round.number;
        let has_teams = round.game.definition.teams.is_some();
        if index == 0 || has_several_tables || has_byes || has_teams {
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
    if !round.byes.is_empty() {
        let label = texts.get("reseat-bye");
        rows.push(vec![String::new(), label, round.byes.join(", ")]);
    }
    lined_up(&rows)
}

fn partners(names: &[Option<String>]) -> String {
    let names = names.iter().map(|name| name.as_deref().unwrap_or("…"));
    names.collect::<Vec<_>>().join(" + ")
}
