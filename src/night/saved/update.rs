//! Writes what has changed in an evening into its file, and leaves every other line as it is.

use std::sync::Arc;

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, RawString, Table, Value};

use super::write::{self, NEW_LINE};
use crate::diagnostic::{Code, Diagnostic, Result, Source};
use crate::night::evening::Evening;

/// Returns the text of a file that held `before` and is to hold `after`, or `None` if they agree.
pub fn text(source: &Arc<Source>, before: &Evening, after: &Evening) -> Result<Option<String>> {
    let mut file: DocumentMut = source.text.parse().map_err(|error: toml_edit::TomlError| {
        let place = source.place(error.span().unwrap_or(0..0));
        Diagnostic::error(Code::BadToml, error.message()).at(place)
    })?;
    let unchanged = file.to_string();

    if before.table_size != after.table_size {
        match write::table_size(after) {
            Some(size) => set_value(&mut file, "table_size", size),
            None => drop(file.remove("table_size")),
        }
    }
    let people = write::people(after);
    update_list(&mut file, "people", &write::people(before), people);
    for (index, entry) in tables_under(&mut file, "rounds").iter_mut().enumerate() {
        update_round(entry, index, before, after);
    }

    let text = file.to_string();
    Ok(Some(text).filter(|text| *text != unchanged))
}

fn update_round(entry: &mut Table, index: usize, before: &Evening, after: &Evening) {
    let old_round = &before.rounds[index];
    let new_round = &after.rounds[index];

    let old_lists = write::unseated(before, old_round);
    let new_lists = write::unseated(after, new_round);
    for ((key, old), (_, new)) in old_lists.into_iter().zip(new_lists) {
        if old.to_string() != new.to_string() {
            set_value(entry, key, new.into());
        }
    }

    let tables = tables_under(entry, "tables");
    while tables.len() > new_round.tables.len() {
        tables.remove(tables.len() - 1);
    }
    for (at, table) in tables.iter_mut().enumerate() {
        let old = write::seats(before, old_round, at);
        update_list(table, "seats", &old, write::seats(after, new_round, at));
    }
    for at in tables.len()..new_round.tables.len() {
        tables.push(write::seated_table(after, new_round, at));
    }
}

/// Returns the tables under a key. Those that were typed in braces get headings of their own.
fn tables_under<'a>(parent: &'a mut Table, key: &str) -> &'a mut ArrayOfTables {
    let item = &mut parent[key];
    if let Ok(tables) = item.clone().into_array_of_tables() {
        *item = Item::ArrayOfTables(tables);
    }
    item.as_array_of_tables_mut()
        .expect("the file has been read as an evening")
}

/// Sets a key, and keeps a comment that stands behind its value.
fn set_value(table: &mut Table, key: &str, mut new: Value) {
    if let Some(old) = table.get(key).and_then(Item::as_value) {
        *new.decor_mut() = old.decor().clone();
    }
    table[key] = Item::Value(new);
}

/// Changes a list from `old` to `new`, item by item, so that comments stay between its lines.
fn update_list(table: &mut Table, key: &str, old: &Array, new: Array) {
    if old.to_string() == new.to_string() {
        return;
    }
    let Some(list) = table[key].as_array_mut() else {
        return set_value(table, key, new.into());
    };

    // A comment behind an item is kept as the space before the next, or before the closing bracket.
    while list.len() > new.len() {
        let removed = list.remove(list.len() - 1);
        let comments = text_of(removed.decor().prefix()).trim_end();
        list.set_trailing(format!("{comments}{}", text_of(Some(list.trailing()))));
    }
    for (index, item) in new.into_iter().enumerate() {
        match old.get(index) {
            Some(old_item) if old_item.to_string() == item.to_string() => {}
            Some(_) => drop(list.replace(index, item)),
            None => {
                let comments = text_of(Some(list.trailing())).trim_end();
                list.push_formatted(item.decorated(format!("{comments}{NEW_LINE}"), ""));
                list.set_trailing("\n");
            }
        }
    }
}

fn text_of(space: Option<&RawString>) -> &str {
    space.and_then(RawString::as_str).unwrap_or_default()
}
