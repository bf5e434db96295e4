//! Which games an evening has, and how often each is played.

use super::{Filter, Lots, MAX_ROUNDS, TableSize, tables};
use crate::catalogue::{Catalogue, EquipmentKind, Game};
use crate::definition::Family;
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::study::Studies;

const USUAL_MINUTES: usize = 90;
/// A round that is much shorter is played again.
const MINUTES_A_ROUND: usize = 20;
/// To explain a game and hand out its paper.
const MINUTES_TO_START: usize = 3;
/// For a game whose length nobody knows.
const MINUTES_UNKNOWN: usize = 15;
const MAX_PLAYS: usize = 5;
/// Each round's game is the best of this many. With more, the few odd games would be in every programme.
const HAND: usize = 8;

/// Returns whether a home has such a thing, or the evening's PDF gives it to cut out.
fn is_at_hand(kind: EquipmentKind) -> bool {
    use EquipmentKind::{Other, Scissors, SpecialDie};
    !matches!(kind, SpecialDie | Scissors | Other)
}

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
    /// As [`Studies::skill`] tells it.
    pub skill: Option<u8>,
}

impl Item {
    fn new(studies: &Studies, game: Game, sizes: Vec<usize>) -> Result<Self> {
        let length = studies.minutes(&game, sizes.iter().copied().max().unwrap_or(1))?;
        let length = length.map_or(MINUTES_UNKNOWN, |length| length.max(1) as usize);
        Ok(Self {
            skill: studies.skill(&game)?,
            game,
            sizes,
            plays: 1,
            length,
        })
    }

    /// How much two games feel the same at the table.
    fn likeness(&self, other: &Self) -> usize {
        let (a, b) = (&self.game, &other.game);
        let paper = |game: &Game| game.sheet_kind();
        let base = |game: &Game| {
            game.definition
                .like
                .clone()
                .unwrap_or_else(|| game.id.clone())
        };
        let traits = [
            (base(a) == base(b), 20),
            (paper(a) == paper(b), 2),
            (self.skill == other.skill, 1),
            (a.dice(1) == b.dice(1), 1),
            (a.definition.family == b.definition.family, 1),
            (
                a.definition.counters.is_some() && b.definition.counters.is_some(),
                1,
            ),
        ];
        traits
            .into_iter()
            .map(|(is_alike, weight)| usize::from(is_alike) * weight)
            .sum()
    }

    pub fn minutes(&self) -> usize {
        MINUTES_TO_START + self.plays * self.length
    }

    fn filling(self, minutes: usize) -> Self {
        Self {
            plays: (minutes.saturating_sub(MINUTES_TO_START) / self.length).clamp(1, MAX_PLAYS),
            ..self
        }
    }
}

/// What was asked for on the command line.
pub struct ProgrammeRequest<'a> {
    pub people: usize,
    pub table_size: Option<TableSize>,
    pub rounds: Option<usize>,
    pub filter: &'a Filter,
    pub studies: &'a Studies,
}

