//! Proposes facts from what a reference printed, for a person to look over.

mod lists;
mod texts;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::Regex;

use crate::model::Case;
use crate::text::decode;

const HOLE: &str = "{}";

pub enum Proposed {
    Number(String),
    List(String),
    Text(String),
    Choice(Vec<String>),
    Message(String),
}

pub struct Proposal {
    pub facts: Vec<Proposed>,
    pub asks_again: Option<String>,
}

/// One printed line: its case, and the values that fill its template's holes.
struct Sighting {
    case: usize,
    turn: usize,
    values: Vec<String>,
}

/// By template.
type Lines = IndexMap<String, Vec<Sighting>>;

/// `None` if some result has no words around it by which to find it. The cases expect dialogues.
pub fn propose(cases: &[Case]) -> Option<Proposal> {
    let typed: Vec<Vec<String>> =
        cases.iter().map(|case| decode(&case.stdin).split_whitespace().map(String::from).collect()).collect();
    let (lines, asks_again) = printed_lines(cases, &typed)?;
    let mut proposal = Proposal { facts: Vec::new(), asks_again };
    let (mut messages, mut listing) = (Vec::new(), Vec::new());
    for (template, seen) in &texts::joined(lists::joined(lines), &typed)? {
        let in_cases: Vec<_> = seen.iter().map(|sighting| sighting.case).collect();
        let (known, mut has_list) = (proposal.facts.len(), false);
        for hole in 0..seen[0].values.len() {
            let value = |sighting: &Sighting| sighting.values.get(hole).cloned().unwrap_or_default();
            let (first, is_number) = (value(&seen[0]), value(&seen[0]).parse::<f64>().is_ok());
            let is_fixed = seen.len() > 1 && seen.iter().all(|sighting| value(sighting) == first);
            // Refused answers shift the input, so a place is counted from either end.
            let echoes = |place: usize| {
                seen.iter().all(|each| typed[each.case].get(place) == Some(&value(each)))
                    || seen.iter().all(|each| typed[each.case].iter().nth_back(place) == Some(&value(each)))
            };
            // Picking one of several typed names is a result. Repeating the only one of its kind is not.
            let is_sole_input = |each: &Sighting| {
                let alike = typed[each.case].iter().filter(|word| word.parse::<f64>().is_ok() == is_number);
                alike.eq([&value(each)])
            };
            if is_fixed
                || seen.iter().all(is_sole_input)
                || (is_number && seen.len() > 1 && (0..typed[seen[0].case].len()).any(echoes))
            {
                continue;
            }
            let pattern = pattern(template, hole);
            if let Some(lists) = lists::in_hole(seen, hole) {
                has_list = true;
                if lists::are_no_result(&lists, &typed) {
                    continue;
                }
                // Bare lines that differ in length may be several lists, which no pattern could tell apart.
                let is_one_list =
                    lists.len() == seen.len() || seen.iter().all(|each| value(each).parse::<f64>().is_ok());
                (template.contains(char::is_alphabetic) || (template == HOLE && is_one_list)).then_some(())?;
                proposal.facts.push(Proposed::List(pattern));
                listing.push(BTreeSet::from_iter(in_cases.iter().copied()));
                continue;
            }
            template.contains(char::is_alphabetic).then_some(())?;
            proposal.facts.push(if is_number { Proposed::Number(pattern) } else { Proposed::Text(pattern) });
        }
        let is_always = (0..cases.len()).all(|case| in_cases.iter().filter(|&&at| at == case).count() == 1);
        if proposal.facts.len() == known && !is_always && !has_list {
            template.contains(char::is_alphabetic).then_some(())?;
            messages.push((template.replace(HOLE, "*"), BTreeSet::from_iter(in_cases)));
        }
    }
    // A list's heading, or a word that it is empty, says no more than the list does.
    messages.retain(|(_, seen)| {
        !listing
            .iter()
            .any(|listed| seen == listed || (seen.is_disjoint(listed) && seen.len() + listed.len() == cases.len()))
    });
    proposal.facts.extend(outcomes(messages, cases.len()));
    (!proposal.facts.is_empty()).then_some(proposal)
}

