//! The facts with values that have been proposed so far. `singles` and `tables` add to them.

use super::fields::{Field, is_number, is_same, items};
use super::lines::{Line, Printed};
use super::patterns::{self, Wanted};
use super::proposed::{Proposed, Unchecked};
use crate::model::Shape;

pub struct Values<'p> {
    pub printed: &'p Printed<'p>,
    pub is_greek: bool,
    pub facts: Vec<Proposed>,
    pub unchecked: Vec<(String, Unchecked)>,
}

impl Values<'_> {
    pub fn lines(&self) -> &[Line] {
        &self.printed.lines
    }

    /// With the first of the `shapes` for which a pattern can be written.
    pub fn add(
        &mut self,
        name: String,
        shapes: &[Shape],
        fields: &[&Field],
        all: &[&Field],
        separator: &str,
    ) -> Option<&mut Proposed> {
        let first = fields[0].places[0].0;
        let found = shapes.iter().find_map(|&shape| {
            Some((shape, patterns::for_values(self.printed, &Wanted { shape, fields, others: all, separator })?))
        });
        let Some((shape, mut keys)) = found else {
            let line = &self.printed.lines[first];
            self.unchecked.push((format!("“{}”", &line.text[line.start..]), Unchecked::NoPattern));
            return None;
        };
        if matches!(shape, Shape::List | Shape::Items) && self.is_rearranged_input(fields[0]) {
            keys.insert("any_order".to_owned(), false.into());
        }
        let lines = fields.iter().flat_map(|field| &field.places).map(|(line, _)| *line).collect();
        let numbers = fields
            .iter()
            .flat_map(|field| field.texts(&self.printed.lines))
            .flat_map(items)
            .filter(|item| is_number(item));
        let decimals =
            numbers.filter_map(|number| Some(number.split_once('.')?.1.len())).max().filter(|_| !shape.is_text());
        self.facts.push(Proposed { name, keys, shape: Some(shape), decimals: decimals.unwrap_or(0), lines });
        self.facts.last_mut()
    }

    /// A field's items in each turn, with the words of the input so far.
    pub fn by_turn<'f>(&'f self, field: &Field) -> Vec<(Vec<&'f str>, Vec<String>)> {
        let texts: Vec<(&Line, &str)> =
            field.places.iter().map(|(line, _)| &self.lines()[*line]).zip(field.texts(self.lines())).collect();
        let of_turn = |turn: &[(&Line, &'f str)]| {
            let typed = self.printed.typed_before(turn[0].0).join(" ");
            (
                turn.iter().flat_map(|(_, text)| items(text)).collect(),
                typed.split_whitespace().map(String::from).collect(),
            )
        };
        texts.chunk_by(|a, b| a.0.place() == b.0.place()).map(of_turn).collect()
    }

    /// Whether the list holds all the typed items, so that their order is the whole task.
    fn is_rearranged_input(&self, field: &Field) -> bool {
        const MOST_OTHERS: usize = 2;
        self.by_turn(field).iter().all(|(items, typed)| {
            let of_kind = typed.iter().filter(|word| is_number(word) == is_number(items[0])).count();
            items.len() + MOST_OTHERS >= of_kind
                && items.iter().all(|item| typed.iter().any(|word| is_same(word, item)))
        })
    }
}
