//! Tests that tell a row of cells from the lines around it: titles, prose, code and dividers.

use crate::formats::{
    Meaning, OPENING, cells, is_in_name, is_quote, is_separator, is_terrain, is_usual, number,
    split_while, value, words,
};

/// The first 200 bytes or so of a line. They are enough to classify it, and keep the tests fast.
pub fn excerpt(line: &str) -> &str {
    (200..204).find_map(|length| line.get(..length)).unwrap_or(line)
}

/// The rest of the line, if it is a heading such as `Sample Output 2:` with one of these names.
pub fn after_heading<'a>(line: &'a str, names: &[&str]) -> Option<&'a str> {
    let first_word = |text: &'a str| {
        split_while(text.trim_start_matches([' ', '\t', '*', '#']), char::is_alphabetic)
    };
    let is_one_of =
        |word: &str, names: &[&str]| names.iter().any(|it| word.eq_ignore_ascii_case(it));
    let (mut word, mut after) = first_word(line);
    if is_one_of(word, &["sample", "your", "expected", "for"]) && !first_word(after).0.is_empty() {
        (word, after) = first_word(after);
    }
    let after = after.trim_start_matches(|c: char| c.is_ascii_digit() || " *".contains(c));
    let after = after.strip_prefix(':').or(after.is_empty().then_some(after))?;
    is_one_of(word, names).then(|| after.trim_start_matches('*'))
}

/// Whether the line has no cell: it is empty, a spreadsheet's empty row, or a closing bracket.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|letter| is_separator(letter) && !OPENING.contains(&letter))
}

/// Whether the line is like `-----` under a title, or `|---|---|` in a Markdown table.
pub fn is_divider(line: &str) -> bool {
    line.chars().all(|letter| "-=:~|".contains(letter) || letter.is_whitespace() || letter == ',')
}

/// The row on a line such as `S.#. // first` or `#..G <- exit`, without the remark after it.
pub fn before_remark(line: &str) -> Option<&str> {
    let line = excerpt(line);
    let is_words = |at: &usize| is_prose(&line[*at..]);
    let sure = [" //", " <-", " ←"].iter().filter_map(|mark| line.find(mark));
    let likely = [" (", " # "].iter().filter_map(|mark| line.rfind(mark)).filter(is_words);
    let row = line[..sure.chain(likely).min()?].trim_end();
    let is_name = row.trim().chars().all(char::is_alphanumeric) && row.contains(char::is_lowercase);
    (is_plain_row(row) && cells(row).nth(2).is_some() && !is_name).then_some(row)
}

/// Whether the line is a spreadsheet's row such as `Start,,,X`, with usual words for its cells.
pub fn is_worded_row(line: &str) -> bool {
    line.trim_start().contains([',', ';', '\t'])
        && words(excerpt(line)).all(is_usual)
        && !line.contains(OPENING)
        && line.find(';') != Some(line.len() - 1)
}

/// Whether the line has only digits and usual symbols, as nearly every line of a large text has.
pub fn is_plain_row(line: &str) -> bool {
    let is_plain =
        |letter| matches!(letter, '0'..='9' | ',' | '\t' | ';') || Meaning::usual(letter).is_some();
    line.chars().all(is_plain)
}

pub fn is_code(line: &str) -> bool {
    let line = line.trim();
    let is_statement = line.starts_with(is_in_name)
        && line.contains(char::is_alphabetic)
        && (line.contains(['=', ':', '(', '[', '{']) || line.find(';') == Some(line.len() - 1))
        && !line.starts_with(|letter: char| letter.is_ascii_digit());
    // A spreadsheet may put each cell in quotes.
    let is_string =
        line.trim_start_matches(['+', ' ']).strip_prefix(is_quote).is_some_and(|rest| {
            let inside = rest.split(is_quote).next().unwrap_or(rest);
            inside.chars().nth(1).is_some() && !(is_usual(inside) && words(line).nth(1).is_some())
        });
    is_statement
        || is_string
        || line.starts_with(OPENING)
        || line.contains(" = ")
        || ["//", "/*", "```", "~~~\n"].iter().any(|mark| line.starts_with(mark))
}

/// Whether the line is words, and not a row of cells with a typing mistake in it.
pub fn is_prose(line: &str) -> bool {
    let line = excerpt(line);
    let count = |text: &str, test: fn(char) -> bool| text.chars().filter(|&c| test(c)).count();
    let is_word = |run: &str| {
        let foreign = count(run, |letter| Meaning::usual(letter).is_none());
        run.len() >= 3 && foreign >= count(run, is_terrain).max(1) && is_pronounceable(run)
    };
    line.split(|letter: char| !letter.is_alphabetic()).any(is_word)
        && count(line, is_terrain) < count(line, char::is_alphabetic)
        && !is_mostly_cells(line)
        && !words(line).all(|word| value(word).is_some())
}

/// Whether letters are like `maze` or `BFS`, and not like `WWW` or `WEEW`.
fn is_pronounceable(run: &str) -> bool {
    let is_vowel = |letter: char| !letter.is_ascii() || "aeiouyAEIOUY".contains(letter);
    let kinds = run.char_indices().filter(|&(at, letter)| !run[..at].contains(letter)).count();
    let length = run.chars().count();
    kinds == length || (run.contains(is_vowel) && 2 * kinds > length)
}

/// Whether the line is like `1,0,none,1` or `about 1,0,1`.
fn is_mostly_cells(line: &str) -> bool {
    let all = words(line).count();
    let cells = words(line).filter(|word| word.len() <= 2 && is_usual(word));
    let is_delimited = line.matches([',', ';', '\t', '|']).count() + 1 >= all;
    let begins_with_number = words(line).next().and_then(number).is_some();
    let fields = || line.split([',', ';', '\t']).map(str::trim);
    let numbers = fields().filter(|field| number(field).is_some()).count();
    let is_most = |part: usize, all: usize| 3 * part >= 2 * all;
    !line.contains(OPENING)
        && ((is_delimited || begins_with_number) && is_most(cells.count(), all)
            || is_most(numbers, fields().count()))
}

/// Whether a line that looks like prose or code is really a row like the neighbouring `row`: it is
/// as wide, and most of its symbols are usual ones or occur in that row.
pub fn resembles(line: &str, row: &str) -> bool {
    let is_shared = |cell: &&str| {
        (is_usual(cell) && !cell.contains(char::is_lowercase))
            || cells(excerpt(row)).any(|it| it == *cell)
    };
    let own = || cells(excerpt(line));
    let is_statement = line.contains([':', '=']) && words(line).nth(1).is_some();
    is_as_wide(line, row) && !is_statement && 2 * own().filter(is_shared).count() > own().count()
}

pub fn is_as_wide(line: &str, row: &str) -> bool {
    line.trim().chars().count() == row.trim().chars().count()
        || cells(line).count() == cells(row).count()
}

/// Whether `text` begins with the rest of a line that is a row like the next, as after `Input:`.
pub fn begins_with_row(text: &str) -> bool {
    let (row, after) = text.split_at(text.find(['\n', '=', ':']).unwrap_or(text.len()));
    let next = || after.lines().find(|line| !line.trim().is_empty()).unwrap_or("");
    after.starts_with('\n')
        && !row.contains(OPENING)
        && cells(row).all(is_usual)
        && cells(row).count() > 1
        && cells(row).count() == cells(next()).count()
}
