//! Works out from a history who is graded, and on which files. It runs no program and stores
//! nothing.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use crate::assignment::{check_corrections, read_corrections};
use crate::build::Gcc;
use crate::intake::{self, Given, Intake, Roster};
use crate::model::{
    Assignment, Class, Correction, Exercise, ExerciseOutline, FileKind, GivenOption, History,
    KeptFile, Provenance, Remembered, Setting, Shard, Submission, id_key,
};
use crate::terminal::say;

/// A run that has graded nothing yet.
pub struct Plan {
    pub assignment: Arc<Assignment>,
    pub history: History,
    pub intake: Intake,
}

impl Plan {
    /// An `Err` is the user's to mend.
    pub fn new(assignment: impl Into<Arc<Assignment>>, history: History) -> Result<Self> {
        let assignment = assignment.into();
        let intake = intake::gather(&given(&assignment, &history)?)?;
        Ok(Self { assignment, history, intake })
    }

    /// For corrections that were just given. Remembered ones may fit nothing, once work has been
    /// erased.
    pub fn refuse_idle_corrections(&self) -> Result<()> {
        match self.intake.idle_corrections.first() {
            Some(path) => bail!(say!("correction-fits-nothing", path)),
            None => Ok(()),
        }
    }

    pub fn submission_of(&self, id: &str) -> Option<&Submission> {
        self.intake
            .submissions
            .iter()
            .find(|submission| id_key(&submission.student.id) == id_key(id))
    }

    /// What its student would have if the upload with this id were all.
    pub fn upload_alone(&self, id: &str) -> Result<Submission> {
        let upload = self
            .history
            .uploads
            .iter()
            .find(|upload| upload.id == id)
            .with_context(|| say!("no-such-upload"))?;
        let mut given = Given::new(&self.assignment, &[], std::slice::from_ref(upload));
        given.roster = roster(&self.assignment, &self.history)?;
        let mut submissions = intake::gather(&given)?.submissions.into_iter();
        submissions
            .find(|submission| !submission.hand_ins.is_empty())
            .with_context(|| say!("upload-is-empty"))
    }

    pub fn keep_share(&mut self, shard: Shard) {
        self.intake.submissions.retain(|submission| shard.holds(&submission.student.id));
    }

    /// The class to store, with `records` still empty.
    pub fn class(&self) -> Result<Class> {
        let Self { assignment, history, intake } = self;
        let language = history.language().unwrap_or(assignment.language);
        Ok(Class {
            setting: Setting { language, ..setting(assignment)? },
            records: BTreeMap::new(),
            hand_ins: intake
                .submissions
                .iter()
                .map(|it| (it.student.id.clone(), it.hand_ins.clone()))
                .collect(),
            exercises: assignment.exercises.iter().map(ExerciseOutline::of).collect(),
            way_to_assignment: None,
            notices: intake.notices.clone(),
            ignored: intake.ignored.clone(),
            provenance: provenance(assignment, history),
            shard: None,
        })
    }
}

/// Reads the course's roster again, unless staff have made another choice for this assignment.
pub fn add_course_roster(history: &mut History, assignment: &Assignment) -> Result<()> {
    let path = assignment.course.as_ref().and_then(|course| course.roster.as_deref());
    if !history.has_own_choice_of_roster()
        && let Some(path) = path
    {
        let file = KeptFile { is_from_course: true, ..intake::read_to_keep("roster", path)? };
        let option = Remembered::File(FileKind::Roster, Some(file));
        history.add_option(GivenOption::new(option, assignment, jiff::Timestamp::now()));
    }
    Ok(())
}

/// The history with its files read.
pub fn given<'a>(assignment: &'a Assignment, history: &'a History) -> Result<Given<'a>> {
    let mut given = Given::new(assignment, &history.deliveries, &history.uploads);
    given.roster = roster(assignment, history)?;
    let zone = assignment.deadline.as_ref().map(|deadline| &deadline.zone);
    let mut worksheets = history.files(FileKind::Worksheet);
    let present = worksheets.pop();
    for (option, file) in worksheets {
        // Its times were not read while there was no deadline, and may be in a language that we
        // cannot read.
        given.worksheets.extend(
            intake::read_worksheet(file, zone).ok().map(|sheet| (option.after, sheet.into())),
        );
    }
    if let Some((option, file)) = present {
        given.worksheets.push((option.after, intake::read_worksheet(file, zone)?.into()));
    }
    given.corrections = corrections(assignment, history)?;
    Ok(given)
}

/// The one in force. It is empty if there is none.
pub fn roster(assignment: &Assignment, history: &History) -> Result<Roster> {
    match history.files(FileKind::Roster).pop() {
        Some((option, file)) => Roster::read(file, assignment, &option.assignment),
        None => Ok(Roster::default()),
    }
}

/// The corrections in the latest file. One that an earlier file had too keeps that file's time.
fn corrections(assignment: &Assignment, history: &History) -> Result<Vec<Correction>> {
    let mut files = history.files(FileKind::Corrections);
    let Some((option, file)) = files.pop() else { return Ok(Vec::new()) };
    let new_names = new_names(option, assignment);
    check_corrections(file, assignment, &Vec::from_iter(new_names.keys().copied()))?;
    let mut corrections = read_corrections(file, option.after)?;
    for name in corrections.iter_mut().filter_map(|correction| correction.exercise.as_mut()) {
        if let Some(new) = new_names.get(name.as_str()) {
            *name = (*new).to_owned();
        }
    }
    for (option, file) in files.into_iter().rev() {
        for earlier in read_corrections(file, option.after)? {
            let is_same = |it: &&mut Correction| {
                (&it.path, &it.student, it.ignore)
                    == (&earlier.path, &earlier.student, earlier.ignore)
            };
            for correction in corrections.iter_mut().filter(is_same) {
                correction.given_after = earlier.given_after;
            }
        }
    }
    Ok(corrections)
}

/// By the old name, for each exercise that was renamed since the option was given. It is known by
/// its file.
fn new_names<'a>(
    option: &'a GivenOption,
    assignment: &'a Assignment,
) -> BTreeMap<&'a str, &'a str> {
    let mut names = BTreeMap::new();
    for (old, file) in &option.exercises {
        let is_gone = assignment.exercises.iter().all(|exercise| exercise.name != *old);
        let is_heir = |it: &&Exercise| it.file == *file && !option.exercises.contains_key(&it.name);
        if let (true, [only]) =
            (is_gone, &Vec::from_iter(assignment.exercises.iter().filter(is_heir))[..])
        {
            names.insert(old.as_str(), only.name.as_str());
        }
    }
    names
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
    let grader = if invoked.components().count() > 1 {
        std::path::absolute(invoked)?
    } else {
        "grader".into()
    };
    let location = assignment
        .folder
        .as_ref()
        .map_or(assignment.name.clone(), |folder| folder.display().to_string());
    Ok(Setting {
        assignment: assignment.name.clone(),
        title: assignment.title.clone(),
        language: assignment.language,
        translations: assignment.translations.clone(),
        students_see: assignment.students_see,
        try_command: vec![
            grader.display().to_string(),
            "try".into(),
            "--assignment".into(),
            location,
        ],
    })
}
