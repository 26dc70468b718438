//! A board too large to store must answer as a stored one does that holds the same walls.

use super::maze;
use super::puzzles::{grids, seeded};
use mazeways::engine::{self, Budget};
use proptest::prelude::*;
use serde_json::{Value, json};

fn resized(puzzle: &Value, side: u32, moves: &str) -> mazeways::puzzle::Maze {
    let mut puzzle = puzzle.clone();
    (puzzle["size"], puzzle["moves"], puzzle["paths"]) =
        (json!([side, side]), json!(moves), json!("all"));
    (puzzle["shape"], puzzle["visits"]) = (json!("path"), json!([]));
    maze(puzzle)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn on_shortest_length(puzzle in grids(2..=14), moves in prop::sample::select(&["four", "right-down", "up-left"])) {
        let length = |side| engine::shortest_length(&resized(&puzzle, side, moves), Budget::default());
        prop_assert_eq!(length(1_000_000_000)?, length(16)?);
    }

    #[test]
    fn on_counts_modulo_a_prime(
        mut puzzle in grids(2..=14),
        moves in prop::sample::select(&["right-down", "up-left"]),
        prime in prop::sample::select(&[2_u32, 7, 1_000_000_007]),
    ) {
        puzzle["fences"] = json!([]);
        let count = |side| engine::count_modulo(&resized(&puzzle, side, moves), &prime.into(), Budget::default());
        prop_assert_eq!(count(5000)?, count(16)?);
    }
}
