//! The bytes that have arrived and are not yet used.

use crate::error::{Error, Result};

/// Touching fresh pages is most of what a small run costs, so the buffer grows only once filled.
const FIRST_SIZE: usize = 1024;
const FULL_SIZE: usize = 65_536;

/// Reads into a slice and returns how many bytes came: 0 at the end.
pub type Source<'a> = &'a mut dyn FnMut(&mut [u8]) -> Result<usize>;

pub struct Buffer<'a> {
    source: Source<'a>,
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    /// A terminal would wait for more if it were asked again.
    has_ended: bool,
    /// How many more bytes may be read, if there is a limit.
    allowance: Option<usize>,
}

impl<'a> Buffer<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            source,
            bytes: vec![0; FIRST_SIZE],
            start: 0,
            end: 0,
            has_ended: false,
            allowance: None,
        }
    }

    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    pub fn consume(&mut self, length: usize) {
        self.start += length;
    }

    /// Makes it an error to need more than `length` bytes from here, however the reads fall.
    pub fn stop_after(&mut self, length: usize) {
        self.allowance = Some(length.saturating_sub(self.unread().len()));
    }

    /// Adds to the unread bytes, which must be few, and returns whether any came.
    pub fn read_more(&mut self) -> Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        if self.allowance == Some(0) {
            return Err(Error::Unreadable("past the limit".to_string()));
        }
        if self.end == self.bytes.len() {
            self.bytes.resize(FULL_SIZE, 0);
        }
        self.bytes.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        let free = &mut self.bytes[self.end..];
        let wanted = free.len().min(self.allowance.unwrap_or(usize::MAX));
        let length = (self.source)(&mut free[..wanted])?;
        self.allowance = self.allowance.map(|allowance| allowance - length);
        self.end += length;
        self.has_ended = length == 0;
        Ok(!self.has_ended)
    }
}
