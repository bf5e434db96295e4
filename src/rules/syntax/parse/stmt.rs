//! Reads statements.

use ruff_python_ast as py;

use super::Parser;
use crate::diagnostic::Result;
use crate::rules::syntax::{Block, Expr, ExprKind, Function, IfArm, Stmt, StmtKind};

impl Parser<'_> {
    /// Reads some statements in order.
    pub(super) fn stmts(&mut self, stmts: &[py::Stmt]) -> Result<Vec<Stmt>> {
        stmts.iter().map(|stmt| self.stmt(stmt)).collect()
    }

    /// Reads one statement, with all that it holds.
    pub(super) fn stmt(&mut self, stmt: &py::Stmt) -> Result<Stmt> {
        Ok(Stmt {
            kind: self.nested(stmt, |parser| parser.stmt_kind(stmt))?,
            span: self.span(stmt),
        })
    }

    fn stmt_kind(&mut self, stmt: &py::Stmt) -> Result<StmtKind> {
        match stmt {
            py::Stmt::Assign(node) => self.assignment(node),
            py::Stmt::AnnAssign(node) => self.declaration(node),
            py::Stmt::AugAssign(node) => self.update(node),
            py::Stmt::If(node) => self.if_statement(node),
            py::Stmt::For(node) if node.orelse.is_empty() && !node.is_async => self.for_loop(node),
            py::Stmt::While(node) if node.orelse.is_empty() => self.while_loop(node),
            py::Stmt::FunctionDef(node) => self.function(node).map(StmtKind::Def),
            py::Stmt::Return(node) => self.optional(node.value.as_deref()).map(StmtKind::Return),
            py::Stmt::Assert(node) => self.assertion(node),
            py::Stmt::Global(node) => {
                let names = node.names.iter().map(ToString::to_string);
                self.usage.globals.extend(names);
                Ok(StmtKind::Pass)
            }
            py::Stmt::Expr(node) => self.expr(&node.value).map(StmtKind::Expr),
            py::Stmt::Break(_) => Ok(StmtKind::Break),
            py::Stmt::Continue(_) => Ok(StmtKind::Continue),
            py::Stmt::Pass(_) => Ok(StmtKind::Pass),

            py::Stmt::For(_) | py::Stmt::While(_) => {
                let hint = "set a variable before `break`, or use `any(…)`";
                self.refuse(stmt, "`else` after a loop", hint)
            }
            py::Stmt::Import(_) | py::Stmt::ImportFrom(_) => {
                let hint = "all is built in; for chance, use `roll` or `lot`";
                self.refuse(stmt, "`import`", hint)
            }
            py::Stmt::Delete(_) => self.refuse(stmt, "`del`", "use `.pop(i)` or `.remove(x)`"),
            _ => {
                let hint = "there are `if`, `for`, `while` and `def`";
                self.refuse(stmt, "statement of this kind", hint)
            }
        }
    }

    /// Reads the statements under an `if`, a loop or a `def`, and lists them as a branch.
    fn block(&mut self, stmts: &[py::Stmt]) -> Result<Block> {
        let branch = self.branches.len();
        let first_span = stmts.first().map_or(0..0, |first| self.span(first));
        self.branches.push(first_span);

        let body = self.stmts(stmts)?;
        Ok(Block { body, branch })
    }

    /// Reads what a statement assigns to.
    fn target(&mut self, target: &py::Expr) -> Result<Expr> {
        let target = self.expr(target)?;
        self.usage.note_assignment(&target);
        Ok(target)
    }

    fn assignment(&mut self, node: &py::StmtAssign) -> Result<StmtKind> {
        let targets = node.targets.iter().map(|target| self.target(target));
        let targets = targets.collect::<Result<_>>()?;
        let value = self.expr(&node.value)?;
        Ok(StmtKind::Assign(targets, value))
    }

    fn declaration(&mut self, node: &py::StmtAnnAssign) -> Result<StmtKind> {
        let Some(value) = &node.value else {
            let hint = "add one, such as `= []`";
            return self.refuse(node, "declaration without a value", hint);
        };
        let target = self.target(&node.target)?;
        let annotation = self.expr(&node.annotation)?;
        let value = self.expr(value)?;
        Ok(StmtKind::Declare(target, annotation, value))
    }

    fn update(&mut self, node: &py::StmtAugAssign) -> Result<StmtKind> {
        let target = self.target(&node.target)?;
        self.usage.note_change(&target);
        let operator = self.operator(node.op, node)?;
        let value = self.expr(&node.value)?;
        Ok(StmtKind::Update(target, operator, value))
    }

    fn if_statement(&mut self, node: &py::StmtIf) -> Result<StmtKind> {
        let test = self.expr(&node.test)?;
        let block = self.block(&node.body)?;
        let mut arms = vec![IfArm {
            test: Some(test),
            block,
        }];

        for clause in &node.elif_else_clauses {
            let test = self.optional(clause.test.as_ref())?;
            let block = self.block(&clause.body)?;
            arms.push(IfArm { test, block });
        }
        Ok(StmtKind::If(arms))
    }

    fn for_loop(&mut self, node: &py::StmtFor) -> Result<StmtKind> {
        let target = self.target(&node.target)?;
        let source = self.expr(&node.iter)?;
        let block = self.block(&node.body)?;
        Ok(StmtKind::For(target, source, block))
    }

    fn while_loop(&mut self, node: &py::StmtWhile) -> Result<StmtKind> {
        let test = self.expr(&node.test)?;
        let block = self.block(&node.body)?;
        Ok(StmtKind::While(test, block))
    }

    fn assertion(&mut self, node: &py::StmtAssert) -> Result<StmtKind> {
        let message = self.optional(node.msg.as_deref())?;
        let message = match message.map(|message| message.kind) {
            None => None,
            Some(ExprKind::Symbol(text)) => Some(text),
            Some(_) => {
                let hint = "give `assert` a plain text in quotes";
                return self.refuse(node, "computed message", hint);
            }
        };
        let test = self.expr(&node.test)?;
        Ok(StmtKind::Assert(test, message))
    }

    fn function(&mut self, node: &py::StmtFunctionDef) -> Result<Function> {
        let is_at_top_level = self.depth == 1;
        if !is_at_top_level || node.is_async || !node.decorator_list.is_empty() {
            let hint = "write a plain `def` at the top level";
            return self.refuse(node, "function of this kind", hint);
        }
        let params = self.params(&node.parameters)?;
        self.usage.note_binding(&node.name);

        // The function's body is read with names of its own.
        let module_usage = std::mem::take(&mut self.usage);
        for param in &params {
            self.usage.note_binding(&param.name);
        }
        let block = self.block(&node.body)?;
        let mut usage = std::mem::replace(&mut self.usage, module_usage);

        if params
            .iter()
            .any(|param| usage.globals.contains(&param.name))
        {
            let what = "parameter that is also `global`";
            return self.refuse(&node.name, what, "rename one of them");
        }
        self.usage.absorb(&mut usage);

        Ok(Function {
            name: node.name.to_string(),
            params,
            block,
            usage,
        })
    }
}
