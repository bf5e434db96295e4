//! Reads back the PDFs that the program writes.

use lopdf::{Dictionary, Document, Object};

use crate::common::Folder;

const MILLIMETRES_PER_POINT: f32 = 25.4 / 72.0;

/// A PDF file that has been parsed.
pub struct Pdf(Document);

impl Pdf {
    /// Parses a file in a folder.
    pub fn open(folder: &Folder, name: &str) -> Self {
        Self(Document::load_mem(&folder.read_bytes(name)).unwrap())
    }

    /// Returns the dictionary of what holds for the whole document.
    pub fn catalog(&self) -> &Dictionary {
        self.0.catalog().unwrap()
    }

    /// Counts the pages.
    pub fn page_count(&self) -> usize {
        self.0.get_pages().len()
    }

    /// Returns the edges of a box such as `MediaBox`, in whole millimetres. Pages count from 1.
    pub fn page_box(&self, page: usize, name: &str) -> Vec<i32> {
        let id = self.0.get_pages()[&(page as u32)];
        let page = self.0.get_dictionary(id).unwrap();
        let edges = page.get(name.as_bytes()).unwrap().as_array().unwrap();
        edges.iter().map(whole_millimetres).collect()
    }

    /// Returns the name of the way in which a printer is asked to turn the paper.
    pub fn duplex(&self) -> &[u8] {
        let preferences = self.catalog().get(b"ViewerPreferences").unwrap();
        let duplex = preferences.as_dict().unwrap().get(b"Duplex").unwrap();
        duplex.as_name().unwrap()
    }

    /// Returns the tag of the document's main language.
    pub fn language(&self) -> String {
        lopdf::decode_text_string(self.catalog().get(b"Lang").unwrap()).unwrap()
    }

    /// Returns the bookmarks in their order, each with its level and its page, which count from 1.
    pub fn outline(&self) -> Vec<(usize, String, usize)> {
        let entries = self.0.get_toc().unwrap().toc.into_iter();
        entries.map(|it| (it.level, it.title, it.page)).collect()
    }

    /// Returns the titles of the bookmarks on all levels, in no particular order.
    pub fn bookmarks(&self) -> Vec<String> {
        let objects = self.0.objects.values();
        objects
            .filter_map(|object| object.as_dict().ok())
            .filter(|entry| entry.has(b"Parent"))
            .filter_map(|entry| entry.get(b"Title").ok())
            .map(|title| lopdf::decode_text_string(title).unwrap())
            .collect()
    }
}

fn whole_millimetres(points: &Object) -> i32 {
    (points.as_float().unwrap() * MILLIMETRES_PER_POINT).round() as i32
}
