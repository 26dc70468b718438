//! Keys, doors, portals and the rules of walks, in texts and in problems.

use super::judges::output;
use super::{puzzle, read, read_with, with_symbols};
use mazeways::engine::{Budget, shortest_length};
use mazeways::formats::Meaning::{self, Door, Goal, Key, Portal, Start, Visit};
use mazeways::judges::Judge;
use mazeways::puzzle::{Ends, Maze, Puzzle};
use mazeways::reader::{ReadOptions, interpret};
use mazeways::writer::format;
use serde_json::{Value, json};

fn shortest(puzzle: &Puzzle) -> Option<u64> {
    shortest_length(&Maze::new(puzzle).unwrap(), Budget::default()).unwrap().map(|it| it.straight)
}

/// A problem about shortest walks, with some keys changed.
fn problem(changes: Value) -> String {
    let mut problem = json!({
        "format": "mazeways-problem-1", "layout": "rows columns / grid", "asks": "length",
        "rules": {"shape": "walk", "paths": "shortest"}, "bounds": {"rows": [1, 9], "columns": [1, 9]}
    });
    problem.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    problem.to_string()
}

#[test]
fn symbols_pair_keys_with_doors_by_letter_or_else_in_order() {
    let cases: [(&str, &[(&str, Meaning)], _); 6] = [
        ("b.S.BG", &[("a-z", Key), ("A-Z", Door), ("S", Start), ("G", Goal)], Some(7)),
        ("a.S.BG", &[("a-z", Key), ("A-Z", Door), ("S", Start), ("G", Goal)], None),
        ("ab.S.CG", &[("a", Key), ("b", Key), ("C", Door)], None),
        ("K.S.DG", &[("K", Key), ("D", Door)], Some(7)),
        ("+.S.=G", &[("+", Key), ("=", Door)], Some(7)),
        ("S1#2#1G", &[("1-2", Portal)], Some(3)),
    ];
    for (text, symbols, length) in cases {
        let read =
            read_with(text, with_symbols(symbols)).unwrap_or_else(|it| panic!("{text}: {it}"));
        assert_eq!(shortest(&read[0]), length, "{text}");
    }
}

#[test]
fn a_layout_reads_the_number_of_breaks() {
    let options =
        ReadOptions { layout: "rows columns breaks / grid".parse().ok(), ..Default::default() };
    let cases = read_with("1 4 2\nS##G\n1 4 1\nS##G\n", options).unwrap();
    assert_eq!(Vec::from_iter(cases.iter().map(shortest)), [Some(3), None]);
}

#[test]
fn the_number_of_breaks_is_found_as_people_paste_it_and_never_assumed() {
    for text in [
        "grid = [[0,1,1,0]], k = 2",
        "k = 2, grid = [[0,1,1,0]]",
        "[[0,1,1,0]]\n2",
        "grid =\n[[0,1,1,0]]\nk =\n2",
        "Input: grid = [[0,1,1,0]], k = 2\nOutput: 3",
        "int[][] grid = {{0,1,1},{1,1,0}};\nint k = 2;\n",
    ] {
        assert_eq!(output("leetcode-1293", text), "3\n", "{text}");
    }
    let judge = Judge::find("leetcode-1293").unwrap();
    let error = judge.read("grid = [[0,1,1,0]]").unwrap_err().to_string();
    assert!(error.contains("the number of walls that may be broken"), "{error}");
}

