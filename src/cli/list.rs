//! `spielheft list`: finds games.

use super::columns::lined_up;
use super::shared_args::FilterArgs;
use super::terminal::Terminal;
use super::values;
use crate::definition::Players;
use crate::diagnostic::Result;
use crate::project::options::CommonOptions;
use crate::project::{ListOptions, ListOrder, ListedGame};
use crate::text::{Lang, Texts};

/// The table's columns. Each is headed by the message `list-<column>`.
const COLUMNS: [&str; 7] = ["id", "title", "players", "minutes", "age", "skill", "needs"];

/// The arguments of `list`.
#[derive(clap::Args)]
pub struct ListArgs {
    /// Only games with these words in an id, a title, a variant or a reminder, in any language
    #[arg(long, value_name = "WORD")]
    search: Option<String>,
    /// What to sort by; with `title`, the names that fit a search best come first [default: id]
    #[arg(long, value_name = "KEY", ignore_case = true, value_parser = values::keyword::<ListOrder>())]
    sort: Option<ListOrder>,
    /// Only games for this many; minutes are then for that table
    #[arg(long, value_name = "N", help_heading = "Filters")]
    players: Option<usize>,
    #[command(flatten)]
    filter: FilterArgs,
}

impl ListArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> ListOptions {
        ListOptions {
            search: self.search,
            players: self.players,
            filter: self.filter.filter(),
            sort: self.sort,
            common,
        }
    }
}

/// Prints the games as a table, and counts them.
pub fn tell(terminal: &Terminal, games: Vec<ListedGame>) -> Result<()> {
    terminal.print(&games, || table(terminal, &games))
}

fn table(terminal: &Terminal, games: &[ListedGame]) -> Result<String> {
    let texts = terminal.texts()?;
    let count = texts.format("list-count", &[("count", games.len().into())]);
    if games.is_empty() {
        return Ok(count);
    }

    let heads = COLUMNS.map(|column| texts.get(&format!("list-{column}")));
    let mut rows = vec![heads.to_vec()];
    for game in games {
        rows.push(row(game, texts.lang())?);
    }
    Ok(format!("{}\n{count}", lined_up(&rows)))
}

fn row(listed: &ListedGame, lang: &Lang) -> Result<Vec<String>> {
    let Players { min, max } = listed.players;
    let players = if min == max {
        min.to_string()
    } else {
        format!("{min}–{max}")
    };
    let minutes = listed.minutes.map(|minutes| minutes.to_string());
    let age = listed.age.map(|age| format!("{age}+"));

    let texts = listed.game.texts(lang)?;
    let mut title = listed.game.title(lang)?;
    if listed.game.is_pad() {
        title = texts.format("list-pad", &[("title", title.into())]);
    }

    Ok(vec![
        listed.id.clone(),
        title,
        players,
        minutes.unwrap_or_default(),
        age.unwrap_or_default(),
        listed.skill.map(skill_dots).unwrap_or_default(),
        needs(listed, &texts),
    ])
}

/// Returns three dots, of which so many are filled.
fn skill_dots(filled: u8) -> String {
    (0..3)
        .map(|dot| if dot < filled { '●' } else { '○' })
        .collect()
}

/// Says what a game needs: its equipment, and stakes if it is played for any.
fn needs(listed: &ListedGame, texts: &Texts) -> String {
    let mut needs = Vec::new();
    for equipment in &listed.equipment {
        let id = format!("item-{}", equipment.item);
        let mut words = texts.format(&id, &[("count", equipment.count.into())]);
        if equipment.each {
            words = texts.format("item-each", &[("item", words.into())]);
        }
        needs.push(words);
    }
    if listed.stakes {
        needs.push(texts.get("list-stakes"));
    }
    needs.join(", ")
}
