//! Decides how large a board is, and lays it out alone, on a page with its head, or over tiles.

pub(super) mod drawing;
mod outline;
#[cfg(test)]
mod tests;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Pages, Print, Style, lay_out, refuse_too_many};
use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::board::piece::{self, SPACING};
use crate::document::board::shape::Drawing;
use crate::document::board::subject::Subject;
use crate::document::board::tiles::{SLACK, Tiles, fit};
use crate::document::board::{Plan, legend};
use crate::document::in_each;
use crate::document::length::LONGEST;
use crate::document::plane::{At, Rect};
use drawing::Pen;

/// All lengths here are in millimetres.
const SIDE_MARGINS: f64 = 24.0;
const LEGEND_SIDE: f64 = 11.0;
const SMALLEST_CELL: f64 = 1.0;
/// A board whose size is left to us gives up this much of it to have its men on the same page.
const SHRINK_FOR_MEN: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Size {
    /// As large as one page allows.
    #[default]
    Free,
    Outer(f64),
    Piece(f64),
    Pages(usize),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct BoardSetup {
    pub size: Size,
    pub tile: bool,
    /// As an SVG of the drawing alone, not laid out on paper.
    pub plain_svg: bool,
    pub print: Print,
}

pub enum Printed {
    Svg(String),
    Pages(Pages),
}

/// The board and, where they have no room beside it, its pieces.
pub struct Printout {
    pub board: Printed,
    pub pieces: Option<Printed>,
}

#[derive(Serialize)]
struct Picture {
    svg: String,
    width: f64,
    height: f64,
}

struct Job<'a> {
    catalogue: &'a Catalogue,
    subject: &'a Subject,
    wish: BoardSetup,
    plan: Plan<'a>,
    pen: Pen,
    paper: At,
}

/// What is left of a page under the head and over the legend.
#[derive(Clone, Copy)]
struct Room {
    size: At,
    cut_line: f64,
}

pub fn print(catalogue: &Catalogue, subject: &Subject, wish: BoardSetup) -> Result<Printout> {
    if let Some(fault) = subject.board.broken_links().first() {
        return Err(fault.clone());
    }
    let (width, height) = wish.print.paper.size();
    let plan = Plan::new(&subject.board, wish.print.style.palette(), &subject.start);
    let job = Job {
        catalogue,
        subject,
        wish,
        plan,
        pen: Pen::new(&catalogue.files, wish.print.style)?,
        paper: At(width, height),
    };
    if wish.plain_svg || wish.print.style == Style::Laser {
        job.alone()
    } else {
        job.on_paper()
    }
}

fn bad_size(message: String) -> Diagnostic {
    Diagnostic::error(Code::BadSize, message)
}

