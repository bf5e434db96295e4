//! Turns documents into HTML, Markdown and text for the terminal, through MiniJinja.

use std::error::Error as _;

use minijinja::{
    AutoEscape, Environment, Error, ErrorKind, Output, State, UndefinedBehavior, Value,
};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::watchdog;
use crate::diagnostic::{Code, Diagnostic, Place, Result};
use crate::files::Files;
use crate::text::without_control_codes;

/// A template is stopped after this many steps. The whole catalogue in four languages takes under a
/// hundredth of this.
const FUEL: u64 = 50_000_000;

const MARKDOWN: AutoEscape = AutoEscape::Custom("markdown");

/// The characters that can be markup in Markdown wherever they stand.
const INLINE_MARKUP: &str = "\\`*_[]<>#|~&${}";
/// The characters that begin a list or underline a heading if they start a line.
const LINE_MARKUP: &str = "-+=";
/// The characters that begin a numbered list if only digits stand before them.
const AFTER_LIST_NUMBER: &str = ".)";

/// A block of code in Markdown stands between at least so many backticks.
const SHORTEST_FENCE: usize = 3;

/// Runs the MiniJinja template `templates/<template>` on a document, and returns its text.
///
/// Values are escaped for HTML if its name ends in `.html.j2`, and for Markdown if in `.md.j2`.
pub fn render_text(
    files: &Files,
    template: &'static str,
    document: &impl Serialize,
) -> Result<String> {
    let files = files.clone();
    let document = Value::from_serialize(document);
    watchdog::watch(template, move || {
        run_template(&files, template, document).map_err(|error| diagnostic(&files, &error))
    })
}

fn run_template(files: &Files, template: &str, document: Value) -> Result<String, Error> {
    environment(files.clone())
        .get_template(template)?
        .render(document)
}

fn environment(files: Files) -> Environment<'static> {
    let mut environment = text_environment();
    environment.set_loader(move |name| load_template(&files, name));
    environment
}

/// Returns MiniJinja with the limits, escaping and filters of all our templates, and none loaded.
pub fn text_environment() -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_fuel(Some(FUEL));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);

    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.set_keep_trailing_newline(true);

    environment.set_auto_escape_callback(escaping_for);
    environment.set_formatter(write_value);
    environment.add_filter("wrap", wrap);
    environment.add_filter("fence", fence);
    environment.add_filter("width", |text: &str| text.width());
    environment
}

fn load_template(files: &Files, name: &str) -> Result<Option<String>, Error> {
    let source = files
        .source(&format!("templates/{name}"))
        .map_err(|error| Error::new(ErrorKind::InvalidOperation, error.message.clone()))?;
    Ok(source.map(|source| source.text.clone()))
}

fn escaping_for(template: &str) -> AutoEscape {
    let extension = template.trim_end_matches(".j2").rsplit('.').next();
    match extension {
        Some("html") => AutoEscape::Html,
        Some("md") => MARKDOWN,
        _ => AutoEscape::None,
    }
}

/// Writes a value as MiniJinja does, but keeps control codes out of HTML, and also knows how to
/// escape for Markdown.
fn write_value(out: &mut Output<'_>, state: &State<'_, '_>, value: &Value) -> Result<(), Error> {
    match state.auto_escape() {
        MARKDOWN if value.is_safe() => Ok(write!(out, "{value}")?),
        MARKDOWN => Ok(out.write_str(&escape_markdown(&value.to_string()))?),
        AutoEscape::Html if !value.is_safe() && value.as_str().is_some() => {
            let text = without_control_codes(&value.to_string());
            minijinja::escape_formatter(out, state, &text.into())
        }
        _ => minijinja::escape_formatter(out, state, value),
    }
}

/// Makes a diagnostic of an error's innermost cause, which may lie in an included file.
fn diagnostic(files: &Files, error: &Error) -> Diagnostic {
    if let Some(cause) = error.source().and_then(|cause| cause.downcast_ref()) {
        return diagnostic(files, cause);
    }
    let diagnostic = match (error.kind(), error.detail()) {
        (ErrorKind::OutOfFuel, _) => {
            Diagnostic::error(Code::TemplateLimit, format!("stopped after {FUEL} steps"))
                .hint("look for a loop without end in the project's templates")
        }
        (kind, Some(detail)) => Diagnostic::error(Code::Template, format!("{kind}: {detail}")),
        (kind, None) => Diagnostic::error(Code::Template, kind.to_string()),
    };
    diagnostic.at(place(files, error))
}

/// Returns the place of an error, which is the start of its line if MiniJinja knows no more.
fn place(files: &Files, error: &Error) -> Option<Place> {
    let path = format!("templates/{}", error.name()?);
    let source = files.source(&path).ok()??;
    if let Some(range) = error.range() {
        return Some(source.place(range));
    }

    let lines_before = error.line().unwrap_or(1).saturating_sub(1);
    let lines = source.text.split_inclusive('\n');
    let start = lines.take(lines_before).map(str::len).sum();
    Some(source.place(start..start + 1))
}

/// Keeps text from being read as markup, wherever in a line it stands.
fn escape_markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut follows_only_digits = true;
    for (offset, c) in text.char_indices() {
        let starts_a_list = if offset == 0 {
            LINE_MARKUP.contains(c)
        } else {
            follows_only_digits && AFTER_LIST_NUMBER.contains(c)
        };
        if starts_a_list || INLINE_MARKUP.contains(c) {
            escaped.push('\\');
        }
        escaped.push(if c.is_control() { ' ' } else { c });
        follows_only_digits &= c.is_ascii_digit();
    }
    escaped
}

/// Returns a fence of backticks, which has more than `code` has in a row, so that no line ends it.
fn fence(code: &str) -> Value {
    let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    Value::from_safe_string("`".repeat(SHORTEST_FENCE.max(longest + 1)))
}

/// Breaks text into lines that a terminal shows at most `width` wide, at plain spaces only.
fn wrap(text: &str, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + word.width() < width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_in_markdown() {
        assert_eq!(
            escape_markdown("<b>& *x* $y$ #z"),
            r"\<b\>\& \*x\* \$y\$ \#z"
        );
        assert_eq!(escape_markdown("1. Wurf, 2. Wurf"), r"1\. Wurf, 2. Wurf");
        assert_eq!(escape_markdown("- a-b\n# c"), r"\- a-b \# c");
    }

    #[test]
    fn lines_break_at_plain_spaces() {
        assert_eq!(
            wrap("un deux trois\u{202f}: quatre", 8),
            "un deux\ntrois\u{202f}:\nquatre"
        );
    }
}
