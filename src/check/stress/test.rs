//! One test for a judge: an input, and the output that is expected for it.

use crate::check::Question;
use crate::engine::Budget;
use crate::error::{Result, bad_input, too_large};
use crate::formats::MatrixEnds;
use crate::judges::Judge;
use crate::puzzle::{Maze, Puzzle};
use serde::Deserialize;
use serde_json::{Deserializer, value::RawValue};

/// No judge asks for a longer list of paths.
const MAX_EXPECTED_BYTES: usize = 1 << 20;

pub struct Test {
    /// The boards without the judge's rules, and with ends or numbers only if the input has them.
    pub cases: Vec<Puzzle>,
    /// The same boards under the judge's rules.
    pub mazes: Vec<Maze>,
    pub input: String,
    /// The right output, with no line break at its end.
    pub expected: String,
}

impl Test {
    /// Fails if the judge would never give these cases.
    pub(super) fn new(judge: &'static Judge, cases: Vec<Puzzle>) -> Result<Test> {
        let mazes: Vec<_> =
            cases.iter().map(|it| as_judges_maze(judge, it)).collect::<Result<_>>()?;
        let input = judge.input(&cases)?;
        let expected = expected_output(&Question::of(judge), &mazes)?;
        if expected.len() > MAX_EXPECTED_BYTES {
            return Err(too_large!("its answer is longer than any that {} wants", judge.name()));
        }
        Ok(Test { cases, mazes, input, expected })
    }

    /// Like [`Test::new`], but for the user's own puzzles, which may be in any form.
    pub(super) fn from_puzzles(judge: &'static Judge, puzzles: &[Puzzle]) -> Result<Test> {
        let cases = puzzles.iter().map(|puzzle| Ok(Maze::new(puzzle)?.to_puzzle()));
        let (format, mut test) = (judge.format, Test::new(judge, cases.collect::<Result<_>>()?)?);
        // Ends that the input does not state must stay in the corners when the board is shrunk.
        let may_list_ends = matches!(format.ends(), MatrixEnds::Optional(_));
        if !(format.needs_ends() || format.needs_start() || may_list_ends) {
            test.cases.iter_mut().for_each(|case| (case.starts, case.goals) = (None, None));
        }
        Ok(test)
    }

    /// The values of an input such as `m = 3, n = 7` as a JSON list, to pass to a function.
    pub(super) fn arguments(&self) -> Option<String> {
        let value_at = |text| <&RawValue>::deserialize(&mut Deserializer::from_str(text)).ok();
        let values: Option<Vec<_>> = self.input.split(" = ").skip(1).map(value_at).collect();
        serde_json::to_string(&values?).ok()
    }
}

/// The case under the judge's rules, or an error if the judge would never give it.
pub fn as_judges_maze(judge: &Judge, case: &Puzzle) -> Result<Maze> {
    let maze = Maze::new(&judge.apply(case.clone())?)?;
    let refusal = || bad_input!("it is outside the bounds of {}", judge.name());
    judge.could_give(&maze).then_some(maze).ok_or_else(refusal)
}

pub fn expected_output(question: &Question, mazes: &[Maze]) -> Result<String> {
    let answers = mazes.iter().map(|maze| question.expected(maze, Budget::default()));
    Ok(answers.collect::<Result<Vec<_>>>()?.join("\n"))
}
