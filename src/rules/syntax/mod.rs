//! The part of Python's syntax that rules may use.

mod parse;
mod usage;

use crate::diagnostic::Span;

pub use parse::parse;
pub use usage::Usage;

pub struct Module {
    pub body: Vec<Stmt>,
    pub usage: Usage,
    /// The first statement of each [`Block`].
    pub branches: Vec<Span>,
}

/// The statements under an `if`, a loop or a `def`.
pub struct Block {
    pub body: Vec<Stmt>,
    /// Its place in [`Module::branches`].
    pub branch: usize,
}

pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

pub enum StmtKind {
    Assign(Vec<Expr>, Expr),
    /// `name: annotation = value`.
    Declare(Expr, Expr, Expr),
    Update(Expr, Operator, Expr),
    /// The arms in order; that of `else` has no test.
    If(Vec<(Option<Expr>, Block)>),
    For(Expr, Expr, Block),
    While(Expr, Block),
    Def(Function),
    Return(Option<Expr>),
    Assert(Expr, Option<String>),
    Expr(Expr),
    Break,
    Continue,
    Pass,
}

pub struct Function {
    pub name: String,
    /// Each with its default.
    pub params: Vec<(String, Option<Expr>)>,
    pub block: Block,
    pub usage: Usage,
}

pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

pub enum ExprKind {
    Int(i64),
    Bool(bool),
    Symbol(String),
    Name(String),
    Display(Container, Vec<Expr>),
    /// Without a container, it is a generator.
    Comprehension(Option<Container>, Box<Expr>, Vec<Clause>),
    Binary(Box<Expr>, Operator, Box<Expr>),
    Not(Box<Expr>),
    Logic {
        and: bool,
        parts: Vec<Expr>,
    },
    Compare(Box<Expr>, Vec<(Comparison, Expr)>),
    If {
        test: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Index(Box<Expr>, Box<Expr>),
    Slice {
        of: Box<Expr>,
        from: Option<Box<Expr>>,
        to: Option<Box<Expr>>,
        reversed: bool,
    },
    Call(Call),
    Method(Box<Expr>, Call),
    Attribute(Box<Expr>, String),
    Lambda(Vec<String>, Box<Expr>),
}

impl Expr {
    pub fn name(&self) -> Option<&str> {
        match &self.kind {
            ExprKind::Name(name) => Some(name),
            _ => None,
        }
    }

    /// The name at the bottom of `name[a][b]`.
    pub fn root(&self) -> Option<&str> {
        match &self.kind {
            ExprKind::Index(of, _) => of.root(),
            _ => self.name(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Container {
    Tuple,
    List,
    Set,
}

/// `for target in source if test…`.
pub struct Clause {
    pub target: Expr,
    pub source: Expr,
    pub tests: Vec<Expr>,
}

pub struct Call {
    pub name: String,
    /// In the order written, each with its keyword.
    pub args: Vec<(Option<String>, Expr)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
}
