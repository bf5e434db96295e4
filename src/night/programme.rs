//! Which games an evening has, and how often each is played.

use std::collections::BTreeSet;

use super::{Filter, Lots, MAX_ROUNDS, TableSize, tables};
use crate::catalogue::Game;
use crate::definition::Family;
use crate::definition::sheet::Kind;
use crate::diagnostic::{Diagnostic, Result, Warnings};
use crate::sim;

const USUAL_MINUTES: usize = 90;
/// A round that is much shorter is played again.
const MINUTES_A_ROUND: usize = 20;
/// To explain a game and hand out its paper.
const MINUTES_TO_START: usize = 3;
/// For a game whose length nobody knows.
const MINUTES_UNKNOWN: usize = 15;
const MAX_PLAYS: usize = 3;

/// What a home has, or the evening's PDF gives to cut out.
const AT_HAND: [&str; 9] = ["die", "grey-die", "cup", "coaster", "counter", "match", "pencil", "man", "pawn"];

/// The game of one round.
#[derive(Clone)]
pub struct Item {
    pub game: Game,
    /// Of each table.
    pub sizes: Vec<usize>,
    /// How often it is played in the round.
    pub plays: usize,
    /// Of one play at the largest table.
    length: usize,
}

impl Item {
    fn new(game: Game, sizes: Vec<usize>) -> Result<Self> {
        let length = sim::minutes(&game, sizes.iter().copied().max().unwrap_or(1))?;
        Ok(Self { game, sizes, plays: 1, length: length.map_or(MINUTES_UNKNOWN, |length| length.max(1) as usize) })
    }

    pub fn minutes(&self) -> usize {
        MINUTES_TO_START + self.plays * self.length
    }

    fn filling(self, minutes: usize) -> Self {
        Self { plays: (minutes.saturating_sub(MINUTES_TO_START) / self.length).clamp(1, MAX_PLAYS), ..self }
    }
}

/// What was asked for on the command line.
pub struct Wish<'a> {
    pub people: usize,
    pub table_size: Option<TableSize>,
    pub rounds: Option<usize>,
    pub filter: &'a Filter,
}

