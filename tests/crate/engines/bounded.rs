//! Counts by the number of moves, on boards past brute force: the flat table with polynomials, the
//! sweep that drops hopeless states, and the short end of a histogram.

use super::puzzles::{grids, seeded};
use super::{forcing, maze};
use mazeways::engine::{self, Budget, Engine};
use num_bigint::BigUint;
use proptest::prelude::*;
use serde_json::json;

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn all_three_ways_agree(mut puzzle in grids(6..=10), least in 0..30_usize, more in 0..12_usize) {
        puzzle["paths"] = json!("all");
        let preferring = |engine| Budget::default().preferring(engine);
        let mut lengths = engine::lengths(&maze(puzzle.clone()), preferring(Engine::Frontier))?;
        prop_assert_eq!(&engine::lengths(&maze(puzzle.clone()), preferring(Engine::FlatTable))?, &lengths);
        lengths.truncate(least + more + 1);
        let expected: BigUint = lengths.iter().skip(least).sum();
        puzzle["within"] = json!([least, least + more]);
        for budget in [preferring(Engine::FlatTable), Budget::default().eager()] {
            prop_assert_eq!(&engine::count(&maze(puzzle.clone()), budget)?, &expected);
        }
    }
}

fn binomial(n: u32, k: u32) -> BigUint {
    (1..=k).fold(1_u32.into(), |product: BigUint, it| product * (n - k + it) / it)
}

/// Formulas for the paths across an empty square with no step back, and with one.
fn two_shortest_lengths(side: u32) -> [BigUint; 2] {
    let steps = side - 1;
    [binomial(2 * steps, steps), binomial(2 * steps, steps + 2) * (2 * steps)]
}

#[test]
fn the_short_end_of_a_wide_board_follows_the_formula() {
    let small = engine::lengths(&maze(json!({ "size": [5, 5] })), Budget::default()).unwrap();
    assert_eq!([small[8].clone(), small[10].clone()], two_shortest_lengths(5));

    let (board, hurried) = (maze(json!({ "size": [40, 40] })), Budget::default().within(3e8));
    assert!(engine::lengths(&board, hurried).is_err());
    let short = engine::short_lengths(&board, hurried).unwrap();
    assert_eq!([short[78].clone(), short[80].clone()], two_shortest_lengths(40));
    assert_eq!(short[..78].iter().sum::<BigUint>(), BigUint::ZERO);
}

#[test]
fn the_short_end_of_a_small_board_is_all_of_it() {
    for puzzle in [json!({ "size": [5, 6] }), json!({ "size": [4, 5], "shape": "loop" })] {
        let board = maze(puzzle);
        assert_eq!(
            engine::short_lengths(&board, Budget::default()),
            engine::lengths(&board, Budget::default())
        );
    }
}

#[test]
fn counts_of_several_primes_agree_with_the_sweep() {
    for within in [json!(null), json!([null, 80]), json!([101, 140])] {
        let board = maze(json!({ "size": [8, 22], "walls": [[3, 4]], "within": within }));
        let swept = engine::lengths(&board, forcing(Engine::Frontier, &board));
        for threads in [1, 3] {
            let flat = forcing(Engine::FlatTable, &board).with_threads(threads);
            assert_eq!(engine::lengths(&board, flat), swept);
        }
    }
}
