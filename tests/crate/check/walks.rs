//! Programs for the problems about walks, right and wrong, and what checking says of them. The programs
//! read the input's text and share nothing with the crate.

use super::posed;
use mazeways::check::stress::{Failure, Oracle, Run, StressTest, vet};
use mazeways::check::{check_answer, check_table};
use mazeways::engine::Budget;
use mazeways::judges::Judge;
use serde_json::{Value, json};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

const WAYS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A teacher's problem with keys, doors, portals and breaks at once.
const CASTLE: &str = r##"{
    "format": "mazeways-problem-1",
    "layout": "rows columns breaks / grid",
    "symbols": { ".": "open", "#": "wall", "@": "start", "$": "goal", "a-c": "key", "A-C": "door", "1-2": "portal" },
    "rules": { "shape": "walk", "paths": "shortest" },
    "asks": "length",
    "bounds": { "rows": [1, 12], "columns": [1, 12], "breaks": [0, 2], "paired": true }
}"##;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    at: (i32, i32),
    /// A bit for each key or digit that has been collected.
    held: u32,
    broken: u32,
    way: usize,
    run: u32,
}

/// What a program puts into its visited set.
type Marks = fn(State) -> State;

#[derive(Clone, Copy)]
struct Program {
    problem: &'static str,
    marks: Marks,
    /// Of equally cheap states, the oldest is taken, or else the least tuple.
    is_queue: bool,
    opens_every_door: bool,
    longest_run: u32,
}

fn right(problem: &'static str) -> Program {
    Program { problem, marks: |it| it, is_queue: true, opens_every_door: false, longest_run: 3 }
}

fn cell_alone(state: State) -> State {
    State { at: state.at, ..State::default() }
}

impl Program {
    /// The rows, with `#` for a wall, and the number of breaks.
    fn read(self, input: &str) -> (Vec<Vec<u8>>, u32) {
        let values = || -> Value {
            let list = input.replace("grid = ", "").replace("k = ", "");
            serde_json::from_str(&format!("[{list}]")).unwrap()
        };
        let rows = |skipped| Vec::from_iter(input.lines().skip(skipped).map(Vec::from));
        match self.problem {
            "leetcode-864" => {
                let rows: Vec<String> = serde_json::from_value(values()[0].take()).unwrap();
                (rows.into_iter().map(String::into_bytes).collect(), 0)
            }
            "leetcode-1293" => {
                let (rows, k): (Vec<Vec<usize>>, _) = serde_json::from_value(values()).unwrap();
                (rows.iter().map(|row| row.iter().map(|&it| b".#"[it]).collect()).collect(), k)
            }
            CASTLE => (rows(1), input.split_whitespace().nth(2).unwrap().parse().unwrap()),
            _ => (rows(0), 0),
        }
    }

