//! Madhava's series: π = √12 · Σ (−1)ⁿ / ((2n+1)·3ⁿ).

use crate::{Console, Draft, Exercise, Result};

pub const EXERCISE: Exercise = Exercise {
    name: "pi",
    operands: &[],
    help: "\
Asks for k, above 0 and below 0.1, and approximates pi by Madhava's series:
sqrt(12) times the sum of (-1)^n / ((2n + 1) * 3^n), from n = 0.

The first term whose absolute value is below k ends the sum and is left out.
Prints the approximation and the number of terms added.",
    run: |console, _| run(console),
    generate,
};

struct Approximation {
    pi: f64,
    terms: i32,
}

fn is_valid_threshold(k: f64) -> bool {
    0.0 < k && k < 0.1
}

fn term(n: i32) -> f64 {
    1.0 / (f64::from(2 * n + 1) * (-3.0_f64).powi(n))
}

/// Ends for any positive threshold: the terms shrink to exactly zero within 650 steps.
fn approximate(threshold: f64) -> Approximation {
    let (mut sum, mut terms) = (0.0, 0);
    while term(terms).abs() >= threshold {
        sum += term(terms);
        terms += 1;
    }
    Approximation { pi: 12.0_f64.sqrt() * sum, terms }
}

fn run(console: &mut Console) -> Result<()> {
    let threshold = console.ask_decimal(
        "The threshold k (above 0, below 0.1)?",
        "It must be above 0 and below 0.1.",
        |k| is_valid_threshold(k).then_some(k),
    )?;
    let Approximation { pi, terms } = approximate(threshold);
    console.say(format_args!("Pi: {pi:.12}"))?;
    console.say(format_args!("Terms added: {terms}"))
}

fn generate(draft: &mut Draft) {
    draft.blunder(&["0", "0.5", "-0.01", "1", "0.11"]);
    // Well between two terms, so that rounding cannot change which of them is the last.
    let first_left_out = draft.pick(2..=11);
    let (below, above) = (term(first_left_out).abs(), term(first_left_out - 1).abs().min(0.1));
    let threshold = below + (above - below) * f64::from(draft.pick(5..=95)) / 100.0;
    draft.line(format_args!("{threshold:.*}", (2.0 - threshold.log10().floor()) as usize));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_of_the_range_are_excluded() {
        assert_eq!([0.0, 1e-9, 0.099, 0.1].map(is_valid_threshold), [false, true, true, false]);
    }

    #[test]
    fn the_first_small_term_is_left_out() {
        let Approximation { pi, terms } = approximate(0.05);
        assert_eq!(terms, 2);
        assert!((pi - 12.0_f64.sqrt() * 8.0 / 9.0).abs() < 1e-12);
    }

    #[test]
    fn a_term_equal_to_the_threshold_is_added() {
        assert_eq!(approximate(term(2)).terms, 3);
    }

    #[test]
    fn the_smallest_threshold_ends_at_pi() {
        assert!((approximate(5e-324).pi - std::f64::consts::PI).abs() < 1e-14);
    }
}
