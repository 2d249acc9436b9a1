//! What a line speaks of, and which of those things it denies.

use std::rc::Rc;

use super::dictionary::Role;
use super::word::{Part, Word, has_role};

const CLAUSE_ENDS: &str = ",.!?;:()[]=—·|>";

/// A word that carries meaning, in its clause.
#[derive(Clone, Debug)]
pub struct Idea {
    pub word: Rc<Word>,
    pub is_denied: bool,
}

impl Idea {
    /// `Some(true)` if both say the same, as "odd" and "not even" do, and `Some(false)` if they say
    /// the opposite.
    pub fn agrees(&self, other: &Self) -> Option<bool> {
        let is_same_sign = self.is_denied == other.is_denied;
        let (mine, theirs) = (self.word.meanings(), other.word.meanings());
        let is_same_number = self.word.number.is_some() && self.word.number == other.word.number;
        if is_same_number || mine.iter().any(|meaning| theirs.contains(meaning)) {
            return Some(is_same_sign);
        }
        if mine.iter().any(|meaning| theirs.iter().any(|other| other.id == meaning.id)) {
            return Some(!is_same_sign);
        }
        let are_both_known = (!mine.is_empty() && !theirs.is_empty())
            || (self.word.number.is_some() && other.word.number.is_some());
        (!are_both_known && self.word.resembles(&other.word)).then_some(is_same_sign)
    }

    pub fn is_among(&self, ideas: &[Self]) -> bool {
        ideas.iter().any(|other| self.agrees(other) == Some(true))
    }

    pub fn contradicts(&self, ideas: &[Self]) -> bool {
        !self.is_among(ideas) && ideas.iter().any(|other| self.agrees(other) == Some(false))
    }
}

pub fn clauses(parts: &[Part]) -> impl Iterator<Item = &[Part]> {
    let is_end = |part: &Part| {
        part.symbol().is_some_and(|c| CLAUSE_ENDS.contains(c)) || part.has(Role::Conjunction)
    };
    parts.split(is_end).filter(|clause| !clause.is_empty())
}

/// A negation denies its whole clause. On its own, as in "leap year: no", it denies the clause
/// before.
pub fn ideas(parts: &[Part]) -> Vec<Idea> {
    let (mut ideas, mut clause_start) = (Vec::<Idea>::new(), 0);
    for clause in clauses(parts) {
        let is_denied = has_role(clause, Role::Negation) || has_role(clause, Role::No);
        let mut words: Vec<_> =
            clause.iter().filter_map(Part::word).filter(|word| carries_meaning(word)).collect();
        // "The larger one" is not the first.
        words.dedup_by(|word, before| {
            word.plain == "one" && (before.has(Role::More) || before.has(Role::Less))
        });
        if words.is_empty() {
            for idea in &mut ideas[clause_start..] {
                idea.is_denied ^= is_denied;
            }
            continue;
        }
        clause_start = ideas.len();
        // In "division by zero is not allowed" there is a division.
        let permission = words.iter().position(|word| word.has(Role::Permission));
        for (at, word) in words.into_iter().enumerate() {
            ideas.push(Idea {
                word: Rc::clone(word),
                is_denied: is_denied && permission.is_none_or(|only| only == at),
            });
        }
    }
    // "Neither profit nor loss" says a third thing.
    let denied: Vec<Idea> = ideas.iter().filter(|idea| idea.is_denied).cloned().collect();
    for idea in &mut ideas {
        if idea.is_denied && denied.iter().any(|other| idea.agrees(other) == Some(false)) {
            *idea = Idea { word: Word::new("equal"), is_denied: false };
        }
    }
    ideas
}

fn carries_meaning(word: &Word) -> bool {
    !word.is_filler()
        && ![Role::Negation, Role::Yes, Role::No].into_iter().any(|role| word.has(role))
}

/// Whether the line refuses something or says that it cannot be done.
pub fn is_complaint(parts: &[Part]) -> bool {
    [Role::Complaint, Role::Negation, Role::No, Role::Nothing]
        .into_iter()
        .any(|role| has_role(parts, role))
}

/// Whether the line says that there is nothing to give.
pub fn says_nothing(parts: &[Part]) -> bool {
    has_role(parts, Role::Negation)
        || has_role(parts, Role::Nothing)
        || matches!(parts.last(), Some(Part::Symbol('-' | '—')))
}

/// Whether the idea would fit any complaint, as "invalid" and "error" do.
pub fn is_stock_complaint(idea: &Idea) -> bool {
    let valid = Idea { word: Word::new("valid"), is_denied: false };
    idea.agrees(&valid).is_some()
        || (idea.word.has(Role::Complaint) && idea.word.meanings().is_empty())
}
