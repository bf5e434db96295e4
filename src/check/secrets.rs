//! A `prefer` that sees another seat's secret.
//!
//! A game is played again with one secret changed. As long as another seat sees the same, it must prefer the same.

use super::play::{SEED, run_hint};
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::rules::{AskKind, Event, Mode, Pause, Program, Value};
use crate::sim::{Recorder, Table};

/// Each secret is changed to this many other answers, spread over all there are.
const CHANGES: u64 = 3;

/// A game is followed no further than to a choice among more.
const MAX_OPTIONS: u64 = 10_000;

/// A question, and how it was answered.
#[derive(Clone)]
struct Move {
    seat: usize,
    count: u64,
    answer: u64,
    /// The option, if it is a choice: its number depends on which others are offered.
    chosen: Option<Value>,
    /// Where the rules hide it.
    secret: Option<Span>,
}

/// What one seat has been offered and has seen.
#[derive(Default)]
struct View {
    events: Vec<Event>,
    decisions: Vec<Decision>,
}

struct Decision {
    /// How many events came before.
    after: usize,
    span: Span,
    options: Vec<Value>,
}

pub fn check(table: &Table, steps: u64) -> Result<()> {
    let (facts, players) = (&table.rules.facts, table.rules.seating.players);
    if !facts.has_secrets || !facts.has_prefer || players < 2 {
        return Ok(());
    }
    let program = |sensible| {
        table.rules.program(Mode {
            sensible,
            observed: true,
        })
    };
    let mut test = Test {
        table,
        open: &program(0),
        spent: 0,
    };
    let watchers: Vec<Program> = (0..players).map(|seat| program(1 << seat)).collect();
    for run in 0.. {
        let moves = test.moves(run)?;
        let secrets = moves
            .iter()
            .enumerate()
            .filter(|(_, hidden)| hidden.secret.is_some() && hidden.count > 1);
        // Early secrets of many games show more than all secrets of one.
        for (index, hidden) in secrets.take(4 * players) {
            for (seat, watcher) in watchers
                .iter()
                .enumerate()
                .filter(|(seat, _)| *seat != hidden.seat)
            {
                if let Some(span) = test.leak(&moves, index, seat, watcher) {
                    return Err(peeks(table, span, hidden).hint(run_hint(table, run)));
                }
                if test.spent > steps {
                    return Ok(());
                }
            }
        }
        if test.spent > steps {
            break;
        }
    }
    Ok(())
}

fn peeks(table: &Table, span: Span, hidden: &Move) -> Diagnostic {
    let line = hidden
        .secret
        .clone()
        .and_then(|span| table.game.place(span))
        .map_or(0, |place| place.line());
    Diagnostic::error(
        Code::PreferSeesSecret,
        format!("this `prefer` depends on another seat's secret, from line {line}"),
    )
    .at(table.game.place(span))
    .hint("use only what this seat can know, or `reveal` the secret first")
}

struct Test<'a> {
    table: &'a Table,
    /// Offers every option to every seat.
    open: &'a Program,
    spent: u64,
}

