//! Puts each file with its student, and gathers what the hand-ins and the roster say about that
//! student.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::tz::TimeZone;

use super::batches::{Part, batches};
use super::hand_in::{HandIn, Item, Route, State, numbered_path};
use super::roster::Roster;
use super::{choose, follow_ups, leftovers, names};
use crate::model::{
    Assignment, Ignored, Irrelevance, Notice, Origin, SourceFile, Student, Submission, plain_path,
};

#[derive(Default)]
pub struct Intake {
    /// In the order of their ids.
    pub submissions: Vec<Submission>,
    /// The notices that belong to no submission.
    pub notices: Vec<Notice>,
    pub ignored: Vec<Ignored>,
    /// The inputs whose last delivery holds some student's work.
    pub inputs_with_work: BTreeSet<String>,
    /// The paths of the corrections that fit nothing.
    pub idle_corrections: Vec<String>,
}

/// By the student's id, as the results spell it. Under `None` is what is nobody's.
pub fn share_out<'h>(
    hand_ins: &'h [HandIn],
    roster: &Roster,
) -> BTreeMap<Option<String>, Vec<Part<'h>>> {
    let spelt = |id: &str| roster.spelling(id);
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for hand_in in hand_ins {
        let mut by_student = BTreeMap::<_, Vec<_>>::new();
        for item in &hand_in.items {
            let is_set_aside = item.state == State::Ignored(Irrelevance::ByStaff);
            by_student
                .entry(hand_in.receiver(item).filter(|_| !is_set_aside).map(spelt))
                .or_default()
                .push(item);
        }
        if hand_in.items.is_empty() {
            by_student.insert(hand_in.owner.as_ref().map(|owner| spelt(&owner.id)), Vec::new());
        }
        for (id, items) in by_student {
            parts.entry(id).or_default().push(Part { hand_in, items });
        }
    }
    parts
}

pub struct Sorter<'a> {
    assignment: &'a Assignment,
    roster: &'a Roster,
    zone: &'a TimeZone,
    /// For each path, the last delivery that has a hand-in there.
    last_at_path: HashMap<&'a str, usize>,
    intake: Intake,
}

impl<'a> Sorter<'a> {
    pub fn sort(
        hand_ins: &'a [HandIn],
        assignment: &'a Assignment,
        roster: &'a Roster,
        zone: &'a TimeZone,
    ) -> Intake {
        let last_at_path =
            hand_ins.iter().map(|it| (plain_path(&it.path), it.delivery.number)).collect();
        let intake = Intake { notices: roster.notices.clone(), ..Intake::default() };
        let mut sorter = Self { assignment, roster, zone, last_at_path, intake };
        let mut parts = share_out(hand_ins, roster);
        for entry in &roster.entries {
            parts.entry(Some(entry.id.clone())).or_default();
        }
        let mut leftovers = Vec::new();
        for (id, mut own) in parts {
            // The order must not depend on that of the commands, so inputs go by their names.
            own.sort_by_key(|Part { hand_in: it, .. }| {
                (
                    Reverse(it.arrival.time),
                    plain_path(&it.delivery.input),
                    Reverse(it.delivery.number),
                )
            });
            match id {
                None => sorter.leave_unowned(&own),
                // All that a migrated student had may have gone to another.
                Some(id) if own.iter().all(is_emptied) && roster.find(&id).is_none() => {}
                Some(id) => leftovers.push(sorter.add_student(id, &own)),
            }
        }
        leftovers::note(&mut sorter.intake.submissions, &leftovers);
        sorter.note_missing_times();
        sorter.intake
    }

    fn leave_unowned(&mut self, parts: &[Part]) {
        for Part { hand_in, items } in parts.iter().filter(|part| !part.hand_in.is_outdated) {
            for item in items {
                let (is_source, path) =
                    (names::is_source(&item.file.name), self.shown(hand_in, &item.file.path));
                match item.state {
                    State::Unopened(reason) => {
                        self.intake.notices.push(Notice::Unreadable { path, reason })
                    }
                    State::Ignored(reason) => self.intake.ignored.push(Ignored { path, reason }),
                    State::Text if is_source => {
                        self.intake.notices.push(Notice::Unclaimed { path })
                    }
                    State::Text => {
                        self.intake.ignored.push(Ignored { path, reason: Irrelevance::NotSource })
                    }
                }
            }
        }
    }

