//! Bytes to characters, each replaced by the ASCII that it looks like.

use std::io::{self, BufRead};
use std::str;

const CTRL_Z: char = '\u{1a}';

/// The plain form of `c`, or `None` if it takes up no room on the screen.
pub fn fold(c: char) -> Option<char> {
    Some(match c {
        ' '..='~' | '\n' | '\r' => c,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Soft hyphen; zero-width spaces, joiners and direction marks; byte-order mark.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        // Hyphens, dashes and the minus sign.
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' => '-',
        '“' | '”' => '"',
        '。' => '.',
        // The full-width forms are in ASCII's order.
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Undecided,
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// Yields folded characters, and an `InvalidData` error for whatever is not text.
pub struct Decoder<R> {
    bytes: R,
    encoding: Encoding,
    past_ctrl_z: bool,
}

impl<R: BufRead> Iterator for Decoder<R> {
    type Item = io::Result<char>;

    fn next(&mut self) -> Option<io::Result<char>> {
        self.next_folded().transpose()
    }
}

impl<R: BufRead> Decoder<R> {
    pub fn new(bytes: R) -> Self {
        Self {
            bytes,
            encoding: Encoding::Undecided,
            past_ctrl_z: false,
        }
    }

    /// The bytes still to come, if ASCII among them stands for itself.
    pub fn raw(&mut self) -> Option<&mut R> {
        (self.encoding == Encoding::Utf8 && !self.past_ctrl_z).then_some(&mut self.bytes)
    }

    fn next_folded(&mut self) -> io::Result<Option<char>> {
        while let Some(c) = self.next_char()? {
            match fold(c) {
                None => {}
                Some(CTRL_Z) => self.past_ctrl_z = true,
                Some(blank @ (' ' | '\n' | '\r')) => return Ok(Some(blank)),
                Some(c) if c.is_control() => return Err(not_text(&format!("{c:?}"))),
                Some(c) if self.past_ctrl_z => {
                    let message = format!("{c:?} follows a Ctrl-Z, which marks the end of a file");
                    return Err(io::Error::new(io::ErrorKind::InvalidData, message));
                }
                folded => return Ok(folded),
            }
        }
        Ok(None)
    }

    /// Takes bytes one at a time, so that it never waits for more than one character.
    fn next_char(&mut self) -> io::Result<Option<char>> {
        let mut bytes = [0; 4];
        for len in 1..=bytes.len() {
            match self.bytes.fill_buf()?.first() {
                Some(&byte) => bytes[len - 1] = byte,
                None if len == 1 => return Ok(None),
                None => return Err(not_a_character(&bytes[..len - 1])),
            }
            self.bytes.consume(1);
            if let Some(c) = self.complete(&bytes[..len])? {
                return Ok(Some(c));
            }
        }
        Err(not_a_character(&bytes))
    }

    /// The character that `bytes` encode, or `None` if it needs more of them.
    fn complete(&mut self, bytes: &[u8]) -> io::Result<Option<char>> {
        if self.encoding == Encoding::Undecided {
            self.encoding = match bytes {
                [0xff | 0xfe] => return Ok(None),
                [0xff, 0xfe] => Encoding::Utf16Le,
                [0xfe, 0xff] => Encoding::Utf16Be,
                _ => Encoding::Utf8,
            };
        }
        let unit = |first: u8, second: u8| match self.encoding {
            Encoding::Utf16Be => u16::from_be_bytes([first, second]),
            _ => u16::from_le_bytes([first, second]),
        };
        match (self.encoding, bytes) {
            (Encoding::Utf8, &[ascii @ ..0x80]) => Ok(Some(ascii.into())),
            (Encoding::Utf8, _) => match str::from_utf8(bytes) {
                Ok(text) => Ok(text.chars().next()),
                Err(error) if error.error_len().is_none() => Ok(None),
                Err(_) => Err(not_a_character(bytes)),
            },
            (_, &[a, b]) => Ok(char::from_u32(unit(a, b).into())),
            (_, &[a, b, c, d]) => {
                let pair = char::decode_utf16([unit(a, b), unit(c, d)]).next();
                pair.transpose().map_err(|_| not_a_character(bytes))
            }
            _ => Ok(None),
        }
    }
}

fn not_a_character(bytes: &[u8]) -> io::Error {
    let escapes: Vec<String> = bytes.iter().map(|byte| format!("\\x{byte:02x}")).collect();
    not_text(&format!("\"{}\"", escapes.concat()))
}

fn not_text(culprit: &str) -> io::Error {
    let message = format!("{culprit} is not text: save the input as UTF-8");
    io::Error::new(io::ErrorKind::InvalidData, message)
}
