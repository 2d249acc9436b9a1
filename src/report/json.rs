//! `results.json` and `report.json`. Their fields are a promise: add, never rename or remove.

use std::io::Write;

use serde::Serialize;

use super::annotation::Placed;
use super::digest::Question;
use super::plain;
use super::summary::Summary;
use super::view::{Details, StudentView};
use crate::messages::Words;
use crate::model::{
    Annotation, Breach, BuildError, CaseGrade, ExerciseRecord, Fix, Grade, Ignored, Lateness,
    Notice, Origin, Points, RESULTS_FORMAT, Reach, Remark, RubricGrade, SourceText, Status,
    Subject, Version,
};

#[derive(Serialize)]
struct Results<'a> {
    format: u32,
    assignment: &'a str,
    compiler: &'a str,
    students: &'a [Grade],
    notices: Vec<NoticeEntry<'a>>,
    ignored: &'a [Ignored],
    questions: Vec<&'a Question>,
}

#[derive(Serialize)]
struct NoticeEntry<'a> {
    #[serde(flatten)]
    notice: &'a Notice,
    message: String,
}

#[derive(Serialize)]
struct Report<'a> {
    format: u32,
    audience: &'static str,
    assignment: &'a str,
    id: &'a str,
    name: Option<&'a str>,
    group: Option<&'a str>,
    origins: &'a [Origin],
    notices: Vec<NoticeEntry<'a>>,
    other_versions: &'a [Version],
    score: Points,
    max_score: Points,
    pending: Points,
    remarks: &'a [Remark],
    exercises: Vec<ExerciseEntry<'a>>,
}

#[derive(Serialize)]
struct ExerciseEntry<'a> {
    name: &'a str,
    status: Status,
    score: Points,
    max_score: Points,
    pending: Points,
    lost_to_rules: Points,
    lost_to_lateness: Points,
    #[serde(skip_serializing_if = "Option::is_none")]
    rubric: Option<&'a RubricGrade>,
    path: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    commit: Option<&'a str>,
    breaches: Vec<BreachEntry<'a>>,
    lateness: Option<&'a Lateness>,
    deductions: Vec<String>,
    summary: &'a str,
    remarks: &'a [Remark],
    first_error: Option<&'a BuildError>,
    causes: Vec<String>,
    warnings: Vec<String>,
    notes: Vec<String>,
    #[serde(flatten)]
    location: Option<LocationEntry<'a>>,
    smallest_failure: Option<Failure<'a>>,
    compiler_output: &'a str,
    tests: Vec<TestEntry<'a>>,
}

#[derive(Serialize)]
struct LocationEntry<'a> {
    suspects: Vec<Suspect<'a>>,
    fix: Option<FixEntry<'a>>,
}

#[derive(Serialize)]
struct Suspect<'a> {
    file: &'a str,
    line: usize,
}

/// `before` is whole lines from `line` on, without the last line end. `after` takes their place.
#[derive(Serialize)]
struct FixEntry<'a> {
    file: &'a str,
    line: usize,
    before: String,
    after: String,
    score: Points,
    reach: Reach,
}

#[derive(Serialize)]
struct BreachEntry<'a> {
    #[serde(flatten)]
    breach: &'a Breach,
    file: Option<&'a str>,
    line: usize,
}

#[derive(Serialize)]
struct TestEntry<'a> {
    #[serde(flatten)]
    grade: &'a CaseGrade,
    #[serde(flatten)]
    failure: Option<Failure<'a>>,
}

#[derive(Serialize)]
struct Failure<'a> {
    messages: &'a [String],
    hint: Option<&'a str>,
    invocation: &'a str,
    input: String,
    output: String,
    diff: String,
    reproduce: Option<&'a str>,
}

pub fn results(
    words: &Words,
    assignment: &str,
    summary: &Summary,
    file: impl Write,
) -> serde_json::Result<()> {
    let Summary { students, notices, ignored, compiler, .. } = summary;
    let questions = summary.open_questions().collect();
    serde_json::to_writer_pretty(
        file,
        &Results {
            format: RESULTS_FORMAT,
            assignment,
            compiler,
            students,
            notices: entries(words, notices),
            ignored,
            questions,
        },
    )
}

fn entries<'a>(words: &Words, notices: &'a [Notice]) -> Vec<NoticeEntry<'a>> {
    notices.iter().map(|notice| NoticeEntry { notice, message: words.notice(notice) }).collect()
}

