//! Problems that have more than one right output.

use super::posed;
use mazeways::check::{AnswerCheck, check_output};
use mazeways::engine::Budget;
use serde_json::json;

fn check(id: &str, grids: &[&[&str]], printed: &str) -> AnswerCheck {
    let (mazes, questions): (Vec<_>, Vec<_>) =
        grids.iter().map(|grid| posed(id, json!({"grid": grid}))).unzip();
    check_output(&mazes, Ok(0), &questions[0], printed, Budget::default()).unwrap()
}

const TWO_TREASURES: &[&str] = &["SG.G"];
const WALLED_OFF: &[&str] = &["S#G"];

#[test]
fn jutge_takes_the_wording_of_each_statement_and_expects_it_in_the_same_language() {
    for (id, grid, printed, expected) in [
        ("jutge-p60796", TWO_TREASURES, "minimum distance: 1", "minimum distance: 1"),
        ("jutge-p60796", TWO_TREASURES, "distancia minima: 1", "distancia minima: 1"),
        ("jutge-p39846", TWO_TREASURES, "distancia maxima: 3", "distancia maxima: 3"),
        (
            "jutge-p39846",
            WALLED_OFF,
            "no es pot arribar a cap tresor",
            "no es pot arribar a cap tresor",
        ),
        ("jutge-p60796", TWO_TREASURES, "distancia maxima: 1", "distancia minima: 1"),
        ("jutge-p60796", TWO_TREASURES, "distància mínima: 1", "distancia minima: 1"),
        ("jutge-p60796", TWO_TREASURES, "no es pot arribar a cap tresor", "distancia minima: 1"),
        ("jutge-p39846", WALLED_OFF, "distancia maxima: 0", "no es pot arribar a cap tresor"),
        ("jutge-p39846", TWO_TREASURES, "3", "maximum distance: 3"),
    ] {
        let checked = check(id, &[grid], printed);
        assert_eq!((checked.correct, &*checked.expected), (printed == expected, expected));
    }
}

#[test]
fn accents_that_the_judge_does_not_print_are_a_mistake_of_formatting() {
    for printed in ["distància mínima: 1", "DISTÀNCIA MÍNIMA: 1", "dista\u{300}ncia minima: 1"]
    {
        let checked = check("jutge-p60796", &[TWO_TREASURES], printed);
        assert_eq!(Vec::from_iter(checked.mistakes.iter().map(|it| it.name)), ["formatting"]);
    }
    assert!(check("jutge-p60796", &[TWO_TREASURES], "distància mínima: 2").mistakes.is_empty());
}

#[test]
fn one_output_keeps_to_one_language() {
    let check = |printed| check("jutge-p60796", &[TWO_TREASURES, WALLED_OFF], printed);
    assert!(check("distancia minima: 1\nno es pot arribar a cap tresor").correct);
    let mixed = check("distancia minima: 1\nno treasure can be reached");
    assert_eq!((mixed.case, mixed.mistakes[0].name), (Some(1), "mixed-languages"));
}

#[test]
fn a_solution_matrix_is_right_just_if_it_marks_a_path() {
    let grid: &[&str] = &["...", ".#.", "..."];
    let matrix = |bits: u32| Vec::from_iter((0..9).rev().map(|at| (bits >> at & 1).to_string()));
    let is_right = |&bits: &u32| check("gfg-rat-matrix", &[grid], &matrix(bits).join(" ")).correct;
    assert_eq!(Vec::from_iter((0..512).filter(is_right)), [0b100_100_111, 0b111_001_001]);
    let through = check("gfg-rat-matrix", &[grid], "[[1,1,0],[0,1,0],[0,1,1]]").message;
    assert!(through.contains("the 1 at row 2, column 2: a wall is in the way"), "{through}");
    // With jumps, the statement asks for the first.
    assert!(!check("gfg-rat-jumps", &[grid], "1 0 0 1 0 0 1 1 1").correct);
}
