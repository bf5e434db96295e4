//! A planned evening: its people, and its rounds with their tables.

use std::collections::BTreeMap;

use super::occasion::Occasion;
use super::programme::item::ProgrammeItem;
use super::random::SeededRandom;
use super::seating::plan::{SeatingPlan, TableGroup};
use super::seating::tables::TableSize;
use super::seating::{byes, mixing, starts, teams};
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Place, Result, Warnings, counted};
use crate::people::Person;

/// No recorded total is further from 0 than this.
pub const MAX_TOTAL: f64 = 1e12;

/// Who plays what, and at which table, for a whole evening.
#[derive(Clone)]
pub struct Evening {
    /// Its title and date.
    pub occasion: Occasion,
    /// The seed by which it was drawn, and by which it is seated again.
    pub seed: u64,
    /// The size of table that was asked for, if any.
    pub table_size: Option<TableSize>,
    /// The flags that its paper was printed with.
    pub print: Vec<PrintFlag>,
    /// Everybody who plays in any round. Tables refer to people by their indices in this list.
    pub people: Vec<Person>,
    /// The rounds, in the order in which they are played.
    pub rounds: Vec<Round>,
}

/// A flag such as `--paper`, with the value that an evening was printed with.
#[derive(Clone)]
pub struct PrintFlag {
    /// The flag's long name, without the dashes before it.
    pub name: String,
    /// Its value, as `[defaults]` would have it.
    pub value: Literal,
    /// Where a saved evening has it.
    pub place: Option<Place>,
}

impl PrintFlag {
    /// Makes a flag that stands in no file yet.
    pub fn new(name: &str, value: Literal) -> Self {
        Self {
            name: name.to_owned(),
            value,
            place: None,
        }
    }
}

/// A part of an evening in which all tables play the same game.
#[derive(Clone)]
pub struct Round {
    /// The game, and how often it is played.
    pub item: ProgrammeItem,
    /// Who sits at each table. The first seat starts.
    pub tables: Vec<TableGroup>,
    /// Those who are there but sit this round out. Anybody else without a seat is not there.
    pub byes: Vec<usize>,
    /// What has been recorded, by person. Only those with a seat have a result.
    pub results: BTreeMap<usize, SeatResult>,
}

/// What has been recorded for one person in one round. Partners have the same.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SeatResult {
    /// The total of all the round's games, as the round's `ranked_by` counts it. It is finite.
    pub total: Option<f64>,
    /// The place at the table, from 1.
    pub place: Option<usize>,
}

impl Round {
    /// Makes a round that has not been played yet.
    pub fn new(item: ProgrammeItem, tables: Vec<TableGroup>, byes: Vec<usize>) -> Self {
        Self {
            item,
            tables,
            byes,
            results: BTreeMap::new(),
        }
    }

    /// Returns everybody who is there, at a table or with a bye.
    pub fn present(&self) -> impl Iterator<Item = usize> {
        self.tables.iter().flatten().chain(&self.byes).copied()
    }

    /// Returns what has been recorded for a person, which may be nothing.
    pub fn result(&self, person: usize) -> SeatResult {
        self.results.get(&person).copied().unwrap_or_default()
    }

    /// Returns whether anything has been recorded. Such a round is never seated again.
    pub fn has_results(&self) -> bool {
        !self.results.is_empty()
    }
}

