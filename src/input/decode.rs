//! Bytes to folded characters, and the line that they are on.

use super::buffer::Buffer;
use crate::error::{Result, bad_input};
use crate::text::fold;

const CTRL_Z: char = '\u{1a}';
/// The most bytes that a character takes, in either encoding.
const WIDEST: usize = 4;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    fn marked_by(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    /// The character that `bytes` start with, if they hold all of one, and its length.
    fn first_char(self, bytes: &[u8]) -> Option<(char, usize)> {
        let unit = match self {
            Self::Utf8 => {
                let c = bytes.utf8_chunks().next()?.valid().chars().next()?;
                return Some((c, c.len_utf8()));
            }
            Self::Utf16Le => u16::from_le_bytes,
            Self::Utf16Be => u16::from_be_bytes,
        };
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        let c = char::decode_utf16(units).next()?.ok()?;
        Some((c, 2 * c.len_utf16()))
    }
}

pub fn has_utf16_mark(start: &[u8]) -> bool {
    !matches!(Encoding::marked_by(start), Encoding::Utf8)
}

pub struct Decoder<'a> {
    buffer: Buffer<'a>,
    /// `None` before the first character.
    encoding: Option<Encoding>,
    line: u64,
    after_cr: bool,
    after_ctrl_z: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(buffer: Buffer<'a>) -> Self {
        Self {
            buffer,
            encoding: None,
            line: 1,
            after_cr: false,
            after_ctrl_z: false,
        }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// Takes the next character, with `\n` for any line end.
    pub fn take(&mut self) -> Result<Option<char>> {
        let Some((c, length)) = self.next_visible()? else {
            return Ok(None);
        };
        self.buffer.consume(length);
        self.after_cr = c == '\r';
        if c == '\r' || c == '\n' {
            self.line += 1;
            return Ok(Some('\n'));
        }
        Ok(Some(c))
    }

    /// Takes characters while they are among `blanks`, and returns the next one, which it leaves.
    pub fn skip(&mut self, blanks: &[char]) -> Result<Option<char>> {
        loop {
            match self.next_visible()? {
                Some((c, _)) if blanks.contains(&c) => self.take()?,
                next => return Ok(next.map(|(c, _)| c)),
            };
        }
    }

    /// Takes up to `limit` bytes as they are, through the next LF.
    pub fn take_raw_line(&mut self, limit: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while bytes.len() < limit && !bytes.ends_with(b"\n") {
            if let Some(&byte) = self.buffer.unread().first() {
                bytes.push(byte);
                self.buffer.consume(1);
            } else if !self.buffer.read_more()? {
                break;
            }
        }
        self.line += 1;
        Ok(bytes)
    }

    /// The bytes at hand, if ASCII among them stands for itself.
    pub fn plain_bytes(&self) -> &[u8] {
        match self.encoding {
            Some(Encoding::Utf8) => self.buffer.unread(),
            _ => &[],
        }
    }

    /// Passes over `length` of the plain bytes, which hold this many `line_ends`.
    pub fn skip_bytes(&mut self, length: usize, line_ends: u64) {
        self.after_cr = self.buffer.unread()[..length].ends_with(b"\r");
        self.line += line_ends;
        self.buffer.consume(length);
    }

    /// Drops what counts for nothing, and returns the folded character after it, with its length.
    fn next_visible(&mut self) -> Result<Option<(char, usize)>> {
        while let Some((c, length)) = self.decode()? {
            let refuse = |why: &str| Err(bad_input(self.line, format!("{c:?} {why}")));
            match fold(c) {
                None => {}
                Some('\n') if self.after_cr => self.after_cr = false,
                Some(CTRL_Z) => self.after_ctrl_z = true,
                Some(blank @ (' ' | '\n' | '\r')) => return Ok(Some((blank, length))),
                Some('\0') => return refuse("is a control character, or UTF-16 without its mark"),
                Some(c) if c.is_control() => return refuse("is a control character; remove it"),
                Some(_) if self.after_ctrl_z => return refuse("follows Ctrl-Z, which ends a file"),
                Some(c) => return Ok(Some((c, length))),
            }
            self.buffer.consume(length);
        }
        Ok(None)
    }

    /// The first unread character and its length. It waits for input only if there is none.
    fn decode(&mut self) -> Result<Option<(char, usize)>> {
        loop {
            let unread = self.buffer.unread();
            let bytes = &unread[..unread.len().min(WIDEST)];
            let encoding = self.encoding.unwrap_or_else(|| Encoding::marked_by(bytes));
            if let Some(decoded) = encoding.first_char(bytes) {
                self.encoding = Some(encoding);
                return Ok(Some(decoded));
            }
            if bytes.len() == WIDEST || !self.buffer.read_more()? {
                break;
            }
        }
        let Some(byte) = self.buffer.unread().first() else {
            return Ok(None);
        };
        let why = format!("the byte {byte:#04x} starts no character; save the input as UTF-8");
        Err(bad_input(self.line, why))
    }
}
