//! Recognises a maze of keys and doors by its small letters with matching capitals. Without this, `a` and
//! `A` would both be starts, and `b` and `B` goals.

use super::judges::as_input_of;
use crate::formats::Meaning::{self, Door, Key, Start};
use crate::formats::letter_of;
use crate::judges::JUDGES;
use crate::reader::board::Text;
use crate::reader::{ReadOptions, Reading, Setting, steps};

/// Letters that are more often ends, walls or floor. They are keys or doors only as part of a pair.
const USUAL: &str = "SGEXOxo";
const DOUBT: &str = "the small letters have matching capitals, so they may be keys and doors";

/// The readings to use instead of `plain`, which the user must confirm. None unless letters are paired.
pub fn readings(text: &Text, plain: &Reading, options: &ReadOptions) -> Vec<Reading> {
    let symbols = Vec::from_iter(plain.symbols.iter().filter_map(|it| letter_of(&it.text)));
    let Some(guesses) = guesses(&symbols, options) else { return Vec::new() };
    // With a key for every capital, no letter is left to mark a goal, so the task is to collect the keys.
    let has_no_goal = symbols.iter().all(|it| symbols.contains(&it.to_ascii_lowercase()));
    let judges = JUDGES.iter().filter(|it| has_no_goal && it.setup.visits_keys);
    let mut all = Vec::from_iter(judges.filter_map(|it| as_input_of(it, text, options)));
    if all.is_empty() {
        all = with_guesses(text, &guesses, options);
    }
    for reading in &mut all {
        reading.is_guess = true;
        reading.doubts.insert(0, DOUBT.into());
    }
    all
}

/// A meaning for each letter that the caller has not explained, if some of them form a pair.
fn guesses(symbols: &[char], options: &ReadOptions) -> Option<Vec<(String, Meaning)>> {
    let is_free = |symbol: &char| {
        !options.symbols.iter().any(|(text, meaning)| match meaning.fixture() {
            Some(_) => letter_of(text) == Some(*symbol),
            None => letter_of(text).is_some_and(|it| it.eq_ignore_ascii_case(symbol)),
        })
    };
    let is_paired = |it: char| {
        symbols.contains(&it.to_ascii_lowercase()) && symbols.contains(&it.to_ascii_uppercase())
    };
    let free = || symbols.iter().copied().filter(is_free);
    let letters = || free().filter(char::is_ascii_alphabetic);
    let has_pair = letters().any(|it| is_paired(it) && !USUAL.contains(it.to_ascii_uppercase()));
    let lettered = letters().filter(|&it| is_paired(it) || !USUAL.contains(it));
    let lettered = lettered.map(|it| (it.into(), if it.is_ascii_lowercase() { Key } else { Door }));
    let has_start = symbols.contains(&'S') && !is_paired('S');
    let start = free().filter(|&it| it == '@' && !has_start).map(|it| (it.into(), Start));
    (has_pair && !symbols.iter().all(char::is_ascii_alphabetic))
        .then(|| start.chain(lettered).collect())
}

fn with_guesses(text: &Text, guesses: &[(String, Meaning)], options: &ReadOptions) -> Vec<Reading> {
    let symbols = [guesses, &options.symbols].concat();
    let mut all =
        steps::read(text, &ReadOptions { symbols, ..options.clone() }).unwrap_or_default();
    for reading in &mut all {
        let settings = guesses.iter().map(|(text, meaning)| Setting::symbol(text, *meaning));
        reading.add_settings("the small letters are keys and their capitals doors", settings);
        for sign in &mut reading.symbols {
            sign.guessed |= guesses.iter().any(|it| it.0 == sign.text);
        }
    }
    all
}
