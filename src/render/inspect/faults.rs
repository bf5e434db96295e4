//! What tests look for on pages: overprinting, ink off the page, boxes for letters, small type.

use typst::layout::{FrameItem, Transform};
use typst_layout::Page;

use super::bounds::Bounds;
use super::marks::{Ink, Mark, frame_bounds, marks};
use super::overprint::{Overprint, overprint};
use super::{Pages, missing_glyphs, walk};

/// Home printers do not reach closer to the edge than this, in millimetres.
const UNPRINTABLE_MARGIN: f64 = 5.0;

/// Type may be this many points too small, from rounding alone.
const SIZE_TOLERANCE: f64 = 0.01;

/// Descenders, accents and the ends of strokes hang this many millimetres out of a text area.
const OVERHANG: f64 = 2.0;

/// A piece of text in one font, as it stands on a page.
#[derive(Debug)]
pub struct PrintedText {
    /// The number of its page, counted from 1.
    pub page: usize,
    /// What it says.
    pub text: String,
    /// The size of its type, after any scaling.
    pub points: f64,
    /// The box round its letters.
    pub bounds: Bounds,
}

/// Returns a line for each thing that a reader would call a misprint.
///
/// That is a letter that prints as a box, type under `smallest_points`, text or a drawing where a
/// printer does not reach, and text or a drawing over another. The module `overprint` says which
/// overlaps are meant, and how a template declares further ones.
pub fn faults(pages: &Pages, smallest_points: f64) -> Vec<String> {
    let mut faults = Vec::new();
    for text in missing_glyphs(pages) {
        faults.push(format!("`{text}` lacks a glyph"));
    }

    for (page, number) in pages.document.pages().iter().zip(1..) {
        let marks = marks(&page.frame);
        for (index, mark) in marks.iter().enumerate() {
            if let Ink::Text { points, .. } = mark.ink
                && points < smallest_points - SIZE_TOLERANCE
            {
                faults.push(describe(number, mark, &format!("is set in {points:.1} pt")));
            }
            if !is_printable(mark, page) {
                faults.push(describe(number, mark, "runs off the page"));
            }

            let mut later = marks[index + 1..].iter();
            faults.extend(later.find_map(|upper| describe_overprint(number, mark, upper)));
        }
    }
    faults
}

/// Returns a line for each text or drawing that sticks out of the text area into a margin.
///
/// The area lies `side` millimetres from the left and the right edge, and `foot` from the bottom.
/// What lies wholly under it is taken for the page's running foot.
pub fn in_margins(pages: &Pages, side: f64, foot: f64) -> Vec<String> {
    let mut found = Vec::new();
    for (page, number) in pages.document.pages().iter().zip(1..) {
        let paper = frame_bounds(&page.frame, Transform::identity());
        let sides = side - OVERHANG..=paper.right - side + OVERHANG;
        let floor = paper.bottom - foot + OVERHANG;

        for mark in marks(&page.frame) {
            let bounds = mark.bounds;
            let is_between_sides = sides.contains(&bounds.left) && sides.contains(&bounds.right);
            if !is_between_sides || (bounds.top..bounds.bottom).contains(&floor) {
                found.push(describe(number, &mark, "runs into the margin"));
            }
        }
    }
    found
}

/// Returns every piece of text that leaves ink, page by page.
pub fn texts(pages: &Pages) -> Vec<PrintedText> {
    let mut texts = Vec::new();
    for (page, number) in pages.document.pages().iter().zip(1..) {
        for mark in marks(&page.frame) {
            if let Ink::Text { words, points } = mark.ink {
                texts.push(PrintedText {
                    page: number,
                    text: words,
                    points,
                    bounds: mark.bounds,
                });
            }
        }
    }
    texts
}

/// Returns where the pictures are, such as boards and diagrams.
pub fn pictures(pages: &Pages) -> Vec<Bounds> {
    let pages = pages.document.pages().iter();
    pages
        .flat_map(|page| marks(&page.frame))
        .filter(|mark| matches!(mark.ink, Ink::Image))
        .map(|mark| mark.bounds)
        .collect()
}

/// Returns where the boxes and blocks with this Typst label are.
pub fn labelled(pages: &Pages, label: &str) -> Vec<Bounds> {
    let mut found = Vec::new();
    for page in pages.document.pages() {
        walk(
            &page.frame,
            Transform::identity(),
            &mut |item, transform| {
                if let FrameItem::Group(group) = item
                    && group
                        .label
                        .is_some_and(|own| own.resolve().as_str() == label)
                {
                    found.push(frame_bounds(&group.frame, transform));
                }
            },
        );
    }
    found
}

/// Returns whether a printer reaches a mark. A page with a bleed goes to a print shop, where
/// drawings may fill the bleed too.
fn is_printable(mark: &Mark, page: &Page) -> bool {
    let bleed = page.bleed.left.to_mm();
    let is_text = matches!(mark.ink, Ink::Text { .. });
    let margin = if bleed > 0.0 && !is_text {
        -bleed
    } else {
        UNPRINTABLE_MARGIN
    };
    frame_bounds(&page.frame, Transform::identity()).contains(mark.bounds, margin)
}

/// Says how two marks spoil each other, if they do. It begins with the text, if one of them is.
fn describe_overprint(page: usize, lower: &Mark, upper: &Mark) -> Option<String> {
    let how = overprint(lower, upper)?;
    let (mark, other) = match (&lower.ink, &upper.ink) {
        (Ink::Text { .. }, _) => (lower, upper),
        (_, Ink::Text { .. } | Ink::Image) => (upper, lower),
        _ => (lower, upper),
    };

    let fault = match how {
        Overprint::Crossing => "crosses a line".to_owned(),
        Overprint::Covering => format!("overprints {}", name(other)),
    };
    Some(describe(page, mark, &fault))
}

fn describe(page: usize, mark: &Mark, fault: &str) -> String {
    let Bounds { left, top, .. } = mark.bounds;
    let name = name(mark);
    format!("page {page} at {left:.0}, {top:.0} mm: {name} {fault}")
}

fn name(mark: &Mark) -> String {
    let width = mark.bounds.width();
    let height = mark.bounds.height();
    match &mark.ink {
        Ink::Text { words, .. } => format!("`{words}`"),
        Ink::Shape { .. } => format!("a shape of {width:.0} × {height:.0} mm"),
        Ink::Image => format!("a picture of {width:.0} × {height:.0} mm"),
    }
}
