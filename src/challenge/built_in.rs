//! The challenges that come with Mazeways. The tests hold a solution to each.

use super::Challenge;
use crate::puzzle::{Ends, Letter, Lettered, MoveSet, Moves, Paths, Puzzle, Shape, Stride};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    pub title: &'static str,
    pub note: &'static str,
    pub puzzle: Puzzle,
    pub challenge: Challenge,
}

/// The challenges, from easy to hard.
pub fn built_in() -> Vec<BuiltIn> {
    use {Challenge::*, MoveSet::*, Paths::*};
    let sculpt = |walls, paths: u32| Sculpt { walls, paths: paths.into() };
    vec![
        BuiltIn {
            title: "City blocks",
            note: "Every move goes right or down. How many ways lead from S to G?",
            puzzle: puzzle("S.. ... ..G", RightDown, All),
            challenge: Guess,
        },
        BuiltIn {
            title: "The short way",
            note: "Many ways lead to G. Draw one that no other beats.",
            puzzle: puzzle(
                "S...... .#.##.# ...#... ..#.... #.#.##. .#..#.# .#....G",
                Four,
                Shortest,
            ),
            challenge: Trace,
        },
        BuiltIn {
            title: "Eleven",
            note: "There are 20 ways right and down. One wall, well placed, leaves exactly 11.",
            puzzle: puzzle("S... .... .... ...G", RightDown, All),
            challenge: sculpt(1, 11),
        },
        BuiltIn {
            title: "The scenic routes",
            note: "Go any way you like, but never visit a cell twice. How many ways are there?",
            puzzle: puzzle("S.. ... ..G", Four, All),
            challenge: Guess,
        },
        BuiltIn {
            title: "A pillar in the square",
            note: "Without the pillar there are 70 ways right and down. How many are left with it?",
            puzzle: puzzle("S.... ..... ..#.. ..... ....G", RightDown, All),
            challenge: Guess,
        },
        BuiltIn {
            title: "Three keys",
            note: "Each key opens the door of its letter. Reach G in as few moves as you can.",
            puzzle: Puzzle {
                shape: Some(Shape::Walk),
                keys: Some(lettered(&[(0, 0), (0, 6), (4, 6)])),
                doors: Some(lettered(&[(2, 3), (3, 6), (5, 3)])),
                ..puzzle("...#... ##.#.## ....... .#.###. ...S#.. .##.### ..#...G", Four, Shortest)
            },
            challenge: Trace,
        },
        BuiltIn {
            title: "One way only",
            note: "With four walls, cut 184 paths down to a single one.",
            puzzle: puzzle("S... .... .... ...G", Four, All),
            challenge: sculpt(4, 1),
        },
        BuiltIn {
            title: "Mow the lawn",
            note: "Pass over every open cell exactly once, and finish on G.",
            puzzle: puzzle("S..... ...... ...G.. .#..#. ...... ......", Four, Cover),
            challenge: Trace,
        },
        BuiltIn {
            title: "The grand tour",
            note: "How many paths from corner to corner visit all 16 cells?",
            puzzle: puzzle("S... .... .... ...G", Four, Cover),
            challenge: Guess,
        },
        BuiltIn {
            title: "Leapfrog",
            note: "Jump in a straight line, exactly as far as the number you stand on, and land on G.",
            puzzle: Puzzle {
                numbers: Some(digits("22331 14132 33442 32143 24322")),
                stride: Some(Stride::JumpExact),
                ..puzzle("S.... ..... ..... ..... ....G", Four, All)
            },
            challenge: Trace,
        },
        BuiltIn {
            title: "On thin ice",
            note: "You slide until something stops you. Come to rest on G.",
            puzzle: Puzzle {
                stride: Some(Stride::Roll),
                ..puzzle(
                    "S##..... ..##.... #....... .#...... ....G#.. .......# ....#... ..#.....",
                    Four,
                    All,
                )
            },
            challenge: Trace,
        },
        BuiltIn {
            title: "A round hundred",
            note: "Two walls can turn these 252 ways right and down into exactly 100.",
            puzzle: puzzle("S..... ...... ...... ...... ...... .....G", RightDown, All),
            challenge: sculpt(2, 100),
        },
        BuiltIn {
            title: "The knight's tour",
            note: "Move like a chess knight and land on all 25 cells, finishing anywhere.",
            puzzle: Puzzle {
                goals: Some(Ends::ANY),
                ..puzzle("S.... ..... ..... ..... .....", Knight, Cover)
            },
            challenge: Trace,
        },
        BuiltIn {
            title: "A dozen dozen",
            note: "This board has 8,512 paths. Leave exactly 144, with three walls.",
            puzzle: puzzle("S.... ..... ..... ..... ....G", Four, All),
            challenge: sculpt(3, 144),
        },
    ]
}

/// `rows` has a space between each row and the next.
fn puzzle(rows: &str, moves: MoveSet, paths: Paths) -> Puzzle {
    Puzzle {
        grid: Some(rows.split(' ').map(String::from).collect()),
        moves: Some(Moves::Name(moves)),
        paths: Some(paths),
        ..Puzzle::default()
    }
}

/// The cells get the letters from `a` onwards.
fn lettered(cells: &[(u32, u32)]) -> Vec<Lettered> {
    cells.iter().zip(Letter::all()).map(|(&(row, column), it)| Lettered(row, column, it)).collect()
}

fn digits(rows: &str) -> Vec<Vec<u32>> {
    rows.split(' ').map(|row| row.bytes().map(|digit| u32::from(digit - b'0')).collect()).collect()
}
