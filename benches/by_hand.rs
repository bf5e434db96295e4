//! Pig and nine men's morris in plain Rust, with the rules and the random choices of `benches/games/`.
//!
//! Prints the games a second and the mean turns of each, as JSON.

use std::time::Instant;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn below(&mut self, count: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(count)) >> 64) as u32
    }

    /// One of the bits of a mask.
    fn pick(&mut self, mut mask: u32) -> usize {
        for _ in 0..self.below(mask.count_ones()) {
            mask &= mask - 1;
        }
        mask.trailing_zeros() as usize
    }
}

/// Each game gives its number of turns.
fn pig(dice: &mut Dice) -> u64 {
    let (mut scores, mut turns) = ([0, 0], 0);
    while scores.iter().all(|score| *score < 100) {
        let (score, mut stake) = (&mut scores[turns % 2], 0);
        while *score + stake < 100 && dice.below(2) == 0 {
            let die = dice.below(6) + 1;
            if die == 1 {
                stake = 0;
                break;
            }
            stake += die;
        }
        *score += stake;
        turns += 1;
    }
    turns as u64
}

fn points(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// Three rings of eight points, each from a corner. The odd points join the rings.
struct Morris {
    neighbours: [u32; 24],
    mills: [[u32; 2]; 24],
}

impl Morris {
    fn new() -> Self {
        let along = |at: usize, step: usize| 1 << (at / 8 * 8 + (at + step) % 8);
        let side = |corner: usize| along(corner, 0) | along(corner, 1) | along(corner, 2);
        let across = |at: usize| {
            if at % 2 == 1 {
                (1 << at << 8 | 1 << at >> 8) & 0xff_ffff
            } else {
                0
            }
        };
        let mills = |at: usize| match at % 2 {
            0 => [side(at), side(at / 8 * 8 + (at + 6) % 8)],
            _ => [side(at - 1), 0x01_0101 << (at % 8)],
        };
        Self {
            neighbours: std::array::from_fn(|at| along(at, 1) | along(at, 7) | across(at)),
            mills: std::array::from_fn(mills),
        }
    }

    fn in_mill(&self, men: u32, at: usize) -> bool {
        self.mills[at].iter().any(|mill| men & mill == *mill)
    }

    fn play(&self, dice: &mut Dice) -> u64 {
        let (mut own, mut foes, mut moves) = (0_u32, 0_u32, Vec::with_capacity(32));
        for turn in 1..=200 {
            let free = 0xff_ffff & !(own | foes);
            let (at, to) = if turn <= 18 {
                (None, dice.pick(free))
            } else if own.count_ones() == 3 {
                (Some(dice.pick(own)), dice.pick(free))
            } else {
                moves.clear();
                points(own).for_each(|at| {
                    points(self.neighbours[at] & free).for_each(|to| moves.push((Some(at), to)))
                });
                let Some(chosen) = moves.get(dice.below(moves.len() as u32) as usize) else {
                    return turn;
                };
                *chosen
            };
            own ^= at.map_or(0, |at| 1 << at);
            own |= 1 << to;
            if self.in_mill(own, to) {
                let loose = points(foes).fold(0, |loose, at| {
                    loose | u32::from(!self.in_mill(foes, at)) << at
                });
                foes ^= 1 << dice.pick(if loose == 0 { foes } else { loose });
                if turn > 16 && foes.count_ones() < 3 {
                    return turn;
                }
            }
            (own, foes) = (foes, own);
        }
        200
    }
}

fn measure(games: u32, mut play: impl FnMut(&mut Dice) -> u64) -> serde_json::Value {
    let (mut dice, start) = (Dice(SeedableRng::seed_from_u64(1)), Instant::now());
    let turns: u64 = (0..games).map(|_| play(&mut dice)).sum();
    serde_json::json!({ "rate": f64::from(games) / start.elapsed().as_secs_f64(), "turns": turns as f64 / f64::from(games) })
}

fn main() {
    let morris = Morris::new();
    let (pig, morris) = (
        measure(500_000, pig),
        measure(200_000, |dice| morris.play(dice)),
    );
    println!(
        "{}",
        serde_json::json!({ "pig": pig, "nine_mens_morris": morris })
    );
}