#[test]
fn rows_of_keys_are_not_taken_for_words() {
    assert_eq!(output("leetcode-864", r#"["@abcdefABCDEF"]"#), "6\n");
    assert_eq!(output("leetcode-864", "@bad\nBADC\nc..."), "8\n");
    assert_eq!(output("leetcode-864", r#"["@","a","A"]"#), "1\n");
}

#[test]
fn an_input_pasted_without_its_judge_offers_that_judge() {
    for (id, text, must_ask) in [
        ("leetcode-864", r####"grid = ["@.a..","###.#","b.A.B"]"####, true),
        ("leetcode-864", r#"grid = ["@abcdeABCDEFf"]"#, true),
        ("leetcode-1293", "grid = [[0,0,0],[1,1,0],[0,1,0]], k = 1", true),
        ("aoc-2016-24", "#######\n#0.3.2#\n#.###.#\n#....1#\n#######", true),
        ("aoc-2023-17", "2413\n3215\n3255\n3446", false),
        ("aoc-2024-16", "#####\n#..E#\n#S#.#\n#####", false),
    ] {
        let found =
            interpret(text, &ReadOptions::default()).unwrap_or_else(|it| panic!("{text}: {it}"));
        assert!(found.judges.iter().chain(&found.readings).any(|it| it.judge == Some(id)), "{id}");
        let is_judged = found.readings[0].judge == Some(id);
        assert!(!must_ask || is_judged || read(text).is_err(), "{id}");
    }
}

#[test]
fn text_states_the_rules_of_walks_and_says_what_it_cannot_hold() {
    let walk = json!({
        "grid": ["S#.", "..G"], "shape": "walk", "paths": "shortest",
        "breaks": 2, "turn": 10, "facing": "DL", "straight": [null, 3]
    });
    let text = format(&[puzzle(walk.clone())], "text").unwrap();
    assert_eq!(Maze::new(&read(&text).unwrap()[0]), Maze::new(&puzzle(walk)), "{text}");
    let costly = json!({
        "grid": ["S#G"], "numbers": [[1, 5, 1]], "length": "cost", "shape": "walk", "paths": "shortest", "breaks": 1
    });
    assert!(
        format(&[puzzle(costly)], "text").unwrap_err().to_string().contains("lose its numbers")
    );
    for key in ["keys", "doors", "portals"] {
        let maze = [puzzle(
            json!({"size": [2, 2], "shape": "walk", "paths": "shortest", key: [[0, 1, "c"]]}),
        )];
        for to in ["text", "cses-1193"] {
            let error = format(&maze, to).unwrap_err().to_string();
            assert!(error.contains(&format!("lose its {key}")), "{error}");
        }
        assert_eq!(
            Maze::new(&read(&format(&maze, "json").unwrap()).unwrap()[0]),
            Maze::new(&maze[0])
        );
    }
}

#[test]
fn a_rule_of_walks_is_asked_about_unless_the_text_asks_for_walks() {
    let error = read("Turn: 3\nS.\n.G").unwrap_err().to_string();
    assert!(error.contains("`turn` needs the line `shape: walk`"), "{error}");
    let lenient = ReadOptions { lenient: true, ..Default::default() };
    assert_eq!(read_with("Turn: 3\nS.\n.G", lenient).unwrap()[0].turn, None);
}

#[test]
fn a_problem_asks_about_the_cells_that_its_keys_unlock() {
    let symbols = json!({".": "open", "#": "wall", "S": "start", "k": "key", "D": "door"});
    let reach = problem(json!({"symbols": symbols, "asks": "reach"}));
    assert_eq!(output(&reach, "1 5\nkSD.#\n1 5\n.SD.k\n"), "4\n2\n");
}

#[test]
fn a_problem_that_contradicts_its_rules_is_refused_with_the_cause() {
    let walk = |key: &str, value: Value| json!({"shape": "walk", "paths": "shortest", key: value});
    let portals = json!({"#": "wall", "a-c": "portal"});
    let bounds = |key: &str| json!({"rows": [1, 9], "columns": [1, 9], key: [1, 2]});
    for (changes, cause) in [
        (json!({"symbols": {"a": "key"}, "rules": {}}), "keys and doors need a walk"),
        (json!({"symbols": {"a": "key", "A-B": "door"}}), "each door needs a key"),
        (json!({"symbols": {"a-c": "key", "c-e": "portal"}}), "`c` has two meanings"),
        (json!({"symbols": portals, "rules": walk("turn", json!(1))}), "portals do not go with"),
        (json!({"symbols": portals, "asks": "length-and-moves"}), "one letter for each move"),
        (json!({"layout": "rows columns breaks / grid"}), "go together"),
        (json!({"bounds": bounds("keys")}), "count the cells that a symbol marks"),
        (json!({"visits": "keys"}), "no symbol means a key"),
        (json!({"rules": walk("breaks", json!(1)), "asks": "unreached"}), "walls can be reached"),
        (json!({"rules": walk("turn", json!(1)), "asks": "cells"}), "not a number of moves"),
        (
            json!({"rules": {"shape": "walk", "paths": "shortest", "breaks": 1, "length": "cost"}}),
            "no cost or height",
        ),
        (json!({"asks": "regions"}), "regions do not depend"),
        (json!({"asks": "any-matrix"}), "cannot show a walk"),
        (json!({"rules": {"shape": "walk"}}), "can go on for ever"),
    ] {
        let error = Judge::find(&problem(changes)).err().expect(cause).to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn letters_with_matching_capitals_are_proposed_as_keys_and_doors() {
    let cases = [
        ("@.a..\n###.#\nb.A.B", Some("leetcode-864"), 8),
        ("#######\n#b.A@a#\n#######", Some("leetcode-864"), 5),
        ("a.S.AG", None, 7),
    ];
    for (text, judge, moves) in cases {
        assert!(read(text).unwrap_err().to_string().contains("keys and doors"), "{text}");
        let all = interpret(text, &ReadOptions::default()).unwrap().readings;
        let [only] = &all[..] else { panic!("{text}") };
        assert_eq!((only.judge, shortest(&only.puzzles[0])), (judge, Some(moves)), "{text}");
        assert_eq!(only.doubts.len(), 1, "{text}");
    }
    assert!(read_with("a.A.G", with_symbols(&[("a", Start)])).is_ok());
    assert!(read("S.x\n.X.\n..G").is_ok());
}

#[test]
fn a_start_with_stars_needs_no_goal() {
    let (text, options) = ("#####\n#*S*#\n#...#\n#####", with_symbols(&[("*", Visit)]));
    let all = interpret(text, &options).unwrap().readings;
    assert_eq!(all[0].puzzles[0].goals, Some(Ends::ANY));
    assert!(all.len() > 1);

    let all = interpret(text, &ReadOptions { replaces_ends: [false, true], ..options }).unwrap();
    assert_eq!((all.readings.len(), all.readings[0].doubts.len()), (1, 0));
}

#[test]
fn no_label_calls_the_start_a_wall() {
    let text = "#########\n#0.1...2#\n#.#####.#\n#4.....3#\n#########";
    let all = interpret(text, &ReadOptions::default()).unwrap().readings;
    assert!(all.iter().any(|it| it.label.contains("`0` the start")));
    assert!(!all.iter().any(|it| it.label.contains("0 is a wall")));
}
