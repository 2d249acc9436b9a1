//! Reads a student's record of an earlier format.
//!
//! | Format | How it differs from the next |
//! |---|---|
//! | 1 | One line of JSON. Later ones have the evidence on a second line |
//! | 2 | Another question about a message's meaning; see `questions` |
//! | 3 | The main source is apart from the others, and `notes` and `breaches` give a line of it |
//! | 4 | No other attempts, and times only as a report words them |
//! | 5 | The sources of other attempts are in the record, since no hand-in is kept |

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{questions, versioned};
use crate::model::{
    Arrival, AttemptResult, AttemptSummary, Deadline, ExerciseOutline, ExerciseRecord, Explained,
    Lateness, Note, Origin, Points, Record, Sender, SourceText, StatedTime, Student,
};
use crate::store::Damaged;
use crate::terminal::say;

const NEWEST: u32 = 5;

pub struct OldRecord {
    pub record: Record,
    pub extension: Option<StatedTime>,
    /// For each exercise, the latest first.
    pub attempts: Vec<Vec<OldAttempt>>,
}

#[derive(Clone)]
pub struct OldAttempt {
    pub path: String,
    pub time: Option<StatedTime>,
    pub marked_late: bool,
    pub sources: Vec<SourceText>,
}

/// The fields of a record that today's lacks.
#[derive(Deserialize)]
struct FormerFields {
    extension: Option<jiff::Timestamp>,
    exercises: Vec<FormerExerciseFields>,
}

#[derive(Deserialize)]
struct FormerExerciseFields {
    #[serde(default)]
    arrival: Arrival,
    #[serde(default)]
    other_attempts: Vec<FormerAttempt>,
}

#[derive(Deserialize)]
struct FormerAttempt {
    path: String,
    arrival: Arrival,
    sources: Vec<SourceText>,
    score: Option<Points>,
    is_later: bool,
}

/// `files` are ids, each with the name of its file in `folder`. A student whose record is damaged
/// is ungraded.
pub fn read_all<'f>(
    folder: &Path,
    files: impl Iterator<Item = (&'f String, &'f String)>,
) -> Result<BTreeMap<String, OldRecord>> {
    let (mut records, mut damaged) = (BTreeMap::new(), Vec::new());
    for (id, name) in files {
        match read(&folder.join(name)) {
            Ok(record) => drop(records.insert(id.clone(), record)),
            Err(error) if error.is::<Damaged>() => damaged.push((id, error)),
            Err(error) => return Err(error),
        }
    }
    for (id, error) in damaged {
        let Some(model) = records.values().next() else { return Err(error) };
        let ungraded = |like: &ExerciseRecord| ExerciseRecord {
            attempt: AttemptResult::Ungraded(format!("{error}")),
            ..ExerciseRecord::missing(
                &like.name,
                like.file.replace(&model.record.student.id, id),
                like.points,
                &like.rubric,
            )
        };
        let exercises: Vec<_> = model.record.exercises.iter().map(ungraded).collect();
        let (student, attempts) =
            (Student { id: id.clone(), ..Student::default() }, vec![Vec::new(); exercises.len()]);
        let record = Record { student, notices: Vec::new(), other_versions: Vec::new(), exercises };
        records.insert(id.clone(), OldRecord { record, extension: None, attempts });
    }
    Ok(records)
}

fn read(path: &Path) -> Result<OldRecord> {
    let damaged = || Damaged(path.to_owned());
    let bytes = match std::fs::read(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            return Err(error).with_context(damaged);
        }
        read => read.with_context(|| say!("cannot-read", path = path.display()))?,
    };
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let (format, content) = versioned(lines.next().unwrap_or_default(), NEWEST, path)?;
    migrate(format, content, lines.next().unwrap_or_default()).with_context(damaged)
}

fn migrate(format: u32, mut content: Value, evidence: &[u8]) -> serde_json::Result<OldRecord> {
    if format <= 3 {
        to_annotations(&mut content)?;
    }
    for_each_finding(&mut content, questions::migrate);
    let (former, mut record) =
        (FormerFields::deserialize(&content)?, Record::deserialize(&content)?);
    if format > 1 {
        record.put_back_evidence(serde_json::from_slice(evidence)?);
    }
    let sender = sender_of(&record.student);
    let (mut extension, mut all) = (former.extension.map(StatedTime::Exact), Vec::new());
    for (exercise, former) in record.exercises.iter_mut().zip(former.exercises) {
        let (mut time, mut marked_late) =
            (former.arrival.time.map(StatedTime::Exact), former.arrival.marked_late);
        match &exercise.lateness {
            Some(Lateness::Timed { handed_in, due, .. }) if time.is_none() => {
                (time, extension) = (as_reported(handed_in), extension.or(as_reported(due)));
            }
            Some(Lateness::Marked { .. }) => marked_late = true,
            _ => {}
        }
        let counted = exercise.path.clone().zip(exercise.attempt.compilation());
        let counted = counted.map(|(path, built)| OldAttempt {
            path,
            time,
            marked_late,
            sources: built.sources.clone(),
        });
        let (mut attempts, mut earlier) = (Vec::new(), Vec::new());
        for FormerAttempt { path, arrival, sources, score, is_later } in former.other_attempts {
            exercise.all_attempts.push(AttemptSummary {
                path: path.clone(),
                time: arrival.time,
                commit: None,
                score,
            });
            let (time, marked_late) = (arrival.time.map(StatedTime::Exact), arrival.marked_late);
            if is_later { &mut attempts } else { &mut earlier }.push(OldAttempt {
                path,
                time,
                marked_late,
                sources,
            });
        }
        attempts.extend(counted.into_iter().chain(earlier));
        all.push(attempts);
        exercise.sender = sender.clone().filter(|_| exercise.path.is_some());
        exercise.without_hidden = without_hidden(exercise);
    }
    Ok(OldRecord { record, extension, attempts: all })
}

