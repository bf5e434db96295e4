//! Ranks the people of an evening or a season, and breaks their ties.

use std::cmp::Reverse;
use std::slice;

use super::season::SeasonPeople;
use super::standing::{RoundOutcome, Standing, TieBreak};
use crate::definition::RankedBy;
use crate::diagnostic::Result;
use crate::night::evening::{Evening, Round};
use crate::study::Studies;
use crate::text::{Alphabet, Lang};

/// Shares are compared in so many steps, so that the order of a sum's terms breaks no tie.
const SHARE_STEPS: f64 = 1e9;

/// Who is first, second and so on, by the results that have been recorded.
#[derive(Clone, Debug)]
pub struct Ranking {
    /// A line for each person who has a seat or points, best first.
    pub lines: Vec<Standing>,
    /// The rounds in which a table has no result yet, in their order.
    pub open: Vec<OpenRound>,
}

/// A round that still lacks results.
#[derive(Clone, Debug)]
pub struct OpenRound {
    /// The index of its evening.
    pub evening: usize,
    /// Its index in that evening.
    pub round: usize,
    /// The indices of the tables without a result.
    pub tables: Vec<usize>,
    /// Whether those are all its tables.
    pub is_whole: bool,
}

impl Ranking {
    /// Ranks the people of one evening. Equal ranks are in the alphabetical order of `lang`.
    pub fn of_evening(evening: &Evening, studies: &Studies, lang: &Lang) -> Result<Self> {
        let people = SeasonPeople::of_evening(evening);
        Self::of_season(slice::from_ref(evening), &people, studies, lang)
    }

    /// Ranks people by all rounds of several evenings, as if those were one.
    pub fn of_season(
        evenings: &[Evening],
        people: &SeasonPeople,
        studies: &Studies,
        lang: &Lang,
    ) -> Result<Self> {
        let mut lines = unranked_lines(evenings, people);

        // All later sorting is stable, so this order remains within each rank.
        let alphabet = Alphabet::of(lang);
        lines.sort_by_cached_key(|line| alphabet.sort_key(&line.name));
        lines.sort_by_key(|line| Reverse((line.points, line.wins, line.seconds)));

        for tied in lines.chunk_by_mut(Standing::is_tied_on_places) {
            add_shares(tied, evenings, studies)?;
            tied.sort_by_key(|line| Reverse(figure(line, TieBreak::ShareBeaten)));
        }
        give_ranks(&mut lines);
        note_tie_breaks(&mut lines);

        Ok(Self {
            lines,
            open: open_rounds(evenings),
        })
    }

    /// Returns whether every table of every round that counts has its result.
    pub fn is_complete(&self) -> bool {
        self.open.is_empty()
    }

    /// Returns whether any table has its result.
    pub fn has_results(&self) -> bool {
        let outcomes = self.lines.iter().flat_map(|line| &line.outcomes);
        outcomes.flatten().any(|outcome| outcome.place().is_some())
    }

    /// Returns whether a tie-break has separated anybody.
    pub fn is_decided_by(&self, tie_break: TieBreak) -> bool {
        let mut lines = self.lines.iter();
        lines.any(|line| line.tie_breaks.contains(&tie_break))
    }
}

/// Returns a line for each person who has a seat in any round, or points for a bye.
fn unranked_lines(evenings: &[Evening], people: &SeasonPeople) -> Vec<Standing> {
    let absence: Vec<Vec<RoundOutcome>> = evenings.iter().map(outcomes_of_absence).collect();
    let mut outcomes = vec![absence; people.names.len()];
    let mut is_listed = vec![false; people.names.len()];

    for (evening_index, evening) in evenings.iter().enumerate() {
        let indices = &people.indices[evening_index];
        for (round_index, round) in evening.rounds.iter().enumerate() {
            for &person in round.tables.iter().flatten() {
                is_listed[indices[person]] = true;
            }
            for (person, outcome) in outcomes_of_round(round) {
                outcomes[indices[person]][evening_index][round_index] = outcome;
                is_listed[indices[person]] |= outcome.points().is_some();
            }
        }
    }

    let outcomes = outcomes.into_iter().enumerate();
    outcomes
        .filter(|(person, _)| is_listed[*person])
        .map(|(person, own)| Standing::new(person, people.names[person].clone(), own))
        .collect()
}

/// Returns what each round of an evening gives to somebody who is not there.
fn outcomes_of_absence(evening: &Evening) -> Vec<RoundOutcome> {
    let outcomes = evening
        .rounds
        .iter()
        .map(|round| match round.item.ranked_by {
            RankedBy::Nothing => RoundOutcome::Unranked,
            _ => RoundOutcome::Missed,
        });
    outcomes.collect()
}

