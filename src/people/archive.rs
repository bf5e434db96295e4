//! Measures a zipped workbook before it is loaded, since a small file can stand for gigabytes.

use std::error::Error;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

/// The most that a workbook may hold when it is unpacked, in MiB.
pub const MAX_UNPACKED_MIB: u64 = 64;

/// The most cells that the tabs of an `.ods` or `.xls` may span together, empty ones included.
///
/// `calamine` lays all of them out in memory when it opens such a workbook.
pub const MAX_SPANNED_CELLS: u64 = 3_000_000;

const MAX_UNPACKED_BYTES: u64 = MAX_UNPACKED_MIB << 20;

/// The file in which an `.ods` has its cells.
const ODS_CONTENT: &str = "content.xml";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What measuring a zipped workbook has found.
pub enum Archive {
    /// It is an `.ods` within the limits.
    Ods,
    /// It is within the limits, and an `.xlsx` if it is a workbook at all.
    Xlsx,
    /// It holds more than [`MAX_UNPACKED_MIB`].
    TooLarge,
    /// It spans more than [`MAX_SPANNED_CELLS`].
    TooFarApart,
}

/// Measures a zipped workbook, or says why it cannot be unpacked.
pub fn measure(bytes: &[u8]) -> Result<Archive> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;

    // The sizes that an archive states may be wrong, so its files are unpacked and counted.
    let mut unpacked = 0;
    for index in 0..zip.len() {
        let mut file = zip.by_index(index)?.take(MAX_UNPACKED_BYTES + 1);
        unpacked += io::copy(&mut file, &mut io::sink())?;
        if unpacked > MAX_UNPACKED_BYTES {
            return Ok(Archive::TooLarge);
        }
    }

    let Ok(content) = zip.by_name(ODS_CONTENT) else {
        return Ok(Archive::Xlsx);
    };
    let extent = Extent::of_ods(BufReader::new(content))?;
    Ok(if extent.spanned_cells > MAX_SPANNED_CELLS {
        Archive::TooFarApart
    } else if extent.text_bytes > MAX_UNPACKED_BYTES {
        Archive::TooLarge
    } else {
        Archive::Ods
    })
}

/// How much an `.ods` holds, with its repeated rows and cells written out.
#[derive(Default)]
struct Extent {
    /// The cells of each tab from `A1` to its last filled row and column.
    spanned_cells: u64,
    /// The bytes of all cells.
    text_bytes: u64,
}

/// A run of rows or of columns that an `.ods` writes once, and says how often it repeats.
#[derive(Clone, Copy, Default)]
struct Run {
    /// The number of its last row or column.
    end: u64,
    repeats: u64,
}

impl Run {
    /// Returns the run that an element starts after this one.
    fn next(self, element: &BytesStart, attribute: &str) -> Result<Self> {
        let repeats = match element.try_get_attribute(attribute)? {
            Some(count) => count.value.parse()?,
            None => 1,
        };
        Ok(Self {
            end: self.end.saturating_add(repeats),
            repeats,
        })
    }
}

impl Extent {
    fn of_ods(content: impl BufRead) -> Result<Self> {
        let mut reader = quick_xml::Reader::from_reader(content);
        reader.config_mut().expand_empty_elements = true;
        let mut buffer = Vec::new();
        let mut skipped = Vec::new();

        let mut extent = Self::default();
        let mut rows = Run::default();
        let mut columns = Run::default();
        let mut width = 0;
        let mut spanned_before_tab = 0;
        loop {
            buffer.clear();
            let element = match reader.read_event_into(&mut buffer)? {
                Event::Start(element) => element,
                Event::Eof => return Ok(extent),
                _ => continue,
            };

            match element.name().0 {
                "table:table" => {
                    rows = Run::default();
                    width = 0;
                    spanned_before_tab = extent.spanned_cells;
                }
                "table:table-row" => {
                    rows = rows.next(&element, "table:number-rows-repeated")?;
                    columns = Run::default();
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = columns.next(&element, "table:number-columns-repeated")?;
                    let inside = reader.read_to_end_into(element.name(), &mut skipped)?;
                    if !has_value(&element) {
                        continue;
                    }

                    width = columns.end.max(width);
                    let spanned = rows.end.saturating_mul(width);
                    extent.spanned_cells = spanned.saturating_add(spanned_before_tab);

                    let bytes = element.len() as u64 + inside.end - inside.start;
                    let copies = rows.repeats.saturating_mul(columns.repeats);
                    let all_bytes = bytes.saturating_mul(copies);
                    extent.text_bytes = extent.text_bytes.saturating_add(all_bytes);
                }
                _ => {}
            }
        }
    }
}

/// Returns whether a cell's element gives it a value or a formula, and not only a style.
fn has_value(cell: &BytesStart) -> bool {
    let mut names = cell.attributes().flatten().map(|attribute| attribute.key.0);
    names.any(|name| name.starts_with("office:") || name == "table:formula")
}
