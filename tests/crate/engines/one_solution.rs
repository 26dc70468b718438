//! Made puzzles, hints and added clues, against brute force.

use super::puzzles::{anything, grids, seeded};
use super::{cells_of, maze};
use crate::tests::brute_force;
use mazeways::Error;
use mazeways::challenge::Difficulty::{self, Easy, Hard, Medium};
use mazeways::challenge::PuzzleKind::{self, Ice, Loop, Stroke, Trail};
use mazeways::challenge::{
    ClueKind, PuzzleRecipe, Route, hint, make_puzzle, make_unique, uniqueness,
};
use mazeways::engine::{Budget, find_path};
use mazeways::puzzle::{Cell, Maze};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use std::collections::HashSet;

const KINDS: [PuzzleKind; 4] = [Trail, Stroke, Loop, Ice];

fn make(kind: PuzzleKind, size: (u32, u32), seed: u64, difficulty: Difficulty) -> Maze {
    let recipe = PuzzleRecipe { kind, size, seed, difficulty: Some(difficulty) };
    Maze::new(&make_puzzle(recipe, Budget::default()).unwrap()).unwrap()
}

fn as_json(puzzle: &impl serde::Serialize) -> Value {
    serde_json::to_value(puzzle).unwrap()
}

fn as_cells(path: &[brute_force::Cell]) -> Vec<Cell> {
    path.iter().map(|&[row, column]| Cell::new(row as u32, column as u32)).collect()
}

#[test]
fn every_made_puzzle_has_one_solution() {
    let levels = [(Easy, (4, 6), 25), (Easy, (6, 5), 15), (Medium, (6, 6), 12), (Hard, (6, 6), 8)];
    for kind in KINDS {
        for (difficulty, size, seeds) in levels {
            let mut made = HashSet::new();
            for seed in 0..seeds {
                let maze = make(kind, size, seed, difficulty);
                let puzzle = as_json(&maze.normalize());
                let paths = match kind {
                    Ice => brute_force::paths(&puzzle).unwrap(),
                    _ => brute_force::covering_paths(&puzzle),
                };
                let found = find_path(&maze, Budget::default()).unwrap().unwrap();
                assert_eq!(paths, [cells_of(&found)], "{puzzle}");
                assert_eq!(puzzle["size"], json!(size));
                made.insert(puzzle.to_string());
            }
            assert!(2 * made.len() as u64 > seeds, "{kind:?} {difficulty:?} repeats itself");
        }
    }
}

#[test]
fn a_size_that_cannot_work_is_refused_with_the_reason() {
    let refusal = |size, difficulty| {
        let recipe = PuzzleRecipe { kind: Loop, size, seed: 0, difficulty: Some(difficulty) };
        make_puzzle(recipe, Budget::default()).unwrap_err()
    };
    for (size, difficulty, least) in [((0, 0), Easy, 4), ((4, 9), Medium, 5), ((6, 5), Hard, 6)] {
        let Error::BadInput(why) = refusal(size, difficulty) else { panic!("{size:?}") };
        assert!(why.contains(&format!("at least {least} rows")), "{why}");
    }
    let Error::TooLarge(why) = refusal((7, u32::MAX), Easy) else { panic!() };
    assert!(why.contains("at most 10 rows"), "{why}");
}

/// Follows the hints from the outset, and gives their reasons. What each marks must be true.
fn reasons_for(maze: &Maze) -> Vec<String> {
    let mut solution = find_path(maze, Budget::default()).unwrap().unwrap().cells;
    let cells = solution.len();
    solution.extend(maze.is_loop().then_some(solution[0]));
    let is_taken = |&[a, b]: &[Cell; 2]| solution.windows(2).any(|it| it == [a, b] || it == [b, a]);
    let (mut route, mut reasons) = (Vec::new(), Vec::new());
    loop {
        let hint = hint(maze, &Route::Cells(route.clone()), Budget::default()).unwrap();
        assert_eq!(hint.take_back, 0);
        let (Some(next), Some(reason)) = (hint.next, hint.reason) else { break };
        assert!(route.last().is_none_or(|&head| is_taken(&[head, next])));
        assert!(reason.forced.iter().all(is_taken), "{reason:?}");
        assert!(!reason.barred.iter().any(is_taken), "{reason:?}");
        assert!(!reason.text.contains("marked") || !reason.marked.is_empty(), "{reason:?}");
        route.push(next);
        reasons.push(reason.text);
    }
    assert_eq!(route.len(), cells);
    reasons
}

