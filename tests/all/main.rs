//! Tests through the real binary, linked as one.

mod common;
