//! The library, as another crate uses it: a `Project` that lives for more than one call.

use spielheft::{
    BookletOptions, BuildOptions, CheckOptions, Done, Format, NightOptions, PerftOptions,
    PrintedBooklet, Project, Severity, SheetOptions,
};

use crate::common::{Folder, assert_has};

/// Writes a booklet of these games as English Markdown, in memory.
fn booklet(project: &Project, games: &[&str]) -> Done<PrintedBooklet> {
    let mut options = BookletOptions::default();
    options.games = games.iter().map(|game| (*game).to_owned()).collect();
    options.common.languages = vec!["en".into()];
    options.output.format = Some(Format::Md);
    project.booklet(&options).unwrap()
}

fn text(booklet: &Done<PrintedBooklet>) -> &str {
    std::str::from_utf8(&booklet.value.printout.files[0].bytes).unwrap()
}

fn sheet_of(game: &str) -> SheetOptions {
    let mut options = SheetOptions::default();
    options.games = vec![game.into()];
    options
}

/// Copies a built-in file into the project, with one passage changed.
fn change(folder: &Folder, path: &str, old: &str, new: &str) {
    folder.ok(&format!("export {path}"));
    let text = folder.read(path);
    assert_has(&text, old);
    folder.write(path, text.replacen(old, new, 1));
}

#[test]
fn a_named_sheet_under_a_house_rule_is_what_the_command_prints() {
    let folder = Folder::empty();
    folder.ok("sheet spekulieren --names Anna,Beat --set rows=8 -o command.pdf");

    let mut options = sheet_of("spekulieren");
    options.people.names = vec!["Anna".into(), "Beat".into()];
    options.common.house_rules = vec!["rows=8".parse().unwrap()];
    options.output.path = Some(folder.path("library.pdf"));
    let printout = Project::built_in().sheet(&options).unwrap().value;
    assert!(!folder.path("library.pdf").exists());

    printout.write().unwrap();

    assert!(folder.read_bytes("library.pdf") == folder.read_bytes("command.pdf"));
}

#[test]
fn a_second_booklet_plays_no_game_and_sees_a_changed_text() {
    let folder = Folder::project();
    let project = Project::open(folder.path("")).unwrap();
    let games = ["macao", "muehle", "chicago:tief"];

    let first = booklet(&project, &games);
    let second = booklet(&project, &games);
    assert!(first.compilations() > 0);
    assert_eq!(second.compilations(), 0);
    assert_eq!(text(&first), text(&second));

    folder.write("locales/en/games/macao.ftl", "title = Macau at home\n");
    let third = booklet(&project, &games);
    assert_has(text(&third), "Macau at home");
    assert_eq!(third.compilations(), 0);
}

#[test]
fn a_changed_definition_is_played_again_and_no_other_game_is() {
    let folder = Folder::project();
    folder.write("data/games/mine.toml", "format = 1\nlike = 'spekulieren'\n");
    let project = Project::open(folder.path("")).unwrap();
    let games = ["spekulieren", "mine", "muehle", "meier"];
    let before = booklet(&project, &games);

    let rules = "data/games/spekulieren.toml";
    change(&folder, rules, "highest_wins()", "lowest_wins()");

    change(
        &folder,
        "data/boards/muehle.toml",
        "format = 1",
        "format = 1 # mine",
    );

    assert_eq!(booklet(&project, &["meier"]).compilations(), 0);
    for changed in ["spekulieren", "mine", "muehle"] {
        assert!(
            booklet(&project, &[changed]).compilations() > 0,
            "{changed}"
        );
    }
    let after = booklet(&project, &games);
    let fresh = booklet(&Project::open(folder.path("")).unwrap(), &games);
    assert_eq!(text(&after), text(&fresh));
    assert_ne!(text(&after), text(&before));
}

#[test]
fn a_house_rule_does_not_get_the_results_of_the_plain_game() {
    let folder = Folder::project();
    let project = Project::open(folder.path("")).unwrap();
    let plain = booklet(&project, &["spekulieren"]);

    folder.write("spielheft.toml", "house_rules.spekulieren.rows = 3\n");
    let changed = booklet(&project, &["spekulieren"]);
    let fresh = booklet(&Project::open(folder.path("")).unwrap(), &["spekulieren"]);
    assert_eq!(text(&changed), text(&fresh));
    assert_ne!(text(&changed), text(&plain));
}

