//! What staff mark by hand in an exercise.

use serde::{Deserialize, Serialize};

use super::{Change, Points};

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Rubric(pub Vec<Criterion>);

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Criterion {
    pub name: String,
    pub points: Points,
    pub items: Vec<RubricItem>,
}

/// A remark with a value. Decisions hold only its name, so a new value or text reaches all who have
/// it.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct RubricItem {
    pub name: String,
    pub text: String,
    pub points: Change,
}

impl Rubric {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn points(&self) -> Points {
        self.0.iter().map(|criterion| criterion.points).sum()
    }

    pub fn items(&self) -> impl Iterator<Item = &RubricItem> {
        self.0.iter().flat_map(|criterion| &criterion.items)
    }

    pub fn item(&self, name: &str) -> Option<&RubricItem> {
        self.items().find(|item| item.name == name)
    }
}

impl Criterion {
    /// Whether it starts at zero, as it does if it has items that earn points. Otherwise it starts
    /// full.
    pub fn is_earned(&self) -> bool {
        self.items.iter().any(|item| item.points > Change::default())
    }

    /// Each item counts once, on however many lines it is.
    pub fn score(&self, has_item: impl Fn(&str) -> bool) -> Points {
        let change =
            self.items.iter().filter(|item| has_item(&item.name)).map(|item| item.points).sum();
        if self.is_earned() { Points::ZERO } else { self.points }.changed(change).min(self.points)
    }
}
