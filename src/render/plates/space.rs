//! Reads the colour spaces of a PDF.

use lopdf::{Dictionary, Document, Object};

use super::Plates;
use super::colour::Colour;
use super::leftover::Leftover;
use super::objects::{dictionary_at, integer_at, numbers_at, parts_of};

/// The names of inks that need no fifth plate.
const PROCESS_INKS: [&str; 6] = ["Cyan", "Magenta", "Yellow", "Black", "All", "None"];

/// What the numbers of a colour mean. A profile counts only by its number of components.
#[derive(Clone, Default)]
pub enum Space {
    /// One lightness.
    #[default]
    Grey,
    /// Red, green and blue.
    Rgb,
    /// The four inks.
    Cmyk,
    /// A share of each of some named inks.
    Inks {
        names: Vec<String>,
        /// The lightness of the full ink, or 0 if that is not known.
        lightness: f64,
    },
    /// The number of a colour in a list.
    Palette(Vec<Colour>),
    /// A pattern that brings its own colours, or the ink that paints nothing.
    Colourless,
    /// A space that is not read here, such as Lab.
    Unknown,
}

impl Space {
    /// Reads a space that is written out, or is one of PDF's own names.
    pub fn read(document: &Document, space: &Object) -> Self {
        Self::try_read(document, space).unwrap_or(Self::Unknown)
    }

    /// Reads the space that a drawing calls by this name.
    pub fn named(document: &Document, resources: &Dictionary, name: &Object) -> Self {
        let spaces = dictionary_at(document, resources, "ColorSpace");
        let own = spaces.and_then(|spaces| spaces.get(name.as_name().ok()?).ok());
        Self::read(document, own.unwrap_or(name))
    }

    /// Reads the space of a picture or a gradient.
    pub fn of(document: &Document, owner: &Dictionary) -> Self {
        match owner.get(b"ColorSpace") {
            Ok(space) => Self::read(document, space),
            Err(_) => Self::Unknown,
        }
    }

    fn try_read(document: &Document, space: &Object) -> Option<Self> {
        let parts = parts_of(document, space)?;
        match (parts.first()?.as_name().ok()?, &parts[1..]) {
            (b"Indexed", [base, _, table]) => read_palette(document, base, table),
            (b"Separation" | b"DeviceN", [names, alternate, function, ..]) => {
                read_inks(document, names, alternate, function)
            }
            (b"Pattern", []) => Some(Self::Colourless),
            _ => Self::read_plain(document, space),
        }
    }

    /// Reads a space that is built on no other.
    fn read_plain(document: &Document, space: &Object) -> Option<Self> {
        let parts = parts_of(document, space)?;
        match (parts.first()?.as_name().ok()?, &parts[1..]) {
            (b"DeviceGray" | b"CalGray", _) => Some(Self::Grey),
            (b"DeviceRGB" | b"CalRGB", _) => Some(Self::Rgb),
            (b"DeviceCMYK", _) => Some(Self::Cmyk),
            (b"ICCBased", [Object::Stream(profile)]) => {
                match integer_at(document, &profile.dict, "N")? {
                    1 => Some(Self::Grey),
                    3 => Some(Self::Rgb),
                    4 => Some(Self::Cmyk),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// Returns how many numbers make a colour.
    pub fn components(&self) -> usize {
        match self {
            Self::Rgb => 3,
            Self::Cmyk => 4,
            Self::Inks { names, .. } => names.len(),
            _ => 1,
        }
    }

    /// Returns the colour that some numbers stand for.
    pub fn colour(&self, numbers: &[f64]) -> Option<Colour> {
        match self {
            Self::Grey | Self::Rgb | Self::Cmyk => Colour::from_components(numbers),
            Self::Inks { lightness, .. } => {
                let share = numbers.iter().sum::<f64>().min(1.0);
                Some(Colour::Grey(1.0 - share * (1.0 - lightness)))
            }
            Self::Palette(colours) => colours.get(*numbers.first()? as usize).copied(),
            Self::Colourless | Self::Unknown => None,
        }
    }

    /// Returns the colour that is in use after this space has been chosen, until another is set.
    pub fn initial_colour(&self) -> Colour {
        let colour = match self {
            Self::Inks { .. } => self.colour(&[1.0]),
            Self::Palette(_) => self.colour(&[0.0]),
            _ => None,
        };
        colour.unwrap_or(Colour::Grey(0.0))
    }

    /// Returns whether its colours are written anew for these plates.
    pub fn is_converted_for(&self, plates: Plates) -> bool {
        match self {
            Self::Colourless | Self::Unknown => false,
            Self::Inks { .. } => plates == Plates::Black,
            _ => true,
        }
    }

    /// Returns an error if a space that is not converted does not fit the plates as it is.
    pub fn refuse_foreign_inks(&self) -> Result<(), Leftover> {
        let names = match self {
            Self::Unknown => return Err(Leftover::Colour),
            Self::Inks { names, .. } => names,
            _ => return Ok(()),
        };
        let is_spot_colour = |name: &&String| !PROCESS_INKS.contains(&name.as_str());
        match names.iter().find(is_spot_colour) {
            Some(name) => Err(Leftover::SpotColour(name.clone())),
            None => Ok(()),
        }
    }
}

fn read_palette(document: &Document, base: &Object, table: &Object) -> Option<Space> {
    let base = Space::read_plain(document, base)?;
    let bytes = match table {
        Object::Stream(stream) => stream.get_plain_content().ok()?,
        _ => table.as_str().ok()?.to_vec(),
    };
    let numbers: Vec<f64> = bytes.iter().map(|&byte| f64::from(byte) / 255.0).collect();
    let entries = numbers.chunks_exact(base.components());
    let colours = entries.filter_map(Colour::from_components);
    Some(Space::Palette(colours.collect()))
}

fn read_inks(
    document: &Document,
    written_names: &Object,
    alternate: &Object,
    function: &Object,
) -> Option<Space> {
    let mut names = Vec::new();
    for name in parts_of(document, written_names)? {
        names.push(String::from_utf8_lossy(name.as_name().ok()?).into_owned());
    }
    if names.iter().all(|name| name == "None") {
        return Some(Space::Colourless);
    }
    let lightness = full_ink(document, alternate, function).map_or(0.0, Colour::lightness);
    Some(Space::Inks { names, lightness })
}

/// Returns the colour that stands in for a named ink, if a plain blend leads up to it.
fn full_ink(document: &Document, alternate: &Object, function: &Object) -> Option<Colour> {
    let end = numbers_at(document, function.as_dict().ok()?, "C1")?;
    Space::read_plain(document, alternate)?.colour(&end)
}
