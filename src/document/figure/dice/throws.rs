//! The throws of one step: which dice are kept, turned over, lost or counted.

use serde::Serialize;

use crate::catalogue::ChoiceKind;
use crate::catalogue::marks::Marks;
use crate::definition::Literal;
use crate::definition::figure::dice::DeclaredDice;
use crate::diagnostic::Result;
use crate::document::figure::feed::{Feed, Moment};
use crate::document::figure::turns::die::{Die, DieState, OPPOSITE_FACES, list_of};
use crate::document::figure::turns::reader::SignReader;
use crate::document::figure::turns::{events, working};
use crate::rules::Event;

/// What stands under a throw in a game that goes by sums, unless the figure says otherwise.
const SUM_OF_THROW: &str = "{thrown} = *{sum(thrown)}*";

/// The dice of one throw.
#[derive(Serialize)]
pub struct Throw {
    /// Which of its turn's throws it is, from 1, if they are to be told apart.
    number: Option<usize>,
    /// Those that were kept, the new ones, and those that were turned over.
    dice: Vec<Die>,
    /// Whether it stays under the cup.
    is_secret: bool,
    /// The marks under it.
    under: Marks,
    /// Whether its worths are terms of a sum.
    is_summed: bool,
    /// Whether an earlier throw has begun that sum.
    continues_sum: bool,
    /// Whether it gives way to a later throw.
    #[serde(skip)]
    is_replaced: bool,
}

/// The throws that lead to one result, and all that happens around them.
pub struct Step<'a> {
    feed: &'a Feed<'a>,
    declared: &'a DeclaredDice,
    /// What happens in it.
    pub moments: &'a [Moment<'a>],
    /// One for each of those moments at which dice are thrown.
    pub throws: Vec<Throw>,
}

