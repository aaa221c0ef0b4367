//! The bytes that have arrived and are not yet used.

use crate::error::Result;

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
}

impl<'a> Buffer<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            source,
            bytes: vec![0; FIRST_SIZE],
            start: 0,
            end: 0,
            has_ended: false,
        }
    }

    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    pub fn consume(&mut self, length: usize) {
        self.start += length;
    }

    /// Adds to the unread bytes, which must be few, and returns whether any came.
    pub fn read_more(&mut self) -> Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        if self.end == self.bytes.len() {
            self.bytes.resize(FULL_SIZE, 0);
        }
        self.bytes.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        let length = (self.source)(&mut self.bytes[self.end..])?;
        self.end += length;
        self.has_ended = length == 0;
        Ok(!self.has_ended)
    }
}
