//! Decides which of a student's attempts at an exercise contend for the mark. Of those the best
//! counts.
//!
//! An attempt drops out only when another is known to be later: by its time, or because it took the
//! same place.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::intake::sources_of;
use crate::model::{
    Arrival, Counts, Exercise, Lateness, Receipt, Sender, SourceFile, SourceText, paths_overlap,
};

pub struct Attempt<'f> {
    pub file: &'f SourceFile,
    pub sources: Vec<SourceText>,
    pub lateness: Option<Lateness>,
    pub contention: Contention,
    /// `None` if `--at` gave an old file a new date. That date must not displace newer work.
    time_for_replacing: Option<Timestamp>,
    /// As `late_penalty`, but of its own arrival, even if the same files came before.
    own_penalty: Option<u8>,
}

#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub enum Contention {
    Replaced,
    /// Staff chose another, or only late work has replaced it. They should hear if it earns more.
    PassedOver,
    Contends,
}

impl Attempt<'_> {
    /// In percent. `None` if it is on time, which sorts before every penalty.
    pub fn late_penalty(&self) -> Option<u8> {
        penalty_of(self.lateness.as_ref())
    }

    fn has_text_of(&self, other: &Self) -> bool {
        self.sources
            .iter()
            .map(|source| &source.text)
            .eq(other.sources.iter().map(|source| &source.text))
    }
}

fn penalty_of(lateness: Option<&Lateness>) -> Option<u8> {
    lateness.filter(|lateness| **lateness != Lateness::Excused).map(Lateness::percent)
}

/// Each different attempt once, the latest first. If there are any, at least one contends.
pub fn attempts<'f>(
    exercise: &Exercise,
    mut files: Vec<&'f SourceFile>,
    counts: Counts,
    lateness_of: impl Fn(Arrival) -> Option<Lateness>,
) -> Vec<Attempt<'f>> {
    files.sort_by_key(|file| {
        (Reverse(file.arrival.time), &file.receipt.input, Reverse(file.receipt.delivery))
    });
    let attempt = |file: &'f SourceFile| Attempt {
        file,
        sources: sources_of(exercise, file),
        lateness: lateness_of(file.arrival),
        contention: Contention::Contends,
        time_for_replacing: file.arrival.time,
        own_penalty: penalty_of(lateness_of(file.arrival).as_ref()),
    };
    let mut all: Vec<_> = files.into_iter().map(attempt).collect();
    keep_first_lateness(&mut all);
    set_contention(&mut all, counts);
    without_duplicates(all)
}

/// Sending the same files again does not make them late.
fn keep_first_lateness(all: &mut [Attempt]) {
    for index in 0..all.len() {
        let alike = all.iter().filter(|other| other.has_text_of(&all[index]));
        let first = alike.min_by_key(|other| (other.late_penalty(), other.file.arrival.time));
        let (lateness, first_time) =
            first.map(|it| (it.lateness.clone(), it.file.arrival.time)).unwrap_or_default();
        let attempt = &mut all[index];
        attempt.lateness = lateness;
        // Staff may have moved or copied an old file into the folder that they dated.
        if attempt.file.receipt.is_dated_by_staff && first_time < attempt.file.arrival.time {
            attempt.time_for_replacing = None;
        }
    }
}

fn set_contention(all: &mut [Attempt], counts: Counts) {
    let contentions: Vec<_> = all.iter().map(|own| contention(own, all, counts)).collect();
    // Times and the order of reading can contradict each other. Then nothing is known, and all
    // contend.
    if contentions.contains(&Contention::Contends) {
        for (attempt, contention) in all.iter_mut().zip(contentions) {
            attempt.contention = contention;
        }
    }
}

/// Of attempts with the same text, the one with the best claim stays.
fn without_duplicates(all: Vec<Attempt>) -> Vec<Attempt> {
    let mut different = Vec::<Attempt>::new();
    for attempt in all {
        match different.iter_mut().find(|known| known.has_text_of(&attempt)) {
            Some(known) if known.contention < attempt.contention => *known = attempt,
            Some(_) => {}
            None => different.push(attempt),
        }
    }
    different
}

fn contention(own: &Attempt, all: &[Attempt], counts: Counts) -> Contention {
    if all.iter().any(|other| is_picked_over(&other.file.receipt, &own.file.receipt)) {
        return Contention::PassedOver;
    }
    let is_later = |other: &&Attempt| {
        follows(other, own) && !is_picked_over(&own.file.receipt, &other.file.receipt)
    };
    let least_penalty_after = all.iter().filter(is_later).map(|later| later.own_penalty).min();
    match (counts, least_penalty_after) {
        (Counts::Best, _) | (_, None) => Contention::Contends,
        (_, Some(penalty)) if penalty <= own.late_penalty() => Contention::Replaced,
        (Counts::Latest, Some(_)) => Contention::PassedOver,
        (Counts::LatestUnlessLate, Some(_)) => Contention::Contends,
    }
}

/// A file that a correction names is staff's choice among all those of its input, for as long as it
/// is there.
fn is_picked_over(picked: &Receipt, other: &Receipt) -> bool {
    let is_still_there = picked.delivery >= other.delivery;
    picked.is_pinned
        && !other.is_pinned
        && is_still_there
        && paths_overlap(&picked.input, &other.input)
}

/// Whether `later` is known to have come after `earlier`, from the same student.
fn follows(later: &Attempt, earlier: &Attempt) -> bool {
    let (new, old) = (&later.file.receipt, &earlier.file.receipt);
    let is_doubtful =
        |receipt: &Receipt| receipt.sender.as_ref().is_some_and(|sender| sender.is_in_doubt);
    let address = |sender: &Option<Sender>| {
        sender.as_ref().and_then(|it| it.origin.address()).map(String::from)
    };
    if (is_doubtful(new) || is_doubtful(old)) && address(&new.sender) != address(&old.sender) {
        return false;
    }
    match (later.time_for_replacing, earlier.file.arrival.time) {
        (Some(later), Some(earlier)) if later != earlier => later > earlier,
        // One place held first the one, and then the other.
        _ => {
            new.delivery > old.delivery
                && (new.path == old.path || paths_overlap(&new.input, &old.input))
        }
    }
}
