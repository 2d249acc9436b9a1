//! Small changes to a source: those that may mend it, and those that put a fault into it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::lexer::{Kind, RESERVED, Word, key, words};
use super::outline::{self, within};
use super::parser::parse;
use super::syntax::{Action, Routine, flattened};
use super::value::Type;
use crate::language::{BuildRepair, Clues, Repair, Repairer, Statement};
use crate::model::{BuildError, Edit, FixKind, Problem, ProblemKind, SourceText, Span};

/// The number of names or constants that are tried in the place of one.
const MOST_OTHERS: usize = 8;

pub struct GlossaRepairer;

/// Other text for some bytes, with its kind and its odds.
type Change = (Range<usize>, String, FixKind, f64);

impl Repairer for GlossaRepairer {
    fn build_repairs(
        &self,
        source: &SourceText,
        _error: &BuildError,
        _log: &str,
    ) -> Vec<BuildRepair> {
        let Err(problem) = super::compile(&source.text) else { return Vec::new() };
        let repair =
            |(bytes, text)| BuildRepair { edits: vec![source.edit(bytes, text)], cause: None };
        for_problem(source, &problem).into_iter().map(repair).collect()
    }

    fn is_past(&self, before: &BuildError, after: &BuildError) -> bool {
        after.line > before.line
    }

    fn statements(&self, source: &SourceText) -> Vec<Statement> {
        parse(&source.text).map(|program| outline::statements(source, &program)).unwrap_or_default()
    }

    fn has_quick_builds(&self) -> bool {
        true
    }

    fn repairs(&self, source: &SourceText, clues: &Clues) -> Vec<Repair> {
        let (all, program) = (words(&source.text), parse(&source.text).unwrap_or_default());
        let known = clues.solution.iter().chain([source]).flat_map(|each| literals(&each.text));
        let known = Vec::from_iter(BTreeSet::from_iter(known));
        let mut changes = Vec::new();
        for routine in &program {
            changes.extend(declarations(source, routine, &all));
            for (statement, _) in flattened(&routine.body) {
                changes.extend(
                    within(&all, statement).iter().flat_map(|word| for_word(word, routine, &known)),
                );
                if matches!(
                    statement.action,
                    Action::Assign(..) | Action::Read(_) | Action::Write(_) | Action::Call(..)
                ) {
                    changes.push((
                        statement.bytes.clone(),
                        String::new(),
                        FixKind::ExtraStatement,
                        0.7,
                    ));
                }
            }
        }
        let line_ends: Vec<_> = source.text.match_indices('\n').map(|(at, _)| at).collect();
        let repair = |(bytes, replacement, kind, odds): Change| {
            let span = Span {
                file: source.name.clone(),
                line: line_ends.partition_point(|&end| end < bytes.start) + 1,
                bytes,
            };
            Repair { kind, edits: vec![Edit { span, replacement }], odds, host: None }
        };
        changes
            .into_iter()
            .filter(|(bytes, text, ..)| source.text[bytes.clone()] != *text)
            .map(repair)
            .collect()
    }
}

/// The likeliest slips in a correct program are its likeliest repairs, turned round.
pub fn mutations(source: &SourceText) -> Vec<Edit> {
    let is_usual = |repair: &Repair| match repair.kind {
        FixKind::Comparison | FixKind::Operator | FixKind::OffByOne => repair.odds >= 2.0,
        kind => kind == FixKind::ExtraStatement,
    };
    GlossaRepairer
        .repairs(source, &Clues::default())
        .into_iter()
        .filter(is_usual)
        .flat_map(|repair| repair.edits)
        .collect()
}

/// Numbers, and strings that are short enough to be compared with.
fn literals(text: &str) -> Vec<String> {
    let is_literal = |word: &Word| {
        word.kind == Kind::Number || (word.kind == Kind::Text && !word.text.contains(' '))
    };
    words(text).into_iter().filter(is_literal).map(|word| word.text.to_owned()).collect()
}

