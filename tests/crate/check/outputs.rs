use super::posed;
use mazeways::Error;
use mazeways::check::{AnswerCheck, check_output};
use mazeways::engine::Budget;
use serde_json::{Value, json};

fn check(id: &str, cases: &[Value], shown: Option<usize>, printed: &str) -> AnswerCheck {
    let (mazes, questions): (Vec<_>, Vec<_>) = cases.iter().map(|it| posed(id, it.clone())).unzip();
    let shown = shown.ok_or(Error::BadInput("which case?".into()));
    check_output(&mazes, shown, &questions[0], printed, Budget::default()).unwrap()
}

#[test]
fn an_output_is_for_the_case_on_show_or_for_them_all() {
    // Two rows of n cells have n ways right and down.
    let cases = [2, 3, 1000].map(|columns| json!({"size": [2, columns], "moves": "right-down"}));
    for (shown, printed, correct, case, message) in [
        (Some(1), "3", true, Some(1), "Case 2: That is right."),
        (Some(1), "2", false, Some(1), "Case 2: That is not the answer."),
        (Some(1), "\u{feff}2\r\n3\r\n\r\n1 000\r\n", true, None, "All 3 cases are right."),
        (Some(0), "2\n4\n999", false, Some(1), "Case 2: That is not the answer."),
        (None, "2\n3", false, Some(2), "The output ends before case 3."),
        (None, "2\n3\n1000\n0", false, None, "All 3 cases are right, but the output goes on"),
    ] {
        let checked = check("", &cases, shown, printed);
        assert_eq!((checked.correct, checked.case), (correct, case), "{printed}");
        assert!(checked.message.starts_with(message), "{}", checked.message);
    }
}

#[test]
fn an_output_is_parted_by_the_form_of_its_answers() {
    let cases = [["..", ".."], [".#", "#."], [".#", ".."]].map(|grid| json!({"grid": grid}));
    for (id, printed) in [
        ("leetcode-63", "2 0  1"),
        ("leetcode-490", "True\nFalse\nTrue"),
        ("leetcode-499", "dr\n\"impossible\"\n'dr'"),
        ("cses-1193", "YES\n\n2\nRD\nNO\nYES 2 DR\n"),
        ("gfg-rat-paths", "DR RD\n-1\nDR"),
        ("gfg-rat-paths", "[\n  \"DR\",\n  \"RD\"\n]\n[]\n['DR']"),
        ("gfg-rat-matrix", "1 0\n1 1\n\n-1\n1 0\n1 1\n"),
        ("gfg-rat-matrix", "[[1, 0],\n [1, 1]]\n{\n{-1}\n}\n{1, 0}\n{1, 1}"),
    ] {
        for shown in [None, Some(0), Some(1)] {
            assert_eq!(check(id, &cases, shown, printed).message, "All 3 cases are right.", "{id}");
        }
    }
    // A wrong answer may be longer or shorter than the right one.
    assert_eq!(check("cses-1193", &cases, None, "YES\n2\nRD\nYES\n2\nDR\nNO").case, Some(1));
    assert_eq!(check("gfg-rat-matrix", &cases, Some(1), "1 0\n1 1").case, Some(1));

    let jumps = |first| json!({"size": [3, 3], "numbers": [[first, 1, 9], [9, 9, 9], [9, 9, 9]]});
    let path = "(0, 0) -> (0, 1) -> (1, 1) -> MID\n";
    let cases = [9, 1, 9, 1, 9].map(jumps);
    assert!(check("gfg-corner-to-middle", &cases, None, &path.repeat(2)).correct);
    assert!(!check("gfg-corner-to-middle", &cases, None, &path.repeat(3)).correct);
}
