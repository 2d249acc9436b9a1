//! A built program together with its runs, for the steps that look further into it.

use anyhow::Result;

use super::assess::{Run, assess, fails};
use super::draw_order::{in_order, other_order};
use super::runner::Runner;
use crate::build::{Build, Check, Variant};
use crate::intake::sources_of;
use crate::model::{
    Annotation, CaseRecord, Compilation, Edit, Exercise, Finding, Note, SourceFile, SourceText,
    Status, Transcript, Verdict,
};
use crate::sandbox::Program;
use crate::{evidence, judge, language};

#[derive(Clone)]
pub struct TestedProgram<'a> {
    pub runner: &'a Runner,
    pub exercise: &'a Exercise,
    pub sources: Vec<SourceText>,
    pub program: Program,
    /// Whether its memory starts as zeros.
    pub is_zeroed: bool,
    /// One for each of the exercise's cases, as are the findings.
    pub transcripts: Vec<Transcript>,
    pub findings: Vec<Vec<Finding>>,
}

/// Builds a file with those that belong to it. If that gives a program, it is run on every case.
pub fn build_and_test<'a>(
    runner: &'a Runner,
    exercise: &'a Exercise,
    file: &SourceFile,
) -> Result<(Compilation, Option<TestedProgram<'a>>)> {
    test_sources(runner, exercise, sources_of(exercise, file))
}

pub fn test_sources<'a>(
    runner: &'a Runner,
    exercise: &'a Exercise,
    sources: Vec<SourceText>,
) -> Result<(Compilation, Option<TestedProgram<'a>>)> {
    let exercise = exercise.for_file(&sources[0].name);
    let (build, for_visible_cases) = build_for_testing(runner, exercise, &sources)?;
    let (language, request) =
        (language::of_exercise(exercise), runner.request(&exercise.recipe, &sources));
    let unused =
        if build.program.is_some() { language.unused_files(&request, &build) } else { Vec::new() };
    let Build { log, exceeded, program, missing, .. } = build;
    let first_error = if program.is_none() { language.first_error(&log, &sources) } else { None };
    let mut compilation = Compilation {
        sources: sources.clone(),
        unused,
        log,
        exceeded,
        first_error,
        annotations: Vec::new(),
    };
    let mut notes = Vec::from_iter(
        missing.into_iter().map(|name| Annotation::note(Note::MissingFunction { name }, None)),
    );
    notes.extend(language.diagnostics(
        &runner.request(&exercise.recipe, &compilation.used_sources()),
        &compilation.log,
    ));
    notes.extend(compilation.used_sources().iter().filter_map(encoding_note));
    notes.extend(unused_files_note(exercise, &compilation.unused));
    compilation.annotations = notes;
    let Some(program) = program else { return Ok((compilation, None)) };
    let for_visible_cases = for_visible_cases.unwrap_or_else(|| program.clone());
    let test = |whole: Program, visible: &Program| {
        let transcripts =
            runner.run_each(exercise, |case| if case.hidden { &whole } else { visible })?;
        TestedProgram::judged(runner, exercise, sources.clone(), whole, transcripts)
    };
    let mut tested = test(program.clone(), &for_visible_cases)?;
    if let Some(order) = tested.own_order_of_draws()? {
        tested = test(in_order(&program, order), &in_order(&for_visible_cases, order))?;
        compilation.annotations.push(Annotation::note(Note::OwnOrderOfDraws, None));
    }
    Ok((compilation, Some(tested)))
}

/// A program can read itself. So where there are hidden checks, the log and the runs that a student
/// is shown come from a second program, which does not hold them.
fn build_for_testing(
    runner: &Runner,
    exercise: &Exercise,
    sources: &[SourceText],
) -> Result<(Build, Option<Program>)> {
    let build = |exercise: &Exercise| runner.build(exercise, sources, Variant::default());
    if !exercise.cases.iter().any(|case| case.hidden && case.check.is_some()) {
        return Ok((build(exercise)?, None));
    }
    let visible = build(&exercise.without_hidden_cases())?;
    if visible.program.is_none() {
        return Ok((visible, None));
    }
    let mut whole = build(exercise)?;
    if whole.program.is_some() {
        whole.log = visible.log;
    }
    Ok((whole, visible.program))
}

/// How the judge reads a program's output, in all cases or in the one named. Empty if it does not
/// compile.
pub fn explain(
    runner: &Runner,
    exercise: &Exercise,
    file: &SourceFile,
    case: Option<&str>,
) -> Result<Vec<judge::Explanation>> {
    let Some(tested) = build_and_test(runner, exercise, file)?.1 else { return Ok(Vec::new()) };
    let only = exercise.cases.iter().position(|each| Some(each.name.as_str()) == case);
    Ok(judge::explain(exercise, &tested.runs(), only))
}

fn encoding_note(source: &SourceText) -> Option<Annotation> {
    Some(Annotation::note(
        Note::Encoding { file: source.name.clone(), encoding: source.read_as?.to_owned() },
        None,
    ))
}

