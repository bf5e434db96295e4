//! Lays booklets out and reads the pages back. `tests/all/booklet.rs` runs the commands.

use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex};

use rayon::prelude::*;

use super::{Layout, PageSetup, SvgDiagram, pages, with_svg_diagrams};
use crate::catalogue::Catalogue;
use crate::document::board::Palette;
use crate::document::booklet::{Booklet, GameOrder};
use crate::files::Files;
use crate::render::inspect::{Text, faults, texts};
use crate::render::{Pages, Print, Style};
use crate::study::{BookletStudy, Studies};
use crate::text::Lang;

const A4: (f64, f64) = (210.0, 297.0);
const A5: (f64, f64) = (148.0, 210.0);

static ALL: LazyLock<(Catalogue, Vec<BookletStudy>)> = LazyLock::new(|| {
    let catalogue =
        Catalogue::open(Files::open(Some(env!("CARGO_MANIFEST_DIR").as_ref())).unwrap()).unwrap();
    let games = catalogue.games::<&str>(&[], &[]).unwrap();
    let played = Studies::default();
    let studies = games
        .par_iter()
        .map(|game| BookletStudy {
            odds_box: played.odds_box(game).unwrap(),
            ..played.for_booklet(&catalogue, game).unwrap()
        })
        .collect();
    (catalogue, studies)
});

/// The limit on memory is the whole process's, so booklets take turns.
static PRESS: Mutex<()> = Mutex::new(());

/// The number of pages, and whatever a reader would call a misprint.
fn printed(
    studies: &[BookletStudy],
    langs: &str,
    layout: Layout,
    (width, height): (f64, f64),
    large_print: bool,
) -> (usize, Vec<String>) {
    let _turn = PRESS.lock();
    let (catalogue, langs) = (
        &ALL.0,
        langs.split(',').filter_map(Lang::parse).collect::<Vec<_>>(),
    );
    let booklet = Booklet::new(
        catalogue,
        studies,
        &langs,
        GameOrder::ByChapter,
        Palette::Colour,
    )
    .unwrap();
    let making = PageSetup {
        layout,
        width,
        height,
        bound: true,
        press: None,
    };
    let print = Print {
        large_print,
        style: if large_print {
            Style::Ink
        } else {
            Style::Colour
        },
        ..Print::default()
    };
    let booklet = with_svg_diagrams(&catalogue.files, booklet, print.style).unwrap();
    let pages =
        pages(catalogue, &booklet, making, &print).unwrap_or_else(|error| panic!("{error}"));
    let mut found = faults(&pages, if large_print { 16.0 } else { 8.0 });
    found.extend(stranded_heads(&booklet, &pages, making));
    found.extend(catalogue.warnings.sorted().iter().map(ToString::to_string));
    let raw = |word: &&str| {
        ["word-", "box-", "fact-", "item-", "part-", "chapter-", "{$"]
            .iter()
            .any(|id| word.starts_with(id))
    };
    found.extend(
        texts(&pages)
            .iter()
            .flat_map(|text| text.text.split(' ').filter(raw).map(str::to_owned)),
    );
    assert!(pages.count().is_multiple_of(4));
    (
        pages.count(),
        found
            .iter()
            .take(12)
            .map(|fault| format!("{layout:?} {width} × {height}: {fault}"))
            .collect(),
    )
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Titles and heads with nothing under them in their column but the running foot.
fn stranded_heads(booklet: &Booklet<SvgDiagram>, pages: &Pages, making: PageSetup) -> Vec<String> {
    let all = booklet.games.iter().flat_map(|game| &game.texts);
    let titles: BTreeSet<&str> = all.clone().map(|text| &*text.title).collect();
    let heads: BTreeSet<&str> = all
        .flat_map(|text| text.sections.iter().map(|section| &*section.head))
        .collect();
    let body: Vec<_> = texts(pages)
        .into_iter()
        .filter(|text| text.page > 1 && text.bounds.bottom < making.height - 12.5)
        .collect();
    let stranded = |page: &[Text]| {
        let is_head = |text: &&Text| {
            heads.contains(&*text.text) || text.points > 12.5 && titles.contains(&*text.text)
        };
        let goes_on = |head: &Text| {
            let near =
                |left: f64| (head.bounds.left - 30.0..head.bounds.right + 30.0).contains(&left);
            page.iter().any(|text| {
                !is_head(&text) && near(text.bounds.left) && text.bounds.bottom > head.bounds.top
            })
        };
        // In a list, a title has its page number beside it.
        let is_listed = |head: &Text| {
            let is_number = |text: &&Text| text.text.starts_with(|c: char| c.is_ascii_digit());
            let beside = |text: &Text| {
                text.bounds.left > head.bounds.right
                    && (text.bounds.top - head.bounds.top).abs() < 2.0
            };
            page.iter().filter(is_number).any(beside)
        };
        let alone = page
            .iter()
            .filter(is_head)
            .filter(|head| !goes_on(head) && !is_listed(head));
        alone
            .map(|head| format!("page {}: `{}` stands alone", head.page, head.text))
            .collect::<Vec<_>>()
    };
    body.chunk_by(|a, b| a.page == b.page)
        .flat_map(stranded)
        .collect()
}

#[test]
fn every_game_prints_cleanly_in_parallel() {
    assert_none(&printed(&ALL.1, "de,fr,it", Layout::Parallel, A4, false).1);
}

#[test]
fn every_game_prints_cleanly_in_sequence() {
    assert_none(
        &["de,fr", "it,en"]
            .map(|langs| printed(&ALL.1, langs, Layout::Sequential, A5, false).1)
            .concat(),
    );
}

#[test]
fn all_games_in_three_languages_fit_a_game_box() {
    let (count, faults) = printed(&ALL.1, "de,fr,it", Layout::Compact, A5, false);
    assert_none(&faults);
    assert!(count <= 128, "{count} pages");
}

#[test]
fn every_layout_adapts_to_other_pages_and_to_large_print() {
    let (letter, half_letter, a6) = ((215.9, 279.4), (139.7, 215.9), (105.0, 148.0));
    let cases = [
        (letter, false),
        (half_letter, false),
        (a6, false),
        (A4, true),
        (A5, true),
    ];
    let layouts = [Layout::Parallel, Layout::Sequential, Layout::Compact];
    let cases = cases
        .into_iter()
        .flat_map(|case| layouts.map(|layout| (layout, case)));
    let mut faults = Vec::new();
    // Each case takes other games, so that together they cover the catalogue.
    for (studies, (layout, (size, large_print))) in
        ALL.1.chunks(ALL.1.len().div_ceil(15)).zip(cases)
    {
        faults.extend(printed(studies, "fr,de-CH,it", layout, size, large_print).1);
    }
    assert_none(&faults);
}
