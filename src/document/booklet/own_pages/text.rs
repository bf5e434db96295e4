//! The text of one of a project's own pages, as one Markdown file has it.

use pulldown_cmark::Tag;
use serde::Serialize;

use super::content::Block;
use super::reader::Reader;
use super::syntax::{self, Node};
use crate::catalogue::Catalogue;
use crate::definition::At;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::booklet::PictureFile;
use crate::document::booklet::missing_file::missing_file;
use crate::files::markdown;
use crate::text::Lang;

/// What one file says.
#[derive(Serialize)]
pub struct PageText {
    /// The language that it is written in.
    lang: Lang,
    /// All but its footnotes.
    blocks: Vec<Block>,
    /// The blocks of each footnote, in the order of their numbers.
    notes: Vec<Vec<Block>>,
    /// The pictures among all of these.
    #[serde(skip)]
    pub pictures: Vec<PictureFile>,
}

impl PageText {
    /// Reads a file that the settings name. A first heading that repeats the `title` is left out.
    pub(super) fn read(
        catalogue: &Catalogue,
        file: &At<String>,
        lang: &Lang,
        title: &str,
    ) -> Result<Self> {
        let place = catalogue.settings_source.place(file.span());
        let read = Self::read_file(catalogue, file, lang, title);
        read.map_err(|error| error.or_at(place))
    }

    fn read_file(
        catalogue: &Catalogue,
        file: &At<String>,
        lang: &Lang,
        title: &str,
    ) -> Result<Self> {
        let path = markdown::path_from("", file).ok_or_else(|| outside(file))?;
        let source = catalogue.files.project_source(&path)?;
        let place = catalogue.settings_source.place(file.span());
        let source = source.ok_or_else(|| missing_file(catalogue, "page", &path, place))?;

        let nodes = syntax::parse(&source, &catalogue.warnings)?;
        let mut reader = Reader::new(catalogue, &path, &source, lang);
        let blocks = reader.blocks(without_title(&nodes, title))?;
        if blocks.is_empty() && reader.notes.is_empty() {
            return Err(empty(file));
        }
        Ok(Self {
            lang: lang.clone(),
            blocks,
            notes: reader.notes.into_values().collect(),
            pictures: reader.pictures,
        })
    }
}

fn without_title<'n, 'a>(nodes: &'n [Node<'a>], title: &str) -> &'n [Node<'a>] {
    match nodes {
        [first, rest @ ..] if is_heading_of(first, title) => rest,
        _ => nodes,
    }
}

fn is_heading_of(node: &Node<'_>, title: &str) -> bool {
    let is_heading = matches!(node.tag(), Some(Tag::Heading { .. }));
    let has_words_only = node.children.iter().all(Node::is_text);
    is_heading && has_words_only && node.plain_text().to_lowercase() == title.to_lowercase()
}

fn outside(file: &str) -> Diagnostic {
    let message = format!("`{file}` lies outside the project");
    Diagnostic::error(Code::OutsideProject, message)
        .hint("copy it into the project, and give its path from the folder of spielheft.toml")
}

fn empty(file: &str) -> Diagnostic {
    let message = format!("the page `{file}` has no text");
    Diagnostic::error(Code::BadValue, message).hint("write some, or remove the page from the list")
}
