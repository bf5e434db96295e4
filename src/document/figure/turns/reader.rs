//! Chooses the signs for an event, as a figure's `on` says or else in the usual way.

use super::entry::Entry;
use super::sign::{Party, Sign};
use super::{events, working};
use crate::catalogue::marks::{MarkRun, Marks};
use crate::catalogue::{ChoiceKind, EquipmentKind};
use crate::definition::Literal;
use crate::definition::figure::signs::{Case, DeclaredSign, DeclaredSigns, Token};
use crate::diagnostic::Result;
use crate::document::figure::arithmetic;
use crate::document::figure::feed::{Feed, Moment};
use crate::rules::{Event, Value};
use crate::sheet::format_points;

/// Turns the events of one figure into signs.
pub struct SignReader<'a> {
    feed: &'a Feed<'a>,
    on: &'a DeclaredSigns,
    token: Token,
}

impl<'a> SignReader<'a> {
    /// Makes a reader. It is an error if `on` names an event that the game does not have.
    pub fn new(feed: &'a Feed<'a>, on: &'a DeclaredSigns, token: Option<Token>) -> Result<Self> {
        for name in on.keys() {
            events::check_name(feed, "on", name)?;
        }
        let token = token.unwrap_or_else(|| usual_token(feed));
        Ok(Self { feed, on, token })
    }

    /// Returns whether `on` says what to show for events of this name.
    pub fn is_declared(&self, name: &str) -> bool {
        self.on.contains_key(name)
    }

    /// Returns the first case under `on` that applies to a moment.
    pub fn case(&self, moment: &Moment<'_>) -> Result<Option<DeclaredSign>> {
        let Some(cases) = self.on.get(events::name_of(moment.event())) else {
            return Ok(None);
        };
        for case in cases.all() {
            let sign = match case {
                Case::Table(sign) => sign.clone(),
                Case::Marks(marks) => shorthand(moment.event(), marks),
            };
            if working::is_true(moment, "when", sign.when.as_ref())?.unwrap_or(true) {
                return Ok(Some(sign));
            }
        }
        Ok(None)
    }

    /// Returns the signs for a moment in the turn of `turn_seat`, each with the seat it is about.
    pub fn read(&self, moment: &Moment<'_>, turn_seat: usize) -> Result<Vec<(usize, Sign)>> {
        let event = moment.event();
        let seat = self.subject(event, turn_seat);
        let moment = &moment.with("seat", Literal::Int(seat as i64));
        let keeps_usual_sign = keeps_usual_sign(event);

        let mut signs = Vec::new();
        let Some(case) = self.case(moment)? else {
            if keeps_usual_sign || !self.is_declared(events::name_of(event)) {
                signs.extend(self.usual_sign(moment, seat)?.map(|sign| (seat, sign)));
            }
            return Ok(signs);
        };
        let Some(declared) = self.declared_sign(moment, &case)? else {
            return Ok(signs);
        };

        signs.push((self.seat_of(moment, &case)?.unwrap_or(seat), declared));
        if keeps_usual_sign && let Some(usual) = self.usual_sign(moment, seat)? {
            // What is tried comes before how it ends, and an entry before its comment.
            let position = usize::from(events::is_act(event));
            signs.insert(position, (seat, usual));
        }
        Ok(signs)
    }

    /// Returns the entry that a moment writes for `seat`, if it is `value` and `on` leaves it be.
    pub fn entry_of(&self, moment: &Moment<'_>, seat: usize, value: f64) -> Result<Option<Entry>> {
        let event = moment.event();
        let stated = events::stated_numbers(self.feed, event);
        let is_value = stated.iter().any(|it| arithmetic::are_equal(*it, value));
        if !is_value || self.subject(event, seat) != seat || self.case(moment)?.is_some() {
            return Ok(None);
        }
        Ok(Entry::of(self.feed, moment)?.filter(|entry| entry.strokes.is_none()))
    }

