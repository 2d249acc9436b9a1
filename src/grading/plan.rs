//! Works out from a history who is graded, and on which files. It runs no program and stores nothing.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::assignment::{check_corrections, read_corrections};
use crate::build::Gcc;
use crate::intake::{self, Given, Intake, Roster};
use crate::model::{Assignment, Class, Correction, ExerciseOutline, FileKind, History, Provenance, Setting, Shard};

/// A run that has graded nothing yet.
pub struct Plan {
    pub assignment: Assignment,
    pub history: History,
    pub intake: Intake,
}

impl Plan {
    /// An `Err` is the user's to mend.
    pub fn new(assignment: Assignment, history: History) -> Result<Self> {
        let intake = intake::gather(&given(&assignment, &history)?)?;
        Ok(Self { assignment, history, intake })
    }

    /// For corrections that were just given. Remembered ones may fit nothing, once work has been erased.
    pub fn refuse_idle_corrections(&self) -> Result<()> {
        match self.intake.idle_corrections.first() {
            Some(path) => bail!("the correction for `{path}` fits nothing; write the path as --dry-run shows it"),
            None => Ok(()),
        }
    }

    pub fn keep_share(&mut self, shard: Shard) {
        self.intake.submissions.retain(|submission| shard.holds(&submission.student.id));
    }

    /// As it will be stored, but for the records.
    pub fn class(&self) -> Result<Class> {
        let Self { assignment, history, intake } = self;
        let language = history.language().unwrap_or(assignment.language);
        Ok(Class {
            setting: Setting { language, ..setting(assignment)? },
            records: BTreeMap::new(),
            hand_ins: intake.submissions.iter().map(|it| (it.student.id.clone(), it.hand_ins.clone())).collect(),
            exercises: assignment.exercises.iter().map(ExerciseOutline::of).collect(),
            way_to_assignment: None,
            notices: intake.notices.clone(),
            ignored: intake.ignored.clone(),
            provenance: provenance(assignment, history),
            shard: None,
        })
    }
}

/// The history with its files read.
pub fn given<'a>(assignment: &'a Assignment, history: &'a History) -> Result<Given<'a>> {
    let mut given = Given::new(assignment, &history.deliveries);
    if let Some((option, file)) = history.files(FileKind::Roster).pop() {
        given.roster = Roster::read(file, assignment, &option.assignment)?;
    }
    let zone = assignment.deadline.as_ref().map(|deadline| &deadline.zone);
    let mut worksheets = history.files(FileKind::Worksheet);
    let present = worksheets.pop();
    for (option, file) in worksheets {
        // Its times were not read while there was no deadline, and may be in a language that we cannot read.
        given.worksheets.extend(intake::read_worksheet(file, zone).ok().map(|sheet| (option.after, sheet)));
    }
    if let Some((option, file)) = present {
        given.worksheets.push((option.after, intake::read_worksheet(file, zone)?));
    }
    given.corrections = corrections(assignment, history)?;
    Ok(given)
}

/// Those of the present file. One that an earlier file had too counts as given then.
fn corrections(assignment: &Assignment, history: &History) -> Result<Vec<Correction>> {
    let mut files = history.files(FileKind::Corrections);
    let Some((option, file)) = files.pop() else { return Ok(Vec::new()) };
    check_corrections(file, assignment)?;
    let mut corrections = read_corrections(file, option.after)?;
    for (option, file) in files.into_iter().rev() {
        for earlier in read_corrections(file, option.after)? {
            let is_same = |it: &&mut Correction| {
                (&it.path, &it.student, it.ignore) == (&earlier.path, &earlier.student, earlier.ignore)
            };
            for correction in corrections.iter_mut().filter(is_same) {
                correction.given_after = earlier.given_after;
            }
        }
    }
    Ok(corrections)
}

pub fn provenance(assignment: &Assignment, history: &History) -> Provenance {
    Provenance {
        assignment: assignment.fingerprint.clone(),
        submissions: history.fingerprint(),
        grader: concat!(env!("CARGO_PKG_VERSION"), " ", env!("GRADER_SOURCES")).to_owned(),
        compiler: Gcc::or_absent().version.clone(),
    }
}

pub fn setting(assignment: &Assignment) -> Result<Setting> {
    // Reports are read in other folders, so the command that they give uses no relative path.
    let invoked = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let grader = if invoked.components().count() > 1 { std::path::absolute(invoked)? } else { "grader".into() };
    let location = assignment.folder.as_ref().map_or(assignment.name.clone(), |folder| folder.display().to_string());
    Ok(Setting {
        assignment: assignment.name.clone(),
        title: assignment.title.clone(),
        language: assignment.language,
        translations: assignment.translations.clone(),
        students_see: assignment.students_see,
        try_command: vec![grader.display().to_string(), "try".into(), "--assignment".into(), location],
    })
}
