//! Lays booklets out and reads the pages back. `tests/all/booklet.rs` runs the commands.

mod outsize;
mod pages;

use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex};

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Imposition, Layout, PageSetup, SvgDiagram, with_svg_diagrams};
use crate::catalogue::{Catalogue, Game};
use crate::document::board::Palette;
use crate::document::booklet::{Booklet, GameOrder};
use crate::render::inspect::{PrintedText, faults, in_margins, pictures, texts};
use crate::render::sheet::tests::{checkout, smallest_type};
use crate::render::{Pages, Paper, PrintSettings, Style};
use crate::study::{BookletStudy, Studies};
use crate::text::Lang;

// A size is a width and a height. All lengths here are in millimetres.
const A4: (f64, f64) = (210.0, 297.0);
const A5: (f64, f64) = (148.0, 210.0);
const A6: (f64, f64) = (105.0, 148.0);
const LETTER: (f64, f64) = (215.9, 279.4);
const HALF_LETTER: (f64, f64) = (139.7, 215.9);

/// No layout has narrower margins at the sides or at the foot, where large print has a wider one.
const SIDE_MARGIN: f64 = 10.0;
const FOOT_MARGIN: f64 = 13.0;
const LARGE_FOOT_MARGIN: f64 = 19.5;

/// The running foot lies within this distance of the bottom edge.
const FOOT_HEIGHT: f64 = 12.5;
/// A text is in a head's column if it starts no further than this to either side of it.
const COLUMN_REACH: f64 = 30.0;
/// Two texts are on one line if their tops are less than this apart.
const LINE_TOLERANCE: f64 = 2.0;
/// A game's title is a head only where it is set in more points than this.
const LARGEST_BODY_TYPE: f64 = 12.5;

/// A picture that is no wider than this shows a piece, and no board.
const WIDEST_PIECE: f64 = 10.0;

/// A word that begins with one of these is a message's id or a placeable that was not filled in.
const RAW_PREFIXES: [&str; 7] = [
    "word-",
    "plain-tip-",
    "fact-",
    "item-",
    "part-",
    "chapter-",
    "{$",
];

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(checkout);
static STUDIES: LazyLock<Vec<BookletStudy>> = LazyLock::new(study_all_games);

/// The limit on memory is the whole process's, so booklets take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

fn study_all_games() -> Vec<BookletStudy> {
    let mut games = CATALOGUE.games::<&str>(&[], &[]).unwrap();
    games.retain(|game| !game.is_pad());
    let studies = Studies::default();
    games.par_iter().map(|game| study(&studies, game)).collect()
}

fn study(studies: &Studies, game: &Game) -> BookletStudy {
    BookletStudy {
        tip: studies.tip(&CATALOGUE, game).unwrap(),
        ..studies.for_booklet(&CATALOGUE, game).unwrap()
    }
}

fn bound(layout: Layout, (width, height): (f64, f64)) -> PageSetup {
    PageSetup {
        games_only: false,
        layout,
        width,
        height,
        bound: true,
        press: None,
    }
}

/// What proofreading a booklet found.
struct Proof {
    pages: Pages,
    /// The first few things that a reader would call a misprint.
    faults: Vec<String>,
}

/// Returns a booklet in the languages of a list such as `de,fr`.
fn booklet(studies: &[BookletStudy], langs: &str, print: PrintSettings) -> Booklet<SvgDiagram> {
    let langs: Vec<Lang> = langs.split(',').filter_map(Lang::parse).collect();
    let order = GameOrder::ByChapter;
    let booklet = Booklet::new(&CATALOGUE, studies, &langs, order, Palette::Colour).unwrap();
    with_svg_diagrams(&CATALOGUE.files, booklet, &print).unwrap()
}

