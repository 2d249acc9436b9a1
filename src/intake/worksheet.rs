//! Reads Moodle's grading worksheet. Its headings are translated, so columns are found by what they
//! hold.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use regex::Regex;

use super::table::{Table, heading_key, plain_id, tables};
use crate::model::{Deadline, KeptFile, Participant, Worksheet};
use crate::terminal::say;
use crate::text::{fold, pattern};

/// How each month starts, in English and in Greek.
const MONTHS: [[&str; 2]; 12] = [
    ["jan", "ιαν"],
    ["feb", "φεβ"],
    ["mar", "μαρ"],
    ["apr", "απρ"],
    ["may", "μαι"],
    ["jun", "ιουν"],
    ["jul", "ιουλ"],
    ["aug", "αυγ"],
    ["sep", "σεπ"],
    ["oct", "οκτ"],
    ["nov", "νοε"],
    ["dec", "δεκ"],
];

/// The times are read only if their `zone` is given.
pub fn read_worksheet(file: &KeptFile, zone: Option<&TimeZone>) -> Result<Worksheet> {
    let read = || {
        let (mut sheet, rows) = tables(&file.content.bytes, |cell| cell.trim().to_owned())?
            .into_iter()
            .find_map(layout)
            .with_context(|| say!("worksheet-not-moodle"))?;
        let column = |words: &[&str]| {
            sheet
                .headings
                .iter()
                .position(|it| words.iter().any(|word| heading_key(it).contains(word)))
        };
        let time_column = column(&["modifiedsubmission", "τροποποιησηυποβολ"])
            .unwrap_or(sheet.maximum_column + 2);
        let id_column = column(&["idnumber", "αριθμοσμητρωου", "αριθμοσid"]);
        let status_column = column(&["status", "κατασταση"]);
        let has_names = status_column != Some(1);
        // It is there only if someone has a due date of their own.
        let due_column = column(&["duedate", "καταληκτικηημερομηνια"]);
        let mut due_dates = Vec::new();
        for (row, cells) in rows {
            let cell =
                |at: usize| cells.get(at).filter(|cell| !cell.is_empty() && *cell != "-").cloned();
            let time = |(written, zone): (String, _)| {
                moment(&written, zone).with_context(|| say!("worksheet-not-a-time", row, written))
            };
            // Moodle allows any text as an id, but a spreadsheet may have reshaped one that is a
            // number.
            let id = |written: String| {
                if written.starts_with(|first: char| first.is_ascii_digit()) {
                    plain_id(&written, row)
                } else {
                    Ok(written)
                }
            };
            let status =
                status_column.and_then(cell).map(|status| fold(&status)).unwrap_or_default();
            due_dates.push(due_column.and_then(cell).zip(zone).map(time).transpose()?);
            sheet.participants.push(Participant {
                extension: extension_in(&status).zip(zone).map(time).transpose()?,
                is_draft: ["draft", "προσχεδ", "προχειρ"]
                    .iter()
                    .any(|word| status.starts_with(word)),
                number: participant_in(&cells).unwrap_or_default().to_owned(),
                name: cell(1).filter(|_| has_names),
                email: cells
                    .iter()
                    .take(sheet.grade_column)
                    .find(|cell| cell.contains('@') && !cell.contains(' '))
                    .cloned(),
                id: id_column.and_then(cell).map(id).transpose()?,
                maximum: number(&cells[sheet.maximum_column]).unwrap_or_default(),
                handed_in: cell(time_column).zip(zone).map(time).transpose()?,
                cells,
            });
        }
        add_own_due_dates(&mut sheet.participants, &due_dates);
        anyhow::Ok(sheet)
    };
    read().with_context(|| say!("worksheet-unusable", path = file.path))
}

/// The date in a folded status such as `submitted - extension granted until: friday, 20 march 2026,
/// 11:59 pm -  -`.
fn extension_in(status: &str) -> Option<String> {
    static EXTENSION: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?:extension|παρατασ)[^:0-9]*:\s*(.*?)(?: - | -$|$)"));
    Some(EXTENSION.captures(status)?[1].trim().to_owned())
}

/// A due date that is later than that of most participants is an extension.
fn add_own_due_dates(participants: &mut [Participant], due_dates: &[Option<Timestamp>]) {
    let mut counts = BTreeMap::<_, usize>::new();
    for due in due_dates {
        *counts.entry(due).or_default() += 1;
    }
    let usual =
        counts.into_iter().min_by_key(|&(_, count)| Reverse(count)).and_then(|(due, _)| *due);
    for (participant, due) in
        participants.iter_mut().zip(due_dates).filter(|(_, due)| **due > usual)
    {
        participant.extension = participant.extension.max(*due);
    }
}

