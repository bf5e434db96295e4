//! The stack of scopes: which names can be seen, what they are bound to, and which have a value.

use indexmap::{IndexMap, IndexSet};

use super::Compiler;
use super::alias::Alias;
use super::errors::unknown_name;
use super::flow::BindingId;
use super::infer::{Inference, Local, NodeId, NodeRole};
use super::operand::Operand;
use crate::diagnostic::{Result, Span};
use crate::rules::op::JumpTarget;
use crate::rules::syntax::{Expr, Function, NameUsage};
use crate::rules::types::{Type, TypedReg};

/// The index of the top level in the stack of scopes.
pub const MODULE_SCOPE: usize = 0;

/// The names of the module, of one inlined call, or of a comprehension or a lambda.
#[derive(Default)]
pub struct Scope<'a> {
    /// The call that it belongs to, which tells apart the inlined copies of a function.
    pub call: NodeId,
    /// The body of its comprehension or lambda, which tells it from others in the same call.
    pub body: Span,
    /// What its code does with its names. A comprehension or a lambda has `None`.
    pub usage: Option<&'a NameUsage>,
    /// Its own names, in the order in which their registers are allocated.
    pub bindings: IndexMap<&'a str, Binding<'a>>,
    /// The loops that are open in it, of which the last is the innermost.
    pub loops: Vec<LoopLabels>,
    /// Where `return` leads, if it is a function's scope.
    pub exit: Option<FunctionExit>,
    /// What the values that the function returns are aliases of.
    pub result_aliases: Vec<Alias>,
    /// Whether a list or set of its variables may have another name too. If not, a list that a
    /// function returns from its own variable is free for a new name.
    pub has_alias: bool,
}

/// Where `continue` and `break` jump to in one loop.
#[derive(Clone, Copy)]
pub struct LoopLabels {
    /// The label behind the loop's body.
    pub continue_to: JumpTarget,
    /// The label behind the whole loop.
    pub break_to: JumpTarget,
}

/// How `return` leaves an inlined function.
#[derive(Clone, Copy)]
pub struct FunctionExit {
    /// The local that takes the returned value.
    pub result: Local,
    /// The label behind the function's body.
    pub label: JumpTarget,
}

/// One name in one scope.
#[derive(Clone)]
pub struct Binding<'a> {
    /// Its number in the analysis of definite assignment.
    pub id: BindingId,
    /// What stands for it as an owner or a borrower of lists and sets.
    pub node: NodeId,
    /// What the name stands for.
    pub kind: BindingKind<'a>,
}

/// What a name of the code stands for.
#[derive(Clone)]
pub enum BindingKind<'a> {
    /// A variable, with registers of its own.
    Variable(Local),
    /// A value that lies elsewhere: a constant, an argument that is never assigned, or the item of
    /// a comprehension or a lambda.
    Operand(Operand),
    /// A function that `def` has defined.
    Function(DefinedFunction<'a>),
}

/// A function of the code, with the values of its defaults.
#[derive(Clone)]
pub struct DefinedFunction<'a> {
    /// Its definition, which is compiled anew at each call.
    pub syntax: &'a Function,
    /// For each parameter, its constant default, if it has one.
    pub defaults: Vec<Option<Operand>>,
}

impl BindingKind<'_> {
    /// Returns the value that the name stands for, unless it names a function.
    pub fn operand(&self, inference: &Inference) -> Option<Operand> {
        match self {
            Self::Variable(local) => Some(inference.operand(*local)),
            Self::Operand(operand) => Some(operand.clone()),
            Self::Function(_) => None,
        }
    }
}

impl<'a> Scope<'a> {
    /// Returns its names with their values, except functions and variables that never get a value.
    pub fn operands(&self, inference: &Inference) -> impl Iterator<Item = (&'a str, Operand)> {
        self.bindings
            .iter()
            .filter_map(|(name, binding)| Some((*name, binding.kind.operand(inference)?)))
            .filter(|(_, operand)| operand.ty != Type::Never)
    }
}

