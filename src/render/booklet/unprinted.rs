//! Warns of settings that are not printed, because the project's own templates predate them.
//!
//! A template that knows a key leaves a marker. In Typst that is the label `<printed-KEY>`, and in
//! HTML and Markdown the comment `<!-- printed-KEY -->`.

use typst::introspection::Introspector;

use crate::catalogue::Catalogue;
use crate::definition::At;
use crate::definition::project::Settings;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::render::Pages;

/// A key that the project has set, and that the templates of release 1 know nothing of.
struct Addition {
    key: &'static str,
    span: Span,
}

/// Returns the additions that a booklet must show in any format.
fn additions(settings: &Settings) -> Vec<Addition> {
    let cover = settings.cover.as_ref().map(At::span);
    let back = settings.back.as_ref().map(At::span);
    let all = [
        Addition::of("pages", first_page(settings)),
        Addition::of("cover", cover),
        Addition::of("back", back),
    ];
    all.into_iter().flatten().collect()
}

fn first_page(settings: &Settings) -> Option<Span> {
    settings.pages.first().map(|page| page.file.span())
}

/// Warns of each setting of which a booklet's pages have no marker.
pub fn check_pages(catalogue: &Catalogue, pages: &Pages) {
    let labelled = pages.document.introspector().query_labelled();
    let labels = labelled.iter().filter_map(|element| element.label());
    let labels: Vec<String> = labels.map(|label| label.resolve().to_string()).collect();
    let has_marker = |key: &str| labels.contains(&format!("printed-{key}"));

    // Only paper has a barcode. The number itself is in the imprint, which all templates print.
    let isbn = catalogue.settings.isbn.as_ref().map(At::span);
    let mut expected = additions(&catalogue.settings);
    expected.extend(Addition::of("isbn", isbn));

    for addition in expected {
        if !has_marker(addition.key) {
            addition.warn(catalogue, "booklet.typ");
        } else if addition.key == "pages" && !has_marker("pages-in-contents") {
            let message = "the project's own templates do not list `pages` in the contents";
            addition.warn_that(catalogue, message.to_owned(), "booklet/lists.typ");
        }
    }
}

/// Warns of each setting of which a booklet's `text` has no marker. It was made by `templates`.
pub fn check_text(catalogue: &Catalogue, text: &str, templates: &str) {
    for addition in additions(&catalogue.settings) {
        if !text.contains(&format!("<!-- printed-{} -->", addition.key)) {
            addition.warn(catalogue, templates);
        }
    }
}

impl Addition {
    /// Returns the addition for a key, if that is set.
    fn of(key: &'static str, span: Option<Span>) -> Option<Self> {
        Some(Self { key, span: span? })
    }

    fn warn(&self, catalogue: &Catalogue, templates: &str) {
        let message = format!(
            "the project's own {templates} does not print `{}`",
            self.key
        );
        self.warn_that(catalogue, message, templates);
    }

    fn warn_that(&self, catalogue: &Catalogue, message: String, templates: &str) {
        let hint = format!(
            "move your {templates} out of `templates/`; `spielheft export` gives the present one"
        );
        let warning = Diagnostic::warning(Code::UnprintedSetting, message)
            .at(catalogue.settings_source.place(self.span.clone()))
            .hint(hint);
        catalogue.warnings.add(warning);
    }
}
