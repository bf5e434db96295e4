//! What a laser cutter and its material ask of a board or a mat.

use std::ops::RangeInclusive;

use super::{Flags, Format, IdleFlags, OutputOptions};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::length::Length;
use crate::render::{Cutting, Style};

/// The values that the flags may have, in millimetres.
const HOLES: RangeInclusive<f64> = Cutting::SMALLEST_HOLE..=500.0;
const KERF: RangeInclusive<f64> = 0.0..=2.0;
const HAIRLINE: RangeInclusive<f64> = 0.001..=1.0;

/// The options for a laser cutter.
///
/// Giving one to a board or a sheet that is given no style implies [`Style::Laser`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CuttingOptions {
    /// The diameter of a hole at every point of a board or field of a mat, for pegs or marbles.
    /// The default is none.
    pub holes: Option<Length>,
    /// The width of what the beam burns away, which cut lines allow for. The default is 0.
    pub kerf: Option<Length>,
    /// The width of the lines to cut and score. The default is 0.07 mm.
    pub hairline: Option<Length>,
}

impl CuttingOptions {
    /// Lists the fields that `[defaults]` may set.
    pub(crate) fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.restricted("holes", &mut self.holes, |text| within(text, HOLES));
        flags.restricted("kerf", &mut self.kerf, |text| within(text, KERF));
        flags.restricted("hairline", &mut self.hairline, |text| {
            within(text, HAIRLINE)
        });
    }

    /// Lists the flags that do nothing for this output.
    pub(crate) fn list_idle_flags(output: &OutputOptions, idle: &mut IdleFlags) {
        if !output.is_for_laser() {
            idle.add(
                &["holes", "kerf", "hairline"],
                "unless the drawing is for a laser cutter, as with `--format dxf`",
            );
        }
        if output.wanted_format() == Some(Format::Dxf) {
            idle.add(&["hairline"], "to DXF, whose lines have no width");
            if output.style != Some(Style::Laser) {
                idle.add(&["style"], "to DXF, which is always in the laser style");
            }
        }
    }

    /// Sets the laser style if any of these options is given, and no style is.
    ///
    /// This comes before the defaults are merged in, so a saved kerf leaves printed boards alone.
    pub(crate) fn imply_style(&self, output: &mut OutputOptions) {
        if self.holes.is_some() || self.kerf.is_some() || self.hairline.is_some() {
            output.style.get_or_insert(Style::Laser);
        }
    }

    /// Returns the values for the writer. This fails if the beam is as wide as a hole.
    pub(crate) fn settings(&self, output: &OutputOptions) -> Result<Cutting> {
        if !output.is_for_laser() {
            return Ok(Cutting::default());
        }
        let kerf = self.kerf.unwrap_or(Length(0.0));
        if let Some(holes) = self.holes
            && holes.0 <= kerf.0
        {
            let message = format!("a kerf of {kerf} is too wide for holes of {holes}");
            let hint = "the kerf is what the beam burns away, often 0.1mm to 0.3mm";
            return Err(Diagnostic::error(Code::BadHoles, message).hint(hint));
        }

        // The finest lines would not show in a preview.
        let hairline = self.hairline.filter(|_| output.pictures.is_none());
        Ok(Cutting {
            holes: self.holes.map(|diameter| diameter.0),
            kerf: kerf.0,
            hairline: hairline.map(|width| width.0),
        })
    }
}

/// Parses a length within a range of millimetres.
fn within(text: &str, range: RangeInclusive<f64>) -> Result<Length, String> {
    let length: Length = text.parse()?;
    if range.contains(&length.0) {
        return Ok(length);
    }
    Err(format!(
        "give a length from {}mm to {}mm",
        range.start(),
        range.end()
    ))
}
