//! Finds a solution of a maze with pairs that goes on from a player's lines.

use super::deduce::only_solution;
use super::lines::{beginning_of, check_lines};
use crate::Result;
use crate::engine::{Budget, find_path};
use crate::puzzle::{Cell, Interval, Maze, Puzzle};

/// The line of each pair, from its first cell to its second.
#[derive(Clone)]
pub struct Solution(Vec<Vec<Cell>>);

impl Solution {
    fn of(maze: &Maze, cells: &[Cell]) -> Solution {
        Solution(maze.lines_of(cells).map(Vec::from).collect())
    }

    /// The whole line that begins on this cell of a pair.
    pub fn line_from(&self, end: Cell) -> Vec<Cell> {
        let line = self.0.iter().find(|line| line.contains(&end));
        let mut line = line.cloned().unwrap_or_default();
        if line.first() != Some(&end) {
            line.reverse();
        }
        line
    }

    pub fn has(&self, line: &[Cell]) -> bool {
        self.line_from(line[0]).starts_with(line)
    }
}

pub struct Completer<'a> {
    maze: &'a Maze,
    budget: Budget<'a>,
    /// If there is one, no other solution is looked for.
    fixed: Option<Solution>,
    /// Whether lines that are not completed here cannot be completed at all.
    pub is_exact: bool,
}

impl<'a> Completer<'a> {
    pub fn new(maze: &'a Maze, budget: Budget<'a>) -> Result<Completer<'a>> {
        let only = only_solution(maze).filter(|cells| maze.is_complete_path(cells));
        // The search takes drawn cells for walls, which would be wrong if a wall could stop a ball.
        let is_exact = maze.has_local_walls();
        let fixed = if is_exact { only } else { find_path(maze, budget)?.map(|path| path.cells) };
        let fixed = fixed.map(|cells| Solution::of(maze, &cells));
        Ok(Completer { maze, budget, fixed, is_exact })
    }

    /// A solution that has all these lines, which must be legal.
    pub fn complete(&self, lines: &[&[Cell]]) -> Result<Option<Solution>> {
        match &self.fixed {
            Some(fixed) => Ok(lines.iter().all(|it| fixed.has(it)).then(|| fixed.clone())),
            None if self.is_exact => self.search(lines),
            None => Ok(None),
        }
    }

    /// Solves what is left: each pair's cell moves to the end of its line, and the cells behind are walls.
    fn search(&self, lines: &[&[Cell]]) -> Result<Option<Solution>> {
        let maze = self.maze;
        let mut halves = Vec::from_iter(maze.board.pairs().iter().map(|it| it.map(|at| vec![at])));
        for line in lines {
            if let Some((pair, end)) = beginning_of(maze, line) {
                halves[pair][end] = line.to_vec();
            }
        }
        let heads = |halves: &[Vec<Cell>; 2]| halves.each_ref().map(|it| it[it.len() - 1]);
        let pairs = Vec::from_iter(halves.iter().map(heads).filter(|[a, b]| a != b));
        let drawn = lines.iter().copied().flatten().copied();
        let behind = Vec::from_iter(drawn.filter(|cell| !pairs.as_flattened().contains(cell)));
        let moves: i64 = lines.iter().map(|line| line.len() as i64 - 1).sum();
        let Interval(least, most) = maze.rules.within;
        if most.is_some_and(|most| most < moves) {
            return Ok(None);
        }
        let mut rest = Solution(Vec::new());
        if !pairs.is_empty() {
            let [least, most] = [least, most].map(|bound| bound.map(|it| (it - moves).max(0)));
            let visits = maze.board.visits().into_iter().filter(|cell| !behind.contains(cell));
            let left = Maze::new(&Puzzle {
                pairs: Some(pairs),
                visits: Some(visits.collect()),
                within: Some(Interval(least, most)),
                walls: Some([maze.board.walls(), behind].concat()),
                ..maze.to_puzzle()
            })?;
            let Some(path) = find_path(&left, self.budget)? else { return Ok(None) };
            rest = Solution::of(&left, &path.cells);
        }
        let whole = Vec::from_iter(halves.into_iter().map(|[mut line, other]| {
            line.extend(rest.line_from(line[line.len() - 1]).into_iter().skip(1));
            line.extend(other.into_iter().rev().skip(1));
            line
        }));
        // The shortest way to finish the lines need not be a shortest solution.
        Ok(check_lines(maze, &whole, self.budget)?.solved.then_some(Solution(whole)))
    }
}
