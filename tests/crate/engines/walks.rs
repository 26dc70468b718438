//! Walks and portals beyond the engines' answers, which `against_brute_force.rs` checks: replay, hints,
//! links, limits, messages and published counts. The first test takes pairs too.

use super::puzzles::{pairs, portals, seeded, walks};
use super::{cells_of, maze};
use crate::tests::brute_force;
use mazeways::challenge::{ClueKind, Route, carried_along, hint, make_unique, replay, uniqueness};
use mazeways::engine::{self, Budget};
use mazeways::link::{Extras, decode, encode};
use mazeways::puzzle::{Cell, Maze, Puzzle};
use mazeways::{BigUint, Error};
use proptest::prelude::*;
use serde_json::{Value, json};

fn walk(rules: Value) -> Value {
    let mut puzzle = json!({ "shape": "walk", "paths": "shortest" });
    puzzle.as_object_mut().unwrap().extend(rules.as_object().unwrap().clone());
    puzzle
}

/// The key is in a dead end, to the left of the start.
fn key_behind() -> Value {
    walk(json!({ "grid": ["..S..G"], "keys": [[0, 0, "a"]], "doors": [[0, 4, "a"]] }))
}

fn follow(puzzle: Value, moves: &str) -> String {
    let maze = maze(puzzle);
    replay(&maze, &Route::parse(moves, &maze).unwrap(), Budget::default()).unwrap().message
}

proptest! {
    #![proptest_config(seeded(1000))]

    /// A route follows a solution for a while, and then wanders.
    #[test]
    fn replay_hints_and_links_agree_with_brute_force(
        puzzle in prop_oneof![3 => walks(), 1 => portals(), 3 => pairs()],
        (chosen, kept, choices) in (0..999_usize, 0..12_usize, proptest::collection::vec(0..8_usize, 0..4)),
    ) {
        prop_assume!(!brute_force::is_bad(&puzzle) && puzzle["shape"] != "loop");
        let (maze, budget) = (maze(puzzle.clone()), Budget::default());
        let link = decode(&encode(&maze, &Extras::default())?)?;
        prop_assert_eq!(&Maze::new(&link.puzzle)?, &maze);
        let all = brute_force::paths(&puzzle).ok_or(TestCaseError::reject("too many"))?;
        let Some(path) = engine::enumerate(&maze, &(chosen % all.len().max(1)).into(), budget)?.next() else {
            return Ok(());
        };
        let path = path?;
        prop_assert!(replay(&maze, &Route::parse(&path.moves, &maze)?, budget)?.solved);
        let mut cells = path.cells[..path.cells.len().min(1 + kept)].to_vec();
        for choice in choices {
            let successors = maze.successors(cells[cells.len() - 1]);
            cells.extend(successors.get(choice % successors.len().max(1)));
        }
        let replayed = replay(&maze, &Route::Cells(cells.clone()), budget)?;
        prop_assert_eq!(replayed.solved, all.contains(&cells_of(&maze.path(cells.clone()))));

        let (advice, mut cells) = (hint(&maze, &Route::Cells(cells), budget)?, replayed.path.cells);
        let begins_one = |cells: &[Cell]| all.iter().any(|it| it.starts_with(&cells_of(&maze.path(cells.into()))));
        let good = cells.len() - advice.take_back;
        prop_assert!(advice.take_back == 0 || !begins_one(&cells[..=good]));
        cells.truncate(good);
        cells.extend(advice.next);
        prop_assert!(begins_one(&cells));
        prop_assert_eq!(uniqueness(&maze, &[], budget)?.solutions.len(), all.len().min(2));
        for kind in ClueKind::ALL {
            if let Ok(made) = make_unique(&maze, &path.cells, kind, budget) {
                let left = brute_force::paths(&json!(made.puzzle));
                prop_assert!(left.is_none_or(|it| it == [cells_of(&path)]), "{kind:?}");
            }
        }
    }
}

