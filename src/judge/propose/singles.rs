//! Drafts a fact for each value that is printed once in a turn: a number, a text, or a list on one
//! line.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::draft::{Drafts, UncheckedFields};
use super::fields::{Field, Unchecked};
use super::forms::{Form, content_stems};
use super::input::is_number;
use super::lines::Printed;
use super::names;
use crate::judge::words::are_twins;
use crate::model::Shape;

/// This many numbers in a row, with no words between them, may be a list.
const FEWEST_IN_A_LIST: usize = 3;
const MOST_SEPARATE_NUMBERS: usize = 4;
/// Sizes and a sentinel may be typed besides the items of a list.
const MOST_OTHER_INPUTS: usize = 2;

pub fn draft<'p>(printed: &'p Printed, forms: &[Form], drafts: &mut Drafts) -> UncheckedFields<'p> {
    let fields = fields(printed, forms);
    let mut reasons: Vec<Option<Unchecked>> = fields.iter().map(Field::why_unchecked).collect();
    for (index, field) in fields.iter().enumerate() {
        let mut others = fields.iter().zip(&reasons).filter(|(other, _)| other.is_numeric());
        let is_beside_a_result = others
            .any(|(other, reason)| reason.is_none() && other.places[0].0 == field.places[0].0);
        if is_beside_a_result && field.names_a_choice() {
            reasons[index] = Some(Unchecked::Echo);
        }
    }
    let (mut results, mut unchecked) = (Vec::<&Field>::new(), Vec::new());
    for (field, reason) in fields.iter().zip(&reasons) {
        // The year of the next day is part of the answer, although it seldom changes.
        let mut others = fields.iter().zip(&reasons);
        let is_part_of_a_result =
            others.any(|(other, reason)| reason.is_none() && are_in_one_tuple(field, other));
        match reason {
            _ if results.iter().any(|other| other.is_equal_to(field)) => {
                unchecked.push((field.clone(), Unchecked::Repeat))
            }
            Some(reason) if !is_part_of_a_result => unchecked.push((field.clone(), *reason)),
            _ => results.push(field),
        }
    }
    add_results(&results, drafts);
    unchecked
}

/// Forms that are never printed together may be ways to word one result.
fn fields<'p>(printed: &'p Printed, forms: &[Form]) -> Vec<Field<'p>> {
    let mut fields = Vec::<Field>::new();
    for form in forms.iter().filter(|form| !form.is_table) {
        // Two calls may print the same words in one turn.
        let (mut own, mut times) = (BTreeMap::<_, Vec<_>>::new(), HashMap::<_, usize>::new());
        for &index in &form.lines {
            let line = &printed.lines[index];
            let time = times.entry(line.moment()).or_default();
            *time += 1;
            for value in 0..line.values.len() {
                own.entry((*time, value)).or_default().push((index, value));
            }
        }
        for places in own.into_values() {
            let field = Field { printed, places };
            let moments = field.moments();
            match fields
                .iter_mut()
                .find(|other| are_alike(other, &field) && other.moments().is_disjoint(&moments))
            {
                Some(other) => {
                    other.places.extend(field.places);
                    other.places.sort_unstable();
                }
                None => fields.push(field),
            }
        }
    }
    fields
}

/// Whether one call prints both, or they have the same label.
fn are_alike(first: &Field, second: &Field) -> bool {
    let label = |field: &Field| {
        let (line, index) = (field.first_line(), field.places[0].1);
        let before: Vec<_> = (0..=index).map(|at| content_stems(line.wording_before(at))).collect();
        let is_bare = before.iter().all(Vec::is_empty);
        let after =
            content_stems(line.wording_before(index + 1)).into_iter().next().filter(|_| is_bare);
        (before, after, field.is_numeric())
    };
    let sites = |field: &Field| {
        field
            .values()
            .map(|value| value.site)
            .filter(|site| site.call != 0)
            .collect::<BTreeSet<_>>()
    };
    let are_in_step = first.first_line().values.len() == second.first_line().values.len();
    let last_word = |field: &Field| content_stems(field.label()).pop();
    let are_variants = last_word(first).is_some()
        && last_word(first) == last_word(second)
        && are_twins(&first.first_line().parts(), &second.first_line().parts());
    let unit = |field: &Field| {
        content_stems(field.first_line().wording_before(field.places[0].1 + 1)).into_iter().next()
    };
    let are_spelt_out_alike = sites(first).is_empty()
        && sites(second).is_empty()
        && unit(first).is_some()
        && unit(first) == unit(second);
    label(first) == label(second)
        || (are_in_step
            && (are_variants || are_spelt_out_alike || !sites(first).is_disjoint(&sites(second))))
}

/// The numbers of a field's line that signs join it to, as in `3/4`, `12:30` and `1.3.2024`, and
/// the sign.
fn tuple<'p>(field: &Field<'p>) -> (std::ops::Range<usize>, &'p str) {
    let (line, own) = (field.first_line(), field.places[0].1);
    let is_joined = |at: usize| {
        ["/", ":", "-", "."].contains(&line.wording_before(at))
            && is_number(line.value(at - 1))
            && is_number(line.value(at))
    };
    let start = (1..=own).rfind(|&at| !is_joined(at)).unwrap_or(0);
    let end = (own + 1..line.values.len()).find(|&at| !is_joined(at)).unwrap_or(line.values.len());
    (start..end, line.wording_before(start + 1))
}

