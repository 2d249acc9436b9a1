//! Fingerprints of all that decides the results. They do not depend on where anything lies.

use anyhow::Result;
use walkdir::WalkDir;

use super::tools::source_bytes;
use crate::assignment::MANIFEST;
use crate::build::Gcc;
use crate::intake::further_files;
use crate::model::{Assignment, Comparison, Provenance, Submission, short_id};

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
    for exercise in &assignment.exercises {
        exercise.recipe.supplied.iter().for_each(|(name, bytes)| add(&mut files, name, bytes));
        let checker = if let Comparison::Checker(checker) = &exercise.comparison { Some(checker) } else { None };
        checker.into_iter().flat_map(source_bytes).for_each(|bytes| add(&mut files, "checker", &bytes));
    }
    Ok(format!("{} {}", assignment.name, short_id(files.finalize().as_bytes())))
}

pub fn provenance(assignment: &Assignment, submissions: &[Submission]) -> Result<Provenance> {
    let mut work = blake3::Hasher::new();
    for submission in submissions {
        work.update(&serde_json::to_vec(&(&submission.student, submission.extension, &submission.unopened))?);
        for file in submission.files.values().chain(submission.candidates.iter().map(|candidate| &candidate.file)) {
            add(&mut work, &format!("{} {:?}", file.name, file.arrival), &file.bytes);
            let further = assignment.exercises.iter().flat_map(|exercise| further_files(&exercise.recipe, file));
            further.for_each(|(path, bytes)| add(&mut work, &path, bytes));
        }
    }
    Ok(Provenance {
        assignment: assignment.fingerprint.clone(),
        submissions: short_id(work.finalize().as_bytes()),
        grader: concat!(env!("CARGO_PKG_VERSION"), " ", env!("GRADER_SOURCES")).to_owned(),
        compiler: Gcc::or_absent().version.clone(),
    })
}

fn add(fingerprint: &mut blake3::Hasher, name: &str, bytes: &[u8]) {
    fingerprint.update(name.as_bytes()).update(blake3::hash(bytes).as_bytes());
}