#[test]
fn a_walk_fetches_a_key_from_a_dead_end() {
    let (maze, budget) = (maze(key_behind()), Budget::default());
    let path = engine::find_path(&maze, budget).unwrap().unwrap();
    assert_eq!(path.moves, "LLRRRRR");
    assert_eq!(engine::heatmap(&maze, budget).unwrap(), [1_u32, 2, 2, 1, 1, 1].map(BigUint::from));
    let keys = Vec::from_iter(carried_along(&maze, &path.cells).into_iter().map(|it| it.keys));
    assert_eq!(keys, ["", "", "a", "a", "a", "a", "a", "a"]);
    let advice = hint(&maze, &Route::Cells(path.cells[..1].into()), budget).unwrap();
    assert_eq!(advice.reason.unwrap().text, "Fetch key a next.");
}

/// Walks on a square lattice that return to their start: the squares of the central binomial
/// coefficients (OEIS A002894). The board is wide enough to have no effect.
#[test]
fn walks_of_exactly_so_many_moves_match_a_formula() {
    let mut binomial = BigUint::from(1_u32);
    for half in 1..=40_u32 {
        binomial = binomial * (4 * half - 2) / half;
        let maze = maze(json!({
            "size": [81, 81], "starts": [[40, 40]], "goals": [[40, 40]],
            "shape": "walk", "within": [2 * half, 2 * half],
        }));
        let (wanted, prime) = (binomial.pow(2), BigUint::from(1_000_000_007_u32));
        assert_eq!(engine::count(&maze, Budget::default()).unwrap(), wanted);
        assert_eq!(engine::count_modulo(&maze, &prime, Budget::default()).unwrap(), wanted % prime);
    }
}

#[test]
fn many_moves_and_generous_limits_need_little_memory() {
    let budget = Budget::new(2 << 20);
    let long = maze(json!({ "size": [30, 30], "shape": "walk", "within": [null, 2000] }));
    assert!(engine::count_modulo(&long, &7_u32.into(), budget).is_ok());
    let keys =
        Vec::from_iter((0..).zip('a'..='z').map(|(at, letter)| json!([at / 5, at % 5, letter])));
    let no_doors = maze(walk(json!({ "size": [12, 12], "keys": keys })));
    assert_eq!(engine::count(&no_doors, budget), Ok(705_432_u32.into()));
    let unbreakable = json!({ "size": [20, 20], "shape": "walk", "within": [null, 300] });
    let mut breakable = unbreakable.clone();
    (breakable["walls"], breakable["breaks"]) = (json!([[1, 1], [1, 2]]), json!(300));
    assert_eq!(engine::count(&maze(breakable), budget), engine::count(&maze(unbreakable), budget));
    assert!(engine::find_path(&long, budget).unwrap().is_some());
    // The goal is fenced off, so only the limits could end these searches.
    let fenced = json!([[8, 9, "D"], [9, 8, "R"]]);
    let walls = Vec::from_iter((0..9).map(|at| [at, 5]));
    let generous = walk(json!({
        "size": [10, 10], "walls": walls, "fences": fenced, "breaks": u32::MAX, "within": [null, u32::MAX],
    }));
    assert_eq!(engine::count(&maze(generous), budget), Ok(BigUint::ZERO));
}

#[test]
fn too_many_states_or_moves_are_refused() {
    let stars = |count: u32| Vec::from_iter((0..count).map(|at| [at / 9, at % 9]));
    let crowded = maze(walk(json!({ "size": [9, 9], "visits": stars(40) })));
    let endless = maze(json!({ "size": [50, 50], "shape": "walk", "within": [null, u32::MAX] }));
    let jumps = json!({ "size": [20, 20], "numbers": vec![[20; 20]; 20], "stride": "jump", "within": [300, null] });
    for (maze, cause) in [(crowded, "states"), (endless, "memory"), (maze(walk(jumps)), "states")] {
        let refusal = engine::count(&maze, Budget::new(16 << 20));
        assert!(matches!(&refusal, Err(Error::TooLarge(it)) if it.contains(cause)), "{refusal:?}");
    }
    let puzzle = serde_json::from_value(walk(json!({ "size": [9, 9], "visits": stars(65) })));
    assert!(matches!(Maze::new(&puzzle.unwrap()), Err(Error::TooLarge(_))));
}

