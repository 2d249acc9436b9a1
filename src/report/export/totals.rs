//! Final grades for the gradebooks of Moodle, Canvas and Open eClass. They go by the roster,
//! however the work came in.

use anyhow::Result;
use rust_xlsxwriter::Workbook;

use super::Sheet;
use super::gradebook::{canvas_sheet, eclass_name, warn_of_unsure_names};
use crate::model::{Gradebook, Points, Student};
use crate::report::sheet::{BYTE_ORDER_MARK, as_text};
use crate::text::visible;

/// By the name of each file. Students without a total are in none.
pub fn totals(book: &Gradebook) -> Result<Vec<(&'static str, Sheet)>> {
    let enrolled = book.students.iter().filter(|row| !row.is_off_roster);
    let rows: Vec<_> =
        enrolled.filter_map(|row| Some((&row.student, row.total.as_ref()?.points))).collect();
    let title = book.scheme.title.as_deref().unwrap_or("Total");
    let canvas_rows =
        rows.iter().map(|&(student, total)| (student, student.id.as_str(), total.to_string()));
    let canvas = Sheet {
        content: canvas_sheet(title, book.scheme.max_total(), canvas_rows)?,
        ..Sheet::default()
    };
    let mut sheets = vec![("moodle.csv", moodle(title, &rows)?), ("canvas.csv", canvas)];
    if rows.iter().any(|(student, _)| eclass_name(student).is_some()) {
        sheets.push(("eclass.xlsx", eclass(title, &rows)?));
    }
    Ok(sheets)
}

/// Moodle's import lets the teacher choose which of the three columns names the student.
fn moodle(title: &str, rows: &[(&Student, Points)]) -> Result<Sheet> {
    let mut sheet = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    sheet.write_record(["ID number", "Email address", "Username", &as_text(title)])?;
    for (student, total) in rows {
        let names = [Some(&student.id), student.email.as_ref(), student.username.as_ref()];
        let names = names.map(|name| as_text(name.map_or("", String::as_str)));
        sheet.write_record(names.into_iter().chain([total.to_string()]))?;
    }
    Ok(Sheet { content: sheet.into_inner()?, ..Sheet::default() })
}

/// eClass passes over four rows, and then reads the user name from the fourth column and the grade
/// from the sixth.
fn eclass(title: &str, rows: &[(&Student, Points)]) -> Result<Sheet> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, title)?.write_row(
        3,
        0,
        ["name", "group", "id", "username", "email", "grade"],
    )?;
    let (known, unknown): (Vec<_>, Vec<_>) =
        rows.iter().copied().partition(|row| eclass_name(row.0).is_some());
    for (row, &(student, total)) in (4..).zip(&known) {
        let Student { name, group, id, email, .. } = student;
        let texts = [name.as_ref(), group.as_ref(), Some(id), eclass_name(student), email.as_ref()];
        sheet.write_row(row, 0, texts.map(|text| text.map(|text| visible(text.as_bytes()))))?;
        sheet.write(row, 5, total.as_f64())?;
    }
    Ok(Sheet {
        content: workbook.save_to_buffer()?,
        left_out: unknown.into_iter().map(|(student, _)| student.id.clone()).collect(),
        warnings: Vec::from_iter(warn_of_unsure_names(
            known.into_iter().map(|(student, _)| student),
        )),
    })
}
