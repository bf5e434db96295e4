//! The machine's instructions, and the registers that mean the same in every game.
//!
//! The machine's memory is one array of 64-bit words, and a register is an index into it. A value
//! of several words, such as a set or a list, is named by its first register. From low to high,
//! the memory holds:
//!
//! 1. the four words from [`OUT`] to [`RANKING`];
//! 2. the scores, the purses and the sheet's open fields, from [`SCORES`] on;
//! 3. the variables and intermediate results of the rules;
//! 4. the constants, from [`CONSTANTS`] on.

use super::bits;
use super::geometry::BoardQuery;
use super::syntax::Operator;
use super::verdict::Ranking;

/// A register: the index of a word in the machine's memory.
pub type Reg = u16;

/// Where a jump leads: a label in compiled code, and the index of an instruction once it is linked.
pub type JumpTarget = u16;

/// The index of the error that [`Op::Check`] or [`Op::Fail`] reports, in the compiler's list.
pub type FaultIndex = u16;

/// The register that has one bit for each seat that is out.
pub const OUT: Reg = 0;
/// The register that has one bit for each side that was named a winner.
pub const WINNERS: Reg = 1;
/// The register that has one bit for each side that was named a loser.
pub const LOSERS: Reg = 2;
/// The register that says whether and how the scores decide a game that is over.
pub const RANKING: Reg = 3;
/// The register of the first side's score. The purses and the open fields follow the scores.
pub const SCORES: Reg = 4;
/// The first register that holds a constant. The game's state lies below it.
pub const CONSTANTS: Reg = 8192;

/// The number of words that a set takes.
pub const SET_WORDS: usize = bits::WORDS;

/// Where a tuple, list or range lies in the registers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeqLayout {
    /// The register of the first item.
    pub base: Reg,
    /// The number of words in one item.
    pub stride: u16,
    /// The number of items that it has room for.
    pub cap: u16,
    /// Whether it is always full, so that its length need not be stored.
    pub exact: bool,
}

impl SeqLayout {
    /// Returns the register after its items, which holds its length unless it is always full.
    pub fn end(self) -> Reg {
        self.base.wrapping_add(self.stride.wrapping_mul(self.cap))
    }

    /// Returns the number of words that it takes, with the one for its length.
    pub fn size(self) -> usize {
        let length_words = if self.exact { 0 } else { 1 };
        usize::from(self.stride) * usize::from(self.cap) + length_words
    }

    /// Returns a list at `base` with room for `cap` moves, each of which is a pair of points.
    #[inline]
    pub fn of_moves(base: Reg, cap: u16) -> Self {
        Self {
            base,
            stride: 2,
            cap,
            exact: false,
        }
    }

    /// Returns a list at `base` with room for `cap` items of the same size as this one's.
    #[inline]
    pub fn list_at(self, base: Reg, cap: u16) -> Self {
        Self {
            base,
            stride: self.stride,
            cap,
            exact: false,
        }
    }
}

/// A change to one member of a set, named after Python's method.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetEdit {
    /// Puts a number in.
    Add,
    /// Takes a number out if it is there.
    Discard,
    /// Takes a number out, and fails if it is not there.
    Remove,
}

/// Where a move may land, with regard to a set of points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landing {
    /// Only on one of them.
    In,
    /// On any other point.
    Outside,
}

/// The direction in which items are sorted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SortOrder {
    /// The least key comes first.
    Ascending,
    /// The greatest key comes first.
    Descending,
}

/// What a question is about. All but a choice are answered by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    /// How the dice fall.
    Throw,
    /// Which option a player takes.
    Choice,
    /// Which option a blind draw gives.
    Lot,
    /// Whether a feat of skill succeeds, at an assumed rate.
    Attempt,
}

/// The evenly spaced numbers that [`Op::Ask`] gives for the answers 0, 1, 2 and so on.
///
/// With these, a die or a choice from a range needs no second instruction to look its value up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnswerScale {
    /// The number for the answer 0.
    pub first: i16,
    /// The difference from one answer's number to the next.
    pub step: i16,
}

impl AnswerScale {
    /// The scale that gives each answer as it is.
    pub const INDEX: Self = Self { first: 0, step: 1 };

