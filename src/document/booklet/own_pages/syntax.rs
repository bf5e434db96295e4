//! Makes a tree of what the Markdown parser finds, and refuses one that is too deep to lay out.

use std::collections::HashSet;
use std::sync::Arc;

use pulldown_cmark::{Event, Tag};

use crate::diagnostic::{Code, Diagnostic, Result, Source, Span, Warnings};
use crate::files::markdown;

/// Lists, quotations, emphasis and links may lie within one another so deep.
const MAX_NESTING: usize = 8;

/// The ways in which HTML writes a line break.
const LINE_BREAKS: [&str; 3] = ["<br>", "<br/>", "<br />"];

/// An element of a Markdown file.
pub struct Node<'a> {
    /// The event that starts it, or that is all of it.
    pub event: Event<'a>,
    /// Where it is written.
    pub span: Span,
    /// The elements within it.
    pub children: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    /// Returns its kind, if it is of one that holds other elements.
    pub fn tag(&self) -> Option<&Tag<'a>> {
        match &self.event {
            Event::Start(tag) => Some(tag),
            _ => None,
        }
    }

    /// Returns its words without any styles.
    pub fn plain_text(&self) -> String {
        match &self.event {
            Event::Text(text) | Event::Code(text) => text.to_string(),
            Event::Html(text) | Event::InlineHtml(text) => text.to_string(),
            Event::SoftBreak | Event::HardBreak => " ".to_owned(),
            _ => self.children.iter().map(Self::plain_text).collect(),
        }
    }

    /// Returns whether it is plain words.
    pub fn is_text(&self) -> bool {
        matches!(self.event, Event::Text(_))
    }

    /// Returns whether it is nothing but `<!-- comments -->`, which no editor shows.
    fn is_comment(&self) -> bool {
        if !matches!(
            self.event,
            Event::InlineHtml(_) | Event::Start(Tag::HtmlBlock)
        ) {
            return false;
        }
        let html = self.plain_text();
        let mut rest = html.trim();
        while rest.starts_with("<!--")
            && let Some((_, after)) = rest.split_once("-->")
        {
            rest = after.trim_start();
        }
        rest.is_empty()
    }

    fn nests(&self) -> bool {
        let is_block = matches!(self.tag(), Some(Tag::List(_) | Tag::BlockQuote(_)));
        is_block || (self.is_inline() && self.tag().is_some())
    }

    /// Returns whether it stands within a line of text.
    pub fn is_inline(&self) -> bool {
        match self.tag() {
            Some(Tag::Emphasis | Tag::Strong | Tag::Strikethrough) => true,
            Some(Tag::Link { .. } | Tag::Image { .. }) => true,
            Some(_) => false,
            None => self.event != Event::Rule,
        }
    }
}

/// Returns the outermost elements of a file, without its front matter and its comments.
///
/// It warns of lines that Markdown takes for unused links.
pub fn parse<'a>(source: &'a Arc<Source>, warnings: &Warnings) -> Result<Vec<Node<'a>>> {
    let start = markdown::front_matter_length(&source.text);
    let in_file = |span: &Span| start + span.start..start + span.end;
    let mut events = markdown::parser(&source.text[start..]).into_offset_iter();
    let mut outermost = Vec::new();
    let mut open: Vec<Node<'a>> = Vec::new();
    let mut labels = Vec::new();

    for (event, span) in events.by_ref() {
        let node = Node {
            event: with_line_break(event),
            span: in_file(&span),
            children: Vec::new(),
        };
        if let Some(Tag::Link { id, .. } | Tag::Image { id, .. }) = node.tag() {
            labels.push(id.clone());
        }

        let whole = match node.event {
            Event::Start(_) => {
                open.push(node);
                refuse_too_deep(source, &open)?;
                continue;
            }
            Event::End(_) => open.pop().expect("the parser ends only what it started"),
            _ => node,
        };
        if whole.is_comment() {
            continue;
        }
        match open.last_mut() {
            Some(parent) => parent.children.push(whole),
            None => outermost.push(whole),
        }
    }

    let definitions = events.reference_definitions();
    let used = labels.iter().filter_map(|label| definitions.get(label));
    let used: HashSet<&Span> = used.map(|definition| &definition.span).collect();
    for (label, definition) in definitions.iter() {
        if !used.contains(&definition.span) {
            warnings.add(unused_definition(label).at(source.place(in_file(&definition.span))));
        }
    }
    Ok(outermost)
}

/// Makes a line break of `<br>`, which is the only way to write one in a table.
fn with_line_break(event: Event<'_>) -> Event<'_> {
    match &event {
        Event::InlineHtml(tag) if LINE_BREAKS.contains(&tag.to_lowercase().as_str()) => {
            Event::HardBreak
        }
        _ => event,
    }
}

fn refuse_too_deep(source: &Arc<Source>, open: &[Node<'_>]) -> Result<()> {
    let mut nested = open.iter().filter(|node| node.nests());
    let Some(too_deep) = nested.nth(MAX_NESTING) else {
        return Ok(());
    };
    let message = format!("lists, quotations and emphasis are nested more than {MAX_NESTING} deep");
    Err(Diagnostic::error(Code::TooDeep, message)
        .at(source.place(too_deep.span.clone()))
        .hint("a page has no room for more; use headings for the outer levels"))
}

fn unused_definition(label: &str) -> Diagnostic {
    let message = format!("no link uses `[{label}]`, so this line is not printed");
    Diagnostic::warning(Code::UnsupportedMarkdown, message)
        .hint("to print it, put a backslash before its `[`")
}
