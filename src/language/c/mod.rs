//! C, built by gcc and read with a real parser, so that comments and strings fool nothing.

mod dead;
mod draws;
mod essence;
mod habits;
mod indentation;
mod locals;
mod mutate;
mod outline;
mod parse;
mod repair;

use anyhow::Result;

use super::gcc;
use super::interface::{Feature, Language, Token, UnsetMemory};
use super::outline::Outline;
use super::repair::Repairer;
use crate::build::{self, Build, Request, SourceTraits};
use crate::model::{Annotation, BuildError, Edit, Habit, Note, SourceText, Span, Transcript};

pub struct C;

impl Language for C {
    fn name(&self) -> &'static str {
        "C"
    }

    fn endings(&self) -> &'static [&'static str] {
        &["c"]
    }

    fn header_endings(&self) -> &'static [&'static str] {
        &["h"]
    }

    fn supports(&self, _feature: Feature) -> bool {
        true
    }

    fn build(&self, request: &Request) -> Result<Build> {
        if request.recipe.has_commands() {
            return build::by_commands(request);
        }
        let void_main = Note::OldHabit { habit: Habit::VoidMain };
        let traits = SourceTraits {
            has_void_main: old_habits(request).iter().any(|found| found.as_note() == Some(&void_main)),
            local_arrays: self.code_in(request.sources).into_iter().flat_map(locals::repeated_arrays).collect(),
        };
        build::with_gcc(request, &traits)
    }

    fn tokens<'s>(&self, text: &'s str) -> Vec<Token<'s>> {
        parse::tokens_and_comments(text)
    }

    fn essence<'s>(&self, source: &'s SourceText) -> Vec<Vec<Token<'s>>> {
        essence::essence(source)
    }

    fn outline(&self, sources: &[&SourceText]) -> Outline {
        outline::outline(sources)
    }

    fn misindented(&self, source: &SourceText) -> Option<Span> {
        indentation::first_fault(source)
    }

    fn unused_files(&self, request: &Request, build: &Build) -> Vec<String> {
        gcc::unused_files(self, request, build)
    }

    fn diagnostics(&self, request: &Request, log: &str) -> Vec<Annotation> {
        let mut notes = old_habits(request);
        notes.extend(gcc::unset_variables(log, request.sources));
        notes.extend(gcc::notes_on_log(log, request.sources));
        notes
    }

    fn first_error(&self, log: &str, sources: &[SourceText]) -> Option<BuildError> {
        gcc::first_error(log, sources)
    }

    fn certain_cause(&self, error: &BuildError, log: &str) -> Option<Note> {
        gcc::certain_cause(error, log)
    }

    fn repairer(&self) -> Option<&dyn Repairer> {
        Some(&repair::CRepairer)
    }

    fn slow_diagnostics(&self, request: &Request) -> Result<Vec<Annotation>> {
        Ok(gcc::unset_variables(&build::flow_warnings(request)?, request.sources))
    }

    fn fault_in(&self, transcript: &Transcript, sources: &[SourceText]) -> Option<Annotation> {
        gcc::fault_in(transcript, sources)
    }

    fn unset_memory(&self, source: &SourceText) -> Vec<UnsetMemory> {
        locals::unset_memory(source)
    }

    fn announce_ranges(&self, source: &SourceText) -> Vec<Edit> {
        draws::announce_ranges(source)
    }

    fn mutations(&self, source: &SourceText) -> Vec<Edit> {
        mutate::mutations(source)
    }
}

fn old_habits(request: &Request) -> Vec<Annotation> {
    if request.recipe.allow_old_habits { habits::old_habits(&C.code_in(request.sources)) } else { Vec::new() }
}
