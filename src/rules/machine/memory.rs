//! The machine's words, and how instructions read and write numbers and sets in them.

use std::cmp::Ordering;
use std::ops::{Deref, Index, IndexMut, Range};

use super::fault;
use crate::diagnostic::Result;
use crate::rules::bits::{self, BitSet};
use crate::rules::op::{Reg, SetEdit};
use crate::rules::operands::run;

/// There is room for a set at every register, so no access to a number or set needs a bounds check.
const WORD_COUNT: usize = (1 << Reg::BITS) + bits::WORDS;

/// All words of one machine.
pub type MemoryWords = [i64; WORD_COUNT];

/// The owner of a machine's words.
pub struct MachineMemory(pub Box<MemoryWords>);

impl MachineMemory {
    /// Makes a memory in which every word is 0.
    pub fn new() -> Self {
        // A vector keeps the large array off the stack.
        let words = vec![0; WORD_COUNT].into_boxed_slice();
        Self(words.try_into().expect("the length is right"))
    }

    /// Returns a view for reading registers.
    pub fn read(&self) -> Registers<&MemoryWords> {
        Registers(&self.0)
    }

    /// Returns a view for reading and writing registers.
    pub fn read_write(&mut self) -> RegistersMut<'_> {
        Registers(&mut self.0)
    }

    /// Overwrites the words from the register `at` on.
    #[inline]
    pub fn write(&mut self, at: Reg, words: &[i64]) {
        self.0[run(at, words.len())].copy_from_slice(words);
    }
}

/// A shared or mutable reference to a machine's words, which is indexed by register.
pub struct Registers<W>(pub W);

/// Registers that can be written too.
pub type RegistersMut<'a> = Registers<&'a mut MemoryWords>;

impl<W: Deref<Target = MemoryWords>> Index<Reg> for Registers<W> {
    type Output = i64;

    fn index(&self, at: Reg) -> &i64 {
        &self.0[usize::from(at)]
    }
}

impl IndexMut<Reg> for RegistersMut<'_> {
    fn index_mut(&mut self, at: Reg) -> &mut i64 {
        &mut self.0[usize::from(at)]
    }
}

impl<W: Deref<Target = MemoryWords>> Registers<W> {
    /// Returns so many words, from the register `at` on.
    #[inline(always)]
    pub fn words(&self, at: Reg, count: usize) -> &[i64] {
        &self.0[run(at, count)]
    }

    /// Compares two values of so many words each, in Python's order.
    #[inline(always)]
    pub fn compare(&self, a: Reg, b: Reg, words: u16) -> Ordering {
        self.words(a, words.into()).cmp(self.words(b, words.into()))
    }

    /// Returns the set that starts at a register.
    #[inline(always)]
    pub fn set(&self, at: Reg) -> BitSet {
        let word = |index: usize| self.0[usize::from(at) + index].cast_unsigned();
        BitSet([word(0), word(1), word(2), word(3)])
    }

    /// Returns whether a number is in a set. One that no set can hold is not.
    #[inline(always)]
    pub fn has(&self, set: Reg, item: i64) -> bool {
        let Ok(item) = u8::try_from(item) else {
            return false;
        };
        let word = self.0[usize::from(set) + usize::from(item / 64)];
        word >> (item % 64) & 1 == 1
    }
}

impl RegistersMut<'_> {
    /// Returns a second view of the same words, for a function that is not inlined.
    ///
    /// Were the machine's loop to hand out a reference to its own view, it could not keep that in
    /// one of the processor's registers.
    #[inline(always)]
    pub fn reborrow(&mut self) -> RegistersMut<'_> {
        Registers(self.0)
    }

    /// Copies so many words. The two runs may overlap.
    #[inline(always)]
    pub fn copy(&mut self, to: Reg, from: Reg, words: u16) {
        match usize::from(words) {
            1 => self[to] = self[from],
            2 => {
                let first = self[from];
                let second = self[from + 1];
                self[to] = first;
                self[to + 1] = second;
            }
            bits::WORDS => self.put_set(to, self.set(from)),
            words => self.0.copy_within(run(from, words), to.into()),
        }
    }

    /// Writes a set, from the register `at` on.
    #[inline(always)]
    pub fn put_set(&mut self, at: Reg, set: BitSet) {
        self.0[run(at, bits::WORDS)].copy_from_slice(&set.words());
    }

    /// Adds a number to a set, or takes it out.
    #[inline(always)]
    pub fn edit(&mut self, how: SetEdit, set: Reg, item: i64) -> Result<()> {
        if how == SetEdit::Remove && !self.has(set, item) {
            return Err(fault::not_in_set(item));
        }
        let Ok(member) = u8::try_from(item) else {
            return match how {
                SetEdit::Add => Err(fault::unfit_for_set(item)),
                _ => Ok(()),
            };
        };

        // The whole set is written, and in one way for all edits, since a processor stalls when it
        // reads a set whose words were just written one by one.
        let single = BitSet::single(member);
        let added = single & BitSet::all_if(how == SetEdit::Add);
        self.put_set(set, (self.set(set) - single) | added);
        Ok(())
    }

    /// Counts the members of a set.
    // Inlined, this and the next would fill the registers of the machine's loop with constants.
    #[inline(never)]
    pub fn size(self, set: Reg) -> i64 {
        self.set(set).len() as i64
    }

    /// Returns the member of a set that has as many lower ones as the register `index` says.
    #[inline(never)]
    pub fn nth(self, set: Reg, index: Reg) -> Option<u8> {
        self.set(set).nth(self[index] as usize)
    }

    /// Takes the lowest member out of a set and returns it, or `None` if the set is empty.
    #[inline(always)]
    pub fn take_lowest(&mut self, set: Reg) -> Option<i64> {
        let index = self.set(set).0.iter().position(|word| *word != 0)?;
        let word = &mut self.0[usize::from(set) + index];
        let lowest_bit = word.trailing_zeros();
        *word &= word.wrapping_sub(1);
        Some(64 * index as i64 + i64::from(lowest_bit))
    }
}

/// Returns the indices that Python's `[from:until]` takes from a sequence of `len` items.
pub fn slice(from: i64, until: i64, len: usize) -> Range<usize> {
    let start = slice_bound(from, len);
    let end = slice_bound(until, len);
    start..end.max(start)
}

fn slice_bound(index: i64, len: usize) -> usize {
    let len = len as i64;
    let from_start = if index < 0 { index + len } else { index };
    from_start.clamp(0, len) as usize
}
