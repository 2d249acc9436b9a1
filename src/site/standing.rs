//! What a student sees of the work: the mark that counts, and the report on each upload.

use anyhow::Result;
use jiff::Timestamp;

use super::queue::{Job, PlaceInQueue};
use super::{Served, Site};
use crate::model::{
    Assignment, AttemptResult, Decisions, ExerciseRecord, Grade, Record, Setting, Upload,
};
use crate::report::{Reporter, StudentCopy};
use crate::results::GradedClass;
use crate::score;
use crate::store::Which;
use crate::terminal::Locale;

/// A record, scored with only what its student may know by now.
pub struct Standing {
    record: Record,
    grade: Grade,
    setting: Setting,
    /// The answers and the waivers.
    general: Decisions,
    pub is_released: bool,
}

pub enum Progress {
    Queued { ahead: usize },
    Running,
    Done(Box<Standing>),
}

/// Stands for what an upload's own record depends on.
pub fn upload_basis(served: &Served, assignment: &Assignment, student: &str) -> Result<String> {
    Ok(format!("{} {:?}", assignment.fingerprint, served.extension(assignment, student)?))
}

impl Standing {
    /// Decisions about a student's work apply to the work that counts, and only after the release.
    fn new(mut record: Record, graded: &GradedClass, is_released: bool, is_counting: bool) -> Self {
        let (all, general) = (graded.decisions(), graded.decisions().general());
        let decisions = match (is_released, is_counting) {
            (true, true) => all,
            (true, false) => &general,
            (false, _) => &all.before_release(),
        };
        score::put_best_attempts_first(&mut record, decisions);
        let grade = score::grade(&record, decisions);
        Self { record, grade, setting: graded.class.setting.clone(), general, is_released }
    }

    pub fn grade(&self) -> &Grade {
        &self.grade
    }

    /// The reporter for that language, and the copy that it may show.
    pub fn copy(&self, language: Locale) -> Result<(Reporter, StudentCopy)> {
        let reporter =
            Reporter::new(Setting { language, ..self.setting.clone() }, self.general.clone())?;
        let copy = reporter.student_copy(&self.record, &self.grade);
        Ok((reporter, copy))
    }

    pub fn has_work(&self) -> bool {
        self.record.exercises.iter().any(|exercise| exercise.path.is_some())
    }

    /// The names of the exercises whose file came in this upload.
    pub fn exercises_from(&self, upload: &Upload) -> Vec<&str> {
        let own = self
            .record
            .exercises
            .iter()
            .filter(|it| it.path.as_ref().is_some_and(|path| upload.holds(path)));
        own.map(|exercise| exercise.name.as_str()).collect()
    }

    fn is_all_from(&self, upload: &Upload) -> bool {
        self.has_work()
            && self.record.exercises.iter().flat_map(|it| &it.path).all(|path| upload.holds(path))
    }
}

impl Served {
    /// A student whose extension still runs must not learn what the hidden cases say.
    pub fn is_released_to(
        &self,
        assignment: &Assignment,
        graded: &GradedClass,
        student: &str,
    ) -> Result<bool> {
        let has_time_left =
            self.extension(assignment, student)?.is_some_and(|end| end > Timestamp::now());
        Ok(graded.decisions().release().is_some() && !has_time_left)
    }

    /// `None` if the student has no record, or if the work may be another student's.
    pub fn standing(
        &self,
        assignment: &Assignment,
        student: &str,
        with_evidence: bool,
    ) -> Result<Option<Standing>> {
        let read = |graded: &GradedClass| {
            let Some(name) = graded.class.records.get(student) else { return Ok(None) };
            let results = &graded.results;
            let record = if with_evidence {
                results.record(name)?
            } else {
                Record::clone(&*results.brief_record(name)?)
            };
            let standing = Standing::new(
                record,
                graded,
                self.is_released_to(assignment, graded, student)?,
                true,
            );
            Ok(Some(standing).filter(|standing| !standing.record.has_doubtful_sender()))
        };
        Ok(self.read_class(read)?.flatten())
    }

    /// The record of the upload alone, with only the exercises that it has. `None` if that has to
    /// be graded, or graded again.
    pub fn upload_standing(
        &self,
        assignment: &Assignment,
        upload: &Upload,
        with_evidence: bool,
    ) -> Result<Option<Standing>> {
        let basis = upload_basis(self, assignment, &upload.student)?;
        let read = |graded: &GradedClass| {
            let stored = graded.results.upload_record(upload, with_evidence)?;
            let Some(mut record) =
                stored.filter(|stored| stored.basis == basis).map(|stored| stored.record)
            else {
                return Ok(None);
            };
            let is_in_upload = |it: &ExerciseRecord| {
                it.path.is_some() || matches!(it.attempt, AttemptResult::Ungraded(_))
            };
            if record.exercises.iter().any(is_in_upload) {
                record.exercises.retain(is_in_upload);
            }
            Ok(Some(Standing::new(
                record,
                graded,
                self.is_released_to(assignment, graded, &upload.student)?,
                false,
            )))
        };
        Ok(self.read_class(read)?.flatten())
    }
}

impl Site {
    /// Whether reports may be shown. After an edit they may show a case that is hidden now, so the
    /// class is regraded.
    pub fn is_up_to_date(&self, served: &Served, assignment: &Assignment) -> Result<bool> {
        let is_current =
            served.read_class(|graded| served.is_current(assignment, graded))?.unwrap_or(true);
        if !is_current {
            self.queue.push(Job::for_class(served));
        }
        Ok(is_current)
    }

    pub fn count_in_queue(&self, served: &Served) -> usize {
        self.queue.count(|job| job.assignment == served.name)
    }

    /// An upload whose report is missing or out of date is put into the queue.
    pub fn progress(&self, served: &Served, upload: &Upload) -> Result<Progress> {
        let job = Job::for_upload(served, upload);
        if self.queue.place(&job).is_none() {
            if let Some(standing) = self.report_on(served, upload)? {
                return Ok(Progress::Done(standing.into()));
            }
            self.queue.push(job.clone());
        }
        Ok(match self.queue.place(&job) {
            Some(PlaceInQueue::Waiting { ahead }) => Progress::Queued { ahead },
            Some(PlaceInQueue::Running) | None => Progress::Running,
        })
    }

    fn report_on(&self, served: &Served, upload: &Upload) -> Result<Option<Standing>> {
        let assignment = served.assignment()?;
        // Its job may have ended since the caller read it.
        let is_graded = upload.is_graded
            || served.uploads(Which::WithId(&upload.id))?.iter().any(|it| it.is_graded);
        if !is_graded || !self.is_up_to_date(served, &assignment)? {
            return Ok(None);
        }
        // Where it is all that counts, the record has the same, and follows every regrade and
        // decision.
        let counting = served.standing(&assignment, &upload.student, true)?;
        match counting.filter(|standing| standing.is_all_from(upload)) {
            Some(standing) => Ok(Some(standing)),
            None => served.upload_standing(&assignment, upload, true),
        }
    }
}
