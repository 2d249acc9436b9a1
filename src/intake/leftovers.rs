//! Decides which of the sources that fit no exercise are worth a note.
//!
//! One may be a missing exercise under a wrong name. But a folder may also hold the work of other
//! assignments, and that shows in the class: students who have every exercise have a file of the
//! same name.

use std::collections::{HashMap, HashSet};

use super::names;
use crate::model::{Notice, Submission, file_name};

/// A name that fewer students have may be a draft's.
const FEWEST_HOLDERS: usize = 2;

/// One student's, by their paths.
#[derive(Default)]
pub struct Leftovers {
    pub has_every_exercise: bool,
    /// Handed in for this assignment, under a name that says nothing.
    pub meant: Vec<String>,
    pub named: Vec<String>,
}

/// There are `leftovers` for each of the submissions.
pub fn note(submissions: &mut [Submission], leftovers: &[Leftovers]) {
    let (mut complete, mut holders) = (0, HashMap::<String, usize>::new());
    for (submission, own) in
        submissions.iter().zip(leftovers).filter(|(_, own)| own.has_every_exercise)
    {
        complete += 1;
        for name in
            own.named.iter().map(|path| common_name(path, submission)).collect::<HashSet<_>>()
        {
            *holders.entry(name).or_default() += 1;
        }
    }
    let is_usual = |name: String| {
        holders.get(&name).is_some_and(|&count| count >= FEWEST_HOLDERS.max(complete / 2))
    };
    for (submission, own) in submissions.iter_mut().zip(leftovers) {
        let unusual = own
            .named
            .iter()
            .filter(|path| !own.has_every_exercise && !is_usual(common_name(path, submission)));
        let path = Vec::from_iter(own.meant.iter().chain(unusual).map(String::as_str)).join(", ");
        if !path.is_empty() {
            submission
                .notices
                .push(Notice::Unmatched { student: submission.student.id.clone(), path });
        }
    }
}

/// Without the ending and the student's id.
fn common_name(path: &str, submission: &Submission) -> String {
    names::stem(file_name(path)).replace(&submission.student.id, "").to_lowercase()
}
