//! A paused game as a short key: two games with the same key have the same future.
//!
//! A key is the program counter in two bytes, and then the words of the live registers. A small
//! number takes one byte, and any other word starts with one of the four marks below. Numbers of
//! several bytes are little-endian.

use std::ops::Range;

use super::Machine;
use crate::rules::link::Scores;
use crate::rules::types::PAD;

/// The mark before a number of two bytes, which is not negative.
const SHORT: u8 = 252;
/// The mark before a number of eight bytes.
const LONG: u8 = 253;
/// The mark for a word of a list's unused room.
const PADDING: u8 = 254;
/// The mark before a byte that says how often the last word comes again.
const AGAIN: u8 = 255;

/// The numbers that the bytes below the marks stand for.
const SMALL: Range<i64> = -10..SHORT as i64 - 10;

/// A state of up to so many words is copied sooner in one piece than run by run.
const FEW_WORDS: usize = 128;

impl Machine<'_> {
    /// Appends to `key` all that the rest of the game depends on, with or without the scores.
    pub fn pack(&self, key: &mut Vec<u8>, in_key: Scores) {
        key.extend((self.interpreter.pc as u16).to_le_bytes());
        for run in self.program.live(self.interpreter.pc, in_key) {
            pack_words(&self.interpreter.memory.0[run], key);
        }
    }

    /// Goes to the game that [`pack`](Self::pack) made a key of. Scores that it left out become 0.
    pub fn unpack(&mut self, key: &[u8], in_key: Scores) {
        let mut key = KeyReader(key.iter());
        self.interpreter.pc = key.short().into();
        self.interpreter.meter.restart();

        let words = &mut self.interpreter.memory.0;
        let scores = self.program.environment.scores;
        words[scores.base.into()..scores.end().into()].fill(0);
        for run in self.program.live(self.interpreter.pc, in_key) {
            key.unpack_words(&mut words[run]);
        }
    }

    /// Does what [`copy_from`](Self::copy_from) does, but copies only the live registers. That is
    /// quicker where the rules have long lists.
    pub fn copy_live(&mut self, other: &Self) {
        if self.program.environment.initial_state.len() <= FEW_WORDS {
            return self.copy_from(other);
        }
        self.interpreter.pc = other.interpreter.pc;
        self.interpreter.meter.restart();
        for run in self.program.live(other.interpreter.pc, Scores::Included) {
            self.interpreter.memory.0[run.clone()]
                .copy_from_slice(&other.interpreter.memory.0[run]);
        }
    }
}

#[inline]
fn pack_words(mut words: &[i64], key: &mut Vec<u8>) {
    while let [word, rest @ ..] = words {
        pack_word(*word, key);
        words = rest;

        let countable = rest.iter().take(u8::MAX.into());
        let repeats = countable.take_while(|next| *next == word).count();
        if repeats > 1 {
            key.extend([AGAIN, repeats as u8]);
            words = &rest[repeats..];
        }
    }
}

#[inline]
fn pack_word(word: i64, key: &mut Vec<u8>) {
    if word == PAD {
        key.push(PADDING);
    } else if SMALL.contains(&word) {
        key.push((word - SMALL.start) as u8);
    } else if let Ok(short) = u16::try_from(word) {
        let [low, high] = short.to_le_bytes();
        key.extend([SHORT, low, high]);
    } else {
        key.push(LONG);
        key.extend(word.to_le_bytes());
    }
}

/// The bytes of a key that are still to be read.
struct KeyReader<'a>(std::slice::Iter<'a, u8>);

impl KeyReader<'_> {
    #[inline]
    fn byte(&mut self) -> u8 {
        *self.0.next().expect("the key is whole")
    }

    #[inline]
    fn short(&mut self) -> u16 {
        u16::from_le_bytes([self.byte(), self.byte()])
    }

    /// Fills `words` with what [`pack_words`] made of as many.
    #[inline]
    fn unpack_words(&mut self, words: &mut [i64]) {
        let mut at = 0;
        while at < words.len() {
            words[at] = match self.byte() {
                AGAIN => {
                    let last = words[at - 1];
                    let repeats = usize::from(self.byte());
                    words[at..at + repeats].fill(last);
                    at += repeats;
                    continue;
                }
                PADDING => PAD,
                SHORT => self.short().into(),
                LONG => i64::from_le_bytes(std::array::from_fn(|_| self.byte())),
                small => SMALL.start + i64::from(small),
            };
            at += 1;
        }
    }
}
