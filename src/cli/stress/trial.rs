//! One input for a judge, and what the student's program makes of it.

use super::program::{Ending, Program, Run};
use mazeways::Result;
use mazeways::check::Question;
use mazeways::engine::Budget;
use mazeways::judges::Judge;
use mazeways::puzzle::{Maze, Puzzle};

/// No judge asks for a longer list of paths.
const MOST_EXPECTED_BYTES: usize = 1 << 20;

pub struct Trial {
    /// As they were made: a size and walls, and ends or numbers only if the input holds them.
    pub cases: Vec<Puzzle>,
    pub mazes: Vec<Maze>,
    pub input: String,
    pub expected: String,
    pub question: Question,
}

/// A trial that the program failed.
pub struct Fault {
    pub trial: Trial,
    pub run: Run,
}

impl Trial {
    /// `None` if the judge would never give these cases.
    pub fn new(judge: &'static Judge, cases: Vec<Puzzle>) -> Option<Trial> {
        let admitted = |case: &Puzzle| {
            let maze = Maze::new(&judge.apply(case.clone()).ok()?).ok()?;
            judge.could_give(&maze).then_some(maze)
        };
        let mazes: Vec<Maze> = cases.iter().map(admitted).collect::<Option<_>>()?;
        let input = judge.input(&cases).ok()?;
        let question = Question { judge: Some(judge), ..Question::default() };
        let answers = mazes.iter().map(|maze| question.expected(maze, Budget::default()).ok());
        let expected = answers.collect::<Option<Vec<_>>>()?.join("\n");
        (expected.len() <= MOST_EXPECTED_BYTES).then_some(Trial {
            cases,
            mazes,
            input,
            expected,
            question,
        })
    }

    pub fn run(self, program: &Program) -> Result<Option<Fault>> {
        let run = program.run(&self.input)?;
        // The one judge that needs the maze to tell a right answer has one case in each input.
        let is_right = matches!(run.ending, Ending::Finished)
            && self.question.accepts(
                &self.mazes[0],
                &self.expected,
                &run.printed,
                Budget::default(),
            );
        Ok((!is_right).then_some(Fault { trial: self, run }))
    }
}
