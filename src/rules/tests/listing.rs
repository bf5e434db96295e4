//! Prints a linked program as an assembly listing.
//!
//! A line has the instruction's address, its mnemonic, its operands and, where it changes, the line
//! of the rules that it comes from. `r7` is a register, `r7..10` a run of them, and `#6` a
//! constant. An operand after `&` is changed in place, one after `->` is written, and `@` marks
//! where a jump leads. Where the machine may rest, a line lists the registers that are live.

use std::fmt::Write;
use std::ops::Range;

use crate::rules::op::{CONSTANTS, Op, SetEdit};
use crate::rules::operands::Access;
use crate::rules::{Program, Scores};

/// A constant of more words than this is shown by its length only.
const MAX_SHOWN_WORDS: usize = 6;

/// Returns the listing of a program.
pub fn listing(program: &Program) -> String {
    let mut text = String::new();
    let mut last_source = String::new();

    for (pc, op) in program.ops.iter().enumerate() {
        let source = source_line(program, pc);
        if source != last_source {
            writeln!(text, "; {source}").unwrap();
            last_source = source;
        }

        let mut line = format!("{pc:4}  {:21} {}", mnemonic(*op), operands(program, *op));
        if program.summed.contains(&pc) {
            line += "  (only the sum matters)";
        }
        let live = live_registers(program, pc);
        if !live.is_empty() {
            line += &format!("  (live: {})", live.join(" "));
        }
        writeln!(text, "{}", line.trim_end()).unwrap();
    }
    text
}

/// Returns the line of the definition that an instruction comes from.
fn source_line(program: &Program, pc: usize) -> String {
    let span = program.spans[pc].clone();
    let place = program.environment.sources.place(span).unwrap();
    let line = place.source.text.lines().nth(place.line() - 1).unwrap();
    line.trim().to_owned()
}

fn live_registers(program: &Program, pc: usize) -> Vec<String> {
    let first_own = program.environment.first_own_register();
    program
        .live(pc, Scores::Omitted)
        .filter(|run| run.start >= first_own && !run.is_empty())
        .map(|run| registers(program, run))
        .collect()
}

fn operands(program: &Program, mut op: Op) -> String {
    let mut parts = Vec::new();
    let mut results = Vec::new();
    op.operands(|access, at, words| {
        let start = usize::from(*at);
        let shown = registers(program, start..start + words);
        match access {
            Access::Read => parts.push(shown),
            Access::Change => parts.push(format!("&{shown}")),
            Access::Write => results.push(format!("-> {shown}")),
        }
    });

    parts.append(&mut results);
    if let Some(target) = op.target_mut() {
        parts.push(format!("@{target}"));
    }
    parts.join(" ")
}

fn registers(program: &Program, run: Range<usize>) -> String {
    let Some(offset) = run.start.checked_sub(CONSTANTS.into()) else {
        return match run.len() {
            0 => "()".to_owned(),
            1 => format!("r{}", run.start),
            _ => format!("r{}..{}", run.start, run.end - 1),
        };
    };
    match &program.environment.constants[offset..][..run.len()] {
        [number] => format!("#{number}"),
        words if words.len() <= MAX_SHOWN_WORDS => format!("#{words:?}"),
        words => format!("#[{} words]", words.len()),
    }
}

/// Returns the instruction's name, with those of its settings that are no registers.
fn mnemonic(op: Op) -> String {
    match op {
        Op::IfLess { is, .. }
        | Op::IfEqual { is, .. }
        | Op::IfIn { is, .. }
        | Op::IfEmpty { is, .. }
        | Op::IfSubset { is, .. }
        | Op::IfAnySubset { is, .. }
        | Op::IfSensible { is, .. } => {
            let sense = if is { "if" } else { "unless" };
            format!("{sense}-{}", name(op))
        }
        Op::Calculate { how, .. } => lower_case(how),
        Op::Board { query, .. } => format!("board.{}", lower_case(query)),
        Op::PushMoves { query, landing, .. } => {
            format!("push-moves.{}.{}", lower_case(query), lower_case(landing))
        }
        Op::Edit { how, .. } => format!("set.{}", edit_name(how)),
        Op::EditAt { how, .. } => format!("set-at.{}", edit_name(how)),
        Op::Ask { kind, scale, .. } => {
            let kind = lower_case(kind);
            format!("{kind} ({}, {}, …)", scale.at(0), scale.at(1))
        }
        Op::NextTurn { once: true, .. } => "next-turn.once".to_owned(),
        Op::Sort {
            key, descending, ..
        } => {
            let order = if descending { "down" } else { "up" };
            format!("sort.{order} by {key}")
        }
        Op::Neighbour {
            clockwise: false, ..
        } => "seat-before".to_owned(),
        Op::Strike { open: true, .. } => "restore".to_owned(),
        Op::End(Some(ranking)) => {
            let extreme = if ranking.highest { "highest" } else { "lowest" };
            let result = if ranking.wins { "wins" } else { "loses" };
            format!("end.{extreme}-{result}")
        }
        Op::Event(number) | Op::Branch(number) => format!("{} {number}", name(op)),
        Op::Charge(operations) => format!("{} {operations}", name(op)),
        _ => name(op).to_owned(),
    }
}

