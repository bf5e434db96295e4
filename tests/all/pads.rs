//! Tests pads, titles of one's own, the sources of games, and what an unknown name suggests.

use serde_json::json;

use crate::common::{Folder, assert_has, fenced_blocks, files_under, items, read_checkout};
use crate::document::{first_sheet, given_to};

/// Returns a project with the manual's example of a pad, as the game `hearts`.
fn with_hearts() -> Folder {
    let manual = read_checkout("docs/reference/format.md");
    let mut blocks = fenced_blocks(&manual).map(|(_, block)| block);
    let example = blocks.find(|block| block.contains("family = \"pad\""));

    let folder = Folder::project();
    folder.write("data/games/hearts.toml", example.unwrap());
    folder
}

#[test]
fn a_pad_says_that_it_is_one_on_its_sheet_and_in_the_terminal() {
    let folder = with_hearts();
    let sheet = first_sheet(&folder, "sheet block --lang de,fr");
    let words = ["Spielblock: nur die Wertung", "Feuille de marque"];
    let legend = items(&sheet["legend"]).last().unwrap();
    assert_eq!(legend["words"][0], words[0]);
    assert_has(legend["words"][1].as_str().unwrap(), words[1]);

    let shown = folder.quietly("show hearts");
    assert_has(&shown, "A score pad: it tells how to score");
    assert_has(&shown, "The fewest points win.");
    assert!(!folder.ok("show macao").contains("score pad"));

    assert_has(&folder.ok("list --search hearts"), "Hearts (score pad)");
    let pads = folder.json("list --family pad");
    assert!(items(&pads).iter().all(|game| game["family"] == "pad"));
    assert!(items(&pads).iter().any(|game| game["id"] == "hearts"));
}

#[test]
fn check_has_nothing_to_say_of_a_sound_pad() {
    let report = with_hearts().json("check hearts block --deep --strict");
    assert_eq!(report["findings"], json!([]));
}

#[test]
fn a_pad_needs_a_sheet_and_has_no_rules() {
    let folder = with_hearts();
    let head = "format = 1\nfamily = 'pad'\nplayers = { min = 1, max = 2 }\n";
    folder.write("bare.toml", head);
    assert_has(&folder.refused("sheet bare.toml"), "has no sheet");

    folder.write(
        "ruled.toml",
        "format = 1\nlike = 'hearts'\nrules.code = 'wins(0)'",
    );
    let error = folder.refused("sheet ruled.toml");
    assert_has(&error, "a pad has no rules that run");
    assert_has(&error, "ruled.toml:3");
}

#[test]
fn commands_that_need_rules_say_why_a_pad_will_not_do() {
    for (line, reason) in [
        ("sim block", "it cannot be simulated"),
        ("odds block", "it has no odds"),
        ("replay block", "it cannot be replayed"),
        ("perft block --depth 2", "it has no turns to count"),
        ("booklet macao block", "it has no page in the booklet"),
        ("build block --format html", "it cannot be written as html"),
    ] {
        let error = Folder::empty().refused(line);
        assert_has(&error, "block is a score pad");
        assert_has(&error, reason);
        assert_has(&error, "`spielheft sheet block");
    }
}

#[test]
fn a_pad_among_a_projects_games_gets_a_sheet_and_no_page() {
    let folder = with_hearts();
    folder.write("spielheft.toml", "format = 1\ngames = ['hearts', 'macao']");
    let booklet = given_to(&folder, "booklet.typ", "booklet --lang en");
    assert_eq!(items(&booklet["games"]).len(), 1);
    assert_has(
        booklet["languages"][0]["subtitle"].as_str().unwrap(),
        "One game",
    );

    folder.ok("build --lang en --format pdf -o all");
    assert!(folder.path("all/sheets/hearts-sheet.pdf").exists());
    assert!(folder.path("all/booklet.pdf").exists());

    folder.ok("build hearts --lang en --format pdf -o one");
    assert_eq!(
        files_under(&folder.path("one")),
        ["sheets/hearts-sheet.pdf"]
    );
}

#[test]
fn an_evening_takes_a_pad_by_name_and_never_draws_one() {
    let folder = Folder::empty();
    assert!(folder.pages("night belote block --players 8 --table-size 4") > 4);
    assert_has(
        &folder.refused("night --players 4 --family pad"),
        "never drawn",
    );

    let drawn = folder.json("night --players 4 --family pad,dice --rounds 8 --dry-run");
    let pads = folder.json("list --family pad");
    assert_eq!(items(&drawn["rounds"]).len(), 8);
    for round in items(&drawn["rounds"]) {
        let id = &round["game"];
        assert!(items(&pads).iter().all(|pad| pad["id"] != *id), "{id}");
    }
}

#[test]
fn a_pad_gets_a_rule_card_if_its_texts_tell_any_rules() {
    let folder = with_hearts();
    assert_eq!(folder.pages("sheet hearts --rules"), 1);
    assert_eq!(folder.pages("sheet romme --rules"), 2);
}

#[test]
fn the_plain_pad_has_the_rounds_and_the_title_that_are_asked_for() {
    let folder = Folder::project();
    let sheet = first_sheet(
        &folder,
        "sheet block --set rounds=7 --title #pagebreak(){$x}",
    );
    assert_eq!(items(&sheet["body"]["rows"]).len(), 7);
    for text in items(&sheet["head"]["texts"]) {
        assert_eq!(text["title"], "#pagebreak(){$x}");
    }
    assert_eq!(folder.pages("sheet block --title #pagebreak()"), 1);
}

#[test]
fn a_title_is_neither_blank_nor_endless() {
    for (title, fault) in [(" ", "needs some text"), (&"a".repeat(101), "at most 100")] {
        let run = Folder::empty().run_args(&["sheet", "block", "--title", title]);
        assert_eq!(run.status, 2);
        assert_has(&run.stderr, fault);
    }
}

#[test]
fn sources_are_shown_in_full_and_credited_by_their_sites() {
    let folder = Folder::project();
    let sources = [
        "Dice, A. Author, https://www.example.org/dice?page=2",
        "More dice, https://example.org/more",
        "A Book of Games, 1900",
    ];
    let game = format!("format = 1\nlike = 'macao'\nsources = {sources:?}\n");
    folder.write("data/games/ours.toml", game);
    folder.write("data/games/heir.toml", "format = 1\nlike = 'ours'\n");

    assert_eq!(folder.json("show ours")["sources"], json!(sources));
    assert_eq!(folder.json("show heir")["sources"], json!([]));
    assert_has(&folder.ok("show ours"), sources[0]);
    assert_has(&folder.ok("check ours --proofs"), &sources.join("; "));

    let credit = "looked up in: A Book of Games, 1900 and example.org.";
    assert_has(
        &folder.ok("booklet ours --lang en --format md -o -"),
        credit,
    );
    assert!(
        !folder
            .ok("booklet heir --lang en --format md -o -")
            .contains("looked up")
    );
}

#[test]
fn an_unknown_name_suggests_a_near_one_and_then_the_plain_pad_and_new() {
    let folder = Folder::empty();
    for (name, near) in [
        ("Ramini", "Ramino"),
        ("Maxchn", "Mäxchen"),
        ("belotte", "belote"),
    ] {
        let error = folder.refused(&format!("sheet {name}"));
        assert_has(&error, &format!("did you mean `{near}`?"));
    }

    let error = folder.refused("sheet Doppelkopf");
    assert!(!error.contains("did you mean"), "{error}");
    assert_has(&error, "`spielheft sheet block --title Doppelkopf`");
    assert_has(&error, "`spielheft new ID`");
}
