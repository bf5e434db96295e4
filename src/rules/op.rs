//! The machine's instructions.

use super::bits;
use super::geometry::Query;
use super::machine::AskKind;
use super::syntax::Operator;
use super::verdict::Ranking;

/// The number of a word. The game's state lies below [`CONSTANTS`].
pub type Reg = u16;
/// A label while code is being written, and then the number of an instruction.
pub type Target = u16;

pub const CONSTANTS: Reg = 8192;

/// One bit for each seat that is out.
pub const OUT: Reg = 0;
/// One bit for each side that was named a winner.
pub const WINNERS: Reg = 1;
pub const LOSERS: Reg = 2;
/// Whether and how the scores decide a game that is over.
pub const RANKING: Reg = 3;
/// Here lie the scores, and behind them the purses and the open fields.
pub const SCORES: Reg = 4;

pub const SET: usize = bits::WORDS;

/// Where a sequence lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seq {
    pub base: Reg,
    pub stride: u16,
    pub cap: u16,
    pub exact: bool,
}

impl Seq {
    /// The register after its items, which holds its length unless it is exact.
    pub fn end(self) -> Reg {
        self.base.wrapping_add(self.stride.wrapping_mul(self.cap))
    }

    pub fn size(self) -> usize {
        usize::from(self.stride) * usize::from(self.cap) + usize::from(!self.exact)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Add,
    Discard,
    Remove,
}

/// The evenly spaced numbers that [`Op::Ask`] gives for the answers 0, 1, 2 and so on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub first: i16,
    pub step: i16,
}

impl Scale {
    pub const INDEX: Self = Self { first: 0, step: 1 };

    pub fn through(numbers: &[i64]) -> Option<Self> {
        let &[first, second, ..] = numbers else {
            return None;
        };
        let scale = Self {
            first: first.try_into().ok()?,
            step: second.checked_sub(first)?.try_into().ok()?,
        };
        numbers
            .iter()
            .zip(0..)
            .all(|(number, answer)| *number == scale.at(answer))
            .then_some(scale)
    }

    #[inline]
    pub fn at(self, answer: u64) -> i64 {
        i64::from(self.first) + i64::from(self.step) * answer as i64
    }
}

/// What [`Op::Check`] and [`Op::Fail`] report, by its place in the world's list.
pub type Complaint = u16;

/// A plain tag in the first byte, and 16 bytes in all, keep the machine's dispatch short.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
#[rustfmt::skip]
pub enum Op {
    Copy { to: Reg, from: Reg },
    CopySet { to: Reg, from: Reg },
    CopyMany { to: Reg, from: Reg, words: u16 },

    Add { to: Reg, a: Reg, b: Reg },
    Subtract { to: Reg, a: Reg, b: Reg },
    Multiply { to: Reg, a: Reg, b: Reg },
    Calculate { how: Operator, to: Reg, a: Reg, b: Reg },
    Min { to: Reg, a: Reg, b: Reg },
    Max { to: Reg, a: Reg, b: Reg },
    Abs { to: Reg, a: Reg },
    /// Gives -1, 0 or 1.
    Compare { to: Reg, a: Reg, b: Reg, words: u16 },

    Label(Target),
    Jump(Target),
    /// A jump back, which uses fuel.
    Loop(Target),
    IfLess { a: Reg, b: Reg, is: bool, go: Target },
    IfEqual { a: Reg, b: Reg, is: bool, go: Target },
    IfIn { item: Reg, set: Reg, is: bool, go: Target },
    IfEmpty { set: Reg, is: bool, go: Target },
    IfSubset { a: Reg, b: Reg, is: bool, go: Target },
    IfSensible { seat: Reg, is: bool, go: Target },

    // Each of these goes round a loop with the next item, or falls out of it.
    NextNumber { to: Reg, counter: Reg, end: Reg, step: Reg, go: Target },
    NextItem { to: Reg, seq: Seq, counter: Reg, go: Target },
    NextMember { to: Reg, set: Reg, go: Target },
    /// `left` counts down the seats, if it goes round only `once`.
    NextTurn { to: Reg, seat: Reg, left: Reg, once: bool, go: Target },

