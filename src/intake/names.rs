//! What file names, subjects and header comments say about the student and the exercise.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::language;
use crate::model::{Assignment, Exercise};
use crate::text::{decode, fold, latin_lookalikes, pattern};

const LONGEST_ID: usize = 200;

/// One spelling of a name: macOS stores accents apart from their letters.
pub fn name_from(bytes: &[u8]) -> String {
    if bytes.is_ascii() {
        bytes.iter().copied().map(char::from).collect()
    } else {
        decode(bytes).nfc().collect()
    }
}

pub fn ending(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_lowercase())
}

/// The name without the endings of a source or an archive.
pub fn stem(name: &str) -> &str {
    static ENDINGS: LazyLock<Regex> = LazyLock::new(|| {
        let sources = Vec::from_iter(language::endings()).join("|");
        pattern(&format!(r"(?i)(\.({sources}|txt|zip|7z|rar|tar|gz|tgz|xz|bz2|zst))+$"))
    });
    ENDINGS.find(name).map_or(name, |endings| &name[..endings.start()])
}

pub fn is_source(name: &str) -> bool {
    let endings = name[stem(name).len()..].to_lowercase();
    language::endings().any(|known| endings.split('.').any(|ending| ending == known))
}

pub fn is_clutter(name: &str) -> bool {
    const NAMES: [&str; 6] =
        ["__macosx", "__pycache__", "cmakefiles", "nbproject", "thumbs.db", "desktop.ini"];
    const ENDINGS: &str =
        "bak swp orig exe o obj dll pdb ilk dsym cbp layout depend sln vcxproj xcodeproj iml";
    let ending = ending(name);
    name.starts_with(['.', '#'])
        || name.ends_with('~')
        || name.starts_with("cmake-build-")
        || NAMES.contains(&name.to_lowercase().as_str())
        || ENDINGS.split(' ').any(|known| known == ending)
}

/// Whether a name could be that of any exercise: `1.c`, `main.c`, `Untitled2.c`.
pub fn says_nothing(name: &str) -> bool {
    static BLANK: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(main|untitled|source|program|code|solution|ask|askisi|askhsh|ασκηση|ex|exercise)?[\d\W_]*$",
        )
    });
    BLANK.is_match(&fold(stem(name)))
}

/// Whether all of `name` has the shape of a registration number.
pub fn is_id(name: &str) -> bool {
    id_within(name) == Some(name)
}

/// The only word of `name` that has the shape of a registration number.
pub fn id_within(name: &str) -> Option<&str> {
    let mut ids = name.split(|c: char| !c.is_alphanumeric()).filter(|word| has_shape_of_id(word));
    ids.next().filter(|_| ids.next().is_none())
}

/// Up to four letters, and then three digits or more.
fn has_shape_of_id(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let digit_count = word.len() - letters.len();
    digit_count >= 3 && letters.chars().count() <= 4 && letters.chars().all(char::is_alphabetic)
}

/// `id` as one harmless component of a path.
pub fn safe_id(id: &str) -> String {
    let is_safe = |at: usize, c: char| !(c == '/' || c == '\0' || (at == 0 && c == '.'));
    let kept = id.char_indices().take_while(|(at, _)| *at < LONGEST_ID);
    let safe: String = kept.map(|(at, c)| if is_safe(at, c) { c } else { '_' }).collect();
    if safe.is_empty() { "_".into() } else { safe }
}

/// The registration number in the comments that a source starts with.
pub fn id_in_header(source: &[u8]) -> Option<String> {
    static COMMENTS: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\A(?:\s|/\*(?s:.*?)\*/|(?://|#|!)[^\r\n]*)*"));
    static LABELLED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i:\b[aα]\.? ?(?:[eε]\.? ?)?[mμ]\b\.?|\bstudent id\b)[ \t]*[:=]?[ \t]*(\p{L}*[0-9]+)\b",
        )
    });
    let source = decode(source);
    let labelled = LABELLED.captures_iter(COMMENTS.find(&source)?.as_str());
    labelled.map(|found| found[1].to_owned()).find(|word| has_shape_of_id(word))
}

/// If `name` is the exercise's file: the id that it holds, empty where the pattern has none.
pub fn id_in<'n>(name: &'n str, exercise: &Exercise) -> Option<&'n str> {
    exercise.files().find_map(|wanted| id_by_pattern(name, wanted))
}

fn id_by_pattern<'n>(name: &'n str, wanted: &str) -> Option<&'n str> {
    let Some((prefix, suffix)) = wanted.split_once("{id}") else {
        return name.eq_ignore_ascii_case(wanted).then_some("");
    };
    let (start, rest) = name.split_at_checked(prefix.len())?;
    let (id, end) = rest.split_at_checked(rest.len().checked_sub(suffix.len())?)?;
    let is_id = id.starts_with(char::is_alphanumeric);
    (is_id && start.eq_ignore_ascii_case(prefix) && end.eq_ignore_ascii_case(suffix)).then_some(id)
}