#[test]
fn hints_solve_every_made_puzzle_by_reasoning_and_an_easy_one_with_no_trial() {
    for kind in KINDS {
        let reasons = |difficulty| {
            (0..6).flat_map(move |seed| reasons_for(&make(kind, (7, 7), seed, difficulty)))
        };
        let [easy, medium, hard] = [Easy, Medium, Hard].map(|it| Vec::from_iter(reasons(it)));
        let any = |reasons: &[String], words| reasons.iter().any(|text| text.contains(words));
        assert!(![&easy, &medium, &hard].iter().any(|it| any(it, "A search")), "{kind:?}");
        if kind != Ice {
            assert!(!any(&easy, "in the end") && any(&hard, "in the end"), "{kind:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    /// Reasoning answers for these boards wherever it can, in place of an engine.
    #[test]
    fn covered_boards_are_told_apart_by_none_one_or_more_solutions(
        mut puzzle in grids(1..=4),
        checkpoints in proptest::sample::subsequence(vec![[0, 0], [0, 1], [1, 1], [1, 2]], 0..=3).prop_shuffle(),
        ends_anywhere in any::<bool>(),
    ) {
        puzzle["paths"] = json!("cover");
        if puzzle["shape"] == "path" && puzzle["size"][0] != 1 && puzzle["size"][1].as_u64() > Some(2) {
            puzzle["checkpoints"] = json!(checkpoints);
        }
        if ends_anywhere {
            puzzle["goals"] = json!("any");
        }
        let paths = brute_force::paths(&puzzle).unwrap();
        let found = uniqueness(&maze(puzzle), &[], Budget::default())?;
        prop_assert_eq!(Vec::from_iter(found.solutions.iter().map(cells_of)), &paths[..paths.len().min(2)]);
        prop_assert_eq!(found.differing.is_empty(), paths.len() < 2);
    }

    #[test]
    fn added_clues_leave_only_the_chosen_solution(
        puzzle in prop_oneof![grids(2..=4), anything()],
        kind in select(&ClueKind::ALL),
        chosen in any::<Index>(),
    ) {
        prop_assume!(!brute_force::is_bad_loop(&puzzle));
        let paths = brute_force::paths(&puzzle).unwrap_or_default();
        if !paths.is_empty() {
            check_clues(&maze(puzzle), chosen.get(&paths), paths.len(), kind)?;
        }
    }
}

fn check_clues(
    maze: &Maze,
    chosen: &Vec<brute_force::Cell>,
    paths: usize,
    kind: ClueKind,
) -> Result<(), TestCaseError> {
    let told = uniqueness(maze, &as_cells(chosen), Budget::default())?;
    prop_assert_eq!((&cells_of(&told.solutions[0]), told.solutions.len()), (chosen, paths.min(2)));
    match make_unique(maze, &as_cells(chosen), kind, Budget::default()) {
        Ok(made) => {
            let left = brute_force::paths(&as_json(&made.puzzle)).unwrap();
            prop_assert_eq!(&left[..], std::slice::from_ref(chosen));
            prop_assert_eq!(made.added == 0, paths == 1);
        }
        Err(why) => prop_assert!(paths > 1 && why.to_string().contains(" would do"), "{}", why),
    }
    Ok(())
}

#[test]
fn no_added_clue_can_be_spared() {
    let open = maze(json!({ "size": [5, 5], "paths": "cover" }));
    let chosen = find_path(&open, Budget::default()).unwrap().unwrap();
    let kinds = [
        (ClueKind::Fences, "fences"),
        (ClueKind::Checkpoints, "checkpoints"),
        (ClueKind::Arrows, "arrows"),
    ];
    assert_eq!(brute_force::covering_paths(&as_json(&open.normalize())).len(), 104);
    for (kind, key) in kinds {
        let made = make_unique(&open, &chosen.cells, kind, Budget::default()).unwrap();
        let puzzle = as_json(&made.puzzle);
        assert_eq!(brute_force::covering_paths(&puzzle), [cells_of(&chosen)]);
        assert_eq!(puzzle[key].as_array().unwrap().len(), made.added);
        for spared in 0..made.added {
            let mut fewer = puzzle.clone();
            fewer[key].as_array_mut().unwrap().remove(spared);
            assert!(brute_force::covering_paths(&fewer).len() > 1, "{fewer}");
        }
    }
}

#[test]
fn a_short_path_on_an_open_board_is_only_hemmed_in() {
    let open = maze(json!({ "size": [9, 9], "goals": [[0, 8]] }));
    let top_row = Vec::from_iter((0..9).map(|column| Cell::new(0, column)));
    for kind in [ClueKind::Fences, ClueKind::Walls] {
        assert_eq!(make_unique(&open, &top_row, kind, Budget::default()).unwrap().added, 8);
    }
}

#[test]
fn clues_that_cannot_work_are_refused_with_some_that_can() {
    let open = maze(json!({ "size": [3, 3], "paths": "cover" }));
    let chosen = find_path(&open, Budget::default()).unwrap().unwrap().cells;
    let why = |cells, kind| make_unique(&open, cells, kind, Budget::default()).unwrap_err();
    let walls = why(&chosen, ClueKind::Walls).to_string();
    assert!(walls.ends_with("no place for walls; fences, checkpoints or arrows would do it"));
    assert!(why(&chosen[..3], ClueKind::Fences).to_string().contains("not a solution"));
}