impl Evening {
    /// Seats the people for each game of a programme, so that as few as can be meet twice.
    ///
    /// A single table starts from the people's own order, and several from a random one. Byes and
    /// starts go round evenly. There is a warning for each round that parts a team.
    pub fn new(
        people: Vec<Person>,
        programme: Vec<ProgrammeItem>,
        random: &mut SeededRandom,
        warnings: &Warnings,
    ) -> Result<Self> {
        let mut plans = Vec::new();
        let mut byes_by_round = Vec::new();
        let mut earlier_byes = vec![0; people.len()];
        for (round, item) in programme.iter().enumerate() {
            let bye_count = people.len() - item.table_sizes.iter().sum::<usize>();
            let mut queue: Vec<usize> = (0..people.len()).collect();
            if item.table_sizes.len() > 1 || (bye_count > 0 && round > 0) {
                random.shuffle(&mut queue);
            }

            let side_size = teams::largest_side(&item.game, &item.table_sizes);
            let byes = byes::choose(&queue, bye_count, &earlier_byes, &people, side_size);
            for &person in &byes {
                earlier_byes[person] += 1;
            }
            queue.retain(|person| !byes.contains(person));

            let plan = SeatingPlan::new(&item.game, &item.table_sizes, &people, &queue)?;
            plans.push(plan);
            byes_by_round.push(byes);
        }
        mixing::mix(&mut plans, &people, random);

        let mut rounds = Vec::new();
        for ((item, plan), byes) in programme.into_iter().zip(plans).zip(byes_by_round) {
            plan.warn_of_parted_teams(&item.game, &people, warnings);
            rounds.push(Round::new(item, plan.tables(), byes));
        }
        let opens_at_one_table = rounds.first().is_some_and(|round| round.tables.len() == 1);
        starts::share(&mut rounds, people.len(), |place, _| {
            place.round > 0 || !opens_at_one_table
        });

        Ok(Self {
            occasion: Occasion::default(),
            seed: 0,
            table_size: None,
            print: Vec::new(),
            people,
            rounds,
        })
    }

    /// Returns the index of the round that users know by this number, which counts from 1.
    pub fn round_index(&self, number: usize) -> Result<usize> {
        if (1..=self.rounds.len()).contains(&number) {
            return Ok(number - 1);
        }
        let rounds = counted(self.rounds.len(), "round");
        let message = format!("there is no round {number}: the evening has {rounds}");
        Err(Diagnostic::error(Code::UnknownRound, message))
    }

    /// Returns each game once, as it is first played.
    pub fn games(&self) -> impl Iterator<Item = &ProgrammeItem> {
        (0..self.rounds.len())
            .filter(|&round| self.has_new_game(round))
            .map(|round| &self.rounds[round].item)
    }

    /// Returns whether the round with this index is the first to play its game.
    pub fn has_new_game(&self, round: usize) -> bool {
        let name = self.rounds[round].item.game.name();
        let mut earlier_rounds = self.rounds[..round].iter();
        earlier_rounds.all(|earlier| earlier.item.game.name() != name)
    }

    /// Returns whether the people sit at more than one table in any round.
    pub fn has_several_tables(&self) -> bool {
        self.rounds.iter().any(|round| round.tables.len() > 1)
    }

    /// Returns whether anybody sits out any round.
    pub fn has_byes(&self) -> bool {
        self.rounds.iter().any(|round| !round.byes.is_empty())
    }

    /// Counts how often two people share a table who have shared one before.
    pub fn repeats(&self) -> usize {
        let mut pairs = Vec::new();
        for table in self.rounds.iter().flat_map(|round| &round.tables) {
            for (seat, &person) in table.iter().enumerate() {
                for &other in &table[..seat] {
                    pairs.push([person.min(other), person.max(other)]);
                }
            }
        }

        let meetings = pairs.len();
        pairs.sort_unstable();
        pairs.dedup();
        meetings - pairs.len()
    }

    /// Returns what the paper calls a person, or `None` if it leaves a line to write on.
    ///
    /// Where there are several tables or byes, somebody without a name goes by a number.
    pub fn name(&self, person: usize) -> Option<String> {
        match &self.people[person].name {
            Some(name) => Some(name.clone()),
            None if self.has_several_tables() || self.has_byes() => Some((person + 1).to_string()),
            None => None,
        }
    }

    /// Returns what a saved evening and the commands call a person: their name, or their number.
    pub fn label(&self, person: usize) -> String {
        let name = self.people[person].name.clone();
        name.unwrap_or_else(|| (person + 1).to_string())
    }

    /// Returns how long all rounds take together.
    pub fn minutes(&self) -> usize {
        self.rounds.iter().map(|round| round.item.minutes()).sum()
    }
}
