//! Flow puzzles, and the reasoning and hints for pairs, against a brute force of their own.

use super::maze;
use mazeways::challenge::Difficulty::{self, Easy, Hard, Medium};
use mazeways::challenge::{
    PuzzleKind, PuzzleRecipe, Route, check_lines, draw_line, hint, hint_lines, make_puzzle,
    uniqueness,
};
use mazeways::engine::{Budget, find_path};
use mazeways::puzzle::{Cell, Maze};
use mazeways::random::Random;
use serde_json::{Value, json};
use std::collections::HashSet;

type Lines = Vec<Vec<Cell>>;

fn flow(size: (u32, u32), seed: u64, difficulty: Difficulty) -> Value {
    let recipe = PuzzleRecipe { kind: PuzzleKind::Flow, size, seed, difficulty: Some(difficulty) };
    serde_json::to_value(make_puzzle(recipe, Budget::default()).unwrap()).unwrap()
}

fn are_beside(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
}

fn cells_in(list: &Value) -> Vec<Cell> {
    serde_json::from_value(list.clone()).unwrap_or_default()
}

fn board_of(puzzle: &Value) -> Vec<Cell> {
    let (rows, columns): (u32, u32) = serde_json::from_value(puzzle["size"].clone()).unwrap();
    (0..rows * columns).map(|it| Cell::new(it / columns, it % columns)).collect()
}

/// Every way to join the pairs by side steps. It reads only `size`, `walls`, `pairs`, `visits` and `cover`.
fn solutions(puzzle: &Value) -> Vec<Lines> {
    let pairs: Vec<[Cell; 2]> = serde_json::from_value(puzzle["pairs"].clone()).unwrap();
    let blocked = [&cells_in(&puzzle["walls"]), pairs.as_flattened()].concat();
    let free = Vec::from_iter(board_of(puzzle).into_iter().filter(|it| !blocked.contains(it)));
    let needed =
        if puzzle["paths"] == "cover" { free.clone() } else { cells_in(&puzzle["visits"]) };
    let (mut found, mut stack) = (Vec::new(), vec![(vec![vec![pairs[0][0]]], free)]);
    while let Some((lines, free)) = stack.pop() {
        let pair = lines.len() - 1;
        let head = *lines[pair].last().unwrap();
        let mut left = pairs[pair + 1..].iter().copied().chain([[head, pairs[pair][1]]]);
        if !left.all(|ends| can_join(ends, &free)) {
            continue;
        }
        for &next in free.iter().chain([&pairs[pair][1]]).filter(|&&it| are_beside(head, it)) {
            let (mut lines, mut free) = (lines.clone(), free.clone());
            lines[pair].push(next);
            free.retain(|&it| it != next);
            if next == pairs[pair][1] {
                lines.extend(pairs.get(pair + 1).map(|it| vec![it[0]]));
            }
            if next != pairs[pairs.len() - 1][1] {
                stack.push((lines, free));
            } else if !needed.iter().any(|it| free.contains(it)) {
                found.push(lines);
            }
        }
    }
    found
}

fn can_join([from, to]: [Cell; 2], free: &[Cell]) -> bool {
    let (mut reached, mut free) = (vec![from], free.to_vec());
    while let Some(at) = reached.pop() {
        if are_beside(at, to) {
            return true;
        }
        reached.extend(free.extract_if(.., |it| are_beside(at, *it)));
    }
    false
}

fn has_line(solution: &Lines, line: &[Cell]) -> bool {
    let backwards = Vec::from_iter(line.iter().rev().copied());
    solution.iter().any(|it| it.starts_with(line) || it.ends_with(&backwards))
}

fn has_step(solution: &Lines, &[a, b]: &[Cell; 2]) -> bool {
    solution.iter().flat_map(|line| line.windows(2)).any(|it| it == [a, b] || it == [b, a])
}

