//! Names: what each stands for, and whether it has a value yet.

use indexmap::IndexMap;

use super::slot::{Learned, Purpose, Slot};
use super::{Compiler, Owner, Val, builtin, mistyped, refuse};
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::op::Target;
use crate::rules::syntax::{Function, Usage};
use crate::rules::types::{INT, Kind, Tag, Type};

const CONSTANTS: [&str; 5] = ["players", "teams", "scores", "purse", "POT"];

#[derive(Default)]
pub struct Frame<'a> {
    /// Tells apart the inlined copies of a function.
    pub path: usize,
    /// `None` for a comprehension or a lambda, which sees the names round it.
    pub usage: Option<&'a Usage>,
    pub names: IndexMap<&'a str, Binding<'a>>,
    /// For each open loop, where `continue` and `break` lead.
    pub loops: Vec<(Target, Target)>,
    /// In a function, where `return` puts its value and leads.
    pub exit: Option<(Slot, Target)>,
    /// What the function's result shares.
    pub result_owner: Option<Owner>,
    /// Whether any variable here was given a list or set that has another name too.
    pub has_alias: bool,
}

#[derive(Clone)]
pub struct Binding<'a> {
    pub meaning: Meaning<'a>,
    /// Its place in a flow.
    id: usize,
}

#[derive(Clone)]
pub enum Meaning<'a> {
    Variable(Slot),
    /// A constant, or an argument that is never assigned.
    Value(Val),
    /// With the values of its defaults.
    Function(&'a Function, Vec<Option<Val>>),
}

impl Binding<'_> {
    fn value(&self, learned: &Learned) -> Option<Val> {
        match &self.meaning {
            Meaning::Variable(slot) => Some(learned.read(*slot)),
            Meaning::Value(value) => Some(value.clone()),
            Meaning::Function(..) => None,
        }
    }
}

impl<'a> Frame<'a> {
    pub fn values(&self, learned: &Learned) -> impl Iterator<Item = (&'a str, Val)> {
        let values = self
            .names
            .iter()
            .filter_map(|(name, binding)| Some((*name, binding.value(learned)?)));
        values.filter(|(_, value)| value.ty != Type::Never)
    }
}

