//! Buffered input and output, tied so that answers go out before any wait for input.

use std::cell::RefCell;
use std::io::{self, BufRead, BufWriter, Read, Write};

/// Smaller than a batch from the fast path, which then goes out without a copy.
const OUTPUT_BUFFER: usize = 1 << 15;

/// Written through `&Output`, because [`Input`] holds it too.
pub struct Output<'w>(RefCell<BufWriter<&'w mut dyn Write>>);

impl<'w> Output<'w> {
    pub fn new(sink: &'w mut dyn Write) -> Self {
        Self(RefCell::new(BufWriter::with_capacity(OUTPUT_BUFFER, sink)))
    }
}

impl Write for &Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().write_all(bytes).map_err(unwritable)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().flush().map_err(unwritable)
    }
}

/// Keeps the one kind that the caller acts on: a closed pipe is no failure.
fn unwritable(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::BrokenPipe => error,
        _ => io::Error::other(format!("cannot write the output: {error}")),
    }
}

pub fn unreadable(name: &str, error: io::Error) -> io::Error {
    io::Error::other(format!("cannot read {name}: {error}"))
}

/// The buffer starts small, because touching fresh pages is most of what a small run costs.
const FIRST_READ: usize = 1 << 10;
const LARGEST_READ: usize = 1 << 16;

pub struct Input<'a, 'w> {
    /// `None` after the end, since a terminal would wait for more if it were asked again.
    source: Option<&'a mut dyn Read>,
    name: &'a str,
    output: &'a Output<'w>,
    buffer: Vec<u8>,
    consumed: usize,
    filled: usize,
}

impl<'a, 'w> Input<'a, 'w> {
    pub fn new(source: &'a mut dyn Read, name: &'a str, output: &'a Output<'w>) -> Self {
        Self {
            source: Some(source),
            name,
            output,
            buffer: vec![0; FIRST_READ],
            consumed: 0,
            filled: 0,
        }
    }

    fn refill(&mut self) -> io::Result<()> {
        if self.filled == self.buffer.len() {
            self.buffer.resize(LARGEST_READ, 0);
        }
        self.output.flush()?;
        while let Some(source) = &mut self.source {
            match source.read(&mut self.buffer) {
                Ok(0) => self.source = None,
                Ok(filled) => {
                    (self.consumed, self.filled) = (0, filled);
                    break;
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(unreadable(self.name, error)),
            }
        }
        Ok(())
    }
}

impl BufRead for Input<'_, '_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.consumed == self.filled {
            self.refill()?;
        }
        Ok(&self.buffer[self.consumed..self.filled])
    }

    fn consume(&mut self, amount: usize) {
        self.consumed += amount;
    }
}

impl Read for Input<'_, '_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(into)?;
        self.consume(amount);
        Ok(amount)
    }
}
