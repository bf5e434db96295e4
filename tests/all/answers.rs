//! The figures of `tests/answers.tsv`.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::common::{Folder, checkout};

fn is_close(got: &Value, wanted: &Value, tolerance: f64) -> bool {
    match (got, wanted) {
        (Value::Array(got), Value::Array(wanted)) => {
            got.len() == wanted.len()
                && got
                    .iter()
                    .zip(wanted)
                    .all(|(got, wanted)| is_close(got, wanted, tolerance))
        }
        _ => got
            .as_f64()
            .zip(wanted.as_f64())
            .is_some_and(|(got, wanted)| (got - wanted).abs() <= tolerance),
    }
}

#[test]
fn known_figures_agree() {
    let (table, folder) = (
        std::fs::read_to_string(checkout("tests/answers.tsv")).unwrap(),
        Folder::empty(),
    );
    let (mut results, mut faults) = (BTreeMap::new(), Vec::new());
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let [arguments, path, wanted, tolerance] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("`{line}` needs four columns");
        };
        let result: &Value = results
            .entry(arguments)
            .or_insert_with(|| folder.json(arguments));
        let got = result
            .pointer(&format!("/{}", path.replace('.', "/")))
            .unwrap_or(&Value::Null);
        if !is_close(
            got,
            &serde_json::from_str(wanted).unwrap(),
            tolerance.parse().unwrap(),
        ) {
            faults.push(format!("{arguments}: {path} is {got}, not {wanted}"));
        }
    }
    assert!(
        !results.is_empty() && faults.is_empty(),
        "{}",
        faults.join("\n")
    );
}
