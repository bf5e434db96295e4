//! Pages in the order for folding: two on each side of a sheet.

use typst::layout::{Abs, Frame, FrameItem, Point, Sides, Size};
use typst::model::Document;
use typst_layout::{Page, PagedDocument};

use crate::render::{Pages, Paper};

/// Twelve sheets of office paper are as many as fold well and take a staple.
const THICKEST: usize = 48;
const USUAL_SIGNATURE: usize = 32;

#[derive(Clone, Copy, Debug)]
pub struct Fold {
    pub paper: Paper,
    /// The most pages in a signature: a bundle of sheets that is folded as one.
    pub signature: Option<usize>,
    /// How much further each sheet's pages move towards the spine than those of the sheet round it, in millimetres.
    pub creep: f64,
}

/// One side of a sheet.
#[derive(Debug, PartialEq)]
struct Side {
    /// Left and right, from 0.
    pages: [usize; 2],
    /// How many sheets lie round this one.
    depth: usize,
}

impl Fold {
    /// The sheets in each signature, which are as even as can be.
    pub fn signatures(&self, pages: usize) -> Vec<usize> {
        let most = self.signature.unwrap_or(if pages > THICKEST {
            USUAL_SIGNATURE
        } else {
            THICKEST
        }) / 4;
        let sheets = pages.div_ceil(4);
        let count = sheets.div_ceil(most);
        (0..count)
            .map(|nth| sheets / count + usize::from(nth < sheets % count))
            .collect()
    }

    /// Front and back of each sheet, from the outside of the first signature on.
    fn sides(&self, pages: usize) -> Vec<Side> {
        let mut sides = Vec::new();
        for sheets in self.signatures(pages) {
            let first = 2 * sides.len();
            for depth in 0..sheets {
                let (low, high) = (first + 2 * depth, first + 4 * sheets - 1 - 2 * depth);
                sides.extend([[high, low], [low + 1, high - 1]].map(|pages| Side { pages, depth }));
            }
        }
        sides
    }

    pub fn impose(&self, booklet: &Pages) -> Pages {
        let (height, width) = self.paper.size();
        let (paper, pages) = (
            Size::new(Abs::mm(width), Abs::mm(height)),
            booklet.document.pages(),
        );
        let sheet = |(side, number): (Side, u64)| {
            let mut frame = Frame::hard(paper);
            let creep = Abs::mm(self.creep * side.depth as f64);
            for (half, page) in side
                .pages
                .iter()
                .enumerate()
                .filter_map(|(half, at)| Some((half, pages.get(*at)?)))
            {
                let from_spine = if half == 0 {
                    creep - page.frame.width()
                } else {
                    -creep
                };
                let corner = Point::new(
                    paper.x / 2.0 + from_spine,
                    (paper.y - page.frame.height()) / 2.0,
                );
                frame.push_frame(corner, ink_of(page));
            }
            let (fill, supplement) = Default::default();
            Page {
                frame,
                bleed: Sides::default(),
                fill,
                numbering: None,
                supplement,
                number,
            }
        };
        let sheets = self
            .sides(pages.len())
            .into_iter()
            .zip(1..)
            .map(sheet)
            .collect();
        Pages {
            document: PagedDocument::new(sheets, booklet.document.info().clone()),
        }
    }
}

/// Links and tags mean nothing once the pages are out of order.
fn ink_of(page: &Page) -> Frame {
    fn strip(frame: &mut Frame) {
        frame.retain(|item| {
            if let FrameItem::Group(group) = item {
                group.parent = None;
                strip(&mut group.frame);
            }
            !matches!(item, FrameItem::Tag(_) | FrameItem::Link(..))
        });
    }
    let mut frame = page.frame.clone();
    strip(&mut frame);
    if let Some(fill) = page.fill_or_transparent() {
        frame.fill(fill);
    }
    frame
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fold(signature: Option<usize>) -> Fold {
        Fold {
            paper: Paper::A4,
            signature,
            creep: 0.0,
        }
    }

    #[test]
    fn eight_pages_go_on_two_sheets() {
        let order: Vec<usize> = fold(None)
            .sides(8)
            .iter()
            .flat_map(|side| side.pages.map(|page| page + 1))
            .collect();
        assert_eq!(order, [8, 1, 2, 7, 6, 3, 4, 5]);
    }

    #[test]
    fn a_thick_booklet_has_even_signatures() {
        assert_eq!(fold(None).signatures(48), [12]);
        assert_eq!(fold(None).signatures(132), [7, 7, 7, 6, 6]);
        assert_eq!(fold(Some(16)).signatures(32), [4, 4]);
    }

    #[test]
    fn folded_signatures_read_in_order() {
        for (pages, signature) in (4..400)
            .step_by(4)
            .flat_map(|pages| [None, Some(4), Some(16)].map(|s| (pages, s)))
        {
            let (fold, mut read) = (fold(signature), Vec::new());
            let mut sides = fold.sides(pages).into_iter();
            for sheets in fold.signatures(pages) {
                let bundle: Vec<Side> = sides.by_ref().take(2 * sheets).collect();
                // Inwards, a reader sees a sheet's front right and back left; outwards, its back right and front left.
                read.extend(
                    bundle
                        .chunks(2)
                        .flat_map(|sheet| [sheet[0].pages[1], sheet[1].pages[0]]),
                );
                read.extend(
                    bundle
                        .chunks(2)
                        .rev()
                        .flat_map(|sheet| [sheet[1].pages[1], sheet[0].pages[0]]),
                );
            }
            assert_eq!(read, (0..pages).collect::<Vec<_>>());
        }
    }
}
