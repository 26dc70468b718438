//! Each rule on a board small enough to work out by eye.

use super::maze;
use mazeways::engine::{self, Budget};
use mazeways::puzzle::{Maze, Puzzle};
use serde_json::{Value, json};

fn moves(puzzle: Value) -> Vec<String> {
    let maze = maze(puzzle);
    engine::enumerate(&maze, &0_u32.into(), Budget::default())
        .unwrap()
        .map(|path| path.unwrap().moves)
        .collect()
}

#[test]
fn steps_come_in_the_order_of_their_offsets() {
    assert_eq!(moves(json!({ "size": [2, 3] })), ["DRR", "DRURD", "RDR", "RRD"]);
    assert_eq!(moves(json!({ "size": [2, 2], "moves": "up-left" })), ["LU", "UL"]);
    assert_eq!(moves(json!({ "size": [2, 3], "moves": "knight" })), ["DR2"]);
    assert_eq!(moves(json!({ "size": [2, 2], "fences": [[0, 0, "D"]] })), ["RD"]);
}

#[test]
fn corners_decide_the_diagonals() {
    let has_diagonal = |grid, corners| {
        moves(json!({ "grid": grid, "moves": "eight", "corners": corners })).contains(&"DR".into())
    };
    let by_rule = |grid| ["cut", "one-side", "never"].map(|corners| has_diagonal(grid, corners));
    assert_eq!(by_rule(["..", ".."]), [true, true, true]);
    assert_eq!(by_rule([".#", ".."]), [true, true, false]);
    assert_eq!(by_rule([".#", "#."]), [true, false, false]);
}

#[test]
fn jumps_clear_walls_and_balls_roll_past_goals() {
    let jumping = |stride| json!({ "grid": ["..#."], "numbers": [[3, 2, 1, 0]], "stride": stride });
    assert_eq!(moves(jumping("jump")), ["R R2", "R3"]);
    assert_eq!(moves(jumping("jump-exact")), ["R3"]);
    assert!(moves(json!({ "grid": ["S.G."], "stride": "roll" })).is_empty());
    assert_eq!(moves(json!({ "grid": ["S.G."], "stride": "roll-drop" })), ["R"]);
}

#[test]
fn a_path_ends_on_its_first_goal_unless_any_cell_will_do() {
    assert_eq!(moves(json!({ "grid": ["SGG"] })), ["R"]);
    assert_eq!(moves(json!({ "grid": ["S.."], "goals": "any" })), ["", "R", "RR"]);
    assert_eq!(moves(json!({ "grid": ["SSG"] })), ["RR", "R"]);
}

#[test]
fn a_loop_is_written_once_from_its_first_cell() {
    assert_eq!(moves(json!({ "size": [2, 3], "shape": "loop" })), ["DRRULL", "DRUL", "DRUL"]);
}

#[test]
fn the_shortest_way_by_a_checkpoint_never_revisits_a_cell() {
    let by = |checkpoint| json!({ "grid": ["S.G", "...", "..."], "paths": "shortest", "checkpoints": [checkpoint] });
    assert_eq!(moves(by([2, 0])), ["DDRRUU", "DDRURU", "DDRUUR"]);
}

#[test]
fn a_zero_says_why() {
    for (puzzle, cause) in [
        (json!({ "grid": ["#."] }), "The start is on a wall"),
        (json!({ "grid": ["S#G"] }), "Walls cut the goal off"),
        (json!({ "grid": ["G.S"], "moves": "right-down" }), "not with these moves"),
        (json!({ "grid": ["S.G."], "stride": "roll" }), "never stops"),
        (json!({ "size": [4, 4], "paths": "cover" }), "Parity"),
        (json!({ "size": [2, 3], "paths": "meet" }), "6 open cells"),
        (json!({ "grid": ["S.G"], "arrows": [[0, 1, "L"]] }), "against an arrow"),
        (json!({ "grid": ["S#", "#G"], "moves": "eight", "arrows": [[0, 0, "U"]] }), "an arrow"),
        (json!({ "size": [3, 3], "within": [5, 5] }), "changes colour"),
        (
            json!({ "grid": ["S.G"], "numbers": [[0, 2, 2]], "climb": [null, 1] }),
            "change in height",
        ),
        (json!({ "grid": ["S.G", "..#"], "visits": [[1, 2]] }), "row 2, column 3, which is a wall"),
        (
            json!({ "grid": ["S.G", "#.#"], "visits": [[0, 1], [1, 1]] }),
            "No path can land on the star in row 2",
        ),
        (json!({ "grid": ["S..G"], "checkpoints": [[0, 2], [0, 1]] }), "the checkpoints in order"),
        (json!({ "size": [3, 3], "within": [null, 3] }), "at most 3 moves. The shortest has 4."),
        (json!({ "size": [3, 3], "within": [9, null] }), "only 9 open cells"),
        (json!({ "size": [1, 5], "shape": "loop" }), "make a ring"),
        (
            json!({ "size": [3, 3], "shape": "loop", "paths": "cover" }),
            "cannot alternate round a loop",
        ),
    ] {
        let reason = engine::why_none(&maze(puzzle), Budget::default()).unwrap();
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn a_bad_puzzle_names_its_fault() {
    for (puzzle, cause) in [
        (json!({}), "no board"),
        (json!({ "grid": ["..", "."] }), "row 1 has 1 cells"),
        (json!({ "grid": [".?"] }), "'?' at [0, 1]"),
        (json!({ "size": [2, 2], "goals": [[2, 0]] }), "goal at [2, 0] is outside"),
        (json!({ "size": [2, 2], "moves": [[0, 0]] }), "goes nowhere"),
        (json!({ "size": [2, 2], "numbers": [[1, 1]] }), "there are 1 rows"),
        (
            json!({ "size": [2, 2], "arrows": [[2, 0, "R"]] }),
            "arrows: the arrow at [2, 0] is outside",
        ),
        (json!({ "size": [2, 2], "visits": [[0, 2]] }), "visits: the cell at [0, 2] is outside"),
        (
            json!({ "size": [2, 2], "checkpoints": [[0, 1], [0, 1]] }),
            "checkpoints: [0, 1] is given twice",
        ),
        (json!({ "size": [2, 2], "within": [-1, 2] }), "within: expected numbers from 0"),
        (json!({ "size": [2, 2], "climb": [2, 1] }), "climb: the least, 2, is over the most, 1"),
        (json!({ "size": [2, 2], "shape": "loop", "checkpoints": [[0, 1]] }), "`checkpoints`"),
        (json!({ "size": [2, 2], "shape": "loop", "paths": "meet" }), "`meet`"),
        (
            json!({ "size": [2, 2], "shape": "loop", "moves": "right-down" }),
            "from [0, 0] to [1, 0] cannot",
        ),
    ] {
        let error = Maze::new(&serde_json::from_value::<Puzzle>(puzzle).unwrap()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