fn for_word(word: &Word, routine: &Routine, known: &[String]) -> Vec<Change> {
    let change = |text: &str, kind, odds| (word.bytes(), text.to_owned(), kind, odds);
    let is_comparison = ["<", "<=", ">", ">=", "=", "<>"].contains(&word.meaning);
    let kind = if is_comparison { FixKind::Comparison } else { FixKind::Operator };
    let is_word = word.text.starts_with(char::is_alphabetic);
    // A word in the place of a sign needs spaces around it.
    let spaced = |other: &str| {
        if !is_word && other.starts_with(char::is_alphabetic) {
            format!(" {other} ")
        } else {
            other.to_owned()
        }
    };
    let mut changes: Vec<_> = other_operators(word.meaning)
        .iter()
        .map(|(other, odds)| change(&spaced(other), kind, *odds))
        .collect();
    let own = routine
        .variables
        .iter()
        .find(|variable| word.kind == Kind::Name && variable.name.key == key(word.text));
    if let Some(own) = own {
        let alike = routine
            .variables
            .iter()
            .filter(|it| it.kind.fits(own.kind) && it.sizes.len() == own.sizes.len());
        changes.extend(
            alike.take(MOST_OTHERS).map(|other| change(&other.name.text, FixKind::Name, 0.5)),
        );
        let moved = ["+", "-"].into_iter().filter(|_| own.kind.is_number() && own.sizes.is_empty());
        changes.extend(
            moved.map(|sign| change(&format!("({} {sign} 1)", word.text), FixKind::OffByOne, 0.6)),
        );
    }
    if let Ok(number) = word.text.parse::<f64>().map(|number| number.min(1e15))
        && word.kind == Kind::Number
    {
        changes.extend(
            [number + 1.0, number - 1.0]
                .map(|near| change(&near.to_string(), FixKind::OffByOne, 2.2)),
        );
        changes.extend(
            [0.0, 1.0, number * 10.0, number / 10.0]
                .map(|other| change(&other.to_string(), FixKind::Constant, 0.6)),
        );
    }
    let is_number = |text: &str| text.parse::<f64>().is_ok();
    let alike = known.iter().filter(|it| {
        matches!(word.kind, Kind::Number | Kind::Text) && is_number(it) == is_number(word.text)
    });
    let mut alike: Vec<_> = alike.filter(|_| !word.text.contains(' ')).collect();
    alike.sort_by_key(|other| strsim::osa_distance(other, word.text));
    changes.extend(
        alike.into_iter().take(MOST_OTHERS / 2).map(|other| change(other, FixKind::Constant, 0.8)),
    );
    changes
}

fn other_operators(meaning: &str) -> &'static [(&'static str, f64)] {
    match meaning {
        "<" => &[("<=", 4.0), (">", 2.0), (">=", 1.0), ("<>", 0.5)],
        "<=" => &[("<", 4.0), (">=", 2.0), (">", 1.0), ("=", 0.5)],
        ">" => &[(">=", 4.0), ("<", 2.0), ("<=", 1.0), ("<>", 0.5)],
        ">=" => &[(">", 4.0), ("<=", 2.0), ("<", 1.0), ("=", 0.5)],
        "=" => &[("<>", 2.5), (">=", 0.8), ("<=", 0.8)],
        "<>" => &[("=", 2.5), (">", 0.8), ("<", 0.8)],
        "ΚΑΙ" => &[("Ή", 3.0)],
        "Η" => &[("ΚΑΙ", 3.0)],
        "ΟΧΙ" => &[("", 2.0)],
        "+" => &[("-", 2.0), ("*", 1.0)],
        "-" => &[("+", 2.0)],
        "*" => &[("/", 2.0), ("+", 1.2), ("^", 0.4)],
        "/" => &[("*", 2.0), ("DIV", 2.0), ("MOD", 0.8)],
        "DIV" => &[("MOD", 2.5), ("/", 2.5)],
        "MOD" => &[("DIV", 2.5)],
        "^" => &[("*", 2.0)],
        "ΑΛΗΘΗΣ" => &[("ΨΕΥΔΗΣ", 2.0)],
        "ΨΕΥΔΗΣ" => &[("ΑΛΗΘΗΣ", 2.0)],
        "Α_Τ" | "Α_Μ" => &[("", 1.0)],
        _ => &[],
    }
}

/// Real numbers in the place of whole ones, and a first value for a variable.
fn declarations(source: &SourceText, routine: &Routine, all: &[Word]) -> Vec<Change> {
    let own = || all.iter().filter(|word| routine.bytes.contains(&word.start));
    let integers = own().filter(|word| word.meaning == "ΑΚΕΡΑΙΕΣ");
    let mut changes: Vec<_> =
        integers.map(|word| (word.bytes(), "ΠΡΑΓΜΑΤΙΚΕΣ".to_owned(), FixKind::Type, 2.0)).collect();
    let Some(first) =
        own().skip_while(|word| word.meaning != "ΑΡΧΗ").skip(1).find(|it| it.kind != Kind::LineEnd)
    else {
        return changes;
    };
    for variable in routine.variables.iter().filter(|variable| variable.sizes.is_empty()) {
        let values: &[&str] = match variable.kind {
            Type::Integer | Type::Real => &["0", "1"],
            Type::Truth => &["ΨΕΥΔΗΣ", "ΑΛΗΘΗΣ"],
            Type::Text => &["''"],
        };
        let line = |value| {
            format!("{} <- {value}\n{}", variable.name.text, source.indentation_at(first.start))
        };
        changes.extend(
            values
                .iter()
                .map(|value| (first.start..first.start, line(value), FixKind::InitialValue, 3.0)),
        );
    }
    changes
}