/// Returns each person who is present in a round that counts, with what it gives them.
fn outcomes_of_round(round: &Round) -> Vec<(usize, RoundOutcome)> {
    let mut outcomes = Vec::new();
    if round.item.ranked_by == RankedBy::Nothing {
        return outcomes;
    }

    for (index, table) in round.tables.iter().enumerate() {
        let Some(placings) = round.table_places(index) else {
            outcomes.extend(table.iter().map(|&person| (person, RoundOutcome::Open)));
            continue;
        };
        for (&person, placing) in table.iter().zip(placings) {
            let outcome = RoundOutcome::Placed {
                placing,
                total: round.results.get(&person).and_then(|result| result.total),
            };
            outcomes.push((person, outcome));
        }
    }

    // A bye in a later round would otherwise put somebody ahead before the others have played it.
    let bye = if round.has_results() {
        RoundOutcome::Bye(round.bye_points())
    } else {
        RoundOutcome::Open
    };
    outcomes.extend(round.byes.iter().map(|&person| (person, bye)));
    outcomes
}

/// Returns what a tie-break compares. More is better.
fn figure(line: &Standing, tie_break: TieBreak) -> usize {
    match tie_break {
        TieBreak::Wins => line.wins,
        TieBreak::Seconds => line.seconds,
        TieBreak::ShareBeaten => (line.share_beaten.unwrap_or(0.0) * SHARE_STEPS).round() as usize,
    }
}

/// Gives tied people their shares of simulated games, but only if each of them has one.
fn add_shares(tied: &mut [Standing], evenings: &[Evening], studies: &Studies) -> Result<()> {
    if tied.len() < 2 {
        return Ok(());
    }
    let mut shares = Vec::new();
    for line in tied.iter() {
        match mean_share_beaten(line, evenings, studies)? {
            Some(share) => shares.push(share),
            None => return Ok(()),
        }
    }
    for (line, share) in tied.iter_mut().zip(shares) {
        line.share_beaten = Some(share);
    }
    Ok(())
}

/// Returns the mean share of simulated games that a person's totals would have beaten.
fn mean_share_beaten(
    line: &Standing,
    evenings: &[Evening],
    studies: &Studies,
) -> Result<Option<f64>> {
    let rounds = evenings.iter().flat_map(|evening| &evening.rounds);
    let mut shares = Vec::new();
    for (round, outcome) in rounds.zip(line.outcomes.iter().flatten()) {
        if let RoundOutcome::Placed {
            total: Some(total), ..
        } = *outcome
        {
            let item = &round.item;
            // All tables of a round are held against one sample. With one for each size of table,
            // chance could put a worse total before a better one.
            let totals = studies.totals(&item.game, round.largest_table(), item.plays)?;
            shares.extend(totals.share_beaten(total, item.ranked_by));
        }
    }

    if shares.is_empty() {
        return Ok(None);
    }
    Ok(Some(shares.iter().sum::<f64>() / shares.len() as f64))
}

/// Numbers sorted lines 1, 2, 2, 4 and so on.
fn give_ranks(lines: &mut [Standing]) {
    let mut rank = 1;
    for equals in lines.chunk_by_mut(are_equal) {
        for line in equals.iter_mut() {
            line.rank = rank;
        }
        rank += equals.len();
    }
}

fn are_equal(a: &Standing, b: &Standing) -> bool {
    a.points == b.points && tie_break_between(a, b).is_none()
}

/// Notes in each ranked line what separates it from the rank before, and from the rank after.
fn note_tie_breaks(lines: &mut [Standing]) {
    let mut ranks: Vec<&mut [Standing]> = lines.chunk_by_mut(|a, b| a.rank == b.rank).collect();
    for at in 1..ranks.len() {
        let Some(tie_break) = tie_break_between(&ranks[at - 1][0], &ranks[at][0]) else {
            continue;
        };
        for line in ranks[at - 1..=at].iter_mut().flat_map(|it| it.iter_mut()) {
            line.tie_breaks.insert(tie_break);
        }
    }
}

/// Returns the first tie-break in which two people differ, if they have the same points.
fn tie_break_between(a: &Standing, b: &Standing) -> Option<TieBreak> {
    if a.points != b.points {
        return None;
    }
    let mut in_order = [TieBreak::Wins, TieBreak::Seconds, TieBreak::ShareBeaten].into_iter();
    in_order.find(|&tie_break| figure(a, tie_break) != figure(b, tie_break))
}

fn open_rounds(evenings: &[Evening]) -> Vec<OpenRound> {
    let mut open = Vec::new();
    for (evening_index, evening) in evenings.iter().enumerate() {
        for (round_index, round) in evening.rounds.iter().enumerate() {
            let mut tables: Vec<usize> = (0..round.tables.len()).collect();
            tables.retain(|&table| round.table_places(table).is_none());
            if round.item.ranked_by != RankedBy::Nothing && !tables.is_empty() {
                open.push(OpenRound {
                    evening: evening_index,
                    round: round_index,
                    is_whole: tables.len() == round.tables.len(),
                    tables,
                });
            }
        }
    }
    open
}
