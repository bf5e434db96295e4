//! Says why a programme is much shorter than the time for it, or has no game at all.

use std::collections::BTreeMap;

use super::filter::{Condition, Filter};
use super::item::{MAX_PLAYS, ProgrammeItem};
use super::timetable::MAX_ROUNDS;
use crate::diagnostic::{Code, Diagnostic, counted, counted_people};
use crate::night::seating::tables::TableSize;

/// A programme that lacks no more than these minutes is about full, and so is one that lacks no
/// more than a fifth.
const MINUTES_TO_SPARE: usize = 10;

/// The time that a programme takes, where that is well short of the time that there is.
pub struct Shortfall<'a> {
    programme: &'a [ProgrammeItem],
    planned: usize,
    wanted: usize,
}

/// What became of the games that a programme could have been drawn from.
#[derive(Default)]
pub struct Census {
    /// How many meet all conditions, and were there to be drawn.
    fitting: usize,
    /// How many each condition rules out.
    ruled_out: BTreeMap<Condition, usize>,
    /// How many each condition rules out that meet all others.
    ruled_out_alone: BTreeMap<Condition, usize>,
    /// How many meet all conditions but would part people who can stay at one table, by the least
    /// and the most people at the tables that they would have.
    for_smaller_tables: BTreeMap<(usize, usize), usize>,
    /// Those that meet all conditions, but take too long.
    too_long: Vec<ProgrammeItem>,
}

impl<'a> Shortfall<'a> {
    /// Returns how a programme falls short of the `wanted` minutes, or `None` if it is about full.
    pub fn of(programme: &'a [ProgrammeItem], wanted: usize) -> Option<Self> {
        let planned: usize = programme.iter().map(ProgrammeItem::minutes).sum();
        let allowance = MINUTES_TO_SPARE.max(wanted / 5);
        if planned + allowance >= wanted {
            return None;
        }
        Some(Self {
            programme,
            planned,
            wanted,
        })
    }

    /// Warns that the rounds of a drawn programme are too few.
    pub fn for_lack_of_rounds(&self) -> Diagnostic {
        let warning = self.warning_of_rounds();
        if self.programme.len() >= MAX_ROUNDS {
            return warning.hint(format!("no evening has more than {MAX_ROUNDS} rounds"));
        }
        let rounds = self.rounds_to_fill();
        warning.hint(format!("`--rounds {rounds}` fills more of the time"))
    }

    /// Warns that the games that were named are too few.
    pub fn for_lack_of_named_games(&self) -> Diagnostic {
        self.with_games_again(self.warning_of_rounds())
            .hint("name more games, or none to have a programme drawn")
    }

    /// Warns that no game is left for a further round.
    pub fn for_lack_of_games(&self, census: &Census, filter: &Filter, people: usize) -> Diagnostic {
        let verb = if census.fitting == 1 { "fits" } else { "fit" };
        let games = counted(census.fitting, "game");
        let mut cause = format!("only {games} {verb} {}", census.demands(filter, people));
        if let Some(shortest) = census.shortest_left() {
            cause += &format!(
                ", and those that are left are too long for a round: the shortest, {}, takes {} \
                 minutes",
                shortest.game.id,
                shortest.minutes()
            );
        }
        let mut warning = census.with_remedies(self.warning(&cause), filter);
        if census.shortest_left().is_some() {
            warning = warning.hint("a game that you name is played however long it is");
        }
        self.with_games_again(warning)
    }

    /// Adds a hint to play the same games in more rounds, unless that could overrun the time.
    fn with_games_again(&self, warning: Diagnostic) -> Diagnostic {
        let shortest_rounds = self.programme.iter().map(ProgrammeItem::least_minutes);
        let longest = shortest_rounds.max().unwrap_or(self.wanted);
        let rounds = self.rounds_to_fill().min(self.wanted / longest);
        if rounds <= self.programme.len() {
            return warning;
        }
        warning.hint(format!(
            "`--rounds {rounds}` fills more of the time with the same games"
        ))
    }

    /// Returns how many rounds of the present length the time holds, and at least one more.
    fn rounds_to_fill(&self) -> usize {
        let rounds = self.programme.len();
        let enough = self.wanted * rounds / self.planned;
        enough.max(rounds + 1).min(MAX_ROUNDS)
    }

