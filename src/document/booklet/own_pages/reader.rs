//! Reads the blocks of a Markdown file: paragraphs, headings, lists, tables and notes.

use std::sync::Arc;

use indexmap::IndexMap;
use pulldown_cmark::{Event, HeadingLevel, Tag};

use super::content::{Alignment, Block, Inline, Row};
use super::syntax::Node;
use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result, Source, Span};
use crate::document::booklet::PictureFile;
use crate::text::{Lang, without_control_codes};

/// Headings under a page's title go so deep. Those that lie deeper join the last level.
const HEADING_LEVELS: usize = 4;

/// What a tab stands for in a block of code.
const TAB: &str = "    ";

/// A space that looks plain, and that a Mac types if the Option key is still down after `#`.
const NO_BREAK_SPACE: char = '\u{a0}';

/// Reads one file for one language.
pub struct Reader<'a> {
    /// The project that the file is in.
    pub catalogue: &'a Catalogue,
    /// The file's path in the project.
    pub path: &'a str,
    /// Its text.
    pub source: &'a Arc<Source>,
    /// The language whose quotation marks and spaces it gets.
    pub lang: &'a Lang,
    /// The pictures so far.
    pub pictures: Vec<PictureFile>,
    /// The footnotes so far, by their labels and in the order in which they were first named.
    pub notes: IndexMap<String, Vec<Block>>,
    /// The levels of the headings that the reader is under, as the file has them.
    open_headings: Vec<HeadingLevel>,
}

impl<'a> Reader<'a> {
    /// Makes a reader that has read nothing yet.
    pub fn new(
        catalogue: &'a Catalogue,
        path: &'a str,
        source: &'a Arc<Source>,
        lang: &'a Lang,
    ) -> Self {
        Self {
            catalogue,
            path,
            source,
            lang,
            pictures: Vec::new(),
            notes: IndexMap::new(),
            open_headings: Vec::new(),
        }
    }

