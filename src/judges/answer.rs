//! The forms in which judges want an answer printed. The engine does all the computing.

use crate::engine::{self, Budget, Solver};
use crate::error::{Result, bad_input, too_large};
use crate::puzzle::{Board, Cell, Ends, Length, Maze, Path};
use num_bigint::BigUint;
use std::slice;

const MAX_LISTED_BYTES: usize = 16 << 20;

#[derive(Clone, Copy)]
pub enum Answer {
    Count,
    CountModulo(u32),
    /// The count if it is below the cap, and otherwise this text.
    CountBelow(u32, &'static str),
    /// The first text if there is a path, and the second if not.
    Reachable(&'static str, &'static str),
    /// The shortest length plus this number, which is 1 where cells are counted; -1 with no path.
    Shortest(u64),
    /// `NO`, or `YES` and the first path's length and moves.
    LengthAndMoves,
    /// The first path's moves in lower case and quotes, or `"impossible"`.
    QuotedMoves,
    /// The first path as rows of 0 and 1, or -1.
    FirstMatrix,
    /// Printed as `FirstMatrix`, but the judge accepts any path that leads only right and down.
    AnyMatrix,
    /// The moves of every path on one line, or -1.
    AllMoves,
    /// The cells of every path, one path a line.
    AllCells,
    /// The least cost without the start's, or -1.
    CostAfterStart,
    /// The greatest length plus this number, which is 1 where cells are counted; the text if none.
    Longest(u64, &'static str),
    /// `[cost,count]` of the best paths, whose ends cost nothing, with the count modulo this.
    BestAndCount(u32),
    /// How many goals can be reached, over other goals if need be.
    GoalsInReach,
    /// The distance to the nearest goal, in the first of these wordings.
    NearestTreasure(&'static [Wording]),
    FarthestTreasure(&'static [Wording]),
}

/// The sentences that a problem's statement in one language asks for.
pub struct Wording {
    /// What stands before the number.
    pub label: &'static str,
    /// What is printed where there is no path.
    pub none: &'static str,
}

impl Wording {
    fn sentence(&self, distance: Option<Length>) -> String {
        distance.map_or(self.none.into(), |distance| format!("{} {distance}", self.label))
    }
}

impl Answer {
    /// A wording for each language of the statement, or none if the answer is the same in all.
    pub fn wordings(self) -> &'static [Wording] {
        match self {
            Answer::NearestTreasure(wordings) | Answer::FarthestTreasure(wordings) => wordings,
            _ => &[],
        }
    }

    /// The same answer in one of its wordings alone.
    pub fn worded(self, wording: &'static Wording) -> Answer {
        match self {
            Answer::NearestTreasure(_) => Answer::NearestTreasure(slice::from_ref(wording)),
            Answer::FarthestTreasure(_) => Answer::FarthestTreasure(slice::from_ref(wording)),
            _ => self,
        }
    }

    /// The judge's output for one maze.
    pub fn print(self, maze: &Maze, budget: Budget) -> Result<String> {
        let paths = || engine::enumerate(maze, &BigUint::ZERO, budget);
        let first_path = || paths()?.next().transpose();
        let shortest = || engine::shortest_length(maze, budget);
        let plus = |length: Length, extra: u64| (length + Length::from(extra)).to_string();
        let answer = match self {
            Answer::Count => engine::count(maze, budget)?.to_string(),
            Answer::CountModulo(by) => engine::count_modulo(maze, &by.into(), budget)?.to_string(),
            Answer::CountBelow(cap, text) => {
                let count = engine::count(maze, budget)?;
                if count < cap.into() { count.to_string() } else { text.into() }
            }
            Answer::Reachable(yes, no) => if shortest()?.is_some() { yes } else { no }.into(),
            Answer::Shortest(extra) => shortest()?.map_or("-1".into(), |it| plus(it, extra)),
            Answer::LengthAndMoves => first_path()?.map_or("NO".into(), |path| {
                format!("YES\n{}\n{}", path.cells.len() - 1, path.moves)
            }),
            Answer::QuotedMoves => {
                let moves = first_path()?.map_or("impossible".into(), |path| path.moves);
                format!("\"{}\"", moves.to_ascii_lowercase())
            }
            Answer::FirstMatrix | Answer::AnyMatrix => {
                first_path()?.map_or("-1".into(), |path| path_matrix(&maze.board, &path))
            }
            Answer::AllMoves => {
                list(&mut paths()?.map(|path| Ok(path?.moves)), ' ')?.unwrap_or("-1".into())
            }
            Answer::CostAfterStart => {
                let start = number_on(maze, &maze.starts)?;
                shortest()?.map_or("-1".into(), |it| it.straight.saturating_sub(start).to_string())
            }
            Answer::Longest(extra, none) => {
                engine::longest_length(maze, budget)?.map_or(none.into(), |it| plus(it, extra))
            }
            Answer::BestAndCount(modulus) => {
                let ends = number_on(maze, &maze.starts)? + number_on(maze, &maze.goals)?;
                let solver = Solver::new(maze, budget)?;
                let cost = solver.best_length()?.map_or(0, |it| it.straight.saturating_sub(ends));
                format!("[{cost},{}]", solver.count()? % BigUint::from(modulus))
            }
            Answer::GoalsInReach => goal_distances(maze, budget)?.len().to_string(),
            Answer::NearestTreasure(wordings) => wordings[0].sentence(shortest()?),
            Answer::FarthestTreasure(wordings) => {
                wordings[0].sentence(goal_distances(maze, budget)?.into_iter().max())
            }
            Answer::AllCells => {
                let step = |Cell { row, column }: &Cell| format!("({row}, {column}) -> ");
                let mut lines = paths()?
                    .map(|path| Ok(String::from_iter(path?.cells.iter().map(step)) + "MID"));
                return Ok(list(&mut lines, '\n')?.map_or(String::new(), |lines| lines + "\n"));
            }
        };
        Ok(answer + "\n")
    }
}

/// The number on the one start or goal, for a judge that leaves it out of the cost.
fn number_on(maze: &Maze, ends: &Ends) -> Result<u64> {
    match ends.listed() {
        &[end] => Ok(maze.number(end).into()),
        _ => Err(bad_input!("this judge needs one start and one goal")),
    }
}

/// The distance to each goal that can be reached.
fn goal_distances(maze: &Maze, budget: Budget) -> Result<Vec<Length>> {
    let distances = engine::distances(maze, budget)?.into_iter().zip(maze.board.cells());
    Ok(distances.filter_map(|(length, cell)| length.filter(|_| maze.is_goal(cell))).collect())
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
