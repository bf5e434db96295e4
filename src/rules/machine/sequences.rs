//! What instructions do to the tuples and lists in the machine's words.
//!
//! Each of these leaves a list's unused room filled with [`PAD`], so that equal lists have equal
//! words.

use std::cmp::Ordering;
use std::ops::{Deref, Range};

use super::fault;
use super::memory::{MemoryWords, Registers, RegistersMut, slice};
use crate::diagnostic::Result;
use crate::rules::dice::{self, MAX_DICE};
use crate::rules::op::{Reg, SeqLayout, SortOrder};
use crate::rules::types::{PAD, TypedReg};

/// An insertion sort is the quickest for up to so many items, and far the slowest for many more.
const MAX_ITEMS_TO_INSERT: usize = 24;

/// Returns the first register of the item with an index.
#[inline(always)]
fn item_at(seq: SeqLayout, index: usize) -> Reg {
    seq.base + index as u16 * seq.stride
}

/// Returns the registers of the items with some indices.
fn items_at(seq: SeqLayout, indices: Range<usize>) -> Range<usize> {
    let register = |index: usize| usize::from(seq.base) + index * usize::from(seq.stride);
    register(indices.start)..register(indices.end)
}

impl<W: Deref<Target = MemoryWords>> Registers<W> {
    /// Returns the number of items in a sequence.
    #[inline(always)]
    pub fn len(&self, seq: SeqLayout) -> usize {
        if seq.exact {
            seq.cap.into()
        } else {
            self[seq.end()] as usize
        }
    }

    /// Returns the first register of an item. A negative index counts from the end.
    #[inline(always)]
    pub fn item(&self, seq: SeqLayout, index: i64) -> Result<Reg> {
        let len = self.len(seq);
        if (index as u64) < len as u64 {
            return Ok(item_at(seq, index as usize));
        }

        std::hint::cold_path();
        let from_start = index.wrapping_add(len as i64);
        if index >= 0 || from_start < 0 {
            return Err(fault::index(index, len));
        }
        Ok(item_at(seq, from_start as usize))
    }

    /// Returns the indices of the items that equal the value at `item`.
    pub fn positions_of(&self, seq: SeqLayout, item: Reg) -> impl Iterator<Item = usize> {
        (0..self.len(seq)).filter(move |index| match seq.stride {
            1 => self[seq.base + *index as u16] == self[item],
            words => self.compare(item_at(seq, *index), item, words).is_eq(),
        })
    }

    /// Returns the index of the first of some sets that lies wholly in the set at `of`.
    #[inline(always)]
    pub fn first_subset(&self, sets: SeqLayout, of: Reg) -> Option<usize> {
        let whole = self.set(of);
        (0..self.len(sets)).find(|index| (self.set(item_at(sets, *index)) - whole).is_empty())
    }

    /// Returns the words of a number, or of a sequence of numbers.
    pub fn numbers(&self, value: &TypedReg) -> &[i64] {
        let count = match value.ty.sequence() {
            Some(sequence) => self.len(sequence.layout_at(value.at)),
            None => 1,
        };
        self.words(value.at, count)
    }

    /// Adds up a sequence of numbers.
    pub fn sum(&self, seq: SeqLayout) -> Result<i64> {
        self.words(seq.base, self.len(seq))
            .iter()
            .try_fold(0_i64, |sum, item| sum.checked_add(*item))
            .ok_or_else(fault::overflow)
    }
}

