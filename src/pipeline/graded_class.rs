//! Works from stored records and decisions: writes the reports, and takes new decisions.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::model::{Class, Decision, Decisions, Entry, Grade, Locale, Record, short_id};
use crate::report::{Digest, Reporter, Summary};
use crate::score;
use crate::store::{self, Lock, PartialRecord, Results};

/// A results folder, locked for as long as this lives.
pub struct GradedClass {
    pub results: Results,
    pub class: Class,
    pub reporter: Reporter,
    _lock: Lock,
}

impl GradedClass {
    pub fn open(results: &Results, language: Option<Locale>) -> Result<Self> {
        let lock = results.lock_for_reports()?;
        let mut class = results.class()?;
        class.setting.language = language.unwrap_or(class.setting.language);
        Self::new(results, class, lock)
    }

    /// Makes `class` the folder's results, and writes its reports. Its records must be stored, under the lock for a run.
    pub fn commit(results: &Results, class: Class) -> Result<(Self, Summary)> {
        let graded = Self::new(results, class, results.lock_for_reports()?)?;
        results.mark_reports_behind()?;
        results.commit(&graded.class)?;
        let summary = graded.publish(|_, _| true)?;
        Ok((graded, summary))
    }

    fn new(results: &Results, class: Class, lock: Lock) -> Result<Self> {
        let reporter = Reporter::new(class.setting.clone(), Decisions::in_force(results.decision_entries()?))?;
        Ok(Self { results: results.clone(), class, reporter, _lock: lock })
    }

    pub fn student(&self, id: &str) -> Result<(Record, Grade)> {
        let (partial, grade) = self.partial_record(id)?;
        Ok((partial.with_evidence()?, grade))
    }

    fn partial_record(&self, id: &str) -> Result<(PartialRecord, Grade)> {
        let name = self.class.records.get(id).with_context(|| format!("there is no student `{id}`"))?;
        let partial = self.results.partial_record(name)?;
        let grade = score::grade(&partial.record, &self.reporter.decisions);
        let is_possible =
            grade.score <= grade.max_score && grade.exercises.iter().all(|each| each.score <= each.max_score);
        ensure!(is_possible, "an override in decisions.toml gives student {id} more than the maximum; correct it");
        Ok((partial, grade))
    }

    /// Takes one student at a time on each core, so that few records are in memory at once.
    pub fn for_each_partial<T: Send>(&self, work: impl Fn(PartialRecord, Grade) -> Result<T> + Sync) -> Result<Vec<T>> {
        let ids = self.class.records.par_iter().map(|(id, _)| id);
        ids.map(|id| self.partial_record(id).and_then(|(partial, grade)| work(partial, grade))).collect()
    }

    pub fn for_each<T: Send>(&self, work: impl Fn(&Record, Grade) -> Result<T> + Sync) -> Result<Vec<T>> {
        self.for_each_partial(|partial, grade| work(&partial.with_evidence()?, grade))
    }

    pub fn summary(&self) -> Result<Summary> {
        Ok(self.summarise(self.for_each_partial(|partial, grade| Ok(self.reporter.digest(&partial.record, grade)))?))
    }

    fn summarise(&self, digests: Vec<Digest>) -> Summary {
        Summary::new(digests, &self.class)
    }

    /// Writes the class's files, and those of each student who `is_affected`.
    fn publish(&self, is_affected: impl Fn(&Record, &Grade) -> bool + Sync) -> Result<Summary> {
        let digests = self.for_each_partial(|partial, grade| {
            if !is_affected(&partial.record, &grade) {
                return Ok(self.reporter.digest(&partial.record, grade));
            }
            let (record, folder) = (partial.with_evidence()?, self.results.student_folder(&grade.id));
            store::write_files(&folder, &self.reporter.student_files(&record, &grade, &folder)?)?;
            Ok(self.reporter.digest(&record, grade))
        })?;
        let summary = self.summarise(digests);
        store::write_files(self.results.folder(), &self.reporter.class_files(&summary)?)?;
        let results_json = self.results.folder().join("results.json");
        store::replace_with(&results_json, |file| self.reporter.write_results(&summary, file))?;
        self.results.mark_reports_current()?;
        Ok(summary)
    }

