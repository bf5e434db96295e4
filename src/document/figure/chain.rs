//! The figure `chain`: a running result, with one operation for each die.

use serde::Serialize;

use super::feed::{Feed, Moment};
use super::turns::die::{Die, DieState};
use super::turns::entry::Entry;
use super::turns::{Part, Turns, TurnsFigure, events, working};
use crate::definition::Literal;
use crate::definition::figure::chain::DeclaredChain;
use crate::diagnostic::Result;
use crate::rules::Event;

/// An operation, with the word that formulas have for it and the sign that is printed.
struct Operation {
    word: &'static str,
    sign: &'static str,
    apply: fn(i64, i64) -> Option<i64>,
}

static OPERATIONS: [Operation; 4] = [
    Operation {
        word: "plus",
        sign: "+",
        apply: i64::checked_add,
    },
    Operation {
        word: "minus",
        sign: "−",
        apply: i64::checked_sub,
    },
    Operation {
        word: "times",
        sign: "×",
        apply: i64::checked_mul,
    },
    Operation {
        word: "divide",
        sign: "÷",
        apply: i64::checked_div,
    },
];

/// A row of more options than these is too long to be read.
const MOST_OPTIONS: usize = 12;

/// What one throw makes of the running result.
#[derive(Default, Serialize)]
#[serde(tag = "kind", rename = "link")]
pub struct Link {
    /// The result so far, unless the chain begins with this link's first die.
    before: Option<i64>,
    terms: Vec<Term>,
    /// The new result, unless all dice are lost.
    result: Option<i64>,
    /// The number that a turn's last result is compared with.
    limit: Option<i64>,
    /// The entry in which the result is written.
    entry: Option<Entry>,
    /// The row under the link.
    options: Vec<ChainOption>,
    /// Whether the next thing in the turn is another link.
    leads_on: bool,
}

/// A die, with the operation before it unless it begins the chain or is lost.
#[derive(Serialize)]
struct Term {
    sign: Option<&'static str>,
    die: Die,
}

/// An operation or a number that can be used once. Its `state` is "open", "new" or "gone".
#[derive(Serialize)]
struct ChainOption {
    label: String,
    state: &'static str,
}

/// Reads the turns of a replay as the links of a chain.
struct ChainReader<'a> {
    feed: &'a Feed<'a>,
    declared: &'a DeclaredChain,
    turns: Turns<'a, Link>,
    /// The result so far. It is `None` before the die that begins a chain.
    running: Option<i64>,
    /// The options that each side has used up.
    used: Vec<Vec<Literal>>,
}

/// Makes the figure. It is an error if a turn does not come to what the rules make of it.
pub fn figure(feed: &Feed<'_>, declared: &DeclaredChain) -> Result<TurnsFigure<Link>> {
    let mut chain = ChainReader {
        feed,
        declared,
        turns: Turns::new(
            feed,
            &declared.on,
            declared.holds.as_deref(),
            declared.token,
        )?,
        running: None,
        used: vec![Vec::new(); feed.record.seating.sides.len()],
    };
    let moments: Vec<Moment<'_>> = feed.moments().collect();
    for turn in moments.chunk_by(|_, next| !matches!(next.event(), Event::Turn { .. })) {
        chain.read_turn(turn)?;
    }

    let mut figure = chain.turns.finish()?;
    join_links(&mut figure);
    Ok(figure)
}

/// Marks each link that is directly followed by another in its turn.
fn join_links(figure: &mut TurnsFigure<Link>) {
    for turn in &mut figure.turns {
        let mut is_next_a_link = false;
        for item in turn.items.iter_mut().rev() {
            if let Part::Own(link) = &mut item.part {
                link.leads_on = is_next_a_link;
            }
            is_next_a_link = matches!(item.part, Part::Own(_));
        }
    }
}

