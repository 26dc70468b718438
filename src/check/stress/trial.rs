//! One input for a judge, and what a program made of it.

use crate::check::Question;
use crate::engine::Budget;
use crate::error::{Result, bad_input, too_large};
use crate::formats::MatrixEnds;
use crate::judges::Judge;
use crate::puzzle::{Maze, Puzzle};

/// No judge asks for a longer list of paths.
const MOST_EXPECTED_BYTES: usize = 1 << 20;

pub struct Trial {
    /// As they were made: a size and walls, and ends or numbers only if the input holds them.
    pub(super) cases: Vec<Puzzle>,
    pub mazes: Vec<Maze>,
    pub input: String,
    /// With no line end after it.
    pub expected: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Run {
    pub ending: Ending,
    /// What it printed, or what its function returned, as JSON.
    pub answer: String,
    pub returned: bool,
    /// All else that it said, such as its standard error.
    pub remarks: String,
    /// Of a crash: the exit status or the exception, and the line, from 1.
    pub cause: String,
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Ending {
    #[default]
    Finished,
    /// It could not be compiled, so no input is to blame.
    Invalid,
    Crashed,
    OutOfTime,
    TooMuchOutput,
    /// Called after another input, its function gave `answer`. Called first, it gave `cause`.
    LeftOver,
}

/// The case under the judge's rules, or an error if the judge would never give it.
pub fn admit(judge: &Judge, case: &Puzzle) -> Result<Maze> {
    let maze = Maze::new(&judge.apply(case.clone())?)?;
    let refusal = || bad_input!("it is outside the bounds of {}", judge.name());
    judge.could_give(&maze).then_some(maze).ok_or_else(refusal)
}

/// The right output for all of these cases.
pub(super) fn expected(question: &Question, mazes: &[Maze]) -> Result<String> {
    let answers = mazes.iter().map(|maze| question.expected(maze, Budget::default()));
    Ok(answers.collect::<Result<Vec<_>>>()?.join("\n"))
}

impl Trial {
    /// An error if the judge would never give these cases.
    pub(super) fn new(judge: &'static Judge, cases: Vec<Puzzle>) -> Result<Trial> {
        let mazes: Vec<Maze> =
            cases.iter().map(|case| admit(judge, case)).collect::<Result<_>>()?;
        let input = judge.input(&cases)?;
        let expected = expected(&Question::of(judge), &mazes)?;
        if expected.len() > MOST_EXPECTED_BYTES {
            return Err(too_large!("its answer is longer than any that {} wants", judge.name()));
        }
        Ok(Trial { cases, mazes, input, expected })
    }

    /// The input as a list in JSON, if the judge passes it to a function.
    pub fn arguments(&self, judge: &Judge) -> Option<String> {
        judge.functions.first()?;
        let unnamed = |values: String, name| values.replacen(&format!("{name} = "), "", 1);
        let values = judge.format.parameters().into_iter().fold(self.input.clone(), unnamed);
        Some(format!("[{values}]"))
    }

    /// As [`Trial::new`], for puzzles in any form.
    pub(super) fn of(judge: &'static Judge, puzzles: &[Puzzle]) -> Result<Trial> {
        let cases = puzzles.iter().map(|puzzle| Ok(Maze::new(puzzle)?.to_puzzle()));
        let (format, mut trial) = (judge.format, Trial::new(judge, cases.collect::<Result<_>>()?)?);
        // Ends that the input does not hold must not move when it is cut down.
        let may_list_ends = matches!(format.ends(), MatrixEnds::Optional(_));
        if !(format.needs_ends() || format.needs_start() || may_list_ends) {
            trial.cases.iter_mut().for_each(|case| (case.starts, case.goals) = (None, None));
        }
        Ok(trial)
    }
}
