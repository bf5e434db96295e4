//! Figures and pictograms as path data, so that a drawing needs no font.

use std::borrow::Cow;
use std::fmt::Write;

use ttf_parser::{Face, OutlineBuilder};

use crate::catalogue::pictograms::{self, Pictograms};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::plane::At;
use crate::files::Files;

const FONT: &str = "templates/fonts/SourceSans3-Bold.otf";
/// The height of a digit, as a share of the type size.
const DIGIT_HEIGHT: f64 = 0.64;

pub struct Outlines {
    font: Cow<'static, [u8]>,
    icons: Pictograms,
}

/// Millimetres to a thousandth, without idle zeros.
pub fn number(value: f64) -> String {
    ((value * 1000.0).round() / 1000.0 + 0.0).to_string()
}

/// Path data in absolute commands, with places moved and scaled as they are added.
#[derive(Default)]
pub struct PathData {
    pub data: String,
    origin: At,
    scale: At,
}

impl PathData {
    pub fn new(origin: At, scale: At) -> Self {
        Self {
            data: String::new(),
            origin,
            scale,
        }
    }

    pub fn add(&mut self, command: char, places: &[At]) {
        self.data.push(command);
        for at in places {
            let (x, y) = (
                self.origin.0 + at.0 * self.scale.0,
                self.origin.1 + at.1 * self.scale.1,
            );
            let _ = write!(self.data, "{} {} ", number(x), number(y));
        }
    }
}

impl Outlines {
    pub fn load(files: &Files) -> Result<Self> {
        let font = files.bytes(FONT)?.unwrap_or_default();
        Face::parse(&font, 0).map_err(|error| {
            Diagnostic::error(Code::BadFont, format!("`{FONT}` is no font: {error}"))
        })?;
        Ok(Self {
            font,
            icons: pictograms::load(files)?,
        })
    }

    pub fn text(&self, text: &str, centre: At, size: f64) -> String {
        let face = Face::parse(&self.font, 0).expect("the font was parsed when it was loaded");
        let scale = size / f64::from(face.units_per_em());
        let glyphs = || text.chars().filter_map(|letter| face.glyph_index(letter));
        let advance = |glyph| scale * f64::from(face.glyph_hor_advance(glyph).unwrap_or(0));
        let width: f64 = glyphs().map(advance).sum();
        let mut path = PathData::new(
            centre + At(-width / 2.0, DIGIT_HEIGHT * size / 2.0),
            At(scale, -scale),
        );
        for glyph in glyphs() {
            face.outline_glyph(glyph, &mut path);
            path.origin.0 += advance(glyph);
        }
        path.data
    }

    /// The pictograms that boards use are made of `M`, `L`, `C` and `Z`.
    pub fn icon(&self, name: &str, centre: At, side: f64) -> String {
        let scale = side / pictograms::SIDE;
        let mut path = PathData::new(centre - At(side, side) * 0.5, At(scale, scale));
        let parts = self
            .icons
            .get(name)
            .into_iter()
            .flat_map(|icon| icon.solid.iter().chain(&icon.line));
        let mut words = parts.flat_map(|part| part.split_whitespace()).peekable();
        while let Some(command) = words.next() {
            let numbers: Vec<f64> = std::iter::from_fn(|| {
                words
                    .next_if(|word| word.parse::<f64>().is_ok())?
                    .parse()
                    .ok()
            })
            .collect();
            let places: Vec<At> = numbers
                .chunks_exact(2)
                .map(|pair| At(pair[0], pair[1]))
                .collect();
            if let Some(command) = command
                .chars()
                .next()
                .filter(|command| "MLCZ".contains(*command))
            {
                path.add(command, &places);
            }
        }
        path.data
    }
}

fn at(x: f32, y: f32) -> At {
    At(x.into(), y.into())
}

impl OutlineBuilder for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[at(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[at(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[at(x1, y1), at(x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[at(x1, y1), at(x2, y2), at(x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}