    fn answer(self, input: &str) -> i64 {
        let ((rows, breaks), problem) = (self.read(input), self.problem);
        let symbol = |(r, c): (i32, i32)| rows.get(r as usize)?.get(c as usize).copied();
        let corner = (rows.len() as i32 - 1, rows[0].len() as i32 - 1);
        let cells = || (0..=corner.0).flat_map(|r| (0..=corner.1).map(move |c| (r, c)));
        let find = |wanted: &[u8]| cells().find(|&it| wanted.contains(&symbol(it).unwrap()));
        let bit = |it: u8| match it {
            b'a'..=b'f' => 1 << (it - b'a'),
            b'1'..=b'9' if problem == "aoc-2016-24" => 1 << (it - b'0'),
            _ => 0,
        };
        let all: u32 = rows.concat().into_iter().map(bit).sum();
        let is_done = |state: State| match problem {
            "leetcode-864" | "aoc-2016-24" => state.held == all,
            _ => state.at == find(b"E$").unwrap_or(corner),
        };
        let first = State { at: find(b"@S0").unwrap_or((0, 0)), ..State::default() };
        let (mut heap, mut seen, mut age) =
            (BinaryHeap::from([Reverse((0, 0, first))]), HashSet::new(), 0);
        while let Some(Reverse((cost, _, state))) = heap.pop() {
            if !seen.insert((self.marks)(state)) {
                continue;
            } else if is_done(state) {
                return cost;
            }
            let here = symbol(state.at).filter(|it| problem == CASTLE && it.is_ascii_digit());
            let exits = cells().take_while(|_| here.is_some()).filter(|&it| symbol(it) == here);
            let steps = WAYS.map(|(down, right)| (state.at.0 + down, state.at.1 + right));
            for (way, at) in steps.into_iter().chain(exits).enumerate() {
                let Some(there) = symbol(at) else { continue };
                let broken = state.broken + u32::from(there == b'#');
                let mut next = State { at, held: state.held | bit(there), broken, ..state };
                let is_locked = problem != "aoc-2024-16" && bit(there ^ 32) & !state.held != 0;
                let turns = [0, 1, 2, 1][(way + 4 - state.way) % 4];
                let mut more = 1;
                if problem == "aoc-2024-16" {
                    (next.way, more) = (way, 1 + 1000 * turns);
                } else if problem == "aoc-2023-17" {
                    (next.way, next.run) = (way, if turns == 0 { state.run + 1 } else { 1 });
                    more = i64::from(there - b'0');
                }
                let is_steerable = next.run == 0 || next.run <= self.longest_run && turns < 2;
                if broken <= breaks && is_steerable && (!is_locked || self.opens_every_door) {
                    age += u32::from(self.is_queue);
                    heap.push(Reverse((cost + more, age, next)));
                }
            }
        }
        -1
    }

    /// Runs the first tests of a hundred, which are small.
    fn stress(self, seed: u64) -> Option<Failure> {
        let judge = Judge::find(self.problem).unwrap();
        vet(&judge, Oracle::Solver).unwrap();
        let mut stress = StressTest::new(&judge, seed, 100, Oracle::Solver);
        while let Some(turn) = stress.next_turn().filter(|_| stress.generated_count() <= 50) {
            stress.record(Run { answer: self.answer(&turn.input).to_string(), ..Run::default() });
        }
        stress.failure()
    }

    fn assert_caught(self, seed: u64, mistake: &str) {
        let failure = self.stress(seed).unwrap_or_else(|| panic!("{} passes", self.problem));
        let (rows, columns) = failure.cases[0].size.unwrap();
        let diagnosis = failure.diagnosis.unwrap();
        let report = format!("{}\n{}{}", self.problem, failure.input, diagnosis.message);
        assert!(diagnosis.mistakes.iter().any(|it| it.name == mistake), "{report}");
        assert!(diagnosis.mistakes.len() == 1 && rows * columns <= 64, "{report}");
    }
}

const PROBLEMS: [&str; 6] =
    ["leetcode-864", "leetcode-1293", "aoc-2016-24", "aoc-2023-17", "aoc-2024-16", CASTLE];

#[test]
fn right_programs_pass() {
    for problem in PROBLEMS {
        let failure = right(problem).stress(1).map(|it| it.input);
        assert_eq!(failure, None, "{problem}");
    }
}

#[test]
fn a_visited_set_of_cells_is_caught_and_named_whatever_the_queue() {
    for problem in PROBLEMS {
        for (seed, is_queue) in [(1, true), (2, false)] {
            Program { marks: cell_alone, is_queue, ..right(problem) }
                .assert_caught(seed, "state-ignored");
        }
    }
}

#[test]
fn a_visited_set_that_lacks_one_part_is_caught_and_named() {
    let lacking: [(_, Marks); 4] = [
        ("aoc-2023-17", |it| State { run: 0, ..it }),
        ("aoc-2023-17", |it| State { way: 0, ..it }),
        (CASTLE, |it| State { held: 0, ..it }),
        (CASTLE, |it| State { broken: 0, ..it }),
    ];
    for (problem, marks) in lacking {
        Program { marks, is_queue: false, ..right(problem) }.assert_caught(1, "state-ignored");
    }
}

