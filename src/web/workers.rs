//! The processes that do the page's work.

use std::io;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::{Mutex, MutexGuard};

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::sync::Semaphore;

use super::job::{Job, Progress, Reply, Report};
use crate::diagnostic::{Code, Diagnostic};
use crate::render::Pictures;

/// With this in its environment, `spielheft serve` is a worker.
pub const WORKER_VARIABLE: &str = "SPIELHEFT_WORKER";

/// So many jobs run at once. Further ones wait.
const MAX_BUSY: usize = 8;

/// So many workers are kept for later jobs.
const MAX_IDLE: usize = 8;

/// A worker is not kept after a document of more pages or bytes, so that its memory comes free.
const MANY_PAGES: usize = 40;
const MANY_BYTES: usize = 2 << 20;

/// Starts workers as they are needed, and keeps them, since they remember what playing has shown.
pub struct Workers {
    program: PathBuf,
    /// The one that has waited longest comes first.
    idle: Mutex<Vec<Worker>>,
    turns: Semaphore,
}

/// A process that ends when this is dropped, as it is with a request that was left.
///
/// It ends itself once its stdin is closed. Killing it could leave half a file.
struct Worker {
    kind: JobKind,
    process: Child,
    jobs: ChildStdin,
    reports: Lines<BufReader<ChildStdout>>,
}

/// A worker does jobs of one kind only, so that the next one finds what the last has worked out.
#[derive(PartialEq)]
struct JobKind {
    command: Option<String>,
    is_thumbnail: bool,
}

impl Workers {
    /// Makes a pool without workers, which are this same program.
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            program: std::env::current_exe()?,
            idle: Mutex::default(),
            turns: Semaphore::new(MAX_BUSY),
        })
    }

    /// Has a job done, and passes its progress on.
    pub async fn run(&self, job: &Job, on_progress: impl Fn(Progress)) -> Reply {
        let _turn = self.turns.acquire().await;
        let outcome = self.try_to_run(job, on_progress).await;
        outcome.unwrap_or_else(|why| {
            let message = format!("the work ended without a result: {why}");
            let error = Diagnostic::error(Code::WorkerEnded, message);
            Reply::failed(error.hint("it may have run out of memory").into())
        })
    }

    async fn try_to_run(&self, job: &Job, on_progress: impl Fn(Progress)) -> io::Result<Reply> {
        let kind = JobKind {
            command: job.words.first().cloned(),
            is_thumbnail: job.pictures == Some(Pictures::Thumbnail),
        };
        let mut worker = match self.take_idle(&kind) {
            Some(worker) => worker,
            None => self.start(kind)?,
        };

        let reply = worker.run(job, on_progress).await?;
        if !wears_worker_out(&reply) {
            self.keep(worker);
        }
        Ok(reply)
    }

    fn start(&self, kind: JobKind) -> io::Result<Worker> {
        let mut process = Command::new(&self.program)
            .arg("serve")
            .env(WORKER_VARIABLE, "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let jobs = process.stdin.take().expect("stdin is piped");
        let reports = process.stdout.take().expect("stdout is piped");
        Ok(Worker {
            kind,
            process,
            jobs,
            reports: BufReader::with_capacity(1 << 16, reports).lines(),
        })
    }

    fn take_idle(&self, kind: &JobKind) -> Option<Worker> {
        let mut idle = self.idle();
        idle.retain_mut(|worker| matches!(worker.process.try_wait(), Ok(None)));
        let index = idle.iter().rposition(|worker| worker.kind == *kind)?;
        Some(idle.remove(index))
    }

    fn keep(&self, worker: Worker) {
        let mut idle = self.idle();
        idle.push(worker);
        if idle.len() > MAX_IDLE {
            idle.remove(0);
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.idle.lock().expect("no holder of the lock panics")
    }
}

impl Worker {
    async fn run(&mut self, job: &Job, on_progress: impl Fn(Progress)) -> io::Result<Reply> {
        let line = serde_json::to_string(job)? + "\n";
        self.jobs.write_all(line.as_bytes()).await?;

        while let Some(line) = self.reports.next_line().await? {
            match serde_json::from_str(&line)? {
                Report::Progress(progress) => on_progress(progress),
                Report::Reply(reply) => return Ok(*reply),
            }
        }
        let status = self.process.wait().await?;
        Err(io::Error::other(status.to_string()))
    }
}

/// Returns whether a job has left a template running, or much memory in use.
fn wears_worker_out(reply: &Reply) -> bool {
    let code = reply.error.as_ref().map(|error| error.code.as_str());
    let bytes: usize = reply.files.iter().map(|file| file.bytes.len()).sum();
    code == Some(Code::TemplateLimit.name())
        || reply.preview.pages > MANY_PAGES
        || bytes > MANY_BYTES
}