impl ProgrammeRequest<'_> {
    /// The named games take turns until the rounds are full. A filter only warns of them.
    pub fn named(&self, games: Vec<Game>, warnings: &Warnings) -> Result<Vec<Item>> {
        let rounds = self.rounds.unwrap_or(games.len().min(MAX_ROUNDS));
        if rounds < games.len() {
            let message = format!(
                "{} games are named for {rounds} rounds, and a round has one game",
                games.len()
            );
            return Err(Diagnostic::error(Code::BadRounds, message)
                .hint(format!("`--rounds` takes up to {MAX_ROUNDS}")));
        }
        let minutes = self.filter.minutes.map(usize::from);
        let mut items = Vec::new();
        for game in games {
            let sizes = tables::sizes(&game, self.people, self.table_size)?;
            if let Some(flag) = self.filter.objection(self.studies, &game, &sizes)? {
                let message = format!(
                    "{} does not fit `{flag}`, and is played since it is named",
                    game.id
                );
                warnings.add(Diagnostic::warning(Code::UnfitGame, message));
            }
            items
                .push(Item::new(self.studies, game, sizes)?.filling(minutes.unwrap_or(0) / rounds));
        }
        let items: Vec<Item> = items.iter().cycle().take(rounds).cloned().collect();
        let needed: usize = items.iter().map(Item::minutes).sum();
        if let Some(minutes) = minutes.filter(|minutes| needed > *minutes) {
            let message =
                format!("these games take about {needed} minutes, and `--minutes` is {minutes}");
            warnings.add(Diagnostic::warning(Code::UnfitGame, message));
        }
        Ok(items)
    }

    /// Draws games that fit, each unlike the earlier ones, until the time is used.
    pub fn drawn(
        &self,
        catalogue: &Catalogue,
        mut games: Vec<Game>,
        lots: &mut Lots,
    ) -> Result<Vec<Item>> {
        lots.shuffle(&mut games);
        // One by one, since a game's length and skill take simulation.
        let mut deck = self
            .candidates(games)?
            .into_iter()
            .filter_map(|(game, sizes)| {
                let id = game.id.clone();
                let item =
                    self.filter
                        .objection(self.studies, &game, &sizes)
                        .and_then(|objection| match objection {
                            Some(_) => Ok(None),
                            None => Item::new(self.studies, game, sizes).map(Some),
                        });
                item.map_err(|fault| catalogue.leave_out(&id, &fault))
                    .ok()?
            });
        let usual = self
            .rounds
            .map_or(USUAL_MINUTES, |rounds| rounds * MINUTES_A_ROUND);
        let mut left = self.filter.minutes.map_or(usual, usize::from);
        let (mut items, mut hand) = (Vec::<Item>::new(), Vec::<Item>::new());
        while items.len() < self.rounds.unwrap_or(MAX_ROUNDS) {
            let (share, most) = match self.rounds.map(|rounds| left / (rounds - items.len())) {
                Some(share) => (share, share),
                None if !items.is_empty() && left < MINUTES_A_ROUND / 2 => break,
                None => (
                    left.min(MINUTES_A_ROUND),
                    left.min(2 * MINUTES_A_ROUND).max(left / 2),
                ),
            };
            hand.retain(|item| item.minutes() <= most);
            hand.extend(
                deck.by_ref()
                    .filter(|item| item.minutes() <= most)
                    .take(HAND - hand.len()),
            );
            let likeness = |at: &usize| {
                items
                    .iter()
                    .map(|item| item.likeness(&hand[*at]))
                    .sum::<usize>()
            };
            let Some(best) = (0..hand.len()).min_by_key(likeness) else {
                break;
            };
            let item = hand.remove(best).filling(share);
            left -= item.minutes();
            items.push(item);
        }
        if items.is_empty() {
            return Err(Diagnostic::error(
                Code::NoGameFits,
                format!("no game fits {} people and the filters", self.people),
            )
            .hint("give more `--minutes` or `--dice`, or leave a filter out; `spielheft list` takes the same"));
        }
        // Too few games take turns.
        Ok(items
            .iter()
            .cycle()
            .take(self.rounds.unwrap_or(items.len()))
            .cloned()
            .collect())
    }

    /// The games that can seat these people, with their tables. Unless asked to, it does not part a group
    /// that some games take whole.
    fn candidates(&self, mut games: Vec<Game>) -> Result<Vec<(Game, Vec<usize>)>> {
        let is_usual = |game: &Game| {
            let definition = &game.definition;
            definition.family != Family::Trick
                && definition
                    .equipment
                    .iter()
                    .map(EquipmentKind::of)
                    .all(is_at_hand)
        };
        games.retain(|game| {
            is_usual(game)
                || !self.filter.family.is_empty() && game.definition.family != Family::Dice
        });
        games.retain(|game| game.definition.players.max > 1 || self.people == 1);
        games.retain(|game| {
            self.filter.family.is_empty() || self.filter.family.contains(&game.definition.family)
        });
        let (mut candidates, mut refusal) = (Vec::new(), None);
        for game in games {
            match tables::sizes(&game, self.people, self.table_size) {
                Ok(sizes) => candidates.push((game, sizes)),
                // The game that takes most sizes knows best which would work.
                Err(error)
                    if refusal
                        .as_ref()
                        .is_none_or(|(most, _)| *most < range(&game)) =>
                {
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