/// Lays out a booklet, and looks for misprints.
fn proofread(
    studies: &[BookletStudy],
    langs: &str,
    setup: PageSetup,
    print: PrintSettings,
) -> Proof {
    let _turn = ONE_AT_A_TIME.lock();
    let catalogue = &*CATALOGUE;
    let booklet = booklet(studies, langs, print);
    let pages =
        super::pages(catalogue, &booklet, setup, &print).unwrap_or_else(|error| panic!("{error}"));
    assert!(pages.count().is_multiple_of(4));

    let mut found = faults(&pages, smallest_type(&print));
    found.extend(in_margins(&pages, SIDE_MARGIN, foot_margin(print)));
    found.extend(lost_diagrams(&booklet, &pages, setup));
    found.extend(stranded_heads(&booklet, &pages, setup));
    found.extend(catalogue.warnings.sorted().iter().map(ToString::to_string));
    found.extend(raw_words(&pages));

    let case = format!("{:?} {} × {}", setup.layout, setup.width, setup.height);
    let first_faults = found
        .iter()
        .take(12)
        .map(|fault| format!("{case}: {fault}"));
    Proof {
        faults: first_faults.collect(),
        pages,
    }
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn large_print() -> PrintSettings {
    PrintSettings {
        large_print: true,
        style: Style::Ink,
        ..PrintSettings::default()
    }
}

fn foot_margin(print: PrintSettings) -> f64 {
    if print.large_print {
        LARGE_FOOT_MARGIN
    } else {
        FOOT_MARGIN
    }
}

/// Says so if the pages do not show each diagram of a board once in each part of the booklet.
fn lost_diagrams(booklet: &Booklet<SvgDiagram>, pages: &Pages, setup: PageSetup) -> Option<String> {
    let parts = match setup.layout {
        Layout::Sequential => booklet.languages.len(),
        Layout::Parallel | Layout::Compact => 1,
    };
    let games = booklet.games.iter().map(|game| json!(game));
    let expected = parts * games.map(|game| diagram_count(&game)).sum::<usize>();
    let shown = diagram_widths(pages).len();
    (shown != expected).then(|| format!("{shown} of {expected} diagrams are shown"))
}

/// Returns the number of diagrams that the data of a game has to show.
fn diagram_count(game: &Value) -> usize {
    let shows_setup = !game["setup"].is_null() && game["example_shows_setup"] == false;
    let examples = game["examples"].as_array().unwrap();
    let figures = examples.iter().map(|example| &example["figure"]);
    let boards = figures.filter(|figure| figure["kind"] == "board");
    let steps = boards.flat_map(|board| board["steps"].as_array().unwrap());
    usize::from(shows_setup) + steps.count()
}

/// Returns the width of each diagram of a board.
fn diagram_widths(pages: &Pages) -> Vec<f64> {
    let widths = pictures(pages).into_iter().map(|picture| picture.width());
    widths.filter(|&width| width > WIDEST_PIECE).collect()
}

fn raw_words(pages: &Pages) -> Vec<String> {
    texts(pages)
        .iter()
        .flat_map(|text| text.text.split(' '))
        .filter(|word| RAW_PREFIXES.iter().any(|prefix| word.starts_with(prefix)))
        .map(str::to_owned)
        .collect()
}

/// Returns the titles and heads that have nothing under them in their column but the running foot.
fn stranded_heads(booklet: &Booklet<SvgDiagram>, pages: &Pages, setup: PageSetup) -> Vec<String> {
    let heads = HeadWords::of(booklet);
    let mut body = texts(pages);
    body.retain(|text| text.page > 1 && text.bounds.bottom < setup.height - FOOT_HEIGHT);

    let mut stranded = Vec::new();
    for page in body.chunk_by(|a, b| a.page == b.page) {
        let (on_page, prose): (Vec<_>, Vec<_>) = page.iter().partition(|text| heads.include(text));
        for head in on_page {
            let goes_on = prose.iter().any(|text| is_under(text, head));
            // In a list, a title has its page number beside it.
            let is_listed = page.iter().any(|text| is_number_beside(text, head));
            if !goes_on && !is_listed {
                stranded.push(format!("page {}: `{}` stands alone", head.page, head.text));
            }
        }
    }
    stranded
}

/// The words of a booklet's titles and of its sections' heads.
struct HeadWords<'a> {
    titles: BTreeSet<&'a str>,
    sections: BTreeSet<&'a str>,
}

impl<'a> HeadWords<'a> {
    fn of(booklet: &'a Booklet<SvgDiagram>) -> Self {
        let mut titles = BTreeSet::new();
        let mut sections = BTreeSet::new();
        for text in booklet.games.iter().flat_map(|game| &game.texts) {
            titles.insert(&*text.title);
            sections.extend(text.sections.iter().map(|section| &*section.head));
        }
        Self { titles, sections }
    }

