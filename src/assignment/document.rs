//! A file of the instructor's whose mistakes are shown with their line.

use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Error, Result, anyhow};
use encoding_rs::Encoding;
use regex::Regex;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::files::read_file;
use crate::terminal::say;
use crate::text::{decode_as, pattern};

pub struct Document {
    path: String,
    text: String,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self::of(&path.display().to_string(), &read_file(path)?))
    }

    pub fn of(path: &str, bytes: &[u8]) -> Self {
        Self::in_encoding(path, bytes, None)
    }

    /// `encoding` is that of a file which is not Unicode.
    pub fn in_encoding(path: &str, bytes: &[u8], encoding: Option<&'static Encoding>) -> Self {
        // A string of several lines has to be the same after a save on Windows.
        let text = decode_as(bytes, encoding).0.replace("\r\n", "\n").replace('\r', "\n");
        Self { path: path.to_owned(), text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            self.mistake(error.span().unwrap_or_default(), &reworded(error.message()))
        })
    }

    pub fn mistake(&self, at: Range<usize>, problem: &str) -> Error {
        let snippet = Snippet::source(&self.text)
            .path(&self.path)
            .annotation(AnnotationKind::Primary.span(at));
        let report = [Level::ERROR.no_name().primary_title(problem).element(snippet)];
        anyhow!(Renderer::plain().render(&report))
    }

    /// The value, if it passes `test`.
    pub fn require<T>(
        &self,
        value: Spanned<T>,
        test: impl FnOnce(&T) -> bool,
        problem: &str,
    ) -> Result<T> {
        if test(value.get_ref()) {
            Ok(value.into_inner())
        } else {
            Err(self.mistake(value.span(), problem))
        }
    }

    /// The number, if it is absent or within `range`.
    pub fn within(
        &self,
        number: Option<Spanned<f64>>,
        range: std::ops::RangeInclusive<f64>,
    ) -> Result<Option<f64>> {
        let problem = say!("must-be-in-range", start = range.start(), end = range.end());
        number
            .map(|number| self.require(number, |number| range.contains(number), &problem))
            .transpose()
    }

    /// A file that states no format has the `known` one.
    pub fn check_format(&self, stated: Option<Spanned<u32>>, known: u32) -> Result<()> {
        let other = stated.filter(|format| *format.get_ref() != known);
        self.refuse(other.as_ref(), &say!("other-format", known))
    }

    /// Fails if a key that would have no effect is present.
    pub fn refuse<T>(&self, value: Option<&Spanned<T>>, problem: &str) -> Result<()> {
        value.map_or(Ok(()), |value| Err(self.mistake(value.span(), problem)))
    }
}

/// The TOML library speaks English. These are its commonest messages.
fn reworded(message: &str) -> String {
    static FORM: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(unknown field|unknown variant|missing field|invalid type:) (.*?)(?:, expected (?:one of )?(.*))?$",
        )
    });
    let Some(parts) = FORM.captures(message) else { return say!("toml-mistake", message) };
    let (found, expected) = (&parts[2], parts.get(3).map_or("", |expected| expected.as_str()));
    match &parts[1] {
        "missing field" => say!("toml-missing-key", found),
        _ if expected.is_empty() => say!("toml-mistake", message),
        "unknown field" => say!("toml-unknown-key", found, expected),
        "unknown variant" => say!("toml-unknown-value", found, expected),
        _ => say!("toml-wrong-type", found, expected),
    }
}
