//! Small helpers that the checks of texts share to word their findings.

use crate::diagnostic::{Code, Diagnostic, Severity};

/// Returns a finding whose severity depends on the case.
pub fn finding(severity: Severity, code: Code, message: String) -> Diagnostic {
    match severity {
        Severity::Error => Diagnostic::error(code, message),
        Severity::Warning => Diagnostic::warning(code, message),
        Severity::Note => Diagnostic::note(code, message),
    }
}

/// Lists names with commas, each in backticks and after a `prefix`, such as the `$` of a placeable.
pub fn quoted<'a>(names: impl Iterator<Item = &'a String>, prefix: &str) -> String {
    let names: Vec<String> = names.map(|name| format!("`{prefix}{name}`")).collect();
    names.join(", ")
}

/// Returns the error that a message is written in no language of a game.
pub fn missing_message(id: &str) -> Diagnostic {
    let message = format!("no language has the message `{id}`");
    Diagnostic::error(Code::MissingMessage, message)
        .hint("write it among the game's messages, in each of its languages")
}
