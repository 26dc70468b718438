//! Seeded random puzzles.

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::ops::RangeInclusive;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn cell(rows: u32, columns: u32) -> impl Strategy<Value = [u32; 2]> + Clone {
    (0..rows, 0..columns).prop_map(Into::into)
}

/// Mostly none, so that each rule is often alone and the paths are not always ruled out.
fn some<T: Strategy + Clone>(item: T, most: usize) -> impl Strategy<Value = Vec<T::Value>> + Clone {
    prop_oneof![3 => vec(item.clone(), 0), 2 => vec(item, 1..=most)]
}

fn interval(bounds: RangeInclusive<i32>) -> impl Strategy<Value = Value> {
    let bounded =
        (weighted(0.7, bounds.clone()), weighted(0.7, bounds)).prop_map(|pair| match pair {
            (Some(a), Some(b)) => json!([a.min(b), a.max(b)]),
            open => json!(open),
        });
    prop_oneof![2 => Just(Value::Null), 1 => bounded]
}

/// Walls, fences and visits, with a loop or one start and one goal anywhere: what the flat table takes.
pub fn grids(sides: RangeInclusive<u32>) -> impl Strategy<Value = Value> {
    (sides.clone(), sides).prop_flat_map(|(rows, columns)| {
        let (cell, most) = (cell(rows, columns), (rows * columns / 6) as usize);
        let fences = vec((0..rows, 0..columns, select(&["R", "D"])), 0..=most);
        let rules = (select(&["all", "cover"]), select(&["path", "path", "loop"]), some(cell.clone(), 3));
        let parts = (vec(cell.clone(), 0..=most), fences, cell.clone(), cell, rules);
        parts.prop_map(move |(walls, fences, start, goal, (paths, shape, visits))| {
            json!({
                "size": [rows, columns], "walls": walls, "fences": fences,
                "starts": [start], "goals": [goal], "paths": paths, "shape": shape, "visits": visits,
            })
        })
    })
}

/// Any rules of paths and loops, but no portals.
pub fn anything() -> impl Strategy<Value = Value> {
    any_rules_on(grids(1..=5))
}

fn any_rules_on(grids: impl Strategy<Value = Value>) -> impl Strategy<Value = Value> {
    grids.prop_flat_map(|puzzle| {
        let [rows, columns] = [0, 1].map(|axis| puzzle["size"][axis].as_u64().unwrap() as u32);
        let listed = |count| vec(cell(rows, columns), count).prop_map(Value::from);
        let ends = || prop_oneof![3 => listed(1..2), 2 => listed(2..4), 1 => Just(json!("any"))];
        let offset = (-2..=2, -2..=2).prop_filter("it must move", |&by| by != (0, 0));
        let moves = prop_oneof![
            4 => select(&["four", "four", "eight", "knight", "right-down", "up-left"]).prop_map(Value::from),
            1 => vec(offset, 1..6).prop_map(|offsets| json!(offsets)),
        ];
        let rules = (
            select(&["step", "step", "step", "step", "jump", "jump-exact", "roll", "roll-drop"]),
            select(&["cut", "one-side", "never"]),
            select(&["all", "all", "all", "shortest", "shortest", "longest", "longest", "cover", "meet"]),
            select(&["moves", "distance", "cost"]),
        );
        let numbers = vec(vec(0..4, columns as usize), rows as usize);
        let arrow = (0..rows, 0..columns, select(&["D", "L", "R", "U", "D", "L", "R", "U", "DL", "DR", "UL", "UR"]));
        let more = (some(arrow, 5), some(cell(rows, columns), 3), interval(0..=14), interval(-3..=3));
        (ends(), ends(), moves, numbers, rules, more).prop_map(move |(starts, goals, moves, numbers, rules, more)| {
            let ((stride, corners, paths, length), (arrows, mut checkpoints, within, climb)) = (rules, more);
            let mut seen = HashSet::new();
            checkpoints.retain(|&cell| seen.insert(cell));
            json!({
                "size": puzzle["size"], "walls": puzzle["walls"], "fences": puzzle["fences"],
                "starts": starts, "goals": goals, "moves": moves, "numbers": numbers,
                "stride": stride, "corners": corners, "paths": paths, "length": length,
                "shape": puzzle["shape"], "visits": puzzle["visits"], "within": within,
                "arrows": arrows, "checkpoints": checkpoints, "climb": climb,
            })
        })
    })
}

/// A key, a door or a portal on the board of a puzzle.
fn lettered(puzzle: &Value) -> impl Strategy<Value = Value> + Clone + use<> {
    let [rows, columns] = [0, 1].map(|axis| puzzle["size"][axis].as_u64().unwrap() as u32);
    (0..rows, 0..columns, select(&["a", "a", "b"])).prop_map(|it| json!(it))
}

fn merged(mut puzzle: Value, more: Value) -> Value {
    puzzle.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    puzzle
}

/// Boxed, since the types of the three would otherwise add up on the stack.
fn small_puzzles() -> impl Strategy<Value = Value> {
    prop_oneof![any_rules_on(grids(1..=4)).boxed(), grids(2..=4).boxed(), everyday(2..=4).boxed()]
}

/// Portals, with any rules of paths and loops.
pub fn portals() -> impl Strategy<Value = Value> {
    small_puzzles().prop_flat_map(|puzzle| {
        let portals = vec(lettered(&puzzle), 2..=5);
        portals.prop_map(move |portals| merged(puzzle.clone(), json!({ "portals": portals })))
    })
}

