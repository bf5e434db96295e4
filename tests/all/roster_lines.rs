//! Tests what the lines of a roster are taken for: people, or titles, headings, notes and totals.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use spielheft::{Project, RosterOptions};

use crate::common::{Folder, assert_has, items};
use crate::roster::read;

/// Asserts who plays and what is left out, and that the warnings quote a text or are none.
#[track_caller]
fn assert_reads(roster: &str, people: &str, left_out: &str, quoted: Option<&str>) {
    let reading = read(roster, "");
    assert_eq!(reading.people.join(", "), people);
    assert_eq!(reading.left_out.join(", "), left_out);
    match quoted {
        Some(text) => assert_has(&reading.warnings, &format!("| {text}")),
        None => assert_eq!(reading.warnings, ""),
    }
}

#[test]
fn a_name_is_no_title_for_the_letters_in_it() {
    for name in ["Eli Stettler", "Calliste Roy", "Rosa Seratani"] {
        let roster = format!("{name}\n\nNoé Blanc\n\nLuc Favre\n");
        assert_reads(&roster, &format!("{name}, Noé Blanc, Luc Favre"), "", None);
    }
}

#[test]
fn a_name_that_is_also_a_heading_stays_a_name() {
    assert_reads("Luc\nInès\nNomi\nNoé\n", "Luc, Inès, Nomi, Noé", "", None);
    assert_reads("Luc\nNomi\nNoé\n", "Luc, Nomi, Noé", "", None);
    assert_reads("Nomi\nLuc\nNoé\n", "Luc, Noé", "1 header", Some("Nomi"));

    for roster in [
        "Tom;Town\nSi;Roth\nJan;Frei\n",
        "Eva;Roth\nJan;Frei\nTom;Player\n",
        "Tom;Last\nEva;Roth\nJan;Frei\n",
        "Eva;Roth\nTom;Last\nJan;Frei\n",
    ] {
        assert_eq!(read(roster, "--name-column 1,2").people.len(), 3);
    }
    for roster in [
        "Eva;Host\nJan;Host\nTom;Player\nLuc;Guest\nNoé;Guest\n",
        "Tom;Player\nEva;Host\nJan;Host\nLuc;Guest\nNoé;Guest\n",
    ] {
        assert_eq!(read(roster, "").people.len(), 5);
    }
}

#[test]
fn people_who_were_sorted_over_the_header_play() {
    let roster = "Blanc;Noé\nFavre;Luc\nNom;Prénom\nRoy;Inès\n";
    assert_reads(
        roster,
        "Noé Blanc, Luc Favre, Inès Roy",
        "3 header",
        Some("Noé Blanc"),
    );
}

#[test]
fn a_row_of_words_over_numbers_is_a_header() {
    assert_reads(
        "Bambino;Età\nGaia;7\nElia;8\n",
        "Gaia, Elia",
        "1 header",
        Some("Bambino;Età"),
    );
    assert_reads(
        "Gaia;7\nElia;8\nZoe;boh\nLeo;9\n",
        "Gaia, Elia, Zoe, Leo",
        "",
        None,
    );
}

#[test]
fn a_year_makes_a_title_only_among_lines_without_one() {
    assert_reads(
        "Saison 2031\nLuc\nNoé\n",
        "Luc, Noé",
        "1 title",
        Some("Saison 2031"),
    );
    let people = "Luc 2011, Noé 2013, Mamie, Papi, Tata";
    assert_reads(
        "Luc 2011\nNoé 2013\n\nMamie\nPapi\nTata\n",
        people,
        "",
        Some("Noé 2013"),
    );
}

#[test]
fn what_stands_round_a_list_in_a_chat_is_nobody() {
    let roster = "Qui vient samedi ?\n- Luc\n- Noé\n-\nMerci à tous !\n";
    assert_reads(
        roster,
        "Luc, Noé",
        "1 title, 4 no-name, 5 note",
        Some("Merci à tous !"),
    );
    assert_reads(
        "7. Cup\n1. Luc\n2. Noé\n",
        "Luc, Noé",
        "1 title",
        Some("7. Cup"),
    );
    assert_reads("1. Luc\n2. Noé\nInès\n", "Luc, Noé, Inès", "", Some("Inès"));
}

#[test]
fn the_headings_of_sections_are_nobody() {
    let people = "Luc Favre, Eva Roy, Noé Blanc, Zoe Roy";
    for (first, second) in [
        ("Grands:", "Petits:"),
        ("Grands", "Petits"),
        ("Table 1", "Table 2"),
    ] {
        let roster = format!("Nom\n{first}\nLuc Favre\nEva Roy\n\n{second}\nNoé Blanc\nZoe Roy\n");
        assert_reads(
            &roster,
            people,
            "1 header, 2 heading, 6 heading",
            Some(second),
        );
    }
}