/// A time such as `2026-03-15 23:59 EET`.
fn as_reported(time: &str) -> Option<StatedTime> {
    Deadline::last_local_moment(time.rsplit_once(' ')?.0).map(StatedTime::Local)
}

/// Which file came from which sender was not kept, so with several addresses all are in doubt.
fn sender_of(student: &Student) -> Option<Sender> {
    let addresses =
        std::collections::BTreeSet::from_iter(student.origins.iter().filter_map(Origin::address));
    Some(Sender { origin: student.origins.first()?.clone(), is_in_doubt: addresses.len() > 1 })
}

/// Which case showed what was not kept. So if a hidden one fails, the student is told only what the
/// source shows.
fn without_hidden(exercise: &ExerciseRecord) -> Option<Explained> {
    let mut hidden = exercise.attempt.cases().iter().filter(|case| case.hidden).peekable();
    hidden.peek()?;
    let mut annotations = exercise.attempt.annotations().to_vec();
    if hidden.all(|case| case.findings.is_empty()) {
        return Some(Explained { annotations, location: exercise.location.clone() });
    }
    annotations.retain(|annotation| {
        annotation.as_note().is_none_or(|note| {
            matches!(
                note,
                Note::OldHabit { .. }
                    | Note::Diagnostic { .. }
                    | Note::Encoding { .. }
                    | Note::UnusedFiles { .. }
            )
        })
    });
    for annotation in annotations
        .iter_mut()
        .filter(|it| it.as_breach().is_some_and(|it| it.shortfall.is_found_by_running()))
    {
        annotation.span = None;
    }
    Some(Explained { annotations, location: None })
}

/// The assignment's exercises, as the records of the `present` students show them.
pub fn outline(records: &[OldRecord], present: &BTreeMap<String, String>) -> Vec<ExerciseOutline> {
    let records = records
        .iter()
        .map(|old| &old.record)
        .filter(|record| present.contains_key(&record.student.id));
    let mut outlines = Vec::<ExerciseOutline>::new();
    for record in records {
        for (index, exercise) in record.exercises.iter().enumerate() {
            let file = exercise.file.split(" / ").next().unwrap_or_default();
            if index == outlines.len() {
                outlines.push(ExerciseOutline {
                    name: exercise.name.clone(),
                    file: file.to_owned(),
                    max_score: exercise.points + exercise.rubric.points(),
                    rubric: exercise.rubric.clone(),
                    cases: BTreeMap::new(),
                    facts: Vec::new(),
                });
            } else if outlines[index].file != file {
                // The name differs from student to student, so it holds the id.
                outlines[index].file = file.replace(&record.student.id, "{id}");
            }
            outlines[index]
                .cases
                .extend(exercise.attempt.cases().iter().map(|case| (case.name.clone(), None)));
        }
    }
    outlines
}

fn for_each_finding(value: &mut Value, change: fn(&mut Value)) {
    match value {
        Value::Object(fields) if fields.get("kind").is_some_and(|kind| kind == "unsure") => {
            change(value)
        }
        Value::Object(fields) => {
            for field in fields.values_mut() {
                for_each_finding(field, change);
            }
        }
        Value::Array(items) => {
            for item in items.iter_mut() {
                for_each_finding(item, change);
            }
        }
        _ => {}
    }
}

#[derive(Deserialize)]
struct OldCompilation {
    file: String,
    source: String,
    #[serde(default)]
    others: std::collections::BTreeMap<String, String>,
    #[serde(default)]
    notes: Vec<Map<String, Value>>,
}

fn to_annotations(record: &mut Value) -> serde_json::Result<()> {
    for exercise in record.get_mut("exercises").and_then(Value::as_array_mut).into_iter().flatten()
    {
        let breaches = Vec::deserialize(exercise.get("breaches").unwrap_or(&json!([])))?;
        for path in ["/attempt/Tested/0", "/attempt/NotCompiled"] {
            if let Some(compilation) = exercise.pointer_mut(path) {
                migrate_compilation(compilation, &breaches)?;
            }
        }
    }
    Ok(())
}

fn migrate_compilation(
    compilation: &mut Value,
    breaches: &[Map<String, Value>],
) -> serde_json::Result<()> {
    let old = OldCompilation::deserialize(&*compilation)?;
    let main = SourceText { name: old.file, text: old.source, read_as: None };
    let annotation = |kind: &str, entry: &Map<String, Value>| {
        let line = entry.get("line").and_then(Value::as_u64);
        json!({ "span": line.map(|line| main.line_span(line as usize)), kind: entry })
    };
    let notes = old.notes.iter().map(|note| annotation("note", note));
    compilation["annotations"] =
        notes.chain(breaches.iter().map(|breach| annotation("breach", breach))).collect();
    let others =
        old.others.into_iter().map(|(name, text)| SourceText { name, text, read_as: None });
    compilation["sources"] = json!([main].into_iter().chain(others).collect::<Vec<_>>());
    Ok(())
}
