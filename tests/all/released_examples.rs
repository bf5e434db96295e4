//! Holds each released example to its number, by which users' translations give it a caption.

use serde_json::Value;

use crate::common::read_checkout;

/// Returns the values of the steps of a built-in game's example, whose `number` counts from 1.
fn steps_of(game: &str, number: usize) -> Value {
    let written = read_checkout(&format!("data/games/{game}.toml"));
    let definition: Value = toml::from_str(&written).unwrap();
    let entries = definition["examples"][number - 1]["play"].as_array();

    let steps = entries.into_iter().flatten().filter_map(Value::as_object);
    steps.flat_map(|step| step.values().cloned()).collect()
}

#[test]
fn a_released_example_keeps_its_number_and_its_caption() {
    let table = read_checkout("tests/released-examples.tsv");
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let cells: Vec<&str> = line.split('\t').collect();
        let [game, number, steps] = cells[..] else {
            panic!("not three cells: {line}");
        };
        let played = steps_of(game, number.parse().unwrap());
        assert_eq!(played.to_string(), steps, "{game}, example {number}");

        let texts = read_checkout(&format!("locales/de/games/{game}.ftl"));
        assert!(texts.contains(&format!("example-{number} =")), "{line}");
    }
}
