//! Reads hints about size. The bare word misleads here: "too high" and "go higher" say opposite
//! things.

use super::dictionary::Role;
use super::lexicon::Lexicon;
use super::word::{Part, has_role};

/// The assignment's own words for the two things compared, besides the dictionary's.
#[derive(Default)]
pub struct Comparison {
    pub typed: Lexicon,
    pub sought: Lexicon,
}

/// Whether the line is a hint whose direction is clear.
pub fn is_hint(parts: &[Part]) -> bool {
    Comparison::default().is_above(parts).is_some()
}

impl Comparison {
    /// Whether the line puts what was typed above what is sought. `None` unless the words leave
    /// little doubt.
    pub fn is_above(&self, parts: &[Part]) -> Option<bool> {
        let clauses =
            parts.split(|part| part.symbol().is_some_and(|symbol| ",.!?;:()-—·|".contains(symbol)));
        let mut votes = clauses.filter_map(|clause| self.clause_is_above(clause));
        let first = votes.next()?;
        votes.all(|vote| vote == first).then_some(first)
    }

    fn names_typed(&self, parts: &[Part]) -> bool {
        self.typed.is_in(parts) || has_role(parts, Role::Typed) || parts.iter().any(Part::is_value)
    }

    fn names_sought(&self, parts: &[Part]) -> bool {
        self.sought.is_in(parts) || has_role(parts, Role::Sought)
    }

    /// Whether the part at `at` means "more", if it is a word or a sign of size.
    fn means_more(&self, clause: &[Part], at: usize) -> Option<bool> {
        let is_named = |parts: &[Part]| self.names_typed(parts) || self.names_sought(parts);
        let is_size = |part: &Part| part.has(Role::More) || part.has(Role::Less);
        match &clause[at] {
            Part::Symbol(sign @ ('>' | '<'))
                if is_named(&clause[..at]) && is_named(&clause[at + 1..]) =>
            {
                Some(*sign == '>')
            }
            // In "much higher" and "a little lower" the second word decides.
            part if is_size(part) && !clause.get(at + 1).is_some_and(is_size) => {
                Some(part.has(Role::More))
            }
            _ => None,
        }
    }

    fn clause_is_above(&self, clause: &[Part]) -> Option<bool> {
        let (at, is_more) =
            (0..clause.len()).find_map(|at| Some((at, self.means_more(clause, at)?)))?;
        let (before, word, after) = (&clause[..at], &clause[at], &clause[at + 1..]);
        if has_role(before, Role::Negation)
            && has_role(clause, Role::Enough)
            && !self.names_sought(before)
        {
            return Some(!is_more);
        }
        if has_role(before, Role::Negation) || has_role(after, Role::Hedge) {
            return None;
        }
        Some(is_more == self.is_about_typed(before, word, after)?)
    }

    /// Whether the word of size describes what was typed. If not, it describes what is sought, or
    /// gives advice.
    fn is_about_typed(&self, before: &[Part], word: &Part, after: &[Part]) -> Option<bool> {
        let is_absolute = word.has(Role::Absolute) && !has_role(before, Role::Comparing);
        let is_advice = has_role(before, Role::Advice);
        // "Guess higher" is an order, unlike "your guess is higher".
        let is_order = matches!(before, [Part::Word(verb)] if verb.plain == "guess");
        let is_bare =
            before.iter().chain(after).all(|part| part.word().is_none() || part.has(Role::Aside));
        if is_absolute && has_role(before, Role::Too) {
            Some(!self.names_sought(before))
        } else if is_advice {
            (!self.names_sought(after)).then_some(false)
        } else if is_absolute {
            Some(!self.names_sought(before))
        } else if self.names_sought(after) {
            Some(true)
        } else if self.names_sought(before) || is_order {
            Some(false)
        } else if self.names_typed(before) != self.names_typed(after) {
            Some(self.names_typed(before))
        } else {
            (is_bare && word.has(Role::Direction)).then_some(false)
        }
    }
}
