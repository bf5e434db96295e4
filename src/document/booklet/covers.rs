//! What a project puts on its covers: a picture on the front, and a blurb and an ISBN on the back.

use serde::Serialize;

use super::barcode::Barcode;
use super::picture_file::PictureFile;
use super::wording::{Choice, choose, wording_in};
use crate::catalogue::Catalogue;
use crate::definition::At;
use crate::definition::project::Wording;
use crate::diagnostic::Result;
use crate::text::{Lang, Stretch, punctuate};

/// What messages call the picture on the front cover.
const COVER_ROLE: &str = "cover picture";

/// A line of a blurb that begins with one of these is an item of a list, and stays a line.
const BULLETS: [&str; 5] = ["- ", "– ", "— ", "* ", "•"];

/// The back cover of a project that has a blurb or an ISBN.
#[derive(Serialize)]
pub struct BackCover {
    /// The blurb for each of the booklet's languages. There are none if the project has none.
    blurbs: Vec<Blurb>,
    /// The lines of the imprint in the first language.
    imprint: Vec<String>,
    /// The ISBN, if the project has one.
    barcode: Option<Barcode>,
}

/// The text on the back cover, in one language.
#[derive(Serialize)]
struct Blurb {
    /// The language that it is written in.
    lang: Lang,
    /// Each paragraph as a list of lines.
    paragraphs: Vec<Vec<String>>,
}

impl BackCover {
    /// Makes the back cover for a booklet in these languages, if the project has anything for it.
    pub fn new(catalogue: &Catalogue, langs: &[Lang]) -> Result<Option<Self>> {
        let settings = &catalogue.settings;
        let barcode = Barcode::of_project(catalogue)?;
        if barcode.is_none() && settings.back.is_none() {
            return Ok(None);
        }

        let blurbs = match &settings.back {
            Some(wording) => blurbs(catalogue, wording, langs)?,
            None => Vec::new(),
        };
        let imprint = match &settings.imprint {
            Some(imprint) => wording_in(catalogue, imprint, &langs[0])?,
            None => String::new(),
        };

        Ok(Some(Self {
            blurbs,
            imprint: imprint.trim().lines().map(str::to_owned).collect(),
            barcode,
        }))
    }
}

/// Returns the cover picture of a booklet whose first language is `lang`, if the project has one.
pub(super) fn cover_picture(catalogue: &Catalogue, lang: &Lang) -> Result<Option<PictureFile>> {
    let Some(cover) = &catalogue.settings.cover else {
        return Ok(None);
    };
    let path = wording_in(catalogue, cover, lang)?;
    let place = catalogue.settings_source.place(cover.span());
    PictureFile::find(catalogue, &path, COVER_ROLE, place).map(Some)
}

/// Looks for the cover pictures of all languages.
pub fn all_cover_pictures(catalogue: &Catalogue) -> Vec<Result<PictureFile>> {
    let Some(cover) = &catalogue.settings.cover else {
        return Vec::new();
    };
    let paths = match &cover.value {
        Wording::ForAll(path) => vec![path],
        Wording::ByLanguage(paths) => paths.values().collect(),
    };

    let place = catalogue.settings_source.place(cover.span());
    let find = |path: &String| PictureFile::find(catalogue, path, COVER_ROLE, place.clone());
    paths.into_iter().map(find).collect()
}

/// Returns the blurb for each language, with that language's quotation marks and spaces.
fn blurbs(catalogue: &Catalogue, wording: &At<Wording>, langs: &[Lang]) -> Result<Vec<Blurb>> {
    let mut blurbs = Vec::new();
    for lang in langs {
        // One text for all counts as written in the first language, so that it is printed once.
        let wanted = match wording.value {
            Wording::ForAll(_) => &langs[0],
            Wording::ByLanguage(_) => lang,
        };
        let Choice { lang, text } = choose(catalogue, wording, wanted)?;

        let mut paragraphs = paragraphs(&text);
        for line in paragraphs.iter_mut().flatten() {
            punctuate(&mut [Stretch::Prose(line)], &lang);
        }
        blurbs.push(Blurb { lang, paragraphs });
    }
    Ok(blurbs)
}

/// Splits a text at its empty lines. Other lines run on, unless they are items of a list.
fn paragraphs(text: &str) -> Vec<Vec<String>> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let runs = lines.split(|line| line.is_empty());
    runs.filter(|run| !run.is_empty()).map(unwrapped).collect()
}

fn unwrapped(typed_lines: &[&str]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for typed in typed_lines {
        let is_item = BULLETS.iter().any(|bullet| typed.starts_with(bullet));
        match lines.last_mut() {
            Some(line) if !is_item => {
                line.push(' ');
                line.push_str(typed);
            }
            _ => lines.push((*typed).to_owned()),
        }
    }
    lines
}
