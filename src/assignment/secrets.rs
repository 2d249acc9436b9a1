//! What a copy for students must not hold, under any name: solutions, the generator and hidden
//! cases.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::files::{is_compiled, read_file, read_source};
use super::programs::{tool_files, tool_paths};
use crate::model::{
    Assignment, Case, Exercise, Files, Recipe, Reference, Status, file_name, fits_pattern,
    is_header,
};
use crate::terminal::say;
use crate::text::decode;

/// A shorter text may be part of another by chance.
const SHORTEST_SECRET: usize = 20;
/// The endings of documents and data, which `extra_files = ["*"]` takes along with the code.
const NOT_CODE: [&str; 9] =
    [".md", ".txt", ".csv", ".dat", ".json", ".toml", ".in", ".out", ".ans"];

/// Finds the further files of a source's project. The caller gives it, since that takes knowing
/// languages.
pub type BuiltWith = fn(&Path, &Recipe) -> Result<Vec<PathBuf>>;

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
    pub fn of(assignment: &'a Assignment, folder: &Path, built_with: BuiltWith) -> Result<Self> {
        let folder = folder.canonicalize()?;
        let mut programs = Vec::new();
        for exercise in &assignment.exercises {
            let mut files = secret_files(exercise)?;
            files.extend(project_files(assignment, exercise, &folder, built_with)?);
            programs.extend(
                files.into_iter().map(|(name, bytes)| Program { name, text: squeezed(&bytes) }),
            );
        }
        programs.retain(|program| program.text.len() >= SHORTEST_SECRET);
        let cases = || assignment.exercises.iter().flat_map(|exercise| &exercise.cases);
        let visible: HashSet<_> = cases().filter(|case| !case.hidden).flat_map(contents).collect();
        let hidden = cases().filter(|case| case.hidden).flat_map(contents);
        Ok(Self {
            programs,
            hidden: hidden.filter(|bytes| !bytes.is_empty() && !visible.contains(bytes)).collect(),
        })
    }

    /// Refuses a file of the copy that gives something away.
    pub fn check(&self, path: &str, content: &[u8]) -> Result<()> {
        let name = file_name(path);
        let advice = &say!("copy-secret-advice");
        let text = squeezed(content);
        if let Some(program) = self.programs.iter().find(|program| text.contains(&program.text)) {
            bail!(say!("copy-gives-away", name, program = program.name, advice));
        }
        ensure!(!self.hidden.contains(content), say!("copy-part-of-hidden", name, advice));
        if is_compiled(content) {
            let is_library = name.ends_with(".o") || name.ends_with(".so");
            let is_secret = self.programs.iter().any(|program| stem(&program.name) == stem(name));
            ensure!(is_library && !is_secret, say!("copy-compiled-program", path));
        }
        Ok(())
    }
}

/// The reference with its own headers, the generator, and the samples that pass.
fn secret_files(exercise: &Exercise) -> Result<Files> {
    let mut files = Files::new();
    for tool in exercise.reference.iter().chain(&exercise.generator) {
        files.extend(tool_files(tool)?);
    }
    if let Some(Reference::Source { path, .. }) = &exercise.reference {
        let mut headers = included_headers(path)?;
        headers.retain(|name, _| exercise.recipe.replacement_for(name).is_none());
        files.extend(headers);
    }
    for sample in exercise
        .samples
        .iter()
        .filter(|sample| matches!(sample.status, Status::Passed | Status::Review))
    {
        files.extend(sample.file.iter().map(|file| (sample.path.clone(), file.bytes.to_vec())));
    }
    Ok(files)
}

/// The further files of a reference, without those that only lie among them and are meant for
/// students.
fn project_files(
    assignment: &Assignment,
    exercise: &Exercise,
    folder: &Path,
    built_with: BuiltWith,
) -> Result<Files> {
    let Some(Reference::Source { path: main, .. }) = &exercise.reference else {
        return Ok(Files::new());
    };
    if !exercise.is_in_language(main) {
        return Ok(Files::new());
    }
    let recipe = &exercise.recipe;
    // Checkers and supplied files. The references and generators among these are secret already.
    let named: Vec<_> =
        tool_paths(folder)?.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut files = Files::new();
    for path in built_with(main, recipe)? {
        let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().into_owned();
        let is_named = named.iter().any(|named| path.starts_with(named));
        let is_supplied = recipe.replacement_for(file_name(&name)).is_some();
        if !is_named && !is_supplied && !is_stray_text(file_name(&name), recipe) {
            files.insert(name, read_file(&path)?);
        }
    }
    // The header of a checker, or of another exercise, may lie beside the reference.
    let public = public_files(assignment)?;
    let mut code = decode(&read_file(main)?);
    for content in files.values().filter(|content| !public.contains(*content)) {
        code += &decode(content);
    }
    files.retain(|name, content| {
        let is_unused_header = is_header(name) && !code.contains(file_name(name));
        !(is_unused_header && public.contains(content))
    });
    Ok(files)
}

/// Whether it is a document or data that no pattern but `*` asks for.
fn is_stray_text(name: &str, recipe: &Recipe) -> bool {
    let is_asked_for = recipe
        .extra_files
        .iter()
        .any(|pattern| pattern != "*" && fits_pattern(file_name(pattern), name));
    !is_asked_for && NOT_CODE.iter().any(|ending| name.ends_with(ending))
}

/// The contents of all supplied files, and of the checkers' headers.
fn public_files(assignment: &Assignment) -> Result<HashSet<Vec<u8>>> {
    let mut contents = HashSet::new();
    for exercise in &assignment.exercises {
        contents.extend(exercise.recipe.supplied.values().cloned());
        if let Some(Reference::Source { path, .. }) = exercise.checker() {
            contents.extend(included_headers(path)?.into_values());
        }
    }
    Ok(contents)
}

/// The headers beside a source that it names.
pub fn included_headers(source: &Path) -> Result<Files> {
    let source = read_source(source)?;
    let text = decode(&source.bytes);
    let is_included = |name: &str| is_header(name) && text.contains(&format!("\"{name}\""));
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
