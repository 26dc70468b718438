//! Numberlinks that are typed as grids, and pairs in a text.

use super::{puzzle, read, read_with, readings};
use crate::tests::small_puzzles::maze;
use mazeways::formats::Legend;
use mazeways::puzzle::Maze;
use mazeways::reader::{BlankLines, Blanks, ReadOptions, interpret};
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
        "[[1,0,2,0],[0,0,3,0],[1,3,0,2]]".into(),
        "int grid[3][4] = {{1, 0, 2, 0}, {0, 0, 3, 0}, {1, 3, 0, 2}};".into(),
        "grid = [[1, 0, 2, 0], [0, 0, 3, 0],\n        [1, 3, 0, 2]]".into(),
        r#"grid = ["A.B.","..C.","AC.B"]"#.into(),
        r#""3 4\n1 - 2 -\n- - 3 -\n1 3 - 2""#.into(),
        "1,,2,\n\n,,3,\n1,3,,2".into(),
        "1,,2,\n  \n,,3,\n1,3,,2".into(),
        "1.0,,2.0,\n,,3.0,\n1.0,3.0,,2.0".into(),
        format!("sep=;\n{}", GRID.replace(' ', ";").replace('.', "")),
        format!("3 4\n{GRID}"),
        format!("4x3\n{GRID}"),
        format!("\u{feff}{GRID}"),
        format!("Puzzle of the day\n\n```\n{GRID}```\nGood luck!"),
    ];
    for text in forms {
        assert_eq!(opened(&text), maze(three_pairs()), "{text:?}");
        assert_eq!(as_numberlink(&text), Ok(maze(three_pairs())), "{text:?}");
    }
}

#[test]
fn an_empty_edge_of_a_spreadsheet_is_asked_about() {
    let cases = [
        ("Level 1,,,\n,,,\n1,,2,\n,,3,\n1,3,,2", "....\n1.2.\n..3.\n13.2"),
        (",,,\nLevel 1,,,\n,,,\n1,,2,\n,,3,\n1,3,,2", "....\n1.2.\n..3.\n13.2"),
        ("1,,2,\n,,3,\n1,3,,2\n,,,", "1.2.\n..3.\n13.2\n...."),
        ("1,,2,,\n,,3,,\n1,3,,2,", "1.2..\n..3..\n13.2."),
        ("\t1\t\t2\t\n\t\t\t3\t\n\t1\t3\t\t2", ".1.2.\n...3.\n.13.2"),
    ];
    for (text, whole) in cases {
        for question in [read(text).unwrap_err(), as_numberlink(text).unwrap_err()] {
            let names = |it| question.to_string().contains(it);
            assert!(names("margins cells") && names("margins layout"), "{question}");
        }
        for (answer, clean) in [(Blanks::Cells, whole), (Blanks::Layout, GRID)] {
            let options =
                ReadOptions { numberlink: true, margins: Some(answer), ..Default::default() };
            assert_eq!(read_with(text, options), read(clean), "{text:?}");
        }
    }
}

#[test]
fn a_size_settles_the_empty_edges() {
    let rows = ",,,,\n1,,2,,\n,,3,,\n1,3,,2,";
    assert_eq!(read(&format!("Level 1,,,,\n,,,,\n3,4,,,\n{rows}")), read(GRID));
    assert_eq!(read(&format!("4x4\n{rows}")), read("....\n1.2.\n..3.\n13.2"));
    assert_eq!(read(&format!("4 5\n{rows}")), read(".....\n1.2..\n..3..\n13.2."));
    // Numbers with an empty cell between them are a row.
    assert_eq!(read("3,,3\n1,,2\n,,\n1,,2"), read("3.3\n1.2\n...\n1.2"));
}

#[test]
fn a_matrix_in_empty_margins_may_be_a_numberlink() {
    let text = ",,,\n,1,2,\n,3,3,\n,1,2,\n,,,";
    let question = read(text).unwrap_err().to_string();
    for answer in ["wall none", "true margins cells", "true margins layout"] {
        assert!(question.contains(answer), "{question}");
    }
    let options = ReadOptions { wall: Some(Legend::NoWalls), ..Default::default() };
    assert_eq!(read_with(text, options), read("1,2\n3,3\n1,2"));
    let notes = interpret("3 4\n4 3", &ReadOptions::default()).unwrap().notes(&|_| None);
    assert!(notes[0].starts_with("the text may also mean:"), "{notes:?}");
}

#[test]
fn an_empty_line_between_rows_with_tabs_may_be_a_row() {
    let text = "1\t\t2\n\n3\t\t3\n1\t\t2";
    let all = readings(text, ReadOptions::default()).unwrap();
    let wanted = ["1.2\n...\n3.3\n1.2", "1.2\n3.3\n1.2"].map(|it| read(it).unwrap());
    assert_eq!(Vec::from_iter(all.into_iter().map(|it| it.puzzles)), wanted);
}

