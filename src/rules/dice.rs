//! How one number stands for a whole throw: each die is a digit of it.

use std::collections::BTreeMap;

pub const MAX_DICE: usize = 24;

const PIPS: [i64; 6] = [1, 2, 3, 4, 5, 6];

/// A special die's name and faces.
pub type Die = (String, Vec<i64>);

/// The dice of one call of `roll`.
#[derive(Clone, Debug, Default)]
pub struct Handful {
    /// Each die in turn, of which the last serves the rest. Empty for ordinary dice.
    pub special: Vec<Die>,
    pub sorted: bool,
}

impl Handful {
    fn special(&self, die: usize) -> Option<&Die> {
        self.special.get(die).or(self.special.last())
    }

    pub fn faces(&self, die: usize) -> &[i64] {
        self.special(die).map_or(&PIPS, |(_, faces)| faces)
    }

    pub fn kinds(&self, number: usize) -> Vec<String> {
        (0..number)
            .filter_map(|die| Some(self.special(die)?.0.clone()))
            .collect()
    }

    #[inline]
    pub fn fall(&self, mut answer: u64, dice: &mut [i64]) {
        for index in 0..dice.len() {
            let face;
            (answer, face) = match self.special(index) {
                None => (answer / 6, (answer % 6) as i64 + 1),
                Some((_, faces)) => (
                    answer / faces.len() as u64,
                    faces[(answer % faces.len() as u64) as usize],
                ),
            };
            // Without a branch on the faces, which no processor could predict.
            let mut rising = face;
            if self.sorted {
                dice[..index]
                    .iter_mut()
                    .for_each(|die| (*die, rising) = (rising.min(*die), rising.max(*die)));
            }
            dice[index] = rising;
        }
    }

    /// An answer that makes these dice fall.
    pub fn answer(&self, dice: &[i64]) -> Option<u64> {
        dice.iter()
            .enumerate()
            .rev()
            .try_fold(0, |answer, (die, shown)| {
                let faces = self.faces(die);
                Some(
                    answer * faces.len() as u64
                        + faces.iter().position(|face| face == shown)? as u64,
                )
            })
    }

    /// An answer for each different throw, or sum, and the number of ways to it. `None` if there are more than `limit`.
    pub fn throws(&self, number: usize, summed: bool, limit: usize) -> Option<Vec<(u64, u64)>> {
        let (mut throws, mut digit) = (BTreeMap::from([(Vec::<i128>::new(), (0, 1))]), 1_u64);
        for die in 0..number {
            let mut longer = BTreeMap::new();
            for (dice, (answer, ways)) in &throws {
                for (face, index) in self.faces(die).iter().zip(0..) {
                    let mut dice = [&dice[..], &[i128::from(*face)]].concat();
                    if summed {
                        dice = vec![dice.iter().sum()];
                    } else if self.sorted {
                        dice.sort_unstable();
                    }
                    longer.entry(dice).or_insert((answer + index * digit, 0)).1 += ways;
                }
                if longer.len() > limit {
                    return None;
                }
            }
            (throws, digit) = (longer, digit * self.faces(die).len() as u64);
        }
        Some(throws.into_values().collect())
    }
}

/// How many different choices there are of some sorted dice.
pub fn subsets(dice: &[i64]) -> i64 {
    dice.chunk_by(i64::eq)
        .map(|equal| equal.len() as i64 + 1)
        .product()
}

/// One of those. Each digit of `index` says how many of the next equal dice it takes.
pub fn subset(dice: &[i64], mut index: i64) -> impl Iterator<Item = i64> {
    dice.chunk_by(i64::eq).flat_map(move |equal| {
        let taken;
        (index, taken) = (
            index / (equal.len() as i64 + 1),
            index as usize % (equal.len() + 1),
        );
        equal[..taken].iter().copied()
    })
}
