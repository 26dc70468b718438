//! One input for a judge, and what the student's program makes of it.

use super::program::{Ending, Program, Run};
use mazeways::Result;
use mazeways::check::Question;
use mazeways::engine::Budget;
use mazeways::judges::Judge;
use mazeways::puzzle::{Maze, Puzzle};

pub struct Trial {
    /// As they were made: a size and walls, and ends or numbers only if the input holds them.
    pub cases: Vec<Puzzle>,
    pub input: String,
    pub mazes: Vec<Maze>,
}

/// A trial that the program failed.
pub struct Fault {
    pub trial: Trial,
    pub expected: String,
    pub run: Run,
}

impl Trial {
    /// `None` if the judge would never give these cases.
    pub fn new(judge: &'static Judge, cases: Vec<Puzzle>) -> Option<Trial> {
        let admitted = |case: &Puzzle| {
            let maze = Maze::new(&judge.apply(case.clone()).ok()?).ok()?;
            judge.could_give(&maze).then_some(maze)
        };
        let mazes = cases.iter().map(admitted).collect::<Option<_>>()?;
        Some(Trial { input: judge.input(&cases).ok()?, mazes, cases })
    }

    pub fn run(self, question: &Question, program: &Program) -> Result<Option<Fault>> {
        let budget = Budget::default();
        let answers = self.mazes.iter().map(|maze| question.expected(maze, budget));
        let expected = answers.collect::<Result<Vec<_>>>()?.join("\n");
        let run = program.run(&self.input)?;
        // The one judge that needs the maze to tell a right answer has one case in each input.
        let is_right = matches!(run.ending, Ending::Finished)
            && question.accepts(&self.mazes[0], &expected, &run.printed, budget);
        Ok((!is_right).then_some(Fault { trial: self, expected, run }))
    }
}
