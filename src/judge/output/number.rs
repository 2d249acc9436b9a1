//! A printed number, and the ways in which programs write one.

use std::hash::{DefaultHasher, Hash, Hasher};

const MOST_DECIMALS: i32 = 300;

/// How a program uses points, commas and dashes. It has one format for all its runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NumberFormat {
    /// `17.5` and `17,5` have decimals.
    Decimals,
    /// `16.666` and `16,666` are whole.
    Thousands,
    /// `17,50` is two numbers.
    Lists,
    /// In `total-5` the dash is no sign.
    Hyphens,
    /// In `with8terms` the 8 is a number, and no Greeklish letter.
    Glued,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// The decimal place of its last digit. Below zero only with an exponent.
    pub decimals: i32,
    pub has_exponent: bool,
    /// Tells apart whole numbers that are too long for `value` to do so. It is 0 for the others.
    pub long_digits: u64,
}

impl Number {
    pub fn whole(value: f64) -> Self {
        Self { value, decimals: 0, has_exponent: false, long_digits: 0 }
    }

    /// Reads a number as C prints it.
    pub fn plain(text: &str) -> Option<Self> {
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let decimals = (fraction.len() as i32)
            .saturating_sub(exponent.parse().ok()?)
            .clamp(-MOST_DECIMALS, MOST_DECIMALS);
        let whole = whole.trim_start_matches(['-', '+', '0']);
        let mut hasher = DefaultHasher::new();
        whole.hash(&mut hasher);
        let long_digits = if whole.len() > f64::DIGITS as usize { hasher.finish() } else { 0 };
        Some(Self {
            value: text.parse().ok()?,
            decimals,
            has_exponent: digits.len() < text.len(),
            long_digits,
        })
    }

    /// Whether it is printed with every digit, as a count is.
    pub fn is_whole(self) -> bool {
        self.decimals == 0 && !self.has_exponent
    }

    pub fn is_same(self, other: Self) -> bool {
        self.value == other.value && self.long_digits == other.long_digits
    }

    /// Reads digits with points and commas. `None` if they are not one number.
    pub fn read(text: &str, format: NumberFormat) -> Option<Self> {
        let Some(last) = text.rfind(['.', ',']) else { return Self::plain(text) };
        let (before, mark, after) = (&text[..last], &text[last..=last], &text[last + 1..]);
        let with_decimals = ungrouped(before)
            .filter(|_| !before.contains(mark))
            .map(|whole| format!("{whole}.{after}"));
        let digits = match format {
            NumberFormat::Thousands => ungrouped(text).or(with_decimals),
            _ => with_decimals.or_else(|| ungrouped(text)),
        };
        Self::plain(&digits?)
    }

    /// Whether it may be `original`, printed with other decimals.
    pub fn is_rounded_from(self, original: Self) -> bool {
        let rounding = 0.5 * 10f64.powi(-self.decimals) + original.value.abs() * 1e-7;
        self.is_same(original)
            || (!self.is_whole() && (self.value - original.value).abs() <= rounding)
    }

    pub fn is_zero(self) -> bool {
        self.value.abs() < 1e-9
    }

    /// From 1 for equal numbers down to 0 for unrelated ones.
    pub fn closeness(self, other: Self) -> f64 {
        let larger = self.value.abs().max(other.value.abs());
        if self.value == other.value {
            1.0
        } else {
            (1.0 - (self.value - other.value).abs() / larger).max(0.0)
        }
    }
}

impl std::fmt::Display for Number {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.has_exponent {
            return write!(formatter, "{:e}", self.value);
        }
        write!(formatter, "{:.*}", self.decimals as usize, self.value)
    }
}

/// The digits of a whole number without its marks for thousands. `None` if the marks are misplaced
/// for that.
pub fn ungrouped(text: &str) -> Option<String> {
    let Some(mark) = text.chars().find(|c| ['.', ','].contains(c)) else {
        return Some(text.to_owned());
    };
    let mut groups = text.trim_start_matches('-').split(mark);
    let starts_well = groups
        .next()
        .is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
    let is_three_digits =
        |group: &str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
    (starts_well && groups.all(is_three_digits)).then(|| text.replace(mark, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_decides_what_points_and_commas_mean() {
        let read = |text, format| Number::read(text, format).map(|number| number.value);
        for format in [NumberFormat::Decimals, NumberFormat::Thousands] {
            assert_eq!(read("17,50", format), Some(17.5));
            assert_eq!(read("0.125", format), Some(0.125));
            assert_eq!(read("16.666,67", format), Some(16666.67));
            assert_eq!(read("-1,234,567", format), Some(-1234567.0));
            assert_eq!(read("1.5e+03", format), Some(1500.0));
            assert_eq!(read("1,2,3", format), None);
        }
        assert_eq!(read("16.666", NumberFormat::Decimals), Some(16.666));
        assert_eq!(read("16.666", NumberFormat::Thousands), Some(16666.0));
    }
}
