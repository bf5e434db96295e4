//! Documents as HTML, Markdown and terminal text, through MiniJinja.

use minijinja::{AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior, Value};
use serde::Serialize;

use super::watchdog;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::Files;

/// Steps of a template. The whole catalogue in four languages takes under a hundredth of this.
const FUEL: u64 = 50_000_000;

const MARKDOWN: AutoEscape = AutoEscape::Custom("markdown");

/// Runs `templates/<template>` on a document. Values are escaped as its name says: `.html.j2` or `.md.j2`.
pub fn fill_in(files: &Files, template: &'static str, document: &impl Serialize) -> Result<String> {
    let (files, document) = (files.clone(), Value::from_serialize(document));
    watchdog::watch(template, move || {
        let text = environment(&files)
            .get_template(template)
            .and_then(|template| template.render(document));
        text.map_err(|error| located(&files, &error))
    })
}

fn environment(files: &Files) -> Environment<'static> {
    let mut environment = Environment::new();
    let files = files.clone();
    environment.set_loader(
        move |name| match files.source(&format!("templates/{name}")) {
            Ok(source) => Ok(source.map(|source| source.text.clone())),
            Err(error) => Err(Error::new(
                ErrorKind::InvalidOperation,
                error.message.clone(),
            )),
        },
    );
    environment.set_fuel(Some(FUEL));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.set_keep_trailing_newline(true);
    environment.set_auto_escape_callback(|name| {
        match name.trim_end_matches(".j2").rsplit('.').next() {
            Some("html") => AutoEscape::Html,
            Some("md") => MARKDOWN,
            _ => AutoEscape::None,
        }
    });
    environment.set_formatter(|out, state, value| match state.auto_escape() {
        MARKDOWN if value.is_safe() => Ok(write!(out, "{value}")?),
        MARKDOWN => Ok(out.write_str(&markdown(&value.to_string()))?),
        _ => minijinja::escape_formatter(out, state, value),
    });
    environment.add_filter("wrap", wrap);
    environment
}

/// Names the innermost place, which may be in an included file.
fn located(files: &Files, error: &Error) -> Diagnostic {
    if let Some(inner) = std::error::Error::source(error).and_then(|inner| inner.downcast_ref()) {
        return located(files, inner);
    }
    let source = error
        .name()
        .and_then(|name| files.source(&format!("templates/{name}")).ok().flatten());
    let place = source.map(|source| {
        let lines = source
            .text
            .split_inclusive('\n')
            .take(error.line().unwrap_or(1).saturating_sub(1));
        let start = lines.map(str::len).sum();
        source.place(error.range().unwrap_or(start..start + 1))
    });
    let diagnostic = match (error.kind(), error.detail()) {
        (ErrorKind::OutOfFuel, _) => {
            Diagnostic::error(Code::TemplateLimit, format!("stopped after {FUEL} steps"))
                .hint("look for a loop without end in the project's templates")
        }
        (kind, Some(detail)) => Diagnostic::error(Code::Template, format!("{kind}: {detail}")),
        (kind, None) => Diagnostic::error(Code::Template, kind.to_string()),
    };
    diagnostic.at(place)
}

/// Keeps text from being read as markup, wherever in a line it stands.
fn markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut only_digits = true;
    for (at, c) in text.char_indices() {
        let starts_a_list =
            at == 0 && "-+=".contains(c) || at > 0 && only_digits && ".)".contains(c);
        if starts_a_list || "\\`*_[]<>#|~&${}".contains(c) {
            escaped.push('\\');
        }
        only_digits &= c.is_ascii_digit();
        escaped.push(if c.is_control() { ' ' } else { c });
    }
    escaped
}

/// Breaks text into lines of at most `width` characters, at plain spaces only.
fn wrap(text: &str, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", word])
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
        assert_eq!(markdown("<b>& *x* $y$ #z"), r"\<b\>\& \*x\* \$y\$ \#z");
        assert_eq!(markdown("1. Wurf, 2. Wurf"), r"1\. Wurf, 2. Wurf");
        assert_eq!(markdown("- a-b\n# c"), r"\- a-b \# c");
    }

    #[test]
    fn lines_break_at_plain_spaces() {
        assert_eq!(
            wrap("un deux trois\u{202f}: quatre", 8),
            "un deux\ntrois\u{202f}:\nquatre"
        );
    }
}
