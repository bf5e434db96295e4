//! Cuts a replay into steps, for the kinds of figure that draw a panel or a hop for each.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;

use super::feed::{Feed, Moment};
use crate::catalogue::marks::Marks;
use crate::definition::Literal;
use crate::diagnostic::Result;
use crate::rules::Event;
use crate::sheet::format_points;

/// No figure draws more steps than this, whatever its `show` asks for.
const MOST_SHOWN: usize = 16;

/// A panel shows no more than the last so many throws of its step.
const MOST_THROWS: usize = 4;

/// The working of a throw whose dice the rules add up.
const SUM_OF_DICE: &str = "{thrown} = *{sum(thrown)}*";

/// A throw or a decision, with all that follows from it.
#[derive(Clone)]
pub struct Step<'a> {
    feed: &'a Feed<'a>,
    /// The positions of its events in the record. The first is a throw or a decision.
    pub range: Range<usize>,
    /// The seat that acts first in it.
    pub seat: usize,
    /// The position in the record at which its turn began, and the seat whose turn that is.
    pub turn: (usize, usize),
    /// Whether steps before it are left out of the figure.
    pub follows_gap: bool,
}

/// What all these kinds tell of a step, apart from the thing that is played with.
#[derive(Serialize)]
pub struct PanelHead {
    /// The name of the player who acts.
    name: String,
    /// The dice of each throw.
    throws: Vec<Vec<i64>>,
    /// The arithmetic beside the dice.
    working: Marks,
    /// Whether steps before this one are left out.
    follows_gap: bool,
    /// Whether the rules score or note anything.
    writes: bool,
    /// What each side scores.
    scores: Vec<ScoreGain>,
    /// Who wins or loses, if the game ends here.
    verdict: Option<NamedVerdict>,
}

/// The points that one side gets in a step.
#[derive(Serialize)]
struct ScoreGain {
    names: Vec<String>,
    /// The points as they are written, with their sign.
    points: String,
}

/// How a game or a race ends for somebody.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Wins,
    Loses,
}

/// The end of the game for the player who acts or, if it is not about them, for others.
#[derive(Serialize)]
struct NamedVerdict {
    result: Verdict,
    /// The players whom it is about. It is empty for the one who acts.
    names: Vec<String>,
}

/// Returns the steps of a replay. A new one begins in each turn, and at each further throw.
pub fn steps<'a>(feed: &'a Feed<'a>) -> Vec<Step<'a>> {
    let mut steps: Vec<Step<'a>> = Vec::new();
    let mut turn = (0, 0);
    let mut has_throw = false;
    for (index, event) in feed.record.events.iter().enumerate() {
        if let Event::Turn { seat } = event {
            turn = (index, *seat);
            continue;
        }

        let is_throw = matches!(event, Event::Throw { .. });
        let is_new_turn = steps.last().is_none_or(|step| step.turn != turn);
        if let Some(seat) = actor(event)
            && (is_new_turn || (is_throw && has_throw))
        {
            has_throw = false;
            steps.push(Step {
                feed,
                range: index..index,
                seat,
                turn,
                follows_gap: false,
            });
        }

        has_throw |= is_throw;
        if let Some(step) = steps.last_mut() {
            step.range.end = index + 1;
        }
    }
    steps
}

/// Joins steps, so that each ends with one that has an event for which `is_end` holds. Steps after
/// the last such event are left out.
pub fn joined_until<'a>(steps: Vec<Step<'a>>, is_end: impl Fn(&Event) -> bool) -> Vec<Step<'a>> {
    let mut joined = Vec::new();
    let mut first: Option<Step<'a>> = None;
    for step in steps {
        let ends_here = step.events().iter().any(&is_end);
        let end = step.range.end;
        first.get_or_insert(step).range.end = end;
        if ends_here {
            joined.extend(first.take());
        }
    }
    joined
}

/// Returns the steps whose numbers are in `show`, or else at most `usual` many.
///
/// A fresh example has other steps than the one that `show` was written for, and so goes without.
pub fn shown<'a>(
    feed: &Feed<'_>,
    steps: Vec<Step<'a>>,
    show: Option<&[usize]>,
    usual: usize,
) -> Result<Vec<Step<'a>>> {
    let count = steps.len();
    let numbers = match show {
        Some(numbers) if !feed.is_fresh => numbers.to_vec(),
        _ => usual_numbers(&steps, usual),
    };
    let is_shown = |number: usize| numbers.contains(&number);

    let mut shown = Vec::new();
    for (number, mut step) in (1..).zip(steps) {
        if is_shown(number) && shown.len() < MOST_SHOWN {
            step.follows_gap = number > 1 && !is_shown(number - 1);
            shown.push(step);
        }
    }
    if shown.is_empty() {
        let error = feed.error(format!(
            "the figure draws none of the {count} steps it finds"
        ));
        return Err(error.hint("`show` counts from 1, and `play` must lead to something to draw"));
    }
    Ok(shown)
}