#[test]
fn bare_words_head_the_sections_of_a_table() {
    let roster = "Nom;Prénom\nGrands;\nFavre;Luc\nRoy;Eva\nPetits;\nBlanc;Noé\nRoy;Zoe\n";
    let people = "Luc Favre, Eva Roy, Noé Blanc, Zoe Roy";
    assert_reads(
        roster,
        people,
        "1 header, 2 heading, 5 heading",
        Some("Petits;"),
    );
}

#[test]
fn a_heading_a_cross_or_a_remark_may_say_who_stays_away() {
    assert_reads(
        "Luc\nNoé\nExcusés:\nEva\n",
        "Luc, Noé",
        "3 heading, 4 absent",
        Some("Eva"),
    );
    assert_reads(
        "✅ Luc\n❌ Eva\n✅ Noé\n",
        "Luc, Noé",
        "2 absent",
        Some("❌ Eva"),
    );
    assert_reads(
        "Luc\nEva (absente)\nNoé\n",
        "Luc, Noé",
        "2 absent",
        Some("Eva (absente)"),
    );
}

#[test]
fn a_date_or_a_page_number_is_a_note() {
    let roster = "Nom;Dû\nLuc;5\nNoé;5\nPage 1/2;\nNom;Dû\nEva;5\nImprimé le 3.2.2031;\n";
    let left_out = "1 header, 4 note, 5 header, 7 note";
    assert_reads(
        roster,
        "Luc, Noé, Eva",
        left_out,
        Some("Imprimé le 3.2.2031;"),
    );
}

#[test]
fn a_total_goes_without_a_word_only_if_it_adds_up() {
    let left_out = "1 header, 4 total";
    assert_reads(
        "Nom;Dû\nLuc;5,50\nNoé;7\nTotal;12,50\n",
        "Luc, Noé",
        left_out,
        None,
    );
    assert_reads(
        "Nom;Âge\nLuc;5\nNoé;7\nSum;9\n",
        "Luc, Noé",
        left_out,
        Some("Sum;9"),
    );
    assert_reads(
        "Nom;Âge\nLuc;5\nSum;9\nNoé;7\n",
        "Luc, Sum, Noé",
        "1 header",
        Some("Sum"),
    );
    assert_reads(
        "Nom;Prénom\nRoy;Eva\nSum;Wai\n",
        "Eva Roy, Wai Sum",
        "1 header",
        None,
    );
    assert_reads("Eva Roy\nSum Wai\n", "Eva Roy, Sum Wai", "", None);
}

#[test]
fn a_line_that_is_written_unlike_the_others_plays_with_a_warning() {
    for odd in ["Eva et Max", "Eva +1", "Eva;asthme", "Eva?"] {
        let roster = format!("Luc\n{odd}\nNoé\nZoe\n");
        assert_reads(&roster, &format!("Luc, {odd}, Noé, Zoe"), "", Some(odd));
    }
    assert_reads(
        "Nom\n\"Eva\nMax\"\nLuc\n",
        "Eva Max, Luc",
        "1 header",
        Some("Eva Max"),
    );
}

#[test]
fn many_warnings_of_one_kind_are_counted() {
    let reading = read(format!("Nom;Ville\nLuc;Bex\n{}", ";Nyon\n".repeat(25)), "");
    assert_eq!(reading.left_out.len(), 26);
    assert_eq!(reading.warnings.matches("has no name").count(), 10);
    assert_has(&reading.warnings, "only 10 of 25 warnings");
}

/// Cells that random rosters are made of.
const CELLS: [&str; 20] = [
    "", "", "Luc", "Eva Roy", "Noé", "Name", "Vorname", "Team", "Présent", "oui", "non", "7", "1.",
    "2. Zoe", "- Max", "Total", "Cup 2031", "Petits:", "e@x.org", "---",
];

fn random_lines() -> impl Strategy<Value = Vec<String>> {
    let cells = prop::collection::vec(prop::sample::select(&CELLS[..]), 1..4);
    prop::collection::vec(cells.prop_map(|cells| cells.join(";")), 0..9)
}

fn config() -> Config {
    Config {
        cases: 500,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_line_of_any_roster_is_accounted_for_once(lines in random_lines()) {
        let folder = Folder::empty();
        folder.write("r.csv", lines.join("\n"));
        let mut options = RosterOptions::default();
        options.file = folder.path("r.csv");
        let Ok(done) = Project::built_in().roster(&options) else {
            return Ok(());
        };

        let json = serde_json::to_value(&done.value).unwrap();
        let listed = items(&json["people"]).iter().chain(items(&json["left_out"]));
        let numbers: Vec<u64> = listed.map(|item| item["line"].as_u64().unwrap()).collect();
        prop_assert_eq!(BTreeSet::from_iter(&numbers).len(), numbers.len());
        for (number, line) in (1..).zip(&lines) {
            prop_assert!(numbers.contains(&number) || line.trim_matches(';').is_empty());
        }
    }
}
