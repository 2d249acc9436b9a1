//! Finds each student's files in whatever was downloaded or mailed.
//!
//! `tree` reads an input into a delivery. All the rest is pure: `gather` goes from the deliveries
//! on record to the students' submissions, by the steps that `Given::hand_ins` lists.

mod archive;
mod batches;
mod choose;
mod corrections;
mod cut;
mod eclass;
mod erase;
mod extensions;
mod follow_ups;
mod git;
mod hand_in;
mod leftovers;
mod mail;
mod marks;
mod names;
mod originals;
mod owner;
mod platform;
mod project;
mod roster;
mod students;
mod table;
mod teams;
mod times;
mod tree;
mod unpacking;
mod uploads;
mod versions;
mod worksheet;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use jiff::tz::TimeZone;
use rayon::prelude::*;

use crate::model::Exercise;

pub use erase::Erased;
pub use marks::{Marks, Wanted, read_marks};
pub use names::{id_in, id_in_header};
pub use project::{further_files, sources_for, sources_of};
pub use roster::Roster;
pub use students::Intake;
pub use tree::{open_sent, read_input, read_to_keep};
pub use uploads::{check_upload, sent_name};
pub use worksheet::read_worksheet;

use crate::model::{Assignment, Correction, Delivery, Notice, Student, Submission, Upload};
use crate::terminal::say;
use hand_in::HandIn;
use names::Naming;
use students::Sorter;
use times::GivenWorksheet;

/// All that decides whose each file is.
pub struct Given<'a> {
    pub assignment: &'a Assignment,
    pub deliveries: &'a [Delivery],
    /// Each upload as a delivery, with its student.
    uploads: Vec<(String, Delivery)>,
    pub roster: Roster,
    /// In the order in which they were given.
    pub worksheets: Vec<GivenWorksheet>,
    pub corrections: Vec<Correction>,
}

impl<'a> Given<'a> {
    /// With no roster, worksheet or corrections.
    pub fn new(assignment: &'a Assignment, deliveries: &'a [Delivery], uploads: &[Upload]) -> Self {
        let uploads =
            uploads.iter().map(|upload| (upload.student.clone(), upload.as_delivery())).collect();
        let (roster, worksheets, corrections) = Default::default();
        Self { assignment, deliveries, uploads, roster, worksheets, corrections }
    }

    /// The zone of local times. With no deadline they only put hand-ins in order, so any zone will
    /// do.
    fn zone(&self) -> TimeZone {
        self.assignment.deadline.as_ref().map_or(TimeZone::UTC, |deadline| deadline.zone.clone())
    }

    /// Every hand-in of every delivery, with its time and its owner. Also the paths of corrections
    /// that fit nothing.
    fn hand_ins(&self) -> Result<(Vec<HandIn<'_>>, Vec<String>)> {
        let Self { assignment, deliveries, roster, worksheets, .. } = self;
        let (naming, zone) = (Naming::new(assignment), self.zone());
        let due = assignment.deadline.as_ref().map(|deadline| deadline.due);
        let trusts_commit_times =
            assignment.deadline.as_ref().is_none_or(|deadline| deadline.trusts_commit_times);

        let cut = |delivery| cut::cut(delivery, &naming, &zone, trusts_commit_times);
        let mut hand_ins: Vec<_> = deliveries.par_iter().flat_map_iter(cut).collect();
        versions::mark_outdated(&mut hand_ins, deliveries);
        times::assign_worksheets(&mut hand_ins, worksheets);
        times::from_worksheets(&mut hand_ins, worksheets, due);
        times::from_deliveries(&mut hand_ins, deliveries, &zone, due);
        owner::find_owners(&mut hand_ins, &naming, roster);
        versions::follow_renames(&mut hand_ins);
        // An upload needs none of those steps: its owner and its time are certain.
        hand_ins.extend(
            self.uploads
                .iter()
                .map(|(student, upload)| cut::upload(student, upload, &naming, &zone)),
        );
        let idle = corrections::apply(&mut hand_ins, &self.corrections, &assignment.exercises)?;
        let mut hand_ins: Vec<_> =
            hand_ins.into_iter().flat_map(|it| teams::shared_out(it, roster)).collect();
        originals::match_originals(&mut hand_ins, assignment, roster);
        Ok((hand_ins, idle.into_iter().map(|correction| correction.path.clone()).collect()))
    }
}

pub fn gather(given: &Given) -> Result<Intake> {
    let (hand_ins, idle_corrections) = given.hand_ins()?;
    let mut intake = Sorter::sort(&hand_ins, given.assignment, &given.roster, &given.zone());
    let latest: BTreeMap<_, _> =
        given.deliveries.iter().map(|delivery| (&delivery.input, &delivery.tree)).collect();
    for (input, tree) in latest {
        intake.notices.extend(
            tree::alike_names(tree, input).into_iter().map(|path| Notice::AlikeNames { path }),
        );
    }
    Ok(Intake { idle_corrections, ..intake })
}

/// The deliveries without the work of the student `id`.
pub fn without_student(given: &Given, id: &str) -> Result<Erased> {
    Ok(erase::erase(id, &given.hand_ins()?.0, given.deliveries, &given.roster))
}

/// The ids of the students whose work is at `path`, if it is a class's: two of them have a file for
/// one exercise.
pub fn class_at(assignment: &Assignment, path: &Path) -> Result<Option<Vec<String>>> {
    let deliveries = [read_input(path, &[])?];
    let mut submissions = gather(&Given::new(assignment, &deliveries, &[]))?.submissions;
    submissions.retain(|submission| !submission.files.is_empty());
    let is_solved_twice = |exercise: &Exercise| {
        submissions
            .iter()
            .filter(|submission| submission.files.contains_key(&exercise.name))
            .count()
            > 1
    };
    let ids = Vec::from_iter(submissions.iter().map(|submission| submission.student.id.clone()));
    Ok(assignment.exercises.iter().any(is_solved_twice).then_some(ids))
}

/// All that is at `path`, as one student's work however it is laid out. Without `id`, the files say
/// whose it is.
pub fn one_students_work(
    assignment: &Assignment,
    path: &Path,
    id: Option<String>,
) -> Result<Submission> {
    let deliveries = [read_input(path, &[])?];
    let mut given = Given::new(assignment, &deliveries, &[]);
    let found = gather(&given)?;
    let with_work = found.submissions.iter().find(|submission| !submission.files.is_empty());
    let written =
        with_work.or(found.submissions.first()).map(|submission| submission.student.id.clone());
    let id = id.or(written).unwrap_or_else(|| "submission".to_owned());
    if found.submissions.is_empty() && found.notices.is_empty() && found.ignored.is_empty() {
        return Ok(Submission {
            student: Student { id, ..Student::default() },
            ..Submission::default()
        });
    }
    let (path, given_after) = (deliveries[0].input.clone(), deliveries[0].number);
    given.corrections.push(Correction {
        path,
        student: Some(id),
        exercise: None,
        ignore: false,
        given_after,
    });
    let mut submission =
        gather(&given)?.submissions.pop().with_context(|| say!("submission-unreadable"))?;
    // That correction is ours, not staff's.
    submission.notices.retain(|notice| !matches!(notice, Notice::Corrected { .. }));
    Ok(submission)
}
