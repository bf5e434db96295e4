//! Why a recorded total is likely to be a slip of the pen.

use crate::diagnostic::counted;

/// What speaks against a total. [`Doubt::is_proved`] tells a proof from a mere suspicion.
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
    /// The rules do not give it at this table.
    Excluded(Exclusion),
    /// The rules may give it at a table, but not to one side that plays alone.
    ExcludedAlone(Exclusion),
    /// The rules may allow it, but it is far from all totals of simulated games.
    FarFromPlay {
        /// The lowest total that was seen.
        min: f64,
        /// The highest total that was seen.
        max: f64,
    },
}

/// Where a total lies that is not among the possible ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exclusion {
    /// It lies beyond them. An end that is `None` is not known.
    OutOfRange { min: Option<f64>, max: Option<f64> },
    /// It lies between these two, which are neighbours.
    InAGap { below: f64, above: f64 },
}

impl Exclusion {
    /// Returns which totals there are, as the object of "the rules give".
    fn in_words(self) -> String {
        match self {
            Self::OutOfRange { min, max } => range_in_words(min, max),
            Self::InAGap { below, above } => {
                format!("nothing between {} and {}", rounded(below), rounded(above))
            }
        }
    }
}

impl Doubt {
    /// Returns whether the rules cannot give the total, however the game is played.
    pub fn is_proved(self) -> bool {
        !matches!(self, Self::ExcludedAlone(_) | Self::FarFromPlay { .. })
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
            Self::Excluded(exclusion) => format!("the rules give {}", exclusion.in_words()),
            Self::ExcludedAlone(exclusion) => {
                format!("played alone, the game gives {}", exclusion.in_words())
            }
            Self::FarFromPlay { min, max } => {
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
