//! Finds a key of `spielheft.toml` that was typed under a table's heading, and so became its own.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::project::Settings;
use super::read::{parse, read};
use crate::diagnostic::{Code, Diagnostic, Result, Source};

/// The keys that mean nothing in any table.
const OUTER_KEYS: [&str; 7] = [
    "subtitle",
    "imprint",
    "logo",
    "cover",
    "cover_title",
    "back",
    "isbn",
];

/// Reads `spielheft.toml`.
pub fn read_settings(source: &Arc<Source>) -> Result<Settings> {
    for (name, value) in &parse(source)? {
        let heading = name.get_ref();
        // A game and its parameters may have any name.
        if heading == "house_rules" {
            continue;
        }
        for table in tables_in(value) {
            refuse_stray_keys(source, heading, table)?;
        }
    }
    read(source)
}

/// Returns all tables in a value, however deep they lie.
fn tables_in<'a, 'i>(value: &'a Spanned<DeValue<'i>>) -> Vec<&'a DeTable<'i>> {
    match value.get_ref() {
        DeValue::Array(items) => items.iter().flat_map(tables_in).collect(),
        DeValue::Table(table) => {
            let mut tables = vec![table];
            tables.extend(table.values().flat_map(tables_in));
            tables
        }
        _ => Vec::new(),
    }
}

fn refuse_stray_keys(source: &Arc<Source>, heading: &str, table: &DeTable<'_>) -> Result<()> {
    let Some(key) = table.keys().find(|key| is_stray(key.get_ref(), heading)) else {
        return Ok(());
    };
    let name = key.get_ref();
    let message = format!("`{name}` stands in the table `{heading}`, which has no such key");
    Err(Diagnostic::error(Code::UnknownKey, message)
        .at(source.place(key.span()))
        .hint("move it to the top of the file, above the first line in [brackets]"))
}

fn is_stray(key: &str, heading: &str) -> bool {
    match key {
        "title" => !matches!(heading, "pages" | "defaults"),
        "games" => heading != "defaults",
        _ => OUTER_KEYS.contains(&key),
    }
}
