//! Reachability and definite assignment, which are worked out while the code is emitted.
//!
//! One walk is enough. A jump back to the head of a loop has assigned at least what the entry to
//! the loop had, so it cannot change what holds there.

/// The number of a name's binding. Each inlined copy of a function has bindings of its own.
#[derive(Clone, Copy)]
pub struct BindingId(pub usize);

/// What holds on every path to one point of the code.
#[derive(Clone)]
pub enum FlowState {
    /// No path leads here.
    Unreachable,
    /// For each binding, `assigned` tells whether it has a value. Those beyond its end have none.
    Reachable { assigned: Vec<bool> },
}

impl FlowState {
    /// Returns the state at the start of the program, where nothing has a value.
    pub fn entry() -> Self {
        Self::Reachable {
            assigned: Vec::new(),
        }
    }

    /// Returns whether any path leads here.
    pub fn is_reachable(&self) -> bool {
        matches!(self, Self::Reachable { .. })
    }

    /// Returns whether a binding has a value on every path here. With no path, every binding has.
    pub fn is_assigned(&self, binding: BindingId) -> bool {
        match self {
            Self::Unreachable => true,
            Self::Reachable { assigned } => assigned.get(binding.0) == Some(&true),
        }
    }

    /// Records that a binding has a value from here on.
    pub fn mark_assigned(&mut self, binding: BindingId) {
        let Self::Reachable { assigned } = self else {
            return;
        };
        if assigned.len() <= binding.0 {
            assigned.resize(binding.0 + 1, false);
        }
        assigned[binding.0] = true;
    }

    /// Adds another path to this point, and keeps only what holds on that one too.
    pub fn merge(&mut self, incoming: &Self) {
        let Self::Reachable { assigned: theirs } = incoming else {
            return;
        };
        let Self::Reachable { assigned: ours } = self else {
            *self = incoming.clone();
            return;
        };

        ours.truncate(theirs.len());
        for (ours, theirs) in ours.iter_mut().zip(theirs) {
            *ours &= *theirs;
        }
    }
}
