//! Finds those who leave and those who join, and refuses what cannot be meant.

use std::collections::BTreeSet;

use super::spot::Spot;
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::night::evening::{Evening, Round};
use crate::night::names::NameIndex;
use crate::people::{self, Person};

/// Who goes and who comes, as indices into the evening's people, in the order they were named.
pub struct Attendance {
    /// Those who leave.
    pub leavers: Vec<usize>,
    /// Those who join, whether they are new or come back.
    pub joiners: Vec<usize>,
    /// How many people the evening has, with those who are new.
    people: usize,
}

impl Attendance {
    /// Finds those who leave and join before the round with this index.
    ///
    /// Whoever is new is added to the evening's people.
    pub fn new(
        evening: &mut Evening,
        from_round: usize,
        leave: &[String],
        join: &[Person],
        warnings: &Warnings,
    ) -> Result<Self> {
        let names = NameIndex::new(evening);
        let leavers = find_leavers(evening, from_round, leave, &names)?;
        refuse_repeated_name(join)?;

        let spots = Spot::of_all(&evening.rounds[from_round], evening.people.len());
        let mut joiners = Vec::new();
        for newcomer in join {
            let name = newcomer.name.as_deref().unwrap_or_default();
            let alike = names.matches(name);
            let same = alike
                .iter()
                .find(|&&it| is_same_name(&evening.label(it), name));
            match same {
                Some(&person) if spots[person] == Spot::Away => joiners.push(person),
                Some(&person) => return Err(already_there(evening, person, from_round)),
                None => {
                    if let Some(&gone) = alike.iter().find(|&&it| spots[it] == Spot::Away) {
                        warnings.add(taken_for_new(name, &evening.label(gone)));
                    }
                    joiners.push(evening.people.len());
                    evening.people.push(newcomer.clone());
                }
            }
        }
        people::refuse_too_many(evening.people.len())?;
        Ok(Self {
            leavers,
            joiners,
            people: evening.people.len(),
        })
    }

    /// Returns for each person whether they are now there in a round that was `printed` so.
    pub fn presence(&self, printed: &Round) -> Vec<bool> {
        let mut is_present = vec![false; self.people];
        for person in printed.present() {
            is_present[person] = true;
        }
        for &person in &self.leavers {
            is_present[person] = false;
        }
        for &person in &self.joiners {
            is_present[person] = true;
        }
        is_present
    }

    /// Pairs each who joins with one who leaves, as far as both go.
    ///
    /// A newcomer who takes the same person's seat in every round adds no repeated meeting.
    pub fn successions(&self) -> impl Iterator<Item = Succession> {
        let pairs = self.leavers.iter().zip(&self.joiners);
        pairs.map(|(&leaver, &joiner)| Succession { leaver, joiner })
    }
}

/// Somebody who leaves, and who should get their seat.
#[derive(Clone, Copy)]
pub struct Succession {
    /// The person who leaves.
    pub leaver: usize,
    /// The person who joins.
    pub joiner: usize,
}

fn find_leavers(
    evening: &Evening,
    from_round: usize,
    leave: &[String],
    names: &NameIndex,
) -> Result<Vec<usize>> {
    let expected: BTreeSet<usize> = evening.rounds[from_round..]
        .iter()
        .flat_map(Round::present)
        .collect();

    let mut leavers = Vec::new();
    for typed in leave {
        let person = names.find(typed)?;
        if leavers.contains(&person) {
            return Err(named_twice(&evening.label(person), "--leave"));
        }
        if !expected.contains(&person) {
            return Err(already_gone(evening, person));
        }
        leavers.push(person);
    }
    Ok(leavers)
}

fn is_present(round: &Round, person: usize) -> bool {
    round.present().any(|other| other == person)
}

/// Compares names without their commas, since `--join` takes a comma for the end of a name.
fn is_same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| people::tidy(&name.replace(',', " ")).to_lowercase();
    plain(one) == plain(other)
}

fn refuse_repeated_name(join: &[Person]) -> Result<()> {
    let mut seen = BTreeSet::new();
    for name in join.iter().filter_map(|person| person.name.as_deref()) {
        if !seen.insert(name.to_lowercase()) {
            return Err(named_twice(name, "--join").hint("for two people, add an initial"));
        }
    }
    Ok(())
}

fn named_twice(name: &str, flag: &str) -> Diagnostic {
    Diagnostic::error(
        Code::BadAttendance,
        format!("`{flag}` names `{name}` twice"),
    )
}

fn already_gone(evening: &Evening, person: usize) -> Diagnostic {
    let name = evening.label(person);
    let mut rounds = evening.rounds.iter();
    let message = match rounds.rposition(|round| is_present(round, person)) {
        Some(last) => format!("`{name}` has left already, after round {}", last + 1),
        None => format!("`{name}` has left already, and is in no round"),
    };
    Diagnostic::error(Code::BadAttendance, message).hint("`--join` brings somebody back")
}

fn already_there(evening: &Evening, person: usize, from_round: usize) -> Diagnostic {
    let name = evening.label(person);
    let message = format!("`{name}` is in round {} already", from_round + 1);
    let error = Diagnostic::error(Code::BadAttendance, message)
        .hint("for another person of that name, add an initial");

    let mut later_rounds = from_round..evening.rounds.len();
    match later_rounds.find(|&round| !is_present(&evening.rounds[round], person)) {
        Some(round) => error.hint(format!(
            "to stay on, join with `--from-round {}`",
            round + 1
        )),
        None => error,
    }
}

fn taken_for_new(name: &str, gone: &str) -> Diagnostic {
    let message = format!("`{name}` joins as somebody new, and not as `{gone}`, who has left");
    Diagnostic::warning(Code::OddName, message).hint("whoever comes back needs their whole name")
}
