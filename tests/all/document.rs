//! Finds out which data a command gives to a Typst template.

use serde_json::Value;

use crate::common::Folder;

/// A template that fails with the bytes of its data as numbers, since digits pass through an
/// error message unharmed.
const ECHO: &str = r#"#panic(array(read("/document.json", encoding: none)).map(str).join(" "))"#;

/// Returns the data that a command gives to `template`. The folder must be a project.
///
/// Unlike `SPIELHEFT_KEEP_DATA`, this can choose among the templates that one command runs.
pub fn given_to(folder: &Folder, template: &str, line: &str) -> Value {
    let path = format!("templates/{template}");
    folder.write(&path, ECHO);
    let error = folder.refused(line);
    std::fs::remove_file(folder.path(&path)).unwrap();

    let message = error.lines().find(|line| line.contains("panicked"));
    let numbers = message.unwrap().split(|c: char| !c.is_ascii_digit());
    let json: Vec<u8> = numbers
        .filter_map(|number| number.parse::<u8>().ok())
        .collect();
    serde_json::from_slice(&json).unwrap()
}

/// Returns the data of the first sheet that a command prints. The folder must be a project.
pub fn first_sheet(folder: &Folder, line: &str) -> Value {
    given_to(folder, "sheet.typ", line)["sheets"][0].take()
}
