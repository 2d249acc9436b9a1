//! Spreadsheets of marks: a general one, Open eClass's and Canvas's.

use std::collections::HashSet;

use anyhow::Result;
use rust_xlsxwriter::{Format, Workbook};

use super::{Mark, Sheet, scale};
use crate::model::{Origin, Status, eclass_spelling};
use crate::report::sheet::as_text;
use crate::text::visible;

/// That of an assignment in eClass, unless its teacher sets another.
const ECLASS_MAXIMUM: f64 = 10.0;

/// Cells written as strings are never formulas, and keep an id's leading zeros.
pub fn xlsx(marks: &[Mark], maximum: Option<f64>) -> Result<Sheet> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let exercises = marks.iter().take(1).flat_map(|mark| &mark.grade.exercises).map(|exercise| exercise.name.as_str());
    let headings: Vec<&str> =
        ["id", "name", "group", "grade", "out of", "pending"].into_iter().chain(exercises).chain(["comment"]).collect();
    sheet.write_row_with_format(0, 0, headings.iter().copied(), &Format::new().set_bold())?;
    for (row, mark) in (1..).zip(marks) {
        let (student, grade) = (&mark.student, &mark.grade);
        let texts = [Some(&student.id), student.name.as_ref(), student.group.as_ref()];
        sheet.write_row(row, 0, texts.map(|text| text.map(|text| visible(text.as_bytes()))))?;
        let totals = [
            mark.scaled(maximum),
            Some(scale(grade.max_score, grade, maximum)),
            Some(scale(grade.pending, grade, maximum)),
        ];
        let parts = grade
            .exercises
            .iter()
            .map(|each| (each.status != Status::Ungraded || each.is_overridden()).then_some(each.score));
        sheet.write_row(row, 3, totals.into_iter().chain(parts).map(|points| points.map(|points| points.as_f64())))?;
        sheet.write(row, headings.len() as u16 - 1, mark.comment())?;
    }
    sheet.set_freeze_panes(1, 1)?.autofit();
    Ok(Sheet { content: workbook.save_to_buffer()?, ..Sheet::default() })
}

/// No header. One user that eClass does not know as having handed in would reject the whole file.
pub fn eclass(marks: &[Mark], maximum: Option<f64>) -> Result<Sheet> {
    let (rows, mut left_out) =
        placed(marks, maximum, |origin| if let Origin::Eclass { username } = origin { Some(username) } else { None });
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let (mut unsure, mut warnings) = (Vec::new(), Vec::new());
    for (row, &(mark, in_download, score)) in (0..).zip(&rows) {
        let real = mark.student.username.as_ref().filter(|real| eclass_spelling(real) == eclass_spelling(in_download));
        unsure.extend((real.is_none() && in_download.contains('_')).then_some(in_download.as_str()));
        sheet.write(row, 0, real.unwrap_or(in_download))?.write(row, 1, score)?.write(row, 2, mark.comment())?;
    }
    if !unsure.is_empty() {
        let names = unsure.join(", ");
        warnings.push(format!(
            "a `_` may stand for a `.` in these user names: {names}. Grade with eClass's user list as --roster"
        ));
    }
    if maximum.is_none() && rows.iter().any(|(.., score)| *score > ECLASS_MAXIMUM) {
        warnings.push(format!(
            "some grades are above {ECLASS_MAXIMUM}, eClass's usual maximum, and it would refuse the whole file. \
             Give the assignment's maximum in eClass with --max"
        ));
    }
    // eClass itself gives a group the grade of the member who handed in.
    let teams: Vec<_> =
        rows.iter().filter_map(|(mark, ..)| Some((mark.student.team.as_ref()?, mark.grade.score))).collect();
    let covered =
        marks.iter().filter(|it| it.student.team.as_ref().is_some_and(|team| teams.contains(&(team, it.grade.score))));
    let covered: HashSet<_> = covered.map(|mark| &mark.student.id).collect();
    left_out.retain(|id| !covered.contains(id));
    Ok(Sheet { content: workbook.save_to_buffer()?, left_out, warnings })
}

pub fn canvas(marks: &[Mark], maximum: Option<f64>, column: &str) -> Result<Sheet> {
    let (rows, left_out) =
        placed(marks, maximum, |origin| if let Origin::Canvas { user } = origin { Some(user) } else { None });
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet.write_record(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", &as_text(column)])?;
    let possible = marks.first().map(|mark| scale(mark.grade.max_score, &mark.grade, maximum)).unwrap_or_default();
    sheet.write_record(["Points Possible", "", "", "", "", &possible.to_string()])?;
    for (mark, user, score) in rows {
        let name = as_text(mark.student.name.as_ref().unwrap_or(&mark.student.id));
        sheet.write_record([&name, &as_text(user), "", "", "", &score.to_string()])?;
    }
    Ok(Sheet { content: sheet.into_inner()?, left_out, warnings: Vec::new() })
}

/// A mark, with its account and its scaled score.
type Row<'m> = (&'m Mark, &'m String, f64);

/// The students who have an account and a mark, and the ids of the rest.
fn placed<'m>(
    marks: &'m [Mark],
    maximum: Option<f64>,
    account: fn(&Origin) -> Option<&String>,
) -> (Vec<Row<'m>>, Vec<String>) {
    let (mut rows, mut left_out) = (Vec::new(), Vec::new());
    for mark in marks {
        match mark.origin(account).zip(mark.scaled(maximum)) {
            Some((account, score)) => rows.push((mark, account, score.as_f64())),
            None => left_out.push(mark.student.id.clone()),
        }
    }
    (rows, left_out)
}
