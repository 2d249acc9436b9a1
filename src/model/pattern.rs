//! Finds a fact in the reference's output. Students' output is never matched against a pattern.

use std::ops::Range;

use regex::Regex;

use super::shape::Shape;

pub const NUMBER: &str = r"[-+]?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?";
/// With commas between its thousands, and decimals, which tell it from a list.
pub const GROUPED_NUMBER: &str = r"-?[0-9]{1,3}(?:,[0-9]{3})+\.[0-9]+";
const WORD: &str = r"[\p{L}\p{M}][\p{L}\p{M}'’]*";
const LIST_GAP: &str = r"[ \t,;]";

/// A piece of one line, in which `{}` is a value and `*` anything; or several such pieces, of which
/// any will do.
#[derive(Clone, Debug)]
pub struct Pattern {
    texts: Vec<String>,
    regex: Regex,
    holds_words: bool,
}

#[derive(Clone, Copy, Default)]
pub struct PatternOptions<'a> {
    /// Whether nothing else may stand on the line.
    pub whole_line: bool,
    /// What stands between the items of a list, besides spaces, commas and semicolons.
    pub separator: Option<&'a str>,
    /// Whether the items of a list or a table may be words.
    pub holds_words: bool,
}

pub struct Match {
    pub extent: Range<usize>,
    pub values: Vec<Range<usize>>,
}

impl Pattern {
    pub const HOLE: &str = "{}";
    /// What the bars of a histogram may be drawn with.
    pub const BARS: &str = "*#█■@+=|-";

    /// Without a `shape` it is a message, which has no values.
    pub fn new(
        texts: &[String],
        shape: Option<Shape>,
        options: PatternOptions,
    ) -> Result<Self, regex::Error> {
        let sources: Vec<String> =
            texts.iter().map(|text| regex_source(text, shape, options)).collect();
        Ok(Self {
            texts: texts.to_vec(),
            regex: Regex::new(&sources.join("|"))?,
            holds_words: options.holds_words,
        })
    }

    pub fn holds_words(&self) -> bool {
        self.holds_words
    }

    /// How many values make one row of a fact of this shape.
    pub fn columns(&self, shape: Shape) -> usize {
        if shape.has_columns() { self.text().matches(Self::HOLE).count() } else { 1 }
    }

    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    /// The first piece, which stands for all in messages.
    pub fn text(&self) -> &str {
        &self.texts[0]
    }

    pub fn is_in(&self, output: &str) -> bool {
        self.regex.is_match(output)
    }

    pub fn find_in(&self, output: &str) -> impl Iterator<Item = Match> {
        // Setting up captures costs more than the search, which mostly finds nothing.
        let found = self.is_in(output).then(|| self.regex.captures_iter(output));
        found.into_iter().flatten().map(|captures| Match {
            extent: captures.get_match().range(),
            values: captures.iter().skip(1).flatten().map(|value| value.range()).collect(),
        })
    }
}

fn regex_source(text: &str, shape: Option<Shape>, options: PatternOptions) -> String {
    let words: Vec<String> = text.split_whitespace().map(regex::escape).collect();
    let with_wildcards = words.join(r"[ \t]+").replace(r"\*", ".*?");
    let source = match shape {
        // An empty bar leaves no space before it.
        Some(Shape::Histogram) => {
            let with_label =
                with_wildcards.replacen(r"\{\}", &value_source(text, Shape::Pairs, options), 1);
            let bar = value_source(text, Shape::Histogram, options);
            with_label.replace(r"[ \t]+\{\}", &format!(r"[ \t]*{bar}")).replace(r"\{\}", &bar)
        }
        Some(shape) => with_wildcards.replace(r"\{\}", &value_source(text, shape, options)),
        None => with_wildcards,
    };
    // A list with no words around it would otherwise take the numbers of every line.
    let is_bare_list =
        text.trim() == Pattern::HOLE && matches!(shape, Some(Shape::List | Shape::Matrix));
    if is_bare_list {
        format!("(?m:^){LIST_GAP}*{source}{}*\r?(?m:$)", gap_source(options))
    } else if options.whole_line {
        format!(r"(?m:^)[ \t]*{source}[ \t\r]*(?m:$)")
    } else {
        source
    }
}

fn value_source(text: &str, shape: Shape, options: PatternOptions) -> String {
    let gap = gap_source(options);
    let item = if options.holds_words || shape == Shape::Pairs {
        format!("(?:{NUMBER}|{WORD})")
    } else {
        NUMBER.into()
    };
    match shape {
        Shape::Number => format!("({GROUPED_NUMBER}|{item})(?:st|nd|rd|th)?"),
        Shape::Table | Shape::Pairs => format!("({item})(?:st|nd|rd|th)?"),
        Shape::List | Shape::Matrix => format!("({item}(?:{gap}+{item})*)"),
        Shape::Histogram => {
            let bars: Vec<String> =
                Pattern::BARS.chars().map(|bar| format!("[{bar}](?: ?[{bar}])*")).collect();
            format!("((?:{})?)", bars.join("|"))
        }
        Shape::Digits => "(-?[0-9A-Za-z]+)".to_owned(),
        Shape::Text | Shape::ExactText if text.trim_end().ends_with(Pattern::HOLE) => {
            r"(\S(?:.*\S)?)".to_owned()
        }
        Shape::Text | Shape::ExactText => r"(\S.*?)".to_owned(),
    }
}

fn gap_source(options: PatternOptions) -> String {
    match options.separator.map(str::trim).filter(|separator| !separator.is_empty()) {
        Some(separator) => format!("(?:{LIST_GAP}|{})", regex::escape(separator)),
        None => LIST_GAP.to_owned(),
    }
}
