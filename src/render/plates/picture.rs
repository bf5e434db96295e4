//! Puts pictures made of pixels on the plates. Their transparency is a picture of its own, and stays.

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, ImageFormat};
use lopdf::{Document, Object, Stream, StringFormat};

use super::Plates;
use super::colour::Colour;
use super::leftover::Leftover;
use super::objects::{integer_at, numbers_at};
use super::space::Space;

/// The quality, out of 100, of a JPEG that is written anew in grey.
const JPEG_QUALITY: u8 = 95;

/// The components of a grey pixel may differ by this much, from the rounding in a JPEG.
const GREY_TOLERANCE: f64 = 2.5 / 255.0;

/// Makes a picture grey for the black plate.
///
/// For four plates it does so only if the picture has nothing but greys. One in colour is left to
/// the print shop, since without the profile of its press any conversion would be a guess.
pub fn convert(document: &Document, picture: &mut Stream, plates: Plates) -> Result<(), Leftover> {
    let is_stencil = matches!(picture.dict.get(b"ImageMask"), Ok(Object::Boolean(true)));
    if is_stencil {
        return Ok(());
    }
    let space = Space::of(document, &picture.dict);
    match (&space, plates) {
        (Space::Grey, _) => picture.dict.set("ColorSpace", "DeviceGray"),
        (Space::Colourless, _) | (Space::Cmyk, Plates::Process) => {}
        (Space::Unknown, _) => return Err(Leftover::Picture),
        (Space::Inks { .. }, Plates::Process) => space.refuse_foreign_inks()?,
        (Space::Palette(colours), _) => convert_palette(picture, colours, plates)?,
        (_, Plates::Black) => {
            let pixels = Pixels::read(document, picture, &space).ok_or(Leftover::Picture)?;
            pixels.write_in_grey(picture).ok_or(Leftover::Picture)?;
        }
        (Space::Rgb, Plates::Process) => {
            let pixels = Pixels::read(document, picture, &space);
            let grey = pixels.filter(|pixels| pixels.colours().all(is_grey));
            let written = grey.and_then(|pixels| pixels.write_in_grey(picture));
            written.ok_or(Leftover::RgbPicture)?;
        }
    }
    Ok(())
}

/// Makes the palette of a picture grey, under the same conditions as [`convert`].
fn convert_palette(
    picture: &mut Stream,
    colours: &[Colour],
    plates: Plates,
) -> Result<(), Leftover> {
    if plates == Plates::Process {
        if matches!(colours.first(), Some(Colour::Cmyk(_))) {
            return Ok(());
        }
        if !colours.iter().copied().all(is_grey) {
            return Err(Leftover::RgbPicture);
        }
    }
    let greys = colours.iter().copied().map(grey_byte).collect();
    let space = vec![
        Object::from("Indexed"),
        Object::from("DeviceGray"),
        Object::Integer(colours.len() as i64 - 1),
        Object::String(greys, StringFormat::Hexadecimal),
    ];
    picture.dict.set("ColorSpace", space);
    Ok(())
}

fn is_grey(colour: Colour) -> bool {
    let Colour::Rgb([red, green, blue]) = colour else {
        return matches!(colour, Colour::Grey(_));
    };
    (red - green).abs() <= GREY_TOLERANCE && (blue - green).abs() <= GREY_TOLERANCE
}

fn grey_byte(colour: Colour) -> u8 {
    (colour.lightness() * 255.0).round() as u8
}

/// The pixels of a picture, with a byte for each component.
struct Pixels {
    space: Space,
    samples: Vec<u8>,
    width: u32,
    height: u32,
}

impl Pixels {
    /// Reads a picture. It is `None` if its pixels are stored in a way that is not read here.
    fn read(document: &Document, picture: &Stream, space: &Space) -> Option<Self> {
        // Such a mask names colours that are to be transparent, which greys would not tell apart.
        if matches!(picture.dict.get(b"Mask"), Ok(Object::Array(_))) {
            return None;
        }
        let is_inverted = match numbers_at(document, &picture.dict, "Decode") {
            None => false,
            Some(ranges) if ranges == [0.0, 1.0].repeat(space.components()) => false,
            Some(ranges) if ranges == [1.0, 0.0].repeat(space.components()) => true,
            Some(_) => return None,
        };
        if is_jpeg(picture) {
            // The decoder takes the inks of a JPEG, and only those, to be stored inverted.
            let is_as_expected = is_inverted == matches!(space, Space::Cmyk);
            return Self::read_jpeg(picture).filter(|_| is_as_expected);
        }

        let mut pixels = Self::read_samples(document, picture, space)?;
        if is_inverted {
            for sample in &mut pixels.samples {
                *sample = u8::MAX - *sample;
            }
        }
        Some(pixels)
    }

    fn read_jpeg(picture: &Stream) -> Option<Self> {
        let image = image::load_from_memory_with_format(&picture.content, ImageFormat::Jpeg);
        let image = image.ok()?.into_rgb8();
        Some(Self {
            space: Space::Rgb,
            width: image.width(),
            height: image.height(),
            samples: image.into_raw(),
        })
    }

    fn read_samples(document: &Document, picture: &Stream, space: &Space) -> Option<Self> {
        let integer = |key| u32::try_from(integer_at(document, &picture.dict, key)?).ok();
        let width = integer("Width")?;
        let height = integer("Height")?;

        let bytes = picture.get_plain_content().ok()?;
        let mut samples = match integer("BitsPerComponent")? {
            8 => bytes,
            // The high byte comes first.
            16 => bytes.into_iter().step_by(2).collect(),
            _ => return None,
        };
        let count = (width as usize).checked_mul(height as usize)?;
        let count = count.checked_mul(space.components())?;
        if samples.len() < count {
            return None;
        }
        samples.truncate(count);
        Some(Self {
            space: space.clone(),
            samples,
            width,
            height,
        })
    }

    fn colours(&self) -> impl Iterator<Item = Colour> {
        let mut numbers = Vec::new();
        let pixels = self.samples.chunks_exact(self.space.components());
        pixels.filter_map(move |pixel| {
            numbers.clear();
            numbers.extend(pixel.iter().map(|&sample| f64::from(sample) / 255.0));
            self.space.colour(&numbers)
        })
    }

    /// Replaces the picture that these were read from. A JPEG stays one, and so stays small.
    fn write_in_grey(&self, picture: &mut Stream) -> Option<()> {
        let greys: Vec<u8> = self.colours().map(grey_byte).collect();
        if is_jpeg(picture) {
            let mut jpeg = Vec::new();
            let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY);
            let encoded = encoder.encode(&greys, self.width, self.height, ExtendedColorType::L8);
            encoded.ok()?;
            picture.set_plain_content(jpeg);
            picture.dict.set("Filter", "DCTDecode");
        } else {
            picture.set_plain_content(greys);
            // A picture that cannot be compressed is still right.
            picture.compress().ok();
        }
        picture.dict.set("ColorSpace", "DeviceGray");
        picture.dict.set("BitsPerComponent", 8);
        picture.dict.remove(b"Decode");
        Some(())
    }
}

fn is_jpeg(picture: &Stream) -> bool {
    let filters = picture.filters().unwrap_or_default();
    filters == [b"DCTDecode"]
}
