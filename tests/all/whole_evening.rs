//! An evening of thirty from the roster to the winner, ranked again here without the program.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::common::{Folder, assert_has, items};

/// Everybody throws three dice, so the chance of each total can be counted here.
const THREE_DICE: &str = "format = 1
players = { min = 2, max = 6 }
equipment = [{ item = 'die', count = 3 }]
text.en = { title = 'Three dice', rules = 'Throw three dice.' }
[rules]
code = '''
for p in players:
    turn(p)
    score(p, sum(roll(p, 3)))
VERDICT()
'''
";

const NAMES: [&str; 30] = [
    "Anna", "Arben", "Beat", "Bruna", "Chiara", "Curdin", "Dario", "Dora", "Elio", "Eva", "Flurin",
    "Fritz", "Gian", "Gina", "Heidi", "Hugo", "Ida", "Jürg", "Käthi", "Ladina", "Léo", "Maëlle",
    "Nadia", "Otto", "Pia", "Regula", "Sven", "Tina", "Urs", "Vreni",
];
const LEAVERS: [&str; 2] = ["Beat", "Pia"];
const NEWCOMER: &str = "Zoë";

const PLACE_POINTS: [f64; 5] = [5.0, 3.0, 2.0, 1.0, 0.0];

/// The program simulates what is counted here, so closer shares than this could fall either way.
const SAMPLING_ERROR: f64 = 0.02;

/// What one person has gained, as the organiser would tally it.
#[derive(Default)]
struct Tally {
    points_by_round: [Option<f64>; 3],
    wins: usize,
    seconds: usize,
    /// For each total, the share of all throws that it beats.
    shares: Vec<f64>,
}

impl Tally {
    /// Returns the points in sixtieths, which every share of places is a whole number of.
    fn points(&self) -> i64 {
        let points: f64 = self.points_by_round.iter().flatten().sum();
        (points * 60.0).round() as i64
    }

    fn mean_share(&self) -> f64 {
        self.shares.iter().sum::<f64>() / self.shares.len() as f64
    }

    fn is_ahead_of(&self, other: &Self) -> bool {
        let own_counts = (self.points(), self.wins, self.seconds);
        let other_counts = (other.points(), other.wins, other.seconds);
        if own_counts != other_counts {
            return own_counts > other_counts;
        }
        let lead = self.mean_share() - other.mean_share();
        let is_clear = lead.abs() > SAMPLING_ERROR || self.shares == other.shares;
        assert!(is_clear, "the test needs other totals");
        lead > 0.0
    }
}

/// Returns the names at each table of a round, as the saved evening has them now.
fn tables(folder: &Folder, round: usize) -> Vec<Vec<String>> {
    let evening = folder.json("night --from e.toml --dry-run");
    let name = |side: &Value| side[0].as_str().unwrap().to_owned();
    let tables = items(&evening["rounds"][round - 1]["tables"]).iter();
    tables
        .map(|sides| items(sides).iter().map(name).collect())
        .collect()
}

fn table_of_each(tables: &[Vec<String>]) -> BTreeMap<&str, usize> {
    let mut numbers = BTreeMap::new();
    for (number, table) in tables.iter().enumerate() {
        for name in table {
            assert!(numbers.insert(name.as_str(), number).is_none(), "{name}");
        }
    }
    numbers
}

/// Returns a total from 5 to 16 that looks thrown, and is the same in every run.
fn thrown(name: &str, round: usize) -> i32 {
    let letters: usize = name.bytes().map(usize::from).sum();
    (5 + (letters * (2 * round + 5) + round) % 13 % 12) as i32
}

/// Returns the share of the 216 throws that lie below a total. Equal ones count half.
fn share_below(total: i32) -> f64 {
    let sums = (0..216).map(|throw| 3 + throw % 6 + throw / 6 % 6 + throw / 36);
    let halves: i32 = sums.map(|sum| 1 + (total - sum).signum()).sum();
    f64::from(halves) / 432.0
}

/// Gives the people of one table their places and points, by a merit of which more is better.
fn award(tallies: &mut BTreeMap<String, Tally>, round: usize, merits: &[(&String, i32)]) {
    for (name, merit) in merits {
        let better = merits.iter().filter(|(_, other)| other > merit).count();
        let equal = merits.iter().filter(|(_, other)| other == merit).count();
        let shared: f64 = PLACE_POINTS[better..better + equal].iter().sum();

        let tally = tallies.entry((*name).clone()).or_default();
        tally.points_by_round[round - 1] = Some(shared / equal as f64);
        tally.wins += usize::from(better == 0);
        tally.seconds += usize::from(better == 1);
    }
}

