//! The teaching algorithms on walks and portals, against the engine.

use crate::tests::small_puzzles::maze;
use crate::tests::terrain::{walks, with_portals};
use mazeways::engine::{Budget, count, enumerate, shortest_length};
use mazeways::error::Error;
use mazeways::puzzle::{Maze, Prefix};
use mazeways::trace::{
    Backtracking, Bfs, CostTable, CountTable, Direction, Flood, Marks, Search, Strategy,
};
use num_bigint::BigUint;
use serde_json::{Value, json};
use std::collections::BTreeSet;

const END: u64 = u64::MAX;

fn walk(mut puzzle: Value) -> Maze {
    (puzzle["shape"], puzzle["paths"]) = (json!("walk"), json!("shortest"));
    maze(puzzle)
}

fn key_in_a_dead_end() -> Maze {
    walk(json!({ "grid": [".S.G"], "keys": [[0, 0, "a"]], "doors": [[0, 2, "a"]] }))
}

#[test]
fn every_search_finds_a_legal_walk_and_knows_whether_it_is_a_shortest() {
    for puzzle in walks() {
        let maze = maze(puzzle.clone());
        let least = shortest_length(&maze, Budget::default()).unwrap().map(|it| it.to_f64());
        for &strategy in Strategy::ALL {
            let end = Search::new(&maze, strategy, None, None).unwrap().picture(END);
            let is_best = end.length.zip(least).map(|(found, least)| (found - least).abs() < 1e-9);
            assert_eq!((end.length.is_some(), end.optimal), (least.is_some(), is_best), "{puzzle}");
            let must_be_best = matches!(strategy, Strategy::Dijkstra | Strategy::Astar);
            assert!(!must_be_best || is_best != Some(false), "{puzzle} {strategy:?}");
            let mut prefix = Prefix::new(&maze);
            assert!(end.path.iter().rev().all(|&it| prefix.push(Some(it)).is_ok()), "{puzzle}");
            let layers = end.layers.unwrap();
            let labels = BTreeSet::from_iter(layers.iter().map(|layer| &layer.label));
            assert_eq!(labels.len(), layers.len(), "two layers have one label: {puzzle}");
        }
    }
}

#[test]
fn marking_states_counts_the_shortest_walks_and_marking_cells_says_when_it_is_wrong() {
    let mut verdicts = [0, 0];
    for puzzle in walks() {
        let maze = maze(puzzle.clone());
        let Ok(search) = Bfs::new(&maze, true, Marks::States) else { continue };
        let right = search.picture(END);
        assert_eq!(right.step.answer, count(&maze, Budget::default()).ok(), "{puzzle}");
        let end = Bfs::new(&maze, true, Marks::Cells).unwrap().picture(END);
        let is_wrong = (&end.step.answer, end.path.len()) != (&right.step.answer, right.path.len());
        assert_eq!(end.step.sentence.contains("is wrong"), is_wrong, "{puzzle}");
        verdicts[usize::from(is_wrong)] += 1;
    }
    assert!(verdicts.iter().all(|&it| it > 20), "{verdicts:?}");
}

#[test]
fn sentences_say_what_a_state_holds() {
    let sentence = |marks, step| {
        Bfs::new(&key_in_a_dead_end(), false, marks).unwrap().picture(step).step.sentence
    };
    assert_eq!(
        [sentence(Marks::States, 4), sentence(Marks::Cells, 4), sentence(Marks::Cells, END)],
        [
            "Queue a new state, row 1, column 2 with key a: distance 2.",
            "Skip row 1, column 2 with key a: its cell is already marked.",
            "It gives up, which is wrong: marking states finds a walk of 4 moves.",
        ]
    );
    let rules = json!({ "grid": ["S#.G"], "breaks": 1, "straight": [2, 3], "visits": [[0, 2]] });
    let layers = Bfs::new(&walk(rules), false, Marks::States).unwrap().picture(0).layers.unwrap();
    assert_eq!(layers[2].label, "1 wall broken, the star, heading right for 2 moves");
}

#[test]
fn too_many_states_are_refused() {
    let keys = Vec::from_iter((0..20).map(|at| json!([at, at, char::from(b'a' + at)])));
    let puzzles = [
        json!({ "size": [100, 100], "keys": keys }),
        json!({ "size": [2, 2], "within": [4_000_000_000_u32, null] }),
    ];
    for puzzle in puzzles {
        let refusal = Search::new(&walk(puzzle), Strategy::Dijkstra, None, None).err().unwrap();
        assert!(matches!(refusal, Error::TooLarge(why) if why.contains("too many states")));
    }
}

#[test]
fn the_algorithms_that_know_only_cells_refuse_walks() {
    let maze = key_in_a_dead_end();
    let refusals = [
        CountTable::new(&maze, Direction::FromStart).err(),
        CostTable::new(&maze, Direction::FromStart).err(),
        Backtracking::new(&maze, None, false).err(),
        Flood::new(&maze).err(),
    ];
    for refusal in refusals {
        assert!(refusal.unwrap().to_string().ends_with("try breadth-first search"));
    }
}

#[test]
fn backtracking_goes_through_portals_in_the_order_of_paths() {
    let mut compared = 0;
    for mut puzzle in with_portals() {
        (puzzle["paths"], puzzle["within"]) = (json!("all"), json!([null, 3]));
        let maze = maze(puzzle.clone());
        let paths = enumerate(&maze, &BigUint::ZERO, Budget::default()).unwrap();
        let paths = Vec::from_iter(paths.map(Result::unwrap));
        let last = |order: Option<&[String]>| {
            Backtracking::new(&maze, order, true).unwrap().picture(END, Budget::default())
        };
        let mut end = last(None);
        assert_eq!(end.recent, paths[paths.len().saturating_sub(10)..], "{puzzle}");
        end.order.reverse();
        assert_eq!([end.found, last(Some(&end.order)).found], [paths.len() as u64; 2], "{puzzle}");
        compared += paths.len();
    }
    assert!(compared > 200);
}
