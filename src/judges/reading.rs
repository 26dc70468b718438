//! Reading and writing any text, with what the judges add to the formats.

use super::{JUDGES, Judge};
use crate::error::{Error, Result, bad_input};
use crate::formats::{self, BlankLines, Choice, Hints, Layout, Legend, Unread};
use crate::puzzle::{Maze, Puzzle};

/// What a caller knows about a text.
#[derive(Clone, Copy, Default)]
pub struct ReadOptions {
    pub judge: Option<&'static Judge>,
    /// Which number is a wall: [`Legend::Wall`] or [`Legend::NoWalls`].
    pub wall: Option<Legend>,
    pub blank_lines: Option<BlankLines>,
}

/// An option and its value, such as `wall` and `0`.
pub struct Setting {
    pub option: &'static str,
    pub value: String,
}

/// One thing that a text may mean.
pub struct Reading {
    /// What sets it apart from the others; empty if the text says it all.
    pub label: String,
    /// One for each case.
    pub puzzles: Vec<Puzzle>,
    /// The text is JSON or states a rule, so it means the default for each rule that it leaves out.
    pub whole: bool,
    /// The judge whose input this reading takes the text for, where the caller named none.
    pub judge: Option<&'static Judge>,
    /// The options that choose it.
    settings: Vec<Setting>,
}

/// Everything that the text may mean: one reading if it settles its meaning.
pub fn readings(text: &str, options: ReadOptions) -> Result<Vec<Reading>> {
    let layout = options.judge.map(|judge| judge.layout);
    let legend = options.wall.or(layout.and_then(Layout::legend));
    let plain = explore(text, Hints { layout, legend, blank_lines: options.blank_lines });
    if let Some(judge) = options.judge {
        return plain?.into_iter().map(|reading| admit(judge, reading)).collect();
    }
    let wall_lists = if legend.is_none() { as_wall_lists(text, &plain) } else { Vec::new() };
    match plain {
        Err(_) if !wall_lists.is_empty() => Ok(wall_lists),
        Err(error) => Err(error),
        Ok(mut readings) => {
            if let ([only], [_, ..]) = (&mut readings[..], &wall_lists[..]) {
                only.add(Choice::Legend(Legend::NoWalls));
            }
            readings.extend(wall_lists);
            Ok(readings)
        }
    }
}

/// The cases in a text that has one meaning. Otherwise the error lists the meanings, each with
/// the options that choose it as `spell` writes them, or none where the caller has no such option.
pub fn parse(
    text: &str,
    options: ReadOptions,
    spell: &dyn Fn(&Setting) -> Option<String>,
) -> Result<Vec<Puzzle>> {
    let mut readings = readings(text, options)?;
    if readings.len() == 1 {
        return Ok(readings.swap_remove(0).puzzles);
    }
    let describe = |reading: &Reading| {
        let settings: Option<Vec<String>> = reading.settings.iter().map(spell).collect();
        let advice =
            settings.map_or(String::new(), |settings| format!(": pass {}", settings.join(" and ")));
        format!("\n  {}{advice}", reading.label)
    };
    let meanings = String::from_iter(readings.iter().map(describe));
    Err(bad_input!("the text does not say which of these it means:{meanings}"))
}

/// Writes cases as `text`, as `json` or as the input of the judge with that ID.
pub fn format(cases: &[Puzzle], to: &str) -> Result<String> {
    match to {
        "text" => formats::to_text(&mazes(cases)?),
        "json" => Ok(mazes(cases)?.iter().map(formats::to_json).collect::<Vec<_>>().join("\n")),
        id => Judge::find(id).map_err(|error| error.at("not `text` or `json`"))?.input(cases),
    }
}

/// As [`format`], but text states a rule even if all are the defaults, so it reads back as whole.
pub fn format_whole(cases: &[Puzzle], to: &str) -> Result<String> {
    if to == "text" { formats::to_whole_text(&mazes(cases)?) } else { format(cases, to) }
}

