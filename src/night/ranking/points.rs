//! The points that places give. Shared places give fractions, which are kept exact.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Range};

use serde::{Serialize, Serializer};

use crate::rules::MAX_PLAYERS;
use crate::sheet::format_points;

/// The points for first place, second place and so on. Later places get none. Places are what is
/// counted, because the scores of different games do not add up.
pub const PLACE_POINTS: [usize; 4] = [5, 3, 2, 1];

/// The least number that every count of sides up to [`MAX_PLAYERS`] divides.
const PARTS_OF_A_POINT: i64 = 144_403_552_893_600;
const _: () = assert!(MAX_PLAYERS <= 36, "37 does not divide the parts of a point");

/// A number of place points. It is exact, so that three times 3⅓ ties with 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    parts: i64,
}

impl Points {
    /// No points.
    pub const ZERO: Self = Self { parts: 0 };

    /// Returns what each gets of those who share some places. First place has the index 0.
    pub fn shared(places: Range<usize>) -> Self {
        let sharers = places.len().max(1) as i64;
        let points: usize = places.filter_map(|place| PLACE_POINTS.get(place)).sum();
        Self {
            parts: points as i64 * PARTS_OF_A_POINT / sharers,
        }
    }

    /// Returns the nearest float.
    pub fn to_f64(self) -> f64 {
        let (numerator, denominator) = self.in_lowest_terms();
        numerator as f64 / denominator as f64
    }

    fn in_lowest_terms(self) -> (i64, i64) {
        let divisor = num_integer::gcd(self.parts, PARTS_OF_A_POINT);
        (self.parts / divisor, PARTS_OF_A_POINT / divisor)
    }
}

impl Add for Points {
    type Output = Self;

    /// Adds exactly up to 63,000 points, which are more than 12,000 first places.
    fn add(self, other: Self) -> Self {
        Self {
            parts: self.parts.saturating_add(other.parts),
        }
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Points {
    /// Writes a whole number and a fraction, as a scoresheet does.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format_points(self.parts, PARTS_OF_A_POINT))
    }
}

impl Serialize for Points {
    /// Writes a number, which has no decimal point if it is whole.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.in_lowest_terms() {
            (whole, 1) => serializer.serialize_i64(whole),
            _ => serializer.serialize_f64(self.to_f64()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_points_add_up_to_those_of_the_places() {
        for sides in 4..=MAX_PLAYERS {
            let all: Points = (0..sides).map(|_| Points::shared(0..sides)).sum();
            assert_eq!(all.to_string(), "11");
        }
    }

    #[test]
    fn points_are_whole_numbers_where_they_can_be() {
        let points = [0..2, 1..3, 0..3, 4..6].map(Points::shared);
        let json = serde_json::to_string(&points).unwrap();
        assert_eq!(json, "[4,2.5,3.3333333333333335,0]");
        assert_eq!(points[2].to_string(), "3\u{a0}1\u{2044}3");
    }
}
