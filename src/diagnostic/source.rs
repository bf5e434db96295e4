//! Text files as they were read, and places in them.

use std::ops::Range;
use std::sync::Arc;

/// A range of bytes in a [`Source`], or in several [`Sources`] laid end to end.
pub type Span = Range<usize>;

/// A text file, kept so that a diagnostic can quote it.
#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    /// The path as it is shown to the user.
    pub path: String,
    /// The decoded text, whose lines end in `\n`.
    pub text: String,
}

impl Source {
    /// Makes a source that places can share.
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self {
            path: path.into(),
            text: text.into(),
        })
    }

    /// Returns the place of a span. One that splits a character or passes the end is moved back.
    pub fn place(self: &Arc<Self>, span: Span) -> Place {
        let start = self.text.floor_char_boundary(span.start);
        let end = self.text.floor_char_boundary(span.end).max(start);
        Place {
            source: self.clone(),
            span: start..end,
        }
    }
}

/// A stretch of text in a file, which a diagnostic points at.
#[derive(Clone, Debug)]
pub struct Place {
    /// The file that it lies in.
    pub source: Arc<Source>,
    span: Span,
}

impl Place {
    /// Returns the line that it starts on, counted from 1.
    pub fn line(&self) -> usize {
        let before = &self.source.text[..self.span.start];
        before.matches('\n').count() + 1
    }

    /// Returns the whole of the line that it starts on.
    pub fn line_text(&self) -> &str {
        let mut lines = self.source.text.lines();
        lines.nth(self.line() - 1).unwrap_or_default()
    }

    /// Returns the text that it covers.
    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    /// Returns the part of its span that lies on its first line.
    pub(super) fn first_line(&self) -> Span {
        let length = self.text().find('\n').unwrap_or(self.span.len());
        self.span.start..self.span.start + length
    }
}

/// Files laid end to end, so that a span alone also says which file it is in.
///
/// A game that is `like` another is merged from several files, and its values keep their spans.
#[derive(Clone, Debug, Default)]
pub struct Sources(Vec<OffsetSource>);

#[derive(Clone, Debug)]
struct OffsetSource {
    offset: usize,
    source: Arc<Source>,
}

impl Sources {
    /// Adds a file after the others, and returns the offset at which it starts.
    pub fn add(&mut self, source: Arc<Source>) -> usize {
        // One byte is left between files, so that the end of one is not the start of the next.
        let offset = match self.0.last() {
            Some(last) => last.offset + last.source.text.len() + 1,
            None => 0,
        };
        self.0.push(OffsetSource { offset, source });
        offset
    }

    /// Returns the files in the order in which they were added.
    pub fn iter(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.0.iter().map(|file| &file.source)
    }

    /// Returns the file and the place of a span, or `None` if there is no file at all.
    pub fn place(&self, span: Span) -> Option<Place> {
        let file = self.0.iter().rfind(|file| file.offset <= span.start)?;
        let start = span.start - file.offset;
        let end = span.end.saturating_sub(file.offset);
        Some(file.source.place(start..end))
    }
}
