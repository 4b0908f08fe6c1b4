//! Formatting numbers for messages and figures.

/// `1234567` as `1,234,567`.
pub fn grouped(count: impl ToString) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (position, digit) in digits.chars().enumerate() {
        if position > 0 && (digits.len() - position).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A count with its noun, which must take a plain `s`: `1 graph`, `1,178 graphs`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A number to at least `digits` significant digits, with a true minus sign, and with a power of ten
/// where it is very large or very small: `817.8`, `−13,965`, `1.705×10⁸`.
pub fn rounded(value: f64, digits: usize) -> String {
    if value == 0.0 {
        return "0".into();
    }
    let sign = if value < 0.0 { "−" } else { "" };
    let scientific = format!("{:.*e}", digits.max(1) - 1, value.abs());
    let Some((mantissa, exponent)) = scientific.split_once('e') else { return "–".into() };
    let exponent: i32 = exponent.parse().unwrap_or(0);
    let trimmed = |text: &str| match text.contains('.') {
        true => text.trim_end_matches('0').trim_end_matches('.').to_owned(),
        false => text.to_owned(),
    };
    if !(-4..6).contains(&exponent) {
        return format!("{sign}{}×10{}", trimmed(mantissa), superscript(exponent));
    }
    let plain = trimmed(&format!("{:.*}", (digits as i32 - 1 - exponent).max(0) as usize, value.abs()));
    let (whole, fraction) = plain.split_at(plain.find('.').unwrap_or(plain.len()));
    format!("{sign}{}{fraction}", grouped(whole))
}

/// The nearest power of ten, with the value's sign: `10⁸`, `−10⁴`.
pub fn power_of_ten(value: f64) -> String {
    format!("{}10{}", if value < 0.0 { "−" } else { "" }, superscript(value.abs().log10().round() as i32))
}

/// A share of one as a percentage with one decimal: `18.6%`.
pub fn percent(share: f64) -> String {
    if 0.0 < share && share < 0.0005 { "<0.1%".into() } else { format!("{:.1}%", 100.0 * share) }
}

fn superscript(exponent: i32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    exponent.to_string().chars().map(|sign| sign.to_digit(10).map_or('⁻', |d| DIGITS[d as usize])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_in_print() {
        assert_eq!(rounded(817.80063, 4), "817.8");
        assert_eq!(rounded(-13965.234, 4), "−13,965");
        assert_eq!(rounded(170_471_193.2, 4), "1.705×10⁸");
        assert_eq!(rounded(0.000_012, 3), "1.2×10⁻⁵");
        assert_eq!(rounded(999.96, 3), "1,000");
        assert_eq!(counted(1178, "graph"), "1,178 graphs");
    }
}
