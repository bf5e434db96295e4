//! Tests of the compiler and the linker together. `tests/all/` tries the language through the
//! program.

mod listing;
mod pins;
