//! One problem: the format of its input, its rules, and the output that it expects.

use super::bounds::is_paired;
use super::setup::count_ends;
use super::{Answer, Bounds, Place, Setup, Span, Wording};
use crate::engine::{self, Budget};
use crate::error::{Error, Result, bad_input};
use crate::formats::{BoardForm, InputFormat, Meaning};
use crate::puzzle::{Cell, Maze, Puzzle, Shape};
use num_bigint::BigUint;
use std::collections::BTreeMap;

/// A programming problem about a maze: the format of its input, its rules and the output that it expects.
///
/// ```
/// # use mazeways::{Judge, engine::Budget};
/// let judge = Judge::find("cses-1638")?;
/// assert_eq!(judge.output_all(&judge.read("2\n..\n..\n")?, Budget::default())?, "2\n");
/// # Ok::<(), mazeways::Error>(())
/// ```
pub struct Judge {
    /// What [`Judge::find`] takes: a short name such as `cses-1638`, or else the text of the problem's file.
    pub id: String,
    /// For an online judge, its name and number for the problem, and then the problem's own name.
    pub title: String,
    /// The text of the problem's file.
    pub(crate) file: String,
    pub(crate) statement: String,
    /// The code that a student starts from, by the name of its language.
    pub(crate) starter: BTreeMap<String, String>,
    /// An input to show with the statement.
    pub(crate) sample: Option<String>,
    pub(crate) format: InputFormat,
    pub(crate) setup: Setup,
    pub(crate) answer: Answer,
    pub(crate) modulus: Option<BigUint>,
    /// From this count up, the wording's `capped` is printed instead.
    pub(crate) cap: Option<BigUint>,
    /// One for each language of the statement.
    pub(crate) wordings: Vec<Wording>,
    pub(crate) bounds: Bounds,
}

impl Judge {
    /// A puzzle with the judge's rules and no board.
    pub fn rules(&self) -> Puzzle {
        Puzzle::default().under(self.setup.rules.rules())
    }

    /// The puzzle's board under this judge's rules. It keeps its own ends, unless the judge's follow
    /// from the board. Marks that the judge does not read are removed. Pairs are refused, since
    /// without them it would be another puzzle altogether.
    pub fn apply(&self, puzzle: Puzzle) -> Result<Puzzle> {
        if puzzle.pairs.as_ref().is_some_and(|pairs| !pairs.is_empty()) {
            return Err(bad_input!("this puzzle has pairs to join, and {} has none", self.name()));
        }
        self.setup.apply(puzzle)
    }

    /// What this judge expects for one case, with the end of its last line.
    pub fn output(&self, puzzle: &Puzzle, budget: Budget) -> Result<String> {
        let maze = self.maze_of(puzzle)?;
        if self.setup.derives_ends() {
            maze.board.check_stored()?;
        }
        let text = self.print(&maze, self.modulus.as_ref(), &self.wordings[0], budget)?;
        Ok(if text.is_empty() && self.answer == Answer::AllCells { text } else { text + "\n" })
    }

    /// What this judge expects for a whole file of cases.
    pub fn output_all(&self, cases: &[Puzzle], budget: Budget) -> Result<String> {
        cases.iter().map(|case| self.output(case, budget)).collect()
    }

    /// The maze that a program would read, in which a mark hides the cost of its cell.
    pub(crate) fn maze_of(&self, puzzle: &Puzzle) -> Result<Maze> {
        let mut maze = Maze::new(&self.apply(puzzle.clone())?)?;
        let marked = self.marked_cells(&maze);
        if !marked.is_empty() && self.format.number_under(Meaning::Start) == Some(0) {
            let board = &maze.board;
            board.check_stored()?;
            let numbers = maze.numbers.get_or_insert_with(|| vec![1; board.area() as usize]);
            marked.into_iter().for_each(|cell| numbers[board.index(cell)] = 0);
        }
        Ok(maze)
    }

    fn marked_cells(&self, maze: &Maze) -> Vec<Cell> {
        let meanings = Meaning::ENDS.into_iter().chain([Meaning::Visit]).chain(Meaning::LETTERED);
        meanings.flat_map(|meaning| self.format.marked_cells(maze, meaning)).collect()
    }

