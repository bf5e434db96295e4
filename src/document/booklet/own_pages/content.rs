//! What a project's own page says, as plain data. None of its strings is markup.

use serde::Serialize;

use crate::document::booklet::PictureFile;

/// A part of a page that stands on lines of its own.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Block {
    Paragraph {
        words: Vec<Inline>,
    },
    /// A heading whose `level` is 1 directly under the page's title. No level is skipped.
    Heading {
        level: usize,
        words: Vec<Inline>,
    },
    /// A list, which is numbered if it has a `start`.
    List {
        start: Option<u64>,
        items: Vec<Vec<Block>>,
    },
    Quote {
        blocks: Vec<Block>,
    },
    /// A table in which all rows have a cell for each column. It has no `head` if that was blank.
    Table {
        alignments: Vec<Alignment>,
        head: Option<Row>,
        rows: Vec<Row>,
    },
    /// Lines that stay as they were typed.
    Code {
        text: String,
    },
    /// A line across the text.
    Rule,
    Picture(Picture),
}

/// The words in each cell of a table's row.
pub type Row = Vec<Vec<Inline>>;

/// Where the words of a table's column stand.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Alignment {
    Left,
    Center,
    Right,
}

/// A part of a paragraph, a heading or a cell.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Inline {
    Text {
        text: String,
        /// Whether its quotation marks and spaces stay as they are.
        #[serde(skip)]
        is_verbatim: bool,
    },
    Code {
        text: String,
    },
    Emphasis {
        words: Vec<Inline>,
    },
    Strong {
        words: Vec<Inline>,
    },
    Struck {
        words: Vec<Inline>,
    },
    Link {
        words: Vec<Inline>,
        #[serde(flatten)]
        target: LinkTarget,
    },
    /// The mark of a footnote. Notes count from 1.
    Note {
        number: usize,
    },
    /// The end of a line.
    Break,
}

/// Where a link leads.
#[derive(Serialize)]
pub struct LinkTarget {
    /// The address, which has a harmless scheme and no character that could end it.
    pub url: String,
    /// The address for paper, unless the link's words say it already.
    pub printed: Option<String>,
    /// What a pointer that rests on the link shows, if anything.
    pub tooltip: Option<String>,
}

/// A picture from the project.
#[derive(Serialize)]
pub struct Picture {
    /// Its file, which templates get as a path.
    #[serde(rename = "path")]
    pub file: PictureFile,
    /// What a screen reader says in its place.
    pub alt: String,
    /// What stands under it, if anything.
    pub caption: Option<String>,
    /// Where a click on it leads, if anywhere.
    pub link: Option<LinkTarget>,
}
