//! Small wrong solvers, and what checking says of their answers and tables.

mod alternatives;
mod answers;
mod evidence;
mod more_rules;
mod outputs;
mod shortcuts;
mod solvers;
mod statements;
mod tables;
mod walks;

use mazeways::check::Question;
use mazeways::judges::Judge;
use mazeways::puzzle::Maze;
use serde_json::Value;

/// The puzzle under a judge's rules, or under its own for an empty ID.
fn posed(id: &str, puzzle: Value) -> (Maze, Question) {
    let judge = (!id.is_empty()).then(|| Judge::find(id).unwrap());
    let mut puzzle = serde_json::from_value(puzzle).unwrap();
    if let Some(judge) = &judge {
        puzzle = judge.apply(puzzle).unwrap();
    }
    (Maze::new(&puzzle).unwrap(), Question { judge, ..Question::default() })
}
