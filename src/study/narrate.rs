//! Tells a game's events in one language.

use serde::Serialize;

use crate::catalogue::{ChoiceKind, Game};
use crate::definition::Literal;
use crate::definition::sheet::{Kind, Shape};
use crate::rules::{self, Cell, Event, Outcome, Seating, Value};
use crate::text::{Arg, Texts};

/// A turn, or what happened before the first.
#[derive(Clone, Debug, Serialize)]
pub struct Told {
    pub seat: Option<usize>,
    pub sentences: Vec<String>,
}

pub struct Narrator<'a> {
    game: &'a Game,
    texts: &'a Texts,
    seating: &'a Seating,
    names: Vec<String>,
    /// Whether `from` and `to` are told as one move. A game's own messages for them stay as they are.
    joins_moves: bool,
}

impl<'a> Narrator<'a> {
    /// A seat without a name gets one from the message `seat-names`.
    pub fn new(
        game: &'a Game,
        texts: &'a Texts,
        seating: &'a Seating,
        names: &[Option<String>],
    ) -> Self {
        let usual = texts.get("seat-names");
        let is_free = |name: &&str| !names.iter().flatten().any(|taken| taken == name);
        let usual: Vec<&str> = usual.split(',').map(str::trim).filter(is_free).collect();
        let mut spare = (1..).flat_map(|round| {
            let usual = if usual.is_empty() { &["#"] } else { &usual[..] };
            usual.iter().map(move |name| {
                if round == 1 {
                    (*name).to_owned()
                } else {
                    format!("{name} {round}")
                }
            })
        });
        let name = |seat| {
            names
                .get(seat)
                .cloned()
                .flatten()
                .or_else(|| spare.next())
                .unwrap_or_default()
        };
        let names = (0..seating.players).map(name).collect();
        let own = game.messages(texts.lang()).unwrap_or_default();
        let joins_moves = !own.contains_key("choice-from") && !own.contains_key("choice-to");
        Self {
            game,
            texts,
            seating,
            names,
            joins_moves,
        }
    }

