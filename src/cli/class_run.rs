//! What the commands that grade a class share: running a plan, and telling how it went.

use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};

use super::options::RunningOptions;
use super::{Failure, Outcome, check, next, print, print_line};
use crate::grading::{self, Observer, Plan, Vetted};
use crate::model::{Assignment, Class, Ground, MarkChange, Shard};
use crate::report::Summary;
use crate::results::{self, GradedClass, Marks};
use crate::store::{Lock, NewHistory, Results};
use crate::terminal::{as_warning, say, warn};
use crate::text::visible;

impl RunningOptions {
    /// Refuses an unfit assignment. It comes before any change to the results in `folder`.
    pub fn vet(&self, assignment: &Assignment, folder: &Path) -> Result<Vetted, Failure> {
        Vetted::new(assignment, Some(folder), self.mode())
            .map_err(|error| check::refusal(assignment, error))
    }

    /// Stores the plan's records, and returns the class that is to be committed.
    pub fn grade(&self, plan: &Plan, results: &Results, vetted: Vetted) -> Result<Class> {
        ProgressAndEarlyCommit::start(plan, None)?.grade(plan, results, vetted)
    }

    /// Grades a whole class or a shard, and commits it. A class's marks are on the disk before
    /// failures are explained.
    pub fn grade_and_commit(
        &self,
        plan: &Plan,
        results: &Results,
        vetted: Vetted,
        shard: Option<Shard>,
        history: NewHistory,
    ) -> Result<Finished> {
        // A shard gets no early commit, since `merge` would take it for finished.
        let progress =
            ProgressAndEarlyCommit::start(plan, shard.is_none().then_some((results, history)))?;
        let class = progress.grade(plan, results, vetted)?;
        let finished = Finished::commit(results, Class { shard, ..class }, history, Vec::new())?;
        Ok(Finished {
            changes: progress.early_changes.into_inner().unwrap_or(finished.changes),
            ..finished
        })
    }
}

/// Shows how far the grading is, and commits the marks as soon as they are known.
struct ProgressAndEarlyCommit<'a> {
    bar: ProgressBar,
    early_commit: Option<(&'a Results, NewHistory<'a>)>,
    /// What that commit changed. The last one then changes no mark.
    early_changes: OnceLock<Option<Vec<MarkChange>>>,
}

impl<'a> ProgressAndEarlyCommit<'a> {
    fn start(plan: &Plan, early_commit: Option<(&'a Results, NewHistory<'a>)>) -> Result<Self> {
        for path in &plan.intake.idle_corrections {
            warn(&say!("idle-correction", path = visible(path.as_bytes())));
        }
        let style = ProgressStyle::with_template(&format!(
            "{{msg}} {{wide_bar}} {}",
            say!("progress-left")
        ))?;
        let bar = ProgressBar::new(plan.intake.submissions.len() as u64)
            .with_style(style)
            .with_message(say!("progress-grading"));
        bar.tick();
        Ok(Self { bar, early_commit, early_changes: OnceLock::new() })
    }

    fn grade(&self, plan: &Plan, results: &Results, vetted: Vetted) -> Result<Class> {
        let class = grading::grade_class(plan, results, vetted, self);
        self.bar.finish_and_clear();
        class
    }
}

impl Observer for ProgressAndEarlyCommit<'_> {
    fn wants_early_marks(&self) -> bool {
        self.early_commit.is_some()
    }

    fn on_student(&self) {
        self.bar.inc(1);
    }

    fn on_marks(&self, class: &Class, students_left: usize) -> Result<()> {
        if let Some((results, history)) = self.early_commit {
            let changes = Finished::commit(results, class.clone(), history, Vec::new())?.changes;
            self.early_changes.get_or_init(|| changes);
            self.bar.set_message(say!("progress-explaining"));
        }
        self.bar.reset();
        self.bar.set_length(students_left as u64);
        Ok(())
    }
}

