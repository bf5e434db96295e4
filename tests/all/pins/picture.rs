//! Small pictures of pages: how they are made, stored and compared.

use std::collections::BTreeSet;
use std::io::Cursor;

use png::{BitDepth, ColorType, Compression, Decoder, Encoder, Filter, Transformations};

/// The red, green and blue of a pixel.
type Colour = [u8; 3];

/// How many printed pixels go into one, across and down. That leaves three to a millimetre.
const SHRINK: usize = 2;

/// A stored channel is a multiple of this, since a picture with few colours makes a small file.
const COLOUR_STEP: u8 = 17;

/// How far a channel of any one pixel may be from its reference.
///
/// Storing takes up to half a `COLOUR_STEP` of it, and the rest is for another platform's rounding.
/// It has to stay well under 46, which is what the thinnest black line leaves in each of two rows.
const TOLERANCE: u8 = 28;

/// The colour in which a picture of differences marks them.
const MARK: Colour = [255, 0, 255];

/// A picture without transparency.
pub struct Picture {
    width: usize,
    height: usize,
    /// The rows of pixels, from the top.
    pixels: Vec<Colour>,
}

impl Picture {
    /// Reads a PNG in colour, with or without a palette. Pages are opaque, so alpha is left out.
    pub fn decode(png: &[u8]) -> Self {
        let mut decoder = Decoder::new(Cursor::new(png));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();

        let pixels = samples.chunks(frame.color_type.samples());
        Self {
            width: frame.width as usize,
            height: frame.height as usize,
            pixels: pixels.map(|rgb| [rgb[0], rgb[1], rgb[2]]).collect(),
        }
    }

    /// Returns a PNG with rounded colours. It has a palette if they fit into one.
    pub fn encode(&self) -> Vec<u8> {
        let pixels: Vec<Colour> = self.pixels.iter().map(|rgb| rgb.map(rounded)).collect();
        let colours: BTreeSet<Colour> = pixels.iter().copied().collect();
        let palette = Vec::from_iter(colours);

        let mut png = Vec::new();
        let mut encoder = Encoder::new(&mut png, self.width as u32, self.height as u32);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_compression(Compression::High);
        encoder.set_filter(Filter::NoFilter);

        let samples = if let Some(indexes) = indexes_into(&palette, &pixels) {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette.concat());
            indexes
        } else {
            encoder.set_color(ColorType::Rgb);
            pixels.concat()
        };

        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(&samples).unwrap();
        writer.finish().unwrap();
        png
    }

    /// Returns the picture at the size of a reference.
    pub fn shrunk(&self) -> Self {
        let width = self.width / SHRINK;
        let height = self.height / SHRINK;

        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            for x in 0..width {
                pixels.push(self.average_of_square(x * SHRINK, y * SHRINK));
            }
        }
        Self {
            width,
            height,
            pixels,
        }
    }

    fn average_of_square(&self, left: usize, top: usize) -> Colour {
        let mut sums = [0; 3];
        for y in top..top + SHRINK {
            for x in left..left + SHRINK {
                let pixel = self.pixels[y * self.width + x];
                for (sum, channel) in sums.iter_mut().zip(pixel) {
                    *sum += usize::from(channel);
                }
            }
        }
        sums.map(|sum| (sum / (SHRINK * SHRINK)) as u8)
    }

    /// Tells whether two pictures have the same size, and every pixel is within the tolerance.
    pub fn looks_like(&self, other: &Self) -> bool {
        let mut pairs = self.pixels.iter().zip(&other.pixels);
        self.has_size_of(other) && pairs.all(|(own, other)| is_close(*own, *other))
    }

    /// Returns a faint copy on which the pixels that differ in `other` are marked.
    ///
    /// Pictures of different sizes cannot be laid over each other, and give `None`.
    pub fn differences(&self, other: &Self) -> Option<Self> {
        if !self.has_size_of(other) {
            return None;
        }

        let pairs = self.pixels.iter().zip(&other.pixels);
        let pixels = pairs.map(|(own, other)| faint_or_marked(*own, *other));
        Some(Self {
            pixels: pixels.collect(),
            ..*self
        })
    }

    fn has_size_of(&self, other: &Self) -> bool {
        self.width == other.width && self.height == other.height
    }
}

/// Returns the multiple of `COLOUR_STEP` that is nearest to a channel.
fn rounded(channel: u8) -> u8 {
    channel.saturating_add(COLOUR_STEP / 2) / COLOUR_STEP * COLOUR_STEP
}

/// Returns each pixel's place in a sorted palette, or `None` if a place does not fit into a byte.
fn indexes_into(palette: &[Colour], pixels: &[Colour]) -> Option<Vec<u8>> {
    let index_of = |pixel| u8::try_from(palette.binary_search(pixel).unwrap()).ok();
    pixels.iter().map(index_of).collect()
}

fn is_close(one: Colour, other: Colour) -> bool {
    let mut channels = one.into_iter().zip(other);
    channels.all(|(one, other)| one.abs_diff(other) <= TOLERANCE)
}

fn faint_or_marked(own: Colour, other: Colour) -> Colour {
    if is_close(own, other) {
        own.map(|channel| u8::MAX - (u8::MAX - channel) / 4)
    } else {
        MARK
    }
}
