use super::{assert_refused, maze};
use mazeways::challenge::Challenge;
use mazeways::link::{self, Link};
use mazeways::link::{is_set, read_set, write_set};
use mazeways::puzzle::Maze;
use serde_json::{Value, json};

/// One set, as the first release that has sets wrote it. Both must open in every later one.
const FILE: &str = include_str!("../../fixtures/set-1.json");
const LINK: &str = "mw1QZl2yGi6IL0UwUn2PQTiT9TV227BdEZm27U0FEGetN50L6rDRhzdeg0jWxvrnmS1w2WqsqzOJPzF0dNKFfZzmTi1nWSyqilar50ZToAabDRfA0fav7a4rJjZ2xVhTmi08h60qe3";

fn file_with(challenges: Value) -> String {
    json!({"format": "mazeways-set-1", "challenges": challenges}).to_string()
}

#[test]
fn the_golden_file_and_link_keep_their_meaning() {
    let costs = json!([[1, 3, 1], [1, 5, 1], [4, 2, 1]]);
    let tasks = [
        (json!({"grid": ["S..", ".#.", "..G"]}), Challenge::Guess, Some("Ring"), None),
        (
            json!({"size": [3, 3], "numbers": costs, "length": "cost", "paths": "shortest"}),
            Challenge::Length,
            Some("Tolls"),
            Some("Año \"2\""),
        ),
        (json!({"size": [3, 3], "paths": "cover"}), Challenge::Trace, None, None),
        (json!({"size": [4, 4]}), Challenge::Sculpt { walls: 2, paths: 12_u32.into() }, None, None),
    ];
    let wanted = tasks.map(|(puzzle, challenge, title, note)| {
        (maze(puzzle), challenge, title.map(String::from), note.map(String::from))
    });
    for Link { puzzle, extras } in [read_set(FILE).unwrap(), link::decode(LINK).unwrap()] {
        let set = extras.set.unwrap();
        let first = (puzzle, extras.challenge.unwrap(), extras.title, extras.note);
        let after = set.after.into_iter().map(|it| (it.puzzle, it.challenge, it.title, it.note));
        let tasks = [first].into_iter().chain(after).map(|(puzzle, challenge, title, note)| {
            (Maze::new(&puzzle).unwrap(), challenge, title, note)
        });
        assert_eq!((&*set.title, &Vec::from_iter(tasks)[..]), ("Week 3", &wanted[..]));
    }
}

#[test]
fn each_is_written_from_the_other() {
    let Link { puzzle, extras } = read_set(FILE).unwrap();
    assert_eq!(link::encode(&Maze::new(&puzzle).unwrap(), &extras).unwrap(), LINK);
    assert_eq!(write_set(link::decode(LINK).unwrap()).unwrap(), FILE);
}

#[test]
fn a_file_may_be_saved_in_other_ways() {
    let compact = serde_json::from_str::<Value>(FILE).unwrap().to_string();
    let spaced = FILE.replace("\":", "\" :").replace("\"guess\"", "\"Guess\"");
    for text in [compact, spaced, format!("\u{feff}\r\n{}", FILE.replace('\n', "\r\n"))] {
        assert!(is_set(&text));
        assert_eq!(read_set(&text), read_set(FILE));
    }
    assert!(!is_set(r#"{"grid": ["SG"], "title": "mazeways-set-1"}"#));
}

#[test]
fn a_target_keeps_every_digit() {
    let sculpt = r#"{"kind": "sculpt", "walls": 1, "paths": 12345678901234567891, "puzzle": {"size": [2, 2]}}"#;
    let set = read_set(&format!(r#"{{"format": "mazeways-set-1", "challenges": [{sculpt}]}}"#));
    assert!(write_set(set.unwrap()).unwrap().contains("\"12345678901234567891\""));
}

#[test]
fn a_bad_file_is_refused_with_the_cause() {
    let task = |kind| json!({"kind": kind, "puzzle": {"size": [2, 2]}});
    let refused = |challenges, cause| assert_refused(read_set(&file_with(challenges)), cause);
    refused(json!([]), "no challenges");
    refused(json!([task("guess"), task("riddle")]), "challenge 2");
    refused(json!([task("sculpt")]), "`walls` and `paths`");
    refused(json!([task("hand-in")]), "cannot hold a hand-in");
    refused(json!([{"kind": "guess", "puzzle": {"size": [0, 2]}}]), "challenge 1");
    refused(json!(vec![task("guess"); 101]), "at most 100");
    assert_refused(read_set(&FILE.replace("set-1", "set-2")), "newer version");
    assert_refused(read_set(&FILE[..80]), "cannot be read");
    assert_refused(read_set("S.\n.G"), "this is not a set");
    assert_refused(write_set(link::decode("mw1y4PlMSQHwQ3dH7yGGQCHfH").unwrap()), "holds no set");
}
