//! The `[exercise.facts]` table.

use anyhow::Result;
use indexmap::IndexMap;
use serde::Deserialize;
use toml::Spanned;

use super::document::Document;
use crate::model::{Fact, FactKind, FactSheet, Outcome, Pattern, Precision, Source};

pub type FactEntries = IndexMap<Spanned<String>, FactEntry>;
type Text = Spanned<String>;

#[derive(Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FactEntry {
    #[schemars(with = "Option<String>")]
    number: Option<Text>,
    #[schemars(with = "Option<String>")]
    text: Option<Text>,
    #[schemars(with = "Option<IndexMap<String, String>>")]
    choice: Option<IndexMap<String, Text>>,
    #[schemars(with = "Option<String>")]
    message: Option<Text>,
    #[schemars(with = "Option<String>")]
    phrase: Option<Text>,
    #[schemars(with = "Option<String>")]
    list: Option<Text>,
    #[schemars(with = "Option<String>")]
    rows: Option<Text>,

    #[schemars(with = "Option<String>")]
    none: Option<Text>,
    #[schemars(with = "Option<bool>")]
    or_ask: Option<Spanned<bool>>,
    #[schemars(with = "Option<u8>")]
    decimals: Option<Spanned<u8>>,
    #[schemars(with = "Option<f64>")]
    tolerance: Option<Spanned<f64>>,
    #[serde(rename = "in")]
    #[schemars(with = "Option<Vec<String>>")]
    sources: Option<Spanned<Vec<String>>>,
    words: Option<String>,
    #[schemars(with = "Option<String>")]
    than: Option<Text>,
    #[schemars(with = "Option<IndexMap<String, String>>")]
    means: Option<IndexMap<Text, String>>,
}

pub fn read(document: &Document, entries: FactEntries, asks_again: Option<Text>) -> Result<FactSheet> {
    let facts = entries.into_iter().map(|(name, entry)| fact(document, name, entry));
    Ok(FactSheet {
        facts: facts.collect::<Result<_>>()?,
        asks_again: asks_again.map(|text| plain_pattern(document, &text)).transpose()?,
    })
}

fn fact(document: &Document, name: Text, mut entry: FactEntry) -> Result<Fact> {
    let kind = kind(document, &name, &mut entry)?;
    document.refuse(entry.none.as_ref(), "only a number or a text takes `none`")?;
    document.refuse(entry.decimals.as_ref(), "only a number, a list or rows take `decimals`")?;
    document.refuse(entry.tolerance.as_ref(), "only a number, a list or rows take `tolerance`")?;
    document.refuse(entry.or_ask.as_ref(), "only a message takes `or_ask`")?;
    document.refuse(entry.than.as_ref(), "only a choice takes `than`")?;
    document
        .refuse(entry.means.iter().flat_map(IndexMap::keys).next(), "this is not an outcome of the fact's `choice`")?;
    let sources =
        entry.sources.map(|names| document.require(names, |names| !names.is_empty(), "name \"screen\" or a file"));
    let source = |name: String| if name == "screen" { Source::Screen } else { Source::File(name) };
    Ok(Fact {
        name: name.into_inner(),
        kind,
        sources: sources.transpose()?.map_or(vec![Source::Screen], |names| names.into_iter().map(source).collect()),
        words: words(entry.words),
    })
}

/// Takes from `entry` the keys that its kind uses.
fn kind(document: &Document, name: &Text, entry: &mut FactEntry) -> Result<FactKind> {
    let patterns = [&entry.number, &entry.text, &entry.message, &entry.phrase, &entry.list, &entry.rows];
    let problem = "give exactly one of number, text, choice, message, phrase, list and rows";
    let kinds = patterns.into_iter().flatten().count() + usize::from(entry.choice.is_some());
    document.refuse((kinds != 1).then_some(name), problem)?;
    let mut none = || entry.none.take().map(|text| plain_pattern(document, &text)).transpose();
    let mut precision = || -> Result<Precision> {
        let tolerance = document.within(entry.tolerance.take(), 0.0..=1e9)?.unwrap_or_default();
        Ok(Precision { decimals: entry.decimals.take().map(Spanned::into_inner), tolerance })
    };
    let one_value =
        |text, make| pattern(document, text, make, |count| count == 1, "put {} once, where the value stands");
    Ok(if let Some(text) = &entry.number {
        FactKind::Number { pattern: one_value(text, Pattern::of_numbers)?, none: none()?, precision: precision()? }
    } else if let Some(text) = &entry.text {
        FactKind::Text { pattern: one_value(text, Pattern::of_text)?, none: none()? }
    } else if let Some(text) = &entry.list {
        FactKind::List { pattern: one_value(text, Pattern::of_list)?, precision: precision()? }
    } else if let Some(text) = &entry.rows {
        let pattern = pattern(document, text, Pattern::of_numbers, |count| count >= 1, "put {} for each column")?;
        FactKind::Rows { pattern, precision: precision()? }
    } else if let Some(text) = &entry.phrase {
        FactKind::Phrase { pattern: plain_pattern(document, text)? }
    } else if let Some(text) = &entry.message {
        let or_ask = entry.or_ask.take().is_some_and(Spanned::into_inner);
        FactKind::Message { pattern: plain_pattern(document, text)?, or_ask }
    } else {
        let choice = entry.choice.take().unwrap_or_default();
        let problem = "a choice needs two outcomes or more; for one, use `message`";
        document.refuse((choice.len() < 2).then_some(name), problem)?;
        let mut outcome = |(name, text): (String, Text)| {
            let means = entry.means.as_mut().and_then(|means| means.shift_remove(name.as_str()));
            Ok(Outcome { name, pattern: plain_pattern(document, &text)?, words: words(means) })
        };
        let outcomes = choice.into_iter().map(&mut outcome).collect::<Result<_>>()?;
        FactKind::Choice { outcomes, than: words(entry.than.take().map(Spanned::into_inner)) }
    })
}

fn plain_pattern(document: &Document, text: &Text) -> Result<Pattern> {
    pattern(document, text, Pattern::of_text, |count| count == 0, "this takes no {}; write * for a part that varies")
}

fn pattern(
    document: &Document,
    text: &Text,
    make: fn(&str) -> Result<Pattern, regex::Error>,
    is_value_count: fn(usize) -> bool,
    problem: &str,
) -> Result<Pattern> {
    let is_blank = text.get_ref().trim_matches([' ', '\t', '*']).is_empty();
    document.refuse(is_blank.then_some(text), "copy a piece of a line that the reference prints")?;
    let made = make(text.get_ref()).map_err(|error| document.mistake(text.span(), &error.to_string()))?;
    document.refuse((!is_value_count(made.value_count())).then_some(text), problem)?;
    Ok(made)
}

/// A list is written with commas, so that an entry may be several words.
fn words(list: Option<String>) -> Vec<String> {
    let entries = list.iter().flat_map(|list| list.split(',')).map(str::trim);
    entries.filter(|entry| !entry.is_empty()).map(String::from).collect()
}