impl<'a> Compiler<'a> {
    pub fn frame(&mut self) -> &mut Frame<'a> {
        self.frames
            .last_mut()
            .expect("code is compiled within a frame")
    }

    /// Opens the frame of a comprehension or a lambda.
    pub fn enter_inner(&mut self) {
        let path = self.frames.last().map_or(0, |frame| frame.path);
        self.frames.push(Frame {
            path,
            ..Frame::default()
        });
    }

    /// Opens the frame of a function or the module, with a variable for each name.
    pub fn enter(&mut self, usage: &'a Usage, names: impl Iterator<Item = &'a str>) {
        let path = self.id(&self.span.clone(), Purpose::Call.number());
        self.frames.push(Frame {
            path,
            usage: Some(usage),
            ..Frame::default()
        });
        for (index, name) in names.enumerate() {
            let meaning = Meaning::Variable(self.slot(&(0..0), Purpose::Variable(index)));
            let id = self.new_binding();
            self.frame().names.insert(name, Binding { meaning, id });
        }
    }

    /// The `position` variables come first, so that they lie in one run.
    pub fn enter_module(&mut self) -> Result<()> {
        let (usage, position) = (&self.module.usage, self.setup.position);
        if let Some(name) = position
            .iter()
            .find(|name| !usage.assigned.contains_key(name.as_str()))
        {
            let error =
                Diagnostic::unknown(Code::UnknownName, "variable", name, usage.assigned.keys());
            return Err(error.at(self.setup.sources.place(name.span())));
        }
        let all = position
            .iter()
            .map(|name| name.as_str())
            .chain(usage.assigned.keys().map(String::as_str));
        let (names, start) = (all.collect::<indexmap::IndexSet<_>>(), self.next);
        self.enter(usage, names.into_iter());
        let ends = self.frames[0]
            .values(&self.learned)
            .filter(|(name, _)| self.is_position(name));
        self.world.position = start
            ..ends
                .map(|(_, value)| value.run().end)
                .max()
                .unwrap_or(start)
                .max(start);
        Ok(())
    }

    fn is_position(&self, name: &str) -> bool {
        self.setup
            .position
            .iter()
            .any(|position| **position == name)
    }

    fn new_binding(&mut self) -> usize {
        self.bindings += 1;
        self.bindings - 1
    }

    fn mark(&mut self, id: usize) {
        if let Some(flow) = &mut self.flow {
            flow.resize(flow.len().max(id + 1), false);
            flow[id] = true;
        }
    }

    fn has_value(&self, binding: &Binding<'_>) -> bool {
        self.flow
            .as_ref()
            .is_none_or(|flow| flow.get(binding.id) == Some(&true))
    }

    /// The frames whose names can be seen, the innermost first.
    fn seen(&self) -> impl Iterator<Item = usize> {
        let own = self
            .frames
            .iter()
            .rposition(|frame| frame.usage.is_some())
            .unwrap_or(0);
        (own..self.frames.len()).rev().chain((own > 0).then_some(0))
    }

    pub fn frame_of(&self, name: &str) -> Option<usize> {
        self.seen()
            .find(|frame| self.frames[*frame].names.contains_key(name))
    }

    /// What one of the code's own names stands for.
    pub fn meaning(&self, name: &str) -> Result<Option<&Meaning<'a>>> {
        let Some(frame) = self.frame_of(name) else {
            return Ok(None);
        };
        let binding = &self.frames[frame].names[name];
        if !self.has_value(binding) {
            let error = refuse(Code::NoValue, format!("`{name}` may have no value here"));
            let is_global = frame > 0 && self.frames[0].names.contains_key(name);
            return Err(error.hint(
                match (
                    is_global,
                    builtin::NAMES.contains(&name) || self.setup.params.contains_key(name),
                ) {
                    (true, _) => format!("to assign the top-level variable, write `global {name}`"),
                    (_, true) => {
                        format!("a variable hides the built-in or parameter `{name}`; rename it")
                    }
                    _ => "give it one earlier, on every way that leads here".to_owned(),
                },
            ));
        }
        Ok(Some(&binding.meaning))
    }

    /// The variables that can be seen and have a value.
    pub fn visible(&self) -> Vec<(String, crate::rules::types::Typed)> {
        let names = self
            .seen()
            .flat_map(|frame| &self.frames[frame].names)
            .filter(|(_, it)| self.has_value(it));
        names
            .filter_map(|(name, it)| Some(((*name).to_owned(), it.value(&self.learned)?.typed())))
            .collect()
    }

    fn is_changed(&self, name: &str) -> bool {
        self.frame_of(name)
            .and_then(|frame| self.frames[frame].usage)
            .is_some_and(|usage| usage.changed.contains(name))
    }

    pub fn name(&mut self, name: &str) -> Result<Val> {
        let value = match self.meaning(name)? {
            Some(Meaning::Variable(slot)) => self.read(*slot),
            Some(Meaning::Value(value)) => value.clone(),
            Some(Meaning::Function(..)) => {
                return Err(refuse(
                    Code::BadType,
                    format!("`{name}` is a function: call it"),
                ));
            }
            None => return self.given(name),
        };
        let owner = Owner {
            run: value.run(),
            changes: self.is_changed(name),
        };
        Ok(if value.owner.is_some() {
            value
        } else {
            value.sharing(&Some(owner))
        })
    }

    /// A parameter, or a constant of the table.
    fn given(&mut self, name: &str) -> Result<Val> {
        let (setup, players) = (self.setup, self.world.seating.players);
        Ok(match name {
            _ if setup.params.contains_key(name) => self.literal(&setup.params[name])?,
            "players" => self.numbers(Tag::Seat, 0..players),
            "teams" => self.numbers(Tag::Side, 0..self.world.seating.sides.len()),
            "scores" => self.scores(),
            "purse" => self.need_counters().map(|()| self.purse())?,
            "POT" => self.constant(INT, &[players as i64]),
            _ if setup.rows.iter().any(|(id, _)| *id == name) => {
                return Err(refuse(
                    Code::BadType,
                    format!("`{name}` is a row of the sheet, which only `at=` can name"),
                ));
            }
            _ if builtin::NAMES.contains(&name) => {
                return Err(refuse(
                    Code::BadType,
                    format!("`{name}` is a function: call it"),
                ));
            }
            "board" => {
                return Err(refuse(Code::BadType, "`board` is no value")
                    .hint("write `board.points`, for example"));
            }
            _ => {
                let own = self
                    .seen()
                    .flat_map(|frame| self.frames[frame].names.keys().copied());
                let known = own
                    .chain(setup.params.keys().map(String::as_str))
                    .chain(CONSTANTS)
                    .chain(["True", "False"]);
                return Err(Diagnostic::unknown(Code::UnknownName, "name", name, known));
            }
        })
    }

    fn literal(&mut self, literal: &Literal) -> Result<Val> {
        Ok(match literal {
            Literal::Int(number) => self.constant(INT, &[*number]),
            Literal::Bool(value) => self.constant(Type::Bool, &[i64::from(*value)]),
            Literal::Text(name) => self.symbol(name),
            Literal::List(items) => {
                let items = items
                    .iter()
                    .map(|item| self.literal(item))
                    .collect::<Result<Vec<_>>>()?;
                self.settled(|c| c.record(&items))?
            }
        })
    }

    pub fn numbers(&mut self, tag: Tag, numbers: impl Iterator<Item = usize>) -> Val {
        let words: Vec<i64> = numbers.map(|number| number as i64).collect();
        self.constant(
            Type::exactly(Kind::Tuple, Type::Int(tag), words.len()),
            &words,
        )
    }

    /// Lets a name stand for something without a variable.
    pub fn bind(&mut self, frame: usize, name: &'a str, meaning: Meaning<'a>) {
        let known = self.frames[frame].names.get(name).map(|binding| binding.id);
        let id = known.unwrap_or_else(|| self.new_binding());
        self.frames[frame]
            .names
            .insert(name, Binding { meaning, id });
        self.mark(id);
    }

    /// `is_lent` is for the variable of a loop, which may read what another name owns.
    pub fn assign_name(&mut self, name: &'a str, value: &Val, is_lent: bool) -> Result<()> {
        let innermost = self.frames.len() - 1;
        if value.ty == Type::Nothing {
            return Err(mistyped(value, "a value"));
        }
        let Some(frame) = self
            .frame_of(name)
            .filter(|_| self.frames[innermost].usage.is_some())
        else {
            self.bind(innermost, name, Meaning::Value(value.clone()));
            return Ok(());
        };
        if frame == 0 && self.setup.params.contains_key(name) {
            return Err(refuse(
                Code::BadType,
                format!("`{name}` is a parameter, which rules cannot change"),
            ));
        }
        self.share(frame, value, self.is_changed(name), is_lent)?;
        let is_steady = self.frames[frame]
            .usage
            .is_some_and(|usage| usage.is_steady(name));
        match self.frames[frame].names[name].clone() {
            _ if value.is_constant() && is_steady && !(frame == 0 && self.is_position(name)) => {
                self.bind(frame, name, Meaning::Value(value.clone()));
            }
            Binding {
                meaning: Meaning::Variable(slot),
                id,
            } => {
                self.store(slot, value)?;
                self.mark(id);
            }
            _ => {
                return Err(refuse(
                    Code::BadType,
                    format!("`{name}` is a function, and cannot be assigned"),
                ));
            }
        }
        Ok(())
    }

    /// Refuses to store a list or set under a second name, if a change through one should show through the other.
    pub fn share(
        &mut self,
        frame: usize,
        value: &Val,
        place_changes: bool,
        is_lent: bool,
    ) -> Result<()> {
        let Some(owner) = &value.owner else {
            return Ok(());
        };
        if place_changes || owner.changes && !is_lent {
            return Err(refuse(
                Code::SharedValue,
                "this gives a list or set a second name, and one of them changes it",
            )
            .hint(
                "make a copy, with `list(…)` or `set(…)`; of a list of sets, `[set(x) for x in …]`",
            ));
        }
        self.frames[frame].has_alias = true;
        Ok(())
    }

    /// The variable whose list or set is to be changed.
    pub fn variable(&self, name: &str) -> Result<(usize, Slot)> {
        match (self.frame_of(name), self.meaning(name)?) {
            (Some(frame), Some(Meaning::Variable(slot))) => Ok((frame, *slot)),
            (None, _) if name == "scores" || name == "purse" => {
                Err(refuse(Code::BadType, format!("`{name}` can only be read"))
                    .hint("use `score(…)` or `pay(…)`"))
            }
            _ => Err(refuse(
                Code::SharedValue,
                format!("`{name}` is no variable that can be changed here"),
            )),
        }
    }
}
