//! One test of an exercise.

use super::{Dialogue, Files};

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
    pub expected: Expected,
}

impl Case {
    pub fn generated_name(number: usize) -> String {
        format!("generated-{number:03}")
    }

    pub fn is_generated(&self) -> bool {
        let number = self.name.rsplit('-').next().and_then(|number| number.parse().ok());
        number.is_some_and(|number| self.name == Self::generated_name(number))
    }

    /// The bytes of input, of every kind.
    pub fn size(&self) -> usize {
        self.stdin.len() + self.args.iter().map(String::len).chain(self.files.values().map(Vec::len)).sum::<usize>()
    }

    /// Equal for cases with the same input.
    pub fn fingerprint(&self) -> blake3::Hash {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&self.args.len().to_le_bytes());
        let files = self.files.iter().flat_map(|(name, content)| [name.as_bytes(), content]);
        for part in self.args.iter().map(String::as_bytes).chain([&self.stdin[..]]).chain(files) {
            hasher.update(&part.len().to_le_bytes()).update(part);
        }
        hasher.finalize()
    }

    /// Someone at a terminal would press Enter after the last line too.
    pub fn end_last_line(&mut self) {
        if self.lacks_last_line_end() {
            self.stdin.push(b'\n');
        }
    }

    pub fn lacks_last_line_end(&self) -> bool {
        self.stdin.last().is_some_and(|&byte| byte != b'\n')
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
    pub exit_code: Option<i32>,
    pub files: Files,
    pub dialogue: Option<Dialogue>,
}

impl Expected {
    /// An error case: the reference refused the input and complained only on stderr.
    /// Any message on either stream will then do.
    pub fn is_refusal(&self) -> bool {
        self.exit_code.is_some_and(|code| code != 0) && self.stdout.is_empty()
    }
}
