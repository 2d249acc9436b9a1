//! How a student's files become a program.

use super::Files;

#[derive(Clone, Debug, Default)]
pub struct Recipe {
    pub cflags: Vec<String>,
    /// Whether `void main`, `conio.h`, `system("pause")` and their like are put up with.
    pub allow_old_habits: bool,
    /// Names of the student's further files, in which `*` stands for anything.
    pub extra_files: Vec<String>,
    /// The instructor's files. They replace a student's of the same name.
    pub supplied: Files,
    /// A shell command that takes the place of our call to gcc.
    pub build: Option<String>,
    /// The file that `build` makes, as `./name`, or an interpreter with its arguments.
    pub run: Vec<String>,
}

impl Recipe {
    /// Whether the assignment's own commands build and run the program, in place of the language's own way.
    pub fn has_commands(&self) -> bool {
        !self.run.is_empty()
    }

    /// Whether the student's file is built with nothing else.
    pub fn is_single_file(&self) -> bool {
        !self.has_commands() && self.extra_files.is_empty() && self.supplied.is_empty()
    }

    /// Whether a file of this name, lying beside the student's main file, goes into the build.
    pub fn takes(&self, name: &str) -> bool {
        self.extra_files.iter().any(|pattern| match pattern.split_once('*') {
            Some((start, end)) => name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
            None => pattern == name,
        })
    }
}
