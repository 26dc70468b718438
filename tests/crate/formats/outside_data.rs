//! The test data beside the repository. Each test skips when it is absent.

use super::judges::output;
use super::read;
use flate2::read::GzDecoder;
use mazeways::engine::{self, Budget};
use mazeways::puzzle::{Cell, Ends, Maze, Puzzle};
use serde_json::Value;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

fn folder(name: &str) -> PathBuf {
    Path::new("../shared/data").join(name)
}

fn entries(folder: &Path) -> impl Iterator<Item = String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap())
}

/// The file, or else its gzipped form.
fn text_of(path: PathBuf) -> String {
    let unzip =
        |_| std::io::read_to_string(GzDecoder::new(File::open(format!("{}.gz", path.display()))?));
    fs::read_to_string(&path).or_else(unzip).unwrap()
}

/// Walks the moves from A, and checks that they meet no wall and end on B.
fn replay(input: &str, moves: &str) {
    let rows: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let mut row = rows.iter().position(|row| row.contains(&b'A')).unwrap();
    let mut column = rows[row].iter().position(|&cell| cell == b'A').unwrap();
    for letter in moves.chars() {
        match letter {
            'D' => row += 1,
            'L' => column -= 1,
            'R' => column += 1,
            'U' => row -= 1,
            _ => panic!("{letter} is no move"),
        }
        assert_ne!(rows[row][column], b'#');
    }
    assert_eq!(rows[row][column], b'B');
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn every_judge_test_passes() {
    assert_judges_pass("judges", 150);
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn every_test_of_the_judges_with_more_rules_passes() {
    assert_judges_pass("more-rules/judges", 80);
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn every_test_of_the_judges_of_walks_passes() {
    assert_judges_pass("part-three/judges", 7);
}

fn assert_judges_pass(name: &str, fewest: usize) {
    let judges = folder(name);
    let mut passed = 0;
    for id in entries(&judges) {
        for name in entries(&judges.join(&id)) {
            let Some((number, _)) = name.split_once(".in") else { continue };
            let [input, expected] =
                ["in", "out"].map(|it| text_of(judges.join(format!("{id}/{number}.{it}"))));
            let printed = output(&id, &input);
            if id == "cses-1193" && expected.starts_with("YES") {
                let [printed, expected] =
                    [&printed, &expected].map(|it| Vec::from_iter(it.lines()));
                assert_eq!((&printed[..2], printed[2].len()), (&expected[..2], expected[2].len()));
                replay(&input, printed[2]);
            } else {
                assert_eq!(printed, expected, "{id}/{name}");
            }
            passed += 1;
        }
    }
    assert!(passed > fewest, "only {passed} tests were found");
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn every_maze_opens_and_has_its_count() {
    let mazes = folder("mazes");
    let counts: Value = serde_json::from_str(&text_of(mazes.join("counts.json"))).unwrap();
    for name in entries(&mazes).filter(|name| name != "counts.json" && !name.starts_with("LICENSE"))
    {
        let cases =
            read(&text_of(mazes.join(&name))).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(cases.len(), 1, "{name}");
        if let Some(expected) = counts[&name].as_str() {
            let count = engine::count(&Maze::new(&cases[0]).unwrap(), Budget::default()).unwrap();
            assert_eq!(count.to_string(), expected, "{name}");
        }
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn moving_ai_scenarios_have_their_published_lengths() {
    let maps = folder("movingai");
    for name in ["arena", "lak304d"] {
        let map = read(&text_of(maps.join(format!("{name}.map")))).unwrap().remove(0);
        for line in text_of(maps.join(format!("{name}.map.scen"))).lines().skip(1) {
            let fields: Vec<f64> = line.split('\t').skip(4).map(|it| it.parse().unwrap()).collect();
            let [x, y, to_x, to_y, published] = fields[..] else { continue };
            let end = |x, y| Some(Ends::List(vec![Cell::new(y as u32, x as u32)]));
            let maze =
                Maze::new(&Puzzle { starts: end(x, y), goals: end(to_x, to_y), ..map.clone() })
                    .unwrap();
            let length = engine::shortest_length(&maze, Budget::default()).unwrap().unwrap();
            // The published lengths have six significant digits.
            assert!((length.to_f64() - published).abs() <= published * 1e-5, "{name}: {line}");
        }
    }
}

fn shortest(puzzle: &Puzzle) -> Option<f64> {
    let length = engine::shortest_length(&Maze::new(puzzle).unwrap(), Budget::default());
    length.unwrap().map(|length| length.to_f64())
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn course_files_open_unaided() {
    let courses = folder("courses");
    let open = |name: &str| read(&text_of(courses.join(name))).map(|mut cases| cases.remove(0));
    let stanford = ["5x7", "13x39"].map(|name| {
        let moves = text_of(courses.join(format!("{name}.soln"))).matches(',').count();
        (format!("{name}.maze"), moves)
    });
    let others = [("tinyMaze.lay", 8), ("mediumMaze.lay", 60), ("maze2.txt", 30), ("mms.num", 3)];
    for (name, moves) in
        others.map(|(name, moves)| (name.into(), moves)).into_iter().chain(stanford)
    {
        assert_eq!(shortest(&open(&name).unwrap()), Some(moves as f64), "{name}");
    }
    assert_eq!(Maze::new(&open("tinyCorners.lay").unwrap()).unwrap().open_goals().len(), 4);
    assert!(open("maze1.in").unwrap_err().to_string().contains("pass ends gaps"));
}
