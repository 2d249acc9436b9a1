//! Bytes to text, text to a form for comparing, text to a form for showing, and differences.

mod c_tokens;
mod diff;
mod fold;
mod visible;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1253};

use crate::terminal::say;

pub use c_tokens::{C_COMMENT, C_CONVERSION, C_LITERAL, C_WORD, c_tokens, directive_tokens};
pub use diff::{changed_lines, diff, same_token};
pub use fold::{fold, is_letter, latin_lookalikes, sound};
pub use visible::{shorten, visible, visible_lines};

/// Reads a file that a person saved, in Unicode or in the Greek code page.
pub fn decode(bytes: &[u8]) -> String {
    decode_as(bytes, None).0
}

/// The same, with `other` in place of the Greek code page. Also names the encoding, unless it is
/// Unicode.
///
/// The code page is stated and never guessed: a source has too few letters for a guess, and a wrong
/// one breaks its strings.
pub fn decode_as(bytes: &[u8], other: Option<&'static Encoding>) -> (String, Option<&'static str>) {
    let encoding = if is_utf8(bytes) { UTF_8 } else { other.unwrap_or(WINDOWS_1253) };
    let (text, used, _) = encoding.decode(bytes);
    (text.into_owned(), (used.output_encoding() != UTF_8).then(|| used.name()))
}

/// A comment that was pasted from another file may leave stray bytes. A code page gives valid UTF-8
/// only by rare chance.
fn is_utf8(bytes: &[u8]) -> bool {
    let (mut letters, mut strays) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        letters += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        strays += chunk.invalid().len();
    }
    strays <= letters
}

/// Whether these are bytes that nobody typed: they are not valid in their encoding, or hold control
/// characters.
pub fn is_binary(bytes: &[u8], other: Option<&'static Encoding>) -> bool {
    // Terminals know the bell, backspace, form feed and escape. Old editors end a file with Ctrl-Z.
    let is_text = |c: char| {
        c != char::REPLACEMENT_CHARACTER
            && (!c.is_control() || "\t\n\r\x07\x08\x0b\x0c\x1a\x1b".contains(c))
    };
    !decode_as(bytes, other).0.chars().all(is_text)
}

/// A file name that no tool can take for an option, a path or one of our own files.
pub fn plain_name(name: &str) -> String {
    let is_plain = |at: usize, c: char| c.is_alphanumeric() || (at > 0 && "._-".contains(c));
    name.char_indices().map(|(at, c)| if is_plain(at, c) { c } else { '_' }).collect()
}

/// The first `most` names, and how many more there are.
pub fn listed(names: &[String], most: usize) -> String {
    let shown = names[..names.len().min(most)].join(", ");
    if names.len() > most {
        say!("listed-and-more", shown, most = names.len() - most)
    } else {
        shown
    }
}

/// For a regular expression of our own, which cannot be invalid.
///
/// Every command compiles its patterns anew. Do not give `\w` or `\p{L}` a count, as in `{1,100}`:
/// each copy takes a third of a millisecond.
pub fn pattern(source: &str) -> regex::Regex {
    regex::Regex::new(source).expect("a valid pattern")
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn greek_in_capitals_stays_greek() {
        for word in [
            "ΝΑΙ",
            "ΟΧΙ",
            "ΝΑΙ\", \"ΟΧΙ",
            "ΜΕΣΗ ΗΛΙΚΙΑ : %f ΜΑΘΗΤΕΣ",
            "ΛΑΘΟΣ ΠΟΣΟ",
            "ΤΕΛΟΣ",
            "Όνομα;",
        ] {
            let source = format!("puts(\"{word}\");");
            assert_eq!(decode(&encoding_rs::WINDOWS_1253.encode(&source).0), source);
        }
    }

    #[test]
    fn a_stray_byte_spoils_only_itself() {
        assert_eq!(
            decode(&["puts(\"π\"); // ".as_bytes(), b"\xdc"].concat()),
            "puts(\"π\"); // \u{fffd}"
        );
    }

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        let source = "if (!strcmp(s, \"τέλος\")) break;";
        let utf16: Vec<u8> =
            format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode(source.as_bytes()), source);
        assert_eq!(decode(format!("\u{feff}{source}").as_bytes()), source);
        assert_eq!(decode(&encoding_rs::WINDOWS_1253.encode(source).0), source);
        assert_eq!(decode(&utf16), source);
    }
}
