//! Replaces a loop that only lists the members of a set with one instruction.

use super::flow::predecessors;
use super::live::Liveness;
use crate::diagnostic::Span;
use crate::rules::op::{Op, SET};
use crate::rules::operands::{overlap, run};

/// Tells which instructions are still needed.
pub fn fuse(ops: &mut [Op], spans: &mut [Span], live: &Liveness) -> Vec<bool> {
    let (comes_from, mut keep) = (predecessors(ops), vec![true; ops.len()]);
    for head in 0..ops.len() {
        let Some((fused, foot)) = listing(ops, head, &comes_from, live) else {
            continue;
        };
        // A list that runs full is reported where it is added to.
        spans.swap(head + fused.len() - 1, foot - 1);
        ops[head..][..fused.len()].copy_from_slice(&fused);
        keep[head + fused.len()..=foot].fill(false);
    }
    keep
}

/// What does the work of a loop such as `[(at, to) for to in points]`, and where that loop ends.
/// Each item ends with the member, and all before that is the same in every round.
fn listing(
    ops: &[Op],
    head: usize,
    comes_from: &[Vec<usize>],
    live: &Liveness,
) -> Option<(Vec<Op>, usize)> {
    let [
        Op::NextMember {
            to: member,
            set,
            go,
        },
        Op::Jump(end),
        ref body @ ..,
    ] = ops[head..]
    else {
        return None;
    };
    let (copies, rest) = body.split_at(body.iter().position(|op| !matches!(op, Op::Copy { .. }))?);
    let [Op::Push { list, item }, again, after, ..] = *rest else {
        return None;
    };
    let (top, foot) = (head + 2, head + copies.len() + 3);
    let is_loop = again == ops[head]
        && usize::from(go) == top
        && (usize::from(end) == foot + 1 || after == Op::Jump(end))
        && comes_from[top] == [head, foot]
        && (head + 1..=foot).all(|pc| pc == top || comes_from[pc] == [pc - 1]);
    let scratch = [run(member, 1), run(set, SET), run(item, list.stride.into())];
    if !is_loop
        || !scratch
            .iter()
            .all(|words| live.is_dead(end.into(), words.clone()))
    {
        return None;
    }

    let last = item + list.stride.checked_sub(1)?;
    let steady = match copies {
        [] if (item, last) == (member, member) => copies,
        [steady @ .., copy]
            if *copy
                == (Op::Copy {
                    to: last,
                    from: member,
                }) =>
        {
            steady
        }
        _ => return None,
    };
    let changing = [&scratch[..], &[run(list.base, list.size())]].concat();
    let is_steady = |(op, field): (&Op, _)| matches!(*op, Op::Copy { to, from } if to == field && !changing.iter().any(|it| overlap(it, &run(from, 1))));
    let fits = steady.len() == usize::from(last - item) && steady.iter().zip(item..).all(is_steady);
    fits.then(|| {
        (
            [
                steady,
                &[Op::PushEach {
                    list,
                    front: item,
                    set,
                }],
            ]
            .concat(),
            foot,
        )
    })
}
