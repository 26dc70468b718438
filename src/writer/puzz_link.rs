//! Writes a Numberlink or a Simple Loop as its address on puzz.link.

use super::kept::{check_board_kept, loss};
use crate::error::{Result, bad_input};
use crate::formats::check_drawable;
use crate::puzzle::{Board, Interval, Maze, MoveSet, Moves, Paths, Stride};
use crate::reader;

const FORM: &str = "a puzz.link address";
/// A letter stands for at most this many empty cells.
const LONGEST_RUN: usize = 20;
/// The numbers with at most three hexadecimal digits. Larger ones are written in other ways.
const MOST_PAIRS: usize = 0xfff;

/// The address, with a line end.
pub fn to_puzz_link(maze: &Maze) -> Result<String> {
    let board = &maze.board;
    check_rules(maze)?;
    check_drawable(board)?;
    let (kind, cells) =
        if maze.has_pairs() { ("numlin", numbers(board)) } else { ("simpleloop", walls(board)) };
    let (rows, columns) = maze.size();
    let address = format!("https://puzz.link/p?{kind}/{columns}/{rows}/{cells}\n");
    let mut read_back = reader::parse(&address, &Default::default())?.remove(0);
    // The address cannot say which cell of a pair is the first. `warning` tells the user.
    read_back.pairs = maze.to_puzzle().pairs;
    check_board_kept(maze, &Maze::new(&read_back)?, FORM)?;
    Ok(address)
}

/// What an address leaves out, if it is still the puzzle that a player on puzz.link would expect.
pub fn warning(maze: &Maze) -> Option<&'static str> {
    if maze.has_pairs() && maze.rules.paths.covers() {
        Some(
            "the address does not hold the rule that every cell must be used, so the puzzle may \
             have more solutions on puzz.link",
        )
    } else {
        maze.board.pairs().iter().any(|[first, second]| first > second).then_some(
            "the address does not say which cell of a pair comes first, so the solutions may be \
             listed in another order when it is opened here again",
        )
    }
}

fn check_rules(maze: &Maze) -> Result<()> {
    let rules = &maze.rules;
    let is_simple_loop = maze.is_loop() && rules.paths == Paths::Cover;
    if !maze.has_pairs() && !is_simple_loop {
        return Err(bad_input!(
            "{FORM} holds only pairs to join (Numberlink), or a loop that covers every open cell \
             (Simple Loop)"
        ));
    } else if maze.board.pairs().len() > MOST_PAIRS {
        return Err(bad_input!("{FORM} is written for at most {MOST_PAIRS} pairs"));
    }
    let lost = if rules.moves != Moves::Name(MoveSet::Four) || rules.stride != Stride::Step {
        "its moves, which would be single steps in four directions".into()
    } else if rules.climb != Interval::ANY {
        "its rule about heights".into()
    } else if rules.within != Interval::ANY {
        "its bounds on the moves".into()
    } else if rules.paths.preference().is_some() {
        format!("the rule that only the {} solutions count", maze.best_adjective())
    } else {
        return Ok(());
    };
    Err(loss(FORM, &lost))
}

/// Each pair's number in hexadecimal, with a letter from `g` to `z` for each run of empty cells.
fn numbers(board: &Board) -> String {
    let all = Vec::from_iter(board.cells().map(|cell| board.pair_end(cell).map(|it| it.0 + 1)));
    let runs = all.chunk_by(|a, b| a.is_none() && b.is_none());
    let write = |run: &[Option<usize>]| match run[0] {
        None => digit(15 + run.len()).into(),
        Some(number @ ..0x10) => format!("{number:x}"),
        Some(number @ ..0x100) => format!("-{number:x}"),
        Some(number) => format!("+{number:x}"),
    };
    runs.flat_map(|run| run.chunks(LONGEST_RUN)).map(write).collect()
}

/// A digit in base 32 for every five cells, or nothing if there are no walls.
fn walls(board: &Board) -> String {
    let all = Vec::from_iter(board.cells().map(|cell| usize::from(!board.is_open(cell))));
    let write = |five: &[usize]| digit(five.iter().zip([16, 8, 4, 2, 1]).map(|(a, b)| a * b).sum());
    if all.contains(&1) { all.chunks(5).map(write).collect() } else { String::new() }
}

fn digit(value: usize) -> char {
    char::from_digit(value as u32, 36).expect("it is under 36")
}
