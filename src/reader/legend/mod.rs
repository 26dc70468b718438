//! The second step: decides what each symbol means. These are asked in order:
//!
//! 1. The caller's options, and then the judge's symbols.
//! 2. `fixed`: the file format, a course's convention, or a legend in the text.
//! 3. For a number, the [`Legend`] of the matrix. Several may fit, and each gives its own key.
//! 4. What the symbol usually means. `guess` checks that against how the maze uses the symbol.

mod census;
mod fixed;
mod guess;
mod key;

pub use key::{Sign, SymbolKey};

use super::{Assumption, BLANK_ID, Found, Id, ReadOptions, bad_at};
use crate::error::Result;
use crate::formats::Meaning::{self, Arrow, Open, Wall};
use crate::formats::limits::MAX_SYMBOLS;
use crate::formats::{
    Legend, fitting_legends, heading_of, is_terrain, letter_of, quoted, uses_amounts, value,
};
use census::{Census, SymbolCount};
use guess::{Basis, Context, Symbol};
use key::letter_for;

/// Every plausible way to give the symbols their meanings.
pub fn keys(found: &Found, options: &ReadOptions) -> Result<Vec<SymbolKey>> {
    let census = Census::of(found);
    let has_amounts = options.has_amounts() || uses_amounts(&found.rules);
    let options = &ReadOptions { has_amounts, ..options.clone() };
    // The option `wall` replaces what the judge says of numbers.
    let judged = options.format().map_or(&[][..], |it| &it.symbols);
    let judged = judged.iter().filter(|it| options.wall.is_none() || value(&it.0).is_none());
    let fixed = fixed::meanings(found, &census, options);
    let said = |count: &SymbolCount| {
        let given = options.symbols.iter().rev().map(|(text, meaning)| (text.as_str(), *meaning));
        look_up(count, given)
            .or_else(|| options.format()?.height_of(count.text).map(|_| Open))
            .or_else(|| look_up(count, judged.clone().map(|(text, it)| (text.as_str(), *it))))
            .or_else(|| look_up(count, fixed.iter().map(|(text, it)| (text.as_str(), *it))))
    };
    let legends = match options.legend() {
        None => legends(&census, &said, options.has_amounts()),
        legend => vec![legend],
    };
    let has_fences = found.cases.iter().any(|case| case.puzzle.fences.is_some());
    let mut keys: Vec<SymbolKey> = Vec::new();
    for &legend in &legends {
        let assumption = legend.filter(|_| legends.len() > 1).map(Assumption::Legend);
        let key_of =
            |all: &[Symbol]| SymbolKey::new(found, &census, legend, all, assumption, options);
        // If the user has to choose a legend anyway, a bolder guess is offered as well.
        for &is_bold in &[false, true][..legends.len().min(2)] {
            let mut symbols = first_meanings(found, &census, legend, options, &said)?;
            guess::settle(&mut symbols, &Context { census: &census, has_fences, is_bold });
            let key = key_of(&symbols);
            if !is_bold
                || !keys.iter().any(|it| it.assumption == assumption && it.symbols == key.symbols)
            {
                let swapped = guess::swap_lettered_ends(&mut symbols).then(|| {
                    let mut swapped = key_of(&symbols);
                    swapped.doubts = key.doubts.clone();
                    swapped
                });
                keys.extend([key].into_iter().chain(swapped));
            }
        }
    }
    Ok(keys)
}

/// The meaning listed for the symbol's exact text, or else for another spelling of it.
fn look_up<'a>(
    count: &SymbolCount,
    mut list: impl Iterator<Item = (&'a str, Meaning)> + Clone,
) -> Option<Meaning> {
    let is_alike = |text: &str| {
        text.trim().eq_ignore_ascii_case(count.text.trim())
            || (count.value.is_some() && value(text) == count.value)
    };
    let exact = list.clone().find(|&(text, _)| text == count.text);
    // Letter case is what tells a key from its door.
    let alike = || list.find(|&(text, meaning)| is_alike(text) && meaning.fixture().is_none());
    Some(exact.or_else(alike)?.1)
}

