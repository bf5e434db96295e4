//! Turns text and pictograms into paths, so that a drawing needs no font.

use std::borrow::Cow;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Vec2};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::catalogue::pictograms::{self, Pictograms};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::Files;

const FONT: &str = "templates/fonts/SourceSans3-Bold.otf";
/// The height of a digit, as a share of the type size.
const DIGIT_HEIGHT: f64 = 0.64;

/// The two parts of a pictogram. Either may be empty.
#[derive(Default)]
pub struct IconOutlines {
    /// The part that is filled.
    pub solid: BezPath,
    /// The part that is drawn as a line.
    pub line: BezPath,
}

/// The outlines of all glyphs and pictograms that a drawing may use.
pub struct Outlines {
    font: Cow<'static, [u8]>,
    icons: Arc<Pictograms>,
}

impl Outlines {
    /// Reads the font and the pictograms, either of which a project may have replaced.
    pub fn load(files: &Files) -> Result<Self> {
        let font = files.bytes(FONT)?.unwrap_or_default();
        if let Err(error) = Face::parse(&font, 0) {
            let message = format!("`{FONT}` is no font: {error}");
            return Err(Diagnostic::error(Code::BadFont, message));
        }
        Ok(Self {
            font,
            icons: pictograms::load(files)?,
        })
    }

    /// Returns the outlines of a line of text, set so that its digits are centred on `centre`.
    /// Characters that the font lacks are left out.
    pub fn text(&self, text: &str, centre: Point, size: f64) -> BezPath {
        let face = Face::parse(&self.font, 0).expect("the font was parsed when it was loaded");
        let scale = size / f64::from(face.units_per_em());
        let glyphs: Vec<GlyphId> = text
            .chars()
            .filter_map(|letter| face.glyph_index(letter))
            .collect();
        let advance = |glyph| scale * f64::from(face.glyph_hor_advance(glyph).unwrap_or(0));
        let width: f64 = glyphs.iter().copied().map(advance).sum();

        // In a font, y grows upwards.
        let to_paper = Affine::scale_non_uniform(scale, -scale);
        let mut origin = centre.to_vec2() + Vec2::new(-width / 2.0, DIGIT_HEIGHT * size / 2.0);
        let mut path = BezPath::new();
        for glyph in glyphs {
            path.extend(to_paper.then_translate(origin) * glyph_outline(&face, glyph));
            origin.x += advance(glyph);
        }
        path
    }

    /// Returns a pictogram in a square of this side.
    ///
    /// Drawings name only pictograms that are built in, or that marks have been read with.
    pub fn icon(&self, name: &str, centre: Point, side: f64) -> IconOutlines {
        let Some(Ok(icon)) = self.icons.get(name) else {
            return IconOutlines::default();
        };
        let corner = centre.to_vec2() - Vec2::new(side, side) * 0.5;
        let transform = Affine::scale(side / pictograms::SIDE).then_translate(corner);
        IconOutlines {
            solid: transform * &icon.solid,
            line: transform * &icon.line,
        }
    }
}

/// Returns the outline of a glyph, in the units of its font.
pub fn glyph_outline(face: &Face<'_>, glyph: GlyphId) -> BezPath {
    let mut outline = GlyphOutline::default();
    face.outline_glyph(glyph, &mut outline);
    outline.path
}

/// Collects the outline of a glyph, in the units of its font.
#[derive(Default)]
struct GlyphOutline {
    path: BezPath,
}

fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

impl OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(point(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(point(x1, y1), point(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path
            .curve_to(point(x1, y1), point(x2, y2), point(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
