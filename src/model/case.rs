//! One test of an exercise.

use std::time::Duration;

use super::chance::SECONDS_IN_DAY;
use super::{Chance, Dialogue, Files, Points, TextRule};

#[derive(Clone, Debug, Default)]
pub struct Case {
    pub name: String,
    pub args: Vec<String>,
    pub stdin: Vec<u8>,
    /// Placed in the working directory before the run.
    pub files: Files,
    pub weight: u32,
    pub hint: Option<String>,
    /// Students learn only whether they passed it.
    pub hidden: bool,
    /// Whether its folder has an exit code, which then follows the reference's. Known even if
    /// `expected` is not read.
    pub has_exit_code: bool,
    /// In place of the exercise's.
    pub time_limit: Option<Duration>,
    /// Whether it is an entry of `cases.toml`, and so has no files of its own.
    pub is_listed: bool,
    pub stdout_rule: Option<TextRule>,
    pub stderr_rule: Option<TextRule>,
    pub stated: Stated,
    /// Present if the case calls the student's functions, and does not run `main`.
    pub check: Option<Check>,
    pub expected: Expected,
}

/// The results that the instructor wrote into a case's settings. They win over the reference's.
#[derive(Clone, Debug, Default)]
pub struct Stated {
    pub stdout: Option<Vec<u8>>,
    pub exit_code: Option<i32>,
    pub files: Files,
}

/// One `CHECK` in an exercise's file of checks.
#[derive(Clone, Debug)]
pub struct Check {
    pub points: Points,
    /// As the instructor wrote it.
    pub code: String,
    /// The line of the file on which the code starts.
    pub line: usize,
}

impl Case {
    /// The name of a generated case that is not stored.
    pub const UNSTORED: &str = "generated";

    pub fn generated_name(number: usize) -> String {
        format!("generated-{number:03}")
    }

    pub fn is_generated(&self) -> bool {
        let number = self.name.rsplit('-').next().and_then(|number| number.parse().ok());
        number.is_some_and(|number| self.name == Self::generated_name(number))
    }

    /// The bytes of input, of every kind.
    pub fn size(&self) -> usize {
        self.stdin.len()
            + self
                .args
                .iter()
                .map(String::len)
                .chain(self.files.values().map(Vec::len))
                .sum::<usize>()
    }

    pub fn has_input(&self) -> bool {
        !self.stdin.trim_ascii().is_empty() || !self.args.is_empty() || !self.files.is_empty()
    }

    /// Equal for cases with the same input.
    pub fn fingerprint(&self) -> blake3::Hash {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&self.args.len().to_le_bytes());
        let files = self.files.iter().flat_map(|(name, content)| [name.as_bytes(), content]);
        for part in self.args.iter().map(String::as_bytes).chain([&self.stdin[..]]).chain(files) {
            hasher.update(&part.len().to_le_bytes()).update(part);
        }
        if let Some(check) = &self.check {
            // Other points, another name or another layout make no other test.
            let body = check.code.split_once('{').unwrap_or_default().1;
            hasher.update(body.split_whitespace().collect::<String>().as_bytes());
        }
        hasher.finalize()
    }

    /// What the case expects, given the results of the reference.
    pub fn with_stated(&self, mut expected: Expected) -> Expected {
        if let Some(stdout) = &self.stated.stdout {
            expected.stdout = stdout.clone();
        } else if self.stdout_rule.is_some() {
            expected.stdout.clear();
        }
        if self.stated.exit_code.is_some() {
            (expected.exit_code, expected.unchecked_error) = (self.stated.exit_code, None);
        }
        expected.files.extend(self.stated.files.clone());
        expected
    }

    /// Whether its stdout is judged as the exercise's `compare` says.
    pub fn is_compared(&self) -> bool {
        self.stdout_rule.is_none() && self.check.is_none()
    }

    /// What the clock shows at the start: a stored moment, or else a time of day that is the case's
    /// own.
    pub fn start_time(&self) -> u64 {
        if let Some(chance) = &self.expected.chance {
            return chance.time;
        }
        // By the name, so that an instructor can fit the input to the random numbers without
        // changing them.
        let hash = if self.name == Self::UNSTORED {
            self.fingerprint()
        } else {
            blake3::hash(self.name.as_bytes())
        };
        hash.as_bytes()[..4].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
            % SECONDS_IN_DAY
    }

    /// See [`Chance::ranges`].
    pub fn ranges(&self) -> &[u32] {
        self.expected.chance.as_ref().map_or(&[], |chance| &chance.ranges)
    }

    /// Someone at a terminal would press Enter after the last line too.
    pub fn end_last_line(&mut self) {
        if self.lacks_last_line_end() {
            self.stdin.push(b'\n');
        }
    }

    pub fn lacks_last_line_end(&self) -> bool {
        self.stdin.last().is_some_and(|&byte| byte != b'\n')
            && !crate::text::is_binary(&self.stdin, None)
    }

    /// The lines of input, each with its line end.
    pub fn input_lines(&self) -> impl Iterator<Item = &[u8]> {
        self.stdin.split_inclusive(|&byte| byte == b'\n')
    }
}

/// What the reference did on a case.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expected {
    pub stdout: Vec<u8>,
    /// The code that programs have to end with.
    pub exit_code: Option<i32>,
    /// Present if the reference ended with an error code that is not demanded of programs.
    pub unchecked_error: Option<ErrorExit>,
    pub files: Files,
    pub dialogue: Option<Dialogue>,
    pub chance: Option<Chance>,
}

/// Whether the reference printed anything, on either stream, before it ended with an error code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ErrorExit {
    Message,
    Silent,
}

impl Expected {
    /// Whether both are the same results, whatever clock and random numbers gave them.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.stdout, self.exit_code, self.is_refusal(), &self.files, &self.dialogue)
            == (&other.stdout, other.exit_code, other.is_refusal(), &other.files, &other.dialogue)
    }

    /// Whether the reference ended with an error code, be it demanded or not.
    pub fn ends_in_error(&self) -> bool {
        self.exit_code.map_or(self.unchecked_error.is_some(), |code| code != 0)
    }

    /// An error case: the reference refused the input and complained only on stderr.
    /// Any message on either stream will then do.
    pub fn is_refusal(&self) -> bool {
        self.ends_in_error()
            && self.stdout.is_empty()
            && self.unchecked_error != Some(ErrorExit::Silent)
    }
}
