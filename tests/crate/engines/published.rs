//! Counts from the On-Line Encyclopedia of Integer Sequences.

use super::{forcing, maze};
use mazeways::engine::{self, Budget, Engine};
use num_bigint::BigUint;
use serde_json::{Value, json};

/// The puzzle behind one term of a sequence, and how many of its paths make one of the sequence's.
pub fn term(sequence: &str, rows: u32, columns: u32) -> (Value, u32) {
    let lower_left = json!([[rows - 1, 0]]);
    let mut puzzle = match sequence {
        "A007764" | "A064298" => json!({}),
        "A001184" | "A333580" => json!({ "paths": "cover" }),
        "A000532" => json!({ "paths": "cover", "goals": lower_left }),
        "A271507" => json!({ "goals": lower_left }),
        "A120443" => json!({ "paths": "cover", "starts": "any", "goals": "any" }),
        "A145157" => json!({ "paths": "cover", "goals": "any" }),
        "A001850" => json!({ "moves": [[1, 0], [0, 1], [1, 1]] }),
        "A140518" => json!({ "moves": "eight" }),
        "A165134" => {
            json!({ "moves": "knight", "paths": "cover", "starts": "any", "goals": "any" })
        }
        "A140517" => json!({ "shape": "loop" }),
        "A003763" => json!({ "shape": "loop", "paths": "cover" }),
        "A001230" => json!({ "shape": "loop", "paths": "cover", "moves": "knight" }),
        _ => panic!("no puzzle for {sequence}"),
    };
    puzzle["size"] = json!([rows, columns]);
    (puzzle, if sequence == "A120443" && rows > 1 { 2 } else { 1 })
}

#[test]
fn each_engine_gives_the_published_counts() {
    use Engine::*;
    const SWEEPS: &[Engine] = &[FlatTable, Frontier];
    for (sequence, side, published, engines) in [
        ("A007764", 5, "8512", &[FlatTable, Frontier, Backtracking][..]),
        ("A007764", 12, "182413291514248049241470885236", SWEEPS),
        ("A001184", 5, "104", &[FlatTable, Frontier, Backtracking]),
        ("A001184", 13, "17337631013706758184626", SWEEPS),
        ("A000532", 10, "1013346943033", SWEEPS),
        ("A271507", 9, "3046540983075504", SWEEPS),
        ("A120443", 7, "13535280", &[Frontier]),
        ("A145157", 8, "180160012", &[Frontier]),
        ("A001850", 10, "1462563", &[DynamicProgramming, Backtracking]),
        ("A140518", 6, "22132498074021", &[Frontier]),
        ("A165134", 5, "1728", &[Frontier, Backtracking]),
        ("A165134", 6, "6637920", &[Frontier]),
        ("A140517", 5, "9349", &[FlatTable, Frontier, Backtracking]),
        ("A140517", 11, "988808811046283595068099", SWEEPS),
        ("A003763", 12, "1076226888605605706", SWEEPS),
        ("A001230", 6, "9862", &[Frontier]),
    ] {
        let (puzzle, each) = term(sequence, side, side);
        let (maze, published) = (maze(puzzle), published.parse::<BigUint>().unwrap() * each);
        for &engine in engines {
            let count = engine::count(&maze, forcing(engine, &maze));
            assert_eq!(count.as_ref(), Ok(&published), "{sequence}({side})");
        }
    }
}

#[test]
fn one_way_counts_are_binomial_coefficients() {
    let product = |factors: std::ops::RangeInclusive<u32>| factors.product::<BigUint>();
    let board = maze(json!({ "size": [301, 201], "moves": "right-down" }));
    assert_eq!(engine::count(&board, Budget::default()), Ok(product(301..=500) / product(1..=200)));
}

#[test]
fn the_chooser_picks_the_engine_that_suits() {
    let comb: Vec<_> = (0..30)
        .map(|row| if row % 5 == 0 { ".....".repeat(4) + "." } else { ".####".repeat(4) + "." })
        .collect();
    for (puzzle, expected) in [
        (json!({ "size": [9, 9], "moves": "right-down" }), Engine::DynamicProgramming),
        (json!({ "size": [9, 9], "paths": "shortest" }), Engine::DynamicProgramming),
        (json!({ "size": [14, 14] }), Engine::FlatTable),
        (json!({ "grid": comb }), Engine::Frontier),
        (json!({ "size": [5, 5], "moves": "eight" }), Engine::Frontier),
        (json!({ "size": [8, 8], "moves": [[1, 0], [0, 1], [-1, -1]] }), Engine::Frontier),
        (
            json!({ "size": [30, 30], "moves": [[1, 0], [0, 1], [0, -1]] }),
            Engine::DynamicProgramming,
        ),
        (json!({ "size": [12, 12], "visits": [[3, 4], [8, 2]] }), Engine::FlatTable),
        (json!({ "size": [12, 12], "shape": "loop" }), Engine::FlatTable),
        (json!({ "size": [9, 9], "within": [20, 30] }), Engine::FlatTable),
        (json!({ "size": [19, 19], "within": [null, 44] }), Engine::Frontier),
        (json!({ "size": [80, 80] }), Engine::Backtracking),
    ] {
        let choice = engine::planned_engine(&maze(puzzle), Budget::default()).unwrap();
        assert_eq!(choice.engine, expected, "{choice}");
    }
}
