//! Length-prefixed messages between the grader and a worker.

use std::io::{Read, Write};

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

const HEAD: usize = size_of::<usize>();

pub fn send(pipe: &mut impl Write, message: &impl Serialize) -> Result<()> {
    // One write wakes the reader once.
    let mut frame = postcard::to_extend(message, vec![0; HEAD])?;
    let length = frame.len() - HEAD;
    frame[..HEAD].copy_from_slice(&length.to_le_bytes());
    Ok(pipe.write_all(&frame)?)
}

pub fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> Result<T> {
    let mut length = [0; HEAD];
    pipe.read_exact(&mut length)?;
    let mut body = vec![0; usize::from_le_bytes(length)];
    pipe.read_exact(&mut body)?;
    Ok(postcard::from_bytes(&body)?)
}
