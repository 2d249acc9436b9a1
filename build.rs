//! Fingerprints the sources. The cache and shards of one grader are not taken for another's.

use std::hash::{DefaultHasher, Hash, Hasher};

use walkdir::WalkDir;

/// The bundled assignments are embedded, and their sample solutions are links into the last folder.
const INPUTS: [&str; 5] = ["Cargo.lock", "src", "reference", "testcases", "submissions"];

fn main() -> std::io::Result<()> {
    let mut fingerprint = DefaultHasher::new();
    for input in INPUTS {
        println!("cargo::rerun-if-changed={input}");
        for entry in WalkDir::new(input).sort_by_file_name() {
            let path = entry?.into_path();
            if path.is_file() {
                (&path, std::fs::read(&path)?).hash(&mut fingerprint);
            }
        }
    }
    println!("cargo::rustc-env=GRADER_SOURCES={:016x}", fingerprint.finish());
    Ok(())
}
