//! Feeds a job's standard input, all at once or a line at a time.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Write};
use std::os::fd::OwnedFd;

use super::job::Input;
use crate::model::Dialogue;

pub struct Keyboard<'j> {
    /// Not yet offered to the program.
    held: &'j [u8],
    /// Offered, but not yet in the pipe.
    offered: &'j [u8],
    writer: Option<PipeWriter>,
    /// Kept to see whether the program has taken all that is in the pipe.
    reader: PipeReader,
    pub dialogue: Option<Dialogue>,
}

impl<'j> Keyboard<'j> {
    /// Also returns the program's end of the pipe.
    pub fn new(input: &'j Input) -> io::Result<(Self, OwnedFd)> {
        let (reader, writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&writer, true)?;
        let stdin = reader.try_clone()?.into();
        let (offered, held) =
            input.bytes.split_at(if input.line_by_line { 0 } else { input.bytes.len() });
        let dialogue = input.line_by_line.then(Dialogue::default);
        let mut keyboard = Self { held, offered, writer: Some(writer), reader, dialogue };
        keyboard.write()?;
        Ok((keyboard, stdin))
    }

    /// The pipe to wait on, while something offered does not fit into it.
    pub fn backlog(&self) -> Option<&PipeWriter> {
        self.writer.as_ref().filter(|_| !self.offered.is_empty())
    }

    pub fn write(&mut self) -> io::Result<()> {
        if let Some(mut pipe) = self.backlog() {
            match pipe.write(self.offered) {
                Ok(written) => self.offered = &self.offered[written..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Err(error),
            }
        }
        if self.offered.is_empty() && self.dialogue.is_none() {
            self.writer = None;
        }
        Ok(())
    }

    /// The program is about to read, having printed `printed` bytes. Returns whether it got a line.
    pub fn answer(&mut self, printed: usize) -> io::Result<bool> {
        let Some(dialogue) = &mut self.dialogue else {
            return Ok(false);
        };
        if !self.offered.is_empty() || rustix::io::ioctl_fionread(&self.reader)? > 0 {
            return Ok(false);
        }
        let Some(line) = self.held.split_inclusive(|&byte| byte == b'\n').next() else {
            dialogue.ended_at.get_or_insert(printed);
            self.writer = None;
            return Ok(false);
        };
        dialogue.typed_at.push(printed);
        (self.offered, self.held) = self.held.split_at(line.len());
        self.write()?;
        Ok(true)
    }
}
