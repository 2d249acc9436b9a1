//! `grades.csv`.

use anyhow::Result;

use crate::model::{Grade, Status};
use crate::text::visible;

/// Tells Excel that the file is UTF-8.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn grades(students: &[Grade]) -> Result<Vec<u8>> {
    let mut sheet = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    let exercises = students.iter().take(1).flat_map(|student| &student.exercises);
    let columns = exercises.flat_map(|exercise| {
        [as_text(&exercise.name), as_text(&format!("{} status", exercise.name))]
    });
    let has_names =
        students.iter().any(|student| student.name.is_some() || student.group.is_some());
    let columns =
        columns.chain(["name", "group"].map(String::from).into_iter().filter(|_| has_names));
    sheet.write_record(
        ["id", "score", "max_score", "pending"].map(String::from).into_iter().chain(columns),
    )?;
    for student in students {
        // An empty cell, unlike a zero, cannot be uploaded as a mark by mistake.
        let unless = |is_blank: bool, score: String| if is_blank { String::new() } else { score };
        let total = unless(!student.has_mark(), student.score.to_string());
        let mut row = vec![
            as_text(&student.id),
            total,
            student.max_score.to_string(),
            student.pending.to_string(),
        ];
        for exercise in &student.exercises {
            row.push(unless(
                exercise.status == Status::Ungraded && !exercise.is_overridden(),
                exercise.score.to_string(),
            ));
            row.extend(serde_json::to_value(exercise.status)?.as_str().map(String::from));
        }
        if has_names {
            row.extend(
                [&student.name, &student.group]
                    .map(|text| as_text(text.as_deref().unwrap_or_default())),
            );
        }
        sheet.write_record(row)?;
    }
    Ok(sheet.into_inner()?)
}

/// Keeps a spreadsheet from taking the text for a formula.
pub fn as_text(text: &str) -> String {
    let text = visible(text.as_bytes());
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