fn lower_case(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

fn edit_name(edit: SetEdit) -> &'static str {
    match edit {
        SetEdit::Add => "add",
        SetEdit::Discard => "discard",
        SetEdit::Remove => "remove",
    }
}

/// The names are spelt out, so that renaming a variant changes no snapshot.
fn name(op: Op) -> &'static str {
    match op {
        Op::Copy { .. } => "copy",
        Op::CopySet { .. } => "copy-set",
        Op::CopyMany { .. } => "copy-many",
        Op::Add { .. } => "add",
        Op::Subtract { .. } => "subtract",
        Op::Multiply { .. } => "multiply",
        Op::Calculate { .. } => "calculate",
        Op::Min { .. } => "min",
        Op::Max { .. } => "max",
        Op::Abs { .. } => "abs",
        Op::Compare { .. } => "compare",
        Op::Label(_) => "label",
        Op::Jump(_) => "jump",
        Op::Loop(_) => "loop",
        Op::IfLess { .. } => "less",
        Op::IfEqual { .. } => "equal",
        Op::IfIn { .. } => "in",
        Op::IfEmpty { .. } => "empty",
        Op::IfSubset { .. } => "subset",
        Op::IfAnySubset { .. } => "any-subset",
        Op::IfSensible { .. } => "sensible",
        Op::NextNumber { .. } => "next-number",
        Op::NextItem { .. } => "next-item",
        Op::NextMember { .. } => "next-member",
        Op::NextTurn { .. } => "next-turn",
        Op::Load { .. } => "load",
        Op::Store { .. } => "store",
        Op::Clear { .. } => "clear",
        Op::Push { .. } => "push",
        Op::PushEach { .. } => "push-each",
        Op::Extend { .. } => "extend",
        Op::Delete { .. } => "delete",
        Op::Cut { .. } => "cut",
        Op::Find { .. } => "find",
        Op::Count { .. } => "count",
        Op::Sum { .. } => "sum",
        Op::Sort { .. } => "sort",
        Op::Reverse { .. } => "reverse",
        Op::CountSubsets { .. } => "count-subsets",
        Op::NthSubset { .. } => "nth-subset",
        Op::Edit { .. } => "set",
        Op::EditAt { .. } => "set-at",
        Op::Union { .. } => "union",
        Op::Intersection { .. } => "intersection",
        Op::Difference { .. } => "difference",
        Op::SymmetricDifference { .. } => "symmetric-difference",
        Op::Size { .. } => "size",
        Op::Nth { .. } => "nth",
        Op::Highest { .. } => "highest",
        Op::Board { .. } => "board",
        Op::Ray { .. } => "board.ray",
        Op::PushMoves { .. } => "push-moves",
        Op::AddDirections { .. } => "add-directions",
        Op::Ask { .. } => "ask",
        Op::Dice { .. } => "dice",
        Op::Turn { .. } => "turn",
        Op::Neighbour { .. } => "seat-after",
        Op::Seats { .. } => "seats",
        Op::Mark { .. } => "mark",
        Op::Score { .. } => "score",
        Op::Pay { .. } => "pay",
        Op::Strike { .. } => "strike",
        Op::Progress => "progress",
        Op::Charge(_) => "charge",
        Op::End(_) => "end",
        Op::Check { .. } => "check",
        Op::Fail(_) => "fail",
        Op::Event(_) => "event",
        Op::Branch(_) => "branch",
    }
}
