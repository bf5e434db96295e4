//! Finds those who have filled in a form twice.

use std::collections::BTreeMap;

use super::cell::Shape;
use super::entry::Entry;
use super::judge::Judged;
use super::namesakes::TagColumns;
use super::verdict::{Doubts, Reason, Verdict};
use crate::diagnostic::{Code, Diagnostic};

/// Leaves out one of each two rows that have the same name and the same mail address.
///
/// The later row counts if it changes what one of the `answer_columns` says, and else the earlier.
/// A father and a son may share both, so rows stay if a column such as the year tells them apart.
pub fn leave_out_duplicates(
    judged: &mut [Judged],
    tag_columns: &TagColumns,
    answer_columns: &[usize],
    doubts: &mut Doubts,
) {
    let mut known = BTreeMap::new();
    for later in 0..judged.len() {
        let entry = &judged[later].entry;
        let Some(key) = name_and_mail(entry).filter(|_| judged[later].is_person()) else {
            continue;
        };
        let counted = known.entry(key).or_insert(later);
        let earlier = *counted;
        if earlier == later || tag_columns.differ(&judged[earlier].entry, entry) {
            continue;
        }

        let is_changed =
            |&column: &usize| judged[earlier].entry.row.text(column) != entry.row.text(column);
        let mut dropped = later;
        if answer_columns.iter().any(is_changed) {
            *counted = later;
            dropped = earlier;
        }
        warn(
            &judged[dropped].entry,
            judged[*counted].entry.row.line,
            doubts,
        );
        judged[dropped].verdict = Verdict::LeftOut(Reason::Duplicate);
    }
}

fn name_and_mail(entry: &Entry) -> Option<(String, String)> {
    let mail = entry
        .row
        .cells
        .iter()
        .find(|cell| cell.shape == Shape::Mail)?;
    Some((entry.name.to_lowercase(), mail.text.to_lowercase()))
}

fn warn(dropped: &Entry, counted_line: usize, doubts: &mut Doubts) {
    let line = dropped.row.line;
    let message = format!(
        "line {line} is left out, since line {counted_line} has `{}` with the same mail address",
        dropped.name
    );
    let warning = Diagnostic::warning(Code::RosterNamesakes, message)
        .hint("if they are two people, write their names differently");
    doubts.add(warning, line, &dropped.text);
}
