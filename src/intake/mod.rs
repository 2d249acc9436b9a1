//! Finds each student's files in whatever was downloaded or mailed.
//!
//! `tree` opens the inputs, `hand_in` cuts them up, `owner` says whose each part is, and `choose` picks the files.

mod archive;
mod choose;
mod eclass;
mod hand_in;
mod leftovers;
mod mail;
mod names;
mod node;
mod owner;
mod platform;
mod project;
mod roster;
mod table;
mod teams;
mod tree;
mod unpacking;
mod worksheet;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

pub use names::{id_in, id_in_header};
pub use project::{further_files, sources_for, sources_of};
pub use roster::Roster;
pub use worksheet::read_worksheet;

use crate::model::{
    Assignment, Correction, Ignored, Irrelevance, Notice, Origin, SourceFile, Student, Submission, Worksheet,
};
use choose::Pile;
use hand_in::{Cutter, HandIn, Item, Route, State};
use names::{Fit, Naming};
use owner::Owner;

pub struct Intake {
    /// In the order of their ids.
    pub submissions: Vec<Submission>,
    /// Those that belong to no submission.
    pub notices: Vec<Notice>,
    pub ignored: Vec<Ignored>,
}

pub fn gather(
    assignment: &Assignment,
    inputs: &[PathBuf],
    roster: &Roster,
    worksheet: &Worksheet,
    corrections: &[Correction],
) -> Result<Intake> {
    let naming = Naming::new(assignment);
    let zone = assignment.deadline.as_ref().map(|deadline| &deadline.zone);
    let mut cutter = Cutter { naming: &naming, zone, worksheet, hand_ins: Vec::new() };
    let mut notices = roster.notices.clone();
    for input in inputs {
        ensure!(input.exists(), "{} does not exist; give the folder that holds the submissions", input.display());
        let node = tree::open_input(input).with_context(|| format!("cannot read {}", input.display()))?;
        let real = input.canonicalize()?;
        let parent = real.parent().and_then(|parent| parent.file_name()).unwrap_or_default().to_string_lossy();
        let path = shown(input);
        notices.extend(node.alike_names(&path).into_iter().map(|path| Notice::AlikeNames { path }));
        cutter.input(&node, &path, &parent);
    }
    let mut hand_ins = cutter.hand_ins;
    hand_ins.sort_by_key(|hand_in| std::cmp::Reverse(hand_in.arrival.time));
    let owners = owner::owners(&hand_ins, &naming, roster, worksheet);
    let mut sorter = Sorter {
        assignment,
        roster,
        corrections: corrections.iter().map(|correction| (correction.path.as_str(), correction)).collect(),
        used: BTreeSet::new(),
        students: BTreeMap::new(),
        intake: Intake { submissions: Vec::new(), notices, ignored: Vec::new() },
    };
    for (hand_in, owner) in hand_ins.into_iter().zip(owners) {
        for (hand_in, owner) in teams::shared_out(hand_in, owner, roster, worksheet) {
            sorter.sort(hand_in, owner);
        }
    }
    if let Some(idle) = corrections.iter().find(|correction| !sorter.used.contains(correction.path.as_str())) {
        bail!("the correction for `{}` fits nothing; write the path as --dry-run shows it", idle.path);
    }
    Ok(sorter.finish())
}

/// All that is at `path`, as one student's work however it is laid out. Without `id`, the files say whose it is.
pub fn one_students_work(assignment: &Assignment, path: &Path, id: Option<String>) -> Result<Submission> {
    let gather = |corrections: &[Correction]| {
        gather(assignment, &[path.to_owned()], &Roster::default(), &Worksheet::default(), corrections)
    };
    let found = gather(&[])?;
    let with_work = found.submissions.iter().find(|submission| !submission.files.is_empty());
    let written = with_work.or(found.submissions.first()).map(|submission| submission.student.id.clone());
    let id = id.or(written).unwrap_or_else(|| "submission".to_owned());
    if found.submissions.is_empty() && found.notices.is_empty() && found.ignored.is_empty() {
        return Ok(Submission { student: Student { id, ..Student::default() }, ..Submission::default() });
    }
    let whole = Correction { path: shown(path), student: Some(id), exercise: None, ignore: false };
    let mut submission = gather(&[whole])?.submissions.pop().context("the submission could not be read")?;
    // That correction is ours, not staff's.
    submission.notices.retain(|notice| !matches!(notice, Notice::Corrected { .. }));
    Ok(submission)
}

