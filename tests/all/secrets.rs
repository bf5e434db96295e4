//! Tests that a plain `check` finds secrets that get out, wherever in a game that happens.

use serde_json::Value;

use crate::common::{Folder, items};

/// Returns the codes of the errors and warnings about secrets in a game for three.
fn findings(code: &str) -> Vec<String> {
    let folder = Folder::empty();
    let head = "format = 1\nplayers = { min = 3, max = 3 }";
    folder.write(
        "g.toml",
        format!("{head}\n[rules]\ncode = '''\n{code}\n'''\n"),
    );

    let run = folder.run("check g.toml --json");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let codes = items(&report["findings"]).iter().map(|it| &it["code"]);
    let codes = codes.filter_map(Value::as_str).map(str::to_owned);
    codes.filter(|code| code != "no-text").collect()
}

/// Returns twelve rounds in which each is dealt two cards and bets by the card `known`.
fn betting_rounds(known: &str) -> String {
    format!(
        "\
for n in range(12):
    deck = set(range(24))
    hand = [set() for p in players]
    for p in players:
        for _ in range(2):
            card = lot(p, 'card', deck, secret=True)
            deck.remove(card)
            hand[p].add(card)
    for p in players:
        bet = choose(p, 'bet', range(4), prefer=lambda b: b == max({known}) // 6)
        score(p, bet)
    for p in players:
        reveal(hand[p])
highest_wins()"
    )
}

#[test]
fn a_prefer_that_peeks_is_found_in_any_round_and_at_any_seat() {
    for peek in [
        "hand[after(p)]",
        "hand[after(p) if n == 11 else p]",
        "hand[0 if n == 7 and p == 2 else p]",
    ] {
        let found = findings(&betting_rounds(peek));
        assert_eq!(found, ["prefer-sees-secret"], "{peek}");
    }
}

#[test]
fn a_prefer_may_read_its_own_hand() {
    assert_eq!(findings(&betting_rounds("hand[p]")), [""; 0]);
}

#[test]
fn a_secret_is_followed_for_as_long_as_it_is_kept() {
    let code = "\
goal = roll(0, secret=True)
for _ in range(40):
    for p in players:
        score(p, roll(p))
guess = choose(1, 'guess', range(1, 7), prefer=lambda g: g == goal)
score(1, 10 * (guess == reveal(goal)))
highest_wins()";
    assert_eq!(findings(code), ["prefer-sees-secret"]);
}

#[test]
fn a_say_tells_a_secret_unless_it_is_revealed() {
    let secrets = [
        "roll(0, secret=True)",
        "lot(0, 'tile', range(9), secret=True)",
        "choose(0, 'tile', range(9), secret=True)",
    ];
    for secret in secrets {
        let game = |told| format!("n = {secret}\nroll(1)\nsay('has', n={told})\nwins(1)");
        assert_eq!(findings(&game("n + 1")), ["say-tells-secret"], "{secret}");
        assert_eq!(findings(&game("reveal(n) + 1")), [""; 0], "{secret}");
        assert_eq!(findings(&game("3")), [""; 0], "{secret}");
    }
}
