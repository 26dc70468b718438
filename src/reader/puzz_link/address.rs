//! Takes apart the address of a puzzle on puzz.link, or on another site that runs its program, pzprjs.
//!
//! | Form | After the `?` |
//! |---|---|
//! | Usual | `KIND/COLUMNS/ROWS/CELLS`, perhaps with a variant and flags before the size |
//! | A saved file | `pzprv3/KIND/ROWS/COLUMNS/ROW/ROW/...`, and then the lines that a player drew |
//! | Kanpen | `problem=ROWS/COLUMNS/ROW/ROW/...` or `pzpr=COLUMNS/ROWS/CELLS`. The page's name is the kind |
//! | The old applet | `/COLUMNS/ROWS/CELLS`. A folder's name is the kind |

use crate::formats::{Meaning, is_in_name, is_quote};
use crate::link::is_link;
use crate::reader::Source;
use crate::reader::board::{is_prose, is_stated_rule};

const HOSTS: [&str; 2] = ["puzz.link/", "pzv.jp/"];
const KANPEN_HOSTS: [&str; 2] = ["www.kanpen.net/", ".jp/pencil_applet/"];
const APPLET_HOST: &str = "indi.s58.xrea.com/";
const FILE_MARK: &str = "pzprv";
const VARIANT_MARK: &str = "v:";
/// The escapes that pzprjs writes, and those that sites add to an address that is posted on them.
const ESCAPES: [(&str, &str); 5] =
    [("%20", " "), ("%2F", "/"), ("%2f", "/"), ("%2B", "+"), ("%3A", ":")];
/// How many places are tried for the end of an address that is wrapped over several lines.
const MAX_ENDS: usize = 8;

/// A text that holds nothing but addresses and words.
#[derive(Default)]
pub struct Message<'a> {
    /// A saved file counts as one.
    pub addresses: Vec<Address>,
    /// The rest of the text, which may state rules.
    pub words: Vec<&'a str>,
}

#[derive(PartialEq)]
pub struct Address {
    pub kind: String,
    /// The puzzle has further rules, which only its author's own words give.
    pub is_variant: bool,
    /// The cells are written out row by row, and the size has the rows first.
    pub has_rows: bool,
    /// The parts from the size on.
    pub parts: Vec<String>,
}

/// Gives `None` if the text has no address, or has something else than words beside them.
pub fn find_all(text: &str, mut is_valid: impl FnMut(&Address) -> bool) -> Option<Message<'_>> {
    if !text.contains('?') && !text.contains(FILE_MARK) {
        return None;
    }
    let source = Source::new(text);
    let lines = Vec::from_iter(source.lines().map(str::trim));
    let (mut message, mut rest) = (Message::default(), &lines[..]);
    while let [line, below @ ..] = rest {
        let found = Vec::from_iter(line.split_whitespace().filter(|it| of_word(it).is_some()));
        let mut taken = 0;
        if line.starts_with(FILE_MARK) {
            taken = below.iter().take_while(|it| is_in_file(it)).count();
            message.addresses.extend(of_query(&rest[..=taken].join("/")));
            message.words.extend(below[..taken].iter().copied().filter(|it| is_words(it)));
        } else if let [others @ .., last] = &found[..] {
            let after = source.between(last, &line[line.len()..]);
            if after.is_empty() {
                taken = wrapped_lines(last, below, &mut is_valid);
            }
            let last = last.to_string() + &below[..taken].concat();
            message.addresses.extend(others.iter().copied().chain([&*last]).flat_map(all_in_word));
            message.words.extend([source.between(&line[..0], found[0]), after.trim()]);
            message.words.extend(found.windows(2).map(|it| source.between(it[0], it[1]).trim()));
        } else if is_words(line) {
            message.words.push(line);
        } else {
            return None;
        }
        rest = &below[taken..];
    }
    (!message.addresses.is_empty()).then_some(message)
}

/// Whether the line goes on with a saved file. An address in quotes is one of the file's own notes.
fn is_in_file(line: &str) -> bool {
    !line.starts_with(FILE_MARK)
        && (line.contains("\":") || line.split_whitespace().all(|it| of_word(it).is_none()))
}

