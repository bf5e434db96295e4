//! Lays sheets out and reads the pages back. `tests/all/sheet.rs` runs the command.

use rayon::prelude::*;

use crate::catalogue::{Catalogue, Game};
use crate::document::sheet::{Request, Sheet, Sheets, TEMPLATE};
use crate::files::Files;
use crate::render::inspect::{faults, labelled, texts};
use crate::render::{Pages, Paper, Print, Style, lay_out};
use crate::study::Studies;
use crate::text::Lang;

pub const LONG_NAMES: [&str; 6] = [
    "Anne-Sophie de Montmollin",
    "Maximiliane-Alexandra Meier",
    "Maximiliane-Alexandra Müller",
    "Wolfeschlegelsteinhausenbergerdorff",
    "Nonna Pia",
    "Jürg",
];

/// The smallest cells that a hand can write in, by their labels in the templates, in millimetres.
const CELLS: [(&str, f64, f64); 6] = [
    ("throw", 9.0, 9.0),
    ("digits-1", 9.0, 9.0),
    ("digits-2", 12.0, 9.0),
    ("digits-3", 15.0, 9.0),
    ("total", 10.5, 10.5),
    ("circle", 9.6, 9.6),
];

/// Read in place, so that a changed template can be tried without a new build.
pub fn checkout() -> Catalogue {
    Catalogue::open(Files::open(Some(env!("CARGO_MANIFEST_DIR").as_ref())).unwrap()).unwrap()
}

pub fn misprints(pages: &Pages, print: &Print) -> Vec<String> {
    let mut found = faults(pages, if print.large_print { 16.0 } else { 8.0 });
    for (label, width, height) in CELLS {
        let mut cells = labelled(pages, label).into_iter();
        let small = cells.find(|cell| cell.width() < width - 0.01 || cell.height() < height - 0.01);
        found.extend(small.map(|cell| format!("a {label} cell is too small: {cell:.1?}")));
    }
    found
}

#[derive(Clone, Copy, Debug)]
struct Case {
    players: usize,
    langs: usize,
    copies: usize,
    rules: bool,
    print: Print,
}

impl Case {
    fn new(players: usize, paper: Paper) -> Self {
        Self {
            players,
            langs: 3,
            copies: 1,
            rules: false,
            print: Print {
                paper,
                ..Print::default()
            },
        }
    }

    fn pages(self, catalogue: &Catalogue, game: &Game) -> Pages {
        let langs: Vec<Lang> = ["de", "fr", "it", "en"]
            .into_iter()
            .take(self.langs)
            .filter_map(Lang::parse)
            .collect();
        let names: Vec<_> = LONG_NAMES
            .iter()
            .cycle()
            .take(self.players)
            .map(|name| Some(name.to_string()))
            .collect();
        let request = Request {
            copies: self.copies,
            rules: self.rules,
            ..Request::new(&langs, &names)
        };
        let study = Studies::default().for_sheet(game, self.players, &catalogue.warnings);
        let pages = Sheet::new(game, &study, &request).and_then(|sheet| {
            lay_out(
                catalogue,
                TEMPLATE,
                &Sheets {
                    sheets: vec![sheet],
                },
                &self.print,
            )
        });
        pages.unwrap_or_else(|error| panic!("{} {self:?}: {error}", game.name()))
    }

    fn faults(self, catalogue: &Catalogue, game: &Game) -> Vec<String> {
        let found = misprints(&self.pages(catalogue, game), &self.print);
        found
            .iter()
            .take(2)
            .map(|fault| format!("{} {self:?}: {fault}", game.name()))
            .collect()
    }
}