/// Returns the numbers of the first steps and of the last, `most` in all.
///
/// Where there are too many and some of them strike a field, those that strike none give way.
fn usual_numbers(steps: &[Step<'_>], most: usize) -> Vec<usize> {
    let is_strike = |event: &Event| matches!(event, Event::Strike { .. });
    let strikes = |step: &Step<'_>| step.events().iter().any(is_strike);

    let mut numbers: Vec<usize> = (1..steps.len()).collect();
    if steps.len() > most && steps.iter().any(strikes) {
        numbers.retain(|&number| number == 1 || strikes(&steps[number - 1]));
    }
    numbers.truncate(most - 1);
    numbers.push(steps.len());
    numbers
}

impl<'a> Step<'a> {
    /// Returns what happens in the step.
    pub fn events(&self) -> &'a [Event] {
        &self.feed.record.events[self.range.clone()]
    }

    /// Returns the side of the seat that acts.
    pub fn side(&self) -> usize {
        self.feed.record.seating.side_of(self.seat)
    }

    /// Returns the moment of its first event, with the variables as they were before that.
    pub fn before(&self) -> Moment<'a> {
        self.moment(self.range.start).before()
    }

    /// Returns the moment of its last event.
    pub fn after(&self) -> Moment<'a> {
        self.moment(self.range.end - 1)
    }

    /// Returns the moment of the event at `index` in the record, at which `says` holds the names of
    /// all that the rules `say` in this step.
    pub fn moment(&self, index: usize) -> Moment<'a> {
        let names = self.events().iter().filter_map(said_name);
        // The compiler cannot tell the type of an empty tuple, so one word is always there.
        let words = names.chain(["nothing_said"]);
        let says = words.map(|name| Literal::Text(name.into())).collect();

        let moment = self.feed.moments().nth(index);
        let moment = moment.expect("a step's events are in the record");
        moment.with("says", Literal::List(says))
    }

    /// Returns the dice on the table after each of its throws.
    pub fn throws(&self) -> Vec<Vec<i64>> {
        self.events().iter().filter_map(dice_on_table).collect()
    }

    /// Returns the figure's `working`, or else the sum of the dice if the rules add them up.
    pub fn working(&self, moment: &Moment<'_>, declared: Option<&str>) -> Result<Marks> {
        let is_one_handful = matches!(&self.throws()[..], [dice] if dice.len() > 1);
        match declared {
            Some(marks) => moment.marks("working", marks),
            None if is_one_handful && self.feed.record.adds_up_throws => {
                moment.marks("working", SUM_OF_DICE)
            }
            None => Ok(Vec::new()),
        }
    }

    /// Returns what stands over the step's panel.
    pub fn head(&self, working: Marks) -> PanelHead {
        let mut throws = self.throws();
        throws.drain(..throws.len().saturating_sub(MOST_THROWS));
        PanelHead {
            name: self.feed.names[self.seat].clone(),
            throws,
            working,
            follows_gap: self.follows_gap,
            writes: self.events().iter().any(is_entry),
            scores: self.scores(),
            verdict: self.verdict(),
        }
    }

    /// Returns how the game ends for the side that acts, if this is the last of its `steps`.
    pub fn final_verdict(&self, steps: &[Step<'_>]) -> Option<Verdict> {
        let outcome = self.feed.record.outcome.as_ref()?;
        let last = steps.iter().rfind(|step| step.side() == self.side())?;
        if last.range != self.range {
            return None;
        }
        if outcome.losers.contains(&self.side()) {
            return Some(Verdict::Loses);
        }
        let has_won = outcome.winners.contains(&self.side());
        has_won.then_some(Verdict::Wins)
    }

    fn scores(&self) -> Vec<ScoreGain> {
        let mut sums: BTreeMap<usize, i64> = BTreeMap::new();
        for event in self.events() {
            if let Event::Score { side, points, .. } = event {
                let sum = sums.entry(*side).or_default();
                *sum = sum.saturating_add(*points);
            }
        }

        let mut gains = Vec::new();
        for (side, sum) in sums.into_iter().filter(|(_, sum)| *sum != 0) {
            let plus = if sum > 0 { "+" } else { "" };
            let points = format_points(sum, self.feed.game.denominator());
            gains.push(ScoreGain {
                names: self.feed.side_names(side),
                points: format!("{plus}{points}"),
            });
        }
        gains
    }

    fn verdict(&self) -> Option<NamedVerdict> {
        let Some(Event::End(outcome)) = self.events().last() else {
            return None;
        };
        let groups = [
            (Verdict::Loses, &outcome.losers),
            (Verdict::Wins, &outcome.winners),
        ];

        let own = groups
            .iter()
            .find(|(_, sides)| sides.contains(&self.side()));
        if let Some((result, _)) = own {
            return Some(NamedVerdict {
                result: *result,
                names: Vec::new(),
            });
        }
        let (result, sides) = groups.into_iter().find(|(_, sides)| !sides.is_empty())?;
        let names = sides.iter().flat_map(|side| self.feed.side_names(*side));
        Some(NamedVerdict {
            result,
            names: names.collect(),
        })
    }
}

/// Returns the name of an event that the rules `say`.
pub fn said_name(event: &Event) -> Option<&str> {
    match event {
        Event::Say { name, .. } => Some(name),
        _ => None,
    }
}

fn is_entry(event: &Event) -> bool {
    matches!(event, Event::Score { .. } | Event::Note { .. })
}

fn actor(event: &Event) -> Option<usize> {
    match event {
        Event::Throw { seat, .. }
        | Event::Choice { seat, .. }
        | Event::Lot { seat, .. }
        | Event::Attempt { seat, .. } => Some(*seat),
        _ => None,
    }
}

fn dice_on_table(event: &Event) -> Option<Vec<i64>> {
    match event {
        Event::Throw { dice, kept, .. } => Some([&kept[..], dice].concat()),
        _ => None,
    }
}
