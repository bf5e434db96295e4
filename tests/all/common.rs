//! Runs the program in a folder of its own.

use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;

pub struct Folder(TempDir);

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn project() -> Self {
        let folder = Self::empty();
        folder.write("spielheft.toml", "format = 1\n");
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Fails the test if the program panics or is killed.
    pub fn run_args(&self, arguments: &[&str]) -> Run {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_spielheft"));
        let output = command
            .args(arguments)
            .current_dir(self.0.path())
            .env("LANGUAGE", "en")
            .output()
            .unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        let status = output.status.code().filter(|status| *status <= 2);
        let status = status.unwrap_or_else(|| panic!("{arguments:?} crashed:\n{stderr}"));
        Run {
            status,
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr,
        }
    }

    /// Splits the line at spaces.
    pub fn run(&self, line: &str) -> Run {
        self.run_args(&line.split_whitespace().collect::<Vec<_>>())
    }

    /// The stdout of a command that must succeed.
    pub fn ok(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.status, 0, "{line}:\n{}{}", run.stdout, run.stderr);
        run.stdout
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json"))).unwrap()
    }

    /// The stderr of a command that must be refused.
    pub fn refused(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.status, 2, "{line}:\n{}{}", run.stdout, run.stderr);
        run.stderr
    }
}

/// A file of the checkout.
pub fn checkout(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected `{part}` in:\n{text}");
}

/// A folder with `g.toml`: a game for one to four, with further `keys` and these rules.
pub fn small_game(keys: &str, code: &str) -> Folder {
    let folder = Folder::empty();
    folder.write(
        "g.toml",
        format!("format = 1\nplayers = {{ min = 1, max = 4 }}\n{keys}\n[rules]\ncode = '''\n{code}\n'''\n"),
    );
    folder
}
