//! The registers that each instruction reads and writes.
//!
//! The compiler and the linker reason about *runs*: the consecutive registers of one value.

use std::ops::Range;

use super::geometry::BoardQuery;
use super::op::{OUT, Op, Reg, SCORES, SET_WORDS, SeqLayout};

/// What an instruction does with one of its operands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// It reads the value, and leaves it as it is.
    Read,
    /// It replaces every word. An instruction that may jump writes only when it does jump.
    Write,
    /// It reads the value, and may change any part of it.
    Change,
}

/// Returns the registers of a value that starts `at` a register and has so many words.
#[inline]
pub fn run(at: Reg, words: usize) -> Range<usize> {
    usize::from(at)..usize::from(at) + words
}

/// Returns whether two runs have a register in common.
pub fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

/// Hands operands to a function, each with the number of words that its kind of value has.
struct Visitor<F>(F);

impl<F: FnMut(Access, &mut Reg, usize)> Visitor<F> {
    fn words(&mut self, access: Access, at: &mut Reg, words: impl Into<usize>) {
        (self.0)(access, at, words.into());
    }

    fn word(&mut self, access: Access, at: &mut Reg) {
        self.words(access, at, 1_usize);
    }

    fn set(&mut self, access: Access, at: &mut Reg) {
        self.words(access, at, SET_WORDS);
    }

    fn seq(&mut self, access: Access, seq: &mut SeqLayout) {
        let words = seq.size();
        self.words(access, &mut seq.base, words);
    }

    /// Visits registers that the instruction uses without naming them, and that cannot be moved.
    fn implicit(&mut self, access: Access, mut at: Reg, words: u16) {
        self.words(access, &mut at, words);
    }
}