    /// Returns the scale that gives these numbers, if there are two or more and one scale fits.
    pub fn through(numbers: &[i64]) -> Option<Self> {
        let &[first, second, ..] = numbers else {
            return None;
        };
        let scale = Self {
            first: first.try_into().ok()?,
            step: second.checked_sub(first)?.try_into().ok()?,
        };

        let mut pairs = numbers.iter().zip(0..);
        let fits = pairs.all(|(number, answer)| *number == scale.at(answer));
        fits.then_some(scale)
    }

    /// Returns the number that an answer stands for.
    #[inline]
    pub fn at(self, answer: u64) -> i64 {
        i64::from(self.first) + i64::from(self.step) * answer as i64
    }
}

/// One instruction of the machine.
///
/// The result goes to `to`, and a jump leads to `go`. A test jumps if its outcome equals `is`, and
/// else goes on with the next instruction.
// A plain tag in the first byte, and 16 bytes in all, keep the machine's dispatch short.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
#[rustfmt::skip]
pub enum Op {
    /// Copies one word.
    Copy { to: Reg, from: Reg },
    /// Copies as many words as a set has.
    CopySet { to: Reg, from: Reg },
    /// Copies any number of words.
    CopyMany { to: Reg, from: Reg, words: u16 },

    // Arithmetic. An overflow is a fault.

    /// Gives `a + b`.
    Add { to: Reg, a: Reg, b: Reg },
    /// Gives `a - b`.
    Subtract { to: Reg, a: Reg, b: Reg },
    /// Gives `a * b`.
    Multiply { to: Reg, a: Reg, b: Reg },
    /// Applies any operator. The commonest three are quicker as the instructions above.
    Calculate { how: Operator, to: Reg, a: Reg, b: Reg },
    /// Gives the lower of two numbers.
    Min { to: Reg, a: Reg, b: Reg },
    /// Gives the higher of two numbers.
    Max { to: Reg, a: Reg, b: Reg },
    /// Gives a number without its sign.
    Abs { to: Reg, a: Reg },
    /// Compares two values word by word, and gives -1, 0 or 1 for less, equal or greater.
    Compare { to: Reg, a: Reg, b: Reg, words: u16 },

    // Jumps and tests.

    /// Marks a place for jumps. Linking removes it.
    Label(JumpTarget),
    /// Jumps forward.
    Jump(JumpTarget),
    /// Jumps back, which uses fuel.
    Loop(JumpTarget),
    /// Tests `a < b`.
    IfLess { a: Reg, b: Reg, is: bool, go: JumpTarget },
    /// Tests `a == b`, for one word each.
    IfEqual { a: Reg, b: Reg, is: bool, go: JumpTarget },
    /// Tests whether a number is in a set.
    IfIn { item: Reg, set: Reg, is: bool, go: JumpTarget },
    /// Tests whether a set is empty.
    IfEmpty { set: Reg, is: bool, go: JumpTarget },
    /// Tests whether all of the set `a` is in the set `b`.
    IfSubset { a: Reg, b: Reg, is: bool, go: JumpTarget },
    /// Tests whether any of some sets lies wholly in the set `of`. Each that it tries uses fuel.
    IfAnySubset { is: bool, sets: SeqLayout, of: Reg, go: JumpTarget },
    /// Tests whether a seat follows the rules' `prefer`.
    IfSensible { seat: Reg, is: bool, go: JumpTarget },

    // Loops. Each of these gives the next item and jumps to the loop's body, which uses fuel. If
    // no item is left, it goes on with the next instruction.

    /// Gives the next number of a range, and advances `counter` by `step`.
    NextNumber { to: Reg, counter: Reg, end: Reg, step: Reg, go: JumpTarget },
    /// Gives the item of a sequence whose index is `counter`, and advances that.
    NextItem { to: Reg, seq: SeqLayout, counter: Reg, go: JumpTarget },
    /// Takes the lowest member out of a set, and gives it.
    NextMember { to: Reg, set: Reg, go: JumpTarget },
    /// Begins the turn of the first seat from `seat` on that is not out, and advances `seat`.
    /// If the loop goes round only `once`, `left` counts down the seats that are still to come.
    NextTurn { to: Reg, seat: Reg, left: Reg, once: bool, go: JumpTarget },

