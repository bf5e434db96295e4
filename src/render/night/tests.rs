//! Lays evenings out and reads the pages back.

use rayon::prelude::*;

use super::handouts::lay_out_in_batches;
use super::lay_out_part;
use crate::catalogue::{Catalogue, Game};
use crate::document::night::{Handouts, Night, ResultsKept, RoundChoice};
use crate::night::{Evening, EveningStudy, Filter, ProgrammeRequest, SeededRandom};
use crate::people::Person;
use crate::render::inspect::{labelled, texts};
use crate::render::sheet::tests::{
    LONG_NAMES, STUDIES, checkout, every_paper_and_size_of_type, misprints,
};
use crate::render::{Pages, Paper, PrintSettings, night};
use crate::text::Lang;

/// The number of games in each of the evenings that together have all games.
const GAMES_AN_EVENING: usize = 7;

/// The name of each evening, which is as long as one may be, and has a word of several lines.
const TITLE: &str = "#pagebreak() WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW \
    of the Lindenegg dice and games club";

/// Plans an evening of these games for these people, in three languages.
fn plan(
    catalogue: &Catalogue,
    games: Vec<Game>,
    names: &[&str],
    rounds: usize,
    minutes: Option<u16>,
) -> Night {
    let warnings = &catalogue.warnings;
    let filter = Filter {
        minutes,
        ..Filter::default()
    };
    let request = ProgrammeRequest {
        people: names.len(),
        table_size: None,
        rounds: Some(rounds),
        filter: &filter,
        exclusions: &crate::night::Exclusions::default(),
        studies: &STUDIES,
    };
    let programme = request.of_named_games(games, warnings).unwrap();

    let people = names
        .iter()
        .map(|name| Person::named(name).unwrap())
        .collect();
    let mut evening = Evening::new(people, programme, &mut SeededRandom::new(0), warnings).unwrap();

    evening.occasion.title = Some(TITLE.to_owned());

    let langs = ["de", "fr", "it"].map(|tag| Lang::parse(tag).unwrap());
    let study = EveningStudy::new(&evening, &STUDIES, warnings).unwrap();
    Night::new(
        catalogue,
        &evening,
        &study,
        &langs,
        ResultsKept::OnPaper,
        RoundChoice::All,
    )
    .unwrap()
}

/// Plans an evening of the games with these ids, and lays it out.
fn pages(
    games: &[&str],
    names: &[&str],
    rounds: usize,
    minutes: Option<u16>,
    print: PrintSettings,
) -> Pages {
    let catalogue = checkout();
    let games = catalogue.games(games, &[]).unwrap();
    let night = plan(&catalogue, games, names, rounds, minutes);
    night::lay_out(&catalogue, &night, &print).unwrap_or_else(|error| panic!("{error}"))
}

/// Returns the first misprints on the pages that an evening of these games has besides its sheets
/// and boards, on small paper and in large print.
fn faults_of_own_pages(catalogue: &Catalogue, games: &[Game]) -> Vec<String> {
    let names: Vec<&str> = LONG_NAMES.into_iter().cycle().take(12).collect();
    let night = plan(catalogue, games.to_vec(), &names, games.len(), None);
    let first_game = games[0].name();

    let mut found = Vec::new();
    for (paper, large_print) in [(Paper::A5, false), (Paper::A4, true), (Paper::A5, true)] {
        let print = PrintSettings {
            paper,
            large_print,
            ..PrintSettings::default()
        };
        for part in ["opening", "standings"] {
            let pages = lay_out_part(catalogue, &night, part, &print).unwrap();
            for fault in misprints(&pages, &print).iter().take(3) {
                found.push(format!("{part} from {first_game} on, {print:?}: {fault}"));
            }
        }
        for (game, papers) in games.iter().zip(&night.papers) {
            for fault in faults_of_first_table(catalogue, night.handouts(papers), &print) {
                found.push(format!("{}, {print:?}: {fault}", game.name()));
            }
        }
    }
    found
}

/// Returns the misprints on the rule card and the slip of a round's first table.
fn faults_of_first_table(
    catalogue: &Catalogue,
    handouts: Handouts<'_>,
    print: &PrintSettings,
) -> Vec<String> {
    let tables = handouts.tables.get(..1).unwrap_or_default();
    let first = Handouts { tables, ..handouts };
    let parts = lay_out_in_batches(catalogue, first, print).unwrap();
    parts
        .iter()
        .flat_map(|pages| misprints(pages, print))
        .collect()
}

