//! Words of English and Greek whose meaning the judge knows. A Greek entry also fits its Greeklish.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::text::{fold, sound};

#[derive(Clone, Debug)]
pub struct Word {
    pub plain: String,
    sound: String,
}

impl Word {
    pub fn new(text: &str) -> Self {
        let plain = fold(text).replace(['\'', '’'], "");
        Self { sound: sound(&plain), plain }
    }
}

/// A piece of a line's constant text.
#[derive(Clone, Debug)]
pub enum Part {
    Word(Word),
    Symbol(char),
    Value,
}

impl Part {
    pub fn word(&self) -> Option<&Word> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn symbol(&self) -> Option<char> {
        if let Self::Symbol(symbol) = self { Some(*symbol) } else { None }
    }
}

/// Entries of one or more words. `*` after a word lets it be only a beginning.
pub struct Lexicon(Vec<Vec<Stem>>);

struct Stem {
    word: Word,
    is_beginning: bool,
}

impl Lexicon {
    fn new(list: &str) -> Self {
        let stem = |text: &str| Stem { word: Word::new(text.trim_end_matches('*')), is_beginning: text.ends_with('*') };
        Self(list.split(',').map(|entry| entry.split_whitespace().map(stem).collect()).collect())
    }

    /// Short words stay whole, or `my` would fit `mystery`.
    pub fn of_beginnings<'e>(entries: impl IntoIterator<Item = &'e str>) -> Self {
        let stem = |text: &str| Stem { word: Word::new(text), is_beginning: text.chars().count() > 2 };
        Self(entries.into_iter().map(|entry| entry.split_whitespace().map(stem).collect()).collect())
    }

    pub fn starts(&self, parts: &[Part]) -> bool {
        let fits = |(stem, part): (&Stem, &Part)| match part {
            Part::Word(word) => {
                let (wanted, found) = if stem.word.plain.is_ascii() {
                    (&stem.word.plain, &word.plain)
                } else {
                    (&stem.word.sound, &word.sound)
                };
                if stem.is_beginning { found.starts_with(wanted) } else { found == wanted }
            }
            Part::Symbol(symbol) => stem.word.plain.chars().eq([*symbol]),
            Part::Value => false,
        };
        self.0.iter().any(|entry| (1..=parts.len()).contains(&entry.len()) && entry.iter().zip(parts).all(fits))
    }

    pub fn positions(&self, parts: &[Part]) -> impl DoubleEndedIterator<Item = usize> {
        (0..parts.len()).filter(|&at| self.starts(&parts[at..]))
    }

    pub fn is_in(&self, parts: &[Part]) -> bool {
        self.positions(parts).next().is_some()
    }
}