/// Plays round 1, in which the highest total wins. One total is typed wrong, and then corrected.
fn play_first_round(folder: &Folder, tallies: &mut BTreeMap<String, Tally>) {
    for table in tables(folder, 1) {
        let totals: Vec<_> = table.iter().map(|name| (name, thrown(name, 1))).collect();
        let typed = totals.iter().map(|(name, it)| format!("{name}={it}"));
        let typed = typed.collect::<Vec<_>>().join(" ");
        folder.quietly(&format!("record e.toml --round 1 {typed}"));

        award(tallies, 1, &totals);
        for (name, total) in totals {
            let tally = tallies.get_mut(name).unwrap();
            tally.shares.push(share_below(total));
        }
    }

    let mistake = folder.run("record e.toml --round 1 reg=110");
    assert_eq!(mistake.status, 0);
    assert_has(&mistake.stderr, "warning");
    let total = thrown("Regula", 1);
    folder.quietly(&format!("record e.toml --round 1 reg={total}"));
}

/// Plays round 2, whose rules name only a loser.
fn play_second_round(folder: &Folder, tallies: &mut BTreeMap<String, Tally>) {
    for table in tables(folder, 2) {
        let loser = table.iter().min_by_key(|name| thrown(name, 2)).unwrap();
        let last = table.len();
        folder.quietly(&format!("record e.toml --round 2 --places {loser}={last}"));

        let merits = table.iter().map(|name| (name, i32::from(name != loser)));
        award(tallies, 2, &merits.collect::<Vec<_>>());
    }
}

/// Plays round 3, in which the lowest total wins. Its results come from a spreadsheet.
fn play_third_round(folder: &Folder, tallies: &mut BTreeMap<String, Tally>) {
    let mut sheet = String::from("Name;Total\n");
    for table in tables(folder, 3) {
        let merits: Vec<_> = table.iter().map(|name| (name, -thrown(name, 3))).collect();
        award(tallies, 3, &merits);

        for name in &table {
            let total = thrown(name, 3);
            sheet += &format!("{name};{total}\n");
            let tally = tallies.get_mut(name).unwrap();
            tally.shares.push(1.0 - share_below(total));
        }
    }
    folder.write("third.csv", sheet);
    folder.ok("record e.toml --round 3 --from third.csv");
}

/// Lets two leave and one join after round 1, and checks who else has to move.
fn reseat(folder: &Folder) {
    let before = [1, 2, 3].map(|round| tables(folder, round));
    let leavers = LEAVERS.join(",");
    folder.ok(&format!(
        "reseat e.toml --from-round 2 --leave {leavers} --join {NEWCOMER}"
    ));
    assert_eq!(tables(folder, 1), before[0]);

    let stayers = NAMES.into_iter().filter(|name| !LEAVERS.contains(name));
    let present: BTreeSet<&str> = stayers.clone().chain([NEWCOMER]).collect();
    for round in [2, 3] {
        let after = tables(folder, round);
        let old_table = table_of_each(&before[round - 1]);
        let new_table = table_of_each(&after);
        assert_eq!(new_table.keys().copied().collect::<BTreeSet<_>>(), present);

        let moved = stayers.clone().filter(|it| old_table[it] != new_table[it]);
        assert!(moved.count() <= 4, "round {round}");
    }
}

#[test]
fn an_evening_of_thirty_gives_the_ranking_that_is_worked_out_apart() {
    let folder = Folder::empty();
    folder.write("high.toml", THREE_DICE.replace("VERDICT", "highest_wins"));
    folder.write("low.toml", THREE_DICE.replace("VERDICT", "lowest_wins"));
    folder.write("club.txt", NAMES.join("\n"));
    folder.ok(
        "night high.toml teure-sieben low.toml --roster club.txt --table-size 4-5 \
         --title Cup --date 2027-01-15 --lang en --save e.toml",
    );

    let mut tallies = BTreeMap::new();
    play_first_round(&folder, &mut tallies);
    assert_eq!(folder.json("standings e.toml")["complete"], false);
    reseat(&folder);
    assert!(folder.pages("night --from e.toml --round 2") > 1);
    play_second_round(&folder, &mut tallies);
    play_third_round(&folder, &mut tallies);

    let report = folder.json("standings e.toml");
    assert_eq!(report["complete"], true);
    let lines = items(&report["standings"]);
    assert_eq!(lines.len(), NAMES.len() + 1);
    assert!(lines.is_sorted_by_key(|line| line["rank"].as_u64()));

    let sixtieths = |points: f64| (points * 60.0).round() as i64;
    for line in lines {
        let own = &tallies[line["name"].as_str().unwrap()];
        let ahead = tallies.values().filter(|other| other.is_ahead_of(own));
        assert_eq!(line["rank"], ahead.count() + 1, "{line}");
        assert_eq!(line["points"].as_f64().map(sixtieths), Some(own.points()));
        for (told, own) in items(&line["rounds"]).iter().zip(own.points_by_round) {
            assert_eq!(told.as_f64().map(sixtieths), own.map(sixtieths), "{line}");
        }
    }
    folder.ok("standings e.toml --certificates 3 -o winners.pdf");
}