/// Pairs, with any rules and sometimes portals. A few of them have a combination that is not allowed.
pub fn pairs() -> impl Strategy<Value = Value> {
    let boards = prop_oneof![
        any_rules_on(grids(2..=4)).boxed(),
        grids(3..=4).boxed(),
        everyday(3..=4).boxed()
    ];
    (boards, prop::bool::weighted(0.03)).prop_flat_map(|(mut puzzle, is_careless)| {
        if !is_careless {
            let paths =
                if puzzle["paths"] == "meet" { json!("all") } else { puzzle["paths"].take() };
            puzzle = merged(puzzle, json!({ "shape": "path", "checkpoints": [], "paths": paths }));
        }
        let portals = prop_oneof![4 => Just(Vec::new()), 1 => vec(lettered(&puzzle), 2..=4)];
        (paired(puzzle, 3), portals)
            .prop_map(|(it, portals)| merged(it, json!({ "portals": portals })))
    })
}

/// The puzzle with up to `most` pairs. Their cells are seldom on walls, which would leave no solution.
pub fn paired(puzzle: Value, most: usize) -> impl Strategy<Value = Value> + use<> {
    let [rows, columns] = [0, 1].map(|axis| puzzle["size"][axis].as_u64().unwrap() as usize);
    let cells = Vec::from_iter((0..rows * columns).map(|it| json!([it / columns, it % columns])));
    let counts = prop_oneof![1 => Just(1), 5 => 2..=most];
    (Just(cells).prop_shuffle(), counts, prop::bool::weighted(0.9)).prop_map(
        move |(cells, count, are_open)| {
            let pairs = Vec::from_iter(cells.as_chunks::<2>().0.iter().take(count));
            let mut walls = puzzle["walls"].as_array().unwrap().clone();
            walls.retain(|wall| !are_open || !pairs.iter().any(|pair| pair.contains(wall)));
            merged(puzzle.clone(), json!({ "pairs": pairs, "walls": walls }))
        },
    )
}

/// Walks, with any rules. A few of them have a combination that is not allowed.
pub fn walks() -> impl Strategy<Value = Value> {
    small_puzzles().prop_flat_map(|puzzle| {
        let bounded = (weighted(0.6, 0..=6), 0..=2).prop_map(|(least, more)| {
            json!({ "paths": "all", "within": [least, least.unwrap_or(3) + more] })
        });
        let paths = prop_oneof![20 => Just(json!({ "paths": "shortest" })), 10 => bounded, 1 => Just(json!({}))];
        let locks = (vec(lettered(&puzzle), 0..=3), vec(lettered(&puzzle), 1..=3))
            .prop_map(|(keys, doors)| json!({ "keys": keys, "doors": doors }));
        let breaks = (1..=3).prop_map(|breaks| json!({ "breaks": breaks }));
        let facing = weighted(0.5, select(&["D", "L", "R", "U", "UR"]));
        let turn = (1..=3, facing).prop_map(|(turn, facing)| json!({ "turn": turn, "facing": facing }));
        let straight = (weighted(0.5, 0..=2), weighted(0.7, 2..=3)).prop_map(|it| json!({ "straight": it }));
        let portals = vec(lettered(&puzzle), 2..=4).prop_map(|it| json!({ "portals": it }));
        let rule = prop_oneof![3 => locks, 3 => breaks, 2 => turn, 2 => straight, 1 => portals];
        (paths, vec(rule, 0..=3), prop::bool::weighted(0.05)).prop_map(move |(paths, rules, is_careless)| {
            let needs_steps = rules.iter().any(|rule| rule["portals"].is_null()) && !is_careless;
            let stride = if needs_steps { json!("step") } else { puzzle["stride"].clone() };
            let walk = merged(puzzle.clone(), json!({ "shape": "walk", "stride": stride }));
            rules.into_iter().fold(merged(walk, paths), merged)
        })
    })
}

/// A few walls, and one or two rules about a whole path that often leave many paths.
pub fn everyday(sides: RangeInclusive<u32>) -> impl Strategy<Value = Value> {
    (sides.clone(), sides).prop_flat_map(|(rows, columns)| {
        let cell = cell(rows, columns);
        let stops = proptest::collection::btree_set(cell.clone(), 1..=4);
        let demand = prop_oneof![
            Just(json!({})),
            Just(json!({ "goals": "any" })),
            Just(json!({ "shape": "loop" })),
            stops.clone().prop_map(|stops| json!({ "checkpoints": stops })),
            stops.clone().prop_map(|stops| json!({ "visits": stops })),
            stops.prop_map(|stops| json!({ "visits": stops, "shape": "loop" })),
            (4..20, 0..6).prop_map(|(least, more)| json!({ "within": [least, least + more] })),
            vec((0..rows, 0..columns, select(&["D", "L", "R", "U"])), 1..4)
                .prop_map(|arrows| json!({ "arrows": arrows })),
        ];
        let paths = select(&["all", "all", "shortest", "longest", "cover"]);
        let length = (select(&["moves", "cost"]), vec(vec(0..5, columns as usize), rows as usize));
        let board = (vec(cell.clone(), 0..5), cell.clone(), cell);
        (board, demand, paths, length).prop_map(
            move |((walls, start, goal), demand, paths, (length, numbers))| {
                let puzzle = json!({
                    "size": [rows, columns], "walls": walls, "starts": [start], "goals": [goal],
                    "paths": paths, "length": length, "numbers": numbers,
                });
                merged(puzzle, demand)
            },
        )
    })
}
