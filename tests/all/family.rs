//! What is in the house, what is left out, and why a programme is short.

use std::collections::BTreeSet;

use crate::common::{Folder, assert_has, items};

/// Returns the ids of the games that `list` finds with these flags.
fn listed(flags: &str) -> BTreeSet<String> {
    let games = Folder::empty().json(&format!("list {flags}"));
    let ids = items(&games)
        .iter()
        .map(|game| game["id"].as_str().unwrap());
    ids.map(str::to_owned).collect()
}

/// Returns the warnings of an evening that is only planned.
fn warnings(flags: &str) -> String {
    let run = Folder::empty().run(&format!("night --dry-run {flags}"));
    assert_eq!(run.status, 0, "{flags}: {}", run.stderr);
    run.stderr
}

#[test]
fn equipment_is_found_in_any_language_and_number() {
    let games = Folder::empty().json("list --age 6");
    let needs_cup = |game: &serde_json::Value| {
        items(&game["equipment"])
            .iter()
            .any(|needed| needed["item"] == "cup")
    };
    let others = items(&games).iter().filter(|game| !needs_cup(game));
    let others: BTreeSet<String> = others
        .map(|game| game["id"].as_str().unwrap().into())
        .collect();
    assert!(others.len() < items(&games).len());

    for word in ["cup", "Becher", "GOBELETS", "bicchiere"] {
        assert_eq!(
            listed(&format!("--age 6 --without {word}")),
            others,
            "{word}"
        );
    }
}

#[test]
fn a_thing_takes_its_kinds_and_what_is_printed_with_it() {
    let pads = listed("--family pad --without Karte");
    assert!(pads.contains("stadt-land-fluss"));
    assert!(!pads.contains("skat") && !pads.contains("scopa"));
    assert!(listed("--search muehle --without Brett").is_empty());
    assert!(listed("--search babel --without die").is_empty());
}

#[test]
fn a_game_is_left_out_by_any_name_and_a_variant_alone() {
    assert!(!listed("--search muehle --without Mühle").contains("muehle"));
    assert!(!listed("--family pad --without Stadt,Land,Fluss").contains("stadt-land-fluss"));

    let unfit = "hausnummern does not fit `--without`";
    assert_has(
        &warnings("hausnummern:niedrig --without hausnummern"),
        unfit,
    );
    assert_has(
        &warnings("hausnummern:niedrig --without hausnummern:niedrig"),
        unfit,
    );
    assert_eq!(warnings("hausnummern --without hausnummern:niedrig"), "");
}

#[test]
fn an_unknown_word_gets_suggestions() {
    let folder = Folder::empty();
    assert_has(&folder.refused("night --without Bechr"), "`Becher`");
    assert_has(
        &folder.refused("list --without spekuliren"),
        "`spekulieren`",
    );
    assert_has(
        &folder.refused("list --without nimm:nothing"),
        "unknown-variant",
    );
}

#[test]
fn a_word_for_a_game_and_a_thing_leaves_out_both() {
    let folder = Folder::project();
    let game = "format = 1\nlike = 'macao'\n[text.en]\ntitle = 'Gobelet'\n";
    folder.write("data/games/own.toml", game);
    let run = folder.run("night own meier --dry-run --without gobelet");
    assert_has(&run.stderr, "both the game own and equipment (cup)");
    assert_has(&run.stderr, "own does not fit");
    assert_has(&run.stderr, "meier does not fit");
}

#[test]
fn counters_must_do_for_all_tables_and_as_matches_and_seeds() {
    // Each player has 21 counters, or 10 matches. Each of 12 pits has 4 seeds.
    for (evening, needed) in [
        ("kuhschwanz --players 4", 84),
        ("kuhschwanz --players 8 --table-size 4", 168),
        ("streichhoelzer-auswuerfeln --players 3", 30),
        ("kalaha --players 2", 48),
    ] {
        assert_eq!(warnings(&format!("{evening} --counters {needed}")), "");
        let too_few = warnings(&format!("{evening} --counters {}", needed - 1));
        assert_has(&too_few, "does not fit `--counters`");
    }
}

#[test]
fn no_evening_asks_for_more_counters_than_there_are() {
    let folder = Folder::empty();
    let mut counts = Vec::new();
    for seed in 0..6 {
        let line = format!("night --age 5 --counters 25 --lang en --dry-run --seed {seed}");
        for thing in items(&folder.json(&line)["bring"]) {
            let words: Vec<&str> = thing.as_str().unwrap().split_whitespace().collect();
            if let [count, "counters" | "matches"] = words[..] {
                counts.push(count.parse::<usize>().unwrap());
            }
        }
    }
    assert!(!counts.is_empty());
    assert!(counts.iter().all(|&count| count <= 25), "{counts:?}");
}

#[test]
fn a_short_programme_says_why() {
    let few_games = warnings("--age 4 --dice 1 --minutes 240");
    assert_has(&few_games, "warning[short-programme]");
    assert_has(&few_games, "fit 4 people, `--age 4` and `--dice 1`");
    assert_has(&few_games, "dropping `--age 4` lets in");

    let few_rounds = warnings("--rounds 2 --minutes 600");
    assert_has(
        &few_rounds,
        "2 rounds, and a round plays its game at most 5 times",
    );
    assert_has(&warnings("macao --minutes 120"), "fills more of the time");
}

#[test]
fn games_with_byes_count_among_those_that_fit() {
    let warning = warnings("--players 3 --age 5 --dice 0 --counters 0");
    assert_has(&warning, "only 2 games fit 3 people");
}

#[test]
fn the_advice_for_a_short_programme_can_be_followed() {
    for (flags, advice) in [
        ("macao --minutes 90", "--rounds 6"),
        ("--family matches --minutes 70", "--rounds 3"),
        ("--skill skill --minutes 90", "--table-size 2"),
    ] {
        assert_has(&warnings(flags), &format!("`{advice}`"));
        assert_eq!(warnings(&format!("{flags} {advice}")), "", "{flags}");
    }

    // A further round would overrun the time.
    for flags in ["lieblingsspiel", "--family matches --rounds 3"] {
        let warning = warnings(&format!("{flags} --minutes 90"));
        assert_has(&warning, "short-programme");
        assert!(!warning.contains("--rounds"), "{warning}");
    }
}

#[test]
fn games_that_are_too_long_are_named_as_the_cause() {
    let folder = Folder::project();
    let game = "format = 1\nlike = 'macao'\nage = 2\n";
    folder.write("data/games/brief.toml", game);
    folder.write(
        "data/games/endless.toml",
        format!("{game}extra_minutes = 100\n"),
    );
    let run = folder.run("night --age 2 --dry-run");
    assert_has(&run.stderr, "only 2 games fit 4 people and `--age 2`");
    assert_has(&run.stderr, "too long for a round: the shortest, endless,");
}

#[test]
fn a_full_programme_is_silent() {
    for flags in [
        "",
        "--minutes 30",
        "--rounds 3",
        "--players 1",
        "macao",
        "macao --minutes 20",
    ] {
        assert_eq!(warnings(flags), "", "{flags}");
    }
}

#[test]
fn without_any_game_the_strictest_filter_is_named() {
    let folder = Folder::empty();
    let error = folder.refused("night --age 1 --no-stakes");
    assert_has(&error, "`--age` rules out the most");
    assert_has(&folder.refused("night --minutes 1"), "the shortest");
}