impl<'a> Step<'a> {
    /// Reads the throws among these `moments`.
    pub fn new(
        feed: &'a Feed<'a>,
        declared: &'a DeclaredDice,
        signs: &SignReader<'_>,
        moments: &'a [Moment<'a>],
    ) -> Result<Self> {
        let mut step = Self {
            feed,
            declared,
            moments,
            throws: Vec::new(),
        };
        // A span is a throw with all that follows it before the next.
        let chunks = moments.chunk_by(|_, next| !events::is_throw(next));
        let spans: Vec<_> = chunks.filter(|span| events::is_throw(&span[0])).collect();

        for (index, span) in spans.iter().enumerate() {
            let next = spans.get(index + 1).map(|next| next[0].event());
            let throw = step.lay_out(signs, span, next)?;
            step.throws.push(throw);
        }
        // A die can be judged by those that are thrown after it.
        for (index, span) in spans.iter().enumerate() {
            let moment = step.with_hand(&at_throw(feed, span, index, spans.len()));
            step.judge(index, &moment)?;
        }
        Ok(step)
    }

    /// Returns the moment at which the step's result is worked out, if any dice are left for one.
    pub fn last_moment(&self) -> Option<Moment<'a>> {
        self.hand().next()?;
        let last_throw = self.moments.iter().rfind(|it| events::is_throw(it))?;
        let moment = self.with_hand(self.moments.last()?);
        let moment = moment.with("previous", previous_throw(self.feed, last_throw));
        Some(moment.with("worths", list_of(self.worths())))
    }

    /// Returns the worth of each die that has one.
    pub fn worths(&self) -> Vec<i64> {
        self.hand().filter_map(|die| die.worth).collect()
    }

    /// Returns the dice that make the result.
    fn hand(&self) -> impl Iterator<Item = &Die> {
        let standing = self.throws.iter().filter(|throw| !throw.is_replaced);
        let dice = standing.flat_map(|throw| &throw.dice);
        dice.filter(|die| die.state != DieState::New)
    }

    /// Returns the moment with two more names for formulas: `hand` and `written`.
    fn with_hand(&self, moment: &Moment<'a>) -> Moment<'a> {
        let moment = moment.with("hand", list_of(self.hand().map(|die| die.number)));
        moment.with("written", Literal::Int(self.written().unwrap_or(0)))
    }

    /// Returns the first number that the step scores or notes.
    fn written(&self) -> Option<i64> {
        self.moments.iter().find_map(|it| match it.event() {
            Event::Score { points, .. } | Event::Note { points, .. } => Some(*points),
            _ => None,
        })
    }

    /// Makes the throw with which a `span` begins, with the dice that are turned over and kept.
    fn lay_out(
        &self,
        signs: &SignReader<'_>,
        span: &[Moment<'a>],
        next: Option<&Event>,
    ) -> Result<Throw> {
        let event = span[0].event();
        let mut dice = Die::all_of(self.feed, event)?;
        let count = dice.len();
        for moment in span {
            self.turn_over(signs, moment, &mut dice)?;
        }

        let kept = kept_dice(span, next).filter(|kept| kept.len() < count);
        let is_thrown_again = count > 1 && next.and_then(dice_count) == Some(count);
        let throw_count = self
            .moments
            .iter()
            .filter(|it| events::is_throw(it))
            .count();
        let moment = at_throw(self.feed, span, self.throws.len(), throw_count);
        let is_replaced = working::is_true(&moment, "replaced", self.declared.replaced.as_ref())?;
        let is_replaced = is_replaced.unwrap_or(kept.is_some() || is_thrown_again);

        for number in kept.filter(|_| is_replaced).unwrap_or_default() {
            if let Some(die) = dice.iter_mut().rfind(|die| lies_with(die, number)) {
                die.state = DieState::Counts;
            }
        }
        Ok(Throw {
            number: number_in_turn(self.feed, span[0].index),
            dice,
            is_secret: matches!(event, Event::Throw { secret: true, .. }),
            under: Marks::new(),
            is_summed: self.declared.working.is_none(),
            continues_sum: false,
            is_replaced,
        })
    }

    /// Turns dice over, if `on` says that this is what happens at the moment.
    fn turn_over(
        &self,
        signs: &SignReader<'_>,
        moment: &Moment<'_>,
        dice: &mut Vec<Die>,
    ) -> Result<()> {
        if events::is_effect(moment.event()) {
            return Ok(());
        }
        let case = signs.case(moment)?.unwrap_or_default();
        let Some(formula) = &case.turns else {
            return Ok(());
        };
        let turned = moment.numbers("turns", formula)?;
        for &number in &turned {
            let Some(die) = dice.iter_mut().rfind(|die| lies_with(die, number)) else {
                let message = format!("the figure's `turns` gives a {number} that was not thrown");
                return Err(self.feed.error(message));
            };
            die.state = DieState::New;
        }

        let undersides: Vec<i64> = turned.iter().map(|top| OPPOSITE_FACES - top).collect();
        let mut faces = match &case.into {
            Some(formula) => moment.numbers("into", formula)?,
            None => undersides,
        };
        faces.truncate(turned.len());
        for face in faces {
            let mut die = Die::new(face);
            die.is_turned = true;
            dice.push(die);
        }
        Ok(())
    }

    /// Says what becomes of each die of the throw at `index`, and what stands under it.
    fn judge(&mut self, index: usize, moment: &Moment<'_>) -> Result<()> {
        let declared = self.declared;
        let mut dice = self.throws[index].dice.clone();
        for (nth, die) in dice.iter_mut().enumerate() {
            let moment = die.at(moment, nth);
            die.is_grey = working::is_true(&moment, "grey", declared.grey.as_ref())? == Some(true);
            if !self.throws[index].is_replaced && die.state != DieState::New {
                self.judge_die(die, &moment)?;
            }
        }

        let is_explained = declared.worth.is_some() || declared.working.is_some();
        let goes_by_sums = self.feed.record.adds_up_throws && dice.len() > 1;
        let under = match &declared.under {
            Some(cases) => working::chosen_marks(self.feed, moment, "under", cases)?,
            None if goes_by_sums && !is_explained => moment.marks("under", SUM_OF_THROW)?,
            None => Marks::new(),
        };

        let continues_sum = !self.worths().is_empty();
        let throw = &mut self.throws[index];
        throw.dice = dice;
        throw.under = under;
        throw.continues_sum = continues_sum;
        Ok(())
    }

    /// Decides whether a die is lost or counts, and what it is worth.
    fn judge_die(&self, die: &mut Die, moment: &Moment<'_>) -> Result<()> {
        let declared = self.declared;
        if working::is_true(moment, "lost", declared.lost.as_ref())? == Some(true) {
            die.state = DieState::Lost;
            return Ok(());
        }
        let counts = working::is_true(moment, "counts", declared.counts.as_ref())?;
        if let Some(formula) = declared.worth.as_ref().filter(|_| counts != Some(false)) {
            die.worth = Some(moment.number("worth", formula)?).filter(|worth| *worth != 0);
        }

        let usually_counts = match declared.worth {
            Some(_) => die.worth.is_some(),
            None => self.has_consequence(),
        };
        if counts.unwrap_or(usually_counts) {
            die.state = DieState::Counts;
        }
        Ok(())
    }

    /// Returns whether anything but a zero is written, or else anything is paid or said.
    fn has_consequence(&self) -> bool {
        let is_news =
            |event: &Event| events::is_effect(event) || matches!(event, Event::Say { .. });
        match self.written() {
            Some(points) => points != 0,
            None => self.moments.iter().any(|moment| is_news(moment.event())),
        }
    }
}

/// Returns which of its turn's throws the event at `index` is, from 1. A new bet counts afresh.
///
/// Throws have no numbers in a turn that has only one, or in which a single die is thrown.
fn number_in_turn(feed: &Feed<'_>, index: usize) -> Option<usize> {
    let all = &feed.record.events;
    let is_start = |at: &usize| matches!(all[*at], Event::Turn { .. }) || is_new_bet(all, *at);
    let start = (0..index).rfind(is_start).unwrap_or(0);
    let end = (index..all.len()).find(is_start).unwrap_or(all.len());

    let earlier: Vec<usize> = all[start..index].iter().filter_map(dice_count).collect();
    let later = all[index..end].iter().filter_map(dice_count);
    let counts: Vec<usize> = earlier.iter().copied().chain(later).collect();
    if counts.len() == 1 || counts.contains(&1) {
        return None;
    }
    Some(earlier.len() + 1)
}

/// Returns whether the event at `index` is a choice with which play goes on after a payment.
fn is_new_bet(all: &[Event], index: usize) -> bool {
    let is_choice = matches!(all[index], Event::Choice { .. }) && events::begins_anew(&all[index]);
    let mut since_last_act = all[..index]
        .iter()
        .rev()
        .take_while(|it| !events::is_act(it));
    is_choice && since_last_act.any(|event| matches!(event, Event::Pay { .. }))
}

/// Returns how many dice lie on the table after a throw.
fn dice_count(event: &Event) -> Option<usize> {
    match event {
        Event::Throw { dice, kept, .. } => Some(dice.len() + kept.len()),
        _ => None,
    }
}

/// Returns the end of a `span`, where formulas know its throw as the one at `index` of `count`.
fn at_throw<'m>(feed: &Feed<'_>, span: &[Moment<'m>], index: usize, count: usize) -> Moment<'m> {
    let moment = span[span.len() - 1].with("throw", Literal::Int(index as i64 + 1));
    let moment = moment.with("final", Literal::Bool(index + 1 == count));
    moment.with("previous", previous_throw(feed, &span[0]))
}

/// Returns the dice of the throw before this one, whoever threw it.
fn previous_throw(feed: &Feed<'_>, throw: &Moment<'_>) -> Literal {
    for event in feed.record.events[..throw.index].iter().rev() {
        if let Event::Throw { dice, kept, .. } = event {
            return list_of(kept.iter().chain(dice).copied());
        }
    }
    list_of([])
}

/// Returns the dice that are kept of a throw, as a choice or the `next` throw tells.
fn kept_dice(span: &[Moment<'_>], next: Option<&Event>) -> Option<Vec<i64>> {
    if let Some(Event::Throw { kept, .. }) = next
        && !kept.is_empty()
    {
        return Some(kept.clone());
    }
    span.iter().find_map(|moment| match moment.event() {
        Event::Choice { name, value, .. } if ChoiceKind::named(name) == ChoiceKind::Dice => {
            Some(events::numbers_in(value))
        }
        _ => None,
    })
}

/// Returns whether a die shows `number`, and nothing has become of it yet.
fn lies_with(die: &Die, number: i64) -> bool {
    die.number == number && die.state == DieState::Plain
}
