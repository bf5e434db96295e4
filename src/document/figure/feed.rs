//! What a replay feeds to a figure: its events, and the values that hold at each of them.

use crate::catalogue::Game;
use crate::catalogue::marks::{Marks, MarksReader};
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::document::board::Palette;
use crate::rules::{Event, Value, work_out};
use crate::sim::Record;
use crate::study::WorkedExample;
use crate::text::Texts;

/// A replayed example, as the kinds of figure read it.
pub struct Feed<'a> {
    /// The game, in the example's variant and with its parameters.
    pub game: &'a Game,
    /// What happened.
    pub record: &'a Record,
    /// The name of each seat.
    pub names: &'a [String],
    /// The words of the figure's language.
    pub texts: &'a Texts,
    /// Reads marks with the game's own pictures.
    pub marks: MarksReader<'a>,
    /// The colours that boards are drawn in.
    pub palette: Palette,
    /// Whether the program played the example, in place of the one that declares the figure.
    pub is_fresh: bool,
    /// Where the figure is declared.
    span: Span,
}

impl<'a> Feed<'a> {
    /// Makes the feed of an example whose seats have these `names`.
    pub fn new(
        example: &'a WorkedExample,
        names: &'a [String],
        texts: &'a Texts,
        palette: Palette,
    ) -> Result<Self> {
        let declared = example.figure.as_ref();
        Ok(Self {
            game: &example.game,
            record: &example.record,
            names,
            texts,
            marks: MarksReader::new(&example.game)?.for_table(&example.record.seating),
            palette,
            is_fresh: example.is_fresh(),
            span: declared.map(|figure| figure.span()).unwrap_or_default(),
        })
    }

    /// Returns a moment for each event, in the order of play.
    pub fn moments(&self) -> impl Iterator<Item = Moment<'_>> {
        (0..self.record.events.len()).map(|index| Moment {
            feed: self,
            index,
            pause: self.pauses_up_to(index),
            extra: Vec::new(),
        })
    }

    /// Returns how often play has paused before the event at `index`.
    fn pauses_up_to(&self, index: usize) -> usize {
        let pauses = &self.record.snapshots;
        pauses.partition_point(|snapshot| snapshot.event_count <= index)
    }

    /// Returns the names of a side's players.
    pub fn side_names(&self, side: usize) -> Vec<String> {
        let seats = self.record.seating.sides.get(side).cloned();
        self.names[seats.unwrap_or_default()].to_vec()
    }

    /// Returns whether a side `wins` or `loses`, if the example ends a game of several sides.
    pub fn result_of(&self, side: usize) -> Option<&'static str> {
        let outcome = self.record.outcome.as_ref()?;
        if self.record.seating.sides.len() == 1 {
            None
        } else if outcome.losers.contains(&side) {
            Some("loses")
        } else {
            outcome.winners.contains(&side).then_some("wins")
        }
    }

    /// Makes an error that points at the figure's declaration.
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(Code::BadFigure, message).at(self.game.place(self.span.clone()))
    }
}

/// One event of a replay, with the values that a figure's formulas can name there.
///
/// Of two values with one name, the first of these counts: what the kind of figure adds, the
/// event's own values, `seat` and `thrown`, the rules' variables and parameters, and the values of
/// earlier events.
#[derive(Clone)]
pub struct Moment<'a> {
    feed: &'a Feed<'a>,
    /// The index of the event in the record.
    pub index: usize,
    /// The index of the snapshot that has the variables.
    pause: usize,
    extra: Vec<(&'static str, Literal)>,
}

