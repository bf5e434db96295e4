//! A mat or a slip as a plate, for a laser to cut, score and engrave. All lengths are in millimetres.

use kurbo::{Circle, Size};
use serde::Serialize;

use super::figure::{PartContent, SheetFigure};
use super::legend::LegendEntry;
use super::peg_holes::{self, MovedFace};
use super::{Body, PrintedSheet, rows_plate};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::text::Lang;

/// The room that a printed mat has on A4.
const PRINTED_MAT: Size = Size::new(186.0, 220.0);

/// What is on a plate, as its template reads it.
#[derive(Clone, Serialize)]
pub struct SheetPlate {
    /// The game's title, by which messages name the plate.
    pub game: String,
    /// The first of the languages of its words.
    lang: Lang,
    /// The title that is engraved over the figure, if the user gave one.
    pub title: Option<String>,
    /// The drawing.
    figure: SheetFigure,
    /// The length of the figure's unit.
    scale: f64,
    /// The marks and words that have left the middle of their field to make room for a hole.
    moved_faces: Vec<MovedFace>,
    /// The marks that are explained under the figure.
    legend: Vec<LegendEntry>,
    /// The holes for pegs, measured from the figure's upper left corner.
    #[serde(skip)]
    pub holes: Vec<Circle>,
    /// Whether only the figure's proportions count, as for a mat that fills its page.
    #[serde(skip)]
    is_scalable: bool,
}

impl SheetPlate {
    /// The template that sets a plate.
    pub const TEMPLATE: &str = "plate.typ";

    /// Returns the plate as large as its mat is printed, if that is larger than it is drawn.
    pub fn enlarged(&self) -> Option<Self> {
        let across = PRINTED_MAT.width / self.figure.width;
        let down = PRINTED_MAT.height / self.figure.height;
        let scale = across.min(down);
        if !self.is_scalable || scale <= self.scale {
            return None;
        }
        Some(Self {
            scale,
            ..self.clone()
        })
    }

    /// Returns whether it has any field that a peg would stand on.
    pub fn takes_pegs(&self) -> bool {
        peg_holes::has_peg_fields(&self.figure, self.scale)
    }

    /// Returns the plate with a hole of this diameter in each field that a peg stands on.
    ///
    /// This fails if a hole does not fit its field, or would touch another.
    pub fn with_holes(mut self, diameter: f64) -> Result<Self> {
        let drilled = peg_holes::drill(&mut self.figure, self.scale, diameter, &self.game)?;
        self.holes = drilled.holes;
        self.moved_faces = drilled.moved_faces;
        Ok(self)
    }
}

impl PrintedSheet {
    /// Returns the sheet's mat, or the fields of its slip, as a plate.
    ///
    /// This fails if the sheet has neither.
    pub fn plate(&self) -> Result<SheetPlate> {
        let first = &self.head.texts[0];
        let Some(figure) = self.plate_figure() else {
            return Err(self.nothing_to_cut());
        };
        let explains_a_mark = |entry: &&LegendEntry| entry.explains_a_mark;
        Ok(SheetPlate {
            game: first.title.clone(),
            lang: first.lang.clone(),
            title: None,
            figure,
            scale: 1.0,
            moved_faces: Vec::new(),
            legend: self
                .legend
                .iter()
                .filter(explains_a_mark)
                .cloned()
                .collect(),
            holes: Vec::new(),
            is_scalable: matches!(self.body, Some(Body::Mat { .. })),
        })
    }

    /// Returns whether the sheet has anything that a laser could draw.
    pub fn can_be_engraved(&self) -> bool {
        self.plate_figure().is_some()
    }

    fn plate_figure(&self) -> Option<SheetFigure> {
        let slips = match self.body.as_ref()? {
            Body::Mat { figure } => return Some(figure.clone()),
            Body::Slips(slips) => slips,
            Body::Table { .. } | Body::Tally { .. } | Body::Cards { .. } => return None,
        };
        match &slips.figure {
            Some(figure) if slips.is_mat => Some(figure.clone()),
            Some(figure) if slips.rows.is_empty() => {
                has_fields_to_cover(figure).then(|| rows_plate::with_figure(slips, figure))
            }
            _ if slips.fields.is_empty() && slips.rows.is_empty() => None,
            _ => Some(rows_plate::figure(slips)),
        }
    }

    fn nothing_to_cut(&self) -> Diagnostic {
        let paper = match self.body {
            Some(Body::Table { .. }) => "a table to write in",
            Some(Body::Tally { .. }) => "a tally to write in",
            Some(Body::Cards { .. }) => "cards to print",
            Some(Body::Slips(_) | Body::Mat { .. }) => "a slip to draw on",
            None => "a rule card",
        };
        let title = &self.head.texts[0].title;
        let message = format!("there is nothing to cut: {title} has no mat, only {paper}");
        Diagnostic::error(Code::BadOutput, message)
            .hint("a laser cuts mats and slips with fields, and `spielheft board` draws boards")
            .hint("`--style ink` prints in black")
    }
}

/// Returns whether the rules strike any field of a figure, and not only lines that are drawn over.
fn has_fields_to_cover(figure: &SheetFigure) -> bool {
    let mut struck = figure.parts.iter().filter(|part| part.field.is_some());
    struck.any(|part| matches!(part.content, PartContent::Field { .. }))
}
