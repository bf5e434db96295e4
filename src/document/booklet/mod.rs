//! The rule booklet.
//!
//! Whatever has words comes as a list, with an item for each of the booklet's languages. Figures
//! have no words, so that all languages share them.

mod barcode;
mod chapter;
mod covers;
mod entry;
mod fact_strip;
mod front_matter;
mod game_text;
mod index;
mod missing_file;
mod odds;
mod own_pages;
mod passage;
mod picture_file;
mod sources;
mod tip;
mod web;
mod wording;

use rayon::prelude::*;
use serde::Serialize;

use super::board::Palette;
use super::board::shape::Drawing;
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::study::BookletStudy;
use crate::text::{Lang, Texts};
pub use barcode::Barcode;
use chapter::Chapter;
pub use chapter::ChapterKey;
use covers::BackCover;
pub use covers::all_cover_pictures;
use entry::GameEntry;
use front_matter::FrontMatter;
pub(super) use game_text::ExampleText;
use index::IndexLetter;
pub use index::sort_key as title_sort_key;
use own_pages::OwnPage;
pub use own_pages::survey_own_pages;
pub use picture_file::PictureFile;
pub use web::WebAdditions;

/// The whole booklet. `D` is the form of its board diagrams, which are drawings until `render`
/// makes SVG of them.
#[derive(Serialize)]
pub struct Booklet<D = Drawing> {
    /// The words that belong to no game, in each language.
    pub languages: Vec<FrontMatter>,
    /// The project's logo, if it has one.
    pub logo: Option<PictureFile>,
    /// The picture for the front cover, if the project has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cover: Option<PictureFile>,
    /// The back cover, if the project has a blurb or an ISBN.
    #[serde(skip_serializing_if = "Option::is_none")]
    back: Option<BackCover>,
    /// The project's own pages, once they have been added.
    own_pages: Vec<OwnPage>,
    /// The chapters, which together hold each game once.
    chapters: Vec<Chapter>,
    /// Whether the games were named in this order, so that none may move to spare a blank page.
    keeps_order: bool,
    /// The games, in the order in which they are listed.
    pub games: Vec<GameEntry<D>>,
    /// The titles in all languages, by their first letters.
    index: Vec<IndexLetter>,
}

/// The order of the games in a booklet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameOrder {
    /// They stay in the order in which they were named.
    AsGiven,
    /// They go by chapter, and within a chapter by title.
    ByChapter,
}

impl Booklet {
    /// Makes the booklet of these games, in these languages.
    pub fn new(
        catalogue: &Catalogue,
        studies: &[BookletStudy],
        langs: &[Lang],
        order: GameOrder,
        palette: Palette,
    ) -> Result<Self> {
        let texts = catalogue.locales.texts_in(langs)?;

        // All results are collected, so that the first error is the same however the threads run.
        let results: Vec<Result<GameEntry>> = studies
            .par_iter()
            .map(|study| GameEntry::new(catalogue, study, langs, palette))
            .collect();
        let mut games = results.into_iter().collect::<Result<Vec<_>>>()?;
        if order == GameOrder::ByChapter {
            sort_by_chapter(&mut games, &texts[0]);
        }

        let languages = texts
            .iter()
            .map(|texts| FrontMatter::new(catalogue, &games, texts));
        Ok(Self {
            languages: languages.collect::<Result<_>>()?,
            logo: PictureFile::logo(catalogue)?,
            cover: covers::cover_picture(catalogue, &langs[0])?,
            back: BackCover::new(catalogue, langs)?,
            own_pages: Vec::new(),
            chapters: chapter::chapters(&games, &texts),
            keeps_order: order == GameOrder::AsGiven,
            index: index::letters(&games, &texts),
            games,
        })
    }
}

impl<D: Send> Booklet<D> {
    /// Returns the files of all pictures that the project puts into the booklet.
    pub fn picture_files(&self) -> Vec<&PictureFile> {
        let mut files = Vec::from_iter(&self.cover);
        files.extend(&self.logo);
        files.extend(self.own_pictures());
        files
    }

    /// Returns the same booklet with each diagram turned into another form, on all cores.
    pub fn map_diagrams<E: Send>(self, convert: impl Fn(D) -> E + Sync) -> Booklet<E> {
        let games = self.games.into_par_iter();
        Booklet {
            languages: self.languages,
            logo: self.logo,
            cover: self.cover,
            back: self.back,
            own_pages: self.own_pages,
            chapters: self.chapters,
            keeps_order: self.keeps_order,
            games: games.map(|game| game.map_diagrams(&convert)).collect(),
            index: self.index,
        }
    }
}

/// Sorts the games by chapter, and within a chapter by their titles in the first language.
fn sort_by_chapter(games: &mut [GameEntry], first_language: &Texts) {
    games.sort_by_cached_key(|game| {
        let title = index::sort_key(&game.texts[0].title, first_language);
        (ChapterKey::of(game), title)
    });
}