fn assert_no_faults(catalogue: &Catalogue, cases: &[(&Game, Case)]) {
    let found: Vec<String> = cases
        .par_iter()
        .flat_map(|(game, case)| case.faults(catalogue, game))
        .collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_game_prints_cleanly_for_the_smallest_table_for_six_and_for_the_largest() {
    let catalogue = checkout();
    let games = catalogue.games::<&str>(&[], &[]).unwrap();
    let games: Vec<Game> = games
        .iter()
        .flat_map(|game| catalogue.variants(game).unwrap())
        .collect();
    let mut cases = Vec::new();
    for game in &games {
        let range = *game.definition.players;
        let mut tables = vec![range.min, 6.clamp(range.min, range.max), range.max];
        tables.dedup();
        // A rule card is the same for every table.
        tables.truncate(if game.definition.sheet.is_some() {
            3
        } else {
            1
        });
        for paper in [Paper::A4, Paper::Letter] {
            cases.extend(
                tables
                    .iter()
                    .map(|players| (game, Case::new(*players, paper))),
            );
        }
    }
    assert_no_faults(&catalogue, &cases);
}

/// A project with a game for each example in the manual.
fn examples_of_the_manual() -> (tempfile::TempDir, Catalogue, Vec<Game>) {
    let project = tempfile::tempdir().unwrap();
    let blocks = include_str!("../../../docs/sheets.md")
        .split("```toml")
        .skip(1);
    let reminder = "Jeden Wurf in eine freie Zeile eintragen: Augen × Faktor.\\nNach sechs Runden gewinnt die höchste Summe.";
    let words = format!(
        "title = \"Hoher und niedriger Turm\"\nreminder = \"{reminder}\"\ngoal = \"{reminder}\"\n"
    );
    let mut paths = Vec::new();
    for (number, block) in blocks.enumerate() {
        let block = block.split("```").next().unwrap();
        let english = if block.contains("[text.en]") {
            ""
        } else {
            "[text.en]\n"
        };
        let others = ["de", "fr", "it"]
            .map(|lang| format!("[text.{lang}]\n{words}"))
            .concat();
        paths.push(
            project
                .path()
                .join(format!("example-{number}.toml"))
                .display()
                .to_string(),
        );
        let game = format!(
            "format = 1\nplayers = {{ min = 2, max = 12 }}\n{block}{english}{words}{others}"
        );
        std::fs::write(&paths[number], game).unwrap();
    }
    let catalogue = checkout();
    let games = catalogue.games(&paths, &[]).unwrap();
    (project, catalogue, games)
}

#[test]
fn every_kind_of_sheet_prints_cleanly_on_every_paper_and_in_large_print() {
    let (_project, catalogue, games) = examples_of_the_manual();
    let mut cases = Vec::new();
    for game in &games {
        for paper in [Paper::A3, Paper::A4, Paper::A5, Paper::Letter] {
            for (large_print, style) in [(false, Style::Colour), (true, Style::Ink)] {
                let usual = Case {
                    print: Print {
                        paper,
                        style,
                        large_print,
                    },
                    ..Case::new(5, paper)
                };
                let alone = Case {
                    players: game.alone().unwrap(),
                    langs: 1,
                    copies: 5,
                    ..usual
                };
                let crowd = Case {
                    players: 12,
                    langs: 4,
                    rules: true,
                    ..usual
                };
                cases.extend(
                    [
                        usual,
                        alone,
                        crowd,
                        Case {
                            players: 2,
                            langs: 2,
                            ..usual
                        },
                    ]
                    .map(|case| (game, case)),
                );
            }
        }
    }
    assert_no_faults(&catalogue, &cases);
}

#[test]
fn spare_room_becomes_more_games_and_a_crowd_gets_two_blocks() {
    let (_project, catalogue, games) = examples_of_the_manual();
    for (players, games_on_the_page) in [(2, 9), (3, 6), (6, 3), (8, 3), (12, 1)] {
        let pages = Case {
            langs: 1,
            ..Case::new(players, Paper::A4)
        }
        .pages(&catalogue, &games[0]);
        assert_eq!(
            (pages.count(), labelled(&pages, "total").len()),
            (1, players * games_on_the_page),
            "{players}"
        );
    }
}

#[test]
fn shortened_names_stay_distinct() {
    let (_project, catalogue, games) = examples_of_the_manual();
    let pages = Case::new(8, Paper::A4).pages(&catalogue, &games[0]);
    let printed: Vec<String> = texts(&pages).into_iter().map(|text| text.text).collect();
    let has = |ending: &str| {
        printed
            .iter()
            .any(|text| text.starts_with("M") && text.ends_with(ending))
    };
    assert!(has("Meier") && (has("Müller") || has("…3")), "{printed:?}");
}

#[test]
fn names_print_as_they_were_typed() {
    let (_project, catalogue, games) = examples_of_the_manual();
    let typed = [
        "#pagebreak()",
        "$x$",
        "<b>&",
        "{ $rows }",
        "Łukasz",
        "a--b \"c\"",
    ];
    let (names, langs) = (typed.map(|name| Some(name.to_owned())), [Lang::english()]);
    for game in &games {
        let study = Studies::default().for_sheet(game, names.len(), &catalogue.warnings);
        let sheet = Sheet::new(game, &study, &Request::new(&langs, &names)).unwrap();
        let print = Print {
            paper: Paper::A3,
            ..Print::default()
        };
        let pages = lay_out(
            &catalogue,
            TEMPLATE,
            &Sheets {
                sheets: vec![sheet],
            },
            &print,
        )
        .unwrap();
        let printed: Vec<String> = texts(&pages).into_iter().map(|text| text.text).collect();
        let is_shared = labelled(&pages, "total").is_empty()
            && game.definition.sheet.as_ref().unwrap().fields.is_none();
        assert!(
            is_shared || typed.iter().all(|name| printed.contains(&name.to_string())),
            "{}: {printed:?}",
            game.id
        );
    }
}

#[test]
fn the_inspector_finds_each_kind_of_misprint() {
    let project = tempfile::tempdir().unwrap();
    std::fs::create_dir(project.path().join("templates")).unwrap();
    let files = Files::open(Some(project.path())).unwrap();
    for (markup, fault) in [
        ("#place[one]#place(dx: 2mm)[two]", "overprints `two`"),
        ("#place(dx: 190mm)[far away]", "runs off the page"),
        ("#scale(50%)[small]", "is set in 5.5 pt"),
        (
            "#box(width: 5mm, height: 9mm, stroke: black, place(horizon)[Spilling])",
            "crosses a line",
        ),
        ("#text(fallback: false)[\u{10fffd}]", "lacks a glyph"),
    ] {
        let template = format!("#set text(font: \"Source Sans 3\")\n{markup}");
        std::fs::write(project.path().join("templates/test.typ"), template).unwrap();
        let found = faults(
            &lay_out(
                &Catalogue::open(files.clone()).unwrap(),
                "test.typ",
                &(),
                &Print::default(),
            )
            .unwrap(),
            8.0,
        );
        assert!(
            found.iter().any(|found| found.ends_with(fault)),
            "{markup}: {found:?}"
        );
    }
}
