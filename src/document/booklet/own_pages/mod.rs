//! A project's own pages, such as a foreword, which it writes in Markdown.
//!
//! `syntax` makes a tree of a file. `reader`, `words` and `addresses` make of that the plain data
//! in `content`, so that nothing in a file can reach a template as markup.

mod addresses;
mod content;
mod reader;
mod syntax;
mod text;
mod words;

use std::collections::HashSet;
use std::path::Path;

use indexmap::IndexMap;
use serde::Serialize;

use super::wording::{Choice, choose, languages_of};
use super::{Booklet, PictureFile};
use crate::catalogue::Catalogue;
use crate::definition::project::{PagePlace, PageSetting};
use crate::diagnostic::{Diagnostic, Result};
use crate::text::Lang;
use text::PageText;

/// One entry of `[[pages]]`. It may take several pages of paper.
#[derive(Serialize)]
pub struct OwnPage {
    /// Whether it stands before the games or after them.
    place: PagePlace,
    /// What follows `#` in a link to it. It is the same in booklets of all languages.
    anchor: String,
    /// Its title for each of the booklet's languages.
    titles: Vec<Title>,
    /// Each of its files once, however many of the booklet's languages it serves.
    versions: Vec<Version>,
}

/// A page's title, and the language that it is written in.
#[derive(Serialize)]
struct Title {
    lang: Lang,
    text: String,
}

/// The text of a page for some of the booklet's languages, which are given by their positions.
#[derive(Serialize)]
struct Version {
    #[serde(flatten)]
    text: PageText,
    /// The languages that it serves.
    serves: Vec<usize>,
    /// Where one language follows another, the one in whose part it is printed.
    home: usize,
}

impl<D> Booklet<D> {
    /// Reads the project's own pages into the booklet.
    pub fn add_own_pages(&mut self, catalogue: &Catalogue) -> Result<()> {
        let fronts = self.languages.iter();
        let langs: Vec<Lang> = fronts.map(|front| front.lang.clone()).collect();
        for setting in &catalogue.settings.pages {
            let anchor = self.free_anchor(&first_file(catalogue, setting)?);
            let page = OwnPage::new(catalogue, setting, &langs, anchor)?;
            self.own_pages.push(page);
        }
        Ok(())
    }

    /// Returns the pictures on the project's own pages, each where it is first named.
    pub fn own_pictures(&self) -> impl Iterator<Item = &PictureFile> {
        let mut paths = HashSet::new();
        let versions = self.own_pages.iter().flat_map(|page| &page.versions);
        let files = versions.flat_map(|version| &version.text.pictures);
        files.filter(move |file| paths.insert(file.path.clone()))
    }

    /// Returns an anchor after the name of a file, which no game and no earlier page has.
    fn free_anchor(&self, file: &str) -> String {
        let stem = Path::new(file).file_stem().unwrap_or_default();
        let name = deunicode::deunicode(&stem.to_string_lossy()).to_lowercase();
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");

        let mut anchor = format!("page-{name}");
        let mut count = 1;
        while self.has_anchor(&anchor) {
            count += 1;
            anchor = format!("page-{name}-{count}");
        }
        anchor
    }

    fn has_anchor(&self, anchor: &str) -> bool {
        self.own_pages.iter().any(|page| page.anchor == anchor)
            || self.games.iter().any(|game| game.id == anchor)
    }
}

/// Returns the first file that a page names.
fn first_file(catalogue: &Catalogue, setting: &PageSetting) -> Result<String> {
    let langs = languages_of(catalogue, &setting.file)?;
    let first = langs.into_iter().next().unwrap_or_else(Lang::english);
    Ok(choose(catalogue, &setting.file, &first)?.text)
}

impl OwnPage {
    fn new(
        catalogue: &Catalogue,
        setting: &PageSetting,
        langs: &[Lang],
        anchor: String,
    ) -> Result<Self> {
        let mut titles = Vec::new();
        let mut choices = Vec::new();
        let mut served_by_file: IndexMap<String, Vec<usize>> = IndexMap::new();
        for (position, lang) in langs.iter().enumerate() {
            titles.push(Title::new(catalogue, setting, lang)?);
            let choice = choose(catalogue, &setting.file, lang)?;
            let served = served_by_file.entry(choice.text.clone()).or_default();
            served.push(position);
            choices.push(choice);
        }

        let mut versions = Vec::new();
        for (file, serves) in served_by_file {
            let owners = owners(&serves, &choices, langs);
            let home = match setting.place {
                PagePlace::Front => owners[0],
                PagePlace::Back => owners[owners.len() - 1],
            };
            let file = setting.file.with_value(file);
            let lang = &choices[owners[0]].lang;
            let text = PageText::read(catalogue, &file, lang, &titles[owners[0]].text)?;
            versions.push(Version { text, serves, home });
        }
        Ok(Self {
            place: setting.place,
            anchor,
            titles,
            versions,
        })
    }
}

/// Returns those of the languages that a file `serves` for which it is meant, or else all of them.
fn owners(serves: &[usize], choices: &[Choice], langs: &[Lang]) -> Vec<usize> {
    let mut owners = serves.to_vec();
    owners.retain(|&position| choices[position].lang == langs[position]);
    if owners.is_empty() {
        return serves.to_vec();
    }
    owners
}

impl Title {
    fn new(catalogue: &Catalogue, setting: &PageSetting, lang: &Lang) -> Result<Self> {
        let choice = choose(catalogue, &setting.title, lang)?;
        Ok(Self {
            lang: choice.lang,
            text: words::one_line(choice.text.trim()),
        })
    }
}

/// What reading all of a project's own pages has found.
#[derive(Default)]
pub struct PagesSurvey {
    /// The errors and the warnings.
    pub findings: Vec<Diagnostic>,
    /// The pictures of the files that could be read, by their paths.
    pub pictures: IndexMap<String, PictureFile>,
}

impl PagesSurvey {
    fn add_pictures(&mut self, page: OwnPage) {
        for file in page.versions.into_iter().flat_map(|it| it.text.pictures) {
            self.pictures.entry(file.path.clone()).or_insert(file);
        }
    }
}

/// Reads every file of every page, and also finds what is missing in the `wanted` languages.
pub fn survey_own_pages(catalogue: &Catalogue, wanted: &[Lang]) -> PagesSurvey {
    let catalogue = &catalogue.silenced();
    let mut survey = PagesSurvey::default();
    for setting in &catalogue.settings.pages {
        // What is wrong with the languages themselves shows when the page is read.
        let mut langs = languages_of(catalogue, &setting.file).unwrap_or_default();
        langs.extend_from_slice(wanted);
        if langs.is_empty() {
            langs = languages_of(catalogue, &setting.title).unwrap_or_default();
        }
        if langs.is_empty() {
            langs.push(Lang::english());
        }

        for lang in langs {
            match OwnPage::new(catalogue, setting, &[lang], String::new()) {
                Ok(page) => survey.add_pictures(page),
                Err(error) => survey.findings.push(error),
            }
        }
    }
    survey.findings.extend(catalogue.warnings.sorted());
    survey
}
