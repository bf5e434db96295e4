//! The booklets of a build.

use super::kind::DocumentKind;
use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::document::booklet::{Booklet, GameOrder};
use crate::project::booklet::{self, Tips};
use crate::project::options::{BookletOptions, Format};
use crate::project::printout::{Destination, Printout};
use crate::project::progress::Meter;
use crate::render::booklet::Layout;
use crate::study::BookletStudy;
use crate::text::Lang;

/// One of the booklets that a build prints.
struct Edition {
    name: String,
    langs: Vec<Lang>,
    layout: Option<Layout>,
    format: Format,
}

impl DocumentKind<BookletOptions> {
    /// Prints each edition, and counts each game's study as a step of `progress`.
    pub fn print(
        &self,
        games: &[Game],
        order: GameOrder,
        progress: &dyn Meter,
    ) -> Result<Printout> {
        let call = &self.call;
        let tips = if self.options.no_tips {
            Tips::LeftOut
        } else {
            Tips::Shown
        };
        let studies = booklet::study(call, games, tips, progress)?;
        let without_tips: Vec<BookletStudy> = studies.iter().map(without_tip).collect();
        let palette = self.options.output.print().style.palette();
        progress.show_time();

        let mut printout = Printout::default();
        for edition in self.editions() {
            let options = BookletOptions {
                layout: edition.layout,
                ..self.options.clone()
            };
            let setup = options.page_setup(edition.langs.len())?;
            let studies = match booklet::tips_in(&options, setup, edition.format) {
                Tips::Shown => &studies,
                Tips::LeftOut => &without_tips,
            };
            let booklet = Booklet::new(&call.catalogue, studies, &edition.langs, order, palette)?;
            let destination = Destination::new(&options.output, &edition.name, edition.format);
            let printed = booklet::typeset(call, booklet, games, &options, setup, &destination)?;
            printout.append(printed.printout)?;
        }
        Ok(printout)
    }

    /// Returns the booklet as `booklet` prints it, in each format.
    ///
    /// Unless the project has settled on a layout, a compact booklet and one for each language
    /// follow, in each format that has pages.
    fn editions(&self) -> Vec<Edition> {
        let formats = self.formats(&[Format::Pdf, Format::Html]);
        let mut editions: Vec<Edition> = formats.iter().map(|&format| self.main(format)).collect();
        for format in formats {
            if self.options.layout.is_none() && Format::PAGED.contains(&format) {
                editions.extend(self.other_layouts(format));
            }
        }
        editions
    }

    fn main(&self, format: Format) -> Edition {
        Edition {
            name: "booklet".into(),
            langs: self.call.paper_langs(),
            layout: self.options.layout,
            format,
        }
    }

    fn other_layouts(&self, format: Format) -> Vec<Edition> {
        let mut editions = vec![Edition {
            name: "booklet-compact".into(),
            layout: Some(Layout::Compact),
            ..self.main(format)
        }];

        let langs = self.call.paper_langs();
        if langs.len() > 1 {
            for lang in langs {
                editions.push(Edition {
                    name: format!("booklet-{lang}"),
                    langs: vec![lang],
                    ..self.main(format)
                });
            }
        }
        editions
    }
}

fn without_tip(study: &BookletStudy) -> BookletStudy {
    BookletStudy {
        tip: None,
        ..study.clone()
    }
}
