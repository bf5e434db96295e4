//! Imposes a booklet: puts two pages on each side of a sheet, in the order for folding.
//!
//! Sheets are laid inside one another and folded together. Such a bundle is a signature, and a
//! thick booklet is a stack of several.

use typst::layout::{Abs, Frame, FrameItem, Point, Rect, Sides, Size};
use typst::model::Document;
use typst_layout::{Page, PagedDocument};

use super::cut_lines::Cuts;
use crate::render::{Pages, Paper};

const PAGES_PER_SHEET: usize = 4;
const PAGES_PER_SIDE: usize = 2;

/// A booklet of up to this many pages is one signature. Twelve sheets of office paper are as many
/// as fold well and take a staple.
const MAX_PAGES_IN_SINGLE_SIGNATURE: usize = 48;
/// The signatures of a thicker booklet have at most this many pages by default.
const USUAL_PAGES_IN_SIGNATURE: usize = 32;

/// How the pages of a booklet are put on sheets for folding.
#[derive(Clone, Copy, Debug)]
pub struct Imposition {
    /// The paper, which lies sideways.
    pub paper: Paper,
    /// The most pages in a signature, or `None` for what suits the booklet's thickness.
    pub signature: Option<usize>,
    /// How much nearer the spine a sheet's pages lie than those of the sheet round it, in
    /// millimetres. This makes up for inner sheets sticking out of the folded bundle.
    pub creep: f64,
}

/// The front or the back of a sheet of paper. Pages are counted from 0.
#[derive(Debug, PartialEq)]
struct SheetSide {
    left_page: usize,
    right_page: usize,
    /// How many sheets of its signature lie round this one.
    depth: usize,
}

impl SheetSide {
    /// Returns whether this side faces outwards once the sheet is folded.
    fn is_front(&self) -> bool {
        self.left_page > self.right_page
    }
}

impl Imposition {
    /// Returns the number of sheets in each signature of a booklet with so many pages.
    ///
    /// The signatures are as even as can be, and the thicker ones come first.
    pub fn sheets_per_signature(&self, pages: usize) -> Vec<usize> {
        let most_pages = match self.signature {
            Some(most_pages) => most_pages,
            None if pages > MAX_PAGES_IN_SINGLE_SIGNATURE => USUAL_PAGES_IN_SIGNATURE,
            None => MAX_PAGES_IN_SINGLE_SIGNATURE,
        };
        let sheets = pages.div_ceil(PAGES_PER_SHEET);
        let count = sheets.div_ceil(most_pages / PAGES_PER_SHEET);

        let mut signatures = vec![0; count];
        for sheet in 0..sheets {
            signatures[sheet % count] += 1;
        }
        signatures
    }

    /// Returns whether the booklet is smaller than the folded paper, and so has lines to cut along.
    pub fn needs_cutting(&self, booklet: &Pages) -> bool {
        let first_page = booklet.document.pages().first();
        first_page.is_some_and(|page| Cuts::new(self.sheet_size(), page.frame.size()).any())
    }

    fn sheet_size(&self) -> Size {
        let (short_edge, long_edge) = self.paper.size();
        Size::new(Abs::mm(long_edge), Abs::mm(short_edge))
    }

    /// Returns a document with a page for each side of each sheet, in the order for printing.
    pub fn impose(&self, booklet: &Pages) -> Pages {
        let pages = booklet.document.pages();
        let sides = self.sides(pages.len());
        let imposed = sides
            .iter()
            .zip(1..)
            .map(|(side, number)| plain_page(self.compose(side, pages), number));

        let document = PagedDocument::new(imposed.collect(), booklet.document.info().clone());
        booklet.with_document(document)
    }

    /// Returns the front and the back of each sheet, from the outside of the first signature on.
    fn sides(&self, pages: usize) -> Vec<SheetSide> {
        let mut sides = Vec::new();
        for sheets in self.sheets_per_signature(pages) {
            let first_page = PAGES_PER_SIDE * sides.len();
            let last_page = first_page + PAGES_PER_SHEET * sheets - 1;

            // Each sheet takes two pages from either end of those that are left.
            for depth in 0..sheets {
                let low = first_page + PAGES_PER_SIDE * depth;
                let high = last_page - PAGES_PER_SIDE * depth;
                let front = SheetSide {
                    left_page: high,
                    right_page: low,
                    depth,
                };
                let back = SheetSide {
                    left_page: low + 1,
                    right_page: high - 1,
                    depth,
                };
                sides.extend([front, back]);
            }
        }
        sides
    }

