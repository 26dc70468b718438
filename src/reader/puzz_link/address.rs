//! Takes apart the address of a puzzle on puzz.link, or on another site that runs its program, pzprjs.
//!
//! | Form | After the `?` |
//! |---|---|
//! | Usual | `KIND/COLUMNS/ROWS/CELLS`, perhaps with a variant and flags before the size |
//! | A saved file | `pzprv3/KIND/ROWS/COLUMNS/ROW/ROW/...`, and then the lines that a player drew |
//! | Kanpen | `problem=ROWS/COLUMNS/ROW/ROW/...` or `pzpr=COLUMNS/ROWS/CELLS`. The page's name is the kind |
//! | The old applet | `/COLUMNS/ROWS/CELLS`. A folder's name is the kind |

use crate::formats::{is_in_name, is_quote};
use crate::link::is_link;
use crate::reader::board::is_prose;

const HOSTS: [&str; 2] = ["puzz.link/", "pzv.jp/"];
const KANPEN_HOSTS: [&str; 2] = ["www.kanpen.net/", ".jp/pencil_applet/"];
const APPLET_HOST: &str = "indi.s58.xrea.com/";
const FILE_MARK: &str = "pzprv";
const VARIANT_MARK: &str = "v:";
/// The escapes that pzprjs writes, and those that sites add to an address that is posted on them.
const ESCAPES: [(&str, &str); 5] =
    [("%20", " "), ("%2F", "/"), ("%2f", "/"), ("%2B", "+"), ("%3A", ":")];

pub struct Address {
    pub kind: String,
    /// The puzzle has further rules, which only its author's own words give.
    pub is_variant: bool,
    /// The cells are written out row by row, and the size has the rows first.
    pub has_rows: bool,
    /// The parts from the size on.
    pub parts: Vec<String>,
}

/// The addresses in a text that holds nothing else but words. A saved file counts as one.
pub fn find_all(text: &str) -> Vec<Address> {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_in_cells = |it: char| is_in_name(it) && !it.is_uppercase() || "-+/".contains(it);
    let is_wrapped = lines().take(1).any(|it| of_word(it).is_some())
        && lines().skip(1).all(|line| line.chars().all(is_in_cells));
    if lines().next().is_some_and(|line| line.starts_with(FILE_MARK)) {
        return Vec::from_iter(of_query(&Vec::from_iter(lines()).join("/")));
    } else if is_wrapped && lines().nth(1).is_some() {
        return Vec::from_iter(of_word(&String::from_iter(lines())));
    }
    let mut all = Vec::new();
    for line in lines() {
        match line.split_whitespace().find_map(of_word) {
            Some(address) => all.push(address),
            None if is_words(line) => {}
            None => return Vec::new(),
        }
    }
    all
}

/// Whether the line is part of a message. Beside anything else, an address only says where a maze is from.
fn is_words(line: &str) -> bool {
    // `is_prose` needs a word of three letters.
    let is_greeting = line.starts_with("Hi");
    line.starts_with("```")
        || (is_greeting || is_prose(line)) && !line.contains(['=', '[', '{']) && !is_link(line)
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
