//! The machine's words, and what instructions do to the lists and sets in them.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut, Range};

use super::fault;
use crate::diagnostic::Result;
use crate::rules::bits::{self, Bits};
use crate::rules::dice::{self, MAX_DICE};
use crate::rules::op::{Edit, Reg, Seq};
use crate::rules::types::{PAD, Typed};

/// Room for a set at every register, so that no access to a number or a set needs a bounds check.
const WORDS: usize = (1 << Reg::BITS) + bits::WORDS;

pub struct Memory(pub Box<Words>);

pub type Words = [i64; WORDS];

impl Memory {
    pub fn new() -> Self {
        Self(
            vec![0; WORDS]
                .into_boxed_slice()
                .try_into()
                .expect("the length is right"),
        )
    }

    pub fn view(&mut self) -> View<&mut Words> {
        View(&mut self.0)
    }

    pub fn read(&self) -> View<&Words> {
        View(&self.0)
    }
}

/// Words, addressed by register.
pub struct View<W>(pub W);

impl<W: std::ops::Deref<Target = Words>> Index<Reg> for View<W> {
    type Output = i64;

    fn index(&self, at: Reg) -> &i64 {
        &self.0[usize::from(at)]
    }
}

impl IndexMut<Reg> for View<&mut Words> {
    fn index_mut(&mut self, at: Reg) -> &mut i64 {
        &mut self.0[usize::from(at)]
    }
}

/// The registers of some items of a sequence.
fn items(seq: Seq, range: Range<usize>) -> Range<usize> {
    let at = |index: usize| usize::from(seq.base) + index * usize::from(seq.stride);
    at(range.start)..at(range.end)
}

impl<W: std::ops::Deref<Target = Words>> View<W> {
    pub fn words(&self, at: Reg, count: usize) -> &[i64] {
        &self.0[usize::from(at)..usize::from(at) + count]
    }

    #[inline(always)]
    pub fn set(&self, at: Reg) -> Bits {
        let word = |index: usize| self.0[usize::from(at) + index].cast_unsigned();
        Bits([word(0), word(1), word(2), word(3)])
    }

    #[inline(always)]
    pub fn has(&self, set: Reg, item: i64) -> bool {
        u8::try_from(item).is_ok_and(|item| {
            self.0[usize::from(set) + usize::from(item / 64)] >> (item % 64) & 1 == 1
        })
    }

    #[inline(always)]
    pub fn len(&self, seq: Seq) -> usize {
        if seq.exact {
            seq.cap.into()
        } else {
            self[seq.end()] as usize
        }
    }

    /// The register of an item. A negative index counts from the end.
    #[inline]
    pub fn item(&self, seq: Seq, index: i64) -> Result<Reg> {
        let len = self.len(seq);
        let place = if index < 0 { index + len as i64 } else { index };
        if place as u64 >= len as u64 {
            return Err(fault::index(index, len));
        }
        Ok(seq.base + place as u16 * seq.stride)
    }

    /// The indices of the items that equal another value.
    pub fn matches(&self, seq: Seq, item: Reg) -> impl Iterator<Item = usize> {
        let is_equal = move |index: &usize| match seq.stride {
            1 => self[seq.base + *index as u16] == self[item],
            words => self
                .compare(seq.base + *index as u16 * words, item, words)
                .is_eq(),
        };
        (0..self.len(seq)).filter(is_equal)
    }

    /// The words of a number, or of a sequence of numbers.
    pub fn numbers(&self, value: &Typed) -> &[i64] {
        self.words(
            value.at,
            value
                .ty
                .sequence()
                .map_or(1, |seq| self.len(seq.at(value.at))),
        )
    }

    pub fn compare(&self, a: Reg, b: Reg, words: u16) -> Ordering {
        self.words(a, words.into()).cmp(self.words(b, words.into()))
    }

    pub fn sum(&self, seq: Seq) -> Result<i64> {
        self.words(seq.base, self.len(seq))
            .iter()
            .try_fold(0_i64, |sum, item| sum.checked_add(*item))
            .ok_or_else(fault::overflow)
    }
}

impl View<&mut Words> {
    #[inline(always)]
    pub fn put_set(&mut self, at: Reg, set: Bits) {
        self.0[usize::from(at)..usize::from(at) + bits::WORDS].copy_from_slice(&set.words());
    }

    #[inline(always)]
    pub fn edit(&mut self, how: Edit, set: Reg, item: i64) -> Result<()> {
        // Whole sets, since a processor stalls when it reads a set right after one word of it was written.
        let single = u8::try_from(item).map(Bits::single);
        match (how, single) {
            (Edit::Add, Ok(single)) => self.put_set(set, self.set(set) | single),
            (Edit::Add, Err(_)) => return Err(fault::unfit_for_set(item)),
            (Edit::Remove, _) if !self.has(set, item) => return Err(fault::not_in_set(item)),
            (_, single) => self.put_set(set, self.set(set) - single.unwrap_or_default()),
        }
        Ok(())
    }

