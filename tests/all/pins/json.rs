//! Writes JSON so that it is short enough to review, and a change shows on few lines.

use serde_json::Value;

/// A value that ends within this many columns is written on one line.
const LINE_WIDTH: usize = 100;

const INDENT: &str = "  ";

/// A piece of SVG with more bytes than this is replaced by its length and its hash.
const LONGEST_SVG: usize = 200;

/// Returns a value as text, with its keys in their order.
pub fn format(value: &Value) -> String {
    format_at(value, "", 0)
}

/// Formats a value that begins at `column`, on a line that begins with `indent`.
fn format_at(value: &Value, indent: &str, column: usize) -> String {
    let line = on_one_line(value);
    if column + line.chars().count() < LINE_WIDTH {
        return line;
    }

    let inner = format!("{indent}{INDENT}");
    match value {
        Value::Array(items) if !items.is_empty() => {
            let lines = array_lines(items, &inner).join(",\n");
            format!("[\n{lines}\n{indent}]")
        }
        Value::Object(fields) if !fields.is_empty() => {
            let lines: Vec<String> = fields
                .iter()
                .map(|(key, value)| field_lines(key, value, &inner))
                .collect();
            format!("{{\n{}\n{indent}}}", lines.join(",\n"))
        }
        _ => line,
    }
}

fn field_lines(key: &str, value: &Value, indent: &str) -> String {
    let head = format!("{indent}{}: ", Value::from(key));
    let body = format_at(value, indent, head.chars().count());
    head + &body
}

/// Returns the items of an array. Short ones share a line, like the words of a paragraph.
fn array_lines(items: &[Value], indent: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        let text = format_at(item, indent, indent.len());
        match lines.last_mut() {
            Some(line) if fits_after(line, &text) => *line += &format!(", {text}"),
            _ => lines.push(format!("{indent}{text}")),
        }
    }
    lines
}

fn fits_after(line: &str, item: &str) -> bool {
    line.chars().count() + ", ".len() + item.chars().count() < LINE_WIDTH
}

fn on_one_line(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let items: Vec<String> = items.iter().map(on_one_line).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Object(fields) => {
            let fields: Vec<String> = fields
                .iter()
                .map(|(key, value)| format!("{}: {}", Value::from(&**key), on_one_line(value)))
                .collect();
            format!("{{{}}}", fields.join(", "))
        }
        Value::String(text) if is_long_svg(text) => {
            let hash = fnv1a(text.as_bytes());
            format!("\"<SVG of {} bytes, hash {hash:016x}>\"", text.len())
        }
        _ => value.to_string(),
    }
}

fn is_long_svg(text: &str) -> bool {
    text.len() > LONGEST_SVG && text.trim_start().starts_with('<')
}

/// Returns the 64-bit FNV-1a hash. The standard library's hash may change with each Rust release.
fn fnv1a(bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;

    let mut hash = OFFSET_BASIS;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash
}
