//! Holds a source against the handout's rules.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::style::{self, FirstShortfall};
use crate::language::{self, Language, Mentions, Outline};
use crate::model::{
    Annotation, Assignment, Breach, Compilation, Construct, Demand, Exercise, Note, Points, Recipe,
    Rule, Shortfall, SourceText, Span, Submission, id_key, stands_for,
};
use crate::text::{decode, fold, latin_lookalikes, pattern};

/// Leaks are not among them, since those show only in a run.
pub fn breaches(exercise: &Exercise, compilation: &Compilation, id: &str) -> Vec<Annotation> {
    if exercise.rules.is_empty() {
        return Vec::new();
    }
    let (language, sources) = (language::of_exercise(exercise), compilation.used_sources());
    let code = language.code_in(&sources);
    let mut outline = language.outline(&code);
    add_supplied_mentions(&mut outline, language, &exercise.recipe);
    let mut breaches = Vec::new();
    for rule in &exercise.rules {
        let found = check(&rule.demand, language, &code, &outline, compilation, id);
        let Some((shortfall, span)) = found else { continue };
        let unsure = is_unsure(&rule.demand, &outline, &span);
        let cost = if unsure { Points::ZERO } else { rule.cost };
        breaches.push(Annotation::breach(Breach { shortfall, cost, unsure }, span));
    }
    breaches
}

/// These rules are about the hand-in, so they are held apart from what is cached for a source.
/// A file that several exercises require costs only in the first of them that was handed in.
pub fn missing_files(
    assignment: &Assignment,
    exercise: &Exercise,
    submission: &Submission,
) -> Vec<Annotation> {
    let id = &submission.student.id;
    // The file may be in an archive that could not be opened.
    let unsure = submission.unopened.contains(&exercise.name);
    let earlier = assignment.exercises.iter().take_while(|other| other.name != exercise.name);
    let earlier_rules = earlier
        .filter(|other| submission.files.contains_key(&other.name))
        .flat_map(|other| &other.rules);
    let charged: Vec<&String> = earlier_rules.flat_map(Rule::required_files).collect();
    let mut found = Vec::new();
    for rule in &exercise.rules {
        let is_absent = |wanted: &&String| {
            !charged.contains(wanted)
                && !submission.file_names.iter().any(|name| stands_for(name, wanted, id))
        };
        if let Some(name) = rule.required_files().iter().find(is_absent) {
            let shortfall = Shortfall::FileNotHandedIn { name: name.replace("{id}", id) };
            let cost = if unsure { Points::ZERO } else { rule.cost };
            found.push(Annotation::breach(Breach { shortfall, cost, unsure }, None));
        }
    }
    found
}

/// A function that only the test driver calls is reached too.
fn add_supplied_mentions(outline: &mut Outline, language: &dyn Language, recipe: &Recipe) {
    let code = recipe.supplied.iter().filter(|(name, _)| language.owns(name));
    let code: Vec<_> = code.map(|(name, bytes)| SourceText::new(name, &decode(bytes))).collect();
    for (owner, names) in language.outline(&Vec::from_iter(&code)).mentions {
        outline.mentions.entry(owner.clone()).or_default().extend(names.clone());
        outline.live_mentions.entry(owner).or_default().extend(names);
    }
}

/// Whether the shortfall may come from a part that the parser could not follow.
fn is_unsure(demand: &Demand, outline: &Outline, span: &Span) -> bool {
    match demand {
        Demand::Header(_)
        | Demand::ForbidCalls(_)
        | Demand::ForbidHeaders(_)
        | Demand::NoWarnings(_)
        | Demand::NoLeaks(_)
        | Demand::RequireFiles(_)
        | Demand::LineLength(_) => false,
        Demand::ForbidConstructs(_) | Demand::Indentation(_) | Demand::FunctionLength(_) => {
            outline.partly_read.contains(&span.file)
        }
        // What seems absent may be in any file.
        Demand::Structs(_)
        | Demand::NamedStructs(_)
        | Demand::NestedStruct(_)
        | Demand::Functions(_)
        | Demand::NamedFunctions(_)
        | Demand::RequireConstructs(_) => !outline.partly_read.is_empty(),
    }
}