/// The lines, grouped by what `family_of` says of their templates.
fn families(lines: Lines, family_of: impl Fn(&str) -> String) -> IndexMap<String, Lines> {
    let mut families = IndexMap::<String, Lines>::new();
    for (template, seen) in lines {
        families.entry(family_of(&template)).or_default().insert(template, seen);
    }
    families
}

/// All but the prompts, and how a line of input is refused.
fn printed_lines(cases: &[Case], typed: &[Vec<String>]) -> Option<(Lines, Option<String>)> {
    let (mut lines, mut asks_again) = (Lines::new(), None);
    for (at, case) in cases.iter().enumerate() {
        let (screen, mut last_prompt) = (&case.expected.stdout, None);
        let dialogue = case.expected.dialogue.as_ref()?;
        for (turn, bytes) in dialogue.turns(screen.len()).enumerate() {
            let text = decode(&screen[bytes]);
            let mut printed: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
            let is_prompt = |line: &mut &str| !text.ends_with('\n') || line.ends_with([':', '?', ';', '>']);
            let prompt = printed.pop_if(|line| turn < dialogue.typed_at.len() && is_prompt(line)).map(String::from);
            let printed: Vec<_> = printed.into_iter().map(|line| template(line, &typed[at])).collect();
            match &printed[..] {
                [(refusal, _)] if prompt.is_some() && prompt == last_prompt && sounds_like_refusal(refusal) => {
                    asks_again.get_or_insert_with(|| refusal.replace(HOLE, "*"));
                }
                _ => printed.into_iter().for_each(|(template, values)| {
                    lines.entry(template).or_default().push(Sighting { case: at, turn, values });
                }),
            }
            last_prompt = prompt;
        }
    }
    Some((lines, asks_again))
}

/// Messages that share the cases out among them are the outcomes of one choice. Each comes with its cases.
fn outcomes(mut messages: Vec<(String, BTreeSet<usize>)>, cases: usize) -> Vec<Proposed> {
    let mut facts = Vec::new();
    while !messages.is_empty() {
        let mut covered = BTreeSet::new();
        let mut joins = |(_, seen): &mut (String, BTreeSet<usize>)| {
            covered.is_disjoint(seen).then(|| covered.extend(seen.iter().copied())).is_some()
        };
        let group: Vec<_> = messages.extract_if(.., &mut joins).map(|(text, _)| text).collect();
        if group.len() > 1 && covered.len() == cases {
            facts.push(Proposed::Choice(group));
        } else {
            facts.extend(group.into_iter().map(Proposed::Message));
        }
    }
    facts
}

/// A loop that reads values repeats its prompt too, so the words have to tell. If they do not, it is a message.
fn sounds_like_refusal(line: &str) -> bool {
    let line = crate::text::fold(line);
    ["again", "invalid", "must", "error", "ξανα", "λαθος", "πρεπει", "lathos"]
        .iter()
        .any(|word| line.contains(&crate::text::fold(word)))
}

/// The line with a hole for each number and each echoed word, and what stood there.
fn template(line: &str, typed: &[String]) -> (String, Vec<String>) {
    static PIECE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\p{L}\w*|-?[0-9]+(?:\.[0-9]+)?").expect("a valid pattern"));
    let mut values = Vec::new();
    let masked = PIECE.replace_all(line, |found: &regex::Captures| {
        let piece = found[0].to_owned();
        if piece.starts_with(char::is_alphabetic) && (piece.chars().count() < 3 || !typed.contains(&piece)) {
            return piece;
        }
        values.push(piece);
        HOLE.to_owned()
    });
    (masked.into_owned(), values)
}

/// The template with one hole kept, and anything allowed in the others.
fn pattern(template: &str, kept: usize) -> String {
    let pieces: Vec<_> = template.split(HOLE).collect();
    let (before, after) = pieces.split_at((kept + 1).min(pieces.len()));
    format!("{}{HOLE}{}", before.join("*"), after.join("*")).trim_matches(['*', ' ']).to_owned()
}
