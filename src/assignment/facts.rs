//! The `[exercise.facts]` table.

use anyhow::Result;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use super::document::Document;
use crate::model::{
    Fact, FactKind, Outcome, OutputChannel, Pattern, PatternOptions, Precision, Shape,
};
use crate::terminal::say;

pub type FactEntries = IndexMap<Spanned<String>, FactEntry>;
type Text = Spanned<String>;
type Patterns = Spanned<OneOrMore>;

const MOST_WEIGHT: u32 = 1000;
/// The name under `means` of the message that there is no value.
const NONE: &str = "none";

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a pattern in quotes, or a list of them")]
enum OneOrMore {
    One(String),
    More(Vec<String>),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FactEntry {
    #[schemars(with = "Option<OneOrMore>")]
    number: Option<Patterns>,
    #[schemars(with = "Option<OneOrMore>")]
    text: Option<Patterns>,
    #[schemars(with = "Option<OneOrMore>")]
    exact_text: Option<Patterns>,
    #[schemars(with = "Option<OneOrMore>")]
    digits: Option<Patterns>,
    #[schemars(with = "Option<OneOrMore>")]
    list: Option<Patterns>,
    #[schemars(with = "Option<OneOrMore>")]
    items: Option<Patterns>,
    #[schemars(with = "Option<OneOrMore>")]
    matrix: Option<Patterns>,
    #[schemars(with = "Option<OneOrMore>")]
    rows: Option<Patterns>,
    #[schemars(with = "Option<OneOrMore>")]
    table: Option<Patterns>,
    #[schemars(with = "Option<OneOrMore>")]
    pairs: Option<Patterns>,
    #[schemars(with = "Option<OneOrMore>")]
    histogram: Option<Patterns>,
    #[schemars(with = "Option<String>")]
    figure: Option<Text>,
    #[schemars(with = "Option<IndexMap<String, OneOrMore>>")]
    choice: Option<IndexMap<String, Patterns>>,
    #[schemars(with = "Option<OneOrMore>")]
    message: Option<Patterns>,
    #[schemars(with = "Option<String>")]
    phrase: Option<Text>,

    #[schemars(with = "Option<OneOrMore>")]
    none: Option<Patterns>,
    #[schemars(with = "Option<bool>")]
    or_ask: Option<Spanned<bool>>,
    #[schemars(with = "Option<u8>")]
    decimals: Option<Spanned<u8>>,
    #[schemars(with = "Option<f64>")]
    tolerance: Option<Spanned<f64>>,
    #[schemars(with = "Option<bool>")]
    any_order: Option<Spanned<bool>>,
    #[schemars(with = "Option<bool>")]
    count_first: Option<Spanned<bool>>,
    #[schemars(with = "Option<f64>")]
    may_omit: Option<Spanned<f64>>,
    #[schemars(with = "Option<u32>")]
    weight: Option<Spanned<u32>>,
    #[serde(rename = "in")]
    #[schemars(with = "Option<Vec<String>>")]
    sources: Option<Spanned<Vec<String>>>,
    #[schemars(with = "Option<String>")]
    under: Option<Text>,
    #[schemars(with = "Option<OneOrMore>")]
    except: Option<Patterns>,
    #[schemars(with = "Option<usize>")]
    nth: Option<Spanned<usize>>,
    #[schemars(with = "Option<bool>")]
    whole_line: Option<Spanned<bool>>,
    #[schemars(with = "Option<String>")]
    separator: Option<Text>,
    words: Option<String>,
    #[schemars(with = "Option<String>")]
    than: Option<Text>,
    #[schemars(with = "Option<IndexMap<String, String>>")]
    means: Option<IndexMap<Text, String>>,
}

impl FactEntry {
    /// The patterns for values that are given, each with the shape that its key stands for.
    fn value_patterns(&self) -> Vec<(Shape, &Patterns)> {
        let keys = [
            (Shape::Number, &self.number),
            (Shape::Text, &self.text),
            (Shape::ExactText, &self.exact_text),
            (Shape::Digits, &self.digits),
            (Shape::List, &self.list),
            (Shape::List, &self.items),
            (Shape::Matrix, &self.matrix),
            (Shape::Table, &self.rows),
            (Shape::Table, &self.table),
            (Shape::Pairs, &self.pairs),
            (Shape::Histogram, &self.histogram),
        ];
        keys.into_iter().filter_map(|(shape, patterns)| Some((shape, patterns.as_ref()?))).collect()
    }

