//! What programs print, where they stop, and that no text makes the interpreter panic.

use proptest::prelude::*;

use super::*;
use crate::language::Clues;

const VARIABLES: &str =
    "ΑΚΕΡΑΙΕΣ: α, β, Π[2, 3]\nΠΡΑΓΜΑΤΙΚΕΣ: χ\nΧΑΡΑΚΤΗΡΕΣ: λέξη\nΛΟΓΙΚΕΣ: σημαία";
const ROUTINES: &str = "ΔΙΑΔΙΚΑΣΙΑ Άλλαξε(κ, λ)\nΜΕΤΑΒΛΗΤΕΣ\nΑΚΕΡΑΙΕΣ: κ, λ\nΑΡΧΗ\nλ <- κ + 1\nκ <- 0\nΤΕΛΟΣ_ΔΙΑΔΙΚΑΣΙΑΣ\n\
    ΔΙΑΔΙΚΑΣΙΑ Γέμισε(Τ)\nΜΕΤΑΒΛΗΤΕΣ\nΑΚΕΡΑΙΕΣ: Τ[2, Ν]\nΑΡΧΗ\nΤ[2, Ν] <- 9\nΤΕΛΟΣ_ΔΙΑΔΙΚΑΣΙΑΣ\n\
    ΣΥΝΑΡΤΗΣΗ Σ(ν): ΑΚΕΡΑΙΑ\nΜΕΤΑΒΛΗΤΕΣ\nΑΚΕΡΑΙΕΣ: ν\nΑΡΧΗ\nΣ <- 0\nΑΝ ν <> 0 ΤΟΤΕ\nΣ <- ν + Σ(ν - 1)\nΤΕΛΟΣ_ΑΝ\nΤΕΛΟΣ_ΣΥΝΑΡΤΗΣΗΣ";

/// The body starts on line 10. A `;` stands for a line end.
fn program(body: &str) -> String {
    let body = body.replace(';', "\n");
    format!(
        "ΠΡΟΓΡΑΜΜΑ δ\nΣΤΑΘΕΡΕΣ\nΝ = 1 + 2\nΜΕΤΑΒΛΗΤΕΣ\n{VARIABLES}\nΑΡΧΗ\n{body}\nΤΕΛΟΣ_ΠΡΟΓΡΑΜΜΑΤΟΣ\n{ROUTINES}"
    )
}

fn outcome(source: &str, mut input: &[u8]) -> Result<String, (usize, ProblemKind)> {
    let work = move || {
        let mut output = Vec::new();
        let mut console = Console::new(&mut input, &mut output);
        console.most_steps = 100_000;
        compile(source)
            .and_then(|program| interpreter::run(&program, &mut console))
            .map_err(|it| (it.line, it.error))?;
        Ok(String::from_utf8(output).unwrap())
    };
    let builder = std::thread::Builder::new().stack_size(interpreter::STACK_BYTES);
    std::thread::scope(|scope| builder.spawn_scoped(scope, work).unwrap().join().unwrap())
}