    /// Makes the sign for tokens that are gained or lost, of which the rules tell no more.
    pub fn change(&self, amount: i64) -> Sign {
        Sign::Payment {
            amount,
            token: self.token,
            other: Party::Untold,
        }
    }

    /// Returns each side that has won or lost against others, unless `on` has its own `end`.
    pub fn verdicts(&self) -> Vec<(usize, Sign)> {
        let record = self.feed.record;
        let is_shown = record.seating.sides.len() > 1 && !self.is_declared("end");
        let Some(outcome) = record.outcome.as_ref().filter(|_| is_shown) else {
            return Vec::new();
        };
        // Where all others win, only the loser is news.
        let are_all_named =
            outcome.winners.len() + outcome.losers.len() == record.seating.sides.len();
        let is_loser_the_news =
            are_all_named && outcome.losers.len() == 1 && outcome.winners.len() > 1;

        let winners = outcome.winners.iter().filter(|_| !is_loser_the_news);
        let winners = winners.map(|side| (*side, Sign::Verdict { result: "wins" }));
        let losers = outcome.losers.iter();
        let losers = losers.map(|side| (*side, Sign::Verdict { result: "loses" }));
        winners.chain(losers).collect()
    }

    /// Returns the seat that an event is about, which is that of the turn if it takes part.
    fn subject(&self, event: &Event, turn_seat: usize) -> usize {
        let seating = &self.feed.record.seating;
        match *event {
            Event::Turn { seat }
            | Event::Throw { seat, .. }
            | Event::Choice { seat, .. }
            | Event::Lot { seat, .. }
            | Event::Attempt { seat, .. }
            | Event::Out { seat } => seat,
            Event::Score { side, .. }
            | Event::Note { side, .. }
            | Event::Strike { side, .. }
            | Event::Restore { side, .. }
                if side != seating.side_of(turn_seat) =>
            {
                seating.sides[side].start
            }
            Event::Pay { from, to, .. } if ![from, to].contains(&Some(turn_seat)) => {
                from.or(to).unwrap_or(turn_seat)
            }
            _ => turn_seat,
        }
    }

    fn seat_of(&self, moment: &Moment<'_>, case: &DeclaredSign) -> Result<Option<usize>> {
        let Some(formula) = &case.seat else {
            return Ok(None);
        };
        let number = moment.number("seat", formula)?;
        match usize::try_from(number) {
            Ok(seat) if seat < self.feed.names.len() => Ok(Some(seat)),
            _ => {
                let message = format!("`{formula}` in the figure's `seat` gives {number}, no seat");
                Err(self.feed.error(message))
            }
        }
    }

    fn declared_sign(&self, moment: &Moment<'_>, case: &DeclaredSign) -> Result<Option<Sign>> {
        let key = format!("on.{}", events::name_of(moment.event()));
        let mut marks = moment.marks(&key, case.marks.as_deref().unwrap_or_default())?;
        let said = moment.marks(&key, case.says.as_deref().unwrap_or_default())?;
        working::check_relations(self.feed, &key, &[&marks[..], &said].concat())?;

        if said.is_empty()
            && let Some(result) = working::open_result(self.feed, &key, &marks)?
        {
            working::check_result(self.feed, &key, result, std::slice::from_ref(moment))?;
            let points = working::as_points(self.feed, &key, result)?;
            marks.push(MarkRun::Text(" ".into()));
            marks.push(MarkRun::Strong(points));
        }
        Ok(marks_sign(moment.event(), marks, said))
    }

