//! What a problem may ask about a maze. The engine does all the computing.

use crate::engine::{self, Budget, Solver};
use crate::error::{Result, bad_input, too_large};
use crate::puzzle::{self, Board, Cell, Ends, Maze, Path, Paths};
use num_bigint::BigUint;
use num_traits::Zero;

const MAX_LISTED_BYTES: usize = 16 << 20;

/// The values of a problem's key `asks`.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ProblemAsks"))]
pub enum Answer {
    Count,
    /// The least length of a path, or the greatest under the rule `longest`.
    Length,
    /// That length plus 1, which is the number of cells on the path.
    Cells,
    /// That length as a cost, without the start's.
    CostAfterStart,
    Reachable,

    /// How many goals can be reached, over other goals if need be.
    GoalsInReach,
    FarthestGoal,
    /// How many cells can be reached, and how many open cells cannot.
    Reach,
    Unreached,
    /// The greatest distance to a cell that can be reached.
    Farthest,
    /// The same, but there is no answer unless every open cell can be reached.
    FillTime,
    /// The board, with its distance on each cell that can be reached.
    Distances,
    Regions,
    LargestRegion,

    /// A path's number of moves, and then its moves. Any of the paths is right.
    LengthAndMoves,
    /// The first path's moves, in lower case.
    FirstMoves,
    /// The first path as rows of 0 and 1.
    FirstMatrix,
    /// Printed as `FirstMatrix`, but any path that leads only right and down is right.
    AnyMatrix,
    /// The moves of every path, on one line.
    AllMoves,
    /// The cells of every path, one path a line.
    AllCells,
    /// `cost,count` of the best paths, whose ends cost nothing.
    BestAndCount,
}
use Answer::*;

impl Answer {
    /// The answer for one maze, or `None` if there is no path. For `Distances` it is `None` too, since
    /// that is written in the format of the input.
    pub fn value(
        self,
        maze: &Maze,
        modulus: Option<&BigUint>,
        budget: Budget,
    ) -> Result<Option<String>> {
        let paths = || engine::enumerate(maze, &BigUint::ZERO, budget);
        let first_path = || paths()?.next().transpose();
        let best = || best_length(maze, budget);
        let reached = || distances_to(maze, &|_| true, budget);
        let goals = || distances_to(maze, &|cell| maze.is_goal(cell), budget);
        let text = |value: &dyn ToString| Some(value.to_string());
        Ok(match self {
            Count => count(maze, modulus, budget)?.map(|it| it.to_string()),
            Length => best()?.map(|it| it.to_string()),
            Cells => best()?.map(|it| (it + puzzle::Length::from(1)).to_string()),
            CostAfterStart => {
                let start = number_on(maze, &maze.starts)?;
                best()?.map(|it| it.straight.saturating_sub(start).to_string())
            }
            Reachable => has_path(maze, budget)?.then(|| "yes".into()),

            GoalsInReach => text(&goals()?.len()),
            FarthestGoal => goals()?.iter().max().and_then(|it| text(it)),
            Reach => Some(reached()?.len()).filter(|&it| it > 0).and_then(|it| text(&it)),
            Unreached => text(&(maze.board.open_area() - reached()?.len() as u64)),
            Farthest => reached()?.iter().max().and_then(|it| text(it)),
            FillTime => {
                let all = reached()?;
                let time = all.iter().max().copied().unwrap_or_default();
                text(&time).filter(|_| all.len() as u64 == maze.board.open_area())
            }
            Distances => None,
            Regions => text(&engine::regions(maze, budget)?.sizes.len()),
            LargestRegion => text(engine::regions(maze, budget)?.sizes.iter().max().unwrap_or(&0)),

            LengthAndMoves => {
                first_path()?.map(|it| format!("{}\n{}", it.cells.len() - 1, it.moves))
            }
            FirstMoves => first_path()?.map(|path| path.moves.to_ascii_lowercase()),
            FirstMatrix | AnyMatrix => first_path()?.map(|path| path_matrix(&maze.board, &path)),
            AllMoves => list(&mut paths()?.map(|path| Ok(path?.moves)), ' ')?,
            AllCells => {
                let step = |Cell { row, column }: &Cell| format!("({row}, {column}) -> ");
                let line = |path: Path| String::from_iter(path.cells.iter().map(step)) + "MID";
                list(&mut paths()?.map(|path| path.map(line)), '\n')?
            }
            BestAndCount => {
                let ends = number_on(maze, &maze.starts)? + number_on(maze, &maze.goals)?;
                let solver = Solver::new(maze, budget)?;
                let (best, count) = (solver.best_length()?, solver.count()?);
                let count = modulus.map_or(count.clone(), |modulus| count % modulus);
                best.map(|it| format!("{},{count}", it.straight.saturating_sub(ends)))
            }
        })
    }

