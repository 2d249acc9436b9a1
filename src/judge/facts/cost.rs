//! The one ranking of candidates, for every shape of answer. The cheapest is chosen first.

use super::candidate::{Candidate, Labelling, Understanding};
use crate::judge::output::Origin;

/// A reason for or against a candidate. Its weight is multiplied by how far it applies, from 0 to
/// 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub weight: f64,
    /// The key of its message in `terminal/*.ftl`, which `grader try --explain` shows.
    pub key: &'static str,
}

const fn reason(weight: f64, key: &'static str) -> Reason {
    Reason { weight, key }
}

/// The share of the occasions on which it is wrong. This is the unit of cost.
const DISAGREES: Reason = reason(1.0, "cost-disagrees");
/// A program may word its result in several ways, each for a few cases. Those that are never wrong
/// must come before a line that is printed always and is right in nine cases of ten, such as a
/// price before its discount.
const IS_SOMETIMES_WRONG: Reason = reason(0.2, "cost-sometimes-wrong");
/// Of two places that are both wrong, the closer is more likely the attempt at the answer.
const COMES_CLOSE: Reason = reason(-0.2, "cost-close");
/// Worth less than a right value, so that swapped labels are still found by their values.
const HAS_OWN_LABEL: Reason = reason(-0.15, "cost-own-label");
const HAS_OTHER_LABEL: Reason = reason(0.15, "cost-other-label");
/// It only breaks a tie, as between a date that is repeated and the same date in its new form.
const HAS_SAME_NEIGHBOURS: Reason = reason(-0.01, "cost-neighbours");
/// A running total must not outrank the stated result, unless that is mostly wrong.
const APPEARS_OUT_OF_TURN: Reason = reason(0.4, "cost-out-of-turn");
/// Among many numbers some are right by luck.
const IS_ONE_OF_MANY: Reason = reason(0.5, "cost-one-of-many");
/// A message whose words are understood comes first, even if it is wrong in some cases.
const HAS_UNKNOWN_WORDS: Reason = reason(0.35, "cost-unknown-words");
/// A last resort: it ranks below any one line that is never wrong.
const IS_A_COMBINATION: Reason = reason(0.2, "cost-combination");
/// These earn nothing, however often they are right. The weight puts them past `MOST_USABLE`.
const IS_AN_ECHO: Reason = reason(3.0, "cost-echo");
const IS_CONSTANT: Reason = reason(3.0, "cost-constant");

/// A dearer candidate never earns a point.
pub const MOST_USABLE: f64 = 2.0;
/// Imagined occasions, half of them wrong, that are added to a candidate's record. Being right once
/// proves little.
const PRIOR_OCCASIONS: f64 = 1.0;
/// How much of a miss a near miss is.
const NEAR_MISS: f64 = 0.25;

/// Each reason that applies to a candidate, with what it adds to the cost.
pub fn reasons(candidate: &Candidate) -> Vec<(Reason, f64)> {
    let (record, traits) = (candidate.track_record, &candidate.traits);
    let wrong = record.misses + record.near_misses * NEAR_MISS;
    let understanding = candidate.message.as_ref().map(|message| message.understanding);
    // A place that is never right gains nothing by being seldom there.
    let prior_misses =
        if record.misses == record.total() { PRIOR_OCCASIONS } else { PRIOR_OCCASIONS / 2.0 };
    let degrees = [
        (DISAGREES, (wrong + prior_misses) / (record.total() + PRIOR_OCCASIONS)),
        (
            IS_SOMETIMES_WRONG,
            f64::from(record.misses > 0.0 || (understanding.is_some() && traits.out_of_turn > 0.0)),
        ),
        (COMES_CLOSE, record.similarity / (record.total() + PRIOR_OCCASIONS)),
        (HAS_OWN_LABEL, f64::from(traits.labelling == Labelling::Own)),
        (HAS_OTHER_LABEL, f64::from(traits.labelling == Labelling::Other)),
        (HAS_SAME_NEIGHBOURS, f64::from(traits.has_same_neighbours)),
        (APPEARS_OUT_OF_TURN, traits.out_of_turn),
        (IS_ONE_OF_MANY, traits.crowding),
        (
            HAS_UNKNOWN_WORDS,
            f64::from(understanding.is_some_and(|words| words != Understanding::Confirmed)),
        ),
        (IS_A_COMBINATION, f64::from(traits.is_combination)),
        (IS_AN_ECHO, f64::from(traits.explained_as == Some(Origin::Echo))),
        (IS_CONSTANT, f64::from(traits.explained_as.is_some_and(|origin| origin != Origin::Echo))),
    ];
    let applying = degrees.into_iter().filter(|(_, degree)| *degree > 0.0);
    applying.map(|(reason, degree)| (reason, reason.weight * degree)).collect()
}

pub fn cost(candidate: &Candidate) -> f64 {
    reasons(candidate).iter().map(|(_, cost)| cost).sum()
}
