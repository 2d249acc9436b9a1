//! What a copy for students must not hold, under any name: solutions, the generator and hidden cases.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::files::{is_compiled, read_file, read_source};
use crate::model::{Assignment, Case, Exercise, Files, Reference, Status, file_name};
use crate::text::decode;

/// A shorter text may be part of another by chance.
const SHORTEST_SECRET: usize = 20;

pub struct Secrets<'a> {
    programs: Vec<Program>,
    /// The inputs and outputs that only hidden cases have.
    hidden: HashSet<&'a [u8]>,
}

struct Program {
    name: String,
    /// Without white space, so that another layout hides nothing.
    text: String,
}

impl<'a> Secrets<'a> {
    pub fn of(assignment: &'a Assignment) -> Result<Self> {
        let mut programs = Vec::new();
        for exercise in &assignment.exercises {
            let files = secret_files(exercise)?;
            programs.extend(files.into_iter().map(|(name, bytes)| Program { name, text: squeezed(&bytes) }));
        }
        programs.retain(|program| program.text.len() >= SHORTEST_SECRET);
        let cases = || assignment.exercises.iter().flat_map(|exercise| &exercise.cases);
        let visible: HashSet<_> = cases().filter(|case| !case.hidden).flat_map(contents).collect();
        let hidden = cases().filter(|case| case.hidden).flat_map(contents);
        Ok(Self { programs, hidden: hidden.filter(|bytes| !bytes.is_empty() && !visible.contains(bytes)).collect() })
    }

    /// Refuses a file of the copy that gives something away.
    pub fn check(&self, path: &str, content: &[u8]) -> Result<()> {
        let name = file_name(path);
        let advice = "Give students a file without it, or hide that case";
        let text = squeezed(content);
        if let Some(program) = self.programs.iter().find(|program| text.contains(&program.text)) {
            bail!("students need `{name}`, but it would give away your `{}`. {advice}", program.name);
        }
        ensure!(!self.hidden.contains(content), "students need `{name}`, but it is part of a hidden case. {advice}");
        if is_compiled(content) {
            let is_library = name.ends_with(".o") || name.ends_with(".so");
            let is_secret = self.programs.iter().any(|program| stem(&program.name) == stem(name));
            ensure!(is_library && !is_secret, "{path} is a compiled program, and may be a solution. Delete it");
        }
        Ok(())
    }
}

/// The reference with its own headers, the generator, and the samples that pass.
fn secret_files(exercise: &Exercise) -> Result<Files> {
    let mut files = Files::new();
    for tool in exercise.reference.iter().chain(&exercise.generator) {
        let paths = match tool {
            Reference::Bundled(_) => Vec::new(),
            Reference::Source { path, .. } => vec![path.as_path()],
            Reference::Command(words) => words.iter().map(Path::new).filter(|word| is_named_file(word)).collect(),
        };
        for path in paths {
            files.insert(file_name(&path.to_string_lossy()).to_owned(), read_file(path)?);
        }
    }
    if let Some(Reference::Source { path, .. }) = &exercise.reference {
        let mut headers = included_headers(path)?;
        headers.retain(|name, _| exercise.recipe.replacement_for(name).is_none());
        files.extend(headers);
    }
    for sample in exercise.samples.iter().filter(|sample| matches!(sample.status, Status::Passed | Status::Review)) {
        files.extend(sample.file.iter().map(|file| (sample.path.clone(), file.bytes.to_vec())));
    }
    Ok(files)
}

/// In a command, the assignment's own files stand by their full paths.
pub fn is_named_file(word: &Path) -> bool {
    word.is_absolute() && word.is_file()
}

/// The headers beside a source that it names.
pub fn included_headers(source: &Path) -> Result<Files> {
    let source = read_source(source)?;
    let text = decode(&source.bytes);
    let is_included =
        |name: &str| (name.ends_with(".h") || name.ends_with(".hpp")) && text.contains(&format!("\"{name}\""));
    let headers = source.beside.iter().filter(|(name, _)| is_included(name));
    Ok(headers.map(|(name, bytes)| (name.clone(), bytes.to_vec())).collect())
}

fn contents(case: &Case) -> impl Iterator<Item = &[u8]> {
    let files = case.files.values().chain(case.expected.files.values());
    [&case.stdin, &case.expected.stdout].into_iter().chain(files).map(Vec::as_slice)
}

fn squeezed(bytes: &[u8]) -> String {
    decode(bytes).split_whitespace().collect()
}

fn stem(path: &str) -> Option<&str> {
    file_name(path).split('.').next()
}
