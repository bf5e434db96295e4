//! The job `booklet`: the rules of many games, for reading, folding, a print shop, a phone or a
//! wiki.

use rayon::prelude::*;

use super::options::{BookletOptions, Format};
use super::printout::{Destination, Printout};
use super::progress::Meter;
use super::{Call, Done, Failure, Project};
use crate::catalogue::{Draft, Game};
use crate::diagnostic::Result;
use crate::document::booklet::{Booklet, GameOrder, WebAdditions};
use crate::render::booklet::{self, Layout, PageSetup, SvgDiagram};
use crate::study::{BookletStudy, TablesStudy};

/// A booklet's files, and how to fold them.
#[derive(Debug)]
#[non_exhaustive]
pub struct PrintedBooklet {
    /// The files.
    pub printout: Printout,
    /// The number of sheets in each bundle that is folded as one. It is empty without `fold`.
    pub signatures: Vec<usize>,
    /// Whether the folded sheets are larger than the pages, and have lines to cut along.
    pub has_cut_lines: bool,
}

/// Whether a booklet shows each game's tip, which takes most of the playing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tips {
    Shown,
    LeftOut,
}

impl Project {
    /// Prints the rule booklet, or writes it as a web page or as Markdown.
    pub fn booklet(&self, options: &BookletOptions) -> Result<Done<PrintedBooklet>, Failure> {
        self.call("booklet", options, print)
    }
}

fn print(call: &Call, options: &BookletOptions) -> Result<PrintedBooklet> {
    let format = options.output.choose_format(&Format::FOR_DOCUMENTS)?;
    let langs = call.paper_langs();
    let setup = options.page_setup(langs.len())?;
    let games = games_with_pages(call, &options.games)?;

    let tips = tips_in(options, setup, format);
    let progress = call.progress("booklet", Some(games.len() as u64));
    let studies = study(call, &games, tips, &*progress)?;

    let order = game_order(call, &options.games);
    let palette = options.output.print().style.palette();
    let booklet = Booklet::new(&call.catalogue, &studies, &langs, order, palette)?;

    progress.show_time();
    let name = if options.games_only && Format::PAGED.contains(&format) {
        "booklet-games"
    } else {
        "booklet"
    };
    let destination = Destination::new(&options.output, name, format);
    typeset(call, booklet, &games, options, setup, &destination)
}

/// Returns the games of a booklet. A pad has no page: it is left out, unless it was asked for.
fn games_with_pages(call: &Call, named: &[String]) -> Result<Vec<Game>> {
    let mut drafts = call.catalogue.publication(named, &call.house_rules)?;
    if named.is_empty() && !drafts.iter().all(Draft::is_pad) {
        drafts.retain(|draft| !draft.is_pad());
    }

    let mut games = Vec::new();
    for draft in drafts {
        let game = draft.validate()?;
        game.refuse_pad("it has no page in the booklet")?;
        games.push(game);
    }
    Ok(games)
}

/// Returns whether a booklet has tips.
///
/// The compact layout has none. A web page and Markdown have no layout, and keep them.
pub(super) fn tips_in(options: &BookletOptions, setup: PageSetup, format: Format) -> Tips {
    let is_compact = setup.layout == Layout::Compact && Format::PAGED.contains(&format);
    if is_compact || options.no_tips {
        Tips::LeftOut
    } else {
        Tips::Shown
    }
}

/// Returns the order of a booklet's games. They are sorted only if nobody has listed them.
pub(super) fn game_order(call: &Call, named: &[String]) -> GameOrder {
    if named.is_empty() && call.catalogue.settings.games.is_empty() {
        GameOrder::ByChapter
    } else {
        GameOrder::AsGiven
    }
}

/// Studies the games on all cores, and counts each as a step of `progress`.
pub(super) fn study(
    call: &Call,
    games: &[Game],
    tips: Tips,
    progress: &dyn Meter,
) -> Result<Vec<BookletStudy>> {
    // Each game is a task of its own, since some take far longer than others. All results are
    // gathered, so that the first error is the same however the threads run.
    let studies: Vec<Result<BookletStudy>> = games
        .par_iter()
        .with_max_len(1)
        .map(|game| study_game(call, game, tips))
        .inspect(|_| progress.advance(1))
        .collect();
    studies.into_iter().collect()
}

/// Studies a game for its page in a booklet.
pub(super) fn study_game(call: &Call, game: &Game, tips: Tips) -> Result<BookletStudy> {
    let mut study = call.studies.for_booklet(&call.catalogue, game)?;
    if tips == Tips::Shown {
        study.tip = call.studies.tip_for_paper(&call.catalogue, game);
    }
    Ok(study)
}

/// Turns the booklet of these games into the files of one format.
pub(super) fn typeset(
    call: &Call,
    mut booklet: Booklet,
    games: &[Game],
    options: &BookletOptions,
    setup: PageSetup,
    to: &Destination,
) -> Result<PrintedBooklet> {
    let catalogue = &call.catalogue;
    let print = options.output.print();
    if !(setup.games_only && Format::PAGED.contains(&to.format)) {
        booklet.add_own_pages(catalogue)?;
    }
    let booklet = &booklet::with_svg_diagrams(&catalogue.files, booklet, &print)?;
    let lay_out = || booklet::pages(catalogue, booklet, setup, &print);

    let mut printout = Printout::default();
    let mut signatures = Vec::new();
    let mut has_cut_lines = false;
    match to.format {
        Format::Html => {
            let web = web_additions(call, booklet, games)?;
            printout.add_text(to, booklet::html(catalogue, booklet, &web, &print)?)?;
        }
        Format::Md => printout.add_text(to, booklet::markdown(catalogue, booklet)?)?,
        _ if options.fold => {
            let pages = lay_out()?;
            let fold = options.folding();
            signatures = fold.sheets_per_signature(pages.count());
            has_cut_lines = fold.needs_cutting(&pages);

            let sheets = fold.impose(&pages);
            match to.format {
                Format::Pdf => printout.add(to, booklet::folded_pdf(&sheets)?, sheets.count())?,
                _ => printout.add_pages(to, &sheets)?,
            }
        }
        Format::Pdf => {
            let pages = lay_out()?;
            let pdf = booklet::reading_pdf(catalogue, &pages, setup)?;
            printout.add(to, pdf, pages.count())?;
        }
        _ => printout.add_pages(to, &lay_out()?)?,
    }
    Ok(PrintedBooklet {
        printout,
        signatures,
        has_cut_lines,
    })
}

/// Plays the games at every size of table, which only the web page needs, on all cores.
fn web_additions(
    call: &Call,
    booklet: &Booklet<SvgDiagram>,
    games: &[Game],
) -> Result<WebAdditions> {
    let warnings = &call.catalogue.warnings;
    let studies: Vec<TablesStudy> = games
        .par_iter()
        .with_max_len(1)
        .map(|game| call.studies.for_every_table(game, warnings))
        .collect();
    WebAdditions::new(&call.catalogue, booklet, &studies)
}
