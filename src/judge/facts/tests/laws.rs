//! What holds for every kind of fact, whatever the inputs and the wording.

use proptest::prelude::*;

use super::kinds::{KINDS, Kind};
use super::{PROMPT, Trial, fails, findings, sheet};
use crate::model::{Decision, Decisions, Entry, Finding};

/// Different numbers, at least two of them even and two odd.
fn inputs() -> impl Strategy<Value = Vec<u32>> {
    (1u32..200, 6u32..10)
        .prop_map(|(first, count)| (0..count).map(|at| first * 2 + at * 5).collect())
}

/// Made-up words in two alphabets, constant numbers, punctuation and line breaks.
fn constant_text() -> impl Strategy<Value = String> {
    "((z[bcdfg]{2,5}|ζ[βγδλ]{2,5}|[0-9]{1,2}|[*=:#(),.]{1,3})[ \n]){0,8}"
}

/// The findings for a program that prints `result(n)` after `prompt`.
fn judged(
    kind: &Kind,
    inputs: &[u32],
    prompt: &str,
    result: impl Fn(u32) -> String,
) -> Vec<Vec<Finding>> {
    let trial = |&n: &u32| Trial {
        typed: n.to_string(),
        expected: (kind.reference)(n),
        prompt: prompt.to_owned(),
        printed: result(n),
    };
    findings(&sheet(vec![(kind.fact)()]), &inputs.iter().map(trial).collect::<Vec<_>>())
}

/// Staff say yes to every question of these programs, in this order.
fn all_accepted<'f>(findings: impl Iterator<Item = &'f Finding>) -> Decisions {
    let entry = |question| {
        let decision = Decision::Answer { question, accept: true, text: String::new() };
        Entry::new(String::new(), decision)
    };
    Decisions::in_force(findings.filter_map(|finding| finding.question_id("")).map(entry).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..crate::seeded() })]

    #[test]
    fn the_references_output_passes_whatever_the_other_cases_do(inputs in inputs(), same in any::<[bool; 4]>(), noise in constant_text()) {
        for kind in &KINDS {
            let is_same = |n: u32| same[n as usize % same.len()];
            let result = |n| if is_same(n) { (kind.reference)(n) } else { format!("{noise}{}", (kind.reference)(n + 1)) };
            for (&n, findings) in inputs.iter().zip(judged(kind, &inputs, PROMPT, result)) {
                prop_assert!(!is_same(n) || findings.is_empty(), "{findings:?}");
            }
        }
    }

    #[test]
    fn an_echo_a_prompt_or_a_constant_earns_nothing(inputs in inputs(), text in constant_text()) {
        for kind in &KINDS {
            // The constant is the right answer to the first case.
            let constant = (kind.student)(inputs[0]);
            let programs = [
                judged(kind, &inputs, "> ", |n| format!("{text}you typed {n}")),
                judged(kind, &inputs, &format!("{text}\n{constant}\n> "), |_| String::new()),
                judged(kind, &inputs, "> ", |_| format!("{constant}\n{text}")),
            ];
            for (findings, &n) in programs.iter().flat_map(|program| program.iter().zip(&inputs)) {
                prop_assert!((kind.reference)(n).is_empty() || fails(findings), "{constant}: {findings:?}");
            }
        }
    }

    #[test]
    fn a_program_and_its_inverse_never_both_pass(inputs in inputs(), has_known_words: bool, is_inverse_first: bool) {
        for kind in &KINDS {
            let words = if has_known_words { kind.reference } else { kind.student };
            let mut programs = [0, 1].map(|shift| judged(kind, &inputs, "> ", |n| words(n + shift)).concat());
            programs.rotate_left(usize::from(is_inverse_first));
            let decisions = all_accepted(programs.iter().flatten());
            let passes = |findings: &&Vec<Finding>| findings.iter().all(|finding| finding.answer("", &decisions) == Some(true));
            prop_assert_eq!(programs.iter().filter(passes).count(), 1, "{:?}", programs);
        }
    }

    #[test]
    fn no_wording_around_a_right_answer_fails_it(inputs in inputs(), text in prop::array::uniform3(constant_text())) {
        for kind in &KINDS {
            let result = |n| format!("{}zap\n{}\nzip {}", text[1], (kind.student)(n), text[2]);
            let findings = judged(kind, &inputs, &text[0], result).concat();
            prop_assert!(!fails(&findings), "{}: {findings:?}", result(inputs[0]));
        }
    }

    #[test]
    fn a_wrong_answer_fails_its_case_alone_and_is_pointed_at(inputs in inputs(), wrong in 0usize..6) {
        for kind in &KINDS {
            let result = |n| (kind.student)(n + u32::from(n == inputs[wrong]));
            for (index, findings) in judged(kind, &inputs, "> ", result).iter().enumerate() {
                prop_assert_eq!(fails(findings), index == wrong, "{}: {:?}", result(inputs[index]), findings);
                prop_assert!(findings.iter().all(|finding| finding.fact().is_some() && finding.mark().is_some()));
            }
        }
    }

    #[test]
    fn any_output_at_all_gets_a_verdict(
        inputs in inputs(),
        text in prop::array::uniform5("(\\PC|[-0-9.,e*#:=/ \n\r\u{1b}]|Orvuz|first| not ){0,40}"),
    ) {
        for kind in &KINDS {
            let result = |n: u32| [text[n as usize % 3].as_str(), &(kind.student)(n + n % 2), &text[3]].concat();
            prop_assert_eq!(judged(kind, &inputs, &text[4], result).len(), inputs.len());
        }
    }
}