    // Sequences. A negative index counts from the end, and a list that runs full is a fault.

    /// Gives `seq[index]`.
    Load { to: Reg, seq: SeqLayout, index: Reg },
    /// Replaces `seq[index]`.
    Store { from: Reg, seq: SeqLayout, index: Reg },
    /// Makes an empty list, whatever its registers held.
    Clear { list: SeqLayout },
    /// Appends an item.
    Push { list: SeqLayout, item: Reg },
    /// Appends an item for each member of a set: the words at `front`, and then the member.
    PushEach { list: SeqLayout, front: Reg, set: Reg },
    /// Appends all items of `from`. The list has the same stride, since two whole layouts would
    /// not fit an instruction.
    Extend { list: Reg, cap: u16, from: SeqLayout },
    /// Removes the item at an index.
    Delete { list: SeqLayout, index: Reg },
    /// Keeps only the slice `[from:until]`.
    Cut { list: SeqLayout, from: Reg, until: Reg },
    /// Gives the index of the first item that equals `item`, or -1.
    Find { to: Reg, seq: SeqLayout, item: Reg },
    /// Counts the items that equal `item`.
    Count { to: Reg, seq: SeqLayout, item: Reg },
    /// Adds up a sequence of numbers.
    Sum { to: Reg, seq: SeqLayout },
    /// Sorts in place, by the first `key` words of each item.
    Sort { seq: SeqLayout, key: u16, descending: bool },
    /// Reverses in place.
    Reverse { seq: SeqLayout },
    /// Counts the different choices of some sorted dice.
    CountSubsets { to: Reg, of: SeqLayout },
    /// Gives one of those choices. The result has room for as many dice as `of`, and a length.
    NthSubset { to: Reg, of: SeqLayout, index: Reg },

    // Sets.

    /// Adds a number to a set, or takes it out.
    Edit { how: SetEdit, set: Reg, item: Reg },
    /// Does the same for the set `sets[index]`.
    EditAt { how: SetEdit, sets: SeqLayout, index: Reg, item: Reg },
    /// Gives `a | b`.
    Union { to: Reg, a: Reg, b: Reg },
    /// Gives `a & b`.
    Intersection { to: Reg, a: Reg, b: Reg },
    /// Gives `a - b`.
    Difference { to: Reg, a: Reg, b: Reg },
    /// Gives `a ^ b`.
    SymmetricDifference { to: Reg, a: Reg, b: Reg },
    /// Counts the members of a set.
    Size { to: Reg, set: Reg },
    /// Gives the member that has `index` lower ones.
    Nth { to: Reg, set: Reg, index: Reg },
    /// Gives the highest member.
    Highest { to: Reg, set: Reg },

    // The board.

    /// Answers a query about the board. `ways` holds a bit for each direction that counts.
    Board { query: BoardQuery, to: Reg, args: [Reg; 3], ways: Reg },
    /// Lists the points that lie in one direction from a point.
    Ray { to: SeqLayout, at: Reg, way: Reg },
    /// Appends a pair for each step or jump, as `query` says, that starts in the set `from` and
    /// lands in or outside of `points`. Only jumps read `over`. Each start and each pair uses fuel.
    PushMoves {
        query: BoardQuery, landing: Landing, list: Reg, cap: u16,
        from: Reg, over: Reg, ways: Reg, points: Reg,
    },
    /// Sets a bit of `ways` for each direction of a sequence, and fails unless that lies from 0 to
    /// `last`. Each direction uses fuel.
    AddDirections { last: u8, ways: Reg, directions: SeqLayout, fault: FaultIndex },

    // The table.

