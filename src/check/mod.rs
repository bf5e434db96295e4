//! Findings: one file per kind of check.
