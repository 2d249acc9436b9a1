//! What a program defines and uses, for source rules and for finding a bug.

use std::ops::Range;

use super::lexer::{Kind, Word, key, words};
use super::syntax::{Action, Program, Role, Routine, Statement, flattened};
use crate::language::outline::{Call, ConstructUse};
use crate::language::{self, Outline};
use crate::model::{Construct, SourceText, Span};

pub fn outline(source: &SourceText, program: &Program) -> Outline {
    let (mut outline, words) = (Outline::default(), words(&source.text));
    let comments = words
        .iter()
        .take_while(|word| word.meaning != "ΑΡΧΗ")
        .filter(|word| word.kind == Kind::Comment);
    let header = Vec::from_iter(comments.clone().map(|comment| comment.text)).join("\n");
    outline.header = comments
        .take(1)
        .map(|first| (header.clone(), span(source, first.line, first.bytes())))
        .next();
    let mut calls = Vec::new();
    for routine in program {
        let name =
            if routine.role == Role::Main { "main".to_owned() } else { routine.name.key.clone() };
        let whole = span(source, routine.name.line, routine.bytes.clone());
        let arrays = routine.variables.iter().filter(|variable| !variable.sizes.is_empty());
        let used =
            |construct, span| ConstructUse { construct, span, owner: name.clone(), is_dead: false };
        outline.constructs.extend(
            arrays.map(|array| used(Construct::Array, source.line_span(array.name.line))).take(1),
        );
        for (statement, _) in flattened(&routine.body) {
            let place = || span(source, statement.line, statement.bytes.clone());
            outline
                .constructs
                .extend(construct(statement).map(|construct| used(construct, place())));
            let own = within(&words, statement);
            let is_called = |at: &usize| {
                own.get(at + 1).is_some_and(|next| next.meaning == "(")
                    || (*at == 1 && own[0].meaning == "ΚΑΛΕΣΕ")
            };
            for word in (0..own.len())
                .filter(is_called)
                .map(|at| &own[at])
                .filter(|word| word.kind == Kind::Name)
            {
                let called =
                    if word.meaning.is_empty() { key(word.text) } else { word.meaning.to_owned() };
                outline.mentions.entry(name.clone()).or_default().insert(called.clone());
                calls.push(Call {
                    callee: called.clone(),
                    as_recursion: used(Construct::Recursion, whole.clone()),
                });
                outline.calls.push((called, place()));
            }
        }
        outline.functions.insert(name, whole);
    }
    outline.add_recursion(calls);
    outline.live_mentions = outline.mentions.clone();
    outline.constructs.sort_by_key(|used| used.span.line);
    outline
}

fn span(source: &SourceText, line: usize, bytes: Range<usize>) -> Span {
    Span { file: source.name.clone(), line, bytes }
}

pub fn within<'w, 's>(words: &'w [Word<'s>], statement: &Statement) -> &'w [Word<'s>] {
    let [start, end] = [statement.bytes.start, statement.bytes.end]
        .map(|at| words.partition_point(|word| word.start < at));
    &words[start..end]
}

fn construct(statement: &Statement) -> Option<Construct> {
    Some(match statement.action {
        Action::Select { .. } => Construct::Switch,
        Action::While { .. } => Construct::While,
        Action::Repeat { .. } => Construct::Do,
        Action::For { .. } => Construct::For,
        _ => return None,
    })
}

/// The first statement that is not further in than the block that it is in.
pub fn misindented(source: &SourceText, program: &Program) -> Option<Span> {
    let indentation = |statement: &Statement| {
        source.indentation_at(statement.bytes.start).replace('\t', "    ").len()
    };
    let is_else_if = |statement: &Statement| {
        words(&source.text[statement.bytes.clone()])[0].meaning == "ΑΛΛΙΩΣ_ΑΝ"
    };
    let nested = program
        .iter()
        .flat_map(|routine| flattened(&routine.body))
        .filter_map(|(own, outer)| Some((own, outer?)));
    let wrong =
        nested.filter(|(own, outer)| indentation(own) <= indentation(outer) && !is_else_if(own));
    wrong.map(|(own, _)| own.line).min().map(|line| source.line_span(line))
}

/// In the order of their numbers.
pub fn statements(source: &SourceText, program: &Program) -> Vec<language::Statement> {
    let words = words(&source.text);
    let describe = |routine: &Routine, statement: &Statement, parent: Option<&Statement>| {
        let names = within(&words, statement).iter().filter(|word| word.kind == Kind::Name);
        let mut reads: Vec<_> = names.map(|name| key(name.text)).collect();
        let called = program[1..].iter().filter(|other| reads.contains(&other.name.key));
        let mut writes: Vec<_> =
            called.flat_map(|it| &it.parameters).map(|name| name.key.clone()).collect();
        match &statement.action {
            Action::Assign(..) | Action::For { .. } => writes.push(reads.remove(0)),
            Action::Read(_) => writes.append(&mut reads),
            Action::Call(..) => writes.extend(reads.iter().skip(1).cloned()),
            _ => {}
        }
        let sets_parameter = routine.parameters.iter().any(|name| writes.contains(&name.key));
        if sets_parameter {
            writes.push(routine.name.key.clone());
        }
        let (place, prints) = (
            span(source, statement.line, statement.bytes.clone()),
            matches!(statement.action, Action::Write(_)),
        );
        let parent = parent.map(|outer| outer.number);
        let is_routine = matches!(statement.action, Action::Read(_));
        (
            statement.number,
            language::Statement {
                span: place,
                parent,
                reads,
                writes,
                prints,
                is_routine,
                is_traced: true,
            },
        )
    };
    let all = program
        .iter()
        .flat_map(|routine| flattened(&routine.body).into_iter().map(move |own| (routine, own)));
    let mut all: Vec<_> =
        all.map(|(routine, (own, parent))| describe(routine, own, parent)).collect();
    all.sort_by_key(|(number, _)| *number);
    all.into_iter().map(|(_, statement)| statement).collect()
}
