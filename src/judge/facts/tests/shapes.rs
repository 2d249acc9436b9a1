//! Each shape of answer: the layouts that pass, the near misses that are asked about, and the
//! faults that fail.

use super::{Exercise, named, sheet, value, words};
use crate::model::Status::{Failed, Passed, Review};
use crate::model::{Fact, FactKind, FactSheet, Shape};

fn exercise(facts: Vec<Fact>, typed: &'static str, expected: &'static str) -> Exercise {
    Exercise { sheet: sheet(facts), typed, expected }
}

#[test]
fn several_numbers_are_told_apart_by_their_labels_or_their_order() {
    let facts = vec![
        value("minimum", Shape::Number, "Min: {}"),
        value("maximum", Shape::Number, "Max: {}"),
    ];
    exercise(facts, "4 9 6¦30 12 25¦7 8 2", "Min: 4\nMax: 9¦Min: 12\nMax: 30¦Min: 2\nMax: 8")
        .gives(
            Passed,
            &[
                "4 9¦12 30¦2 8",
                "megisto 9, elaxisto 4¦megisto 30, elaxisto 12¦megisto 8, elaxisto 2",
            ],
        )
        .gives(Review, &["9 4¦30 12¦8 2"])
        .gives(Failed, &["low 9, high 4¦low 30, high 12¦low 8, high 2", "4 9¦12 30¦2 7"]);
}

#[test]
fn a_fraction_may_leave_out_a_denominator_of_one() {
    let denominator =
        Fact { may_omit: Some(1.0), ..value("denominator", Shape::Number, "Sum: */{}") };
    exercise(
        vec![value("numerator", Shape::Number, "Sum: {}"), denominator],
        "1¦2¦4",
        "Sum: 5/6¦Sum: 7/1¦Sum: -3/8",
    )
    .gives(Passed, &["5 / 6¦7¦-3 / 8", "it is 5/6 (0.83)¦it is 7/1 (7.00)¦it is -3/8 (-0.38)"])
    .gives(Failed, &["10/12¦7/1¦-3/8", "5/6¦7/1¦3/8"]);
}

#[test]
fn a_date_is_read_with_any_separator_and_with_the_months_name() {
    let facts = [("day", "Next: {}"), ("month", "Next: */{}"), ("year", "Next: */*/{}")];
    let facts = facts.map(|(name, pattern)| value(name, Shape::Number, pattern)).into();
    exercise(
        facts,
        "31 12 2023¦14 3 1999¦28 2 2021",
        "Next: 01/01/2024¦Next: 15/03/1999¦Next: 01/03/2021",
    )
    .gives(Passed, &["1.1.2024¦15.3.1999¦1.3.2021", "January 1, 2024¦March 15, 1999¦March 1, 2021"])
    .gives(Failed, &["1-1-2023¦15-3-1999¦1-3-2021"]);
}

#[test]
fn a_program_has_one_number_format() {
    exercise(
        vec![value("total", Shape::Number, "Total: {}")],
        "1¦2¦3",
        "Total: 1500¦Total: 2750¦Total: 120",
    )
    .gives(Passed, &["1.500¦2.750¦120", "1,500¦2,750¦120", "total-1500¦total-2750¦total-120"])
    .gives(Failed, &["1.500¦2.750¦0.120"]);
    exercise(vec![value("gap", Shape::Number, "Gap: {}")], "1¦2¦3", "Gap: -11¦Gap: 70¦Gap: -5")
        .gives(Passed, &["it is-11¦it is70¦it is-5"])
        .gives(Failed, &["it is11¦it is70¦it is5"]);
}

#[test]
fn a_near_miss_is_asked_about_only_where_the_assignment_says_so() {
    let mut mean = exercise(
        vec![value("mean", Shape::Number, "Mean: {}")],
        "1¦2¦3",
        "Mean: 6.33¦Mean: 7.57¦Mean: 4.10",
    );
    let near_misses = ["6.3¦7.6¦4.1", "6.33¦7.58¦4.10", "633%¦757%¦410%"];
    mean.gives(Review, &near_misses).gives(Failed, &["6.3¦7.6¦5.1"]);
    mean.sheet = FactSheet { asks_about_near_misses: false, ..mean.sheet };
    mean.gives(Failed, &near_misses);
}

#[test]
fn a_text_keeps_its_spaces_and_its_case() {
    exercise(
        vec![value("code", Shape::ExactText, "Code: {}")],
        "Hi there¦a cat.¦Zoo 7",
        "Code: Ij uifsf¦Code: b dbu.¦Code: App 7",
    )
    .gives(
        Passed,
        &[
            "'Hi there' gives 'Ij uifsf'.¦'a cat.' gives 'b dbu.'.¦'Zoo 7' gives 'App 7'.",
            "Ij uifsf¦b dbu.¦App 7",
        ],
    )
    .gives(Review, &["Ij\nuifsf¦b\ndbu.¦App\n7"])
    .gives(Failed, &["ij uifsf¦b dbu.¦app 7", "Ij uifsf¦b dbu.¦App 7x", "Ij¦b¦App"]);
}

#[test]
fn one_letter_is_not_taken_from_the_programs_own_words() {
    exercise(
        vec![value("letter", Shape::Text, "Letter: {}")],
        "banana¦tree¦xyzzx",
        "Letter: a¦Letter: e¦Letter: x",
    )
    .gives(Passed, &["a top letter is A (3)¦a top letter is E (2)¦a top letter is X (2)"])
    .gives(Failed, &["a top letter is n¦a top letter is e¦a top letter is x"]);
}

