//! Sets of the numbers from 0 to 255, with one bit for each number.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

/// The number of 64-bit words in a set.
pub const WORDS: usize = 4;
/// A set can hold the numbers below this one.
pub const CAPACITY: usize = 64 * WORDS;

/// A word with a one in every byte. Multiplying a byte by it repeats that byte eight times.
const EACH_BYTE: u64 = u64::MAX / 255;
/// A word in which the top bit of every byte is set.
const TOP_BITS: u64 = 0x80 * EACH_BYTE;

/// For each number, the set that holds only it.
static SINGLETONS: [BitSet; CAPACITY] = {
    let mut singletons = [BitSet([0; WORDS]); CAPACITY];
    let mut item = 0;
    while item < CAPACITY {
        singletons[item].0[item / 64] = 1 << (item % 64);
        item += 1;
    }
    singletons
};

/// For each byte, the positions of its set bits, in ascending order.
static BIT_POSITIONS: [[u8; 8]; 256] = {
    let mut positions = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        positions[byte] = bit_positions(byte as u8);
        byte += 1;
    }
    positions
};

const fn bit_positions(mut byte: u8) -> [u8; 8] {
    let mut positions = [0; 8];
    let mut found = 0;
    while byte != 0 {
        positions[found] = byte.trailing_zeros() as u8;
        found += 1;
        byte &= byte - 1;
    }
    positions
}

/// Returns a word of which each byte counts the set bits in that byte of `word` and all lower ones.
#[inline]
fn running_counts(word: u64) -> u64 {
    let per_pair = word - (word >> 1 & (0x55 * EACH_BYTE));
    let per_nibble = (per_pair & (0x33 * EACH_BYTE)) + (per_pair >> 2 & (0x33 * EACH_BYTE));
    let per_byte = (per_nibble + (per_nibble >> 4)) & (0x0f * EACH_BYTE);
    per_byte.wrapping_mul(EACH_BYTE)
}

/// Returns the position of the set bit that has `rank` set bits below it, which `word` must have.
/// `counts` are the word's [`running_counts`].
#[inline(always)]
fn select(word: u64, counts: u64, rank: usize) -> u8 {
    // A byte keeps its top bit if its count is greater than `rank`. The lowest such has the bit.
    let tops = ((counts | TOP_BITS) - (rank as u64 + 1) * EACH_BYTE) & TOP_BITS;
    let byte_start = tops.trailing_zeros() as u8 - 7;

    let byte = (word >> byte_start) as u8;
    let in_lower_bytes = (counts << 8 >> byte_start) as u8;
    byte_start + BIT_POSITIONS[usize::from(byte)][rank - usize::from(in_lower_bytes)]
}

/// A set of numbers from 0 to 255. The operators `|`, `&`, `^` and `-` work as on Python's sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BitSet(pub [u64; WORDS]);

impl BitSet {
    /// Returns the set that holds only one number.
    #[inline]
    pub fn single(item: u8) -> Self {
        SINGLETONS[usize::from(item)]
    }

    /// Returns the set of all numbers if a condition holds, and else the empty set.
    ///
    /// An intersection with it saves a branch, where no processor could predict one.
    #[inline(always)]
    pub fn all_if(condition: bool) -> Self {
        Self([u64::from(condition).wrapping_neg(); WORDS])
    }

    /// Returns whether it has no member.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// Counts its members.
    #[inline]
    pub fn len(self) -> usize {
        match self.0 {
            [low, 0, 0, 0] => low.count_ones() as usize,
            [low, high, 0, 0] => (low.count_ones() + high.count_ones()) as usize,
            words => words.iter().map(|word| word.count_ones() as usize).sum(),
        }
    }

    /// Returns whether a number is a member.
    #[inline]
    pub fn contains(&self, item: u8) -> bool {
        self.0[usize::from(item / 64)] >> (item % 64) & 1 == 1
    }

    /// Makes a number a member.
    pub fn insert(&mut self, item: u8) {
        self.0[usize::from(item / 64)] |= 1 << (item % 64);
    }

