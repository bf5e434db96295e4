//! The registers that each instruction reads and writes.

use std::ops::Range;

use super::op::{OUT, Op, Reg, SCORES, SET, Seq};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Read,
    /// Replaces every word. An instruction that may jump writes only when it does.
    Write,
    Change,
}

/// The registers of a value.
pub fn run(at: Reg, words: usize) -> Range<usize> {
    usize::from(at)..usize::from(at) + words
}

pub fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

impl Op {
    /// Visits each run of registers, with its length. What an event reads is not known here.
    pub fn operands(&mut self, mut visit: impl FnMut(Role, &mut Reg, usize)) {
        use Role::{Change, Read, Write};
        macro_rules! visit {
            ($($role:ident $reg:expr, $words:expr);*) => {{ $(visit($role, $reg, $words.into());)* }};
        }
        macro_rules! seq {
            ($role:ident $seq:expr $(; $($rest:tt)*)?) => {{
                let size = $seq.size();
                visit!($role &mut $seq.base, size $(; $($rest)*)?)
            }};
        }
        const ONE: usize = 1;
        match self {
            Self::Copy { to, from } | Self::Abs { to, a: from } => {
                visit!(Read from, ONE; Write to, ONE)
            }
            Self::CopySet { to, from } => visit!(Read from, SET; Write to, SET),
            Self::CopyMany { to, from, words } => visit!(Read from, *words; Write to, *words),
            Self::Add { to, a, b }
            | Self::Subtract { to, a, b }
            | Self::Multiply { to, a, b }
            | Self::Calculate { to, a, b, .. }
            | Self::Min { to, a, b }
            | Self::Max { to, a, b }
            | Self::Ask {
                to,
                seat: a,
                count: b,
                ..
            } => visit!(Read a, ONE; Read b, ONE; Write to, ONE),
            Self::Compare { to, a, b, words } => {
                visit!(Read a, *words; Read b, *words; Write to, ONE)
            }
            Self::IfLess { a, b, .. } | Self::IfEqual { a, b, .. } => {
                visit!(Read a, ONE; Read b, ONE)
            }
            Self::IfIn { item, set, .. } => visit!(Read item, ONE; Read set, SET),
            Self::IfEmpty { set, .. } => visit!(Read set, SET),
            Self::IfSubset { a, b, .. } => visit!(Read a, SET; Read b, SET),
            Self::IfSensible { seat, .. } | Self::Turn { seat } => visit!(Read seat, ONE),
            Self::NextNumber {
                to,
                counter,
                end,
                step,
                ..
            } => {
                visit!(Change counter, ONE; Read end, ONE; Read step, ONE; Write to, ONE)
            }
            Self::NextItem {
                to, seq, counter, ..
            } => seq!(Read seq; Change counter, ONE; Write to, seq.stride),
            Self::NextMember { to, set, .. } => visit!(Change set, SET; Write to, ONE),
            Self::NextTurn { to, seat, left, .. } => {
                visit!(Change seat, ONE; Change left, ONE; Write to, ONE)
            }
            Self::Load { to, seq, index } => seq!(Read seq; Read index, ONE; Write to, seq.stride),
            Self::Store { from, seq, index } => {
                seq!(Change seq; Read index, ONE; Read from, seq.stride)
            }
            Self::Clear { list } => seq!(Write list),
            Self::Push { list, item } => seq!(Change list; Read item, list.stride),
            Self::PushEach { list, front, set } => {
                seq!(Change list; Read front, list.stride - 1; Read set, SET)
            }
            Self::Extend { list, cap, from } => {
                seq!(Read from; Change list, Seq { cap: *cap, exact: false, ..*from }.size())
            }
            Self::Delete { list, index } => seq!(Change list; Read index, ONE),
            Self::Cut { list, from, until } => seq!(Change list; Read from, ONE; Read until, ONE),
            Self::Find { to, seq, item } | Self::Count { to, seq, item } => {
                seq!(Read seq; Read item, seq.stride; Write to, ONE)
            }
            Self::Sum { to, seq } | Self::Subsets { to, of: seq } => seq!(Read seq; Write to, ONE),
            Self::Sort { seq, .. } | Self::Reverse { seq } => seq!(Change seq),
            Self::Subset { to, of, index } => seq!(Read of; Read index, ONE; Write to, of.cap + 1),
            Self::Edit { set, item, .. } => visit!(Read item, ONE; Change set, SET),
            Self::EditAt {
                sets, index, item, ..
            } => seq!(Change sets; Read index, ONE; Read item, ONE),
            Self::Union { to, a, b }
            | Self::Intersection { to, a, b }
            | Self::Difference { to, a, b }
            | Self::Either { to, a, b } => visit!(Read a, SET; Read b, SET; Write to, SET),
            Self::Size { to, set } | Self::Highest { to, set } => {
                visit!(Read set, SET; Write to, ONE)
            }
            Self::Nth { to, set, index } => visit!(Read set, SET; Read index, ONE; Write to, ONE),
            Self::Board {
                query,
                to,
                args,
                ways,
            } => {
                let (sizes, result) = query.sizes();
                args.iter_mut()
                    .zip(sizes)
                    .for_each(|(arg, words)| visit(Read, arg, *words));
                visit!(Read ways, ONE; Write to, result)
            }
            Self::Ray { to, at: a, way: b }
            | Self::Dice {
                to,
                answer: a,
                number: b,
                ..
            } => {
                seq!(Write to; Read a, ONE; Read b, ONE)
            }
            Self::Neighbour { to, seat, .. } => {
                visit!(Read &mut { OUT }, ONE; Read seat, ONE; Write to, ONE)
            }
            Self::Seats { to, first } => seq!(Write to; Read &mut { OUT }, ONE; Read first, ONE),
            Self::Mark { mask, index } => visit!(Change mask, ONE; Read index, ONE),
            Self::Score {
                side,
                points,
                sides,
            } => {
                visit!(Change &mut { SCORES }, *sides; Read side, ONE; Read points, ONE)
            }
            Self::Pay {
                purses,
                payer,
                payee,
                amount,
            } => {
                seq!(Change purses; Read payer, ONE; Read payee, ONE; Change amount, ONE)
            }
            Self::Strike {
                fields,
                side,
                field,
                ..
            } => seq!(Change fields; Read side, ONE; Read field, ONE),
            Self::Check {
                value, low, high, ..
            } => visit!(Read value, ONE; Read low, ONE; Read high, ONE),
            Self::Label(_)
            | Self::Jump(_)
            | Self::Loop(_)
            | Self::Progress
            | Self::End(_)
            | Self::Fail(_)
            | Self::Tell(_)
            | Self::Branch(_) => {}
        }
    }

    /// Whether any run of its registers passes a test.
    pub fn touches(mut self, mut test: impl FnMut(Role, Range<usize>) -> bool) -> bool {
        let mut found = false;
        self.operands(|role, at, words| found |= words > 0 && test(role, run(*at, words)));
        found
    }
}
