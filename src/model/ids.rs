//! Names for content, from its hash.

/// A short, stable name for some content.
pub fn short_id(content: impl AsRef<[u8]>) -> String {
    blake3::hash(content.as_ref()).to_hex()[..10].to_owned()
}

/// A name for some content, which no other content will have.
pub fn long_id(content: impl AsRef<[u8]>) -> String {
    blake3::hash(content.as_ref()).to_hex()[..32].to_owned()
}
