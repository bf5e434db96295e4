//! Tests through the real binary, linked as one.

mod board;
mod common;
mod sheet;
