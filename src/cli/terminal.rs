//! How a command speaks: its result on stdout, its diagnostics on stderr, and its exit status.

use std::cell::Cell;
use std::io::{self, ErrorKind, IsTerminal, Write};

use serde::Serialize;

use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic, Result, printable};
use crate::files::slashed;
use crate::project::{Call, Done, Failure, OutputFile, Printout, warn_of_leftovers};
use crate::text::Texts;

/// The program's exit status.
#[derive(Clone, Copy)]
pub enum Status {
    /// The command did what was asked.
    Done = 0,
    /// A check found fault with a game.
    FoundFault = 1,
    /// The usage or the input was bad, or a limit was reached.
    Refused = 2,
}

/// The user's terminal, as it is told the result of one call.
pub struct Terminal {
    /// The call, which knows the user's language and whether JSON is wanted.
    pub call: Call,
    status: Cell<Status>,
    /// Whether stdout is kept for a document, so that the command's words go to stderr.
    is_stdout_reserved: Cell<bool>,
}

/// Has `tell` put a job's result into words, and then shows the call's warnings and any error.
pub fn answer<T>(
    outcome: Result<Done<T>, Failure>,
    tell: impl FnOnce(&Terminal, T) -> Result<()>,
) -> Status {
    let Done { value, call } = match outcome {
        Ok(done) => done,
        Err(failure) => return refuse(&failure),
    };
    let terminal = Terminal {
        call,
        status: Cell::new(Status::Done),
        is_stdout_reserved: Cell::new(false),
    };
    let told = tell(&terminal, value);

    // These are asked for last, since the words may lack a translation and so add to them.
    let warnings = terminal.call.catalogue.warnings.sorted();
    if let Err(error) = told {
        return refuse(&Failure { error, warnings });
    }
    for warning in &warnings {
        report(warning);
    }
    terminal.status.get()
}

/// Shows why a command could not be done.
pub fn refuse(failure: &Failure) -> Status {
    for warning in &failure.warnings {
        report(warning);
    }
    report(&failure.error);
    Status::Refused
}

/// Shows a diagnostic on stderr, in colour where the terminal wants that.
pub fn report(diagnostic: &Diagnostic) {
    // Nothing is left to do if the terminal is gone.
    let _ = writeln!(anstream::stderr(), "{}", diagnostic.styled());
}

impl Terminal {
    /// Returns the program's own messages, in the user's language.
    pub fn texts(&self) -> Result<Texts> {
        self.call.catalogue.locales.texts(&self.call.user_lang())
    }

    /// Makes the exit status say that a check found fault.
    pub fn note_fault(&self) {
        self.status.set(Status::FoundFault);
    }

    /// Prints a command's result: the `data` under `--json`, and else the `words`.
    pub fn print(
        &self,
        data: &impl Serialize,
        words: impl FnOnce() -> Result<String>,
    ) -> Result<()> {
        let text = if self.call.wants_json {
            serde_json::to_string_pretty(data)
                .map_err(|error| Diagnostic::error(Code::UnwritableFile, error.to_string()))?
        } else {
            printable(words()?.trim_end())
        };

        if !self.is_stdout_reserved.get() {
            return write_to_stdout(format!("{text}\n").as_bytes());
        }
        if !text.is_empty() {
            // Nothing is left to do if the terminal is gone.
            let _ = writeln!(io::stderr(), "{}", text.trim_start_matches('\n'));
        }
        Ok(())
    }

    /// Keeps stdout for a document, or refuses if JSON is to go there.
    pub fn reserve_stdout(&self) -> Result<()> {
        if self.call.wants_json {
            let message = "the document and `--json` cannot both go to the standard output";
            let error = Diagnostic::error(Code::BadOutput, message);
            return Err(error.hint("leave out `--json`, or give `-o` a file"));
        }
        self.is_stdout_reserved.set(true);
        Ok(())
    }

    /// Writes a job's files, and warns of those of an earlier run that lie among them.
    pub fn write(&self, printout: &Printout) -> Result<()> {
        if let Some(file) = printout.for_standard_output() {
            return self.pipe(file);
        }
        printout.write()?;
        warn_of_leftovers(printout, &self.call.catalogue);
        Ok(())
    }

    fn pipe(&self, file: &OutputFile) -> Result<()> {
        self.reserve_stdout()?;
        if file.format.is_binary() && io::stdout().is_terminal() {
            let format = file.format.name();
            let message = format!("a {} would garble the terminal", format.to_uppercase());
            let hint = format!("add `> file.{format}`, or pipe it into a program such as `lp`");
            return Err(Diagnostic::error(Code::BadOutput, message).hint(hint));
        }
        write_to_stdout(&file.bytes)
    }

    /// Writes a job's files, and lists them.
    pub fn save(&self, printout: Printout) -> Result<()> {
        self.write(&printout)?;
        self.print(&printout, || self.list_files(&printout))
    }

    /// Returns a line for each file, with its number of pages. The standard output gets none.
    pub fn list_files(&self, printout: &Printout) -> Result<String> {
        if self.is_stdout_reserved.get() {
            return Ok(String::new());
        }
        let texts = self.texts()?;
        let mut lines = String::new();
        for file in &printout.files {
            let path = slashed(&file.path);
            let args = [("path", path.into()), ("pages", file.pages.into())];
            lines += &texts.format("wrote-file", &args);
            lines.push('\n');
        }
        Ok(lines)
    }
}

fn write_to_stdout(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Ok(()) => Ok(()),
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        Err(error) => {
            let message = format!("cannot write the result: {error}");
            Err(Diagnostic::error(Code::UnwritableFile, message))
        }
    }
}
