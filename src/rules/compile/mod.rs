//! From the syntax tree to instructions, for one table.
//!
//! Every call is inlined, and every value has a fixed place. Nobody declares a type: a place gets the narrowest
//! type that holds all that is stored in it. When that type grows, the code so far is wrong, so the compiler
//! starts again with what it has learned, until a pass learns nothing.

mod board;
mod builtin;
mod call;
mod compare;
mod convert;
mod emit;
mod expr;
mod fold;
mod gather;
mod iterate;
mod method;
mod order;
mod question;
mod scope;
mod slot;
mod stmt;
mod table;
mod throw;
mod value;

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::bits::{self, Bits};
use super::geometry::Geometry;
use super::machine::exec::Core;
use super::op::{Op, Reg};
use super::seating::Seating;
use super::syntax::{self, Module, StmtKind};
use super::types::{INT, Kind, Tag, Type};
use super::world::{Facts, Rules, World};
use crate::board::Board;
use crate::definition::{At, Die, Literal};
use crate::diagnostic::{Code, Diagnostic, Result, Source, Sources, Span};
use emit::Flow;
use scope::Frame;
use slot::Learned;
use value::{Owner, Val};

const USUAL_BOUND: usize = 32;
const MAX_PASSES: usize = 64;

/// All that is constant for the rules.
pub struct Setup<'a> {
    pub code: &'a At<String>,
    pub sources: &'a Sources,
    pub seating: Seating,
    pub params: &'a IndexMap<String, Literal>,
    /// The sheet's rows. One that rules cannot write in has `None`.
    pub rows: Vec<(&'a str, Option<Repeat>)>,
    pub fields: Vec<u8>,
    /// What each seat has at the start, and the pot.
    pub counters: Option<(usize, usize)>,
    pub dice: &'a IndexMap<String, At<Die>>,
    /// The dice in the equipment.
    pub most_dice: usize,
    pub board: Option<Arc<Board>>,
    pub position: &'a [At<String>],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    Once,
    Times(usize),
    Open,
}

pub fn compile(setup: &Setup<'_>) -> Result<Rules> {
    let span = setup.code.span();
    // Exact between `'''`. Escapes between other quotes shift the places a little.
    let quoted = setup
        .sources
        .place(span.clone())
        .and_then(|place| place.text().find(setup.code.as_str()));
    let module = syntax::parse(setup.code, span.start + quoted.unwrap_or(3), setup.sources)?;
    let mut compiler = Compiler::new(setup, &module);
    compiler.passes(Compiler::module)?;
    let Compiler {
        world,
        code,
        has_ranking,
        ..
    } = compiler;
    let facts = Facts::new(&world, &code, module.branches, has_ranking);
    Ok(Rules {
        seating: setup.seating.clone(),
        facts: facts.into(),
        world: world.into(),
        code: code.into(),
    })
}

/// Works out a number as the rules would. An error has no place.
pub fn evaluate(expression: &str, params: &IndexMap<String, Literal>) -> Result<i64> {
    let mut sources = Sources::default();
    sources.add(Source::new("", expression));
    let (code, dice) = (At::default(), IndexMap::new());
    let setup = Setup {
        code: &code,
        sources: &sources,
        seating: Seating::new(1, None),
        params,
        rows: Vec::new(),
        fields: Vec::new(),
        counters: None,
        dice: &dice,
        most_dice: 0,
        board: None,
        position: &[],
    };
    let work = || {
        let module = syntax::parse(expression, 0, &sources)?;
        let [
            syntax::Stmt {
                kind: StmtKind::Expr(expr),
                ..
            },
        ] = &module.body[..]
        else {
            return Err(refuse(
                Code::BadSyntax,
                format!("`{expression}` is no expression"),
            ));
        };
        let (mut compiler, mut number) = (Compiler::new(&setup, &module), None);
        compiler.passes(|compiler| {
            let at = compiler.number(expr)?;
            number = compiler.known(at);
            Ok(())
        })?;
        number.ok_or_else(|| {
            refuse(
                Code::BadValue,
                format!("`{expression}` gives no constant number"),
            )
        })
    };
    work().map_err(|error| error.at(None))
}

/// The error gets the place of the nearest expression or statement.
fn refuse(code: Code, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(code, message)
}

fn mistyped(value: &Val, wanted: &str) -> Diagnostic {
    match value.ty {
        Type::Nothing => refuse(
            Code::BadType,
            format!("this needs {wanted}, but the call gives no value"),
        ),
        _ => refuse(
            Code::BadType,
            format!("this needs {wanted}, not `{}`", value.ty),
        ),
    }
}