/// A copy of a supplied file is expected, and is not worth a note.
fn unused_files_note(exercise: &Exercise, unused: &[String]) -> Option<Annotation> {
    let own = unused
        .iter()
        .map(String::as_str)
        .filter(|name| exercise.recipe.replacement_for(name).is_none());
    let files = Vec::from_iter(own).join(", ");
    (!files.is_empty()).then(|| Annotation::note(Note::UnusedFiles { files }, None))
}

impl<'a> TestedProgram<'a> {
    pub fn run(
        runner: &'a Runner,
        exercise: &'a Exercise,
        sources: Vec<SourceText>,
        program: Program,
    ) -> Result<Self> {
        let transcripts = runner.run_each(exercise, |_| &program)?;
        Self::judged(runner, exercise, sources, program, transcripts)
    }

    pub fn judged(
        runner: &'a Runner,
        exercise: &'a Exercise,
        sources: Vec<SourceText>,
        program: Program,
        transcripts: Vec<Transcript>,
    ) -> Result<Self> {
        let findings =
            assess(runner, exercise, &exercise.cases.iter().zip(&transcripts).collect::<Vec<_>>())?;
        Ok(Self { runner, exercise, sources, program, is_zeroed: false, transcripts, findings })
    }

    /// The order in which it has to get its random numbers to pass, if there is one.
    fn own_order_of_draws(&self) -> Result<Option<&'static str>> {
        let Some(&index) = self.failed_by_size().first() else { return Ok(None) };
        let (case, transcript) = (&self.exercise.cases[index], &self.transcripts[index]);
        other_order(self.runner, self.exercise, &self.program, case, transcript)
    }

    /// Without its runs of hidden cases. `visible` is its exercise without those.
    pub fn on_visible_cases(self, visible: &'a Exercise) -> Self {
        let runs = self.transcripts.into_iter().zip(self.findings).zip(&self.exercise.cases);
        let (transcripts, findings) =
            runs.filter(|(_, case)| !case.hidden).map(|(run, _)| run).unzip();
        Self { exercise: visible, transcripts, findings, ..self }
    }

    pub fn runs(&self) -> Vec<Run<'_>> {
        self.exercise.cases.iter().zip(&self.transcripts).collect()
    }

    /// The findings for each case, if the program had run in this other way in some of them.
    pub fn findings_with(&self, other_runs: &[(usize, Transcript)]) -> Result<Vec<Vec<Finding>>> {
        let mut runs = self.runs();
        for (index, transcript) in other_runs {
            runs[*index].1 = transcript;
        }
        assess(self.runner, self.exercise, &runs)
    }

    /// The verdict of the case at `index`, before any decision of staff's.
    pub fn verdict(&self, index: usize) -> Verdict {
        self.findings[index].iter().map(Finding::verdict).max().unwrap_or(Verdict::Passed)
    }

    /// The indexes of the cases that it fails.
    pub fn failed_cases(&self) -> Vec<usize> {
        (0..self.findings.len()).filter(|&index| fails(&self.findings[index])).collect()
    }

    /// The indexes of the cases that it fails, the smallest first.
    pub fn failed_by_size(&self) -> Vec<usize> {
        let mut failed = self.failed_cases();
        failed.sort_by_key(|&index| self.exercise.cases[index].size());
        failed
    }

    /// Its sources after these edits.
    pub fn edited(&self, edits: &[Edit]) -> Vec<SourceText> {
        self.sources.iter().map(|source| source.edited(edits)).collect()
    }

    pub fn status(&self) -> Status {
        if !self.failed_cases().is_empty() {
            Status::Failed
        } else if self.findings.iter().all(Vec::is_empty) {
            Status::Passed
        } else {
            Status::Review
        }
    }

    /// Whether the findings of the case at `index` already say why it fails.
    pub fn has_known_cause(&self, index: usize) -> bool {
        let is_a_cause = |finding: &Finding| {
            matches!(finding, Finding::FunctionMissing { .. } | Finding::TooSlow { .. })
        };
        self.findings[index].iter().any(is_a_cause)
    }

    /// The same program, with a check built in.
    pub fn rebuilt(&self, check: Check) -> Result<Build> {
        self.runner.build(
            self.exercise,
            &self.sources,
            Variant { check: Some(check), is_zeroed: self.is_zeroed, ..Variant::default() },
        )
    }

    pub fn case_records(&self) -> Vec<CaseRecord> {
        let (exercise, command) = (self.exercise, self.program.command());
        let record =
            |(((case, transcript), findings), weight): ((Run, &Vec<Finding>), u32)| CaseRecord {
                name: case.name.clone(),
                weight,
                hidden: case.hidden,
                size: case.size(),
                shares: judge::shares(exercise, case, findings),
                evidence: (!findings.is_empty())
                    .then(|| evidence::gather(exercise, &command, case, transcript, findings)),
                findings: findings.clone(),
            };
        self.runs().into_iter().zip(&self.findings).zip(exercise.weights()).map(record).collect()
    }
}
