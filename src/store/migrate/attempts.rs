//! Makes a history of the attempts that old records hold.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde_json::Value;

use super::records::{OldAttempt, OldRecord};
use crate::model::{
    AttemptResult, Blob, Content, Delivery, ExerciseRecord, GivenOption, History, MigratedAttempt,
    Node, Notice, Obstacle, Remembered, Setting, file_name, short_id,
};
use crate::terminal::Locale;

/// In place of the inputs' names, which were not kept.
const INPUT: &str = "(earlier results)";

/// Also returns the keys of each student's hand-ins.
pub fn history_of(
    records: &[OldRecord],
    setting: &Setting,
    notices: &[Value],
) -> (History, BTreeMap<String, BTreeSet<String>>) {
    // The latest attempts of all students are one delivery, those before them another, and so on.
    // That keeps their order.
    let (mut by_age, mut keys) = (vec![Vec::new()], BTreeMap::<String, BTreeSet<String>>::new());
    for old in records {
        for (age, node) in hand_ins(old) {
            keys.entry(old.record.student.id.clone())
                .or_default()
                .insert(short_id(format!("{INPUT}/{}", node.name)));
            by_age.resize_with(by_age.len().max(age + 1), Vec::new);
            by_age[age].push(node);
        }
    }
    let mut history = History::default();
    for nodes in by_age.into_iter().rev() {
        history.add_delivery(delivery(
            INPUT,
            Node { holds_several: true, ..Node::new(INPUT.into(), Content::Packed(nodes)) },
        ));
    }
    // Input that could not be opened may hold someone's work, and must not be forgotten.
    for notice in
        notices.iter().filter_map(|notice| serde_json::from_value::<Notice>(notice.clone()).ok())
    {
        if let (true, Notice::Unreadable { path, reason }) = (notice.may_hide_work(), notice) {
            history.add_delivery(delivery(
                &path,
                Node::new(file_name(&path).into(), Content::Unopened(reason)),
            ));
        }
    }
    let mut remember = |value| {
        let (given_at, assignment) = (Timestamp::UNIX_EPOCH, setting.assignment.clone());
        history.add_option(GivenOption {
            value,
            after: 0,
            given_at,
            assignment,
            exercises: BTreeMap::new(),
        });
    };
    if setting.language != Locale::default() {
        remember(Remembered::Language(Some(setting.language)));
    }
    for OldRecord { record, .. } in records {
        for exercise in record.exercises.iter().filter(|exercise| exercise.location.is_some()) {
            remember(Remembered::LocateOne {
                student: record.student.id.clone(),
                exercise: Some(exercise.name.clone()),
            });
        }
    }
    (history, keys)
}

fn delivery(input: &str, tree: Node) -> Delivery {
    let (input, location) = (input.to_owned(), input.to_owned());
    Delivery {
        number: 0,
        input,
        location,
        read_at: Timestamp::UNIX_EPOCH,
        stated_time: None,
        is_addition: true,
        is_repeat: false,
        tree,
    }
}

/// Each with how many later attempts at its exercise there are. A student with no work has one that
/// is empty.
fn hand_ins(old: &OldRecord) -> Vec<(usize, Node)> {
    let student = &old.record.student;
    let blank = MigratedAttempt {
        student: student.clone(),
        extension: old.extension,
        exercise: String::new(),
        file: String::new(),
        path: String::new(),
        time: None,
        marked_late: false,
        is_corrected: false,
    };
    let mut found = Vec::new();
    for (exercise, attempts) in old.record.exercises.iter().zip(&old.attempts) {
        let file = exercise.file.split(" / ").next().unwrap_or_default();
        let unread = if attempts.is_empty() { unread(exercise, file) } else { None };
        let kept = attempts.iter().map(|attempt| (attempt.clone(), files(attempt)));
        for (age, (OldAttempt { path, time, marked_late, .. }, files)) in
            kept.chain(unread).enumerate()
        {
            let is_corrected = |notice: &Notice| matches!(notice, Notice::Corrected { path: own, .. } if *own == path);
            let is_corrected = old.record.notices.iter().any(is_corrected);
            let (exercise, file) = (exercise.name.clone(), file.to_owned());
            let name = format!("{} {exercise} {age}", student.id);
            let attempt = MigratedAttempt {
                exercise,
                file,
                path,
                time,
                marked_late,
                is_corrected,
                ..blank.clone()
            };
            found.push((age, Node::new(name, Content::Migrated(attempt.into(), files))));
        }
    }
    if found.is_empty() {
        found.push((0, Node::new(student.id.clone(), Content::Migrated(blank.into(), Vec::new()))));
    }
    found
}

fn files(attempt: &OldAttempt) -> Vec<Node> {
    let sources = attempt.sources.iter();
    sources
        .map(|it| {
            Node::new(it.name.clone(), Content::Text(Blob::new(it.text.clone().into_bytes())))
        })
        .collect()
}

/// Work that was handed in and never graded. It stays ungraded until it is given again.
fn unread(exercise: &ExerciseRecord, file: &str) -> Option<(OldAttempt, Vec<Node>)> {
    if !matches!(
        exercise.attempt,
        AttemptResult::Ungraded(_) | AttemptResult::Unopened | AttemptResult::Unidentified
    ) {
        return None;
    }
    let path = exercise.path.clone().unwrap_or_else(|| file.to_owned());
    let attempt = OldAttempt { path, time: None, marked_late: false, sources: Vec::new() };
    Some((attempt, vec![Node::new(file.to_owned(), Content::Unopened(Obstacle::NotKept))]))
}
