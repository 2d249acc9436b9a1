//! Finds the code in a student's folder that is no part of the program, such as another exercise's.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::build::{Build, Request};
use crate::language::interface::Language;
use crate::model::file_name;
use crate::text::{decode, pattern};

/// The files that the compiler was not given and that no used file includes, and those that a
/// supplied file replaced.
pub fn unused_files(language: &dyn Language, request: &Request, build: &Build) -> Vec<String> {
    let recipe = request.recipe;
    let mut unused = language.code_in(request.sources);
    // The main file is what was asked for, whatever the build made of it.
    unused.retain(|source| source.name != request.sources[0].name);
    let mut included: BTreeSet<String> =
        recipe.supplied.values().flat_map(|text| includes(&decode(text))).collect();
    included.extend(includes(&request.sources[0].text));
    let is_compiled = |name: &str| {
        build
            .compiled
            .as_ref()
            .is_none_or(|paths| paths.iter().any(|path| path.trim_start_matches("./") == name))
    };
    while let Some(at) = unused.iter().position(|source| {
        recipe.replacement_for(&source.name).is_none()
            && (is_compiled(&source.name) || included.contains(file_name(&source.name)))
    }) {
        included.extend(includes(&unused.remove(at).text));
    }
    unused.into_iter().map(|source| source.name.clone()).collect()
}

/// The names of the files, without their folders.
fn includes(text: &str) -> Vec<String> {
    static INCLUDE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)"#));
    INCLUDE.captures_iter(text).map(|found| file_name(&found[1]).to_owned()).collect()
}
