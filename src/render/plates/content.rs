//! Rewrites the operators that choose colours in a stream of drawing commands.
//!
//! These are the operators of PDF that matter here. Where two differ in case only, the small one is
//! for fills and text, and the capital one for lines.
//!
//! | operator | does |
//! |---|---|
//! | `cs` | chooses a colour space |
//! | `sc`, `scn` | chooses a colour in that space |
//! | `g`, `rg`, `k` | chooses grey, RGB or CMYK, and a colour in it |
//! | `q` and `Q` | save and restore the graphics state |
//! | `Tf` and `ET` | choose a font, and end a text |
//! | `BI` | draws a picture that is written into the stream |

use std::collections::BTreeSet;

use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object, Stream};

use super::Plates;
use super::colour::{Colour, SOLID_BLACK};
use super::leftover::Leftover;
use super::objects::{dictionary_at, numbers, reals};
use super::overprint::Overprint;
use super::space::Space;

/// Whether a stream is made to print its black over the other inks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overprinting {
    /// Solid black text and lines overprint.
    OfBlack,
    /// Nothing changes, which suits a drawing that may have settings of its own.
    Unchanged,
}

/// Rewrites one stream, while it follows the graphics state that the stream sets.
pub struct Rewriter<'a> {
    document: &'a Document,
    resources: &'a Dictionary,
    plates: Plates,
    overprinting: Overprinting,
    state: State,
    saved_states: Vec<State>,
    operations: Vec<Operation>,
    leftovers: BTreeSet<Leftover>,
}

/// The part of PDF's graphics state that matters here.
#[derive(Clone, Default)]
struct State {
    fill: Paint,
    stroke: Paint,
    /// Whether text is being set in a font whose letters have no colours of their own.
    is_in_plain_text: bool,
    overprint: Overprint,
}

/// What fills, or lines, are painted with.
#[derive(Clone, Default)]
struct Paint {
    /// The space that the stream chose before it was rewritten.
    space: Space,
    is_solid_black: bool,
}

/// What a colour is for.
#[derive(Clone, Copy)]
enum Target {
    Fill,
    Stroke,
}

impl<'a> Rewriter<'a> {
    /// Prepares to rewrite a stream that takes its names from `resources`.
    pub fn new(
        document: &'a Document,
        resources: &'a Dictionary,
        plates: Plates,
        overprinting: Overprinting,
    ) -> Self {
        Self {
            document,
            resources,
            plates,
            overprinting,
            state: State::default(),
            saved_states: Vec::new(),
            operations: Vec::new(),
            leftovers: BTreeSet::new(),
        }
    }

    /// Puts a stream's colours on the plates, and returns what it has left as it was.
    pub fn rewrite(mut self, stream: &mut Stream) -> BTreeSet<Leftover> {
        match self.new_content(stream) {
            Ok(content) => {
                stream.set_plain_content(content);
                // A stream that cannot be compressed is still right.
                stream.compress().ok();
            }
            Err(_) => {
                self.leftovers.insert(Leftover::Drawing);
            }
        }
        self.leftovers
    }

    fn new_content(&mut self, stream: &Stream) -> lopdf::Result<Vec<u8>> {
        let content = Content::decode_strict(&stream.get_plain_content()?)?;
        for operation in content.operations {
            // A colour follows the choice of a space, and only that decides the overprint.
            let chooses_space = matches!(operation.operator.as_str(), "cs" | "CS");
            self.add(operation);
            if !chooses_space && self.overprinting == Overprinting::OfBlack {
                self.update_overprint();
            }
        }
        let operations = &self.operations;
        Content { operations }.encode()
    }

