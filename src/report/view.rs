//! A student's record put into words, for each report format to lay out.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;
use serde_json::json;

use super::annotation::Placed;
use super::decision::{CriterionView, RemarkView};
use super::location::LocationView;
use crate::messages::Words;
use crate::model::{CaseGrade, Evidence, ExerciseGrade, ExerciseRecord, Grade, Record, Student};
use crate::text::{shorten, visible};

#[derive(Clone, Copy, PartialEq)]
pub enum Audience<'a> {
    /// With the folder in which the copies of the student's sources are found.
    Staff(&'a Path),
    /// Is given a `StudentCopy`.
    Student,
    /// Has just run the case, and needs no command to run it again.
    Author,
}

#[derive(Serialize)]
pub struct StudentView<'r> {
    pub title: String,
    pub heading: String,
    pub score: String,
    /// Says that the report must not be passed on, if it is for staff.
    pub warning: Option<String>,
    pub id: &'r str,
    #[serde(skip)]
    pub grade: &'r Grade,
    #[serde(skip)]
    pub record: &'r Record,
    pub remarks: Vec<RemarkView>,
    /// The notices and the other versions.
    pub hand_in: Vec<String>,
    pub other_attempts: Vec<String>,
    pub exercises: Vec<ExerciseView<'r>>,
}

#[derive(Serialize)]
pub struct ExerciseView<'r> {
    pub grade: &'r ExerciseGrade,
    #[serde(skip)]
    pub record: &'r ExerciseRecord,
    /// Its place in the assignment.
    pub index: usize,
    /// Whatever staff decide, so that exercises keep their order while a TA works on them.
    pub is_flawless: bool,
    pub status: String,
    pub score: String,
    pub summary: String,
    /// The first reason why points were lost.
    pub headline: Option<String>,
    pub remarks: Vec<RemarkView>,
    pub criteria: Vec<CriterionView<'r>>,
    /// The rules that are broken, and lateness.
    pub deductions: Vec<Placed>,
    pub first_error: Option<Placed>,
    pub causes: Vec<Placed>,
    /// Notes that may explain the failures, though that is not known.
    pub warnings: Vec<Placed>,
    pub notes: Vec<Placed>,
    /// The compiler's messages, which only listings show one by one.
    #[serde(skip)]
    pub diagnostics: Vec<Placed>,
    pub location: Option<LocationView>,
    pub compiler_output: String,
    /// In the exercise's order.
    #[serde(serialize_with = "in_reading_order")]
    pub cases: Vec<CaseView<'r>>,
    /// The ids and texts of the open questions.
    pub questions: BTreeSet<(String, String)>,
    pub smallest: Option<Details<'r>>,
    /// Whether that input is smaller than every failing case's.
    pub is_smallest_first: bool,
}

#[derive(Serialize)]
pub struct CaseView<'r> {
    pub grade: &'r CaseGrade,
    pub name: String,
    pub verdict: String,
    pub cost: String,
    pub size: usize,
    /// For staff, who must not quote it to a student.
    pub is_hidden: bool,
    /// Absent if the case passed.
    pub details: Option<Details<'r>>,
}

#[derive(Serialize)]
pub struct Details<'r> {
    pub findings: Vec<String>,
    pub hint: Option<String>,
    pub hint_fits: bool,
    pub evidence: Option<&'r Evidence>,
    pub reproduce: Option<String>,
}

impl StudentView<'_> {
    /// Students on the site have no `grader try` to run.
    pub fn without_commands(mut self) -> Self {
        let cases = self.exercises.iter_mut().flat_map(|exercise| &mut exercise.cases);
        for details in cases.flat_map(|case| &mut case.details) {
            details.reproduce = None;
        }
        self
    }
}

impl<'r> ExerciseView<'r> {
    pub fn cases_to_read(&self) -> Vec<&CaseView<'r>> {
        reading_order(&self.cases)
    }

    /// All that is said of places in the source, which listings repeat there.
    pub fn remarks_on_source(&self) -> impl Iterator<Item = &Placed> {
        [&self.causes, &self.warnings, &self.deductions, &self.notes, &self.diagnostics]
            .into_iter()
            .flatten()
            .chain(self.remarks.iter().map(|remark| &remark.said))
    }
}

/// Failures before reviews, and the smallest input first. Cases that pass keep their order.
fn reading_order<'v, 'r>(cases: &'v [CaseView<'r>]) -> Vec<&'v CaseView<'r>> {
    let mut cases = Vec::from_iter(cases);
    cases.sort_by_key(|case| {
        (!case.grade.verdict.is_failure(), case.details.as_ref().map(|_| case.size))
    });
    cases
}

fn in_reading_order<S: serde::Serializer>(
    cases: &[CaseView],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(reading_order(cases))
}

pub fn heading(words: &Words, student: &Student) -> String {
    let mut parts = vec![
        words
            .say("student-heading", json!({ "id": visible(student.id.as_bytes()) }))
            .trim_end()
            .to_owned(),
    ];
    parts.extend(student.name.iter().map(|name| shorten(&visible(name.as_bytes()), 100)));
    parts.extend(
        student.group.iter().map(|group| words.say("student-group", json!({ "group": group }))),
    );
    parts.join(", ")
}
