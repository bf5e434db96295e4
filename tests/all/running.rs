//! Runs a command that never ends by itself, and reads what it says as that comes.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::common::Folder;

/// A test fails if the program is silent for this long. No test waits for it otherwise.
const PATIENCE: Duration = Duration::from_secs(100);

/// A program that is killed when this is dropped.
pub struct Running {
    /// Its process.
    pub process: Child,
    /// The lines of its stdout and stderr together.
    lines: Receiver<String>,
}

impl Running {
    /// Starts the program in a folder, speaking English.
    pub fn start(folder: &Folder, arguments: &[&str]) -> Self {
        Self::start_with(folder, arguments, &[])
    }

    /// Does as [`Self::start`], with these environment variables.
    pub fn start_with(folder: &Folder, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        let process = Command::new(env!("CARGO_BIN_EXE_spielheft"))
            .args(arguments)
            .current_dir(folder.path(""))
            .env("LANGUAGE", "en")
            .envs(variables.to_vec())
            .stdin(Stdio::null())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn()
            .unwrap();

        let (sender, lines) = mpsc::channel();
        let mut written = BufReader::new(reader).lines().map_while(Result::ok);
        thread::spawn(move || written.try_for_each(|line| sender.send(line)));
        Self { process, lines }
    }

    /// Returns what the program says next, up to and with the first line that has `part` in it.
    #[track_caller]
    pub fn read_until(&self, part: &str) -> String {
        let mut output = String::new();
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            output += &line;
            output.push('\n');
            if line.contains(part) {
                return output;
            }
        }
        panic!("expected `{part}` after:\n{output}");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
