//! Fingerprints of an assignment, by which the cache knows that it has not changed.

use anyhow::Result;
use walkdir::WalkDir;

use super::runner::Stamps;
use super::tools::{reference_sources, source_bytes};
use crate::assignment::MANIFEST;
use crate::model::{Assignment, Exercise, short_id};

pub fn stamps(assignment: &Assignment) -> Result<Stamps> {
    let entry = |exercise: &Exercise| {
        Ok((exercise.name.clone(), stamp(exercise, &assignment.fingerprint)?))
    };
    assignment.exercises.iter().map(entry).collect()
}

fn stamp(exercise: &Exercise, fingerprint: &str) -> Result<String> {
    let tools =
        [&exercise.reference, &exercise.generator].map(|tool| tool.as_ref().map(source_bytes));
    // A reference that cannot be read is reported elsewhere.
    let all =
        (fingerprint, &exercise.name, exercise.limits, tools, reference_sources(exercise).ok());
    Ok(blake3::hash(&serde_json::to_vec(&all)?).to_string())
}

/// It reads the files again, so it has to follow their loading at once.
pub fn fingerprint(assignment: &Assignment) -> Result<String> {
    let mut files = blake3::Hasher::new();
    if let Some(folder) = &assignment.folder {
        // Only what grading reads: the folder may also hold the submissions or the results.
        let roots = assignment.exercises.iter().map(|exercise| &*exercise.name).chain([MANIFEST]);
        for entry in roots
            .flat_map(|root| WalkDir::new(folder.join(root)).follow_links(true).sort_by_file_name())
            .flatten()
            .filter(|entry| entry.path().is_file())
        {
            let name = entry.path().strip_prefix(folder)?.to_string_lossy();
            add(&mut files, &name, &std::fs::read(entry.path())?);
        }
    }
    if assignment.course.is_some()
        && let Some(deadline) = assignment.deadline.as_ref()
    {
        add(&mut files, "late policy", &serde_json::to_vec(&(deadline.due, &deadline.penalties))?);
    }
    for exercise in &assignment.exercises {
        for (name, bytes) in &exercise.recipe.supplied {
            add(&mut files, name, bytes);
        }
        for bytes in exercise.checker().into_iter().flat_map(source_bytes) {
            add(&mut files, "checker", &bytes);
        }
    }
    Ok(format!("{} {}", assignment.name, short_id(files.finalize().as_bytes())))
}

fn add(fingerprint: &mut blake3::Hasher, name: &str, bytes: &[u8]) {
    fingerprint.update(name.as_bytes()).update(blake3::hash(bytes).as_bytes());
}