    fn pattern_options(&self) -> PatternOptions<'_> {
        PatternOptions {
            whole_line: self.whole_line.as_ref().is_some_and(|whole_line| *whole_line.get_ref()),
            holds_words: self.items.is_some() || self.table.is_some(),
            separator: self.separator.as_ref().map(|separator| separator.get_ref().as_str()),
        }
    }
}

pub fn read(
    document: &Document,
    entries: FactEntries,
    has_credit_by_fact: bool,
) -> Result<Vec<Fact>> {
    let mut facts = Vec::new();
    for (name, entry) in entries {
        document.refuse(
            entry.weight.as_ref().filter(|_| !has_credit_by_fact),
            &say!("fact-needs-credit"),
        )?;
        facts.push(fact(document, name, entry)?);
    }
    Ok(facts)
}

/// A pattern with no value in it.
pub fn plain_pattern(document: &Document, text: &Text) -> Result<Pattern> {
    let patterns = Spanned::new(text.span(), OneOrMore::One(text.get_ref().clone()));
    pattern(document, &patterns, None, PatternOptions::default())
}

fn fact(document: &Document, name: Text, entry: FactEntry) -> Result<Fact> {
    let kind = kind(document, &name, &entry)?;
    refuse_unused_keys(document, &kind, &entry)?;
    let none = entry
        .none
        .as_ref()
        .map(|none| outcome(document, &entry, NONE, none, PatternOptions::default()));
    let is_weight = |weight: &u32| (1..=MOST_WEIGHT).contains(weight);
    let weight =
        entry.weight.map(|weight| document.require(weight, is_weight, &say!("fact-weight")));
    let nth = entry.nth.map(|nth| document.require(nth, |&nth| nth > 0, &say!("fact-nth")));
    let sources = entry
        .sources
        .map(|names| document.require(names, |names| !names.is_empty(), &say!("fact-source")));
    let source = |name: String| {
        if name == "screen" { OutputChannel::Screen } else { OutputChannel::File(name) }
    };
    Ok(Fact {
        name: name.into_inner(),
        kind,
        sources: sources
            .transpose()?
            .map_or(vec![OutputChannel::Screen], |names| names.into_iter().map(source).collect()),
        words: words(entry.words.as_ref()),
        weight: weight.transpose()?.unwrap_or(1),
        none: none.transpose()?,
        precision: Precision {
            decimals: entry.decimals.map(Spanned::into_inner),
            tolerance: document.within(entry.tolerance, 0.0..=1e9)?.unwrap_or_default(),
        },
        any_order: entry.any_order.map(Spanned::into_inner),
        is_count_first: entry.count_first.is_some_and(Spanned::into_inner),
        or_ask: entry.or_ask.map(Spanned::into_inner),
        may_omit: document.within(entry.may_omit, -1e9..=1e9)?,
        under: entry.under.map(|heading| plain_pattern(document, &heading)).transpose()?,
        except: entry
            .except
            .map(|lines| pattern(document, &lines, None, PatternOptions::default()))
            .transpose()?,
        nth: nth.transpose()?,
    })
}

fn kind(document: &Document, name: &Text, entry: &FactEntry) -> Result<FactKind> {
    let (values, options) = (entry.value_patterns(), entry.pattern_options());
    let others = [
        entry.figure.is_some(),
        entry.choice.is_some(),
        entry.message.is_some(),
        entry.phrase.is_some(),
    ];
    let kinds = values.len() + others.into_iter().filter(|&is_given| is_given).count();
    let problem = &say!("fact-one-kind");
    document.refuse((kinds != 1).then_some(name), problem)?;
    Ok(if let Some(&(shape, patterns)) = values.first() {
        FactKind::Value(shape, pattern(document, patterns, Some(shape), options)?)
    } else if let Some(characters) = &entry.figure {
        let problem = &say!("fact-figure-characters");
        FactKind::Figure(document.require(
            characters.clone(),
            |text| !text.trim().is_empty(),
            problem,
        )?)
    } else if let Some(text) = &entry.phrase {
        FactKind::Phrase(plain_pattern(document, text)?)
    } else if let Some(patterns) = &entry.message {
        FactKind::Message(pattern(document, patterns, None, options)?)
    } else {
        choice(document, name, entry)?
    })
}

fn choice(document: &Document, name: &Text, entry: &FactEntry) -> Result<FactKind> {
    let mut outcomes = Vec::new();
    for (name, patterns) in entry.choice.iter().flatten() {
        outcomes.push(outcome(document, entry, name, patterns, entry.pattern_options())?);
    }
    let problem = &say!("fact-choice-of-one");
    document.refuse((outcomes.len() < 2).then_some(name), problem)?;
    Ok(FactKind::Choice { outcomes, than: words(entry.than.as_ref().map(Spanned::get_ref)) })
}

