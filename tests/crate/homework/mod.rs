//! Sets, variants, class lists and marking.

mod classes;
mod columns;
mod exports;
mod marking;
mod sets;
mod shuffled;
mod variants;

use mazeways::Result;
use mazeways::challenge::{Asks, Challenge};
use mazeways::engine::Budget;
use mazeways::homework::key::write_key;
use mazeways::homework::marking::Verdict;
use mazeways::homework::variants::Variant;
use mazeways::homework::{self, Choices, Marking, Student, answer_to};
use mazeways::link::{self, Extras};
use mazeways::puzzle::Maze;
use serde_json::{Value, json};

fn maze(puzzle: Value) -> Maze {
    Maze::new(&serde_json::from_value(puzzle).unwrap()).unwrap()
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

fn choices(stated: Value) -> Choices {
    serde_json::from_value(stated).unwrap()
}

fn read_class(text: &str) -> Result<Vec<Student>> {
    homework::read_class(text, &Choices::default())?.1
}

/// Empty boards, on which the counts are binomial coefficients: 2, 6, 20, 70, 252 from a side of 2 up.
fn variants_of(class: &str, sides: &[u32]) -> Vec<Variant> {
    let variant = |(student, &side): (Student, &u32)| {
        let maze = maze(json!({"size": [side, side], "moves": "right-down"}));
        let extras = Extras {
            challenge: Some(Challenge::HandIn { asks: Asks::Count }),
            ..Extras::default()
        };
        let answer = answer_to(&maze, Asks::Count, Budget::default()).unwrap();
        let link = link::encode(&maze, &extras).unwrap();
        Variant { student, puzzle: maze.normalize(), answer, link }
    };
    read_class(class).unwrap().into_iter().zip(sides).map(variant).collect()
}

fn key_for(class: &str, sides: &[u32]) -> String {
    write_key(&variants_of(class, sides))
}

fn mark(key: &str, answers: &str, stated: Value) -> Result<Marking> {
    homework::mark(key, answers, &choices(stated), Budget::default())?.1
}

fn marked(key: &str, answers: &str) -> Marking {
    mark(key, answers, json!({})).unwrap_or_else(|error| panic!("{error}: {answers}"))
}

fn verdicts(key: &str, answers: &str) -> Vec<Verdict> {
    marked(key, answers).marks.iter().map(|mark| mark.verdict).collect()
}
