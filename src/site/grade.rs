//! Runs the queue's jobs: has children grade, and commits what they found.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, TryLockError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use super::child::{ChildResult, Grading, history_for};
use super::queue::{Job, Outcome};
use super::served::OpenResults;
use super::standing::upload_basis;
use super::{Served, Site, lock};
use crate::grading::{self, Identity, Plan};
use crate::model::{Assignment, Notice, Submission};
use crate::results::{self, Marks};
use crate::store::{GradedStudent, Results, UploadRecord, Which};
use crate::terminal::{say, warn};
use crate::testing::catch_panic;
use crate::text::{visible, visible_lines};

/// After another thread or a change got in between.
const SOON: Outcome = Outcome::Later(Duration::from_millis(50));
/// While a command holds the results.
const AFTER_THE_RUN: Outcome = Outcome::Later(Duration::from_secs(1));
const AFTER_A_PROBLEM: Outcome = Outcome::Later(Duration::from_secs(5));
const LONGEST_WAIT_FOR_JOB: Duration = Duration::from_secs(300);

impl Site {
    /// A job is never given up. While its assignment has a problem, it waits.
    pub(super) fn run(&self, job: &Job) -> Outcome {
        let served = self.served(&job.assignment);
        match catch_panic(|| self.try_to_run(&served, job)) {
            Ok(Outcome::Done) => {
                served.clear_problem();
                // In a rush the cores are better spent on grading. The last job that starts finds
                // none waiting.
                if let (false, Ok(Some(open))) =
                    (self.queue.has_waiting(&job.assignment), served.open_results())
                {
                    open.report_writer.wake();
                }
                Outcome::Done
            }
            Ok(later) => later,
            Err(error) => {
                served.note_problem(&error);
                AFTER_A_PROBLEM
            }
        }
    }

    fn try_to_run(&self, served: &Served, job: &Job) -> Result<Outcome> {
        let Some(open) = served.open_results()? else { return Ok(Outcome::Done) };
        let assignment = served.assignment()?;
        if let Some(problem) = served.assignment.problem() {
            bail!(problem);
        }
        let notices = served.vet(&assignment)?;
        let is_current = served.read_class(|graded| served.is_current(&assignment, graded))?;
        if is_current != Some(true) {
            let outcome = self.regrade_class(served, &open, notices)?;
            if matches!(outcome, Outcome::Later(_)) {
                return Ok(outcome);
            }
        }
        match &job.student {
            Some(student) => {
                self.grade_student(served, &open, &assignment, student, job.upload.as_deref())
            }
            None => Ok(Outcome::Done),
        }
    }

    fn grade_student(
        &self,
        served: &Served,
        open: &OpenResults,
        assignment: &Arc<Assignment>,
        student: &str,
        upload: Option<&str>,
    ) -> Result<Outcome> {
        let results = &open.results;
        let history = history_for(results, assignment, student, upload)?;
        // It may have been erased.
        if upload.is_some_and(|id| history.uploads.iter().all(|upload| upload.id != id)) {
            return Ok(Outcome::Done);
        }
        let plan = Plan::new(Arc::clone(assignment), history)?;
        let Some(submission) = plan.submission_of(student) else { return Ok(Outcome::Done) };
        let Some(graded) = self.grade_in_child(served, results, &plan, submission, upload)? else {
            return Ok(SOON);
        };

        let _running_guard = lock(&served.running);
        let Some(_run) = results.try_lock_for_run()? else { return Ok(AFTER_THE_RUN) };
        let is_as_it_was = history_for(results, assignment, student, upload)?.fingerprint()
            == plan.history.fingerprint()
            && results.class()?.provenance.assignment == assignment.fingerprint;
        if !is_as_it_was {
            return Ok(SOON);
        }
        let basis = upload_basis(served, assignment, student)?;
        let upload_record = graded.upload_record.map(|record| UploadRecord { basis, record });
        let upload = upload.map(String::from).zip(upload_record);
        results.commit_student(GradedStudent {
            record: graded.record,
            hand_ins: graded.hand_ins,
            upload,
        })?;
        Ok(Outcome::Done)
    }

    /// `None` if something has changed meanwhile. A child that fails twice leaves the work
    /// ungraded.
    fn grade_in_child(
        &self,
        served: &Served,
        results: &Results,
        plan: &Plan,
        submission: &Submission,
        upload: Option<&str>,
    ) -> Result<Option<ChildResult>> {
        let (assignment, student) = (&plan.assignment, &submission.student.id);
        let grading = Grading {
            assignment: served.folder.clone(),
            results: results.folder().to_owned(),
            student: student.clone(),
            upload: upload.map(String::from),
            is_alone: self.queue.count(|_| true) == 1 && upload.is_some(),
            expected_fingerprints: (
                assignment.fingerprint.clone(),
                history_for(results, assignment, student, upload)?.fingerprint(),
            ),
        };
        // Beside a new upload, the earlier attempts are in the cache.
        let attempts = if upload.is_some() { 1 } else { submission.hand_ins.len() };
        let ask = || self.children.grade(self.hidden_paths()?, assignment, attempts, &grading);
        let fault = match ask().or_else(|_| ask()) {
            Ok(Some(graded)) => return Ok(Some(graded)),
            Ok(None) => {
                served.assignment.expire();
                return Ok(None);
            }
            Err(fault) => fault,
        };
        // An edit or the server's end may have hit the child.
        let is_unchanged = served.assignment()?.fingerprint == assignment.fingerprint;
        if self.queue.is_stopped() || !is_unchanged || served.assignment.problem().is_some() {
            return Ok(None);
        }
        let (shown, reason) = (visible(student.as_bytes()), visible_lines(&format!("{fault:#}")));
        warn(&say!("site-not-graded", served = served.name, shown, reason));
        let record = grading::without_running(assignment, submission, Some(&fault));
        Ok(Some(ChildResult {
            upload_record: Some(record.clone()),
            record,
            hand_ins: submission.hand_ins.clone(),
        }))
    }

