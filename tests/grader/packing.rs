//! Archives and mail, made at test time.

use std::io::{Cursor, Write};

pub type Entries<'a> = &'a [(&'a str, &'a [u8])];

pub fn zip(entries: Entries) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn tar_gz(entries: Entries) -> Vec<u8> {
    let mut archive =
        tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    for (name, bytes) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, name, *bytes).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

pub fn seven_z(entries: Entries) -> Vec<u8> {
    let mut archive = sevenz_rust2::ArchiveWriter::new(Cursor::new(Vec::new())).unwrap();
    for (name, bytes) in entries {
        archive
            .push_archive_entry(sevenz_rust2::ArchiveEntry::new_file(name), Some(*bytes))
            .unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// From `<id>@example.org`, received at `time` (UTC) in March 2026, whatever its sender's clock
/// claims.
pub fn mail(id: &str, subject: &str, time: &str, attachments: Entries) -> String {
    let (day, time) = time.split_once(' ').unwrap();
    let mut text = format!(
        "Received: from a.example.org by b.example.org; {day} Mar 2026 {time}:00 +0000\nFrom: {id}@example.org\n\
         Subject: {subject}\nDate: 1 Mar 2026 09:00:00 +0000\nMessage-ID: <{id}@example.org>\n\
         Content-Type: multipart/mixed; boundary=part\n\n--part\n\nAttached.\n"
    );
    for (name, bytes) in attachments {
        let line = |line: &[u8]| line.iter().map(|byte| format!("={byte:02X}")).collect::<String>();
        let body = bytes.chunks(24).map(line).collect::<Vec<_>>().join("=\n");
        text += &format!(
            "--part\nContent-Disposition: attachment; filename=\"{name}\"\n\
             Content-Transfer-Encoding: quoted-printable\n\n{body}\n"
        );
    }
    text + "--part--\n"
}

/// Each message is from `<sender>@example.org` about the student `id`, and came with a `sum.c` on a
/// day of March 2026.
pub fn mailbox(messages: &[(&str, &str, u8, &str)]) -> String {
    let mut text = String::new();
    for (sender, id, day, source) in messages {
        let message = mail(
            sender,
            &format!("Sums_{id}"),
            &format!("{day} 10:00"),
            &[("sum.c", source.as_bytes())],
        );
        text += &format!("From {sender}@example.org Sun Mar  1 09:00:00 2026\n{message}\n");
    }
    text
}
