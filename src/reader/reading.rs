//! One way to read a text: its puzzles, a label for the user, and the options that select it.

use super::{Assumption, ReadOptions, Setting, Sign};
use crate::formats::{Meaning, name_of};
use crate::puzzle::Puzzle;

/// Writes a setting as a flag or a JavaScript option, or gives `None` if the caller has neither.
pub type ShowSetting<'a> = &'a dyn Fn(&Setting) -> Option<String>;

/// One way to read a text.
#[serde_with::skip_serializing_none]
#[derive(Default, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Reading {
    /// How this reading differs from the others. Empty if the text leaves nothing open.
    pub label: String,
    /// A puzzle for each case, with only the keys that the text or the judge gives.
    pub puzzles: Vec<Puzzle>,
    /// The text is JSON or states a rule, so it means the default for each rule that it leaves out.
    pub whole: bool,
    /// The ID of the judge whose input the text seems to be, if the caller named no judge.
    pub judge: Option<&'static str>,
    /// The text does not support this reading, but its author may have meant it.
    #[serde(skip)]
    pub offered: bool,
    /// What each symbol was taken to mean.
    #[serde(skip)]
    pub symbols: Vec<Sign>,
    /// What was understood and what was not, in one line.
    #[serde(skip)]
    pub summary: String,
    /// What the user should check.
    #[serde(skip)]
    pub doubts: Vec<String>,
    /// The reading rests on a guess, so the user must confirm it even if there is no other.
    #[serde(skip)]
    pub(super) is_guess: bool,
    /// The options that select this reading.
    #[serde(skip)]
    pub(super) settings: Vec<Setting>,
}

impl Reading {
    /// The label, and the options to pass for this reading.
    pub(super) fn advice(&self, show: ShowSetting) -> String {
        let label = if self.label.is_empty() { "that is what you want" } else { &self.label };
        match self.settings.iter().map(show).collect::<Option<Vec<String>>>() {
            Some(settings) => format!("{label}: pass {}", settings.join(" ")),
            None => label.into(),
        }
    }

    /// Makes the user confirm that a part of the text is left out, unless the options allow that.
    pub(super) fn ask_unless_lenient(&mut self, options: &ReadOptions) {
        if !options.lenient {
            self.settings.push(Setting::lenient());
            self.is_guess = true;
        }
    }

    /// Records an assumption. They are added from the last step back to the first.
    pub(super) fn add(&mut self, assumption: Assumption) {
        self.add_settings(&assumption.label(), [assumption.setting()]);
    }

    pub(super) fn add_settings(&mut self, label: &str, all: impl IntoIterator<Item = Setting>) {
        self.settings.splice(..0, all);
        let separator = if self.label.is_empty() { "" } else { "; " };
        self.label = format!("{label}{separator}{}", self.label);
    }

    /// Adds the guessed symbols to the label and the settings.
    pub(super) fn add_guesses(&mut self) {
        let guesses = Vec::from_iter(self.symbols.iter().filter(|sign| sign.guessed).cloned());
        if let Some(label) = describe(guesses.iter()) {
            let setting = |sign: &Sign| Setting::symbol(&sign.text, sign.meaning);
            self.add_settings(&label, guesses.iter().map(setting));
            self.is_guess = true;
        }
    }
}

/// Describes the symbols, if there are any, as in "`W` is a wall, `@` the start".
pub fn describe<'a>(symbols: impl Iterator<Item = &'a Sign> + Clone) -> Option<String> {
    let mut clauses: Vec<String> = Vec::new();
    let phrases = [
        "a wall",
        "open",
        "the start",
        "the goal",
        "a cell to visit",
        "one-way",
        "a key",
        "a door",
        "a portal",
    ];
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
