use super::{cells_of, maze};
use mazeways::engine::{self, Budget};
use serde_json::{Value, json};
use std::collections::HashSet;

/// Finds a path over every cell, and checks it by the squared length of its moves.
fn tour(mut puzzle: Value, squared_move: i64) -> Vec<[i64; 2]> {
    puzzle["paths"] = json!("cover");
    let maze = maze(puzzle.clone());
    let path = engine::find_path(&maze, Budget::default()).unwrap().expect("there is a tour");
    let mut cells = cells_of(&path);
    let distinct = HashSet::<_>::from_iter(&cells).len();
    assert_eq!([distinct, cells.len()], [maze.board.open_area() as usize; 2], "{puzzle}");
    cells.extend((puzzle["shape"] == "loop").then_some(cells[0]));
    let squared =
        |pair: &[[i64; 2]]| (pair[0][0] - pair[1][0]).pow(2) + (pair[0][1] - pair[1][1]).pow(2);
    assert!(cells.windows(2).all(|pair| squared(pair) == squared_move), "{puzzle}");
    cells
}

#[test]
fn a_knight_tours_from_every_possible_start() {
    for side in [5, 6, 7, 8, 9, 10, 13, 50] {
        let starts = (0..side * side).step_by(if side > 20 { 97 } else { 1 });
        for start in
            starts.filter(|at| side % 2 == 0 || at % 2 == 0).map(|at| [at / side, at % side])
        {
            let puzzle = json!({ "size": [side, side], "moves": "knight", "starts": [start], "goals": "any" });
            assert_eq!(tour(puzzle, 5)[0], start);
        }
    }
}

#[test]
fn a_tour_can_end_on_a_goal_or_close() {
    let to_goal = tour(json!({ "size": [20, 20], "moves": "knight", "goals": [[19, 0]] }), 5);
    assert_eq!(to_goal.last(), Some(&[19, 0]));
    assert_eq!(tour(json!({ "size": [20, 20], "moves": "knight", "shape": "loop" }), 5)[0], [0, 0]);
    let walls = [[12, 12], [12, 13], [19, 5], [20, 5]];
    let walled = tour(json!({ "size": [30, 30], "walls": walls, "goals": [[29, 0]] }), 1);
    assert_eq!(walled.last(), Some(&[29, 0]));
}
