//! Decides which of a student's attempts at an exercise contend for the mark. Of those the best counts.
//!
//! An attempt drops out only when another is known to be later. The order of the commands is never evidence of that.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::intake::sources_of;
use crate::model::{Arrival, Counts, Exercise, Lateness, Receipt, Sender, SourceFile, SourceText, paths_overlap};

pub struct Attempt<'f> {
    pub file: &'f SourceFile,
    pub sources: Vec<SourceText>,
    pub lateness: Option<Lateness>,
    pub standing: Standing,
    /// Absent unless its time shows when the student handed it in.
    sure_time: Option<Timestamp>,
}

#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub enum Standing {
    Replaced,
    /// Only late work has replaced it, and the assignment says that the latest counts. Staff should hear if it earns more.
    ReplacedByLateWork,
    Contends,
}

impl Attempt<'_> {
    /// `None` if it is on time, or else its penalty.
    pub fn delay(&self) -> Option<u8> {
        self.lateness.as_ref().filter(|lateness| **lateness != Lateness::Excused).map(Lateness::percent)
    }

    fn has_text_of(&self, other: &Self) -> bool {
        self.sources.iter().map(|source| &source.text).eq(other.sources.iter().map(|source| &source.text))
    }
}

/// Each different attempt once, the latest first. If there are any, at least one contends.
pub fn attempts<'f>(
    exercise: &Exercise,
    mut files: Vec<&'f SourceFile>,
    counts: Counts,
    lateness_of: impl Fn(Arrival) -> Option<Lateness>,
) -> Vec<Attempt<'f>> {
    files.sort_by_key(|file| (Reverse(file.arrival.time), &file.receipt.input, Reverse(file.receipt.delivery)));
    let attempt = |file: &'f SourceFile| Attempt {
        file,
        sources: sources_of(exercise, file),
        lateness: lateness_of(file.arrival),
        standing: Standing::Contends,
        sure_time: file.arrival.time,
    };
    let mut all: Vec<_> = files.into_iter().map(attempt).collect();
    // Sending the same files again does not make them late.
    for index in 0..all.len() {
        let alike = all.iter().filter(|other| other.has_text_of(&all[index]));
        let first = alike.min_by_key(|other| (other.delay(), other.file.arrival.time));
        let (lateness, first_time) = first.map(|it| (it.lateness.clone(), it.file.arrival.time)).unwrap_or_default();
        let attempt = &mut all[index];
        attempt.lateness = lateness;
        // Staff may have moved or copied an old file into the folder that they dated.
        if attempt.file.receipt.is_dated_by_staff && first_time < attempt.file.arrival.time {
            attempt.sure_time = None;
        }
    }
    let standings: Vec<_> = all.iter().map(|own| standing(own, &all, counts)).collect();
    // Times and the order of reading can contradict each other, and then nothing is known.
    if standings.contains(&Standing::Contends) {
        for (attempt, standing) in all.iter_mut().zip(standings) {
            attempt.standing = standing;
        }
    }
    let mut different = Vec::<Attempt>::new();
    for attempt in all {
        match different.iter_mut().find(|known| known.has_text_of(&attempt)) {
            Some(known) if known.standing < attempt.standing => *known = attempt,
            Some(_) => {}
            None => different.push(attempt),
        }
    }
    different
}

fn standing(own: &Attempt, all: &[Attempt], counts: Counts) -> Standing {
    if all.iter().any(|other| is_picked_over(&other.file.receipt, &own.file.receipt)) {
        return Standing::Replaced;
    }
    let is_later = |other: &&Attempt| follows(other, own) && !is_picked_over(&own.file.receipt, &other.file.receipt);
    let least_delay_after = all.iter().filter(is_later).map(Attempt::delay).min();
    match (counts, least_delay_after) {
        (Counts::Best, _) | (_, None) => Standing::Contends,
        (_, Some(delay)) if delay <= own.delay() => Standing::Replaced,
        (Counts::Latest, Some(_)) => Standing::ReplacedByLateWork,
        (Counts::LatestUnlessLate, Some(_)) => Standing::Contends,
    }
}

/// A file that a correction names is staff's choice among all those of its input.
fn is_picked_over(picked: &Receipt, other: &Receipt) -> bool {
    picked.is_pinned && !other.is_pinned && paths_overlap(&picked.input, &other.input)
}

/// Whether `later` is known to have come after `earlier`, from the same student.
fn follows(later: &Attempt, earlier: &Attempt) -> bool {
    let (new, old) = (&later.file.receipt, &earlier.file.receipt);
    let is_doubtful = |receipt: &Receipt| receipt.sender.as_ref().is_some_and(|sender| sender.is_in_doubt);
    let address = |sender: &Option<Sender>| sender.as_ref().and_then(|it| it.origin.address()).map(String::from);
    if (is_doubtful(new) || is_doubtful(old)) && address(&new.sender) != address(&old.sender) {
        return false;
    }
    match (later.sure_time, earlier.file.arrival.time) {
        (Some(later), Some(earlier)) if later != earlier => later > earlier,
        // One place held first the one, and then the other.
        _ => new.delivery > old.delivery && (new.path == old.path || paths_overlap(&new.input, &old.input)),
    }
}
