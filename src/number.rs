//! Parses numbers as people type them and as programs print them.
//!
//! | For | Use |
//! |---|---|
//! | A field, an attribute or a flag | [`read_integer`], [`read_positive`] or [`read_decimal`] |
//! | A person's answer, which may mean two things | [`Numeral::readings`] |
//! | What a program printed | [`Numeral::read`] |

use crate::error::{Error, Result, bad_input};
use crate::wording::grouped;
use num_bigint::{BigInt, BigUint, Sign};
use num_traits::ToPrimitive;
use std::num::NonZero;

/// Reading a number takes time with the square of its length. No count has this many digits.
const MAX_DIGITS: usize = 100_000;
/// Larger than the exponent of any floating-point type.
const MAX_EXPONENT: i32 = 5000;
const SIGNS: [char; 3] = ['+', '-', '−'];
/// What may stand between groups of digits. Three are the no-break, thin and narrow spaces.
const SEPARATORS: [char; 9] = [',', '.', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '_', '\'', '’'];

/// A number as it was written: `digits` times ten to the `exponent`.
#[derive(Clone, Debug)]
pub struct Numeral {
    pub is_negative: bool,
    digits: BigUint,
    exponent: i32,
    pub is_scientific: bool,
}

impl Numeral {
    /// Reads a number as programs print it: `104`, `-5`, `104.0`, `1.8e+29`.
    pub fn read(word: &str) -> Option<Numeral> {
        let size = word.strip_prefix(SIGNS).unwrap_or(word);
        let (mantissa, power) = size.split_once(['e', 'E']).unwrap_or((size, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let power = power.parse::<i32>().ok()?;
        if !(-MAX_EXPONENT..=MAX_EXPONENT).contains(&power) {
            return None;
        }
        Some(Numeral {
            is_negative: word.starts_with(['-', '−']),
            digits: read_digits(&[whole, fraction].concat())?,
            exponent: power - fraction.len() as i32,
            is_scientific: mantissa.len() < size.len(),
        })
    }

    /// Each number that a person may mean by the text: first with a point as the decimal mark, and
    /// then with a comma. So `6,000` is 6000 or 6, `6.000` is 6 or 6000, and `6,0` is only 6.
    pub fn readings(text: &str) -> Vec<Numeral> {
        let plain = ['.', ','].map(|decimal_mark| as_a_program_prints(text.trim(), decimal_mark));
        let mut plain = Vec::from_iter(plain.into_iter().flatten());
        plain.dedup();
        plain.iter().filter_map(|word| Numeral::read(word)).collect()
    }

    /// The absolute value, if it is a whole number.
    pub fn magnitude(&self) -> Option<BigUint> {
        let scale = ten_to(self.exponent.unsigned_abs());
        if self.exponent >= 0 {
            return Some(&self.digits * scale);
        }
        (&self.digits % &scale == BigUint::ZERO).then(|| &self.digits / scale)
    }

    /// The value, if it is a whole number and not negative.
    pub fn whole(&self) -> Option<BigUint> {
        self.magnitude().filter(|_| !self.is_negative)
    }

    pub fn integer(&self) -> Option<BigInt> {
        let sign = if self.is_negative { Sign::Minus } else { Sign::Plus };
        Some(BigInt::from_biguint(sign, self.magnitude()?))
    }

    /// What the last digit shown is worth, or 1 if that is less.
    pub fn unit(&self) -> BigUint {
        ten_to(self.exponent.max(0) as u32)
    }

    /// How many decimals are shown.
    pub fn decimals(&self) -> i32 {
        (-self.exponent).max(0)
    }

    /// The value as a floating-point number.
    pub fn roughly(&self) -> f64 {
        let digits = self.digits.to_f64().unwrap_or(f64::INFINITY);
        // A tenth is not exact as a double, so multiplying by it would turn 0.3 into another number.
        let size = digits * 10_f64.powi(self.exponent.max(0)) / 10_f64.powi(self.decimals());
        if self.is_negative { -size } else { size }
    }
}

/// Reads one whole number: `12`, `-3`, `8,512`, `80.0`, `1.8e+29`, or a power as judges write a
/// modulus, `1e9+7` or `10^9+7`. `6,000` is six thousand, since that is how Mazeways writes it.
pub fn read_integer<T: TryFrom<BigInt>>(text: &str) -> Result<T> {
    let integer = read_power_and_term(text).map_or_else(|| one_integer(text), Ok)?;
    let cause = if integer.sign() == Sign::Minus { "too low" } else { "too large" };
    T::try_from(integer).map_err(|_| bad_input!("this number is {cause}"))
}

/// Reads one whole number, from 1 up.
pub fn read_positive(text: &str) -> Result<NonZero<usize>> {
    NonZero::new(read_integer(text)?).ok_or_else(|| bad_input!("this must be at least 1"))
}

/// Reads rows and columns such as `15x21`, or one number for a square.
pub fn read_size(text: &str) -> Result<(u32, u32), &'static str> {
    let (rows, columns) =
        text.split_once(['x', 'X']).or(text.split_once(',')).unwrap_or((text, text));
    let side = |side| read_integer(side).map_err(|_| "expected a size such as 15x21");
    Ok((side(rows)?, side(columns)?))
}

/// Reads one number that may have decimals. `1.500` is one and a half, as Mazeways writes it.
pub fn read_decimal(text: &str) -> Result<f64> {
    match &Numeral::readings(text)[..] {
        [] => Err(why_no_number(text)),
        [one, other] if text.contains(',') => Err(ambiguous(one.roughly(), other.roughly())),
        [first, ..] => Ok(first.roughly()),
    }
}

/// The whole number without its separators, if its digits are in well-formed groups of three.
pub fn ungrouped(number: &str, decimal_mark: char) -> Option<String> {
    let separator = number.chars().find(|&it| SEPARATORS.contains(&it) && it != decimal_mark)?;
    let (first, rest) = number.strip_prefix(SIGNS).unwrap_or(number).split_once(separator)?;
    let is_formed = (1..=3).contains(&first.len())
        && is_digits(first)
        && !first.starts_with('0')
        && rest.split(separator).all(|group| group.len() == 3 && is_digits(group));
    is_formed.then(|| number.replace(separator, ""))
}

/// Whether the word is a language's name for infinity.
pub fn is_infinity(word: &str) -> bool {
    ["inf", "+inf", "infinity", "∞"].iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// The number without grouping and with a decimal point, or `None` if it is grouped wrongly.
fn as_a_program_prints(text: &str, decimal_mark: char) -> Option<String> {
    let (whole, rest) = text.split_at(text.find(decimal_mark).unwrap_or(text.len()));
    let whole = match whole.contains(SEPARATORS) {
        true => ungrouped(whole, decimal_mark)?,
        false => whole.into(),
    };
    Some(whole + &rest.replace(decimal_mark, "."))
}

fn one_integer(text: &str) -> Result<BigInt> {
    let readings = Numeral::readings(text);
    match &Vec::from_iter(readings.iter().filter_map(Numeral::integer))[..] {
        [] if readings.is_empty() => Err(why_no_number(text)),
        [] => Err(bad_input!("this is not a whole number")),
        [one, other] if text.contains('.') => Err(ambiguous(one, other)),
        [first, ..] => Ok(first.clone()),
    }
}

/// Reads a power with an optional term: `2^20`, `1e9+7`, `10**9 + 7` or `2^61-1`.
fn read_power_and_term(text: &str) -> Option<BigInt> {
    let with_term = || {
        let (power, term) = text.split_at(text.rfind(SIGNS)?);
        let size = BigInt::from(read_digits(term.strip_prefix(SIGNS)?.trim())?);
        Some(read_power(power)? + if term.starts_with('+') { size } else { -size })
    };
    read_power(text).or_else(with_term)
}

fn read_power(text: &str) -> Option<BigInt> {
    let Some((base, exponent)) = text.split_once('^').or(text.split_once("**")) else {
        return Numeral::read(text.trim()).filter(|it| it.is_scientific)?.integer();
    };
    let (base, exponent) = (base.trim(), read_digits(exponent.trim())?.to_u32()?);
    let is_short = base.len().saturating_mul(exponent as usize) <= MAX_DIGITS;
    Some(read_digits(base).filter(|_| is_short)?.pow(exponent).into())
}

fn why_no_number(text: &str) -> Error {
    let size = text.trim().trim_start_matches(SIGNS);
    if size.len() > MAX_DIGITS {
        bad_input!("this has more than {} digits", grouped(MAX_DIGITS))
    } else if size.contains(SEPARATORS) && read_digits(&size.replace(SEPARATORS, "")).is_some() {
        bad_input!("this is not a number: digits can be grouped only in threes, as in 1,234,567")
    } else {
        bad_input!("this is not a number: write one in digits, such as 12")
    }
}

fn ambiguous(one: impl std::fmt::Display, other: impl std::fmt::Display) -> Error {
    bad_input!("this could mean {one} or {other}: write one of those")
}

fn read_digits(text: &str) -> Option<BigUint> {
    (text.len() <= MAX_DIGITS && is_digits(text)).then(|| text.parse().ok())?
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|digit| digit.is_ascii_digit())
}

fn ten_to(power: u32) -> BigUint {
    BigUint::from(10_u32).pow(power)
}
