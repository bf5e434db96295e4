//! Lays evenings out and reads the pages back.

use rayon::prelude::*;

use crate::document::night::Night;
use crate::night::{Evening, EveningStudy, Filter, Lots, ProgrammeRequest};
use crate::people::Person;
use crate::render::inspect::{labelled, texts};
use crate::render::sheet::tests::{LONG_NAMES, checkout, misprints};
use crate::render::{Pages, Paper, Print, Style, night};
use crate::study::Studies;
use crate::text::Lang;

fn pages(
    games: &[&str],
    names: &[&str],
    rounds: usize,
    minutes: Option<u16>,
    print: Print,
) -> Pages {
    let catalogue = checkout();
    let (filter, warnings) = (
        Filter {
            minutes,
            ..Filter::default()
        },
        &catalogue.warnings,
    );
    let studies = Studies::default();
    let wish = ProgrammeRequest {
        people: names.len(),
        table_size: None,
        rounds: Some(rounds),
        filter: &filter,
        studies: &studies,
    };
    let programme = wish
        .named(catalogue.games(games, &[]).unwrap(), warnings)
        .unwrap();
    let people = names
        .iter()
        .map(|name| Person::named(name).unwrap())
        .collect();
    let evening = Evening::new(people, programme, &mut Lots::new(0), warnings).unwrap();
    let langs = ["de", "fr", "it"].map(|tag| Lang::parse(tag).unwrap());
    let study = EveningStudy::new(&evening, &studies, warnings).unwrap();
    let night = Night::new(&catalogue, &evening, &study, &langs).unwrap();
    night::lay_out(&catalogue, &night, &print).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn an_evening_prints_cleanly_on_every_paper_and_in_large_print() {
    let games = [
        "sechstagerennen",
        "teure-sieben",
        "hausnummern",
        "schaetzchen",
    ];
    let mut cases = Vec::new();
    for paper in [Paper::A3, Paper::A4, Paper::A5, Paper::Letter] {
        for (large_print, style) in [(false, Style::Colour), (true, Style::Ink)] {
            cases.extend([(5, 11), (12, 4), (14, 4)].map(|size| {
                (
                    size,
                    Print {
                        paper,
                        style,
                        large_print,
                    },
                )
            }));
        }
    }
    let faults = |((people, rounds), print): ((usize, usize), Print)| {
        let names = Vec::from_iter(LONG_NAMES.into_iter().cycle().take(people));
        let found = misprints(&pages(&games, &names, rounds, Some(200), print), &print);
        Vec::from_iter(
            found
                .iter()
                .take(3)
                .map(|fault| format!("{people} people, {print:?}: {fault}")),
        )
    };
    let found: Vec<String> = cases.into_par_iter().flat_map(faults).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn names_print_as_typed_on_the_plan_the_sheet_and_the_standings() {
    let typed = ["#pagebreak()", "$x$", "<b>&", "{ $rows }", "Łukasz"];
    let names = [&typed[..], &["Anna"; 9]].concat();
    let printed = texts(&pages(&["spekulieren"], &names, 1, None, Print::default()));
    for name in typed {
        let mut on: Vec<usize> = printed
            .iter()
            .filter(|text| text.text == name)
            .map(|text| text.page)
            .collect();
        on.dedup();
        assert_eq!(on.len(), 3, "{name}");
    }
}

#[test]
fn a_game_that_is_played_five_times_gets_paper_for_five() {
    let totals = |minutes| {
        labelled(
            &pages(
                &["spekulieren"],
                &["Anna"; 12],
                1,
                minutes,
                Print::default(),
            ),
            "total",
        )
        .len()
    };
    // Twelve fill a page with one game, and the standings have a total for each.
    assert_eq!([totals(None), totals(Some(200))], [12 + 12, 5 * 12 + 12]);
}
