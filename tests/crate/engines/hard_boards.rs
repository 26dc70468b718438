//! The methods for boards that are too wide to count, against the frontier sweep. The boards here are
//! past brute force, and large enough for legs to cross and for subtours to be hard to merge.

use super::maze;
use super::puzzles::{everyday, paired, seeded};
use mazeways::engine::{self, Budget, Engine, Solver};
use mazeways::puzzle::{Length, Maze, Path};
use num_bigint::BigUint;
use proptest::prelude::*;
use serde_json::{Value, json};

fn paths_from(maze: &Maze, rank: &BigUint, budget: Budget) -> mazeways::Result<Vec<Path>> {
    engine::enumerate(maze, rank, budget)?.take(2).collect()
}

fn with_pairs() -> impl Strategy<Value = Value> {
    everyday(5..=6).prop_flat_map(|mut puzzle| {
        (puzzle["shape"], puzzle["checkpoints"]) = (json!("path"), json!([]));
        paired(puzzle, 4)
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn searches_and_diagrams_agree_with_the_sweep(puzzle in prop_oneof![4 => everyday(5..=7), 1 => with_pairs()]) {
        let maze = &maze(puzzle);
        let (eager, swept) = (Budget::default().eager(), Budget::default().preferring(Engine::Frontier));
        let count = engine::count(maze, swept)?;
        prop_assert_eq!(&engine::count(maze, eager)?, &count);
        prop_assert_eq!(engine::shortest_length(maze, eager)?, engine::shortest_length(maze, swept)?);
        prop_assert_eq!(engine::longest_length(maze, eager)?, engine::longest_length(maze, swept)?);
        prop_assert_eq!(engine::heatmap(maze, eager)?, engine::heatmap(maze, swept)?);
        prop_assert_eq!(engine::lengths(maze, Budget::default())?, engine::lengths(maze, swept)?);
        let found = engine::find_path(maze, eager)?;
        prop_assert_eq!(found.is_some(), count > BigUint::ZERO);
        if let Some(path) = found {
            prop_assert!(maze.is_loop() || maze.is_goal(path.cells[path.cells.len() - 1]));
            prop_assert!(Solver::new(maze, swept)?.count_after(&path.cells)? > BigUint::ZERO);
        }
        for rank in [BigUint::ZERO, &count * 2_u32 / 3_u32] {
            prop_assert_eq!(paths_from(maze, &rank, eager)?, paths_from(maze, &rank, swept)?);
        }
    }
}

#[test]
fn wide_boards_have_their_best_paths_found() {
    let length = |puzzle, ask: fn(&Maze, Budget) -> mazeways::Result<Option<Length>>| {
        ask(&maze(puzzle), Budget::default()).unwrap().map(|it| it.straight)
    };
    // Corners of one colour leave out one cell of an even board, and none of an odd one.
    assert_eq!(length(json!({ "size": [30, 30] }), engine::longest_length), Some(898));
    assert_eq!(length(json!({ "size": [31, 31] }), engine::longest_length), Some(960));
    let loops = json!({ "size": [25, 25], "shape": "loop" });
    assert_eq!(length(loops.clone(), engine::longest_length), Some(624));
    assert_eq!(length(loops, engine::shortest_length), Some(4));
    assert_eq!(
        length(json!({ "size": [250, 250], "shape": "loop" }), engine::shortest_length),
        Some(4)
    );
    // Twelve stars on a diagonal, in a shuffled order, are all on one shortest path.
    let stars = Vec::from_iter((1..13).map(|it| [it * 5 % 13 * 2; 2]));
    assert_eq!(
        length(json!({ "size": [30, 30], "visits": stars }), engine::shortest_length),
        Some(58)
    );
    let exact = json!({ "size": [30, 30], "moves": "eight", "within": [77, 77] });
    assert_eq!(length(exact, engine::shortest_length), Some(77));
    // The first leg cuts the board in two, and the third would have to cross it.
    let crossed = json!({ "size": [30, 30], "checkpoints": [[29, 15], [29, 3], [0, 15]] });
    assert_eq!(length(crossed, engine::shortest_length), None);
}

#[test]
fn the_first_longest_path_of_a_wide_board_goes_down_and_then_right() {
    let board = maze(json!({ "size": [25, 25], "paths": "longest" }));
    let path = paths_from(&board, &BigUint::ZERO, Budget::default()).unwrap().remove(0);
    assert_eq!(path.cells.len(), 625);
    assert!(path.moves.starts_with(&("D".repeat(24) + &"R".repeat(23) + "U")));
}

#[test]
fn free_ends_on_a_large_tree_give_a_path_for_each_two_cells() {
    let recipe = json!({ "kind": "perfect", "size": [101, 101], "seed": 1 });
    let mut puzzle = json!(mazeways::generate(serde_json::from_value(recipe).unwrap()).unwrap());
    (puzzle["starts"], puzzle["goals"]) = (json!("any"), json!("any"));
    let tree = maze(puzzle);
    let budget = Budget::new(64 << 20).preferring(Engine::Frontier);
    assert_eq!(engine::count(&tree, budget), Ok(tree.board.open_area().pow(2).into()));
}
