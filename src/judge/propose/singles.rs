//! Proposes a fact for each result that is printed once: a number, a text, or a list on one line.

use std::collections::BTreeSet;
use std::ops::Range;

use super::collected::Values;
use super::fields::{Field, Holds};
use super::names;
use super::proposed::Unchecked;
use crate::model::Shape;

impl Values<'_> {
    pub fn add_singles(&mut self, fields: &[Field]) {
        let all: Vec<&Field> = fields.iter().collect();
        let mut results: Vec<&Field> = fields.iter().filter(|field| self.is_result(field)).collect();
        while !results.is_empty() {
            let field = results.remove(0);
            if let Some(at) = results.iter().position(|other| self.are_numbered_alike(field, other)) {
                let pair = [field, results.remove(at)];
                let first = &self.lines()[field.places[0].0];
                let name = names::of_text(
                    &first.text[first.constants[0].clone()].split(':').next().unwrap_or_default().replace('1', ""),
                );
                self.add(name, &[Shape::List], &pair, &all, "");
                continue;
            }
            let (shapes, separator): (&[Shape], _) = match field.holds(self.printed) {
                Holds::Number => (&[Shape::Number], String::new()),
                Holds::Digits => (&[Shape::Digits], String::new()),
                Holds::Numbers(separator) => (&[Shape::List], separator),
                Holds::Words => (&[Shape::Items, Shape::ExactText], String::new()),
                Holds::Picked => (&[Shape::Text], String::new()),
                Holds::Text => (&[Shape::ExactText], String::new()),
            };
            let part = self.part_of_tuple(field, fields).filter(|_| shapes == [Shape::Number]);
            if let Some(fact) =
                self.add(part.map_or_else(|| self.name(field), String::from), shapes, &[field], &all, &separator)
                && matches!(part, Some("denominator" | "παρονομαστής"))
            {
                fact.keys.insert("may_omit".to_owned(), 1.into());
            }
        }
    }

    /// Notes why, if it is not.
    fn is_result(&mut self, field: &Field) -> bool {
        let (texts, first) = (field.texts(&self.printed.lines), &self.printed.lines[field.places[0].0]);
        let cases: BTreeSet<usize> = field.places.iter().map(|(line, _)| self.lines()[*line].case).collect();
        let is_everywhere = cases.len() > 1 && cases.len() == self.printed.cases.len();
        // A limit from the source, as in "fewer than 8 letters", is part of a message.
        let is_a_limit = texts.len() > 1
            && texts.iter().all(|text| *text == texts[0])
            && self.printed.literals.numbers.contains(texts[0]);
        if is_a_limit && !is_everywhere && self.lines().iter().filter(|line| line.place() == first.place()).count() > 1
        {
            return false;
        }
        let reason = if field.is_echo(self.printed) {
            Unchecked::Echo
        } else if is_everywhere && texts.iter().all(|text| *text == texts[0]) {
            Unchecked::NeverVaries
        } else if field.is_counter(self.lines()) && cases.len() < texts.len() {
            Unchecked::Counter
        } else {
            return true;
        };
        self.unchecked.push((format!("{} in “{}”", texts[0], &first.text[first.start..]), reason));
        false
    }

    /// Whether two numbers have labels such as `x1` and `x2`, which do not say which is which.
    fn are_numbered_alike(&self, first: &Field, second: &Field) -> bool {
        let label = |field: &Field| {
            let (line, bytes) = (&self.lines()[field.places[0].0], &field.places[0].1);
            line.constants
                .iter()
                .rfind(|constant| constant.end <= bytes.start)
                .map_or(String::new(), |label| line.text[label.clone()].to_lowercase())
        };
        let (one, other) = (label(first), label(second));
        let place =
            |field: &Field| field.places.iter().map(|(line, _)| self.lines()[*line].place()).collect::<Vec<_>>();
        other.ends_with('2')
            && one.ends_with(&other.replace('2', "1"))
            && place(first) == place(second)
            && [first, second].iter().all(|field| field.holds(self.printed) == Holds::Number)
    }

    fn name(&self, field: &Field) -> String {
        let (index, bytes) = &field.places[0];
        let line = &self.lines()[*index];
        let heading = self.lines()[..*index].last().filter(|_| !line.follows_a_prompt && line.constants.is_empty());
        heading.map_or_else(|| names::of_value(line, bytes), |heading| names::of_text(&heading.wording()))
    }

    /// Its usual name, if it is one of the numbers of a fraction, a time or a date.
    fn part_of_tuple(&self, field: &Field, all: &[Field]) -> Option<&'static str> {
        field.places.iter().find_map(|(index, own)| {
            let text = &self.lines()[*index].text;
            let mut values: Vec<_> = all
                .iter()
                .flat_map(|other| &other.places)
                .filter(|(line, _)| line == index)
                .map(|(_, bytes)| bytes)
                .collect();
            values.sort_by_key(|bytes| bytes.start);
            let gap = |a: &Range<usize>, b: &Range<usize>| {
                Some(&text[a.end..b.start]).filter(|gap| *gap != ": ").unwrap_or_default().trim()
            };
            let tuple =
                values.chunk_by(|a, b| ["/", ":", "-", "."].contains(&gap(a, b))).find(|tuple| tuple.contains(&own))?;
            let names =
                names::of_tuple(gap(tuple[0], tuple.get(1)?), &text[tuple[0].clone()], tuple.len(), self.is_greek)?;
            tuple.iter().position(|bytes| *bytes == own).map(|at| names[at])
        })
    }
}
