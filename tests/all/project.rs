//! Tests `spielheft.toml`, `export`, and a project's own texts and templates.

use crate::common::{Folder, assert_has};

const LOGO: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>"#;

fn project(settings: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("spielheft.toml", settings);
    folder
}

#[test]
fn a_publication_is_remembered() {
    let folder = project(
        r#"title = { de = "Hüttenspiele", fr = "Jeux de cabane" }
logo = "logo.svg"
games = ["meier", "Spekulieren"]
imprint = { de = "Verlag Alp", fr = "Éditions Alpe" }
house_rules = { spekulieren = { rows = 4 } }
[defaults]
lang = ["de", "fr"]
[defaults.booklet]
layout = "compact"
format = "md"
[defaults.sheet]
paper = "letter"
"#,
    );
    folder.write("logo.svg", LOGO);

    folder.ok("booklet");
    let text = folder.read("out/booklet.md");
    let order = [
        "# Hüttenspiele",
        "</a>Meier",
        "Verteile 4 Würfe",
        "Verlag Alp",
        "# Jeux de cabane",
        "Éditions Alpe",
    ];
    assert!(order.map(|part| text.find(part).expect(part)).is_sorted());

    let built = folder.json("build -o built/").to_string();
    assert_has(&built, "meier-sheet.pdf");
    assert!(!built.contains("macao"), "{built}");
    assert!(!built.contains("booklet-de"), "{built}");
    assert_has(&folder.read("built/sheets/meier-sheet.svg"), "215.9mm");
    assert_has(
        &folder.read("built/booklet.html"),
        "data:image&#x2f;svg+xml",
    );
}

#[test]
fn what_is_typed_wins_over_a_default() {
    let folder = project(
        "[defaults]\npaper = 'a3'\nformat = 'svg'\nplayers = 2\n[defaults.sheet]\npaper = 'a5'\n",
    );
    for (flags, width) in [
        ("", "148mm"),
        ("--paper a4", "210mm"),
        ("--no-defaults --format svg", "210mm"),
        ("--names A,B,C", "148mm"),
    ] {
        folder.ok(&format!("sheet macao {flags} -o out/sheet.svg"));
        assert_has(&folder.read("out/sheet.svg"), &format!("width=\"{width}\""));
    }
    folder.ok("sheet macao -o sheet.pdf");
    assert_eq!(folder.json("sim macao --runs 10")["players"], 2);
}

#[test]
fn a_path_and_a_format_give_way_only_if_they_do_not_fit() {
    for (defaults, flags, path) in [
        ("format = 'svg'", "-o v1.2/", "v1.2/macao-sheet.svg"),
        ("format = 'svg'", "-o a.pdf", "a.pdf"),
        ("output = 'a.pdf'", "--format svg", "out/macao-sheet.svg"),
        ("output = 'a.pdf'", "--format pdf", "a.pdf"),
        (
            "output = 'prints'",
            "--format svg",
            "prints/macao-sheet.svg",
        ),
        (
            "output = 'a.pdf'\nsheet.format = 'svg'",
            "",
            "out/macao-sheet.svg",
        ),
        ("format = 'svg'\nsheet.output = 'a.pdf'", "", "a.pdf"),
        ("output = '-'", "", "out/macao-sheet.pdf"),
    ] {
        let folder = project(&format!("[defaults]\n{defaults}"));
        folder.json(&format!("sheet macao {flags}"));
        assert!(folder.path(path).is_file(), "{defaults} with {flags}");
    }

    let svg = project("[defaults]\njson = true").quietly("sheet macao --format svg -o -");
    assert!(svg.starts_with("<svg"));
}

#[test]
fn defaults_for_games_do_not_refuse_a_bare_board() {
    let folder = project("[defaults]\nplayers = 3\nset = 'rows=4'");
    folder.quietly("board leiter");
    assert_has(&folder.refused("board leiter --players 3"), "need a game");
}

#[test]
fn a_hint_names_a_game_so_that_its_command_finds_the_same() {
    let faulty =
        "format = 1\nplayers = { min = 1, max = 1 }\nrules.code = 'score(0, 6 // (roll(0) - 1))'";
    let folder = Folder::empty();
    for path in [
        "olddata/games/x.toml",
        "data/games/x.toml",
        "club/data/games/x.toml",
    ] {
        folder.write(path, format!("{faulty}\n# {path}"));
    }

    for (typed, named) in [
        ("olddata/games/x.toml", "olddata/games/x.toml"),
        ("data/games/x.toml", "data/games/x.toml"),
        ("x --project club", "x --project club/"),
        (
            "data/games/x.toml --project club",
            "data/games/x.toml --project club/",
        ),
    ] {
        let error = folder.refused(&format!("sim {typed}"));
        assert_has(&error, &format!("`spielheft replay {named} --players 1"));
    }
}

