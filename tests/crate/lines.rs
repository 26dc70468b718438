use crate::tests::small_puzzles::{Dice, maze};
use mazeways::challenge::{LinesVerdict, check_lines, draw_line};
use mazeways::engine::{Budget, enumerate};
use mazeways::puzzle::{Cell, Maze};
use num_bigint::BigUint;
use serde_json::{Value, json};

/// `"00 01 / 10"` is two lines.
fn lines(text: &str) -> Vec<Vec<Cell>> {
    let cell = |word: &str| word.parse().map(|it: u32| Cell::new(it / 10, it % 10)).unwrap();
    text.split_terminator('/').map(|line| line.split_whitespace().map(cell).collect()).collect()
}

fn check(maze: &Maze, lines: &[Vec<Cell>]) -> LinesVerdict {
    check_lines(maze, lines, Budget::default()).unwrap()
}

/// Tries every cell after the last line, and begins the next line once that one is joined.
fn solve(maze: &Maze, drawn: Vec<Vec<Cell>>, beginnings: &[Cell], found: &mut Vec<Vec<Vec<Cell>>>) {
    let verdict = check(maze, &drawn);
    if verdict.solved {
        found.push(drawn);
    } else if verdict.legal && verdict.joined < drawn.len() {
        for cell in maze.board.cells() {
            let mut longer = drawn.clone();
            longer.last_mut().unwrap().push(cell);
            solve(maze, longer, beginnings, found);
        }
    } else if let Some(&next) = beginnings.get(drawn.len()).filter(|_| verdict.legal) {
        solve(maze, draw_line(maze, &drawn, &[next]).unwrap(), beginnings, found);
    }
}

#[test]
fn the_lines_that_solve_a_puzzle_are_its_solutions_in_any_order_and_from_either_end() {
    let mut solutions = 0;
    for seed in 0..1500 {
        let mut dice = Dice::new(seed);
        let mut puzzle = dice.puzzle();
        let mut free = Vec::from_iter(maze(puzzle.clone()).board.cells());
        if !(4..10).contains(&free.len()) {
            continue;
        }
        let count = 1 + dice.below(2);
        let mut pick = || free.swap_remove(dice.below(free.len()));
        let pairs = Vec::from_iter((0..count).map(|_| [pick(), pick()]));
        puzzle["pairs"] = json!(pairs);
        let Ok(maze) = Maze::new(&serde_json::from_value(puzzle.clone()).unwrap()) else {
            continue;
        };

        let mut beginnings = Vec::from_iter(pairs.iter().map(|pair| pair[dice.below(2)]));
        beginnings.rotate_left(dice.below(count));
        let mut found = Vec::new();
        solve(&maze, Vec::new(), &beginnings, &mut found);

        let as_drawn = |cells: &[Cell]| {
            let both_ways = |it: &[Cell]| [it.to_vec(), it.iter().rev().copied().collect()];
            let all = Vec::from_iter(maze.lines_of(cells).flat_map(both_ways));
            let from = |first: &Cell| all.iter().find(|line| line[0] == *first).unwrap().clone();
            Vec::from_iter(beginnings.iter().map(from))
        };
        let paths = enumerate(&maze, &BigUint::ZERO, Budget::default()).unwrap();
        let mut expected = Vec::from_iter(paths.map(|path| as_drawn(&path.unwrap().cells)));
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{puzzle}");
        solutions += found.len();
    }
    assert!(solutions > 200, "{solutions}");
}

fn two_pairs(rules: Value) -> Maze {
    let mut puzzle = json!({ "size": [3, 3], "pairs": [[[0, 0], [0, 2]], [[2, 0], [2, 2]]] });
    puzzle.as_object_mut().unwrap().extend(rules.as_object().unwrap().clone());
    maze(puzzle)
}

#[test]
fn a_line_replaces_its_pairs_line_and_cuts_those_that_it_crosses() {
    let maze = two_pairs(json!({}));
    let drawn = |before, line| draw_line(&maze, &lines(before), &lines(line)[0]);
    assert_eq!(drawn("00 01 02 / 20 21", "02 12").unwrap(), lines("20 21 / 02 12"));
    assert_eq!(drawn("00 10 11 12 02", "20 21 11").unwrap(), lines("00 10 / 20 21 11"));
    assert_eq!(drawn("00 10 11 12 02", "20 10").unwrap(), lines("20 10"));
    assert!(drawn("", "11 12").is_err());
}

#[test]
fn a_verdict_is_in_a_players_words() {
    let both = "22 21 20 / 00 01 02";
    let verdicts = [
        (json!({}), "", true, "2 pairs still to join."),
        (json!({}), "11", false, "Begin on a numbered cell."),
        (json!({}), "00 / 02", false, "Pair 1 has two lines."),
        (json!({}), "00 10 20", false, "Line 1 cannot pass through number 2."),
        (json!({}), "00 01 02 12", false, "Pair 1 is already joined."),
        (json!({}), "00 10 / 20 10", false, "used only once"),
        (json!({}), "00 11", false, "That cell is not one move away."),
        (json!({}), "02 03", false, "leave the board"),
        (json!({ "walls": [[1, 2]] }), "02 12", false, "A wall is in the way."),
        (json!({ "moves": "right-down" }), "02 12", false, "one-way"),
        (
            json!({ "paths": "cover" }),
            both,
            true,
            "All the pairs are joined, but 3 cells are still",
        ),
        (json!({ "visits": [[1, 1]] }), both, true, "joined, but you missed 1 star."),
        (json!({ "within": [null, 3] }), both, true, "Together, the lines must have at most 3"),
        (json!({ "within": [6, null] }), both, true, "joined, but you need 2 more moves."),
    ];
    for (rules, drawn, is_legal, words) in verdicts {
        let LinesVerdict { legal, solved, message, .. } = check(&two_pairs(rules), &lines(drawn));
        assert!(legal == is_legal && !solved && message.contains(words), "{drawn}: {message}");
    }
    let partial = check(&two_pairs(json!({})), &lines("02 01 00 / 20"));
    assert_eq!((partial.joined, partial.filled), (1, 3));
}
