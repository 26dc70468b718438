//! The test data beside the repository. Each test skips when it is absent.

use super::published::term;
use super::{every_engine, maze};
use mazeways::engine::{self, Budget};
use num_bigint::BigUint;
use serde_json::{Value, json};

fn read(file: &str) -> String {
    std::fs::read_to_string(format!("../shared/data/{file}")).unwrap()
}

fn number(text: &Value) -> BigUint {
    text.as_str().unwrap().parse().unwrap()
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn puzzles_agree_on_counts_paths_and_heat_maps() {
    let files = [
        "puzzles",
        "more-rules/puzzles",
        "part-three/walks",
        "part-three/portals",
        "part-three/pairs",
    ];
    let files = files.map(|name| read(&format!("{name}.jsonl")));
    for line in files.iter().flat_map(|text| text.lines()) {
        let case: Value = serde_json::from_str(line).unwrap();
        let maze = maze(case["puzzle"].clone());
        let heat =
            case["heatmap"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
        let heat: Vec<BigUint> = heat.map(|paths| paths.as_u64().unwrap().into()).collect();
        // The other engines would take too long over so many states.
        let engines = if maze.is_walk() { 3 } else { usize::MAX };
        for budget in every_engine().into_iter().take(engines) {
            assert_eq!(engine::count(&maze, budget).unwrap(), number(&case["count"]), "{line}");
            assert_eq!(engine::heatmap(&maze, budget).unwrap(), heat, "{line}");
            if let Some(lengths) = case["lengths"].as_array() {
                let lengths = Vec::from_iter(lengths.iter().map(|it| it.as_u64().unwrap().into()));
                assert_eq!(engine::lengths(&maze, budget).unwrap(), lengths, "{line}");
            }
            for (rank, cells) in case["nth"].as_object().unwrap() {
                let path = engine::enumerate(&maze, &rank.parse().unwrap(), budget).unwrap().next();
                assert_eq!(&json!(path.unwrap().unwrap().cells), cells, "path {rank} of {line}");
            }
        }
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn large_puzzles_agree_with_graphillion() {
    for line in read("more-rules/large.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let count = engine::count(&maze(case["puzzle"].clone()), Budget::default());
        assert_eq!(count, Ok(number(&case["count"])), "{line}");
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn small_terms_of_every_sequence_agree() {
    let files = ["oeis.json", "more-rules/oeis.json"].map(read).into_iter();
    let sequences: Vec<Value> = files.map(|text| serde_json::from_str(&text).unwrap()).collect();
    for (sequence, entry) in sequences.iter().flat_map(|file| file.as_object().unwrap()) {
        let widest = match sequence.as_str() {
            "A140518" | "A165134" => 5,
            "A120443" | "A145157" => 9,
            // 14 and 15 take the flat table more than one pass.
            "A007764" | "A140517" => 15,
            "A003763" => 16,
            "A001230" => 6,
            _ => 12,
        };
        for (key, published) in entry["values"].as_object().unwrap() {
            let (rows, columns) = key.split_once('x').unwrap_or((key, key));
            let [rows, columns] = [rows, columns].map(|side| side.parse::<u32>().unwrap());
            if rows.min(columns) <= widest {
                let (puzzle, each) = term(sequence, rows, columns);
                let count = engine::count(&maze(puzzle), Budget::default());
                assert_eq!(count, Ok(number(published) * each), "{sequence}({key})");
            }
        }
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn paths_of_bounded_length_agree_with_the_winner_of_icgca() {
    let cases = read("icgca.jsonl");
    let cases = cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    for case in cases.filter(|case| case["count"].is_string() && case["name"] != "012") {
        let count = engine::count(&maze(case["puzzle"].clone()), Budget::default());
        assert_eq!(count, Ok(number(&case["count"])), "{}", case["name"]);
    }
}