/// How many of the lines `below` an address are the rest of it. A word such as `thanks` looks just like
/// cells, so the address ends where it has the right number of them.
fn wrapped_lines(word: &str, below: &[&str], is_valid: &mut impl FnMut(&Address) -> bool) -> usize {
    let is_in_cells = |it: char| is_in_name(it) && !it.is_uppercase() || "-+/".contains(it);
    let may_be_cells = |line: &&&str| line.chars().all(is_in_cells) && !line.starts_with(FILE_MARK);
    let most = below.iter().take_while(may_be_cells).count();
    if most == 0 {
        return 0;
    }
    let joined = |count: usize| of_word(&(word.to_string() + &below[..count].concat()));
    let mut counts = (0..=most).rev().take(MAX_ENDS);
    let before_words = || below[..most].iter().rposition(|it| !is_words(it)).map_or(0, |it| it + 1);
    counts.find(|&count| joined(count).is_some_and(|it| is_valid(&it))).unwrap_or_else(before_words)
}

/// Only punctuation may separate two addresses. A link in Markdown may have the same one twice.
fn all_in_word(word: &str) -> Vec<Address> {
    let apart = word.replace("https://", " //").replace("http://", " //");
    let mut all = Vec::from_iter(apart.split(' ').filter_map(of_word));
    all.dedup();
    if all.is_empty() { Vec::from_iter(of_word(word)) } else { all }
}

/// Whether the line is part of a message. Beside anything else, an address only says where a maze is from.
fn is_words(line: &str) -> bool {
    // `is_prose` needs a word of three letters.
    let is_letter = |it: char| it.is_lowercase() && Meaning::usual(it).is_none();
    let is_short_word =
        line.len() <= 3 && line.chars().all(char::is_alphabetic) && line.contains(is_letter);
    line.starts_with("```")
        || is_stated_rule(line)
        || (line.starts_with("Hi") || is_short_word || is_prose(line))
            && !line.contains(['=', '[', '{'])
            && !is_link(line)
}

fn of_word(word: &str) -> Option<Address> {
    let (page, query) = word.split_once('?')?;
    // A link to Mazeways has its maze after a `#`, whatever its page is called.
    if query.contains("#mw") || !page.contains('/') || page.contains('{') {
        return None;
    }
    let query = query.split(|it| is_quote(it) || "#>)]".contains(it)).next()?;
    let query = ESCAPES.iter().fold(query.into(), |it: String, (from, to)| it.replace(from, to));
    if KANPEN_HOSTS.iter().any(|host| page.contains(host)) {
        let (key, data) = query.split_once('=')?;
        let kind = page.rsplit('/').next()?.trim_end_matches(".html");
        return Some(Address {
            has_rows: key == "problem",
            ..of_query(&format!("{kind}/{data}"))?
        });
    } else if let Some((_, folders)) = page.split_once(APPLET_HOST) {
        return of_query(&format!("{}/{query}", folders.split('/').next()?));
    }
    // Options such as `type=editor&` come before the puzzle, and tracking parameters after it.
    let is_option = |it: &&str| it.split('/').next().is_some_and(|it| it.contains('='));
    let address = of_query(query.split('&').find(|it| !is_option(it))?)?;
    let is_player = page.ends_with("/p") || page.ends_with("/p.html");
    let has_size = address.parts.len() >= 2 && address.parts[1].parse::<u64>().is_ok();
    (is_player || has_size || HOSTS.iter().any(|host| page.contains(host))).then_some(address)
}

fn of_query(query: &str) -> Option<Address> {
    let mut parts = query.split('/').filter(|it| !it.is_empty()).peekable();
    let mut is_variant = parts.next_if(|it| it.starts_with(VARIANT_MARK)).is_some();
    let has_rows = parts.next_if(|it| it.starts_with(FILE_MARK)).is_some();
    let kind = parts.next()?.trim_end_matches("_edit").trim_end_matches("_play").into();
    is_variant |= parts.next_if(|it| it.starts_with(VARIANT_MARK)).is_some();
    // Flags mean nothing to the two kinds that are read.
    parts.next_if(|it| it.starts_with(char::is_alphabetic));
    Some(Address { kind, is_variant, has_rows, parts: parts.map(String::from).collect() })
}
