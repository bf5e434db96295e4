//! Works out a formula by walking its tree.

use ruff_python_ast as py;

use super::value::FormulaValue;
use super::{Lookup, bad_formula, functions, operators};
use crate::diagnostic::{Code, Diagnostic, Result};

/// A formula may visit so many nodes and items, which is enough to look closely at six dice.
const MAX_WORK: usize = 10_000_000;

/// The deepest that a formula, or a list that it gives, may be nested.
const MAX_DEPTH: usize = 100;

/// One working out of a formula. The lifetime is that of its tree and of its names.
pub struct Evaluator<'a> {
    lookup: Lookup<'a>,
    /// The variables of the comprehensions that are under way, the innermost last.
    locals: Vec<(&'a str, FormulaValue)>,
    /// How many nodes and items it has visited.
    pub work: usize,
    depth: usize,
}

impl<'a> Evaluator<'a> {
    /// Prepares to work out a formula whose names `lookup` knows.
    pub fn new(lookup: Lookup<'a>) -> Self {
        Self {
            lookup,
            locals: Vec::new(),
            work: 0,
            depth: 0,
        }
    }

    /// Returns the value of an expression.
    pub fn evaluate(&mut self, expr: &'a py::Expr) -> Result<FormulaValue> {
        refuse_too_deep(self.depth)?;
        self.depth += 1;
        let value = self.value_of(expr)?;
        self.depth -= 1;
        self.count_work(&value, 0)?;
        Ok(value)
    }

    /// Counts a value and all that is in it as work. It lies within `depth` lists.
    fn count_work(&mut self, value: &FormulaValue, depth: usize) -> Result<()> {
        refuse_too_deep(depth)?;
        self.work += 1;
        if self.work > MAX_WORK {
            return Err(bad_formula("this formula is too much work"));
        }
        if let FormulaValue::List(items) = value {
            for item in items.iter() {
                self.count_work(item, depth + 1)?;
            }
        }
        Ok(())
    }

    fn value_of(&mut self, expr: &'a py::Expr) -> Result<FormulaValue> {
        match expr {
            py::Expr::NumberLiteral(node) => number(&node.value),
            py::Expr::BooleanLiteral(node) => Ok(FormulaValue::Truth(node.value)),
            py::Expr::StringLiteral(node) => Ok(FormulaValue::Word(node.value.to_str().into())),
            py::Expr::Name(node) => self.name(node.id.as_str()),
            py::Expr::Tuple(node) => self.list(&node.elts),
            py::Expr::List(node) => self.list(&node.elts),
            py::Expr::Set(node) => functions::call("set", &[self.list(&node.elts)?]),
            py::Expr::ListComp(node) => self.comprehension(&node.elt, &node.generators),
            py::Expr::Generator(node) => self.comprehension(&node.elt, &node.generators),
            py::Expr::BinOp(node) => {
                let left = self.evaluate(&node.left)?;
                operators::binary(&left, node.op, &self.evaluate(&node.right)?)
            }
            py::Expr::UnaryOp(node) => self.unary(node),
            py::Expr::BoolOp(node) => self.logic(node).map(FormulaValue::Truth),
            py::Expr::Compare(node) => self.comparisons(node).map(FormulaValue::Truth),
            py::Expr::If(node) => {
                let is_met = self.evaluate(&node.test)?.truth()?;
                self.evaluate(if is_met { &node.body } else { &node.orelse })
            }
            py::Expr::Subscript(node) => self.subscript(node),
            py::Expr::Call(node) => self.call(node),
            _ => Err(bad_formula("formulas have no expression of this kind")),
        }
    }

    fn name(&self, name: &str) -> Result<FormulaValue> {
        if let Some((_, value)) = self.locals.iter().rfind(|(local, _)| *local == name) {
            return Ok(value.clone());
        }
        (self.lookup)(name).ok_or_else(|| {
            Diagnostic::error(Code::UnknownName, format!("unknown name `{name}`"))
                .hint("a formula knows the parameters, and the figures that stand before it")
        })
    }

    fn list(&mut self, items: &'a [py::Expr]) -> Result<FormulaValue> {
        items.iter().map(|item| self.evaluate(item)).collect()
    }

    fn comprehension(
        &mut self,
        item: &'a py::Expr,
        clauses: &'a [py::Comprehension],
    ) -> Result<FormulaValue> {
        let mut items = Vec::new();
        self.gather(item, clauses, &mut items)?;
        Ok(items.into_iter().collect())
    }

    /// Adds an `item` for each way through the `clauses` of a comprehension.
    fn gather(
        &mut self,
        item: &'a py::Expr,
        clauses: &'a [py::Comprehension],
        items: &mut Vec<FormulaValue>,
    ) -> Result<()> {
        let Some((clause, inner)) = clauses.split_first() else {
            functions::list_length(items.len() as i64 + 1)?;
            items.push(self.evaluate(item)?);
            return Ok(());
        };

        let outer_locals = self.locals.len();
        for value in self.evaluate(&clause.iter)?.items()? {
            self.bind(&clause.target, value)?;
            if self.are_all_true(&clause.ifs)? {
                self.gather(item, inner, items)?;
            }
            self.locals.truncate(outer_locals);
        }
        Ok(())
    }

