//! Reachability, definite assignment and loans, which are worked out while the code is emitted.
//!
//! For the first two, one walk is enough. A jump back to the head of a loop has assigned at least
//! what the entry to the loop had, so it cannot change what holds there. It can bring new loans.

use super::Compiler;
use super::infer::{NodeId, NodeRole};
use super::loan::{LoanState, Loans};
use crate::rules::op::JumpTarget;

/// The number of a name's binding. Each inlined copy of a function has bindings of its own.
#[derive(Clone, Copy)]
pub struct BindingId(pub usize);

/// What is known of the paths to one point of the code.
#[derive(Clone)]
pub enum FlowState {
    /// No path leads here.
    Unreachable,
    /// Some path does.
    Reachable {
        /// For each binding, whether it has a value on every path. Those beyond the end have none.
        assigned: Vec<bool>,
        /// The loans of any path.
        loans: Loans,
    },
}

impl FlowState {
    /// Returns the state at the start of the program, where nothing has a value.
    pub fn entry() -> Self {
        Self::Reachable {
            assigned: Vec::new(),
            loans: Loans::default(),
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
            Self::Reachable { assigned, .. } => assigned.get(binding.0) == Some(&true),
        }
    }

    /// Records that a binding has a value from here on.
    pub fn mark_assigned(&mut self, binding: BindingId) {
        let Self::Reachable { assigned, .. } = self else {
            return;
        };
        if assigned.len() <= binding.0 {
            assigned.resize(binding.0 + 1, false);
        }
        assigned[binding.0] = true;
    }

    /// Returns the loans, if any path leads here.
    pub fn loans(&self) -> Option<&Loans> {
        match self {
            Self::Unreachable => None,
            Self::Reachable { loans, .. } => Some(loans),
        }
    }

    /// Changes the loans, if any path leads here.
    pub fn update_loans(&mut self, update: impl FnOnce(&mut Loans)) {
        if let Self::Reachable { loans, .. } = self {
            update(loans);
        }
    }

    /// Returns whether, on some path here, a loan of a borrower is in a state.
    pub fn has_loan(&self, borrower: NodeId, state: LoanState) -> bool {
        let loans = self.loans();
        loans.is_some_and(|loans| loans.may_be(borrower, state))
    }

    /// Returns whether, on some path here, a list or set of an owner is lent.
    pub fn is_lent(&self, owner: NodeId) -> bool {
        self.loans().is_some_and(|loans| loans.is_lent(owner))
    }

    /// Returns whether, on some path here, an owner shares its lists and sets of some height.
    pub fn is_shared(&self, owner: NodeId, height: usize) -> bool {
        let loans = self.loans();
        loans.is_some_and(|loans| loans.is_shared(owner, height))
    }

    /// Adds another path to this point.
    pub fn merge(&mut self, incoming: &Self) {
        let Self::Reachable {
            assigned: incoming_assigned,
            loans: incoming_loans,
        } = incoming
        else {
            return;
        };
        let Self::Reachable { assigned, loans } = self else {
            *self = incoming.clone();
            return;
        };

        assigned.truncate(incoming_assigned.len());
        for (ours, theirs) in assigned.iter_mut().zip(incoming_assigned) {
            *ours &= *theirs;
        }
        loans.merge(incoming_loans);
    }
}

/// The head of a loop whose body is being compiled.
pub struct LoopHead {
    node: NodeId,
    /// The loans with which the body is compiled.
    loans: Loans,
}

impl Compiler<'_> {
    /// Places the label at the head of a loop, with the loans that its foot is known to bring.
    pub fn begin_loop(&mut self, label: JumpTarget) -> LoopHead {
        self.place_label(label);

        let node = self.node_id(self.span.clone(), NodeRole::LoopHead(self.depth));
        if let Some(from_foot) = self.inference.loans_at_foot(node) {
            self.flow.update_loans(|loans| loans.merge(from_foot));
        }
        let loans = self.flow.loans().cloned().unwrap_or_default();
        LoopHead { node, loans }
    }

    /// Records the loans at the foot of a loop. The jump back to its head is to come next.
    pub fn end_loop(&mut self, head: &LoopHead) {
        if let Some(loans) = self.flow.loans() {
            let new_loans = loans.since(&head.loans);
            self.inference.add_loans_at_foot(head.node, &new_loans);
        }
    }
}