    fn include(&self, text: &PrintedText) -> bool {
        let is_title = text.points > LARGEST_BODY_TYPE && self.titles.contains(&*text.text);
        is_title || self.sections.contains(&*text.text)
    }
}

fn is_under(text: &PrintedText, head: &PrintedText) -> bool {
    let column = head.bounds.left - COLUMN_REACH..head.bounds.right + COLUMN_REACH;
    column.contains(&text.bounds.left) && text.bounds.bottom > head.bounds.top
}

fn is_number_beside(text: &PrintedText, head: &PrintedText) -> bool {
    text.text.starts_with(|c: char| c.is_ascii_digit())
        && text.bounds.left > head.bounds.right
        && (text.bounds.top - head.bounds.top).abs() < LINE_TOLERANCE
}

#[test]
fn every_game_prints_cleanly_in_parallel() {
    let setup = bound(Layout::Parallel, A4);
    assert_none(&proofread(&STUDIES, "de,fr,it", setup, PrintSettings::default()).faults);
}

#[test]
fn every_game_prints_cleanly_in_sequence() {
    let setup = bound(Layout::Sequential, A5);
    let mut faults = Vec::new();
    for langs in ["de,fr", "it,en"] {
        faults.extend(proofread(&STUDIES, langs, setup, PrintSettings::default()).faults);
    }
    assert_none(&faults);
}

#[test]
fn all_games_in_three_languages_fit_a_game_box() {
    let setup = bound(Layout::Compact, A5);
    let proof = proofread(&STUDIES, "de,fr,it", setup, PrintSettings::default());
    assert_none(&proof.faults);
    assert!(proof.pages.count() <= 152, "{} pages", proof.pages.count());
}

#[test]
fn every_game_prints_cleanly_in_parallel_on_a5() {
    let setup = bound(Layout::Parallel, A5);
    assert_none(&proofread(&STUDIES, "de,fr,it", setup, PrintSettings::default()).faults);
}

#[test]
fn every_game_prints_cleanly_in_large_print_on_a5() {
    let mut faults = Vec::new();
    for (layout, langs) in [
        (Layout::Parallel, "fr,de,it"),
        (Layout::Sequential, "de"),
        (Layout::Compact, "it"),
    ] {
        faults.extend(proofread(&STUDIES, langs, bound(layout, A5), large_print()).faults);
    }
    assert_none(&faults);
}

/// Half of Letter is the narrowest page that large print may have.
#[test]
fn every_game_folds_cleanly_in_large_print_on_letter() {
    let print = large_print();
    let proof = proofread(
        &STUDIES,
        "fr",
        bound(Layout::Sequential, HALF_LETTER),
        print,
    );
    assert_none(&proof.faults);

    let fold = Imposition {
        paper: Paper::Letter,
        signature: None,
        creep: 0.1,
    };
    let sheets = fold.impose(&proof.pages);
    assert_none(&faults(&sheets, smallest_type(&print)));
    assert_eq!(texts(&sheets).len(), texts(&proof.pages).len());
    assert_eq!(pictures(&sheets).len(), pictures(&proof.pages).len());
}

#[test]
fn every_layout_adapts_to_other_pages_and_to_large_print() {
    let usual = PrintSettings::default();
    let large = large_print();
    let mut cases = Vec::new();
    for (size, print) in [
        (LETTER, usual),
        (HALF_LETTER, usual),
        (A6, usual),
        (A4, large),
        (HALF_LETTER, large),
    ] {
        for layout in [Layout::Parallel, Layout::Sequential, Layout::Compact] {
            cases.push((bound(layout, size), print));
        }
    }

    // Each case takes other games, so that together they cover the catalogue.
    let games_per_case = STUDIES.len().div_ceil(cases.len());
    let mut faults = Vec::new();
    for (studies, (setup, print)) in STUDIES.chunks(games_per_case).zip(cases) {
        faults.extend(proofread(studies, "fr,de-CH,it", setup, print).faults);
    }
    assert_none(&faults);
}
