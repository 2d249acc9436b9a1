//! The compiler does not see the catalogues, so these tests hold them and the code together.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use walkdir::WalkDir;

use super::{ENGLISH, GREEK};

/// Each key, with the names of its message's values.
fn values_by_key(catalogue: &str) -> BTreeMap<String, BTreeSet<String>> {
    let value = Regex::new(r"\{ \$(\w+)").unwrap();
    let (mut found, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in catalogue.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            key = line.split_once(" = ").unwrap().0;
        }
        found
            .entry(key.to_owned())
            .or_default()
            .extend(value.captures_iter(line).map(|name| name[1].to_owned()));
    }
    found
}

fn all_sources() -> String {
    let files = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter().flatten();
    let sources = files.filter(|file| file.path().extension().is_some_and(|ending| ending == "rs"));
    sources.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect()
}

/// The names in `, a, b = f(x, y))`, which follows the key of a `say!`.
fn names_given(rest: &str) -> BTreeSet<String> {
    let (mut outermost, mut depth) = (String::new(), 0);
    for character in rest.chars() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outermost.push(character),
            _ => {}
        }
    }
    let names = outermost.split(',').filter_map(|argument| argument.split_whitespace().next());
    names.map(String::from).collect()
}

#[test]
fn both_languages_have_the_same_keys_and_values() {
    let (english, greek) = (values_by_key(ENGLISH), values_by_key(GREEK));
    let differing: Vec<_> = english
        .keys()
        .chain(greek.keys())
        .filter(|key| english.get(*key) != greek.get(*key))
        .collect();
    assert!(english.len() > 100 && differing.is_empty(), "{differing:?}");
}

#[test]
fn every_message_gets_its_values_and_is_used() {
    let (catalogue, sources) = (values_by_key(ENGLISH), all_sources());
    for call in Regex::new(r#"say!\(\s*"([\w-]+)""#).unwrap().captures_iter(&sources) {
        assert_eq!(
            catalogue.get(&call[1]),
            Some(&names_given(&sources[call.get_match().end()..])),
            "{}",
            &call[1]
        );
    }
    let unused: Vec<_> =
        catalogue.keys().filter(|key| !sources.contains(&format!("\"{key}\""))).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn no_error_or_warning_is_worded_in_the_code() {
    let worded = Regex::new(
        r#"(?:bail!|anyhow!|eprintln!|\.context|print_line|print_visible)\(\s*"[^"{]*\w \w[^"]*""#,
    )
    .unwrap();
    let found: Vec<_> =
        worded.find_iter(&all_sources()).map(|found| found.as_str().to_owned()).collect();
    assert!(found.is_empty(), "{found:#?}");
}
