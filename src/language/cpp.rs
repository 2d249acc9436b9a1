//! C++. It is read with C's parser, which finds its tokens but not its structure.

use anyhow::Result;

use super::c::C;
use super::c::windows::{self, Adapted};
use super::gcc;
use super::interface::{Feature, Language, Token};
use super::outline::Outline;
use crate::build::{self, Build, Request};
use crate::model::{
    Annotation, BuildError, CPP_ENDINGS, HEADER_ENDINGS, Note, SourceText, Transcript,
};

pub struct Cpp;

impl Language for Cpp {
    fn name(&self) -> &'static str {
        "C++"
    }

    fn endings(&self) -> &'static [&'static str] {
        CPP_ENDINGS
    }

    fn header_endings(&self) -> &'static [&'static str] {
        HEADER_ENDINGS
    }

    fn supports(&self, feature: Feature) -> bool {
        matches!(feature, Feature::Names | Feature::Warnings | Feature::MemoryChecks)
    }

    fn usual_commands(&self) -> &'static [(&'static str, &'static str)] {
        &[("build", "g++ -Wall -o main {file}"), ("run", "./main")]
    }

    fn build(&self, request: &Request) -> Result<Build> {
        let Adapted { sources, adaptation, .. } = &windows::adapt(self, request);
        build::by_commands(&Request { sources, ..*request }, adaptation)
    }

    fn expanded(&self, sources: &[&SourceText]) -> Vec<SourceText> {
        C.expanded(sources)
    }

    fn tokens<'s>(&self, text: &'s str) -> Vec<Token<'s>> {
        C.tokens(text)
    }

    fn tokens_to_colour<'s>(&self, text: &'s str) -> Vec<Token<'s>> {
        C.tokens_to_colour(text)
    }

    fn outline(&self, sources: &[&SourceText]) -> Outline {
        let mut outline = C.outline(sources);
        // The parser loses calls such as `std::sort(…)`.
        for (source, expanded) in sources.iter().zip(self.expanded(sources)) {
            let tokens = self.tokens(&expanded.text);
            let called = tokens.windows(2).filter(|pair| pair[1].text == "(").map(|pair| &pair[0]);
            let lines = source.lines();
            outline.calls.extend(
                called.map(|name| (name.text.to_owned(), lines.span(name.line, name.line))),
            );
        }
        outline
    }

    fn unused_files(&self, request: &Request, build: &Build) -> Vec<String> {
        gcc::unused_files(self, request, build)
    }

    fn diagnostics(&self, request: &Request, log: &str) -> Vec<Annotation> {
        [windows::adapt(self, request).notes, gcc::notes_on_log(log, request.sources)].concat()
    }

    fn first_error(&self, log: &str, sources: &[SourceText]) -> Option<BuildError> {
        gcc::first_error(log, sources)
    }

    fn certain_cause(&self, error: &BuildError, log: &str) -> Option<Note> {
        gcc::certain_cause(error, log)
    }

    fn fault_in(&self, transcript: &Transcript, sources: &[SourceText]) -> Option<Annotation> {
        gcc::fault_in(transcript, sources)
    }

    fn crash_in(&self, transcript: &Transcript, sources: &[SourceText]) -> Option<Annotation> {
        gcc::crash_in(transcript, sources)
    }
}