#[test]
fn a_flow_has_one_solution_even_if_cells_may_stay_empty_and_its_lines_are_tidy() {
    for difficulty in [Easy, Medium, Hard] {
        for (size, seeds) in [((5, 5), 20), ((5, 7), 6), ((6, 6), 10), ((7, 7), 2)] {
            let mut made = HashSet::new();
            for seed in 0..seeds {
                let mut puzzle = flow(size, seed, difficulty);
                assert_eq!(puzzle["paths"].take(), "cover");
                let [lines] = &solutions(&puzzle)[..] else { panic!("{puzzle}") };
                assert_eq!(lines.concat().len() as u32, size.0 * size.1, "{puzzle}");
                assert!(lines.len().abs_diff(size.0 as usize) <= 2, "{puzzle}");
                for line in lines {
                    let touches = |&a| line.iter().filter(|&&b| are_beside(a, b)).count();
                    assert_eq!(line.iter().map(touches).sum::<usize>(), 2 * (line.len() - 1));
                    assert!(line.len() >= 3, "{puzzle}");
                }
                made.insert(puzzle.to_string());
            }
            // The hard 5x5 puzzles are the eight rotations and reflections of one.
            let kinds = if (size, difficulty) == ((5, 5), Hard) { 8 } else { seeds };
            assert!(2 * made.len() as u64 > kinds, "{size:?} {difficulty:?} repeats itself");
        }
    }
}

/// Follows hints from these lines until the puzzle is solved, and gives their reasons. Each hint is
/// checked against `all` the solutions, if they are known.
fn follow_hints(maze: &Maze, mut lines: Lines, all: Option<&[Lines]>) -> Vec<String> {
    let mut reasons = Vec::new();
    loop {
        let hint = hint_lines(maze, &lines, Budget::default()).unwrap();
        let (Some(line), Some(reason)) = (hint.line, hint.reason) else { break };
        assert!(!reason.text.contains("marked") || !reason.marked.is_empty(), "{reason:?}");
        let after = draw_line(maze, &lines, &line).unwrap();
        if let Some(all) = all {
            let with = |lines: &Lines| {
                let lines = lines.iter().filter(|line| line.len() > 1);
                Vec::from_iter(all.iter().filter(|it| lines.clone().all(|line| has_line(it, line))))
            };
            let (before, after) = (with(&lines), with(&after));
            assert_eq!(hint.message.contains("is shortened"), before.is_empty(), "{lines:?}");
            assert!(before.is_empty() || !after.is_empty(), "{lines:?}");
            assert!(before.is_empty() || before == after || reason.text.starts_with("A search"));
            for solution in before {
                assert!(reason.forced.iter().all(|it| has_step(solution, it)), "{reason:?}");
                assert!(!reason.barred.iter().any(|it| has_step(solution, it)), "{reason:?}");
            }
        }
        lines = after;
        reasons.push(reason.text);
        assert!(reasons.len() < 200, "the hints go round in circles");
    }
    assert!(check_lines(maze, &lines, Budget::default()).unwrap().solved, "{lines:?}");
    reasons
}

#[test]
fn hints_solve_a_flow_by_the_reasoning_of_its_difficulty() {
    for difficulty in [Easy, Medium, Hard] {
        for seed in 0..6 {
            let puzzle = flow((6, 6), seed, difficulty);
            let reasons = follow_hints(&maze(puzzle.clone()), vec![], Some(&solutions(&puzzle)));
            let any = |words| reasons.iter().any(|text| text.contains(words));
            assert!(!any("A search") && (difficulty != Easy || !any("in the end")), "{reasons:?}");
        }
    }
}

/// A small board with a few pairs, walls and perhaps a star.
fn scattered(random: &mut Random) -> Value {
    let mut puzzle = json!({ "size": [3 + random.below(2), 3 + random.below(3)] });
    let (mut cells, [pairs, walls, visits]) =
        (board_of(&puzzle), [3, 3, 2].map(|it| random.below(it)));
    let mut pick = || cells.swap_remove(random.below(cells.len()));
    puzzle["pairs"] = (0..=pairs).map(|_| json!([pick(), pick()])).collect();
    puzzle["walls"] = (0..walls).map(|_| json!(pick())).collect();
    puzzle["visits"] = (0..visits).map(|_| json!(pick())).collect();
    puzzle
}

