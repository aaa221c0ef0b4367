//! The end of the input.

use super::reader::Input;
use std::io;

/// Whether anything is left but blanks and a final Ctrl-Z.
pub fn has_more(input: &mut Input) -> io::Result<bool> {
    let mut after_ctrl_z = false;
    while let Some(byte) = input.skip_blanks()? {
        match byte {
            b'\x1a' => after_ctrl_z = true,
            _ if after_ctrl_z => return Err(input.error("text follows Ctrl-Z")),
            _ => return Ok(true),
        }
        input.advance()?;
    }
    Ok(false)
}
