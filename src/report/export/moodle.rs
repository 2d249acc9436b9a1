//! Fills in the grading worksheet that Moodle offers for download.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::{Mark, Sheet};
use crate::model::{Origin, Participant, Worksheet};
use crate::report::sheet::as_text;
use crate::text::{pattern, visible};

pub fn worksheet(marks: &[Mark], downloaded: &Worksheet, maximum: Option<f64>) -> Result<Sheet> {
    let by_participant = by_participant(marks, downloaded);
    let mut left_out: BTreeSet<&String> = marks.iter().map(|mark| &mark.student.id).collect();
    let mut sheet = csv::WriterBuilder::new().flexible(true).from_writer(Vec::from("\u{feff}"));
    sheet.write_record(&downloaded.headings)?;
    for participant in &downloaded.participants {
        let mut row = participant.cells.clone();
        let own = by_participant.get(&participant.number).map_or(&[][..], Vec::as_slice);
        if let Some(mark) = own.first()
            && let Some(score) = mark.scaled(maximum.or(Some(participant.maximum)))
        {
            let decimal_mark = if row[downloaded.maximum_column].contains(',') { "," } else { "." };
            row[downloaded.grade_column] =
                format!("{:.2}", score.as_f64()).replace('.', decimal_mark);
            if let Some(cell) = downloaded.feedback_column.and_then(|column| row.get_mut(column)) {
                *cell = with_comment(cell, &mark.comment());
            }
            for mark in own {
                left_out.remove(&mark.student.id);
            }
        }
        sheet.write_record(row)?;
    }
    Ok(Sheet {
        content: sheet.into_inner()?,
        left_out: left_out.into_iter().cloned().collect(),
        warnings: Vec::new(),
    })
}

/// An upload replaces the feedback, so what a tutor wrote in Moodle has to stay in the cell. Our
/// earlier comment goes.
fn with_comment(feedback: &str, comment: &str) -> String {
    static OURS: LazyLock<Regex> = LazyLock::new(|| pattern(r" ?\[grader: [^\]]*\]"));
    // Moodle shows this cell as HTML.
    let escaped =
        comment.replace('&', "&amp;").replace('<', "&lt;").replace('[', "(").replace(']', ")");
    let both =
        format!("{} [grader: {}]", OURS.replace_all(feedback, ""), visible(escaped.as_bytes()));
    Vec::from_iter(both.trim().lines().map(as_text)).join("\n")
}

/// The marks that a participant's row stands for. Several are those of a team, and are all the
/// same.
fn by_participant<'m>(marks: &'m [Mark], downloaded: &Worksheet) -> HashMap<String, Vec<&'m Mark>> {
    let (mut found, mut teams) = (HashMap::new(), HashMap::<&str, Vec<(&Mark, &String)>>::new());
    for mark in marks {
        let moodle = |origin: &'m Origin| match origin {
            Origin::Moodle { participant, .. } => Some((origin.moodle_name()?, participant)),
            _ => None,
        };
        let Some((name, number)) = mark.origin(moodle) else { continue };
        if mark.student.team.is_some() || !downloaded.members(name).is_empty() {
            teams.entry(name).or_default().push((mark, number));
        } else {
            found.insert(number.clone(), vec![mark]);
        }
    }
    for (name, team) in teams {
        for member in downloaded.members(name) {
            found.insert(member.number.clone(), of_member(member, &team));
        }
    }
    found
}

fn of_member<'m>(member: &Participant, team: &[(&'m Mark, &String)]) -> Vec<&'m Mark> {
    let is_own = |(mark, number): &&(&Mark, &String)| {
        let student = &mark.student;
        // A number that several have is the group's.
        (**number == member.number && team.iter().filter(|(_, other)| other == number).count() == 1)
            || member.id.as_ref() == Some(&student.id)
            || (member.email.is_some() && member.email == student.email)
            || (member.name.is_some() && member.name == student.name)
    };
    let are_alike = team.iter().all(|(mark, _)| {
        mark.comment() == team[0].0.comment() && mark.grade.score == team[0].0.grade.score
    });
    match team.iter().find(is_own) {
        Some((mark, _)) => vec![mark],
        None => team.iter().filter(|_| are_alike).map(|(mark, _)| *mark).collect(),
    }
}
