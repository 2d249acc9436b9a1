//! The languages that the grader speaks, and a catalogue of messages in one of them.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};

/// The language of what students read.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    Eq,
    Ord,
    PartialEq,
    PartialOrd,
    clap::ValueEnum,
    schemars::JsonSchema,
    Deserialize,
    Serialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    /// English
    #[default]
    En,
    /// Greek
    El,
}

impl Locale {
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::El => "el",
        }
    }
}

/// Messages in the Fluent format, which is described at projectfluent.org.
pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    pub fn parse(language: Locale, text: String) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.code().parse().expect("a valid language")]);
        bundle.set_use_isolating(false);
        bundle
            .add_resource(FluentResource::try_new(text).expect("a valid catalogue"))
            .expect("no repeated keys");
        Self(bundle)
    }

    pub fn text(&self, key: &str, values: &FluentArgs) -> String {
        let pattern = self.0.get_message(key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern
            .map(|pattern| self.0.format_pattern(pattern, Some(values), &mut errors).into_owned());
        // For a user, one odd line is better than a crash. The tests set this, since they run in a
        // release build.
        let is_strict =
            || cfg!(any(test, debug_assertions)) || std::env::var_os("GRADER_STRICT").is_some();
        assert!((text.is_some() && errors.is_empty()) || !is_strict(), "{key}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }
}
