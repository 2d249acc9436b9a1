//! Rows of cells from CSV or a spreadsheet, as people save them.

use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use calamine::{Data, Reader};

use super::names::safe_id;
use crate::terminal::say;
use crate::text::{decode, fold};

/// Each row has its number in the file.
pub type Table = Vec<(u64, Vec<String>)>;

/// A table for each sheet, or for each delimiter that the text may have.
pub fn tables(bytes: &[u8], tidy: fn(&str) -> String) -> Result<Vec<Table>> {
    if is_workbook(bytes) {
        let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
            .with_context(|| say!("sheet-damaged"))?;
        let table = |(_, sheet): (_, calamine::Range<Data>)| {
            let rows =
                sheet.rows().map(|row| row.iter().map(|cell| tidy(&cell_text(cell))).collect());
            (u64::from(sheet.start().unwrap_or_default().0) + 1..).zip(rows).collect()
        };
        return Ok(book.worksheets().into_iter().map(table).collect());
    }
    let text = decode(bytes);
    let table = |delimiter| {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let row = |row: csv::StringRecord| {
            (row.position().map_or(0, csv::Position::line), row.iter().map(tidy).collect())
        };
        reader.into_records().map(|record| Ok(row(record?))).collect()
    };
    b",;\t|".iter().copied().map(table).collect()
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

fn cell_text(cell: &Data) -> String {
    let Data::DateTime(time) = cell else { return cell.to_string() };
    match time.to_ymd_hms_milli() {
        (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, ..) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
        }
    }
}

pub fn on_one_line(cell: &str) -> String {
    Vec::from_iter(cell.split_whitespace()).join(" ")
}

/// A row of sums, or one that is empty or only a drawn line.
pub fn is_footer(row: &[String]) -> bool {
    const LABELS: &str = "total totals average mean συνολο συνολα μεσοσοροσ μο";
    let first = row.iter().find(|cell| cell.contains(char::is_alphanumeric));
    first.is_none_or(|cell| LABELS.split(' ').any(|label| label == heading_key(cell)))
}

/// Folded, without spaces or punctuation.
pub fn heading_key(heading: &str) -> String {
    fold(heading).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The id in a cell, without the marks that keep it as text. A number that a spreadsheet has
/// reshaped is refused.
pub fn plain_id(cell: &str, row: u64) -> Result<String> {
    let id = cell.trim_start_matches(['\'', '=']).trim_matches('"');
    let id =
        id.strip_suffix(".0").or(id.strip_suffix(".00")).or(id.strip_suffix(",00")).unwrap_or(id);
    let is_reshaped = id.contains(['.', ','])
        && !id.contains(|c: char| c.is_alphabetic() && c != 'E' && c != 'e');
    ensure!(
        !is_reshaped && !id.is_empty() && !id.contains([' ', ':']),
        say!("sheet-not-an-id", row, cell)
    );
    Ok(safe_id(id))
}