    /// By seat.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn side(&self, side: usize) -> String {
        match self.seating.sides.get(side) {
            Some(seats) => self.texts.list(&self.names[seats.clone()]),
            None => side.to_string(),
        }
    }

    pub fn tell(&self, events: &[Event]) -> Vec<Told> {
        let turns = events
            .chunk_by(|_, next| !matches!(next, Event::Turn { .. }))
            .map(|events| {
                let seat = if let Event::Turn { seat } = events[0] {
                    Some(seat)
                } else {
                    None
                };
                let runs = events.chunk_by(|first, next| self.joins(first, next));
                Told {
                    seat,
                    sentences: runs
                        .filter_map(|run| self.sentence(run, seat.unwrap_or(0)))
                        .collect(),
                }
            });
        turns.filter(|told| !told.sentences.is_empty()).collect()
    }

    /// Whether two events in a row make one sentence.
    fn joins(&self, first: &Event, next: &Event) -> bool {
        match (first, next) {
            (Event::Strike { side: a, .. }, Event::Strike { side: b, .. })
            | (Event::Restore { side: a, .. }, Event::Restore { side: b, .. }) => a == b,
            (
                Event::Choice {
                    seat: a,
                    name: from,
                    secret: false,
                    ..
                },
                Event::Choice {
                    seat: b,
                    name: to,
                    secret: false,
                    ..
                },
            ) => {
                self.joins_moves
                    && a == b
                    && ChoiceKind::named(from) == ChoiceKind::From
                    && ChoiceKind::named(to) == ChoiceKind::To
            }
            _ => lone_die(first)
                .zip(lone_die(next))
                .is_some_and(|(a, b)| a.0 == b.0),
        }
    }

    /// `run` is one event, or several that [`Self::joins`]. `turn` is the seat whose turn it is.
    fn sentence(&self, run: &[Event], turn: usize) -> Option<String> {
        let sentence = match run {
            [
                Event::Throw {
                    seat,
                    dice,
                    kept,
                    kinds,
                    secret,
                },
            ] => self.hide(*secret, self.throw(*seat, dice, kept, kinds)),
            [Event::Throw { seat, .. }, ..] => {
                let dice: Vec<i64> = run
                    .iter()
                    .filter_map(lone_die)
                    .map(|(_, die)| die)
                    .collect();
                self.of_seat(
                    "play-throws",
                    *seat,
                    &[("dice", self.numbers(&dice).into())],
                )
            }
            [
                Event::Choice {
                    seat, value: from, ..
                },
                Event::Choice { value: to, .. },
            ] => self.of_seat(
                "play-move",
                *seat,
                &[("from", self.arg(from)), ("to", self.arg(to))],
            ),
            [
                Event::Choice {
                    seat,
                    name,
                    value,
                    secret,
                    ..
                },
            ] => self.hide(*secret, self.pick("choice", name, *seat, value)),
            [
                Event::Lot {
                    seat,
                    name,
                    value,
                    secret,
                },
            ] => self.hide(*secret, self.pick("lot", name, *seat, value)),
            [
                Event::Attempt {
                    seat,
                    name,
                    success,
                },
            ] => self.of_seat(
                &self.own_or_plain("attempt", name),
                *seat,
                &[("success", Arg::Word(success.to_string()))],
            ),
            [Event::Reveal { value }] => self
                .texts
                .format("play-reveal", &[("value", self.arg(value))]),
            [
                Event::Score {
                    side, points, cell, ..
                },
            ] => {
                let id = if *points >= 0 && self.is_tally(*cell) {
                    "play-strokes"
                } else {
                    "play-score"
                };
                self.of_side(id, &[*side], &[("points", self.points(*points))])
            }
            [Event::Note { side, points, .. }] => {
                self.of_side("play-note", &[*side], &[("points", self.points(*points))])
            }
            [Event::Strike { side, .. }, ..] => {
                self.of_side("play-strike", &[*side], &[("fields", self.struck(run))])
            }
            [Event::Restore { side, .. }, ..] => {
                self.of_side("play-restore", &[*side], &[("fields", self.struck(run))])
            }
            [Event::Pay { from, to, amount }] => self.payment(*from, *to, *amount),
            [Event::Out { seat }] => self.of_seat("play-out", *seat, &[]),
            [Event::Say { name, args }] => {
                let args: Vec<_> = args
                    .iter()
                    .map(|(name, value)| (name.as_str(), self.arg(value)))
                    .collect();
                self.of_seat(&format!("say-{name}"), turn, &args)
            }
            [Event::End(outcome)] => self.ending(outcome),
            _ => return None,
        };
        Some(sentence.trim().replace('\n', " ")).filter(|sentence| !sentence.is_empty())
    }

    fn name(&self, seat: usize) -> String {
        self.names
            .get(seat)
            .cloned()
            .unwrap_or_else(|| seat.to_string())
    }

    fn of_seat(&self, id: &str, seat: usize, args: &[(&str, Arg)]) -> String {
        self.texts
            .format(id, &[&[("player", self.name(seat).into())], args].concat())
    }

    fn of_side(&self, id: &str, sides: &[usize], args: &[(&str, Arg)]) -> String {
        let seats = sides
            .iter()
            .flat_map(|side| self.seating.sides[*side].clone());
        let names: Vec<String> = seats.map(|seat| self.name(seat)).collect();
        let who = [
            ("side", self.texts.list(&names).into()),
            ("members", names.len().into()),
        ];
        self.texts.format(id, &[&who, args].concat())
    }

    fn hide(&self, secret: bool, sentence: String) -> String {
        if secret && !sentence.is_empty() {
            return self
                .texts
                .format("play-secret", &[("sentence", sentence.into())]);
        }
        sentence
    }

    fn throw(&self, seat: usize, dice: &[i64], kept: &[i64], kinds: &[String]) -> String {
        let face = |(index, die): (usize, &i64)| match kinds
            .get(index)
            .map(|kind| format!("die-{kind}"))
        {
            Some(_) if *die == 0 => None,
            Some(id) if self.texts.has(&id) => {
                Some(self.texts.format(&id, &[("value", (*die).into())]))
            }
            _ => Some(die.to_string()),
        };
        let faces: Vec<String> = dice.iter().enumerate().filter_map(face).collect();
        let id = match (&faces[..], kept) {
            ([], _) if dice.is_empty() => return String::new(),
            ([], _) => "play-blanks",
            (_, []) => "play-throw",
            _ => "play-throw-kept",
        };
        self.of_seat(
            id,
            seat,
            &[
                ("dice", self.texts.list(&faces).into()),
                ("kept", self.numbers(kept).into()),
            ],
        )
    }

    /// A game that lacks a message can still be followed.
    fn own_or_plain(&self, kind: &str, name: &str) -> String {
        Some(format!("{kind}-{name}"))
            .filter(|id| self.texts.has(id))
            .unwrap_or_else(|| format!("play-{kind}"))
    }

    fn pick(&self, kind: &str, name: &str, seat: usize, value: &Value) -> String {
        let items = if let Value::List(items) = value {
            items.len()
        } else {
            1
        };
        self.of_seat(
            &self.own_or_plain(kind, name),
            seat,
            &[("value", self.arg(value)), ("items", items.into())],
        )
    }

    fn payment(&self, from: Option<usize>, to: Option<usize>, amount: i64) -> String {
        let id = match (from, to) {
            (None, _) => "play-take-pot",
            (_, None) => "play-pay-pot",
            _ => "play-pay",
        };
        let name =
            |seat: Option<usize>| seat.map(|seat| self.name(seat)).unwrap_or_default().into();
        self.texts.format(
            id,
            &[
                ("from", name(from)),
                ("to", name(to)),
                ("amount", amount.into()),
            ],
        )
    }

    fn ending(&self, Outcome { winners, losers }: &Outcome) -> String {
        let sides = self.seating.sides.len();
        let wins = || self.of_side("play-wins", winners, &[]);
        let loses = || self.of_side("play-loses", losers, &[]);
        match (winners.len(), losers.len()) {
            (_, 0) if sides == 1 => self.texts.get("play-over"),
            (0, 0) => self.texts.get("play-draw"),
            (_, 0) => wins(),
            // Where all the others share the win, the loser is the news.
            (won, lost) if won == 0 || won > 1 && won + lost == sides => loses(),
            _ => format!("{} {}", wins(), loses()),
        }
    }

    fn is_tally(&self, cell: Option<Cell>) -> bool {
        let Some(sheet) = &self.game.definition.sheet else {
            return false;
        };
        match cell {
            Some(cell) => sheet.rows[cell.row].shape == Shape::Tally,
            None => {
                sheet.kind == Kind::Tally || sheet.rows.iter().any(|row| row.shape == Shape::Tally)
            }
        }
    }

    fn points(&self, parts: i64) -> Arg {
        let denominator = self.game.denominator();
        match parts % denominator {
            0 if parts / denominator >= -1 => Arg::Number(parts / denominator),
            _ => Arg::Word(crate::sheet::points(parts, denominator)),
        }
    }

    fn struck(&self, run: &[Event]) -> Arg {
        let field = |event: &Event| match event {
            Event::Strike { field, .. } | Event::Restore { field, .. } => Some(*field),
            _ => None,
        };
        self.fields(&run.iter().filter_map(field).collect::<Vec<_>>())
            .into()
    }

    /// The numbers that the fields show on paper, or how many they are if they show none.
    pub fn fields(&self, fields: &[i64]) -> String {
        match fields
            .iter()
            .map(|field| self.shown_number(*field))
            .collect::<Option<Vec<_>>>()
        {
            Some(numbers) => self.numbers(&numbers),
            None => self
                .texts
                .format("play-fields", &[("count", fields.len().into())]),
        }
    }

    fn shown_number(&self, field: i64) -> Option<i64> {
        let sheet = self.game.definition.sheet.as_ref()?;
        let marks = match (
            sheet.figure.iter().find(|part| part.field == Some(field)),
            &sheet.key,
        ) {
            (Some(part), _) => &part.key,
            (None, Some(key)) => key.get(
                sheet
                    .field_ids(&self.game.params)
                    .iter()
                    .position(|id| *id == field)?,
            ),
            (None, None) => return Some(field),
        };
        let mut constants = self.game.params.clone();
        constants.insert("n".into(), Literal::Int(field));
        let marks = marks.trim_matches(['[', ']', '*']);
        match marks
            .split_once('{')
            .and_then(|(_, rest)| rest.split_once('}'))
        {
            Some((expression, _)) => rules::evaluate(expression.trim(), &constants).ok(),
            None => marks.parse().ok(),
        }
    }

    fn numbers(&self, numbers: &[i64]) -> String {
        self.texts
            .list(&numbers.iter().map(i64::to_string).collect::<Vec<_>>())
    }

    fn arg(&self, value: &Value) -> Arg {
        match value {
            Value::Int(number) => Arg::Number(*number),
            Value::Bool(_) | Value::Symbol(_) => Arg::Word(self.words(value)),
            _ => Arg::Verbatim(self.words(value)),
        }
    }

    fn words(&self, value: &Value) -> String {
        match value {
            Value::Seat(seat) => self.name(*seat),
            Value::Side(side) => self.side(*side),
            Value::List(items) if items.is_empty() => self.texts.get("play-nothing"),
            Value::List(items) => self.texts.list(
                &items
                    .iter()
                    .map(|item| self.words(item))
                    .collect::<Vec<_>>(),
            ),
            _ => self.game.literal(value).to_string(),
        }
    }
}

/// The seat and the pips of an open throw of one ordinary die.
fn lone_die(event: &Event) -> Option<(usize, i64)> {
    match event {
        Event::Throw {
            seat,
            dice,
            kept,
            kinds,
            secret: false,
        } if kept.is_empty() && kinds.is_empty() => (dice.len() == 1).then(|| (*seat, dice[0])),
        _ => None,
    }
}
