//! A student who mails one forgotten or mended file of a project means it to go with the files that
//! were sent before.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::choose::Batch;
use super::hand_in::{Item, State};
use crate::model::{Exercise, Notice, SourceFile};

/// Adds the whole project after each message that has only a part of it. That message may also be
/// complete as it is, so both are attempts. The latest batch comes first.
pub fn complete(batches: &mut Vec<Batch>, exercises: &[Exercise], student: &str) -> Vec<Notice> {
    // For each address, the latest file of each name.
    let mut sent = BTreeMap::<String, BTreeMap<String, Item>>::new();
    let mut notices = Vec::new();
    for index in (0..batches.len()).rev() {
        let batch = &batches[index];
        let parts = Vec::from_iter(batch.items.iter().filter(|it| is_of_project(it, exercises)));
        let Some(SourceFile { arrival, receipt, path, .. }) = parts.first().map(|item| &item.file)
        else {
            continue;
        };
        let Some(address) = receipt.sender.as_ref().and_then(|sender| sender.origin.address())
        else {
            continue;
        };
        let project = sent.entry(address.to_owned()).or_default();
        project.extend(parts.iter().map(|&item| (item.file.name.clone(), item.clone())));
        if project.len() <= parts.len() {
            continue;
        }
        notices.push(Notice::FollowUp { student: student.to_owned(), path: path.clone() });
        let beside = Arc::new(
            project.iter().map(|(name, item)| (name.clone(), item.file.bytes.clone())).collect(),
        );
        let mut items = Vec::new();
        for item in project.values() {
            let (arrival, receipt, beside) = (*arrival, receipt.clone(), Arc::clone(&beside));
            let file = SourceFile { arrival, receipt, beside, ..item.file.clone() };
            items.push(Item { file, is_meant: true, ..item.clone() });
        }
        // Each of its files has had its notes already.
        let whole =
            Batch { delivery: batch.delivery, time: batch.time, needs_no_notes: true, items };
        batches.insert(index + 1, whole);
    }
    notices
}

/// Only attachments count. An archive with folders is a whole project.
fn is_of_project(item: &Item, exercises: &[Exercise]) -> bool {
    let mut projects =
        exercises.iter().enumerate().filter(|(_, exercise)| !exercise.recipe.is_single_file());
    let belongs = |(index, exercise): (usize, &Exercise)| {
        exercise.recipe.takes(&item.file.name) || item.fits.iter().any(|fit| fit.exercise == index)
    };
    item.state == State::Text && item.file.folder.is_empty() && projects.any(belongs)
}
