//! The programming languages. All that depends on one is behind the [`Language`] trait.

mod c;
mod cpp;
mod gcc;
pub mod glossa;
mod interface;
mod mutate;
mod outline;
mod python;
mod repair;
mod rust;
mod tokens;

pub use interface::{Feature, Language, Token, TokenKind, UnsetMemory};
pub use outline::{Mentions, Outline};
pub use repair::{BuildRepair, Clues, MARKS, Misprint, Repair, Repairer, Statement};
pub use rust::Rust;

use crate::model::Exercise;

static LANGUAGES: [&dyn Language; 4] = [&c::C, &cpp::Cpp, &python::Python, &glossa::Glossa];

/// A language that we know nothing about. The assignment's own commands build and run it.
struct Unknown;

impl Language for Unknown {
    fn name(&self) -> &'static str {
        "this language"
    }

    fn endings(&self) -> &'static [&'static str] {
        &[]
    }
}

/// The endings of the sources that students hand in, in every language.
pub fn endings() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().flat_map(|language| language.endings()).copied()
}

/// The language that a file's ending stands for.
pub fn of_file(name: &str) -> Option<&'static dyn Language> {
    LANGUAGES.iter().copied().find(|language| language.owns(name))
}

/// C's tokens serve well enough for a language that we do not know.
pub fn for_comparing(name: &str) -> &'static dyn Language {
    of_file(name).unwrap_or(&cpp::Cpp)
}

pub fn of_exercise(exercise: &Exercise) -> &'static dyn Language {
    if !exercise.recipe.has_commands() {
        // Some editors save C as `.cpp`, and a handout may ask for that name.
        return of_file(&exercise.file).filter(|language| language.is_built_in()).unwrap_or(&c::C);
    }
    // The main file may be a Makefile or a header, and then the further files tell.
    let mut names = [&exercise.file].into_iter().chain(&exercise.recipe.extra_files);
    names.find_map(|name| of_file(name)).unwrap_or(&Unknown)
}
