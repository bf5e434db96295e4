//! Lets black text and lines print over the other inks.
//!
//! Otherwise they leave a hole of their own shape in a tint, and a plate that is a hair out of
//! register shows white beside them. Black areas do leave a hole, or what lies under them would
//! show through.

use lopdf::content::Operation;
use lopdf::{Dictionary, Object, dictionary};

/// Whether fills and lines leave the inks under them as they are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Overprint {
    /// Whether fills do, which include text.
    pub fill: bool,
    /// Whether lines do.
    pub stroke: bool,
}

impl Overprint {
    /// Returns the operation that turns this on. The page needs [`Self::add_all`] for it.
    pub fn operation(self) -> Operation {
        Operation::new("gs", vec![Object::from(self.name())])
    }

    /// Adds each kind of overprint to a page's graphics states.
    pub fn add_all(states: &mut Dictionary) {
        for fill in [false, true] {
            for stroke in [false, true] {
                // In mode 1, an ink of 0% leaves its plate alone.
                let state = dictionary! { "op" => fill, "OP" => stroke, "OPM" => 1 };
                states.set(Self { fill, stroke }.name(), state);
            }
        }
    }

    fn name(self) -> &'static str {
        match (self.fill, self.stroke) {
            (false, false) => "KnockOut",
            (true, false) => "OverText",
            (false, true) => "OverLines",
            (true, true) => "OverBoth",
        }
    }
}
