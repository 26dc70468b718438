//! Every engine against brute force, published numbers and outside test data.

mod against_brute_force;
mod bounded;
mod estimates;
mod flow;
mod hard_boards;
mod larger_boards;
mod limits;
mod one_solution;
mod outside_data;
mod published;
mod puzzles;
mod reasons;
mod rules;
mod samples;
mod taut;
mod threads;
mod tours;
mod vast_boards;
mod walks;

use crate::tests::brute_force;
use mazeways::engine::{self, Budget, Engine};
use mazeways::puzzle::{Maze, Path, Puzzle};
use serde_json::Value;

fn maze(puzzle: Value) -> Maze {
    Maze::new(&serde_json::from_value::<Puzzle>(puzzle).unwrap()).unwrap()
}

fn cells_of(path: &Path) -> Vec<brute_force::Cell> {
    path.cells.iter().map(|cell| [cell.row.into(), cell.column.into()]).collect()
}

/// A budget under which this engine counts the maze. It fails the test if another would.
fn forcing(engine: Engine, maze: &Maze) -> Budget<'static> {
    let budget = Budget::default().preferring(engine);
    assert_eq!(engine::planned_engine(maze, budget).unwrap().engine, engine);
    budget
}

/// The chooser's own pick, the methods for hard boards, and each engine wherever it applies.
fn every_engine() -> [Budget<'static>; 6] {
    let preferring = |engine| Budget::default().preferring(engine);
    [
        Budget::default(),
        Budget::default().eager(),
        preferring(Engine::DynamicProgramming),
        preferring(Engine::FlatTable),
        preferring(Engine::Frontier),
        preferring(Engine::Backtracking),
    ]
}