    fn usual_sign(&self, moment: &Moment<'_>, seat: usize) -> Result<Option<Sign>> {
        let event = moment.event();
        Ok(match event {
            Event::Choice { forced: true, .. } => None,
            Event::Choice { name, value, .. } => match ChoiceKind::named(name) {
                ChoiceKind::Again if *value == Value::Bool(false) => Some(Sign::Stop),
                // The next throw, or the entry, shows these.
                ChoiceKind::Again | ChoiceKind::Dice | ChoiceKind::Row => None,
                _ => marks_sign(event, Marks::new(), self.chosen(value)),
            },
            Event::Lot { value, .. } => marks_sign(event, self.chosen(value), Marks::new()),
            Event::Attempt { success, .. } => Some(Sign::Attempt { success: *success }),
            Event::Score { .. } | Event::Note { .. } => {
                Entry::of(self.feed, moment)?.map(Sign::Entry)
            }
            Event::Strike { field, .. } | Event::Restore { field, .. } => Some(Sign::Fields {
                keys: vec![self.field_key(*field)?],
                is_struck: matches!(event, Event::Strike { .. }),
            }),
            Event::Pay { from, to, amount } if *from == Some(seat) => {
                Some(self.payment(-amount, *to))
            }
            Event::Pay { from, amount, .. } => Some(self.payment(*amount, *from)),
            Event::Out { .. } => Some(Sign::Out),
            _ => None,
        })
    }

    fn payment(&self, amount: i64, other: Option<usize>) -> Sign {
        let player = |seat: usize| Party::Player(self.feed.names[seat].clone());
        Sign::Payment {
            amount,
            token: self.token,
            other: other.map_or(Party::Pot, player),
        }
    }

    fn field_key(&self, field: i64) -> Result<Marks> {
        let Some(sheet) = &self.feed.game.definition.sheet else {
            return Ok(Marks::new());
        };
        let mut keys = self.feed.marks.field_keys(sheet)?.into_iter();
        let found = keys.find(|(id, _)| *id == field);
        Ok(found.map(|(_, key)| key).unwrap_or_default())
    }

    /// Returns an option without words. A word has marks only if it names a picture.
    fn chosen(&self, value: &Value) -> Marks {
        match value {
            Value::Int(number) => vec![MarkRun::Text(format_points(*number, 1))],
            Value::Bool(true) => vec![MarkRun::Icon("tick".into())],
            Value::Seat(seat) => vec![MarkRun::Text(self.feed.names[*seat].clone())],
            Value::Side(side) => vec![MarkRun::Text(self.feed.side_names(*side).join(", "))],
            Value::Symbol(word) => {
                let picture = self.feed.marks.read(&format!(":{word}:"), None, 0..0);
                let mut marks = picture.unwrap_or_default();
                marks.retain(|run| run.text().is_none());
                marks
            }
            Value::List(items) => {
                let items: Vec<Marks> = items.iter().map(|item| self.chosen(item)).collect();
                items.join(&MarkRun::Text(" ".into()))
            }
            Value::Bool(false) | Value::Point(_) | Value::Row(_) => Marks::new(),
        }
    }
}

/// Returns whether an event has its usual sign even if `on` declares another for it.
fn keeps_usual_sign(event: &Event) -> bool {
    match event {
        Event::Attempt { .. } => true,
        Event::Out { .. } => false,
        _ => events::is_effect(event),
    }
}

/// Returns the sign for plain marks under `on`. At a choice they are what the player says, and at
/// any other event they stand by themselves.
fn shorthand(event: &Event, marks: &str) -> DeclaredSign {
    let mut sign = DeclaredSign::default();
    match event {
        Event::Choice { .. } => sign.says = Some(marks.to_owned()),
        _ => sign.marks = Some(marks.to_owned()),
    }
    sign
}

fn marks_sign(event: &Event, marks: Marks, said: Marks) -> Option<Sign> {
    if marks.is_empty() && said.is_empty() {
        return None;
    }
    Some(Sign::Marks {
        marks,
        said,
        is_secret: matches!(event, Event::Choice { secret: true, .. }),
    })
}

/// Returns what is paid unless a figure says: counters, or matches in a game that has only those.
pub fn usual_token(feed: &Feed<'_>) -> Token {
    let equipment = &feed.game.definition.equipment;
    let has = |kind| equipment.iter().any(|item| EquipmentKind::of(item) == kind);
    if has(EquipmentKind::Match) && !has(EquipmentKind::Counter) {
        Token::Match
    } else {
        Token::Counter
    }
}
