//! Stored records with the decisions in force, and the grades that they give.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::model::{Class, Decisions, Entry, Grade, Ground, Record};
use crate::report::{Reporter, Summary};
use crate::score;
use crate::store::{Lock, Results, Which};
use crate::terminal::{Locale, say};

/// A results folder, locked for as long as this lives.
pub struct GradedClass {
    pub results: Results,
    pub class: Class,
    pub reporter: Reporter,
    grounds: Vec<Ground>,
    lock: Option<Lock>,
}

impl GradedClass {
    pub fn open(results: &Results, language: Option<Locale>) -> Result<Self> {
        let lock = results.lock_for_reading()?;
        let mut class = results.class()?;
        class.setting.language = language.unwrap_or(class.setting.language);
        Self::new(results, class, Some(lock))
    }

    /// It waits for no one. But a record may be gone when it is read, and the caller has to open
    /// the class again then.
    pub fn open_unlocked(results: &Results) -> Result<Self> {
        Self::new(results, results.class()?, None)
    }

    /// With only the decisions that the reports on disk show. Others may have been written by hand
    /// since.
    pub(super) fn as_last_shown(results: &Results) -> Result<Self> {
        let mut graded = Self::open(results, None)?;
        if let Some(shown) = results.decisions_shown(graded.decisions().history()) {
            graded.reporter.decisions = Decisions::in_force(shown.to_vec());
        }
        Ok(graded)
    }

    pub(super) fn new(results: &Results, class: Class, lock: Option<Lock>) -> Result<Self> {
        let reporter = Reporter::new(class.setting.clone(), Decisions::default())?;
        let mut graded =
            Self { results: results.clone(), class, reporter, grounds: results.grounds()?, lock };
        graded.read_decisions()?;
        Ok(graded)
    }

    fn read_decisions(&mut self) -> Result<()> {
        let mut entries = self.results.decision_entries()?;
        score::follow(&mut entries, &self.grounds, &self.class);
        self.reporter.decisions = Decisions::in_force(entries);
        Ok(())
    }

    /// Lets others decide. The lock for writing must be held, so that the records stay.
    pub(super) fn unlock(&mut self) {
        self.lock = None;
    }

    pub fn decisions(&self) -> &Decisions {
        &self.reporter.decisions
    }

    /// Stores the entry. `catch_up` then brings the reports into line with it.
    pub fn add_decision(&mut self, entry: Entry) -> Result<()> {
        self.results.add_decisions(std::slice::from_ref(&entry))?;
        self.read_decisions()
    }

    /// The ids of the decisions that no longer fit the work or the assignment, and that bear on
    /// marks or reports.
    pub fn stale_decisions(&self) -> Result<Vec<String>> {
        let of_student = |_: &Record, grade: Grade| {
            Vec::from_iter(grade.stale_remarks().map(|it| it.decision.clone()))
        };
        let mut ids = self.for_each_brief(of_student)?.concat();
        ids.extend(self.decisions().left_behind().map(|(entry, _)| entry.id.clone()));
        ids.sort();
        ids.dedup();
        Ok(ids)
    }

    /// The students who have an upload that is not graded yet.
    pub fn students_waiting(&self) -> Result<BTreeSet<String>> {
        Ok(self.results.uploads(Which::Waiting)?.into_iter().map(|upload| upload.student).collect())
    }

    fn record_name(&self, id: &str) -> Result<&String> {
        self.class.records.get(id).with_context(|| say!("no-such-student", id))
    }

    pub fn student(&self, id: &str) -> Result<(Record, Grade)> {
        let mut record = self.results.record(self.record_name(id)?)?;
        score::put_best_attempts_first(&mut record, self.decisions());
        let grade = score::grade(&record, self.decisions());
        Ok((record, grade))
    }

    /// Without the evidence.
    pub fn brief(&self, id: &str) -> Result<(Arc<Record>, Grade)> {
        let mut record = self.results.brief_record(self.record_name(id)?)?;
        if score::has_rivals(&record) {
            score::put_best_attempts_first(Arc::make_mut(&mut record), self.decisions());
        }
        let grade = score::grade(&record, self.decisions());
        Ok((record, grade))
    }

    pub fn for_each_brief<T: Send>(
        &self,
        work: impl Fn(&Record, Grade) -> T + Sync,
    ) -> Result<Vec<T>> {
        self.class
            .records
            .par_iter()
            .map(|(id, _)| self.brief(id).map(|(record, grade)| work(&record, grade)))
            .collect()
    }

    /// Takes one student at a time on each core, so that few records are in memory at once.
    pub fn for_each<T: Send>(
        &self,
        work: impl Fn(&Record, Grade) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let ids = self.class.records.par_iter().map(|(id, _)| id);
        ids.map(|id| self.student(id).and_then(|(record, grade)| work(&record, grade))).collect()
    }

    /// The ids of the students who are `wanted`, in order.
    pub fn ids_where(
        &self,
        wanted: impl Fn(&Record, &Grade) -> bool + Sync,
    ) -> Result<Vec<String>> {
        Ok(self
            .for_each_brief(|record, grade| wanted(record, &grade).then_some(grade.id))?
            .into_iter()
            .flatten()
            .collect())
    }

    pub fn summary(&self) -> Result<Summary> {
        Ok(Summary::new(
            self.for_each_brief(|record, grade| self.reporter.digest(record, grade))?,
            &self.class,
        ))
    }
}
