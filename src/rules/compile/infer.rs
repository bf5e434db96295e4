//! Type inference: a local gets the narrowest type that holds all that is stored in it.
//!
//! A local's type starts as `Never` and only widens. Its registers are allocated for the type that
//! is known at that moment, so code that was compiled before a widening is wrong and is compiled
//! again. To find its type again on the next attempt, a local is identified by its [`NodeId`].

use rustc_hash::{FxHashMap, FxHashSet};

use super::Compiler;
use super::errors::{bad_type, state_too_large};
use super::limits::DEFAULT_LIST_BOUND;
use super::loan::Loans;
use super::operand::Operand;
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::rules::op::{CONSTANTS, Reg, SeqLayout};
use crate::rules::types::{SequenceType, Type};

/// A list that has grown on so many attempts, as in `a = a + [x]`, is taken to grow for ever.
const MAX_GROWING_ATTEMPTS: usize = 3;

/// The number of a node of the tree with all calls inlined. It is the same on every attempt.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(usize);

/// What a node needs an id for. One node may need several.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum NodeRole {
    /// Its value is used only after more code has run.
    PendingOperand,
    /// It is a call, whose inlined body must be told apart from other copies.
    Call,
    /// Several paths store its result in one local.
    Result,
    /// It collects items in a list.
    CollectedItems,
    /// It keeps the best key that a loop has met.
    BestKey,
    /// It keeps the item that has that key.
    BestItem,
    /// It is the name with this index in its scope.
    Variable(usize),
    /// It is the head of a loop, which is nested so deeply.
    LoopHead(usize),
    /// Its value is assigned, to one target or to several.
    AssignedValue,
    /// It is a key, whose item has an owner elsewhere.
    KeyItem,
    /// It takes an item out of a list.
    PoppedItem,
    /// It is the machine's list that begins at this register.
    MachineList(Reg),
}

/// All that identifies a node.
#[derive(PartialEq, Eq, Hash)]
struct NodeKey {
    /// The inlined call that it lies in. That call's own key holds the calls further out.
    call: Option<NodeId>,
    span: Span,
    role: NodeRole,
}

/// A variable or a temporary whose type is inferred from what is stored in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Local {
    /// The node that it belongs to.
    pub id: NodeId,
    reg: Reg,
}

/// What is known so far about the type of one local.
struct TypeVariable {
    ty: Type,
    /// Whether the local is a variable of the code. Only those can feed their own growth.
    is_named: bool,
    /// The bound that the code declares for its list.
    declared_bound: Option<usize>,
    /// On how many attempts the type has grown in size.
    growing_attempts: usize,
    /// The last of those attempts.
    last_growing_attempt: usize,
}

impl TypeVariable {
    fn new(role: NodeRole) -> Self {
        Self {
            ty: Type::Never,
            is_named: matches!(role, NodeRole::Variable(_)),
            declared_bound: None,
            growing_attempts: 0,
            last_growing_attempt: 0,
        }
    }

    /// Returns the type that the local needs in order to hold values of `stored` too.
    fn joined_with(&self, stored: &Type) -> Result<Type> {
        let Some(mut joined) = self.ty.join(stored) else {
            return Err(conflicting_types(stored, &self.ty));
        };

        // A list that keeps growing gets the default room, or keeps what it has if that is more.
        if self.is_named && self.growing_attempts >= MAX_GROWING_ATTEMPTS {
            joined = joined.bounded(&self.ty, DEFAULT_LIST_BOUND);
        }
        if let Some(bound) = self.declared_bound
            && let Some(SequenceType { kind, item, .. }) = joined.sequence()
        {
            joined = Type::up_to(kind, item, bound);
        }

        if joined.size() >= CONSTANTS.into() {
            return Err(state_too_large());
        }
        Ok(joined)
    }

    /// Replaces the type, and counts the attempt if this is the first time that it grows in it.
    fn set_type(&mut self, ty: Type, attempt: usize) {
        let has_grown = self.ty != Type::Never && ty.size() > self.ty.size();
        if has_grown && self.last_growing_attempt != attempt {
            self.growing_attempts += 1;
            self.last_growing_attempt = attempt;
        }
        self.ty = ty;
    }
}

fn conflicting_types(stored: &Type, earlier: &Type) -> Diagnostic {
    let message = format!("this puts `{stored}` where `{earlier}` stands otherwise");
    bad_type(message).hint(
        "a variable keeps one type: use another name, or convert with `list(…)`, `tuple(…)` or \
         `set(…)`",
    )
}

/// All that the compiler has inferred, which outlives the code that it was inferred from.
#[derive(Default)]
pub struct Inference {
    revision: usize,
    /// The number of the current attempt, which is a pass or a retry of one expression.
    attempt: usize,
    node_ids: FxHashMap<NodeKey, NodeId>,
    /// For each node id, which is its index, the inlined call that the node lies in.
    calls: Vec<Option<NodeId>>,
    /// One for each node id, which is its index. That of a node which is no local stays unused.
    type_variables: Vec<TypeVariable>,
    /// The pending operands whose variable is overwritten before they are used.
    copied_operands: FxHashSet<NodeId>,
    /// The assigned values that have no room beside their variable.
    values_without_room: FxHashSet<NodeId>,
    /// For the head of each loop, the loans that its body adds.
    loans_at_foot: FxHashMap<NodeId, Loans>,
}

