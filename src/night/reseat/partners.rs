//! Knows which members of a team play together in a round, so that they stay together.

use super::spot::Spot;
use crate::diagnostic::{Code, Diagnostic, Warnings};
use crate::night::evening::Round;
use crate::night::seating::teams::{self, Party};
use crate::people::Person;

/// For each person, those of their team with whom they are to share a side.
#[derive(Clone)]
pub struct Partners(Vec<Party>);

impl Partners {
    /// Finds the partners of a printed round who are still present.
    ///
    /// A team is also brought together again if one of it comes back, or had a bye.
    pub fn new(printed: &Round, is_present: &[bool], people: &[Person]) -> Self {
        let mut partners = Self(vec![Vec::new(); people.len()]);
        let side_size = teams::largest_side(&printed.item.game, &printed.item.table_sizes);
        if side_size == 1 {
            return partners;
        }

        for mut party in seated_parties(printed, people) {
            party.retain(|&person| is_present[person]);
            partners.add(&party);
        }

        let homes = Spot::of_all(printed, people.len());
        let has_no_seat = |&person: &usize| !matches!(homes[person], Spot::Table(_));
        let mut alone: Vec<usize> = (0..people.len()).collect();
        alone.retain(|&person| is_present[person] && !partners.has_any(person));
        for party in teams::parties(&alone, people, side_size) {
            if party.iter().any(has_no_seat) {
                partners.add(&party);
            }
        }
        partners
    }

    fn add(&mut self, party: &[usize]) {
        for &person in party {
            self.0[person] = party.iter().copied().filter(|&it| it != person).collect();
        }
    }

    /// Returns a person's partners.
    pub fn of(&self, person: usize) -> &[usize] {
        &self.0[person]
    }

    /// Returns whether a person has any partner.
    pub fn has_any(&self, person: usize) -> bool {
        !self.0[person].is_empty()
    }

    /// Returns a person and those of their partners who are in the same `group`.
    pub fn party_in(&self, person: usize, group: &[usize]) -> Party {
        let mut party = vec![person];
        party.extend(self.of(person).iter().filter(|it| group.contains(it)));
        party
    }
}

/// Returns the members of each team on each side of a round.
fn seated_parties(round: &Round, people: &[Person]) -> Vec<Party> {
    let mut parties = Vec::new();
    for table in &round.tables {
        for side in teams::seating(&round.item.game, table.len()).sides {
            parties.extend(teams::parties(&table[side], people, table.len()));
        }
    }
    parties
}

/// Warns of members of a team who were partners in the `printed` round, and are no longer.
pub fn warn_of_parted_teams(
    printed: &Round,
    round: &Round,
    people: &[Person],
    warnings: &Warnings,
) {
    let spots = Spot::of_all(round, people.len());
    let mut has_partner = vec![false; people.len()];
    let mut parties = seated_parties(round, people);
    parties.extend(teams::parties(&round.byes, people, round.byes.len()));
    for person in parties
        .into_iter()
        .filter(|party| party.len() > 1)
        .flatten()
    {
        has_partner[person] = true;
    }

    for mut party in seated_parties(printed, people) {
        party.retain(|&person| spots[person] != Spot::Away);
        if party.len() > 1 && party.iter().any(|&person| !has_partner[person]) {
            let team = people[party[0]].team.as_deref().unwrap_or_default();
            let message = format!("in {}, the team `{team}` is parted", round.item.game.id);
            let hint = "the teams do not fit the sides at these tables; another `--table-size` may";
            warnings.add(Diagnostic::warning(Code::TeamParted, message).hint(hint));
        }
    }
}
