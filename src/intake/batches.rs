//! Groups one student's files by the delivery and the time that they came with.

use std::collections::BTreeSet;

use super::choose::Batch;
use super::hand_in::{HandIn, Item, Route};
use crate::model::{Arrival, Receipt, Sender, SourceFile, paths_overlap, plain_path};

/// A hand-in, with those of its items that go to one student.
pub struct Part<'h> {
    pub hand_in: &'h HandIn<'h>,
    pub items: Vec<&'h Item>,
}

/// The latest is first. `doubtful` holds the addresses that may not be this student's, and `shown`
/// gives a path as reports show it.
pub fn batches(
    parts: &[Part],
    doubtful: &BTreeSet<String>,
    late_penalty: impl Fn(Arrival) -> Option<u8>,
    shown: impl Fn(&HandIn, &str) -> String,
) -> Vec<Batch> {
    let (mut batches, mut commits_taken) = (Vec::<Batch>::new(), BTreeSet::new());
    for Part { hand_in, items } in parts {
        let HandIn { delivery, arrival, .. } = hand_in;
        // The same message is in a later export of its mailbox.
        if matches!(hand_in.route, Route::Mail(_)) && hand_in.is_outdated && !hand_in.is_gone {
            continue;
        }
        // Of a repository, only the last commit before the deadline and before each step of the
        // penalty matters.
        let mut is_earlier_commit = false;
        if hand_in.commit.is_some() {
            let repository = (delivery.number, &hand_in.path);
            is_earlier_commit = commits_taken.iter().any(|(other, _)| *other == repository);
            if !commits_taken.insert((repository, late_penalty(*arrival))) {
                continue;
            }
        }
        let is_same =
            |last: &mut Batch| (last.delivery, last.time) == (delivery.number, arrival.time);
        let mut batch = batches.pop_if(is_same).unwrap_or_else(|| Batch {
            delivery: delivery.number,
            time: arrival.time,
            needs_no_notes: is_earlier_commit || is_read_again(hand_in, parts),
            items: Vec::new(),
        });
        for &item in items {
            let path = shown(hand_in, &item.file.path);
            let receipt = receipt(hand_in, item, doubtful);
            let file = SourceFile { path, arrival: *arrival, receipt, ..item.file.clone() };
            let is_meant = item.given_to.is_some()
                || hand_in.owner.as_ref().is_some_and(|owner| owner.is_meant);
            batch.items.push(Item { file, is_meant, ..item.clone() });
        }
        batches.push(batch);
    }
    batches
}

/// Whether a later delivery has read the place that the hand-in came from.
fn is_read_again(hand_in: &HandIn, parts: &[Part]) -> bool {
    let is_migrated = |hand_in: &HandIn| matches!(hand_in.route, Route::Migrated(_));
    if is_migrated(hand_in) {
        return !parts.iter().all(|part| is_migrated(part.hand_in));
    }
    let is_later = |part: &Part| {
        let (own, other) = (&hand_in.delivery, &part.hand_in.delivery);
        other.number > own.number && paths_overlap(&other.input, &own.input)
    };
    hand_in.is_outdated && parts.iter().any(is_later)
}

fn receipt(hand_in: &HandIn, item: &Item, doubtful: &BTreeSet<String>) -> Receipt {
    let sender = hand_in.origin().map(|origin| {
        let is_in_doubt = origin.address().is_some_and(|address| doubtful.contains(address));
        Sender { origin, is_in_doubt }
    });
    Receipt {
        delivery: hand_in.delivery.number,
        input: hand_in.delivery.input.clone(),
        path: plain_path(&item.file.path).to_owned(),
        is_gone: hand_in.is_gone,
        is_dated_by_staff: hand_in.is_dated_by_staff,
        is_pinned: item.file.receipt.is_pinned,
        sender,
        commit: hand_in.commit.clone(),
    }
}
