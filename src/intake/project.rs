//! Picks the files that are built together with an exercise's main file, and gives each its path in
//! the build.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::language;
use crate::model::{
    Exercise, Recipe, SourceFile, SourceText, file_name, fits_pattern, is_header_folder,
    is_source_folder,
};
use crate::text::{decode, decode_as, plain_name};

const MAKEFILES: [&str; 3] = ["Makefile", "makefile", "GNUmakefile"];

/// File contents by path.
type Tree<'f> = BTreeMap<&'f str, &'f Arc<[u8]>>;

/// The main file, then the others by path.
pub fn sources_of(exercise: &Exercise, file: &SourceFile) -> Vec<SourceText> {
    // Other files and commands refer to it by the name that was asked for.
    let keeps_name = exercise.recipe.is_single_file() || exercise.file.contains("{id}");
    sources_for(&exercise.recipe, file, if keeps_name { &file.name } else { &exercise.file })
}

/// The same, with the main file under `name`.
pub fn sources_for(recipe: &Recipe, file: &SourceFile, name: &str) -> Vec<SourceText> {
    let read = |path: &str, bytes: &[u8]| {
        let (text, read_as) = decode_as(bytes, recipe.encoding);
        SourceText { read_as, ..SourceText::new(path, &text) }
    };
    let project = Project::around(recipe, file);
    let folder =
        if recipe.main_folder.is_empty() { project.main_folder } else { &recipe.main_folder };
    let main = read(&format!("{folder}{}", plain_name(name)), &file.bytes);
    let others = project.further_files().into_iter().filter(|(path, _)| *path != main.name);
    let others: Vec<_> = others.map(|(path, bytes)| read(&path, bytes)).collect();
    [vec![main], others].concat()
}

/// The files that are built with `file`, by their paths in the build.
pub fn further_files<'f>(
    recipe: &'f Recipe,
    file: &'f SourceFile,
) -> BTreeMap<String, &'f Arc<[u8]>> {
    Project::around(recipe, file).further_files()
}

/// The part of a hand-in that a build starts from: the main file's folder, or the one above its
/// `src/`.
struct Project<'f> {
    recipe: &'f Recipe,
    main: &'f SourceFile,
    /// Like all paths here, from the project's top. Empty, or ending in `/`.
    main_folder: &'f str,
    files: Tree<'f>,
}

