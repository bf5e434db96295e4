//! Fills an evening's time with games that are unlike each other.

use super::item::ProgrammeItem;

/// No evening has more rounds than this.
pub const MAX_ROUNDS: usize = 50;

/// An evening lasts this long, unless its minutes or its rounds are given.
const USUAL_EVENING_MINUTES: usize = 90;
/// A round should take about this long, so a game that is much shorter is played again.
const USUAL_ROUND_MINUTES: usize = 20;
/// No further round begins with less time left than this.
const SHORTEST_ROUND_MINUTES: usize = USUAL_ROUND_MINUTES / 2;
/// A game may take this long, or half of the time that is left if that is more.
pub(super) const LONG_ROUND_MINUTES: usize = 2 * USUAL_ROUND_MINUTES;

/// Each round's game is the best of this many. With more, the few odd games would be in every
/// programme.
const SHORTLIST_LENGTH: usize = 8;

/// What is asked of an evening's length. Either, both or neither may be given.
pub struct Timetable {
    /// How many rounds there are.
    pub rounds: Option<usize>,
    /// How many minutes all rounds may take.
    pub minutes: Option<u16>,
}

/// The games that were picked for a programme, and those that were passed over for their length.
pub struct Draw {
    /// The games of the rounds, in their order.
    pub picked: Vec<ProgrammeItem>,
    /// The games that did not fit the time of a round.
    pub too_long: Vec<ProgrammeItem>,
}

/// The time that the next round may have.
struct RoundTime {
    /// A short game is repeated to fill this many minutes.
    target: usize,
    /// A game that takes more minutes than this does not fit.
    limit: usize,
}

impl Timetable {
    /// Picks games until the rounds, the time or the candidates run out.
    ///
    /// For each round, a shortlist is topped up from the candidates, and the game that is least
    /// like those picked so far is taken from it. A game that is too long for a round is dropped.
    pub fn pick_varied(&self, mut candidates: impl Iterator<Item = ProgrammeItem>) -> Draw {
        let mut minutes_left = self.total_minutes();
        let mut picked = Vec::new();
        let mut shortlist = Vec::new();
        let mut too_long = Vec::new();

        while let Some(time) = self.time_for_round(picked.len(), minutes_left) {
            let fits = |item: &ProgrammeItem| item.minutes() <= time.limit;
            too_long.extend(shortlist.extract_if(.., |item| !fits(item)));
            while shortlist.len() < SHORTLIST_LENGTH {
                match candidates.next() {
                    Some(item) if fits(&item) => shortlist.push(item),
                    Some(item) => too_long.push(item),
                    None => break,
                }
            }

            let Some(best) = least_alike(&shortlist, &picked) else {
                break;
            };
            let mut item = shortlist.remove(best);
            item.repeat_to_fill(time.target);
            minutes_left -= item.minutes();
            picked.push(item);
        }
        Draw { picked, too_long }
    }

    /// Returns the minutes that the programme is to fill.
    pub fn total_minutes(&self) -> usize {
        match (self.minutes, self.rounds) {
            (Some(minutes), _) => usize::from(minutes),
            (None, Some(rounds)) => rounds * USUAL_ROUND_MINUTES,
            (None, None) => USUAL_EVENING_MINUTES,
        }
    }

    /// Returns the time for the round with this index, or `None` if the evening is full.
    fn time_for_round(&self, round: usize, minutes_left: usize) -> Option<RoundTime> {
        if round >= self.rounds.unwrap_or(MAX_ROUNDS) {
            return None;
        }
        if let Some(rounds) = self.rounds {
            let share = minutes_left / (rounds - round);
            return Some(RoundTime {
                target: share,
                limit: share,
            });
        }

        if round > 0 && minutes_left < SHORTEST_ROUND_MINUTES {
            return None;
        }
        Some(RoundTime {
            target: minutes_left.min(USUAL_ROUND_MINUTES),
            limit: minutes_left.min(LONG_ROUND_MINUTES).max(minutes_left / 2),
        })
    }
}

/// Returns the index of the game on the shortlist that is least like all that were picked.
fn least_alike(shortlist: &[ProgrammeItem], picked: &[ProgrammeItem]) -> Option<usize> {
    (0..shortlist.len()).min_by_key(|&index| total_likeness(&shortlist[index], picked))
}

fn total_likeness(item: &ProgrammeItem, picked: &[ProgrammeItem]) -> usize {
    picked.iter().map(|other| other.likeness(item)).sum()
}
