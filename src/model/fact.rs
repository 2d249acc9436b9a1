//! What a freely worded output has to say, as the assignment declares it.

use super::{Pattern, Shape};

#[derive(Debug, Default)]
pub struct FactSheet {
    pub facts: Vec<Fact>,
    /// What the reference prints when it refuses a line of input.
    pub asks_again: Option<Pattern>,
    /// Whether a case's points are shared among its facts. Otherwise one wrong fact costs the whole
    /// case.
    pub has_credit_by_fact: bool,
    /// Whether a person judges an answer that is right but for its form, such as its order or its
    /// decimals.
    pub asks_about_near_misses: bool,
}

impl FactSheet {
    pub fn covers_file(&self, name: &str) -> bool {
        let mut sources = self.facts.iter().flat_map(|fact| &fact.sources);
        sources.any(|source| matches!(source, OutputChannel::File(file) if file == name))
    }
}

#[derive(Debug)]
pub struct Fact {
    pub name: String,
    pub kind: FactKind,
    /// Every place that has to state it.
    pub sources: Vec<OutputChannel>,
    /// Word beginnings that a label for it is likely to hold.
    pub words: Vec<String>,
    /// Its part of a case's points, beside the other facts' weights.
    pub weight: u32,
    /// What the reference prints when there is no value to give.
    pub none: Option<Outcome>,
    pub precision: Precision,
    /// Unset, another order is a near miss.
    pub any_order: Option<bool>,
    /// Whether the pattern of a pair has the count before the label.
    pub is_count_first: bool,
    /// Whether a person judges its absence.
    pub or_ask: Option<bool>,
    /// A value that goes without saying, such as a denominator of 1.
    pub may_omit: Option<f64>,
    /// The reference's heading, if only the lines straight under it count.
    pub under: Option<Pattern>,
    /// The reference's lines in which it is not, although its pattern fits them.
    pub except: Option<Pattern>,
    /// Which of the values that the pattern finds in a turn is meant, counted from 1.
    pub nth: Option<usize>,
}

impl Fact {
    /// On the screen, with no name and no options.
    pub fn new(kind: FactKind) -> Self {
        Self {
            name: String::new(),
            kind,
            sources: vec![OutputChannel::Screen],
            words: Vec::new(),
            weight: 1,
            none: None,
            precision: Precision::default(),
            any_order: None,
            is_count_first: false,
            or_ask: None,
            may_omit: None,
            under: None,
            except: None,
            nth: None,
        }
    }

    /// How findings name it, so that a fact in two places has two names.
    pub fn label(&self, source: &OutputChannel) -> String {
        match source {
            OutputChannel::File(file) => format!("{} ({file})", self.name),
            OutputChannel::Screen => self.name.clone(),
        }
    }
}

#[derive(Clone, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub enum OutputChannel {
    #[default]
    Screen,
    File(String),
}

#[derive(Debug)]
pub enum FactKind {
    /// What the pattern's `{}` stands for.
    Value(Shape, Pattern),
    /// The lines that are drawn with these characters alone.
    Figure(String),
    /// One of several outcomes, in the student's words. `than` names what
    /// the fact's `words` are compared with, where the outcomes are above and below.
    Choice { outcomes: Vec<Outcome>, than: Vec<String> },
    /// Words of the same meaning, said exactly when the reference says this.
    Message(Pattern),
    /// These very words, exactly when the reference says them.
    Phrase(Pattern),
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
