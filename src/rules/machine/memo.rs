//! Remembers what the stretches of a program compute, so that each runs once for each input.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Machine;
use super::driver::{Driver, Pause};
use super::meter::Work;
use crate::diagnostic::Result;
use crate::rules::link::{ResumableProgram, Stops};

/// All results of a stretch are forgotten once they take this many words.
const MAX_WORDS: usize = 500_000;

/// One run of a stretch.
struct Run {
    hash: u64,
    /// Where its inputs and then its outputs stand among the words.
    at: usize,
    work: Work,
}

/// The runs of one stretch.
#[derive(Default)]
struct Runs {
    table: HashTable<Run>,
    words: Vec<i64>,
}

/// What the stretches of one program have computed on one thread.
///
/// A result that is looked up counts as much work as running the stretch did. So no budget depends
/// on what a thread happens to remember.
pub struct Memo<'p> {
    program: &'p ResumableProgram,
    runs: Vec<Runs>,
    /// The inputs of the stretches that are running, from the outermost on.
    inputs: Vec<i64>,
}

impl<'p> Memo<'p> {
    /// Makes one that remembers nothing yet.
    pub fn new(program: &'p ResumableProgram) -> Self {
        Self {
            program,
            runs: program.stretches.iter().map(|_| Runs::default()).collect(),
            inputs: Vec::new(),
        }
    }

    /// Does as [`Machine::run_to`], but goes past the stops that are there only for a stretch.
    #[inline]
    pub fn run_to(
        &mut self,
        machine: &mut Machine<'_>,
        stops: &Stops,
        driver: &mut impl Driver,
    ) -> Result<Option<Pause>> {
        loop {
            let pause = machine.run_to(stops, driver)?;
            match stops.stretch_at[machine.pc()] {
                Some(stretch) if pause.is_none() => self.pass(machine, stretch.into())?,
                _ => return Ok(pause),
            }
        }
    }

    /// Takes a machine from the start of a stretch to its end.
    fn pass(&mut self, machine: &mut Machine<'_>, index: usize) -> Result<()> {
        let (stretch, stops) = &self.program.stretches[index];
        let start = self.inputs.len();
        let words = stretch.inputs.iter().map(|input| machine.word(*input));
        self.inputs.extend(words);

        let inputs = &self.inputs[start..];
        let hash = FxBuildHasher.hash_one(inputs);
        let Runs { table, words } = &self.runs[index];
        let is_alike = |run: &Run| run.hash == hash && words[run.at..][..inputs.len()] == *inputs;

        if let Some(run) = table.find(hash, is_alike) {
            for (output, word) in stretch.outputs.iter().zip(&words[run.at + inputs.len()..]) {
                machine.set_word(*output, *word);
            }
            machine.interpreter.pc = stretch.span.end;
            machine.interpreter.meter.repeat(run.work);
        } else {
            let before = machine.interpreter.meter.work();
            self.run_to(machine, stops, &mut ())?;
            let work = machine.interpreter.meter.work().since(before);

            let outputs = stretch.outputs.iter().map(|output| machine.word(*output));
            let words = self.inputs[start..].iter().copied().chain(outputs);
            self.runs[index].insert(hash, words, work);
        }
        self.inputs.truncate(start);
        Ok(())
    }
}

impl Runs {
    fn insert(&mut self, hash: u64, words: impl Iterator<Item = i64>, work: Work) {
        if self.words.len() > MAX_WORDS {
            self.table.clear();
            self.words.clear();
        }
        let at = self.words.len();
        self.words.extend(words);
        let run = Run { hash, at, work };
        self.table.insert_unique(hash, run, |run| run.hash);
    }
}
