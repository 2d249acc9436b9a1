//! Builds in which the instructor's code calls the student's functions: a file of checks, or a test
//! driver with a `main`.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::adaptation::Adaptation;
use super::additions::Additions;
use super::request::{Build, Request};
use crate::model::Recipe;
use crate::text::{decode, pattern};

/// Makes the `attempt`. If it fails for lack of functions that the driver calls, makes it again
/// with a stub for each, so that only the cases which call one fail.
pub fn with_stubs(
    request: &Request,
    adaptation: &Adaptation,
    attempt: impl Fn(&Additions) -> Result<Build>,
) -> Result<Build> {
    let mut additions = Additions::to(request, adaptation)?;
    let build = attempt(&additions)?;
    let missing = if build.program.is_none() {
        missing_functions(request.recipe, &build.log)
    } else {
        Vec::new()
    };
    if missing.is_empty() {
        return Ok(build);
    }
    additions.objects.extend(request.compiler.compile(
        request.sandbox,
        "stubs.c",
        &stubs(&missing),
    )?);
    let with_stubs = attempt(&additions)?;
    Ok(if with_stubs.program.is_some() { Build { missing, ..with_stubs } } else { build })
}

fn missing_functions(recipe: &Recipe, log: &str) -> Vec<String> {
    static UNDEFINED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"undefined reference to [`']([A-Za-z_][A-Za-z0-9_]*)'"));
    if recipe.driver.is_none() && recipe.checks.is_none() {
        return Vec::new();
    }
    let supplied: String = recipe.supplied.values().map(|source| decode(source) + "\n").collect();
    let words: BTreeSet<_> =
        supplied.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').collect();
    let undefined: BTreeSet<_> =
        UNDEFINED.captures_iter(log).map(|found| found[1].to_owned()).collect();
    undefined.into_iter().filter(|name| name != "main" && words.contains(name.as_str())).collect()
}

fn stubs(names: &[String]) -> String {
    let stub = |name: &String| format!("void {name}(void) {{ __grader_missing(\"{name}\"); }}\n");
    format!(
        "void __grader_missing(const char *name);\n{}",
        String::from_iter(names.iter().map(stub))
    )
}
