//! How a student's files become a program.

use encoding_rs::Encoding;

use super::{Files, file_name, is_c_or_cpp};

#[derive(Clone, Debug, Default)]
pub struct Recipe {
    pub cflags: Vec<String>,
    /// Whether a rule takes points for the compiler's warnings.
    pub counts_warnings: bool,
    /// Whether `void main`, `conio.h`, `system("pause")` and their like are put up with.
    pub allow_old_habits: bool,
    /// The encoding of files which are not Unicode. Without it, they are taken to be Greek.
    pub encoding: Option<&'static Encoding>,
    /// Where the build wants the main file, such as `src/`. Empty if the assignment does not say.
    pub main_folder: String,
    /// Names or paths of the student's further files, in which `*` stands for anything.
    pub extra_files: Vec<String>,
    /// The instructor's files. They replace a student's of the same name.
    pub supplied: Files,
    /// Present if a supplied file has the `main` that runs.
    pub driver: Option<Driver>,
    pub checks: Option<Checks>,
    /// A shell command that takes the place of our call to gcc.
    pub build: Option<String>,
    /// The file that `build` makes, as `./name`, or an interpreter with its arguments.
    pub run: Vec<String>,
}

/// What is known of a test driver: a supplied `main` that calls the student's functions.
#[derive(Clone, Copy, Debug)]
pub struct Driver {
    pub uses_assert: bool,
}

/// A file of checks. What is built from it is among the supplied files, under the same name.
#[derive(Clone, Debug)]
pub struct Checks {
    pub file: String,
    /// The file as students get it, without the hidden checks.
    pub visible_text: String,
    /// What is built from that.
    pub visible_build: String,
}

impl Recipe {
    /// Whether the assignment's own commands build and run the program, in place of the language's
    /// own way.
    pub fn has_commands(&self) -> bool {
        !self.run.is_empty()
    }

    /// Whether the student's file is built with nothing else.
    pub fn is_single_file(&self) -> bool {
        !self.has_commands() && self.extra_files.is_empty() && self.supplied.is_empty()
    }

    /// Whether `run` starts an interpreter, not a program that was built.
    pub fn is_interpreted(&self) -> bool {
        self.run.first().is_some_and(|first| !first.starts_with("./"))
    }

    pub fn tolerates_warnings(&self) -> bool {
        !self.cflags.iter().any(|flag| flag == "-Werror")
    }

    /// The supplied file that takes the place of a student's. A copy of supplied code is replaced
    /// in any folder.
    pub fn replacement_for(&self, path: &str) -> Option<&[u8]> {
        if let Some(content) = self.supplied.get(path) {
            return Some(content);
        }
        if !is_c_or_cpp(path) {
            return None;
        }
        let namesake = self.supplied.iter().find(|(name, _)| file_name(name) == file_name(path));
        namesake.map(|(_, content)| content.as_slice())
    }

    /// Whether a file of this name may go into the build, in whatever folder it lies.
    pub fn takes(&self, name: &str) -> bool {
        self.extra_files.iter().any(|pattern| fits_pattern(file_name(pattern), name))
    }
}

/// One `*` in the pattern stands for anything.
pub fn fits_pattern(pattern: &str, name: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => pattern == name,
    }
}

pub fn is_source_folder(name: &str) -> bool {
    ["src", "source", "sources"].iter().any(|usual| usual.eq_ignore_ascii_case(name))
}

pub fn is_header_folder(name: &str) -> bool {
    ["include", "includes", "inc", "headers"].iter().any(|usual| usual.eq_ignore_ascii_case(name))
}

pub fn is_makefile(path: &str) -> bool {
    let name = file_name(path).to_lowercase();
    name.contains("makefile") || name.ends_with(".mk")
}
