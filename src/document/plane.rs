//! Places, rectangles and strokes on paper, where y grows downwards.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct At(pub f64, pub f64);

impl At {
    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    pub fn distance(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// A step of length 1 towards `other`.
    pub fn towards(self, other: Self) -> Self {
        (other - self) * (1.0 / self.distance(other).max(f64::EPSILON))
    }

    pub fn between(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// Turned by a quarter to the left.
    pub fn left(self) -> Self {
        Self(self.1, -self.0)
    }
}

impl Add for At {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for At {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for At {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Rect {
    pub corner: At,
    pub size: At,
}

impl Rect {
    pub fn around(places: impl IntoIterator<Item = At>) -> Self {
        let corners = places
            .into_iter()
            .map(|at| (at, at))
            .reduce(|(low, high), (at, _)| {
                (
                    At(low.0.min(at.0), low.1.min(at.1)),
                    At(high.0.max(at.0), high.1.max(at.1)),
                )
            });
        let (low, high) = corners.unwrap_or_default();
        Self {
            corner: low,
            size: high - low,
        }
    }

    pub fn grown(self, by: f64) -> Self {
        Self {
            corner: self.corner - At(by, by),
            size: self.size + At(by, by) * 2.0,
        }
    }

    pub fn meets(self, other: Self) -> bool {
        let place = self.nearest(other.at(0.5, 0.5));
        other.nearest(place) == place
    }

    pub fn nearest(self, to: At) -> At {
        let (low, high) = (self.corner, self.at(1.0, 1.0));
        At(to.0.min(high.0).max(low.0), to.1.min(high.1).max(low.1))
    }

    /// The place at these shares of the width and height.
    pub fn at(self, across: f64, down: f64) -> At {
        self.corner + At(self.size.0 * across, self.size.1 * down)
    }
}

/// Places along an arc whose middle lies `bend` to the left of the straight way.
pub fn arc(from: At, to: At, bend: f64) -> Vec<At> {
    let pull = from.between(to, 0.5) + from.towards(to).left() * (2.0 * bend);
    let steps = (from.distance(to) * 12.0).clamp(12.0, 240.0) as u32;
    let place = |share| {
        from.between(pull, share)
            .between(pull.between(to, share), share)
    };
    (0..=steps)
        .map(|step| place(f64::from(step) / f64::from(steps)))
        .collect()
}

/// The parts of a finely stepped stroke that are not `covered`. A cutter cannot hide one line under another.
pub fn uncovered(stroke: &[At], covered: impl Fn(At) -> bool) -> Vec<Vec<At>> {
    let border = |mut free: At, mut hidden: At| {
        for _ in 0..10 {
            let middle = free.between(hidden, 0.5);
            *(if covered(middle) {
                &mut hidden
            } else {
                &mut free
            }) = middle;
        }
        free
    };
    let mut parts = vec![
        stroke
            .iter()
            .copied()
            .take(1)
            .filter(|&at| !covered(at))
            .collect::<Vec<_>>(),
    ];
    for pair in stroke.windows(2) {
        let more = match (covered(pair[0]), covered(pair[1])) {
            (false, false) => vec![pair[1]],
            (false, true) => vec![border(pair[0], pair[1])],
            (true, false) => {
                parts.push(Vec::new());
                vec![border(pair[1], pair[0]), pair[1]]
            }
            (true, true) => continue,
        };
        parts
            .last_mut()
            .expect("there is a part from the start")
            .extend(more);
    }
    parts.retain(|part| part.len() > 1);
    parts
}

/// The two strokes of an arrow's head.
pub fn chevron(tip: At, heading: At, size: f64) -> Vec<At> {
    let (back, aside) = (tip - heading * size, heading.left() * size);
    vec![back + aside, tip, back - aside]
}
