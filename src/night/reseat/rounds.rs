//! Seats the rounds one after another, each in view of all the others.

use std::collections::BTreeSet;
use std::ops::Range;

use super::attendance::Attendance;
use super::draft::{Draft, OtherByes};
use super::layout::{Layout, count_present};
use super::partners::{self, Partners};
use super::search::Search;
use super::spot::{Meetings, Spot};
use super::{seats, swiss};
use crate::diagnostic::{Code, Diagnostic, Result, Warnings, counted_people};
use crate::night::evening::{Evening, Round};
use crate::night::random::SeededRandom;
use crate::night::seating::plan::TableGroup;
use crate::night::seating::tables::{self, TableSize};
use crate::night::seating::{byes, starts, teams};

/// An evening while its rounds are seated again. Rounds are known by their indices, and must be
/// taken in their order, since each bye depends on the earlier ones.
pub struct Reseating<'a> {
    evening: &'a mut Evening,
    /// The rounds as they were before.
    printed: &'a [Round],
    attendance: &'a Attendance,
    warnings: &'a Warnings,
    meetings: Meetings,
    /// The rounds that are drafted, with their indices. The evening has their byes already.
    drafts: Vec<(usize, Draft)>,
    random: SeededRandom,
}

impl<'a> Reseating<'a> {
    /// Begins with an evening whose rounds are as `printed`.
    pub fn new(
        evening: &'a mut Evening,
        printed: &'a [Round],
        attendance: &'a Attendance,
        warnings: &'a Warnings,
    ) -> Self {
        Self {
            meetings: Meetings::new(printed, evening.people.len()),
            random: SeededRandom::new(evening.seed),
            drafts: Vec::new(),
            evening,
            printed,
            attendance,
            warnings,
        }
    }

    /// Returns whether a round has other people than before, or a bye that is now due to another.
    pub fn is_affected(&self, round: usize) -> bool {
        let printed = &self.printed[round];
        let homes = Spot::of_all(printed, self.evening.people.len());
        let was_present = homes.iter().map(|&spot| spot != Spot::Away);
        !was_present.eq(self.attendance.presence(printed)) || self.has_early_bye(round)
    }

    /// Returns whether somebody was to sit a round out while one who has had fewer byes plays.
    fn has_early_bye(&self, round: usize) -> bool {
        let printed = &self.printed[round];
        let earlier_byes = self.count_byes(&self.evening.rounds[..round]);
        let playing = printed.tables.iter().flatten();
        let fewest = playing.map(|&person| earlier_byes[person]).min();
        let most = printed.byes.iter().map(|&it| earlier_byes[it]).max();
        most > fewest
    }

    /// Decides who is at which table in a round, with as few moves as can be.
    pub fn draft(&mut self, round: usize) -> Result<()> {
        let printed = &self.printed[round];
        let is_present = self.attendance.presence(printed);
        let layout = self.layout(round, &is_present)?;
        let partners = Partners::new(printed, &is_present, &self.evening.people);
        let other_byes = OtherByes {
            earlier: self.count_byes(&self.evening.rounds[..round]),
            later: self.count_byes(&self.evening.rounds[round + 1..]),
        };
        let mut draft = Draft::new(printed, layout, self.attendance, partners, &other_byes);

        self.meetings.set_round(round, &[]);
        let search = Search::new(&self.meetings).with_byes(&other_byes);
        search.improve(&mut draft, &mut self.random);
        self.meetings.set_round(round, &draft.tables);

        draft.byes.sort_unstable();
        self.evening.rounds[round].byes.clone_from(&draft.byes);
        self.drafts.push((round, draft));
        Ok(())
    }

    /// Seats a round in the order of the `ranked` people. Anybody else who is present comes last.
    pub fn seat_by_standings(&mut self, round: usize, ranked: &[usize]) -> Result<()> {
        let printed = &self.printed[round];
        let game = &printed.item.game;
        let people = &self.evening.people;
        let mut is_waiting = self.attendance.presence(printed);
        let layout = self.layout(round, &is_waiting)?;
        let sizes = tables::sizes(game, layout.seated, Some(layout.size))?;

        let mut queue: Vec<usize> = ranked.iter().copied().chain(0..people.len()).collect();
        queue.retain(|&person| std::mem::take(&mut is_waiting[person]));
        let earlier_rounds = &self.evening.rounds[..round];
        let earlier_byes = self.count_byes(earlier_rounds);
        let earlier_meetings = Meetings::new(earlier_rounds, people.len());

        let bye_count = queue.len() - layout.seated;
        let side_size = teams::largest_side(game, &sizes);
        let mut byes = byes::choose(&queue, bye_count, &earlier_byes, people, side_size);
        if bye_count == 1
            && swiss::are_pairs(&sizes)
            && let Some(bye) = swiss::bye_without_rematch(&queue, &earlier_byes, &earlier_meetings)
        {
            byes = vec![bye];
        }
        queue.retain(|person| !byes.contains(person));

        let mut tables = swiss::tables(game, &sizes, &queue, people, &earlier_meetings);
        for (table, printed_table) in tables.iter_mut().zip(&printed.tables) {
            if BTreeSet::from_iter(&*table) == BTreeSet::from_iter(printed_table) {
                table.clone_from(printed_table);
            }
        }

        self.meetings.set_round(round, &tables);
        self.evening.rounds[round].byes = byes;
        self.set_tables(round, tables);
        // The later rounds will most likely go by the standings too, so their starts do not count.
        self.share_starts(round..round + 1);
        Ok(())
    }

