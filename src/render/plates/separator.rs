//! Finds all that the pages of a PDF paint, and has each thing converted once.
//!
//! Soft masks are not entered: their colours stand for transparency, and are never printed.

use std::collections::{BTreeMap, BTreeSet};

use lopdf::{Dictionary, Document, Object, ObjectId, Stream};
use rayon::prelude::*;

use super::content::{Overprinting, Rewriter};
use super::leftover::Leftover;
use super::objects::dictionary_at;
use super::overprint::Overprint;
use super::space::Space;
use super::{Plates, picture, shading};

/// The kinds of resource that can have colours.
const PAINTED_RESOURCES: [&str; 4] = ["XObject", "Pattern", "Shading", "Font"];

/// Converts one document.
pub struct Separator<'a> {
    document: &'a mut Document,
    plates: Plates,
    /// The objects that are converted already, or are being converted.
    visited: BTreeSet<ObjectId>,
    /// What stays as it was within each resource, which further pages may share.
    left_within: BTreeMap<ObjectId, BTreeSet<Leftover>>,
    /// What stays as it was on the page, or within the resource, that is being converted.
    leftovers: BTreeSet<Leftover>,
}

/// A page whose own drawing commands have been rewritten.
struct RewrittenPage {
    content: Stream,
    resources: Dictionary,
    leftovers: BTreeSet<Leftover>,
}

impl<'a> Separator<'a> {
    /// Prepares to put a PDF that Typst has written on these plates.
    pub fn new(document: &'a mut Document, plates: Plates) -> Self {
        Self {
            document,
            plates,
            visited: BTreeSet::new(),
            left_within: BTreeMap::new(),
            leftovers: BTreeSet::new(),
        }
    }

    /// Converts every page, and returns what stays as it was, with the pages on which it was found.
    pub fn convert_pages(mut self) -> lopdf::Result<BTreeMap<Leftover, BTreeSet<u32>>> {
        // Nearly all the work is in the pages' own commands, so those are done on all cores.
        let ids: Vec<ObjectId> = self.document.page_iter().collect();
        let pages = ids.par_iter().map(|&id| self.rewrite_page(id));
        let pages: Vec<RewrittenPage> = pages.collect::<lopdf::Result<_>>()?;

        let mut found: BTreeMap<Leftover, BTreeSet<u32>> = BTreeMap::new();
        for (number, (id, page)) in (1..).zip(ids.into_iter().zip(pages)) {
            self.finish_page(id, page)?;
            for leftover in std::mem::take(&mut self.leftovers) {
                found.entry(leftover).or_default().insert(number);
            }
        }
        Ok(found)
    }

    fn overprinting_on_pages(&self) -> Overprinting {
        match self.plates {
            Plates::Black => Overprinting::Unchanged,
            Plates::Process => Overprinting::OfBlack,
        }
    }

    fn rewrite_page(&self, id: ObjectId) -> lopdf::Result<RewrittenPage> {
        let page = self.document.get_dictionary(id)?;
        let resources = self.copy_of(page, "Resources");
        let mut content = Stream::new(Dictionary::new(), self.document.get_page_content(id));

        let overprinting = self.overprinting_on_pages();
        let rewriter = Rewriter::new(self.document, &resources, self.plates, overprinting);
        let leftovers = rewriter.rewrite(&mut content);
        Ok(RewrittenPage {
            content,
            resources,
            leftovers,
        })
    }

    /// Converts what a rewritten page uses, and puts the page back into the document.
    fn finish_page(&mut self, id: ObjectId, rewritten: RewrittenPage) -> lopdf::Result<()> {
        let mut resources = self.convert_resources(rewritten.resources, rewritten.leftovers);
        if self.overprinting_on_pages() == Overprinting::OfBlack {
            let mut states = self.copy_of(&resources, "ExtGState");
            Overprint::add_all(&mut states);
            resources.set("ExtGState", states);
        }

        let mut page = self.document.get_dictionary(id)?.clone();
        page.set("Contents", self.document.add_object(rewritten.content));
        page.set("Resources", resources);
        self.convert_group(&mut page);
        self.document.set_object(id, page);
        Ok(())
    }

    /// Converts the resources of a stream that has been rewritten, and notes its `leftovers`.
    fn convert_resources(
        &mut self,
        mut resources: Dictionary,
        leftovers: BTreeSet<Leftover>,
    ) -> Dictionary {
        for kind in PAINTED_RESOURCES {
            let mut named = self.copy_of(&resources, kind);
            for (_, resource) in named.iter_mut() {
                self.visit(resource, &resources);
            }
            if !named.is_empty() {
                resources.set(kind, named);
            }
        }
        // What was not rewritten may still call any colour space by its name.
        if leftovers.is_empty() {
            self.drop_converted_spaces(&mut resources);
        }
        self.note(leftovers);
        resources
    }

    /// Removes the colour spaces that the rewritten commands no longer name.
    fn drop_converted_spaces(&self, resources: &mut Dictionary) {
        let mut spaces = self.copy_of(resources, "ColorSpace");
        let is_converted =
            |space: &Object| Space::read(self.document, space).is_converted_for(self.plates);
        spaces
            .as_hashmap_mut()
            .retain(|_, space| !is_converted(space));
        resources.set("ColorSpace", spaces);
    }

