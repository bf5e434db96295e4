//! Tells whether the turns of different cards run into the same states.
//!
//! They do if a turn soon forgets what its cards differ in, such as the dice that the last one left.
//! The graph of all states then has each state once, and this solver would work it out for each card.

use super::Walked;
use super::builder::{StageBuilder, StageStops, entry_key};
use super::cards::{CardId, Cards};
use super::stage::Stage;
use crate::rules::{Machine, ResumableProgram};
use crate::sim::interner::Interner;

/// A layer with fewer cards than this is not worth a look.
const MIN_CARDS: usize = 64;
/// The whole turns of so many cards are compared.
const SAMPLED_CARDS: usize = 16;

/// Returns whether most edges in the turns of a layer's first cards are those of an earlier one.
pub fn turns_overlap(
    program: &ResumableProgram,
    builder: &mut StageBuilder<'_>,
    cards: &Cards,
    layer: &[CardId],
) -> Walked<bool> {
    if layer.len() < MIN_CARDS {
        return Ok(false);
    }
    let nothing_unknown = StageStops::new(program, Vec::new());
    let mut machine = Machine::new(&program.program);
    let mut turn = Stage::default();
    let mut seen = Interner::default();
    let mut new_edges = 0;
    let mut repeated_edges = 0;

    for card in &layer[..SAMPLED_CARDS] {
        cards.load(*card, &mut machine);
        let key = entry_key(&mut machine, &[]);
        builder.build(&mut turn, [&key[..]].into_iter(), &[], &nothing_unknown)?;

        for node in &turn.nodes {
            let seen_before = seen.len();
            seen.intern(turn.states.get(node.state));
            if seen.len() > seen_before {
                new_edges += node.edges.len();
            } else {
                repeated_edges += node.edges.len();
            }
        }
    }
    Ok(repeated_edges > new_edges)
}