impl Inference {
    /// Returns a number that rises with each new fact. Code is valid if it did not rise meanwhile.
    pub fn revision(&self) -> usize {
        self.revision
    }

    /// Records that some code is about to be compiled afresh.
    pub fn begin_attempt(&mut self) {
        self.attempt += 1;
    }

    /// Returns a local as an operand, with the type that is inferred for it so far.
    pub fn operand(&self, local: Local) -> Operand {
        Operand::new(self.type_variables[local.id.0].ty.clone(), local.reg)
    }

    /// Widens the type of a local, so that it holds values of `stored` too.
    pub fn widen(&mut self, local: Local, stored: &Type) -> Result<()> {
        let variable = &mut self.type_variables[local.id.0];
        let joined = variable.joined_with(stored)?;
        if joined != variable.ty {
            variable.set_type(joined, self.attempt);
            self.revision += 1;
        }
        Ok(())
    }

    /// Records the bound that the code declares for a list. Of several, the greatest counts.
    pub fn declare_bound(&mut self, local: Local, bound: usize) {
        let variable = &mut self.type_variables[local.id.0];
        if variable.declared_bound.is_none_or(|old| old < bound) {
            variable.declared_bound = Some(bound);
            self.revision += 1;
        }
    }

    /// Returns whether an earlier attempt found that a pending operand must be copied.
    pub fn needs_copy(&self, node: NodeId) -> bool {
        self.copied_operands.contains(&node)
    }

    /// Records that a pending operand must be copied, from the next attempt on.
    pub fn require_copy(&mut self, node: NodeId) {
        if self.copied_operands.insert(node) {
            self.revision += 1;
        }
    }

    /// Returns whether an earlier attempt found no room for a value beside its variable.
    pub fn lacks_room(&self, node: NodeId) -> bool {
        self.values_without_room.contains(&node)
    }

    /// Records that there is no room for a value beside its variable.
    pub fn note_lack_of_room(&mut self, node: NodeId) {
        if self.values_without_room.insert(node) {
            self.revision += 1;
        }
    }

    /// Returns the loans that earlier attempts have found the body of a loop to add.
    pub fn loans_at_foot(&self, head: NodeId) -> Option<&Loans> {
        self.loans_at_foot.get(&head)
    }

    /// Records some loans that the body of a loop adds.
    pub fn add_loans_at_foot(&mut self, head: NodeId, loans: &Loans) {
        let known = self.loans_at_foot.entry(head).or_default();
        let count = known.len();
        known.merge(loans);
        if known.len() > count {
            self.revision += 1;
        }
    }

    /// Returns whether a node lies in an inlined call, or in any call within that.
    pub fn lies_within(&self, node: NodeId, call: NodeId) -> bool {
        let mut calls = std::iter::successors(self.calls[node.0], |inner| self.calls[inner.0]);
        calls.any(|outer| outer == call)
    }

    /// Returns the id that stands for `scores` or `purse` as an owner.
    pub fn machine_list_id(&mut self, list: SeqLayout) -> NodeId {
        self.intern(NodeKey {
            call: None,
            span: 0..0,
            role: NodeRole::MachineList(list.base),
        })
    }

    fn intern(&mut self, key: NodeKey) -> NodeId {
        let NodeKey { call, role, .. } = key;
        *self.node_ids.entry(key).or_insert_with(|| {
            let id = NodeId(self.type_variables.len());
            self.calls.push(call);
            self.type_variables.push(TypeVariable::new(role));
            id
        })
    }
}

impl Compiler<'_> {
    /// Returns the id of the node at `span`, in the inlined call that is being compiled.
    pub fn node_id(&mut self, span: Span, role: NodeRole) -> NodeId {
        let call = self.scopes.last().map(|scope| scope.call);
        self.inference.intern(NodeKey { call, span, role })
    }

    /// Allocates a local of the node at `span`, with room for the type that is inferred so far.
    pub fn allocate_local_at(&mut self, span: Span, role: NodeRole) -> Local {
        let id = self.node_id(span, role);
        let ty = self.inference.type_variables[id.0].ty.clone();
        let reg = self.allocate(ty).reg;
        Local { id, reg }
    }

    /// Allocates a local of the node that is being compiled.
    pub fn allocate_local(&mut self, role: NodeRole) -> Local {
        self.allocate_local_at(self.span.clone(), role)
    }

    /// Returns a local as an operand. It emits nothing, so a later store shows through.
    pub fn read_local(&self, local: Local) -> Operand {
        self.inference.operand(local)
    }

    /// Stores a value in a local, whose type is widened to hold it.
    pub fn store_local(&mut self, local: Local, value: &Operand) -> Result<()> {
        self.inference.widen(local, &value.ty)?;
        self.convert_into(&self.read_local(local), value)
    }
}
