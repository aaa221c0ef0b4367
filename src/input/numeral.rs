//! A numeral as people write it, such as `+7`, `1,209` or `7.0`, to its bare digits.

pub fn bare_digits(numeral: &str) -> Result<String, &'static str> {
    let text = numeral.strip_prefix('+').unwrap_or(numeral);
    let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
    if text.starts_with('-') && !text.contains(' ') {
        Err("negative numbers are not allowed")
    } else if text.contains(['e', 'E']) && text.replace(',', ".").parse::<f64>().is_ok() {
        Err("an exponent may have rounded it; in a spreadsheet, format the cell as text")
    } else if text.contains(|c| !matches!(c, '0'..='9' | ',' | '.')) {
        Err("digits are mixed with other text; to skip a line, start it with # and a space")
    } else if numeral.len() > 100 {
        Err("it is longer than 100 characters")
    } else if decimals.len() == 3 {
        Err("the point could mark thousands or a fraction; write a whole number without it")
    } else if whole.is_empty() || decimals.is_empty() || decimals.contains(|c| c != '0') {
        Err("not a whole number")
    } else if !has_proper_groups(whole) {
        Err("a comma may only mark thousands; put a space between two numbers")
    } else {
        Ok(whole.replace(',', ""))
    }
}

fn has_proper_groups(whole: &str) -> bool {
    whole.split_once(',').is_none_or(|(first, rest)| {
        // In 0,123 the comma is a decimal one.
        let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
        starts_well && rest.split(',').all(|group| group.len() == 3)
    })
}