impl Op {
    /// Calls `visit` with the access, the first register and the number of words of each operand.
    ///
    /// `visit` may move an operand to other registers. What an event reads is not known here.
    pub fn operands(&mut self, visit: impl FnMut(Access, &mut Reg, usize)) {
        use Access::{Change, Read, Write};

        let mut visit = Visitor(visit);
        match self {
            Self::Copy { to, from } | Self::Abs { to, a: from } => {
                visit.word(Read, from);
                visit.word(Write, to);
            }
            Self::CopySet { to, from } => {
                visit.set(Read, from);
                visit.set(Write, to);
            }
            Self::CopyMany { to, from, words } => {
                visit.words(Read, from, *words);
                visit.words(Write, to, *words);
            }

            Self::Add { to, a, b }
            | Self::Subtract { to, a, b }
            | Self::Multiply { to, a, b }
            | Self::Calculate { to, a, b, .. }
            | Self::Min { to, a, b }
            | Self::Max { to, a, b } => {
                visit.word(Read, a);
                visit.word(Read, b);
                visit.word(Write, to);
            }
            Self::Compare { to, a, b, words } => {
                visit.words(Read, a, *words);
                visit.words(Read, b, *words);
                visit.word(Write, to);
            }

            Self::IfLess { a, b, .. } | Self::IfEqual { a, b, .. } => {
                visit.word(Read, a);
                visit.word(Read, b);
            }
            Self::IfIn { item, set, .. } => {
                visit.word(Read, item);
                visit.set(Read, set);
            }
            Self::IfEmpty { set, .. } => visit.set(Read, set),
            Self::IfSubset { a, b, .. } => {
                visit.set(Read, a);
                visit.set(Read, b);
            }
            Self::IfAnySubset { sets, of, .. } => {
                visit.seq(Read, sets);
                visit.set(Read, of);
            }
            Self::IfSensible { seat, .. } | Self::Turn { seat } => visit.word(Read, seat),

            Self::NextNumber {
                to,
                counter,
                end,
                step,
                ..
            } => {
                visit.word(Change, counter);
                visit.word(Read, end);
                visit.word(Read, step);
                visit.word(Write, to);
            }
            Self::NextItem {
                to, seq, counter, ..
            } => {
                visit.seq(Read, seq);
                visit.word(Change, counter);
                visit.words(Write, to, seq.stride);
            }
            Self::NextMember { to, set, .. } => {
                visit.set(Change, set);
                visit.word(Write, to);
            }
            Self::NextTurn { to, seat, left, .. } => {
                visit.word(Change, seat);
                visit.word(Change, left);
                visit.word(Write, to);
            }

            Self::Load { to, seq, index } => {
                visit.seq(Read, seq);
                visit.word(Read, index);
                visit.words(Write, to, seq.stride);
            }
            Self::Store { from, seq, index } => {
                visit.seq(Change, seq);
                visit.word(Read, index);
                visit.words(Read, from, seq.stride);
            }
            Self::Clear { list } => visit.seq(Write, list),
            Self::Push { list, item } => {
                visit.seq(Change, list);
                visit.words(Read, item, list.stride);
            }
            Self::PushEach { list, front, set } => {
                visit.seq(Change, list);
                visit.words(Read, front, list.stride - 1);
                visit.set(Read, set);
            }
            Self::Extend { list, cap, from } => {
                let list_words = from.list_at(*list, *cap).size();
                visit.seq(Read, from);
                visit.words(Change, list, list_words);
            }
            Self::Delete { list, index } => {
                visit.seq(Change, list);
                visit.word(Read, index);
            }
            Self::Cut { list, from, until } => {
                visit.seq(Change, list);
                visit.word(Read, from);
                visit.word(Read, until);
            }
            Self::Find { to, seq, item } | Self::Count { to, seq, item } => {
                visit.seq(Read, seq);
                visit.words(Read, item, seq.stride);
                visit.word(Write, to);
            }
            Self::Sum { to, seq } | Self::CountSubsets { to, of: seq } => {
                visit.seq(Read, seq);
                visit.word(Write, to);
            }
            Self::Sort { seq, .. } | Self::Reverse { seq } => visit.seq(Change, seq),
            Self::NthSubset { to, of, index } => {
                visit.seq(Read, of);
                visit.word(Read, index);
                visit.words(Write, to, of.cap + 1);
            }

            Self::Edit { set, item, .. } => {
                visit.word(Read, item);
                visit.set(Change, set);
            }
            Self::EditAt {
                sets, index, item, ..
            } => {
                visit.seq(Change, sets);
                visit.word(Read, index);
                visit.word(Read, item);
            }
            Self::Union { to, a, b }
            | Self::Intersection { to, a, b }
            | Self::Difference { to, a, b }
            | Self::SymmetricDifference { to, a, b } => {
                visit.set(Read, a);
                visit.set(Read, b);
                visit.set(Write, to);
            }
            Self::Size { to, set } | Self::Highest { to, set } => {
                visit.set(Read, set);
                visit.word(Write, to);
            }
            Self::Nth { to, set, index } => {
                visit.set(Read, set);
                visit.word(Read, index);
                visit.word(Write, to);
            }

            Self::Board {
                query,
                to,
                args,
                ways,
            } => {
                for (arg, words) in args.iter_mut().zip(query.argument_words()) {
                    visit.words(Read, arg, *words);
                }
                visit.word(Read, ways);
                visit.words(Write, to, query.result_words());
            }
            Self::Ray { to, at, way } => {
                visit.seq(Write, to);
                visit.word(Read, at);
                visit.word(Read, way);
            }
            Self::PushMoves {
                query,
                list,
                cap,
                from,
                over,
                ways,
                points,
                ..
            } => {
                let list_words = SeqLayout::of_moves(*list, *cap).size();
                visit.words(Change, list, list_words);
                visit.set(Read, from);
                if *query == BoardQuery::JumpsFrom {
                    visit.set(Read, over);
                }
                visit.word(Read, ways);
                visit.set(Read, points);
            }
            Self::AddDirections {
                ways, directions, ..
            } => {
                visit.word(Change, ways);
                visit.seq(Read, directions);
            }

            Self::Ask {
                to, seat, count, ..
            } => {
                visit.word(Read, seat);
                visit.word(Read, count);
                visit.word(Write, to);
            }
            Self::Dice {
                to, answer, number, ..
            } => {
                visit.seq(Write, to);
                visit.word(Read, answer);
                visit.word(Read, number);
            }
            Self::Neighbour { to, seat, .. } => {
                visit.implicit(Read, OUT, 1);
                visit.word(Read, seat);
                visit.word(Write, to);
            }
            Self::Seats { to, first } => {
                visit.seq(Write, to);
                visit.implicit(Read, OUT, 1);
                visit.word(Read, first);
            }
            Self::Mark { mask, index } => {
                visit.word(Change, mask);
                visit.word(Read, index);
            }
            Self::Score {
                side,
                points,
                sides,
            } => {
                visit.implicit(Change, SCORES, *sides);
                visit.word(Read, side);
                visit.word(Read, points);
            }
            Self::Pay {
                purses,
                payer,
                payee,
                amount,
            } => {
                visit.seq(Change, purses);
                visit.word(Read, payer);
                visit.word(Read, payee);
                visit.word(Change, amount);
            }
            Self::Strike {
                fields,
                side,
                field,
                ..
            } => {
                visit.seq(Change, fields);
                visit.word(Read, side);
                visit.word(Read, field);
            }

            Self::Check {
                value, low, high, ..
            } => {
                visit.word(Read, value);
                visit.word(Read, low);
                visit.word(Read, high);
            }
            Self::Label(_)
            | Self::Jump(_)
            | Self::Loop(_)
            | Self::Progress
            | Self::End(_)
            | Self::Charge(_)
            | Self::Fail(_)
            | Self::Event(_)
            | Self::Branch(_) => {}
        }
    }

    /// Calls `visit` with the access and the run of each operand that has any words.
    pub fn visit_runs(mut self, mut visit: impl FnMut(Access, Range<usize>)) {
        self.operands(|access, at, words| {
            if words > 0 {
                visit(access, run(*at, words));
            }
        });
    }

    /// Returns whether the access and the run of any operand pass a test.
    pub fn touches(self, mut test: impl FnMut(Access, Range<usize>) -> bool) -> bool {
        let mut found = false;
        self.visit_runs(|access, run| found |= test(access, run));
        found
    }
}