    /// The value if there is no path, unless the problem has words of its own for that.
    pub fn without_path(self) -> &'static str {
        match self {
            Count | Reach => "0",
            Reachable => "no",
            AllCells => "",
            BestAndCount => "0,0",
            _ => "-1",
        }
    }

    /// Whether the answer comes from filling the board, and not from a path to a goal.
    pub fn is_flood_fill(self) -> bool {
        matches!(self, Reach | Unreached | Farthest | FillTime | Distances)
            || self.is_about_regions()
    }

    pub fn is_about_regions(self) -> bool {
        matches!(self, Regions | LargestRegion)
    }

    /// Whether the answer holds any length or distance.
    pub fn measures(self) -> bool {
        self.is_length()
            || matches!(self, FarthestGoal | Farthest | FillTime | Distances | BestAndCount)
    }

    /// Whether the answer is the length or the cost of a path.
    pub fn is_length(self) -> bool {
        matches!(self, Length | Cells | CostAfterStart | LengthAndMoves)
    }
}

/// The count or its remainder, if there is a path.
fn count(maze: &Maze, modulus: Option<&BigUint>, budget: Budget) -> Result<Option<BigUint>> {
    let Some(modulus) = modulus else {
        return Ok(Some(engine::count(maze, budget)?).filter(|it| !it.is_zero()));
    };
    let remainder = engine::count_modulo(maze, modulus, budget)?;
    // Looking for a path on a board too large to store could take longer than the count did.
    let is_pathless = remainder.is_zero() && !(maze.board.is_stored() && has_path(maze, budget)?);
    Ok(Some(remainder).filter(|_| !is_pathless))
}

fn has_path(maze: &Maze, budget: Budget) -> Result<bool> {
    Ok(match maze.rules.paths.covers() {
        true => engine::find_path(maze, budget)?.is_some(),
        false => engine::shortest_length(maze, budget)?.is_some(),
    })
}

fn best_length(maze: &Maze, budget: Budget) -> Result<Option<puzzle::Length>> {
    match maze.rules.paths {
        Paths::Longest => engine::longest_length(maze, budget),
        _ => engine::shortest_length(maze, budget),
    }
}

/// The number on the one start or goal, for a judge that leaves it out of the cost.
fn number_on(maze: &Maze, ends: &Ends) -> Result<u64> {
    match ends.listed() {
        &[end] => Ok(maze.number(end).into()),
        _ => Err(bad_input!("this judge needs one start and one goal")),
    }
}

/// The distance to each wanted cell that can be reached. A wall is never one, even if a walk can break it.
fn distances_to(
    maze: &Maze,
    is_wanted: &dyn Fn(Cell) -> bool,
    budget: Budget,
) -> Result<Vec<puzzle::Length>> {
    let counts = |cell| maze.board.is_open(cell) && is_wanted(cell);
    let distances = engine::distances(maze, budget)?.into_iter().zip(maze.board.cells());
    Ok(distances.filter_map(|(length, cell)| length.filter(|_| counts(cell))).collect())
}

/// Rows with 1 on each cell of the path and 0 elsewhere, with no line end after the last.
pub fn path_matrix(board: &Board, path: &Path) -> String {
    let mut is_on_path = vec![false; board.area() as usize];
    path.cells.iter().for_each(|&cell| is_on_path[board.index(cell)] = true);
    let line = |row: &[bool]| Vec::from_iter(row.iter().map(|&on| if on { "1" } else { "0" }));
    let rows = is_on_path.chunks(board.columns() as usize);
    Vec::from_iter(rows.map(|row| line(row).join(" "))).join("\n")
}

/// Joins the paths, up to a limit on their length. `None` if there is no path.
fn list(
    paths: &mut dyn Iterator<Item = Result<String>>,
    separator: char,
) -> Result<Option<String>> {
    let Some(mut text) = paths.next().transpose()? else { return Ok(None) };
    for path in paths {
        text.push(separator);
        text += &path?;
        if text.len() > MAX_LISTED_BYTES {
            return Err(too_large!("this judge lists every path, and they fill over 16 MiB"));
        }
    }
    Ok(Some(text))
}