/// The first place that breaks the rule, and how it does.
fn check(
    demand: &Demand,
    language: &dyn Language,
    code: &[&SourceText],
    outline: &Outline,
    compilation: &Compilation,
    id: &str,
) -> FirstShortfall {
    // What is absent has no line of its own.
    let top = compilation.sources.first()?.line_span(1);
    let main = outline.functions.get("main").unwrap_or(&top).clone();
    let first_struct = outline.structs.first().map_or(&main, |first| &first.span).clone();
    match demand {
        Demand::Header(texts) => header(outline, texts, id, top),
        &Demand::Structs(wanted) => {
            let found = outline.structs.len();
            (found < wanted).then_some((Shortfall::FewStructs { wanted, found }, first_struct))
        }
        Demand::NamedStructs(names) => {
            let defined = struct_names(outline);
            let exists = |name: &str| {
                defined.contains(&*format!("struct {name}"))
                    || defined.contains(resolve(outline, name))
            };
            names
                .iter()
                .find(|name| !exists(name))
                .map(|name| (Shortfall::NoStruct { name: name.clone() }, first_struct))
        }
        Demand::NestedStruct(_) => {
            let defined = struct_names(outline);
            let holds_another = outline.structs.iter().any(|outer| {
                let mut members = outer.member_types.iter().map(|member| resolve(outline, member));
                members.any(|member| member != outer.name && defined.contains(member))
            });
            (!holds_another).then_some((Shortfall::NoNestedStruct, first_struct))
        }
        &Demand::Functions(wanted) => {
            let reached = reached(&outline.mentions);
            let others = outline.functions.iter().filter(|(name, _)| *name != "main");
            let (called, idle): (Vec<_>, Vec<_>) =
                others.partition(|(name, _)| reached.contains(name.as_str()));
            (called.len() < wanted).then(|| match idle.first() {
                Some(&(name, span)) => {
                    (Shortfall::NeverCalled { name: name.clone() }, span.clone())
                }
                None => (Shortfall::FewFunctions { wanted, found: called.len() }, main),
            })
        }
        Demand::NamedFunctions(names) => {
            let reached = reached(&outline.mentions);
            names.iter().cloned().find_map(|name| match outline.functions.get(&name) {
                None => Some((Shortfall::NoFunction { name }, main.clone())),
                Some(span) => (!reached.contains(name.as_str()))
                    .then_some((Shortfall::NeverCalled { name }, span.clone())),
            })
        }
        Demand::ForbidCalls(names) => {
            // A student's own `strlen` is not the library's.
            let call = outline
                .calls
                .iter()
                .find(|(name, _)| names.contains(name) && !outline.functions.contains_key(name));
            call.cloned().map(|(name, span)| (Shortfall::ForbiddenCall { name }, span))
        }
        Demand::ForbidHeaders(names) => {
            let include = outline
                .includes
                .iter()
                .find(|(name, _)| names.iter().any(|it| it.eq_ignore_ascii_case(name)));
            include.cloned().map(|(name, span)| (Shortfall::ForbiddenHeader { name }, span))
        }
        Demand::ForbidConstructs(constructs) => {
            let used =
                outline.constructs.iter().find(|used| constructs.contains(&used.construct))?;
            Some((Shortfall::ForbiddenConstruct { construct: used.construct }, used.span.clone()))
        }
        Demand::RequireConstructs(constructs) => {
            constructs.iter().find_map(|&wanted| lacking_construct(wanted, outline, &main))
        }
        Demand::NoWarnings(_) => compilation.annotations.iter().find_map(warning),
        Demand::Indentation(_) => style::misindented(language, code),
        &Demand::LineLength(most) => style::long_line(code, most),
        &Demand::FunctionLength(most) => style::long_function(language, code, outline, most),
        // Not about the source: see `diagnosis/leaks.rs`, and `missing_files` above.
        Demand::NoLeaks(_) | Demand::RequireFiles(_) => None,
    }
}

/// `main` is the place for a construct that is nowhere.
fn lacking_construct(construct: Construct, outline: &Outline, main: &Span) -> FirstShortfall {
    let reached = reached(&outline.live_mentions);
    let uses = || outline.constructs.iter().filter(|used| used.construct == construct);
    if uses().any(|used| !used.is_dead && reached.contains(used.owner.as_str())) {
        return None;
    }
    let idle = uses().next().map(|used| used.span.clone());
    Some((
        Shortfall::ConstructLacking { construct, is_written: idle.is_some() },
        idle.unwrap_or(main.clone()),
    ))
}

fn warning(annotation: &Annotation) -> FirstShortfall {
    let Note::Diagnostic { message } = annotation.as_note()? else { return None };
    Some((
        Shortfall::Warning { message: message.strip_prefix("warning: ")?.to_owned() },
        annotation.span.clone()?,
    ))
}

fn header(outline: &Outline, texts: &[String], id: &str, top: Span) -> FirstShortfall {
    let Some((comment, span)) = &outline.header else { return Some((Shortfall::NoHeader, top)) };
    let comment = words(comment);
    let holds = |text: &String| {
        let wanted = words(text);
        wanted.is_empty() || comment.windows(wanted.len()).any(|run| run == wanted)
    };
    let mut texts = texts.iter().map(|text| text.replace("{id}", id));
    texts.find(|text| !holds(text)).map(|text| (Shortfall::HeaderLacks { text }, span.clone()))
}

/// Letters one by one and numbers whole, so that spacing and punctuation are free, yet 121 is not
/// found in 1212.
fn words(text: &str) -> Vec<String> {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9]+|\p{L}"));
    PIECE.find_iter(&fold(&latin_lookalikes(text))).map(|piece| id_key(piece.as_str())).collect()
}

fn struct_names(outline: &Outline) -> BTreeSet<&str> {
    outline.structs.iter().map(|defined| defined.name.as_str()).collect()
}

/// The type behind any `typedef`s.
fn resolve<'o>(outline: &'o Outline, name: &'o str) -> &'o str {
    const LONGEST_CHAIN: usize = 16;
    let chain =
        std::iter::successors(Some(name), |name| outline.aliases.get(*name).map(String::as_str));
    chain.take(LONGEST_CHAIN).last().unwrap_or(name)
}

/// All that `main` can get to, also through pointers to functions.
fn reached(mentions: &Mentions) -> BTreeSet<&str> {
    const OUTSIDE_FUNCTIONS: &str = "";
    let (mut reached, mut waiting) = (BTreeSet::new(), vec!["main", OUTSIDE_FUNCTIONS]);
    while let Some(name) = waiting.pop() {
        if reached.insert(name) {
            waiting.extend(mentions.get(name).into_iter().flatten().map(String::as_str));
        }
    }
    reached
}
