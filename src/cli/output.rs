//! Buffered standard output, with its failures as our own errors.

use crate::error::{Error, Result};
use std::cell::RefCell;
use std::fmt;
use std::io::{self, BufWriter, ErrorKind, Write};

/// Stated because a test tells the fast path by its larger writes, and std's default may change.
const CAPACITY: usize = 8 * 1024;

/// Used through a shared reference, because the input flushes it too. `write!` works on it.
pub struct Output<'a>(RefCell<BufWriter<&'a mut dyn Write>>);

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Self {
        Self(RefCell::new(BufWriter::with_capacity(CAPACITY, sink)))
    }

    pub fn write_all(&self, bytes: &[u8]) -> Result<()> {
        self.0.borrow_mut().write_all(bytes).map_err(unwritable)
    }

    pub fn write_fmt(&self, text: fmt::Arguments) -> Result<()> {
        self.0.borrow_mut().write_fmt(text).map_err(unwritable)
    }

    pub fn flush(&self) -> Result<()> {
        self.0.borrow_mut().flush().map_err(unwritable)
    }
}

fn unwritable(error: io::Error) -> Error {
    match error.kind() {
        ErrorKind::BrokenPipe => Error::ClosedPipe,
        _ => Error::Unwritable(error.to_string()),
    }
}