#[test]
fn programs_print_what_the_language_says() {
    for (body, printed) in [
        ("ΓΡΑΨΕ 2^3^2, -2^2, 2^-1, 7 / 2, -7 DIV 2, -7 mod 2, 1 + 2 * 3", "64 -4 0.5 3.5 -3 -1 7"),
        (
            "ΓΡΑΨΕ 0.1 + 0.2 = 0.3, 0.3 - 0.1 - 0.2, 1e-10 > 0, 1 / 3",
            "ΑΛΗΘΗΣ 0 ΑΛΗΘΗΣ 0.333333333333333",
        ),
        (
            "ΓΡΑΨΕ Α_Μ(-2.5), Α_Μ(1.15 * 100), Α_Τ(-3), Τ_Ρ(9), Ε(0), ΛΟΓ(1), ΗΜ(30), ΣΥΝ(90), ΕΦ(45)",
            "-2 115 3 3 1 0 0.5 0 1",
        ),
        ("ΓΡΑΨΕ ΟΧΙ 1 > 2 ΚΑΙ ΨΕΥΔΗΣ η 'άλφα' < 'Βήτα', 'α' = 'ά'", "ΑΛΗΘΗΣ ΨΕΥΔΗΣ"),
        ("γράψε 'α''β', \"γ \";ΓΡΑΨΕ 1, ! σχόλιο; & 'δ'", "α'βγ 1δ"),
        ("Α ← 4 / 2;AN A<-1 H α ≥ 2 TOTE;ΓΡΑΨΕ T_P(α * 2);ΤΕΛΟΣ_ΑΝ", "2"),
        (
            "ΓΙΑ χ ΑΠΟ 0.3 ΜΕΧΡΙ 0 ΜΕ ΒΗΜΑ -0.1;ΓΡΑΨΕ χ, ' ';ΤΕΛΟΣ_ΕΠΑΝΑΛΗΨΗΣ;ΓΡΑΨΕ χ",
            "0.3 0.2 0.1 0 -0.1",
        ),
        (
            "α <- 0;ΑΡΧΗ_ΕΠΑΝΑΛΗΨΗΣ;α <- α + 5;ΜΕΧΡΙΣ_ΟΤΟΥ α > 0;ΟΣΟ α > 3 ΕΠΑΝΑΛΑΒΕ;α <- α - 1;ΤΕΛΟΣ_ΕΠΑΝΑΛΗΨΗΣ;ΓΡΑΨΕ α",
            "3",
        ),
        (
            "ΕΠΙΛΕΞΕ 5;ΠΕΡΙΠΤΩΣΗ 1, < 0;ΓΡΑΨΕ 1;ΠΕΡΙΠΤΩΣΗ 4..6;ΓΡΑΨΕ 2;ΠΕΡΙΠΤΩΣΗ ΑΛΛΙΩΣ;ΓΡΑΨΕ 3;ΤΕΛΟΣ_ΕΠΙΛΟΓΩΝ",
            "2",
        ),
        ("ΑΝ Ν = 1 ΤΟΤΕ;ΓΡΑΨΕ 1;ΑΛΛΙΩΣ_ΑΝ Ν = 3 ΤΟΤΕ;ΓΡΑΨΕ 3;ΑΛΛΙΩΣ;ΓΡΑΨΕ 0;ΤΕΛΟΣ_ΑΝ", "3"),
        (
            "α <- 4;ΚΑΛΕΣΕ Άλλαξε(α, β);ΚΑΛΕΣΕ αλλαξε(β + 1, Π[1, 1]);ΚΑΛΕΣΕ Γέμισε(Π);ΓΡΑΨΕ α, β, Π[1, 1], Π[2, 3]",
            "0 5 7 9",
        ),
        ("ΓΡΑΨΕ Σ(9000)", "40504500"),
        ("ΔΙΑΒΑΣΕ α, χ, λέξη;ΓΡΑΨΕ α, χ, '<', λέξη, '>';ΔΙΑΒΑΣΕ λέξη", "12 84.5<>"),
    ] {
        assert_eq!(
            outcome(&program(body), b"12\r\n84.50\n\n"),
            Ok(format!("{printed}\n")),
            "{body}"
        );
    }
}

#[test]
fn each_error_has_its_kind_and_its_line() {
    use ProblemKind::*;
    let (brackets, chain) =
        (format!("α <- {}1", "(".repeat(5000)), format!("α <- 1{}", " + 1".repeat(5000)));
    for (body, line, kind) in [
        ("ΑΝ Ν = 1;ΤΕΛΟΣ_ΑΝ", 10, Expected),
        (";ΑΝ Ν = 1 ΤΟΤΕ;α <- 1", 11, Unclosed),
        ("α = 1", 10, Expected),
        ("ΑΝ Ν = 1 ΤΟΤΕ;ΑΛΛΙΩΣ ΑΝ Ν = 2 ΤΟΤΕ;ΤΕΛΟΣ_ΑΝ", 11, SplitKeyword),
        ("ΓΡΑΨΕ 'α", 10, OpenString),
        ("α <- 1 $", 10, StrayCharacter),
        ("γ <- 1", 10, Undeclared),
        ("Ν <- 1", 10, SetsConstant),
        ("α <- 'α'", 10, TypesDiffer),
        ("α <- 2.5", 10, NotWhole),
        ("ΑΝ α ΤΟΤΕ;ΤΕΛΟΣ_ΑΝ", 10, NeedsTruth),
        ("α <- Π[1]", 10, IndexCount),
        ("ΚΑΛΕΣΕ Σ(1)", 10, WrongCall),
        ("ΚΑΛΕΣΕ Γέμισε(α)", 10, ArgumentType),
        ("α <- 1;α <- α + β", 11, Unset),
        ("Π[1, 4] <- 1", 10, OutOfRange),
        ("ΓΡΑΨΕ ΨΕΥΔΗΣ ΚΑΙ 1 / 0 > 1", 10, DivisionByZero),
        ("α <- 2^62;α <- α * 2", 11, Overflow),
        ("α <- 7;α <- α / 2", 11, NotWhole),
        ("χ <- Τ_Ρ(-1)", 10, NotDefined),
        ("ΔΙΑΒΑΣΕ α", 10, BadInput),
        ("ΔΙΑΒΑΣΕ λέξη, α;α <- 1", 10, NoInput),
        ("ΓΡΑΨΕ Σ(-1)", 31, TooManyCalls),
        (&brackets, 10, TooDeep),
        (&chain, 10, TooDeep),
    ] {
        assert_eq!(outcome(&program(body), b"word\n"), Err((line, kind)), "{body}");
    }
}

