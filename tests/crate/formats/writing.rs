use super::{puzzle, read};
use mazeways::puzzle::{Maze, Puzzle};
use mazeways::writer::format;
use serde_json::{Value, json};

fn written(maze: Value, to: &str) -> String {
    format(&[puzzle(maze)], to).unwrap_or_else(|error| error.to_string())
}

#[test]
fn each_form_looks_as_its_readers_expect() {
    let maze = json!({"size": [2, 3], "walls": [[0, 1]]});
    for (to, text) in [
        ("text", "S#.\n..G\n"),
        ("json", "{\n  \"grid\": [\n    \"S#.\",\n    \"..G\"\n  ]\n}\n"),
        ("jutge-p88921", "2 3\n.X.\n...\n0 0\n"),
        ("cses-1193", "2 3\nA#.\n..B\n"),
        ("atcoder-dp-y", "2 3 1\n1 2\n"),
        ("gfg-count-ways", "maze = [[0,-1,0],[0,0,0]]\n"),
        ("leetcode-980", "grid = [[1,-1,0],[0,0,2]]\n"),
        ("leetcode-499", "maze = [[0,1,0],[0,0,0]], ball = [0,0], hole = [1,2]\n"),
    ] {
        assert_eq!(written(maze.clone(), to), text);
    }
    let fenced = json!({"size": [1, 3], "walls": [[0, 1]], "fences": [[0, 0, "R"]]});
    assert_eq!(written(fenced, "text"), "+---+---+---+\n| S | #   G |\n+---+---+---+\n");
}

#[test]
fn text_states_the_rules_once_for_all_its_cases() {
    let king = json!({"size": [1, 2], "moves": "eight", "corners": "one-side"});
    assert_eq!(written(king.clone(), "text"), "moves: eight\ncorners: one-side\nSG\n");
    let twice = format(&[puzzle(king.clone()), puzzle(king.clone())], "text").unwrap();
    assert_eq!(twice, "moves: eight\ncorners: one-side\nSG\n\nSG\n");
    let mixed = format(&[puzzle(king), puzzle(json!({"size": [1, 2]}))], "text");
    assert!(mixed.unwrap_err().to_string().contains("one set of rules"));
}

#[test]
fn what_would_be_lost_is_named() {
    for (maze, to, cause) in [
        (json!({"size": [1, 2], "numbers": [[2, 1]]}), "text", "lose its numbers"),
        (json!({"size": [1, 2], "starts": "any"}), "text", "lose its start"),
        (json!({"size": [1, 2], "arrows": [[0, 0, "R"]]}), "text", "lose its arrows"),
        (json!({"size": [1, 2], "numbers": [[2, 10]]}), "aoc-2021-15", "no letter for the 10"),
        (json!({"grid": ["S#G"]}), "leetcode-64", "lose its walls"),
        (json!({"size": [9000, 9000]}), "text", "cannot be written cell by cell"),
        (json!({"size": [2, 2], "fences": [[0, 0, "R"]]}), "cses-1193", "lose its fences"),
        (
            json!({"grid": ["SG", ".."]}),
            "cses-1638",
            "lose its goal: paths would end at row 2, column 2",
        ),
        (json!({"grid": ["SSG"]}), "cses-1193", "needs one start and one goal"),
        (json!({"grid": ["S#G"]}), "leetcode-62", "lose its walls"),
        (json!({"size": [2, 3], "arrows": [[0, 1, "R"]]}), "cses-1193", "lose its arrows"),
        (json!({"size": [2, 3], "visits": [[0, 1]]}), "cses-1193", "lose its cells to visit"),
        (json!({"size": [2, 3]}), "cses-1078", "must be square"),
        (json!({"size": [2, 3]}), "komal-is7", "must be 5 x 5"),
        (json!({"size": [2, 3]}), "leetcode-1036", "must be 1,000,000 x 1,000,000"),
        (json!({"size": [2, 3]}), "png", "unknown judge `png`"),
    ] {
        let message = written(maze, to);
        assert!(message.contains(cause), "{to}: {message}");
    }
}

#[test]
fn text_keeps_the_order_of_the_starts() {
    let maze = |puzzle: &Puzzle| Maze::new(puzzle).unwrap();
    let own = puzzle(json!({"size": [3, 3], "starts": [[2, 1], [1, 1]]}));
    let text = format(&[own.clone(), own.clone()], "text").unwrap();
    assert_eq!(Vec::from_iter(read(&text).unwrap().iter().map(maze)), [maze(&own), maze(&own)]);
    let fenced = puzzle(json!({"fences": [[0, 0, "R"]]})).or(own);
    assert!(format(&[fenced], "text").unwrap_err().to_string().contains("the order of its starts"));
}
