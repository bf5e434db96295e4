//! Plays Pig and nine men's morris in plain Rust, as a yardstick for the rules machine.
//!
//! The rules and the random choices are those of `benches/games/`. The program prints the games
//! a second and the mean turns of each, as JSON.

use std::time::Instant;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde_json::{Value, json};

/// The source of every throw and every random decision.
struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Returns a number below `count`, or 0 if that is 0.
    fn below(&mut self, count: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(count)) >> 64) as u32
    }

    /// Returns one of a set's points.
    fn pick(&mut self, mut set: Points) -> usize {
        for _ in 0..self.below(set.count_ones()) {
            set &= set - 1;
        }
        set.trailing_zeros() as usize
    }
}

const PIG_TARGET: u32 = 100;

/// Plays a game of Pig for two, and returns its number of turns.
fn play_pig(dice: &mut Dice) -> u64 {
    let mut scores = [0, 0];
    let mut turns = 0;
    while scores.iter().all(|score| *score < PIG_TARGET) {
        let score = &mut scores[turns % 2];
        let mut stake = 0;
        // Before each throw, a coin decides whether the player goes on.
        while *score + stake < PIG_TARGET && dice.below(2) == 0 {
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

/// A set of points on the morris board, with a bit for each.
///
/// The board has three rings, each numbered from a corner. So the odd points join the rings.
type Points = u32;

const POINTS_IN_RING: usize = 8;
const POINT_COUNT: usize = 3 * POINTS_IN_RING;
const ALL_POINTS: Points = (1 << POINT_COUNT) - 1;

/// The first point of each ring.
const FIRST_POINTS: Points = 0x01_0101;

/// In this many turns, each side places its nine men.
const PLACING_TURNS: u64 = 18;

/// A side with this many men may fly to any free point, and one with fewer has lost.
const FEWEST_MEN: u32 = 3;

/// A game is drawn after this many turns.
const MAX_TURNS: u64 = 200;

/// Lists a set's points, from the lowest.
fn points(mut set: Points) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Returns the point that lies `steps` further round the same ring.
fn along_ring(point: usize, steps: usize) -> usize {
    let first = point / POINTS_IN_RING * POINTS_IN_RING;
    first + (point + steps) % POINTS_IN_RING
}

fn is_corner(point: usize) -> bool {
    point.is_multiple_of(2)
}

fn neighbours_of(point: usize) -> Points {
    let in_ring = 1 << along_ring(point, 1) | 1 << along_ring(point, POINTS_IN_RING - 1);
    if is_corner(point) {
        return in_ring;
    }

    let itself: Points = 1 << point;
    let in_other_rings = (itself << POINTS_IN_RING | itself >> POINTS_IN_RING) & ALL_POINTS;
    in_ring | in_other_rings
}

/// Returns the side of a ring that begins at a corner.
fn side_from(corner: usize) -> Points {
    1 << corner | 1 << along_ring(corner, 1) | 1 << along_ring(corner, 2)
}

fn mills_through(point: usize) -> [Points; 2] {
    if is_corner(point) {
        let previous_corner = along_ring(point, POINTS_IN_RING - 2);
        [side_from(point), side_from(previous_corner)]
    } else {
        let across_rings = FIRST_POINTS << (point % POINTS_IN_RING);
        [side_from(point - 1), across_rings]
    }
}

#[derive(Clone, Copy)]
struct Move {
    /// A man that is being placed comes from no point.
    from: Option<usize>,
    to: usize,
}

/// The board of nine men's morris, as tables with an entry for each point.
struct Morris {
    neighbours: [Points; POINT_COUNT],
    mills: [[Points; 2]; POINT_COUNT],
}

impl Morris {
    fn new() -> Self {
        Self {
            neighbours: std::array::from_fn(neighbours_of),
            mills: std::array::from_fn(mills_through),
        }
    }

    /// Plays a game, and returns its number of turns.
    fn play(&self, dice: &mut Dice) -> u64 {
        let mut own: Points = 0;
        let mut opposing: Points = 0;
        let mut slides = Vec::with_capacity(32);

        for turn in 1..=MAX_TURNS {
            let free = ALL_POINTS & !(own | opposing);
            let chosen = if turn <= PLACING_TURNS {
                let to = dice.pick(free);
                Move { from: None, to }
            } else if own.count_ones() == FEWEST_MEN {
                let from = Some(dice.pick(own));
                let to = dice.pick(free);
                Move { from, to }
            } else {
                self.list_slides(own, free, &mut slides);
                let index = dice.below(slides.len() as u32) as usize;
                let Some(slide) = slides.get(index) else {
                    // A side that cannot move has lost.
                    return turn;
                };
                *slide
            };

            if let Some(from) = chosen.from {
                own ^= 1 << from;
            }
            own |= 1 << chosen.to;

            if self.is_in_mill(own, chosen.to) {
                opposing ^= 1 << dice.pick(self.capturable(opposing));
                // Before the last round of placing, the men in hand keep a side in the game.
                if turn > PLACING_TURNS - 2 && opposing.count_ones() < FEWEST_MEN {
                    return turn;
                }
            }
            std::mem::swap(&mut own, &mut opposing);
        }
        MAX_TURNS
    }

    /// Fills `slides` with the moves to a free neighbour. The list is reused to save allocations.
    fn list_slides(&self, men: Points, free: Points, slides: &mut Vec<Move>) {
        slides.clear();
        for man in points(men) {
            let from = Some(man);
            for to in points(self.neighbours[man] & free) {
                slides.push(Move { from, to });
            }
        }
    }

    fn is_in_mill(&self, men: Points, point: usize) -> bool {
        self.mills[point].iter().any(|mill| men & mill == *mill)
    }

    /// Returns the men that may be taken: those in no mill, or all if there are none such.
    fn capturable(&self, men: Points) -> Points {
        let mut loose = 0;
        for man in points(men) {
            // An `if` would be a branch that the processor cannot predict.
            loose |= Points::from(!self.is_in_mill(men, man)) << man;
        }
        if loose == 0 { men } else { loose }
    }
}

/// Plays a number of games, and returns the games a second and their mean number of turns.
fn measure(games: u32, mut play: impl FnMut(&mut Dice) -> u64) -> Value {
    let mut dice = Dice(SeedableRng::seed_from_u64(1));

    let start = Instant::now();
    let turns: u64 = (0..games).map(|_| play(&mut dice)).sum();
    let seconds = start.elapsed().as_secs_f64();

    let games = f64::from(games);
    json!({ "rate": games / seconds, "turns": turns as f64 / games })
}

fn main() {
    let board = Morris::new();
    let pig = measure(500_000, play_pig);
    let morris = measure(200_000, |dice| board.play(dice));
    println!("{}", json!({ "pig": pig, "nine_mens_morris": morris }));
}
