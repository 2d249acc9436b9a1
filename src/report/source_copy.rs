//! Where the copies of a student's sources lie, beside the report.

use crate::model::{ExerciseRecord, Files, Record, SourceText};
use crate::text::plain_name;

pub fn files(record: &Record) -> Files {
    let mut files = Files::new();
    for exercise in &record.exercises {
        let folder = folder(record, exercise);
        let copy = |source: &SourceText| {
            (format!("{folder}/{}", path(&source.name)), source.text.clone().into())
        };
        files.extend(sources(exercise).iter().map(copy));
    }
    files
}

/// An exercise gets a folder of its own where its files could be mixed up with another's.
pub fn folder(record: &Record, exercise: &ExerciseRecord) -> String {
    let own = sources(exercise);
    let mut others =
        record.exercises.iter().filter(|other| other.name != exercise.name).flat_map(sources);
    let is_mixed =
        others.any(|other| own.len() > 1 || own.iter().any(|source| source.name == other.name));
    if is_mixed { format!("source/{}", plain_name(&exercise.name)) } else { "source".to_owned() }
}

/// Within the exercise's folder.
pub fn path(name: &str) -> String {
    Vec::from_iter(name.split('/').map(plain_name)).join("/")
}

fn sources(exercise: &ExerciseRecord) -> &[SourceText] {
    exercise.attempt.compilation().map_or(&[], |built| &built.sources)
}