/// Legal lines that wander from random cells of the pairs.
fn scribbles(maze: &Maze, random: &mut Random) -> Lines {
    let (ends, cells) = (maze.board.pairs().as_flattened(), Vec::from_iter(maze.board.cells()));
    let mut lines = Lines::new();
    for _ in 0..random.below(4) {
        let mut line = vec![ends[random.below(ends.len())]];
        for _ in 0..random.below(40) {
            let longer = [&line[..], &[cells[random.below(cells.len())]]].concat();
            if check_lines(maze, std::slice::from_ref(&longer), Budget::default()).unwrap().legal {
                line = longer;
            }
        }
        lines = draw_line(maze, &lines, &line).unwrap();
    }
    lines
}

#[test]
fn on_any_board_the_reasoning_is_sound_and_hints_keep_what_can_be_kept() {
    let random = &mut Random::new(1);
    for _ in 0..600 {
        let mut puzzle = scattered(random);
        puzzle["paths"] = json!(["all", "cover"][random.below(2)]);
        let (all, maze) = (solutions(&puzzle), maze(puzzle.clone()));
        let told = uniqueness(&maze, &[], Budget::default()).unwrap().solutions;
        assert_eq!(told.len(), all.len().min(2), "{puzzle}");
        let lines = scribbles(&maze, random);
        if all.is_empty() {
            assert_eq!(hint_lines(&maze, &lines, Budget::default()).unwrap().line, None);
        } else {
            follow_hints(&maze, lines, Some(&all));
        }
    }
}

#[test]
fn hints_end_in_a_solution_under_any_rules() {
    let random = &mut Random::new(2);
    let rules = [
        ("paths", json!("shortest")),
        ("paths", json!("longest")),
        ("within", json!([5, 7])),
        ("moves", json!("knight")),
        ("moves", json!("eight")),
        ("moves", json!("right-down")),
        ("stride", json!("roll")),
        ("arrows", json!([[1, 1, "R"], [0, 1, "D"]])),
        ("portals", json!([[0, 0, "a"], [2, 2, "a"]])),
    ];
    for (key, value) in rules {
        let mazes = std::iter::repeat_with(|| {
            let mut puzzle = scattered(random);
            puzzle[key] = value.clone();
            let maze = maze(puzzle);
            (scribbles(&maze, random), maze)
        });
        let solvable = mazes.filter(|(_, it)| find_path(it, Budget::default()).unwrap().is_some());
        solvable.take(12).for_each(|(lines, maze)| _ = follow_hints(&maze, lines, None));
    }
}

#[test]
fn a_wrong_line_is_taken_back_to_its_first_wrong_move_with_the_reason() {
    let maze = maze(json!({ "size": [3, 4], "pairs": [[[0, 1], [0, 2]], [[1, 0], [1, 3]]] }));
    let line = cells_in(&json!([[0, 1], [1, 1], [2, 1], [2, 2]]));
    let hint = hint_lines(&maze, std::slice::from_ref(&line), Budget::default()).unwrap();
    assert_eq!(hint.line.unwrap(), line[..2]);
    assert_eq!(hint.message, "Line 1 went wrong, so it is shortened by 2 moves.");
    let reason = hint.reason.unwrap();
    assert_eq!(reason.text, "Going down from there would cut the 2s off from each other.");
    let illegal = hint_lines(&maze, &[line[1..].to_vec()], Budget::default()).unwrap_err();
    assert!(illegal.to_string().contains("break the rules"), "{illegal}");
}

#[test]
fn the_hints_for_a_route_go_through_the_pairs_in_order() {
    let (puzzle, mut route, mut begun) = (flow((6, 6), 0, Medium), Vec::new(), 0);
    let (maze, solution) = (maze(puzzle.clone()), solutions(&puzzle).remove(0));
    let last = loop {
        let hint = hint(&maze, &Route::Cells(route.clone()), Budget::default()).unwrap();
        let (Some(next), Some(reason)) = (hint.next, hint.reason) else { break hint.message };
        assert!(!reason.text.starts_with("A search"), "{reason:?}");
        begun += usize::from(hint.message.starts_with("Begin"));
        route.push(next);
    };
    assert_eq!(
        (route, begun, &*last),
        (solution.concat(), solution.len(), "Every pair is joined.")
    );
}
