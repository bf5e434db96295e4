//! The figure `board`: a diagram for each action, under a head that says who does what.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::feed::Feed;
use crate::board::Board;
use crate::board::cell::{self, Cell};
use crate::definition::board::Look;
use crate::definition::figure::board::{DeclaredBoard, MarkedLines};
use crate::diagnostic::Result;
use crate::document::board::action::Action;
use crate::document::board::diagram::{self, Diagram, View};
use crate::document::board::shape::Drawing;
use crate::document::board::{BoardPlan, play, played_turns};

/// A fresh example is drawn in this many diagrams, which fill one row.
const FRESH_DIAGRAMS: usize = 3;
/// The least width of a diagram, in millimetres.
const LEAST_WIDTH: f64 = 55.0;
/// The least width of a cell, in millimetres, at which a field's number has 8 pt.
const LEAST_NUMBERED_CELL: f64 = 9.4;
/// The least width of a triangle, in millimetres, at which its number has 8 pt.
const LEAST_TRIANGLE: f64 = 5.1;
/// The head of a move with more stops than this names only its ends.
const MOST_NAMED_STOPS: usize = 4;

/// The diagrams of an example.
#[derive(Serialize)]
pub struct BoardFigure {
    /// One step for each action, in the order of play.
    steps: Vec<BoardStep>,
    /// The pictures that the steps point to. Templates find them beside the figure, as `diagrams`.
    #[serde(skip)]
    pub drawings: Vec<Drawing>,
}

/// One action, with its diagram.
#[derive(Serialize)]
struct BoardStep {
    /// The name of the seat that acts.
    name: String,
    /// The index of the picture of its side's piece, if it has one.
    piece: Option<usize>,
    /// The dice that it threw.
    dice: Vec<i64>,
    /// The action in the board's names, such as "d7 → d6". It is empty if the diagram shows none.
    notation: String,
    /// Whether the side `wins` or `loses` with this action.
    result: Option<&'static str>,
    /// The index of the picture of the board.
    diagram: usize,
    /// The least width of that picture, in millimetres.
    least_width: f64,
    /// The letters under the picture, from the left.
    columns: Vec<Coordinate>,
    /// The numbers beside the picture, from the bottom.
    rows: Vec<Coordinate>,
}

/// The name of a column or a row.
#[derive(Serialize)]
struct Coordinate {
    label: String,
    /// Where it stands, as a share of the picture's width or height.
    at: f64,
    /// Whether something happens in it. Only these are printed where not all have room.
    is_used: bool,
}

impl BoardFigure {
    /// Draws the actions of a replay. It is an error if the game has no board, or `last` is 0.
    pub fn new(feed: &Feed<'_>, keys: &DeclaredBoard) -> Result<Self> {
        let Some(board) = feed.game.board() else {
            return Err(feed.error("a figure of the kind `board` needs a game with a `board`"));
        };
        if keys.last == Some(0) {
            return Err(feed.error("the figure's `last` must be at least 1"));
        }
        if let Some(MarkedLines::InARow(0 | 1)) = keys.lines {
            return Err(feed.error("the figure's `lines` must be true, false, or at least 2"));
        }
        let plan = BoardPlan::for_diagrams(board, feed.palette);
        let view = match keys.excerpt {
            Some(true) => View::Excerpt,
            Some(false) => View::Whole,
            None => View::for_board(&plan),
        };
        let actions = shown_actions(feed, board, keys);

        let mut figure = Self {
            steps: Vec::new(),
            drawings: Vec::new(),
        };
        let mut pieces = BTreeMap::new();
        for (action, diagram) in actions.iter().zip(diagram::actions(&plan, &actions, view)) {
            let side = action.turn.side;
            let piece = *pieces
                .entry(side)
                .or_insert_with(|| Some(figure.keep(diagram::sample(&plan, &actions, side)?)));
            let used: Vec<Cell> = action
                .changes
                .points()
                .map(|point| board.cell(point))
                .collect();
            let step = BoardStep {
                name: feed.names[action.turn.seat].clone(),
                piece,
                dice: action.turn.dice.clone(),
                notation: notation(&plan, board, action),
                result: None,
                least_width: least_width(&plan, board, &diagram.drawing),
                columns: columns(&plan, &diagram, &used),
                rows: rows(&plan, &diagram, &used),
                diagram: figure.keep(diagram.drawing),
            };
            figure.steps.push(step);
        }

        if let Some((step, action)) = figure.steps.last_mut().zip(actions.last())
            && !feed.is_fresh
        {
            step.result = feed.result_of(action.turn.side);
        }
        Ok(figure)
    }

