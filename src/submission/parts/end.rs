//! The end of the input.

use super::reader::Input;
use std::io;

const DELETE: u8 = 0x7f;

/// Whether anything is left but padding: blanks and control bytes, such as NUL and Ctrl-Z.
pub fn has_more(input: &mut Input) -> io::Result<bool> {
    let mut after_control = false;
    while let Some(byte) = input.skip_blanks()? {
        if byte < b' ' || byte == DELETE {
            after_control = true;
            input.advance()?;
        } else if after_control {
            // In UTF-16, 92 would otherwise be read as 9 and 2.
            return Err(input.error("text follows a control byte"));
        } else {
            return Ok(true);
        }
    }
    Ok(false)
}
