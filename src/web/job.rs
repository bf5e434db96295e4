//! What the server and a worker say to each other.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Value, json};

use super::problem::Problem;
use crate::diagnostic::Diagnostic;
use crate::files::write::Writes;
use crate::project::{Done, Failure, Printout};
use crate::render::{Pictures, Preview};

/// A command line for a worker to run.
#[derive(Serialize, Deserialize)]
pub struct Job {
    /// The words after the program's name.
    pub words: Vec<String>,
    /// The pictures that are wanted in place of the command's files.
    pub pictures: Option<Pictures>,
    /// Whether the command may change the project's files.
    pub writes: Writes,
}

/// What a worker says about its job: its progress any number of times, and then its reply.
#[derive(Serialize, Deserialize)]
pub enum Report {
    /// The job goes on.
    Progress(Progress),
    /// The job has ended.
    Reply(Box<Reply>),
}

/// How far a job has got.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Progress {
    /// What is going on.
    pub stage: Stage,
    /// The steps that are done.
    pub done: u64,
    /// The steps of the whole work, if that is known.
    pub total: Option<u64>,
}

/// The kinds of work that a visitor is told of, by the messages `web-stage-…`.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// The job has said nothing more exact.
    #[default]
    Working,
    /// A booklet's games are played, for their examples and tips. Each is a step.
    Playing,
    /// Games are checked. Each is a step.
    Checking,
    /// The pages are laid out, which has no steps.
    Typesetting,
}

impl Stage {
    /// Returns the stage of the work that a job starts under this label.
    pub fn of(label: &str) -> Self {
        match label {
            "booklet" => Self::Playing,
            "checking" => Self::Checking,
            _ => Self::Working,
        }
    }
}

/// All that came of a job.
#[derive(Default, Serialize, Deserialize)]
pub struct Reply {
    /// The result, as the command's `--json` has it.
    pub data: Value,
    /// The files that the command would have written.
    pub files: Vec<File>,
    /// The pictures, if those were wanted.
    pub preview: Preview,
    /// What stopped the job.
    pub error: Option<Problem>,
    /// What the visitor should be told besides.
    pub warnings: Vec<Problem>,
}

/// A file in memory.
#[derive(Serialize, Deserialize)]
pub struct File {
    /// Its name, without a folder.
    pub name: String,
    /// Its content.
    #[serde(serialize_with = "to_base64", deserialize_with = "from_base64")]
    pub bytes: Vec<u8>,
}

impl Reply {
    /// Makes the reply of a job that has been done.
    pub fn new(data: Value, warnings: &[Diagnostic]) -> Self {
        Self {
            data,
            warnings: warnings.iter().map(Problem::from).collect(),
            ..Self::default()
        }
    }

    /// Makes the reply of a job whose result is its JSON.
    pub fn of(done: &Done<impl Serialize>) -> Self {
        Self::new(json!(done.value), &done.warnings())
    }

    /// Makes the reply of a job that could not be done.
    pub fn failed(failure: Failure) -> Self {
        Self {
            error: Some(Problem::from(&failure.error)),
            ..Self::new(Value::Null, &failure.warnings)
        }
    }

    /// Makes the reply of a job that was never begun.
    pub fn refused(error: Problem) -> Self {
        Self {
            error: Some(error),
            ..Self::default()
        }
    }

    /// Adds the job's paper: its files, or the `pictures` that were wanted in their place.
    pub fn with_paper(mut self, printout: Option<Printout>, pictures: Option<Pictures>) -> Self {
        let printout = printout.unwrap_or_default();
        self.preview = printout.preview;
        for file in printout.files {
            if pictures.is_some() {
                self.preview.add_drawing(&file.bytes);
                continue;
            }
            let name = file.path.file_name().unwrap_or_default();
            self.files.push(File {
                name: name.to_string_lossy().into_owned(),
                bytes: file.bytes,
            });
        }
        self
    }
}

fn to_base64<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
}

fn from_base64<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    let text = String::deserialize(deserializer)?;
    BASE64_STANDARD.decode(text).map_err(de::Error::custom)
}
