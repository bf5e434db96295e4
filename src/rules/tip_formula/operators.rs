//! The operators of formulas. The errors of sampled numbers add up as if they were independent.

use ruff_python_ast::{CmpOp, Operator};

use super::bad_formula;
use super::functions::list_length;
use super::value::{Estimate, FormulaValue};
use crate::diagnostic::Result;

/// Works out `left operator right`.
pub fn binary(
    left: &FormulaValue,
    operator: Operator,
    right: &FormulaValue,
) -> Result<FormulaValue> {
    match (left, operator) {
        (FormulaValue::List(items), Operator::Add) => {
            let more = right.items()?;
            list_length((items.len() + more.len()) as i64)?;
            Ok(items.iter().chain(more).cloned().collect())
        }
        (FormulaValue::List(items), Operator::Mult) => {
            let length = list_length(right.whole()?.saturating_mul(items.len() as i64))?;
            Ok(items.iter().cycle().take(length).cloned().collect())
        }
        _ => arithmetic(left.number()?, operator, right.number()?).map(FormulaValue::Number),
    }
}

/// Works out an operator on two numbers. It is an error if that gives no finite number.
pub fn arithmetic(left: Estimate, operator: Operator, right: Estimate) -> Result<Estimate> {
    let apply: fn(f64, f64) -> f64 = match operator {
        Operator::Add => |a, b| a + b,
        Operator::Sub => |a, b| a - b,
        Operator::Mult => |a, b| a * b,
        Operator::Div => |a, b| a / b,
        Operator::FloorDiv => |a, b| (a / b).floor(),
        Operator::Mod => |a, b| a - b * (a / b).floor(),
        Operator::Pow => f64::powf,
        _ => return Err(bad_formula("formulas have only + - * / // % and **")),
    };

    let value = apply(left.value, right.value);
    let by_left = apply(left.value + left.error, right.value) - value;
    let by_right = apply(left.value, right.value + right.error) - value;
    let error = by_left.hypot(by_right);
    if !value.is_finite() || !error.is_finite() {
        let sign = operator.as_str();
        return Err(bad_formula(format!(
            "{left} {sign} {right} gives no number"
        )));
    }
    Ok(Estimate { value, error })
}

/// Returns whether `left comparison right` is true.
pub fn compare(left: &FormulaValue, comparison: CmpOp, right: &FormulaValue) -> Result<bool> {
    Ok(match comparison {
        CmpOp::Eq => left.compare(right)?.is_eq(),
        CmpOp::NotEq => left.compare(right)?.is_ne(),
        CmpOp::Lt => left.compare(right)?.is_lt(),
        CmpOp::LtE => left.compare(right)?.is_le(),
        CmpOp::Gt => left.compare(right)?.is_gt(),
        CmpOp::GtE => left.compare(right)?.is_ge(),
        CmpOp::In => !positions(right.items()?, left)?.is_empty(),
        CmpOp::NotIn => positions(right.items()?, left)?.is_empty(),
        CmpOp::Is | CmpOp::IsNot => return Err(bad_formula("compare with `==` or `!=`")),
    })
}

/// Returns the indices of the items that equal `wanted`.
pub fn positions(items: &[FormulaValue], wanted: &FormulaValue) -> Result<Vec<usize>> {
    let mut found = Vec::new();
    for (index, item) in items.iter().enumerate() {
        if item.compare(wanted)?.is_eq() {
            found.push(index);
        }
    }
    Ok(found)
}
