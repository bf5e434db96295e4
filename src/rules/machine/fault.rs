//! What can go wrong while rules run. The machine adds the place.

use crate::diagnostic::{Code, Diagnostic};

/// The rounds of loops that may pass between two questions.
pub const FUEL: u64 = 2_000_000;

#[cold]
pub fn overflow() -> Diagnostic {
    Diagnostic::error(Code::Overflow, "this number does not fit 64 bits")
        .hint("limit it, as with `min(…)`")
}

#[cold]
pub fn division() -> Diagnostic {
    Diagnostic::error(Code::DivisionByZero, "this divides by zero").hint("test the divisor first")
}

#[cold]
pub fn index(index: i64, len: usize) -> Diagnostic {
    Diagnostic::error(
        Code::OutOfRange,
        format!("there is no item {index} among {len}"),
    )
    .hint("items count from 0")
}

#[cold]
pub fn no_such(what: &str, number: i64) -> Diagnostic {
    Diagnostic::error(Code::OutOfRange, format!("there is no {what} {number}"))
}

#[cold]
pub fn not_in_set(item: i64) -> Diagnostic {
    Diagnostic::error(Code::OutOfRange, format!("{item} is not in the set"))
        .hint("`discard` does not mind that")
}

#[cold]
pub fn unfit_for_set(item: i64) -> Diagnostic {
    Diagnostic::error(Code::OutOfRange, format!("a set cannot hold {item}"))
        .hint("sets hold 0 to 255; use a list")
}

#[cold]
pub fn empty() -> Diagnostic {
    Diagnostic::error(Code::OutOfRange, "there is nothing to pick from")
        .hint("test for that, or give a `default=`")
}

#[cold]
pub fn full(cap: u16) -> Diagnostic {
    Diagnostic::error(
        Code::ListFull,
        format!("this makes a list longer than its bound of {cap}"),
    )
    .hint(format!(
        "declare a larger bound, as in `found: list[int, {}] = …`",
        2 * u32::from(cap.max(1))
    ))
}

#[cold]
pub fn endless() -> Diagnostic {
    Diagnostic::error(
        Code::EndlessLoop,
        format!("this loop went round {FUEL} times without a throw or a decision"),
    )
    .hint("make sure that it can end")
}

#[cold]
pub fn no_option() -> Diagnostic {
    Diagnostic::error(Code::NoOption, "there is no option to choose")
        .hint("say what happens then, before the choice")
}

#[cold]
pub fn bad_call(message: String) -> Diagnostic {
    Diagnostic::error(Code::BadCall, message)
}
