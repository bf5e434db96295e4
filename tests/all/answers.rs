//! Compares the program's figures with the known ones in `tests/answers.tsv`.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::common::{Folder, read_checkout};

/// Tells whether two numbers, or two arrays of them, differ by no more than `tolerance`.
fn is_close(got: &Value, wanted: &Value, tolerance: f64) -> bool {
    if let (Value::Array(got), Value::Array(wanted)) = (got, wanted) {
        let mut pairs = got.iter().zip(wanted);
        return got.len() == wanted.len()
            && pairs.all(|(got, wanted)| is_close(got, wanted, tolerance));
    }

    match (got.as_f64(), wanted.as_f64()) {
        (Some(got), Some(wanted)) => (got - wanted).abs() <= tolerance,
        _ => false,
    }
}

#[test]
fn known_figures_agree() {
    let table = read_checkout("tests/answers.tsv");
    let folder = Folder::empty();
    let mut results = BTreeMap::new();
    let mut faults = Vec::new();

    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let columns: Vec<&str> = line.split('\t').collect();
        let [command, path, wanted, tolerance] = columns[..] else {
            panic!("`{line}` needs four columns");
        };
        let wanted: Value = serde_json::from_str(wanted).unwrap();
        let tolerance = tolerance.parse().unwrap();

        let result = results
            .entry(command)
            .or_insert_with(|| folder.json(command));
        let pointer = format!("/{}", path.replace('.', "/"));
        let got = result.pointer(&pointer).unwrap_or(&Value::Null);
        if !is_close(got, &wanted, tolerance) {
            faults.push(format!("{command}: {path} is {got}, not {wanted}"));
        }
    }

    assert!(!results.is_empty());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
