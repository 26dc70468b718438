use super::{assert_refused, maze};
use crate::tests::brute_force;
use mazeways::challenge::{Asks, Challenge};
use mazeways::engine::Budget;
use mazeways::homework::variants::Variant;
use mazeways::homework::{AnswerRange, Assignment, Student, Variants, make_variants};
use mazeways::link::{self};
use mazeways::puzzle::Maze;
use num_bigint::BigUint;
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn assignment(number: usize, asks: Asks, range: Option<[u64; 2]>) -> Assignment {
    let range = range.map(|[least, most]| AnswerRange(least.into(), most.into()));
    let students = vec![Student::default(); number];
    Assignment { students, asks, range, seed: 1, title: None, note: None, base: None }
}

fn made(model: &Maze, assignment: &Assignment) -> Variants {
    let made = make_variants(model, assignment, Budget::default()).unwrap();
    assert_eq!(made.unmet, None);
    made
}

fn spelled(maze: &Maze) -> Value {
    serde_json::to_value(maze.normalize()).unwrap()
}

fn by_brute_force(puzzle: &Value, asks: Asks) -> BigUint {
    let paths = brute_force::paths(puzzle).expect("it is small");
    let lengths = paths.iter().map(|path| brute_force::length(puzzle, path) as usize);
    if asks == Asks::Count { paths.len() } else { lengths.min().unwrap() }.into()
}

fn walled() -> Maze {
    maze(json!({"grid": ["S...#.", ".#....", "...#..", "#.....", "..#..#", ".....G"]}))
}

#[test]
fn variants_differ_keep_the_rules_and_have_the_answers_that_brute_force_finds() {
    let numbers = json!([[1, 3, 1, 2], [1, 5, 1, 3], [4, 2, 1, 2], [2, 1, 3, 1]]);
    let small = |rules: Value| {
        let mut puzzle = json!({"size": [4, 4], "walls": [[1, 1], [2, 3]]});
        puzzle.as_object_mut().unwrap().extend(rules.as_object().unwrap().clone());
        puzzle
    };
    let models = [
        (Asks::Count, small(json!({}))),
        (Asks::Count, json!({"size": [6, 6], "moves": "right-down"})),
        (Asks::Count, small(json!({"paths": "shortest"}))),
        (Asks::Count, small(json!({"shape": "loop"}))),
        (Asks::Count, small(json!({"paths": "cover", "goals": "any", "walls": [[1, 1], [1, 2]]}))),
        (Asks::Count, small(json!({"stride": "roll-drop"}))),
        (Asks::Count, small(json!({"visits": [[0, 3]], "arrows": [[2, 0, "D"]]}))),
        (Asks::Count, json!({"size": [4, 4], "fences": [[0, 0, "R"], [1, 2, "D"], [2, 1, "R"]]})),
        (Asks::Count, small(json!({"numbers": numbers, "stride": "jump", "moves": "right-down"}))),
        (Asks::Count, small(json!({"starts": "any", "goals": "any", "within": [2, 5]}))),
        (Asks::Count, small(json!({"moves": "eight"}))),
        (Asks::Count, small(json!({"moves": "eight", "corners": "never"}))),
        (Asks::Count, small(json!({"moves": "eight", "fences": [[0, 1, "D"], [2, 1, "R"]]}))),
        (Asks::Count, small(json!({"pairs": [[[0, 0], [3, 0]], [[0, 3], [2, 2]]]}))),
        (Asks::Length, small(json!({"pairs": [[[0, 0], [3, 0]], [[0, 3], [2, 2]]]}))),
        (Asks::Length, small(json!({"goals": [[0, 3]]}))),
        (Asks::Length, small(json!({"numbers": numbers, "length": "cost"}))),
    ];
    let rules_of = |maze: &Maze| {
        let mut puzzle = spelled(maze);
        let keys = puzzle.as_object_mut().unwrap();
        keys.retain(|key, _| !["walls", "fences", "numbers"].contains(&&**key));
        puzzle
    };
    for (asks, puzzle) in models {
        let model = maze(puzzle.clone());
        let Variants { range, variants, .. } = made(&model, &assignment(20, asks, None));
        let distinct = BTreeSet::from_iter(variants.iter().map(|it| json!(it.puzzle).to_string()));
        assert_eq!(distinct.len(), 20, "{puzzle}");
        let mut rules = rules_of(&model);
        if asks == Asks::Length {
            rules["paths"] = json!("shortest");
        }
        for Variant { puzzle: variant, answer, link, .. } in variants {
            let maze = maze(json!(variant));
            assert_eq!(rules_of(&maze), rules);
            assert_eq!(answer, by_brute_force(&spelled(&maze), asks), "{}", spelled(&maze));
            assert!(range.contains(&answer) && answer > BigUint::ZERO, "{puzzle}");
            let link = link::decode(&link).unwrap();
            assert_eq!(Maze::new(&link.puzzle).unwrap(), maze);
            assert_eq!(link.extras.challenge, Some(Challenge::HandIn { asks }));
        }
    }
}

#[test]
fn a_class_of_120_is_held_to_the_range() {
    let Variants { range, variants, .. } =
        made(&walled(), &assignment(120, Asks::Count, Some([40, 60])));
    assert_eq!((range.to_string(), variants.len()), ("from 40 to 60".into(), 120));
    assert!(variants.iter().all(|it| (40_u32.into()..=60_u32.into()).contains(&it.answer)));
}

