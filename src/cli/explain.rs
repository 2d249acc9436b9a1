//! `grader try --explain`: shows how the judge read a program's output.

use super::print_visible;
use crate::judge::{ExplainedCandidate, Explanation};
use crate::terminal::{as_note, say};
use crate::text::shorten;

const LONGEST_QUOTE: usize = 80;

pub fn print(explanations: &[Explanation]) {
    if explanations.is_empty() {
        return print_visible(&format!("\n{}", say!("explain-nothing")));
    }
    print_visible(&format!("\n{}", say!("explain-heading")));
    for Explanation { fact, timing, taken, runner_up } in explanations {
        print_visible(&format!("\n{fact}"));
        if let Some(timing) = timing {
            print_visible(&format!("  {}", as_note(timing)));
        }
        if taken.is_empty() {
            print_visible(&format!("  {}", say!("explain-nothing-taken")));
        }
        for place in taken {
            print_place(&say!("explain-taken"), place);
        }
        if let Some(place) = runner_up {
            print_place(&say!("explain-runner-up"), place);
        }
    }
}

fn print_place(title: &str, place: &ExplainedCandidate) {
    let [value, line] =
        [&place.value, &place.line].map(|text| shorten(&text.replace('\n', "↵"), LONGEST_QUOTE));
    let quote = if value.starts_with(&line) {
        say!("explain-value", value)
    } else {
        say!("explain-value-in", value, line)
    };
    let cost = format!("{:.2}", place.cost);
    print_visible(&format!("  {}", say!("explain-place", title, quote, case = place.case)));
    print_visible(&format!(
        "    {}",
        say!("explain-record", right = place.right, count = place.seen, cost)
    ));
    for (reason, cost) in &place.reasons {
        print_visible(&format!("    {cost:+.2} {reason}"));
    }
}
