//! What if, the parts of a count, and the walls to remove, against brute force.

use super::maze;
use super::puzzles::{anything, everyday, grids, pairs, portals, seeded, walks};
use crate::tests::brute_force::{self, Cell};
use mazeways::engine::{self, Budget, Flips, Solver};
use mazeways::puzzle::Maze;
use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use std::cell::Cell as Counter;
use std::collections::HashSet;

type Checked<T> = Result<T, TestCaseError>;

fn paths_of(puzzle: &Value) -> Checked<Vec<Vec<Cell>>> {
    brute_force::paths(puzzle).ok_or(TestCaseError::reject("too many paths"))
}

fn valid(puzzle: &Value) -> Checked<Maze> {
    prop_assume!(!brute_force::is_bad(puzzle));
    Ok(maze(puzzle.clone()))
}

fn pair(cell: mazeways::puzzle::Cell) -> Cell {
    [cell.row.into(), cell.column.into()]
}

/// The puzzle without these walls and fences.
fn without(puzzle: &Value, removed: &[Value]) -> Value {
    let mut changed = puzzle.clone();
    for key in ["walls", "fences"] {
        changed
            .get_mut(key)
            .and_then(Value::as_array_mut)
            .into_iter()
            .for_each(|all| all.retain(|it| !removed.contains(it)));
    }
    changed
}

/// Runs `check` on many puzzles. It must return true, which says that the puzzle told something, for `telling` of them.
fn check_many(
    puzzles: impl Strategy<Value = Value>,
    cases: u32,
    telling: u32,
    check: fn(&Value) -> Checked<bool>,
) {
    let told = Counter::new(0);
    let run = |puzzle| check(&puzzle).map(|it| told.set(told.get() + u32::from(it)));
    TestRunner::new(ProptestConfig { max_global_rejects: cases, ..seeded(cases) })
        .run(&puzzles, run)
        .unwrap();
    assert!(told.get() >= telling, "only {} puzzles told anything", told.get());
}

fn check_what_if(puzzle: &Value) -> Checked<bool> {
    let (maze, total) = (valid(puzzle)?, paths_of(puzzle)?.len());
    let mut wanted = Vec::new();
    for cell in maze.board.cells().map(|cell| json!(cell)) {
        let mut flipped = without(puzzle, std::slice::from_ref(&cell));
        if flipped == *puzzle {
            flipped["walls"].as_array_mut().unwrap().push(cell);
        }
        if brute_force::is_bad_loop(&flipped) {
            prop_assert!(
                engine::what_if(&maze, Budget::default())
                    .unwrap_err()
                    .to_string()
                    .contains("changed")
            );
            return Ok(false);
        }
        wanted.push(BigUint::from(paths_of(&flipped)?.len()));
    }
    for threads in [1, 3] {
        prop_assert_eq!(&engine::what_if(&maze, Budget::default().with_threads(threads))?, &wanted);
    }
    let fences = maze.board.fences();
    let opened = Vec::from_iter(fences.iter().map(|fence| without(puzzle, &[json!(fence)])));
    if !opened.iter().any(brute_force::is_bad_loop) {
        let found = Flips::new(&maze, &fences, Budget::default(), &|_| {})?.counts;
        for (count, puzzle) in found[wanted.len()..].iter().zip(&opened) {
            prop_assert_eq!(count, &Some(paths_of(puzzle)?.len().into()));
        }
    }
    Ok(wanted.iter().any(|count| *count > total.into()))
}

/// Boards with many walls, under the rules for which all the walls are settled at once.
fn one_way_puzzles() -> impl Strategy<Value = Value> {
    (anything(), 0..3_usize).prop_map(|(mut puzzle, choice)| {
        let rules = [
            json!({ "paths": "shortest" }),
            json!({ "moves": "right-down" }),
            json!({ "paths": "shortest", "stride": "step", "length": "distance" }),
        ];
        let keys = puzzle.as_object_mut().unwrap();
        keys.extend(rules[choice].as_object().unwrap().clone());
        keys.extend(
            json!({ "visits": [], "checkpoints": [], "within": null, "shape": "path" })
                .as_object()
                .unwrap()
                .clone(),
        );
        puzzle
    })
}

