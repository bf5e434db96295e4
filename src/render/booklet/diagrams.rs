//! Turns the booklet's board diagrams into SVG, for its templates.

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::diagnostic::Result;
use crate::document::board::shape::Drawing;
use crate::document::booklet::{Booklet, Diagram, Entry};
use crate::files::Files;
use crate::render::{Pen, Style};

/// The width in millimetres that the lines are made for. They hold from 38 to 57.
const WIDTH: f64 = 45.0;

/// Returns a booklet as its templates get it, with a picture in the place of each diagram.
pub fn template_data(files: &Files, booklet: &Booklet, style: Style) -> Result<Value> {
    let mut data = json!(booklet);
    if booklet.games.iter().all(|game| game.setup.is_none()) {
        return Ok(data);
    }

    let pen = Pen::new(files, style)?;
    let games = data["games"].as_array_mut().expect("a booklet has games");
    games
        .par_iter_mut()
        .zip(&booklet.games)
        .for_each(|(data, game)| add_pictures(data, game, &pen));
    Ok(data)
}

fn add_pictures(data: &mut Value, game: &Entry, pen: &Pen) {
    if let Some(Diagram(setup)) = &game.setup {
        data["setup"] = picture(setup, pen);
    }
    for (index, example) in game.examples.iter().enumerate() {
        let pictures = example.turns.iter().map(|Diagram(turn)| picture(turn, pen));
        data["examples"][index]["turns"] = pictures.collect();
    }
}

/// Returns an SVG that needs no font, and its height over its width.
fn picture(drawing: &Drawing, pen: &Pen) -> Value {
    let size = drawing.frame.size;
    json!({
        "svg": pen.svg(&drawing.within(drawing.frame), WIDTH / size.0),
        "aspect": size.1 / size.0,
    })
}
