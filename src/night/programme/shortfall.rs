//! Says why a programme is much shorter than the time for it, or has no game at all.

use std::collections::BTreeMap;

use super::filter::{Condition, Filter};
use super::item::{MAX_PLAYS, ProgrammeItem};
use super::timetable::MAX_ROUNDS;
use crate::diagnostic::{Code, Diagnostic, counted, counted_people};

/// A programme is about full if it lacks no more than these minutes, or one part in so many.
const MINUTES_TO_SPARE: usize = 10;
const PARTS_OF_AN_EVENING: usize = 5;

/// The time that a programme takes, where that is well short of the time that there is.
pub struct Shortfall {
    planned: usize,
    wanted: usize,
}

/// What became of the games that a programme could have been drawn from.
#[derive(Default)]
pub struct Census {
    /// How many meet all conditions.
    fitting: usize,
    /// How many each condition rules out.
    ruled_out: BTreeMap<Condition, usize>,
    /// How many each condition rules out that meet all others.
    ruled_out_alone: BTreeMap<Condition, usize>,
    /// How many meet all conditions, but would part people who can stay at one table.
    pub for_smaller_tables: usize,
    /// Those that meet all conditions, but take too long.
    too_long: Vec<ProgrammeItem>,
}

impl Shortfall {
    /// Returns how a programme falls short of the `wanted` minutes, or `None` if it is about full.
    pub fn of(programme: &[ProgrammeItem], wanted: usize) -> Option<Self> {
        let planned: usize = programme.iter().map(ProgrammeItem::minutes).sum();
        let allowance = MINUTES_TO_SPARE.max(wanted / PARTS_OF_AN_EVENING);
        (planned + allowance < wanted).then_some(Self { planned, wanted })
    }

    /// Warns that the rounds are too few.
    pub fn for_lack_of_rounds(&self, programme: &[ProgrammeItem]) -> Diagnostic {
        let rounds = programme.len();
        let limit = if programme.iter().any(|item| item.plays == MAX_PLAYS) {
            format!("a round plays its game at most {MAX_PLAYS} times")
        } else {
            "a further play would overrun a round's share of the time".to_owned()
        };
        let warning = self.warning(&format!("it has {}, and {limit}", counted(rounds, "round")));
        if rounds >= MAX_ROUNDS {
            return warning.hint(format!("no evening has more than {MAX_ROUNDS} rounds"));
        }
        let enough = self.rounds_to_fill(rounds).min(MAX_ROUNDS);
        warning.hint(format!("`--rounds {enough}` fills more of the time"))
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
        warning.hint("with `--rounds`, games come again")
    }

    /// Returns how many rounds of the present length the time holds, and at least one more.
    fn rounds_to_fill(&self, rounds: usize) -> usize {
        (self.wanted * rounds / self.planned).max(rounds + 1)
    }

    fn warning(&self, cause: &str) -> Diagnostic {
        let Self { planned, wanted } = self;
        let message = format!("the programme fills {planned} of {wanted} minutes: {cause}");
        Diagnostic::warning(Code::ShortProgramme, message)
    }
}

impl Census {
    /// Starts a census of games, of which these fit all but the time.
    pub fn new(too_long: Vec<ProgrammeItem>) -> Self {
        Self {
            too_long,
            ..Self::default()
        }
    }

    /// Counts a game that fails these conditions, which may be none.
    pub fn count(&mut self, failed: &[Condition]) {
        for &condition in failed {
            *self.ruled_out.entry(condition).or_default() += 1;
        }
        match failed {
            [] => self.fitting += 1,
            [only] => *self.ruled_out_alone.entry(*only).or_default() += 1,
            _ => {}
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
        if self.for_smaller_tables > 0 {
            let games = counted(self.for_smaller_tables, "game");
            diagnostic = diagnostic.hint(format!(
                "`--table-size` can let in {games} for smaller tables"
            ));
        }
        diagnostic
    }
}

/// Returns the conditions with their counts, the highest first.
fn by_count(counts: &BTreeMap<Condition, usize>) -> Vec<(Condition, usize)> {
    let mut sorted = Vec::from_iter(counts.clone());
    sorted.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    sorted
}