fn shown(input: &Path) -> String {
    input.to_string_lossy().trim_end_matches('/').to_owned()
}

/// Puts each file on its student's pile.
struct Sorter<'a> {
    assignment: &'a Assignment,
    roster: &'a Roster,
    corrections: HashMap<&'a str, &'a Correction>,
    used: BTreeSet<&'a str>,
    students: BTreeMap<String, (Submission, Pile)>,
    intake: Intake,
}

impl<'a> Sorter<'a> {
    fn sort(&mut self, hand_in: HandIn, owner: Option<Owner>) {
        let HandIn { path, route, items, .. } = hand_in;
        let has_no_source = items.iter().all(|item| {
            item.fits.is_empty() && !names::is_source(&item.file.name) && !matches!(item.state, State::Unopened(_))
        });
        let mut receivers = BTreeSet::new();
        for mut item in items {
            let corrections = self.corrections_of(&item.file.path);
            if corrections.first().is_some_and(|correction| correction.ignore) {
                self.intake.ignored.push(Ignored { path: item.file.path, reason: Irrelevance::ByStaff });
                continue;
            }
            let named = corrections.iter().find_map(|correction| correction.student.as_deref());
            let Some(id) = named.or(owner.as_ref().map(|owner| &*owner.id)) else {
                self.leave_unowned(item);
                continue;
            };
            let exercise = corrections.iter().find_map(|correction| correction.exercise.as_ref());
            let exercise = self.assignment.exercises.iter().position(|known| Some(&known.name) == exercise);
            let is_named = corrections.first().is_some_and(|correction| item.file.path.ends_with(&correction.path));
            if let Some(exercise) = exercise.filter(|_| is_named || names::is_source(&item.file.name)) {
                (item.fits, item.is_pinned) = (vec![Fit { exercise, id: None, copy: 0, is_exact: true }], true);
            }
            let id = self.roster.find(id).map_or_else(|| names::safe_id(id), |entry| entry.id.clone());
            let (submission, pile) = self.students.entry(id.clone()).or_default();
            if !corrections.is_empty() && !item.fits.is_empty() {
                submission.notices.push(Notice::Corrected { student: id.clone(), path: item.file.path.clone() });
            }
            pile.push((item, named.is_some() || owner.as_ref().is_some_and(|owner| owner.is_meant)));
            receivers.insert(id);
        }
        for id in receivers {
            let (submission, _) = self.students.entry(id.clone()).or_default();
            describe(submission, &route, owner.as_ref());
            if has_no_source && matches!(route, Route::Mail(_) | Route::Packed(_)) {
                submission.notices.push(Notice::NoSource { student: id, path: path.clone() });
            }
        }
    }

