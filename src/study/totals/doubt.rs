//! Why a recorded total is likely to be a slip of the pen.

use crate::diagnostic::counted;

/// What speaks against a total. All but [`Unusual`](Self::Unusual) are proved for any legal play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// It is no count of the games that were won, or lost, out of so many.
    NoCountOfGames {
        /// How often the game is played in the round.
        plays: usize,
    },
    /// It has a fraction that the game does not count.
    Fraction {
        /// Into how many parts the game divides a point.
        denominator: i64,
    },
    /// It lies beyond the totals that the rules give. An end that is `None` is not known.
    OutOfRange {
        /// No total is lower than this.
        min: Option<f64>,
        /// No total is higher than this.
        max: Option<f64>,
    },
    /// It lies between two totals that the rules give, but is none itself.
    InAGap {
        /// The nearest possible total below it.
        below: f64,
        /// The nearest possible total above it.
        above: f64,
    },
    /// The rules may allow it, but it is far from all totals of simulated games.
    Unusual {
        /// The lowest total that was seen.
        min: f64,
        /// The highest total that was seen.
        max: f64,
    },
}

impl Doubt {
    /// Returns whether the rules cannot give the total, however the game is played.
    pub fn is_proved(self) -> bool {
        !matches!(self, Self::Unusual { .. })
    }

    /// Returns the words of a warning about a `subject` such as "Anna's total of 310".
    pub fn message(self, subject: &str) -> String {
        let verdict = if self.is_proved() {
            "cannot be right"
        } else {
            "is unusual"
        };
        format!("{subject} {verdict}: {}", self.reason())
    }

    fn reason(self) -> String {
        match self {
            Self::NoCountOfGames { plays } => {
                let games = counted(plays, "game");
                format!("it counts games won or lost, and the round has {games}")
            }
            Self::Fraction { denominator: 1 } => "the rules give whole numbers".to_owned(),
            Self::Fraction { denominator } => {
                format!("the rules give multiples of 1/{denominator}")
            }
            Self::OutOfRange { min, max } => format!("the rules give {}", range_in_words(min, max)),
            Self::InAGap { below, above } => {
                let below = rounded(below);
                let above = rounded(above);
                format!("the rules give nothing between {below} and {above}")
            }
            Self::Unusual { min, max } => {
                let range = range_in_words(Some(min), Some(max));
                format!("simulated games gave {range}")
            }
        }
    }
}

fn range_in_words(min: Option<f64>, max: Option<f64>) -> String {
    match (min.map(rounded), max.map(rounded)) {
        (Some(min), Some(max)) => format!("{min} to {max}"),
        (Some(min), None) => format!("at least {min}"),
        (None, Some(max)) => format!("at most {max}"),
        (None, None) => "any total".to_owned(),
    }
}

/// Rounds to two decimals, as somebody would type a third.
fn rounded(total: f64) -> f64 {
    (total * 100.0).round() / 100.0
}
