//! Looks words up in `dictionary.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Deserialize;

use crate::text::{fold, sound};

/// A shorter entry with one letter changed is too often another word.
const SHORTEST_WITH_TYPO: usize = 6;
const SHORTEST_WITH_TWO_TYPOS: usize = 9;

static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(Dictionary::load);

/// What a word does in a sentence. The dictionary explains each.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Negation,
    Yes,
    No,
    Nothing,
    Complaint,
    Courtesy,
    Request,
    Filler,
    Conjunction,
    Joiner,
    Hedge,
    Copula,
    Preposition,
    Than,
    Index,
    Permission,
    More,
    Less,
    Absolute,
    Direction,
    Comparing,
    Enough,
    Too,
    Advice,
    Typed,
    Sought,
    Aside,
}

/// One of the dictionary's meanings, or its opposite.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Meaning {
    pub id: usize,
    pub is_opposite: bool,
}

/// All that the dictionary says of a word.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub roles: Vec<Role>,
    pub meanings: Vec<Meaning>,
}

#[derive(Deserialize)]
struct File {
    roles: BTreeMap<Role, String>,
    numbers: BTreeMap<String, String>,
    meanings: BTreeMap<String, String>,
}

/// Entries by their spelling. The spelling of a beginning ends with `*`.
type Index = HashMap<String, Entry>;

#[derive(Default)]
struct Dictionary {
    english: Index,
    /// By sound, so that Greeklish finds them.
    greek: Index,
    english_numbers: HashMap<String, f64>,
    greek_numbers: HashMap<String, f64>,
    /// By their first letter: the entries that are long enough to be found with a typo, and whether
    /// each is Greek.
    long_entries: BTreeMap<char, Vec<(String, bool)>>,
}

impl Dictionary {
    fn load() -> Self {
        let file: File =
            toml::from_str(include_str!("dictionary.toml")).expect("a valid dictionary");
        let mut dictionary = Self::default();
        for (role, words) in &file.roles {
            for word in words.split_whitespace() {
                dictionary.entry(word).roles.push(*role);
            }
        }
        let mut ids = HashMap::default();
        for (name, words) in &file.meanings {
            let next = ids.len();
            let id = *ids.entry(name.trim_start_matches("not ")).or_insert(next);
            let meaning = Meaning { id, is_opposite: name.starts_with("not ") };
            for word in words.split_whitespace() {
                dictionary.entry(word).meanings.push(meaning);
            }
        }
        for (number, words) in &file.numbers {
            let value = number.parse().expect("a number");
            for word in words.split_whitespace() {
                if word.is_ascii() {
                    dictionary.english_numbers.insert(word.to_owned(), value)
                } else {
                    dictionary.greek_numbers.insert(sound(word), value)
                };
            }
        }
        dictionary
    }

    fn entry(&mut self, word: &str) -> &mut Entry {
        let is_greek = !word.is_ascii();
        let spelling = if is_greek { sound(word) } else { fold(word) };
        if let Some(first) = spelling.chars().next()
            && spelling.len() >= SHORTEST_WITH_TYPO
        {
            self.long_entries.entry(first).or_default().push((spelling.clone(), is_greek));
        }
        if is_greek { &mut self.greek } else { &mut self.english }.entry(spelling).or_default()
    }

    fn with_typo(&self, plain: &str, sound: &str) -> Option<&Entry> {
        let entries = self.long_entries.get(&sound.chars().next()?).into_iter().flatten();
        let others = self.long_entries.get(&plain.chars().next()?).into_iter().flatten();
        let mut near = Vec::new();
        for (spelling, is_greek) in entries.chain(others) {
            let (word, index) =
                if *is_greek { (sound, &self.greek) } else { (plain, &self.english) };
            let typos = match spelling.strip_suffix('*') {
                Some(beginning) => {
                    let lengths = beginning.len().min(word.len())..=beginning.len() + 1;
                    lengths.filter_map(|length| typos(beginning, word.get(..length)?)).min()
                }
                None => typos(spelling, word),
            };
            near.extend(typos.map(|typos| (typos, &index[spelling])));
        }
        near.into_iter().min_by_key(|(typos, _)| *typos).map(|(_, entry)| entry)
    }
}

/// The roles of every entry that fits, and the meanings of the longest.
fn find(index: &Index, word: &str) -> Entry {
    let mut found = index.get(word).cloned().unwrap_or_default();
    for end in (2..=word.len()).rev() {
        let Some(entry) = word.get(..end).and_then(|beginning| index.get(&format!("{beginning}*")))
        else {
            continue;
        };
        found.roles.extend(&entry.roles);
        if found.meanings.is_empty() || end == word.len() {
            found.meanings.extend(&entry.meanings);
        }
    }
    found
}

/// `plain` is the word in lower case without accents, and `sound` is its spelling by sound.
pub fn look_up(plain: &str, sound: &str) -> Entry {
    let is_known = |entry: &Entry| !entry.roles.is_empty() || !entry.meanings.is_empty();
    let english = Some(find(&DICTIONARY.english, plain)).filter(is_known);
    // A lone `y` names a thing, although it sounds like the article η.
    let greek = || {
        Some(find(&DICTIONARY.greek, sound))
            .filter(|entry| is_known(entry) && !["y", "u", "w"].contains(&plain))
    };
    english
        .or_else(greek)
        .or_else(|| DICTIONARY.with_typo(plain, sound).cloned())
        .unwrap_or_default()
}

pub fn number(plain: &str, sound: &str) -> Option<f64> {
    // Έχει (has) sounds like έξι (six).
    if plain.ends_with("ει") || plain.ends_with("ei") {
        return None;
    }
    DICTIONARY.english_numbers.get(plain).or_else(|| DICTIONARY.greek_numbers.get(sound)).copied()
}

/// How many slips turn one spelling into the other, if they are few enough for it to be the same
/// word.
pub fn typos(right: &str, typed: &str) -> Option<usize> {
    // Opposites often differ only at the start, as "ascending" and "descending" do.
    if right.chars().next() != typed.chars().next() {
        return None;
    }
    let allowed = match right.len() {
        SHORTEST_WITH_TWO_TYPOS.. => 2,
        SHORTEST_WITH_TYPO.. => 1,
        // A double letter typed once, as in "eror".
        _ => usize::from(right.len() == typed.len() + 1 && sound(right) == sound(typed)),
    };
    let is_close = right.len().abs_diff(typed.len()) <= allowed;
    is_close.then(|| strsim::osa_distance(right, typed)).filter(|&distance| distance <= allowed)
}
