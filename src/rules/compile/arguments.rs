//! Matches the arguments of a call to the parameters of its function.

use super::Compiler;
use super::errors::{bad_call, counted, missing_argument};
use super::operand::Operand;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::op::Reg;
use crate::rules::syntax::{CallExpr, Expr};

/// The arguments of a built-in that has both required parameters and optional keywords.
pub struct MatchedArguments<'a, const N: usize, const K: usize> {
    /// The argument for each required parameter.
    pub required: [&'a Expr; N],
    /// The argument for each keyword, if the call has one.
    pub keywords: [Option<&'a Expr>; K],
}

/// Returns, for each parameter, the index of the call's argument for it, if there is one.
///
/// Only the first `max_positional` parameters can be given without their name.
pub fn match_arguments(
    call: &CallExpr,
    parameters: &[&str],
    max_positional: usize,
) -> Result<Vec<Option<usize>>> {
    let mut matched = vec![None; parameters.len()];
    for (index, argument) in call.args.iter().enumerate() {
        let parameter = match &argument.keyword {
            Some(keyword) => find_parameter(call, parameters, keyword)?,
            None if index < max_positional => index,
            None => return Err(too_many_arguments(call, parameters, max_positional)),
        };
        if matched[parameter].is_some() {
            let name = parameters[parameter];
            return Err(bad_call(format!("`{name}` is given twice")));
        }
        matched[parameter] = Some(index);
    }
    Ok(matched)
}

/// Returns the argument for each parameter, any of which the call may leave out.
///
/// Only the first `max_positional` parameters can be given without their name.
pub fn optional_arguments<'a, const N: usize>(
    call: &'a CallExpr,
    parameters: [&str; N],
    max_positional: usize,
) -> Result<[Option<&'a Expr>; N]> {
    let matched = match_arguments(call, &parameters, max_positional)?;
    Ok(std::array::from_fn(|parameter| {
        matched[parameter].map(|index| &call.args[index].value)
    }))
}

/// Returns the argument for each parameter, and fails if the call has any more or fewer.
pub fn required_arguments<'a, const N: usize>(
    call: &'a CallExpr,
    parameters: [&str; N],
) -> Result<[&'a Expr; N]> {
    Ok(arguments_with_keywords(call, parameters, [])?.required)
}

/// Returns the arguments that a call must have, and those that it may give by a keyword.
pub fn arguments_with_keywords<'a, const N: usize, const K: usize>(
    call: &'a CallExpr,
    required: [&str; N],
    keywords: [&str; K],
) -> Result<MatchedArguments<'a, N, K>> {
    let parameters = [&required[..], &keywords[..]].concat();
    let matched = match_arguments(call, &parameters, N)?;
    let argument = |parameter: usize| matched[parameter].map(|index| &call.args[index].value);

    let mut given = Vec::with_capacity(N);
    for (parameter, name) in required.into_iter().enumerate() {
        let Some(expr) = argument(parameter) else {
            let hint = signature_hint(call, &parameters, N);
            return Err(missing_argument(&call.name, name).hint(hint));
        };
        given.push(expr);
    }
    Ok(MatchedArguments {
        required: std::array::from_fn(|parameter| given[parameter]),
        keywords: std::array::from_fn(|keyword| argument(N + keyword)),
    })
}

/// Returns the expressions of all arguments of a call, in the order in which they are written.
pub fn argument_exprs(call: &CallExpr) -> impl Iterator<Item = &Expr> {
    call.args.iter().map(|argument| &argument.value)
}

impl<'a> Compiler<'a> {
    /// Compiles the arguments of a built-in whose parameters are all required.
    pub fn compile_arguments<const N: usize>(
        &mut self,
        call: &'a CallExpr,
        parameters: [&str; N],
    ) -> Result<[Operand; N]> {
        self.compile_operand_array(required_arguments(call, parameters)?)
    }

    /// Compiles the arguments of a built-in whose parameters are all required numbers.
    pub fn compile_number_arguments<const N: usize>(
        &mut self,
        call: &'a CallExpr,
        parameters: [&str; N],
    ) -> Result<[Reg; N]> {
        self.compile_numbers(required_arguments(call, parameters)?)
    }
}

/// Returns the index of the parameter that a keyword names.
fn find_parameter(call: &CallExpr, parameters: &[&str], keyword: &str) -> Result<usize> {
    let index = parameters.iter().position(|name| *name == keyword);
    index.ok_or_else(|| {
        let what = format!("argument of `{}`:", call.name);
        Diagnostic::unknown(Code::BadCall, &what, keyword, parameters)
    })
}

fn too_many_arguments(call: &CallExpr, parameters: &[&str], max_positional: usize) -> Diagnostic {
    let function = &call.name;
    let limit = match max_positional {
        0 => "no argument".to_owned(),
        _ => format!("at most {}", counted(max_positional, "argument")),
    };
    let message = format!("`{function}` takes {limit} without a name");
    bad_call(message).hint(signature_hint(call, parameters, max_positional))
}

/// Returns a hint such as "write `score(side, points, at=…)`".
fn signature_hint(call: &CallExpr, parameters: &[&str], max_positional: usize) -> String {
    let mut written = Vec::new();
    for (index, name) in parameters.iter().enumerate() {
        let suffix = if index < max_positional { "" } else { "=…" };
        written.push(format!("{name}{suffix}"));
    }
    format!("write `{}({})`", call.name, written.join(", "))
}
