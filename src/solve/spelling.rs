//! Numbers to words.

use std::fmt;

#[rustfmt::skip]
pub const SMALL: [&str; 20] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
    "seventeen", "eighteen", "nineteen",
];

pub const TENS: [&str; 8] = [
    "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety",
];

pub const SCALES: [(&str, u64); 7] = [
    ("hundred", 100),
    ("thousand", 10u64.pow(3)),
    ("million", 10u64.pow(6)),
    ("billion", 10u64.pow(9)),
    ("trillion", 10u64.pow(12)),
    ("quadrillion", 10u64.pow(15)),
    ("quintillion", 10u64.pow(18)),
];

/// Displays a number as the samples spell it: "one thousand two hundred and forty-nine".
pub fn spelled(number: u64) -> impl fmt::Display {
    Spelled(number)
}

struct Spelled(u64);

impl fmt::Display for Spelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.0;
        let (joint, rest) = match SCALES.iter().rfind(|(_, scale)| *scale <= n) {
            Some((word, scale)) => {
                write!(f, "{} {word}", Spelled(n / scale))?;
                (if n % scale < 100 { " and " } else { " " }, n % scale)
            }
            None if n >= 20 => {
                f.write_str(TENS[n as usize / 10 - 2])?;
                ("-", n % 10)
            }
            None => return f.write_str(SMALL[n as usize]),
        };
        if rest > 0 {
            write!(f, "{joint}{}", Spelled(rest))?;
        }
        Ok(())
    }
}