impl ChainReader<'_> {
    fn read_turn(&mut self, turn: &[Moment<'_>]) -> Result<()> {
        let Some(last_throw) = turn.iter().rfind(|moment| events::is_throw(moment)) else {
            return self.read_signs(turn, None);
        };
        self.begin(&turn[0])?;
        let seat = turn[0].seat();

        let mut link = Link::default();
        // A span is a throw with all that follows it before the next.
        for span in turn.chunk_by(|_, next| !events::is_throw(next)) {
            if !events::is_throw(&span[0]) {
                self.read_signs(span, None)?;
                continue;
            }
            let is_last = span[0].index == last_throw.index;
            self.extend(&mut link, span, seat)?;

            // The die that begins a chain shares a link with the next, unless it has an entry.
            let is_bare = link.before.is_none() && link.terms.len() == 1 && link.options.is_empty();
            let mut shown = None;
            if is_last {
                shown = self.close(&mut link, turn, span)?;
            }
            if is_last || !is_bare || self.shows_effect(span)? {
                self.turns.push(seat, Part::Own(std::mem::take(&mut link)));
            }
            self.read_signs(span, shown)?;
        }
        Ok(())
    }

    /// Returns whether anything is seen to be written or paid at these moments.
    fn shows_effect(&self, moments: &[Moment<'_>]) -> Result<bool> {
        for moment in moments {
            if events::is_effect(moment.event()) && self.turns.has_sign(moment)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Sets the running result to the figure's `start`. Without one, or at 0, the first die begins.
    fn begin(&mut self, moment: &Moment<'_>) -> Result<()> {
        let moment = moment.with("running", Literal::Int(self.running.unwrap_or(0)));
        let start = self.declared.start.as_ref();
        let start = start.map(|formula| moment.number("start", formula));
        self.running = start.transpose()?.filter(|start| *start != 0);
        Ok(())
    }

    /// Adds the signs for these moments, but not for what a link shows, such as the event `shown`.
    fn read_signs(&mut self, moments: &[Moment<'_>], shown: Option<usize>) -> Result<()> {
        let in_links = [self.declared.sign.as_deref(), self.declared.uses.as_deref()];
        for moment in moments {
            let name = events::name_of(moment.event());
            let is_in_link = in_links.contains(&Some(name)) && !self.turns.signs.is_declared(name);
            if !is_in_link && shown != Some(moment.index) {
                self.turns.read(moment)?;
            }
        }
        Ok(())
    }

    /// Adds the dice with which a `span` begins to a link in the turn of `seat`.
    fn extend(&mut self, link: &mut Link, span: &[Moment<'_>], seat: usize) -> Result<()> {
        if link.terms.is_empty() {
            link.before = self.running;
        }
        let moment = &span[span.len() - 1];
        let dice = Die::all_of(self.feed, span[0].event())?;
        for (nth, die) in dice.into_iter().enumerate() {
            let term = self.term(&die.at(moment, nth), die)?;
            if term.die.state != DieState::Lost {
                link.result = self.running.or(link.result);
            }
            link.terms.push(term);
        }

        let has_operation = link.terms.last().is_some_and(|term| term.sign.is_some());
        let sign = self.declared.sign.as_ref().filter(|_| has_operation);
        let uses = self.declared.uses.as_ref().or(sign);
        if let Some(options) = &self.declared.options
            && let Some(uses) = uses
        {
            let side = self.feed.record.seating.side_of(seat);
            let options = moment.value("options", options)?;
            link.options = self.use_up(side, options, moment.value("uses", uses)?)?;
        }
        Ok(())
    }

    /// Works a die into the running result.
    fn term(&mut self, moment: &Moment<'_>, mut die: Die) -> Result<Term> {
        if working::is_true(moment, "lost", self.declared.lost.as_ref())? == Some(true) {
            die.state = DieState::Lost;
            return Ok(Term { sign: None, die });
        }
        let worth = moment.number("worth", self.declared.worth.as_deref().unwrap_or("die"))?;
        die.state = DieState::Counts;
        die.worth = Some(worth).filter(|worth| *worth != die.number);

        let Some(running) = self.running else {
            self.running = Some(worth);
            return Ok(Term { sign: None, die });
        };
        let operation = self.operation(moment)?;
        self.running = (operation.apply)(running, worth);
        if self.running.is_none() {
            let sign = operation.sign;
            let message = format!("the figure cannot work out {running} {sign} {worth}");
            return Err(self.feed.error(message));
        }
        let sign = Some(operation.sign);
        Ok(Term { sign, die })
    }

    fn operation(&self, moment: &Moment<'_>) -> Result<&'static Operation> {
        let Some(formula) = &self.declared.sign else {
            return Ok(&OPERATIONS[0]);
        };
        let value = moment.value("sign", formula)?;
        if let Some(operation) = operation_named(&value) {
            return Ok(operation);
        }

        let message = format!("`{formula}` in the figure's `sign` gives {value}");
        let hint = "it must give \"plus\", \"minus\", \"times\" or \"divide\"";
        Err(self.feed.error(message).hint(hint))
    }

    /// Notes that a side has `chosen` one of the `options`, and returns the row of them all.
    fn use_up(
        &mut self,
        side: usize,
        options: Literal,
        chosen: Literal,
    ) -> Result<Vec<ChainOption>> {
        let options = match options {
            Literal::List(all) if all.len() <= MOST_OPTIONS && all.contains(&chosen) => all,
            _ => {
                let wanted = format!("a list of at most {MOST_OPTIONS}, with {chosen} among them");
                let message = format!("the figure's `options` must give {wanted}");
                return Err(self.feed.error(message));
            }
        };
        let used = &mut self.used[side];
        // An option can only come again when all are open again.
        if used.contains(&chosen) {
            used.clear();
        }
        let row = options
            .iter()
            .map(|it| ChainOption::new(it, &chosen, used))
            .collect();
        used.push(chosen);
        Ok(row)
    }

    /// Proves the last link of a turn. Returns the index of the event whose entry it shows.
    fn close(
        &self,
        link: &mut Link,
        turn: &[Moment<'_>],
        span: &[Moment<'_>],
    ) -> Result<Option<usize>> {
        let Some(result) = link.result.map(|result| result as f64) else {
            return Ok(None);
        };
        // A running result that the rules state earlier in the turn is no longer this one.
        let states = |it: &Moment<'_>| !events::stated_numbers(self.feed, it.event()).is_empty();
        if span.iter().any(states) {
            working::check_result(self.feed, "chain", result, turn)?;
        }

        if let Some(formula) = &self.declared.limit {
            link.limit = Some(span[span.len() - 1].number("limit", formula)?);
            return Ok(None);
        }
        for moment in span {
            link.entry = self.turns.entry_of(moment, result)?;
            if link.entry.is_some() {
                return Ok(Some(moment.index));
            }
        }
        Ok(None)
    }
}

impl ChainOption {
    fn new(option: &Literal, chosen: &Literal, used: &[Literal]) -> Self {
        let state = if option == chosen {
            "new"
        } else if used.contains(option) {
            "gone"
        } else {
            "open"
        };
        let label = operation_named(option).map_or(option.to_string(), |it| it.sign.to_owned());
        Self { label, state }
    }
}

fn operation_named(value: &Literal) -> Option<&'static Operation> {
    let Literal::Text(word) = value else {
        return None;
    };
    OPERATIONS.iter().find(|operation| operation.word == word)
}