    /// A path in a hand-in, as reports show it. It gets a number once something else lies there.
    fn shown(&self, hand_in: &HandIn, path: &str) -> String {
        let is_taken = self.last_at_path[plain_path(&hand_in.path)] > hand_in.delivery.number;
        if is_taken { numbered_path(hand_in.delivery, path) } else { path.to_owned() }
    }

    fn add_student(&mut self, id: String, parts: &[Part]) -> leftovers::Leftovers {
        let mut submission =
            Submission { student: Student { id, ..Student::default() }, ..Submission::default() };
        for part in parts {
            submission.hand_ins.insert(part.hand_in.key_across_versions());
            self.describe(&mut submission, part);
            if !part.hand_in.is_outdated {
                self.intake.inputs_with_work.insert(part.hand_in.delivery.input.clone());
            }
        }
        self.add_roster_entry(&mut submission, parts.iter().any(|part| !part.items.is_empty()));
        add_worksheet_row(&mut submission, parts);
        submission.notices.extend(self.cut_history(&submission, parts));
        let doubtful = self.doubtful_addresses(&mut submission, parts);
        let late_penalty = |arrival| {
            let deadline = self.assignment.deadline.as_ref()?;
            deadline.lateness(arrival, submission.extension).map(|lateness| lateness.percent())
        };
        let mut batches =
            batches(parts, &doubtful, late_penalty, |hand_in, path| self.shown(hand_in, path));
        let follow_ups =
            follow_ups::complete(&mut batches, &self.assignment.exercises, &submission.student.id);
        submission.notices.extend(follow_ups);
        let leftovers = choose::choose(
            &mut submission,
            batches,
            &self.assignment.exercises,
            &mut self.intake.ignored,
        );
        submission.notices.extend(self.general_extension(&submission));
        self.intake.submissions.push(submission);
        leftovers
    }

    /// Adds what a hand-in tells about its student.
    fn describe(&self, submission: &mut Submission, Part { hand_in, items }: &Part) {
        let (student, owner) = (&mut submission.student, hand_in.owner.clone().unwrap_or_default());
        let mut notices =
            Vec::from_iter(owner.notice.filter(|_| !hand_in.is_outdated || hand_in.is_gone));
        let mut told = Student {
            group: owner.group,
            team: owner.team,
            email: owner.email,
            ..Student::default()
        };
        told.origins
            .extend(hand_in.origin().filter(|_| owner.has_origin || hand_in.owner.is_none()));
        match &hand_in.route {
            Route::Platform(label) => told.name.clone_from(&label.name),
            Route::Mail(mail) => told.name.clone_from(&mail.name),
            Route::Migrated(attempt) => {
                told = attempt.student.clone();
                let extension = attempt.extension.and_then(|time| time.in_zone(self.zone));
                submission.extension = submission.extension.or(extension);
            }
            _ => {}
        }
        // Where a correction takes only a part, the account is that of the student who has the
        // rest.
        let is_senders =
            items.len() == hand_in.items.len() || items.iter().any(|item| item.given_to.is_none());
        if is_senders {
            student.complete_from(told);
        }
        if !hand_in.is_outdated {
            for item in items.iter().filter(|item| item.is_corrected && !item.fits.is_empty()) {
                notices.push(Notice::Corrected {
                    student: student.id.clone(),
                    path: self.shown(hand_in, &item.file.path),
                });
            }
            let may_be_work = |item: &Item| item.may_be_work(&self.assignment.exercises);
            if matches!(hand_in.route, Route::Mail(_) | Route::Packed(_))
                && !hand_in.items.iter().any(may_be_work)
            {
                notices.push(Notice::NoSource {
                    student: student.id.clone(),
                    path: self.shown(hand_in, &hand_in.path),
                });
            }
        }
        notices.retain(|notice| !submission.notices.contains(notice));
        submission.notices.extend(notices);
    }

    fn add_roster_entry(&self, submission: &mut Submission, has_files: bool) {
        let student = &mut submission.student;
        if let Some(entry) = self.roster.find(&student.id) {
            student.name = entry.name.clone().or(student.name.take());
            student.group = entry.group.clone().or(student.group.take());
            student.email = entry.email.clone().or(student.email.take());
            student.username = entry.username.clone().or(student.username.take());
            submission.extension = entry.extension;
        } else if !self.roster.entries.is_empty() {
            submission.notices.push(Notice::NotOnRoster { student: student.id.clone() });
        }
        if !has_files {
            submission.notices.push(Notice::NothingHandedIn { student: student.id.clone() });
        }
    }