#[test]
fn what_if_agrees_with_flipping_and_recounting() {
    check_many(anything(), 700, 15, check_what_if);
    check_many(everyday(2..=4), 150, 20, check_what_if);
    check_many(one_way_puzzles(), 700, 25, check_what_if);
    check_many(portals(), 100, 5, check_what_if);
    check_many(walks(), 200, 10, check_what_if);
    check_many(pairs(), 300, 15, check_what_if);
}

#[test]
fn what_if_needs_no_recount_for_shortest_paths_on_an_open_board() {
    let walls = Vec::from_iter((1..30).map(|at| [2 * at, 59 - 2 * at + at % 3]));
    for rules in [json!(["shortest", "four"]), json!(["all", "right-down"])] {
        let maze =
            maze(json!({ "size": [60, 60], "walls": walls, "paths": rules[0], "moves": rules[1] }));
        let flips =
            Flips::new(&maze, &[], Budget::default(), &|_| panic!("a cell was missing")).unwrap();
        assert!(flips.counts[maze.board.index(walls[10].into())] > Some(flips.total));
    }
}

/// Gives the number of factors, if there is a fork.
fn check_breakdown(puzzle: &Value) -> Checked<Option<usize>> {
    let (maze, paths) = (valid(puzzle)?, paths_of(puzzle)?);
    let solver = Solver::new(&maze, Budget::default())?;
    let fork = solver.fork()?;
    prop_assert_eq!(fork.is_some(), paths.len() > 1 && !maze.is_loop());
    let Some(fork) = fork else { return Ok(None) };
    let shared = Vec::from_iter(fork.shared.iter().copied().map(pair));
    prop_assert!(paths.iter().all(|path| path.starts_with(&shared)));
    let beginning = |path: &Vec<Cell>| path[..path.len().min(shared.len() + 1)].to_vec();
    let groups = paths.chunk_by(|a, b| beginning(a) == beginning(b));
    let wanted =
        Vec::from_iter(groups.map(|group| (beginning(&group[0]), group.len().into())).take(8));
    let found = fork.branches.into_iter().map(|it| (super::cells_of(&it.beginning), it.count));
    prop_assert!(wanted.len() > 1);
    prop_assert_eq!(Vec::from_iter(found), wanted);

    let (factors, mut rests) =
        (solver.factors()?, Vec::from_iter(paths.iter().map(|path| &path[..])));
    for factor in &factors {
        let mut ways = HashSet::new();
        for rest in &mut rests {
            let end = factor.exit.map_or(rest.len() - 1, |exit| {
                rest.iter().position(|&it| it == pair(exit)).unwrap()
            });
            prop_assert!(
                rest[..=end].iter().all(|&cell| factor.cells.iter().any(|&it| pair(it) == cell))
            );
            ways.insert(&rest[..=end]);
            *rest = &rest[end..];
        }
        prop_assert!(ways.len() > 1 && factor.count == ways.len().into());
    }
    prop_assert!(
        factors.is_empty()
            || factors.iter().map(|it| &it.count).product::<BigUint>() == paths.len().into()
    );
    Ok(Some(factors.len()))
}

/// Long, narrow boards with walls, which often have a cell that every path crosses.
fn corridors() -> impl Strategy<Value = Value> {
    (everyday(3..=3), proptest::collection::vec((0..3, 1..9), 4..9)).prop_map(|(mut puzzle, walls)| {
        let board = json!({ "size": [3, 10], "walls": walls, "numbers": null, "starts": [[0, 0]], "goals": [[2, 9]] });
        puzzle.as_object_mut().unwrap().extend(board.as_object().unwrap().clone());
        puzzle
    })
}

#[test]
fn a_count_is_the_sum_of_its_branches_and_the_product_of_its_parts() {
    check_many(anything(), 1000, 20, |puzzle| Ok(check_breakdown(puzzle)?.is_some()));
    check_many(walks(), 400, 20, |puzzle| Ok(check_breakdown(puzzle)?.is_some()));
    check_many(pairs(), 600, 20, |puzzle| Ok(check_breakdown(puzzle)?.is_some()));
    check_many(corridors(), 500, 8, |puzzle| Ok(check_breakdown(puzzle)? > Some(0)));
}