fn outcome(
    document: &Document,
    entry: &FactEntry,
    name: &str,
    patterns: &Patterns,
    options: PatternOptions,
) -> Result<Outcome> {
    let words = words(entry.means.as_ref().and_then(|means| means.get(name)));
    Ok(Outcome {
        name: name.to_owned(),
        pattern: pattern(document, patterns, None, options)?,
        words,
    })
}

/// A key that would have no effect is a mistake.
fn refuse_unused_keys(document: &Document, kind: &FactKind, entry: &FactEntry) -> Result<()> {
    let shape = if let FactKind::Value(shape, _) = kind { Some(*shape) } else { None };
    let is_single = shape.is_some_and(|shape| !shape.is_collection());
    let is_choice = matches!(kind, FactKind::Choice { .. });
    if shape.is_none() {
        document.refuse(entry.none.as_ref(), &say!("fact-takes-no-none"))?;
    }
    if !is_single {
        document.refuse(entry.nth.as_ref(), &say!("fact-takes-no-nth"))?;
    }
    if shape.is_none_or(Shape::is_text) {
        document.refuse(entry.decimals.as_ref(), &say!("fact-takes-no-decimals"))?;
        document.refuse(entry.tolerance.as_ref(), &say!("fact-takes-no-tolerance"))?;
    }
    if shape.is_none_or(|shape| !shape.is_collection() || shape == Shape::Matrix) {
        document.refuse(entry.any_order.as_ref(), &say!("fact-takes-no-any-order"))?;
    }
    if !matches!(shape, Some(Shape::List | Shape::Matrix)) {
        document.refuse(entry.separator.as_ref(), &say!("fact-takes-no-separator"))?;
    }
    if shape != Some(Shape::Pairs) {
        document.refuse(entry.count_first.as_ref(), &say!("fact-takes-no-count-first"))?;
    }
    if shape != Some(Shape::Number) {
        document.refuse(entry.may_omit.as_ref(), &say!("fact-takes-no-may-omit"))?;
    }
    if matches!(kind, FactKind::Figure(_) | FactKind::Phrase(_)) {
        document.refuse(entry.whole_line.as_ref(), &say!("fact-takes-no-whole-line"))?;
    }
    if matches!(kind, FactKind::Figure(_)) {
        document.refuse(entry.under.as_ref(), &say!("fact-takes-no-under"))?;
        document.refuse(entry.except.as_ref(), &say!("fact-takes-no-except"))?;
    }
    if !is_choice {
        document.refuse(entry.than.as_ref(), &say!("fact-takes-no-than"))?;
    }
    let is_outcome = |name: &&Text| match &entry.choice {
        Some(choice) => choice.contains_key(name.get_ref()),
        None => entry.none.is_some() && name.get_ref() == NONE,
    };
    let unknown = entry.means.iter().flat_map(IndexMap::keys).find(|name| !is_outcome(name));
    document.refuse(unknown, &say!("fact-unknown-outcome"))
}

fn pattern(
    document: &Document,
    patterns: &Patterns,
    shape: Option<Shape>,
    options: PatternOptions,
) -> Result<Pattern> {
    let texts = match patterns.get_ref() {
        OneOrMore::One(text) => std::slice::from_ref(text),
        OneOrMore::More(texts) => texts,
    };
    let is_blank =
        texts.is_empty() || texts.iter().any(|text| text.trim_matches([' ', '\t', '*']).is_empty());
    document.refuse(is_blank.then_some(patterns), &say!("fact-blank-pattern"))?;
    let holes: Vec<usize> = texts.iter().map(|text| text.matches(Pattern::HOLE).count()).collect();
    let (allowed, problem) = match shape {
        None => (0..=0, say!("fact-no-holes")),
        Some(Shape::Pairs | Shape::Histogram) => (2..=2, say!("fact-two-holes")),
        Some(Shape::Table) => (holes[0].max(1)..=holes[0], say!("fact-hole-per-column")),
        Some(Shape::List) => (1..=usize::MAX, say!("fact-hole-for-items")),
        Some(_) => (1..=1, say!("fact-one-hole")),
    };
    document
        .refuse(holes.iter().any(|count| !allowed.contains(count)).then_some(patterns), &problem)?;
    Pattern::new(texts, shape, options)
        .map_err(|error| document.mistake(patterns.span(), &error.to_string()))
}

/// A list is written with commas, so that an entry may be several words.
fn words(list: Option<&String>) -> Vec<String> {
    let entries = list.iter().flat_map(|list| list.split(',')).map(str::trim);
    entries.filter(|entry| !entry.is_empty()).map(String::from).collect()
}