    /// Those of the file and of all that it lies in, the nearest first.
    fn corrections_of(&mut self, path: &str) -> Vec<&'a Correction> {
        let enclosing = std::iter::successors(Some(path), |path| Some(path.rsplit_once('/')?.0));
        let found: Vec<_> = enclosing.filter_map(|path| self.corrections.get(path).copied()).collect();
        self.used.extend(found.iter().map(|correction| correction.path.as_str()));
        found
    }

    fn leave_unowned(&mut self, item: Item) {
        let (is_source, path) = (names::is_source(&item.file.name), item.file.path);
        match item.state {
            State::Unopened(reason) => self.intake.notices.push(Notice::Unreadable { path, reason }),
            State::Ignored(reason) => self.intake.ignored.push(Ignored { path, reason }),
            State::Text if is_source => self.intake.notices.push(Notice::Unclaimed { path }),
            State::Text => self.intake.ignored.push(Ignored { path, reason: Irrelevance::NotSource }),
        }
    }

    fn finish(mut self) -> Intake {
        for entry in &self.roster.entries {
            let absent = || Submission {
                notices: vec![Notice::NothingHandedIn { student: entry.id.clone() }],
                ..Submission::default()
            };
            self.students.entry(entry.id.clone()).or_insert_with(|| (absent(), Pile::new()));
        }
        let mut leftovers = Vec::new();
        for (id, (mut submission, pile)) in self.students {
            let student = &mut submission.student;
            if let Some(entry) = self.roster.find(&id) {
                student.name = entry.name.clone().or(student.name.take());
                student.group = entry.group.clone().or(student.group.take());
                student.email = entry.email.clone().or(student.email.take());
                student.username.clone_from(&entry.username);
                submission.extension = entry.extension;
            } else if !self.roster.entries.is_empty() {
                submission.notices.push(Notice::NotOnRoster { student: id.clone() });
            }
            let sender =
                |origin: &Origin| if let Origin::Mail { from, .. } = origin { Some(from.clone()) } else { None };
            let senders = Vec::from_iter(student.origins.iter().filter_map(sender).collect::<BTreeSet<_>>());
            if senders.len() > 1 {
                submission.notices.push(Notice::SeveralSenders { student: id.clone(), senders: senders.join(", ") });
            }
            student.id = id;
            leftovers.push(choose::choose(&mut submission, pile, &self.assignment.exercises, &mut self.intake.ignored));
            submission.notices.extend(general_extension(&submission, self.roster, self.assignment));
            self.intake.submissions.push(submission);
        }
        leftovers::note(&mut self.intake.submissions, &leftovers);
        let untimed = self.intake.submissions.iter().filter(|it| self.assignment.deadline.is_some() && lacks_times(it));
        let ids = Vec::from_iter(untimed.map(|submission| submission.student.id.as_str()));
        self.intake
            .notices
            .extend((!ids.is_empty()).then(|| Notice::NoTime { count: ids.len(), students: ids.join(", ") }));
        self.intake
    }
}

fn files(submission: &Submission) -> impl Iterator<Item = &SourceFile> {
    submission.files.values().chain(submission.candidates.iter().map(|candidate| &candidate.file))
}

/// Canvas gives no times, but marks what is late.
fn lacks_times(submission: &Submission) -> bool {
    let is_from_canvas = submission.student.origins.iter().any(|origin| matches!(origin, Origin::Canvas { .. }));
    !is_from_canvas && files(submission).any(|file| file.arrival.time.is_none())
}

/// It may have been given for another assignment, so staff are told when it changes a penalty.
fn general_extension(submission: &Submission, roster: &Roster, assignment: &Assignment) -> Option<Notice> {
    let (student, deadline) = (submission.student.id.clone(), assignment.deadline.as_ref()?);
    let until = roster.find(&student).filter(|entry| entry.is_extension_general)?.extension?;
    let differs =
        |file: &SourceFile| deadline.lateness(file.arrival, None) != deadline.lateness(file.arrival, Some(until));
    let due = until.to_zoned_datetime(deadline.zone.clone()).strftime("%Y-%m-%d %H:%M").to_string();
    files(submission).any(differs).then(|| Notice::Extended { student, due, assignment: assignment.name.clone() })
}

/// Adds what a hand-in tells about its student.
fn describe(submission: &mut Submission, route: &Route, owner: Option<&Owner>) {
    let (origin, name) = match route {
        Route::Platform(label) => (label.origin.clone(), &label.name),
        Route::Mail(mail) => {
            let (from, subject, message_id) = (mail.from.clone(), mail.subject.clone(), mail.message_id.clone());
            (Origin::Mail { from, subject, message_id }, &mail.name)
        }
        _ => return,
    };
    let student = &mut submission.student;
    student.name = student.name.take().or(name.clone());
    student.group = student.group.take().or(owner.and_then(|owner| owner.group.clone()));
    student.team = student.team.take().or(owner.and_then(|owner| owner.team.clone()));
    student.email = student.email.take().or(owner.and_then(|owner| owner.email.clone()));
    if !student.origins.contains(&origin) && owner.is_none_or(|owner| owner.has_origin) {
        student.origins.push(origin);
        submission.notices.extend(owner.and_then(|owner| owner.notice.clone()));
    }
}
