//! The keys that name programs: how students' files are built, and the instructor's own.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use encoding_rs::Encoding;
use indexmap::IndexMap;
use regex::Regex;
use toml::Spanned;

use super::checks;
use super::document::Document;
use super::files::{MANIFEST, is_inner_path, read_file, read_project, read_tree};
use super::keys::{Declared, Entry, Manifest};
use super::rust_files::rust_files;
use crate::model::{
    CARGO_MANIFEST, Case, Driver, Files, Recipe, Reference, Sample, SourceFile, Status, file_name,
    same_ending,
};
use crate::terminal::say;
use crate::text::{decode, pattern, plain_name};

pub struct Programs<'a> {
    pub document: &'a Document,
    pub folder: &'a Path,
}

impl Programs<'_> {
    pub fn recipe(
        &self,
        entry: &mut Entry,
        allow_old_habits: bool,
        encoding: Option<&'static Encoding>,
    ) -> Result<Recipe> {
        let document = self.document;
        let build = entry.build.take();
        let run = entry.run.take().map(|run| self.run(&run, build.is_some())).transpose()?;
        if run.is_none() {
            document.refuse(build.as_ref(), &say!("build-needs-run"))?;
        } else {
            let flag = entry.cflags.iter().flatten().next();
            document.refuse(flag, &say!("build-cflags-with-run"))?;
        }
        let each =
            |list: Option<Vec<Spanned<String>>>, test: fn(&String) -> bool, problem: &str| {
                let checked = |list: Vec<_>| {
                    list.into_iter().map(|item| document.require(item, test, problem)).collect()
                };
                list.map(checked).transpose() as Result<Option<Vec<String>>>
            };
        let cflags =
            each(entry.cflags.take(), |flag| !flag.contains(" -"), &say!("build-flag-form"))?;
        let is_pattern = |path: &String| is_inner_path(path) && path.matches('*').count() <= 1;
        let extra_files =
            each(entry.extra_files.take(), is_pattern, &say!("build-extra-file-form"))?;
        let file = entry.file.as_ref().map_or("", |file| file.get_ref());
        let supplied = self.supplied(&entry.supplied, file_name(file))?;
        Ok(Recipe {
            cflags: cflags.unwrap_or_else(|| vec!["-Wall".to_owned()]),
            counts_warnings: false,
            allow_old_habits: entry
                .allow_old_habits
                .unwrap_or(allow_old_habits && (run.is_none() || build.is_some())),
            extra_files: extra_files
                .unwrap_or_else(|| run.iter().map(|_| "*".to_owned()).collect()),
            encoding,
            main_folder: file[..file.len() - file_name(file).len()].to_owned(),
            driver: driver_in(&supplied),
            supplied,
            checks: None,
            build: build.map(Spanned::into_inner),
            run: run.unwrap_or_default(),
        })
    }

    /// Adds the exercise's file of checks to the recipe, and returns its cases.
    pub fn checks(&self, entry: &Entry, recipe: &mut Recipe) -> Result<Vec<Case>> {
        let Some(written) = &entry.checks else { return Ok(Vec::new()) };
        let path = self.file(written.get_ref()).ok_or_else(|| self.no_such_file(written))?;
        let name = plain_name(file_name(written.get_ref()));
        let students_file = entry.file.as_ref().map_or("", |file| file_name(file.get_ref()));
        let problem = if recipe.has_commands() || !name.ends_with(".c") {
            Some(say!("checks-need-usual-build"))
        } else if recipe.driver.is_some() {
            Some(say!("checks-with-driver"))
        } else if entry
            .reference
            .as_ref()
            .is_some_and(|reference| !same_ending(reference.get_ref(), &name))
        {
            Some(say!("checks-need-c-reference"))
        } else if name == students_file || recipe.supplied.contains_key(&name) {
            Some(say!("build-file-twice", name))
        } else {
            None
        };
        if let Some(problem) = problem {
            return Err(self.document.mistake(written.span(), &problem));
        }
        let shown = self.folder.join(written.get_ref()).display().to_string();
        let file = checks::read(
            &Document::in_encoding(&shown, &read_file(&path)?, recipe.encoding),
            &name,
        )?;
        let has_none = file.cases.is_empty();
        self.document.refuse(has_none.then_some(written), &say!("checks-none"))?;
        recipe.supplied.insert(name, file.build.into());
        recipe.checks = Some(file.checks);
        Ok(file.cases)
    }

    /// A file goes into the build under its own name, and what a folder holds under its paths in
    /// that folder.
    fn supplied(&self, entries: &[Spanned<String>], main: &str) -> Result<Files> {
        let mut supplied = Files::new();
        for written in entries {
            let files = match self.file(written.get_ref()) {
                Some(path) => [(file_name(written.get_ref()).to_owned(), read_file(&path)?)].into(),
                None if is_inner_path(written.get_ref().trim_end_matches('/')) => {
                    read_tree(&self.folder.join(written.get_ref()))?
                }
                None => Files::new(),
            };
            if files.is_empty() {
                return Err(self.no_such_file(written));
            }
            for (name, content) in files {
                let problem = say!("build-file-twice", name = file_name(&name));
                let clashes = file_name(&name) == main || supplied.insert(name, content).is_some();
                self.document.refuse(clashes.then_some(written), &problem)?;
            }
        }
        Ok(supplied)
    }

    fn run(&self, written: &Spanned<String>, has_build: bool) -> Result<Vec<String>> {
        let words = shlex::split(written.get_ref()).unwrap_or_default();
        let problem = match words.first().map(|first| first.starts_with("./")) {
            None => say!("run-form"),
            Some(true) if !has_build => say!("run-needs-build"),
            Some(true) if words.len() > 1 => say!("run-has-arguments"),
            _ => return Ok(words),
        };
        Err(self.document.mistake(written.span(), &problem))
    }

    /// A reference, a checker or a generator. A source in the language of `students_file` is built,
    /// not run.
    pub fn tool(
        &self,
        written: &Spanned<String>,
        students_file: Option<&str>,
    ) -> Result<Reference> {
        let text = written.get_ref();
        if !text.is_empty()
            && let Some(path) = self.file(&format!("{text}/{CARGO_MANIFEST}"))
        {
            return Ok(Reference::Source { path, args: Vec::new() });
        }
        let words =
            if self.file(text).is_some() { Some(vec![text.clone()]) } else { shlex::split(text) };
        let words = words.unwrap_or_default();
        let Some((first, args)) = words.split_first() else {
            return Err(self.document.mistake(written.span(), &say!("tool-form")));
        };
        let mut sources =
            ["a.c", "a.cc", "a.cpp", "a.glo", "a.rs"].into_iter().chain(students_file);
        if sources.any(|like| same_ending(first, like)) || file_name(first) == CARGO_MANIFEST {
            let path = self.file(first).ok_or_else(|| self.no_such_file(written))?;
            return Ok(Reference::Source { path, args: args.to_vec() });
        }
        let bundled = references::names()
            .find(|name| text.strip_prefix("ref-") == Some(name) && self.file(text).is_none());
        // The command runs in an empty folder, so files that it names need their full paths.
        let located =
            |word: &String| self.file(word).map_or(word.clone(), |path| path.display().to_string());
        let command = || Reference::Command(words.iter().map(located).collect());
        Ok(bundled.map_or_else(command, |name| Reference::Bundled(name.to_owned())))
    }

    /// Grading needs no sample, so only `grader check` minds one that cannot be read.
    pub fn samples(&self, entries: IndexMap<String, Declared>, recipe: &Recipe) -> Vec<Sample> {
        let sample = |(path, declared): (String, Declared)| Sample {
            file: read_project(&self.folder.join(&path), recipe)
                .ok()
                .map(|file| SourceFile { path: path.clone(), ..file }),
            path,
            status: match declared {
                Declared::Passed => Status::Passed,
                Declared::Review => Status::Review,
                Declared::Failed => Status::Failed,
                Declared::CompileError => Status::CompileError,
            },
        };
        entries.into_iter().map(sample).collect()
    }

    fn file(&self, name: &str) -> Option<PathBuf> {
        self.folder.join(name).canonicalize().ok().filter(|path| path.is_file())
    }

    fn no_such_file(&self, written: &Spanned<String>) -> anyhow::Error {
        self.document.mistake(written.span(), &say!("tool-missing"))
    }
}

