//! Some sites ask for a function, whose answer is a value such as `["DR", "RD"]`. This converts
//! such a value to the text that we expect from a program, here `DR RD`.

use crate::formats::{CLOSING, OPENING, is_quote};
use crate::judges::Answer;

/// `None` if the value needs no converting, or if a function with this form of answer could not
/// return it.
pub fn as_printed(form: Answer, value: &str) -> Option<String> {
    let is_list = value.starts_with(OPENING) && value.ends_with(CLOSING);
    let unquoted = |word| str::trim_matches(word, is_quote);
    let items = Vec::from_iter(items(value));
    Some(match form {
        Answer::Reachable(yes, _) if ["true", "True", "1"].contains(&value) => yes.into(),
        Answer::Reachable(_, no) if ["false", "False", "0"].contains(&value) => no.into(),
        Answer::QuotedMoves => format!("\"{}\"", unquoted(value)),
        Answer::BestAndCount(_) if is_list => format!("[{}]", items.join(",")),
        Answer::AllMoves if is_list && items.is_empty() => "-1".into(),
        Answer::AllCells if is_list && items.is_empty() => String::new(),
        Answer::AllMoves | Answer::FirstMatrix | Answer::AnyMatrix if is_list => {
            Vec::from_iter(items.into_iter().map(unquoted)).join(" ")
        }
        _ => return None,
    })
}

/// The pieces of a text between its brackets, commas and spaces.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    let is_punctuation = |it: char| it == ',' || OPENING.contains(&it) || CLOSING.contains(&it);
    text.split(move |it: char| it.is_whitespace() || is_punctuation(it)).filter(|it| !it.is_empty())
}
