//! The Markdown that a project's own pages are written in, and the files that it names.

use pulldown_cmark::{Event, Options, Parser, Tag};

/// Returns a parser for CommonMark with tables, footnotes and struck words, as GitHub has them.
pub fn parser(text: &str) -> Parser<'_> {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH;
    Parser::new_ext(text, options)
}

/// Returns the length of the front matter, in which editors keep a file's title, date and tags.
///
/// [`parser`] does not look for it, since that would also take any text between two rules for it.
pub fn front_matter_length(text: &str) -> usize {
    let options = Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let first = Parser::new_ext(text, options).into_offset_iter().next();
    match first {
        Some((Event::Start(Tag::MetadataBlock(_)), span)) if has_keys(&text[span.clone()]) => {
            span.end
        }
        _ => 0,
    }
}

/// Returns whether a block has a line such as `title: Foreword` or `title = "Foreword"`.
fn has_keys(block: &str) -> bool {
    let mut entries = block.lines().filter_map(|line| line.split_once([':', '=']));
    entries.any(|(key, _)| !key.trim_end().contains(' '))
}

/// Returns the path in the project of the picture that `file` shows under `address`.
///
/// It is `None` if the address leads out of the project.
pub fn picture_path(file: &str, address: &str) -> Option<String> {
    let folder = file.rsplit_once('/').map_or("", |(folder, _)| folder);
    path_from(folder, &percent_decoded(address))
}

/// Returns the paths in the project of all pictures in `text`, which is the content of `file`.
pub(super) fn picture_paths(file: &str, text: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for event in parser(text) {
        if let Event::Start(Tag::Image { dest_url, .. }) = event {
            paths.extend(picture_path(file, &dest_url));
        }
    }
    paths
}

/// Returns the plain path to which `relative` leads from one of the project's folders.
///
/// It is `None` for a path that leads out of the project, or that begins with a drive or a scheme.
pub fn path_from(folder: &str, relative: &str) -> Option<String> {
    if relative.starts_with(['/', '\\']) || relative.contains(':') {
        return None;
    }

    let mut names = Vec::new();
    for name in folder.split('/').chain(relative.split(['/', '\\'])) {
        match name {
            "" | "." => {}
            ".." => _ = names.pop()?,
            _ => names.push(name),
        }
    }
    Some(names.join("/"))
}

/// Reads codes such as `%20`, which editors write into an address.
fn percent_decoded(address: &str) -> String {
    // The decoder is made for forms, in which these two signs have a meaning.
    let value = address.replace('+', "%2B").replace('&', "%26");
    let field = format!("={value}");
    let decoded = form_urlencoded::parse(field.as_bytes());
    decoded.map(|(_, value)| value).collect()
}