/// The columns, and the participants' rows. The maximum grade is the same in every row, and follows
/// the grade.
fn layout(mut rows: Table) -> Option<(Worksheet, Table)> {
    rows.retain(|(_, row)| row.iter().filter(|cell| !cell.is_empty()).count() > 2);
    let headings =
        rows.iter().position(|(_, row)| participant_in(row).is_some())?.checked_sub(1)?;
    let (_, headings) = rows.drain(..=headings).next_back()?;
    rows.retain(|(_, row)| participant_in(row).is_some());
    let is_maximum = |&column: &usize| {
        let mut values = rows.iter().map(|(_, row)| row.get(column).and_then(|cell| number(cell)));
        let first = values.next().flatten();
        first.is_some_and(|first| first > 0.0) && values.all(|value| value == first)
    };
    let is_named = |&column: &usize| {
        ["maxim", "μεγιστ"].iter().any(|word| fold(&headings[column]).starts_with(word))
    };
    let candidates = || (2..headings.len()).filter(is_maximum);
    let maximum_column = candidates().find(is_named).or(candidates().next_back())?;
    let named = headings.iter().position(|heading| ["grade", "βαθμοσ"].contains(&&*fold(heading)));
    let grade_column = named
        .filter(|&column| rows.iter().all(|(_, row)| column < row.len()))
        .unwrap_or(maximum_column - 1);
    let feedback_column = headings
        .iter()
        .rposition(|it| ["feedback", "ανατροφοδοτ"].iter().any(|word| fold(it).contains(word)));
    Some((
        Worksheet {
            headings,
            participants: Vec::new(),
            grade_column,
            maximum_column,
            feedback_column,
        },
        rows,
    ))
}

fn participant_in(row: &[String]) -> Option<&str> {
    let cell = row.first()?;
    let label = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    (!label.is_empty() && label.len() < cell.len()).then(|| &cell[label.len()..])
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Such as `Monday, 16 March 2026, 9:05 PM` or `Δευτέρα, 16 Μαρτίου 2026, 9:05 μμ`.
fn moment(written: &str, zone: &TimeZone) -> Option<Timestamp> {
    static PARTS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(?:\pL+,? )?(?:([0-9]+) (\pL+)|(\pL+) ([0-9]+)),? ([0-9]{4}),? ([0-9]+):([0-9]+) ?(am|pm|πμ|μμ)?$",
        )
    });
    let text = Vec::from_iter(fold(written).replace('.', "").split_whitespace().map(String::from))
        .join(" ");
    let Some(found) = PARTS.captures(&text) else { return Deadline::last_moment(written, zone) };
    let (day, month) =
        (found.get(1).or(found.get(4))?.as_str(), found.get(2).or(found.get(3))?.as_str());
    let (month, _) = (1..)
        .zip(MONTHS)
        .find(|(_, starts)| starts.iter().any(|start| month.starts_with(start)))?;
    let hour: i8 = found[6].parse().ok()?;
    let hour = match found.get(8).map(|half| half.as_str()) {
        Some("am" | "πμ") => hour % 12,
        Some(_) => hour % 12 + 12,
        None => hour,
    };
    let local = DateTime::new(
        found[5].parse().ok()?,
        month,
        day.parse().ok()?,
        hour,
        found[7].parse().ok()?,
        0,
        0,
    );
    zone.to_timestamp(local.ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_reads_the_same_in_each_of_moodles_spellings() {
        let read = |written| moment(written, &TimeZone::UTC).map(|time| time.to_string());
        for written in [
            "Monday, 1 June 2026, 12:05 AM",
            "Monday, June 1, 2026, 0:05",
            "Δευτέρα, 1 Ιουνίου 2026, 12:05 π.μ.",
        ] {
            assert_eq!(read(written).as_deref(), Some("2026-06-01T00:05:00Z"), "{written}");
        }
        assert_eq!(read("Τρίτη, 5 Μαΐου 2026, 9:05 μμ").as_deref(), Some("2026-05-05T21:05:00Z"));
        assert_eq!(
            [read("01/06/2026 10:00"), read("Montag, 1. Oktober 2026, 10:00")],
            [None, None]
        );
    }
}
