//! The key `pieces`, which says what the variables of a game's `position` stand for.

use schemars::JsonSchema;
use serde::Deserialize;

use super::value::At;

/// What stands on the board, if it is not single men or pawns of the sides.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pieces {
    /// What the pieces are.
    pub kind: PiecesKind,
    /// The zone that each side follows. Seeds are sown along it, and the counts of stacked men are
    /// in its order. If absent, the points count in their own order.
    pub along: Option<At<String>>,
}

/// What the pieces of a game are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PiecesKind {
    /// Seeds in pits. The position is one list, with a count for each point. None are cut out. A
    /// diagram hops to each pit that is sown, and shows a capture as a second action.
    Seeds,
    /// Men that share points. Each side has a list with a count for each point. They line up on
    /// `triangles`; elsewhere, and beyond five, the top man bears their number. A diagram has all
    /// moves of one throw, so let the rules move each man before the next choice.
    Stacked,
    /// Discs that are dark for the first side, and turned over for the second. Each `disc` of the
    /// equipment is printed with two faces, to fold and glue. A laser cuts one disc, and engraves
    /// its dark face.
    TwoSided,
    /// Pegs that belong to no side. The position is one set of points. Each `peg` of the equipment
    /// is cut out.
    Neutral,
    /// Signs and strokes that are drawn with a pencil. Each side has a set of points, and draws ×,
    /// ○, △ or □; a single set holds strokes that belong to no side. Nothing is cut out, and a page
    /// holds as many boards as fit.
    Drawn,
}

impl PiecesKind {
    /// Returns whether the position holds counts, and not points.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Seeds | Self::Stacked)
    }

    /// Returns whether such pieces are printed to cut out.
    pub fn is_cut_out(self) -> bool {
        !matches!(self, Self::Seeds | Self::Drawn)
    }
}
