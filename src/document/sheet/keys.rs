//! Which keys of `[sheet]` go with which kind of paper.

use std::collections::BTreeSet;

use crate::catalogue::Game;
use crate::definition::At;
use crate::definition::sheet::{Kind, Shape, Sheet};
use crate::diagnostic::Result;

/// Refuses a sheet that lacks what its kind needs, or has what its kind would silently leave out.
pub fn validate(game: &Game, sheet: &At<Sheet>) -> Result<()> {
    use Kind::{Cards, CrossOff, Mat, Table, Tally};
    let kind = serde_json::to_string(&sheet.kind).unwrap_or_default();
    let keys: [(&str, bool, &[Kind]); 12] = [
        ("rows", !sheet.rows.is_empty(), &[Table, CrossOff]),
        ("aid_head", sheet.aid_head.is_some(), &[Table]),
        ("total", sheet.total.is_some(), &[Table]),
        ("limit", sheet.limit.is_some(), &[Tally]),
        ("fields", sheet.fields.is_some(), &[CrossOff, Mat]),
        ("key", sheet.key.is_some(), &[CrossOff]),
        ("per_line", sheet.per_line.is_some(), &[CrossOff]),
        ("centre", sheet.centre.is_some(), &[CrossOff]),
        ("figure", !sheet.figure.is_empty(), &[CrossOff, Mat]),
        ("each", sheet.each, &[Mat]),
        ("cards", !sheet.cards.is_empty(), &[Cards]),
        ("dice", !sheet.dice.is_empty(), &[Cards]),
    ];
    if let Some((key, _, kinds)) = keys
        .iter()
        .find(|(_, given, kinds)| *given && !kinds.contains(&sheet.kind))
    {
        let fitting = serde_json::to_string(&kinds[0]).unwrap_or_default();
        let error = game.bad_value(
            format!("a sheet of kind {kind} has no use for `{key}`"),
            sheet.span(),
        );
        return Err(error.hint(format!("leave it out, or write `kind = {fitting}`")));
    }
    let fields = sheet.field_ids(&game.params);
    let lacking = match sheet.kind {
        Table if sheet.rows.is_empty() => Some("`rows`"),
        CrossOff if fields.is_empty() => Some("`fields`"),
        Mat if sheet.figure.is_empty() => Some("a `figure`"),
        Cards if sheet.cards.is_empty() && sheet.dice.is_empty() => Some("`cards` or `dice`"),
        _ => None,
    };
    if let Some(lacking) = lacking {
        return Err(game.bad_value(
            format!("a sheet of kind {kind} needs {lacking}"),
            sheet.span(),
        ));
    }
    validate_fields(game, sheet, &fields)?;
    validate_rows(game, sheet)
}

fn validate_fields(game: &Game, sheet: &At<Sheet>, fields: &[i64]) -> Result<()> {
    let span = sheet.fields.as_ref().map_or(sheet.span(), At::span);
    if fields.iter().any(|field| !(0..=255).contains(field))
        || BTreeSet::from_iter(fields).len() < fields.len()
    {
        return Err(game.bad_value("fields are different numbers from 0 to 255", span));
    }
    if let Some(part) = sheet
        .figure
        .iter()
        .find(|part| part.field.is_some_and(|field| !fields.contains(&field)))
    {
        return Err(game.bad_value(
            "this `field` is not among the sheet's `fields`",
            part.span(),
        ));
    }
    let is_drawn = |field: &&i64| sheet.figure.iter().any(|part| part.field == Some(**field));
    match fields.iter().find(|field| !is_drawn(field)) {
        Some(field) if !sheet.figure.is_empty() => Err(game
            .bad_value(format!("the figure does not show field {field}"), span)
            .hint(format!("give one of its parts `field = {field}`"))),
        _ => Ok(()),
    }
}

fn validate_rows(game: &Game, sheet: &Sheet) -> Result<()> {
    let mut ids = BTreeSet::new();
    for row in &sheet.rows {
        let fault = if !ids.insert(&row.id) {
            "another row has this id"
        } else if sheet.kind == Kind::CrossOff
            && (row.shape != Shape::Tally || !sheet.figure.is_empty())
        {
            "a slip takes only rows with `shape = \"tally\"`, and none beside a figure"
        } else if row.limit.is_some() && (row.shape != Shape::Tally || sheet.kind != Kind::Table) {
            "only a table's row with `shape = \"tally\"` has a `limit`"
        } else if row.repeat.is_some() && !row.takes_entries() {
            "a sum or a heading cannot repeat"
        } else if row.throws.is_some()
            && matches!(row.shape, Shape::Tally | Shape::Sum | Shape::Heading)
        {
            "a row of this shape has no boxes for `throws`"
        } else if row
            .digits
            .as_ref()
            .is_some_and(|digits| !(1..=8).contains(&digits.value))
        {
            "a cell holds from 1 to 8 `digits`"
        } else {
            continue;
        };
        return Err(game.bad_value(fault, row.span()));
    }
    Ok(())
}