#[test]
fn lengths_differ_too_and_it_is_said_when_answers_do_not() {
    let lengths = |range| made(&walled(), &assignment(30, Asks::Length, range)).caution;
    assert_eq!(lengths(None), None);
    assert!(lengths(Some([10, 11])).unwrap().starts_with("30 of the 30 have the answer 10"));
}

#[test]
fn a_seed_gives_the_same_variants_and_a_longer_list_keeps_the_earlier_ones() {
    let of = |number, seed| {
        made(&walled(), &Assignment { seed, ..assignment(number, Asks::Count, Some([40, 60])) })
            .variants
    };
    assert_eq!(of(5, 7), of(9, 7)[..5]);
    assert_ne!(of(5, 7), of(5, 8));
}

/// A teacher may run a command again after an update, to add a student or to get the links alone.
#[test]
fn a_seed_gives_the_variants_that_it_always_has() {
    let corridors = [
        "S..#.......",
        "##.#.#.#.#.",
        "...#.#.....",
        ".#####.#.##",
        ".#.....#...",
        ".#.###.###.",
        ".....#.....",
        ".###.#.#.#.",
        ".....#...#.",
        ".###.#####.",
        "...#......G",
    ];
    let twelfth_links = [
        (json!({"size": [7, 7]}), "mw1w3FwQcdul324L6WxBAWJL0jAiJ1mJHYT9ktFhVjD1VAF"),
        (
            json!({"grid": corridors}),
            "mw16B0AKPiVMzA7HfdKNkvmD0a4twJdLer50UVF9VKkJWM8Svh1ep5hud4U0",
        ),
        (
            json!({"size": [5, 5], "moves": "eight", "corners": "never"}),
            "mw14uF8JMs5Mk2mK81uxaQfA0AcRijULHqo9djBWFWzYL13ZoI11",
        ),
    ];
    for (puzzle, link) in twelfth_links {
        assert_eq!(made(&maze(puzzle), &assignment(12, Asks::Count, None)).variants[11].link, link);
    }
}

#[test]
fn threads_make_no_difference() {
    // These take long enough to count that threads are started.
    for puzzle in [json!({"size": [10, 10]}), json!({"size": [6, 6], "moves": "eight"})] {
        let on = |threads| {
            let budget = Budget::default().with_threads(threads);
            make_variants(&maze(puzzle.clone()), &assignment(6, Asks::Count, None), budget).unwrap()
        };
        assert_eq!(on(1).variants, on(4).variants);
    }
}

#[test]
fn a_range_that_cannot_be_met_gets_a_suggestion_that_can() {
    let cases = [
        (Asks::Count, [10_000_000, 20_000_000]),
        (Asks::Count, [0, 0]),
        (Asks::Length, [11, 11]),
        (Asks::Length, [1, 5]),
    ];
    for (asks, range) in cases {
        let wanted = assignment(30, asks, Some(range));
        let Ok(Variants { range: suggestion, unmet: Some(message), .. }) =
            make_variants(&walled(), &wanted, Budget::default())
        else {
            panic!("{range:?} cannot be met");
        };
        assert!(message.ends_with(&suggestion.to_string()), "{message}");
        assert_eq!(
            made(&walled(), &Assignment { range: Some(suggestion), ..wanted }).variants.len(),
            30
        );
    }
}

#[test]
fn what_cannot_work_is_refused_with_the_cause() {
    let make = |puzzle, number, range| {
        make_variants(&maze(puzzle), &assignment(number, Asks::Count, range), Budget::default())
    };
    assert_refused(make(json!({"size": [3, 3]}), 120, None), "Begin with a larger board");
    assert_refused(make(json!({"grid": ["S#G"]}), 2, None), "no path");
    assert_refused(make(json!({"size": [51, 50]}), 2, None), "at most 2,500 cells");
    assert_refused(make(json!({"size": [5, 5]}), 1001, None), "at most 1,000");
    assert_refused(make(json!({"size": [5, 5]}), 2, Some([9, 4])), "9, is over its most, 4");
}

#[test]
fn variants_need_their_keys_breaks_and_portals_as_the_model_does() {
    let grid = ["S..#.", ".#.#.", ".....", "##.##", "....G"];
    let models = [
        ("keys", json!({"grid": grid, "keys": [[0, 4, "a"]], "doors": [[3, 2, "a"]]})),
        ("breaks", json!({"grid": ["S.#..", "..#..", "###..", "...#.", "....G"], "breaks": 1})),
        ("portals", json!({"grid": grid, "portals": [[0, 1, "a"], [4, 3, "a"]]})),
    ];
    for (rule, mut model) in models {
        (model["shape"], model["paths"]) = (json!("walk"), json!("shortest"));
        for variant in made(&maze(model), &assignment(6, Asks::Length, None)).variants {
            let mut puzzle = json!(variant.puzzle);
            assert_eq!(variant.answer, by_brute_force(&puzzle, Asks::Length));
            puzzle[rule] = Value::Null;
            let walks = brute_force::paths(&puzzle).unwrap();
            assert!(walks.iter().all(|it| variant.answer < (it.len() - 1).into()), "{puzzle}");
        }
    }
}
