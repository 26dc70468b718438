//! The lexer for code and prose outside lists. It knows only the tokens that most languages share.

use crate::formats::{OPENING, is_in_name, is_quote, number, split_while};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    LineEnd,
    /// `=`, `:`, `:=`, `<-` or `=>`.
    Assignment(&'a str),
    /// A name, and any subscripts after it.
    Word(&'a str, &'a str),
    Number(&'a str),
    /// A string, without its quotes.
    Text(&'a str),
    /// The start of a multi-line string, with the quote that will close it.
    LongQuote(&'static str),
    Bracket,
    Comma,
    Operator(&'a str),
    /// Spaces, or a comment.
    Gap,
}

/// The first token of the text, and the remaining text. `last` is the previous token but for gaps.
pub fn next<'a>(text: &'a str, last: Token) -> Option<(Token<'a>, &'a str)> {
    let letter = text.chars().next()?;
    let rest = &text[letter.len_utf8()..];
    let up_to = |after: &str| &text[..text.len() - after.len()];
    let is_apostrophe = matches!(last, Token::Word(..)) && matches!(letter, '\'' | '’');
    Some(if letter == '\n' {
        (Token::LineEnd, rest)
    } else if letter.is_whitespace() {
        (Token::Gap, rest.trim_start_matches(' '))
    } else if let Some(after) = after_comment(text).filter(|_| !text.starts_with("#define")) {
        (Token::Gap, after)
    } else if let Some(after) = after_assignment(text) {
        (Token::Assignment(up_to(after)), after)
    } else if let Some((closing, after)) = long_quote(text, last) {
        (Token::LongQuote(closing), after)
    } else if is_in_name(letter)
        || (letter == '-' && rest.starts_with(|it: char| it.is_ascii_digit()))
    {
        let after = split_while(rest, |it| is_in_name(it) || it == '.').1;
        let (word, past) = (up_to(after), after_subscripts(after));
        match number(word) {
            Some(_) => (Token::Number(word), after),
            None => (Token::Word(word, &after[..after.len() - past.len()]), past),
        }
    } else if let Some((inside, after)) = split_string(text).filter(|_| !is_apostrophe) {
        (Token::Text(inside), after)
    } else if OPENING.contains(&letter) {
        (Token::Bracket, rest)
    } else if letter == ',' {
        (Token::Comma, rest)
    } else {
        let after =
            if "=:<>!+-*/".contains(letter) { rest.trim_start_matches(['=', ':']) } else { rest };
        (Token::Operator(up_to(after)), after)
    })
}

pub fn after_assignment(text: &str) -> Option<&str> {
    let after = ["<-", ":=", "=>", "=", ":"].iter().find_map(|sign| text.strip_prefix(sign))?;
    (!after.starts_with(['=', ':']) && !text.starts_with(":(\n")).then_some(after)
}

/// If the text opens a multi-line string, its closing quote and the text after the opening one.
fn long_quote<'a>(text: &'a str, last: Token) -> Option<(&'static str, &'a str)> {
    let quotes = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("R\"(", ")\""), ("`", "`")];
    let (inside, closing) =
        quotes.iter().find_map(|&(opening, it)| Some((text.strip_prefix(opening)?, it)))?;
    // In a sentence, a backtick only marks a word as code.
    let is_string = closing != "`" || matches!(last, Token::Assignment(_));
    let stop = || inside.chars().find(|&letter| letter == '\n' || closing.ends_with(letter));
    let goes_on = || stop().is_none_or(|letter| letter == '\n');
    (is_string && goes_on()).then(|| (closing, inside.strip_prefix('\\').unwrap_or(inside)))
}

/// The contents of the string that `text` begins with, and the rest, if it closes on its line.
pub fn split_string(text: &str) -> Option<(&str, &str)> {
    let mut letters = text.chars();
    let (opening, inside) = (letters.next().filter(|&it| is_quote(it))?, letters.as_str());
    let closes =
        |letter: char| if opening.is_ascii() { letter == opening } else { is_quote(letter) };
    let (content, after) = split_while(inside, |letter| letter != '\n' && !closes(letter));
    Some((content, after.strip_prefix(closes)?))
}

/// Skips the `[N][N]` of `int maze[N][N]`.
pub fn after_subscripts(mut text: &str) -> &str {
    const LONGEST: usize = 24;
    let is_index = |letter| is_in_name(letter) || " ,+-*:".contains(letter);
    let after_one = |text: &'_ str| {
        let length = text.strip_prefix('[')?.bytes().take(LONGEST).position(|byte| byte == b']')?;
        text[1..=length].chars().all(is_index).then_some(length + 2)
    };
    for _dimension in 0..3 {
        text = &text[after_one(text).unwrap_or(0)..];
    }
    text
}

/// The text after the comment that `text` begins with, if it begins with one.
pub fn after_comment(text: &str) -> Option<&str> {
    let end_of_line = || &text[text.find('\n').unwrap_or(text.len())..];
    match text.as_bytes() {
        [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => Some(end_of_line()),
        [b'/', b'*', ..] => Some(text[2..].split_once("*/").map_or(&text[text.len()..], |it| it.1)),
        // `#` and `%` begin a comment only if words follow. Otherwise they are walls.
        [b'#' | b'%', ..] => {
            let mut next = text[1..].chars().take(8).skip_while(|&letter| letter == ' ');
            let is_words =
                next.next().is_some_and(|it| !"#%.,]}\n".contains(it)) && next.next() != Some(',');
            is_words.then(end_of_line)
        }
        _ => None,
    }
}
