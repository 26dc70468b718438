use super::maze;
use mazeways::engine::{self, Budget, Engine, Estimate};
use mazeways::generate::{MazeKind, Recipe, generate};
use num_traits::ToPrimitive;
use serde_json::{Value, json};

/// The estimate, once its bounds have been checked against the count.
fn sound_estimate(puzzle: &Value, walks: Option<u64>, budget: Budget) -> Estimate {
    let maze = maze(puzzle.clone());
    let exact = engine::count(&maze, Budget::default()).unwrap().to_f64().unwrap().log10();
    let estimate = engine::estimate(&maze, 1, walks, budget).unwrap();
    let holds = estimate.low - 1e-9 <= exact && exact <= estimate.high + 1e-9;
    assert!(holds, "{puzzle} has 10^{exact} paths: {estimate:?}");
    assert_eq!(estimate.high.is_finite(), estimate.reliable);
    estimate
}

/// A maze of corridors with a few loops, in which a path may begin and end anywhere.
fn near_tree(side: u32) -> Value {
    let (kind, size) = (MazeKind::Loops, (side, side));
    let maze = generate(Recipe { kind, size, seed: 1, density: None, loops: Some(10) }).unwrap();
    json!({ "grid": maze.grid, "starts": "any", "goals": "any" })
}

#[test]
fn intervals_hold_the_exact_count() {
    let (any, walking) = (Budget::default(), Budget::default().preferring(Engine::Backtracking));
    let tours = json!({ "size": [5, 6], "moves": "knight", "paths": "cover", "goals": "any" });
    for (puzzle, walks, budget) in [
        (json!({ "size": [12, 12] }), 12, any),
        (json!({ "size": [11, 11], "paths": "cover" }), 12, any),
        (json!({ "size": [9, 9], "starts": "any", "goals": "any" }), 12, any),
        (json!({ "size": [10, 10], "shape": "loop" }), 12, any),
        (json!({ "size": [9, 9], "arrows": [[3, 3, "R"]], "visits": [[6, 2]] }), 12, any),
        (tours, 12, any),
        (json!({ "size": [8, 8], "pairs": [[[0, 0], [7, 0]], [[2, 3], [5, 6]]] }), 12, any),
        (json!({ "size": [5, 5], "pairs": [[[0, 0], [4, 0]], [[1, 2], [3, 4]]] }), 20_000, walking),
        (json!({ "size": [6, 6] }), 20_000, walking),
        (json!({ "size": [5, 5], "paths": "cover" }), 20_000, walking),
        (json!({ "size": [4, 4], "goals": "any" }), 20_000, walking),
        (json!({ "size": [6, 6], "moves": [[1, 0], [0, 1], [-1, -1]] }), 20_000, walking),
        (json!({ "size": [5, 5], "within": [12, 18] }), 20_000, any),
    ] {
        let estimate = sound_estimate(&puzzle, Some(walks), budget);
        assert!(estimate.high - estimate.low < 0.3, "{puzzle}: {estimate:?}");
    }
}

#[test]
fn trials_that_agree_but_miss_a_part_of_the_maze_give_only_a_lower_bound() {
    // Every loop lies in one room, and a sweep soon drops the state that has not yet begun one.
    let rooms = json!({ "grid": vec!["...........#..........."; 12], "shape": "loop" });
    // A walk to the right leaves by one of 24 goals, and hardly ever reaches the larger room beyond.
    let between = |left: &str, walls: &str, right: &str| [left, &walls.repeat(24), right].concat();
    let mut grid = vec![between(".....S", "..", "......."), between(".....", "#G", "#.......")];
    let lefts = [".....#", ".....#", "G....#", "######"];
    grid.extend(lefts.map(|left| between(left, "##", ".......")));
    grid.push(between("######", "##", "......G"));
    let far_room = json!({ "grid": grid });
    let walking = Budget::default().preferring(Engine::Backtracking);
    for (puzzle, walks, budget) in [(rooms, 12, Budget::default()), (far_room, 20_000, walking)] {
        let estimate = sound_estimate(&puzzle, Some(walks), budget);
        assert!(estimate.to_string().starts_with("estimate: at least "), "{puzzle}: {estimate}");
    }
}

#[test]
fn free_ends_on_a_near_tree_are_not_underestimated() {
    sound_estimate(&near_tree(71), Some(12), Budget::default());
    // Unless trials are asked for, so quick a count is made exactly.
    let counted = sound_estimate(&near_tree(31), None, Budget::default());
    assert_eq!((counted.walks, counted.low), (0, counted.high));
}

#[test]
fn a_board_too_wide_for_the_trials_has_only_a_lower_bound() {
    for side in [40, 70] {
        let maze = maze(json!({ "size": [side, side] }));
        let estimate = engine::estimate(&maze, 1, None, Budget::default()).unwrap();
        assert!(!estimate.reliable && estimate.low > 0.0 && estimate.high == f64::INFINITY);
    }
}

#[test]
fn the_ends_of_an_interval_are_rounded_outwards() {
    let [log10, low, high] = [5.556e9_f64, 1.239e9, 9.991e9].map(f64::log10);
    let estimate = Estimate { log10, low, high, walks: 12, hits: 12, reliable: true };
    assert_eq!(estimate.to_string(), "estimate: about 5.56e9 (95% interval 1.23e9 to 1.00e10)");
}
