//! Takes an upload, or says why not.

use std::collections::HashSet;

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::limits::{MOST_UPLOADS, MOST_WAITING, MOST_WAITING_OF_ONE, QUOTA};
use super::queue::Job;
use super::{Person, Served, Site, lock};
use crate::intake::check_upload;
use crate::model::{
    Assignment, AttemptResult, Decisions, MIB, Rejection, SentFile, Upload, id_key,
};
use crate::store::{Which, random_token};
use crate::terminal::{say, warn};
use crate::text::visible_lines;

const ID_DIGITS: usize = 16;

/// An assignment's dates and attempts, for one student.
pub struct Opening {
    pub due: Option<Timestamp>,
    pub is_extended: bool,
    pub closes: Option<Timestamp>,
    /// Absent if the assignment sets no limit.
    pub attempts_left: Option<usize>,
    /// Why nothing is taken now.
    pub obstacle: Option<Rejection>,
    /// The student's, the oldest first.
    pub uploads: Vec<Upload>,
}

/// In the assignment's zone, to the minute or to the second.
pub fn shown_time(time: Timestamp, assignment: &Assignment, with_seconds: bool) -> String {
    let zone = assignment.upload_rules.zone.clone().unwrap_or_else(TimeZone::system);
    time.to_zoned_datetime(zone)
        .strftime(if with_seconds { "%Y-%m-%d %H:%M:%S %Z" } else { "%Y-%m-%d %H:%M %Z" })
        .to_string()
}

impl Served {
    pub fn opening(
        &self,
        assignment: &Assignment,
        student: &str,
        now: Timestamp,
    ) -> Result<Opening> {
        let (rules, uploads) = (&assignment.upload_rules, self.uploads(Which::OfStudent(student))?);
        let usual_due = assignment.deadline.as_ref().map(|deadline| deadline.due);
        let extension = self.extension(assignment, student)?;
        let due = usual_due.max(extension);
        // An extension moves the time for late work along with it.
        let delay =
            due.zip(usual_due).map(|(own, usual)| own.duration_since(usual)).unwrap_or_default();
        let stated_close = rules.closes.map(|closes| closes.checked_add(delay)).transpose()?;
        // The release ends hand-ins, or a student could try out the hidden cases. Decisions that
        // cannot be read show nothing, and must not cost a hand-in.
        let released = match self.time_of_release(now) {
            Ok(Some(release)) if extension.is_none_or(|end| end <= now) => {
                extension.max(Some(release))
            }
            _ => None,
        };
        let closes = stated_close.into_iter().chain(released).min();
        let mut attempts_left = None;
        if let Some(attempts) = rules.attempts {
            attempts_left =
                Some(attempts.saturating_sub(uploads.len() - self.count_ungraded(&uploads)?));
        }
        let obstacle = match (rules.opens, closes) {
            (Some(opens), _) if now < opens => {
                Some(Rejection::NotOpen { opens: shown_time(opens, assignment, false) })
            }
            (_, Some(closes)) if released.is_some() || now.as_second() > closes.as_second() => {
                Some(Rejection::Closed { closed: shown_time(closes, assignment, false) })
            }
            _ if attempts_left == Some(0) => {
                Some(Rejection::NoAttemptsLeft { attempts: rules.attempts.unwrap_or(0) })
            }
            _ if uploads.len() >= MOST_UPLOADS => {
                Some(Rejection::NoAttemptsLeft { attempts: MOST_UPLOADS })
            }
            _ => None,
        };
        Ok(Opening { due, is_extended: due > usual_due, closes, attempts_left, obstacle, uploads })
    }

    /// A release that was written by hand may have no time, and then gets `now`.
    fn time_of_release(&self, now: Timestamp) -> Result<Option<Timestamp>> {
        let Some(open) = self.open_results()? else { return Ok(None) };
        let decisions = Decisions::in_force(open.results.decision_entries()?);
        let Some(release) = decisions.release() else { return Ok(None) };
        Ok(Some(release.at.as_deref().and_then(|at| at.parse().ok()).unwrap_or(now)))
    }

