//! How one number stands for a whole throw, or for a choice of dice.
//!
//! Each die is a digit of the answer to a throw, with the first die as the lowest digit. A digit's
//! base is the number of that die's faces, so all answers are equally likely.

use std::collections::BTreeMap;

/// The most dice in one throw. The ways for more ordinary dice to fall would not fit a word.
pub const MAX_DICE: usize = 24;

const ORDINARY_FACES: [i64; 6] = [1, 2, 3, 4, 5, 6];

/// A kind of die that a game defines for itself.
#[derive(Clone, Debug)]
pub struct SpecialDie {
    /// The name by which the rules ask for it.
    pub name: String,
    /// The number on each of its faces.
    pub faces: Vec<i64>,
}

/// The kinds of dice that one call of `roll` throws. Their number is known only in play.
#[derive(Clone, Debug, Default)]
pub struct DicePool {
    /// The kind of each die in turn, of which the last serves for all further dice. It is empty for
    /// ordinary dice.
    pub special: Vec<SpecialDie>,
    /// Whether the rules get the dice in ascending order, and not as they fell.
    pub sorted: bool,
}

/// What the rules can tell two throws apart by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ThrowDetail {
    /// They see each die.
    Faces,
    /// They only add the dice up.
    Sum,
}

/// The throws that the rules cannot tell apart.
struct EqualThrows {
    /// The answer that makes one of them fall.
    answer: u64,
    /// How many of them there are.
    ways: u64,
}

impl DicePool {
    fn special_die(&self, index: usize) -> Option<&SpecialDie> {
        self.special.get(index).or(self.special.last())
    }

    /// Returns the faces of the die with this index.
    pub fn faces(&self, index: usize) -> &[i64] {
        match self.special_die(index) {
            Some(die) => &die.faces,
            None => &ORDINARY_FACES,
        }
    }

    /// Returns the name of each of so many dice, or nothing if they are ordinary dice.
    pub fn kinds(&self, count: usize) -> Vec<String> {
        (0..count)
            .filter_map(|index| self.special_die(index))
            .map(|die| die.name.clone())
            .collect()
    }

    /// Fills `dice` with the throw that an answer stands for.
    #[inline]
    pub fn decode(&self, mut answer: u64, dice: &mut [i64]) {
        for index in 0..dice.len() {
            let mut face = match self.special_die(index) {
                None => take_digit(&mut answer, ORDINARY_FACES.len()) as i64 + 1,
                Some(die) => die.faces[take_digit(&mut answer, die.faces.len())],
            };

            // This inserts the die without a branch on the faces, which no processor could predict.
            if self.sorted {
                for earlier in &mut dice[..index] {
                    let lower = face.min(*earlier);
                    face = face.max(*earlier);
                    *earlier = lower;
                }
            }
            dice[index] = face;
        }
    }

    /// Returns an answer that makes these dice fall, or `None` if a die has no such face.
    pub fn encode(&self, dice: &[i64]) -> Option<u64> {
        let mut answer = 0;
        for (index, shown) in dice.iter().enumerate().rev() {
            let faces = self.faces(index);
            let digit = faces.iter().position(|face| face == shown)?;
            answer = answer * faces.len() as u64 + digit as u64;
        }
        Some(answer)
    }

    /// Returns an answer for each different throw of `count` dice, with the number of answers that
    /// give the same throw. Returns `None` if there are more than `limit` different ones.
    pub fn different_throws(
        &self,
        count: usize,
        detail: ThrowDetail,
        limit: usize,
    ) -> Option<Vec<(u64, u64)>> {
        // The dice are added one at a time, and equal throws are merged after each.
        let no_dice = EqualThrows { answer: 0, ways: 1 };
        let mut throws = BTreeMap::from([(Vec::new(), no_dice)]);
        let mut place_value = 1;

        for index in 0..count {
            let faces = self.faces(index);
            let mut longer = BTreeMap::new();
            for (seen, equal) in &throws {
                for (face, digit) in faces.iter().zip(0..) {
                    let answer = equal.answer + digit * place_value;
                    let merged = longer
                        .entry(self.seen_with(seen, *face, detail))
                        .or_insert(EqualThrows { answer, ways: 0 });
                    merged.ways += equal.ways;
                }
                if longer.len() > limit {
                    return None;
                }
            }
            throws = longer;
            place_value *= faces.len() as u64;
        }

        let throws = throws.into_values();
        Some(throws.map(|equal| (equal.answer, equal.ways)).collect())
    }

    /// Returns what the rules see of a throw with one more die. No sum overflows 128 bits.
    fn seen_with(&self, seen: &[i128], face: i64, detail: ThrowDetail) -> Vec<i128> {
        let mut dice = [seen, &[i128::from(face)]].concat();
        if detail == ThrowDetail::Sum {
            return vec![dice.iter().sum()];
        }
        if self.sorted {
            dice.sort_unstable();
        }
        dice
    }
}

/// Removes the lowest digit from a number, and returns it.
#[inline(always)]
fn take_digit(number: &mut u64, base: usize) -> usize {
    let digit = *number % base as u64;
    *number /= base as u64;
    digit as usize
}

/// Counts the different choices of some sorted dice, from none of them to all.
pub fn count_subsets(dice: &[i64]) -> i64 {
    dice.chunk_by(i64::eq)
        .map(|equal| equal.len() as i64 + 1)
        .product()
}

/// Returns one of the different choices of some sorted dice.
///
/// Each digit of `index` says how many dice it takes from the next group of equal ones.
pub fn nth_subset(dice: &[i64], index: i64) -> impl Iterator<Item = i64> {
    let mut digits = index as u64;
    dice.chunk_by(i64::eq).flat_map(move |equal| {
        let taken = take_digit(&mut digits, equal.len() + 1);
        equal[..taken].iter().copied()
    })
}