impl<'a> Moment<'a> {
    /// Returns what happens at this moment.
    pub fn event(&self) -> &'a Event {
        &self.feed.record.events[self.index]
    }

    /// Returns the seat that threw, drew, tried or decided last, or whose turn has just begun.
    pub fn seat(&self) -> usize {
        self.history().find_map(acting_seat).unwrap_or(0)
    }

    /// Returns the same moment with the variables as they were when play last paused before it.
    pub fn before(&self) -> Self {
        Self {
            pause: self.feed.pauses_up_to(self.index).saturating_sub(1),
            ..self.clone()
        }
    }

    /// Returns the same moment with one more name, such as `die` for each die in turn.
    pub fn with(&self, name: &'static str, value: Literal) -> Self {
        let mut moment = self.clone();
        moment.extra.insert(0, (name, value));
        moment
    }

    /// Works out the formula that the figure has under `key`.
    pub fn value(&self, key: &str, formula: &str) -> Result<Literal> {
        // Most are a plain name, which needs no compiler.
        if let Some(value) = self.lookup(formula.trim()) {
            return Ok(value);
        }
        match work_out(formula, |name| self.lookup(name)) {
            Ok(value) => Ok(self.feed.game.literal(&value)),
            Err(error) => Err(self.formula_error(key, formula, &error)),
        }
    }

    /// Works out a formula that must give a number. True is 1, and false is 0.
    pub fn number(&self, key: &str, formula: &str) -> Result<i64> {
        let value = self.value(key, formula)?;
        as_number(&value).ok_or_else(|| self.wrong_type(key, formula, &value, "a number"))
    }

    /// Works out a formula that must give numbers. A lone number is a list of one.
    pub fn numbers(&self, key: &str, formula: &str) -> Result<Vec<i64>> {
        let value = self.value(key, formula)?;
        let numbers = items(&value).iter().map(as_number).collect::<Option<_>>();
        numbers.ok_or_else(|| self.wrong_type(key, formula, &value, "a list of numbers"))
    }

    /// Reads marks in which each `{…}` is a formula.
    ///
    /// A list comes as a sum such as "4 + 5" or, in `[{…}]`, as a row of dice.
    pub fn marks(&self, key: &str, marks: &str) -> Result<Marks> {
        let mut filled = String::new();
        let mut rest = marks;
        while let Some((before, inside)) = rest.split_once('{') {
            let Some((formula, after)) = inside.split_once('}') else {
                let message = format!("a `{{` in `{key}` is never closed");
                return Err(self.feed.error(message));
            };
            let value = self.value(key, formula)?;
            let words: Vec<String> = items(&value).iter().map(as_mark).collect();
            let between = if before.ends_with('[') { "][" } else { " + " };

            filled += before;
            filled += &words.join(between);
            rest = after;
        }
        filled += rest;

        let span = &self.feed.span;
        let marks = self.feed.marks.read(&filled, None, span.clone())?;
        self.feed.marks.with_drawings_in_bold(marks, span.clone())
    }

    /// Returns this event and all before it, the latest first.
    fn history(&self) -> impl Iterator<Item = &'a Event> {
        self.feed.record.events[..=self.index].iter().rev()
    }

    fn lookup(&self, name: &str) -> Option<Literal> {
        if let Some((_, value)) = self.extra.iter().find(|(extra, _)| *extra == name) {
            return Some(value.clone());
        }
        let game = self.feed.game;
        if let Some(value) = named_in(self.event(), name) {
            return Some(game.literal(value));
        }
        if let Some(number) = number_in(self.event(), name) {
            return Some(Literal::Int(number));
        }
        match name {
            "seat" => return Some(Literal::Int(self.seat() as i64)),
            "thrown" => return Some(self.history().find_map(thrown).unwrap_or(NO_DICE)),
            _ => {}
        }

        let variable = self.variable(name).map(|value| game.literal(value));
        variable
            .or_else(|| game.params.get(name).cloned())
            .or_else(|| self.told_earlier(name))
            .or_else(|| self.earlier_variable(name))
            .or_else(|| self.all_at_the_table(name))
    }

    /// Returns the `players` or the `teams`, of which a formula by itself would know only one.
    fn all_at_the_table(&self, name: &str) -> Option<Literal> {
        let seating = &self.feed.record.seating;
        let count = match name {
            "players" => seating.players,
            "teams" => seating.sides.len(),
            _ => return None,
        };
        Some(Literal::List((0..count as i64).map(Literal::Int).collect()))
    }

    fn variable(&self, name: &str) -> Option<&'a Value> {
        let snapshots = &self.feed.record.snapshots;
        let next = snapshots.get(self.pause);
        next.or(snapshots.last())?.variables.get(name)
    }

    /// Returns what a variable held at the pause before, which formulas ask for as `was_<name>`.
    fn earlier_variable(&self, name: &str) -> Option<Literal> {
        let value = self.before().variable(name.strip_prefix("was_")?)?;
        Some(self.feed.game.literal(value))
    }

    fn told_earlier(&self, name: &str) -> Option<Literal> {
        let value = self.history().find_map(|event| named_in(event, name))?;
        Some(self.feed.game.literal(value))
    }

    fn formula_error(&self, key: &str, formula: &str, cause: &Diagnostic) -> Diagnostic {
        let message = format!("`{formula}` in the figure's `{key}`: {}", cause.message);
        let hints = cause.hints.iter();
        hints.fold(self.feed.error(message), Diagnostic::hint)
    }

    fn wrong_type(&self, key: &str, formula: &str, value: &Literal, wanted: &str) -> Diagnostic {
        let message = format!("`{formula}` in the figure's `{key}` gives {value}, not {wanted}");
        self.feed.error(message)
    }
}

