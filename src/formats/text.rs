//! Cleans up a text that a user has given, and quotes parts of it in messages.

use std::borrow::Cow;

/// The text without the byte order mark that Windows programs put at the start of a file.
pub fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// The text with `\n` for every line end, and with no byte order mark.
pub fn plain_text(text: &str) -> Cow<'_, str> {
    match without_bom(text) {
        text if text.contains('\r') => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        text => text.into(),
    }
}

/// A user's text as an error shows it: short, and with no control characters.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 20;
    let mut shown = String::from("`");
    for letter in text.chars().take(LONGEST) {
        match letter.is_control() {
            true => shown.extend(letter.escape_unicode()),
            false => shown.push(letter),
        }
    }
    shown + if text.chars().nth(LONGEST).is_some() { "...`" } else { "`" }
}
