use super::puzzles::{anything, grids, pairs, portals, seeded, walks};
use super::{cells_of, every_engine, maze};
use crate::tests::brute_force::{self, Cell};
use mazeways::Error;
use mazeways::engine::{self, Budget, Engine, Solver};
use mazeways::puzzle::{Length, Maze};
use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use std::cell::RefCell;

/// Gives the engines that counted some path.
fn check_every_answer(puzzle: &Value) -> Result<Vec<Engine>, TestCaseError> {
    let maze = Maze::new(&serde_json::from_value(puzzle.clone())?);
    prop_assert_eq!(maze.is_err(), brute_force::is_bad(puzzle));
    let Ok(maze) = &maze else { return Ok(Vec::new()) };
    let paths = brute_force::paths(puzzle).ok_or(TestCaseError::reject("too many paths"))?;
    let (mut heat, mut lengths) = (vec![BigUint::ZERO; maze.board.area() as usize], Vec::new());
    for path in &paths {
        for &[row, column] in path {
            heat[(row * i64::from(maze.board.columns()) + column) as usize] += 1_u32;
        }
        let moves = brute_force::moves(puzzle, path);
        lengths.resize(lengths.len().max(moves + 1), BigUint::ZERO);
        lengths[moves] += 1_u32;
    }
    let mut engines = Vec::new();
    for budget in every_engine() {
        prop_assert_eq!(engine::count(maze, budget)?, paths.len().into());
        prop_assert_eq!(
            engine::count_modulo(maze, &7_u32.into(), budget)?,
            (paths.len() % 7).into()
        );
        let found = Solver::new(maze, budget)?.heatmap(&[])?;
        prop_assert_eq!((&found.through, found.total), (&heat, paths.len().into()));
        prop_assert_eq!(&engine::lengths(maze, budget)?, &lengths);
        check_paths(maze, &paths, budget)?;
        engines.extend((!paths.is_empty()).then_some(engine::explain(maze, budget)?.engine));
    }
    match engine::why_none(maze, Budget::default()) {
        Ok(reason) => prop_assert!(paths.is_empty() && reason.ends_with('.')),
        Err(error) => prop_assert!(!paths.is_empty() && matches!(error, Error::BadInput(_))),
    }
    Ok(engines)
}

fn check_paths(maze: &Maze, paths: &[Vec<Cell>], budget: Budget) -> Result<(), TestCaseError> {
    for from in [0, paths.len() / 3, paths.len().saturating_sub(1), paths.len(), paths.len() + 999]
    {
        let limit = if from == 0 { usize::MAX } else { 3 };
        let listed = engine::enumerate(maze, &from.into(), budget)?.take(limit);
        prop_assert!(
            listed.map(|it| cells_of(&it.unwrap())).eq(paths
                .iter()
                .skip(from)
                .take(limit)
                .cloned())
        );
    }
    let mut drawn: Vec<_> = engine::sample(maze, 1, budget)?.take(3).collect::<Result<_, _>>()?;
    drawn.extend(engine::find_path(maze, budget)?);
    prop_assert_eq!(drawn.len(), if paths.is_empty() { 0 } else { 4 });
    prop_assert!(drawn.iter().all(|path| paths.contains(&cells_of(path))));
    let Some(path) = drawn.first() else { return Ok(()) };
    let (solver, cells) = (Solver::new(maze, budget)?, cells_of(path));
    for length in 1..=cells.len() {
        let sharing = paths.iter().filter(|it| it.starts_with(&cells[..length])).count();
        prop_assert_eq!(solver.count_after(&path.cells[..length])?, sharing.into());
    }
    Ok(())
}

/// Each of the `engines` must have had its share of the puzzles.
fn check_many(puzzles: impl Strategy<Value = Value>, cases: u32, engines: &[Engine]) {
    let ran = RefCell::new(Vec::new());
    let check =
        |puzzle| check_every_answer(&puzzle).map(|engines| ran.borrow_mut().extend(engines));
    TestRunner::new(seeded(cases)).run(&puzzles, check).unwrap();
    for engine in engines {
        let runs = ran.borrow().iter().filter(|&it| it == engine).count();
        assert!(runs > cases as usize / 10, "{engine:?} ran {runs} times");
    }
}

