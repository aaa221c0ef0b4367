//! Users' text: the plain form in which it is read, and how a message quotes it.

/// How many characters a message shows of one text.
pub const QUOTED_LENGTH: usize = 50;

/// The ASCII that `c` looks like, or `None` if it takes up no room on the screen.
pub fn fold(c: char) -> Option<char> {
    Some(match c {
        '\n' | '\r' => c,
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

/// `text` in quotes, shortened, with its control characters escaped.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED_LENGTH) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
