//! `grader try --explain`: shows how the judge read a program's output.

use super::print_visible;
use crate::judge::{Explanation, Place};
use crate::text::shorten;

const LONGEST_QUOTE: usize = 80;

pub fn print(explanations: &[Explanation]) {
    if explanations.is_empty() {
        return print_visible("\nThere is nothing to explain: the program did not run as far as any fact.");
    }
    let mut lines =
        vec!["\nHow the output was read. Of all the places that could state a fact, the cheapest is taken.".to_owned()];
    for Explanation { fact, timing, taken, runner_up } in explanations {
        lines.push(format!("\n{fact}"));
        lines.extend(timing.map(|timing| format!("  note: {timing}")));
        lines.extend(taken.is_empty().then(|| "  taken: nothing".to_owned()));
        lines.extend(taken.iter().flat_map(|place| describe("taken", place)));
        lines.extend(runner_up.iter().flat_map(|place| describe("runner-up", place)));
    }
    print_visible(&lines.join("\n"));
}

fn describe(title: &str, place: &Place) -> Vec<String> {
    let [value, line] = [&place.value, &place.line].map(|text| shorten(&text.replace('\n', "↵"), LONGEST_QUOTE));
    let quote =
        if value.starts_with(&line) { format!("“{value}”") } else { format!("“{value}” in “{line}”") };
    let mut lines = vec![
        format!("  {title}: {quote} (case {})", place.case),
        format!("    right {} of {} times; cost {:.2}", place.right, place.seen, place.cost),
    ];
    lines.extend(place.reasons.iter().map(|(reason, cost)| format!("    {cost:+.2} {reason}")));
    lines
}
