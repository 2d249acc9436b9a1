//! Chains in a line: values with only separators between them, as the items of a list have.

use std::collections::HashMap;

use super::output::Template;
use super::vocabulary::{BETWEEN_ITEMS, Part};

const SEPARATORS: &str = ",;|/-+*×·<>≤≥→";

/// Where a template's values lie once each chain of them counts as one.
pub struct Layout {
    /// The same for templates that differ only in the lengths of their chains.
    pub shape: usize,
    pub has_words: bool,
    pub values: Vec<Place>,
    /// The chain that a bare line below would carry on.
    pub open_chain: usize,
}

pub struct Place {
    /// Counted from 1.
    pub chain: usize,
    /// The sign straight before the value, and the sign or word straight after it. Separators do not count.
    pub sign: Option<usize>,
    pub unit: Option<usize>,
}

impl Layout {
    /// `ids` numbers the shapes, signs and units of all templates.
    pub fn of(template: &Template, ids: &mut HashMap<String, usize>) -> Self {
        let mut id_of = |text: String| {
            let next = ids.len();
            *ids.entry(text).or_insert(next)
        };
        let sign_in = |part: &Part| part.symbol().filter(|sign| !SEPARATORS.contains(*sign)).map(String::from);
        let (mut shape, mut values, mut chains, mut is_in_chain) = (String::new(), Vec::<Place>::new(), 0, false);
        for (at, part) in template.parts.iter().enumerate() {
            match part {
                Part::Value => {
                    if !std::mem::replace(&mut is_in_chain, true) {
                        chains += 1;
                        shape.push('\0');
                    }
                    let sign = template.parts[..at].last().and_then(sign_in);
                    let after = template.parts.get(at + 1);
                    let unit = after.and_then(|part| sign_in(part).or(part.word().map(|word| word.plain.clone())));
                    values.push(Place { chain: chains, sign: sign.map(&mut id_of), unit: unit.map(&mut id_of) });
                }
                Part::Symbol(symbol) if SEPARATORS.contains(*symbol) && is_in_chain && !is_arrow(template, at) => {}
                Part::Symbol('=') if is_in_chain && matches!(template.parts[at - 1].symbol(), Some('<' | '>')) => {}
                Part::Word(_) if is_in_chain && BETWEEN_ITEMS.starts(&template.parts[at..]) => {}
                Part::Symbol(symbol) => {
                    shape.push(*symbol);
                    is_in_chain = false;
                }
                Part::Word(word) => {
                    shape.extend([&word.plain, " "]);
                    is_in_chain = false;
                }
            }
        }
        // In `1 then 2 then 3` all but one item has the "unit", and a surplus item could hide at the end.
        let (first_sign, last_unit) =
            (values.first().and_then(|first| first.sign), values.last().and_then(|last| last.unit));
        let places = (0..template.parts.len()).filter(|&at| matches!(template.parts[at], Part::Value));
        let is_value = |at: usize| matches!(template.parts.get(at), Some(Part::Value));
        for (at, Place { sign, unit, .. }) in places.zip(&mut values) {
            sign.take_if(|sign| is_value(at.wrapping_sub(2)) && Some(*sign) != first_sign);
            unit.take_if(|unit| is_value(at + 2) && Some(*unit) != last_unit);
        }
        // What closes a list is on its last line only.
        let shape = id_of(shape.trim_end_matches(['.', ']', '}', ')']).to_owned());
        Self { shape, has_words: template.has_words(), values, open_chain: chains + usize::from(!is_in_chain) }
    }
}

/// In `12 -> 1 2 3` the sign ends a label, for the items after it are not joined so.
fn is_arrow(template: &Template, at: usize) -> bool {
    let mut after = template.parts[at..].iter().skip_while(|part| part.symbol().is_some());
    let is_value = |part: Option<&Part>| matches!(part, Some(Part::Value));
    template.parts[at].symbol().is_some_and(|sign| ">→-".contains(sign))
        && is_value(after.next())
        && after.next().is_some_and(|part| is_value(Some(part)) || part.symbol() == Some(','))
}
