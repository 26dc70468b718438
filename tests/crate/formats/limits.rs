//! What is over a limit is refused, and what is at it is read.

use super::{read, read_with_wall};
use mazeways::Error;
use mazeways::formats::MAX_TEXT_BYTES;

#[track_caller]
fn assert_too_large(text: &str, cause: &str) {
    let outcome = read(text).map(|cases| cases.len());
    assert!(matches!(&outcome, Err(Error::TooLarge(it)) if it.contains(cause)), "{outcome:?}");
}

#[test]
fn a_claimed_size_takes_no_memory() {
    assert_too_large("900000 900000\n..", "5,000,000 cells");
    assert_too_large("9000000000000000000 9000000000000000000\n..", "5,000,000 cells");
    assert_too_large("type octile\nheight 900000\nwidth 900000\nmap\n.", "5,000,000 cells");
    assert_too_large("m = 5000000000, n = 2", "a side of 5,000,000,000");
    assert_too_large(&"m = 2000, n = 2000\n".repeat(100), "cells in all its cases");
    let sparse = format!("Maze\n#{}#\n{}", " ".repeat(2000), "#\n".repeat(2000));
    assert_too_large(&sparse.repeat(100), "cells in all its cases");
}

#[test]
fn text_nesting_and_cases_are_bounded() {
    assert_too_large(&" ".repeat(MAX_TEXT_BYTES + 1), "32 MiB");
    assert_too_large(
        &"[".repeat(1_000_000),
        "line 1, column 9: the text is over the limit of 8 nested",
    );
    assert_too_large(&"1 1\n.\n".repeat(100_001), "100,000 cases");
    assert_too_large(&".".repeat(5_000_001), "5,000,000 cells");
    for junk in ["x=y\n", "some words ", "// aside\n"] {
        assert_too_large(&junk.repeat(1_200_000), "words and code");
    }
    let deep = format!("{{\"walls\": {}", "[".repeat(1_000_000));
    assert!(read(&deep).unwrap_err().to_string().contains("walls[0][0]"));
}

#[test]
fn a_board_of_2048_by_2048_is_read() {
    let text = ("1, ".repeat(2047) + "0\n").repeat(2048);
    let grid = read_with_wall(&text, 0).unwrap().remove(0).grid.unwrap();
    assert_eq!(grid, vec![".".repeat(2047) + "#"; 2048]);
}
