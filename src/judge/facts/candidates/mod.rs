//! The places where a program might state a fact.
//!
//! Each file here is one source of candidates. None of them chooses; `cost` ranks them all.

mod figures;
mod lists;
mod messages;
mod phrase;
mod search;
mod series;
mod slots;
mod split;
mod tables;
mod texts;
mod wordings;

pub use lists::printed_items;
pub use phrase::Phrase;
pub use search::{LabelFits, Search};
pub use split::one_line_each;
pub use wordings::topic;

use super::candidate::{Candidate, TrackRecord};
use super::cost;
use crate::model::{FactKind, Shape};

/// The cheapest first.
pub fn ranked(search: &Search) -> Vec<Candidate> {
    let mut candidates = match (search.key.shape(), &search.key.fact.kind) {
        (Some(Shape::Number), _) => slots::candidates(search, false),
        (Some(Shape::Text), _) => {
            let in_slots = slots::candidates(search, true)
                .into_iter()
                .filter(|_| search.are_answers_single_words());
            in_slots.chain(texts::candidates(search, Shape::Text)).collect()
        }
        (Some(shape), _) if shape.is_text() => texts::candidates(search, shape),
        (Some(shape), _) if shape.has_columns() => tables::candidates(search),
        (Some(_), _) => lists::candidates(search),
        (None, FactKind::Figure(_)) => figures::candidates(search),
        (None, FactKind::Phrase(pattern)) => phrase::candidates(search, pattern),
        (None, _) => messages::candidates(search),
    };
    for candidate in &mut candidates {
        candidate.track_record =
            TrackRecord::of(candidate, search.schedule, |run| search.output.runs[run].is_in_step);
        candidate.cost = cost::cost(candidate);
    }
    candidates.retain(|candidate| candidate.track_record.total() > 0.0);
    candidates.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    candidates
}