impl<'a> Compiler<'a> {
    /// Returns the innermost scope.
    pub fn current_scope(&mut self) -> &mut Scope<'a> {
        self.scopes
            .last_mut()
            .expect("statements are compiled within a scope")
    }

    /// Opens the top-level scope. The `position` variables come first, so that they lie together.
    pub fn enter_module_scope(&mut self) -> Result<()> {
        let usage = &self.module.usage;
        let mut names = IndexSet::new();
        for name in self.setup.position {
            if !usage.assigned.contains_key(name.as_str()) {
                let error = unknown_name("variable", name, usage.assigned.keys());
                return Err(error.at(self.setup.sources.place(name.span())));
            }
            names.insert(name.as_str());
        }
        names.extend(usage.assigned.keys().map(String::as_str));

        let start = self.next_register;
        self.enter_scope(usage, names);

        let end = self.scopes[MODULE_SCOPE]
            .operands(&self.inference)
            .filter(|(name, _)| self.is_position_variable(name))
            .map(|(_, operand)| operand.registers().end)
            .fold(start, usize::max);
        self.environment.position = start..end;
        Ok(())
    }

    /// Opens the scope of a function that the current node calls.
    pub fn enter_function_scope(&mut self, function: &'a Function, exit: FunctionExit) {
        let usage = &function.usage;
        self.enter_scope(usage, usage.assigned.keys().map(String::as_str));
        self.current_scope().exit = Some(exit);
    }

    /// Opens the scope of a comprehension or a lambda, which also sees the names around it.
    pub fn enter_nested_scope(&mut self, body: &Expr) {
        let outer_call = self.scopes.last().map(|scope| scope.call);
        self.scopes.push(Scope {
            call: outer_call.unwrap_or_default(),
            body: body.span.clone(),
            ..Scope::default()
        });
    }

    /// Closes the innermost scope, whose names give back what they have borrowed.
    pub fn leave_scope(&mut self) -> Scope<'a> {
        let scope = self.scopes.pop().unwrap_or_default();
        for binding in scope.bindings.values() {
            self.flow.update_loans(|loans| loans.end(binding.node));
        }
        scope
    }

    /// Opens the scope of a function or of the module, and allocates a variable for each name.
    fn enter_scope(&mut self, usage: &'a NameUsage, names: impl IntoIterator<Item = &'a str>) {
        let call = self.node_id(self.span.clone(), NodeRole::Call);
        self.scopes.push(Scope {
            call,
            usage: Some(usage),
            ..Scope::default()
        });

        for (index, name) in names.into_iter().enumerate() {
            // The call and the index identify a variable, so it needs no span.
            let local = self.allocate_local_at(0..0, NodeRole::Variable(index));
            let binding = Binding {
                id: self.new_binding_id(),
                node: local.id,
                kind: BindingKind::Variable(local),
            };
            self.current_scope().bindings.insert(name, binding);
        }
    }

    /// Binds a name in the scope with the given index, where it has a value from here on.
    pub fn bind(&mut self, scope: usize, name: &'a str, kind: BindingKind<'a>) {
        let binding = match self.scopes[scope].bindings.get(name) {
            Some(earlier) => Binding { kind, ..*earlier },
            None => {
                let role = NodeRole::Variable(self.scopes[scope].bindings.len());
                Binding {
                    id: self.new_binding_id(),
                    node: self.node_id(self.scopes[scope].body.clone(), role),
                    kind,
                }
            }
        };

        if let BindingKind::Operand(value) = &binding.kind {
            self.begin_loan(binding.node, &value.aliases);
        }
        self.flow.mark_assigned(binding.id);
        self.scopes[scope].bindings.insert(name, binding);
    }

    /// Records that a visible name has a value from here on.
    pub fn mark_assigned(&mut self, name: &str) {
        if let Some(scope) = self.scope_of(name) {
            self.flow
                .mark_assigned(self.scopes[scope].bindings[name].id);
        }
    }

    /// Binds a name in the innermost scope to a value, without a copy.
    pub fn bind_operand(&mut self, name: &'a str, operand: Operand) {
        let innermost = self.scopes.len() - 1;
        self.bind(innermost, name, BindingKind::Operand(operand));
    }

    fn new_binding_id(&mut self) -> BindingId {
        let id = BindingId(self.binding_count);
        self.binding_count += 1;
        id
    }

    /// Returns the indices of the scopes whose names can be seen, the innermost first.
    ///
    /// A function sees its own scopes and the top level, but not those of its callers.
    pub fn visible_scopes(&self) -> impl Iterator<Item = usize> {
        let function_scope = self
            .scopes
            .iter()
            .rposition(|scope| scope.usage.is_some())
            .unwrap_or(MODULE_SCOPE);
        let own_scopes = (function_scope..self.scopes.len()).rev();
        let top_level = (function_scope != MODULE_SCOPE).then_some(MODULE_SCOPE);
        own_scopes.chain(top_level)
    }

    /// Returns the index of the innermost visible scope that has a name.
    pub fn scope_of(&self, name: &str) -> Option<usize> {
        self.visible_scopes()
            .find(|scope| self.scopes[*scope].bindings.contains_key(name))
    }

    /// Returns the variables that can be seen and have a value here, the innermost first.
    pub fn visible_variables(&self) -> Vec<(String, TypedReg)> {
        let mut variables = Vec::new();
        for scope in self.visible_scopes() {
            for (name, binding) in &self.scopes[scope].bindings {
                if self.flow.is_assigned(binding.id)
                    && let Some(operand) = binding.kind.operand(&self.inference)
                {
                    variables.push(((*name).to_owned(), operand.typed()));
                }
            }
        }
        variables
    }

    /// Returns whether any code changes the list or set of a visible name in place.
    pub fn is_mutated(&self, name: &str) -> bool {
        self.scope_of(name)
            .and_then(|scope| self.scopes[scope].usage)
            .is_some_and(|usage| usage.changed.contains(name))
    }

    /// Returns whether the definition's `position` lists a name.
    pub fn is_position_variable(&self, name: &str) -> bool {
        self.setup.position.iter().any(|listed| **listed == name)
    }
}
