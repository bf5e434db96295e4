//! `spielheft reseat`: who moves where when people leave or join, and what to print again.

use std::path::PathBuf;

use super::columns::lined_up;
use super::terminal::Terminal;
use super::values::within;
use crate::diagnostic::Result;
use crate::document::night::table_tag;
use crate::night::TableSize;
use crate::night::reseat::Spot;
use crate::project::options::{CommonOptions, limits};
use crate::project::{ReseatOptions, Reseated, ReseatedRound};
use crate::text::Texts;

/// The arguments of `reseat`.
#[derive(clap::Args)]
pub struct ReseatArgs {
    /// An evening that `night --save` has written
    #[arg(value_name = "FILE.toml")]
    file: PathBuf,
    /// The first round that may change; the earlier ones stay as they are
    #[arg(long, value_name = "N", value_parser = within::<usize>(limits::ROUNDS))]
    from_round: usize,
    /// Those who leave before that round; the beginning of a name is enough
    #[arg(long, value_delimiter = ',', value_name = "NAME,…")]
    leave: Vec<String>,
    /// Those who join from that round, or come back
    #[arg(long, value_delimiter = ',', value_name = "NAME,…")]
    join: Vec<String>,
    /// Seat the leaders together in that round
    #[arg(long)]
    by_standings: bool,
    /// Another size of table from that round on, such as 4 or 4-5
    #[arg(long, value_name = "N[-M]")]
    table_size: Option<TableSize>,
    /// Show the changes, and leave the file as it is
    #[arg(long)]
    dry_run: bool,
}

impl ReseatArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> ReseatOptions {
        ReseatOptions {
            file: self.file,
            from_round: Some(self.from_round),
            leave: self.leave,
            join: self.join,
            by_standings: self.by_standings,
            table_size: self.table_size,
            dry_run: self.dry_run,
            common,
        }
    }
}

/// Says what was asked for, and then for each round who moves and what must be printed again.
pub fn tell(terminal: &Terminal, reseated: Reseated) -> Result<()> {
    terminal.print(&reseated, || {
        let texts = terminal.texts()?;
        let mut parts = vec![summary(&reseated, &texts)];
        parts.extend(reseated.rounds.iter().map(|it| round(it, &texts)));
        parts.push(outcome(&reseated, &texts));
        parts.retain(|part| !part.is_empty());
        Ok(parts.join("\n\n"))
    })
}

fn summary(reseated: &Reseated, texts: &Texts) -> String {
    let round = reseated.from_round;
    let mut lines = Vec::new();
    for (id, names) in [
        ("reseat-leave", &reseated.left),
        ("reseat-join", &reseated.joined),
    ] {
        if !names.is_empty() {
            let args = [
                ("count", names.len().into()),
                ("names", texts.list(names).into()),
                ("round", round.into()),
            ];
            lines.push(texts.format(id, &args));
        }
    }
    if reseated.by_standings {
        lines.push(texts.format("reseat-by-standings", &[("round", round.into())]));
    }
    lines.join("\n")
}

fn round(round: &ReseatedRound, texts: &Texts) -> String {
    let changes = &round.changes;
    let mut rows = Vec::new();
    for change in &changes.moves {
        // The empty first cell indents the row.
        rows.push(vec![
            String::new(),
            change.name.clone(),
            spot(change.from, "reseat-new", texts),
            "→".to_owned(),
            spot(change.to, "reseat-gone", texts),
        ]);
    }

    let mut lines = vec![
        texts.format("night-round-number", &[("number", changes.round.into())]),
        lined_up(&rows).trim_end().to_owned(),
    ];
    if !changes.closed.is_empty() {
        lines.push(about_tables("reseat-closed", &changes.closed, texts));
    }
    let reprint = about_tables("reseat-reprint", &changes.reprint, texts);
    lines.push(format!("{reprint} {}", round.command));
    lines.join("\n")
}

/// Returns the words for a spot. For somebody who is not there, they are the message `away_id`.
fn spot(spot: Spot, away_id: &str, texts: &Texts) -> String {
    match spot {
        Spot::Table(index) => table_tag(texts, index + 1),
        Spot::Bye => texts.get("reseat-bye"),
        Spot::Away => texts.get(away_id),
    }
}

fn about_tables(id: &str, numbers: &[usize], texts: &Texts) -> String {
    let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
    let args = [
        ("count", numbers.len().into()),
        ("tables", texts.list(&numbers).into()),
    ];
    texts.format(id, &args)
}

fn outcome(reseated: &Reseated, texts: &Texts) -> String {
    let mut lines = Vec::new();
    if reseated.rounds.is_empty() {
        lines.push(texts.get("reseat-unchanged"));
    } else if reseated.has_several_tables {
        lines.push(texts.format("night-repeats", &[("count", reseated.repeats.into())]));
    }
    if !reseated.saved {
        let file = reseated.file.clone();
        lines.push(texts.format("reseat-dry-run", &[("file", file.into())]));
    }
    lines.join("\n")
}