    /// Gives the variables of a comprehension's `for` their values.
    fn bind(&mut self, target: &'a py::Expr, value: &FormulaValue) -> Result<()> {
        match target {
            py::Expr::Name(name) => self.locals.push((name.id.as_str(), value.clone())),
            py::Expr::Tuple(names) if names.elts.len() == value.items()?.len() => {
                for (name, item) in names.elts.iter().zip(value.items()?) {
                    self.bind(name, item)?;
                }
            }
            _ => return Err(bad_formula(format!("`{value}` does not fit this `for`"))),
        }
        Ok(())
    }

    fn are_all_true(&mut self, tests: &'a [py::Expr]) -> Result<bool> {
        for test in tests {
            if !self.evaluate(test)?.truth()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn unary(&mut self, node: &'a py::ExprUnaryOp) -> Result<FormulaValue> {
        let operand = self.evaluate(&node.operand)?;
        let zero = FormulaValue::exact(0.0);
        match node.op {
            py::UnaryOp::Not => Ok(FormulaValue::Truth(!operand.truth()?)),
            py::UnaryOp::USub => operators::binary(&zero, py::Operator::Sub, &operand),
            py::UnaryOp::UAdd => operators::binary(&zero, py::Operator::Add, &operand),
            py::UnaryOp::Invert => Err(bad_formula("formulas have no `~`")),
        }
    }

    fn logic(&mut self, node: &'a py::ExprBoolOp) -> Result<bool> {
        if node.op.is_and() {
            return self.are_all_true(&node.values);
        }
        for part in &node.values {
            if self.evaluate(part)?.truth()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn comparisons(&mut self, node: &'a py::ExprCompare) -> Result<bool> {
        let mut left = self.evaluate(&node.left)?;
        for (comparison, right) in node.ops.iter().zip(&node.comparators) {
            let right = self.evaluate(right)?;
            if !operators::compare(&left, *comparison, &right)? {
                return Ok(false);
            }
            left = right;
        }
        Ok(true)
    }

    fn subscript(&mut self, node: &'a py::ExprSubscript) -> Result<FormulaValue> {
        let list = self.evaluate(&node.value)?;
        let items = list.items()?;
        if let py::Expr::Slice(slice) = &*node.slice {
            return self.slice(items, slice);
        }

        let index = self.evaluate(&node.slice)?.whole()?;
        let position = usize::try_from(from_the_start(index, items.len()));
        let item = position.ok().and_then(|position| items.get(position));
        let missing = || bad_formula(format!("a list of {} has no item {index}", items.len()));
        item.cloned().ok_or_else(missing)
    }

    fn slice(&mut self, items: &[FormulaValue], slice: &'a py::ExprSlice) -> Result<FormulaValue> {
        if let Some(step) = &slice.step {
            let is_whole = slice.lower.is_none() && slice.upper.is_none();
            if !is_whole || self.evaluate(step)?.whole()? != -1 {
                return Err(bad_formula("the only slice with a step is `[::-1]`"));
            }
            return Ok(items.iter().rev().cloned().collect());
        }

        let from = self.bound(slice.lower.as_deref(), items.len())?;
        let to = self.bound(slice.upper.as_deref(), items.len())?;
        let up_to = items.iter().take(to.unwrap_or(items.len()));
        Ok(up_to.skip(from.unwrap_or(0)).cloned().collect())
    }

    /// Returns one end of a slice as an index from the start, if that end is written.
    fn bound(&mut self, bound: Option<&'a py::Expr>, length: usize) -> Result<Option<usize>> {
        let Some(bound) = bound else {
            return Ok(None);
        };
        let index = self.evaluate(bound)?.whole()?;
        Ok(Some(from_the_start(index, length).max(0) as usize))
    }

    fn call(&mut self, node: &'a py::ExprCall) -> Result<FormulaValue> {
        if !node.arguments.keywords.is_empty() {
            return Err(bad_formula("the functions of formulas take no keywords"));
        }
        let args = self.list(&node.arguments.args)?;
        match &*node.func {
            py::Expr::Name(function) => functions::call(function.id.as_str(), args.items()?),
            py::Expr::Attribute(method) => {
                let list = self.evaluate(&method.value)?;
                functions::call_method(list.items()?, method.attr.as_str(), args.items()?)
            }
            _ => Err(bad_formula("call a function by its name")),
        }
    }
}

fn refuse_too_deep(depth: usize) -> Result<()> {
    if depth > MAX_DEPTH {
        let message = format!("formulas and lists may be nested at most {MAX_DEPTH} deep");
        return Err(bad_formula(message));
    }
    Ok(())
}

/// Turns an index that counts from the end, as a negative one does, into one from the start.
fn from_the_start(index: i64, length: usize) -> i64 {
    if index < 0 {
        index + length as i64
    } else {
        index
    }
}

fn number(literal: &py::Number) -> Result<FormulaValue> {
    let value = match literal {
        py::Number::Int(whole) => whole.as_i64().map(|whole| whole as f64),
        py::Number::Float(value) => Some(*value).filter(|value| value.is_finite()),
        py::Number::Complex { .. } => None,
    };
    let value = value.ok_or_else(|| bad_formula("formulas have no number of this kind"))?;
    Ok(FormulaValue::exact(value))
}