    /// Converts a resource, or what it refers to. `outer` are the resources that it is among.
    fn visit(&mut self, resource: &mut Object, outer: &Dictionary) {
        match resource {
            Object::Reference(id) => self.visit_shared(*id, outer),
            Object::Stream(stream) => self.convert_stream(stream, outer),
            Object::Dictionary(entries) => self.convert_dictionary(entries, outer),
            _ => {}
        }
    }

    /// Converts a resource the first time that it is met, and notes its leftovers every time.
    fn visit_shared(&mut self, id: ObjectId, outer: &Dictionary) {
        if let Some(mut target) = self.copy_unless_visited(id) {
            let earlier = std::mem::take(&mut self.leftovers);
            self.visit(&mut target, outer);
            self.document.set_object(id, target);
            let within = std::mem::replace(&mut self.leftovers, earlier);
            self.left_within.insert(id, within);
        }
        self.note(self.left_within.get(&id).cloned().unwrap_or_default());
    }

    fn copy_unless_visited(&mut self, id: ObjectId) -> Option<Object> {
        if !self.visited.insert(id) {
            return None;
        }
        self.document.get_object(id).ok().cloned()
    }

    /// Converts a gradient, a drawing or a picture, which their keys tell apart.
    fn convert_stream(&mut self, stream: &mut Stream, outer: &Dictionary) {
        if stream.dict.has(b"ShadingType") {
            self.convert_dictionary(&mut stream.dict, outer);
        } else if stream.dict.has(b"BBox") {
            self.convert_drawing(stream, outer);
        } else {
            let outcome = picture::convert(self.document, stream, self.plates);
            self.note(outcome.err());
        }
    }

    /// Converts a gradient, a font of drawings, or a pattern that is a gradient.
    fn convert_dictionary(&mut self, entries: &mut Dictionary, outer: &Dictionary) {
        if entries.has(b"ShadingType") {
            let outcome = shading::convert(self.document, entries, self.plates);
            self.note(outcome.err());
        } else if entries.has(b"CharProcs") {
            self.convert_drawn_font(entries, outer);
        } else if let Ok(pattern_shading) = entries.get_mut(b"Shading") {
            self.visit(pattern_shading, outer);
        }
    }

    /// Converts a form, or the tile of a pattern.
    fn convert_drawing(&mut self, drawing: &mut Stream, outer: &Dictionary) {
        let resources = dictionary_at(self.document, &drawing.dict, "Resources");
        let resources = resources.unwrap_or(outer).clone();
        let leftovers = self.rewrite(drawing, &resources);

        if drawing.dict.has(b"Resources") {
            let resources = self.convert_resources(resources, leftovers);
            drawing.dict.set("Resources", resources);
        } else {
            self.note(leftovers);
        }
        self.convert_group(&mut drawing.dict);
    }

    /// Converts a font whose letters are drawings, as emoji are.
    fn convert_drawn_font(&mut self, font: &mut Dictionary, outer: &Dictionary) {
        let resources = dictionary_at(self.document, font, "Resources");
        let resources = resources.unwrap_or(outer).clone();

        let mut leftovers = BTreeSet::new();
        for (_, letter) in self.copy_of(font, "CharProcs").iter() {
            if let Ok(id) = letter.as_reference()
                && let Some(Object::Stream(mut drawing)) = self.copy_unless_visited(id)
            {
                leftovers.extend(self.rewrite(&mut drawing, &resources));
                self.document.set_object(id, drawing);
            }
        }

        if font.has(b"Resources") {
            let resources = self.convert_resources(resources, leftovers);
            font.set("Resources", resources);
        } else {
            self.note(leftovers);
        }
    }

    fn rewrite(&self, drawing: &mut Stream, resources: &Dictionary) -> BTreeSet<Leftover> {
        let overprinting = Overprinting::Unchanged;
        Rewriter::new(self.document, resources, self.plates, overprinting).rewrite(drawing)
    }

    /// Has a transparency group blend on the plates. In RGB, its black would turn into four inks.
    fn convert_group(&self, owner: &mut Dictionary) {
        let mut group = self.copy_of(owner, "Group");
        if group.remove(b"CS").is_some() {
            // A group in grey would be converted as a whole, by a profile, into four inks as well.
            // Without a space of its own, it blends in that of the printer.
            if self.plates == Plates::Process {
                group.set("CS", self.plates.space_name());
            }
            owner.set("Group", group);
        }
    }

    /// Returns the dictionary under a key, or an empty one. It is a copy, since a mask may share it.
    fn copy_of(&self, owner: &Dictionary, key: &str) -> Dictionary {
        let found = dictionary_at(self.document, owner, key);
        found.cloned().unwrap_or_default()
    }

    fn note(&mut self, leftovers: impl IntoIterator<Item = Leftover>) {
        self.leftovers.extend(leftovers);
    }
}
