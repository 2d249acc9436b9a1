//! What a freely worded output has to say, as the assignment declares it.

use std::ops::Range;

use regex::Regex;

const NUMBER: &str = r"[-+]?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?";
const LIST_GAP: &str = r"[ \t,;]";

#[derive(Debug, Default)]
pub struct FactSheet {
    pub facts: Vec<Fact>,
    /// What the reference prints when it refuses a line of input.
    pub asks_again: Option<Pattern>,
}

impl FactSheet {
    pub fn covers_file(&self, name: &str) -> bool {
        let mut sources = self.facts.iter().flat_map(|fact| &fact.sources);
        sources.any(|source| matches!(source, Source::File(file) if file == name))
    }
}

#[derive(Debug)]
pub struct Fact {
    pub name: String,
    pub kind: FactKind,
    /// Every place that has to state it.
    pub sources: Vec<Source>,
    /// Word beginnings that a label for it is likely to hold.
    pub words: Vec<String>,
}

#[derive(Clone, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub enum Source {
    #[default]
    Screen,
    File(String),
}

#[derive(Debug)]
pub enum FactKind {
    /// `none` is what the reference prints when there is no value to give.
    Number {
        pattern: Pattern,
        none: Option<Pattern>,
        precision: Precision,
    },
    Text {
        pattern: Pattern,
        none: Option<Pattern>,
    },
    /// One of several outcomes, in the student's words. `than` names what
    /// the fact's `words` are compared with, where the outcomes are above and below.
    Choice {
        outcomes: Vec<Outcome>,
        than: Vec<String>,
    },
    /// Anything at all, said exactly when the reference says this. With `or_ask`, a person judges its absence.
    Message {
        pattern: Pattern,
        or_ask: bool,
    },
    /// These very words, exactly when the reference says them.
    Phrase {
        pattern: Pattern,
    },
    /// As many numbers as the reference prints, in its order and in any layout.
    List {
        pattern: Pattern,
        precision: Precision,
    },
    /// Lines of numbers, all of them and in order.
    Rows {
        pattern: Pattern,
        precision: Precision,
    },
}

#[derive(Debug)]
pub struct Outcome {
    pub name: String,
    pub pattern: Pattern,
    /// Word beginnings that show a message to mean this outcome.
    pub words: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Precision {
    /// The fewest decimals to which a number has to be right; by default the reference's.
    pub decimals: Option<u8>,
    pub tolerance: f64,
}

/// A piece of one line of the reference's output: `{}` is a value, `*` anything.
#[derive(Clone, Debug)]
pub struct Pattern {
    text: String,
    regex: Regex,
}

impl Pattern {
    /// A pattern whose values are numbers, or ordinals such as `2nd`.
    pub fn of_numbers(text: &str) -> Result<Self, regex::Error> {
        Self::new(text, &format!("({NUMBER})(?:st|nd|rd|th)?"))
    }

    /// A pattern whose value is one number or several. With no words, it fits only a line that holds nothing else.
    pub fn of_list(text: &str) -> Result<Self, regex::Error> {
        let list = format!("({NUMBER}(?:{LIST_GAP}+{NUMBER})*)");
        Self::new(text, &if text.trim() == "{}" { format!("(?m:^){LIST_GAP}*{list}{LIST_GAP}*(?m:$)") } else { list })
    }

    /// The numbers in a list's value.
    pub fn items(list: &str) -> impl Iterator<Item = &str> {
        list.split([' ', '\t', ',', ';']).filter(|item| !item.is_empty())
    }

    pub fn of_text(text: &str) -> Result<Self, regex::Error> {
        let to_line_end = text.trim_end().ends_with("{}");
        Self::new(text, if to_line_end { r"(\S(?:.*\S)?)" } else { r"(\S.*?)" })
    }

    fn new(text: &str, value: &str) -> Result<Self, regex::Error> {
        let words = text.split_whitespace().map(regex::escape);
        let source = words.collect::<Vec<_>>().join(r"[ \t]+");
        let source = source.replace(r"\*", ".*?").replace(r"\{\}", value);
        Ok(Self { text: text.to_owned(), regex: Regex::new(&source)? })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn value_count(&self) -> usize {
        self.regex.captures_len() - 1
    }

    /// Each match in `output`: its extent and its values.
    pub fn find_in<'o>(&self, output: &'o str) -> impl Iterator<Item = (Range<usize>, Vec<&'o str>)> {
        // Setting up captures costs more than the search, which mostly finds nothing.
        let found = self.regex.is_match(output).then(|| self.regex.captures_iter(output));
        found.into_iter().flatten().map(|captures| {
            let values = captures.iter().skip(1).flatten().map(|value| value.as_str());
            (captures.get_match().range(), values.collect())
        })
    }
}
