//! Stored records with the decisions in force, and the grades that they give.

use std::sync::Arc;

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::model::{Class, Decisions, Entry, Grade, Locale, Record};
use crate::report::{Reporter, Summary};
use crate::score;
use crate::store::{Lock, Results};

/// A results folder, locked for as long as this lives.
pub struct GradedClass {
    pub results: Results,
    pub class: Class,
    pub reporter: Reporter,
    lock: Option<Lock>,
}

impl GradedClass {
    pub fn open(results: &Results, language: Option<Locale>) -> Result<Self> {
        let lock = results.lock_for_reading()?;
        let mut class = results.class()?;
        class.setting.language = language.unwrap_or(class.setting.language);
        Self::new(results, class, lock)
    }

    pub(super) fn new(results: &Results, class: Class, lock: Lock) -> Result<Self> {
        let mut history = results.decision_entries()?;
        class.respell(&mut history);
        let reporter = Reporter::new(class.setting.clone(), Decisions::in_force(history))?;
        Ok(Self { results: results.clone(), class, reporter, lock: Some(lock) })
    }

    /// Lets others decide. The lock for writing must be held, so that the records stay.
    pub(super) fn unlock(&mut self) {
        self.lock = None;
    }

    pub fn decisions(&self) -> &Decisions {
        &self.reporter.decisions
    }

    /// Stores the entry. [`super::catch_up`] then brings the reports into line with it.
    pub fn add_decision(&mut self, entry: Entry) -> Result<()> {
        self.results.add_decisions(std::slice::from_ref(&entry))?;
        self.reporter.decisions = Decisions::in_force([self.decisions().history(), &[entry]].concat());
        Ok(())
    }

    fn record_name(&self, id: &str) -> Result<&String> {
        self.class.records.get(id).with_context(|| format!("there is no student `{id}`"))
    }

    pub fn student(&self, id: &str) -> Result<(Record, Grade)> {
        let record = self.results.record(self.record_name(id)?)?;
        let grade = score::grade(&record, self.decisions());
        Ok((record, grade))
    }

    /// Without the evidence.
    pub fn brief(&self, id: &str) -> Result<(Arc<Record>, Grade)> {
        let record = self.results.brief_record(self.record_name(id)?)?;
        let grade = score::grade(&record, self.decisions());
        Ok((record, grade))
    }

    pub fn for_each_brief<T: Send>(&self, work: impl Fn(&Record, Grade) -> T + Sync) -> Result<Vec<T>> {
        self.class
            .records
            .par_iter()
            .map(|(id, _)| self.brief(id).map(|(record, grade)| work(&record, grade)))
            .collect()
    }

    /// Takes one student at a time on each core, so that few records are in memory at once.
    pub fn for_each<T: Send>(&self, work: impl Fn(&Record, Grade) -> Result<T> + Sync) -> Result<Vec<T>> {
        let ids = self.class.records.par_iter().map(|(id, _)| id);
        ids.map(|id| self.student(id).and_then(|(record, grade)| work(&record, grade))).collect()
    }

    /// The ids of the students who are `wanted`, in order.
    pub fn ids_where(&self, wanted: impl Fn(&Record, &Grade) -> bool + Sync) -> Result<Vec<String>> {
        Ok(self
            .for_each_brief(|record, grade| wanted(record, &grade).then_some(grade.id))?
            .into_iter()
            .flatten()
            .collect())
    }

    pub fn summary(&self) -> Result<Summary> {
        Ok(Summary::new(self.for_each_brief(|record, grade| self.reporter.digest(record, grade))?, &self.class))
    }
}