#[test]
fn recursion_inside_the_deepest_nesting_fits_the_stack() {
    for (open, close) in [("-(", ")"), ("Π[", "]"), ("Σ(", ")")] {
        let deep = format!("Σ <- {}Σ(1){}", open.repeat(90), close.repeat(90));
        let source = program("ΓΡΑΨΕ Σ(1)")
            .replace("Σ <- 0", &deep)
            .replace("ΑΚΕΡΑΙΕΣ: ν", "ΑΚΕΡΑΙΕΣ: ν, Π[1]");
        assert_eq!(outcome(&source, b"").unwrap_err().1, ProblemKind::TooManyCalls);
    }
}

fn damaged() -> impl Strategy<Value = String> {
    let body = "ΔΙΑΒΑΣΕ α;ΓΙΑ β ΑΠΟ 1 ΜΕΧΡΙ Ν;Π[1, β] <- α ^ β MOD 7;ΕΠΙΛΕΞΕ β;ΠΕΡΙΠΤΩΣΗ 1..2;ΚΑΛΕΣΕ Άλλαξε(α, Π[2, β]);\
                ΤΕΛΟΣ_ΕΠΙΛΟΓΩΝ;ΤΕΛΟΣ_ΕΠΑΝΑΛΗΨΗΣ;ΑΝ Α_Τ(α) < 2.5 ΤΟΤΕ;ΓΡΑΨΕ 'α', Σ(3);ΤΕΛΟΣ_ΑΝ";
    let index = any::<prop::sample::Index>;
    prop::collection::vec((index(), index(), "|||[-&!'.(\\[0\n λ]|9999999999999999999|\\PC"), 1..4)
        .prop_map(move |changes| {
            let source = program(body);
            let mut pieces: Vec<_> =
                words(&source).iter().map(|word| word.text.to_owned()).collect();
            for (at, from, other) in changes {
                let at = at.index(pieces.len());
                pieces[at] = if other.is_empty() { from.get(&pieces).clone() } else { other };
            }
            pieces.join(" ")
        })
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 500, ..crate::seeded() })]

    #[test]
    fn a_damaged_program_runs_or_has_a_problem_on_one_of_its_lines(text in damaged()) {
        let line = outcome(&text, b"5\n").err().map_or(1, |(line, _)| line);
        prop_assert!((1..=text.lines().count()).contains(&line));
        let (source, repairer) = (SourceText::new("a.glo", &text), repair::GlossaRepairer);
        let error = BuildError { file: source.name.clone(), line: Some(line), message: String::new() };
        let edits = repairer.build_repairs(&source, &error, "").into_iter().map(|repair| repair.edits);
        for edits in edits.chain(repairer.repairs(&source, &Clues::default()).into_iter().map(|it| it.edits).take(20)) {
            prop_assert!(!source.edited(&edits).text.is_empty());
        }
        let lines = repairer.statements(&source).into_iter().map(|it| it.span).chain(Glossa.misindented(&source));
        prop_assert!(lines.chain(Glossa.outline(&[&source]).functions.into_values()).all(|span| text.get(span.bytes).is_some()));
    }
}