    /// Takes the lowest item out of a set.
    #[inline]
    pub fn take_lowest(&mut self, set: Reg) -> Option<i64> {
        let index = self.set(set).0.iter().position(|word| *word != 0)?;
        let word = &mut self.0[usize::from(set) + index];
        let before = std::mem::replace(word, *word & word.wrapping_sub(1));
        Some(64 * index as i64 + i64::from(before.trailing_zeros()))
    }

    #[inline(always)]
    pub fn copy(&mut self, to: Reg, from: Reg, words: u16) {
        match usize::from(words) {
            1 => self[to] = self[from],
            2 => (self[to], self[to + 1]) = (self[from], self[from + 1]),
            bits::WORDS => self.put_set(to, self.set(from)),
            words => self
                .0
                .copy_within(usize::from(from)..usize::from(from) + words, to.into()),
        }
    }

    /// Gives a sequence its length, and pads what lies between that and the length that it had.
    #[inline]
    pub fn shorten(&mut self, list: Seq, len: usize, had: usize) {
        if !list.exact {
            self.0[items(list, len..had)].fill(PAD);
            self[list.end()] = len as i64;
        }
    }

    /// Makes a sequence of numbers, which must fit.
    pub fn fill(&mut self, list: Seq, numbers: impl Iterator<Item = i64>) {
        let len = numbers
            .zip(list.base..)
            .map(|(number, at)| self[at] = number)
            .count();
        self.shorten(list, len, list.cap.into());
    }

    #[inline(always)]
    pub fn push(&mut self, list: Seq, item: Reg) -> Result<()> {
        let len = self[list.end()];
        if len >= list.cap.into() {
            return Err(fault::full(list.cap));
        }
        self.copy(list.base + len as u16 * list.stride, item, list.stride);
        self[list.end()] = len + 1;
        Ok(())
    }

    /// Gives the number of new items.
    #[inline(always)]
    pub fn push_each(&mut self, list: Seq, front: Reg, set: Reg) -> Result<u64> {
        let (had, words) = (self[list.end()], list.stride - 1);
        let mut len = had;
        self.set(set).each(|member| {
            if len < list.cap.into() {
                let at = list.base + len as u16 * list.stride;
                // Tested here, since one more case in `copy` would turn its branches into a slower jump table.
                if words > 0 {
                    self.copy(at, front, words);
                }
                self[at + words] = member.into();
            }
            len += 1;
        });
        if len > list.cap.into() {
            return Err(fault::full(list.cap));
        }
        self[list.end()] = len;
        Ok((len - had) as u64)
    }

    pub fn extend(&mut self, list: Seq, from: Seq) -> Result<()> {
        let (len, more) = (self.len(list), self.len(from));
        if len + more > list.cap.into() {
            return Err(fault::full(list.cap));
        }
        self.0
            .copy_within(items(from, 0..more), items(list, len..len).start);
        self[list.end()] = (len + more) as i64;
        Ok(())
    }

    pub fn delete(&mut self, list: Seq, index: i64) -> Result<()> {
        let (at, len) = (usize::from(self.item(list, index)?), self.len(list));
        self.0
            .copy_within(at + usize::from(list.stride)..items(list, 0..len).end, at);
        self.shorten(list, len - 1, len);
        Ok(())
    }

    pub fn cut(&mut self, list: Seq, from: i64, until: i64) {
        let len = self.len(list);
        let kept = slice(from, until, len);
        self.0
            .copy_within(items(list, kept.clone()), list.base.into());
        self.shorten(list, kept.len(), len);
    }

    fn swap(&mut self, seq: Seq, a: usize, b: usize) {
        items(seq, a..a + 1)
            .zip(items(seq, b..b + 1))
            .for_each(|(a, b)| self.0.swap(a, b));
    }

    /// Stable, as Python's is, and quick for the short lists that rules have.
    pub fn sort(&mut self, seq: Seq, key: u16, descending: bool) {
        let misplaced = if descending {
            Ordering::Less
        } else {
            Ordering::Greater
        };
        let at = |index: usize| seq.base + index as u16 * seq.stride;
        if (seq.stride, descending) == (1, false) && key == 1 {
            let all = items(seq, 0..self.len(seq));
            return self.0[all].sort_unstable();
        }
        for mut index in 1..self.len(seq) {
            while index > 0 && self.compare(at(index - 1), at(index), key) == misplaced {
                self.swap(seq, index - 1, index);
                index -= 1;
            }
        }
    }

    pub fn reverse(&mut self, seq: Seq) {
        let len = self.len(seq);
        (0..len / 2).for_each(|index| self.swap(seq, index, len - 1 - index));
    }

    pub fn subset(&mut self, to: Seq, of: Seq, index: i64) {
        let (mut dice, len) = ([0; MAX_DICE], self.len(of));
        dice[..len].copy_from_slice(self.words(of.base, len));
        self.fill(to, dice::subset(&dice[..len], index));
    }
}

/// The indices of `[from:until]`, as Python counts them.
pub fn slice(from: i64, until: i64, len: usize) -> Range<usize> {
    let place = |index: i64| {
        (if index < 0 { index + len as i64 } else { index }).clamp(0, len as i64) as usize
    };
    place(from)..place(until).max(place(from))
}
