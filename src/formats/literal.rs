//! Lists in brackets, as JSON, C, Java, Python and JavaScript write them.

use super::limits::{self, MAX_CASES, MAX_NESTING};
use super::scan::Value;
use super::source::{Source, bad_at, end_of, quoted};
use super::symbol::{CLOSING, OPENING, is_quote, is_separator, words};
use crate::error::Result;

/// Reads the list that `text` begins with. Gives the lists or tables in it, and the text after it.
pub fn read<'a>(source: Source<'a>, text: &'a str) -> Result<(Vec<Value<'a>>, &'a str)> {
    let (mut values, mut rows, mut all_rows) = (Vec::new(), Vec::new(), 0);
    // Each bracket still open, and whether it holds other lists.
    let mut open: Vec<(&str, bool)> = Vec::new();
    // The first cell since the last bracket.
    let (mut cell, mut rest) = (None, text);
    while let Some(letter) = rest.chars().next() {
        let (here, mut after) = rest.split_at(letter.len_utf8());
        let holds_lists = open.last().is_some_and(|&(_, holds_lists)| holds_lists);
        if let Some(stray) = cell
            && (OPENING.contains(&letter) || holds_lists)
        {
            let word = quoted(words(source.span(stray, rest)).next().unwrap_or(stray));
            return Err(bad_at!(source, stray, "{word} is in no row: is a bracket missing?"));
        }
        if OPENING.contains(&letter) {
            limits::check("nested brackets", open.len() + 1, MAX_NESTING)
                .map_err(|error| source.locate(here, error))?;
            if let Some((_, holds_lists)) = open.last_mut() {
                *holds_lists = true;
            }
            open.push((here, false));
        } else if let Some(kind) = CLOSING.iter().position(|&closing| closing == letter)
            && let Some((opening, _)) = open.pop()
        {
            if !opening.starts_with(OPENING[kind]) {
                return Err(bad_at!(source, here, "`{here}` does not close `{opening}`"));
            }
            let list = source.span(opening, here);
            if holds_lists {
                values.extend((!rows.is_empty()).then(|| Value::Table(std::mem::take(&mut rows))));
            } else if let Some(strings) = rows_in_quotes(source, list) {
                values.push(Value::Table(strings));
            } else if open.is_empty() {
                values.push(if cell.is_some() { Value::List(list) } else { Value::Empty(list) });
            } else {
                rows.push(list);
                all_rows += 1;
            }
            limits::check_rows(all_rows)?;
            limits::check("cases", values.len(), MAX_CASES)?;
            if open.is_empty() {
                return Ok((values, after));
            }
            cell = None;
        } else if is_quote(letter) {
            cell = cell.or(Some(here));
            after = after.split_once(is_quote).map_or(after, |(_, after)| after);
        } else if let Some(past) = after_comment(rest) {
            after = past;
        } else if !is_separator(letter) {
            cell = cell.or(Some(here));
            // Most of a matrix is digits and commas, which change nothing more.
            let plain = after.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b',' | b' '));
            after = &after[plain.count()..];
        }
        rest = after;
    }
    let opening = open.last().map_or(end_of(text), |&(opening, _)| opening);
    Err(bad_at!(source, opening, "this `{opening}` is never closed"))
}

/// The text after the comment that `text` begins with, if it begins with one.
pub fn after_comment(text: &str) -> Option<&str> {
    let is_python = || {
        let words = text.strip_prefix("# ").unwrap_or("");
        words.chars().take(2).filter(|letter| letter.is_alphabetic()).count() == 2
    };
    if text.starts_with("//") || is_python() {
        Some(&text[text.find('\n').unwrap_or(text.len())..])
    } else {
        let inside = text.strip_prefix("/*")?;
        Some(inside.split_once("*/").map_or(&inside[inside.len()..], |(_, after)| after))
    }
}

/// The strings of a list such as `["S.#", "..G"]`, with their quotes, if they are whole rows.
fn rows_in_quotes<'a>(source: Source<'a>, list: &'a str) -> Option<Vec<&'a str>> {
    let (mut quotes, mut rows) = (list.matches(is_quote), Vec::new());
    while let (Some(first), Some(last)) = (quotes.next(), quotes.next()) {
        if rows.is_empty()
            && source.between(first, last).trim_start_matches('-').chars().count() < 2
        {
            return None;
        }
        rows.push(source.span(first, last));
    }
    (!rows.is_empty()).then_some(rows)
}
