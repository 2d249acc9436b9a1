//! What a report says about the hand-in itself: notices, commits, and the versions that do not
//! count.

use serde_json::json;

use crate::messages::Words;
use crate::model::{AttemptSummary, ExerciseRecord, Record, Version};

/// Enough of a commit's id for git to find it.
const COMMIT_DIGITS: usize = 10;

pub fn lines(words: &Words, record: &Record) -> Vec<String> {
    let mut lines: Vec<_> = record.notices.iter().map(|notice| words.notice(notice)).collect();
    lines.extend(record.other_versions.iter().map(|other| version(words, other)));
    for exercise in &record.exercises {
        if let Some(commit) = &exercise.commit {
            lines.push(
                words.say("commit", json!({ "exercise": exercise.name, "commit": short(commit) })),
            );
        }
    }
    lines
}

/// A line for each attempt that does not count.
pub fn other_attempts(words: &Words, record: &Record) -> Vec<String> {
    let mut lines = Vec::new();
    for exercise in &record.exercises {
        let counts = |it: &AttemptSummary| {
            Some(&it.path) == exercise.path.as_ref() && it.commit == exercise.commit
        };
        lines.extend(
            exercise
                .all_attempts
                .iter()
                .filter(|it| !counts(it))
                .map(|it| other_attempt(words, exercise, it)),
        );
    }
    lines
}

pub fn version(words: &Words, version: &Version) -> String {
    words.say(if version.handed_in.is_some() { "version-timed" } else { "version" }, version)
}

fn other_attempt(words: &Words, exercise: &ExerciseRecord, other: &AttemptSummary) -> String {
    let path = other
        .commit
        .as_ref()
        .map_or(other.path.clone(), |commit| format!("{} @ {}", other.path, short(commit)));
    let time = other.time.map(|time| format!("{time:.0}"));
    words.say(
        "attempt",
        json!({ "exercise": exercise.name, "path": path, "time": time, "score": other.score }),
    )
}

fn short(commit: &str) -> &str {
    commit.get(..COMMIT_DIGITS).unwrap_or(commit)
}
