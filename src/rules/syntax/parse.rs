//! From Ruff's tree of all Python to ours, refusing what rules cannot use. Only this file knows Ruff.

use ruff_python_ast as py;
use ruff_text_size::Ranged;

use super::*;
use crate::diagnostic::{Code, Diagnostic, Result, Sources};

const MAX_BYTES: usize = 64 << 10;
const MAX_DEPTH: usize = 64;

/// Ruff drops its tree by recursion, however deep that is. Up to this size, any thread has the stack for it.
const SHALLOW_BYTES: usize = 2048;
const STACK_PER_BYTE: usize = 1024;

/// Lets code be indented as a whole, as it often is in a TOML file.
const INDENT: &str = "if 1:\n";

/// `start` is where the code begins among the `sources`.
pub fn parse(code: &str, start: usize, sources: &Sources) -> Result<Module> {
    let too_large =
        |why: &str| Diagnostic::error(Code::TooLarge, why).at(sources.place(start..start));
    if code.len() > MAX_BYTES {
        return Err(too_large("the rules are longer than the limit of 64 KiB"));
    }
    let read = || {
        Parser {
            start,
            skipped: 0,
            sources,
            depth: 0,
            usage: Usage::default(),
            branches: vec![],
        }
        .module(code)
    };
    if code.len() <= SHALLOW_BYTES {
        return read();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new()
            .stack_size(code.len() * STACK_PER_BYTE)
            .spawn_scoped(scope, read);
        let thread = thread.map_err(|_| too_large("there is no memory to read the rules"))?;
        thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

struct Parser<'a> {
    start: usize,
    /// How much was put before the code.
    skipped: usize,
    sources: &'a Sources,
    depth: usize,
    usage: Usage,
    branches: Vec<Span>,
}

impl Parser<'_> {
    fn module(mut self, code: &str) -> Result<Module> {
        let first = code
            .lines()
            .find(|line| !line.trim().is_empty() && !line.trim().starts_with('#'));
        let prefix = if first.is_some_and(|line| line.starts_with([' ', '\t'])) {
            INDENT
        } else {
            ""
        };
        self.skipped = prefix.len();
        let parsed =
            ruff_python_parser::parse_module(&format!("{prefix}{code}")).map_err(|error| {
                Diagnostic::error(Code::BadSyntax, error.error.to_string())
                    .at(self.sources.place(self.span(&error.location)))
            })?;
        let mut body = Vec::new();
        for (index, stmt) in parsed.suite().iter().enumerate() {
            match stmt {
                py::Stmt::If(all) if index == 0 && self.skipped > 0 => {
                    body.extend(self.stmts(&all.body)?)
                }
                _ => body.push(self.stmt(stmt)?),
            }
        }
        Ok(Module {
            body,
            usage: self.usage,
            branches: self.branches,
        })
    }

    fn span(&self, node: &impl Ranged) -> Span {
        let at = |offset: usize| self.start + offset.saturating_sub(self.skipped);
        at(node.start().into())..at(node.end().into())
    }

    fn refuse(&self, node: &impl Ranged, what: &str, hint: &str) -> Diagnostic {
        let error = Diagnostic::error(
            Code::Unsupported,
            format!("the rules language has no {what}"),
        );
        error.at(self.sources.place(self.span(node))).hint(hint)
    }

    fn nested<T>(
        &mut self,
        node: &impl Ranged,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(T, Span)> {
        let span = self.span(node);
        if self.depth == MAX_DEPTH {
            return Err(Diagnostic::error(
                Code::TooDeep,
                format!("this is nested more than {MAX_DEPTH} deep"),
            )
            .at(self.sources.place(span))
            .hint("give its parts names of their own"));
        }
        self.depth += 1;
        let result = read(self)?;
        self.depth -= 1;
        Ok((result, span))
    }

    fn stmts(&mut self, stmts: &[py::Stmt]) -> Result<Vec<Stmt>> {
        stmts.iter().map(|stmt| self.stmt(stmt)).collect()
    }

    fn block(&mut self, stmts: &[py::Stmt]) -> Result<Block> {
        let branch = self.branches.len();
        self.branches
            .push(stmts.first().map_or(0..0, |first| self.span(first)));
        Ok(Block {
            body: self.stmts(stmts)?,
            branch,
        })
    }

    fn target(&mut self, target: &py::Expr) -> Result<Expr> {
        let target = self.expr(target)?;
        self.usage.assign(&target);
        Ok(target)
    }

    fn stmt(&mut self, stmt: &py::Stmt) -> Result<Stmt> {
        self.nested(stmt, |parser| parser.stmt_kind(stmt))
            .map(|(kind, span)| Stmt { kind, span })
    }

    fn stmt_kind(&mut self, stmt: &py::Stmt) -> Result<StmtKind> {
        Ok(match stmt {
            py::Stmt::Assign(it) => {
                let targets = it
                    .targets
                    .iter()
                    .map(|target| self.target(target))
                    .collect::<Result<_>>()?;
                StmtKind::Assign(targets, self.expr(&it.value)?)
            }
            py::Stmt::AnnAssign(it) => match &it.value {
                Some(value) => StmtKind::Declare(
                    self.target(&it.target)?,
                    self.expr(&it.annotation)?,
                    self.expr(value)?,
                ),
                None => {
                    return Err(self.refuse(
                        stmt,
                        "declaration without a value",
                        "add one, such as `= []`",
                    ));
                }
            },
            py::Stmt::AugAssign(it) => {
                let target = self.target(&it.target)?;
                self.usage.change(&target);
                StmtKind::Update(target, self.operator(it.op, stmt)?, self.expr(&it.value)?)
            }
            py::Stmt::If(it) => {
                let mut arms = vec![(Some(self.expr(&it.test)?), self.block(&it.body)?)];
                for clause in &it.elif_else_clauses {
                    arms.push((
                        self.optional(clause.test.as_ref())?,
                        self.block(&clause.body)?,
                    ));
                }
                StmtKind::If(arms)
            }
            py::Stmt::For(it) if it.orelse.is_empty() && !it.is_async => StmtKind::For(
                self.target(&it.target)?,
                self.expr(&it.iter)?,
                self.block(&it.body)?,
            ),
            py::Stmt::While(it) if it.orelse.is_empty() => {
                StmtKind::While(self.expr(&it.test)?, self.block(&it.body)?)
            }
            py::Stmt::For(_) | py::Stmt::While(_) => {
                return Err(self.refuse(
                    stmt,
                    "`else` after a loop",
                    "set a variable before `break`, or use `any(…)`",
                ));
            }
            py::Stmt::FunctionDef(it)
                if self.depth == 1 && !it.is_async && it.decorator_list.is_empty() =>
            {
                StmtKind::Def(self.function(it)?)
            }
            py::Stmt::FunctionDef(_) => {
                return Err(self.refuse(
                    stmt,
                    "function of this kind",
                    "write a plain `def` at the top level",
                ));
            }
            py::Stmt::Return(it) => StmtKind::Return(self.optional(it.value.as_deref())?),
            py::Stmt::Assert(it) => match self
                .optional(it.msg.as_deref())?
                .map(|message| message.kind)
            {
                Some(ExprKind::Symbol(message)) => {
                    StmtKind::Assert(self.expr(&it.test)?, Some(message))
                }
                None => StmtKind::Assert(self.expr(&it.test)?, None),
                Some(_) => {
                    return Err(self.refuse(
                        stmt,
                        "computed message",
                        "give `assert` a plain text in quotes",
                    ));
                }
            },
            py::Stmt::Global(it) => {
                self.usage
                    .globals
                    .extend(it.names.iter().map(ToString::to_string));
                StmtKind::Pass
            }
            py::Stmt::Expr(it) => StmtKind::Expr(self.expr(&it.value)?),
            py::Stmt::Break(_) => StmtKind::Break,
            py::Stmt::Continue(_) => StmtKind::Continue,
            py::Stmt::Pass(_) => StmtKind::Pass,
            py::Stmt::Import(_) | py::Stmt::ImportFrom(_) => {
                return Err(self.refuse(
                    stmt,
                    "`import`",
                    "all is built in; for chance, use `roll` or `lot`",
                ));
            }
            py::Stmt::Delete(_) => {
                return Err(self.refuse(stmt, "`del`", "use `.pop(i)` or `.remove(x)`"));
            }
            _ => {
                return Err(self.refuse(
                    stmt,
                    "statement of this kind",
                    "there are `if`, `for`, `while` and `def`",
                ));
            }
        })
    }

    fn function(&mut self, function: &py::StmtFunctionDef) -> Result<Function> {
        let params = self.params(&function.parameters)?;
        self.usage.bind(&function.name);
        let module = std::mem::take(&mut self.usage);
        params.iter().for_each(|(name, _)| self.usage.bind(name));
        let block = self.block(&function.body)?;
        let mut usage = std::mem::replace(&mut self.usage, module);
        if params.iter().any(|(name, _)| usage.globals.contains(name)) {
            return Err(self.refuse(
                &function.name,
                "parameter that is also `global`",
                "rename one of them",
            ));
        }
        self.usage.absorb(&mut usage);
        Ok(Function {
            name: function.name.to_string(),
            params,
            block,
            usage,
        })
    }

    fn params(&mut self, params: &py::Parameters) -> Result<Vec<(String, Option<Expr>)>> {
        if params.len() != params.args.len() {
            return Err(self.refuse(params, "`*` or `/` among parameters", "name each parameter"));
        }
        params
            .args
            .iter()
            .map(|it| {
                Ok((
                    it.parameter.name.to_string(),
                    self.optional(it.default.as_deref())?,
                ))
            })
            .collect()
    }

    fn optional(&mut self, expr: Option<&py::Expr>) -> Result<Option<Expr>> {
        expr.map(|expr| self.expr(expr)).transpose()
    }

    fn boxed(&mut self, expr: &py::Expr) -> Result<Box<Expr>> {
        self.expr(expr).map(Box::new)
    }

    fn exprs(&mut self, exprs: &[py::Expr]) -> Result<Vec<Expr>> {
        exprs.iter().map(|expr| self.expr(expr)).collect()
    }

    fn expr(&mut self, expr: &py::Expr) -> Result<Expr> {
        self.nested(expr, |parser| parser.expr_kind(expr))
            .map(|(kind, span)| Expr { kind, span })
    }

    fn expr_kind(&mut self, expr: &py::Expr) -> Result<ExprKind> {
        Ok(match expr {
            py::Expr::NumberLiteral(it) => match it.value.as_int().and_then(py::Int::as_i64) {
                Some(number) => ExprKind::Int(number),
                None => {
                    return Err(self.refuse(
                        expr,
                        "number of this kind",
                        "use a whole number that fits 64 bits",
                    ));
                }
            },
            py::Expr::BooleanLiteral(it) => ExprKind::Bool(it.value),
            py::Expr::StringLiteral(it) => ExprKind::Symbol(it.value.to_str().to_owned()),
            py::Expr::Name(it) => ExprKind::Name(it.id.to_string()),
            py::Expr::Tuple(it) => ExprKind::Display(Container::Tuple, self.exprs(&it.elts)?),
            py::Expr::List(it) => ExprKind::Display(Container::List, self.exprs(&it.elts)?),
            py::Expr::Set(it) => ExprKind::Display(Container::Set, self.exprs(&it.elts)?),
            py::Expr::ListComp(it) => {
                self.comprehension(Some(Container::List), &it.elt, &it.generators)?
            }
            py::Expr::SetComp(it) => {
                self.comprehension(Some(Container::Set), &it.elt, &it.generators)?
            }
            py::Expr::Generator(it) => self.comprehension(None, &it.elt, &it.generators)?,
            py::Expr::BinOp(it) => ExprKind::Binary(
                self.boxed(&it.left)?,
                self.operator(it.op, expr)?,
                self.boxed(&it.right)?,
            ),
            py::Expr::UnaryOp(it) => {
                let (left, operator) = match it.op {
                    py::UnaryOp::Not => return Ok(ExprKind::Not(self.boxed(&it.operand)?)),
                    py::UnaryOp::UAdd => (0, Operator::Add),
                    py::UnaryOp::USub => (0, Operator::Subtract),
                    py::UnaryOp::Invert => (-1, Operator::Subtract),
                };
                let left = Expr {
                    kind: ExprKind::Int(left),
                    span: self.span(expr),
                };
                ExprKind::Binary(Box::new(left), operator, self.boxed(&it.operand)?)
            }
            py::Expr::BoolOp(it) => ExprKind::Logic {
                and: it.op.is_and(),
                parts: self.exprs(&it.values)?,
            },
            py::Expr::Compare(it) => {
                let mut chain = Vec::new();
                for (op, right) in it.ops.iter().zip(&it.comparators) {
                    chain.push((self.comparison(*op, expr)?, self.expr(right)?));
                }
                ExprKind::Compare(self.boxed(&it.left)?, chain)
            }
            py::Expr::If(it) => ExprKind::If {
                test: self.boxed(&it.test)?,
                then: self.boxed(&it.body)?,
                otherwise: self.boxed(&it.orelse)?,
            },
            py::Expr::Subscript(it) => match &*it.slice {
                py::Expr::Slice(slice) => self.slice(&it.value, slice)?,
                index => ExprKind::Index(self.boxed(&it.value)?, self.boxed(index)?),
            },
            py::Expr::Call(it) => self.call(it)?,
            py::Expr::Attribute(it) => {
                ExprKind::Attribute(self.boxed(&it.value)?, it.attr.to_string())
            }
            py::Expr::Lambda(it) => {
                let params = it
                    .parameters
                    .as_ref()
                    .map_or(Ok(Vec::new()), |params| self.params(params))?;
                ExprKind::Lambda(
                    params.into_iter().map(|(name, _)| name).collect(),
                    self.boxed(&it.body)?,
                )
            }
            py::Expr::NoneLiteral(_) => {
                return Err(self.refuse(expr, "`None`", "use -1, `False` or a symbol"));
            }
            py::Expr::Dict(_) | py::Expr::DictComp(_) => {
                return Err(self.refuse(
                    expr,
                    "dictionaries",
                    "use a list, indexed by number; the empty set is `set()`",
                ));
            }
            py::Expr::Starred(_) => {
                return Err(self.refuse(expr, "`*` to unpack", "join with `+`, or name each item"));
            }
            py::Expr::Named(_) => {
                return Err(self.refuse(expr, "`:=`", "assign on a line of its own"));
            }
            _ => {
                return Err(self.refuse(
                    expr,
                    "expression of this kind",
                    "words belong in a message: use `say`",
                ));
            }
        })
    }

    fn comprehension(
        &mut self,
        of: Option<Container>,
        item: &py::Expr,
        all: &[py::Comprehension],
    ) -> Result<ExprKind> {
        let mut clauses = Vec::new();
        for clause in all {
            let (target, source) = (self.expr(&clause.target)?, self.expr(&clause.iter)?);
            clauses.push(Clause {
                target,
                source,
                tests: self.exprs(&clause.ifs)?,
            });
        }
        Ok(ExprKind::Comprehension(of, self.boxed(item)?, clauses))
    }

    fn slice(&mut self, of: &py::Expr, slice: &py::ExprSlice) -> Result<ExprKind> {
        let is_one = |expr: &py::Expr| {
            expr.as_number_literal_expr()
                .and_then(|it| it.value.as_int()?.as_u8())
                == Some(1)
        };
        let reversed = match slice.step.as_deref() {
            None => false,
            Some(py::Expr::UnaryOp(step))
                if step.op.is_u_sub()
                    && is_one(&step.operand)
                    && slice.lower.is_none()
                    && slice.upper.is_none() =>
            {
                true
            }
            Some(step) => {
                return Err(self.refuse(
                    step,
                    "slice with a step but `[::-1]`",
                    "use a `range` with a step",
                ));
            }
        };
        let from = self.optional(slice.lower.as_deref())?.map(Box::new);
        let to = self.optional(slice.upper.as_deref())?.map(Box::new);
        Ok(ExprKind::Slice {
            of: self.boxed(of)?,
            from,
            to,
            reversed,
        })
    }

    fn call(&mut self, call: &py::ExprCall) -> Result<ExprKind> {
        let mut args: Vec<_> = self
            .exprs(&call.arguments.args)?
            .into_iter()
            .map(|arg| (None, arg))
            .collect();
        for keyword in &call.arguments.keywords {
            let name = keyword
                .arg
                .as_ref()
                .ok_or_else(|| self.refuse(keyword, "`**`", "name each argument"))?;
            args.push((Some(name.to_string()), self.expr(&keyword.value)?));
        }
        match &*call.func {
            py::Expr::Name(it) => Ok(ExprKind::Call(Call {
                name: it.id.to_string(),
                args,
            })),
            py::Expr::Attribute(it) => {
                let receiver = self.boxed(&it.value)?;
                self.usage.call(&receiver, &it.attr);
                Ok(ExprKind::Method(
                    receiver,
                    Call {
                        name: it.attr.to_string(),
                        args,
                    },
                ))
            }
            other => Err(self.refuse(other, "functions as values", "call a function by its name")),
        }
    }

    fn operator(&self, op: py::Operator, node: &impl Ranged) -> Result<Operator> {
        Ok(match op {
            py::Operator::Add => Operator::Add,
            py::Operator::Sub => Operator::Subtract,
            py::Operator::Mult => Operator::Multiply,
            py::Operator::FloorDiv => Operator::Divide,
            py::Operator::Mod => Operator::Remainder,
            py::Operator::Pow => Operator::Power,
            py::Operator::BitAnd => Operator::And,
            py::Operator::BitOr => Operator::Or,
            py::Operator::BitXor => Operator::Xor,
            py::Operator::LShift => Operator::ShiftLeft,
            py::Operator::RShift => Operator::ShiftRight,
            py::Operator::Div => {
                return Err(self.refuse(
                    node,
                    "`/`",
                    "use `//`, or give the sheet a `denominator`",
                ));
            }
            py::Operator::MatMult => return Err(self.refuse(node, "`@`", "multiply with `*`")),
        })
    }

    fn comparison(&self, op: py::CmpOp, node: &impl Ranged) -> Result<Comparison> {
        Ok(match op {
            py::CmpOp::Eq => Comparison::Equal,
            py::CmpOp::NotEq => Comparison::NotEqual,
            py::CmpOp::Lt => Comparison::Less,
            py::CmpOp::LtE => Comparison::LessOrEqual,
            py::CmpOp::Gt => Comparison::Greater,
            py::CmpOp::GtE => Comparison::GreaterOrEqual,
            py::CmpOp::In => Comparison::In,
            py::CmpOp::NotIn => Comparison::NotIn,
            py::CmpOp::Is | py::CmpOp::IsNot => {
                return Err(self.refuse(node, "`is`", "compare with `==` or `!=`"));
            }
        })
    }
}
