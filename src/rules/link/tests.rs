//! Holds optimised programs against the same rules as the compiler wrote them.
//!
//! Both must ask the same questions, offer the same options, take the same steps and have the same
//! faults.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::*;
use crate::catalogue::Catalogue;
use crate::files::Files;
use crate::rules::tests::rules_of;
use crate::rules::{Machine, Pause};

/// A game is followed for up to so many questions.
const MAX_QUESTIONS: usize = 120;
/// Of each question, up to so many options are compared.
const MAX_OPTIONS: u64 = 40;

/// Returns the program without any optimisation. Its games cannot be packed.
fn unoptimised(rules: &CompiledRules, mode: LinkMode) -> Program {
    let players = rules.seating.players;
    let specialise = |(op, span): &(Op, Span)| Some((mode.specialise(*op, players)?, span.clone()));
    let Instructions { ops, spans } = resolve_labels(rules.code.iter().filter_map(specialise));
    Program {
        ops,
        spans,
        ..rules.program(mode)
    }
}

/// Plays a game at random, and describes each question and the end.
fn transcript(program: &Program, seed: u64) -> Vec<String> {
    let mut random = SplitMix64::seed_from_u64(seed);
    let mut machine = Machine::new(program);
    let mut lines = Vec::new();

    while lines.len() < MAX_QUESTIONS {
        let pause = machine.run(&mut ());
        let steps = machine.steps();
        match pause {
            Ok(Pause::Ask(ask)) => {
                let answers = 0..ask.count.min(MAX_OPTIONS);
                let options: Vec<_> = answers.map(|answer| machine.option(answer)).collect();
                lines.push(format!("{ask:?} {options:?} after {steps}"));
                machine.answer(random.next_u64() % ask.count);
            }
            Ok(_) => {
                let scores = machine.scores();
                lines.push(format!("{:?} {scores:?} after {steps}", machine.outcome()));
                break;
            }
            Err(fault) => {
                lines.push(format!("{} {:?}", fault.message, fault.hints));
                break;
            }
        }
    }
    lines
}

/// Asserts that optimising changes none of so many games, and returns the optimised program.
fn compare(rules: &CompiledRules, mode: LinkMode, games: u64) -> Program {
    let plain = unoptimised(rules, mode);
    let optimised = rules.program(mode);
    for seed in 0..games {
        assert_eq!(transcript(&optimised, seed), transcript(&plain, seed));
    }
    optimised
}

/// Compares a game on a board in which men stand anywhere, and each turn runs these lines.
fn compare_turns(board: &str, turn: &str) -> Program {
    let settings = format!("family = \"board\"\nboard = \"{board}\"");
    let turn = turn.replace('\n', "\n    ");
    let code = format!(
        r#"
men = [set() for p in players]
for p in turns():
    men[p] ^= {{choose(p, "put", board.points)}}
    own = set(men[p])
    taken = men[0] | men[1]
    free = board.points - taken
    {turn}
"#
    );
    compare(&rules_of(&settings, &code), LinkMode::default(), 5)
}

/// Compares a game in which each turn chooses among the moves of a comprehension.
fn compare_moves(board: &str, bound: usize, comprehension: &str) -> Program {
    let turn = format!(
        r#"
moves: list[tuple[int, int], {bound}] = {comprehension}
if moves:
    at, to = choose(p, "move", moves)
    score(p, at + 2 * to + (moves == [move for move in moves]))"#
    );
    compare_turns(board, &turn)
}

/// Returns whether any instruction of a program fits a pattern.
macro_rules! has {
    ($program:expr, $pattern:pat) => {
        $program.ops.iter().any(|op| matches!(op, $pattern))
    };
}

fn ends_with_fault(program: &Program, words: &str) -> bool {
    transcript(program, 0).last().unwrap().contains(words)
}

#[test]
fn optimising_changes_no_built_in_game() {
    let catalogue = Catalogue::open(Files::open(None).unwrap()).unwrap();
    let games = catalogue.sound_games(&[]).unwrap();
    let mut compared = 0;
    for game in games {
        let Ok(rules) = game.rules(game.usual_table()) else {
            continue;
        };
        let mode = LinkMode {
            sensible: 0b01,
            observed: false,
        };
        compare(&rules, mode, 1);
        compared += 1;
    }
    assert!(compared > 50);
}

