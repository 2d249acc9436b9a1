//! Students' copies of their reports, as a zip or as mail drafts.

use std::io::{Cursor, Write};

use anyhow::Result;
use mail_builder::MessageBuilder;
use mail_builder::headers::raw::Raw;

use crate::model::{Grade, Origin, Record};
use crate::report::Reporter;

pub fn zip(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        let mode = if content.starts_with(b"#!") { 0o755 } else { 0o644 };
        archive.start_file(name, zip::write::SimpleFileOptions::default().unix_permissions(mode))?;
        archive.write_all(&content)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// An unsent reply to the student's latest mail, if the work came by mail.
pub fn mail_draft(reporter: &Reporter, record: &Record, grade: &Grade) -> Result<Option<Vec<u8>>> {
    let mail =
        record.student.origins.iter().find(|origin| matches!(origin, Origin::Mail { from, .. } if !from.is_empty()));
    let Some(Origin::Mail { from, subject, message_id }) = mail else { return Ok(None) };
    // A line break in a header would let the student's text add headers of its own.
    let one_line = |text: &str| text.replace(char::is_control, " ");
    let subject = if subject.to_lowercase().starts_with("re:") {
        one_line(subject)
    } else {
        format!("Re: {}", one_line(subject))
    };
    let copy = reporter.student_copy(record, grade);
    let mut draft = MessageBuilder::new()
        .to(one_line(from))
        .subject(subject)
        .header("X-Unsent", Raw::new("1"))
        .text_body(reporter.copy_text(&copy))
        .attachment("text/html", "report.html", reporter.copy_page(&copy)?);
    if let Some(id) = message_id {
        draft = draft.in_reply_to(one_line(id)).references(one_line(id));
    }
    Ok(Some(draft.write_to_vec()?))
}