    /// Adds a picture, and returns its index.
    fn keep(&mut self, drawing: Drawing) -> usize {
        self.drawings.push(drawing);
        self.drawings.len() - 1
    }
}

/// Returns whether a game has a board with pieces, and its example has a turn.
pub fn has_anything_to_draw(feed: &Feed<'_>) -> bool {
    let game = feed.game;
    let has_pieces = game.board().is_some() && !game.definition.position.is_empty();
    has_pieces && !played_turns::by_throw(game, feed.record).is_empty()
}

/// Returns the actions to draw. Of a fresh example, those are the first few in which a piece moves.
fn shown_actions(feed: &Feed<'_>, board: &Board, keys: &DeclaredBoard) -> Vec<Action> {
    let mut actions = play::actions(feed.game, board, feed.record);
    for action in actions.iter_mut().filter(|action| action.line.is_empty()) {
        action.line = match keys.lines {
            Some(MarkedLines::Whole(true)) => action.completed_line(board),
            Some(MarkedLines::InARow(length)) => action.completed_row(board, length),
            Some(MarkedLines::Whole(false)) | None => Vec::new(),
        };
    }

    if feed.is_fresh {
        let changes_anything = |action: &Action| action.changes.points().next().is_some();
        if actions.iter().any(changes_anything) {
            actions.retain(changes_anything);
        }
        actions.truncate(FRESH_DIAGRAMS);
    } else if let Some(last) = keys.last {
        actions.drain(..actions.len().saturating_sub(last));
    }
    actions
}

/// Writes an action with the names of its points, if the diagram shows those.
///
/// The captures of a move are left to their crosses.
fn notation(plan: &BoardPlan, board: &Board, action: &Action) -> String {
    let changes = &action.changes;
    if changes.points().next().is_none() {
        return "–".into();
    }
    let has_numbered_frame = board.look == Look::Triangles;
    if !plan.has_coordinates() && !plan.has_numbers() && !has_numbered_frame {
        return String::new();
    }

    let name = |point: usize| point_name(plan, board, point);
    let mut parts = Vec::new();
    for stops in &changes.moves {
        let mut names: Vec<String> = stops.iter().map(|&point| name(point)).collect();
        if names.len() > MOST_NAMED_STOPS {
            names.splice(1..names.len() - 1, ["…".to_owned()]);
        }
        parts.push(names.join(" → ").trim().to_owned());
    }
    for &point in &changes.placed {
        parts.push(format!("→ {}", name(point)));
    }
    if changes.moves.is_empty() {
        for taken in &changes.taken {
            parts.push(format!("× {}", name(taken.point)));
        }
    }
    parts.join(", ")
}

/// Returns a point's cell or its number. A point beside a track has a word, which no figure prints.
fn point_name(plan: &BoardPlan, board: &Board, point: usize) -> String {
    if plan.has_coordinates() {
        board.cell(point).to_string()
    } else {
        board.field_number(point).unwrap_or_default()
    }
}

fn least_width(plan: &BoardPlan, board: &Board, drawing: &Drawing) -> f64 {
    if board.look == Look::Triangles {
        LEAST_WIDTH.max(LEAST_TRIANGLE * drawing.frame.size.width)
    } else if plan.has_numbers() {
        LEAST_WIDTH.max(LEAST_NUMBERED_CELL * drawing.frame.size.width)
    } else {
        LEAST_WIDTH
    }
}

fn columns(plan: &BoardPlan, diagram: &Diagram, used: &[Cell]) -> Vec<Coordinate> {
    let places = diagram.cells.iter().map(|(cell, at)| (cell.column, at.x));
    let used = used.iter().map(|cell| cell.column).collect();
    coordinates(plan, places.collect(), &used, cell::column_name)
}

fn rows(plan: &BoardPlan, diagram: &Diagram, used: &[Cell]) -> Vec<Coordinate> {
    let places = diagram.cells.iter().map(|(cell, at)| (cell.row, at.y));
    let used = used.iter().map(|cell| cell.row).collect();
    coordinates(plan, places.collect(), &used, |row| row.to_string())
}

/// Returns a coordinate for each of the `places` along one edge, if the board has coordinates.
fn coordinates(
    plan: &BoardPlan,
    places: BTreeMap<i64, f64>,
    used: &BTreeSet<i64>,
    label: fn(i64) -> String,
) -> Vec<Coordinate> {
    if !plan.has_coordinates() {
        return Vec::new();
    }
    let mut coordinates = Vec::new();
    for (number, at) in places {
        coordinates.push(Coordinate {
            label: label(number),
            at,
            is_used: used.contains(&number),
        });
    }
    coordinates
}