    /// Puts a stored record in the place of a student's. The lock for a run must be held.
    pub(super) fn replace_record(&mut self, id: &str, name: String) -> Result<()> {
        let were_behind = self.results.mark_reports_behind()?;
        self.class.records.insert(id.to_owned(), name);
        self.results.commit(&self.class)?;
        self.publish(|record, _| were_behind || record.student.id == id).map(drop)
    }

    /// Checks a decision against the results, and makes it an entry. An `Err` is the user's mistake.
    pub fn prepare(&self, mut decision: Decision) -> Result<Entry> {
        let mut sources = BTreeMap::new();
        let mut remember = |id: &String, exercise: Option<&str>| -> Result<Grade> {
            let (PartialRecord { record, .. }, grade) = self.partial_record(id)?;
            let is_known = exercise.is_none_or(|name| record.exercises.iter().any(|each| each.name == name));
            ensure!(is_known, "there is no exercise `{}`", exercise.unwrap_or_default());
            sources.insert(id.clone(), record.fingerprint(exercise));
            Ok(grade)
        };
        match &mut decision {
            Decision::Answer { question, text, .. } => {
                let summary = self.summary()?;
                let asked = summary.questions.into_iter().find(|each| each.id == *question);
                *text = asked
                    .with_context(|| format!("there is no question `{question}`; `grader decide list` shows them"))?
                    .text;
            }
            Decision::Override { student, exercise, score, reason } => {
                let grade = remember(student, exercise.as_deref())?;
                let part = grade.exercises.iter().find(|each| Some(&each.name) == exercise.as_ref());
                let most = part.map_or(grade.max_score, |part| part.max_score);
                ensure!(*score <= most, "the score must be from 0 to {most}");
                ensure!(!reason.trim().is_empty(), "give a reason");
            }
            Decision::Comment { students, exercise, text } => {
                ensure!(!students.is_empty() && !text.trim().is_empty(), "a comment needs a student and some text");
                students.iter().try_for_each(|id| remember(id, exercise.as_deref()).map(drop))?;
            }
            Decision::Waiver { exercise, case, reason } => {
                let summary = self.summary()?;
                let mut cases =
                    summary.exercises.iter().filter(|each| each.name == *exercise).flat_map(|each| &each.cases);
                ensure!(cases.any(|each| each.name == *case), "no one was tested on a case `{case}` of `{exercise}`");
                ensure!(!reason.trim().is_empty(), "give a reason");
            }
            Decision::Withdrawal { of } => {
                ensure!(
                    self.reporter.decisions.entries().iter().any(|entry| entry.id == *of),
                    "no decision `{of}` is in force"
                );
            }
        }
        let now = jiff::Timestamp::now();
        let (id, at) = (short_id(format!("{now} {decision:?}")), Some(format!("{now:.0}")));
        Ok(Entry { id, by: std::env::var("USER").ok(), at, decision, sources })
    }

    /// Stores the entry, and brings the reports into line with it.
    pub fn decide(&mut self, entry: Entry) -> Result<()> {
        let were_behind = self.results.mark_reports_behind()?;
        self.results.add_decisions(&[entry])?;
        let before =
            std::mem::replace(&mut self.reporter.decisions, Decisions::in_force(self.results.decision_entries()?));
        // An answer changes a report's words even where the case fails for another reason.
        let was_answered = |record: &Record| {
            let mut questions = record.questions().map(|(exercise, _, finding, _)| (&exercise.name, finding));
            questions
                .any(|(name, finding)| finding.answer(name, &before) != finding.answer(name, &self.reporter.decisions))
        };
        self.publish(|record, grade| were_behind || was_answered(record) || score::grade(record, &before) != *grade)
            .map(drop)
    }
}
