//! Marks, in integer hundredths so that sums are exact.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::terminal::say;

/// With the minus and the dash that word processors put in.
const SIGNS: [char; 4] = ['+', '-', '−', '–'];

/// In hundredths of a point. Never negative: `a - b` stops at zero.
#[derive(Clone, Copy, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub struct Points(u64);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const LEAST: Self = Self(1);

    /// It stops at zero.
    pub fn changed(self, change: Change) -> Self {
        Self(self.0.saturating_add_signed(change.0))
    }

    pub fn rounded(points: f64) -> Self {
        Self((points * 100.0).round() as u64)
    }

    /// Splits into shares in proportion to `weights`. The shares add up exactly.
    pub fn split(self, weights: &[u32]) -> Vec<Self> {
        let total: u128 = weights.iter().copied().map(u128::from).sum();
        let (mut weight_so_far, mut given) = (0, 0);
        let share = |&weight: &u32| {
            weight_so_far += u128::from(weight);
            let due = (u128::from(self.0) * weight_so_far / total.max(1)) as u64;
            Self(due - std::mem::replace(&mut given, due))
        };
        weights.iter().map(share).collect()
    }

    fn checked(points: f64) -> Result<Self, String> {
        if (0.0..=1e9).contains(&points) {
            Ok(Self::rounded(points))
        } else {
            Err(say!("points-form"))
        }
    }

    /// Rounded down.
    pub fn percent(self, percent: u8) -> Self {
        Self(self.0 * u64::from(percent) / 100)
    }

    /// Shares by such weights are in proportion to the points.
    pub fn as_weight(self) -> u32 {
        u32::try_from(self.0).unwrap_or(u32::MAX)
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl std::str::FromStr for Points {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().replace(',', ".");
        if text.starts_with(SIGNS) {
            return Err(say!("score-has-sign"));
        }
        text.parse::<f64>().map_err(|_| say!("points-form")).and_then(Self::checked)
    }
}

/// Points that are added or taken, in hundredths.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, PartialOrd, Serialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Change(i64);

impl Change {
    /// Takes it for a percentage of `score`.
    pub fn percent_of(self, score: Points) -> Self {
        Self((self.0 as f64 * score.as_f64() / 100.0).round() as i64)
    }

    /// As it is typed, such as `-5` or `+10%`. Also returns whether it is a percentage.
    pub fn with_unit(text: &str) -> Result<(Self, bool), String> {
        let number = text.trim().strip_suffix('%');
        Ok((number.unwrap_or(text).parse()?, number.is_some()))
    }

    pub fn spelt(self, is_percent: bool) -> String {
        if is_percent { format!("{self}%") } else { self.to_string() }
    }
}

impl TryFrom<f64> for Change {
    type Error = String;

    fn try_from(points: f64) -> Result<Self, Self::Error> {
        let size = Points::checked(points.abs()).map_err(|_| say!("change-form"))?.0.cast_signed();
        Ok(Self(if points < 0.0 { -size } else { size }))
    }
}

impl From<Change> for f64 {
    fn from(change: Change) -> Self {
        change.0 as f64 / 100.0
    }
}

impl std::str::FromStr for Change {
    type Err = String;

    /// The sign is required: a bare 5 could mean either.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let size: Points = text
            .trim()
            .strip_prefix(SIGNS)
            .and_then(|size| size.parse().ok())
            .ok_or_else(|| say!("change-form"))?;
        Self::try_from(if text.contains('+') { size.as_f64() } else { -size.as_f64() })
    }
}

impl Sum for Change {
    fn sum<I: Iterator<Item = Self>>(changes: I) -> Self {
        Self(changes.map(|each| each.0).sum())
    }
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:+}", f64::from(*self))
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|each| each.0).sum())
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_f64().fmt(formatter)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(100) {
            serializer.serialize_u64(self.0 / 100)
        } else {
            serializer.serialize_f64(self.as_f64())
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::checked(f64::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_change_reads_back_with_a_point_or_a_comma_and_is_no_score(hundredths in -100_000i64..100_000, mark in "[.,]") {
            let written = Change(hundredths).to_string().replace('.', &mark);
            prop_assert_eq!(written.parse(), Ok(Change(hundredths)));
            prop_assert!(written.parse::<Points>().is_err() && written[1..].parse::<Change>().is_err());
        }

        #[test]
        fn shares_add_up_and_follow_the_weights(
            hundredths in 0u64..100_000,
            weights in prop::collection::vec(1u32..10, 1..40),
        ) {
            let shares = Points(hundredths).split(&weights);
            prop_assert_eq!(shares.iter().copied().sum::<Points>(), Points(hundredths));
            let unit = hundredths as f64 / f64::from(weights.iter().sum::<u32>());
            for (share, weight) in shares.iter().zip(&weights) {
                prop_assert!((share.0 as f64 - unit * f64::from(*weight)).abs() <= 1.0);
            }
        }
    }
}
