//! Compares each delivery with the earlier ones of the same place: what was read again, replaced,
//! removed or renamed.

use std::collections::{BTreeMap, HashMap};

use super::hand_in::{HandIn, Route};
use crate::model::{Content, Delivery, Notice, file_name, path_below, plain_path};

/// Sets `is_outdated` and `is_gone`. The hand-ins are in the order of their deliveries.
pub fn mark_outdated(hand_ins: &mut [HandIn], deliveries: &[Delivery]) {
    // A message is known by its content, since a mailbox numbers its messages anew on each export.
    let identity = |hand_in: &HandIn| match hand_in.route {
        Route::Mail(_) => hand_in.tree_hash.clone(),
        _ => plain_path(&hand_in.path).to_owned(),
    };
    let last_delivery: HashMap<_, _> =
        hand_ins.iter().map(|it| (identity(it), it.delivery.number)).collect();
    let mut folders = Folders::default();
    for delivery in deliveries.iter().filter(|delivery| is_whole_folder(delivery)) {
        folders.insert(plain_path(&delivery.input), delivery.number);
    }
    for hand_in in hand_ins {
        let last = last_delivery[&identity(hand_in)];
        hand_in.is_gone = last_reading(&folders, &hand_in.path) > last;
        hand_in.is_outdated = hand_in.is_gone || last > hand_in.delivery.number;
    }
}

/// The number of the last delivery of each folder.
type Folders<'d> = HashMap<&'d str, usize>;

/// Whether a delivery shows what its folder holds now. An archive's name may have been used again
/// for other work.
fn is_whole_folder(delivery: &Delivery) -> bool {
    matches!(delivery.tree.content, Content::Folder(_)) && !delivery.is_addition
}

/// The number of the last delivery of a folder that `path` lies in, or 0.
fn last_reading(folders: &Folders, path: &str) -> usize {
    let path = plain_path(path);
    let enclosing = path.match_indices('/').map(|(at, _)| &path[..at]).chain([""]);
    let read = enclosing
        .filter(|folder| path_below(path, folder).is_some())
        .filter_map(|folder| folders.get(folder));
    read.copied().max().unwrap_or(0)
}

/// Where staff rename a hand-in in the class's folder, as after a mistyped id, its earlier versions
/// go with it.
pub fn follow_renames(hand_ins: &mut [HandIn]) {
    // For each input, the indexes of the hand-ins of each of its deliveries.
    let mut inputs = BTreeMap::<&str, BTreeMap<usize, Vec<usize>>>::new();
    for (index, hand_in) in hand_ins.iter().enumerate() {
        let delivery = hand_in.delivery;
        inputs.entry(&delivery.input).or_default().entry(delivery.number).or_default().push(index);
    }
    for deliveries in inputs.into_values() {
        let deliveries = Vec::from_iter(deliveries.into_values());
        // From the latest back, so that a hand-in which was renamed twice ends with its last owner.
        for later in (1..deliveries.len()).rev() {
            for (old, new) in renames(hand_ins, &deliveries[later - 1], &deliveries[later]) {
                let (earlier_path, path) = (hand_ins[old].path.clone(), hand_ins[new].path.clone());
                let owner = hand_ins[new].owner.clone();
                for &index in deliveries[..later].iter().flatten() {
                    if hand_ins[index].path == earlier_path {
                        hand_ins[index].owner.clone_from(&owner);
                        hand_ins[index].is_gone = false;
                    }
                }
                if let Some(owner) = &mut hand_ins[new].owner {
                    let earlier = file_name(&earlier_path).to_owned();
                    owner.notice =
                        Some(Notice::Renamed { student: owner.id.clone(), path, earlier });
                }
            }
        }
    }
}

/// Pairs of a hand-in that is only `before` and one that is only `after`, which hold the same, as
/// no other does.
fn renames(hand_ins: &[HandIn], before: &[usize], after: &[usize]) -> Vec<(usize, usize)> {
    let paths = |indexes: &[usize]| {
        HashMap::<_, _>::from_iter(indexes.iter().map(|&at| (&hand_ins[at].path, at)))
    };
    let (old_paths, new_paths) = (paths(before), paths(after));
    // With no hand-in in common, it may be another folder of the same name, and the work a copy.
    let is_same_folder = new_paths.keys().any(|path| old_paths.contains_key(path));
    if !is_same_folder || !is_whole_folder(hand_ins[after[0]].delivery) {
        return Vec::new();
    }
    let mut by_content = BTreeMap::<String, [Vec<usize>; 2]>::new();
    for (side, (indexes, others)) in
        [(before, &new_paths), (after, &old_paths)].into_iter().enumerate()
    {
        for &index in indexes {
            let hand_in = &hand_ins[index];
            let is_named_by_staff =
                matches!(hand_in.route, Route::Folder(_) | Route::Packed(_) | Route::Loose(_));
            if is_named_by_staff && hand_in.owner.is_some() && !others.contains_key(&hand_in.path) {
                by_content.entry(hand_in.text_hash()).or_default()[side].push(index);
            }
        }
    }
    let unambiguous =
        by_content.into_values().filter(|[old, new]| old.len() == 1 && new.len() == 1);
    unambiguous.map(|[old, new]| (old[0], new[0])).collect()
}
