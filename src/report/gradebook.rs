//! A semester's gradebook as CSV, as a spreadsheet and as a page.

use std::sync::Arc;

use anyhow::Result;
use rust_xlsxwriter::{Format, Workbook};

use super::html::Pages;
use super::sheet::{BYTE_ORDER_MARK, as_text};
use crate::messages::{CODE_MARK, Words};
use crate::model::{Files, Gradebook, Locale, Points, Progress, Translations};
use crate::text::visible;

pub fn gradebook_files(book: &Gradebook, language: Locale) -> Result<Files> {
    let words = Arc::new(Words::with_code_mark(language, &Translations::new(), CODE_MARK));
    Ok(Files::from([
        ("gradebook.csv".to_owned(), csv(book)?),
        ("gradebook.xlsx".to_owned(), xlsx(book)?),
        ("gradebook.html".to_owned(), Pages::new(&words, language)?.render("gradebook.html", book)?.into_bytes()),
    ]))
}

fn headings(book: &Gradebook) -> impl Iterator<Item = &str> {
    ["id", "name", "group", "total"].into_iter().chain(book.assignments.iter().map(String::as_str))
}

fn texts(student: &Progress) -> [&str; 3] {
    [Some(&student.id), student.name.as_ref(), student.group.as_ref()].map(|text| text.map_or("", String::as_str))
}

fn numbers(student: &Progress) -> impl Iterator<Item = Option<Points>> {
    [student.total].into_iter().chain(student.marks.iter().map(|mark| mark.score))
}

fn csv(book: &Gradebook) -> Result<Vec<u8>> {
    let mut sheet = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    sheet.write_record(headings(book).map(as_text))?;
    for student in &book.students {
        let numbers = numbers(student).map(|points| points.map(|points| points.to_string()).unwrap_or_default());
        sheet.write_record(texts(student).map(as_text).into_iter().chain(numbers))?;
    }
    Ok(sheet.into_inner()?)
}

fn xlsx(book: &Gradebook) -> Result<Vec<u8>> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row_with_format(0, 0, headings(book), &Format::new().set_bold())?;
    for (row, student) in (1..).zip(&book.students) {
        sheet.write_row(row, 0, texts(student).map(|text| visible(text.as_bytes())))?;
        sheet.write_row(row, 3, numbers(student).map(|points| points.map(Points::as_f64)))?;
    }
    sheet.set_freeze_panes(1, 1)?.autofit();
    Ok(workbook.save_to_buffer()?)
}
