//! Reading any text: a link, a set, or a maze with what the judges may make of it.

use super::assumption::{Assumption, Setting};
use super::board::Text;
use super::offers::{amounts, judges, layouts};
use super::options::ReadOptions;
use super::reading::{Reading, Spell};
use super::steps;
use crate::error::{Result, bad_input};
use crate::formats::{Legend, check_text_length};
use crate::judges::Judge;
use crate::link::{self, Link};
use crate::puzzle::Puzzle;
use std::borrow::Cow;

/// All that a text may mean, guesses and offers included.
pub struct Interpretation {
    /// At least one is not `offered`.
    pub readings: Vec<Reading>,
    /// Its readings by the judges whose answer it gives, or else whose layout it has.
    pub judges: Vec<Reading>,
    /// All that the text carries, if it is a link or a set's file.
    pub link: Option<Link>,
}

pub fn interpret(text: &str, options: &ReadOptions) -> Result<Interpretation> {
    let tidy = tidy(text)?;
    if link::is_set(&tidy) {
        return of_link(link::read_set(&tidy)?, options.judge);
    } else if link::is_link(&tidy) {
        return of_link(link::decode(&tidy)?, options.judge);
    }
    let text = Text::scan(&tidy, options)?;
    let plain = read(&text, options);
    if options.judge.is_some() {
        return Ok(Interpretation { readings: plain?, judges: Vec::new(), link: None });
    }
    let as_input_of = |judge: &'static Judge| {
        let all = read(&text, &ReadOptions { judge: Some(judge), ..options.clone() }).ok()?;
        let [only]: [Reading; 1] = all.try_into().ok()?;
        let settings = vec![Setting { option: "judge", value: judge.id.into() }];
        let reading =
            Reading { label: judge.title.into(), judge: Some(judge.id), settings, ..only };
        Some(reading).filter(|reading| !reading.is_guess && !reading.whole)
    };
    let wall_lists = if options.wall.is_none() && !options.has_amounts {
        judges::wall_lists(&text, &plain, &as_input_of)
    } else {
        Vec::new()
    };
    let mut judges = judges::judges(&text, &as_input_of);
    judges.retain(|reading| !wall_lists.iter().any(|list| list.judge == reading.judge));
    let is_unread = plain.as_ref().map_or(true, |all| all.iter().all(|it| it.is_guess));
    let may_have_layout = options.layout.is_none() && !options.lenient && judges.is_empty();
    let mut others = wall_lists;
    if may_have_layout && (is_unread || layouts::is_narrow(&tidy)) {
        let by_layout = |options: &ReadOptions| read(&Text::scan(&tidy, options)?, options);
        let is_new = |it: &Reading| !plain.iter().flatten().any(|old| old.puzzles == it.puzzles);
        let offers = layouts::offers(&tidy, options, &by_layout);
        if offers.iter().any(is_new) {
            others.splice(..0, offers.into_iter().filter(|it| is_unread || is_new(it)));
        }
    }
    let mut readings = match plain {
        _ if is_unread && !others.is_empty() => Vec::new(),
        // Only a judge knows that `7` over `3` is a size.
        Err(_) if !judges.is_empty() => {
            for reading in &mut judges {
                reading.offered = false;
                reading.doubts.push(format!("the text is read as input for {}", reading.label));
            }
            std::mem::take(&mut judges)
        }
        plain => plain?,
    };
    if let ([only], [other, ..]) = (&mut readings[..], &others[..]) {
        match other.judge {
            Some(_) => only.add(Assumption::Legend(Legend::NoWalls)),
            None => only.add_settings("as it stands", [Setting::lenient()]),
        }
    }
    let is_settled = readings.len() == 1 && others.is_empty();
    let may_offer = !options.has_amounts && tidy.len() <= judges::MAX_INPUT_BYTES;
    let has_numbers = |it: &Reading| it.judge.is_none() && amounts::may_hold_them(it, is_settled);
    let has_numbers = may_offer && readings.iter().any(has_numbers);
    readings.extend(others);
    if has_numbers
        && let Ok(all) = read(&text, &ReadOptions { has_amounts: true, ..options.clone() })
    {
        for base in all.iter().filter(|it| !it.offered && !it.is_guess).take(2) {
            readings.extend(amounts::offers(base));
        }
    }
    Ok(Interpretation { readings, judges, link: None })
}

/// The cases in a text that has one meaning. Otherwise the error lists the meanings.
pub fn parse(text: &str, options: &ReadOptions) -> Result<Vec<Puzzle>> {
    Ok(interpret(text, options)?.settled(&|_| None)?.puzzles)
}