    /// Returns the highest member, or `None` if it is empty.
    pub fn highest(self) -> Option<u8> {
        let index = self.0.iter().rposition(|word| *word != 0)?;
        Some((64 * index + self.0[index].ilog2() as usize) as u8)
    }

    /// Calls `visit` for each member, in ascending order.
    #[inline(always)]
    pub fn for_each(self, visit: impl FnMut(u8)) {
        self.into_iter().for_each(visit);
    }

    /// Returns the members in ascending order.
    pub fn items(self) -> Vec<i64> {
        self.into_iter().map(i64::from).collect()
    }

    /// Returns the member that has `rank` lower ones, or `None` if there are not so many.
    // A loop over the members would end at random, which no processor can predict.
    #[inline]
    pub fn nth(self, mut rank: usize) -> Option<u8> {
        for (index, word) in self.0.into_iter().enumerate() {
            let counts = running_counts(word);
            let in_word = (counts >> 56) as usize;
            match rank.checked_sub(in_word) {
                Some(rest) => rank = rest,
                None => return Some(64 * index as u8 + select(word, counts, rank)),
            }
        }
        None
    }

    /// Returns its words as the machine stores them.
    #[inline]
    pub fn words(self) -> [i64; WORDS] {
        self.0.map(u64::cast_signed)
    }
}

/// The members of a set that are still to come, in ascending order.
pub struct Members {
    /// The words, shifted down so that the first is the one being gone through.
    words: [u64; WORDS],
    /// The number that the lowest bit of the first word stands for.
    first: u8,
}

impl Iterator for Members {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        while let [0, second, third, fourth] = self.words {
            if second | third | fourth == 0 {
                return None;
            }
            self.words = [second, third, fourth, 0];
            self.first += 64;
        }
        let word = self.words[0];
        self.words[0] = word & (word - 1);
        Some(self.first + word.trailing_zeros() as u8)
    }
}

impl IntoIterator for BitSet {
    type Item = u8;
    type IntoIter = Members;

    #[inline(always)]
    fn into_iter(self) -> Members {
        Members {
            words: self.0,
            first: 0,
        }
    }
}

/// The numbers must be below [`CAPACITY`].
impl FromIterator<usize> for BitSet {
    fn from_iter<I: IntoIterator<Item = usize>>(items: I) -> Self {
        let mut bits = Self::default();
        for item in items {
            bits.insert(item as u8);
        }
        bits
    }
}

/// Implements an operator on sets by applying one to each pair of their words.
macro_rules! word_by_word {
    ($name:ident, $method:ident, $($operator:tt)+) => {
        impl $name for BitSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([
                    self.0[0] $($operator)+ other.0[0],
                    self.0[1] $($operator)+ other.0[1],
                    self.0[2] $($operator)+ other.0[2],
                    self.0[3] $($operator)+ other.0[3],
                ])
            }
        }
    };
}

word_by_word!(BitOr, bitor, |);
word_by_word!(BitAnd, bitand, &);
word_by_word!(BitXor, bitxor, ^);
word_by_word!(Sub, sub, &!);

#[cfg(test)]
mod tests {
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{RngCore, SeedableRng};

    use super::*;

    /// Returns a full word from which about half of the bits are cleared, so many times.
    fn thinned_word(random: &mut SplitMix64, times: u32) -> u64 {
        (0..times).fold(u64::MAX, |word, _| word & random.next_u64())
    }

    #[test]
    fn nth_gives_the_items_in_order_and_then_none() {
        let mut random = SplitMix64::seed_from_u64(1);
        for round in 0..900 {
            let words = std::array::from_fn(|_| thinned_word(&mut random, round % 9));
            let set = BitSet(words);

            let found = (0..).map_while(|rank| set.nth(rank)).map(i64::from);
            assert_eq!(found.collect::<Vec<_>>(), set.items());
            assert_eq!(set.nth(usize::MAX), None);
        }
    }
}
