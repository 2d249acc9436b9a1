//! C, built by gcc and read with a real parser, so that comments and strings fool nothing.

mod colours;
mod constants;
mod dead;
mod draws;
mod essence;
mod indentation;
mod locals;
mod macros;
mod mutate;
mod outline;
mod parse;
mod repair;
pub(super) mod windows;

use anyhow::Result;

use super::gcc;
use super::interface::{Feature, Language, Token, UnsetMemory};
use super::outline::Outline;
use super::repair::Repairer;
use crate::build::{self, Build, Request};
use crate::model::{Annotation, BuildError, Edit, Note, SourceText, Span, Transcript};
use windows::Adapted;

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
        let Adapted { sources, adaptation, .. } = &windows::adapt(self, request);
        let request = &Request { sources, ..*request };
        if request.recipe.has_commands() {
            return build::by_commands(request, adaptation);
        }
        let local_arrays: Vec<_> =
            self.code_in(sources).into_iter().flat_map(locals::repeated_arrays).collect();
        build::with_gcc(request, adaptation, &local_arrays)
    }

    fn expanded(&self, sources: &[&SourceText]) -> Vec<SourceText> {
        macros::expanded(sources, macros::UnknownNames::AreUndefined)
    }

    fn tokens<'s>(&self, text: &'s str) -> Vec<Token<'s>> {
        parse::tokens_and_comments(text)
    }

    fn tokens_to_colour<'s>(&self, text: &'s str) -> Vec<Token<'s>> {
        colours::tokens(text)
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
        let mut notes = windows::adapt(self, request).notes;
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
        let Adapted { sources, adaptation, .. } = &windows::adapt(self, request);
        Ok(gcc::unset_variables(
            &build::flow_warnings(&Request { sources, ..*request }, adaptation)?,
            request.sources,
        ))
    }

    fn fault_in(&self, transcript: &Transcript, sources: &[SourceText]) -> Option<Annotation> {
        gcc::fault_in(transcript, sources)
    }

    fn crash_in(&self, transcript: &Transcript, sources: &[SourceText]) -> Option<Annotation> {
        gcc::crash_in(transcript, sources)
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
