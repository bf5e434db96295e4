//! Makes turns easy to read: it finds the rounds, and leaves out repeated names and long stretches.

use super::sign::Sign;
use super::{Item, Part, Turn};

/// A longer turn shows its first items, a gap, and its last.
const MOST_ITEMS_IN_A_TURN: usize = 16;

/// A figure with more turns or items than these leaves out the turns before its last.
const MOST_TURNS: usize = 12;
const MOST_ITEMS: usize = 40;

/// Takes the names off each item that is about the same players as the one before, or as `first`.
pub fn name_changes_only<T>(items: &mut [Item<T>], first: Vec<String>) {
    let mut current = first;
    for item in items {
        if item.names == current || item.names.is_empty() {
            item.names.clear();
        } else {
            current.clone_from(&item.names);
        }
    }
}

/// Replaces the middle of too many items by a gap.
pub fn shorten_items<T>(items: &mut Vec<Item<T>>) {
    if items.len() > MOST_ITEMS_IN_A_TURN {
        let kept = MOST_ITEMS_IN_A_TURN / 2;
        items.splice(kept..=items.len() - kept, [gap()]);
    }
}

/// Marks each turn with which a further round begins.
pub fn mark_rounds<T>(turns: &mut [Turn<T>]) {
    let mut have_played = Vec::new();
    for turn in turns {
        turn.begins_round = have_played.contains(&turn.seat);
        if turn.begins_round {
            have_played.clear();
        }
        have_played.push(turn.seat);
    }
}

/// Replaces the turns before the last by a gap, as far as they are too many.
pub fn shorten_turns<T>(turns: &mut Vec<Turn<T>>) {
    let Some(last) = turns.pop() else {
        return;
    };
    let mut items = last.items.len();
    let mut kept = 0;
    for turn in turns.iter().take(MOST_TURNS - 1) {
        items += turn.items.len();
        if items > MOST_ITEMS {
            break;
        }
        kept += 1;
    }

    if kept < turns.len() {
        turns.truncate(kept);
        turns.push(Turn {
            names: Vec::new(),
            items: vec![gap()],
            begins_round: false,
            seat: last.seat,
        });
    }
    turns.push(last);
}

fn gap<T>() -> Item<T> {
    Item {
        names: Vec::new(),
        part: Part::Sign(Sign::Skipped),
    }
}
