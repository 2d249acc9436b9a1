//! What is sent to students: their copies of the reports, as a zip or as mail drafts, and their
//! links to the site.

use std::io::{Cursor, Write};

use anyhow::Result;
use mail_builder::MessageBuilder;
use mail_builder::headers::raw::Raw;
use serde_json::json;

use crate::messages::Words;
use crate::model::{Course, Grade, Origin, Record, Translations};
use crate::report::Reporter;

pub fn zip(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        let mode = if content.starts_with(b"#!") { 0o755 } else { 0o644 };
        archive
            .start_file(name, zip::write::SimpleFileOptions::default().unix_permissions(mode))?;
        archive.write_all(&content)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// An unsent mail to the roster's address, or else to the sender of the work. If that came by mail,
/// it is a reply.
pub fn mail_draft(reporter: &Reporter, record: &Record, grade: &Grade) -> Result<Option<Vec<u8>>> {
    let mail = record.student.origins.iter().find_map(|origin| match origin {
        Origin::Mail { from, subject, message_id } if !from.is_empty() => {
            Some((from, subject, message_id))
        }
        _ => None,
    });
    // Anyone can mail under any id, so a sender gets a report only on work that was all that
    // sender's.
    let sender = mail
        .map(|(from, ..)| from)
        .filter(|from| record.is_all_from(|it| it.address() == Some(from)));
    let Some(address) = record.student.email.as_ref().or(sender) else { return Ok(None) };
    let subject = match mail {
        Some((_, subject, _)) if subject.to_lowercase().starts_with("re:") => one_line(subject),
        Some((_, subject, _)) => format!("Re: {}", one_line(subject)),
        None => one_line(&reporter.words.translate(&reporter.setting.title)),
    };
    let copy = reporter.student_copy(record, grade);
    let mut draft = unsent(address, &subject).text_body(reporter.copy_text(&copy)).attachment(
        "text/html",
        "report.html",
        reporter.copy_page(&copy)?,
    );
    if let Some((.., Some(id))) = mail {
        draft = draft.in_reply_to(one_line(id)).references(one_line(id));
    }
    Ok(Some(draft.write_to_vec()?))
}

/// An unsent mail with a personal link to the course's site.
pub fn link_draft(course: &Course, address: &str, link: &str) -> Result<Vec<u8>> {
    let (words, values) = (
        Words::new(course.language.unwrap_or_default(), &Translations::new()),
        json!({ "course": course.title }),
    );
    let text = format!("{}\n\n{link}\n", words.say("link-text", &values));
    Ok(unsent(address, &words.say("link-subject", &values)).text_body(text).write_to_vec()?)
}

fn unsent(address: &str, subject: &str) -> MessageBuilder<'static> {
    MessageBuilder::new()
        .to(one_line(address))
        .subject(one_line(subject))
        .header("X-Unsent", Raw::new("1"))
}

/// A line break in a header would let a student's text add headers of its own.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