struct Compiler<'a> {
    setup: &'a Setup<'a>,
    module: &'a Module,
    world: World,
    learned: Learned,
    /// Holds the constants, and works out more of them.
    core: Core,
    constants: FxHashMap<Vec<i64>, Reg>,
    /// Expressions compiled and loop rounds worked out, over all passes.
    work: u64,

    code: Vec<(Op, Span)>,
    /// By label, what is assigned on all ways to it so far.
    labels: Vec<Flow>,
    flow: Flow,
    frames: Vec<Frame<'a>>,
    /// The names bound so far, which numbers them.
    bindings: usize,
    /// The first free register.
    next: usize,
    span: Span,
    depth: usize,
    /// The bound that the current statement declares for its list.
    declared: Option<usize>,
    has_ranking: bool,
    /// An error does not end a pass, since what comes later may teach the type that was lacking.
    errors: Vec<Diagnostic>,
}

impl<'a> Compiler<'a> {
    fn new(setup: &'a Setup<'a>, module: &'a Module) -> Self {
        let (has_counters, has_fields) = (setup.counters.is_some(), !setup.fields.is_empty());
        let mut world = World::new(
            setup.seating.clone(),
            has_counters,
            has_fields,
            setup.sources.clone(),
        );
        world.geometry = setup.board.clone().and_then(Geometry::new);
        world.symbols.extend(
            setup
                .board
                .iter()
                .flat_map(|board| board.directions())
                .cloned(),
        );
        Self {
            setup,
            module,
            world,
            learned: Learned::default(),
            core: Core::new(),
            constants: FxHashMap::default(),
            work: 0,
            code: Vec::new(),
            labels: Vec::new(),
            flow: None,
            frames: Vec::new(),
            bindings: 0,
            next: 0,
            span: setup.code.span(),
            depth: 0,
            declared: None,
            has_ranking: false,
            errors: Vec::new(),
        }
    }

    fn passes(&mut self, mut pass: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        for _ in 0..MAX_PASSES {
            let known = self.learned.start_over();
            self.begin();
            let result = pass(self);
            if self.is_exhausted() {
                break;
            }
            if self.learned.count == known {
                return self.errors.first().cloned().map_or(result, Err);
            }
        }
        Err(self
            .placed(refuse(
                Code::TooLarge,
                "the rules grow too large when their calls are written out",
            ))
            .hint("call large functions from fewer places, and nest calls less deeply"))
    }

    fn begin(&mut self) {
        let world = &mut self.world;
        (world.sites, world.tales, world.complaints, world.constants) = Default::default();
        (
            self.code,
            self.labels,
            self.frames,
            self.errors,
            self.constants,
        ) = Default::default();
        (self.flow, self.bindings, self.next) = (Some(Vec::new()), 0, world.own());
        world.start = vec![0; world.own()];
        let (each, pot) = self.setup.counters.unwrap_or_default();
        if let [seats @ .., last] =
            &mut world.start[world.purses.base.into()..world.purses.end().into()]
        {
            seats.fill(each as i64);
            *last = pot as i64;
        }
        let fields = world.start[world.fields.base.into()..].chunks_mut(bits::WORDS);
        let open: Bits = self.setup.fields.iter().copied().map(usize::from).collect();
        fields.for_each(|side| side.copy_from_slice(&open.words()));
    }

    fn module(&mut self) -> Result<()> {
        let module = self.module;
        self.enter_module()?;
        self.stmts(&module.body);
        self.emit(Op::End(None));
        let unstruck = Type::exactly(
            Kind::List,
            Type::Set(Tag::Plain),
            self.world.fields.cap.into(),
        );
        let table = [
            ("scores", self.scores()),
            ("purse", self.purse()),
            ("unstruck", Val::new(unstruck, self.world.fields.base)),
        ];
        let variables = self.frames[0].values(&self.learned).chain(table);
        self.world.variables = variables
            .map(|(name, value)| (name.to_owned(), value.typed()))
            .collect();
        Ok(())
    }

    /// A list that the machine keeps, and that rules can only read.
    fn kept(&self, at: Reg, cap: u16) -> Val {
        let list = Val::new(Type::exactly(Kind::List, INT, cap.into()), at);
        Val {
            owner: Some(Owner {
                run: list.run(),
                changes: true,
            }),
            ..list
        }
    }

    fn scores(&self) -> Val {
        self.kept(self.world.scores.base, self.world.scores.cap)
    }

    fn purse(&self) -> Val {
        self.kept(self.world.purses.base, self.world.purses.cap)
    }

    /// How many items a list gets room for where nothing tells.
    fn bound(&self) -> usize {
        self.declared
            .unwrap_or(USUAL_BOUND.max(self.setup.fields.len()))
    }

    fn placed(&self, error: Diagnostic) -> Diagnostic {
        error.or_at(self.setup.sources.place(self.span.clone()))
    }

    /// Compiles a part of the tree. Its instructions and its errors get its place.
    fn at<T>(&mut self, span: &Span, compile: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (outer, frames) = (
            std::mem::replace(&mut self.span, span.clone()),
            self.frames.len(),
        );
        (self.depth, self.work) = (self.depth + 1, self.work + 1);
        let result = self
            .within_limits()
            .and_then(|()| compile(self))
            .map_err(|error| self.placed(error));
        self.frames.truncate(frames);
        (self.span, self.depth) = (outer, self.depth - 1);
        result
    }
}
