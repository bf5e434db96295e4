//! The process that runs command lines for the web page, one after another, on one `Project`.
//!
//! A line is parsed as if it had been typed, so the page cannot differ from the command that it
//! shows. Jobs come on stdin and reports go to stdout, each as a line of JSON.

use std::io::{self, Write};
use std::iter;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use clap::Parser;
use clap::error::{ContextKind, ErrorKind};
use serde_json::json;

use super::terminal::{Status, refuse};
use super::{Cli, Command};
use crate::diagnostic::{Code, Diagnostic};
use crate::files::{Files, confine, write};
use crate::project::options::OutputOptions;
use crate::project::{Failure, Meter, ProgressView, Project};
use crate::render::Pictures;
use crate::web::{Job, Problem, Progress, Reply, Report, Stage};

/// Answers jobs until the server is gone.
pub fn run() -> Status {
    if let Err(error) = confine::to_folder(Path::new(".")) {
        return refuse(&error.into());
    }
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || receive_jobs(&sender));

    let project = Project::built_in().with_progress(ReportedProgress);
    for job in jobs {
        write::set_writes(job.writes);
        send(&Report::Reply(Box::new(reply_to(&job, &project))));
    }
    Status::Done
}

/// Passes jobs on, and ends the process with the server, even in the middle of one.
fn receive_jobs(jobs: &Sender<Job>) {
    for line in io::stdin().lines().map_while(Result::ok) {
        let Ok(job) = serde_json::from_str(&line) else {
            break;
        };
        // The receiver lives as long as the process.
        let _ = jobs.send(job);
    }
    let _pause = write::pause();
    std::process::exit(0);
}

fn send(report: &Report) {
    let mut line = serde_json::to_vec(report).expect("a report has only plain data");
    line.push(b'\n');
    // Nothing is left to do if the server is gone.
    let _ = io::stdout().write_all(&line);
}

fn reply_to(job: &Job, project: &Project) -> Reply {
    let arguments = iter::once("spielheft").chain(job.words.iter().map(String::as_str));
    match Cli::try_parse_from(arguments) {
        Ok(cli) => call(cli, job.pictures, project).unwrap_or_else(Reply::failed),
        Err(error) => Reply::refused(usage_problem(&error)),
    }
}

/// Makes the call that a command line stands for. Its paper stays in memory.
fn call(cli: Cli, pictures: Option<Pictures>, project: &Project) -> Result<Reply, Failure> {
    let project = project.with_files(Files::open(cli.global.project.as_deref())?);
    let common = cli.global.options();
    let for_screen = |output: &mut OutputOptions| pictures.map(|kind| output.ask_for(kind));

    Ok(match cli.command {
        Command::List(args) => Reply::of(&project.list(&args.options(common))?),
        Command::Show(args) if pictures.is_some() => {
            Reply::of(&project.figures(&args.options(common))?)
        }
        Command::Show(args) => Reply::of(&project.show(&args.options(common))?),
        Command::Roster(args) => Reply::of(&project.show_roster(&args.options(common))?),
        Command::Record(args) => Reply::of(&project.record(&args.options(common))?),
        Command::Reseat(args) => Reply::of(&project.reseat(&args.options(common))?),
        Command::Check(args) => Reply::of(&project.check(&args.options(common))?),
        Command::Sheet(args) => {
            let mut options = args.options(common);
            for_screen(&mut options.output);
            let done = project.sheet(&options)?;
            Reply::of(&done).with_paper(Some(done.value), pictures)
        }
        Command::Board(args) => {
            let mut options = args.options(common);
            for_screen(&mut options.output);
            let done = project.board(&options)?;
            Reply::of(&done).with_paper(Some(done.value), pictures)
        }
        Command::Booklet(args) => {
            let mut options = args.options(common);
            for_screen(&mut options.output);
            let done = project.booklet(&options)?;
            let data = json!({
            "signatures": done.value.signatures,
            "has_cut_lines": done.value.has_cut_lines,
            });
            Reply::new(data, &done.warnings()).with_paper(Some(done.value.printout), pictures)
        }
        Command::Night(args) => {
            let mut options = args.options(common);
            for_screen(&mut options.output);
            let done = project.night(&options)?;
            Reply::of(&done).with_paper(done.value.printout, pictures)
        }
        Command::Standings(args) => {
            let mut options = args.options(common);
            for_screen(&mut options.output);
            let done = project.standings(&options)?;
            Reply::of(&done).with_paper(done.value.printout, pictures)
        }
        _ => {
            let message = "the web page has no use for this command";
            return Err(Diagnostic::error(Code::BadValue, message).into());
        }
    })
}

/// Returns what clap finds wrong with a command line, without its advice for a terminal.
fn usage_problem(error: &clap::Error) -> Problem {
    let text = error.to_string();
    let first_paragraph = text.split("\n\n").next().unwrap_or_default();
    let words: Vec<&str> = first_paragraph.split_whitespace().skip(1).collect();
    let mut problem = Problem::from(&Diagnostic::error(Code::BadValue, words.join(" ")));

    // The visitor sees the field and its value, so the reason alone says all.
    if error.kind() == ErrorKind::ValueValidation
        && let Some(reason) = std::error::Error::source(error)
    {
        problem.message = reason.to_string();
    }
    problem.expected = super::values::expected_by(error);
    if let Some(argument) = error.get(ContextKind::InvalidArg) {
        let usage = argument.to_string();
        problem.flag = usage.split_whitespace().next().map(str::to_owned);
    }
    problem
}

/// Tells the server how far a job has got.
struct ReportedProgress;

/// The progress of one piece of work.
struct ReportedMeter {
    stage: Stage,
    done: AtomicU64,
    total: Option<u64>,
}

impl ProgressView for ReportedProgress {
    fn start(&self, label: &'static str, total: Option<u64>) -> Box<dyn Meter> {
        let meter = ReportedMeter {
            stage: Stage::of(label),
            done: AtomicU64::new(0),
            total,
        };
        // The first step may take long, and the visitor should know of what.
        meter.advance(0);
        Box::new(meter)
    }
}

impl Meter for ReportedMeter {
    fn advance(&self, steps: u64) {
        let done = self.done.fetch_add(steps, Ordering::Relaxed) + steps;
        send(&Report::Progress(Progress {
            stage: self.stage,
            done,
            total: self.total,
        }));
    }

    fn show_time(&self) {
        send(&Report::Progress(Progress {
            stage: Stage::Typesetting,
            ..Progress::default()
        }));
    }
}
