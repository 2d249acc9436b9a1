//! The little of a student's record that the class page needs.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;
use similar::DiffTag;

use super::annotation;
use crate::messages::Words;
use crate::model::{
    Decisions, ExerciseGrade, ExerciseRecord, Finding, FixKind, Grade, Notice, Points, Reach,
    Record, Rubric, SourceText, Status,
};
use crate::text::{diff, pattern, visible};

pub struct Digest {
    pub grade: Grade,
    /// For each exercise that fails.
    pub failures: Vec<Option<Failure>>,
    pub questions: Vec<Question>,
    pub notices: Vec<Notice>,
    /// One for each exercise.
    pub rubrics: Vec<Rubric>,
}
/// Why a program fails, in words that hold no line, so that they can be true of others too.
pub struct Failure {
    /// Its fix or its cause, if one is known.
    pub cause: Option<String>,
    /// If `cause` is a fix: what it takes out and what it puts in, without the student's own names.
    pub change: Option<String>,
    /// What is wrong in its smallest failing case.
    pub finding: Option<String>,
}

#[derive(Clone, Serialize)]
pub struct Question {
    pub id: String,
    pub exercise: String,
    pub text: String,
    /// The student's line, as it was printed once; what had been typed then; and the reference's
    /// line.
    pub example: Option<String>,
    pub input: Option<String>,
    pub reference: Option<String>,
    pub answer: Option<bool>,
    /// The students whose points depend on it.
    pub students: Vec<String>,
}

pub fn failure(words: &Words, record: &ExerciseRecord, grade: &ExerciseGrade) -> Option<Failure> {
    if !matches!(grade.status, Status::Failed | Status::CompileError) {
        return None;
    }
    let built = record.attempt.compilation()?;
    let fix = record.location.as_ref().and_then(|location| location.fix.as_ref());
    let fix = fix.filter(|fix| fix.reach == Reach::Complete && fix.kind != FixKind::Build);
    let cause = annotation::placed(words, built, Points::ZERO)
        .into_iter()
        .find(|(annotation, _)| annotation.is_a_cause());
    let cause = cause
        .map(|(_, placed)| placed)
        .or_else(|| annotation::first_error(words, built))
        .map(|placed| placed.text);
    let smallest = grade.smallest_failure(record.attempt.cases());
    let findings = smallest.map_or(&[][..], |case| &case.findings);
    let finding =
        findings.iter().find(|finding| finding.verdict().is_failure()).or(findings.first());
    Some(Failure {
        change: fix
            .filter(|_| cause.is_none())
            .and_then(|fix| Some(change(built.source(&fix.fixed.name)?, &fix.fixed))),
        cause: cause.or(fix.map(|fix| words.say("class-group-fix", fix))),
        finding: finding.map(|finding| words.finding(finding)),
    })
}

fn change(original: &SourceText, fixed: &SourceText) -> String {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\w.]+|[<>=!+*/&|-]+|\S"));
    let mut change = String::new();
    for edit in original.differences(fixed) {
        let [old, new] = [&original.text[edit.span.bytes], &edit.replacement]
            .map(|text| Vec::from_iter(PIECE.find_iter(text).map(|piece| piece.as_str())));
        for (_, taken, put) in diff(&old, &new, None)
            .iter()
            .map(|it| it.as_tag_tuple())
            .filter(|it| it.0 != DiffTag::Equal)
        {
            for piece in [&old[taken], &["→"], &new[put]].concat() {
                change += if piece.starts_with(char::is_alphabetic) { "_" } else { piece };
            }
        }
    }
    change
}

pub fn questions(
    words: &Words,
    decisions: &Decisions,
    record: &Record,
    grade: &Grade,
) -> Vec<Question> {
    let mut questions = BTreeMap::new();
    for (exercise, case, finding) in record.questions() {
        let finding = &finding.as_asked(&exercise.name, decisions);
        let Some(id) = finding.question_id(&exercise.name) else { continue };
        // A rival attempt's questions matter only once it counts.
        let place = record.exercises.iter().position(|counted| std::ptr::eq(counted, exercise));
        let graded =
            place.map(|place| &grade.exercises[place]).filter(|each| each.pending > Points::ZERO);
        let mut tests = graded.iter().flat_map(|each| &each.tests);
        let matters = grade.pending > Points::ZERO
            && tests.any(|test| test.name == case.name && test.pending > Points::ZERO);
        let answer = finding.answer(&exercise.name, decisions);
        let question = questions
            .entry(id.clone())
            .or_insert_with(|| question(words, exercise, finding, id, answer));
        // An answer about one word may settle this line for some who were asked, and not for
        // others.
        if matters && answer.is_none() {
            question.answer = None;
            question.students = vec![grade.id.clone()];
        }
    }
    questions.into_values().collect()
}

fn question(
    words: &Words,
    exercise: &ExerciseRecord,
    finding: &Finding,
    id: String,
    answer: Option<bool>,
) -> Question {
    let example =
        if let Finding::Unsure { example, .. } = finding { example.as_ref() } else { None };
    let shown = |text: &String| Some(visible(text.as_bytes())).filter(|text| !text.is_empty());
    Question {
        id,
        exercise: exercise.name.clone(),
        text: words.finding(finding),
        example: example.and_then(|example| shown(&example.printed)),
        input: example.and_then(|example| shown(&example.input)),
        reference: example.and_then(|example| shown(&example.reference)),
        answer,
        students: Vec::new(),
    }
}
