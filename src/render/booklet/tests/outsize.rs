//! Booklets of a few games, whose parts are too large for their pages or have to be large.

use super::*;
use crate::render::booklet::{BookletData, TEMPLATE, pages};
use crate::render::lay_out;

fn studies_of(ids: &[&str]) -> Vec<BookletStudy> {
    let games = CATALOGUE.games(ids, &[]).unwrap();
    let studies = Studies::default();
    games.iter().map(|game| study(&studies, game)).collect()
}

fn large_pages(ids: &[&str], langs: &str, setup: PageSetup) -> Pages {
    let _turn = ONE_AT_A_TIME.lock();
    let booklet = booklet(&studies_of(ids), langs, large_print());
    pages(&CATALOGUE, &booklet, setup, &large_print()).unwrap()
}

/// Returns the items of a list in a template's data.
fn items(list: &mut Value) -> &mut Vec<Value> {
    list.as_array_mut().unwrap()
}

fn lengthen(list: &mut Value, length: usize) {
    *list = items(list).iter().cycle().take(length).cloned().collect();
}

/// Gives a game more than any built-in one has: five examples, throws of twelve dice, and a title
/// with a word that is wider than a column.
fn make_outsize(game: &mut Value) {
    for text in items(&mut game["texts"]) {
        text["title"] = json!("Donaudampfschifffahrtskapitänswürfeln am Abend");
        lengthen(&mut text["examples"], 5);
    }

    lengthen(&mut game["examples"], 5);
    let steps = items(&mut game["examples"][0]["ledger"]["steps"]);
    let acts = steps.iter_mut().flat_map(|step| items(&mut step["acts"]));
    for throw in acts.filter(|act| act["kind"] == "throw") {
        lengthen(&mut throw["dice"], 12);
    }
}

#[test]
fn many_examples_long_throws_and_long_words_stay_on_their_pages() {
    let _turn = ONE_AT_A_TIME.lock();
    let studies = studies_of(&["sechs-faengt-an", "spekulieren", "teure-sieben"]);
    let usual = PrintSettings::default();

    for (layout, size, langs, print) in [
        (Layout::Parallel, A4, "de,de-CH,de-AT", usual),
        (Layout::Parallel, A5, "de,de-CH", large_print()),
        (Layout::Sequential, A5, "de", usual),
        (Layout::Sequential, A5, "de", large_print()),
        (Layout::Compact, A5, "de", usual),
    ] {
        let booklet = &booklet(&studies, langs, print);
        let setup = bound(layout, size);
        let mut data = json!(BookletData {
            booklet,
            setup,
            cover_art: None,
        });
        items(&mut data["games"]).iter_mut().for_each(make_outsize);
        let pages = lay_out(&CATALOGUE, TEMPLATE, &data, &print).unwrap();

        let mut found = faults(&pages, smallest_type(&print));
        found.extend(in_margins(&pages, SIDE_MARGIN, foot_margin(print)));
        assert_eq!(found, [""; 0], "{setup:?} {print:?}");
        let games = items(&mut data["games"]).iter();
        let expected: usize = games.map(diagram_count).sum();
        assert!(expected > 5);
        assert_eq!(
            diagram_widths(&pages).len(),
            expected,
            "{setup:?} {print:?}"
        );
    }
}

#[test]
fn in_large_print_a_numbered_board_is_wider_than_a_plain_one_has_to_be() {
    for layout in [Layout::Parallel, Layout::Sequential, Layout::Compact] {
        for (game, widths) in [("leiterspiel", 75.0..126.0), ("muehle", 55.0..101.0)] {
            let shown = diagram_widths(&large_pages(&[game], "de", bound(layout, A5)));
            let is_large = shown.iter().all(|width| widths.contains(width));
            assert!(is_large && shown.len() >= 2, "{layout:?}: {shown:.0?}");
        }
    }
}

#[test]
fn large_print_keeps_the_key_of_the_cover_and_the_running_heads() {
    let setup = bound(Layout::Parallel, A5);
    let printed = texts(&large_pages(&["muehle", "knipsen"], "fr,de,it", setup));
    let on_page = |page| printed.iter().filter(move |text| text.page == page);

    assert!(on_page(1).any(|text| text.text.starts_with("Un signe par jeu")));
    let back_cover = printed.last().unwrap().page;
    for page in 2..back_cover {
        let in_foot =
            on_page(page).filter(|text| text.bounds.top > setup.height - LARGE_FOOT_MARGIN);
        assert!(in_foot.count() > 1, "page {page} has only its number");
    }
}
