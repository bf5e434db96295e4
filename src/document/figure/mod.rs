//! An example of play as a figure without words, for booklets and rule cards.
//!
//! Each kind of figure has a module here that turns a replay into its data, and a template of the
//! same name in `templates/figures`. They all read the replay through [`feed`].

mod arithmetic;
mod board;
mod chain;
mod dice;
mod feed;
mod heaps;
mod ledger;
mod mat;
mod miniature;
mod panel;
mod ranking;
mod sheet;
mod sheet_slip;
mod sheet_table;
mod slip_rows;
mod stack;
mod track;
mod turns;

use serde::Serialize;

use super::board::shape::Drawing;
use super::board::{BoardPlan, Palette, diagram, played_turns};
use super::ledger::{Ledger, StepSize};
use crate::definition::figure::DeclaredFigure;
use crate::diagnostic::Result;
use crate::study::{Narrator, WorkedExample};
use crate::text::Texts;
use board::BoardFigure;
use feed::Feed;
use ledger::LedgerFigure;

/// All that templates get to draw an example. `D` is the form of its board diagrams.
#[derive(Serialize)]
pub struct ExampleFigure<D> {
    /// The figure in the kind that the example declares.
    pub figure: Figure,
    /// The pictures of boards and pieces that the figure points to by their index.
    pub diagrams: Vec<D>,
    /// What each side did and got, step by step. Templates from release 1 draw this.
    pub ledger: Ledger,
    /// A diagram for each step of the ledger. It is empty unless the game has a board.
    pub turns: Vec<D>,
}

/// The data of one kind of figure. Templates tell the kinds apart by the key `kind`.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Figure {
    /// A diagram of the board for each action.
    Board(BoardFigure),

    /// A running result, with one operation for each die.
    Chain(turns::TurnsFigure<chain::Link>),

    /// The throws, the dice that count, and what comes of them.
    Dice(turns::TurnsFigure<dice::DicePart>),

    /// All throws from the lowest to the highest, with calls above and the truth below.
    Ranking(ranking::Ranking),

    /// A tower of dice.
    Stack(turns::TurnsFigure<stack::StackPart>),

    /// A row for each step, and a column for each purse or score.
    Ledger(LedgerFigure),

    /// The game's own sheet, as it fills in.
    Sheet(sheet::FillingSheet),

    /// The game's own mat, with its counters.
    Mat(mat::PlayedMat),

    /// Matches or counters at each step.
    Heaps(heaps::Heaps),

    /// A race or a running sum.
    Track(track::Track),
}

impl Figure {
    /// Makes the declared figure. Without a declaration it is the board, or else the ledger.
    fn new(feed: &Feed<'_>, declared: Option<&DeclaredFigure>) -> Result<Self> {
        let usual = if board::has_anything_to_draw(feed) {
            DeclaredFigure::Board(Default::default())
        } else {
            DeclaredFigure::Ledger(Box::default())
        };
        Ok(match declared.unwrap_or(&usual) {
            DeclaredFigure::Board(keys) => Self::Board(BoardFigure::new(feed, keys)?),

            DeclaredFigure::Chain(keys) => Self::Chain(chain::figure(feed, keys)?),
            DeclaredFigure::Dice(keys) => Self::Dice(dice::figure(feed, keys)?),
            DeclaredFigure::Ranking(keys) => Self::Ranking(ranking::Ranking::new(feed, keys)?),
            DeclaredFigure::Stack(keys) => Self::Stack(stack::figure(feed, keys)?),

            DeclaredFigure::Ledger(keys) => Self::Ledger(LedgerFigure::new(feed, keys)?),

            DeclaredFigure::Sheet(keys) => Self::Sheet(sheet::FillingSheet::new(feed, keys)?),
            DeclaredFigure::Mat(keys) => Self::Mat(mat::PlayedMat::new(feed, keys)?),
            DeclaredFigure::Heaps(keys) => Self::Heaps(heaps::Heaps::new(feed, keys)?),
            DeclaredFigure::Track(keys) => Self::Track(track::Track::new(feed, keys)?),
        })
    }
}

impl ExampleFigure<Drawing> {
    /// Draws an example. Its players have the names that `texts` gives them.
    pub fn new(example: &WorkedExample, texts: &Texts, palette: Palette) -> Result<Self> {
        let narrator = Narrator::new(&example.game, texts, &example.record.seating, &[]);
        let feed = Feed::new(example, narrator.names(), texts, palette)?;
        let mut figure = match Figure::new(&feed, example.figure.as_deref()) {
            // A fresh example borrows the figure of a written one, which may not suit its play.
            Err(_) if example.is_fresh() => Figure::new(&feed, None)?,
            figure => figure?,
        };

        let diagrams = match &mut figure {
            Figure::Board(board) => std::mem::take(&mut board.drawings),
            _ => Vec::new(),
        };

        let turns = turn_diagrams(example, palette);
        let step_size = if turns.is_empty() {
            StepSize::Effect
        } else {
            StepSize::Turn
        };
        let ledger = Ledger::new(example, narrator.names(), step_size)?;
        Ok(Self {
            figure,
            diagrams,
            ledger,
            turns,
        })
    }
}

impl<D> ExampleFigure<D> {
    /// Returns the same figure with each diagram turned into another form.
    pub fn map_diagrams<E>(self, convert: impl Fn(D) -> E) -> ExampleFigure<E> {
        ExampleFigure {
            figure: self.figure,
            diagrams: self.diagrams.into_iter().map(&convert).collect(),
            ledger: self.ledger,
            turns: self.turns.into_iter().map(convert).collect(),
        }
    }
}

/// Draws each turn of an example in which anything happened, if the game has a board.
fn turn_diagrams(example: &WorkedExample, palette: Palette) -> Vec<Drawing> {
    let Some(game_board) = example.game.board() else {
        return Vec::new();
    };
    let plan = BoardPlan::for_diagrams(game_board, palette);
    let turns = played_turns::whole(&example.game, &example.record);
    diagram::turns(&plan, &turns)
}
