//! Takes one student's work out of the deliveries.

use std::collections::{BTreeSet, HashMap};

use super::batches::Part;
use super::hand_in::HandIn;
use super::roster::Roster;
use super::students::share_out;
use crate::model::{Delivery, Node};

pub struct Erased {
    /// What is left.
    pub deliveries: Vec<Delivery>,
    /// Whether some of the work stays, because it is other students' too.
    pub is_shared: bool,
}

pub fn erase(id: &str, hand_ins: &[HandIn], deliveries: &[Delivery], roster: &Roster) -> Erased {
    let mut parts = share_out(hand_ins, roster);
    let mut own = parts.remove(&Some(id.to_owned())).unwrap_or_default();
    // What staff have set aside is still that student's.
    let is_own = |part: &Part| {
        part.hand_in.owner.as_ref().is_some_and(|owner| roster.spelling(&owner.id) == id)
    };
    own.extend(parts.remove(&None).unwrap_or_default().into_iter().filter(is_own));

    let mut of_others = HashMap::<(usize, &str), BTreeSet<&str>>::new();
    for Part { hand_in, items } in parts.values().flatten() {
        let paths = items.iter().map(|item| item.file.path.as_str());
        of_others.entry((hand_in.delivery.number, &hand_in.path)).or_default().extend(paths);
    }
    let mut erased = Erased { deliveries: deliveries.to_vec(), is_shared: false };
    for Part { hand_in, items } in own {
        let Some(place) =
            erased.deliveries.iter().position(|it| it.number == hand_in.delivery.number)
        else {
            continue;
        };
        let Delivery { input, tree, .. } = &mut erased.deliveries[place];
        match of_others.get(&(hand_in.delivery.number, &hand_in.path)) {
            None if hand_in.path == *input => drop(erased.deliveries.remove(place)),
            None => remove(tree, input, &hand_in.path, true),
            Some(kept) => {
                for item in items {
                    if kept.contains(item.file.path.as_str()) {
                        erased.is_shared = true;
                    } else {
                        remove(tree, input, &item.file.path, false);
                    }
                }
            }
        }
    }
    erased
}

/// Removes what lies at `target` from the node at `path`.
fn remove(node: &mut Node, path: &str, target: &str, is_hand_in: bool) {
    let Some(rest) = target.strip_prefix(path).and_then(|rest| rest.strip_prefix('/')) else {
        return;
    };
    node.holds_several |= is_hand_in;
    for commit in &mut node.commits {
        remove_among(&mut commit.files, path, rest, target, is_hand_in);
    }
    if let Some(children) = node.children_mut() {
        remove_among(children, path, rest, target, is_hand_in);
    }
}

/// `rest` is the part of `target` below `path`.
fn remove_among(children: &mut Vec<Node>, path: &str, rest: &str, target: &str, is_hand_in: bool) {
    children.retain(|child| child.name != rest);
    for child in children {
        remove(child, &format!("{path}/{}", child.name), target, is_hand_in);
    }
}