#[test]
fn many_parts_are_grouped() {
    let maze =
        maze(json!({ "grid": ["...#".repeat(20) + ".", "....".repeat(20) + "."], "paths": "all" }));
    let solver = Solver::new(&maze, Budget::default()).unwrap();
    let factors = solver.factors().unwrap();
    assert_eq!(factors.len(), 5);
    assert_eq!(factors.iter().map(|it| &it.count).product::<BigUint>(), solver.count().unwrap());
}

fn check_repair(puzzle: &Value) -> Checked<bool> {
    let maze = valid(puzzle)?;
    let all = Vec::from_iter(
        maze.board
            .walls()
            .iter()
            .map(|it| json!(it))
            .chain(maze.board.fences().iter().map(|it| json!(it))),
    );
    if !paths_of(puzzle)?.is_empty() || all.len() > 7 {
        return Ok(false);
    }
    let works = |removed: &[Value]| {
        let repaired = without(puzzle, removed);
        Ok::<_, TestCaseError>(
            !brute_force::is_bad_loop(&repaired) && !paths_of(&repaired)?.is_empty(),
        )
    };
    let mut fewest = None::<usize>;
    for set in 1..1_u32 << all.len() {
        let some = Vec::from_iter(
            (0..all.len()).filter(|at| set >> at & 1 == 1).map(|at| all[at].clone()),
        );
        if fewest.is_none_or(|it| some.len() < it) && works(&some)? {
            fewest = Some(some.len());
        }
    }
    let found = engine::repair(&maze, Budget::default())?;
    let found = found.map(|it| {
        Vec::from_iter(
            it.walls.iter().map(|it| json!(it)).chain(it.fences.iter().map(|it| json!(it))),
        )
    });
    prop_assert_eq!(found.as_ref().map(Vec::len), fewest);
    prop_assert!(found.is_none() || works(&found.unwrap())?);
    Ok(fewest > Some(1))
}

#[test]
fn a_repair_removes_the_fewest_walls_that_give_a_path() {
    check_many(anything(), 800, 1, check_repair);
    check_many(grids(3..=4), 500, 8, check_repair);
    check_many(portals(), 200, 0, check_repair);
    check_many(walks(), 300, 1, check_repair);
    check_many(pairs(), 600, 3, check_repair);
}

#[test]
fn diagonal_steps_pay_for_the_fences_and_corners_that_they_pass() {
    let kings = (grids(3..=4), proptest::sample::select(&["cut", "one-side", "never"])).prop_map(|(mut puzzle, corners)| {
        let (middle, columns) = (puzzle["size"][0].as_u64().unwrap() / 2, puzzle["size"][1].as_u64().unwrap());
        let fences = Vec::from_iter((0..columns).map(|column| json!([middle - 1, column, "D"])));
        let rules = json!({ "moves": "eight", "corners": corners, "fences": fences, "paths": "all", "shape": "path", "visits": [], "within": null });
        puzzle.as_object_mut().unwrap().extend(rules.as_object().unwrap().clone());
        puzzle
    });
    check_many(kings, 60, 1, check_repair);
    let fences = Vec::from_iter(
        [5, 10, 15]
            .into_iter()
            .flat_map(|row| (0..21).map(move |column| json!([row, column, "D"]))),
    );
    let maze = maze(json!({ "size": [21, 21], "fences": fences, "moves": "eight" }));
    assert_eq!(engine::repair(&maze, Budget::default()).unwrap().unwrap().fences.len(), 3);
}

#[test]
fn the_cause_of_no_path_names_its_cell_or_parity() {
    let cause = |puzzle| engine::why_pathless(&maze(puzzle), Budget::default()).unwrap();
    let blocked = cause(json!({ "grid": ["S..", "#.#", "..G"], "visits": [[2, 0]] }));
    assert_eq!((blocked.cell, blocked.parity), (Some([2, 0].into()), false));
    assert!(cause(json!({ "size": [4, 4], "paths": "cover" })).parity);
    assert!(cause(json!({ "size": [4, 4], "within": [7, 7] })).parity);
}
