//! What the grader asks of a worker.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::model::{Files, Limits};
use crate::terminal::Locale;

#[derive(Deserialize, Serialize)]
pub struct Confinement {
    pub tier: Tier,
    pub toolchain: Vec<PathBuf>,
    /// For the worker's errors.
    pub language: Locale,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub enum Tier {
    Namespaces,
    Landlock,
    Open,
    Trusting,
}

#[derive(Deserialize, Serialize)]
pub struct Job {
    pub program: Program,
    pub args: Vec<String>,
    pub env: Vec<(String, String)>,
    /// Placed in the working directory.
    pub files: Files,
    pub input: Input,
    pub limits: Limits,
}

#[derive(Clone, Deserialize, Serialize)]
pub enum Program {
    /// A program of the machine's. It sees the toolchain.
    Installed(PathBuf),
    /// An executable that we built. It sees only shared libraries.
    Built {
        name: String,
        #[serde(with = "serde_bytes")]
        image: Vec<u8>,
        /// Settings for our runtime, besides the job's.
        env: Vec<(String, String)>,
    },
    /// A script or bytecode. `run_case` makes of it a job for the installed interpreter.
    Interpreted {
        interpreter: PathBuf,
        args: Vec<String>,
        files: Files,
        env: Vec<(String, String)>,
    },
}

/// The grader itself, wherever it is installed and whatever the sandbox shows.
pub const OWN_PATH: &str = "/proc/self/exe";

impl Program {
    /// A source that one of the grader's own hidden commands runs.
    pub fn own(command: &str, name: &str, text: &str) -> Self {
        let (args, files) =
            (vec![command.to_owned(), name.to_owned()], [(name.to_owned(), text.into())].into());
        Self::Interpreted { interpreter: OWN_PATH.into(), args, files, env: Vec::new() }
    }

    pub fn is_own(&self) -> bool {
        matches!(self, Self::Installed(path) | Self::Interpreted { interpreter: path, .. } if *path == *OWN_PATH)
    }

    /// The same program, with further settings for our runtime.
    pub fn with(&self, settings: &[(&str, String)]) -> Self {
        let mut program = self.clone();
        if let Self::Built { env, .. } | Self::Interpreted { env, .. } = &mut program {
            env.extend(settings.iter().map(|(name, value)| ((*name).to_owned(), value.clone())));
        }
        program
    }

    /// The words that run it at a terminal.
    pub fn command(&self) -> Vec<String> {
        match self {
            Self::Interpreted { args, .. } if self.is_own() => {
                vec![
                    "grader".to_owned(),
                    args[0].trim_start_matches('_').to_owned(),
                    args[1].clone(),
                ]
            }
            Self::Interpreted { args, .. } => {
                [self.name()].into_iter().chain(args.iter().cloned()).collect()
            }
            _ => vec![self.name()],
        }
    }

    /// As the program sees it in `argv[0]`.
    pub fn name(&self) -> String {
        match self {
            Self::Installed(path) => path.display().to_string(),
            Self::Built { name, .. } => format!("./{name}"),
            Self::Interpreted { interpreter, .. } => interpreter.display().to_string(),
        }
    }
}

#[derive(Deserialize, Serialize)]
pub struct Input {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// Give a line only when the program waits for one, and merge stderr into stdout.
    pub line_by_line: bool,
}