/// The legends that fit the numbers for which `said` has no meaning. `[None]` if none is needed,
/// because there is no such number or only one among letters.
fn legends(
    census: &Census,
    said: &dyn Fn(&SymbolCount) -> Option<Meaning>,
    has_amounts: bool,
) -> Vec<Option<Legend>> {
    let numbers = || census.present().filter_map(|(_, count)| Some((count.value?, count)));
    let free: Vec<_> = numbers()
        .filter(|it| said(it.1).is_none())
        .map(|it| (it.0, census.is_lone(it.1)))
        .collect();
    let said_of = |meaning| numbers().find(|it| said(it.1) == Some(meaning)).map(|it| it.0);
    let is_floor_or_wall = |(id, count): (usize, &SymbolCount)| {
        id == BLANK_ID as usize || letter_of(count.text).is_some_and(is_terrain)
    };
    match (said_of(Wall), said_of(Open)) {
        (Some(wall), _) => vec![Some(Legend::Wall(wall))],
        _ if has_amounts && !free.is_empty() => {
            let has_walls = free.iter().any(|it| it.0 < 0);
            vec![Some(if has_walls { Legend::Wall(-1) } else { Legend::NoWalls })]
        }
        (_, Some(open @ 0..=1)) => vec![Some(Legend::Wall(1 - open))],
        _ if free.is_empty() || (free.len() == 1 && census.present().any(is_floor_or_wall)) => {
            vec![None]
        }
        _ => fitting_legends(&free).into_iter().map(Some).collect(),
    }
}

/// Each symbol's meaning before `guess` checks it. A matrix of jumps or costs may have very many
/// numbers that are all open, so only the first few of those are listed.
fn first_meanings<'a>(
    found: &Found,
    census: &'a Census,
    legend: Option<Legend>,
    options: &ReadOptions,
    said: &dyn Fn(&SymbolCount) -> Option<Meaning>,
) -> Result<Vec<Symbol<'a>>> {
    const MAX_NUMBERS: usize = 10;
    let (mut symbols, is_judged) = (Vec::new(), options.format().is_some());
    let wants_numbers =
        is_judged && options.has_amounts() && census.present().any(|it| it.1.value.is_some());
    for (id, count) in census.present() {
        let at = found.alphabet.place(id as Id);
        let refuse = |cause: &str| Err(bad_at!(found.source, at, "{cause}"));
        let (meaning, basis) = match (said(count), legend.zip(count.value)) {
            (Some(Arrow), _) if heading_of(count.text).is_none() => {
                return refuse(&(quoted(at) + " is not an arrow: expected ^, >, v or <"));
            }
            (Some(meaning), _)
                if meaning.fixture().is_some()
                    && letter_for(count.text, meaning, options).is_none() =>
            {
                return refuse(&format!("there are over 26 symbols for a {}", meaning.name()));
            }
            (None, _) if id == BLANK_ID as usize && wants_numbers => {
                return refuse("this cell is empty, but each needs a number");
            }
            (Some(meaning), _) => (Some(meaning), Basis::Given),
            (None, None) => (Meaning::of(count.text), Basis::Usual),
            (None, Some((legend, number))) => match legend.meaning(number) {
                None if is_judged || symbols.len() > MAX_SYMBOLS => {
                    let label = match options.has_amounts() {
                        true => "the numbers run from 0 to 4,294,967,295".into(),
                        false => legend.label(),
                    };
                    return refuse(&format!("unknown symbol {}: here {label}", quoted(at)));
                }
                Some(Open) if symbols.len() >= MAX_NUMBERS => continue,
                meaning if is_judged || options.has_amounts() => (meaning, Basis::Given),
                meaning => (meaning, Basis::Number),
            },
        };
        let basis = meaning.map_or(Basis::Unknown, |_| basis);
        symbols.push(Symbol { id, count, meaning, basis });
    }
    Ok(symbols)
}
