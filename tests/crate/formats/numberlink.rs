//! Numberlinks that are typed as grids, and pairs in a text.

use super::{puzzle, read, read_with, readings};
use crate::tests::small_puzzles::maze;
use mazeways::puzzle::Maze;
use mazeways::reader::{ReadOptions, interpret};
use mazeways::writer::format;
use serde_json::{Value, json};

const GRID: &str = "1 . 2 .\n. . 3 .\n1 3 . 2\n";

fn three_pairs() -> Value {
    json!({ "size": [3, 4], "pairs": [[[0, 0], [2, 0]], [[0, 2], [2, 3]], [[1, 2], [2, 1]]] })
}

#[track_caller]
fn opened(text: &str) -> Maze {
    let cases = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(cases.len(), 1, "{text:?}");
    Maze::new(&cases[0]).unwrap()
}

fn as_numberlink(text: &str) -> mazeways::Result<Maze> {
    Maze::new(&read_with(text, ReadOptions { numberlink: true, ..Default::default() })?[0])
}

#[test]
fn a_grid_is_read_however_it_was_typed_or_saved() {
    let forms = [
        GRID.to_string(),
        GRID.replace(' ', ""),
        GRID.replace('.', "-"),
        GRID.replace('.', "0"),
        GRID.replace('\n', " \r\n"),
        GRID.replace('\n', "\n\n"),
        GRID.replace(' ', ",").replace('.', ""),
        GRID.replace(' ', ";").replace('.', ""),
        GRID.replace(' ', "\t").replace('.', ""),
        GRID.replace('1', "7").replace('2', "10").replace('3', "11"),
        GRID.replace('1', "C").replace('2', "R").replace('3', "Y"),
        "A.B.\n..C.\nAC.B".into(),
        "grid = [[1, 0, 2, 0],\n        [0, 0, 3, 0],\n        [1, 3, 0, 2]]".into(),
        format!("sep=;\n{}", GRID.replace(' ', ";").replace('.', "")),
        format!("3 4\n{GRID}"),
        format!("4x3\n{GRID}"),
        format!("\u{feff}{GRID}"),
        format!("Puzzle of the day\n\n```\n{GRID}```\nGood luck!"),
    ];
    for text in forms {
        assert_eq!(opened(&text), maze(three_pairs()), "{text:?}");
    }
}

/// The text inside an element is read in this way.
#[test]
fn a_lenient_reading_takes_a_grid_too() {
    let cases = read_with(GRID, ReadOptions { lenient: true, ..Default::default() }).unwrap();
    assert_eq!(Maze::new(&cases[0]), Ok(maze(three_pairs())));
}

#[test]
fn a_grid_may_have_walls_and_rules() {
    let mut wanted = three_pairs();
    (wanted["walls"], wanted["paths"]) = (json!([[0, 1]]), json!("cover"));
    let walled = GRID.replacen('.', "#", 1);
    assert_eq!(opened(&format!("paths: cover\n{walled}")), maze(wanted.clone()));
    assert_eq!(opened(&format!("{walled}paths: cover")), maze(wanted));
}

#[test]
fn a_slip_is_named() {
    let cases = [
        ("1 . 2 .\n. . 3 .\n1 . . 2", "`3` is on 1 cell"),
        ("1,,2,\n,,3,\n1,,,2", "`3` is on 1 cell"),
        ("1 . 2 .\n3 . 3 .\n1 3 . 2", "`3` is on 3 cells"),
    ];
    for (text, cause) in cases {
        for error in [read(text).unwrap_err(), as_numberlink(text).unwrap_err()] {
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
    let cases = [
        ("1 . 2 .\n. . 3\n1 3 . 2", "line 2, column 1: this row has 3 cells"),
        ("1 . ?\n1 . .", "line 1, column 5: `?` is no number"),
        (". .\n. .", "no numbers to join"),
    ];
    for (text, cause) in cases {
        let error = as_numberlink(text).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_maze_that_looks_like_one_by_chance_keeps_its_meaning() {
    for text in ["S.G\nS.G", "S.#\n#.G", "3 4\n4 3"] {
        assert!(!opened(text).has_pairs(), "{text:?}");
    }
    let offers = interpret("3 4\n4 3", &ReadOptions::default()).unwrap().readings;
    assert!(offers.iter().any(|it| it.offered && it.puzzles[0].pairs.is_some()));
    assert!(as_numberlink("3 4\n4 3").unwrap().has_pairs());
}

#[test]
fn a_doubtful_grid_is_asked_about() {
    for text in ["1 0 2\n0 0 0\n1 0 2", "1 2 \n  3 \n13 2"] {
        let question = read(text).unwrap_err().to_string();
        assert!(question.contains("numberlink true"), "{question}");
    }
    assert_eq!(as_numberlink("1 2\n  3\n13 2"), Ok(maze(three_pairs())));
    assert!(readings("1 0 2\n0 0 0\n1 0 2", ReadOptions::default()).unwrap().len() > 1);
}

#[test]
fn pairs_are_written_as_a_grid_unless_that_would_lose_something() {
    let written = |json: Value| format(&[puzzle(json)], "text").unwrap();
    assert_eq!(written(three_pairs()), GRID);
    let backwards = json!({ "grid": ["..#", "..."], "pairs": [[[1, 2], [0, 0]]] });
    assert_eq!(written(backwards.clone()), "pairs: 1,2 0,0\n..#\n...\n");
    assert_eq!(opened(&written(backwards.clone())), maze(backwards));
}

#[test]
fn a_judge_refuses_pairs() {
    let error = format(&[puzzle(three_pairs())], "cses-1193").unwrap_err();
    assert!(error.to_string().contains("pairs"), "{error}");
}