pub fn student(
    words: &Words,
    assignment: &str,
    view: &StudentView,
    audience: &'static str,
) -> serde_json::Result<Vec<u8>> {
    let exercises = view.exercises.iter().map(|view| ExerciseEntry {
        name: &view.grade.name,
        status: view.grade.status,
        score: view.grade.score,
        max_score: view.grade.max_score,
        pending: view.grade.pending,
        lost_to_rules: view.grade.lost_to_rules,
        lost_to_lateness: view.grade.lost_to_lateness,
        rubric: view.grade.rubric.as_ref(),
        path: view.record.path.as_deref(),
        commit: view.record.commit.as_deref(),
        breaches: view.record.attempt.annotations().iter().filter_map(breach).collect(),
        lateness: view.record.lateness.as_ref(),
        deductions: texts(&view.deductions),
        summary: &view.summary,
        remarks: &view.grade.remarks,
        first_error: view.record.attempt.compilation().and_then(|built| built.first_error.as_ref()),
        causes: texts(&view.causes),
        warnings: texts(&view.warnings),
        notes: texts(&view.notes),
        location: location(view.record),
        smallest_failure: view.smallest.as_ref().and_then(|details| failure(words, details)),
        compiler_output: &view.compiler_output,
        tests: view
            .cases
            .iter()
            .map(|case| TestEntry {
                grade: case.grade,
                failure: case.details.as_ref().and_then(|details| failure(words, details)),
            })
            .collect(),
    });
    let Grade { id, score, max_score, pending, .. } = view.grade;
    let exercises = exercises.collect();
    serde_json::to_vec_pretty(&Report {
        format: RESULTS_FORMAT,
        audience,
        assignment,
        id,
        name: view.grade.name.as_deref(),
        group: view.grade.group.as_deref(),
        origins: &view.record.student.origins,
        notices: entries(words, &view.record.notices),
        other_versions: &view.record.other_versions,
        score: *score,
        max_score: *max_score,
        pending: *pending,
        remarks: &view.grade.remarks,
        exercises,
    })
}

fn texts(sentences: &[Placed]) -> Vec<String> {
    sentences.iter().map(Placed::to_string).collect()
}

fn location(record: &ExerciseRecord) -> Option<LocationEntry<'_>> {
    let (location, built) = (record.location.as_ref()?, record.attempt.compilation()?);
    Some(LocationEntry {
        suspects: location
            .suspects
            .iter()
            .map(|span| Suspect { file: &span.file, line: span.line })
            .collect(),
        fix: location
            .fix
            .as_ref()
            .and_then(|found| Some(fix(built.source(&found.fixed.name)?, found))),
    })
}

fn fix<'a>(original: &SourceText, fix: &'a Fix) -> FixEntry<'a> {
    let [old, new] = [original, &fix.fixed].map(|source| Vec::from_iter(source.text.split('\n')));
    let is_same = |(old, new): &(&&str, &&str)| old == new;
    // Where lines are only added, one of the old ones is kept to show where.
    let most = old.len() - 1;
    let mut start = old.iter().zip(&new).take_while(is_same).count().min(most);
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(is_same).count();
    start -= usize::from(start + end > most && start > 0);
    let end = end.min(most - start);
    let joined = |lines: &[&str]| {
        lines[start..lines.len() - end].join("\n").trim_end_matches('\r').to_owned()
    };
    let (file, line) = (&fix.fixed.name, start + 1);
    FixEntry {
        file,
        line,
        before: joined(&old),
        after: joined(&new),
        score: fix.score,
        reach: fix.reach,
    }
}

fn breach(annotation: &Annotation) -> Option<BreachEntry<'_>> {
    let span = annotation.span.as_ref();
    let (file, line) = (span.map(|span| span.file.as_str()), span.map_or(1, |span| span.line));
    Some(BreachEntry { breach: annotation.as_breach()?, file, line })
}

fn failure<'a>(words: &Words, view: &'a Details) -> Option<Failure<'a>> {
    let evidence = view.evidence?;
    let (mut input, mut output, mut diff) = (String::new(), String::new(), String::new());
    for panel in &evidence.panels {
        let field = match panel.subject {
            Subject::Input | Subject::InputFile { .. } | Subject::Check => &mut input,
            Subject::Dialogue | Subject::Output | Subject::Errors | Subject::OutputFile { .. } => {
                &mut output
            }
            Subject::OutputDiff
            | Subject::DialogueDiff
            | Subject::FileDiff { .. }
            | Subject::ErrorsDiff
            | Subject::BytesDiff { .. } => &mut diff,
        };
        *field += &format!(
            "{}:\n{}\n",
            words.describe("panel", &panel.subject),
            plain::rows(words, &panel.rows).join("\n")
        );
    }
    let (hint, reproduce) = (view.hint.as_deref(), view.reproduce.as_deref());
    Some(Failure {
        messages: &view.findings,
        hint,
        invocation: &evidence.invocation,
        input,
        output,
        diff,
        reproduce,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::FixKind;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn putting_after_in_the_place_of_before_gives_the_fixed_source(
            old in prop::collection::vec("[ab]", 1..6),
            new in prop::collection::vec("[ab]", 1..6),
        ) {
            let [old, fixed] = [old, new].map(|lines| SourceText::new("a.c", &(lines.join("\n") + "\n")));
            prop_assume!(old != fixed);
            let (score, pending) = Default::default();
            let found = Fix { kind: FixKind::Several, fixed, reach: Reach::Complete, score, pending };
            let FixEntry { line, before, after, .. } = fix(&old, &found);
            let (start, rest) = old.text.split_at(old.line_span(line).bytes.start);
            let applied = format!("{start}{after}{}", rest.strip_prefix(&before).unwrap());
            // A line that is removed is left empty.
            prop_assert!(applied.split_whitespace().eq(found.fixed.text.split_whitespace()), "{applied:?}");
        }
    }
}