#[test]
fn digits_in_another_base_may_have_a_prefix_or_spaces() {
    exercise(
        vec![value("binary", Shape::Digits, "Binary: {}")],
        "6¦0¦37",
        "Binary: 110¦Binary: 0¦Binary: 100101",
    )
    .gives(Passed, &["0b110¦0b0¦0b100101", "bits: 1 1 0¦bits: 0¦bits: 1 0 0 1 0 1"])
    .gives(Review, &["00000110¦00000000¦00100101"])
    .gives(Failed, &["011¦0¦101001"]);
}

#[test]
fn a_list_of_words_is_not_its_echo() {
    let sorted = Fact { any_order: Some(false), ..words("sorted", Shape::List, "Sorted: {}") };
    exercise(vec![sorted], "pear fig¦oak ash elm¦to a in", "Sorted: fig pear¦Sorted: ash elm oak¦Sorted: a in to")
        .gives(
            Passed,
            &[
                "from a to z:\n1. fig\n2. pear¦from a to z:\n1. ash\n2. elm\n3. oak¦from a to z:\n1. a\n2. in\n3. to",
                "old: pear fig\nnew: fig, pear¦old: oak ash elm\nnew: ash, elm, oak¦old: to a in\nnew: a, in, to",
            ],
        )
        .gives(Failed, &["pear fig¦oak ash elm¦to a in", "pear fig¦oak elm ash¦to in a"]);
}

#[test]
fn another_order_passes_fails_or_is_asked_about_as_the_fact_says() {
    for (any_order, status) in [(Some(true), Passed), (None, Review), (Some(false), Failed)] {
        let divisors = Fact { any_order, ..value("divisors", Shape::List, "Divisors: {}") };
        exercise(vec![divisors], "12¦10¦7", "Divisors: 2 3 4 6¦Divisors: 2 5¦None")
            .gives(status, &["{2, 6, 3, 4}¦{2, 5}¦{}"])
            .gives(Failed, &["2, 3, 4, 6, 12¦2, 5, 10¦7", "2 3 4 6 6¦2 5¦"]);
    }
}

#[test]
fn a_list_whose_signs_the_judge_cannot_read_is_asked_about() {
    exercise(
        vec![value("factors", Shape::List, "Factors: {}")],
        "12¦30¦49",
        "Factors: 2 2 3¦Factors: 2 3 5¦Factors: 7 7",
    )
    .gives(Passed, &["12 = 2 x 2 x 3¦30 = 2 x 3 x 5¦49 = 7 x 7"])
    .gives(Review, &["2^2 * 3¦2 * 3 * 5¦7^2"]);
}

#[test]
fn a_matrix_needs_its_rows() {
    exercise(
        vec![value("transpose", Shape::Matrix, "{}")],
        "1 2 3 4¦5 6 7 8 9 0",
        "\n1 3\n2 4¦\n5 8\n6 9\n7 0",
    )
    .gives(
        Passed,
        &["old:\n1 2\n3 4\nnew:\n[1][3]\n[2][4]¦old:\n5 6 7\n8 9 0\nnew:\n[5][8]\n[6][9]\n[7][0]"],
    )
    .gives(Review, &["1 3 2 4¦5 8 6 9 7 0"])
    .gives(Failed, &["1 2\n3 4¦5 6 7\n8 9 0"]);
}

#[test]
fn pairs_may_leave_out_their_zeros_but_not_swap_their_columns() {
    let coins = Fact { any_order: Some(true), ..value("coins", Shape::Pairs, "{}-cent coins: {}") };
    let expected = "50-cent coins: 3\n20-cent coins: 0¦50-cent coins: 0\n20-cent coins: 2¦50-cent coins: 1\n20-cent coins: 1";
    exercise(vec![coins], "150¦40¦70", expected)
        .gives(
            Passed,
            &[
                "50:3¦20:2¦20:1 50:1",
                "3 0¦0 2¦1 1",
                "3 coins of 50 cents¦2 coins of 20 cents¦1 coins of 50 cents\n1 coins of 20 cents",
            ],
        )
        .gives(
            Failed,
            &[
                "50:3¦50:2¦50:1 20:1",
                "50 coins of 3 cents¦20 coins of 2 cents¦50 coins of 1 cents\n20 coins of 1 cents",
            ],
        );
}

#[test]
fn a_histogram_is_judged_by_its_bars() {
    exercise(
        vec![value("rolls", Shape::Histogram, "Face {}: {}")],
        "7¦8",
        "Face 1: **\nFace 2:¦Face 1: *\nFace 2: ***",
    )
    .gives(Passed, &["1 | # #\n2 |¦1 | #\n2 | # # #"])
    .gives(Failed, &["1: *** (2)\n2: * (0)¦1: ** (1)\n2: **** (3)", "1:\n2: **¦1: *\n2: ***"]);
}

#[test]
fn a_figure_is_found_between_free_text() {
    exercise(
        vec![named("figure", FactKind::Figure("*".to_owned()))],
        "2¦3",
        "\n *\n***¦\n  *\n ***\n*****",
    )
    .gives(
        Passed,
        &[
            "*** Art ***\n * \n***\nBye¦*** Art ***\n  *  \n *** \n*****\nBye",
            "======\n *\n***¦======\n  *\n ***\n*****",
        ],
    )
    .gives(Review, &[" #\n###¦  #\n ###\n#####", "  *\n* * *¦    *\n  * * *\n* * * * *"])
    .gives(Failed, &["*\n***¦*\n***\n*****", "***\n *¦*****\n ***\n  *"]);
}