/// What the keys of the manifest in `folder` name there: the instructor's programs, and the
/// supplied files.
pub fn tool_paths(folder: &Path) -> Result<Vec<PathBuf>> {
    let manifest: Manifest = Document::read(&folder.join(MANIFEST))?.parse()?;
    let mut paths = Vec::new();
    for entry in manifest.exercise.into_inner() {
        let mut words = Vec::new();
        for tool in
            [entry.reference, entry.generator, entry.checker, entry.checks].into_iter().flatten()
        {
            words.extend(shlex::split(tool.get_ref()).unwrap_or_default());
            words.push(tool.into_inner());
        }
        words.retain(|word| folder.join(word).is_file());
        words.extend(entry.supplied.into_iter().map(Spanned::into_inner));
        let inner = words.iter().map(|word| word.trim_start_matches("./").trim_end_matches('/'));
        paths.extend(inner.filter(|word| is_inner_path(word)).map(|word| folder.join(word)));
    }
    Ok(paths)
}

fn driver_in(supplied: &Files) -> Option<Driver> {
    static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bint\s+main\s*\("));
    static ASSERT: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bassert\s*\("));
    let texts: Vec<String> = supplied.values().map(|bytes| decode(bytes)).collect();
    let main = texts.iter().find(|text| MAIN.is_match(text))?;
    Some(Driver { uses_assert: ASSERT.is_match(main) })
}

/// The files that hold one of the instructor's programs, by their paths from its folder. Headers
/// are not among them.
pub fn tool_files(tool: &Reference) -> Result<Files> {
    let paths = match (tool, tool.rust_path()) {
        (_, Some(path)) => return rust_files(path),
        (Reference::Bundled(_), _) => Vec::new(),
        (Reference::Source { path, .. }, _) => vec![path.as_path()],
        (Reference::Command(words), _) => {
            words.iter().map(Path::new).filter(|word| is_named_file(word)).collect()
        }
    };
    paths
        .into_iter()
        .map(|path| Ok((file_name(&path.to_string_lossy()).to_owned(), read_file(path)?)))
        .collect()
}

/// In a command, the assignment's own files stand by their full paths.
pub fn is_named_file(word: &Path) -> bool {
    word.is_absolute() && word.is_file()
}
