//! All the readings of a text, and the error that asks the user to choose among them.

use super::{Reading, Setting, ShowSetting};
use crate::error::{Result, bad_input};
use crate::link::Link;

/// All that a text may mean, guesses and offers included.
pub struct Interpretation {
    /// The ways to read the text. At least one is not marked as `offered`.
    pub readings: Vec<Reading>,
    /// The text read as input for each judge that matches its example output, or else its format.
    pub judges: Vec<Reading>,
    /// All that the text carries, if it is a link or a set's file.
    pub link: Option<Link>,
}

impl Interpretation {
    pub(super) fn of(readings: Vec<Reading>) -> Interpretation {
        Interpretation { readings, judges: Vec::new(), link: None }
    }

    /// Whether the text can be read without asking.
    pub(super) fn is_settled(&self) -> bool {
        matches!(self.candidates()[..], [only] if !only.is_guess)
    }

    /// The readings. If the only one rests on a guess, gives an error that says how to confirm it.
    pub fn confirmed(self, show: ShowSetting) -> Result<Vec<Reading>> {
        match &self.candidates()[..] {
            [only] if only.is_guess => {
                let mut message = format!("{}  if {}", shared_doubts(&[only]), only.advice(show));
                for judge in &self.judges {
                    message += &format!("\n  or else {}", judge.advice(show));
                }
                Err(bad_input!("{message}{}", general_advice(show)))
            }
            _ => Ok(self.readings),
        }
    }

    /// The only reading. If there are several, gives an error that says how to choose each.
    pub fn settled(self, show: ShowSetting) -> Result<Reading> {
        if self.candidates().len() == 1 {
            return Ok(self.confirmed(show)?.swap_remove(0));
        }
        let all = self.candidates();
        let advice = |reading: &Reading| format!("\n  {}", reading.advice(show));
        let meanings = String::from_iter(all.iter().copied().chain(&self.judges).map(advice));
        let (shared, way_out) = (shared_doubts(&all), general_advice(show));
        Err(bad_input!("{shared}the text does not say which of these it means:{meanings}{way_out}"))
    }

    /// Warnings to show with the first reading: its doubts, and the other readings on offer. A
    /// judge is mentioned only if the text also gives its answer, since many share a format.
    pub fn notes(&self, show: ShowSetting) -> Vec<String> {
        let judges = self.judges.iter().filter(|reading| !reading.doubts.is_empty());
        // Costs and heights are rules, which the caller may yet set, so no option selects them.
        let is_offer = |it: &&Reading| it.offered && !it.settings.is_empty();
        let offers = self.readings.iter().filter(is_offer).chain(judges);
        let doubts = self.readings[0].doubts.iter().cloned();
        let note = |offer: &Reading| format!("the text may also mean:\n  {}", offer.advice(show));
        doubts.chain(offers.map(note)).collect()
    }

    /// The readings that the text itself supports, without those that are only offered.
    fn candidates(&self) -> Vec<&Reading> {
        self.readings.iter().filter(|reading| !reading.offered).collect()
    }
}

/// The first few doubts that hold whichever reading is chosen, one a line.
fn shared_doubts(all: &[&Reading]) -> String {
    let is_shared = |doubt: &&String| all.iter().all(|it| it.doubts.contains(doubt));
    all[0].doubts.iter().filter(is_shared).take(3).map(|doubt| format!("{doubt}\n")).collect()
}

/// Advice for a user who finds that none of the listed readings is right.
fn general_advice(show: ShowSetting) -> String {
    let symbol = Setting { option: "symbols", value: "#=wall".into() };
    let layout = Setting { option: "layout", value: "rows columns / grid / start / goal".into() };
    let advice =
        |(symbol, layout)| format!("\n  or say what the text holds, as with {layout} or {symbol}");
    show(&symbol).zip(show(&layout)).map(advice).unwrap_or_default()
}