#[test]
fn steps_and_jumps_of_all_pieces_are_listed_at_once() {
    for board in ["muehle", "dame", "halma"] {
        for targets in [
            "board.neighbours(at) & free",
            "free & board.steps(at)",
            "board.steps(at) - own",
            "board.steps(at, board.directions[0]) & free",
            "board.jumps(at, taken) - taken",
        ] {
            let comprehension = format!("[(at, to) for at in own for to in {targets}]");
            let program = compare_moves(board, 200, &comprehension);
            assert!(has!(program, Op::PushMoves { .. }), "{targets}");
        }
    }
}

#[test]
fn other_lists_of_pairs_keep_their_loop() {
    for comprehension in [
        "[(to, at) for at in own for to in board.steps(at) & free]",
        "[(p, to) for at in own for to in board.steps(at) & free]",
        "[(at, to) for at in own for to in board.steps(p) & free]",
        "[(at, to) for at in own for to in taken - board.steps(at)]",
        "[(at, to) for at in own for to in board.steps(at) - {at + 1}]",
    ] {
        let program = compare_moves("muehle", 300, comprehension);
        assert!(!has!(program, Op::PushMoves { .. }), "{comprehension}");
    }
}

#[test]
fn moves_that_are_listed_at_once_have_the_faults_of_their_loop() {
    let steps = "for to in board.steps(at) & free]";
    let too_many = compare_moves("muehle", 5, &format!("[(at, to) for at in own {steps}"));
    assert!(has!(too_many, Op::PushMoves { .. }));
    assert!(ends_with_fault(&too_many, "bound of 5"));

    let comprehension = format!("[(at, to) for at in own | {{77, 99}} {steps}");
    let off_the_board = compare_moves("muehle", 50, &comprehension);
    assert!(has!(off_the_board, Op::PushMoves { .. }));
    assert!(ends_with_fault(&off_the_board, "77"));
}

#[test]
fn a_full_line_is_looked_for_at_once() {
    for test in [
        "any(line <= own for line in board.lines)",
        "any(line <= men[1 - p] for line in board.lines)",
        "any(own >= line for line in board.lines_at(choose(p, \"at\", board.points)))",
    ] {
        let program = compare_turns("muehle", &format!("score(p, {test})"));
        assert!(has!(program, Op::IfAnySubset { .. }), "{test}");
    }
}

#[test]
fn other_searches_keep_their_loop() {
    for turn in [
        "score(p, all(line <= own for line in board.lines))",
        "score(p, any(own <= line for line in board.lines))",
        "score(p, any(line <= line & own for line in board.lines))",
        "score(p, any(line <= men[7] for line in [it for it in board.lines if it <= own]))",
        "for line in board.lines:\n    if line <= own:\n        score(p, min(line))\n        break",
    ] {
        let program = compare_turns("muehle", turn);
        assert!(!has!(program, Op::IfAnySubset { .. }), "{turn}");
    }
}

#[test]
fn directions_become_a_mask_at_once() {
    let turn = |second| {
        let ways = format!("((\"ne\", \"nw\"), (\"se\", \"{second}\"))[p]");
        format!("score(p, sum(board.steps(own, {ways})))")
    };
    let sound = compare_turns("dame", &turn("sw"));
    assert!(has!(sound, Op::AddDirections { .. }));

    let faulty = compare_turns("dame", &turn("up"));
    assert!(has!(faulty, Op::AddDirections { .. }));
    assert!(ends_with_fault(&faulty, "no such direction"));
}

#[test]
fn a_list_is_built_in_its_variable_unless_the_old_one_is_read_meanwhile() {
    let copies_a_list = |item: &str| {
        let code = format!(
            r#"
near: list[int, 32] = [0]
for p in turns():
    count = roll(p)
    near = [{item} for n in range(count)]
    score(p, choose(p, "number", near))
"#
        );
        let program = compare(&rules_of("", &code), LinkMode::default(), 5);
        has!(
            program,
            Op::CopyMany {
                from: ..CONSTANTS,
                words: 20..,
                ..
            }
        )
    };
    assert!(!copies_a_list("n + p"));
    assert!(copies_a_list("n + near[-1]"));
    assert!(copies_a_list("n + roll(p)"));
}
