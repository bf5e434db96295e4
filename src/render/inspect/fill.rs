//! How full pages are, so that tests can find those with hardly anything on them.

use typst::layout::Frame;

use super::Pages;
use super::marks::marks;

/// A page is nearly empty if less than this share of its height is in use, and less than these
/// millimetres, which a short but whole document has on large paper.
const LEAST_SHARE: f64 = 0.2;
const ENOUGH_HEIGHT: f64 = 60.0;

/// White space up to this many millimetres high is in use, as between lines or in a cell.
const MAX_GAP: f64 = 20.0;

/// Returns a line for each nearly empty page of a document that has several.
pub fn nearly_empty_pages(pages: &Pages) -> Vec<String> {
    let mut found = Vec::new();
    for (page, number) in pages.document.pages().iter().zip(1..) {
        let used = height_in_use(&page.frame);
        let share = used / page.frame.height().to_mm();
        if share < LEAST_SHARE && used < ENOUGH_HEIGHT && pages.count() > 1 {
            found.push(format!("page {number} is only {:.0}% full", 100.0 * share));
        }
    }
    found
}

/// Returns the height in millimetres of all that is printed on a page, without the large gaps in it.
fn height_in_use(page: &Frame) -> f64 {
    let mut boxes: Vec<_> = marks(page).iter().map(|mark| mark.bounds).collect();
    boxes.sort_by(|a, b| a.top.total_cmp(&b.top));

    let mut used = 0.0;
    let mut lowest = f64::NEG_INFINITY;
    for bounds in boxes {
        let follows_closely = bounds.top - lowest <= MAX_GAP;
        let start = if follows_closely { lowest } else { bounds.top };
        used += (bounds.bottom - start).max(0.0);
        lowest = lowest.max(bounds.bottom);
    }
    used
}
