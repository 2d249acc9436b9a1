//! What the words of a message mean, in English, Greek and Greeklish.

mod dictionary;
mod direction;
mod ideas;
mod lexicon;
mod topic;
mod word;

pub use dictionary::Role;
pub use direction::is_hint;
pub use ideas::{Idea, clauses, ideas, is_complaint, says_nothing};
pub use lexicon::Lexicon;
pub use topic::{Fit, Statement, Topic};
pub use word::{Part, Word, are_twins, has_role, have_same_words, spellings};
