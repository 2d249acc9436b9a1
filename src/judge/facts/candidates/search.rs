//! What every source of candidates looks at, and the tests that they share.

use std::cell::RefCell;

use foldhash::HashMap;

use crate::judge::facts::candidate::{Labelling, Observation};
use crate::judge::facts::claims::Claims;
use crate::judge::facts::key::Key;
use crate::judge::facts::label::Label;
use crate::judge::facts::schedule::{Schedule, Timing};
use crate::judge::output::Output;

/// How far from either end one of several like lines or values is looked for.
const FURTHEST_PICK: usize = 5;
/// An echo or a constant is printed in nearly every case. A line for a few cases says something by
/// being there.
const NEARLY_ALWAYS: f64 = 0.75;

/// All that a source of candidates looks at.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub key: &'a Key<'a>,
    pub all_keys: &'a [Key<'a>],
    pub output: &'a Output<'a>,
    pub schedule: &'a Schedule,
    pub timing: Timing,
    pub claims: &'a Claims,
    pub label_fits: &'a LabelFits,
}

/// By run and value: how well its label fits each key. Many candidates of many keys start with the
/// same value.
pub type LabelFits = RefCell<HashMap<(usize, usize), Vec<i32>>>;

impl Search<'_> {
    pub fn are_answers_single_words(&self) -> bool {
        self.schedule
            .occasions
            .iter()
            .all(|occasion| occasion.due.shown.chars().all(char::is_alphabetic))
    }

    pub fn run_of(&self, observation: &Observation) -> usize {
        self.schedule.occasions[observation.occasion].run
    }

    /// Whether a candidate that repeats the input, or never changes, is right only by luck.
    pub fn may_be_luck(&self, observations: &[Observation]) -> bool {
        let is_in_step =
            |observation: &Observation| self.output.runs[self.run_of(observation)].is_in_step;
        let weight =
            |observation: &Observation| self.schedule.occasions[observation.occasion].weight;
        let all: f64 = self.schedule.occasions.iter().map(|occasion| occasion.weight).sum();
        let is_never_right = observations.iter().all(|observation| observation.agreement.is_miss());
        observations.len() > 1
            && (observations.iter().map(weight).sum::<f64>() >= all * NEARLY_ALWAYS
                || (is_never_right && self.labelling(observations) != Labelling::Own))
            && observations
                .iter()
                .any(|observation| observation.agreement.is_miss() && is_in_step(observation))
    }

    /// By the words beside the first value that the candidate takes.
    pub fn labelling(&self, observations: &[Observation]) -> Labelling {
        let Some(first) = observations.iter().find(|observation| !observation.values.is_empty())
        else {
            return Labelling::Unknown;
        };
        let (run, value) = (self.run_of(first), first.values[0]);
        let mut known = self.label_fits.borrow_mut();
        let fits = known.entry((run, value)).or_insert_with(|| {
            let label = Label::of_value(self.output, run, value);
            let fit = |key: &Key| key.names.iter().map(|name| name.fit(&label)).max().unwrap_or(0);
            self.all_keys.iter().map(fit).collect()
        });
        let own = self.all_keys.element_offset(self.key).map_or(0, |index| fits[index]);
        let best = fits.iter().copied().max().unwrap_or(0);
        if own < best.max(0) {
            Labelling::Other
        } else if own > 0 {
            Labelling::Own
        } else {
            Labelling::Unknown
        }
    }
}

/// Which of several like things in a window is the answer.
#[derive(Clone, Copy)]
pub struct Pick {
    pub skip: usize,
    pub is_from_end: bool,
}

impl Pick {
    /// `surpluses` says for each window how many more things there are than answers due.
    pub fn all(surpluses: impl Iterator<Item = usize> + Clone) -> Vec<Self> {
        let most = surpluses.clone().max().unwrap_or(0);
        let ends: &[bool] = if surpluses.min() == Some(most) && most <= FURTHEST_PICK {
            &[false]
        } else {
            &[false, true]
        };
        let skips = 0..=most.min(FURTHEST_PICK);
        skips
            .flat_map(|skip| ends.iter().map(move |&is_from_end| Self { skip, is_from_end }))
            .collect()
    }

    /// The thing that states answer `rank` of the `due` in its window.
    pub fn of<T>(self, things: &[T], rank: usize, due: usize) -> Option<&T> {
        let start =
            if self.is_from_end { things.len().checked_sub(self.skip + due)? } else { self.skip };
        things.get(start + rank)
    }
}
