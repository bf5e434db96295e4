//! Reads the pictures on a project's own pages, for the web page and for `check`.

use std::collections::BTreeMap;

use super::diagrams::SvgDiagram;
use crate::catalogue::Catalogue;
use crate::diagnostic::{Diagnostic, Result};
use crate::document::booklet::{Booklet, survey_own_pages};
use crate::render::PrintSettings;
use crate::render::picture::Picture;
use crate::text::Lang;

/// Returns a URL that holds each picture, by its path.
pub fn picture_urls(
    catalogue: &Catalogue,
    booklet: &Booklet<SvgDiagram>,
    print: &PrintSettings,
) -> Result<BTreeMap<String, String>> {
    let mut urls = BTreeMap::new();
    for file in booklet.own_pictures() {
        let picture = Picture::read(catalogue, file, print)?;
        urls.insert(file.path.clone(), picture.screen_url());
    }
    Ok(urls)
}

/// Returns all that is wrong with the project's own pages, and what they lack in these languages.
///
/// Whether a picture is too coarse depends on the booklet, and is not among it.
pub fn faults_of_own_pages(catalogue: &Catalogue, langs: &[Lang]) -> Vec<Diagnostic> {
    let survey = survey_own_pages(catalogue, langs);
    let mut faults = survey.findings;
    for file in survey.pictures.values() {
        faults.extend(Picture::read(catalogue, file, &PrintSettings::default()).err());
    }
    faults
}