/// What `payer` or `payee` is for the pot.
const POT: i64 = -1;

/// What `thrown` is before the first throw.
const NO_DICE: Literal = Literal::List(Vec::new());

fn acting_seat(event: &Event) -> Option<usize> {
    match event {
        Event::Turn { seat }
        | Event::Throw { seat, .. }
        | Event::Choice { seat, .. }
        | Event::Lot { seat, .. }
        | Event::Attempt { seat, .. } => Some(*seat),
        _ => None,
    }
}

/// Returns the dice that lie on the table after a throw: those that were kept, then the new ones.
fn thrown(event: &Event) -> Option<Literal> {
    let Event::Throw { dice, kept, .. } = event else {
        return None;
    };
    let faces = kept.iter().chain(dice).copied();
    Some(Literal::List(faces.map(Literal::Int).collect()))
}

/// Returns what was chosen or drawn under this name, or what a `say` gives it.
fn named_in<'e>(event: &'e Event, wanted: &str) -> Option<&'e Value> {
    match event {
        Event::Choice { name, value, .. } | Event::Lot { name, value, .. } if name == wanted => {
            Some(value)
        }
        Event::Say { args, .. } => {
            let (_, value) = args.iter().find(|(name, _)| name == wanted)?;
            Some(value)
        }
        _ => None,
    }
}

/// Returns the `amount` of an entry or a payment, or the seat of its `payer` or `payee`.
fn number_in(event: &Event, wanted: &str) -> Option<i64> {
    let seat_or_pot = |party: Option<usize>| party.map_or(POT, |seat| seat as i64);
    match (event, wanted) {
        (Event::Score { points, .. } | Event::Note { points, .. }, "amount") => Some(*points),
        (Event::Pay { amount, .. }, "amount") => Some(*amount),
        (Event::Pay { from, .. }, "payer") => Some(seat_or_pot(*from)),
        (Event::Pay { to, .. }, "payee") => Some(seat_or_pot(*to)),
        _ => None,
    }
}

/// Returns the items of a list, or a lone value as a list of one.
fn items(value: &Literal) -> &[Literal] {
    match value {
        Literal::List(items) => items,
        _ => std::slice::from_ref(value),
    }
}

fn as_number(value: &Literal) -> Option<i64> {
    match value {
        Literal::Bool(truth) => Some(i64::from(*truth)),
        _ => value.as_int(),
    }
}

/// Writes a value for marks, with a true minus sign. A word stays, so it can name a pictogram.
fn as_mark(value: &Literal) -> String {
    match value {
        Literal::Int(number) => number.to_string().replace('-', "−"),
        _ => value.to_string(),
    }
}
