//! Sets, variants, class lists and marking.

#[path = "../engines/brute_force.rs"]
#[expect(dead_code, reason = "the engines' tests use the rest")]
mod brute_force;
mod classes;
mod marking;
mod sets;
mod variants;

use mazeways::puzzle::Maze;
use serde_json::Value;

fn maze(puzzle: Value) -> Maze {
    Maze::new(&serde_json::from_value(puzzle).unwrap()).unwrap()
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: mazeways::Result<T>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}
