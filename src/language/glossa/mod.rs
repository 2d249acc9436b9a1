//! ΓΛΩΣΣΑ, the language of Greek secondary schools. Our own interpreter runs it; the manual lists
//! its choices.

mod check;
mod console;
mod expressions;
mod interpreter;
mod lexer;
mod outline;
mod parser;
mod repair;
mod syntax;
#[cfg(test)]
mod tests;
mod value;

use std::io::{BufWriter, stdin, stdout};

use anyhow::Result;

use super::interface::{Feature, Language, Token, TokenKind};
use super::outline::Outline;
use super::repair::Repairer;
use crate::build::{Build, Request};
use crate::model::{
    Annotation, BuildError, Edit, Note, Problem, ProblemKind, RUNTIME_REPORT, SourceText, Span,
};
use crate::sandbox::Program;
use crate::terminal::say;
use crate::text::decode;
use console::Console;
use lexer::{Kind, Word, words};

/// The hidden subcommand that must lead to [`run_in_sandbox`].
pub const COMMAND: &str = "__glossa";
/// Far more than a pupil writes. It keeps the check quick, which runs outside the sandbox but runs
/// nothing.
const LONGEST_SOURCE: usize = 1 << 20;

pub struct Glossa;

fn compile(source: &str) -> syntax::Outcome<syntax::Program> {
    if source.len() > LONGEST_SOURCE {
        return Err(ProblemKind::TooLong.at(1, ""));
    }
    let mut program = parser::parse(source)?;
    check::check(&mut program).map(|()| program)
}

/// How a run at the terminal ended.
pub struct Ending {
    pub problem: Option<Problem>,
    /// Whether it was stopped from outside, and so has no problem of its own.
    is_cut_short: bool,
    trace: String,
}

/// Runs a source on this process's own input and output.
pub fn run(source: &str, most_steps: Option<u64>, is_traced: bool) -> Result<Ending> {
    let work = || {
        let (mut input, mut output) = (stdin().lock(), BufWriter::new(stdout().lock()));
        let mut console = Console::new(&mut input, &mut output);
        (console.most_steps, console.counts) =
            (most_steps.unwrap_or(u64::MAX), is_traced.then(Vec::new));
        let problem =
            compile(source).and_then(|program| interpreter::run(&program, &mut console)).err();
        console.flush();
        let is_cut_short = console.is_closed || console.steps > console.most_steps;
        Ending {
            problem: problem.filter(|_| !is_cut_short).map(|problem| *problem),
            is_cut_short,
            trace: console.trace(),
        }
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new()
            .stack_size(interpreter::STACK_BYTES)
            .spawn_scoped(scope, work)?;
        thread.join().map_err(|_| anyhow::anyhow!(say!("interpreter-bug")))
    })
}

/// It leaves a report as the C runtime does, and ends by a signal unless the program ran to its
/// end.
pub fn run_in_sandbox(file: &std::path::Path) -> Result<()> {
    let most_steps = std::env::var("GRADER_STEPS").ok().and_then(|steps| steps.parse().ok());
    let ending = std::fs::read(file).map_err(Into::into).and_then(|bytes| {
        run(&decode(&bytes), most_steps, std::env::var_os("GRADER_TRACE").is_some())
    });
    let report = match &ending {
        Ok(Ending { problem: None, trace, .. }) => trace.clone(),
        Ok(Ending { problem: Some(problem), trace, .. }) => {
            format!("{trace}problem {}\n", serde_json::to_string(problem)?)
        }
        Err(fault) => format!("fault {fault}\n"),
    };
    if !report.is_empty() {
        std::fs::write(RUNTIME_REPORT, report)?;
    }
    if ending.is_ok_and(|ending| ending.problem.is_some() || ending.is_cut_short) {
        std::process::abort();
    }
    Ok(())
}

/// The first keyword that is typed with letters of the other alphabet.
pub fn lookalike(source: &SourceText) -> Option<Annotation> {
    let all = words(&source.text);
    let is_keyword = |pair: &&[Word]| {
        pair[0].kind == Kind::Keyword || (pair[1].meaning == "(" && pair[0].meaning != "Η")
    };
    let word = &all.windows(2).filter(is_keyword).find(|pair| pair[0].is_lookalike)?[0];
    Some(Annotation::note(
        Note::Lookalike { name: word.text.to_owned() },
        source.line_span(word.line),
    ))
}