    /// Returns the blocks of these elements. Footnotes go to [`Self::notes`].
    pub fn blocks(&mut self, nodes: &[Node<'_>]) -> Result<Vec<Block>> {
        let mut blocks = Vec::new();
        // The items of a list without blank lines hold words that are in no paragraph.
        for run in nodes.chunk_by(|a, b| a.is_inline() && b.is_inline()) {
            if run[0].is_inline() {
                blocks.extend(self.paragraphs(run)?);
            } else {
                blocks.extend(self.block(&run[0])?);
            }
        }
        Ok(blocks)
    }

    /// Warns of something that is not printed as its writer meant it.
    pub fn warn(&self, span: Span, message: String, hint: &str) {
        let warning = Diagnostic::warning(Code::UnsupportedMarkdown, message).hint(hint);
        self.catalogue
            .warnings
            .add(warning.at(self.source.place(span)));
    }

    /// Returns the number of the footnote with this label.
    pub fn note_number(&mut self, label: &str) -> usize {
        let entry = self.notes.entry(label.to_lowercase());
        let number = entry.index() + 1;
        entry.or_default();
        number
    }

    fn block(&mut self, node: &Node<'_>) -> Result<Vec<Block>> {
        let block = match node.tag() {
            None => Block::Rule,
            Some(Tag::Heading { level, .. }) => {
                return Ok(Vec::from_iter(self.heading(*level, node)));
            }
            Some(Tag::List(start)) => self.list(*start, node)?,
            Some(Tag::BlockQuote(_)) => Block::Quote {
                blocks: self.blocks(&node.children)?,
            },
            Some(Tag::Table(alignments)) => self.table(alignments, node),
            Some(Tag::CodeBlock(_)) => code_block(node),
            Some(Tag::HtmlBlock) => self.html_block(node),
            Some(Tag::FootnoteDefinition(label)) => {
                self.add_note(label, node)?;
                return Ok(Vec::new());
            }
            Some(_) => return self.blocks(&node.children),
        };
        Ok(vec![block])
    }

    fn add_note(&mut self, label: &str, node: &Node<'_>) -> Result<()> {
        let number = self.note_number(label);
        // A note is printed at the end, and so is not under the headings that it is written under.
        let outer_headings = std::mem::take(&mut self.open_headings);
        let blocks = self.blocks(&node.children)?;
        self.open_headings = outer_headings;
        self.notes[number - 1].extend(blocks);
        Ok(())
    }

    /// Returns the words of a paragraph, which each of its pictures parts in two.
    fn paragraphs(&mut self, nodes: &[Node<'_>]) -> Result<Vec<Block>> {
        let mut blocks = Vec::new();
        let mut start = 0;
        for (position, node) in nodes.iter().enumerate() {
            if let Some(picture) = self.picture(node)? {
                blocks.extend(self.paragraph(&nodes[start..position]));
                blocks.push(Block::Picture(picture));
                start = position + 1;
            }
        }
        blocks.extend(self.paragraph(&nodes[start..]));
        Ok(blocks)
    }

    fn paragraph(&mut self, nodes: &[Node<'_>]) -> Option<Block> {
        let nodes = without_blank_ends(nodes);
        self.warn_of_special_space(nodes.first()?);
        Some(Block::Paragraph {
            words: self.words(nodes),
        })
    }

    /// Warns of a paragraph that would be a heading or a list, but for a no-break space.
    fn warn_of_special_space(&self, start: &Node<'_>) {
        let text = &self.source.text[start.span.start..];
        let after_signs = text.trim_start_matches(['#', '-', '*', '+']);
        let signs = &text[..text.len() - after_signs.len()];
        if !signs.is_empty() && after_signs.starts_with(NO_BREAK_SPACE) {
            let message =
                format!("`{signs}` is printed as text, since a no-break space follows it");
            let hint = "type a plain space in its place";
            self.warn(start.span.clone(), message, hint);
        }
    }

    fn heading(&mut self, level: HeadingLevel, node: &Node<'_>) -> Option<Block> {
        if without_control_codes(&node.plain_text()).trim().is_empty() {
            return self.paragraph(&node.children);
        }
        self.open_headings.retain(|open| *open < level);
        self.open_headings.push(level);
        Some(Block::Heading {
            level: self.open_headings.len().min(HEADING_LEVELS),
            words: self.words(&node.children),
        })
    }

    fn list(&mut self, start: Option<u64>, node: &Node<'_>) -> Result<Block> {
        let mut items = Vec::new();
        for item in &node.children {
            items.push(self.blocks(&item.children)?);
        }
        Ok(Block::List { start, items })
    }

    fn table(&mut self, alignments: &[pulldown_cmark::Alignment], node: &Node<'_>) -> Block {
        let mut rows: Vec<Row> = node.children.iter().map(|row| self.row(row)).collect();
        let head = rows.remove(0);
        let is_blank = head.iter().all(Vec::is_empty) && !rows.is_empty();
        Block::Table {
            alignments: alignments.iter().map(alignment).collect(),
            head: (!is_blank).then_some(head),
            rows,
        }
    }

    fn row(&mut self, row: &Node<'_>) -> Row {
        // The parser drops the cells for which the head has no column.
        let last_end = row.children.last().map_or(0, |cell| cell.span.end);
        let rest = last_end.min(row.span.end)..row.span.end;
        let surplus = self.source.text[rest.clone()].replace('|', " ");
        if !surplus.trim().is_empty() {
            let surplus = surplus.trim();
            let message = format!("the table has no column for `{surplus}`, so it is not printed");
            let hint = "add a column to the table's first two lines, or write `\\|` for a bar";
            self.warn(rest, message, hint);
        }

        let cells = row.children.iter();
        cells.map(|cell| self.words(&cell.children)).collect()
    }

    fn html_block(&self, node: &Node<'_>) -> Block {
        self.warn_of_html(node);
        let mut words = Vec::new();
        for line in node.plain_text().lines() {
            words.push(Inline::verbatim(line.trim()));
            words.push(Inline::Break);
        }
        words.pop();
        Block::Paragraph { words }
    }

    /// Warns that HTML is printed as text. A file gets this warning once.
    pub fn warn_of_html(&self, node: &Node<'_>) {
        let message = format!("the HTML in `{}` is printed as text", self.path);
        let hint = "write it in Markdown; if it is meant as text, put a backslash before the `<`";
        self.warn(node.span.clone(), message, hint);
    }
}

fn code_block(node: &Node<'_>) -> Block {
    let text = node.plain_text().replace('\t', TAB);
    Block::Code {
        text: without_control_codes(text.trim_end()),
    }
}

fn alignment(written: &pulldown_cmark::Alignment) -> Alignment {
    match written {
        pulldown_cmark::Alignment::None | pulldown_cmark::Alignment::Left => Alignment::Left,
        pulldown_cmark::Alignment::Center => Alignment::Center,
        pulldown_cmark::Alignment::Right => Alignment::Right,
    }
}

/// Leaves out the spaces and line breaks that stood between a paragraph's words and its pictures.
fn without_blank_ends<'n, 'a>(mut nodes: &'n [Node<'a>]) -> &'n [Node<'a>] {
    while let [first, rest @ ..] = nodes
        && is_blank(first)
    {
        nodes = rest;
    }
    while let [rest @ .., last] = nodes
        && is_blank(last)
    {
        nodes = rest;
    }
    nodes
}

fn is_blank(node: &Node<'_>) -> bool {
    match &node.event {
        Event::SoftBreak | Event::HardBreak => true,
        Event::Text(text) => text.trim_matches(' ').is_empty(),
        _ => false,
    }
}
