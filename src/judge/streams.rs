//! Holds stdout and stderr against the rules that a case gives for them.

use encoding_rs::Encoding;

use super::plain;
use crate::model::{Case, Comparison, Finding, Mismatch, Stream, TextRule, Transcript};
use crate::text::decode_as;

pub fn findings(
    case: &Case,
    transcript: &Transcript,
    encoding: Option<&'static Encoding>,
) -> Vec<Finding> {
    let (stdout, stderr) = (&transcript.stdout, &transcript.stderr);
    let streams = [
        (Stream::Stdout, &case.stdout_rule, stdout, stderr),
        (Stream::Stderr, &case.stderr_rule, stderr, stdout),
    ];
    let mut findings = Vec::new();
    for (stream, rule, own, other) in streams {
        let Some(rule) = rule else { continue };
        let Some((mismatch, text)) = mismatch(rule, own, encoding) else { continue };
        let is_misplaced = !other.trim_ascii().is_empty()
            && (mismatch != Mismatch::Empty || case.expected.ends_in_error())
            && self::mismatch(rule, other, encoding).is_none();
        findings.push(Finding::StreamWrong {
            stream,
            mismatch,
            text: text.to_owned(),
            is_misplaced,
        });
    }
    findings
}

/// With the text or the pattern that the output lacks.
fn mismatch<'r>(
    rule: &'r TextRule,
    output: &[u8],
    encoding: Option<&'static Encoding>,
) -> Option<(Mismatch, &'r str)> {
    let text = || decode_as(output, encoding).0.replace("\r\n", "\n");
    let differs = |comparison, whole: &str| {
        plain::difference(&comparison, encoding, whole.as_bytes(), output).is_some()
    };
    let unlike =
        |whole: &str| if whole.is_empty() { Mismatch::NotEmpty } else { Mismatch::Differs };
    match rule {
        TextRule::Lines(whole) if differs(Comparison::Lines, whole) => Some((unlike(whole), "")),
        TextRule::Exact(whole) if differs(Comparison::Exact, whole) => Some((unlike(whole), "")),
        TextRule::Contains(part) if !text().contains(part) => Some((Mismatch::LacksText, part)),
        TextRule::Matches(pattern) if !pattern.is_match(&text()) => {
            Some((Mismatch::LacksPattern, pattern.as_str()))
        }
        TextRule::AnyText if output.trim_ascii().is_empty() => Some((Mismatch::Empty, "")),
        _ => None,
    }
}
