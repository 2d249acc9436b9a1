//! A correct solution whose source we can edit and build again, to watch it or to put faults into
//! it.

use std::path::PathBuf;

use anyhow::Result;

use super::runner::Runner;
use super::tools::{program_name, reference_sources};
use crate::assignment::read_source;
use crate::build::{Rustc, Variant, rust_program};
use crate::intake::sources_of;
use crate::language::{self, Language};
use crate::model::{CARGO_MANIFEST, Exercise, Reference, SourceFile, SourceText};
use crate::sandbox::Program;
use crate::text::decode;

pub struct Solution {
    pub language: &'static dyn Language,
    pub sources: Vec<SourceText>,
    /// Present if it is a Rust file, and so is not built as students' programs are.
    rust_main: Option<PathBuf>,
}

impl Solution {
    pub fn of_sample(exercise: &Exercise, file: &SourceFile) -> Self {
        Self {
            language: language::of_exercise(exercise),
            sources: sources_of(exercise, file),
            rust_main: None,
        }
    }

    /// `None` unless the reference is in the students' language, or is a Rust file.
    pub fn of_reference(exercise: &Exercise) -> Result<Option<Self>> {
        if let Some(sources) = reference_sources(exercise)? {
            return Ok(Some(Self {
                language: language::of_exercise(exercise),
                sources,
                rust_main: None,
            }));
        }
        let path = match &exercise.reference {
            Some(reference @ Reference::Source { args, .. }) if args.is_empty() => {
                reference.rust_path()
            }
            _ => None,
        };
        let Some(path) = path.filter(|path| !path.ends_with(CARGO_MANIFEST)) else {
            return Ok(None);
        };
        let file = read_source(path)?;
        let sources = vec![SourceText::new(&file.name, &decode(&file.bytes))];
        Ok(Some(Self { language: &language::Rust, sources, rust_main: Some(path.to_owned()) }))
    }

    pub fn is_rust(&self) -> bool {
        self.rust_main.is_some()
    }

    /// Builds `sources` in the place of its own. `None` if they do not compile.
    pub fn build(
        &self,
        runner: &Runner,
        exercise: &Exercise,
        sources: &[SourceText],
        variant: Variant,
    ) -> Result<Option<Program>> {
        let Some(main) = &self.rust_main else {
            return Ok(runner.build(exercise, sources, variant)?.program);
        };
        let image = Rustc::find()?.build_edited(main, &sources[0].text)?;
        Ok(image.map(|image| rust_program(&program_name(exercise), image)))
    }
}
