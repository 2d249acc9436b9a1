//! The file of staff's corrections to who handed in what.

use anyhow::Result;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::document::Document;
use crate::model::{Assignment, Correction, KeptFile};
use crate::terminal::say;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Corrections {
    format: Option<Spanned<u32>>,
    #[serde(default)]
    correct: Vec<CorrectionEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CorrectionEntry {
    path: Spanned<String>,
    student: Option<Spanned<Value>>,
    exercise: Option<Spanned<String>>,
    #[serde(default)]
    ignore: bool,
}

/// `given_after` is the number of the last delivery when the file was given.
pub fn read_corrections(file: &KeptFile, given_after: usize) -> Result<Vec<Correction>> {
    let document = Document::of(&file.path, &file.content.bytes);
    let Corrections { format, correct } = document.parse()?;
    document.check_format(format, 1)?;
    let student = |id: Spanned<Value>| match id.get_ref() {
        Value::String(id) if !id.trim().is_empty() => Ok(id.trim().to_owned()),
        Value::Integer(id) => Ok(id.to_string()),
        _ => Err(document.mistake(id.span(), &say!("correction-id-in-quotes"))),
    };
    let correction = |entry: CorrectionEntry| {
        let is_muddled = entry.ignore == (entry.student.is_some() || entry.exercise.is_some());
        document.refuse(is_muddled.then_some(&entry.path), &say!("correction-says-nothing"))?;
        let path = entry.path.get_ref().trim().trim_end_matches('/').to_owned();
        document.refuse(path.is_empty().then_some(&entry.path), &say!("correction-path"))?;
        Ok(Correction {
            path,
            student: entry.student.map(student).transpose()?,
            exercise: entry.exercise.map(Spanned::into_inner),
            ignore: entry.ignore,
            given_after,
        })
    };
    correct.into_iter().map(correction).collect()
}

/// Fails if the file names an exercise that the assignment does not have, and that is not among
/// those `renamed`.
pub fn check_corrections(file: &KeptFile, assignment: &Assignment, renamed: &[&str]) -> Result<()> {
    let document = Document::of(&file.path, &file.content.bytes);
    let names: Vec<_> =
        assignment.exercises.iter().map(|exercise| exercise.name.as_str()).collect();
    let problem = say!("correction-unknown-exercise", names = names.join(", "));
    for name in
        document.parse::<Corrections>()?.correct.into_iter().filter_map(|entry| entry.exercise)
    {
        document.require(
            name,
            |name| names.contains(&name.as_str()) || renamed.contains(&name.as_str()),
            &problem,
        )?;
    }
    Ok(())
}
