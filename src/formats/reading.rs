//! Takes a text through the three steps, and follows each answer to what it leaves open.

use super::board::Text;
use super::ends::{self, Placing};
use super::found::{Case, Found};
use super::hints::{Choice, EndsRule, Hints, Unread};
use super::legend::{self, Key, Sign};
use super::limits::check_text_length;
use super::site;
use super::symbol::{Meaning, Symbols, name_of};
use crate::error::{Result, bad_input};
use crate::puzzle::{Ends, Puzzle};
use crate::wording::{counted, grouped, listed};
use std::borrow::Cow;

/// One thing that a text may mean.
pub struct Reading {
    /// The answers that set it apart from the others.
    pub choices: Vec<Choice>,
    /// At least one, each of them sound.
    pub puzzles: Vec<Puzzle>,
    /// The text is JSON or states a rule, so it means the default for each rule that it leaves out.
    pub is_whole: bool,
    /// The text does not call for it, but its author may.
    pub is_offer: bool,
    pub symbols: Vec<Sign>,
    /// What was understood and what was not, in one line.
    pub summary: String,
    pub doubts: Vec<String>,
}

/// The text with plain line ends and no byte order mark.
pub fn tidy(text: &str) -> Result<Cow<'_, str>> {
    check_text_length(text.len())?;
    if text.contains('\0') {
        return Err(bad_input!(
            "this is not plain text: from a spreadsheet, copy the cells or save them as CSV; \
             a picture cannot be read, so draw or type its maze"
        ));
    }
    let text = text.trim_start_matches('\u{feff}');
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    })
}

/// The cases in `text`: at least one, each of them sound.
pub fn read(text: &str, hints: Hints) -> Result<Vec<Puzzle>, Unread> {
    let mut all = readings(&Text::scan(&tidy(text)?)?, hints, &Symbols::new())?;
    all.retain(|reading| !reading.is_offer);
    if let [first, second, ..] = &all[..]
        && let Some((&a, &b)) = first.choices.iter().zip(&second.choices).find(|(a, b)| a != b)
    {
        return Err(Unread::Ambiguous([a, b]));
    }
    let first = all.swap_remove(0);
    if first.symbols.iter().any(|sign| sign.guessed) {
        Err(bad_input!("{}", first.doubts[0]))?;
    }
    Ok(first.puzzles)
}

/// Everything that the text may mean. At least one is no offer.
pub fn readings(text: &Text, hints: Hints, symbols: &Symbols) -> Result<Vec<Reading>> {
    let either = match text.boards(hints) {
        Ok(found) => return of_boards(&found, hints, symbols),
        Err(Unread::Error(error)) => return Err(error),
        Err(Unread::Ambiguous(either)) => either,
    };
    any_of(either.into_iter().map(|choice| {
        let mut all = readings(text, hints.with(choice), symbols)?;
        all.iter_mut().for_each(|reading| reading.choices.insert(0, choice));
        Ok(all)
    }))
}

fn of_boards(found: &Found, hints: Hints, symbols: &Symbols) -> Result<Vec<Reading>> {
    any_of(legend::keys(found, hints, symbols)?.iter().map(|key| {
        let draw = |case: &Case| {
            case.table.as_ref().map(|it| key.draw(it)).unwrap_or_default().or(case.puzzle.clone())
        };
        let puzzles: Vec<Puzzle> = found.cases.iter().map(draw).collect();
        let placings = ends::placings(found, &puzzles, hints)?;
        let is_open = placings.iter().filter(|placing| !placing.is_offer).count() > 1;
        let copies = std::iter::repeat_n(puzzles, placings.len());
        Ok(placings
            .into_iter()
            .zip(copies)
            .map(|(it, puzzles)| Reading::new(found, key, it, puzzles, is_open, hints))
            .collect())
    }))
}

/// The readings that the answers lead to. It is an error only if every answer leads to one.
fn any_of(answers: impl Iterator<Item = Result<Vec<Reading>>>) -> Result<Vec<Reading>> {
    let mut answers: Vec<_> = answers.collect();
    if answers.iter().all(Result::is_err) {
        return answers.swap_remove(0);
    }
    Ok(answers.into_iter().flatten().flatten().collect())
}

impl Reading {
    fn new(
        found: &Found,
        key: &Key,
        placing: Placing,
        puzzles: Vec<Puzzle>,
        is_one_of_several: bool,
        hints: Hints,
    ) -> Reading {
        let Placing { rule, ends, is_offer, doubts } = placing;
        let finish = |(puzzle, [starts, goals]): (Puzzle, site::Ends)| {
            let (starts, goals) = (starts.map(Ends::List), goals.map(Ends::List));
            Puzzle { starts, goals, ..Puzzle::default() }.or(puzzle).or(found.rules.clone())
        };
        let puzzles: Vec<Puzzle> = puzzles.into_iter().zip(ends).map(finish).collect();
        let ends_choice = (is_one_of_several || is_offer).then_some(Choice::Ends(rule));
        Reading {
            choices: key.choice.into_iter().chain(ends_choice).collect(),
            is_whole: found.is_json || puzzles.iter().any(Puzzle::has_rule),
            is_offer,
            symbols: key.symbols.clone(),
            summary: summary(found, &key.symbols, rule, &puzzles, hints),
            doubts: [&key.doubts[..], &found.doubts, &doubts].concat(),
            puzzles,
        }
    }
}

/// As in "7 × 9, `%` is a wall, `P` the start; the numbers are not used".
fn summary(
    found: &Found,
    symbols: &[Sign],
    rule: EndsRule,
    puzzles: &[Puzzle],
    hints: Hints,
) -> String {
    let (rows, columns) = found.cases[0].size();
    let size = grouped(format!("{rows} × {columns}"));
    let mut understood = vec![match puzzles.len() {
        1 => size,
        cases => format!("{}, the first {size}", counted(&cases, "case")),
    }];
    understood.extend(describe(symbols.iter().filter(|sign| sign.meaning != Meaning::Open)));
    let is_marked = symbols.iter().any(|sign| sign.meaning.is_end());
    let is_judged = hints.layout.is_some_and(|it| it.derives_ends());
    if rule != EndsRule::Corners || !(is_marked || found.is_json || is_judged) {
        understood.push(Choice::Ends(rule).label());
    }
    let mut unused = found.unused.clone();
    unused.dedup();
    unused.truncate(3);
    if !hints.has_amounts && puzzles.iter().any(Puzzle::has_idle_numbers) {
        unused.push("the numbers, unless moves jump".into());
    }
    let rest =
        if unused.is_empty() { String::new() } else { format!("; not used: {}", listed(&unused)) };
    understood.join(", ") + &rest
}

/// As in "`W` is a wall, `@` the start", if there are any symbols.
pub fn describe<'a>(symbols: impl Iterator<Item = &'a Sign> + Clone) -> Option<String> {
    let mut clauses: Vec<String> = Vec::new();
    let phrases = ["a wall", "open", "the start", "the goal", "a cell to visit", "one-way"];
    for (meaning, what) in Meaning::ALL.into_iter().zip(phrases) {
        let names =
            symbols.clone().filter(|sign| sign.meaning == meaning).map(|it| name_of(&it.text));
        let names = names.collect::<Vec<_>>().join(" or ");
        if !names.is_empty() {
            clauses.push(format!("{names} {}{what}", if clauses.is_empty() { "is " } else { "" }));
        }
    }
    (!clauses.is_empty()).then(|| clauses.join(", "))
}