#[test]
fn under_any_rules() {
    use Engine::*;
    check_many(anything(), 4000, &[DynamicProgramming, Frontier, Backtracking]);
}

#[test]
fn with_portals() {
    use Engine::*;
    check_many(portals(), 500, &[DynamicProgramming, Frontier, Backtracking]);
}

#[test]
fn of_pairs() {
    use Engine::*;
    check_many(pairs(), 3000, &[Frontier, Backtracking]);
}

#[test]
fn of_walks() {
    use Engine::*;
    check_many(walks(), 3000, &[DynamicProgramming, Frontier, Backtracking]);
}

#[test]
fn on_grids() {
    use Engine::*;
    check_many(grids(2..=5), 1500, &[DynamicProgramming, FlatTable, Frontier, Backtracking]);
}

fn rounded(length: f64) -> u64 {
    (length * 1e6).round() as u64
}

fn exact(length: Option<Length>) -> Option<u64> {
    length.map(|it| rounded(it.to_f64()))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn best_lengths_and_distances_agree(mut puzzle in prop_oneof![3 => anything(), 1 => portals(), 2 => pairs()]) {
        puzzle["paths"] = json!("all");
        if brute_force::is_bad_loop(&puzzle) {
            puzzle["shape"] = json!("path");
        }
        prop_assume!(!brute_force::is_bad_pairs(&puzzle));
        let (maze, budget) = (maze(puzzle.clone()), Budget::default());
        let paths = brute_force::paths(&puzzle).ok_or(TestCaseError::reject("too many paths"))?;
        let lengths = paths.iter().map(|path| rounded(brute_force::length(&puzzle, path)));
        for budget in [budget, budget.eager()] {
            prop_assert_eq!(exact(engine::shortest_length(&maze, budget)?), lengths.clone().min());
            prop_assert_eq!(exact(engine::longest_length(&maze, budget)?), lengths.clone().max());
        }
        let distances = brute_force::distances(&puzzle).into_iter().map(|it| it.map(rounded));
        prop_assert!(engine::distances(&maze, budget)?.into_iter().map(exact).eq(distances));
    }

    #[test]
    fn shortest_lengths_and_distances_of_walks_agree(mut puzzle in walks()) {
        prop_assume!(!brute_force::is_bad_walk(&puzzle));
        let (maze, budget) = (maze(puzzle.clone()), Budget::default());
        puzzle["paths"] = json!("shortest");
        let walks = brute_force::paths(&puzzle).ok_or(TestCaseError::reject("too many walks"))?;
        let least = walks.first().map(|walk| rounded(brute_force::length(&puzzle, walk)));
        prop_assert_eq!(exact(engine::shortest_length(&maze, budget)?), least);
        let distances = brute_force::distances(&puzzle).into_iter().map(|it| it.map(rounded));
        prop_assert!(engine::distances(&maze, budget)?.into_iter().map(exact).eq(distances));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// These are past brute force, and wide enough for every part of the flat table's program.
    #[test]
    fn the_two_sweeps_agree_on_larger_grids(puzzle in grids(6..=11)) {
        compare_sweeps(puzzle)?;
    }

    #[test]
    fn the_two_sweeps_agree_on_covering_open_boards(
        (rows, columns) in (5..=9_u32, 5..=9_u32),
        ends in proptest::array::uniform4(0..72_u32),
    ) {
        compare_sweeps(json!({
            "size": [rows, columns], "paths": "cover",
            "starts": [[ends[0] % rows, ends[1] % columns]], "goals": [[ends[2] % rows, ends[3] % columns]],
        }))?;
    }
}

/// A puzzle that leaves the flat table nothing to count is no test of it, so another is drawn.
fn compare_sweeps(puzzle: Value) -> Result<(), TestCaseError> {
    let (maze, flat) = (maze(puzzle), Budget::default().preferring(Engine::FlatTable));
    prop_assume!(engine::planned_engine(&maze, flat)?.engine == Engine::FlatTable);
    let swept = engine::count(&maze, Budget::default().preferring(Engine::Frontier))?;
    prop_assert_eq!(engine::count(&maze, flat)?, swept);
    if maze.board.area() <= 72 {
        let heat = engine::heatmap(&maze, Budget::default().preferring(Engine::Frontier))?;
        prop_assert_eq!(engine::heatmap(&maze, flat)?, heat);
    }
    Ok(())
}