    Load { to: Reg, seq: Seq, index: Reg },
    Store { from: Reg, seq: Seq, index: Reg },
    Clear { list: Seq },
    Push { list: Seq, item: Reg },
    /// An item for each member of a set: the words at `front`, and then the member.
    PushEach { list: Seq, front: Reg, set: Reg },
    /// The list has the stride of `from`.
    Extend { list: Reg, cap: u16, from: Seq },
    Delete { list: Seq, index: Reg },
    /// Keeps the items from one index up to another.
    Cut { list: Seq, from: Reg, until: Reg },
    /// Gives an index, or -1.
    Find { to: Reg, seq: Seq, item: Reg },
    Count { to: Reg, seq: Seq, item: Reg },
    Sum { to: Reg, seq: Seq },
    /// By the first `key` words of each item.
    Sort { seq: Seq, key: u16, descending: bool },
    Reverse { seq: Seq },
    /// Counts the different choices of some sorted dice.
    Subsets { to: Reg, of: Seq },
    /// The result has room for as many as `of`, and a length.
    Subset { to: Reg, of: Seq, index: Reg },

    Edit { how: Edit, set: Reg, item: Reg },
    /// The same for a set in a list.
    EditAt { how: Edit, sets: Seq, index: Reg, item: Reg },
    Union { to: Reg, a: Reg, b: Reg },
    Intersection { to: Reg, a: Reg, b: Reg },
    Difference { to: Reg, a: Reg, b: Reg },
    Either { to: Reg, a: Reg, b: Reg },
    Size { to: Reg, set: Reg },
    Nth { to: Reg, set: Reg, index: Reg },
    Highest { to: Reg, set: Reg },

    /// `ways` has a bit for each direction.
    Board { query: Query, to: Reg, args: [Reg; 3], ways: Reg },
    Ray { to: Seq, at: Reg, way: Reg },

    Ask { kind: AskKind, to: Reg, seat: Reg, count: Reg, scale: Scale, site: u16 },
    /// Turns an answer into so many dice.
    Dice { to: Seq, answer: Reg, number: Reg, site: u16 },
    Turn { seat: Reg },
    Neighbour { to: Reg, seat: Reg, clockwise: bool },
    Seats { to: Seq, first: Reg },
    /// Sets a bit of [`OUT`], [`WINNERS`] or [`LOSERS`].
    Mark { mask: Reg, index: Reg },
    Score { side: Reg, points: Reg, sides: u16 },
    /// `amount` becomes what was paid.
    Pay { purses: Seq, payer: Reg, payee: Reg, amount: Reg },
    Strike { open: bool, fields: Seq, side: Reg, field: Reg },
    Progress,
    End(Option<Ranking>),

    /// Fails unless `low <= value <= high`.
    Check { value: Reg, low: Reg, high: Reg, complaint: Complaint },
    Fail(Complaint),
    /// An event, by its place in the world's list.
    Tell(u16),
    Branch(u16),
}

const _: () = assert!(size_of::<Op>() == 16);

impl Op {
    pub fn copy(to: Reg, from: Reg, words: usize) -> Self {
        match words {
            1 => Self::Copy { to, from },
            SET => Self::CopySet { to, from },
            _ => Self::CopyMany {
                to,
                from,
                words: words as u16,
            },
        }
    }

    /// Where it may jump to.
    pub fn target(&mut self) -> Option<&mut Target> {
        match self {
            Self::Jump(go)
            | Self::Loop(go)
            | Self::IfLess { go, .. }
            | Self::IfEqual { go, .. }
            | Self::IfIn { go, .. }
            | Self::IfEmpty { go, .. }
            | Self::IfSubset { go, .. }
            | Self::IfSensible { go, .. }
            | Self::NextNumber { go, .. }
            | Self::NextItem { go, .. }
            | Self::NextMember { go, .. }
            | Self::NextTurn { go, .. } => Some(go),
            _ => None,
        }
    }

    /// The outcome of a test at which it jumps.
    pub fn sense(&mut self) -> Option<&mut bool> {
        match self {
            Self::IfLess { is, .. }
            | Self::IfEqual { is, .. }
            | Self::IfIn { is, .. }
            | Self::IfEmpty { is, .. }
            | Self::IfSubset { is, .. }
            | Self::IfSensible { is, .. } => Some(is),
            _ => None,
        }
    }

    pub fn falls_through(self) -> bool {
        !matches!(
            self,
            Self::Jump(_) | Self::Loop(_) | Self::End(_) | Self::Fail(_)
        )
    }

    /// Whether the machine may stop at it, or just after it.
    pub fn pauses(self) -> bool {
        matches!(
            self,
            Self::Ask { .. } | Self::Turn { .. } | Self::NextTurn { .. } | Self::End(_)
        )
    }

    /// Whether the players notice it, apart from the registers that it changes.
    pub fn is_seen(self) -> bool {
        self.pauses() || matches!(self, Self::Progress | Self::Tell(_))
    }
}