macro_rules! lexicons {
    ($($(#[$doc:meta])* $name:ident = $list:expr;)*) => {
        $($(#[$doc])* pub static $name: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new($list));)*
    };
}

lexicons! {
    NEGATION = "no, not, never, neither, nor, nope, cannot, cant, isnt, arent, wasnt, dont, doesnt, didnt, couldnt, \
        havent, hasnt, δεν, δε, μη, όχι, ohi, ούτε";
    YES = "yes, yep, true, ναι, αληθ*, ✓, ✔, ✅";
    NO = "false, fail*, ψευδ*, αποτυγχ*, ✗, ✘, ❌";
    NOTHING = "none, nothing, nobody, noone, nil, null, empty, luck, unlucky, n a, τίποτ*, κανείς, κανέν*, καμία, \
        ουδείς, ουδέν*, χωρίς, ατυχ*, άτυχ*, τύχη";
    WON = "won, win, wins, winner, victory, congrat*, correct, correctly, bravo, found, success*, guessed, right, bingo, \
        got it, well done, nailed, hit, κέρδισ*, κερδίζ*, κερδήθ*, νίκ*, μπράβο, συγχαρ*, βρήκ*, βρέθηκ*, σωστ*, πέτυχ*, \
        επιτυχ*, μάντεψες, μαντέψατε";
    LOST = "lost, lose, loses, loss, loser, defeat*, fail*, sorry, unfortunately, unlucky, out of tries, out of guesses, \
        out of attempts, ran out, bad luck, έχασ*, χάσ*, χάν*, χάθηκ*, χαμέν*, ehas*, ήττ*, ηττ*, δυστυχώς, κρίμα, λυπ*, \
        αποτυχ*, απέτυχ*, εξαντλ*";

    MORE = "high*, big*, large*, great, greater, above, over, up, more, increase, raise, overshot, much, exceed*, υπερβαίν*, υπερέχ*, ξεπερ*, μεγάλ*, \
        μεγαλ*, πάνω, επάνω, παραπάνω, ψηλ*, υψηλ*, ανέβ*, ανεβ*, αύξησ*, περισσότερ*, ↑, ▲, ⬆";
    LESS = "low*, small*, little, below, under, down, less, decrease, reduce, undershot, υπολείπ*, μικρ*, κάτω, παρακάτω, χαμηλ*, \
        hamil*, κατέβ*, κατεβ*, μείωσ*, λιγότερ*, ↓, ▼, ⬇";
    /// Of those, the words that describe one thing without comparing it with another.
    ABSOLUTE = "high, big, large, low, small, little, much, overshot, undershot, μεγάλος, μεγάλο, μεγάλη, μικρός, μικρό, \
        μικρή, ψηλά, ψηλός, ψηλό, υψηλός, υψηλό, υψηλή, χαμηλά, χαμηλός, χαμηλό, χαμηλή";
    /// And the words that, on their own, tell a player where to go.
    DIRECTIONS = "higher, lower, up, down, more, less, increase, raise, decrease, reduce, πάνω, επάνω, παραπάνω, κάτω, \
        παρακάτω, ψηλά, χαμηλά, ψηλότερα, υψηλότερα, χαμηλότερα, ανέβ*, κατέβ*, αύξησ*, μείωσ*, ↑, ▲, ⬆, ↓, ▼, ⬇";
    COMPARING = "πιο";
    ENOUGH = "enough, αρκετά";
    TOO = "too, very, πολύ, υπερβολικά";
    ADVICE = "try, go, aim, think, pick, choose, enter, give, need, needs, should, must, look, search, move, δοκίμασε, \
        δοκιμάστε, δώσε, δώστε, πήγαινε, πηγαίνετε, πάμε, ψάξε, ψάξτε, προσπάθησε, προσπαθήστε, πρέπει, βάλε, πες, \
        μάντεψε, σκέψου, διάλεξε, θέλω, θέλει, χρειάζ*";
    /// Advice only as the first word: "guess higher", but "your guess is higher".
    ORDER = "guess";
    PLAYER = "you, your, youre, yours, that, thats, this, είσαι, είστε, σου, σας, έπεσες, πήγες, αυτό, αυτός";
    FILLER = "a, bit, wrong, no, nope, hint, number, please, λίγο, πιο, λάθος, όχι, προς, τα, ακόμα";
    BETWEEN_ITEMS = "and, x, και";
    OR = "or, either, maybe, perhaps, ή, είτε, ίσως";
}

/// The value of a small number written out, such as `two`, `third` or `πρώτος`.
pub fn number_word(word: &Word) -> Option<f64> {
    const ENGLISH: [&str; 11] = [
        "zero",
        "one first",
        "two second",
        "three third",
        "four fourth",
        "five fifth",
        "six sixth",
        "seven seventh",
        "eight eighth",
        "nine ninth",
        "ten tenth",
    ];
    const GREEK: [(&str, &str); 11] = [
        ("μηδέν", ""),
        ("ένα ένας έναν μία", "πρώτ"),
        ("δύο", "δεύτερ"),
        ("τρία τρεις", "τρίτ"),
        ("τέσσερα τέσσερις", "τέταρτ"),
        ("πέντε", "πέμπτ"),
        ("έξι", "έκτ"),
        ("επτά εφτά", "έβδομ"),
        ("οκτώ οχτώ", "όγδο"),
        ("εννέα εννιά", "ένατ"),
        ("δέκα", "δέκατ"),
    ];
    static BY_SPELLING: LazyLock<HashMap<&str, f64>> = LazyLock::new(|| {
        ENGLISH
            .iter()
            .zip(0u8..)
            .flat_map(|(words, value)| words.split(' ').map(move |word| (word, f64::from(value))))
            .collect()
    });
    static BY_SOUND: LazyLock<HashMap<String, f64>> = LazyLock::new(|| {
        let forms = GREEK.iter().zip(0u8..).flat_map(|((cardinals, stem), value)| {
            let ordinals = ["ος", "η", "ο", "ου", "ης", "ον"]
                .iter()
                .filter(|_| !stem.is_empty())
                .map(move |ending| format!("{stem}{ending}"));
            cardinals.split(' ').map(String::from).chain(ordinals).map(move |form| (sound(&form), f64::from(value)))
        });
        forms.collect()
    });
    // "Έχει" (has) would otherwise sound like "έξι" (six).
    if word.plain.ends_with("ει") || word.plain.ends_with("ei") {
        return None;
    }
    BY_SPELLING.get(word.plain.as_str()).or_else(|| BY_SOUND.get(&word.sound)).copied()
}
