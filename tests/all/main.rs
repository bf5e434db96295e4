//! Tests through the real binary, linked as one.

mod answers;
mod board;
mod common;
mod odds;
mod sheet;
mod sim;
