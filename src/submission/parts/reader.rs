//! Input and output.

use std::io::{self, BufReader, BufWriter, Bytes, Read, Write};

/// Calls `answer` on buffered streams. If it fails, what it wrote is still printed.
pub fn run<F: Fn(&mut Input, &mut BufWriter<io::Stdout>) -> io::Result<()>>(answer: F) {
    let mut input = Input {
        rest: BufReader::new(io::stdin()).bytes(),
        byte: Some(b' '),
        line: 1,
    };
    let mut output = BufWriter::new(io::stdout());
    let answered = answer(&mut input, &mut output);
    if let Err(error) = output.flush().and(answered) {
        let _ = writeln!(io::stderr(), "{}", error);
        std::process::exit(1);
    }
}

pub struct Input {
    rest: Bytes<BufReader<io::Stdin>>,
    /// The first unused byte, or `None` at the end.
    byte: Option<u8>,
    line: u64,
}

impl Input {
    /// The next number, which must be a u64 in at most 100 digits.
    pub fn number(&mut self) -> io::Result<u64> {
        if self.skip_blanks()? == Some(b'+') {
            self.advance()?;
        }
        let (mut number, mut length) = (0u64, 0);
        while let Some(digit) = self.byte.and_then(|byte| (byte as char).to_digit(10)) {
            let longer = number
                .checked_mul(10)
                .and_then(|n| n.checked_add(digit as u64));
            match longer {
                Some(n) if length < 100 => number = n,
                _ => return Err(self.error("the number is too large or too long")),
            }
            length += 1;
            self.advance()?;
        }
        // "1.5" and "1x" must not pass for 1.
        if length == 0 || self.byte.map_or(false, is_visible) {
            return Err(self.error("expected a whole number"));
        }
        Ok(number)
    }

    /// The first byte after any blanks, line ends and byte-order mark.
    pub fn skip_blanks(&mut self) -> io::Result<Option<u8>> {
        while let Some(byte) = self.byte {
            match byte {
                b' ' | b'\t' | b'\n' | b'\r' | b'\x0c' => self.advance()?,
                0xef | 0xbb | 0xbf if self.line == 1 => self.advance()?,
                _ => break,
            };
        }
        Ok(self.byte)
    }

    /// Moves to the next byte. LF, CRLF and CR each end one line.
    pub fn advance(&mut self) -> io::Result<Option<u8>> {
        let last = self.byte;
        self.byte = match self.rest.next() {
            Some(byte) => Some(byte?),
            None => None,
        };
        if last == Some(b'\n') || (last == Some(b'\r') && self.byte != Some(b'\n')) {
            self.line += 1;
        }
        Ok(self.byte)
    }

    pub fn error(&self, why: &str) -> io::Error {
        io::Error::new(io::ErrorKind::Other, format!("line {}: {}", self.line, why))
    }
}

fn is_visible(byte: u8) -> bool {
    b'!' <= byte && byte <= b'~'
}