impl RegistersMut<'_> {
    /// Gives a list a new length, and pads what lies between that and its old one.
    #[inline]
    pub fn shorten(&mut self, list: SeqLayout, new_len: usize, old_len: usize) {
        if !list.exact {
            self.0[items_at(list, new_len..old_len)].fill(PAD);
            self[list.end()] = new_len as i64;
        }
    }

    /// Makes a sequence of some numbers, for which it must have room.
    pub fn fill(&mut self, list: SeqLayout, numbers: impl Iterator<Item = i64>) {
        let mut len = 0;
        for number in numbers {
            self[list.base + len] = number;
            len += 1;
        }
        self.shorten(list, len.into(), list.cap.into());
    }

    /// Appends the value at `item` to a list.
    #[inline(always)]
    pub fn push(&mut self, list: SeqLayout, item: Reg) -> Result<()> {
        let len = self[list.end()];
        if len >= list.cap.into() {
            return Err(fault::full(list.cap));
        }
        self.copy(item_at(list, len as usize), item, list.stride);
        self[list.end()] = len + 1;
        Ok(())
    }

    /// Appends an item for each member of a set: the words at `front`, and then the member.
    /// Returns the number of new items.
    #[inline(never)]
    pub fn push_each(&mut self, list: SeqLayout, front: Reg, set: Reg) -> Result<u64> {
        let old_len = self[list.end()];
        let front_words = list.stride - 1;

        let mut len = old_len;
        self.set(set).for_each(|member| {
            if len < list.cap.into() {
                let item = item_at(list, len as usize);
                // This is tested here, since one more case in `copy` would turn its branches into
                // a slower jump table.
                if front_words > 0 {
                    self.copy(item, front, front_words);
                }
                self[item + front_words] = member.into();
            }
            len += 1;
        });

        if len > list.cap.into() {
            return Err(fault::full(list.cap));
        }
        self[list.end()] = len;
        Ok((len - old_len) as u64)
    }

    /// Appends all items of another sequence to a list.
    pub fn extend(&mut self, list: SeqLayout, from: SeqLayout) -> Result<()> {
        let old_len = self.len(list);
        let added = self.len(from);
        let new_len = old_len + added;
        if new_len > list.cap.into() {
            return Err(fault::full(list.cap));
        }

        let room = items_at(list, old_len..new_len);
        self.0.copy_within(items_at(from, 0..added), room.start);
        self[list.end()] = new_len as i64;
        Ok(())
    }

    /// Removes an item from a list. A negative index counts from the end.
    pub fn delete(&mut self, list: SeqLayout, index: i64) -> Result<()> {
        let gap = usize::from(self.item(list, index)?);
        let len = self.len(list);
        let later_items = gap + usize::from(list.stride)..items_at(list, 0..len).end;

        self.0.copy_within(later_items, gap);
        self.shorten(list, len - 1, len);
        Ok(())
    }

    /// Keeps only the slice `[from:until]` of a list.
    pub fn cut(&mut self, list: SeqLayout, from: i64, until: i64) {
        let len = self.len(list);
        let kept = slice(from, until, len);
        let kept_words = items_at(list, kept.clone());

        self.0.copy_within(kept_words, list.base.into());
        self.shorten(list, kept.len(), len);
    }

    fn swap(&mut self, seq: SeqLayout, a: usize, b: usize) {
        for (a, b) in items_at(seq, a..a + 1).zip(items_at(seq, b..b + 1)) {
            self.0.swap(a, b);
        }
    }

    /// Sorts by the first `key_words` of each item. Equal items keep their order, as in Python.
    pub fn sort(&mut self, seq: SeqLayout, key_words: u16, order: SortOrder) {
        let len = self.len(seq);
        // Equal numbers cannot be told apart, so their order does not matter.
        if seq.stride == 1 && key_words == 1 && order == SortOrder::Ascending {
            self.0[items_at(seq, 0..len)].sort_unstable();
            return;
        }

        if len > MAX_ITEMS_TO_INSERT {
            self.merge_sort(seq, key_words, order);
            return;
        }

        let misplaced = match order {
            SortOrder::Ascending => Ordering::Greater,
            SortOrder::Descending => Ordering::Less,
        };
        let at = |index: usize| item_at(seq, index);
        for mut index in 1..len {
            while index > 0 && self.compare(at(index - 1), at(index), key_words) == misplaced {
                self.swap(seq, index - 1, index);
                index -= 1;
            }
        }
    }

    /// Sorts as [`Self::sort`] does, by way of a copy of the items.
    #[inline(never)]
    fn merge_sort(&mut self, seq: SeqLayout, key_words: u16, order: SortOrder) {
        if seq.stride == 0 {
            return;
        }
        let registers = items_at(seq, 0..self.len(seq));
        let key = ..usize::from(key_words);

        let mut items: Vec<&[i64]> = self.0[registers.clone()]
            .chunks(seq.stride.into())
            .collect();
        match order {
            SortOrder::Ascending => items.sort_by(|a, b| a[key].cmp(&b[key])),
            SortOrder::Descending => items.sort_by(|a, b| b[key].cmp(&a[key])),
        }
        let sorted = items.concat();
        self.0[registers].copy_from_slice(&sorted);
    }

    /// Reverses the order of a sequence's items.
    pub fn reverse(&mut self, seq: SeqLayout) {
        let len = self.len(seq);
        for index in 0..len / 2 {
            self.swap(seq, index, len - 1 - index);
        }
    }

    /// Makes `to` one of the different choices of the sorted dice in `of`.
    pub fn nth_subset(&mut self, to: SeqLayout, of: SeqLayout, index: i64) {
        let len = self.len(of);
        let mut dice = [0; MAX_DICE];
        dice[..len].copy_from_slice(self.words(of.base, len));
        self.fill(to, dice::nth_subset(&dice[..len], index));
    }
}