impl Job<'_> {
    /// The length of a cell.
    fn scale(&self, drawing: &Drawing) -> Result<f64> {
        let size = drawing.frame.size;
        let longest = size.0.max(size.1);
        let scale = match self.wish.size {
            Size::Free => Tiles::largest_scale(size, self.paper, 1),
            Size::Pages(sheets) => {
                Tiles::largest_scale(size, self.paper, sheets).min(LONGEST / longest)
            }
            Size::Outer(length) => length / longest,
            Size::Piece(diameter) => diameter / self.plan.measures.piece,
        };
        if scale * longest > LONGEST + SLACK {
            let message = format!(
                "this makes the board {:.2} m long, and the limit is 3 m",
                scale * longest / 1000.0
            );
            return Err(bad_size(message));
        }
        if scale < SMALLEST_CELL {
            let message = format!(
                "at {:.0} mm, this board's points would be under 1 mm apart",
                scale * longest
            );
            return Err(bad_size(message).hint(format!(
                "it needs at least `--size {}mm`",
                (longest * SMALLEST_CELL).ceil()
            )));
        }
        Ok(scale)
    }

    fn picture(&self, drawing: &Drawing, scale: f64) -> Picture {
        let At(width, height) = drawing.frame.size * scale;
        Picture {
            svg: self.pen.svg(drawing, scale),
            width,
            height,
        }
    }

    /// Runs the template on what all layouts share, and `more`.
    fn lay_out(&self, layout: &str, more: Value) -> Result<Pages> {
        let Subject {
            head, texts, board, ..
        } = self.subject;
        let explain = legend(board).into_iter().map(|entry| {
            let words = texts.iter().map(|texts| {
                texts.format(entry.message, &[("turns", i64::from(entry.turns).into())])
            });
            (
                self.picture(&entry.sample, LEGEND_SIDE / entry.sample.frame.size.0),
                words.collect::<Vec<_>>(),
            )
        });
        let words = |id| in_each(texts, id);
        let mut document = json!({
            "layout": layout,
            "title": head.texts[0].title,
            "lang": head.texts[0].lang,
            "head": head,
            "legend": explain.collect::<Vec<_>>(),
            "words": { "pieces": words("board-pieces"), "cut": words("board-cut"), "join": words("board-join") },
            "board": null,
            "pieces": [],
        });
        for (key, value) in more.as_object().into_iter().flatten() {
            document[key] = value.clone();
        }
        lay_out(self.catalogue, "board.typ", &document, &self.wish.print)
    }

    /// The drawing and nothing else, for the screen and for cutters.
    fn alone(&self) -> Result<Printout> {
        let drawing = self.plan.draw(true);
        let scale = self.scale(&drawing)?;
        let printed = |picture: Picture| match self.wish.plain_svg {
            true => Ok(Printed::Svg(picture.svg)),
            false => self
                .lay_out("alone", json!({ "board": picture }))
                .map(Printed::Pages),
        };
        let pieces = self
            .pieces(scale, At(drawing.frame.size.0 * scale, f64::INFINITY))
            .pop();
        Ok(Printout {
            board: printed(self.picture(&drawing, scale))?,
            pieces: pieces.map(printed).transpose()?,
        })
    }

    fn on_paper(&self) -> Result<Printout> {
        let room = self.room()?;
        // A length that was asked for is that of the edge to cut along.
        let drawing = self
            .plan
            .draw(matches!(self.wish.size, Size::Outer(_) | Size::Pages(_)));
        let size = drawing.frame.size;
        let with_pieces = |scale: f64| {
            size.1 * scale + room.cut_line + self.pieces_height(scale, room) <= room.size.1
        };
        let scale = match self.wish.size {
            Size::Free if fit(size, room.size) >= SMALLEST_CELL => {
                let men = self.subject.pieces.iter().any(|piece| piece.man);
                let smaller = (0..=SHRINK_FOR_MEN)
                    .map(|percent| fit(size, room.size) * (1.0 - percent as f64 / 100.0));
                smaller
                    .into_iter()
                    .find(|&scale| men && with_pieces(scale))
                    .unwrap_or(fit(size, room.size))
            }
            _ => self.scale(&drawing)?,
        };
        if scale > fit(size, room.size) + SLACK {
            return self.tiled(room);
        }
        let (beside, apart) = match with_pieces(scale) {
            true => (self.pieces(scale, room.size), None),
            false => (Vec::new(), self.pieces_apart(scale, room)?),
        };
        let page = self.lay_out(
            "page",
            json!({ "board": self.picture(&drawing, scale), "pieces": beside }),
        )?;
        Ok(Printout {
            board: Printed::Pages(page),
            pieces: apart,
        })
    }

    fn tiled(&self, room: Room) -> Result<Printout> {
        let drawing = self.plan.draw(true);
        let scale = self.scale(&drawing)?;
        let size = drawing.frame.size * scale;
        let tiles = Tiles::covering(size, self.paper);
        if tiles.count() > 1 && !self.wish.tile {
            let (board, paper) = (
                format!("{:.0} × {:.0} mm", size.0, size.1),
                self.wish.print.paper,
            );
            return Err(bad_size(format!(
                "a board of {board} does not fit on {paper:?} paper"
            ))
            .hint(format!(
                "`--tile` spreads it over {} sheets; `--format svg` keeps it in one piece",
                tiles.count()
            )));
        }
        refuse_too_many(tiles.count())?;
        let parts = tiles.windows().map(|Rect { corner, size }| {
            let window = Rect { corner: drawing.frame.corner + corner * scale.recip(), size: size * scale.recip() };
            json!({ "x": corner.0, "y": corner.1, "board": self.picture(&drawing.within(window), scale) })
        });
        let pages = self.lay_out(
            "tiles",
            json!({ "tiles": tiles, "parts": parts.collect::<Vec<_>>() }),
        )?;
        Ok(Printout {
            board: Printed::Pages(pages),
            pieces: self.pieces_apart(scale, room)?,
        })
    }

    /// Only the template knows how high the head and the legend are, so it lays them out once for measuring.
    fn room(&self) -> Result<Room> {
        let pages = self.lay_out("measure", json!({}))?;
        let height = |page: usize| {
            pages
                .document
                .pages()
                .get(page)
                .map_or(0.0, |page| page.frame.height().to_mm())
        };
        Ok(Room {
            size: self.paper - At(SIDE_MARGINS, height(0) + SLACK),
            cut_line: height(1),
        })
    }

    /// How many pieces go in a row, so that the rows are about equally long.
    fn across(&self, pitch: f64, width: f64) -> usize {
        let count = self.subject.pieces.len().max(1);
        count.div_ceil(count.div_ceil(((width / pitch) as usize).max(1)))
    }

    fn pieces_height(&self, scale: f64, room: Room) -> f64 {
        let pitch = scale * self.plan.measures.piece * SPACING;
        self.subject
            .pieces
            .len()
            .div_ceil(self.across(pitch, room.size.0)) as f64
            * pitch
    }

    /// The pieces, in as many pictures as it takes for each to fit into `room`.
    fn pieces(&self, scale: f64, room: At) -> Vec<Picture> {
        let diameter = scale * self.plan.measures.piece;
        let across = self.across(diameter * SPACING, room.0);
        let rows = ((room.1 / (diameter * SPACING)) as usize).max(1);
        let parts = self.subject.pieces.chunks(across.saturating_mul(rows));
        parts
            .map(|part| self.picture(&piece::to_cut_out(part, across), diameter))
            .collect()
    }

    fn pieces_apart(&self, scale: f64, room: Room) -> Result<Option<Printed>> {
        let room = room.size - At(0.0, room.cut_line);
        let pieces = self.pieces(scale, room);
        if pieces
            .iter()
            .any(|picture| picture.width > room.0 || picture.height > room.1)
        {
            let warning = Diagnostic::warning(
                Code::PiecesTooLarge,
                "the pieces are left out, as none fits on a page",
            );
            self.catalogue
                .warnings
                .add(warning.hint("`--format svg` draws them in any size"));
            return Ok(None);
        }
        let pages = (!pieces.is_empty()).then(|| self.lay_out("page", json!({ "pieces": pieces })));
        Ok(pages.transpose()?.map(Printed::Pages))
    }
}
