//! The further rules on boards past brute force, against formulas and against each other.

use super::{forcing, maze};
use mazeways::challenge::{Route, replay};
use mazeways::engine::{self, Budget, Engine};
use num_bigint::BigUint;
use serde_json::{Value, json};

fn count(puzzle: Value) -> BigUint {
    engine::count(&maze(puzzle), Budget::default()).unwrap()
}

#[test]
fn moving_down_left_and_right_chooses_one_column_in_each_row() {
    let puzzle = json!({ "size": [100, 100], "moves": [[1, 0], [0, -1], [0, 1]] });
    assert_eq!(count(puzzle), BigUint::from(100_u32).pow(99));
}

#[test]
fn lengths_add_up_to_the_count_and_agree_with_each_rule_about_them() {
    let with = |key: &str, value: Value| count(json!({ "size": [11, 11], key: value }));
    let lengths = engine::lengths(&maze(json!({ "size": [11, 11] })), Budget::default()).unwrap();
    assert_eq!(lengths.iter().sum::<BigUint>().to_string(), "1568758030464750013214100");
    assert_eq!(lengths[20], BigUint::from(184_756_u32));
    assert_eq!(
        [&lengths[120]; 2],
        [&with("paths", json!("cover")), &with("paths", json!("longest"))]
    );
    assert_eq!(lengths[50..=90].iter().sum::<BigUint>(), with("within", json!([50, 90])));
}

#[test]
fn a_visit_keeps_the_paths_that_the_heat_map_shows_there() {
    for mut puzzle in [
        json!({ "size": [9, 9], "arrows": [[2, 2, "R"], [5, 6, "U"]] }),
        json!({ "size": [8, 8], "within": [30, 44] }),
        json!({ "size": [8, 8], "shape": "loop" }),
    ] {
        let heat = engine::heatmap(&maze(puzzle.clone()), Budget::default()).unwrap();
        puzzle["visits"] = json!([[0, 5]]);
        assert_eq!(count(puzzle), heat[5]);
    }
}

#[test]
fn the_orders_of_checkpoints_add_up_to_the_visits() {
    let [a, b, c] = [[1, 5], [4, 2], [6, 6]];
    let orders = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
    let in_order = orders.map(|order| count(json!({ "size": [8, 8], "checkpoints": order })));
    assert_eq!(
        in_order.iter().sum::<BigUint>(),
        count(json!({ "size": [8, 8], "visits": [a, b, c] }))
    );
}

#[test]
fn a_narrow_board_is_swept_past_many_checkpoints() {
    let checkpoints = Vec::from_iter((0..40).map(|at| [1, 2 + 3 * at]));
    let maze = maze(json!({ "size": [3, 122], "checkpoints": checkpoints }));
    let there = engine::count(&maze, forcing(Engine::Frontier, &maze)).unwrap();
    let backwards = Vec::from_iter(checkpoints.iter().rev());
    let puzzle = json!({ "size": [3, 122], "checkpoints": backwards, "starts": [[2, 121]], "goals": [[0, 0]] });
    assert!(there.bits() > 100 && there == count(puzzle));
}

#[test]
fn plain_facts_about_wide_boards_need_no_sweep() {
    let find =
        |puzzle| engine::find_path(&maze(puzzle), Budget::default()).unwrap().map(|it| it.moves);
    assert_eq!(find(json!({ "size": [300, 300], "shape": "loop" })), Some("DRUL".into()));
    assert_eq!(find(json!({ "size": [30, 30], "within": [71, 71] })), None);
    let checkpoints = [[0, 10], [19, 0], [0, 19], [10, 0]];
    let tight = maze(json!({ "size": [20, 20], "within": [null, 5], "checkpoints": checkpoints }));
    assert_eq!(
        engine::why_none(&tight, Budget::default()).unwrap(),
        "No path has at most 5 moves."
    );
}

#[test]
fn the_sweep_and_the_search_agree_on_many_checkpoints() {
    let checkpoints = [[1, 3], [0, 6], [3, 5], [2, 2], [5, 1], [4, 4]];
    let maze = maze(json!({ "size": [7, 7], "paths": "cover", "checkpoints": checkpoints }));
    let count = |engine| engine::count(&maze, forcing(engine, &maze)).unwrap();
    assert_eq!(count(Engine::Frontier), count(Engine::DynamicProgramming));
    assert_ne!(count(Engine::Frontier), BigUint::ZERO);
}

#[test]
fn shortest_paths_by_a_visit_are_counted_on_a_board_too_wide_to_sweep() {
    let routes = |down: u32, right: u32| {
        (down + 1..=down + right).product::<BigUint>() / (1..=right).product::<BigUint>()
    };
    let puzzle = json!({ "size": [60, 60], "paths": "shortest", "visits": [[10, 40]] });
    assert_eq!(count(puzzle), routes(10, 40) * routes(49, 19));
}

#[test]
fn the_shortest_loops_of_an_open_board_are_its_squares() {
    let puzzle = json!({ "size": [70, 70], "shape": "loop", "paths": "shortest" });
    assert_eq!(count(puzzle), BigUint::from(69_u32 * 69));
}

#[test]
fn a_path_by_many_stops_is_found_on_a_board_too_wide_to_sweep() {
    let maze = maze(json!({
        "size": [40, 40], "visits": [[25, 3], [3, 25], [30, 30]],
        "checkpoints": [[15, 3], [3, 15], [10, 10], [2, 2], [38, 1], [1, 38]],
    }));
    let path = engine::find_path(&maze, Budget::default()).unwrap().unwrap();
    assert!(replay(&maze, &Route::Cells(path.cells), Budget::default()).unwrap().solved);
}

#[test]
fn a_board_too_large_to_store_refuses_the_rules_that_it_cannot_heed() {
    for (key, value) in [
        ("arrows", json!([[0, 0, "R"]])),
        ("climb", json!([1, null])),
        ("visits", json!([[5, 5]])),
        ("checkpoints", json!([[5, 5]])),
        ("within", json!([null, 9])),
        ("length", json!("cost")),
    ] {
        let maze = maze(json!({ "size": [9999, 9999], "moves": "right-down", key: value }));
        assert!(engine::shortest_length(&maze, Budget::default()).is_err(), "{key}");
        assert!(engine::count_modulo(&maze, &7_u32.into(), Budget::default()).is_err(), "{key}");
    }
}
