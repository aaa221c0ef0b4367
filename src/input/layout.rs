//! What each kind of line does where it stands: it is a value, is skipped, ends the input, or is
//! refused.

use super::decode::Decoder;
use super::kind::Kind;
use super::quiet::is_quiet;
use super::token::{self, Token};
use crate::error::{Result, bad_input};
use crate::note::Notes;
use crate::text::quote;

const ERROR_CELL: &str = "is a spreadsheet's error; a comment needs a space after its #";
const VALUE_IN_HEADING: &str = "is a heading with a value in it; put the value on its own line";
const FENCED_LATE: &str = "may be a sample's output; remove it, or the code fence above it";

/// How far the input has got. `fence` is the character that the open code fence is made of.
#[derive(Clone, Copy)]
pub enum Layout {
    BeforeValues { fence: Option<char> },
    AmongValues { fence: Option<char>, last_line: u64 },
    FencedAfterValues { fence: char },
    Ended,
}

impl Layout {
    pub const START: Self = Self::BeforeValues { fence: None };

    /// The next token that is meant as a value, or `None` where the input ends.
    pub fn next_value(
        &mut self,
        decoder: &mut Decoder,
        notes: &mut Notes,
    ) -> Result<Option<Token>> {
        while !matches!(self, Self::Ended) {
            let Some(token) = token::read(decoder)? else {
                break;
            };
            let kind = Kind::of(&token.text);
            *self = self.after(kind, &token)?;
            match (kind, *self) {
                (Kind::Value, _) => return Ok(Some(token)),
                (_, Self::Ended) => notes.stopped(token.line, token.text),
                _ if is_quiet(kind, &token.text) => {}
                _ => notes.skipped(token.line, token.text),
            }
        }
        Ok(None)
    }

    /// Whether a plain number would now be taken as a value, with nothing here to update.
    pub fn expects_values(self) -> bool {
        matches!(self, Self::AmongValues { .. })
    }

    /// The rules. The first that fits decides.
    fn after(self, kind: Kind, &Token { line, ref text, .. }: &Token) -> Result<Self> {
        use {Kind::*, Layout::*};
        let refuse = |why: &str| Err(bad_input(line, format!("{} {why}", quote(text))));
        let fence = self.open_fence();
        match (kind, self) {
            (ErrorCell, _) => refuse(ERROR_CELL),
            (HeadingWithValue, _) => refuse(VALUE_IN_HEADING),
            (Heading { .. }, AmongValues { last_line, .. }) if last_line == line => {
                refuse(VALUE_IN_HEADING)
            }
            (Value, FencedAfterValues { .. }) => refuse(FENCED_LATE),
            (Value, _) => Ok(AmongValues {
                fence,
                last_line: line,
            }),

            // The input ends at an output heading after a value, or at a closing fence.
            (
                Heading { says_output } | Fence { says_output, .. },
                AmongValues { .. } | FencedAfterValues { .. },
            ) if says_output => Ok(Ended),
            (Fence { mark, .. }, _) if fence == Some(mark) => Ok(Ended),

            // A fence opens unless one is open, and all the rest is skipped.
            (Fence { mark, .. }, BeforeValues { fence: None }) => {
                Ok(BeforeValues { fence: Some(mark) })
            }
            (Fence { mark, .. }, AmongValues { fence: None, .. }) => {
                Ok(FencedAfterValues { fence: mark })
            }
            (Fence { .. } | Heading { .. } | Comment, _) => Ok(self),
        }
    }

    fn open_fence(self) -> Option<char> {
        match self {
            Self::BeforeValues { fence } | Self::AmongValues { fence, .. } => fence,
            Self::FencedAfterValues { fence } => Some(fence),
            Self::Ended => None,
        }
    }
}
