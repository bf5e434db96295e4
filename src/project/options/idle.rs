//! Warns of flags that were given, but do nothing beside the other options.
//!
//! Each options struct lists its idle flags in [`Options::list_idle_flags`](super::Options). A flag
//! that asks for what would happen anyway is obeyed, and so is not idle.

use super::origins::Origins;
use crate::diagnostic::{Code, Diagnostic, Warnings};

/// The flags that would do nothing in one call, whether they were given or not.
#[derive(Default)]
pub struct IdleFlags(Vec<IdleFlag>);

struct IdleFlag {
    name: &'static str,
    reason: &'static str,
}

impl IdleFlags {
    /// Lists flags by their long names. The reason ends the sentence "`--flag` does nothing …".
    ///
    /// A flag that is listed twice keeps its first reason.
    pub fn add(&mut self, names: &[&'static str], reason: &'static str) {
        for &name in names {
            if self.0.iter().all(|listed| listed.name != name) {
                self.0.push(IdleFlag { name, reason });
            }
        }
    }

    /// Warns of each that the caller gave. A default serves many calls, and need not suit them all.
    pub fn warn(&self, origins: &Origins, warnings: &Warnings) {
        for IdleFlag { name, reason } in &self.0 {
            if origins.is_given(name) {
                let message = format!("`--{name}` does nothing {reason}");
                warnings.add(Diagnostic::warning(Code::IdleFlag, message));
            }
        }
    }
}
