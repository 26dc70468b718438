//! Numbers as programs print them: `104`, `-5`, `104.0`, `1.8e+29`.

use crate::puzzle::Span;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// Reading a number takes time with the square of its length. No count has this many digits.
const MOST_DIGITS: usize = 100_000;
/// Past that of any floating-point type.
const MOST_EXPONENT: i32 = 5000;

/// `digits` times ten to the `exponent`.
pub struct Numeral {
    pub is_negative: bool,
    digits: BigUint,
    exponent: i32,
    pub is_scientific: bool,
}

impl Numeral {
    pub fn read(word: &str) -> Option<Numeral> {
        let size = word.strip_prefix(['-', '−']);
        let (is_negative, word) = (size.is_some(), size.unwrap_or(word));
        let (mantissa, power) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let power = power.parse::<i32>().ok()?;
        if mantissa.len() > MOST_DIGITS || !(-MOST_EXPONENT..=MOST_EXPONENT).contains(&power) {
            return None;
        }
        Some(Numeral {
            is_negative,
            digits: BigUint::parse_bytes([whole, fraction].concat().as_bytes(), 10)?,
            exponent: power - fraction.len() as i32,
            is_scientific: mantissa.len() < word.len(),
        })
    }

    /// Its size without its sign, if it is a whole number.
    pub fn magnitude(&self) -> Option<BigUint> {
        let scale = ten_to(self.exponent.unsigned_abs());
        if self.exponent >= 0 {
            return Some(&self.digits * scale);
        }
        (&self.digits % &scale == BigUint::ZERO).then(|| &self.digits / scale)
    }

    /// Its value, if that is a whole number and not negative.
    pub fn whole(&self) -> Option<BigUint> {
        self.magnitude().filter(|_| !self.is_negative)
    }

    /// What the last digit shown is worth, or 1 if that is less.
    pub fn unit(&self) -> BigUint {
        ten_to(self.exponent.max(0) as u32)
    }

    pub fn roughly(&self) -> f64 {
        let size = self.digits.to_f64().unwrap_or(f64::INFINITY) * 10_f64.powi(self.exponent);
        if self.is_negative { -size } else { size }
    }

    /// Whether it is this length. One with diagonals need only be right in the decimals shown.
    pub fn is_length(&self, span: Span) -> bool {
        let is_rounded = span.diagonal > 0 && self.exponent < 0;
        let slack = if is_rounded { 10_f64.powi(self.exponent).max(1e-6) } else { 1e-6 };
        (self.roughly() - span.to_f64()).abs() < slack
    }
}

/// Whether the word is a language's name for infinity.
pub fn is_infinity(word: &str) -> bool {
    ["inf", "+inf", "infinity", "∞"].iter().any(|name| word.eq_ignore_ascii_case(name))
}

fn ten_to(power: u32) -> BigUint {
    BigUint::from(10_u32).pow(power)
}
