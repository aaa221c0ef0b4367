//! A submission's standard streams and exit status.

use crate::core::scanner::Scanner;
use crate::core::value::{Value, Values};
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

type Solve = fn(&mut dyn Values, &mut dyn Write) -> io::Result<()>;

pub fn run(solve: Solve) -> ExitCode {
    let chars = io::stdin().lock().bytes().map(|b| b.map(char::from));
    let mut output = BufWriter::new(io::stdout().lock());
    let solved = solve(&mut Scanner::new(chars.fuse()), &mut output);
    match solved.and(output.flush()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "{error}");
            ExitCode::FAILURE
        }
    }
}

// A judge's data is plain already.
impl<C: Iterator<Item = io::Result<char>>> Values for Scanner<C> {
    fn next(&mut self, field: &'static str) -> io::Result<Option<Value>> {
        Ok(self.token()?.map(|token| Value {
            field,
            plain: token.text.clone(),
            token,
        }))
    }
}