    /// Grades everyone by the assignment and the roster as they are now, but for the uploads that
    /// wait.
    fn regrade_class(
        &self,
        served: &Served,
        open: &OpenResults,
        notices: Vec<Notice>,
    ) -> Result<Outcome> {
        let _running_guard = match served.running.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(SOON),
            held => held,
        };
        let results = &open.results;
        let Some(_run) = results.try_lock_for_run()? else { return Ok(AFTER_THE_RUN) };
        let assignment = served.assignment()?;
        if results.has_class()? {
            Identity::of(&assignment).ensure_owns(results, false)?;
        }
        let mut history = results.history()?;
        history.uploads.retain(|upload| upload.is_graded);
        grading::add_course_roster(&mut history, &assignment)?;
        let plan = Plan::new(assignment, history)?;
        let mut class = plan.class()?;
        class.notices.splice(..0, notices);
        let Some(records) = self.grade_everyone(served, results, &plan)? else { return Ok(SOON) };
        class.records = records;
        let before = Marks::in_folder(results)?;
        let graded = results::commit_without_reports(results, class, &plan.history)?;
        if let Some(before) = before {
            let changes = graded.reporter.changes(&Marks::of(&graded).changes_since(&before));
            eprint!("{}", say!("site-regraded", served = served.name, changes));
        }
        Ok(Outcome::Done)
    }

    /// Stores the records, and returns their names by id. `None` if something has changed
    /// meanwhile.
    fn grade_everyone(
        &self,
        served: &Served,
        results: &Results,
        plan: &Plan,
    ) -> Result<Option<BTreeMap<String, String>>> {
        let (writer, left) = (results.record_writer(), Mutex::new(plan.intake.submissions.iter()));
        let grade_some = || -> Result<Option<Vec<_>>> {
            let mut names = Vec::new();
            while let Some(submission) = { lock(&left).next() } {
                let record = if submission.hand_ins.is_empty() {
                    Some(grading::without_running(&plan.assignment, submission, None))
                } else {
                    self.grade_in_child(served, results, plan, submission, None)?
                        .map(|graded| graded.record)
                };
                let Some(record) = record else { return Ok(None) };
                names.push((submission.student.id.clone(), writer.add(record)?));
            }
            Ok(Some(names))
        };
        // Rayon's threads are for pages, and must not wait for children.
        let shares: Vec<_> = std::thread::scope(|threads| {
            let started: Vec<_> = (0..self.queue.cores())
                .map(|_| threads.spawn(|| catch_panic(grade_some)))
                .collect();
            started.into_iter().filter_map(|thread| thread.join().ok()).collect::<Result<_>>()
        })?;
        writer.finish()?;
        Ok(shares
            .into_iter()
            .collect::<Option<Vec<_>>>()
            .map(|shares| shares.into_iter().flatten().collect()))
    }

    /// Applies any change of the assignment, and tries again the work that a fault left ungraded.
    pub fn grade_again(&self, served: &Served) -> Result<()> {
        self.queue.push(Job::for_class(served));
        let ungraded =
            served.read_class(|graded| graded.ids_where(|record, _| record.fault().is_some()))?;
        for id in ungraded.unwrap_or_default() {
            let latest = served.uploads(Which::OfStudent(&id))?.pop();
            self.queue.push(
                latest.map_or(Job::for_student(served, &id), |upload| {
                    Job::for_upload(served, &upload)
                }),
            );
        }
        Ok(())
    }

    /// Looks for the bug in one exercise of a student's, and returns when that is done.
    pub fn locate(&self, served: &Served, student: &str, exercise: &str) -> Result<()> {
        let (open, assignment) = (
            served.open_results()?.with_context(|| say!("nothing-graded-yet"))?,
            served.assignment()?,
        );
        {
            let _running_guard = lock(&served.running);
            let _run = open.results.lock_for_run()?;
            let mut history = open.results.history()?;
            grading::ask_to_locate(&mut history, &assignment, student, Some(exercise));
            open.results.add_options(&history)?;
        }
        let (job, started) = (Job::for_student(served, student), Instant::now());
        self.queue.push(job.clone());
        while self.queue.place(&job).is_some() {
            if started.elapsed() > LONGEST_WAIT_FOR_JOB {
                bail!(say!("search-in-queue"));
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        Ok(())
    }
}
