//! Turns Ruff's tree of all Python into ours, and refuses what rules cannot use.
//!
//! No other module knows Ruff, but for `tip_formula`.

mod expr;
mod stmt;

use std::thread;

use ruff_python_ast as py;
use ruff_text_size::Ranged;

use super::{Module, NameUsage};
use crate::diagnostic::{Code, Diagnostic, Result, Sources, Span};

/// The longest code that is read at all.
const MAX_BYTES: usize = 64 << 10;
/// The deepest that statements and expressions may be nested.
const MAX_DEPTH: usize = 64;

/// Ruff drops its tree by recursion, however deep that is. For code of up to this length, any
/// thread has enough stack.
const MAX_BYTES_ON_ANY_STACK: usize = 2048;
/// Longer code is read by a thread that has so much stack for each byte of it.
const STACK_PER_BYTE: usize = 1024;

/// This goes before code that is indented as a whole, as it often is in a TOML file.
const INDENT_PREFIX: &str = "if 1:\n";

/// Reads the code of a game's rules, which begins at the offset `start` among the `sources`.
pub fn parse(code: &str, start: usize, sources: &Sources) -> Result<Module> {
    let too_large = |why| Diagnostic::error(Code::TooLarge, why).at(sources.place(start..start));
    if code.len() > MAX_BYTES {
        return Err(too_large("the rules are longer than the limit of 64 KiB"));
    }

    let parser = Parser::new(code, start, sources);
    if code.len() <= MAX_BYTES_ON_ANY_STACK {
        return parser.module();
    }

    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(code.len() * STACK_PER_BYTE);
        let Ok(reader) = builder.spawn_scoped(scope, || parser.module()) else {
            return Err(too_large("there is no memory to read the rules"));
        };
        match reader.join() {
            Ok(module) => module,
            Err(panic) => std::panic::resume_unwind(panic),
        }
    })
}

/// Returns whether the first line that is neither empty nor a comment is indented.
fn is_indented(code: &str) -> bool {
    let is_statement = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with('#');
    let first = code.lines().find(is_statement);
    first.is_some_and(|line| line.starts_with([' ', '\t']))
}

struct Parser<'a> {
    code: &'a str,
    /// What Ruff is given before the code.
    prefix: &'static str,
    /// The offset of the code among the sources.
    start: usize,
    sources: &'a Sources,
    /// The number of statements and expressions that are being read, one inside the other.
    depth: usize,
    /// The names of the function that is being read, or else those of the module.
    usage: NameUsage,
    branches: Vec<Span>,
}

impl<'a> Parser<'a> {
    fn new(code: &'a str, start: usize, sources: &'a Sources) -> Self {
        Self {
            code,
            prefix: if is_indented(code) { INDENT_PREFIX } else { "" },
            start,
            sources,
            depth: 0,
            usage: NameUsage::default(),
            branches: Vec::new(),
        }
    }

    fn module(mut self) -> Result<Module> {
        let text = format!("{}{}", self.prefix, self.code);
        let parsed = ruff_python_parser::parse_module(&text).map_err(|error| {
            self.error(&error.location, Code::BadSyntax, error.error.to_string())
        })?;

        let mut body = Vec::new();
        for (index, stmt) in parsed.suite().iter().enumerate() {
            match stmt {
                py::Stmt::If(wrapper) if index == 0 && !self.prefix.is_empty() => {
                    body.extend(self.stmts(&wrapper.body)?);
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

    /// Returns where a node of Ruff's tree stands among the sources.
    fn span(&self, node: &impl Ranged) -> Span {
        let in_sources = |offset: usize| self.start + offset.saturating_sub(self.prefix.len());
        in_sources(node.start().into())..in_sources(node.end().into())
    }

    fn error(&self, node: &impl Ranged, code: Code, message: String) -> Diagnostic {
        Diagnostic::error(code, message).at(self.sources.place(self.span(node)))
    }

    /// Fails with the error for a part of Python that the rules language lacks.
    fn refuse<T>(&self, node: &impl Ranged, what: &str, hint: &str) -> Result<T> {
        let message = format!("the rules language has no {what}");
        Err(self.error(node, Code::Unsupported, message).hint(hint))
    }

    /// Reads a node one level deeper. The limit keeps the compiler's recursion within its stack.
    fn nested<T>(
        &mut self,
        node: &impl Ranged,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.depth == MAX_DEPTH {
            let message = format!("this is nested more than {MAX_DEPTH} deep");
            let error = self.error(node, Code::TooDeep, message);
            return Err(error.hint("give its parts names of their own"));
        }

        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }
}