#[test]
fn each_call_has_its_own_warnings_even_when_its_studies_are_kept() {
    let folder = Folder::project();
    folder.write(
        "data/games/faulty.toml",
        "format = 1\nplayers = { min = 2, max = 2 }\nsheet.kind = 'tally'\n\
         rules.code = 'score(0, 1 // (roll(0) - 1))'\n",
    );
    let project = Project::open(folder.path("")).unwrap();

    for _ in 0..2 {
        let warnings = project.sheet(&sheet_of("faulty")).unwrap().warnings();
        let fault = warnings.iter().find(|it| it.code() == "division-by-zero");
        assert_eq!(fault.unwrap().severity(), Severity::Warning);
        assert_eq!(fault.unwrap().line(), Some(4));

        let sound = project.sheet(&sheet_of("macao")).unwrap();
        assert!(sound.warnings().is_empty());
    }
}

#[test]
fn a_failure_keeps_the_warnings_that_came_before_it() {
    let folder = Folder::project();
    folder.write("data/games/broken.toml", "format = 1\n");
    let mut options = NightOptions::default();
    options.filter.minutes = Some(1);

    let project = Project::open(folder.path("")).unwrap();
    let failure = project.night(&options).unwrap_err();
    assert_eq!(failure.error.code(), "no-game-fits");
    assert_has(failure.warnings[0].message(), "broken is left out");
}

#[test]
fn options_that_no_command_line_could_give_are_refused() {
    let project = Project::built_in();
    let refusal = |options| project.sheet(&options).unwrap_err().to_string();
    assert_has(&refusal(SheetOptions::default()), "name at least one game");

    let mut no_copies = sheet_of("macao");
    no_copies.copies = Some(0);
    assert_has(&refusal(no_copies), "invalid value '0' for `copies`");

    let mut twice_named = sheet_of("macao");
    twice_named.people.names = vec!["Anna".into()];
    twice_named.people.roster = Some("club.csv".into());
    assert_has(
        &refusal(twice_named),
        "`roster` cannot be used with `names`",
    );

    let mut odd_signature = BookletOptions::default();
    odd_signature.signature = Some(3);
    let failure = project.booklet(&odd_signature).unwrap_err();
    assert_has(failure.error.message(), "give a multiple of 4");

    let failure = project.perft(&PerftOptions::default()).unwrap_err();
    assert_has(failure.error.message(), "`depth` must be given");
}

#[test]
fn a_faulty_sheet_is_a_finding_for_check_and_build_and_an_error_elsewhere() {
    let folder = Folder::project();
    folder.write(
        "data/games/twice.toml",
        "format = 1\nlike = 'macao'\nsheet.rows = [{ id = 'a' }, { id = 'a' }]\n",
    );
    let project = Project::open(folder.path("")).unwrap();

    let mut check = CheckOptions::default();
    check.games = vec!["twice".into()];
    let checked = project.check(&check).unwrap().value;
    let messages: Vec<&str> = checked.findings().map(|found| found.message()).collect();
    assert_eq!(messages, ["another row has this id"]);
    assert!(!checked.passed && checked.unreadable.is_empty());

    let mut build = BuildOptions::default();
    build.games = vec!["twice".into()];
    assert!(project.build(&build).unwrap().value.printout.is_none());

    assert_eq!(folder.run("check twice").status, 1);
    assert_has(&folder.refused("replay twice"), "another row has this id");
}

#[test]
fn build_prints_a_variant_s_sheet_under_the_house_rules() {
    let folder = Folder::empty();
    folder.ok("build knipsen --set target=100 --lang en");
    folder.ok("sheet knipsen:ziel --set target=100 --lang en -o ziel.pdf");
    let built = folder.read_bytes("out/sheets/knipsen-ziel-sheet.pdf");
    assert!(built == folder.read_bytes("ziel.pdf"));
}
