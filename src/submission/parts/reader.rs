//! Reading stops at the last value needed.

use std::io::Write;
use std::io::{self, BufRead, BufReader, BufWriter};

pub fn run<F: Fn(&mut Input, &mut BufWriter<io::Stdout>) -> io::Result<()>>(answer: F) {
    let mut input = Input {
        stdin: BufReader::new(io::stdin()),
        byte: b' ',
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
    stdin: BufReader<io::Stdin>,
    byte: u8, // 0 at the end
    line: u64,
}

impl Input {
    pub fn number(&mut self) -> io::Result<u64> {
        if self.skip_blanks()? == b'+' {
            self.advance()?;
        }
        let (mut number, mut length) = (0u64, 0);
        while length == 0 || (b' ' < self.byte && self.byte <= b'~') {
            let digit = self.byte.wrapping_sub(b'0') as u64;
            match number.checked_mul(10).and_then(|n| n.checked_add(digit)) {
                Some(n) if digit < 10 && length < 100 => number = n,
                _ => return Err(self.error("expected a whole number")),
            }
            length += 1;
            self.advance()?;
        }
        Ok(number)
    }

    pub fn skip_blanks(&mut self) -> io::Result<u8> {
        loop {
            match self.byte {
                b' ' | b'\t' | b'\n' | b'\r' | b'\x0c' => self.advance()?,
                0xef | 0xbb | 0xbf if self.line == 1 => self.advance()?, // byte-order mark
                other => return Ok(other),
            };
        }
    }

    pub fn advance(&mut self) -> io::Result<u8> {
        let last = self.byte;
        self.byte = *self.stdin.fill_buf()?.first().unwrap_or(&0);
        self.stdin.consume(1);
        if last == b'\n' || (last == b'\r' && self.byte != b'\n') {
            self.line += 1;
        }
        Ok(self.byte)
    }

    pub fn error(&self, why: &str) -> io::Error {
        io::Error::new(io::ErrorKind::Other, format!("line {}: {}", self.line, why))
    }
}
