use super::maze;
use mazeways::engine::{self, Budget, Engine, Share, Solver};
use serde_json::json;

/// OEIS A007764.
const EMPTY_15: &str = "227449714676812739631826459327989863387613323440";

#[test]
fn every_kind_of_slot_gives_the_published_count() {
    let board = maze(json!({ "size": [15, 15] }));
    for (mebibytes, threads) in [(1024, 1), (1024, 2), (1024, 3), (1024, 64), (9, 1), (6, 4)] {
        let budget = Budget::new(mebibytes << 20).with_threads(threads);
        assert_eq!(engine::count(&board, budget).unwrap().to_string(), EMPTY_15);
    }
}

#[test]
fn shares_from_separate_solvers_make_the_count() {
    // A small room with two ways through, and then the same board.
    let row =
        |at| ["..", ".."].get(at).unwrap_or(&"##").to_string() + if at == 1 { "." } else { "#" };
    let grid = Vec::from_iter((0..15).map(|at| row(at) + &".".repeat(15)));
    for puzzle in [json!({ "grid": grid }), json!({ "size": [15, 15] }), json!({ "size": [4, 4] })]
    {
        let maze = maze(puzzle);
        let solver = || Solver::new(&maze, Budget::default()).unwrap();
        let shares = solver().shares(3);
        assert_eq!(shares > 1, maze.board.area() > 16);
        let each = (0..shares).rev().map(|index| solver().count_share(index, 3).unwrap());
        assert_eq!(Share::join(&Vec::from_iter(each)), solver().count().ok());
        assert!(solver().count_share(shares, 3).is_err());
    }
}

#[test]
fn workers_share_one_memory_budget() {
    let board = maze(json!({ "size": [20, 20] }));
    let shares = |memory| Solver::new(&board, Budget::new(memory)).unwrap().shares(16);
    assert_eq!([1 << 30, 600 << 20].map(shares), [2, 1]);
}

#[test]
fn a_sweep_in_parts_gives_the_published_count() {
    let kings = maze(json!({ "size": [9, 9], "moves": "eight" }));
    let count = engine::count(&kings, Budget::default().with_threads(3)).unwrap();
    // OEIS A140518.
    assert_eq!(count.to_string(), "2460791237088492025876789478191411");
}

#[test]
fn lengths_swept_in_parts_add_up_to_the_heat_of_the_flat_table() {
    let (board, budget) = (maze(json!({ "size": [12, 12] })), Budget::default().with_threads(2));
    let lengths = engine::lengths(&board, budget.preferring(Engine::Frontier)).unwrap();
    let cells: num_bigint::BigUint =
        (1_u32..).zip(lengths).map(|(cells, paths)| cells * paths).sum();
    assert_eq!(cells, engine::heatmap(&board, budget).unwrap().into_iter().sum());
}

#[test]
fn no_answer_depends_on_the_threads() {
    let (board, small) = (maze(json!({ "size": [11, 20] })), maze(json!({ "size": [6, 6] })));
    let answers = |threads| {
        let budget = Budget::default().with_threads(threads);
        let listed = engine::count(&small, budget.preferring(Engine::Backtracking)).unwrap();
        assert_eq!(listed, 1_262_816_u32.into());
        let samples = Vec::from_iter(engine::sample(&board, 3, budget).unwrap().take(3));
        (engine::heatmap(&board, budget).unwrap(), samples)
    };
    assert_eq!(answers(1), answers(4));
}

#[test]
fn shares_from_separate_solvers_make_the_heat_map() {
    let board = maze(json!({ "size": [14, 18], "walls": [[0, 1], [1, 1], [6, 6]] }));
    let solver = || Solver::new(&board, Budget::default()).unwrap();
    let shares = solver().heat_shares(4);
    assert_eq!(shares, 2);
    let each = Vec::from_iter((0..shares).map(|index| solver().heat_share(index, shares).unwrap()));
    let heat = solver().heatmap(&each.concat()).unwrap();
    assert_eq!(Ok(heat.total), solver().count());
    assert_eq!(Ok(heat.through), engine::heatmap(&board, Budget::default()));
}