/// Returns the first misprints of a long evening of four games, for people with long names.
fn first_faults(people: usize, rounds: usize, print: PrintSettings) -> Vec<String> {
    let games = [
        "sechstagerennen",
        "teure-sieben",
        "hausnummern",
        "schaetzchen",
    ];
    let names: Vec<&str> = LONG_NAMES.into_iter().cycle().take(people).collect();
    let pages = pages(&games, &names, rounds, Some(200), print);

    misprints(&pages, &print)
        .iter()
        .take(3)
        .map(|fault| format!("{people} people, {print:?}: {fault}"))
        .collect()
}

#[test]
fn an_evening_prints_cleanly_on_every_paper_and_in_large_print() {
    let mut cases = Vec::new();
    for print in every_paper_and_size_of_type() {
        for (people, rounds) in [(5, 11), (12, 4), (14, 4)] {
            cases.push((people, rounds, print));
        }
    }

    let found: Vec<String> = cases
        .into_par_iter()
        .flat_map(|(people, rounds, print)| first_faults(people, rounds, print))
        .collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_game_prints_cleanly_in_an_evening_on_a5_and_in_large_print() {
    let catalogue = checkout();
    let games = catalogue.games::<&str>(&[], &[]).unwrap();

    let found: Vec<String> = games
        .par_chunks(GAMES_AN_EVENING)
        .flat_map(|games| faults_of_own_pages(&catalogue, games))
        .collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn names_print_as_typed_on_the_plan_the_slip_the_sheet_and_the_standings() {
    let typed = ["#pagebreak()", "$x$", "<b>&", "{ $rows }", "Łukasz"];
    let names = [&typed[..], &["Anna"; 9]].concat();
    let printed = texts(&pages(
        &["spekulieren"],
        &names,
        1,
        None,
        PrintSettings::default(),
    ));

    for name in typed {
        let mut pages_with_name: Vec<usize> = printed
            .iter()
            .filter(|text| text.text == name)
            .map(|text| text.page)
            .collect();
        pages_with_name.dedup();
        assert_eq!(pages_with_name.len(), 4, "{name}");
    }
}

#[test]
fn a_game_that_is_played_five_times_gets_paper_for_five() {
    let names = ["Anna"; 12];
    // Several games get a line for their sum.
    for (minutes, totals) in [(None, 12), (Some(200), 5 * 12 + 12)] {
        let pages = pages(
            &["spekulieren"],
            &names,
            1,
            minutes,
            PrintSettings::default(),
        );
        assert_eq!(labelled(&pages, "total").len(), totals, "{minutes:?}");
    }
}

#[test]
fn the_events_name_is_on_every_page() {
    let games = ["muehle", "sonne", "doppeltes-lottchen"];
    let pages = pages(&games, &["Anna"; 27], 3, None, PrintSettings::default());

    let mut named: Vec<usize> = texts(&pages)
        .iter()
        .filter(|text| text.text.starts_with("#pagebreak()"))
        .map(|text| text.page)
        .collect();
    named.dedup();
    assert_eq!(named, Vec::from_iter(1..=pages.count()));
}

#[test]
fn a_card_that_is_cut_from_under_another_has_the_events_name() {
    let catalogue = checkout();
    let games = catalogue.games(&["verflixte-drei"], &[]).unwrap();
    let mut night = plan(&catalogue, games, &["Anna"; 24], 1, None);
    for table in &mut night.papers[0].handouts {
        table.slip = None;
    }
    let handouts = night.handouts(&night.papers[0]);
    let parts = lay_out_in_batches(&catalogue, handouts, &PrintSettings::default()).unwrap();

    // Four cards share two pages, whose upper cards are named by the top margin.
    let printed = texts(&parts[0]);
    let events = printed
        .iter()
        .filter(|it| it.text.starts_with("#pagebreak()"));
    assert_eq!(events.map(|it| it.page).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn the_papers_come_round_by_round() {
    let games = ["spekulieren", "macao"];
    let pages = pages(&games, &["Anna"; 14], 3, None, PrintSettings::default());

    let tags = texts(&pages).into_iter().map(|text| text.text);
    let tags: Vec<String> = tags.filter(|text| text.starts_with("Runde ")).collect();
    let rounds: Vec<&str> = tags
        .iter()
        .filter_map(|tag| Some(tag.split_once(" · Tisch")?.0))
        .collect();
    // Each of three tables has a slip and a sheet, and in round 2 a card for that round alone.
    let expected = [&["Runde 1"; 6][..], &["Runde 2"; 9], &["Runde 3"; 6]];
    assert_eq!(rounds, expected.concat());
}