impl Judge {
    /// The cases in an input for this judge.
    pub fn read(&'static self, text: &str) -> Result<Vec<Puzzle>> {
        parse(text, &ReadOptions { judge: Some(self), ..ReadOptions::default() })
    }
}

impl Interpretation {
    /// The readings, unless there is only a guess to offer.
    pub fn confirmed(self, spell: Spell) -> Result<Vec<Reading>> {
        match &self.called_for()[..] {
            [only] if only.is_guess => {
                let mut message = format!("{}  if {}", shared_doubts(&[only]), only.advice(spell));
                for judge in &self.judges {
                    message += &format!("\n  or else {}", judge.advice(spell));
                }
                Err(bad_input!("{message}{}", or_state_it(spell)))
            }
            _ => Ok(self.readings),
        }
    }

    /// The one reading that accounts for the text.
    pub fn settled(self, spell: Spell) -> Result<Reading> {
        if self.called_for().len() == 1 {
            return Ok(self.confirmed(spell)?.swap_remove(0));
        }
        let all = self.called_for();
        let advice = |reading: &Reading| format!("\n  {}", reading.advice(spell));
        let meanings = String::from_iter(all.iter().copied().chain(&self.judges).map(advice));
        let (shared, way_out) = (shared_doubts(&all), or_state_it(spell));
        Err(bad_input!("{shared}the text does not say which of these it means:{meanings}{way_out}"))
    }

    /// What to tell someone who is given the one reading: its doubts, and what else is on offer.
    /// A layout that a judge shares is no cause for a warning.
    pub fn notes(&self, spell: Spell) -> Vec<String> {
        let judges = self.judges.iter().filter(|reading| !reading.doubts.is_empty());
        // Costs and heights are rules, which the caller may yet set.
        let offers = self.readings.iter().filter(|it| it.offered && !it.whole).chain(judges);
        let doubts = self.readings[0].doubts.iter().cloned();
        doubts.chain(offers.map(|offer| format!("or else {}", offer.advice(spell)))).collect()
    }

    fn called_for(&self) -> Vec<&Reading> {
        self.readings.iter().filter(|reading| !reading.offered).collect()
    }
}

/// The first few doubts that hold whichever reading is chosen, one a line.
fn shared_doubts(all: &[&Reading]) -> String {
    let is_shared = |doubt: &&String| all.iter().all(|it| it.doubts.contains(doubt));
    all[0].doubts.iter().filter(is_shared).take(3).map(|doubt| format!("{doubt}\n")).collect()
}

/// The way out of a question that has no right answer.
fn or_state_it(spell: Spell) -> String {
    let symbol = Setting { option: "symbols", value: "#=wall".into() };
    let layout = Setting { option: "layout", value: "rows columns / grid / start / goal".into() };
    let advice =
        |(symbol, layout)| format!("\n  or say what the text holds, as with {layout} or {symbol}");
    spell(&symbol).zip(spell(&layout)).map(advice).unwrap_or_default()
}

/// The text with plain line ends and no byte order mark.
fn tidy(text: &str) -> Result<Cow<'_, str>> {
    check_text_length(text.len())?;
    if text.contains('\0') {
        return Err(bad_input!(
            "this is not plain text: from a spreadsheet, copy the cells or save them as CSV; \
             a picture cannot be read, so draw or type its maze"
        ));
    }
    let text = text.trim_start_matches('\u{feff}');
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    })
}

fn read(text: &Text, options: &ReadOptions) -> Result<Vec<Reading>> {
    let admitted = |it: Reading| Ok(Reading { puzzles: admit(options.judge, it.puzzles)?, ..it });
    steps::readings(text, options)?.into_iter().map(admitted).collect()
}

/// A link holds whole puzzles, so it may have what the judge's input has no room for.
fn of_link(link: Link, judge: Option<&Judge>) -> Result<Interpretation> {
    let judged = |puzzle| if let Some(judge) = judge { judge.apply(puzzle) } else { Ok(puzzle) };
    let puzzles = link.puzzles().into_iter().map(judged).collect::<Result<_>>()?;
    let readings = vec![Reading { puzzles, whole: true, ..Reading::default() }];
    Ok(Interpretation { readings, judges: Vec::new(), link: Some(link) })
}

fn admit(judge: Option<&Judge>, cases: Vec<Puzzle>) -> Result<Vec<Puzzle>> {
    let (Some(judge), is_alone) = (judge, cases.len() == 1) else { return Ok(cases) };
    let admit = |(case, puzzle): (usize, _)| {
        judge
            .admit(puzzle)
            .map_err(|error| if is_alone { error } else { error.at(&format!("case {case}")) })
    };
    (1..).zip(cases).map(admit).collect()
}
