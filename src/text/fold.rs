//! Spellings that mean the same word.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// As `char::is_alphabetic`, which searches a long table for every Greek letter.
pub fn is_letter(c: char) -> bool {
    matches!(c, 'Α'..='Ρ' | 'Σ'..='ώ') || c.is_alphabetic()
}

/// Lower case, without accents or the final sigma.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let letters = text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase);
    letters.map(|c| if c == 'ς' { 'σ' } else { c }).collect()
}

/// With Latin letters for the Greek ones that look the same, as a keyboard left in Greek types
/// them.
pub fn latin_lookalikes(text: &str) -> String {
    const GREEK: &str = "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαο";
    const LATIN: &str = "ABEZHIKMNOPTYXao";
    let latin =
        |c| GREEK.chars().zip(LATIN.chars()).find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    text.chars().map(|c| if c.is_ascii() { c } else { latin(c) }).collect()
}

/// One spelling for a Greek word and its many Greeklish forms: `ψηλά`, `psila` and `pshla` agree.
pub fn sound(word: &str) -> String {
    const GREEK: &str = "αβγδεζηθικλμνξοπρστυφχω";
    const LATIN: &str = "abgdezi8iklmnxoprstyfxo";
    const SAME_SOUND: [(&str, &str); 14] = [
        ("ψ", "ps"),
        ("th", "8"),
        ("ch", "x"),
        ("ks", "x"),
        ("ou", "0"),
        ("oy", "0"),
        ("h", "i"),
        ("y", "i"),
        ("u", "i"),
        ("w", "o"),
        ("v", "b"),
        ("ei", "i"),
        ("oi", "i"),
        ("ai", "e"),
    ];
    let romanise =
        |c| GREEK.chars().zip(LATIN.chars()).find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    let latin: String = fold(word).chars().map(romanise).collect();
    let mut letters: Vec<char> =
        SAME_SOUND.iter().fold(latin, |word, (from, to)| word.replace(from, to)).chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_those_of_unicode() {
        assert!(('\0'..'\u{500}').all(|c| is_letter(c) == c.is_alphabetic()));
    }

    #[test]
    fn case_and_accents_fold_away() {
        assert_eq!(fold("ΤΈΛΟΣ"), fold("τελος"));
        assert_ne!(fold("τέλος"), fold("telos"));
    }

    #[test]
    fn greeklish_sounds_like_greek() {
        for (greek, greeklish) in [
            ("ψηλά", "pshla"),
            ("μεγαλύτερος", "megaliteros"),
            ("κάτω", "katw"),
            ("λάθος", "lathos"),
        ] {
            assert_eq!(sound(greek), sound(greeklish));
        }
        assert_ne!(sound("πάνω"), sound("katw"));
    }
}