impl Wish<'_> {
    /// The named games take turns until the rounds are full. A filter only warns of them.
    pub fn named(&self, games: Vec<Game>, warnings: &Warnings) -> Result<Vec<Item>> {
        let rounds = self.rounds.unwrap_or(games.len().min(MAX_ROUNDS));
        if rounds < games.len() {
            let message = format!("{} games are named for {rounds} rounds, and a round has one game", games.len());
            return Err(Diagnostic::error("bad-rounds", message).hint(format!("`--rounds` takes up to {MAX_ROUNDS}")));
        }
        let minutes = self.filter.minutes.map(usize::from);
        let mut items = Vec::new();
        for game in games {
            let sizes = tables::sizes(&game, self.people, self.table_size)?;
            if let Some(flag) = self.filter.objection(&game, &sizes)? {
                let message = format!("{} does not fit `{flag}`, and is played since it is named", game.id);
                warnings.add(Diagnostic::warning("unfit-game", message));
            }
            items.push(Item::new(game, sizes)?.filling(minutes.unwrap_or(0) / rounds));
        }
        let items: Vec<Item> = items.iter().cycle().take(rounds).cloned().collect();
        let needed: usize = items.iter().map(Item::minutes).sum();
        if let Some(minutes) = minutes.filter(|minutes| needed > *minutes) {
            let message = format!("these games take about {needed} minutes, and `--minutes` is {minutes}");
            warnings.add(Diagnostic::warning("unfit-game", message));
        }
        Ok(items)
    }

    /// Draws games that fit, each as unlike the earlier ones as can be, until the time is used.
    pub fn drawn(&self, mut games: Vec<Game>, lots: &mut Lots) -> Result<Vec<Item>> {
        lots.shuffle(&mut games);
        let mut candidates = self.candidates(games)?;
        let usual = self.rounds.map_or(USUAL_MINUTES, |rounds| rounds * MINUTES_A_ROUND);
        let mut left = self.filter.minutes.map_or(usual, usize::from);
        let mut items: Vec<Item> = Vec::new();
        while items.len() < self.rounds.unwrap_or(MAX_ROUNDS) && !candidates.is_empty() {
            let likeness = |game: &Game| items.iter().map(|item| likeness(game, &item.game)).sum::<usize>();
            let best = (0..candidates.len()).min_by_key(|at| likeness(&candidates[*at].0)).unwrap_or(0);
            let (game, sizes) = candidates.remove(best);
            // Only now, since a game's length and skill take simulation.
            if self.filter.objection(&game, &sizes)?.is_some() {
                continue;
            }
            let share = self.rounds.map_or(MINUTES_A_ROUND.min(left), |rounds| left / (rounds - items.len()));
            let item = Item::new(game, sizes)?.filling(share);
            if item.minutes() <= if self.rounds.is_some() { share } else { left.min(2 * MINUTES_A_ROUND) } {
                left -= item.minutes();
                items.push(item);
            }
            if self.rounds.is_none() && !items.is_empty() && left < MINUTES_A_ROUND / 2 {
                break;
            }
        }
        if items.is_empty() {
            return Err(Diagnostic::error(
                "no-game-fits",
                format!("no game fits {} people and the filters", self.people),
            )
            .hint("give more `--minutes` or `--dice`, or leave a filter out; `spielheft list` takes the same"));
        }
        // Too few games take turns.
        Ok(items.iter().cycle().take(self.rounds.unwrap_or(items.len())).cloned().collect())
    }

    /// The games that can seat these people, with their tables. Unless asked to, it does not part a group
    /// that some games take whole.
    fn candidates(&self, mut games: Vec<Game>) -> Result<Vec<(Game, Vec<usize>)>> {
        let is_usual = |game: &Game| {
            let definition = &game.definition;
            definition.family != Family::Trick && definition.equipment.iter().all(|it| AT_HAND.contains(&&**it.item))
        };
        games.retain(|game| is_usual(game) || !self.filter.family.is_empty() && game.definition.family != Family::Dice);
        games.retain(|game| game.definition.players.max > 1 || self.people == 1);
        games.retain(|game| self.filter.family.is_empty() || self.filter.family.contains(&game.definition.family));
        let (mut candidates, mut refusal) = (Vec::new(), None);
        for game in games {
            match tables::sizes(&game, self.people, self.table_size) {
                Ok(sizes) => candidates.push((game, sizes)),
                // The game that takes most sizes knows best which would work.
                Err(error) if refusal.as_ref().is_none_or(|(most, _)| *most < range(&game)) => {
                    refusal = Some((range(&game), error));
                }
                Err(_) => {}
            }
        }
        if let Some((_, error)) = refusal.filter(|_| candidates.is_empty()) {
            return Err(error);
        }
        if self.table_size.is_none() && candidates.iter().any(|(_, sizes)| sizes.len() == 1) {
            candidates.retain(|(_, sizes)| sizes.len() == 1);
        }
        Ok(candidates)
    }
}

fn range(game: &Game) -> usize {
    game.definition.players.max - game.definition.players.min
}

/// How much two games feel the same at the table.
fn likeness(a: &Game, b: &Game) -> usize {
    let paper = |game: &Game| game.definition.sheet.as_ref().map_or(Kind::None, |sheet| sheet.kind);
    let kin = |game: &Game| BTreeSet::from_iter(game.definition.like.iter().chain([&game.id]).cloned());
    let has_counters = |game: &Game| game.definition.counters.is_some();
    // Most games are dice games with a table, and an evening of nothing but the others would be odd.
    let is_plain = |game: &Game| paper(game) == Kind::Table;
    [
        (!kin(a).is_disjoint(&kin(b)), 20),
        (paper(a) == paper(b), if is_plain(a) { 1 } else { 2 }),
        (a.dice(1) == b.dice(1), 1),
        (a.definition.family == b.definition.family && a.definition.family != Family::Dice, 1),
        (has_counters(a) && has_counters(b), 1),
    ]
    .into_iter()
    .map(|(is_alike, weight)| usize::from(is_alike) * weight)
    .sum()
}
