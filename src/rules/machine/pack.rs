//! A paused game as a short key: two games with the same key have the same future.

use super::Machine;
use crate::rules::types::PAD;

/// The bytes below [`SHORT`] are numbers themselves, from this one up.
const LOWEST: i64 = -10;
/// Two bytes follow.
const SHORT: u8 = 252;
/// Eight bytes follow.
const LONG: u8 = 253;
const PADDING: u8 = 254;
/// The next byte says how often the last number comes again.
const AGAIN: u8 = 255;

/// So many are copied sooner in one piece.
const FEW_WORDS: usize = 128;

impl Machine<'_> {
    /// Appends all that the rest of the game depends on.
    pub fn pack(&self, key: &mut Vec<u8>, with_scores: bool) {
        key.extend((self.core.pc as u16).to_le_bytes());
        for run in self.program.live(self.core.pc, with_scores) {
            let mut words = &self.core.memory.0[run];
            while let [word, rest @ ..] = words {
                match *word {
                    PAD => key.push(PADDING),
                    small if (LOWEST..LOWEST + i64::from(SHORT)).contains(&small) => {
                        key.push((small - LOWEST) as u8)
                    }
                    short @ 0..=0xffff => key.extend([SHORT, short as u8, (short >> 8) as u8]),
                    long => key.extend([LONG].into_iter().chain(long.to_le_bytes())),
                }
                words = rest;
                let again = rest
                    .iter()
                    .take(u8::MAX.into())
                    .take_while(|next| *next == word)
                    .count();
                if again > 1 {
                    key.extend([AGAIN, again as u8]);
                    words = &rest[again..];
                }
            }
        }
    }

    /// As `copy_from`, but only what `pack` would take. That is quicker where the rules have long lists.
    pub fn copy_live(&mut self, other: &Self) {
        if self.program.world.start.len() <= FEW_WORDS {
            return self.copy_from(other);
        }
        self.core.pc = other.core.pc;
        for run in self.program.live(other.core.pc, true) {
            self.core.memory.0[run.clone()].copy_from_slice(&other.core.memory.0[run]);
        }
    }

    /// Goes to the game that `pack` made a key of. Without its scores, they are 0.
    pub fn unpack(&mut self, key: &[u8], with_scores: bool) {
        let mut bytes = key.iter().copied();
        let mut next = || bytes.next().expect("the key is whole");
        self.core.pc = u16::from_le_bytes([next(), next()]).into();
        let (words, scores) = (&mut self.core.memory.0, self.program.world.scores);
        words[scores.base.into()..scores.end().into()].fill(0);
        for run in self.program.live(self.core.pc, with_scores) {
            let mut at = run.start;
            while at < run.end {
                words[at] = match next() {
                    AGAIN => {
                        let (word, again) = (words[at - 1], usize::from(next()));
                        words[at..at + again].fill(word);
                        at += again;
                        continue;
                    }
                    PADDING => PAD,
                    SHORT => u16::from_le_bytes([next(), next()]).into(),
                    LONG => i64::from_le_bytes(std::array::from_fn(|_| next())),
                    small => i64::from(small) + LOWEST,
                };
                at += 1;
            }
        }
    }
}