#[test]
fn a_forbidden_combination_is_named() {
    let portals = json!([[0, 0, "a"], [1, 1, "a"]]);
    let cases = [
        (json!({ "keys": [[0, 1, "a"]] }), "keys: this rule needs the `shape` walk"),
        (json!({ "shape": "loop", "turn": 1 }), "turn: this rule needs the `shape` walk"),
        (
            walk(json!({ "breaks": 1, "stride": "roll" })),
            "breaks: this rule needs the `stride` step",
        ),
        (json!({ "shape": "walk", "within": [3, null] }), "upper bound in `within`"),
        (walk(json!({ "paths": "longest" })), "needs `paths` shortest"),
        (walk(json!({ "portals": portals, "straight": [1, 3] })), "portals: "),
        (walk(json!({ "straight": [3, 2] })), "straight: the least, 3, is over the most, 2"),
        (walk(json!({ "doors": [[5, 0, "a"]] })), "doors: the cell at [5, 0] is outside"),
    ];
    for (mut puzzle, cause) in cases {
        puzzle["size"] = json!([2, 2]);
        let error = Maze::new(&serde_json::from_value(puzzle).unwrap()).unwrap_err();
        assert!(matches!(&error, Error::BadInput(it) if it.contains(cause)), "{error}");
    }
    let capital = serde_json::from_value::<Puzzle>(json!({ "keys": [[0, 0, "A"]] }));
    assert!(capital.unwrap_err().to_string().contains("a small letter"));
}

#[test]
fn a_refused_move_names_its_rule() {
    let runs = || walk(json!({ "size": [3, 4], "straight": [2, 2] }));
    let turns = walk(json!({ "size": [3, 3], "turn": 10 }));
    let cases = [
        (key_behind(), "RR", "this door needs key a"),
        (key_behind(), "LLRLRRRRR", "is 2 moves longer than a shortest walk"),
        (walk(json!({ "grid": ["S##G"], "breaks": 1 })), "RR", "may break only 1 wall"),
        (runs(), "RD", "each straight run has exactly 2 moves"),
        (runs(), "RRR", "each straight run has exactly 2 moves"),
        (runs(), "RRL", "cannot turn back"),
        (turns, "RDRD", "34"),
        (walk(json!({ "grid": ["SG."], "visits": [[0, 2]] })), "R", "misses row 1, column 3"),
    ];
    for (puzzle, moves, cause) in cases {
        let message = follow(puzzle, moves);
        assert!(message.contains(cause), "{moves}: {message}");
    }
}

#[test]
fn a_count_of_no_walks_is_explained() {
    let door = json!([[0, 1, "b"]]);
    let cases = [
        (
            json!({ "grid": ["S.G"], "doors": door }),
            "row 1, column 2 stays locked, since there is no key b",
        ),
        (
            json!({ "grid": ["S..G"], "doors": door, "keys": [[0, 2, "b"]] }),
            "no walk can reach key b",
        ),
        (json!({ "grid": ["S##G"], "breaks": 1 }), "breaks more than 1 wall"),
        (json!({ "grid": ["S#.G"], "breaks": 1, "arrows": [[0, 2, "L"]] }), "however many walls"),
        (
            json!({ "grid": ["S.G"], "stride": "roll", "within": [2, 2] }),
            "2 moves. The shortest has 1.",
        ),
        (json!({ "grid": ["S#G"] }), "Walls cut the goal off"),
        (
            json!({ "grid": ["S..G"], "straight": [null, 2] }),
            "each straight run has at most 2 moves",
        ),
        (json!({ "grid": ["SG#."], "visits": [[0, 3]] }), "No walk can land on the star"),
        (json!({ "grid": ["S.G"], "within": [5, 5] }), "every move changes colour"),
        (json!({ "grid": ["S..G"], "within": [null, 2] }), "The shortest has 3."),
    ];
    for (rules, cause) in cases {
        let sentence = engine::why_none(&maze(walk(rules)), Budget::default()).unwrap();
        assert!(sentence.contains(cause), "{sentence}");
    }
}
