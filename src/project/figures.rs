//! The figures that go with the rules which `show` tells, for a screen.

use std::collections::BTreeMap;

use super::booklet::{Tips, study_game};
use super::options::OutputOptions;
use super::{Call, Done, Failure, Project, ShowOptions};
use crate::diagnostic::Result;
use crate::document::booklet::{Booklet, GameOrder};
use crate::render::booklet;

/// Pictures as `data:` URLs, by the names that `templates/booklet/web/figures.typ` gives them.
type Figures = BTreeMap<String, Vec<String>>;

impl Project {
    /// Draws a game's set-up, its examples and the chart of its tip, as the HTML booklet has them.
    pub(crate) fn figures(&self, options: &ShowOptions) -> Result<Done<Figures>, Failure> {
        self.call("show", options, draw)
    }
}

fn draw(call: &Call, options: &ShowOptions) -> Result<Figures> {
    let catalogue = &call.catalogue;
    let game = call.game(&options.game)?;
    let studies = [study_game(call, &game, Tips::Shown)?];

    let print = OutputOptions::default().print();
    let langs = [call.user_lang()];
    let palette = print.style.palette();
    let entry = Booklet::new(catalogue, &studies, &langs, GameOrder::AsGiven, palette)?;
    let entry = booklet::with_svg_diagrams(&catalogue.files, entry, &print)?;
    booklet::figure_urls(catalogue, &entry, &print)
}