    /// Makes the warning that says why the rounds that there are do not last longer.
    fn warning_of_rounds(&self) -> Diagnostic {
        let limit = if self.programme.iter().any(|item| item.plays == MAX_PLAYS) {
            format!("a round plays its game at most {MAX_PLAYS} times")
        } else {
            "a further play would overrun a round's share of the time".to_owned()
        };
        let rounds = counted(self.programme.len(), "round");
        self.warning(&format!("it has {rounds}, and {limit}"))
    }

    fn warning(&self, cause: &str) -> Diagnostic {
        let Self {
            planned, wanted, ..
        } = self;
        let message = format!("the programme fills {planned} of {wanted} minutes: {cause}");
        Diagnostic::warning(Code::ShortProgramme, message)
    }
}

impl Census {
    /// Starts a census after a draw that has used up its games: so many were `picked`, and the
    /// others were `too_long`.
    pub fn new(picked: usize, too_long: Vec<ProgrammeItem>) -> Self {
        Self {
            fitting: picked + too_long.len(),
            too_long,
            ..Self::default()
        }
    }

    /// Counts a game that fails these conditions, which may be none.
    pub fn count(&mut self, failed: &[Condition]) {
        for &condition in failed {
            *self.ruled_out.entry(condition).or_default() += 1;
        }
        if let [only] = failed {
            *self.ruled_out_alone.entry(*only).or_default() += 1;
        }
    }

    /// Counts a game that would fit if the people parted to tables of these sizes.
    pub fn count_for_smaller_tables(&mut self, table_sizes: &[usize]) {
        if let (Some(&min), Some(&max)) = (table_sizes.iter().min(), table_sizes.iter().max()) {
            *self.for_smaller_tables.entry((min, max)).or_default() += 1;
        }
    }

    /// Makes the error for a programme without any game.
    pub fn no_game_fits(&self, filter: &Filter, people: usize) -> Diagnostic {
        if let Some(shortest) = self.shortest_left() {
            let message = format!(
                "no game fits the time for a round: the shortest, {}, takes {} minutes",
                shortest.game.id,
                shortest.minutes()
            );
            let error = Diagnostic::error(Code::NoGameFits, message);
            return error.hint("give more `--minutes`, or fewer `--rounds`");
        }

        let mut message = format!("no game fits {}", self.demands(filter, people));
        if let Some(&(strictest, count)) = by_count(&self.ruled_out).first() {
            let flag = strictest.flag();
            message += &format!("; `{flag}` rules out the most, {}", counted(count, "game"));
        }
        let error = self.with_remedies(Diagnostic::error(Code::NoGameFits, message), filter);
        error.hint("`spielheft list` takes the same filters")
    }

    fn shortest_left(&self) -> Option<&ProgrammeItem> {
        self.too_long.iter().min_by_key(|item| item.minutes())
    }

    /// Names the people and each condition that rules a game out, the strictest first.
    fn demands(&self, filter: &Filter, people: usize) -> String {
        let mut demands = vec![counted_people(people)];
        for (condition, _) in by_count(&self.ruled_out) {
            demands.push(format!("`{}`", filter.as_typed(condition)));
        }
        match demands.split_last() {
            Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
            _ => demands.concat(),
        }
    }

    /// Adds a hint for each single change that lets more games in, the most helpful first.
    fn with_remedies(&self, mut diagnostic: Diagnostic, filter: &Filter) -> Diagnostic {
        for (condition, count) in by_count(&self.ruled_out_alone) {
            let flag = filter.as_typed(condition);
            let games = counted(count, "game");
            diagnostic = diagnostic.hint(format!("dropping `{flag}` lets in {games}"));
        }
        if let Some(&((min, max), _)) = by_count(&self.for_smaller_tables).first() {
            let size = TableSize { min, max };
            let hint = format!("`--table-size {size}` lets in games for smaller tables");
            diagnostic = diagnostic.hint(hint);
        }
        diagnostic
    }
}

/// Returns the keys with their counts, the highest first.
fn by_count<K: Clone>(counts: &BTreeMap<K, usize>) -> Vec<(K, usize)> {
    let mut sorted = Vec::from_iter(counts.clone());
    sorted.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    sorted
}
