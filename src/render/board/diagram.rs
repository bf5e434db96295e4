//! Small pictures of a board game's set-up and of the turns of an example, for the booklet.

use super::drawing::Pen;
use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::document::board::shape::Drawing;
use crate::document::board::{Plan, diagram, game};
use crate::document::booklet::Picture;
use crate::files::Files;
use crate::render::Style;
use crate::sim::Record;

/// In millimetres. The lines are made for this width, and hold from 38 to 57.
const WIDTH: f64 = 45.0;

fn drawn(
    files: &Files,
    game: &Game,
    style: Style,
    draw: impl Fn(&Plan) -> Vec<Drawing>,
) -> Result<Vec<Picture>> {
    let Some(board) = game.board() else {
        return Ok(Vec::new());
    };
    let style = if style == Style::Colour {
        style
    } else {
        Style::Ink
    };
    let pen = Pen::new(files, style)?;
    let diagram = |drawing: Drawing| {
        let size = drawing.frame.size;
        Picture {
            svg: pen.svg(&drawing.within(drawing.frame), WIDTH / size.0),
            aspect: size.1 / size.0,
        }
    };
    Ok(draw(&Plan::new(board, style == Style::Colour, &[]))
        .into_iter()
        .map(diagram)
        .collect())
}

/// The board as play begins. `None` for a game without a board.
pub fn setup(files: &Files, game: &Game, style: Style) -> Result<Option<Picture>> {
    if game.board().is_none() {
        return Ok(None);
    }
    let standing = game::opening(game, game.usual_table())?;
    Ok(drawn(files, game, style, |plan| {
        vec![diagram::position(plan, &standing)]
    })?
    .pop())
}

/// One for each `Event::Turn` after which anything happened, in their order. None for a game without a board.
pub fn turns(files: &Files, game: &Game, record: &Record, style: Style) -> Result<Vec<Picture>> {
    drawn(files, game, style, |plan| {
        diagram::turns(plan, &game::turns(game, record))
    })
}
