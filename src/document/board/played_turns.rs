//! Reads the turns of a played game from its record.

use std::ops::Range;

use super::game::{placements, points_in};
use super::turn::Turn;
use crate::catalogue::Game;
use crate::rules::{Event, Value};
use crate::sim::{Position, Record};

/// Returns the turns of a played game, without one that had only just begun when play stopped.
pub fn whole(game: &Game, record: &Record) -> Vec<Turn> {
    let events_by_turn = record
        .events
        .chunk_by(|_, next| !begins_turn(next))
        .filter(|events| begins_turn(&events[0]));

    let mut turns = Vec::new();
    for (events, positions) in events_by_turn.zip(record.positions.windows(2)) {
        let ([Event::Turn { seat }, events @ ..], [before, after]) = (events, positions) else {
            continue;
        };
        if is_idle(events, before, after) {
            continue;
        }
        turns.push(Turn {
            seat: *seat,
            side: record.seating.side_of(*seat),
            before: placements(game, before.pieces.values()),
            after: placements(game, after.pieces.values()),
            chosen: chosen_points(events),
            dice: thrown_dice(events),
        });
    }
    turns
}

/// Returns the turns as [`whole`] does, but parts a turn wherever it throws again after a move.
///
/// That takes the record's snapshots. Without them, each turn stays whole.
pub fn by_throw(game: &Game, record: &Record) -> Vec<Turn> {
    parted(game, record, |event| matches!(event, Event::Throw { .. }))
}

/// Returns the turns as [`by_throw`] does, and also parts them at each choice after a move.
pub fn by_choice(game: &Game, record: &Record) -> Vec<Turn> {
    let is_question = |event: &Event| matches!(event, Event::Throw { .. } | Event::Choice { .. });
    parted(game, record, is_question)
}

/// Returns the turns in parts. An event that `may_begin_part` begins one if a piece has moved.
fn parted(game: &Game, record: &Record, may_begin_part: fn(&Event) -> bool) -> Vec<Turn> {
    if record.snapshots.is_empty() {
        return whole(game, record);
    }

    let mut parts = Vec::new();
    let mut seat = None;
    let mut first = 0;
    for (index, event) in record.events.iter().enumerate() {
        let follows_a_move = may_begin_part(event)
            && pieces_after(game, record, first) != pieces_after(game, record, index);
        if begins_turn(event) || follows_a_move {
            parts.extend(seat.and_then(|seat| part_of_turn(game, record, seat, first..index)));
            first = index;
        }
        if let Event::Turn { seat: next } = event {
            seat = Some(*next);
            first = index + 1;
        }
    }
    let rest = first..record.events.len();
    parts.extend(seat.and_then(|seat| part_of_turn(game, record, seat, rest)));
    parts
}

/// Returns the `position` variables at the first pause that has so many events before it.
fn pieces_after<'r>(game: &Game, record: &'r Record, event_count: usize) -> Vec<&'r Value> {
    let snapshots = &record.snapshots;
    let earlier = snapshots.partition_point(|snapshot| snapshot.event_count < event_count);
    let Some(snapshot) = snapshots.get(earlier).or(snapshots.last()) else {
        return Vec::new();
    };
    let names = game.definition.position.iter();
    names
        .filter_map(|name| snapshot.variables.get(name.as_str()))
        .collect()
}

/// Returns what a seat did in the events with these indexes, unless that was nothing.
fn part_of_turn(game: &Game, record: &Record, seat: usize, indexes: Range<usize>) -> Option<Turn> {
    let before = pieces_after(game, record, indexes.start);
    let after = match record.events.get(indexes.end) {
        // Play pauses after the event that begins a turn, but before a throw.
        Some(Event::Turn { .. }) => pieces_after(game, record, indexes.end + 1),
        Some(_) => pieces_after(game, record, indexes.end),
        None => record.last().pieces.values().collect(),
    };
    let events = &record.events[indexes];
    if events.iter().all(is_automatic) && before == after {
        return None;
    }
    Some(Turn {
        seat,
        side: record.seating.side_of(seat),
        before: placements(game, before),
        after: placements(game, after),
        chosen: chosen_points(events),
        dice: thrown_dice(events),
    })
}

fn begins_turn(event: &Event) -> bool {
    matches!(event, Event::Turn { .. })
}

/// Returns whether nothing happened in a turn.
///
/// A replay runs on through forced choices, and some games end by finding that a side has no move.
fn is_idle(events: &[Event], before: &Position, after: &Position) -> bool {
    events.iter().all(is_automatic) && before.pieces == after.pieces
}

fn is_automatic(event: &Event) -> bool {
    matches!(event, Event::Choice { forced: true, .. } | Event::End(_))
}

fn thrown_dice(events: &[Event]) -> Vec<i64> {
    let mut thrown = Vec::new();
    for event in events {
        if let Event::Throw { dice, .. } = event {
            thrown.extend(dice);
        }
    }
    thrown
}

fn chosen_points(events: &[Event]) -> Vec<usize> {
    let mut points = Vec::new();
    for event in events {
        if let Event::Choice { value, .. } = event {
            points.extend(points_in(value).into_iter().flatten());
        }
    }
    points
}
