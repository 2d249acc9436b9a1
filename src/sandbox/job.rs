//! What the grader asks of a worker.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::model::{Files, Limits};

#[derive(Deserialize, Serialize)]
pub struct Confinement {
    pub tier: Tier,
    pub toolchain: Vec<PathBuf>,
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
    Interpreted { interpreter: PathBuf, args: Vec<String>, files: Files },
}

impl Program {
    /// The same program, with further settings for our runtime.
    pub fn with(&self, settings: &[(&str, String)]) -> Self {
        let mut program = self.clone();
        if let Self::Built { env, .. } = &mut program {
            env.extend(settings.iter().map(|(name, value)| ((*name).to_owned(), value.clone())));
        }
        program
    }

    /// As it would be typed, and as the program sees it in `argv[0]`.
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
