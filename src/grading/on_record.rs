//! Carries what a results folder holds into a new run, so that no work is lost.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use crate::model::{
    Assignment, Attempt, Class, Deadline, ExerciseRecord, HandedIn, Irrelevance, Lateness, Notice, Origin, Record,
    Student, Submission, id_key,
};
use crate::store::Results;

#[derive(Clone, Copy)]
pub struct Manner {
    /// Whether the students on record stay, though they are not in the input.
    pub adds: bool,
    pub has_roster: bool,
    /// Whether the user named the reports' language.
    pub has_language: bool,
}

/// Gives each submission its earlier attempts. `class` learns who is dropped or renamed.
pub fn carry_over(
    results: &Results,
    assignment: &Assignment,
    submissions: &mut Vec<Submission>,
    class: &mut Class,
    manner: Manner,
) -> Result<()> {
    let Some(mut old) = earlier_run(results, class, manner)? else { return Ok(()) };
    let returning: HashSet<_> = submissions.iter().map(|submission| id_key(&submission.student.id)).collect();
    old.records.extend(old.dropped.into_iter().filter(|(id, _)| manner.adds || returning.contains(&id_key(id))));
    let placed = placed_paths(submissions, class);
    let mut unclaimed = Index::of(submissions, &old.records);
    let records: Vec<_> = old.records.par_iter().map(|(id, name)| (id, name, results.brief_record(name))).collect();
    class.renamed = old.renamed;
    for (id, name, record) in records {
        let mut record = match record {
            Ok(record) => Record::clone(&record),
            // Grading again is the cure for a damaged record, if the student is in the input.
            Err(error) if manner.adds && !returning.contains(&id_key(id)) => return Err(error),
            Err(_) => continue,
        };
        assignment.deadline.iter().for_each(|deadline| recover_times(&mut record, deadline));
        let found = unclaimed.take(&record.student);
        let work = work_of(&record, &placed, found);
        let has_work = !work.is_empty() || record.exercises.iter().any(is_unread);
        let index = match found {
            Some(index) => index,
            None if manner.adds && (has_work || is_absent(&record)) => {
                submissions.push(Submission { student: record.student.clone(), ..Submission::default() });
                submissions.len() - 1
            }
            None => {
                class.dropped.extend(has_work.then(|| (id.clone(), name.clone())));
                continue;
            }
        };
        let submission = &mut submissions[index];
        submission.on_record = work;
        inherit(submission, record, manner);
        if submission.student.id != *id {
            class
                .renamed
                .values_mut()
                .filter(|today| *today == id)
                .for_each(|it| it.clone_from(&submission.student.id));
            class.renamed.insert(id.clone(), submission.student.id.clone());
        }
    }
    if manner.adds {
        submissions.sort_by(|a, b| a.student.id.cmp(&b.student.id));
        let is_open = |notice: &Notice| match notice {
            Notice::Unreadable { path, .. } | Notice::Unclaimed { path } => {
                !placed.keys().any(|it| it.starts_with(path))
            }
            _ => false,
        };
        let still_open: Vec<_> =
            old.notices.into_iter().filter(|it| is_open(it) && !class.notices.contains(it)).collect();
        class.notices.extend(still_open);
    }
    note_dropped(class);
    Ok(())
}

/// `None` if the folder holds nothing to build on.
fn earlier_run(results: &Results, class: &mut Class, manner: Manner) -> Result<Option<Class>> {
    let shown = results.folder().display();
    if !manner.adds {
        // Damaged results are replaced. A shard's students differ from those of any other.
        let old = results.class().ok().filter(|old| old.shard == class.shard);
        let (same, other) =
            old.into_iter().partition::<Vec<_>, _>(|old| old.setting.assignment == class.setting.assignment);
        class.notices.extend(other.into_iter().map(|old| Notice::Replaced { assignment: old.setting.assignment }));
        return Ok(same.into_iter().next());
    }
    let old = results.class()?;
    ensure!(
        old.setting.assignment == class.setting.assignment,
        "{shown} holds the results of `{}`",
        old.setting.assignment
    );
    ensure!(old.shard.is_none(), "{shown} holds a shard; add to the merged results");
    if !manner.has_language {
        class.setting.language = old.setting.language;
    }
    Ok(Some(old))
}

