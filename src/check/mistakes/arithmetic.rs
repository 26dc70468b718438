//! Mistakes in holding a count: the right sums, in the wrong kind of number.
//!
//! An integer that wraps round while it adds holds the exact count's low bits, in whatever order
//! the program added.

use super::catalog::*;
use crate::check::Question;
use crate::check::table::in_filling_order;
use crate::judges::Answer;
use crate::number::{Numeral, is_infinity};
use crate::puzzle::Maze;
use crate::trace::{CountTable, Direction};
use num_bigint::BigUint;

/// With the bits of each, and whether it is signed.
const INTEGERS: [(Mistake, u32, bool); 4] = [
    (OVERFLOW_32, 32, true),
    (OVERFLOW_32_UNSIGNED, 32, false),
    (OVERFLOW_64, 64, true),
    (OVERFLOW_64_UNSIGNED, 64, false),
];

/// The bits that a float and a double keep, the digits that tell each from its neighbours, and the
/// bits at which each becomes infinite.
const FLOATS: [(u64, usize, u64); 2] = [(24, 9, 128), (53, 17, 1024)];

/// The mistakes that turn the `exact` count into what was printed.
pub fn mistakes(maze: &Maze, question: &Question, exact: &BigUint, printed: &str) -> Vec<Mistake> {
    let modulus = question.modulus();
    let (mut found, mut is_unreduced) = (Vec::new(), false);
    let mut consider = |mistake, sign: &str, held: BigUint| {
        let is_as_held = printed == format!("{sign}{held}");
        let is_finished = match (&modulus, question.form()) {
            (Some(modulus), _) => printed == format!("{sign}{}", &held % modulus),
            (_, Answer::CountBelow(cap, text)) => {
                sign.is_empty() && held >= cap.into() && printed == text
            }
            _ => false,
        };
        let is_changed = held != *exact || !sign.is_empty();
        if is_changed && (is_as_held || is_finished) && !found.contains(&mistake) {
            found.push(mistake);
            is_unreduced = true;
        }
    };
    let low = exact.iter_u64_digits().next().unwrap_or(0);
    for (mistake, bits, is_signed) in INTEGERS {
        let mask = u64::MAX >> (64 - bits);
        match is_signed && low >> (bits - 1) & 1 == 1 {
            true => consider(mistake, "-", (low.wrapping_neg() & mask).into()),
            false => consider(mistake, "", (low & mask).into()),
        }
    }
    // A remainder hides how near a double came, so only the very same sums will do.
    if modulus.is_some() && exact.bits() > 53 {
        sums_in_doubles(maze).for_each(|held| consider(FLOATING_POINT, "", held));
    }
    let depth = maze.board.rows() + maze.board.columns();
    if is_rounding_of(exact, printed, depth) && !found.contains(&FLOATING_POINT) {
        found.push(FLOATING_POINT);
        is_unreduced = true;
    }
    found.extend((is_unreduced && modulus.is_some()).then_some(MISSING_MODULUS));
    found
}

/// Every mistake in holding a count, with the least count that it spoils.
pub fn limits(question: &Question) -> Vec<(Mistake, BigUint)> {
    let power = |bits: u32| BigUint::from(1_u32) << bits;
    let integers = INTEGERS.map(|(it, bits, is_signed)| (it, power(bits - u32::from(is_signed))));
    let modulus = question.modulus().map(|modulus| (MISSING_MODULUS, modulus));
    integers.into_iter().chain([(FLOATING_POINT, power(53) + 1_u32)]).chain(modulus).collect()
}

/// Whether the printed number has the right remainder, but is not that remainder.
pub fn is_unreduced(modulus: &BigUint, expected: &str, printed: &str) -> bool {
    let Some(numeral) = Numeral::read(printed) else { return false };
    numeral.magnitude().filter(|size| numeral.is_negative || size >= modulus).is_some_and(|size| {
        let rest = size % modulus;
        let rest = if numeral.is_negative { (modulus - rest) % modulus } else { rest };
        rest.to_string() == expected
    })
}

/// Whether a float or a double could print so, after rounding `depth` times on the way.
fn is_rounding_of(exact: &BigUint, printed: &str, depth: u32) -> bool {
    let numeral = Numeral::read(printed);
    let Some((value, numeral)) = numeral.and_then(|it| Some((it.whole()?, it))) else {
        return is_infinity(printed) && exact.bits() > FLOATS[0].2;
    };
    let error = value.clone().max(exact.clone()) - value.clone().min(exact.clone());
    let shown = value.to_string().trim_end_matches('0').len();
    let kept = value.bits() - value.trailing_zeros().unwrap_or(0);
    FLOATS.into_iter().any(|(bits, digits, most_bits)| {
        let drift = if exact.bits() > bits { (exact >> bits) * depth } else { BigUint::ZERO };
        let is_near = match numeral.is_scientific {
            true => error <= drift + (numeral.unit() >> 1_u64),
            // Only a double is printed with its digits padded out by zeros.
            false => error <= drift && (kept <= bits || (bits > 24 && shown <= digits)),
        };
        is_near && exact.bits() <= most_bits && (numeral.is_scientific || value != *exact)
    })
}

/// The count as a table of doubles gives it, from either end, where there is such a table.
fn sums_in_doubles(maze: &Maze) -> impl Iterator<Item = BigUint> {
    [Direction::FromStart, Direction::ToGoal].into_iter().filter_map(|direction| {
        let table = CountTable::new(maze, direction).ok()?;
        let (board, last) = (&maze.board, table.picture(u64::MAX));
        let mut held = last.ways;
        for cell in in_filling_order(maze, &table) {
            let terms = table.terms_of(cell).iter();
            let sum: BigUint = terms.filter_map(|&it| held[board.index(it)].as_ref()).sum();
            if sum.bits() > 53 {
                held[board.index(cell)] = Some(as_double(sum));
            }
        }
        held[board.index(*last.terms.first()?)].take()
    })
}

/// A number of over 53 bits rounded to 53, with ties going to the even one.
fn as_double(number: BigUint) -> BigUint {
    let dropped = number.bits() - 53;
    let is_tie = number.trailing_zeros() == Some(dropped - 1);
    let goes_up = number.bit(dropped - 1) && (!is_tie || number.bit(dropped));
    ((number >> dropped) + u32::from(goes_up)) << dropped
}
