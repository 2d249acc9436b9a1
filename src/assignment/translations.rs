//! The `[translations.<language>]` tables: the assignment's own words for reports in another language.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use toml::Spanned;

use super::document::Document;
use crate::model::{Comparison, Exercise, Language, Translations};

pub type Tables = BTreeMap<Language, BTreeMap<Spanned<String>, String>>;

pub fn read(document: &Document, tables: Tables, title: &str, exercises: &[Exercise]) -> Result<Translations> {
    let known = translatable(title, exercises, true);
    let entry = |(original, translated)| {
        let problem = "no title, fact or hint reads exactly like this";
        Ok((document.require(original, |original: &String| known.contains(&**original), problem)?, translated))
    };
    let table =
        |(language, table): (_, BTreeMap<_, _>)| Ok((language, table.into_iter().map(entry).collect::<Result<_>>()?));
    tables.into_iter().map(table).collect()
}

/// The texts that reports take from the assignment.
pub fn translatable<'a>(title: &'a str, exercises: &'a [Exercise], with_hidden: bool) -> HashSet<&'a str> {
    let mut texts = HashSet::from([title]);
    for exercise in exercises {
        let cases = exercise.cases.iter().filter(|case| with_hidden || !case.hidden);
        texts.extend(cases.filter_map(|case| case.hint.as_deref()));
        if let Comparison::Facts(sheet) = &exercise.comparison {
            texts.extend(sheet.facts.iter().map(|fact| fact.name.as_str()));
        }
    }
    texts
}