    /// Puts a side's two pages against the spine. A page past the booklet's end stays blank.
    fn compose(&self, side: &SheetSide, pages: &[Page]) -> Frame {
        let mut frame = Frame::hard(self.sheet_size());
        let creep = Abs::mm(self.creep * side.depth as f64);

        if let Some(page) = pages.get(side.left_page) {
            place_page(&mut frame, page, creep - page.frame.width());
        }
        if let Some(page) = pages.get(side.right_page) {
            place_page(&mut frame, page, -creep);
            // The back has no lines, since a printer never puts it exactly behind the front.
            if side.is_front() {
                add_cut_lines(&mut frame, page.frame.size(), creep);
            }
        }
        frame
    }
}

/// Draws the lines round a sheet's two pages, which both lie `creep` nearer the spine.
fn add_cut_lines(sheet: &mut Frame, page: Size, creep: Abs) {
    let centre = sheet.size().to_point() / 2.0;
    let to_corner = Point::new(page.x - creep, page.y / 2.0);
    let pages = Rect::new(centre - to_corner, centre + to_corner);
    Cuts::new(sheet.size(), page).draw(sheet, pages);
}

/// Puts a page halfway up a sheet, with its left edge so far to the right of the spine.
fn place_page(sheet: &mut Frame, page: &Page, from_spine: Abs) {
    let left = sheet.width() / 2.0 + from_spine;
    let top = (sheet.height() - page.frame.height()) / 2.0;
    sheet.push_frame(Point::new(left, top), ink_of(page));
}

/// Makes a page that has nothing but this frame: no bleed, no background and no numbering.
fn plain_page(frame: Frame, number: u64) -> Page {
    Page {
        frame,
        bleed: Sides::default(),
        fill: Default::default(),
        numbering: None,
        supplement: Default::default(),
        number,
    }
}

/// Returns only what is printed of a page, with its background.
fn ink_of(page: &Page) -> Frame {
    let mut frame = page.frame.clone();
    remove_links_and_tags(&mut frame);
    if let Some(fill) = page.fill_or_transparent() {
        frame.fill(fill);
    }
    frame
}

/// Removes what means nothing once the pages are out of order.
fn remove_links_and_tags(frame: &mut Frame) {
    frame.retain(|item| {
        if let FrameItem::Group(group) = item {
            group.parent = None;
            remove_links_and_tags(&mut group.frame);
        }
        !matches!(item, FrameItem::Tag(_) | FrameItem::Link(..))
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fold(signature: Option<usize>) -> Imposition {
        Imposition {
            paper: Paper::A4,
            signature,
            creep: 0.0,
        }
    }

    /// Returns the pages in the order in which a reader of the folded booklet meets them.
    fn reading_order(fold: Imposition, pages: usize) -> Vec<usize> {
        let mut read = Vec::new();
        let mut sides = fold.sides(pages).into_iter();
        for sheets in fold.sheets_per_signature(pages) {
            let signature: Vec<SheetSide> = sides.by_ref().take(2 * sheets).collect();
            let (sheets, _) = signature.as_chunks();

            // A reader goes inwards to the middle of the signature, and then outwards again.
            for [front, back] in sheets {
                read.extend([front.right_page, back.left_page]);
            }
            for [front, back] in sheets.iter().rev() {
                read.extend([back.right_page, front.left_page]);
            }
        }
        read
    }

    #[test]
    fn eight_pages_go_on_two_sheets() {
        let order: Vec<usize> = fold(None)
            .sides(8)
            .iter()
            .flat_map(|side| [side.left_page + 1, side.right_page + 1])
            .collect();
        assert_eq!(order, [8, 1, 2, 7, 6, 3, 4, 5]);
    }

    #[test]
    fn a_thick_booklet_has_even_signatures() {
        assert_eq!(fold(None).sheets_per_signature(48), [12]);
        assert_eq!(fold(None).sheets_per_signature(132), [7, 7, 7, 6, 6]);
        assert_eq!(fold(Some(16)).sheets_per_signature(32), [4, 4]);
    }

    #[test]
    fn folded_signatures_read_in_order() {
        for pages in (4..400).step_by(4) {
            for signature in [None, Some(4), Some(16)] {
                let read = reading_order(fold(signature), pages);
                assert_eq!(read, (0..pages).collect::<Vec<_>>());
            }
        }
    }
}