fn for_problem(source: &SourceText, problem: &Problem) -> Vec<(Range<usize>, String)> {
    let all = words(&source.text);
    let line: Vec<_> = all
        .iter()
        .filter(|it| it.line == problem.line && !matches!(it.kind, Kind::Comment | Kind::LineEnd))
        .collect();
    let end = line.last().map_or(0..0, |last| last.bytes().end..last.bytes().end);
    let named = || line.iter().filter(|word| word.text == problem.name);
    let mut found = Vec::new();
    match problem.error {
        ProblemKind::Expected if problem.name.is_empty() => {
            found.push((end, format!(" {}", problem.wanted)))
        }
        ProblemKind::Expected => {
            found.extend(named().map(|word| (word.bytes(), problem.wanted.clone())));
            found.extend(
                named().map(|word| (word.start..word.start, format!("{} ", problem.wanted))),
            );
        }
        ProblemKind::SplitKeyword => {
            found.extend(
                line.windows(2)
                    .take(1)
                    .map(|pair| (pair[0].start..pair[1].bytes().end, problem.wanted.clone())),
            );
        }
        ProblemKind::OpenString => found.push((end, problem.name.chars().take(1).collect())),
        ProblemKind::Unexpected | ProblemKind::StrayCharacter => {
            found.extend(named().flat_map(|word| {
                [(word.bytes(), String::new()), (word.start..word.start, ", ".to_owned())]
            }));
        }
        ProblemKind::Unclosed => found.extend(closings(source, &all, problem)),
        ProblemKind::NotWhole => found.extend(
            all.iter()
                .filter(|it| it.meaning == "ΑΚΕΡΑΙΕΣ")
                .map(|it| (it.bytes(), "ΠΡΑΓΜΑΤΙΚΕΣ".to_owned())),
        ),
        ProblemKind::Undeclared => {
            let lists = all.windows(2).filter(|pair| {
                pair[0].kind == Kind::Keyword
                    && pair[1].meaning == ":"
                    && pair[0].line < problem.line
            });
            found.extend(
                lists.rev().take(4).map(|pair| (pair[1].bytes(), format!(": {},", problem.name))),
            );
        }
        _ => {}
    }
    // A misspelt keyword or name can cause any of these.
    let known = BTreeSet::from_iter(
        RESERVED.split(' ').chain(all.iter().filter(|it| it.kind == Kind::Name).map(|it| it.text)),
    );
    let near = |word: &'_ Word<'_>| {
        Vec::from_iter(known.iter().filter(|it| {
            strsim::osa_distance(&key(it), &key(word.text)) == 1 && word.text.len() > 4
        }))
    };
    let misspelt = line.iter().filter(|word| word.kind == Kind::Name).take(MOST_OTHERS);
    found.splice(
        ..0,
        Vec::from_iter(
            misspelt
                .flat_map(|word| near(word).into_iter().map(|it| (word.bytes(), (*it).to_owned()))),
        ),
    );
    found
}

/// The word that a block lacks goes before a later line that is no further in than the block's
/// first.
fn closings(source: &SourceText, all: &[Word], problem: &Problem) -> Vec<(Range<usize>, String)> {
    let own = source.indentation_at(source.line_span(problem.line).bytes.start);
    let starts = all
        .windows(2)
        .filter(|pair| pair[0].kind == Kind::LineEnd && pair[1].kind != Kind::LineEnd)
        .map(|pair| &pair[1]);
    let later = starts.filter(|word| {
        word.line > problem.line && source.indentation_at(word.start).len() <= own.len()
    });
    let before = |word: &Word| {
        let start = word.start - source.indentation_at(word.start).len();
        (start..start, format!("{own}{}\n", problem.wanted))
    };
    later
        .take(MOST_OTHERS)
        .map(before)
        .chain([(source.text.len()..source.text.len(), format!("\n{}\n", problem.wanted))])
        .collect()
}
