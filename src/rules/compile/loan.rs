//! Which copies of lists and sets have fallen behind their owners.
//!
//! The variable of a loop, a parameter, or an operand that waits for its use may *borrow* a list
//! that another name owns and changes. It holds a copy, which is right until the owner changes that
//! list in place. From then on the copy is outdated, and reading it is an error.
//!
//! Loans are part of the flow state, so only a change on some path to a read counts. What holds at
//! the foot of a loop is inferred, and holds at its head from the next attempt on.

use std::collections::BTreeSet;

use super::alias::{Alias, Route};
use super::infer::NodeId;

/// The loans that some path to a point of the code has made.
#[derive(Clone, Default)]
pub struct Loans(BTreeSet<Loan>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Loan {
    borrower: NodeId,
    owner: NodeId,
    /// The height of the outermost list or set that is borrowed.
    height: usize,
    state: LoanState,
}

/// What has become of a borrowed list or set. On different paths a loan has different states.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LoanState {
    /// The owner has it, and may change it.
    Open,
    /// The owner has changed it in place.
    Outdated,
    /// The owner was assigned another value, so it cannot change this one.
    Detached,
    /// The owner has it beside others who cannot be told, so the owner may not change it.
    Shared,
}

impl Loans {
    /// Returns how many there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Records that a borrower holds a value with these aliases, beside what it holds already.
    pub fn lend(&mut self, borrower: NodeId, aliases: &[Alias]) {
        let may_change =
            |alias: &&Alias| matches!(alias.route, Route::MutatedName | Route::Indirect);
        let changeable = aliases.iter().filter(may_change);
        self.0.extend(changeable.map(|alias| Loan {
            borrower,
            owner: alias.owner,
            height: alias.height,
            state: LoanState::Open,
        }));
    }

    /// Records that a borrower holds nothing.
    pub fn end(&mut self, borrower: NodeId) {
        self.0
            .retain(|loan| loan.borrower != borrower || loan.state == LoanState::Shared);
    }

    /// Records that an owner has lists and sets, up to some height, that lie elsewhere too.
    pub fn share(&mut self, owner: NodeId, height: usize) {
        self.0.insert(Loan {
            borrower: owner,
            owner,
            height,
            state: LoanState::Shared,
        });
    }

    /// Returns whether a list or set of some height in an owner may lie elsewhere too.
    pub fn is_shared(&self, owner: NodeId, height: usize) -> bool {
        let mut shared = self.in_state(owner, LoanState::Shared);
        shared.any(|loan| loan.height >= height)
    }

    /// Returns whether any loan of a borrower may be in a state.
    pub fn may_be(&self, borrower: NodeId, state: LoanState) -> bool {
        let mut loans = self.0.iter();
        loans.any(|loan| loan.borrower == borrower && loan.state == state)
    }

    /// Returns whether any list or set of an owner is lent.
    pub fn is_lent(&self, owner: NodeId) -> bool {
        self.held_by(owner).next().is_some()
    }

    /// Returns the aliases of what a borrower holds.
    pub fn aliases(&self, borrower: NodeId) -> impl Iterator<Item = Alias> {
        self.0
            .iter()
            .filter(move |loan| loan.borrower == borrower && loan.state == LoanState::Open)
            .map(|loan| Alias {
                height: loan.height,
                ..Alias::of(loan.owner, Route::Indirect)
            })
    }

    /// Records that an owner changes a list or set of some height in place.
    pub fn outdate(&mut self, owner: NodeId, height: usize) {
        let outdated: Vec<Loan> = self
            .in_state(owner, LoanState::Open)
            .filter(|loan| loan.height >= height)
            .map(|loan| loan.in_state(LoanState::Outdated))
            .collect();
        self.0.extend(outdated);
    }

    /// Records that an owner is assigned another value.
    pub fn detach(&mut self, owner: NodeId) {
        let open: Vec<Loan> = self.in_state(owner, LoanState::Open).collect();
        for loan in open {
            self.0.remove(&loan);
            self.0.insert(loan.in_state(LoanState::Detached));
        }
    }

    /// Records that an owner gets a value back that it had earlier.
    pub fn reopen(&mut self, owner: NodeId) {
        let reopened: Vec<Loan> = self
            .in_state(owner, LoanState::Detached)
            .map(|loan| loan.in_state(LoanState::Open))
            .collect();
        self.0.extend(reopened);
    }

    /// Records that some lists and sets go to a new owner. Any that is lent may be among them.
    pub fn transfer(&mut self, moved: &Alias, owner: NodeId) {
        let transferred: Vec<Loan> = self
            .held_by(moved.owner)
            .map(|loan| Loan {
                owner,
                height: loan.height.min(moved.height),
                ..loan
            })
            .collect();
        self.0.extend(transferred);
    }

    /// Adds the loans of another path.
    pub fn merge(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    /// Returns those that are not among the `earlier` ones.
    pub fn since(&self, earlier: &Self) -> Self {
        Self(&self.0 - &earlier.0)
    }

    /// Returns the loans of the lists and sets that an owner may still have.
    fn held_by(&self, owner: NodeId) -> impl Iterator<Item = Loan> {
        let open = self.in_state(owner, LoanState::Open);
        open.chain(self.in_state(owner, LoanState::Shared))
    }

    fn in_state(&self, owner: NodeId, state: LoanState) -> impl Iterator<Item = Loan> {
        let loans = self.0.iter().copied();
        loans.filter(move |loan| loan.owner == owner && loan.state == state)
    }
}

impl Loan {
    fn in_state(self, state: LoanState) -> Self {
        Self { state, ..self }
    }
}
