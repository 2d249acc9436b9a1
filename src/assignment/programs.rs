//! The keys that name programs: how students' files are built, and the instructor's own.

use std::path::{Path, PathBuf};

use anyhow::Result;
use indexmap::IndexMap;
use toml::Spanned;

use super::document::Document;
use super::files::{read_file, read_source};
use super::keys::{Declared, Entry};
use crate::model::{Files, Recipe, Reference, Sample, SourceFile, Status, same_ending};

pub struct Programs<'a> {
    pub document: &'a Document,
    pub folder: &'a Path,
}

impl Programs<'_> {
    pub fn recipe(&self, entry: &mut Entry, allow_old_habits: bool) -> Result<Recipe> {
        let document = self.document;
        let build = entry.build.take();
        let run = entry.run.take().map(|run| self.run(&run, build.is_some())).transpose()?;
        if run.is_none() {
            document.refuse(build.as_ref(), "say what to run after the build, such as run = \"./main\"")?;
        } else {
            let flag = entry.cflags.iter().flatten().next();
            document.refuse(flag, "cflags have no effect with `run`; put them in the `build` command")?;
        }
        let each = |list: Option<Vec<Spanned<String>>>, test: fn(&String) -> bool, problem| {
            let checked = |list: Vec<_>| list.into_iter().map(|item| document.require(item, test, problem)).collect();
            list.map(checked).transpose() as Result<Option<Vec<String>>>
        };
        let cflags = each(entry.cflags.take(), |flag| !flag.contains(" -"), "give each flag as a string of its own")?;
        let is_pattern = |name: &String| !name.is_empty() && !name.contains('/') && name.matches('*').count() <= 1;
        let extra_files = each(entry.extra_files.take(), is_pattern, "give a file name, with * at most once")?;
        let mut supplied = Files::new();
        for written in entry.supplied.drain(..) {
            let path = self.file(written.get_ref()).ok_or_else(|| self.no_such_file(&written))?;
            let name = written.get_ref().rsplit('/').next().unwrap_or_default();
            let clashes = name == entry.file.get_ref() || supplied.insert(name.to_owned(), read_file(&path)?).is_some();
            document.refuse(clashes.then_some(&written), "the build already has a file of this name")?;
        }
        Ok(Recipe {
            cflags: cflags.unwrap_or_else(|| vec!["-Wall".to_owned()]),
            allow_old_habits: entry.allow_old_habits.unwrap_or(allow_old_habits && run.is_none()),
            extra_files: extra_files.unwrap_or_else(|| run.iter().map(|_| "*".to_owned()).collect()),
            supplied,
            build: build.map(Spanned::into_inner),
            run: run.unwrap_or_default(),
        })
    }

    fn run(&self, written: &Spanned<String>, has_build: bool) -> Result<Vec<String>> {
        let words = shlex::split(written.get_ref()).unwrap_or_default();
        let problem = match words.first().map(|first| first.starts_with("./")) {
            None => "give a command, such as \"./main\" or \"python3 {file}\"",
            Some(true) if !has_build => "add the `build` command that makes this program",
            Some(true) if words.len() > 1 => "give the program alone; arguments belong in each case.toml",
            _ => return Ok(words),
        };
        Err(self.document.mistake(written.span(), problem))
    }

    /// A reference, a checker or a generator. A source in the language of `students_file` is built, not run.
    pub fn tool(&self, written: &Spanned<String>, students_file: Option<&str>) -> Result<Reference> {
        let text = written.get_ref();
        let words = if self.file(text).is_some() { Some(vec![text.clone()]) } else { shlex::split(text) };
        let words = words.unwrap_or_default();
        let Some((first, args)) = words.split_first() else {
            return Err(self.document.mistake(written.span(), "give a C file or a command"));
        };
        let is_source = ["a.c", "a.cc", "a.cpp"].into_iter().chain(students_file).any(|like| same_ending(first, like));
        if is_source {
            let path = self.file(first).ok_or_else(|| self.no_such_file(written))?;
            return Ok(Reference::Source { path, args: args.to_vec() });
        }
        let bundled =
            references::names().find(|name| text.strip_prefix("ref-") == Some(name) && self.file(text).is_none());
        // The command runs in an empty folder, so files that it names need their full paths.
        let located = |word: &String| self.file(word).map_or(word.clone(), |path| path.display().to_string());
        let command = || Reference::Command(words.iter().map(located).collect());
        Ok(bundled.map_or_else(command, |name| Reference::Bundled(name.to_owned())))
    }

    /// Grading needs no sample, so only `grader check` minds one that cannot be read.
    pub fn samples(&self, entries: IndexMap<String, Declared>) -> Vec<Sample> {
        let sample = |(path, declared): (String, Declared)| Sample {
            file: read_source(&self.folder.join(&path)).ok().map(|file| SourceFile { path: path.clone(), ..file }),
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
        self.document.mistake(written.span(), "there is no such file beside assignment.toml")
    }
}
