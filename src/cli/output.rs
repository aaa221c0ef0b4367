//! The process's streams, with their failures as our own errors.

use crate::error::{Error, Result};
use std::cell::RefCell;
use std::fmt;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;

/// Written through a shared reference, because [`Input`] flushes it too. `write!` works on it.
pub struct Output<'a>(RefCell<BufWriter<&'a mut dyn Write>>);

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Self {
        Self(RefCell::new(BufWriter::new(sink)))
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
        _ => Error::Unwritable {
            cause: error.to_string(),
        },
    }
}

pub struct Input<'a> {
    name: String,
    source: Box<dyn Read + 'a>,
}

impl<'a> Input<'a> {
    pub fn open(file: Option<&Path>, stdin: &'a mut dyn Read) -> Result<Self> {
        let (name, source): (_, Box<dyn Read>) = match file {
            None => ("standard input".to_string(), Box::new(stdin)),
            Some(path) => {
                let name = format!("{path:?}");
                let file = File::open(path).map_err(|error| unreadable(&name, error))?;
                (name, Box::new(file))
            }
        };
        Ok(Self { name, source })
    }

    /// The answers that are due go out first, since a read may wait.
    pub fn read(&mut self, into: &mut [u8], output: &Output) -> Result<usize> {
        output.flush()?;
        loop {
            match self.source.read(into) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                read => return read.map_err(|error| unreadable(&self.name, error)),
            }
        }
    }
}

fn unreadable(name: &str, error: io::Error) -> Error {
    let (name, cause) = (name.to_string(), error.to_string());
    Error::Unreadable { name, cause }
}
