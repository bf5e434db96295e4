//! Which seat plays by which policy.

use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{OpenQuestion, QuestionKind, Seating};

/// The seats that play best, with one bit for each.
#[derive(Clone, Copy)]
pub struct BestSeats(u32);

impl BestSeats {
    /// Finds them among the policies of all seats.
    pub fn new(policies: &[Policy]) -> Self {
        Self(seats_where(policies, is_best))
    }

    /// Finds the seats that play best or search, and so do not leave their choices to chance.
    pub fn with_searching(policies: &[Policy]) -> Self {
        Self(seats_where(policies, is_best) | seats_where(policies, Policy::is_search))
    }

    /// Returns whether no seat plays best.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns whether a question is a choice among several options for one of these seats.
    #[inline]
    pub fn decide(self, ask: OpenQuestion) -> bool {
        matches!(ask.kind, QuestionKind::Choice) && self.0 >> ask.seat & 1 == 1 && ask.count > 1
    }
}

/// Returns whether a policy needs the game to be solved first.
pub fn is_best(policy: Policy) -> bool {
    matches!(policy, Policy::BestScore | Policy::BestWin)
}

/// Returns a mask with one bit for each seat that follows the rules' `prefer`.
pub fn sensible_seats(policies: &[Policy]) -> u32 {
    seats_where(policies, |policy| policy == Policy::Sensible)
}

fn seats_where(policies: &[Policy], test: impl Fn(Policy) -> bool) -> u32 {
    (0..policies.len())
        .filter(|seat| test(policies[*seat]))
        .fold(0, |mask, seat| mask | 1 << seat)
}

/// Returns a policy for each seat, given none, one for all, or one for each seat or side.
pub fn by_seat(given: &[Policy], seating: &Seating) -> Result<Vec<Policy>> {
    let players = seating.players;
    match given.len() {
        0 => Ok(vec![Policy::default(); players]),
        1 => Ok(vec![given[0]; players]),
        count if count == players => Ok(given.to_vec()),
        count if count == seating.sides.len() => {
            let sides = (0..players).map(|seat| seating.side_of(seat));
            Ok(sides.map(|side| given[side]).collect())
        }
        count => {
            let message =
                format!("`--policy` names {count} policies, but `--players` is {players}");
            Err(Diagnostic::error(Code::BadPolicy, message)
                .hint("give one for all, or one for each seat or team"))
        }
    }
}

/// Returns the policies with `substitute` in place of each that needs the game solved.
pub fn replace_best(policies: &[Policy], substitute: Policy) -> Vec<Policy> {
    policies
        .iter()
        .map(|&policy| if is_best(policy) { substitute } else { policy })
        .collect()
}

/// Returns whether any seat searches.
pub fn has_search(policies: &[Policy]) -> bool {
    policies.iter().any(|policy| policy.is_search())
}

/// Returns the policies that the solver assumes: a seat that searches plays as well as the best.
pub fn as_solved(policies: &[Policy]) -> Vec<Policy> {
    let Some(best) = policies.iter().copied().find(|policy| is_best(*policy)) else {
        return policies.to_vec();
    };
    let solved = |policy: &Policy| if policy.is_search() { best } else { *policy };
    policies.iter().map(solved).collect()
}

/// Returns the policies as `--policy` takes them: one name if all are alike, and else a list.
pub fn names(policies: &[Policy]) -> String {
    let names: Vec<String> = policies.iter().map(Policy::to_string).collect();
    if names.iter().all(|name| *name == names[0]) {
        names[0].clone()
    } else {
        names.join(",")
    }
}