fn are_in_one_tuple(field: &Field, other: &Field) -> bool {
    let line = field.places[0].0;
    // As the name in "Surname, I." is.
    let is_word_before_initial =
        gap(field, other) == Some(",") && field.is_one_word() && other.is_one_word();
    is_word_before_initial || tuple(field).0.any(|value| other.places.contains(&(line, value)))
}

pub fn add_results(fields: &[&Field], drafts: &mut Drafts) {
    let mut rest = fields;
    while let Some(field) = rest.first() {
        let in_a_row =
            1 + rest.windows(2).take_while(|pair| are_neighbours(pair[0], pair[1])).count();
        let taken = if in_a_row >= FEWEST_IN_A_LIST && is_a_list(&rest[..in_a_row]) {
            let list = drafts.add_values(names::of_field(field), Shape::List, &rest[..in_a_row]);
            list.set("any_order", false);
            in_a_row
        } else if rest.get(1).is_some_and(|next| are_interchangeable(field, next)) {
            let name = names::of_text(field.label().split([':', '=']).next().unwrap_or_default())
                .replace('1', "");
            drafts.add_values(name, Shape::List, &rest[..2]).set("any_order", true);
            2
        } else {
            add_result(field, drafts);
            1
        };
        rest = &rest[taken..];
    }
}

/// A few numbers in a row are separate results, unless they are the input in another order.
fn is_a_list(fields: &[&Field]) -> bool {
    fields.len() > MOST_SEPARATE_NUMBERS || fields.iter().all(|field| field.is_picked())
}

fn add_result(field: &Field, drafts: &mut Drafts) {
    let (values, sign) = tuple(field);
    let whole_lines = || field.lines().filter(|line| line.values.len() >= values.end);
    let columns: Vec<Vec<&str>> =
        values.clone().map(|at| whole_lines().map(|line| line.value(at)).collect()).collect();
    let part = drafts.words.of_tuple(sign, &columns, field.places[0].1 - values.start);
    let is_denominator = part == Some(drafts.words.fraction[1]);
    let fact = drafts.add_values(
        part.map_or_else(|| names::of_field(field), String::from),
        field.shape(),
        &[field],
    );
    if is_denominator {
        fact.set("may_omit", 1);
    }
    if field.shape() == Shape::List && has_a_fixed_order(field) {
        fact.set("any_order", false);
    }
}

/// Whether the list holds all the typed items, so that their order is the whole task. Words in a
/// row are a phrase.
pub fn has_a_fixed_order(field: &Field) -> bool {
    let is_numeric = field.is_numeric();
    let has_all = field.by_turn().iter().all(|(line, items)| {
        let typed = field.typed_before(line);
        let of_its_kind = typed.iter().filter(|word| is_number(word) == is_numeric).count();
        items.len() + MOST_OTHER_INPUTS >= of_its_kind
    });
    if field.is_picked() { has_all } else { !is_numeric }
}

fn are_numbers_together(first: &Field, second: &Field) -> bool {
    first.shape() == Shape::Number
        && second.shape() == Shape::Number
        && first.moments() == second.moments()
}

/// What stands between two fields, if the second comes next in the same line.
fn gap<'p>(first: &Field, second: &Field<'p>) -> Option<&'p str> {
    let (line, value) = first.places[0];
    (second.places[0] == (line, value + 1))
        .then(|| second.first_line().wording_before(value + 1).trim())
}

fn are_neighbours(first: &Field, second: &Field) -> bool {
    let decimals =
        |field: &Field| field.texts()[0].split_once('.').map(|(_, decimals)| decimals.len());
    let line = first.first_line();
    let has_column_names =
        !line.has_words() && content_stems(&line.heading).len() >= line.values.len();
    are_numbers_together(first, second)
        && matches!(gap(first, second), Some("" | ","))
        && decimals(first) == decimals(second)
        && !has_column_names
}

/// Whether two numbers have labels that do not say which is which: `x1` and `x2`, or "the roots are
/// 3 and 5".
fn are_interchangeable(first: &Field, second: &Field) -> bool {
    let label = |field: &Field| field.first_line().wording_before(field.places[0].1).to_lowercase();
    let own_label = label(second);
    let numbered = own_label
        .split(|c: char| !c.is_alphanumeric())
        .find(|word| word.len() > 1 && word.ends_with('2'));
    let are_numbered_alike =
        numbered.is_some_and(|word| label(first).contains(&word.replace('2', "1")));
    let is_and = |gap: &str| {
        gap.contains(char::is_alphabetic) && !gap.contains(' ') && names::is_joiner(gap)
    };
    let after = second.first_line().wording_before(second.places[0].1 + 1);
    let are_joined = gap(first, second).is_some_and(is_and)
        && label(first).trim() != ","
        && content_stems(after).is_empty();
    // In "the largest and smallest are 9 and 2" the label names both.
    let names_both = first.first_line().wording_before(0).split_whitespace().any(names::is_joiner);
    are_numbers_together(first, second) && (are_numbered_alike || (are_joined && !names_both))
}
