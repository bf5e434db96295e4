//! Tells a game's events as sentences in one language.

mod sentences;
mod values;

use serde::Serialize;

use crate::catalogue::Game;
use crate::rules::{Event, Seating};
use crate::text::Texts;

/// What a seat is called if the message `seat-names` has no name left to give.
const LAST_RESORT_NAME: &str = "#";

/// The sentences that tell one turn, or what happened before the first.
#[derive(Clone, Debug, Serialize)]
pub struct NarratedTurn {
    /// The seat whose turn it is, or `None` before the first turn.
    pub seat: Option<usize>,
    /// What happened, in order. There is at least one sentence.
    pub sentences: Vec<String>,
}

/// Puts the events of a game at one table into words, with the game's messages in one language.
pub struct Narrator<'a> {
    game: &'a Game,
    texts: &'a Texts,
    seating: &'a Seating,
    names: Vec<String>,
    /// Whether the choices `from` and `to` are told as one move. They are not if the game has its
    /// own message for either.
    joins_moves: bool,
}

impl<'a> Narrator<'a> {
    /// Makes a narrator who calls the seats by these names.
    ///
    /// A seat without a name gets one from the message `seat-names`.
    pub fn new(
        game: &'a Game,
        texts: &'a Texts,
        seating: &'a Seating,
        names: &[Option<String>],
    ) -> Self {
        let names = name_all_seats(names, seating.players, &texts.get("seat-names"));
        let own = game.messages(texts.lang()).unwrap_or_default();
        let joins_moves = !own.contains_key("choice-from") && !own.contains_key("choice-to");
        Self {
            game,
            texts,
            seating,
            names,
            joins_moves,
        }
    }

    /// Returns the name of each seat.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Returns the names of a side's players as a list in words, such as "Anna and Beat".
    pub fn side_name(&self, side: usize) -> String {
        match self.seating.sides.get(side) {
            Some(seats) => self.texts.list(&self.names[seats.clone()]),
            None => side.to_string(),
        }
    }

    /// Tells the events turn by turn, and leaves out the turns of which there is nothing to say.
    pub fn narrate(&self, events: &[Event]) -> Vec<NarratedTurn> {
        events
            .chunk_by(|_, next| !matches!(next, Event::Turn { .. }))
            .map(|turn| self.tell_turn(turn))
            .filter(|turn| !turn.sentences.is_empty())
            .collect()
    }

    fn tell_turn(&self, events: &[Event]) -> NarratedTurn {
        let seat = match events[0] {
            Event::Turn { seat } => Some(seat),
            _ => None,
        };
        let sentences = events
            .chunk_by(|first, next| self.share_a_sentence(first, next))
            .filter_map(|group| self.sentence(group, seat.unwrap_or(0)))
            .collect();
        NarratedTurn { seat, sentences }
    }

    fn seat_name(&self, seat: usize) -> String {
        match self.names.get(seat) {
            Some(name) => name.clone(),
            None => seat.to_string(),
        }
    }
}

/// Returns a name for each seat: the one given, or else one of the `usual` that nobody has.
///
/// `usual` has commas between its names. When they run out, they come again with a number.
fn name_all_seats(given: &[Option<String>], players: usize, usual: &str) -> Vec<String> {
    let is_free = |name: &&str| !given.iter().flatten().any(|taken| taken == name);
    let mut free: Vec<&str> = usual.split(',').map(str::trim).filter(is_free).collect();
    if free.is_empty() {
        free.push(LAST_RESORT_NAME);
    }

    let mut names = Vec::new();
    let mut handed_out = 0;
    for seat in 0..players {
        if let Some(Some(name)) = given.get(seat) {
            names.push(name.clone());
            continue;
        }
        let name = free[handed_out % free.len()];
        names.push(match handed_out / free.len() + 1 {
            1 => name.to_owned(),
            round => format!("{name} {round}"),
        });
        handed_out += 1;
    }
    names
}
