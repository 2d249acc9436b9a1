//! What `--dry-run` prints: whose each input is, and what will become of it.

use serde_json::json;

use super::{hand_in, view};
use crate::messages::Words;
use crate::model::{Deadline, Ignored, Notice, Submission};
use crate::terminal::as_note;
use crate::text::visible;

pub fn mapping(
    words: &Words,
    submissions: &[Submission],
    deadline: Option<&Deadline>,
    notices: &[Notice],
    ignored: &[Ignored],
) -> String {
    let mut lines = Vec::new();
    // Paths are shown whole, since corrections quote them.
    let entry = |label: &str, path: &str| format!("  {label}: {}", visible(path.as_bytes()));
    for submission in submissions {
        lines.push(view::heading(words, &submission.student));
        for (exercise, file) in
            submission.files.iter().flat_map(|(name, all)| all.iter().map(move |it| (name, it)))
        {
            lines.push(entry(exercise, &file.path));
            let lateness =
                deadline.and_then(|deadline| deadline.lateness(file.arrival, submission.extension));
            lines.extend(
                lateness.map(|lateness| format!("    {}", words.describe("late", lateness))),
            );
        }
        lines.extend(
            submission.candidates().map(|file| entry(&words.say("mapping-to-try", ()), &file.path)),
        );
        lines.extend(
            submission
                .other_versions
                .iter()
                .map(|version| format!("  {}", hand_in::version(words, version))),
        );
        lines.extend(
            submission.notices.iter().map(|notice| format!("  {}", as_note(&words.notice(notice)))),
        );
    }
    lines.extend(notices.iter().map(|notice| as_note(&words.notice(notice))));
    if !ignored.is_empty() {
        lines.push(format!("{}:", words.say("class-ignored", ())));
    }
    lines.extend(
        ignored
            .iter()
            .map(|ignored| entry(&words.describe("ignored", ignored.reason), &ignored.path)),
    );
    lines.push(words.say("mapping-total", json!({ "students": submissions.len() })));
    lines.join("\n") + "\n"
}