    /// Adds an operation to the new stream, converted if it chooses a colour.
    fn add(&mut self, operation: Operation) {
        match operation.operator.as_str() {
            "cs" => return self.choose_space(Target::Fill, operation),
            "CS" => return self.choose_space(Target::Stroke, operation),
            "sc" | "scn" => return self.choose_colour(Target::Fill, operation),
            "SC" | "SCN" => return self.choose_colour(Target::Stroke, operation),
            "g" | "rg" | "k" => return self.choose_device_colour(Target::Fill, operation),
            "G" | "RG" | "K" => return self.choose_device_colour(Target::Stroke, operation),
            "q" => self.saved_states.push(self.state.clone()),
            "Q" => self.state = self.saved_states.pop().unwrap_or_default(),
            "Tf" => self.state.is_in_plain_text = !self.is_drawn_font(&operation.operands),
            "ET" => self.state.is_in_plain_text = false,
            "BI" if !is_stencil(&operation.operands) => {
                self.leftovers.insert(Leftover::Picture);
            }
            _ => {}
        }
        self.operations.push(operation);
    }

    fn choose_space(&mut self, target: Target, operation: Operation) {
        let name = operation.operands.first().unwrap_or(&Object::Null);
        let space = Space::named(self.document, self.resources, name);
        if space.is_converted_for(self.plates) {
            self.write_colour(target, space.initial_colour());
        } else {
            self.leftovers.extend(space.refuse_foreign_inks().err());
            self.paint(target).is_solid_black = false;
            self.operations.push(operation);
        }
        self.paint(target).space = space;
    }

    fn choose_device_colour(&mut self, target: Target, operation: Operation) {
        // `Grey` stands for RGB and CMYK too, since `Space::colour` goes by the number of operands.
        self.paint(target).space = Space::Grey;
        self.choose_colour(target, operation);
    }

    fn choose_colour(&mut self, target: Target, operation: Operation) {
        let plates = self.plates;
        let space = &self.paint(target).space;
        if !space.is_converted_for(plates) {
            self.operations.push(operation);
            return;
        }
        match numbers(&operation.operands).and_then(|numbers| space.colour(&numbers)) {
            Some(colour) => self.write_colour(target, colour),
            None => {
                self.leftovers.insert(Leftover::Colour);
                self.operations.push(operation);
            }
        }
    }

    fn write_colour(&mut self, target: Target, colour: Colour) {
        let operator = match (self.plates, target) {
            (Plates::Black, Target::Fill) => "g",
            (Plates::Black, Target::Stroke) => "G",
            (Plates::Process, Target::Fill) => "k",
            (Plates::Process, Target::Stroke) => "K",
        };
        // A colour that nothing was painted in, such as the initial one of a space, is not needed.
        self.operations.pop_if(|last| last.operator == operator);

        let components = colour.on(self.plates);
        self.paint(target).is_solid_black = components == SOLID_BLACK;
        let operation = Operation::new(operator, reals(&components));
        self.operations.push(operation);
    }

    fn paint(&mut self, target: Target) -> &mut Paint {
        match target {
            Target::Fill => &mut self.state.fill,
            Target::Stroke => &mut self.state.stroke,
        }
    }

    /// Turns overprinting on or off, if the colours or the font in use call for a change.
    fn update_overprint(&mut self) {
        let wanted = Overprint {
            fill: self.state.fill.is_solid_black && self.state.is_in_plain_text,
            stroke: self.state.stroke.is_solid_black,
        };
        if wanted != self.state.overprint {
            self.state.overprint = wanted;
            self.operations.push(wanted.operation());
        }
    }

    /// Returns whether the operands of `Tf` name a font whose letters are drawings, as emoji are.
    fn is_drawn_font(&self, operands: &[Object]) -> bool {
        let Some(Object::Name(name)) = operands.first() else {
            return false;
        };
        let Some(fonts) = dictionary_at(self.document, self.resources, "Font") else {
            return false;
        };
        let font = fonts.get_deref(name, self.document);
        let font = font.and_then(Object::as_dict);
        font.is_ok_and(|font| font.has(b"CharProcs"))
    }
}

/// Returns whether the operands of `BI` are a picture that is painted in the colour in use.
fn is_stencil(operands: &[Object]) -> bool {
    let [Object::Stream(picture)] = operands else {
        return false;
    };
    !picture.dict.has(b"CS") && !picture.dict.has(b"ColorSpace")
}