fn mazes(cases: &[Puzzle]) -> Result<Vec<Maze>> {
    cases.iter().map(Maze::new).collect()
}

/// Follows both answers to each question that the text leaves open. There are at most two.
fn explore(text: &str, hints: Hints) -> Result<Vec<Reading>> {
    let choices = match formats::read(text, hints) {
        Ok(puzzles) => return Ok(vec![Reading::new(text, puzzles)]),
        Err(Unread::Error(error)) => return Err(error),
        Err(Unread::Ambiguous(choices)) => choices,
    };
    let follow = |choice| {
        let mut readings = explore(text, hints.with(choice))?;
        readings.iter_mut().for_each(|reading| reading.add(choice));
        Ok(readings)
    };
    match choices.map(follow) {
        [Err(error), Err(_)] => Err(error),
        either => Ok(either.into_iter().flatten().flatten().collect()),
    }
}

/// Numbers may also be a list of walls, in the layout of any judge that has one.
fn as_wall_lists(text: &str, plain: &Result<Vec<Reading>>) -> Vec<Reading> {
    let has_numbers =
        |reading: &Reading| reading.puzzles.iter().any(|puzzle| puzzle.numbers.is_some());
    let may_be_one = match plain {
        Ok(readings) => readings.iter().any(has_numbers),
        // A header may look like a vast size, but a vast text should not be refused five times over.
        Err(Error::TooLarge(_)) => text.len() < 1 << 20,
        Err(Error::BadInput(_)) => true,
    };
    if !may_be_one || !text.bytes().any(|digit| matches!(digit, b'2'..=b'9')) {
        return Vec::new();
    }
    let as_input_of = |judge: &'static Judge| {
        let puzzles =
            formats::read(text, Hints { layout: Some(judge.layout), ..Hints::default() }).ok()?;
        let is_list = |puzzle: &Puzzle| {
            puzzle.walls.as_ref().is_some_and(|walls| !walls.is_empty())
                && (!judge.layout.needs_ends() || puzzle.goals.is_some())
        };
        puzzles.iter().all(is_list).then(|| Reading {
            label: format!("a list of walls, as in {}", judge.title),
            judge: Some(judge),
            settings: vec![Setting { option: "judge", value: judge.id.into() }],
            ..Reading::new(text, puzzles)
        })
    };
    let lists =
        JUDGES.iter().filter(|judge| matches!(judge.layout, Layout::Walls(_) | Layout::Blocked));
    lists.filter_map(as_input_of).collect()
}

fn admit(judge: &Judge, reading: Reading) -> Result<Reading> {
    let is_alone = reading.puzzles.len() == 1;
    let admit = |(case, puzzle): (usize, _)| {
        judge
            .admit(puzzle)
            .map_err(|error| if is_alone { error } else { error.at(&format!("case {case}")) })
    };
    Ok(Reading {
        puzzles: (1..).zip(reading.puzzles).map(admit).collect::<Result<_>>()?,
        ..reading
    })
}

impl Reading {
    fn new(text: &str, puzzles: Vec<Puzzle>) -> Reading {
        let whole = formats::is_whole(text, &puzzles);
        Reading { label: String::new(), puzzles, whole, judge: None, settings: Vec::new() }
    }

    fn add(&mut self, choice: Choice) {
        let (option, value) = match choice {
            Choice::BlankLines(BlankLines::Ignore) => ("blankLines", "ignore".into()),
            Choice::BlankLines(BlankLines::Split) => ("blankLines", "split".into()),
            Choice::Legend(Legend::Wall(wall)) => ("wall", wall.to_string()),
            Choice::Legend(Legend::NoWalls) => ("wall", "none".into()),
            Choice::Legend(legend) => {
                let judge = JUDGES.iter().find(|judge| judge.layout.legend() == Some(legend));
                ("judge", judge.map_or("", |judge| judge.id).into())
            }
        };
        self.settings.push(Setting { option, value });
        self.label += if self.label.is_empty() { "" } else { "; " };
        self.label += &choice.label();
    }
}
