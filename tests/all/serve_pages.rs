//! Walks over every page of the web page.

use std::collections::{BTreeMap, BTreeSet};

use crate::common::{Folder, assert_has, files_under};
use crate::server::{Server, between, encoded, unescaped};

/// An address for each page, in a project that [`club`] has made.
const PAGES: [&str; 20] = [
    "/?search=mac",
    "/game/macao?",
    "/game/macao/sheet?names=Anna,Beat",
    "/game/macao/card?",
    "/game/macao/page?",
    "/game/muehle/board?",
    "/booklet?game=macao",
    "/booklet?game=macao&format=html",
    "/evening?game=macao&names=Anna%0ABeat",
    "/evening?game=macao&roster=club.csv",
    "/evening/cup.toml?",
    "/evening/cup.toml/print?",
    "/evening/cup.toml/results/1?",
    "/evening/cup.toml/results/2?",
    "/evening/cup.toml/people?from-round=2&leave=Beat",
    "/evening/cup.toml/people?from-round=2&join=Dora",
    "/evening/cup.toml/standings?",
    "/evening/cup.toml/projector?",
    "/evening/cup.toml/certificates?",
    "/author?",
];

/// Addresses at which a page must tell of a mistake.
const MISTAKES: [&str; 9] = [
    "/nowhere?",
    "/?players=many",
    "/game/macoa?",
    "/game/macao/sheet?players=0",
    "/game/macao/board?",
    "/booklet?game=macoa",
    "/evening?roster=missing.csv",
    "/evening/missing.toml?",
    "/evening/cup.toml/results/9?",
];

/// Returns a project with a roster, and with an evening of two rounds whose first has been played.
fn club(third_name: &str) -> Folder {
    let folder = Folder::project();
    folder.write("club.csv", format!("Name\nAnna\nBeat\n{third_name}\n"));
    folder.ok("night spekulieren --rounds 2 --roster club.csv --save cup.toml --dry-run");

    let mut record = vec!["record", "cup.toml", "--round", "1", "Anna=64", "Beat=71"];
    let third_score = format!("{third_name}=88");
    record.push(&third_score);
    assert_eq!(folder.run_args(&record).status, 0);
    folder
}

/// Returns the content of each file in a folder, by its path.
fn contents(folder: &Folder) -> BTreeMap<String, Vec<u8>> {
    let mut contents = BTreeMap::new();
    for name in files_under(&folder.path("")) {
        contents.insert(name.clone(), folder.read_bytes(&name));
    }
    contents
}

/// Returns the addresses in a page's attributes that hold this text.
fn links_with(html: &str, part: &str) -> Vec<String> {
    let quoted = html.split('"').map(unescaped);
    let is_wanted = |text: &String| text.starts_with('/') && text.contains(part);
    quoted.filter(is_wanted).collect()
}

#[test]
fn every_page_has_all_its_words_and_files_in_each_language() {
    let project = club("Chiara");
    let server = Server::start(&project);

    for language in ["de", "fr", "it", "en"] {
        for path in PAGES.iter().chain(&MISTAKES) {
            let path_in_language = format!("{path}&preview=1&ui={language}");
            let page = server.get(&path_in_language);
            let html = page.html();
            let context = format!("{path_in_language}\n{}", page.text());

            let is_mistake = matches!(page.status, 404 | 422);
            assert!(is_mistake || page.status == 200, "{context}");
            assert_eq!(is_mistake, MISTAKES.contains(path), "{context}");
            assert_eq!(between(&html, "<html lang=\"", "\""), language);

            // Where a message or one of its values is missing, the name stands in for it.
            for sign in [">web-", " web-", "\"web-", "{$"] {
                assert!(!html.contains(sign), "`{sign}` in {context}");
            }
            for asset in links_with(&html, "/assets/") {
                assert_eq!(server.get(&asset).status, 200, "{asset}");
            }
        }
    }
    assert_eq!(server.stop(), "");
}

#[test]
fn a_name_stays_text_on_every_page() {
    let name = "<u>Cleo</u>";
    let project = club(name);
    let server = Server::start(&project);

    let mut pages_with_name = 0;
    for path in PAGES {
        let page = server.get(path);
        assert!(!page.html().contains(name), "{path}");
        pages_with_name += usize::from(page.text().contains(name));
    }
    assert!(pages_with_name >= 5, "{pages_with_name}");
}

#[test]
fn markup_in_any_field_stays_text_and_breaks_no_page() {
    let project = club("Chiara");
    let server = Server::start(&project);
    let markup = "\"'><u>x</u>";

    for path in PAGES {
        let html = server.get(path).html();
        let after_names = html.split(" name=\"").skip(1);
        let fields: BTreeSet<&str> = after_names.map(|rest| between(rest, "", "\"")).collect();

        // Of two values of a field, a page takes the first or both.
        let (address, query) = path.split_once('?').unwrap();
        for field in fields {
            let page = server.get(&format!("{address}?{field}={}&{query}", encoded(markup)));
            assert!(page.status < 500, "{path}: {field}\n{}", page.html());
            assert!(!page.html().contains("<u>x"), "{path}: {field}");
        }
    }
    assert_eq!(server.stop(), "");
}

#[test]
fn looking_changes_no_file_whatever_the_defaults_say() {
    let project = club("Chiara");
    let server = Server::start(&project);

    for defaults in [
        "save = 'new/saved.toml'\noutput = 'paper/all.pdf'\njson = true",
        "format = 'svg'\n[defaults.night]\nfrom = 'cup.toml'",
        "dry-run = false\n[defaults.reseat]\nleave = 'Anna'",
    ] {
        let settings = format!("format = 1\n[defaults]\n{defaults}");
        project.write("spielheft.toml", settings);
        let before = contents(&project);

        let mut downloads = 0;
        for path in PAGES {
            let page = server.get(&format!("{path}&preview=1"));
            assert!(page.status < 500, "{path}");
            for link in links_with(&page.html(), "download=") {
                let headers = server.get(&link).headers;
                downloads += usize::from(headers.contains_key("content-disposition"));
            }
            assert!(contents(&project) == before, "{defaults}: {path}");
        }
        assert!(downloads >= 10, "{defaults}: {downloads}");
        assert!(!project.path("paper").exists());
    }
}

#[test]
fn a_dry_run_by_default_gives_a_message_in_place_of_an_empty_download() {
    let project = club("Chiara");
    project.write("spielheft.toml", "format = 1\ndefaults.dry-run = true");

    let page = Server::start(&project).get("/evening/cup.toml/print?download=night.pdf");
    assert_eq!(page.status, 422);
    assert_has(&page.text(), "this command makes no file");
}

#[test]
fn a_text_template_that_runs_away_costs_one_request() {
    let project = Folder::project();
    let loops = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}";
    project.write("templates/booklet.html.j2", loops);
    let server = Server::start(&project);
    let download = "/booklet?game=macao&format=html&download=booklet.html";

    let page = server.get(download);
    assert_eq!(page.status, 422);
    assert_has(&page.text(), "booklet.html.j2");

    project.write("templates/booklet.html.j2", "mended");
    assert_eq!(server.get(download).html(), "mended");
}
