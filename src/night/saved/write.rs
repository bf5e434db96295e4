//! Puts an evening into TOML, with a line for each person and each seat.

use std::collections::BTreeSet;
use std::path::Path;

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value, value};

use crate::catalogue::Catalogue;
use crate::definition::{Keyword, Literal};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::night::evening::{Evening, Round};

/// What goes before each item of a list that has a line for each.
pub const NEW_LINE: &str = "\n    ";

const OPENING_COMMENT: &str = "\
# An evening of spielheft. `record` enters results, `reseat` changes who plays, `standings` ranks,
# and `night --from` prints it. You may correct it by hand, and add comments.
";

/// Returns the text of a new file, which is going to be at `path`.
pub fn text(evening: &Evening, path: &Path, catalogue: &Catalogue) -> Result<String> {
    refuse_namesakes(evening)?;

    let mut file = DocumentMut::new();
    file["format"] = value(1);
    if let Some(title) = &evening.occasion.title {
        file["title"] = value(title);
    }
    if let Some(date) = evening.occasion.date {
        let date: Value = date.to_string().parse().expect("TOML writes dates alike");
        file["date"] = value(date);
    }
    // TOML's numbers have a sign, so the largest seeds look negative.
    file["seed"] = value(evening.seed.cast_signed());
    if let Some(size) = table_size(evening) {
        file["table_size"] = value(size);
    }
    if !evening.print.is_empty() {
        let flags = evening.print.iter();
        let flags = flags.map(|flag| (flag.name.replace('-', "_"), literal(&flag.value)));
        file["print"] = value(InlineTable::from_iter(flags));
    }
    file["people"] = value(people(evening));

    let folder = path.parent().unwrap_or(Path::new(""));
    let mut rounds = ArrayOfTables::new();
    for (number, round) in (1..).zip(&evening.rounds) {
        let game = catalogue.name_to_store(&round.item.game, folder);
        rounds.push(round_table(evening, round, number, &game));
    }
    file["rounds"] = Item::ArrayOfTables(rounds);
    Ok(format!("{OPENING_COMMENT}{file}"))
}

/// Refuses an evening in which a name could mean two people.
fn refuse_namesakes(evening: &Evening) -> Result<()> {
    let mut seen = BTreeSet::new();
    for person in 0..evening.people.len() {
        if let Some(label) = seen.replace(evening.label(person)) {
            let message = format!("two people are called `{label}`, so no result could tell whose");
            let hint = "add an initial to the names, or use `--tell-apart` with a roster";
            return Err(Diagnostic::error(Code::BadEvening, message).hint(hint));
        }
    }
    Ok(())
}

fn round_table(evening: &Evening, round: &Round, number: i64, game: &str) -> Table {
    let item = &round.item;
    let mut table = Table::new();
    table["round"] = value(number);
    table["game"] = value(game);

    let house_rules = item.game.house_rules();
    if !house_rules.is_empty() {
        let rules = house_rules.iter().map(|(name, it)| (*name, literal(it)));
        table["house_rules"] = value(InlineTable::from_iter(rules));
    }
    table["plays"] = value(item.plays as i64);
    table["minutes_per_play"] = value(item.minutes_per_play as i64);
    table["ranked_by"] = value(item.ranked_by.name());

    for (key, names) in unseated(evening, round) {
        if !names.is_empty() {
            table[key] = value(names);
        }
    }
    let tables = (0..round.tables.len()).map(|index| seated_table(evening, round, index));
    table["tables"] = Item::ArrayOfTables(tables.collect());
    table
}

/// Returns the value of `table_size`, if the evening has one.
pub fn table_size(evening: &Evening) -> Option<Value> {
    evening.table_size.map(|size| size.to_string().into())
}

/// Returns the value of `people`.
pub fn people(evening: &Evening) -> Array {
    let mut entries = Vec::new();
    for (number, person) in (1..).zip(&evening.people) {
        entries.push(match (&person.name, &person.team) {
            (Some(name), Some(team)) => {
                InlineTable::from_iter([("name", name), ("team", team)]).into()
            }
            (Some(name), None) => name.into(),
            (None, _) => Value::from(number as i64),
        });
    }
    on_lines(entries)
}

/// Returns a round's keys for those who have no seat, each with its names.
pub fn unseated(evening: &Evening, round: &Round) -> [(&'static str, Array); 2] {
    let present: BTreeSet<&usize> = round.tables.iter().flatten().chain(&round.byes).collect();
    let absent = (0..evening.people.len()).filter(|person| !present.contains(person));
    let absent = absent.map(|person| evening.label(person));
    let byes = round.byes.iter().map(|&person| evening.label(person));
    [("byes", byes.collect()), ("absent", absent.collect())]
}

/// Returns the entry of `tables` for the round's table with this index.
pub fn seated_table(evening: &Evening, round: &Round, index: usize) -> Table {
    let mut table = Table::new();
    table["table"] = value(index as i64 + 1);
    table["seats"] = value(seats(evening, round, index));
    table
}

/// Returns the value of `seats` for the round's table with this index.
pub fn seats(evening: &Evening, round: &Round, index: usize) -> Array {
    let mut seats = Vec::new();
    for &person in &round.tables[index] {
        let result = round.result(person);
        let mut seat = InlineTable::new();
        seat.insert("name", evening.label(person).into());
        if let Some(total) = result.total {
            seat.insert("total", number(total));
        }
        if let Some(place) = result.place {
            seat.insert("place", (place as i64).into());
        }
        seats.push(seat.into());
    }
    on_lines(seats)
}

fn on_lines(values: Vec<Value>) -> Array {
    let mut list = Array::new();
    for value in values {
        list.push_formatted(value.decorated(NEW_LINE, ""));
    }
    list.set_trailing_comma(true);
    list.set_trailing("\n");
    list
}

/// Returns a number that has a decimal point only if it needs one.
fn number(total: f64) -> Value {
    if total.fract() == 0.0 {
        Value::from(total as i64)
    } else {
        Value::from(total)
    }
}

fn literal(written: &Literal) -> Value {
    match written {
        Literal::Bool(truth) => (*truth).into(),
        Literal::Int(number) => (*number).into(),
        Literal::Text(text) => text.into(),
        Literal::List(items) => items.iter().map(literal).collect(),
    }
}
