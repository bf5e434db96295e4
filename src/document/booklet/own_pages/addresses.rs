//! Follows the addresses in a Markdown file: those of links, and those of pictures.

use pulldown_cmark::{LinkType, Tag};

use super::content::{LinkTarget, Picture};
use super::reader::Reader;
use super::syntax::Node;
use super::words::one_line;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::booklet::PictureFile;
use crate::files::markdown;

/// A link may begin with one of these. Others can run code, or lead nowhere from a reader's device.
const SCHEMES: [&str; 4] = ["https://", "http://", "mailto:", "tel:"];

/// The most that an address may hold. Typst refuses much longer ones.
const MAX_URL_BYTES: usize = 2000;

/// The signs that would end an address, or be read as markup, in one of our formats.
const ENCODED_SIGNS: &[u8] = b"\"<>\\`|{}";

impl Reader<'_> {
    /// Returns where a link leads, or warns that it cannot be followed.
    pub fn link_target(&self, node: &Node<'_>) -> Option<LinkTarget> {
        let Some(Tag::Link {
            link_type,
            dest_url,
            title,
            ..
        }) = node.tag()
        else {
            return None;
        };
        let address = match link_type {
            LinkType::Email => format!("mailto:{dest_url}"),
            _ => dest_url.to_string(),
        };

        let url = percent_encoded(&address);
        let Some(bare) = without_scheme(&address).filter(|_| url.len() <= MAX_URL_BYTES) else {
            let message = format!("the link to `{address}` is printed as its words alone");
            let hint = format!(
                "an address begins with one of {}, and has at most {MAX_URL_BYTES} characters",
                SCHEMES.join(" ")
            );
            self.warn(node.span.clone(), message, &hint);
            return None;
        };

        let bare = one_line(bare.trim_end_matches('/'));
        let words = node.plain_text().replace(' ', "").to_lowercase();
        let is_said = words.contains(bare.to_lowercase().trim_start_matches("www."));
        Some(LinkTarget {
            url,
            printed: (!is_said).then_some(bare),
            tooltip: self.title(title),
        })
    }

    /// Returns the picture that an element is, alone or as all of a link.
    pub fn picture(&mut self, node: &Node<'_>) -> Result<Option<Picture>> {
        let image = match (node.tag(), node.children.as_slice()) {
            (Some(Tag::Link { .. }), [only]) => only,
            _ => node,
        };
        let Some(Tag::Image {
            dest_url, title, ..
        }) = image.tag()
        else {
            return Ok(None);
        };

        let place = self.source.place(image.span.clone());
        let Some(path) = markdown::picture_path(self.path, dest_url) else {
            let message = format!("the picture `{dest_url}` lies outside the project");
            return Err(Diagnostic::error(Code::OutsideProject, message)
                .at(place)
                .hint("copy it into the project, and give its path from this file's folder"));
        };

        let file = PictureFile::find(self.catalogue, &path, "picture", place)?;
        self.pictures.push(file.clone());
        Ok(Some(Picture {
            file,
            alt: self.description(image, &path),
            caption: self.title(title),
            link: self.link_target(node),
        }))
    }

    /// Returns what a screen reader says for a picture. Without any words, that is its path.
    fn description(&self, image: &Node<'_>, path: &str) -> String {
        let description = self.plain_words(&image.plain_text());
        if !description.trim().is_empty() {
            return description;
        }
        let message = format!("`{path}` has no description, so a screen reader says its name");
        let hint = "say what it shows between the brackets: ![Our hut in 1927](hut.jpg)";
        self.warn(image.span.clone(), message, hint);
        path.to_owned()
    }

    /// Returns the words in quotes after an address, if there are any.
    fn title(&self, written: &str) -> Option<String> {
        Some(self.plain_words(written)).filter(|title| !title.is_empty())
    }
}

/// Returns what follows the scheme of an address, if it has one of ours and anything follows.
fn without_scheme(address: &str) -> Option<&str> {
    let lowercase = address.to_ascii_lowercase();
    let scheme = SCHEMES.iter().find(|it| lowercase.starts_with(**it))?;
    Some(&address[scheme.len()..]).filter(|rest| !rest.trim_matches('/').is_empty())
}

fn percent_encoded(address: &str) -> String {
    let mut url = String::new();
    for byte in address.bytes() {
        if byte.is_ascii_graphic() && !ENCODED_SIGNS.contains(&byte) {
            url.push(byte.into());
        } else {
            url += &format!("%{byte:02X}");
        }
    }
    url
}