    /// The answer for a maze that has the judge's rules, with no line end after it.
    pub(crate) fn print(
        &self,
        maze: &Maze,
        modulus: Option<&BigUint>,
        wording: &Wording,
        budget: Budget,
    ) -> Result<String> {
        if self.answer == Answer::Distances {
            return Ok(wording.around(&self.distances(maze, budget)?));
        }
        let is_capped = |value: &str| {
            self.cap.as_ref().is_some_and(|cap| value.parse::<BigUint>().is_ok_and(|it| it >= *cap))
        };
        Ok(match (self.answer.value(maze, modulus, budget)?, wording) {
            (None, Wording { none: Some(text), .. }) => text.clone(),
            (None, _) => wording.around(self.answer.without_path()),
            (Some(value), Wording { capped: Some(text), .. }) if is_capped(&value) => text.clone(),
            (Some(value), _) => wording.around(&value),
        })
    }

    /// The board as a matrix, in which a cell that cannot be reached keeps its symbol.
    fn distances(&self, maze: &Maze, budget: Budget) -> Result<String> {
        let mut cells = self.format.cell_texts(maze)?;
        for (text, distance) in cells.iter_mut().zip(engine::distances(maze, budget)?) {
            distance.into_iter().for_each(|it| *text = it.to_string().into());
        }
        Ok(self.format.table(BoardForm::Matrix, &cells, maze.board.columns()))
    }

    /// The judge's name in a message: its title up to the colon, such as `LeetCode 62`.
    pub(crate) fn name(&self) -> &str {
        self.title.split_once(':').map_or(&self.title, |(name, _)| name)
    }

    /// If the judge calls a function and not a program, each name that the function has had.
    pub(crate) fn functions(&self) -> &[String] {
        self.format.function.as_ref().map_or(&[], |it| &it.names)
    }

    /// How many starts, or goals, each test gives, if the input has to give them at all.
    pub(crate) fn stated(&self, end: Meaning) -> Option<Span> {
        let format = &self.format;
        // Where the start is given by numbers and the goals by a symbol, they are things to find.
        let are_many = end == Meaning::Goal && format.lists(Meaning::Start);
        let usual = if are_many { Span::ANY } else { Span::ONE };
        self.required(end).or(format.marks(end).then_some(usual))
    }

    /// How many starts, or goals, an input must give in order to be read.
    fn required(&self, end: Meaning) -> Option<Span> {
        match self.format.lists(end) {
            true => (!self.format.has_optional_ends()).then_some(Span::ONE),
            false if end == Meaning::Start => self.bounds.starts,
            false => self.bounds.goals,
        }
    }

    /// Whether each test gives one start and one goal.
    pub(crate) fn has_two_ends(&self) -> bool {
        Meaning::ENDS.iter().all(|&end| self.stated(end) == Some(Span::ONE))
    }

    /// The key of a bound that this maze breaks, unless it could be one of the judge's tests.
    pub(crate) fn broken_bound(&self, maze: &Maze) -> Option<&'static str> {
        let miscounts = |end, cells: &[Cell]| {
            self.stated(end).is_some_and(|it| !it.contains(cells.len() as u64))
        };
        match maze.ends() {
            [starts, _] if miscounts(Meaning::Start, starts) => Some("starts"),
            [_, goals] if miscounts(Meaning::Goal, goals) => Some("goals"),
            _ if !self.setup.has_fixed_ends(maze) => Some("starts"),
            _ if self.bounds.paired && !is_paired(&maze.board, &self.format) => Some("paired"),
            _ => self.bounds.broken_by(maze, &self.marked_cells(maze)),
        }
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
        let (counts @ [starts, goals], spans) =
            (count_ends(&puzzle), Meaning::ENDS.map(|it| self.required(it)));
        if spans == [Some(Span::ONE); 2] && counts != [1, 1] {
            return needs(&format!(
                "one start and one goal, but this maze gives {starts} and {goals}"
            ));
        }
        for ((end, span), count) in Meaning::ENDS.into_iter().zip(spans).zip(counts) {
            match span.filter(|it| !it.contains(count as u64)) {
                Some(Span::ONE) => {
                    return needs(&format!("one {}, but this maze gives {count}", end.name()));
                }
                Some(span) => {
                    return needs(&format!("{span} {}s, but this maze gives {count}", end.name()));
                }
                None => {}
            }
        }
        if self.setup.has_breaks && puzzle.breaks.is_none() && puzzle.shape != Some(Shape::Walk) {
            return needs("the number of walls that may be broken, but this maze gives none");
        }
        let case = self.apply(puzzle)?;
        if self.setup.starts == Some(Place::TopRow) && count_ends(&case) != [1, 1] {
            return needs("one gap in the top row and one in the bottom row");
        }
        Ok(case)
    }
}
