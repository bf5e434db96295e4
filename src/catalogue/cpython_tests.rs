//! The machine against CPython: the same rules and answers give the same events.
//!
//! These need `python3`, so they run only with `--ignored`. Its side is in `tests/cpython/`.

use std::io::Write;
use std::process::{Command, Stdio};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde_json::{Value, json};

use super::{Catalogue, Game};
use crate::board::Board;
use crate::diagnostic::{Code, Source};
use crate::files::Files;
use crate::rules::{Ask, Driver, Event, Machine, Mode, Pause, Rules};

/// Python is slow at the boards' `prefer`.
const MAX_QUESTIONS: usize = 300;
const PROGRAMS: usize = 2000;

struct Chance {
    random: Xoshiro256PlusPlus,
    asked: Vec<(u64, u64)>,
    events: Vec<Event>,
}

impl Driver for Chance {
    fn answer(&mut self, ask: Ask) -> Option<u64> {
        let answer =
            (self.asked.len() < MAX_QUESTIONS).then(|| self.random.next_u64() % ask.count)?;
        self.asked.push((ask.count, answer));
        Some(answer)
    }

    fn event(&mut self, event: Event) {
        self.events.push(event);
    }
}

fn play(rules: &Rules, seed: u64) -> Value {
    let sensible = if seed.is_multiple_of(2) { 0 } else { u32::MAX };
    let run = |observed| {
        let program = rules.program(Mode { sensible, observed });
        let mut machine = Machine::new(&program);
        let mut chance = Chance {
            random: SeedableRng::seed_from_u64(seed),
            asked: Vec::new(),
            events: Vec::new(),
        };
        let stop = machine.run(&mut chance);
        if matches!(stop, Ok(Pause::Over)) {
            chance.events.push(Event::End(machine.outcome()));
        }
        // Python's sets have no such limit.
        let code = stop.err().map(|fault| {
            if fault.message.contains("set cannot") {
                "limit"
            } else {
                fault.code.name()
            }
        });
        (chance, code, [machine.scores(), machine.purse()].concat())
    };
    let ((chance, fault, standing), quick) = (run(true), run(false));
    // Only an observed game looks for repeated options.
    if fault != Some(Code::DuplicateOption.name()) {
        assert_eq!(
            (&chance.asked, fault, standing),
            (&quick.0.asked, quick.1, quick.2),
            "the two programs differ"
        );
    }
    json!({ "sensible": sensible != 0, "asked": chance.asked, "events": chance.events, "fault": fault })
}

fn graph(board: &Board) -> Value {
    let point = |at| {
        let steps: Vec<_> = (0..board.directions().len())
            .map(|way| board.step(at, way))
            .collect();
        json!({
            "name": board.name(at), "cell": board.grid(at), "neighbours": board.neighbours(at),
            "steps": steps, "link": board.link(at),
        })
    };
    let points: Vec<Value> = (0..board.len()).map(point).collect();
    json!({ "points": points, "directions": board.directions(), "lines": board.lines(), "zones": board.zones() })
}

fn case(game: &Game, rules: &Rules) -> Value {
    let (definition, program) = (&game.definition, rules.program(Mode::default()));
    let (start, sheet) = (Machine::new(&program), definition.sheet.as_deref());
    json!({
        "name": format!("{} for {}", game.name(), rules.seating.players),
        "code": definition.rules.as_ref().map(|rules| &rules.code),
        "params": game.params,
        "sides": rules.seating.sides.iter().map(|seats| seats.clone().collect()).collect::<Vec<Vec<_>>>(),
        "purse": start.purse(),
        "fields": start.unstruck().concat(),
        "rows": sheet.iter().flat_map(|sheet| &sheet.rows).map(|row| &row.id).collect::<Vec<_>>(),
        "dice": definition.dice.iter().map(|(name, die)| (name.clone(), json!(die.faces))).collect::<Value>(),
        "board": game.board().map(|board| graph(board)),
        "games": (0..4).map(|seed| play(rules, seed)).collect::<Vec<_>>(),
    })
}

fn python(script: &str) -> Command {
    let mut command = Command::new("python3");
    command.arg("-B").arg(format!(
        "{}/tests/cpython/{script}",
        env!("CARGO_MANIFEST_DIR")
    ));
    command
}

fn assert_agree(cases: impl Iterator<Item = Value>) {
    let mut child = python("compare.py").stdin(Stdio::piped()).spawn().unwrap();
    let mut input = std::io::BufWriter::new(child.stdin.take().unwrap());
    cases.for_each(|case| writeln!(input, "{case}").unwrap());
    drop(input);
    assert!(child.wait().unwrap().success(), "CPython disagrees");
}

#[test]
#[ignore = "needs python3"]
fn cpython_agrees_on_every_game() {
    let catalogue = Catalogue::open(Files::open(None).unwrap()).unwrap();
    let games = catalogue.games::<&str>(&[], &[]).unwrap();
    let variants = games
        .iter()
        .flat_map(|game| catalogue.variants(game).unwrap());
    assert_agree(variants.flat_map(|game| {
        let mut tables = vec![game.definition.players.min, game.definition.players.max];
        tables.dedup();
        tables
            .into_iter()
            .map(move |players| case(&game, &game.rules(players).unwrap()))
    }));
}

#[test]
#[ignore = "needs python3"]
fn cpython_agrees_on_random_programs() {
    let output = python("generate.py")
        .args(["0", &PROGRAMS.to_string()])
        .output()
        .unwrap();
    let programs: Vec<String> = serde_json::from_slice(&output.stdout).unwrap();
    let catalogue = Catalogue::open(Files::default()).unwrap();
    let mut refused = Vec::new();
    assert_agree(programs.iter().enumerate().filter_map(|(seed, code)| {
        let head = "format = 1\nplayers = { min = 3, max = 3 }\ncounters = { each = 9 }\n";
        let source = Source::new(
            format!("seed {seed}"),
            format!("{head}rules.code = '''{code}'''"),
        );
        let game = catalogue
            .load(&source.path, source.clone(), None)
            .unwrap()
            .validate()
            .unwrap();
        game.rules(3)
            .map(|rules| case(&game, &rules))
            .map_err(|error| refused.push(error.to_string()))
            .ok()
    }));
    assert!(
        refused.len() < PROGRAMS / 50,
        "{} programs were refused:\n{}",
        refused.len(),
        refused[..10].join("\n")
    );
}
