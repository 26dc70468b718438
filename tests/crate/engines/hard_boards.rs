//! The methods for boards that are too wide to count, against the frontier sweep. The boards here are
//! past brute force, and large enough for legs to cross and for subtours to be hard to merge.

use super::maze;
use super::puzzles::{everyday, seeded};
use mazeways::engine::{self, Budget, Engine};
use mazeways::puzzle::{Maze, Path};
use num_bigint::BigUint;
use proptest::prelude::*;

fn paths_from(maze: &Maze, rank: &BigUint, budget: Budget) -> mazeways::Result<Vec<Path>> {
    engine::enumerate(maze, rank, budget)?.take(2).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn searches_and_diagrams_agree_with_the_sweep(puzzle in everyday(5..=7)) {
        let maze = &maze(puzzle);
        let (eager, swept) = (Budget::default().eager(), Budget::default().preferring(Engine::Frontier));
        let count = engine::count(maze, swept)?;
        prop_assert_eq!(&engine::count(maze, eager)?, &count);
        prop_assert_eq!(engine::shortest_length(maze, eager)?, engine::shortest_length(maze, swept)?);
        prop_assert_eq!(engine::longest_length(maze, eager)?, engine::longest_length(maze, swept)?);
        prop_assert_eq!(engine::heatmap(maze, eager)?, engine::heatmap(maze, swept)?);
        prop_assert_eq!(engine::lengths(maze, Budget::default())?, engine::lengths(maze, swept)?);
        prop_assert_eq!(engine::find_path(maze, eager)?.is_some(), count > BigUint::ZERO);
        for rank in [BigUint::ZERO, &count * 2_u32 / 3_u32] {
            prop_assert_eq!(paths_from(maze, &rank, eager)?, paths_from(maze, &rank, swept)?);
        }
    }
}
