//! Reads back the colours that a PDF paints with.

use std::collections::BTreeSet;

use lopdf::content::{Content, Operation};
use lopdf::{Document, Object, Stream};

use crate::common::Folder;

/// A colour as the per cent of each of its components.
pub type Shares = Vec<i64>;

/// A PDF, with the operations of its pages and of the drawings on them.
pub struct Printed {
    /// The whole file.
    pub document: Document,
    operations: Vec<Operation>,
}

impl Printed {
    /// Reads a file in a folder.
    pub fn open(folder: &Folder, name: &str) -> Self {
        let document = Document::load_mem(&folder.read_bytes(name)).unwrap();
        let mut contents = Vec::new();
        for page in document.page_iter() {
            contents.push(document.get_page_content(page));
        }
        for drawing in streams_with(&document, "BBox") {
            contents.push(drawing.get_plain_content().unwrap());
        }

        let mut operations = Vec::new();
        for content in contents {
            operations.extend(Content::decode_strict(&content).unwrap().operations);
        }
        Self {
            document,
            operations,
        }
    }

    /// Returns the operators that choose a colour or its space, in lower case.
    pub fn colour_operators(&self) -> Vec<&'static str> {
        let mut used = vec!["g", "rg", "k", "cs", "sc", "scn"];
        used.retain(|operator| !self.operands_of(operator).is_empty());
        used
    }

    /// Returns the operands of each use of an operator, for fills and for lines.
    pub fn operands_of(&self, operator: &str) -> Vec<&[Object]> {
        let mut all = Vec::new();
        for operation in &self.operations {
            if operation.operator.eq_ignore_ascii_case(operator) {
                all.push(&operation.operands[..]);
            }
        }
        all
    }

    /// Returns the colour that each use of an operator chooses.
    pub fn colours(&self, operator: &str) -> Vec<Shares> {
        self.operands_of(operator).into_iter().map(shares).collect()
    }

    /// Returns whether the file holds an ICC profile.
    pub fn has_profile(&self) -> bool {
        !streams_with(&self.document, "N").is_empty()
    }

    /// Returns the colour spaces that transparency groups name.
    pub fn blending_spaces(&self) -> Vec<&Object> {
        let mut spaces = Vec::new();
        for drawing in streams_with(&self.document, "Group") {
            let group = drawing.dict.get_deref(b"Group", &self.document).unwrap();
            spaces.extend(group.as_dict().unwrap().get(b"CS").ok());
        }
        spaces
    }

    /// Returns the only picture that is no mask.
    pub fn picture(&self) -> &Stream {
        let mut pictures = streams_with(&self.document, "Width");
        pictures.sort_by_key(|picture| picture.dict.has(b"SMask"));
        pictures.pop().unwrap()
    }

    /// Returns the colour at which each blend of a gradient starts.
    pub fn blend_starts(&self) -> BTreeSet<Shares> {
        let mut starts = BTreeSet::new();
        for object in self.document.objects.values() {
            if let Ok(start) = object.as_dict().and_then(|blend| blend.get(b"C0")) {
                starts.insert(shares(start.as_array().unwrap()));
            }
        }
        starts
    }
}

fn streams_with<'a>(document: &'a Document, key: &str) -> Vec<&'a Stream> {
    let objects = document.objects.values();
    let streams = objects.filter_map(|object| object.as_stream().ok());
    streams
        .filter(|stream| stream.dict.has(key.as_bytes()))
        .collect()
}

fn shares(components: &[Object]) -> Shares {
    let per_cent = |component: &Object| (component.as_float().unwrap() * 100.0).round() as i64;
    components.iter().map(per_cent).collect()
}
