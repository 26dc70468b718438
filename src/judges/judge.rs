//! One judge's problem: the format of its input, its rules, and the output that it expects.

use super::ends::{count_ends, place_ends};
use super::{Answer, Bounds};
use crate::engine::Budget;
use crate::error::{Error, Result, bad_input};
use crate::formats::{Extra, InputFormat, MatrixEnds};
use crate::puzzle::{Maze, Puzzle, Rules};

/// A maze problem of an online judge: the format of its input, its rules and the output it expects.
///
/// ```
/// # use mazeways::{Judge, engine::Budget};
/// let judge = Judge::find("cses-1638")?;
/// assert_eq!(judge.output_all(&judge.read("2\n..\n..\n")?, Budget::default())?, "2\n");
/// # Ok::<(), mazeways::Error>(())
/// ```
pub struct Judge {
    /// A short name such as `cses-1638`.
    pub id: &'static str,
    /// The judge's name and number for the problem, and the problem's own name.
    pub title: &'static str,
    /// If the judge calls a function and not a program, each name that the function has had.
    pub(crate) functions: &'static [&'static str],
    pub(crate) format: InputFormat,
    pub(super) rules: fn() -> Rules,
    pub(crate) answer: Answer,
    pub(crate) bounds: Bounds,
}

impl Judge {
    /// A puzzle with the judge's rules and no board.
    pub fn rules(&self) -> Puzzle {
        Puzzle::default().under((self.rules)())
    }

    /// Whether this maze could be one of the judge's tests.
    pub(crate) fn could_give(&self, maze: &Maze) -> bool {
        self.bounds.allow(maze, self.format)
    }

    /// The puzzle's board under this judge's rules. It keeps its own ends, unless the judge's
    /// follow from the board. Visits, checkpoints and any arrows that the judge does not read are
    /// removed.
    pub fn apply(&self, puzzle: Puzzle) -> Result<Puzzle> {
        let arrows = puzzle.arrows.filter(|_| self.format.extra() == Extra::Arrows);
        let board = Puzzle { arrows, visits: None, checkpoints: None, ..puzzle };
        place_ends(board.under((self.rules)()), self.format.ends())
    }

    /// What this judge expects for one case, with the end of its last line.
    pub fn output(&self, puzzle: &Puzzle, budget: Budget) -> Result<String> {
        let maze = Maze::new(&self.apply(puzzle.clone())?)?;
        if self.format.derives_ends() {
            maze.board.check_stored()?;
        }
        self.answer.print(&maze, budget)
    }

    /// What this judge expects for a whole file of cases.
    pub fn output_all(&self, cases: &[Puzzle], budget: Budget) -> Result<String> {
        cases.iter().map(|case| self.output(case, budget)).collect()
    }

    /// The judge's name in a message: its title up to the colon, such as `LeetCode 62`.
    pub(crate) fn name(&self) -> &'static str {
        self.title.split_once(':').map_or(self.title, |(name, _)| name)
    }

    /// Checks the cases that were read from an input, and puts them under this judge's rules.
    pub(crate) fn admit_all(&self, cases: Vec<Puzzle>) -> Result<Vec<Puzzle>> {
        let is_alone = cases.len() == 1;
        let locate =
            |error: Error, n| if is_alone { error } else { error.at(&format!("case {n}")) };
        cases.into_iter().zip(1..).map(|(it, n)| self.admit(it).map_err(|e| locate(e, n))).collect()
    }

    fn admit(&self, puzzle: Puzzle) -> Result<Puzzle> {
        let needs = |what: &str| Err(bad_input!("{} needs {what}", self.name()));
        let [starts, goals] = count_ends(&puzzle);
        if self.format.needs_ends() && (starts, goals) != (1, 1) {
            let given = format!("{starts} and {goals}");
            return needs(&format!("one start and one goal, but this maze gives {given}"));
        } else if self.format.needs_start() && starts != 1 {
            return needs(&format!("one start, but this maze gives {starts}"));
        }
        let case = self.apply(puzzle)?;
        if self.format.ends() == MatrixEnds::TopToBottom && count_ends(&case) != [1, 1] {
            return needs("one gap in the top row and one in the bottom row");
        }
        Ok(case)
    }
}