fn note_dropped(class: &mut Class) {
    if !class.dropped.is_empty() {
        let students = Vec::from_iter(class.dropped.keys().cloned()).join(", ");
        class.notices.push(Notice::Dropped { count: class.dropped.len(), students });
    }
}

/// The submissions, by all that can show one to be of a student on record.
struct Index {
    by_id: HashMap<String, usize>,
    /// These hold only those whose id is new, and `None` where several share the key.
    by_key: HashMap<String, Option<usize>>,
    by_account: BTreeMap<Origin, Option<usize>>,
    taken: HashSet<usize>,
}

impl Index {
    fn of(submissions: &[Submission], on_record: &BTreeMap<String, String>) -> Self {
        let (mut by_id, mut by_key, mut by_account) = (HashMap::new(), HashMap::new(), BTreeMap::new());
        for (index, Submission { student, .. }) in submissions.iter().enumerate() {
            by_id.insert(student.id.clone(), index);
            if !on_record.contains_key(&student.id) {
                by_key.entry(id_key(&student.id)).and_modify(|only| *only = None).or_insert(Some(index));
                for origin in &student.origins {
                    by_account.entry(origin.clone()).and_modify(|only| *only = None).or_insert(Some(index));
                }
            }
        }
        Self { by_id, by_key, by_account, taken: HashSet::new() }
    }

    fn take(&mut self, student: &Student) -> Option<usize> {
        let by_key = || *self.by_key.get(&id_key(&student.id))?;
        let by_account = || student.origins.iter().find_map(|origin| *self.by_account.get(origin)?);
        let found = self.by_id.get(&student.id).copied().or_else(by_key).or_else(by_account);
        found.filter(|&index| self.taken.insert(index))
    }
}

/// For each file of the input, the submissions and exercises that it is for. One that staff set aside has none.
type Placed = HashMap<String, Vec<(usize, String)>>;

fn placed_paths(submissions: &[Submission], class: &Class) -> Placed {
    let set_aside = class.ignored.iter().filter(|ignored| ignored.reason == Irrelevance::ByStaff);
    let mut placed: Placed = set_aside.map(|ignored| (ignored.path.clone(), Vec::new())).collect();
    for (index, submission) in submissions.iter().enumerate() {
        for (exercise, file) in &submission.files {
            placed.entry(file.path.clone()).or_default().push((index, exercise.clone()));
        }
    }
    placed
}

/// The attempts by exercise, but for files that this run gives to someone or something else.
fn work_of(record: &Record, placed: &Placed, owner: Option<usize>) -> BTreeMap<String, Vec<HandedIn>> {
    let mut work = BTreeMap::new();
    for exercise in &record.exercises {
        let is_own = |(index, name): &(usize, String)| Some(*index) == owner && *name == exercise.name;
        let mut attempts = exercise.attempts();
        attempts.retain(|attempt| placed.get(&attempt.path).is_none_or(|uses| uses.iter().any(is_own)));
        work.extend((!attempts.is_empty()).then(|| (exercise.name.clone(), attempts)));
    }
    work
}

fn is_absent(record: &Record) -> bool {
    record.exercises.iter().all(|exercise| exercise.path.is_none())
}

/// Whether there may be work that was never read, and so could not be kept.
fn is_unread(exercise: &ExerciseRecord) -> bool {
    matches!(exercise.attempt, Attempt::Unopened | Attempt::Unidentified | Attempt::Ungraded(_))
        && exercise.attempts().is_empty()
}

