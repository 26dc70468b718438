//! Symbols for keys, doors and portals: ranges of them such as `a-f`, and the letter that each stands for.

use super::{Meaning, letter_of};
use crate::puzzle::Letter;
use std::ops::RangeInclusive;

type Symbols = [(String, Meaning)];

/// The characters of a range such as `a-f` or `1-9`. Only stars, keys, doors and portals can have one.
pub fn range_in((text, meaning): &(String, Meaning)) -> Option<RangeInclusive<char>> {
    let &[first, b'-', last] = text.as_bytes() else { return None };
    let kinds = [u8::is_ascii_lowercase, u8::is_ascii_uppercase, u8::is_ascii_digit];
    let is_range = first <= last && kinds.iter().any(|is_kind| is_kind(&first) && is_kind(&last));
    let may_have_one = *meaning == Meaning::Visit || meaning.fixture().is_some();
    (is_range && may_have_one).then(|| char::from(first)..=char::from(last))
}

/// Replaces each range with its characters, apart from those that have a meaning of their own.
pub fn without_ranges(symbols: &Symbols) -> Vec<(String, Meaning)> {
    let mut all = Vec::new();
    for symbol in symbols {
        let Some(range) = range_in(symbol) else {
            all.push(symbol.clone());
            continue;
        };
        let free = range.map(String::from).filter(|it| !symbols.iter().any(|own| own.0 == *it));
        all.extend(free.map(|text| (text, symbol.1)));
    }
    all
}

/// Each symbol with this meaning, and its letter.
///
/// A symbol that is a letter stands for that letter, so `a` opens `A`. But if there is one symbol for keys
/// and one for doors, as with `K` and `D`, they belong together. Then, and where a symbol is not a letter,
/// the symbols take `a`, `b` and so on in the order in which they sort.
pub fn lettering(symbols: &Symbols, meaning: Meaning) -> Vec<(&str, Letter)> {
    let texts = |meaning| {
        let mut texts =
            Vec::from_iter(symbols.iter().filter(|it| it.1 == meaning).map(|it| &*it.0));
        texts.sort_by_cached_key(|text| text.to_string());
        texts.dedup();
        texts
    };
    let own_letters = |meaning| -> Option<Vec<Letter>> {
        let own = |text| letter_of(text)?.to_ascii_lowercase().try_into().ok();
        texts(meaning).into_iter().map(own).collect()
    };
    let are_paired = |(keys, doors): (Vec<Letter>, Vec<Letter>)| {
        keys.len() != 1 || doors.len() != 1 || keys == doors
    };
    let keeps_own = meaning == Meaning::Portal
        || own_letters(Meaning::Key).zip(own_letters(Meaning::Door)).is_some_and(are_paired);
    let in_order = || Letter::all().collect();
    let letters = own_letters(meaning).filter(|_| keeps_own).unwrap_or_else(in_order);
    texts(meaning).into_iter().zip(letters).collect()
}
