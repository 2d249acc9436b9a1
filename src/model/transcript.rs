//! What a program did in one run.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Limit, Problem};

/// File contents by path, relative to the working directory.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The file in which our C runtime tells what it saw: on each line a word for the kind, and the
/// details.
pub const RUNTIME_REPORT: &str = ".grader-report";

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Transcript {
    pub termination: Termination,
    /// In a dialogue this is the whole screen, stderr included.
    #[serde(with = "serde_bytes")]
    pub stdout: Vec<u8>,
    #[serde(with = "serde_bytes")]
    pub stderr: Vec<u8>,
    /// The files that the run made or changed.
    pub files: Files,
    pub dialogue: Option<Dialogue>,
    pub cpu: Duration,
}

impl Termination {
    /// Whether the same run may well end otherwise on a faster machine, or on one with more memory.
    pub fn may_be_the_machine(self) -> bool {
        matches!(
            self,
            Self::Exceeded(Limit::Cpu | Limit::Idle | Limit::Memory)
                | Self::Signalled(libc::SIGKILL)
        )
    }
}

impl Transcript {
    /// Whether both runs did the same, however long they took.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.termination, &self.stdout, &self.files)
            == (other.termination, &other.stdout, &other.files)
    }

    /// Equal for runs that did the same, however long they took.
    pub fn digest(&self) -> blake3::Hash {
        let Self { termination, stdout, stderr, files, dialogue, cpu: _ } = self;
        blake3::hash(
            &postcard::to_stdvec(&(termination, stdout, stderr, files, dialogue))
                .unwrap_or_default(),
        )
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.termination, Termination::Exited(_))
    }

    /// What stopped the program, if one of our own interpreters ran it.
    pub fn problem(&self) -> Option<Problem> {
        serde_json::from_str(self.reported("problem").next()?).ok()
    }

    /// The details of each line of this kind in the runtime's report.
    pub fn reported<'t>(&'t self, kind: &'t str) -> impl Iterator<Item = &'t str> {
        let report = self
            .files
            .get(RUNTIME_REPORT)
            .and_then(|report| str::from_utf8(report).ok())
            .unwrap_or_default();
        report.lines().filter_map(move |line| line.strip_prefix(kind)?.strip_prefix(' '))
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub enum Termination {
    Exited(i32),
    Signalled(i32),
    Exceeded(Limit),
    /// It kept reading after its input had ended.
    InputExhausted,
}

/// When input was given, as offsets into the output.
///
/// Turn `n` is what was printed after `n` lines had been typed and before the next was asked for.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Dialogue {
    /// One entry for each line that the program took.
    pub typed_at: Vec<usize>,
    /// Where it first looked past the last line.
    pub ended_at: Option<usize>,
    /// Where a read first came back with nothing. Merely looking ahead does not count.
    pub starved_at: Option<usize>,
}

impl Dialogue {
    /// Each turn's part of an output of `length` bytes.
    pub fn turns(&self, length: usize) -> impl Iterator<Item = Range<usize>> {
        let cuts = self.typed_at.iter().map(move |&cut| cut.min(length));
        let starts = [0].into_iter().chain(cuts.clone());
        starts.zip(cuts.chain([length])).map(|(start, end)| start..end)
    }
}
