use super::{every_engine, maze};
use mazeways::Error;
use mazeways::engine::{self, Budget, Engine};
use num_bigint::BigUint;
use serde_json::{Value, json};
use std::cell::RefCell;

fn refusal(puzzle: Value, budget: Budget) -> String {
    match engine::count(&maze(puzzle), budget) {
        Err(Error::TooLarge(cause)) => cause,
        other => panic!("not refused: {other:?}"),
    }
}

#[test]
fn a_count_that_cannot_fit_says_why() {
    assert!(refusal(json!({ "size": [22, 22] }), Budget::default()).contains("limit of 1 GiB"));
    assert!(refusal(json!({ "size": [14, 14] }), Budget::new(1 << 20)).contains("limit of 1 MiB"));
    assert!(
        refusal(json!({ "size": [12, 12], "moves": "eight" }), Budget::default())
            .contains("more memory")
    );
    assert!(
        refusal(json!({ "size": [200, 200] }), Budget::default()).contains("ways side by side")
    );
    let one_way_loops = json!({ "size": [30, 30], "moves": [[1, 0], [0, 1], [-1, -1]] });
    assert!(refusal(one_way_loops, Budget::default()).contains("would take too long"));
}

#[test]
fn a_refusal_names_a_size_only_if_that_is_enough() {
    let flagged = |memory| Budget::new(memory).with_memory_flag("--memory");
    let board = maze(json!({ "size": [13, 13] }));
    let advice = refusal(json!({ "size": [13, 13] }), flagged(400 << 10));
    let (_, size) = advice.split_once("Pass --memory ").unwrap();
    let mebibytes: f64 = size.split_once("MiB").unwrap().0.parse().unwrap();
    let enough = flagged((mebibytes * 1024.0 * 1024.0) as u64);
    assert_eq!(engine::count(&board, enough), engine::count(&board, Budget::default()));

    // A heat map and a sample need more than the count that was refused.
    let heat = engine::heatmap(&board, flagged(400 << 10)).unwrap_err();
    let sample = engine::sample(&board, 1, flagged(400 << 10)).err().unwrap();
    assert!(!format!("{heat} {sample}").contains("Pass"));

    let unknown = refusal(json!({ "size": [10, 10], "moves": "eight" }), flagged(4 << 20));
    assert!(unknown.contains("A larger --memory may do") && !unknown.contains("Pass"), "{unknown}");
    for hopeless in
        [json!({ "size": [30, 30] }), json!({ "size": [19, 4000] }), json!({ "size": [22, 300] })]
    {
        assert!(!refusal(hopeless, flagged(1 << 30)).contains("memory"));
    }
}

#[test]
fn a_modulus_is_carried_through_both_sweeps() {
    let boards = [
        json!({ "size": [4, 300] }),
        json!({ "size": [3, 200], "moves": "eight" }),
        json!({ "size": [4, 150], "paths": "longest" }),
        json!({ "size": [3, 200], "within": [250, 400] }),
    ];
    for maze in boards.map(maze) {
        let exact = engine::count(&maze, Budget::default()).unwrap();
        for modulus in [1, 2, 1 << 31, u32::MAX.into(), 1 << 32, u64::MAX.into(), 1_u128 << 64] {
            for budget in &every_engine()[2..4] {
                let remainder = engine::count_modulo(&maze, &modulus.into(), *budget);
                assert_eq!(remainder, Ok(&exact % modulus));
            }
        }
    }
    let ladder = maze(json!({ "size": [2, 200_000] }));
    let (two, prime) = (BigUint::from(2_u32), BigUint::from(1_000_000_007_u32));
    let truth = two.modpow(&199_999_u32.into(), &prime);
    assert_eq!(engine::count_modulo(&ladder, &prime, Budget::default()), Ok(truth));
}

#[test]
fn a_far_path_is_the_one_that_listing_comes_to() {
    for puzzle in [json!({ "size": [16, 16] }), json!({ "size": [4, 300], "visits": [[3, 7]] })] {
        let maze = maze(puzzle);
        let from = |rank: u64| engine::enumerate(&maze, &rank.into(), Budget::default()).unwrap();
        assert_eq!(from(3000).next(), from(0).nth(3000));
        assert_eq!(from(10_u64.pow(10) + 3000).next(), from(10_u64.pow(10)).nth(3000));
    }
}

