//! Tells a row of cells from the lines around it: titles, source code and rules.

use super::symbol::{OPENING, Symbol, cells, is_separator, number, words};

pub fn is_heading(line: &str, names: &[&str]) -> bool {
    let line = line.trim_start_matches([' ', '\t', '*', '#']);
    let is_qualifier = |word: &str| {
        ["sample", "your", "expected", "for"].iter().any(|it| word.eq_ignore_ascii_case(it))
    };
    let qualified =
        line.split_at_checked(line.bytes().take(9).position(|it| it == b' ').unwrap_or(0));
    let line = qualified.filter(|(word, _)| is_qualifier(word)).map_or(line, |(_, it)| it.trim());
    names.iter().any(|name| {
        line.split_at_checked(name.len()).is_some_and(|(word, after)| {
            let after = after.trim_start_matches(|c: char| c.is_ascii_digit() || " *".contains(c));
            word.eq_ignore_ascii_case(name) && (after.is_empty() || after.starts_with(':'))
        })
    })
}

/// A blank line, a ruled one or a spreadsheet's empty row.
pub fn is_decoration(line: &str) -> bool {
    let is_plain = |letter| is_separator(letter) || matches!(letter, '-' | '=' | ':' | '~');
    line.chars().all(|letter| is_plain(letter) && !OPENING.contains(&letter))
}

pub fn is_code(line: &str) -> bool {
    let line = line.trim_start();
    let after_name = after_subscripts(line.trim_start_matches(is_in_word)).trim_start();
    // `S=.` is a row with a slip in it.
    let is_cell =
        |letter| !matches!(Symbol::of_letter(letter), Symbol::Number(_) | Symbol::Unknown);
    let is_named = line.starts_with(char::is_alphabetic)
        && after_name.strip_prefix(['=', ':']).is_some_and(|value| !value.starts_with(is_cell));
    is_named
        || line.starts_with(OPENING)
        || ["//", "/*", "```", "~~~"].iter().any(|mark| line.starts_with(mark))
}

/// Whether the line is words, and not a row of cells with a slip in it.
pub fn is_prose(line: &str) -> bool {
    // The beginning of a long line says as much as the whole of it.
    let line = (1000..1004).find_map(|length| line.get(..length)).unwrap_or(line);
    let count = |text: &str, test: fn(char) -> bool| text.chars().filter(|&c| test(c)).count();
    let is_terrain = |letter| Symbol::of_letter(letter).is_terrain();
    let is_word = |run: &str| {
        let foreign = count(run, |letter| Symbol::of_letter(letter) == Symbol::Unknown);
        run.len() >= 3 && foreign >= count(run, is_terrain).max(1) && is_speakable(run)
    };
    let is_boolean = |word: &str| ["true", "false"].iter().any(|it| word.eq_ignore_ascii_case(it));
    line.split(|letter: char| !letter.is_alphabetic()).any(is_word)
        && count(line, is_terrain) < count(line, char::is_alphabetic)
        && !is_mostly_cells(line)
        && !words(line).all(is_boolean)
}

/// Whether letters are like `maze` or `BFS`, and not like `WWW`.
fn is_speakable(run: &str) -> bool {
    let is_vowel = |letter: char| !letter.is_ascii() || "aeiouyAEIOUY".contains(letter);
    run.contains(is_vowel) || run.char_indices().all(|(at, letter)| !run[..at].contains(letter))
}

/// Whether the line is like `1,0,none,1` or `about 1,0,1`.
fn is_mostly_cells(line: &str) -> bool {
    let all = words(line).count();
    let cells = words(line).filter(|word| word.len() <= 2 && Symbol::of(word) != Symbol::Unknown);
    let is_delimited = line.matches([',', ';', '\t', '|']).count() + 1 >= all;
    let begins_with_number = words(line).next().and_then(number).is_some();
    let fields = || line.split([',', ';', '\t']).map(str::trim);
    let numbers = fields().filter(|field| number(field).is_some()).count();
    let is_most = |part: usize, all: usize| 3 * part >= 2 * all;
    !line.contains(OPENING)
        && ((is_delimited || begins_with_number) && is_most(cells.count(), all)
            || is_most(numbers, fields().count()))
}

/// Whether `text` begins with the rest of a line that is a row like the next, as after `Input:`.
pub fn begins_with_row(text: &str) -> bool {
    let (row, after) = text.split_at(text.find(['\n', '=', ':']).unwrap_or(text.len()));
    let is_cells =
        || !row.contains(OPENING) && cells(row).all(|cell| Symbol::of(cell) != Symbol::Unknown);
    let next = || after.lines().find(|line| !line.trim().is_empty()).unwrap_or("");
    after.starts_with('\n')
        && cells(row).count() > 1
        && is_cells()
        && cells(row).count() == cells(next()).count()
}

pub fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-')
}

/// Skips the `[N][N]` of `int maze[N][N]`.
pub fn after_subscripts(mut text: &str) -> &str {
    while let Some(inside) = text.strip_prefix('[')
        && let Some(after) = inside.trim_start_matches(is_in_word).strip_prefix(']')
    {
        text = after;
    }
    text
}