/// Gives the submission what only the record knows.
fn inherit(submission: &mut Submission, record: Record, manner: Manner) {
    let is_in_input =
        !submission.files.is_empty() || !submission.candidates.is_empty() || !submission.unopened.is_empty();
    submission.is_addition = manner.adds;
    if !is_in_input {
        submission.unopened.extend(record.exercises.iter().filter(|it| is_unread(it)).map(|it| it.name.clone()));
        submission.notices.retain(|notice| !matches!(notice, Notice::NothingHandedIn { .. }) || is_absent(&record));
        let is_made_anew = |notice: &Notice| {
            matches!(notice, Notice::Kept { .. } | Notice::BetterAttempt { .. } | Notice::NotChecked { .. })
                || (manner.has_roster
                    && matches!(
                        notice,
                        Notice::NothingHandedIn { .. } | Notice::Extended { .. } | Notice::NotOnRoster { .. }
                    ))
        };
        submission.notices.extend(record.notices.iter().filter(|notice| !is_made_anew(notice)).cloned());
        submission.other_versions = record.other_versions;
    }
    if is_in_input && !manner.adds {
        return;
    }
    let (student, old) = (&mut submission.student, record.student);
    if !manner.has_roster {
        (student.id, submission.extension) = (old.id, record.extension);
        student.name = old.name.clone().or(student.name.take());
    }
    let known = [&mut student.name, &mut student.group, &mut student.email, &mut student.username, &mut student.team];
    for (own, old) in known.into_iter().zip([old.name, old.group, old.email, old.username, old.team]) {
        *own = own.take().or(old);
    }
    let further: Vec<_> = old.origins.into_iter().filter(|origin| !student.origins.contains(origin)).collect();
    student.origins.extend(further);
}

/// Up to format 4, a record has its times only as a report words them.
fn recover_times(record: &mut Record, deadline: &Deadline) {
    let moment = |text: &str| Deadline::last_moment(text.rsplit_once(' ')?.0, &deadline.zone);
    for exercise in record.exercises.iter_mut().filter(|exercise| exercise.arrival.time.is_none()) {
        match &exercise.lateness {
            Some(Lateness::Timed { handed_in, due, .. }) => {
                exercise.arrival.time = moment(handed_in);
                record.extension = record.extension.or(moment(due));
            }
            Some(Lateness::Marked { .. }) => exercise.arrival.marked_late = true,
            Some(Lateness::Excused) | None => {}
        }
    }
}

/// For merged shards, which are not graded again: a student who has no work in them keeps the record there was.
pub fn keep_in_merge(results: &Results, class: &mut Class) -> Result<()> {
    let Some(old) = earlier_run(results, class, Manner { adds: false, has_roster: false, has_language: false })? else {
        return Ok(());
    };
    let is_compatible = old.provenance.assignment == class.provenance.assignment;
    class.renamed.extend(old.renamed);
    let present: HashMap<_, _> = class.records.keys().map(|id| (id_key(id), id.clone())).collect();
    for (id, name) in old.records {
        let Some(earlier) = results.record(&name).ok().filter(|record| !is_absent(record)) else { continue };
        let Some(today) = present.get(&id_key(&id)) else {
            class.dropped.insert(id, name);
            continue;
        };
        let new = results.record(&class.records[today])?;
        if is_absent(&new) && !new.exercises.iter().any(is_unread) {
            ensure!(
                is_compatible,
                "student {today} has work on record and none in the shards; merge into a new folder"
            );
            let kept = |it: &ExerciseRecord| Notice::Kept { student: today.clone(), exercise: it.name.clone() };
            let notices = earlier.exercises.iter().filter(|exercise| exercise.path.is_some()).map(kept).collect();
            let student = Student { origins: earlier.student.origins.clone(), ..new.student };
            class.records.insert(today.clone(), results.add_record(Record { student, notices, ..earlier })?);
        }
    }
    note_dropped(class);
    Ok(())
}