impl<'f> Project<'f> {
    fn around(recipe: &'f Recipe, main: &'f SourceFile) -> Self {
        if recipe.is_single_file() {
            return Self { recipe, main, main_folder: "", files: Tree::new() };
        }
        let top = top_of(recipe, main);
        let inside =
            main.beside.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(top)?, bytes)));
        // No such path can leave the build's folder, or be one of our own.
        let is_plain =
            |path: &str| path.split('/').all(|part| !part.is_empty() && !part.starts_with('.'));
        Self {
            recipe,
            main,
            main_folder: &main.folder[top.len()..],
            files: inside.filter(|(path, _)| is_plain(path)).collect(),
        }
    }

    fn further_files(&self) -> BTreeMap<String, &'f Arc<[u8]>> {
        let (mut taken, usual) = (BTreeMap::new(), self.in_folders(is_usual_folder));
        for pattern in &self.recipe.extra_files {
            let fitting = |path: &&str| fits_pattern(pattern, file_name(path));
            let paths: Vec<&str> = match (pattern.contains('/'), pattern.contains('*')) {
                (true, _) => {
                    taken.extend(self.by_path(pattern));
                    continue;
                }
                (false, false) => usual.iter().copied().filter(fitting).take(1).collect(),
                _ if pattern == "*" => self.everything(),
                // Beside `src/`, a C file is most likely a test with a `main` of its own.
                _ => usual
                    .iter()
                    .copied()
                    .filter(fitting)
                    .filter(|path| !self.is_stray_program(path))
                    .collect(),
            };
            taken.extend(paths.into_iter().map(|path| (path.to_owned(), self.files[path])));
        }
        // The supplied file takes such a copy's place, so that `#include "../include/list.h"` finds
        // it.
        let copies = usual
            .iter()
            .filter(|path| path.contains('/') && self.recipe.replacement_for(path).is_some());
        taken.extend(copies.map(|&path| (path.to_owned(), self.files[path])));
        taken.remove(&format!("{}{}", self.main_folder, self.main.name));
        taken
    }

    /// For a pattern such as `include/*.h`. Mail has no folders, so failing those, the files beside
    /// the main one do.
    fn by_path(&self, pattern: &str) -> Vec<(String, &'f Arc<[u8]>)> {
        let in_place = self.files.iter().filter(|(path, _)| fits_pattern(pattern, path));
        let in_place: Vec<_> = in_place.map(|(path, bytes)| (path.to_string(), *bytes)).collect();
        let folder = &pattern[..pattern.len() - file_name(pattern).len()];
        if !in_place.is_empty() || folder.contains('*') {
            return in_place;
        }
        let beside = self
            .files
            .iter()
            .filter_map(|(path, bytes)| Some((path.strip_prefix(self.main_folder)?, *bytes)));
        let fits = |name: &str| {
            !name.contains('/') && name != self.main.name && fits_pattern(file_name(pattern), name)
        };
        beside
            .filter(|(name, _)| fits(name))
            .map(|(name, bytes)| (format!("{folder}{name}"), bytes))
            .collect()
    }

    /// The usual folders, and any other folder of code that the main file, a Makefile or the
    /// assignment names.
    fn everything(&self) -> Vec<&'f str> {
        let makefiles = MAKEFILES.iter().filter_map(|name| self.files.get(name).copied());
        let text = makefiles
            .chain([&self.main.bytes])
            .fold(instructions(self.recipe), |text, more| text + &decode(more));
        let code = self.files.keys().filter(|path| language::of_file(path).is_some());
        let with_code: BTreeSet<_> = code.filter_map(|path| outer_folder(path)).collect();
        self.in_folders(|folder| {
            is_usual_folder(folder) || (with_code.contains(folder) && mentions(&text, folder))
        })
    }

    /// The paths of the files at the top, beside the main file, and in the `wanted` folders, the
    /// nearest first.
    fn in_folders(&self, wanted: impl Fn(&str) -> bool) -> Vec<&'f str> {
        let own = outer_folder(self.main_folder);
        // A folder with another file of the main one's name holds another version of the program.
        let versions = self.files.keys().filter(|path| file_name(path) == self.main.name);
        let versions: BTreeSet<_> = versions.filter_map(|path| outer_folder(path)).collect();
        let folders: BTreeSet<_> =
            self.files.keys().filter_map(|path| outer_folder(path)).collect();
        let taken = BTreeSet::from_iter(
            folders
                .into_iter()
                .filter(|&it| Some(it) == own || (wanted(it) && !versions.contains(it))),
        );
        let mut paths: Vec<_> = self.files.keys().copied().collect();
        paths.retain(|path| outer_folder(path).is_none_or(|folder| taken.contains(folder)));
        paths.sort_by_key(|path| {
            (
                path.strip_suffix(file_name(path)) != Some(self.main_folder),
                path.matches('/').count(),
            )
        });
        paths
    }

    fn is_stray_program(&self, path: &str) -> bool {
        !self.main_folder.is_empty() && !path.contains('/') && path.ends_with(".c")
    }
}

/// The project's folder within the hand-in.
fn top_of<'f>(recipe: &Recipe, main: &'f SourceFile) -> &'f str {
    if !recipe.main_folder.is_empty() {
        let above = main.folder.strip_suffix(&recipe.main_folder);
        return above
            .filter(|above| above.is_empty() || above.ends_with('/'))
            .unwrap_or(&main.folder);
    }
    let own = file_name(main.folder.trim_end_matches('/'));
    if !is_source_folder(own) {
        return &main.folder;
    }
    let Some(above) = main.folder.strip_suffix(&format!("{own}/")) else {
        return &main.folder;
    };
    let has_makefile = |folder: &str| {
        MAKEFILES.iter().any(|name| main.beside.contains_key(&format!("{folder}{name}")))
    };
    // The assignment's commands expect the sources where they run, unless something says otherwise.
    let is_built_from_above = !recipe.has_commands()
        || mentions(&instructions(recipe), own)
        || (has_makefile(above) && !has_makefile(&main.folder) && !has_supplied_makefile(recipe));
    if is_built_from_above { above } else { &main.folder }
}

fn has_supplied_makefile(recipe: &Recipe) -> bool {
    MAKEFILES.iter().any(|name| recipe.supplied.contains_key(*name))
}

/// The assignment's commands, and its files that are not code.
fn instructions(recipe: &Recipe) -> String {
    let files = recipe.supplied.iter().filter(|(name, _)| language::of_file(name).is_none());
    let commands = recipe.build.iter().chain(&recipe.run).cloned();
    commands.chain(files.map(|(_, bytes)| decode(bytes))).map(|text| text + "\n").collect()
}

fn mentions(text: &str, folder: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c));
    words.any(|word| word.strip_prefix("-I").unwrap_or(word) == folder)
}

fn outer_folder(path: &str) -> Option<&str> {
    path.split_once('/').map(|(folder, _)| folder)
}

fn is_usual_folder(name: &str) -> bool {
    is_source_folder(name) || is_header_folder(name)
}
