//! One round, as the programme, the seating plan and the standings show it.

use serde::Serialize;

use super::guests::Guests;
use super::words::result_rule;
use crate::catalogue::Game;
use crate::definition::RankedBy;
use crate::diagnostic::Result;
use crate::document::head::Head;
use crate::night::Round;
use crate::text::Texts;

/// A round's game, and who plays it where. People are indexes into the evening's `names`.
#[derive(Serialize)]
pub struct ProgrammeRound {
    /// The round's number in the evening, from 1.
    number: usize,
    /// The head of the round's game.
    head: Head,
    /// How long the whole round takes.
    minutes: usize,
    /// How often the game is played in the round.
    plays: usize,
    /// What decides the game, if that is known: 1 is luck, 2 is luck and skill, and 3 is skill.
    skill: Option<u8>,
    /// For each table and each side at it, the members. The first of a table starts.
    tables: Vec<Vec<Vec<usize>>>,
    /// Whether the round counts in the standings.
    pub is_ranked: bool,
    /// How the round's games make one result, in each language.
    result_rule: Vec<String>,
    /// Those who sit the round out.
    byes: Vec<usize>,
    /// What each of them gets, if the round counts.
    bye_points: Option<String>,
}

impl ProgrammeRound {
    /// Describes the round with this number, whose game has this head.
    pub fn new(
        number: usize,
        round: &Round,
        head: Head,
        guests: &Guests,
        texts: &[Texts],
    ) -> Result<Self> {
        let item = &round.item;
        let is_ranked = item.ranked_by != RankedBy::Nothing;
        let mut tables = Vec::new();
        for table in &round.tables {
            tables.push(by_side(&item.game, &guests.positions(table))?);
        }
        Ok(Self {
            number,
            head,
            minutes: item.minutes(),
            plays: item.plays,
            skill: item.skill,
            tables,
            is_ranked,
            result_rule: result_rule(item, texts),
            byes: guests.positions(&round.byes),
            bye_points: is_ranked.then(|| round.bye_points().to_string()),
        })
    }

    /// Returns whether any side has several members.
    pub fn has_teams(&self) -> bool {
        self.tables.iter().flatten().any(|side| side.len() > 1)
    }
}

/// Splits what is given for each seat of a table into the game's sides.
pub fn by_side<T: Clone>(game: &Game, seats: &[T]) -> Result<Vec<Vec<T>>> {
    let sides = game.seating(seats.len())?.sides;
    Ok(sides.into_iter().map(|side| seats[side].to_vec()).collect())
}
