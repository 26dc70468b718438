//! No text breaks the reader, and what is written reads back.

use super::readings;
use super::{puzzle, read};
use crate::tests::small_puzzles::{Dice, maze};
use mazeways::engine::{Budget, count};
use mazeways::judges::JUDGES;
use mazeways::puzzle::{Maze, Puzzle};
use mazeways::reader::ReadOptions;
use mazeways::writer::format;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::json;

const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n\n",
    "\r",
    " ",
    "\t",
    ",",
    ";",
    "|",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "'",
    "“",
    "=",
    ":",
    "0",
    "1",
    "2",
    "3 3",
    "-1",
    "99999999999",
    ".",
    "#",
    "S",
    "G",
    "X",
    "é",
    "█",
    "\u{a0}",
    "\u{feff}",
    "+",
    "o",
    "---",
    "+---+",
    "//",
    "/*",
    "```",
    "n = ",
    "start",
    "walls",
    "blocked = ",
    "Output:",
    "Title",
    "start = (0, 1)",
    "f(",
    "\"S.#\\n\" + ",
    " <- ",
    "\"\"\"",
    "%",
];

const SOUND_TEXTS: &[&str] = &[
    "2 3\nS.#\n..G\n0 0",
    "2\n2\n1 1 0 1\n1\n1",
    "S,,X\n,,\n,X,G",
    "####\n#S G\n####",
    "maze[2][2] = {{1,0},{2,1}}, start = (0,0), end = [1,1]",
    "[\"S.\", \"#G\"]",
    "3 4 1\n2 2",
    "{\"grid\": [\"S.\", \".G\"], \"moves\": [[0, 1]]}",
    "+---+---+\n| S   G |\n+   +---+\n|   |   |\n+---+---+",
    "3 4\n1 . 2 .\n. . 3 .\n1 3 . 2",
    "paths: cover\nC,,R,\n,,Y,\nC,Y,,R",
    "pairs: 1,2 0,0\n..#\n...",
    "https://puzz.link/p?numlin/4/3/1g-12i3g13g-12",
    "pzprv3/simpleloop/2/3/* . . /* . . /",
    "type octile\nheight 2\nwidth 2\nmap\n.T\n..",
];

fn damaged_text() -> impl Strategy<Value = String> {
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, select(PIECES)), 1..4);
    (select(SOUND_TEXTS), edits).prop_map(|(text, edits)| {
        let mut letters: Vec<char> = text.chars().collect();
        for (at, removed, piece) in edits {
            let at = at.index(letters.len() + 1);
            letters.splice(at..letters.len().min(at + removed), piece.chars());
        }
        String::from_iter(letters)
    })
}

fn assert_sound_or_refused(text: &str, judge: Option<Index>) {
    let options =
        ReadOptions { judge: judge.map(|index| index.get(&JUDGES).clone()), ..Default::default() };
    match readings(text, options) {
        Ok(readings) => {
            assert!(!readings.is_empty() && readings.iter().all(|it| !it.puzzles.is_empty()));
            assert!(readings.iter().flat_map(|it| &it.puzzles).all(|it| Maze::new(it).is_ok()));
        }
        Err(error) => assert!(error.to_string().len() < 600, "{error}"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_text_is_read_or_refused(pieces in prop::collection::vec(select(PIECES), 0..20), judge: Option<Index>) {
        assert_sound_or_refused(&pieces.concat(), judge);
    }

    #[test]
    fn damaged_text_is_read_or_refused(text in damaged_text(), judge: Option<Index>) {
        assert_sound_or_refused(&text, judge);
    }
}

#[test]
fn json_keeps_everything() {
    let mut dice = Dice::new(1);
    for _ in 0..2000 {
        let original = dice.puzzle();
        let text = format(&[puzzle(original.clone())], "json").unwrap();
        assert_eq!(Maze::new(&read(&text).unwrap()[0]).unwrap(), maze(original), "{text}");
    }
}

#[test]
fn text_keeps_the_count() {
    let (mut dice, mut written) = (Dice::new(2), 0);
    for _ in 0..3000 {
        let original = puzzle(dice.puzzle());
        let Ok(text) = format(std::slice::from_ref(&original), "text") else { continue };
        let again = read(&text).unwrap().remove(0);
        let [before, after] =
            [original, again].map(|it| count(&Maze::new(&it).unwrap(), Budget::default()));
        assert_eq!(before, after, "{text}");
        written += 1;
    }
    assert!(written > 500, "only {written} could be written");
}

#[test]
fn every_judge_reads_back_its_own_input() {
    let mut dice = Dice::new(3);
    // The tests of `stress` write these, whose boards need more than walls.
    for judge in JUDGES.iter().filter(|judge| !judge.format.is_bare()) {
        let mut board = || {
            let side = 2 + dice.below(3);
            let (rows, columns) = match &*judge.id {
                "komal-is7" => (5, 5),
                "leetcode-1036" => (1_000_000, 1_000_000),
                "cses-1078" | "cses-1638" | "leetcode-1301" => (side, side),
                _ => (side, 1 + dice.below(4)),
            };
            let has_walls = judge.bounds.walls.most > 0;
            let walls = (0..dice.below(4) * usize::from(has_walls))
                .map(|_| [dice.below(rows), dice.below(columns)]);
            let walls: Vec<_> =
                walls.filter(|&it| it != [0, 0] && it != [rows - 1, columns - 1]).collect();
            puzzle(json!({"size": [rows, columns], "walls": walls}))
        };
        for _ in 0..50 {
            let cases = [board(), board(), board()];
            let text = judge.input(&cases).unwrap();
            let outputs = |cases: &[Puzzle]| {
                Vec::from_iter(cases.iter().map(|it| judge.output(it, Budget::default()).unwrap()))
            };
            assert_eq!(
                outputs(&judge.read(&text).unwrap()),
                outputs(&cases),
                "{}\n{text}",
                judge.id
            );
        }
    }
}

/// Each could pass for a table with no rows or no columns.
#[test]
fn texts_found_by_fuzzing_are_refused() {
    for text in [",-0]\n###", "-0\n###", "2 +0\n###\n###", ",+---+"] {
        assert!(read(text).is_err(), "{text}");
    }
}
