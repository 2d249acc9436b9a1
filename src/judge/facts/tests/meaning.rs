//! What the words of a message are taken to mean.

use std::collections::BTreeSet;

use super::{Exercise, choice, named, pattern, sheet};
use crate::model::Status::{Failed, Passed, Review};
use crate::model::{Decision, Decisions, Entry, Fact, FactKind, Finding};

fn two_outcomes(outcomes: &[(&str, &str)], expected: &'static str) -> Exercise {
    Exercise { sheet: sheet(vec![choice(outcomes)]), typed: "level¦world¦noon¦cat", expected }
}

/// A program that prints `first` in the first and third case, and `second` in the others.
fn worded(first: &str, second: &str) -> String {
    [first, second, first, second].join("¦")
}

/// Each pair passes, and fails when swapped.
#[track_caller]
fn understands(exercise: &Exercise, pairs: &[(&str, &str)]) {
    for (first, second) in pairs {
        exercise.gives(Passed, &[&worded(first, second)]).gives(Failed, &[&worded(second, first)]);
    }
}

fn yes_or_no() -> Exercise {
    let expected =
        "It is a palindrome¦It is not a palindrome¦It is a palindrome¦It is not a palindrome";
    two_outcomes(&[("yes", "It is a palindrome"), ("no", "It is not a palindrome")], expected)
}

#[test]
fn yes_and_no_in_any_language() {
    let pairs = [
        ("YES", "NO"),
        ("Είναι καρκινική", "Δεν είναι καρκινική"),
        ("einai palindromo", "oxi"),
        ("palindrom: true", "palindrom: false"),
        ("Palindrome: no letter differs", "It isn't one"),
        ("The no. is a palindrome", "The no. is not a palindrome"),
    ];
    understands(&yes_or_no(), &pairs);
}

#[test]
fn the_references_own_words_decide_where_the_dictionary_has_none() {
    let wind = two_outcomes(
        &[("a", "Ο άνεμος λέγεται μαΐστρος"), ("b", "Ο άνεμος λέγεται σιρόκος")],
        "Ο άνεμος λέγεται μαΐστρος¦Ο άνεμος λέγεται σιρόκος¦Ο άνεμος λέγεται μαΐστρος¦Ο άνεμος λέγεται σιρόκος",
    );
    understands(
        &wind,
        &[
            ("ΜΑΪΣΤΡΟΣ", "ΣΙΡΟΚΟΣ"),
            ("anemos: maistros", "anemos: sirokos"),
            ("μαΐστορς!", "σιρόκο!"),
        ],
    );
}

#[test]
fn opposites_ordinals_and_hints_are_understood() {
    let parity = two_outcomes(&[("even", "Even"), ("odd", "Odd")], "Even¦Odd¦Even¦Odd");
    understands(&parity, &[("ζυγός", "περιττός"), ("is even", "is not even"), ("not odd", "odd")]);
    let larger = two_outcomes(
        &[("a", "The first is larger"), ("b", "The second is larger")],
        "The first is larger¦The second is larger¦The first is larger¦The second is larger",
    );
    understands(&larger, &[("ο πρώτος", "ο δεύτερος"), ("Number 1 wins", "Number 2 wins")]);
    larger.gives(Review, &[&worded("The second is smaller", "The first is smaller")]);
    let hints =
        two_outcomes(&[("a", "Too low"), ("b", "Too high")], "Too low¦Too high¦Too low¦Too high");
    understands(
        &hints,
        &[
            ("Go higher", "Go lower"),
            ("Πιο πάνω", "Πιο κάτω"),
            ("The secret is bigger", "The secret is smaller"),
        ],
    );
}

#[test]
fn one_question_settles_both_wordings_whatever_was_typed() {
    let findings =
        yes_or_no().findings("level: zorp zap¦world: quux zap¦noon: zorp zap¦cat: quux zap");
    assert_eq!(
        findings
            .iter()
            .filter_map(|finding| finding.question_id(""))
            .collect::<BTreeSet<_>>()
            .len(),
        1
    );
}

#[test]
fn an_answer_about_a_word_settles_other_lines_that_hold_it() {
    let exercise = yes_or_no();
    let entry = |finding: &Finding| {
        let decision = Decision::Answer {
            question: finding.question_id("").unwrap(),
            accept: true,
            text: String::new(),
        };
        Entry::new(String::new(), decision)
    };
    let decisions =
        Decisions::in_force(exercise.findings(&worded("Ζορπ", "Κουξ")).iter().map(entry).collect());
    let answers = |first, second| {
        let findings = exercise.findings(&worded(first, second));
        findings.iter().map(|finding| finding.answer("", &decisions)).collect::<BTreeSet<_>>()
    };
    assert_eq!(answers("Wow, zorp indeed!", "Alas, kouks"), [Some(true)].into());
    assert_eq!(answers("Alas, kouks", "Wow, zorp indeed!"), [Some(false)].into());
    assert_eq!(answers("Blip", "Blop"), [None].into());
}

fn message(text: &str) -> Fact {
    named(text, FactKind::Message(pattern(text, None)))
}

#[test]
fn two_messages_are_swapped_only_if_one_is_said_in_full() {
    let sheet = sheet(vec![message("The boat is full"), message("There is no passenger")]);
    let exercise =
        Exercise {
            sheet, typed: "a¦b¦c¦d", expected: "The boat is full¦There is no passenger¦¦"
        };
    exercise.gives(Review, &["There is no seat¦The boat is deserted¦¦"]);
    exercise.gives(Failed, &["There is no passenger¦The boat is full¦¦"]);
}

#[test]
fn a_missing_message_is_not_blamed_on_a_line_that_states_another_fact() {
    let sheet = sheet(vec![
        choice(&[("a", "It is acidic"), ("b", "It is alkaline")]),
        message("Wear gloves"),
    ]);
    let expected = "It is acidic¦It is alkaline\nWear gloves¦It is alkaline¦It is acidic";
    let exercise = Exercise { sheet, typed: "a¦b¦c¦d", expected };
    let findings = exercise.findings("ACIDIC¦ALKALINE¦ALKALINE¦ACIDIC");
    assert!(matches!(&findings[..], [Finding::NotStated { .. }]), "{findings:?}");
}