    /// Counts the uploads that a fault of ours left wholly ungraded. They cost no attempt.
    fn count_ungraded(&self, uploads: &[Upload]) -> Result<usize> {
        let Some(open) = self.open_results()? else { return Ok(0) };
        let mut count = 0;
        for upload in uploads {
            let Some(stored) = open.results.upload_record(upload, false)? else { continue };
            let has_feedback = stored.record.exercises.iter().any(|exercise| {
                matches!(
                    exercise.attempt,
                    AttemptResult::Tested(..) | AttemptResult::NotCompiled(_)
                )
            });
            count += usize::from(stored.record.fault().is_some() && !has_feedback);
        }
        Ok(count)
    }
}

impl Site {
    /// `time` is when the last byte arrived. An upload that is returned is on the disk.
    pub fn hand_in(
        &self,
        served: &Served,
        student: &Person,
        sent: Vec<SentFile>,
        time: Timestamp,
    ) -> Result<Result<Upload, Rejection>> {
        let assignment = served.assignment()?;
        let mut opening = served.opening(&assignment, &student.id, time)?;
        // As after a double click, or a reply that was lost.
        let is_closed =
            matches!(opening.obstacle, Some(Rejection::Closed { .. } | Rejection::NotOpen { .. }));
        if let Some(last) = opening.uploads.pop_if(|last| last.sent == sent && !is_closed) {
            if served.count_ungraded(std::slice::from_ref(&last))? > 0 {
                self.queue.push(Job::for_upload(served, &last));
            }
            return Ok(Ok(last));
        }
        if let Some(rejection) = self.obstacle(&opening, student, &sent) {
            return Ok(Err(rejection));
        }
        let files = match self.children.unpack(self.hidden_paths()?, &sent) {
            Ok(Ok(files)) => files,
            Ok(Err(rejection)) => return Ok(Err(rejection)),
            Err(fault) => {
                warn(&say!("upload-not-unpacked", value = visible_lines(&format!("{fault:#}"))));
                return Ok(Err(Rejection::NotUnpacked));
            }
        };
        let id = random_token()?[..ID_DIGITS].to_owned();
        let mut upload = Upload {
            id,
            student: student.id.clone(),
            number: 0,
            time,
            sent,
            files,
            is_graded: false,
        };
        if let Err(rejection) = check_upload(&assignment, &upload)? {
            return Ok(Err(rejection));
        }

        // Checked again under the lock, since another upload may have used the last attempt.
        let _taking_guard = lock(&served.taking);
        let opening = served.opening(&assignment, &student.id, time)?;
        if let Some(rejection) = opening.obstacle {
            return Ok(Err(rejection));
        }
        upload.number = opening.uploads.last().map_or(0, |last| last.number) + 1;
        served.open_or_create_results()?.results.add_upload(&upload)?;
        self.queue.push(Job::for_upload(served, &upload));
        Ok(Ok(upload))
    }

    /// What can be told before anything is unpacked.
    fn obstacle(
        &self,
        opening: &Opening,
        student: &Person,
        sent: &[SentFile],
    ) -> Option<Rejection> {
        let mut names = HashSet::new();
        let earlier = opening.uploads.iter().flat_map(|upload| &upload.sent);
        let key = Some(id_key(&student.id));
        if opening.obstacle.is_some() {
            opening.obstacle.clone()
        } else if sent.is_empty() {
            Some(Rejection::NoFile)
        } else if let Some(repeated) = sent.iter().find(|file| !names.insert(&file.name)) {
            Some(Rejection::SameName { file: repeated.name.clone() })
        } else if earlier.chain(sent).map(|file| file.size).sum::<u64>() > QUOTA {
            Some(Rejection::OverQuota { mebibytes: QUOTA / MIB })
        } else if self.queue.count(|job| job.student == key) >= MOST_WAITING_OF_ONE {
            Some(Rejection::TooManyWaiting { most: MOST_WAITING_OF_ONE })
        } else if self.queue.count(|_| true) >= MOST_WAITING {
            Some(Rejection::QueueFull)
        } else {
            None
        }
    }
}