#[test]
fn spaces_between_all_the_cells_are_not_cells() {
    let full = as_numberlink("1234\n1234");
    for text in ["1 2 3 4\n1 2 3 4", "2 4\nA B C D\nA B C D", " 8  9 10 11\n 8  9 10 11"] {
        assert_eq!(as_numberlink(text), full, "{text:?}");
    }
    assert_eq!(as_numberlink("1 2\n1 2"), Ok(as_numberlink("AB\nAB").unwrap()));
    assert_eq!(as_numberlink("2 3\n1 2\n1 2"), Ok(opened("1.2\n1.2")));
    for text in ["1  2\n1  2", "1 2\n\n1 2"] {
        let question = as_numberlink(text).unwrap_err().to_string();
        assert!(
            question.contains("spaces cells") && question.contains("spaces layout"),
            "{question}"
        );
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
    assert_eq!(opened(&format!("3 4\npaths: cover\n{walled}")), maze(wanted.clone()));
    assert_eq!(opened(&format!("{walled}paths: cover")), maze(wanted));
}

#[test]
fn a_row_that_looks_like_a_word_is_kept() {
    let cases = [
        ("ABab\nc..c\nd..d\nABab", "1 2 3 4\n5 . . 5\n6 . . 6\n1 2 3 4"),
        ("Hello\n4 4\nABab\nc..c\nd..d\nABab", "1 2 3 4\n5 . . 5\n6 . . 6\n1 2 3 4"),
        ("aBBa\nC..C\nD..D\n....", "4 1 1 4\n2 . . 2\n3 . . 3\n. . . ."),
        ("ABab\nc..c\nABab", "1 2 3 4\n5 . . 5\n1 2 3 4"),
    ];
    for (text, clean) in cases {
        assert_eq!(opened(text), opened(clean), "{text:?}");
        assert_eq!(as_numberlink(text), Ok(opened(clean)), "{text:?}");
    }
    assert_eq!(as_numberlink("ABab\nABab"), as_numberlink("1234\n1234"));
    let question = read("Flow\nABab\nc..c\nd..d\nABab").unwrap_err().to_string();
    assert!(question.contains("`Flow` is as wide") && question.contains("`ABab` is as wide"));
    for title in ["Flow", "Puzzles"] {
        assert_eq!(opened(&format!("{title}\n{GRID}")), maze(three_pairs()));
    }
}

#[test]
fn what_is_left_out_is_asked_about_unless_lenient() {
    let lines = [
        ("visits: 1,1", "`visits` can be given only"),
        ("Turn: 3", "`turn` needs the line"),
        ("start: 0,0", "`start` cannot be added"),
        ("walls: [[0, 1]]", "`walls` cannot be added"),
        ("Flow", "`Flow` is as wide as the grid"),
    ];
    for (line, cause) in lines {
        let text = format!("{line}\n{}", GRID.replace(' ', if line == "Flow" { "" } else { " " }));
        for numberlink in [false, true] {
            let options = |lenient| ReadOptions { numberlink, lenient, ..Default::default() };
            let question = read_with(&text, options(false)).unwrap_err().to_string();
            assert!(question.contains(cause) && question.contains("pass lenient"), "{question}");
            assert_eq!(read_with(&text, options(true)), read(GRID), "{text:?}");
        }
    }
}

#[test]
fn an_empty_line_may_separate_grids() {
    let (small, text) = ("1 . 2\n1 . 2", "1 . 2\n1 . 2\n\n3 . 4\n3 . 4");
    for question in [read(text).unwrap_err(), as_numberlink(text).unwrap_err()] {
        let names = |it| question.to_string().contains(it);
        assert!(names("blankLines split") && names("blankLines ignore"), "{question}");
    }
    let answered = |answer| {
        read_with(
            text,
            ReadOptions { numberlink: true, blank_lines: Some(answer), ..Default::default() },
        )
    };
    let both = |one, other| Ok([read(one).unwrap(), read(other).unwrap()].concat());
    assert_eq!(answered(BlankLines::Split), both(small, small));
    assert_eq!(answered(BlankLines::Ignore), read(&text.replace("\n\n", "\n")));
    // Here the labels make pairs in only one of the two ways.
    assert_eq!(read(&format!("{GRID}\n{GRID}")), both(GRID, GRID));
    assert_eq!(read(&format!("{GRID}\nSecond puzzle\n{small}")), both(GRID, small));
    assert_eq!(read("1 . 2\n. . .\n\n. . .\n1 . 2"), read("1 . 2\n. . .\n. . .\n1 . 2"));
}

#[test]
fn numbers_that_a_rule_reads_are_not_taken_for_labels_unasked() {
    for rule in ["stride: jump", "length: cost", "climb: ..1"] {
        let all =
            readings(&format!("{rule}\n1 2 3\n0 0 0\n1 2 3"), ReadOptions::default()).unwrap();
        assert!(all[0].puzzles[0].numbers.is_some(), "{rule}");
    }
}

#[test]
fn a_slip_is_named() {
    let cases = [
        ("1 . 2 .\n. . 3 .\n1 . . 2", "`3` is on 1 cell"),
        ("1,,2,\n,,3,\n1,,,2", "`3` is on 1 cell"),
        (
            "R.G.Y\n..B.O\n.....\n.G.Y.\n.RB..",
            "`O` is on 1 cell (row 2, column 5, counting from 1)",
        ),
        ("R.G.Y\n..B.O\n.....\n...Y.\n.RBO.", "`G` is on 1 cell (row 1, column 3,"),
        ("7,,,,3\n\n9,1,3,,\n,,,7,\n9,,,,", "`1` is on 1 cell (row 2, column 2,"),
        ("1 . 2 .\n3 . 3 .\n1 3 . 2", "`3` is on 3 cells"),
        ("pairs: 0,1 2,1\n1 . 2\n. . .\n1 . 2", "cannot also have a line `pairs:`"),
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
