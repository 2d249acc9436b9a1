//! The summary that is printed after grading.

use std::collections::BTreeMap;

use serde_json::json;

use super::{Summary, decision};
use crate::messages::Words;
use crate::model::{Cause, Decisions, Grade, MarkChange, Points, Status, Total};
use crate::terminal::{as_note, say};
use crate::text::{shorten, visible};

/// A longer class is left to the class page.
const MOST_STUDENTS: usize = 40;
const MOST_NOTICES: usize = 15;

pub fn summary(words: &Words, summary: &Summary, decisions: &Decisions) -> String {
    let Summary { students, notices, .. } = summary;
    let names: Vec<&str> = students
        .iter()
        .take(1)
        .flat_map(|student| &student.exercises)
        .map(|exercise| &*exercise.name)
        .collect();
    let mut lines = Vec::new();
    if students.len() <= MOST_STUDENTS {
        let header = [say!("summary-student"), say!("summary-total")]
            .into_iter()
            .chain(names.iter().map(|&name| name.to_owned()))
            .collect();
        lines.extend(aligned(
            [header]
                .into_iter()
                .chain(students.iter().map(|student| row(words, student)))
                .collect(),
        ));
        lines.push(String::new());
    }
    let tally = |(index, name): (usize, &&str)| {
        let mut counts = BTreeMap::<Status, usize>::new();
        for exercise in students.iter().filter_map(|student| student.exercises.get(index)) {
            *counts.entry(exercise.status).or_default() += 1;
        }
        let counts: Vec<_> = counts
            .iter()
            .map(|(status, count)| format!("{count} {}", words.describe("status", status)))
            .collect();
        vec![format!("{name}:"), counts.join(", ")]
    };
    lines.extend(aligned(names.iter().enumerate().map(tally).collect()));
    // Warnings are printed last.
    let mut notices: Vec<_> = notices.iter().filter(|notice| !notice.is_a_warning()).collect();
    notices.sort_by_key(|notice| notice.is_routine());
    lines.extend(notices.iter().take(MOST_NOTICES).map(|notice| as_note(&words.notice(notice))));
    if notices.len() > MOST_NOTICES {
        lines.push(as_note(&say!(
            "summary-more-notes",
            most_notices = notices.len() - MOST_NOTICES
        )));
    }
    lines.extend(left_to_do(summary, decisions));
    lines.join("\n") + "\n"
}

pub fn left_to_do(summary: &Summary, decisions: &Decisions) -> Vec<String> {
    let mut lines = Vec::new();
    let (questions, stale) = (summary.open_questions().count(), summary.flags(decisions).len());
    if questions + stale > 0 {
        lines.push(format!("\n{}", say!("summary-open-questions", questions, stale)));
    }
    let unmarked: usize = summary.marking.iter().map(|group| group.left).sum();
    if unmarked > 0 {
        lines.push(format!("\n{}", say!("summary-unmarked", unmarked)));
    }
    lines
}

/// A line for each student, and under it one for each cause.
pub fn changes(words: &Words, changes: &[MarkChange]) -> String {
    let total = |total: Option<Total>| match total {
        Some(Total { score: Some(score), max_score, pending }) => {
            words.score(score, max_score, pending)
        }
        Some(_) => words.describe("status", Status::Ungraded),
        None => words.say("change-absent", ()),
    };
    let mut text = String::new();
    for change in changes {
        let id = visible(change.student.as_bytes());
        text += &format!("{id}: {} → {}\n", total(change.before), total(change.after));
        for (exercise, cause) in &change.causes {
            let said = match cause {
                Cause::Verdicts { verdict, cases } => words.say(
                    "cause-verdicts",
                    json!({ "what": words.describe("verdict", verdict), "cases": cases }),
                ),
                _ => words.describe("cause", cause),
            };
            let exercise = exercise.as_ref().map(|name| format!("{}: ", visible(name.as_bytes())));
            text += &format!("  {}{said}\n", exercise.unwrap_or_default());
        }
    }
    text + &words.say("change-count", json!({ "count": changes.len() })) + "\n"
}

pub fn decisions(words: &Words, summary: &Summary, decisions: &Decisions) -> String {
    let mut lines = vec![format!("{}:", words.say("class-questions", ()))];
    for question in summary.open_questions() {
        let students = shorten(&visible(question.students.join(", ").as_bytes()), 60);
        lines.push(format!(
            "  {}  {}: {} [{students}]",
            question.id, question.exercise, question.text
        ));
        for (key, text) in [
            ("input", &question.input),
            ("example", &question.example),
            ("reference", &question.reference),
        ] {
            if let Some(text) = text {
                lines.push(format!("      {}: {text}", words.say(&format!("class-{key}"), ())));
            }
        }
    }
    lines.push(format!("{}:", words.say("class-decisions", ())));
    let flags = summary.flags(decisions);
    for entry in
        Vec::from_iter(decision::entries(words, decisions, &flags, |_| true)).into_iter().rev()
    {
        let replaced = entry.is_replaced.then(|| format!(" ({})", words.say("replaced", ())));
        let standing = entry
            .flag
            .as_ref()
            .map(|flag| format!(" ({}) {flag}", words.say("stale", ())))
            .or(replaced);
        lines.push(format!(
            "  {}  {}{}",
            visible(entry.id.as_bytes()),
            entry.line(),
            standing.unwrap_or_default()
        ));
    }
    lines.join("\n") + "\n"
}

fn row(words: &Words, student: &Grade) -> Vec<String> {
    let pending = if student.pending == Points::ZERO {
        String::new()
    } else {
        format!(" (+{}?)", student.pending)
    };
    let total = if student.is_ungraded() {
        "-".to_owned()
    } else {
        format!("{}/{}{pending}", student.score, student.max_score)
    };
    let mut cells = vec![shorten(&visible(student.id.as_bytes()), 30), total];
    cells.extend(student.exercises.iter().map(|exercise| {
        let status = words.describe("status", exercise.status);
        let is_full = exercise.status == Status::Passed && exercise.score == exercise.max_score;
        let has_score = (exercise.shows_score() && !is_full) || exercise.status == Status::Review;
        if has_score { format!("{status} {}", exercise.score) } else { status }
    }));
    cells
}

fn aligned(rows: Vec<Vec<String>>) -> Vec<String> {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| {
        row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  ")).collect::<String>()
    };
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}