    /// Improves the drafts now that all are known, gives everybody a seat, and shares the starts.
    pub fn finish(mut self) {
        self.revise(|search, draft, random| search.improve(draft, random));
        self.revise(|search, draft, random| search.use_spare_moves(draft, random));
        let Some(&(first_drafted, _)) = self.drafts.first() else {
            return;
        };
        for (round, draft) in std::mem::take(&mut self.drafts) {
            let tables = seats::arrange(&draft, &self.printed[round], self.attendance);
            self.set_tables(round, tables);
        }
        self.share_starts(first_drafted..self.printed.len());
    }

    /// Chooses who starts at the changed tables of these rounds, in view of all earlier starts.
    fn share_starts(&mut self, rounds: Range<usize>) {
        let printed = self.printed;
        let people = self.evening.people.len();
        let rounds_so_far = &mut self.evening.rounds[..rounds.end];
        starts::share(rounds_so_far, people, |place, table| {
            let has_changed = printed[place.round].tables.get(place.table) != Some(table);
            has_changed && rounds.contains(&place.round)
        });
    }

    /// Lets `change` work on each draft, with a search that knows all other rounds.
    fn revise(&mut self, change: impl Fn(&Search, &mut Draft, &mut SeededRandom)) {
        for (round, draft) in &mut self.drafts {
            self.meetings.set_round(*round, &[]);
            change(&Search::new(&self.meetings), draft, &mut self.random);
            self.meetings.set_round(*round, &draft.tables);
        }
    }

    /// Returns how many byes each person has in these rounds.
    fn count_byes(&self, rounds: &[Round]) -> Vec<usize> {
        let mut counts = vec![0; self.evening.people.len()];
        for &person in rounds.iter().flat_map(|round| &round.byes) {
            counts[person] += 1;
        }
        counts
    }

    fn layout(&self, round: usize, is_present: &[bool]) -> Result<Layout> {
        let printed = &self.printed[round];
        if let Some(layout) = Layout::new(printed, is_present, self.evening.table_size) {
            return Ok(layout);
        }

        let game = &printed.item.game;
        let message = format!(
            "round {} would be left with {}, and {} needs at least {}",
            round + 1,
            counted_people(count_present(is_present)),
            game.id,
            game.definition.players.min
        );
        let hint = "to end the evening early, leave it as it is: `standings` ranks what was played";
        Err(Diagnostic::error(Code::BadAttendance, message).hint(hint))
    }

    /// Puts a round's tables into the evening, and warns of what could not be kept.
    fn set_tables(&mut self, index: usize, tables: Vec<TableGroup>) {
        let round = &mut self.evening.rounds[index];
        round.item.table_sizes = tables.iter().map(Vec::len).collect();
        round.tables = tables;

        let people = &self.evening.people;
        partners::warn_of_parted_teams(&self.printed[index], round, people, self.warnings);
        if let Some(asked) = self.evening.table_size {
            warn_of_other_size(round, asked, self.warnings);
        }
    }
}

/// Warns if a round has a table of another size than was asked for.
fn warn_of_other_size(round: &Round, asked: TableSize, warnings: &Warnings) {
    let sizes = &round.item.table_sizes;
    let used = TableSize {
        min: sizes.iter().copied().min().unwrap_or(asked.min),
        max: sizes.iter().copied().max().unwrap_or(asked.max),
    };
    if used.nearest_within(asked) == used {
        return;
    }

    let crowd = counted_people(sizes.iter().sum::<usize>() + round.byes.len());
    let id = &round.item.game.id;
    let message =
        format!("{crowd} cannot play {id} at tables of {asked}, and sit at tables of {used}");
    let hint = "to choose, run `reseat` with `--table-size`";
    warnings.add(Diagnostic::warning(Code::OtherTableSize, message).hint(hint));
}
