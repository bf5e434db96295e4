//! Findings: one file per kind of check.

mod cells;