/// How a file's name fits an exercise.
#[derive(Clone, Debug)]
pub struct Fit {
    pub exercise: usize,
    pub id: Option<String>,
    /// The number that a browser or a platform gives a second file of the same name.
    pub copy: u32,
    /// Whether it is the name asked for, but for case.
    pub is_exact: bool,
}

/// The assignment's naming rules, made tolerant.
pub struct Naming<'a> {
    pub exercises: &'a [Exercise],
    files: Vec<Regex>,
    subject: Option<Regex>,
}

impl<'a> Naming<'a> {
    pub fn new(assignment: &'a Assignment) -> Self {
        let file = |exercise: &Exercise| {
            let (stem, ending) = exercise.file.rsplit_once('.').unwrap_or((&exercise.file, ""));
            let others = exercise.other_files.iter().map(|other| self::ending(other));
            let ending = others.fold(regex::escape(ending), |all, other| {
                format!("{all}|{}", regex::escape(&other))
            });
            let copy = r"(?: ?\((?<copy>[0-9]{1,3})\)|-(?<upload>[0-9]{1,2})| - copy)?";
            pattern(&format!(r"(?i)^{}{copy} ?(?:\.(?:{ending}))+(?:\.txt)?$", tolerant(stem)))
        };
        Self {
            exercises: &assignment.exercises,
            files: assignment.exercises.iter().map(file).collect(),
            subject: assignment
                .subject
                .as_ref()
                .map(|subject| pattern(&format!("(?i){}", tolerant(subject)))),
        }
    }

    pub fn fits(&self, name: &str) -> Vec<Fit> {
        let latin = latin_lookalikes(name);
        let fit = |(index, exercise): (usize, &Exercise)| {
            let exact = id_in(name, exercise);
            let Some(found) = self.files[index].captures(&latin) else {
                let id = exact.map(|id| id_within(id).unwrap_or(id).to_owned())?;
                return Some(Fit {
                    exercise: index,
                    id: Some(id).filter(|id| !id.is_empty()),
                    copy: 0,
                    is_exact: true,
                });
            };
            let id = found.name("id").map(|id| id.as_str());
            let copy = found
                .name("copy")
                .or(found.name("upload"))
                .and_then(|copy| copy.as_str().parse().ok());
            let is_exact = exact == Some(id.unwrap_or_default());
            Some(Fit {
                exercise: index,
                id: id.map(String::from),
                copy: copy.unwrap_or(0),
                is_exact,
            })
        };
        let mut fits: Vec<_> = self
            .exercises
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.file.is_empty())
            .filter_map(fit)
            .collect();
        // `part-1.c` is no second upload of `part.c` where both are exercises.
        if fits.iter().any(|fit| fit.is_exact) {
            fits.retain(|fit| fit.is_exact);
        }
        fits
    }

    pub fn has_subject(&self) -> bool {
        self.subject.is_some()
    }

    /// The id and the group in a mail's subject.
    pub fn read_subject(&self, subject: &str) -> Option<(String, Option<String>)> {
        let latin = latin_lookalikes(subject);
        let found = self.subject.as_ref()?.captures(&latin)?;
        Some((
            found.name("id")?.as_str().to_owned(),
            found.name("group").map(|group| group.as_str().to_owned()),
        ))
    }
}

/// A pattern in which any separator stands for any other.
fn tolerant(written: &str) -> String {
    let escape = |c: char| {
        if "_- ".contains(c) { "[ _-]+".to_owned() } else { regex::escape(&c.to_string()) }
    };
    let escaped: String = latin_lookalikes(written).chars().map(escape).collect();
    let blanks = escaped.replacen(r"\{id\}", r"(?<id>[\p{L}0-9]+)", 1);
    blanks.replacen(r"\{group\}", r"[ _-]*(?<group>[\p{L}0-9]+)", 1)
}

/// Whether a folder's own name marks it as a download.
pub fn is_download(name: &str) -> bool {
    static ECLASS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(^|_)work_[0-9]+$"));
    ECLASS.is_match(stem(name)) || name.ends_with("-submissions")
}

#[cfg(test)]
mod tests {
    use std::path::{Component, Path};

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn an_id_is_one_component_of_a_path(id in r"[./\x00aλ]{0,6}|.{0,300}") {
            let safe = safe_id(&id);
            let components: Vec<_> = Path::new(&safe).components().collect();
            prop_assert_eq!(components, [Component::Normal(safe.as_ref())]);
            prop_assert!(safe.len() < 255 && !safe.contains('\0'));
        }

        #[test]
        fn only_the_opening_comment_gives_an_id(id in "[0-9]{3,10}", label in "A\\.M\\. :|AM:|Α\\.Μ\\.") {
            prop_assert_eq!(id_in_header(format!("/*\n * {label} {id}\n */").as_bytes()), Some(id.clone()));
            prop_assert_eq!(id_in_header(format!("int x; /* {label} {id} */").as_bytes()), None);
        }
    }
}
