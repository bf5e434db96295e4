//! Sets of the numbers from 0 to 255.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

pub const WORDS: usize = 4;
pub const CAPACITY: usize = 64 * WORDS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits(pub [u64; WORDS]);

static SINGLES: [Bits; CAPACITY] = {
    let (mut singles, mut item) = ([Bits([0; WORDS]); CAPACITY], 0);
    while item < CAPACITY {
        singles[item].0[item / 64] = 1 << (item % 64);
        item += 1;
    }
    singles
};

/// For each byte, the places of its bits.
static BITS_OF: [[u8; 8]; 256] = {
    let (mut all, mut at) = ([[0; 8]; 256], 0_usize);
    while at < 256 * 8 {
        let (byte, place) = (at / 8, at % 8);
        if byte >> place & 1 == 1 {
            all[byte][(byte % (1 << place)).count_ones() as usize] = place as u8;
        }
        at += 1;
    }
    all
};

/// A one in every byte.
const BYTES: u64 = u64::MAX / 255;

/// Each byte of the result counts the bits of that byte and all lower ones.
#[inline]
fn running_counts(word: u64) -> u64 {
    let pairs = word - (word >> 1 & (0x55 * BYTES));
    let nibbles = (pairs & (0x33 * BYTES)) + (pairs >> 2 & (0x33 * BYTES));
    ((nibbles + (nibbles >> 4)) & (0x0f * BYTES)).wrapping_mul(BYTES)
}

impl Bits {
    #[inline]
    pub fn single(item: u8) -> Self {
        SINGLES[usize::from(item)]
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        match self.0 {
            [low, 0, 0, 0] => low.count_ones() as usize,
            words => words.iter().map(|word| word.count_ones() as usize).sum(),
        }
    }

    #[inline]
    pub fn contains(&self, item: u8) -> bool {
        self.0[usize::from(item / 64)] >> (item % 64) & 1 == 1
    }

    pub fn insert(&mut self, item: u8) {
        self.0[usize::from(item / 64)] |= 1 << (item % 64);
    }

    pub fn highest(self) -> Option<u8> {
        let index = self.0.iter().rposition(|word| *word != 0)?;
        Some((64 * index + self.0[index].ilog2() as usize) as u8)
    }

    /// Calls `visit` for each item, in ascending order.
    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(u8)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit((64 * index) as u8 + word.trailing_zeros() as u8);
                word &= word - 1;
            }
        }
    }

    pub fn items(self) -> Vec<i64> {
        let mut items = Vec::new();
        self.each(|item| items.push(item.into()));
        items
    }

    /// The item with so many below it. A loop over the items would end at random, which no processor can predict.
    #[inline]
    pub fn nth(self, mut below: usize) -> Option<u8> {
        for (index, word) in self.0.into_iter().enumerate() {
            let counts = running_counts(word);
            if let Some(rest) = below.checked_sub((counts >> 56) as usize) {
                below = rest;
                continue;
            }
            // A byte keeps its top bit if its count is greater than `below`.
            let tops = ((counts | (0x80 * BYTES)) - (below as u64 + 1) * BYTES) & (0x80 * BYTES);
            let start = tops.trailing_zeros() as u8 - 7;
            let (byte, before) = ((word >> start) as u8, (counts << 8 >> start) as u8);
            return Some(
                64 * index as u8 + start + BITS_OF[usize::from(byte)][below - usize::from(before)],
            );
        }
        None
    }

    #[inline]
    pub fn words(self) -> [i64; WORDS] {
        self.0.map(u64::cast_signed)
    }
}

impl FromIterator<usize> for Bits {
    fn from_iter<I: IntoIterator<Item = usize>>(items: I) -> Self {
        let mut bits = Self::default();
        items.into_iter().for_each(|item| bits.insert(item as u8));
        bits
    }
}

macro_rules! by_word {
    ($name:ident, $method:ident, $($operator:tt)+) => {
        impl $name for Bits {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let (a, b) = (self.0, other.0);
                Self([a[0] $($operator)+ b[0], a[1] $($operator)+ b[1], a[2] $($operator)+ b[2], a[3] $($operator)+ b[3]])
            }
        }
    };
}

by_word!(BitOr, bitor, |);
by_word!(BitAnd, bitand, &);
by_word!(BitXor, bitxor, ^);
by_word!(Sub, sub, &!);

#[cfg(test)]
mod tests {
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{RngCore, SeedableRng};

    use super::*;

    #[test]
    fn nth_gives_the_items_in_order_and_then_none() {
        let mut chance = SplitMix64::seed_from_u64(1);
        let mut thinned =
            |times: u32| (0..times).fold(u64::MAX, |word, _| word & chance.next_u64());
        for round in 0..900 {
            let set = Bits([(); WORDS].map(|()| thinned(round % 9)));
            let found: Vec<i64> = (0..)
                .map_while(|below| set.nth(below))
                .map(i64::from)
                .collect();
            assert_eq!((found, set.nth(usize::MAX)), (set.items(), None));
        }
    }
}
