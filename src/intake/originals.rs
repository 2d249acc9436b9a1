//! Matches a migrated attempt with its original, once that is given again. The two are one piece of
//! work.

use std::collections::HashMap;

use super::hand_in::{HandIn, Item, Owner, Route};
use super::roster::Roster;
use crate::model::{Assignment, SourceText, id_key, plain_path};
use crate::text::decode_as;

pub fn match_originals(hand_ins: &mut [HandIn], assignment: &Assignment, roster: &Roster) {
    // A team has a migrated attempt for each member.
    let mut migrated = HashMap::<String, Vec<usize>>::new();
    for (index, hand_in) in hand_ins.iter().enumerate() {
        if let (Route::Migrated(_), Some(item)) = (&hand_in.route, hand_in.items.first()) {
            migrated.entry(plain_path(&item.file.path).to_owned()).or_default().push(index);
        }
    }
    for index in 0..hand_ins.len() {
        if migrated.is_empty() || matches!(hand_ins[index].route, Route::Migrated(_)) {
            continue;
        }
        for item in hand_ins[index].items.clone() {
            let at_its_path =
                migrated.get(plain_path(&item.file.path)).into_iter().flatten().copied();
            let is_copy = |&other: &usize| {
                hand_ins[other].items.iter().any(|it| has_same_text(it, &item, assignment))
            };
            let copies: Vec<_> = at_its_path.filter(is_copy).collect();
            if !copies.is_empty() {
                join(hand_ins, index, &item, &copies, roster);
            }
        }
    }
}

/// Records kept a source as text, not as it was saved.
fn has_same_text(migrated: &Item, original: &Item, assignment: &Assignment) -> bool {
    let encoding = assignment.exercises.first().and_then(|exercise| exercise.recipe.encoding);
    SourceText::new("", &decode_as(&original.file.bytes, encoding).0).text.as_bytes()
        == &*migrated.file.bytes
}

fn join(hand_ins: &mut [HandIn], original: usize, item: &Item, copies: &[usize], roster: &Roster) {
    // Either may have its time from an option that the other lacks.
    let time = hand_ins[original].arrival.time.or(hand_ins[copies[0]].arrival.time);
    for &index in copies.iter().chain([&original]) {
        hand_ins[index].arrival.time = time;
    }
    let receiver = hand_ins[original].receiver(item).map(String::from);
    let is_receiver = |owner: &Owner| Some(id_key(&owner.id)) == receiver.as_deref().map(id_key);
    let is_agreed =
        copies.iter().any(|&copy| hand_ins[copy].owner.as_ref().is_some_and(is_receiver));
    let was_corrected =
        matches!(&hand_ins[copies[0]].route, Route::Migrated(attempt) if attempt.is_corrected);
    let is_listed = receiver.as_ref().is_some_and(|id| roster.find(id).is_some());
    let is_team = hand_ins[original].owner.as_ref().is_some_and(|owner| owner.team.is_some());

    if item.is_corrected || (!is_agreed && is_listed && !was_corrected && !is_team) {
        // Today's correction or roster knows better. The copy keeps only its key, so that decisions
        // follow.
        let owner = receiver.map(|id| Owner { id, ..Owner::default() });
        for &copy in copies {
            hand_ins[copy].items.clear();
            (hand_ins[copy].route, hand_ins[copy].owner) = (Route::Unknown, owner.clone());
        }
    } else if !is_agreed && !is_team {
        // The migrated owner came from a roster or a correction that has not been given again.
        let id =
            hand_ins[copies[0]].owner.as_ref().map(|owner| owner.id.clone()).unwrap_or_default();
        let is_whole = hand_ins[original].owner.is_none() || !was_corrected;
        if is_whole {
            let owner = hand_ins[original].owner.take().unwrap_or_default();
            hand_ins[original].owner = Some(Owner { id, ..owner });
        } else if let Some(own) =
            hand_ins[original].items.iter_mut().find(|it| it.file.path == item.file.path)
        {
            own.given_to = Some(id);
        }
    }
}
