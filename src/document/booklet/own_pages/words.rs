//! Reads what stands within a line of a Markdown file: words, their styles, and links.

use pulldown_cmark::{Event, LinkType, Tag};

use super::content::Inline;
use super::reader::Reader;
use super::syntax::Node;
use crate::text::{Stretch, punctuate, without_control_codes};

impl Reader<'_> {
    /// Returns the words of a paragraph, a heading or a cell, with the marks of their language.
    pub fn words(&mut self, nodes: &[Node<'_>]) -> Vec<Inline> {
        let mut words = self.inlines(nodes);
        let mut stretches = Vec::new();
        add_stretches(&mut words, &mut stretches);
        punctuate(&mut stretches, self.lang);
        joined(words)
    }

    fn inlines(&mut self, nodes: &[Node<'_>]) -> Vec<Inline> {
        nodes.iter().flat_map(|node| self.inline(node)).collect()
    }

    fn inline(&mut self, node: &Node<'_>) -> Vec<Inline> {
        let inline = match &node.event {
            Event::Start(Tag::Emphasis) => Inline::Emphasis {
                words: self.inlines(&node.children),
            },
            Event::Start(Tag::Strong) => Inline::Strong {
                words: self.inlines(&node.children),
            },
            Event::Start(Tag::Strikethrough) => Inline::Struck {
                words: self.inlines(&node.children),
            },
            Event::Start(Tag::Link { link_type, .. }) => return self.link(*link_type, node),
            Event::Start(Tag::Image { dest_url, .. }) => {
                let message = format!("only the description of `{dest_url}` is printed");
                let hint = "a picture cannot stand in a heading, a table or emphasis";
                self.warn(node.span.clone(), message, hint);
                return self.inlines(&node.children);
            }
            Event::Code(text) => Inline::Code {
                text: one_line(text),
            },
            Event::InlineHtml(text) => {
                self.warn_of_html(node);
                Inline::verbatim(text)
            }
            Event::FootnoteReference(label) => Inline::Note {
                number: self.note_number(label),
            },
            Event::HardBreak => Inline::Break,
            _ => return self.text(node),
        };
        vec![inline]
    }

    /// Returns plain words. A first character that follows a backslash stays as it is.
    fn text(&self, node: &Node<'_>) -> Vec<Inline> {
        let text = node.plain_text();
        let is_escaped = self.source.text[..node.span.start].ends_with('\\');
        if !is_escaped {
            return vec![Inline::prose(&text)];
        }
        let (escaped, rest) = text.split_at(text.ceil_char_boundary(1));
        vec![Inline::verbatim(escaped), Inline::prose(rest)]
    }

    /// Returns a link, or its words alone if it leads to no place that a reader can go to.
    fn link(&mut self, kind: LinkType, node: &Node<'_>) -> Vec<Inline> {
        let target = self.link_target(node);
        let mut words = match kind {
            LinkType::Autolink | LinkType::Email => vec![Inline::verbatim(&node.plain_text())],
            _ => self.inlines(&node.children),
        };

        let Some(mut target) = target else {
            return words;
        };
        if words.is_empty() {
            words.extend(target.printed.take().as_deref().map(Inline::verbatim));
        }
        vec![Inline::Link { words, target }]
    }

    /// Returns words that can have no styles, such as a caption, with the marks of their language.
    pub fn plain_words(&self, text: &str) -> String {
        let mut text = one_line(text.trim());
        punctuate(&mut [Stretch::Prose(&mut text)], self.lang);
        text
    }
}

impl Inline {
    fn prose(text: &str) -> Self {
        Self::Text {
            text: one_line(text),
            is_verbatim: false,
        }
    }

    /// Makes words whose quotation marks and spaces stay as they are.
    pub(super) fn verbatim(text: &str) -> Self {
        Self::Text {
            text: one_line(text),
            is_verbatim: true,
        }
    }

    fn ends_in_space(&self) -> bool {
        match self {
            Self::Text { text, .. } => text.ends_with(' '),
            other => matches!(other, Self::Break),
        }
    }

    fn inner_words(&mut self) -> Option<&mut Vec<Self>> {
        match self {
            Self::Emphasis { words } | Self::Strong { words } => Some(words),
            Self::Struck { words } | Self::Link { words, .. } => Some(words),
            _ => None,
        }
    }
}

/// Returns a text without line breaks and other control codes.
pub fn one_line(text: &str) -> String {
    without_control_codes(text).replace('\n', " ")
}

fn add_stretches<'a>(words: &'a mut [Inline], stretches: &mut Vec<Stretch<'a>>) {
    for inline in words {
        match inline {
            Inline::Text {
                text,
                is_verbatim: false,
            } => stretches.push(Stretch::Prose(text)),
            Inline::Text { text, .. } | Inline::Code { text } => {
                stretches.push(Stretch::Verbatim(text));
            }
            Inline::Break => stretches.push(Stretch::Verbatim("\n")),
            styled => {
                if let Some(inner) = styled.inner_words() {
                    add_stretches(inner, stretches);
                }
            }
        }
    }
}

/// Makes one text of those that follow one another, since the parser parts them at any odd sign.
///
/// It drops the spare space that follows a `<br>` or a comment.
fn joined(words: Vec<Inline>) -> Vec<Inline> {
    let mut all: Vec<Inline> = Vec::new();
    for mut inline in words {
        if let Some(inner) = inline.inner_words() {
            *inner = joined(std::mem::take(inner));
        }
        if let Inline::Text { text, .. } = &mut inline
            && all.last().is_some_and(Inline::ends_in_space)
        {
            *text = text.trim_start_matches(' ').to_owned();
            if text.is_empty() {
                continue;
            }
        }
        match (all.last_mut(), inline) {
            (Some(Inline::Text { text, .. }), Inline::Text { text: more, .. }) => {
                text.push_str(&more);
            }
            (_, inline) => all.push(inline),
        }
    }
    all
}
