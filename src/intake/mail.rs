//! Single messages and mbox files. A Maildir is a folder of single messages.

use std::io::BufRead;
use std::sync::LazyLock;

use jiff::Timestamp;
use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders, PartType};
use regex::bytes::Regex;

use super::names::{self, name_from};
use super::unpacking::{Allowance, OpenMember};
use crate::model::{Content, Envelope, Irrelevance, Node, Obstacle};

/// Whether a file starts as a message does.
pub fn has_headers(head: &[u8]) -> bool {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        let known = "received|from|subject|date|return-path|delivered-to|message-id|mime-version";
        Regex::new(&format!(r"(?i-u)\A(from .*\n)?(([\w-]+:|[ \t]).*\n)+({known}):"))
            .expect("a valid pattern")
    });
    START.is_match(head)
}

pub fn mailbox(
    reader: impl BufRead,
    allowance: &mut Allowance,
    open_member: OpenMember,
) -> Result<Vec<Node>, Obstacle> {
    let mut nodes = Vec::new();
    for (index, raw) in MessageIterator::new(reader.take(allowance.bytes_left() + 1)).enumerate() {
        let raw = raw.map_err(|_| Obstacle::Damaged)?;
        let (name, size) = (format!("{}.eml", index + 1), raw.contents().len() as u64);
        allowance.spend(1, size)?;
        let content = open_member(&name, &mut raw.contents(), size, allowance)
            .unwrap_or_else(Content::Unopened);
        nodes.push(Node::new(name, content));
    }
    Ok(nodes)
}

pub fn message(
    raw: &[u8],
    allowance: &mut Allowance,
    open_member: OpenMember,
) -> Result<Content, Obstacle> {
    let message = MessageParser::default().parse(raw).ok_or(Obstacle::Damaged)?;
    let envelope = envelope(&message).ok_or(Obstacle::Damaged)?;
    allowance.spend(message.parts.len() as u64, 0)?;
    let mut nodes = Vec::new();
    for (index, part) in message.parts.iter().enumerate() {
        let name = match (part.attachment_name(), &part.body) {
            (Some(name), _) => {
                name_from(name.rsplit(['/', '\\']).next().unwrap_or(name).as_bytes())
            }
            (None, PartType::Message(_)) => format!("{index}.eml"),
            (None, _) => continue,
        };
        let content = match sent_bytes(raw, part) {
            _ if names::is_clutter(&name) => Ok(Content::Ignored(Irrelevance::Clutter)),
            Some(bytes) => open_member(&name, &mut &bytes[..], bytes.len() as u64, allowance),
            None => Err(Obstacle::Damaged),
        };
        nodes.push(Node::new(name, content.unwrap_or_else(Content::Unopened)));
    }
    nodes.extend(obstacle(raw, &message).map(|it| Node::new("body".into(), Content::Unopened(it))));
    Ok(Content::Mail(envelope, nodes))
}

/// An attachment as it was saved. The parser's own text is converted by a label that mail programs
/// often get wrong.
fn sent_bytes(raw: &[u8], part: &MessagePart) -> Option<Vec<u8>> {
    use mail_parser::Encoding;
    use mail_parser::decoders::{base64::base64_decode, quoted_printable::quoted_printable_decode};
    if part.is_encoding_problem {
        return None;
    }
    let body = raw.get(part.offset_body as usize..part.offset_end as usize)?;
    match part.encoding {
        Encoding::Base64 => base64_decode(body),
        Encoding::QuotedPrintable => quoted_printable_decode(body),
        Encoding::None => Some(body.to_vec()),
    }
}

fn obstacle(raw: &[u8], message: &Message) -> Option<Obstacle> {
    let kind = message.content_type()?;
    if kind
        .subtype()
        .is_some_and(|subtype| subtype == "encrypted" || subtype.ends_with("pkcs7-mime"))
    {
        return Some(Obstacle::Encrypted);
    }
    let last_line = format!("--{}--", kind.attribute("boundary")?);
    (!raw.rsplit(|&byte| byte == b'\n').any(|line| line.starts_with(last_line.as_bytes())))
        .then_some(Obstacle::Damaged)
}

fn envelope(message: &Message) -> Option<Envelope> {
    let sender = message.from().and_then(|from| from.first());
    // The receiving server's clock, unlike the sender's, is not the student's to set.
    let received = message.headers().iter().find_map(|header| header.value.as_received()?.date);
    let time = received.or(message.date().copied()).filter(|date| date.is_valid());
    (sender.is_some() || message.subject().is_some()).then(|| Envelope {
        from: sender.and_then(|sender| sender.address()).unwrap_or_default().to_lowercase(),
        name: sender.and_then(|sender| sender.name()).map(String::from),
        subject: message.subject().unwrap_or_default().to_owned(),
        message_id: message.message_id().map(String::from),
        time: time.and_then(|date| Timestamp::from_second(date.to_timestamp()).ok()),
    })
}