    /// Asks for a number below `count`, and gives what that stands for on the `scale`.
    Ask { kind: QuestionKind, to: Reg, seat: Reg, count: Reg, scale: AnswerScale, site: u16 },
    /// Turns the answer to a throw into `number` dice.
    Dice { to: SeqLayout, answer: Reg, number: Reg, site: u16 },
    /// Begins a seat's turn.
    Turn { seat: Reg },
    /// Gives the nearest other seat that is not out, or `seat` itself if there is none.
    Neighbour { to: Reg, seat: Reg, clockwise: bool },
    /// Lists the seats that are not out, clockwise from `first`.
    Seats { to: SeqLayout, first: Reg },
    /// Sets a bit of [`OUT`], [`WINNERS`] or [`LOSERS`].
    Mark { mask: Reg, index: Reg },
    /// Adds points to the score of one of the `sides`.
    Score { side: Reg, points: Reg, sides: u16 },
    /// Moves counters, as far as the payer has them. `amount` becomes what was paid.
    Pay { purses: SeqLayout, payer: Reg, payee: Reg, amount: Reg },
    /// Crosses off one of a side's fields or, with `open`, restores it.
    Strike { open: bool, fields: SeqLayout, side: Reg, field: Reg },
    /// Tells the driver that the game has made progress, so that it is not drawn for lack of any.
    Progress,
    /// Ends the game, and says how the scores decide it, if they do.
    End(Option<Ranking>),

    // Faults and observation.

    /// Fails unless `low <= value <= high`.
    Check { value: Reg, low: Reg, high: Reg, fault: FaultIndex },
    /// Counts so many operations against the limits on work. Only the linker writes it.
    Charge(u32),
    /// Always fails.
    Fail(FaultIndex),
    /// Hands the driver an event, which is named by its index in the compiler's list.
    Event(u16),
    /// Tells the driver that the block of statements with this index is entered.
    Branch(u16),
}

const _: () = assert!(size_of::<Op>() == 16);

impl Op {
    /// Returns the quickest instruction that copies so many words.
    pub fn copy(to: Reg, from: Reg, words: usize) -> Self {
        match words {
            1 => Self::Copy { to, from },
            SET_WORDS => Self::CopySet { to, from },
            _ => Self::CopyMany {
                to,
                from,
                words: words as u16,
            },
        }
    }

    /// Returns where it may jump to, so that the caller can change that.
    pub fn target_mut(&mut self) -> Option<&mut JumpTarget> {
        match self {
            Self::Jump(go)
            | Self::Loop(go)
            | Self::IfLess { go, .. }
            | Self::IfEqual { go, .. }
            | Self::IfIn { go, .. }
            | Self::IfEmpty { go, .. }
            | Self::IfSubset { go, .. }
            | Self::IfAnySubset { go, .. }
            | Self::IfSensible { go, .. }
            | Self::NextNumber { go, .. }
            | Self::NextItem { go, .. }
            | Self::NextMember { go, .. }
            | Self::NextTurn { go, .. } => Some(go),
            _ => None,
        }
    }

    /// Returns the index of the instruction that it may jump to, in code without labels.
    pub fn destination(mut self) -> Option<usize> {
        self.target_mut().map(|go| usize::from(*go))
    }

    /// Returns the outcome at which a test jumps, so that the caller can invert it.
    pub fn jumps_if_mut(&mut self) -> Option<&mut bool> {
        match self {
            Self::IfLess { is, .. }
            | Self::IfEqual { is, .. }
            | Self::IfIn { is, .. }
            | Self::IfEmpty { is, .. }
            | Self::IfSubset { is, .. }
            | Self::IfAnySubset { is, .. }
            | Self::IfSensible { is, .. } => Some(is),
            _ => None,
        }
    }

    /// Returns whether the machine may go on with the instruction that follows it.
    pub fn falls_through(self) -> bool {
        !matches!(
            self,
            Self::Jump(_) | Self::Loop(_) | Self::End(_) | Self::Fail(_)
        )
    }

    /// Returns whether its jump begins a round of a loop, which uses fuel.
    pub fn begins_a_round(self) -> bool {
        matches!(
            self,
            Self::Loop(_)
                | Self::NextNumber { .. }
                | Self::NextItem { .. }
                | Self::NextMember { .. }
                | Self::NextTurn { .. }
        )
    }

    /// Returns whether the machine may stop at it, or just after it.
    pub fn pauses(self) -> bool {
        matches!(
            self,
            Self::Ask { .. } | Self::Turn { .. } | Self::NextTurn { .. } | Self::End(_)
        )
    }

    /// Returns whether the players notice it, apart from the registers that it changes.
    pub fn is_observable(self) -> bool {
        self.pauses() || matches!(self, Self::Progress | Self::Event(_))
    }
}
