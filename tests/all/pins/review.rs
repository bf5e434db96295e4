//! Writes a web page that shows the changed pages, each old one beside the new.

use std::fs;
use std::path::Path;

use super::picture::Picture;
use crate::common::checkout;

/// Git ignores this folder.
const REVIEW_FOLDER: &str = "tests/all/pins/review";

const HEAD: &str = r#"<!doctype html>
<meta charset="utf-8">
<title>Changed pages</title>
<style>
  body { font-family: sans-serif; background: #ddd; }
  div { display: flex; gap: 1em; }
  figure { margin: 0; }
  img { max-width: 100%; }
</style>
"#;

/// A page that does not look like its reference.
pub struct Change {
    /// The name of the reference, without the extension.
    pub name: &'static str,
    /// The command that prints the page.
    pub command: &'static str,
    /// The reference, unless the page has none yet.
    pub old: Option<Picture>,
    /// The page as the program prints it.
    pub new: Picture,
}

/// Replaces the last review by one of these changes, and returns a message that names its files.
pub fn write(changes: &[Change]) -> String {
    let folder = checkout(REVIEW_FOLDER);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();

    let summary = format!("Changed pages: {}", changes.len());
    let mut html = format!("{HEAD}<h1>{summary}</h1>\n");
    let mut message = format!("{summary}. See {REVIEW_FOLDER}/index.html");
    for change in changes {
        let files = write_pictures(&folder, change);
        html += &section(change, &files);
        message += &format!("\n  {}", files.join("  "));
    }

    fs::write(folder.join("index.html"), html).unwrap();
    message
}

/// Writes the old picture, the new one and their differences, and returns the files' names.
fn write_pictures(folder: &Path, change: &Change) -> Vec<String> {
    let old = change.old.as_ref();
    let differences = old.and_then(|old| old.differences(&change.new));
    let pictures = [
        ("old", old),
        ("new", Some(&change.new)),
        ("differences", differences.as_ref()),
    ];

    let mut files = Vec::new();
    for (role, picture) in pictures {
        if let Some(picture) = picture {
            let file = format!("{}.{role}.png", change.name);
            fs::write(folder.join(&file), picture.encode()).unwrap();
            files.push(file);
        }
    }
    files
}

fn section(change: &Change, files: &[String]) -> String {
    let Change { name, command, .. } = change;
    let mut html = format!("<h2>{name}</h2>\n<p><code>spielheft {command}</code></p>\n<div>\n");
    for file in files {
        html += &format!("<figure><figcaption>{file}</figcaption><img src=\"{file}\"></figure>\n");
    }
    html + "</div>\n"
}
