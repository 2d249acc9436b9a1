//! Grades edited versions of a program as the student's own was graded, and keeps the best.

use std::collections::HashSet;

use anyhow::Result;

use super::verify::{Edited, Original, verify};
use crate::diagnosis::examine::with_rules;
use crate::diagnosis::memory::{diagnose, memory_decides_marks};
use crate::model::{
    Breach, Compilation, Decisions, Exercise, ExerciseGrade, ExerciseRecord, Finding, Fix, FixKind,
    Reach, Shortfall, SourceText, Span, Verdict,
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
    /// Absent until it is needed, and if it does not compile.
    original: Option<Original<'a>>,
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
        let questions =
            findings.filter_map(|finding| finding.question_id(&exercise.name)).collect();
        let grade = score::automatic_grade(record, &Decisions::default());
        Self { runner, exercise, record, built, id, grade, questions, original: None, best: None }
    }

    /// An edit after which the judge cannot read the output has mended nothing.
    pub fn is_new_question(&self, finding: &Finding) -> bool {
        let has_run = !self.grade.tests.is_empty();
        finding
            .question_id(&self.exercise.name)
            .is_some_and(|id| has_run && !self.questions.contains(&id))
    }

    pub fn is_complete(&self) -> bool {
        self.best.as_ref().is_some_and(|fix| fix.reach == Reach::Complete)
    }

    /// The student's own program. `None` if it does not compile.
    pub fn original(&mut self) -> Result<Option<&TestedProgram<'a>>> {
        if self.original.is_none() && !self.grade.tests.is_empty() {
            self.original =
                self.test(self.built.sources.clone())?.map(|(_, tested)| Original::new(tested));
        }
        Ok(self.original.as_ref().map(|original| &original.tested))
    }

    /// `None` if the sources do not compile.
    fn test(&self, sources: Vec<SourceText>) -> Result<Option<(Compilation, TestedProgram<'a>)>> {
        let (built, tested) = test_sources(self.runner, self.exercise, sources)?;
        let Some(mut tested) = tested else { return Ok(None) };
        if memory_decides_marks(self.exercise) {
            diagnose(&mut tested, &mut Vec::new())?;
        }
        Ok(Some((built, tested)))
    }

    /// Keeps these sources if they are a true fix, and do better than all so far. Returns the
    /// tested program, if they compile.
    pub fn offer(
        &mut self,
        sources: Vec<SourceText>,
        kind: FixKind,
    ) -> Result<Option<TestedProgram<'a>>> {
        let changed: Vec<_> =
            sources.iter().filter(|source| !self.built.sources.contains(source)).cloned().collect();
        let Some((built, tested)) = self.test(sources)? else { return Ok(None) };
        let Ok([fixed]) = <[_; 1]>::try_from(changed) else { return Ok(Some(tested)) };
        let mut record = ExerciseRecord {
            attempt: with_rules(built.clone(), &tested, self.id)?,
            ..self.record.clone()
        };
        let is_about_hand_in =
            |breach: &Breach| matches!(breach.shortfall, Shortfall::FileNotHandedIn { .. });
        let lasting =
            self.built.annotations.iter().filter(|it| it.as_breach().is_some_and(is_about_hand_in));
        record.annotate(lasting.cloned().collect());
        let grade = score::automatic_grade(&record, &Decisions::default());
        let has_doubts =
            tested.findings.iter().flatten().any(|finding| self.is_new_question(finding));
        let passes_all = !has_doubts && tested.failed_cases().is_empty();
        let best = self.best.as_ref().map(|best| (best.reach, best.score));
        let may_be_best =
            best < Some((if passes_all { Reach::Complete } else { Reach::Partial }, grade.score));
        if may_be_best && (passes_all || self.is_a_gain(&grade)) {
            self.original()?;
            let reach = verify(
                &Edited { built: &built, tested: &tested, kind, passes_all },
                self.built,
                self.original.as_ref(),
            )?;
            if let Some(reach) = reach.filter(|&reach| best < Some((reach, grade.score))) {
                self.best =
                    Some(Fix { kind, fixed, reach, score: grade.score, pending: grade.pending });
            }
        }
        Ok(Some(tested))
    }

    /// Whether it compiles at last, or earns more and spoils no case.
    fn is_a_gain(&self, grade: &ExerciseGrade) -> bool {
        let mut cases = self.grade.tests.iter().zip(&grade.tests);
        let spoils = cases.any(|(before, after)| {
            before.verdict == Verdict::Passed && after.verdict != Verdict::Passed
        });
        self.grade.tests.is_empty() || (grade.score > self.grade.score && !spoils)
    }

    /// The lines of the student's source that the best fix changes.
    pub fn changed_lines(&self) -> Vec<Span> {
        let Some(fix) = &self.best else { return Vec::new() };
        let Some(original) = self.built.source(&fix.fixed.name) else { return Vec::new() };
        let mut edits = original.differences(&fix.fixed);
        // A header that the fix needs is not where the bug is.
        edits.retain(|edit| fix.kind == FixKind::Build || edit.span.bytes != (0..0));
        edits.into_iter().map(|edit| original.line_span(edit.span.line)).collect()
    }
}