    /// The addresses that may be another student's, who mistyped the id. A correction or the roster
    /// settles that.
    fn doubtful_addresses(&self, submission: &mut Submission, parts: &[Part]) -> BTreeSet<String> {
        let id = &submission.student.id;
        let mut addresses =
            BTreeSet::from_iter(submission.student.origins.iter().filter_map(Origin::address));
        let are_several = addresses.len() > 1;
        let senders = Vec::from_iter(addresses.iter().copied()).join(", ");
        let mut doubtful = BTreeSet::new();
        addresses.retain(|address| self.roster.by_account(address).as_ref() != Some(id));
        for Part { hand_in, items } in parts {
            let origin = hand_in.origin();
            let Some(address) = origin.as_ref().and_then(Origin::address) else { continue };
            if items.iter().any(|item| item.given_to.is_some()) {
                addresses.remove(address);
            } else if let Some(other) = self.roster.by_account(address).filter(|other| other != id)
                && doubtful.insert(address.to_owned())
            {
                let path = self.shown(hand_in, &hand_in.path);
                submission.notices.push(Notice::OthersAddress { student: id.clone(), path, other });
            }
        }
        if are_several && !addresses.is_empty() {
            submission.notices.push(Notice::SeveralSenders { student: id.clone(), senders });
            doubtful.extend(addresses.into_iter().map(String::from));
        }
        doubtful
    }

    /// The commits that a shallow clone lacks may have been on time.
    fn cut_history(&self, submission: &Submission, parts: &[Part]) -> Option<Notice> {
        let deadline =
            self.assignment.deadline.as_ref().filter(|deadline| deadline.trusts_commit_times)?;
        let mut oldest =
            parts.iter().map(|part| part.hand_in).filter(|it| it.cuts_history && !it.is_outdated);
        let is_late =
            oldest.any(|commit| deadline.lateness(commit.arrival, submission.extension).is_some());
        is_late.then(|| Notice::HistoryCut { student: submission.student.id.clone() })
    }

    /// It may have been given for another assignment, so staff are told when it changes a penalty.
    fn general_extension(&self, submission: &Submission) -> Option<Notice> {
        let (student, deadline) =
            (submission.student.id.clone(), self.assignment.deadline.as_ref()?);
        let until =
            self.roster.find(&student).filter(|entry| entry.is_extension_general)?.extension?;
        let differs = |file: &SourceFile| {
            deadline.lateness(file.arrival, None) != deadline.lateness(file.arrival, Some(until))
        };
        let due =
            until.to_zoned_datetime(deadline.zone.clone()).strftime("%Y-%m-%d %H:%M").to_string();
        let assignment = self.assignment.name.clone();
        files(submission).any(differs).then_some(Notice::Extended { student, due, assignment })
    }

    fn note_missing_times(&mut self) {
        let untimed = self.intake.submissions.iter().filter(|submission| lacks_times(submission));
        let ids = Vec::from_iter(untimed.map(|submission| submission.student.id.as_str()));
        if self.assignment.deadline.is_some() && !ids.is_empty() {
            self.intake.notices.push(Notice::NoTime { count: ids.len(), students: ids.join(", ") });
        }
    }
}

/// Moodle's worksheet has the extensions that were granted there, and tells drafts from submitted
/// work.
fn add_worksheet_row(submission: &mut Submission, parts: &[Part]) {
    for Part { hand_in, .. } in parts {
        let Route::Platform(label) = &hand_in.route else { continue };
        let Some(row) = label.own_row(submission.student.team.is_some()) else { continue };
        submission.extension = submission.extension.max(row.extension);
        if row.is_draft {
            submission.notices.push(Notice::Draft { student: submission.student.id.clone() });
        }
        return;
    }
}

fn is_emptied(part: &Part) -> bool {
    part.items.is_empty() && matches!(part.hand_in.route, Route::Unknown)
}

fn files(submission: &Submission) -> impl Iterator<Item = &SourceFile> {
    submission.files.values().flatten().chain(submission.candidates())
}

/// Canvas gives no times, but marks what is late.
fn lacks_times(submission: &Submission) -> bool {
    let is_from_canvas =
        submission.student.origins.iter().any(|origin| matches!(origin, Origin::Canvas { .. }));
    !is_from_canvas && files(submission).any(|file| file.arrival.time.is_none())
}