#[test]
fn a_mistake_in_the_settings_names_its_line() {
    for (settings, why) in [
        ("\nlogo = 'none.png'", "no logo `none.png`"),
        ("\nlogo = 'spielheft.toml'", "no PNG, JPEG or SVG"),
        ("\nlogo = 'half.png'", "cannot read the logo"),
        ("\ngames = ['macau']", "did you mean `macao`?"),
        ("\ntitle = ' '", "needs some text"),
        ("\ntitle = '\u{200b}'", "needs some text"),
        ("\ntitle = \"\\u0001\"", "needs some text"),
        ("\ntitle = { ger = 'Heft' }", "unknown language"),
        ("[defaults]\npapr = 'a4'", "did you mean `paper`?"),
        ("[defaults]\npaper = 'a9'", "invalid value 'a9'"),
        ("[defaults]\nlang = 'de,xx'", "unknown language `xx`"),
        ("[defaults.boklet]\nfold = true", "did you mean `booklet`?"),
        ("[defaults.sheet]\nfold = true", "unknown flag `fold`"),
    ] {
        let folder = project(settings);
        folder.write("half.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");

        // The list of games is read only where the command names none.
        let line = if settings.contains("games") {
            "booklet"
        } else {
            "booklet macao"
        };
        let error = folder.refused(line);
        assert_has(&error, why);
        assert_has(&error, "spielheft.toml:2");
    }
}

#[test]
fn a_translator_exports_corrects_and_rebuilds() {
    let folder = Folder::empty();
    let path = "locales/fr/booklet.ftl";
    folder.ok("export locales/fr");
    let corrected = folder
        .read(path)
        .replace("Avant de jouer", "Pour commencer");
    folder.write(path, &corrected);

    let again = folder.run("export locales/fr/ --json");
    assert_has(&again.stderr, "has changes of yours");
    assert_eq!(again.stdout.matches("\"kept\"").count(), 1);
    assert_eq!(folder.read(path), corrected);

    folder.ok("booklet macao --lang fr --format md");
    assert_has(&folder.read("out/booklet.md"), "Pour commencer");

    folder.write(path, "word-odds = Chances\nword-index = { oops\n");
    assert_has(&folder.refused("booklet macao"), "booklet.ftl:2");
    assert_has(
        &folder.refused("export locales/f"),
        "did you mean `locales/fr`?",
    );
    assert_has(
        &folder.refused("export ../locales"),
        "unknown built-in file",
    );
}

#[test]
fn a_new_folder_is_a_new_language_and_every_fallback_is_reported() {
    let folder = Folder::project();
    folder.write("locales/rm/games/macao.ftl", "title = Macao rumantsch\n");
    let run = folder.run("booklet macao meier --lang rm,de --format html");
    assert_has(&run.stderr, "macao: some text is missing in `rm`");
    assert_has(&run.stderr, "meier: some text is missing in `rm`");
    let html = folder.read("out/booklet.html");
    assert_has(&html, "lang=\"rm\"><h3>Macao rumantsch");
    assert_has(&html, "<p lang=\"en\">");
    folder.ok("booklet macao meier --lang rm,de");
    assert_has(&folder.run("check macao --lang rm").stderr, "goal");
}

#[test]
fn a_faulty_template_names_its_line_and_reads_nothing_outside() {
    let folder = Folder::empty();
    folder.write("outside.txt", "outside");
    let endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}";
    for (template, format, text, why) in [
        ("booklet.typ", "pdf", "#nothing", "unknown variable"),
        (
            "booklet.md.j2",
            "md",
            "{{ games.nothing.more }}",
            "undefined value",
        ),
        (
            "booklet.md.j2",
            "md",
            "{% include '../../outside.txt' %}",
            "outside the project",
        ),
        ("booklet.html.j2", "html", endless, "stopped after"),
    ] {
        folder.write(&format!("own/templates/{template}"), format!("\n{text}\n"));
        let error = folder.refused(&format!("booklet macao --project own --format {format}"));
        assert_has(&error, why);
        assert_has(&error, &format!("{template}:2"));
    }
}
