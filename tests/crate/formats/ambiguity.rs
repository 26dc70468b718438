//! A text with two meanings is never read as one of them unasked.

use super::{puzzle, read, read_with, readings};
use mazeways::judges::Judge;
use mazeways::reader::{BlankLines, ReadOptions};
use serde_json::json;

fn labels(text: &str) -> Vec<String> {
    readings(text, ReadOptions::default()).unwrap().into_iter().map(|it| it.label).collect()
}

#[test]
fn zeros_and_ones_have_two_readings() {
    let both = readings("[[1,0,1]]", ReadOptions::default()).unwrap();
    assert_eq!(labels("[[1,0,1]]"), ["0 is a wall", "1 is a wall"]);
    assert_eq!(both[0].puzzles, [puzzle(json!({"grid": [".#."]}))]);
    assert_eq!(both[1].puzzles, [puzzle(json!({"grid": ["#.#"]}))]);
    let message = read("[[1,0,1]]").unwrap_err().to_string();
    assert!(message.contains("0 is a wall: pass wall 0") && message.contains("pass wall 1"));
}

#[test]
fn a_judge_settles_the_wall_and_the_rules() {
    let under = |id| Judge::find(id).unwrap().read("[[1,0,1]]").unwrap().remove(0);
    assert_eq!(under("gfg-rat-paths").grid.unwrap(), [".#."]);
    assert_eq!(under("leetcode-63").grid.unwrap(), ["#.#"]);
    assert_eq!(json!(under("leetcode-63").moves), "right-down");
}

#[test]
fn other_numbers_may_settle_it() {
    assert_eq!(read("0 -1 0"), Ok(vec![puzzle(json!({"grid": [".#."]}))]));
    assert_eq!(read("[[1,0,-1,2]]"), Ok(vec![puzzle(json!({"grid": ["S.#G"]}))]));
    assert_eq!(
        read("[[3,1,2]]"),
        Ok(vec![puzzle(json!({"grid": ["..."], "numbers": [[3, 1, 2]]}))])
    );
    // One case settles it for the others in the file.
    assert_eq!(read("[[0,0]]\n[[0,-1]]").unwrap()[0], puzzle(json!({"grid": [".."]})));
    assert_eq!(
        labels("[[3,0,2,3,2]]")[..2],
        ["0 is a wall", "every number is a jump, and none a wall"]
    );
    assert!(read("[[1,0,2]]").unwrap_err().to_string().contains("pass judge leetcode-980"));
}

#[test]
fn numbers_may_be_a_matrix_or_a_list_of_walls() {
    let message = read("4 2\n1 3\n2 2").unwrap_err().to_string();
    assert!(
        message.contains("pass wall none") && message.contains("pass judge cses-1078"),
        "{message}"
    );
}

#[test]
fn a_blank_line_may_part_two_mazes() {
    let text = "..\n#.\n\n.#\n..";
    assert_eq!(labels(text), ["an empty line begins another maze", "empty lines are left out"]);
    let cases =
        |meaning| read_with(text, ReadOptions { blank_lines: Some(meaning), ..Default::default() });
    assert_eq!(cases(BlankLines::Split).unwrap().len(), 2);
    assert_eq!(cases(BlankLines::Ignore), read("..\n#.\n.#\n.."));
    assert_eq!(labels("1 1 0\n1 1 1\n\n1 1 0\n1 1 1").len(), 4);
}