#[test]
fn other_mistakes_are_not_blamed_on_the_visited_set() {
    Program { opens_every_door: true, ..right("leetcode-864") }.assert_caught(1, "doors-ignored");
    for longest_run in [2, 4] {
        Program { longest_run, ..right("aoc-2023-17") }.assert_caught(1, "limit-off-by-one");
    }
}

fn mistakes(puzzle: &Value, answer: &str) -> Vec<&'static str> {
    let (maze, mut question) = posed("", puzzle.clone());
    question.asks = Some(mazeways::challenge::Asks::Length);
    let checked = check_answer(&maze, &question, answer, Budget::default()).unwrap();
    checked.mistakes.iter().map(|it| it.name).collect()
}

#[test]
fn an_answer_is_explained_with_the_cell_where_the_walk_is_shut_out() {
    let walk = json!({"grid": [".S.G"], "keys": [[0, 0, "a"]], "doors": [[0, 2, "a"]]});
    let (maze, question) = posed(CASTLE, walk);
    let checked = check_answer(&maze, &question, "-1", Budget::default()).unwrap();
    assert_eq!((&*checked.expected, checked.mistakes[0].name), ("4", "state-ignored"));
    let sentence = checked.evidence.unwrap().sentence;
    assert!(
        sentence.contains("`LRRR` is lost at row 1, column 2") && sentence.contains("other keys"),
        "{sentence}"
    );
}

#[test]
fn each_misread_rule_is_named() {
    let walk = |grid: &str, key: &str, value: Value| json!({"grid": [grid], "shape": "walk", "paths": "shortest", key: value});
    assert!(mistakes(&walk("S##.G", "breaks", json!(1)), "4").contains(&"limit-off-by-one"));
    let mut turning = walk("G..S", "turn", json!(10));
    turning["facing"] = json!("R");
    assert!(mistakes(&turning, "3").contains(&"facing-ignored"));
    let portals = json!({"grid": ["S....G"], "portals": [[0, 1, "a"], [0, 4, "a"]]});
    assert!(mistakes(&portals, "5").contains(&"portals-ignored"));
}

#[test]
fn a_count_of_walks_is_not_held_to_the_bounds_on_paths() {
    // These are the walks with no move up, which are far more than the board has paths.
    let walks = json!({"size": [2, 3], "goals": "any", "shape": "walk", "within": [20, 20]});
    let mut ways = [1_u64, 0, 0, 0, 0, 0];
    for _ in 0..20 {
        let [a, b, c, d, e, f] = ways;
        ways = [b, a + c, b, a + e, b + d + f, c + e];
    }
    let (maze, question) = posed("", walks);
    let printed = ways.iter().sum::<u64>().to_string();
    let checked = check_answer(&maze, &question, &printed, Budget::default()).unwrap();
    assert!(
        checked.mistakes.iter().any(|it| it.name == "direction-left-out"),
        "{}",
        checked.message
    );
}

#[test]
fn a_table_is_checked_through_portals_but_not_for_a_walk_with_states() {
    let check = |puzzle: Value, table: &str| {
        let (maze, question) = posed("", puzzle);
        check_table(&maze, &question, None, table).map(|it| it.correct).map_err(|it| it.to_string())
    };
    let portals =
        json!({"size": [1, 5], "portals": [[0, 0, "a"], [0, 3, "a"]], "paths": "shortest"});
    assert_eq!(check(portals.clone(), "0 1 2 1 2"), Ok(true));
    assert_eq!(check(portals, "0 1 2 3 4"), Ok(false));
    let mut walk = json!({"grid": ["S.G"], "shape": "walk", "paths": "shortest"});
    assert_eq!(check(walk.clone(), "0 1 2"), Ok(true));
    walk["breaks"] = json!(1);
    assert!(check(walk, "0 1 2").unwrap_err().contains("several states"));
}
