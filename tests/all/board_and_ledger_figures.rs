//! The figures that a game gets without a declaration, `board` and `ledger`, and their keys.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, items, read_checkout};
use crate::document::given_to;

/// Returns the figure of the first example in a booklet, which `arguments` ask for.
fn first_figure(folder: &Folder, arguments: &str) -> Value {
    let line = format!("booklet {arguments} --lang en --layout compact");
    given_to(folder, "booklet.typ", &line)["games"][0]["examples"][0]["figure"].take()
}

/// Returns a project in which a built-in game has only the example with these keys.
fn with_example(game: &str, keys: &str) -> Folder {
    let path = format!("data/games/{game}.toml");
    let file = read_checkout(&path);
    let (rules, _) = file.split_once("[[examples]]").unwrap();

    let folder = Folder::project();
    folder.write(&path, format!("{rules}[[examples]]\n{keys}\n"));
    folder.write(
        &format!("locales/en/games/{game}.ftl"),
        "example-1 = So it goes.\n",
    );
    folder
}

/// Returns a project with the game `own` for three, which has these rules and this example.
fn with_own_game(code: &str, example: &str) -> Folder {
    let head = "format = 1\nplayers = { min = 3, max = 3 }\ncounters = { each = 10 }";
    let game = format!("{head}\n[rules]\ncode = '''\n{code}\n'''\n[[examples]]\n{example}\n");

    let folder = Folder::project();
    folder.write("data/games/own.toml", game);
    folder.write(
        "locales/en/games/own.ftl",
        "title = Own\nexample-1 = So it goes.\n",
    );
    folder
}

/// Returns what lies at a JSON `pointer` in each item of a list, or null where nothing does.
fn each(list: &Value, pointer: &str) -> Value {
    let found = items(list).iter().map(|item| item.pointer(pointer));
    found
        .map(|value| value.cloned().unwrap_or_default())
        .collect()
}

#[test]
fn a_move_and_the_capture_that_it_earns_are_two_diagrams() {
    let figure = first_figure(&Folder::project(), "muehle");
    let steps = &figure["steps"];
    assert_eq!(
        each(steps, "/notation"),
        json!(["d7 → d6", "× d2", "a1 → d7"])
    );
    assert_eq!(each(steps, "/name"), json!(["Anna", "Anna", "Beat"]));
    assert_eq!(each(steps, "/least_width"), json!([55.0, 55.0, 55.0]));

    let letters = json!(["a", "b", "c", "d", "e", "f", "g"]);
    assert_eq!(each(&steps[0]["columns"], "/label"), letters);
    assert_eq!(items(&steps[0]["rows"]).len(), 7);
}

#[test]
fn a_track_has_dice_and_numbers_in_place_of_coordinates() {
    let example = "start = { pawn = ['33', '66'] }\nplay = [{ roll = 3 }, { roll = 2 }]";
    let figure = first_figure(&with_example("leiterspiel", example), "leiterspiel");
    let steps = &figure["steps"];
    assert_eq!(
        each(steps, "/notation"),
        json!(["33 → 36 → 55", "66 → 68 → 47"])
    );
    assert_eq!(each(steps, "/dice"), json!([[3], [2]]));
    assert_eq!(each(steps, "/columns"), json!([[], []]));
}

#[test]
fn the_keys_of_a_board_choose_the_actions_and_the_view() {
    let play = "play = [{ from = 'm5' }, { to = 'n6' }, { from = 'e9' }, { to = 'g9' }]";
    let shown = |keys: &str| {
        let example = format!("{play}\nfigure = {{ kind = 'board'{keys} }}");
        first_figure(&with_example("halma-3", &example), "halma-3")["steps"].take()
    };
    let excerpts = shown("");
    assert_eq!(each(&excerpts, "/notation"), json!(["m5 → n6", "e9 → g9"]));
    assert!(items(&excerpts[0]["rows"]).len() < 8);

    let whole = shown(", last = 1, excerpt = false");
    assert_eq!(each(&whole, "/notation"), json!(["e9 → g9"]));
    assert_eq!(items(&whole[0]["rows"]).len(), 17);
}

#[test]
fn a_fresh_example_on_a_board_fills_one_row_at_most() {
    let figure = first_figure(&Folder::project(), "halma-3 --set limit=100");
    assert_eq!(figure["kind"], "board");
    assert!((1..=3).contains(&items(&figure["steps"]).len()));
}

#[test]
fn each_field_of_the_mat_that_is_used_has_a_column() {
    let figure = first_figure(&Folder::project(), "pinke-pinke");
    let columns = &figure["columns"];
    assert_eq!(
        each(columns, "/key/0/text"),
        json!([null, null, "5", "7", "11"])
    );
    assert_eq!(columns[3]["shape"], "box");
    assert_eq!(
        each(columns, "/start"),
        json!(["100", "100", "0", "0", "0"])
    );
    assert_eq!(each(columns, "/total"), json!(["84", "104", "5", "7", "0"]));

    let rows = &figure["rows"];
    assert_eq!(each(rows, "/acts/0/sum"), json!([11, 7, 5, 11]));
    let arrows = json!([[0, 4], [1, 3], [0, 2], [4, 1]]);
    assert_eq!(each(rows, "/lines/0/payments/0"), arrows);
    let last_cells = each(&rows[3]["lines"][0]["cells"], "/value");
    assert_eq!(last_cells, json!([null, 11, null, null, -11]));
}

