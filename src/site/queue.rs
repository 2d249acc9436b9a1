//! Decides whose work is graded next. It lives in memory: the uploads that wait are known from the
//! records.

use std::collections::HashMap;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{Served, lock};
use crate::model::{Upload, id_key};

/// A job that has run this long most likely waits for a time limit. Another may then start beside
/// it.
const SLOW: Duration = Duration::from_secs(2);
/// Students are served in turn, but one who has used more of these steps lately comes after the
/// others.
const STEP: Duration = Duration::from_secs(5);
const LATELY: Duration = Duration::from_secs(600);
const LOOK_AGAIN: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub assignment: String,
    /// The key of the id. With none, the job only brings the class up to date with the assignment.
    pub student: Option<String>,
    /// With none, the student's work on record is graded again.
    pub upload: Option<String>,
}

impl Job {
    pub fn for_upload(served: &Served, upload: &Upload) -> Self {
        Self { upload: Some(upload.id.clone()), ..Self::for_student(served, &upload.student) }
    }

    pub fn for_student(served: &Served, id: &str) -> Self {
        Self { student: Some(id_key(id)), ..Self::for_class(served) }
    }

    pub fn for_class(served: &Served) -> Self {
        Self { assignment: served.name.clone(), student: None, upload: None }
    }
}

pub enum Outcome {
    Done,
    /// The job keeps its place, and its assignment rests for so long.
    Later(Duration),
}

pub enum PlaceInQueue {
    Waiting { ahead: usize },
    Running,
}

pub struct Queue {
    cores: usize,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// The oldest first.
    waiting: Vec<Job>,
    /// Each with its start.
    running: Vec<(Job, Instant)>,
    /// By assignment.
    resting_until: HashMap<String, Instant>,
    /// By student: the time that was used, and when the count began.
    used: HashMap<Option<String>, (Duration, Instant)>,
    is_stopped: bool,
}

impl Queue {
    pub fn new(cores: usize) -> Self {
        Self { cores, state: Mutex::default(), changed: Condvar::new() }
    }

    pub fn cores(&self) -> usize {
        self.cores
    }

    pub fn most_running(&self) -> usize {
        self.cores * 2
    }

    /// Unless the same job waits already.
    pub fn push(&self, job: Job) {
        let mut state = lock(&self.state);
        if !state.waiting.contains(&job) {
            state.waiting.push(job);
            self.changed.notify_all();
        }
    }

    pub fn place(&self, job: &Job) -> Option<PlaceInQueue> {
        let state = lock(&self.state);
        if state.running.iter().any(|(running, _)| running == job) {
            return Some(PlaceInQueue::Running);
        }
        state
            .waiting
            .iter()
            .position(|waiting| waiting == job)
            .map(|ahead| PlaceInQueue::Waiting { ahead })
    }

    /// How many of the jobs that wait or run are `wanted`.
    pub fn count(&self, wanted: impl Fn(&Job) -> bool) -> usize {
        let state = lock(&self.state);
        state
            .waiting
            .iter()
            .chain(state.running.iter().map(|(job, _)| job))
            .filter(|job| wanted(job))
            .count()
    }

    pub fn has_waiting(&self, assignment: &str) -> bool {
        lock(&self.state).waiting.iter().any(|job| job.assignment == assignment)
    }

    pub fn stop(&self) {
        lock(&self.state).is_stopped = true;
        self.changed.notify_all();
    }

    pub fn is_stopped(&self) -> bool {
        lock(&self.state).is_stopped
    }

    /// Runs jobs until the queue is stopped.
    pub fn work(&self, run: impl Fn(&Job) -> Outcome) {
        let mut state = lock(&self.state);
        while !state.is_stopped {
            if let Some(job) = state.start_next(self.cores, Instant::now()) {
                drop(state);
                let outcome = run(&job);
                state = lock(&self.state);
                state.finish(job, outcome, Instant::now());
                self.changed.notify_all();
            } else if state.waiting.is_empty() {
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
            } else {
                state = self
                    .changed
                    .wait_timeout(state, LOOK_AGAIN)
                    .unwrap_or_else(PoisonError::into_inner)
                    .0;
            }
        }
    }
}

impl State {
    fn start_next(&mut self, cores: usize, now: Instant) -> Option<Job> {
        if self.running.iter().filter(|(_, start)| now - *start < SLOW).count() >= cores {
            return None;
        }
        self.used.retain(|_, (_, since)| now - *since < LATELY);
        let can_start = |job: &Job| {
            let is_resting =
                self.resting_until.get(&job.assignment).is_some_and(|until| now < *until);
            !is_resting && self.running.iter().all(|(running, _)| running.student != job.student)
        };
        let steps_used = |job: &Job| {
            self.used.get(&job.student).map_or(0, |(time, _)| time.as_secs() / STEP.as_secs())
        };
        let ready = self.waiting.iter().enumerate().filter(|(_, job)| can_start(job));
        let (place, _) = ready.min_by_key(|(_, job)| steps_used(job))?;
        let job = self.waiting.remove(place);
        self.running.push((job.clone(), now));
        Some(job)
    }

    fn finish(&mut self, job: Job, outcome: Outcome, now: Instant) {
        for (_, start) in self.running.extract_if(.., |(running, _)| *running == job) {
            self.used.entry(job.student.clone()).or_insert((Duration::ZERO, now)).0 += now - start;
        }
        if let Outcome::Later(rest) = outcome {
            self.resting_until.insert(job.assignment.clone(), now + rest);
            self.waiting.retain(|waiting| *waiting != job);
            self.waiting.insert(0, job);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn job(student: u8, upload: usize) -> Job {
        Job {
            assignment: "lab".into(),
            student: Some(student.to_string()),
            upload: Some(upload.to_string()),
        }
    }

    #[test]
    fn a_student_whose_work_is_slow_holds_one_place_and_then_comes_last() {
        let mut state =
            State { waiting: vec![job(1, 0), job(1, 1), job(2, 2), job(3, 3)], ..State::default() };
        let start = Instant::now();
        assert_eq!(state.start_next(1, start), Some(job(1, 0)));
        assert_eq!(state.start_next(1, start), None);
        assert_eq!(state.start_next(1, start + SLOW), Some(job(2, 2)));
        state.finish(job(1, 0), Outcome::Done, start + STEP);
        state.finish(job(2, 2), Outcome::Done, start + STEP);
        assert_eq!(state.start_next(1, start + STEP), Some(job(3, 3)));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn every_job_is_done_once_and_each_students_in_order(
            students in prop::collection::vec(0..4u8, 1..20),
            mut steps in prop::collection::vec((0..8u64, any::<bool>()), 0..40),
        ) {
            let jobs: Vec<_> = students.iter().enumerate().map(|(upload, &student)| job(student, upload)).collect();
            let mut state = State { waiting: jobs.clone(), ..State::default() };
            let (mut now, mut done) = (Instant::now(), Vec::new());
            while !state.waiting.is_empty() || !state.running.is_empty() {
                let (seconds, is_put_off) = steps.pop().unwrap_or((1, false));
                now += Duration::from_secs(seconds);
                while state.start_next(2, now).is_some() {}
                let Some((job, _)) = state.running.last().cloned() else { continue };
                if is_put_off {
                    state.finish(job, Outcome::Later(SLOW), now);
                } else {
                    done.push(job.clone());
                    state.finish(job, Outcome::Done, now);
                }
            }
            let by_student = |mut jobs: Vec<Job>| {
                jobs.sort_by_key(|job| job.student.clone());
                jobs
            };
            prop_assert_eq!(by_student(done), by_student(jobs));
        }
    }
}