impl Test<'_> {
    fn moves(&mut self, run: u64) -> Result<Vec<Move>> {
        let mut answers = self.table.record(SEED, run).answers.into_iter();
        let mut recorder = Recorder::new(&self.table.game, self.table.observed());
        let mut moves = Vec::new();
        loop {
            match recorder.advance()? {
                Pause::Turn(_) => {}
                Pause::Ask(ask) if let Some(answer) = answers.next() => {
                    let question = recorder.machine.question();
                    let chosen =
                        (ask.kind == AskKind::Choice).then(|| recorder.machine.option(answer));
                    // A sensible seat may have been offered one option of many.
                    let count = if chosen.is_some() {
                        u64::MAX
                    } else {
                        ask.count
                    };
                    moves.push(Move {
                        seat: ask.seat,
                        count,
                        answer,
                        chosen,
                        secret: question.secret.then_some(question.span),
                    });
                    recorder.answer(answer);
                }
                _ => break,
            }
        }
        self.spent += recorder.machine.steps() + 100;
        Ok(moves)
    }

    /// The choice at which `seat` prefers otherwise when the move at `index` changes, though all looks the same to it.
    fn leak(
        &mut self,
        moves: &[Move],
        index: usize,
        seat: usize,
        watcher: &Program,
    ) -> Option<Span> {
        // The secret is either out or forgotten by the time the table has gone round a few times.
        let moves = &moves[..moves
            .len()
            .min(index + 8 * self.table.rules.seating.players)];
        let original = self.view(watcher, seat, moves, None);
        (1..=CHANGES).find_map(|change| {
            let changed = self.view(watcher, seat, moves, Some((index, change)));
            let same = original
                .events
                .iter()
                .zip(&changed.events)
                .take_while(|(a, b)| a == b)
                .count();
            let pairs = original.decisions.iter().zip(&changed.decisions);
            let mut alike = pairs
                .take_while(|(a, b)| a.after == b.after && a.after <= same && a.span == b.span);
            let first = alike.position(|(a, b)| a.options != b.options)?;
            // If the rules themselves offer other options, the seat can tell.
            let offered = [None, Some((index, change))]
                .map(|change| self.view(self.open, seat, moves, change));
            let pairs = offered[0].decisions.iter().zip(&offered[1].decisions);
            pairs
                .take(first + 1)
                .all(|(a, b)| a.options == b.options)
                .then(|| original.decisions[first].span.clone())
        })
    }

    /// Plays the moves, with one changed, for as long as they can be played.
    fn view(
        &mut self,
        program: &Program,
        seat: usize,
        moves: &[Move],
        change: Option<(usize, u64)>,
    ) -> View {
        let mut recorder = Recorder::new(&self.table.game, program);
        let (mut view, mut moves) = (View::default(), moves.iter().enumerate());
        loop {
            let ask = match recorder.advance() {
                Ok(Pause::Turn(_)) => continue,
                Ok(Pause::Ask(ask)) if ask.kind != AskKind::Choice || ask.count <= MAX_OPTIONS => {
                    ask
                }
                _ => break,
            };
            let Some((index, next)) = moves.next() else {
                break;
            };
            let machine = &recorder.machine;
            let options = (0..ask.count).map(|answer| machine.option(answer));
            let options: Vec<Value> = if ask.kind == AskKind::Choice {
                options.collect()
            } else {
                Vec::new()
            };
            self.spent += options.len() as u64 + 8;
            let answer = match &next.chosen {
                Some(chosen) => options
                    .iter()
                    .position(|option| option == chosen)
                    .map(|answer| answer as u64),
                None => Some(next.answer).filter(|_| next.count == ask.count),
            };
            if ask.seat == seat && ask.kind == AskKind::Choice {
                view.decisions.push(Decision {
                    after: recorder.record().events.len(),
                    span: machine.question().span,
                    options,
                });
            }
            let Some(answer) = answer else { break };
            let step = change
                .filter(|(changed, _)| *changed == index)
                .map_or(0, |(_, n)| (ask.count / (CHANGES + 1) * n).max(n));
            recorder
                .answer(((u128::from(answer) + u128::from(step)) % u128::from(ask.count)) as u64);
        }
        self.spent += recorder.machine.steps() + 100;
        view.events = recorder
            .finish()
            .events
            .into_iter()
            .map(|event| as_seen(event, seat))
            .collect();
        view
    }
}

fn as_seen(mut event: Event, by: usize) -> Event {
    match &mut event {
        Event::Throw {
            seat,
            dice,
            kept,
            secret: true,
            ..
        } if *seat != by => {
            dice.iter_mut().chain(kept).for_each(|die| *die = 0);
        }
        Event::Choice {
            seat,
            value,
            secret: true,
            ..
        }
        | Event::Lot {
            seat,
            value,
            secret: true,
            ..
        } if *seat != by => {
            *value = Value::Int(0);
        }
        _ => {}
    }
    // Nobody sees how many options another seat had.
    if let Event::Choice { forced, .. } = &mut event {
        *forced = false;
    }
    event
}
