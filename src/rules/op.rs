//! The machine's instructions, and the registers that each of them touches.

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

const SET: usize = bits::WORDS;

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

    /// Gives the answer, counted from `first`.
    Ask { to: Reg, seat: Reg, count: Reg, first: u8, kind: AskKind, site: u16 },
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Read,
    /// Replaces every word. An instruction that may jump writes only when it does.
    Write,
    Change,
}

impl Op {
    pub fn copy(to: Reg, from: Reg, words: usize) -> Self {
        match words {
            1 => Self::Copy { to, from },
            SET => Self::CopySet { to, from },
            _ => Self::CopyMany { to, from, words: words as u16 },
        }
    }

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
            Self::Copy { to, from } | Self::Abs { to, a: from } => visit!(Read from, ONE; Write to, ONE),
            Self::CopySet { to, from } => visit!(Read from, SET; Write to, SET),
            Self::CopyMany { to, from, words } => visit!(Read from, *words; Write to, *words),
            Self::Add { to, a, b }
            | Self::Subtract { to, a, b }
            | Self::Multiply { to, a, b }
            | Self::Calculate { to, a, b, .. }
            | Self::Min { to, a, b }
            | Self::Max { to, a, b }
            | Self::Ask { to, seat: a, count: b, .. } => visit!(Read a, ONE; Read b, ONE; Write to, ONE),
            Self::Compare { to, a, b, words } => visit!(Read a, *words; Read b, *words; Write to, ONE),
            Self::IfLess { a, b, .. } | Self::IfEqual { a, b, .. } => visit!(Read a, ONE; Read b, ONE),
            Self::IfIn { item, set, .. } => visit!(Read item, ONE; Read set, SET),
            Self::IfEmpty { set, .. } => visit!(Read set, SET),
            Self::IfSubset { a, b, .. } => visit!(Read a, SET; Read b, SET),
            Self::IfSensible { seat, .. } | Self::Turn { seat } => visit!(Read seat, ONE),
            Self::NextNumber { to, counter, end, step, .. } => {
                visit!(Change counter, ONE; Read end, ONE; Read step, ONE; Write to, ONE)
            }
            Self::NextItem { to, seq, counter, .. } => seq!(Read seq; Change counter, ONE; Write to, seq.stride),
            Self::NextMember { to, set, .. } => visit!(Change set, SET; Write to, ONE),
            Self::NextTurn { to, seat, left, .. } => visit!(Change seat, ONE; Change left, ONE; Write to, ONE),
            Self::Load { to, seq, index } => seq!(Read seq; Read index, ONE; Write to, seq.stride),
            Self::Store { from, seq, index } => seq!(Change seq; Read index, ONE; Read from, seq.stride),
            Self::Clear { list } => seq!(Write list),
            Self::Push { list, item } => seq!(Change list; Read item, list.stride),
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
            Self::EditAt { sets, index, item, .. } => seq!(Change sets; Read index, ONE; Read item, ONE),
            Self::Union { to, a, b }
            | Self::Intersection { to, a, b }
            | Self::Difference { to, a, b }
            | Self::Either { to, a, b } => visit!(Read a, SET; Read b, SET; Write to, SET),
            Self::Size { to, set } | Self::Highest { to, set } => visit!(Read set, SET; Write to, ONE),
            Self::Nth { to, set, index } => visit!(Read set, SET; Read index, ONE; Write to, ONE),
            Self::Board { query, to, args, ways } => {
                let (sizes, result) = query.sizes();
                args.iter_mut().zip(sizes).for_each(|(arg, words)| visit(Read, arg, *words));
                visit!(Read ways, ONE; Write to, result)
            }
            Self::Ray { to, at: a, way: b } | Self::Dice { to, answer: a, number: b, .. } => {
                seq!(Write to; Read a, ONE; Read b, ONE)
            }
            Self::Neighbour { to, seat, .. } => visit!(Read &mut { OUT }, ONE; Read seat, ONE; Write to, ONE),
            Self::Seats { to, first } => seq!(Write to; Read &mut { OUT }, ONE; Read first, ONE),
            Self::Mark { mask, index } => visit!(Change mask, ONE; Read index, ONE),
            Self::Score { side, points, sides } => {
                visit!(Change &mut { SCORES }, *sides; Read side, ONE; Read points, ONE)
            }
            Self::Pay { purses, payer, payee, amount } => {
                seq!(Change purses; Read payer, ONE; Read payee, ONE; Change amount, ONE)
            }
            Self::Strike { fields, side, field, .. } => seq!(Change fields; Read side, ONE; Read field, ONE),
            Self::Check { value, low, high, .. } => visit!(Read value, ONE; Read low, ONE; Read high, ONE),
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
    pub fn touches(mut self, mut test: impl FnMut(Role, std::ops::Range<usize>) -> bool) -> bool {
        let mut found = false;
        self.operands(|role, at, words| found |= words > 0 && test(role, usize::from(*at)..usize::from(*at) + words));
        found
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
        !matches!(self, Self::Jump(_) | Self::Loop(_) | Self::End(_) | Self::Fail(_))
    }

    /// Whether the machine may stop at it, or just after it.
    pub fn pauses(self) -> bool {
        matches!(self, Self::Ask { .. } | Self::Turn { .. } | Self::NextTurn { .. } | Self::End(_))
    }

    /// Whether the players notice it, apart from the registers that it changes.
    pub fn is_seen(self) -> bool {
        self.pauses() || matches!(self, Self::Progress | Self::Tell(_))
    }
}
