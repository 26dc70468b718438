//! Reading any text, with what the judges add to the formats.

use super::{Judge, Reading, Setting, Spell, amounts, suggest};
use crate::error::{Result, bad_input};
use crate::formats::{
    self, BlankLines, Blanks, Boards, Choice, EndsRule, Hints, Labels, Layout, Legend, Symbols,
    Text, uses_amounts,
};
use crate::link;
use crate::puzzle::Puzzle;

/// What a caller knows about a text.
#[derive(Clone, Copy, Default)]
pub struct ReadOptions {
    pub judge: Option<&'static Judge>,
    /// Which number is a wall: [`Legend::Wall`] or [`Legend::NoWalls`].
    pub wall: Option<Legend>,
    pub blank_lines: Option<BlankLines>,
    pub margins: Option<Blanks>,
    pub spaces: Option<Blanks>,
    pub labels: Option<Labels>,
    pub boards: Option<Boards>,
    pub ends: Option<EndsRule>,
    /// The numbers will be costs or heights, so 0 is no wall.
    pub has_amounts: bool,
}

/// All that a text may mean, guesses and offers included.
pub struct Interpretation {
    /// At least one is not `offered`.
    pub readings: Vec<Reading>,
    /// Its readings by the judges whose answer it gives, or else whose layout it has.
    pub judges: Vec<Reading>,
}

pub fn interpret(text: &str, options: ReadOptions, symbols: &Symbols) -> Result<Interpretation> {
    let tidy = formats::tidy(text)?;
    if link::is_link(&tidy) {
        return Ok(Interpretation {
            readings: vec![of_link(&tidy, options.judge)?],
            judges: Vec::new(),
        });
    }
    let text = Text::scan(&tidy)?;
    let plain = read(&text, options, symbols);
    if options.judge.is_some() {
        return Ok(Interpretation { readings: plain?, judges: Vec::new() });
    }
    let as_input_of = |judge: &'static Judge| {
        let all = read(&text, ReadOptions { judge: Some(judge), ..options }, symbols).ok()?;
        let [only]: [Reading; 1] = all.try_into().ok()?;
        let settings = vec![Setting { option: "judge", value: judge.id.into() }];
        let reading = Reading { label: judge.title.into(), judge: Some(judge), settings, ..only };
        Some(reading).filter(|reading| !reading.has_guess() && !reading.whole)
    };
    let wall_lists = if options.wall.is_none() && !options.has_amounts {
        suggest::wall_lists(&text, &plain, &as_input_of)
    } else {
        Vec::new()
    };
    let mut judges = suggest::judges(&text, &as_input_of);
    judges.retain(|reading| {
        !wall_lists.iter().any(|list| list.settings[0].value == reading.settings[0].value)
    });
    let mut readings = match plain {
        Err(_) if !wall_lists.is_empty() => Vec::new(),
        Ok(all) if !wall_lists.is_empty() && all.iter().all(Reading::has_guess) => Vec::new(),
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
    if let ([only], [_, ..]) = (&mut readings[..], &wall_lists[..]) {
        only.add(Choice::Legend(Legend::NoWalls));
    }
    let is_settled = readings.len() == 1 && wall_lists.is_empty();
    let may_offer = !options.has_amounts && tidy.len() <= suggest::MAX_INPUT_BYTES;
    let has_numbers = |it: &Reading| it.judge.is_none() && amounts::may_hold_them(it, is_settled);
    let has_numbers = may_offer && readings.iter().any(has_numbers);
    readings.extend(wall_lists);
    if has_numbers
        && let Ok(all) = read(&text, ReadOptions { has_amounts: true, ..options }, symbols)
    {
        for base in all.iter().filter(|it| !it.offered && !it.has_guess()).take(2) {
            readings.extend(amounts::offers(base));
        }
    }
    Ok(Interpretation { readings, judges })
}

/// Everything that the text may mean: one reading if it settles its meaning.
pub fn readings(text: &str, options: ReadOptions) -> Result<Vec<Reading>> {
    interpret(text, options, &Symbols::new())?.confirmed(&|_| None)
}

/// The cases in a text that has one meaning. Otherwise the error lists the meanings, each with
/// the options that choose it.
pub fn parse(text: &str, options: ReadOptions, spell: Spell) -> Result<Vec<Puzzle>> {
    Ok(interpret(text, options, &Symbols::new())?.settled(spell)?.puzzles)
}

impl Judge {
    /// The cases in an input for this judge.
    pub fn read(&'static self, text: &str) -> Result<Vec<Puzzle>> {
        let options = ReadOptions { judge: Some(self), ..ReadOptions::default() };
        parse(text, options, &|_| None)
    }
}

impl Interpretation {
    /// The readings, unless there is only a guess to offer.
    pub fn confirmed(self, spell: Spell) -> Result<Vec<Reading>> {
        match &self.called_for()[..] {
            [only] if only.has_guess() => {
                let mut message = format!("{}\n  if {}", only.doubts[0], only.advice(spell));
                for judge in &self.judges {
                    message += &format!("\n  or else {}", judge.advice(spell));
                }
                Err(bad_input!("{message}"))
            }
            _ => Ok(self.readings),
        }
    }

    /// The one reading that accounts for the text.
    pub fn settled(self, spell: Spell) -> Result<Reading> {
        if self.called_for().len() == 1 {
            return Ok(self.confirmed(spell)?.swap_remove(0));
        }
        let all = self.called_for().into_iter().chain(&self.judges);
        let meanings =
            String::from_iter(all.map(|reading| format!("\n  {}", reading.advice(spell))));
        Err(bad_input!("the text does not say which of these it means:{meanings}"))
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

fn read(text: &Text, options: ReadOptions, symbols: &Symbols) -> Result<Vec<Reading>> {
    let ReadOptions { judge, wall, blank_lines, margins, spaces, labels, boards, ends, .. } =
        options;
    let has_amounts = options.has_amounts || judge.is_some_and(|it| uses_amounts(&it.rules()));
    let layout = judge.map(|judge| judge.layout);
    let legend = wall.or(layout.and_then(Layout::legend));
    let hints =
        Hints { layout, legend, blank_lines, margins, spaces, labels, boards, ends, has_amounts };
    let all = formats::readings(text, hints, symbols)?.into_iter().map(Reading::from);
    all.map(|reading| Ok(Reading { puzzles: admit(judge, reading.puzzles)?, ..reading })).collect()
}

fn of_link(text: &str, judge: Option<&Judge>) -> Result<Reading> {
    let link::Link { puzzle, extras } = link::decode(text)?;
    let cases = extras.cases.around(puzzle);
    Ok(Reading { puzzles: admit(judge, cases)?, whole: true, ..Reading::default() })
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
