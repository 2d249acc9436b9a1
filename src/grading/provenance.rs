//! Fingerprints of all that decides the results. They do not depend on where anything lies.

use anyhow::Result;

use crate::build::Gcc;
use crate::intake::further_files;
use crate::model::{Assignment, Provenance, Submission, short_id};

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
