//! A filled-in sheet for the terminal: the cells, the totals, the open fields and the counters.

use super::columns::with_numbers;
use crate::catalogue::Game;
use crate::definition::sheet::{Kind, Shape, Sheet};
use crate::sheet::{Filled, points};
use crate::sim::Record;
use crate::study::Narrator;
use crate::text::Texts;

pub fn standings(game: &Game, texts: &Texts, narrator: &Narrator<'_>, record: &Record) -> String {
    let (last, sheet) = (record.last(), game.definition.sheet.as_deref());
    let sides = 0..record.seating.sides.len();
    let line = |label: String, cells: Vec<String>| [vec![label], cells].concat();
    let mut table = vec![line(
        String::new(),
        sides.clone().map(|side| narrator.side(side)).collect(),
    )];
    table.extend(
        sheet
            .iter()
            .flat_map(|sheet| rows(game, sheet, texts, record)),
    );
    let is_summed = sheet.is_some_and(|sheet| matches!(sheet.kind, Kind::Table | Kind::Tally));
    if (is_summed || last.scores.iter().any(|score| *score != 0))
        && sheet.is_none_or(|sheet| sheet.total != Some(false))
    {
        let denominator = sheet.map_or(1, Sheet::denominator);
        table.push(line(
            texts.get("sheet-total"),
            last.scores
                .iter()
                .map(|parts| points(*parts, denominator))
                .collect(),
        ));
    }
    let mut blocks = vec![if table.len() > 1 {
        with_numbers(&table)
    } else {
        String::new()
    }];
    let open = last
        .unstruck
        .iter()
        .zip(sides)
        .filter(|(open, _)| !open.is_empty());
    let open = open.map(|(open, side)| {
        texts.format(
            "replay-open",
            &[
                ("side", narrator.side(side).into()),
                ("fields", narrator.fields(open).into()),
            ],
        ) + "\n"
    });
    blocks.push(open.collect());
    if !last.purse.is_empty() {
        let holders = narrator
            .names()
            .iter()
            .cloned()
            .chain([texts.get("replay-pot")]);
        let counters = last.purse.iter().map(i64::to_string).collect();
        blocks.push(with_numbers(&[
            line(String::new(), holders.collect()),
            line(texts.get("replay-counters"), counters),
        ]));
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

/// Each cell's line, under its label or the name that the rules have for it.
fn rows(game: &Game, sheet: &Sheet, texts: &Texts, record: &Record) -> Vec<Vec<String>> {
    let filled = Filled::new(sheet, &record.seating, &record.events);
    let mut lines = Vec::new();
    for (index, row) in sheet
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| row.takes_entries())
    {
        let planned = row
            .repeat
            .as_ref()
            .map_or(Ok(1), |repeat| game.quantity(repeat))
            .unwrap_or(0);
        let word = |id: String| texts.has(&id).then(|| texts.get(&id).replace('\n', " "));
        for number in 1..=planned.max(filled.length(index)) {
            let label = match (word(format!("row-{}", row.id)), &row.repeat) {
                (None, None) if row.shape == Shape::Tally => texts.get("replay-strokes"),
                (label, None) => label.unwrap_or_else(|| (lines.len() + 1).to_string()),
                (label, Some(_)) => word(format!("row-{}-{number}", row.id)).unwrap_or_else(|| {
                    format!("{} {number}", label.unwrap_or_default())
                        .trim()
                        .to_owned()
                }),
            };
            let entries = filled
                .columns
                .iter()
                .map(|column| column.entries.get(&(index, number)));
            let cells = entries.map(|entry| {
                entry.map_or("·".to_owned(), |entry| {
                    points(entry.points, sheet.denominator())
                })
            });
            lines.push([label].into_iter().chain(cells).collect());
        }
    }
    lines
}