fn token(word: Word<'_>) -> Option<Token<'_>> {
    let kind = match word.kind {
        Kind::LineEnd => return None,
        Kind::Keyword => TokenKind::Keyword,
        Kind::Number | Kind::Text => TokenKind::Literal,
        Kind::Comment => TokenKind::Comment,
        Kind::Name | Kind::Sign | Kind::Stray => TokenKind::Plain,
    };
    Some(Token { text: word.text, kind, start: word.start, line: word.line })
}

impl Language for Glossa {
    fn name(&self) -> &'static str {
        "ΓΛΩΣΣΑ"
    }

    fn endings(&self) -> &'static [&'static str] {
        &["glo", "gls"]
    }

    fn is_built_in(&self) -> bool {
        true
    }

    fn supports(&self, feature: Feature) -> bool {
        matches!(feature, Feature::Names | Feature::Structure | Feature::Mutations)
    }

    fn usual_name(&self, name: &str) -> String {
        lexer::key(name)
    }

    /// The log quotes the line, and [`Language::diagnostics`] says what is wrong with it in the
    /// report's language.
    fn build(&self, request: &Request) -> Result<Build> {
        let SourceText { name, text, .. } = &request.sources[0];
        Ok(match compile(text) {
            Ok(_) => Build { program: Some(Program::own(COMMAND, name, text)), ..Build::default() },
            Err(problem) => {
                let line = text.lines().nth(problem.line - 1).unwrap_or_default().trim();
                Build { log: format!("{name}:{}: {line}\n", problem.line), ..Build::default() }
            }
        })
    }

    fn first_error(&self, log: &str, _sources: &[SourceText]) -> Option<BuildError> {
        let [file, line, text] = Vec::from_iter(log.splitn(3, ':'))[..] else { return None };
        Some(BuildError {
            file: file.to_owned(),
            line: line.parse().ok(),
            message: text.trim().to_owned(),
        })
    }

    fn diagnostics(&self, request: &Request, log: &str) -> Vec<Annotation> {
        let source = &request.sources[0];
        let problem = (!log.is_empty()).then(|| compile(&source.text).err()).flatten();
        problem
            .map(|problem| Annotation::of_problem(*problem, source))
            .into_iter()
            .chain(lookalike(source))
            .collect()
    }

    fn tokens<'s>(&self, text: &'s str) -> Vec<Token<'s>> {
        words(text).into_iter().filter_map(token).collect()
    }

    /// Each routine's statements, in one spelling and without brackets.
    fn essence<'s>(&self, source: &'s SourceText) -> Vec<Vec<Token<'s>>> {
        let usual = |word: &Word<'s>| match (word.kind, word.meaning) {
            (Kind::Comment, _) | (_, "(" | ")") => None,
            (Kind::Keyword | Kind::Sign, text) => token(Word { text, ..word.clone() }),
            _ => token(word.clone()),
        };
        let is_inside = |word: &&Word| {
            !["ΤΕΛΟΣ_ΠΡΟΓΡΑΜΜΑΤΟΣ", "ΤΕΛΟΣ_ΔΙΑΔΙΚΑΣΙΑΣ", "ΤΕΛΟΣ_ΣΥΝΑΡΤΗΣΗΣ"].contains(&word.meaning)
        };
        let all = words(&source.text);
        all.split(|word| word.meaning == "ΑΡΧΗ")
            .skip(1)
            .map(|body| body.iter().take_while(is_inside).filter_map(usual).collect())
            .collect()
    }

    fn outline(&self, sources: &[&SourceText]) -> Outline {
        let of_source = |source: &&SourceText| {
            Some(outline::outline(source, &parser::parse(&source.text).ok()?))
        };
        sources.first().and_then(of_source).unwrap_or_default()
    }

    fn misindented(&self, source: &SourceText) -> Option<Span> {
        outline::misindented(source, &parser::parse(&source.text).ok()?)
    }

    fn repairer(&self) -> Option<&dyn Repairer> {
        Some(&repair::GlossaRepairer)
    }

    fn mutations(&self, source: &SourceText) -> Vec<Edit> {
        repair::mutations(source)
    }
}
