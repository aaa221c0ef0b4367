//! A stream that goes wrong partway. The submissions' tests paste this file, so it needs only `std`.

use std::io::{self, ErrorKind, Read, Write};

pub const FAILURE: &str = "the disk failed";
const MOST_PER_CALL: usize = 7;

/// Passes on a few bytes a call, and is interrupted at every other call.
pub struct Faulty<S> {
    stream: S,
    until_failure: Option<usize>,
    is_interrupted: bool,
}

impl<S> Faulty<S> {
    /// It fails after `until_failure` bytes, but only once, so no later call reports a failure
    /// that the caller ignored.
    pub fn new(stream: S, until_failure: Option<usize>) -> Self {
        Self {
            stream,
            until_failure,
            is_interrupted: false,
        }
    }

    /// Calls `transfer` with the most bytes that it may move, unless a fault is due.
    fn pass(
        &mut self,
        wanted: usize,
        transfer: impl FnOnce(&mut S, usize) -> io::Result<usize>,
    ) -> io::Result<usize> {
        self.is_interrupted = !self.is_interrupted;
        if self.is_interrupted {
            return Err(ErrorKind::Interrupted.into());
        }
        if self.until_failure == Some(0) {
            self.until_failure = None;
            return Err(io::Error::other(FAILURE));
        }
        let most = self.until_failure.unwrap_or(usize::MAX).min(MOST_PER_CALL);
        let moved = transfer(&mut self.stream, wanted.min(most))?;
        self.until_failure = self.until_failure.map(|left| left - moved);
        Ok(moved)
    }
}

impl<S: Read> Read for Faulty<S> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.pass(into.len(), |stream, most| stream.read(&mut into[..most]))
    }
}

impl<S: Write> Write for Faulty<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pass(bytes.len(), |stream, most| stream.write(&bytes[..most]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