#[test]
fn a_sweep_empties_several_fields_in_one_line() {
    let example = "play = [{ roll = [3, 4] }, { roll = [2, 3] }, { roll = [1, 1] }]
        figure = { kind = 'ledger', fields = 'lying', head = ':star:{field}' }";
    let figure = first_figure(&with_example("pinke-pinke", example), "pinke-pinke");
    let cells = each(&figure["rows"][2]["lines"][0]["cells"], "/value");
    assert_eq!(cells, json!([12, null, -5, -7]));
    assert_eq!(
        figure["columns"][2]["key"],
        json!([{ "icon": "star" }, { "text": "5" }])
    );
}

/// Rules in which all pay, and then one player scores, is paid, pays on and goes out.
const A_BIT_OF_ALL: &str = "
for q in players:
    pay(q, POT, 1)
for p in turns():
    die = roll(p)
    choose(p, 'call', ('high', 'low'))
    say('double', twice=2 * die)
    score(p, 2 * die)
    pay(POT, p, 3)
    pay(p, players[1], 2)
    out(p)
    loses(p)";
const ITS_PLAY: &str = "play = [{ roll = 4 }, { call = 'high' }]";

#[test]
fn no_cell_holds_two_values() {
    let figure = first_figure(&with_own_game(A_BIT_OF_ALL, ITS_PLAY), "own");
    let columns = &figure["columns"];
    let kinds = json!(["score", "purse", "purse", "purse", "pot"]);
    assert_eq!(each(columns, "/kind"), kinds);
    assert_eq!(each(columns, "/total"), json!([null, "10", "11", "9", "0"]));
    assert_eq!(columns[1]["result"], "loses");

    let turn = &figure["rows"][0]["lines"];
    assert_eq!(each(turn, "/cells/0/value"), json!(["8", null, null]));
    assert_eq!(each(turn, "/cells/1/value"), json!([3, -2, null]));
    assert_eq!(turn[2]["cells"][1]["kind"], "out");
}

#[test]
fn show_gives_marks_to_a_word_and_to_a_say() {
    let keys = "kind = 'ledger', show = { high = ':up:', double = '{twice}' }";
    let folder = with_own_game(A_BIT_OF_ALL, &format!("{ITS_PLAY}\nfigure = {{ {keys} }}"));
    let figure = first_figure(&folder, "own");
    let acts = &figure["rows"][0]["acts"];
    assert_eq!(each(acts, "/kind"), json!(["throw", "choice", "working"]));
    assert_eq!(
        each(acts, "/marks/0"),
        json!([null, { "icon": "up" }, { "text": "8" }])
    );
}

#[test]
fn a_faulty_figure_is_refused_with_its_cause() {
    for (keys, cause) in [
        ("kind = 'board'", "needs a game with a `board`"),
        ("kind = 'ledger', head = '{field}'", "`head` needs `fields`"),
        (
            "kind = 'ledger', fields = 'lyng'",
            "`lyng` in the figure's `fields`",
        ),
        (
            "kind = 'ledger', show = { doubel = '2' }",
            "did you mean `double`",
        ),
    ] {
        let folder = with_own_game(A_BIT_OF_ALL, &format!("{ITS_PLAY}\nfigure = {{ {keys} }}"));
        assert_has(&folder.refused("booklet own --lang en"), cause);
    }
}

#[test]
fn only_one_sides_pieces_bear_a_pictogram_and_it_must_exist() {
    for (item, cause) in [
        ("item = 'man', pictogram = 'wlof'", "did you mean `wolf`"),
        (
            "item = 'man', each = true, pictogram = 'wolf'",
            "of one side",
        ),
        ("item = 'cup', pictogram = 'wolf'", "of one side"),
    ] {
        let folder = Folder::project();
        let game = format!("format = 1\nlike = 'dame'\nequipment = [{{ {item} }}]");
        folder.write("data/games/own.toml", game);
        assert_has(&folder.refused("board own"), cause);
    }
}

#[test]
fn one_row_of_pawns_shares_the_page_of_its_board() {
    let folder = Folder::empty();
    folder.ok("board leiterspiel --format pdf");
    assert!(folder.path("out/leiterspiel.pdf").exists());
    assert!(!folder.path("out/leiterspiel-pieces.pdf").exists());
}

#[test]
fn an_empty_board_or_a_shared_start_is_no_setup() {
    let folder = Folder::project();
    for (game, has_setup) in [("muehle", false), ("leiterspiel", false), ("dame", true)] {
        let data = given_to(&folder, "booklet.typ", &format!("booklet {game} --lang en"));
        assert_eq!(!data["games"][0]["setup"].is_null(), has_setup, "{game}");
    }
}

#[test]
fn stakes_are_part_of_the_start_and_a_loser_who_only_looks_on_has_a_column() {
    let code = "pay(0, POT, 2)\nroll(0)\npay(POT, 1, 1)\nloses(2)";
    let example = "play = [{ roll = [3] }]\n\
                   figure = { kind = 'ledger', token = 'match', owns = '{10 * seat}' }";
    let figure = first_figure(&with_own_game(code, example), "own");
    let columns = &figure["columns"];
    assert_eq!(each(columns, "/start"), json!(["8", "10", "10", "2"]));
    assert_eq!(each(columns, "/total"), json!(["8", "11", "10", "1"]));
    assert_eq!(columns[2]["result"], "loses");
    assert_eq!(each(&figure["rows"], "/names"), json!([["Anna"]]));
    assert_eq!(each(columns, "/key/0/text"), json!(["0", "10", "20", null]));
    assert_eq!(figure["token"], "match");
}
