//! Grades edited versions of a program as the student's own was graded, and keeps the best.

use std::collections::HashSet;

use anyhow::Result;

use crate::diagnosis::examine::with_rules;
use crate::diagnosis::memory::diagnose;
use crate::diagnosis::shrink::fails_generated;
use crate::model::{
    Breach, Compilation, Decisions, Exercise, ExerciseGrade, ExerciseRecord, Finding, Fix, FixKind, Reach, Shortfall,
    SourceText, Span, Verdict,
};
use crate::score;
use crate::testing::{Runner, TestedProgram, test_sources};

pub struct Fixes<'a> {
    pub runner: &'a Runner,
    pub exercise: &'a Exercise,
    pub record: &'a ExerciseRecord,
    pub built: &'a Compilation,
    id: &'a str,
    grade: ExerciseGrade,
    /// The ids of the questions that the student's own program raises.
    questions: HashSet<String>,
    pub best: Option<Fix>,
}

impl<'a> Fixes<'a> {
    pub fn new(
        runner: &'a Runner,
        exercise: &'a Exercise,
        record: &'a ExerciseRecord,
        built: &'a Compilation,
        id: &'a str,
    ) -> Self {
        let findings = record.attempt.cases().iter().flat_map(|case| &case.findings);
        let questions = findings.filter_map(|finding| finding.question_id(&exercise.name)).collect();
        let grade = score::by_tests(record, &Decisions::default());
        Self { runner, exercise, record, built, id, grade, questions, best: None }
    }

    /// An edit after which the judge cannot read the output has mended nothing.
    pub fn is_new_question(&self, finding: &Finding) -> bool {
        let has_run = !self.grade.tests.is_empty();
        finding.question_id(&self.exercise.name).is_some_and(|id| has_run && !self.questions.contains(&id))
    }

    pub fn is_complete(&self) -> bool {
        self.best.as_ref().is_some_and(|fix| fix.reach == Reach::Complete)
    }

    /// `None` if the sources do not compile.
    pub fn test(&self, sources: Vec<SourceText>) -> Result<Option<(Compilation, TestedProgram<'a>)>> {
        let (built, tested) = test_sources(self.runner, self.exercise, sources)?;
        let Some(mut tested) = tested else { return Ok(None) };
        if self.exercise.memory_clean || self.exercise.unset_memory_cost.is_some() {
            diagnose(&mut tested, &mut Vec::new())?;
        }
        Ok(Some((built, tested)))
    }

    /// Keeps these sources if they do better than all so far. Returns the tested program, if they compile.
    pub fn offer(&mut self, sources: Vec<SourceText>, kind: FixKind) -> Result<Option<TestedProgram<'a>>> {
        let changed: Vec<_> = sources.iter().filter(|source| !self.built.sources.contains(source)).cloned().collect();
        let Some((built, tested)) = self.test(sources)? else { return Ok(None) };
        let Ok([fixed]) = <[_; 1]>::try_from(changed) else { return Ok(Some(tested)) };
        let mut record = ExerciseRecord { attempt: with_rules(built, &tested, self.id)?, ..self.record.clone() };
        let is_about_hand_in = |breach: &Breach| matches!(breach.shortfall, Shortfall::FileNotHandedIn { .. });
        let lasting = self.built.annotations.iter().filter(|it| it.as_breach().is_some_and(is_about_hand_in));
        record.annotate(lasting.cloned().collect());
        let grade = score::by_tests(&record, &Decisions::default());
        let has_doubts = tested.findings.iter().flatten().any(|finding| self.is_new_question(finding));
        let reach = if has_doubts || !tested.failed_cases().is_empty() {
            Reach::Partial
        } else if self.exercise.generator.is_some() && fails_generated(&tested)? {
            Reach::CasesOnly
        } else {
            Reach::Complete
        };
        let is_best = self.best.as_ref().is_none_or(|best| (reach, grade.score) > (best.reach, best.score));
        // Several edits that together still fail are most often luck.
        if is_best && (reach > Reach::Partial || (kind != FixKind::Several && self.is_a_gain(&grade))) {
            self.best = Some(Fix { kind, fixed, reach, score: grade.score, pending: grade.pending });
        }
        Ok(Some(tested))
    }

    /// Whether it compiles at last, or earns more and spoils no case.
    fn is_a_gain(&self, grade: &ExerciseGrade) -> bool {
        let mut cases = self.grade.tests.iter().zip(&grade.tests);
        let spoils = cases.any(|(before, after)| before.verdict == Verdict::Passed && after.verdict != Verdict::Passed);
        self.grade.tests.is_empty() || (grade.score > self.grade.score && !spoils)
    }

    /// The lines of the student's source that the best fix changes.
    pub fn changed_lines(&self) -> Vec<Span> {
        let Some(fix) = &self.best else { return Vec::new() };
        let Some(original) = self.built.source(&fix.fixed.name) else { return Vec::new() };
        original.differences(&fix.fixed).into_iter().map(|edit| original.line_span(edit.span.line)).collect()
    }
}
