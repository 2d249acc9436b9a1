//! What becomes of a printed result: the draft of a fact, or a reason why it is not checked.

use toml::Table;

use super::fields::{Field, Unchecked};
use super::input::is_number;
use super::lines::Printed;
use super::names::{self, StockNames};
use crate::judge::output::Number;
use crate::model::Shape;

/// What is demanded of a value that the solution does not round: this many digits of a typical
/// value.
const DIGITS_OF_UNROUNDED: i32 = 2;

/// The fields that seem to be no results, each with the reason.
pub type UncheckedFields<'p> = Vec<(Field<'p>, Unchecked)>;

pub struct Drafts {
    pub facts: Vec<Draft>,
    pub unchecked: Vec<(String, Unchecked)>,
    pub asks_again: Option<String>,
    pub words: &'static StockNames,
}

/// A fact whose patterns are not written yet.
pub struct Draft {
    /// It may be empty, or another fact's too.
    pub name: String,
    pub subject: Subject,
    /// Its keys besides the patterns.
    pub options: Table,
    /// How many the solution prints.
    pub decimals: usize,
}

/// Lines are given by their indexes, and values by a line and an index in it.
pub enum Subject {
    Values {
        shape: Shape,
        places: Vec<(usize, usize)>,
        none: Vec<usize>,
    },
    /// With each outcome's name. One outcome is a message.
    Outcomes(Vec<(String, Vec<usize>)>),
    Figure {
        characters: String,
        line: usize,
    },
}

impl Drafts {
    pub fn new(printed: &Printed) -> Self {
        let is_greek =
            printed.screens.iter().any(|screen| screen.text.contains(|c| ('α'..='ω').contains(&c)));
        let words = if is_greek { &names::GREEK } else { &names::ENGLISH };
        Self { facts: Vec::new(), unchecked: Vec::new(), asks_again: None, words }
    }

    /// Whether there is more to check than complaints.
    pub fn has_a_result(&self) -> bool {
        self.facts
            .iter()
            .any(|fact| !matches!(&fact.subject, Subject::Outcomes(all) if all.len() == 1))
    }

    pub fn add(&mut self, name: String, subject: Subject) -> &mut Draft {
        self.facts.push_mut(Draft { name, subject, options: Table::new(), decimals: 0 })
    }

    /// A fact for one field, or for several that make a list or the columns of a table.
    pub fn add_values(&mut self, name: String, shape: Shape, fields: &[&Field]) -> &mut Draft {
        let mut places: Vec<_> = fields.iter().flat_map(|field| field.places.clone()).collect();
        places.sort_unstable();
        let fact = self.add(name, Subject::Values { shape, places, none: Vec::new() });
        if shape.is_text() {
            return fact;
        }
        let items = fields.iter().flat_map(|field| field.by_turn()).flat_map(|(_, items)| items);
        let numbers: Vec<Number> =
            items.filter(|item| is_number(item)).filter_map(Number::plain).collect();
        fact.decimals =
            numbers.iter().map(|number| number.decimals.max(0) as usize).max().unwrap_or(0);
        if fields.iter().flat_map(|field| field.values()).any(|value| value.is_unrounded) {
            let needed = needed_decimals(&numbers);
            if needed < fact.decimals as i32 {
                fact.set("decimals", needed);
            }
        }
        let separator =
            fields[0].separator().filter(|separator| !["", ",", ";"].contains(separator));
        if matches!(shape, Shape::List | Shape::Matrix)
            && let Some(separator) = separator
        {
            fact.set("separator", separator);
        }
        fact
    }
}

/// The six decimals of `%f` are no demand of the task. Students will round, to one decimal or more.
fn needed_decimals(numbers: &[Number]) -> i32 {
    let mut sizes: Vec<f64> =
        numbers.iter().map(|number| number.value.abs()).filter(|size| *size > 0.0).collect();
    sizes.sort_by(f64::total_cmp);
    let typical = sizes.get(sizes.len() / 2).copied().unwrap_or(1.0);
    (DIGITS_OF_UNROUNDED - 1 - typical.log10().floor() as i32).max(1)
}

impl Draft {
    pub fn set(&mut self, key: &str, value: impl Into<toml::Value>) {
        self.options.insert(key.to_owned(), value.into());
    }

    /// The lines that state it, without a message that there is no value.
    pub fn lines(&self) -> Vec<usize> {
        match &self.subject {
            Subject::Values { places, .. } => places.iter().map(|(line, _)| *line).collect(),
            Subject::Outcomes(outcomes) => {
                outcomes.iter().flat_map(|(_, lines)| lines.clone()).collect()
            }
            Subject::Figure { line, .. } => vec![*line],
        }
    }

    pub fn first_line(&self) -> usize {
        self.lines().into_iter().min().unwrap_or_default()
    }
}
