//! The search of taut solutions, against a frontier sweep of the whole board.

use super::maze;
use mazeways::challenge::{Route, replay};
use mazeways::engine::{Budget, Engine, count, find_path, heatmap};
use mazeways::random::Random;
use num_traits::Zero;
use serde_json::{Value, json};

/// Pairs at the ends of random lines that share no cell, with a few walls and fences that may block them.
fn wandered(random: &mut Random) -> Value {
    let [rows, columns] = [4, 4].map(|least| least + random.below(3) as i32);
    let mut free = Vec::from_iter((0..rows * columns).map(|it| [it / columns, it % columns]));
    let mut pairs = Vec::new();
    for _ in 0..2 + random.below(5) {
        let mut line = vec![free.swap_remove(random.below(free.len()))];
        while line.len() < 9 && free.len() > 7 {
            let [row, column] = line[line.len() - 1];
            let is_beside = |it: &[i32; 2]| (it[0] - row).abs() + (it[1] - column).abs() == 1;
            let beside = Vec::from_iter((0..free.len()).filter(|&at| is_beside(&free[at])));
            if beside.is_empty() {
                break;
            }
            line.push(free.swap_remove(beside[random.below(beside.len())]));
        }
        pairs.extend((line.len() > 1).then(|| [line[0], line[line.len() - 1]]));
    }
    free.truncate(random.below(3));
    let fences = Vec::from_iter((0..random.below(3)).map(|_| {
        let [row, column] = [rows, columns].map(|it| random.below(it as usize - 1));
        json!([row, column, (["R", "D"][random.below(2)])])
    }));
    let paths = ["all", "all", "cover", "shortest"][random.below(4)];
    json!({ "size": [rows, columns], "pairs": pairs, "walls": free, "fences": fences, "paths": paths })
}

#[test]
fn narrowing_loses_no_solution_and_one_is_found_whenever_there_is_any() {
    let (random, mut solvable) = (&mut Random::new(1), 0);
    let (usual, sweep) = (Budget::default(), Budget::default().preferring(Engine::Frontier));
    for _ in 0..400 {
        let puzzle = wandered(random);
        let maze = maze(puzzle.clone());
        let truth = count(&maze, sweep).unwrap();
        assert_eq!(count(&maze, usual).unwrap(), truth, "{puzzle}");
        assert_eq!(heatmap(&maze, usual.eager()), heatmap(&maze, sweep), "{puzzle}");
        let found = find_path(&maze, usual).unwrap();
        assert_eq!(found.is_none(), truth.is_zero(), "{puzzle}");
        if let Some(path) = found {
            assert!(replay(&maze, &Route::Cells(path.cells), sweep).unwrap().solved, "{puzzle}");
            solvable += 1;
        }
    }
    assert!(solvable > 200, "only {solvable} had a solution");
}

#[test]
fn a_board_too_wide_to_sweep_is_counted_in_little_memory() {
    // Each pair joins the top of a column to its bottom, so no line has room to bend.
    let pairs = Vec::from_iter((0..40).map(|column| [[0, column], [39, column]]));
    let maze = maze(json!({ "size": [40, 40], "pairs": pairs }));
    assert_eq!(count(&maze, Budget::new(16 << 20)).unwrap(), 1_u32.into());
}

#[test]
fn a_row_that_can_be_drawn_in_very_many_ways_is_not_listed() {
    let pairs = Vec::from_iter((0..60).step_by(3).map(|column| [[0, column], [3, column]]));
    let maze = maze(json!({ "size": [4, 60], "pairs": pairs }));
    let budget = Budget::new(16 << 20);
    assert_eq!(count(&maze, budget), count(&maze, budget.preferring(Engine::Frontier)));
    assert!(find_path(&maze, budget).unwrap().is_some());
}