#[test]
fn the_flat_table_maps_and_draws_as_the_diagram_does_in_any_memory() {
    let maze = maze(json!({ "size": [11, 24], "walls": [[3, 4], [8, 15]], "starts": [[0, 2]] }));
    let heat = engine::heatmap(&maze, Budget::default().preferring(Engine::Frontier)).unwrap();
    let draw = |budget| Vec::from_iter(engine::sample(&maze, 1, budget).unwrap().take(70));
    for memory in [5 << 20, 1 << 30] {
        let budget = Budget::new(memory).preferring(Engine::FlatTable);
        assert_eq!(engine::heatmap(&maze, budget).unwrap(), heat);
        assert_eq!(draw(budget), draw(Budget::default().preferring(Engine::FlatTable)));
    }
}

#[test]
fn the_first_paths_come_even_where_the_count_cannot() {
    let maze = maze(json!({ "size": [200, 200] }));
    let first = engine::enumerate(&maze, &0_u32.into(), Budget::default())
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(first.moves, "D".repeat(199) + &"R".repeat(199));
}

#[test]
fn a_path_of_half_a_million_cells_needs_no_deep_stack() {
    let row = |row: usize| match row % 4 {
        1 => "#".repeat(998) + ".",
        3 => ".".to_owned() + &"#".repeat(998),
        _ => ".".repeat(999),
    };
    let maze = maze(json!({ "grid": (0..997).map(row).collect::<Vec<_>>() }));
    let budget = Budget::default();
    assert_eq!(engine::count(&maze, budget), Ok(1_u32.into()));
    let first = engine::enumerate(&maze, &0_u32.into(), budget).unwrap().next().unwrap().unwrap();
    assert_eq!(first.cells.len() as u64, maze.board.open_area());
    assert_eq!(engine::sample(&maze, 1, budget).unwrap().next(), Some(Ok(first)));
}

#[test]
fn heat_maps_and_samples_fall_back_on_counts_in_little_memory() {
    let (maze, tight) = (maze(json!({ "size": [6, 6], "moves": "eight" })), Budget::new(1 << 20));
    assert_eq!(
        engine::heatmap(&maze, tight).unwrap(),
        engine::heatmap(&maze, Budget::default()).unwrap()
    );
    let path = engine::sample(&maze, 1, tight).unwrap().next().unwrap().unwrap();
    assert_eq!(path.cells.last(), Some(&[5, 5].into()));
}

#[test]
fn progress_rises_to_the_end() {
    for puzzle in [json!({ "size": [13, 13] }), json!({ "size": [6, 6], "moves": "eight" })] {
        let shares = RefCell::new(Vec::new());
        let record = |share: Option<f64>| shares.borrow_mut().push(share.unwrap());
        engine::count(&maze(puzzle), Budget::default().with_progress(&record)).unwrap();
        let shares = shares.into_inner();
        assert!(
            shares.len() > 10
                && shares.is_sorted_by(|a, b| *a <= b + 1e-9)
                && shares[shares.len() - 1] > 0.99,
            "{shares:?}"
        );
    }
}

#[test]
fn an_engine_is_named_only_for_a_count_that_is_made() {
    let mut outcomes = [0, 0];
    for puzzle in [
        json!({ "size": [13, 13] }),
        json!({ "size": [7, 7], "moves": "eight" }),
        json!({ "size": [9, 9], "within": [30, 60] }),
        json!({ "size": [150, 150], "moves": "right-down" }),
        json!({ "size": [80, 80] }),
        json!({ "size": [100_000, 100_000], "moves": "right-down" }),
    ] {
        let maze = maze(puzzle.clone());
        for budget in [18, 20, 22, 26].map(|power| Budget::new(1 << power)) {
            let refusal = engine::count(&maze, budget).err();
            outcomes[usize::from(refusal.is_some())] += 1;
            assert_eq!(engine::explain(&maze, budget).err(), refusal, "{puzzle}");
        }
    }
    assert!(outcomes.iter().all(|&times| times >= 4), "{outcomes:?}");
}
