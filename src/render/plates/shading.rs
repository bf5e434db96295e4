//! Puts gradients on the plates, by rewriting the functions that give their colours.

use lopdf::{Dictionary, Document, Object, Stream};

use super::Plates;
use super::colour::LIGHTNESS;
use super::leftover::Leftover;
use super::objects::{integer_at, numbers_at, reals};
use super::space::Space;

// These are the kinds of function, with the numbers and the names that the PDF standard has.
const SAMPLED: i64 = 0;
const EXPONENTIAL: i64 = 2;
const STITCHING: i64 = 3;
const POSTSCRIPT: i64 = 4;

/// Functions that are joined from others may be nested this deep, which also ends a cycle.
const MAX_DEPTH: usize = 4;

/// The formula of `colour::inks_by_formula`, in PostScript. It takes R G B, and leaves C M Y K.
const RGB_TO_INKS: &str = "\
    3 copy 2 copy lt { exch } if pop 2 copy lt { exch } if pop \
    dup 0 le { pop pop pop pop 0 0 0 1 } { \
        4 1 roll \
        3 index div 1 exch sub 3 1 roll \
        3 index div 1 exch sub 3 1 roll \
        3 index div 1 exch sub 3 1 roll \
        4 -1 roll 1 exch sub \
    } ifelse";

/// Converts the gradient that has this dictionary.
pub fn convert(
    document: &mut Document,
    shading: &mut Dictionary,
    plates: Plates,
) -> Result<(), Leftover> {
    let space = Space::of(document, shading);
    if !space.is_converted_for(plates) {
        return space.refuse_foreign_inks();
    }
    match (&space, plates) {
        (Space::Cmyk, Plates::Process) => return Ok(()),
        (Space::Grey, _) => {
            shading.set("ColorSpace", "DeviceGray");
            return Ok(());
        }
        _ => {}
    }

    let background = numbers_at(document, shading, "Background");
    let mut converter = FunctionConverter {
        document,
        space,
        plates,
    };
    let function = shading.get(b"Function").map_err(|_| Leftover::Gradient)?;
    let function = converter.convert(function, 0).ok_or(Leftover::Gradient)?;

    shading.set("Function", function);
    shading.set("ColorSpace", plates.space_name());
    if let Some(colour) = background.and_then(|numbers| converter.on_plates(&numbers)) {
        shading.set("Background", reals(&colour));
    }
    Ok(())
}

/// Makes functions that give the colours of others on the plates.
struct FunctionConverter<'a> {
    document: &'a mut Document,
    /// The space of the colours that the old functions give.
    space: Space,
    plates: Plates,
}

impl FunctionConverter<'_> {
    /// Returns a reference to a new function, since a mask may share the old one.
    fn convert(&mut self, function: &Object, depth: usize) -> Option<Object> {
        let mut function = self.document.dereference(function).ok()?.1.clone();
        let entries = match &mut function {
            Object::Dictionary(entries) => {
                match integer_at(self.document, entries, "FunctionType")? {
                    EXPONENTIAL => self.convert_blend(entries)?,
                    STITCHING if depth < MAX_DEPTH => self.convert_joined(entries, depth)?,
                    _ => return None,
                }
                entries
            }
            Object::Stream(stream) => {
                match integer_at(self.document, &stream.dict, "FunctionType")? {
                    SAMPLED => self.convert_samples(stream)?,
                    POSTSCRIPT => self.convert_program(stream)?,
                    _ => return None,
                }
                &mut stream.dict
            }
            _ => return None,
        };
        let components = match self.plates {
            Plates::Black => 1,
            Plates::Process => 4,
        };
        entries.set("Range", reals(&[0.0, 1.0].repeat(components)));
        Some(self.document.add_object(function).into())
    }

    /// Converts a function that blends from one colour to another.
    fn convert_blend(&self, blend: &mut Dictionary) -> Option<()> {
        for end in ["C0", "C1"] {
            let colour = self.on_plates(&numbers_at(self.document, blend, end)?)?;
            blend.set(end, reals(&colour));
        }
        Some(())
    }

    /// Converts a function that joins others end to end.
    fn convert_joined(&mut self, joined: &mut Dictionary, depth: usize) -> Option<()> {
        let parts = joined.get_deref(b"Functions", self.document).ok()?;
        let mut parts = parts.as_array().ok()?.clone();
        for part in &mut parts {
            *part = self.convert(part, depth + 1)?;
        }
        joined.set("Functions", parts);
        Some(())
    }

    /// Converts a function that lists its colours, if it has a byte for each component.
    fn convert_samples(&self, function: &mut Stream) -> Option<()> {
        let components = self.space.components();
        let decode = numbers_at(self.document, &function.dict, "Decode");
        let ranges = decode.or_else(|| numbers_at(self.document, &function.dict, "Range"))?;
        let bits = integer_at(self.document, &function.dict, "BitsPerSample")?;
        if bits != 8 || ranges != [0.0, 1.0].repeat(components) {
            return None;
        }

        let mut samples = Vec::new();
        for sample in function.get_plain_content().ok()?.chunks_exact(components) {
            let numbers: Vec<f64> = sample.iter().map(|&byte| f64::from(byte) / 255.0).collect();
            let colour = self.on_plates(&numbers)?;
            samples.extend(colour.iter().map(|share| (share * 255.0).round() as u8));
        }
        function.set_plain_content(samples);
        function.dict.remove(b"Decode");
        Some(())
    }

    /// Adds the conversion to the end of a program in PostScript.
    fn convert_program(&self, function: &mut Stream) -> Option<()> {
        let [red, green, blue] = LIGHTNESS;
        let weighted = format!("{blue} mul exch {green} mul add exch {red} mul add");
        let conversion = match (&self.space, self.plates) {
            (Space::Rgb, Plates::Process) => RGB_TO_INKS.to_owned(),
            (Space::Rgb, Plates::Black) => weighted,
            (Space::Cmyk, Plates::Black) => format!("4 1 roll {weighted} add 1 exch sub"),
            _ => return None,
        };

        let program = String::from_utf8(function.get_plain_content().ok()?).ok()?;
        let (body, _) = program.rsplit_once('}')?;
        function.set_plain_content(format!("{body}\n{conversion} }}").into_bytes());
        Some(())
    }

    fn on_plates(&self, numbers: &[f64]) -> Option<Vec<f64>> {
        Some(self.space.colour(numbers)?.on(self.plates))
    }
}
