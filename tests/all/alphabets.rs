//! Tests what differs from one script to another: the order of an index, widths in a terminal, and
//! the direction and the label of a language on a page.

use crate::common::{Folder, assert_has};

/// Returns a project with a game for each title, in the language `tag`. Their ids count from `g0`.
fn project_of(tag: &str, titles: &[&str]) -> Folder {
    let folder = Folder::project();
    let game = "format = 1\nplayers = { min = 1, max = 2 }\nrules.code = 'score(0, roll(0))'\n";
    for (number, title) in titles.iter().enumerate() {
        folder.write(&format!("data/games/g{number}.toml"), game);
        let text = format!("title = {title}\nreminder = xyzzy\n");
        folder.write(&format!("locales/{tag}/games/g{number}.ftl"), text);
    }
    folder
}

/// Returns a booklet's index as one line, with each letter in brackets before its titles.
fn index_of(tag: &str, titles: &[&str]) -> String {
    let folder = project_of(tag, titles);
    let template = "{% for letter in index %}[{{ letter.letter }}] \
        {% for entry in letter.titles %}{{ entry.title }}, {% endfor %}{% endfor %}";
    folder.write("templates/booklet.md.j2", template);

    let ids: Vec<String> = (0..titles.len()).map(|it| format!("g{it}")).collect();
    folder.ok(&format!("booklet {} --lang {tag} -o b.md", ids.join(" ")));
    folder.read("b.md").trim_end_matches([',', ' ']).to_owned()
}

#[test]
fn an_index_follows_the_alphabet_of_its_language() {
    let titles = ["Zug", "Ärger", "Ass", "Adler"];
    assert_eq!(index_of("de", &titles), "[A] Adler, Ärger, Ass, [Z] Zug");
    assert_eq!(
        index_of("sv", &titles),
        "[A] Adler, Ass, [Z] Zug, [Ä] Ärger"
    );

    let polish = index_of("pl", &["Łata", "Mur", "Lupa"]);
    assert_eq!(polish, "[L] Lupa, [Ł] Łata, [M] Mur");
    let greek = index_of("el", &["Ζάρι", "Άσος", "Βάση", "Αλφα"]);
    assert_eq!(greek, "[Α] Αλφα, Άσος, [Β] Βάση, [Ζ] Ζάρι");
}

#[test]
fn an_index_counts_numbers_and_skips_articles() {
    let titles = ["Le Zéro", "100 points", "L'Œuf", "21 points", "Oie"];
    let index = index_of("fr", &titles);
    assert_eq!(
        index,
        "[0–9] 21 points, 100 points, [O] L’Œuf, Oie, [Z] Le Zéro"
    );
}

#[test]
fn a_wide_letter_takes_two_columns_of_a_table() {
    let folder = Folder::empty();
    let story = folder.ok("replay macao --names 山田花子,Anna");
    let mut table = story
        .lines()
        .skip_while(|line| !line.ends_with("山田花子  Anna"));
    let head = table.next().unwrap().replace("山田花子", "12345678");
    assert_eq!(table.next().unwrap().chars().count(), head.len());

    let list = project_of("ja", &["さいころ", "Dice"]).ok("list --search xyzzy --lang ja");
    assert_has(&list, "さいころ  1–2");
    assert_has(&list, "Dice      1–2");
}

#[test]
fn show_underlines_and_wraps_by_width() {
    let folder = project_of("ja", &["さいころ"]);
    let goal = format!("goal = {}\n", "さいころ ".repeat(9));
    folder.write(
        "locales/ja/games/g0.ftl",
        format!("title = さいころ\n{goal}"),
    );

    let shown = folder.ok("show g0 --lang ja");
    assert_has(&shown, "さいころ\n========\n");
    assert_has(&shown, "さいころ\n  さいころ\n");
}

/// Returns the first page of what a command prints of the game `g0`, as SVG.
fn first_page(folder: &Folder, command: &str, langs: &str) -> String {
    let printed = folder.json(&format!("{command} g0 --lang {langs} --format svg"));
    folder.read(printed["files"][0]["path"].as_str().unwrap())
}

#[test]
fn a_right_to_left_language_moves_nothing_on_a_page() {
    let folder = project_of("he", &["Kubia"]);
    folder.write(
        "locales/ja/games/g0.ftl",
        folder.read("locales/he/games/g0.ftl"),
    );
    for command in ["sheet", "sheet --rules", "odds", "booklet"] {
        let is_same = first_page(&folder, command, "he") == first_page(&folder, command, "ja");
        assert!(is_same, "{command}");
    }
}

#[test]
fn a_label_names_the_region_only_beside_the_same_language() {
    let folder = project_of("de", &["Toss"]);
    folder.write(
        "locales/fr/games/g0.ftl",
        folder.read("locales/de/games/g0.ftl"),
    );
    let sheet = |langs| first_page(&folder, "sheet", langs);

    assert!(sheet("fr,de-CH") == sheet("fr,de"));
    assert!(sheet("de-AT,de-CH") != sheet("de-AT,de"));
}