/// The finished results in `folder`, if there are any, locked for a run. `check` may refuse them,
/// and they are then left as they were.
pub fn lock_earlier(
    folder: &Path,
    check: impl Fn(&Results) -> Result<()>,
) -> Result<Option<(Results, Lock)>, Failure> {
    let checked = || -> Result<_> {
        let Some(results) = Results::find(folder)? else { return Ok(None) };
        check(&results)?;
        // A mistake in the decisions should show now, not after all the grading.
        results.decision_entries()?;
        Ok(Some(results))
    };
    let Some(results) = checked().map_err(Failure::Usage)? else { return Ok(None) };
    let lock = results.lock_for_run()?;
    // The run that we waited for may have changed them.
    Ok(checked().map_err(Failure::Usage)?.map(|results| (results, lock)))
}

/// Makes `earlier` ready for a change, or else starts new results. `None` if another run has just
/// done that.
pub fn claim(
    folder: &Path,
    earlier: Option<(Results, Lock)>,
) -> Result<Option<(Results, Lock)>, Failure> {
    if let Some((results, lock)) = earlier {
        return Ok(Some((results.upgraded()?, lock)));
    }
    Results::check_decisions(folder).map_err(Failure::Usage)?;
    let results = Results::create(folder)?;
    let lock = results.lock_for_run()?;
    Ok(results.class_so_far()?.is_none().then_some((results, lock)))
}

/// A run whose class is committed, and whose reports are written.
pub struct Finished {
    graded: GradedClass,
    summary: Summary,
    /// Absent if there were no results before.
    changes: Option<Vec<MarkChange>>,
}

impl Finished {
    pub fn commit(
        results: &Results,
        class: Class,
        history: NewHistory,
        grounds: Vec<Ground>,
    ) -> Result<Self> {
        let before = Marks::in_folder(results)?;
        let (earlier, now) =
            (results.class_so_far()?.map(|it| it.provenance.compiler), &class.provenance.compiler);
        if let Some(earlier) =
            earlier.filter(|earlier| !earlier.is_empty() && !now.is_empty() && earlier != now)
        {
            let [earlier, now] = [&earlier, now].map(|name| visible(name.as_bytes()));
            warn(&say!("other-compiler", earlier, now));
        }
        let (graded, summary) = results::commit(results, class, history, grounds)?;
        let changes = before.map(|before| Marks::of(&graded).changes_since(&before));
        Ok(Self { graded, summary, changes })
    }

    /// `out` is the results folder, as the user named it.
    pub fn print_summary(mut self, out: &Path) -> Outcome {
        let reporter = &self.graded.reporter;
        print(&reporter.class_summary(&self.summary));
        // New students are in the table.
        let mut changes = self.changes.take().unwrap_or_default();
        changes.retain(|change| change.before.is_some());
        if !changes.is_empty() {
            print(&format!("\n{}", reporter.changes(&changes)));
        }
        print_line(&format!("\n{}", say!("reports-at", path = out.join("index.html").display())));
        self.conclude(out)
    }

    /// On stdout it names only the students whose marks changed.
    pub fn print_changes(self) -> Outcome {
        let reporter = &self.graded.reporter;
        print(&reporter.changes(self.changes.as_deref().unwrap_or_default()));
        for line in reporter.left_to_do(&self.summary) {
            eprintln!("{line}");
        }
        let folder = self.graded.results.folder().to_owned();
        self.conclude(&folder)
    }

    /// Prints the warnings, and fails if some work is ungraded.
    fn conclude(self, results: &Path) -> Outcome {
        let Self { graded, summary, .. } = self;
        for notice in summary.notices.iter().filter(|notice| notice.is_a_warning()) {
            eprintln!("\n{}", as_warning(&graded.reporter.notice(notice)));
        }
        let ungraded: Vec<_> =
            summary.students.iter().filter(|student| student.is_ungraded()).collect();
        if let Some(first) = ungraded.first() {
            let (record, _) = graded.brief(&first.id)?;
            let (count, id, reason) = (
                ungraded.len(),
                &first.id,
                record.fault().map_or_else(|| say!("see-student-note"), String::from),
            );
            return Err(anyhow!(say!("not-fully-graded", count, id, reason)).into());
        }
        if let Some(notice) = summary.notices.iter().find(|notice| notice.may_hide_work()) {
            return Err(
                anyhow!(say!("input-not-opened", notice = graded.reporter.notice(notice))).into()
            );
        }
        if graded.class.shard.is_some() {
            next::suggest(&say!("next-merge"));
        } else {
            next::review(results);
        }
        Ok(())
    }
}
