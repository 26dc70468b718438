//! Checks that tests can be made for a problem, and picks one of them as its sample.

use super::generator::{Generator, area};
use super::random_boards::random_board;
use super::terrain::add_terrain;
use super::test::{Oracle, Test};
use crate::error::{Error, Result, bad_input, too_large};
use crate::judges::Judge;
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::wording::grouped;
use std::sync::Arc;

/// The sample is the first of this many small boards that is worth showing.
const SMALL_BOARDS: usize = 300;
const SAMPLE_SIDE: u32 = 7;
const SAMPLE_CELLS: u64 = 20;
/// This many of the largest boards are answered, besides the open one.
const LARGE_BOARDS: usize = 3;

/// An input with its right output, to show with a problem's statement.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ProblemSample"))]
pub struct Sample {
    pub input: String,
    pub output: String,
    /// The input's mazes, under the problem's rules.
    pub cases: Vec<Puzzle>,
}

/// Fails, with the reason, if the problem's bounds allow no test or allow tests that are too slow to answer.
pub fn vet(judge: &Arc<Judge>, oracle: Oracle) -> Result<()> {
    // The online judges' bounds are known to be good.
    if judge.id != judge.file {
        return Ok(());
    }
    small_test(judge, oracle)?;
    let generator = &mut Generator { judge: judge.clone(), random: Random::new(1) };
    let open = generator.board(judge.bounds.largest(), Vec::new());
    let is_allowed = judge.bounds.cells.contains(area(judge.bounds.largest()));
    let open = is_allowed.then(|| add_terrain(generator, open));
    for case in open.into_iter().chain((0..LARGE_BOARDS).map(|_| random_board(generator, 1, true)))
    {
        let (rows, columns) = case.size.unwrap_or_default();
        if let Err(Error::TooLarge(cause)) = Test::new(judge, vec![case], oracle) {
            let size = grouped(format!("{rows} x {columns}"));
            return Err(too_large!(
                "the bounds allow tests that are too slow to answer, so lower them. On a board of {size}, {cause}"
            ));
        }
    }
    Ok(())
}

/// The problem's own sample, or else a small test that has a path and some walls.
pub fn sample(judge: &Arc<Judge>) -> Result<Sample> {
    let test = match &judge.sample {
        Some(input) => judge
            .read(input)
            .and_then(|cases| Test::from_puzzles(judge, &cases, Oracle::Solver))
            .map_err(|it| it.at("sample"))?,
        None => small_test(judge, Oracle::Solver)?,
    };
    let cases = test.mazes.iter().map(|maze| maze.to_puzzle()).collect();
    Ok(Sample { input: test.input, output: test.expected + "\n", cases })
}

fn small_test(judge: &Arc<Judge>, oracle: Oracle) -> Result<Test> {
    let generator = &mut Generator { judge: judge.clone(), random: Random::new(1) };
    let wording = &judge.wordings[0];
    let dull = ["0", "1", judge.answer.without_path()].map(|value| wording.around(value));
    let is_telling = |test: &Test| {
        let board = &test.mazes[0].board;
        // A wall round the board does not make a sample worth showing.
        let inner =
            |side: u32| u64::from(side.saturating_sub(2 * u32::from(judge.bounds.enclosed)));
        let area = inner(board.rows()) * inner(board.columns());
        let has_walls = (area - board.open_area()) * 7 >= area || judge.bounds.walls.most == 0;
        let [start, goal] = test.mazes[0].ends().map(<[_]>::first);
        let is_far = start.zip(goal).is_none_or(|(a, &b)| a.manhattan_distance(b) > 3);
        let is_roomy = area >= SAMPLE_CELLS && board.rows().min(board.columns()) > 2;
        is_roomy
            && has_walls
            && is_far
            && !dull.iter().chain(&wording.none).any(|it| *it == test.expected)
    };
    let mut best = Err(bad_input!("there is no board"));
    for attempt in 0..SMALL_BOARDS {
        let case = random_board(generator, SAMPLE_SIDE + attempt as u32 / 30, false);
        let is_large = case.size.map_or(0, area) > 100 * SAMPLE_CELLS;
        match Test::new(judge, vec![case], oracle) {
            Ok(test) if is_large || is_telling(&test) => return Ok(test),
            Err(error @ Error::TooLarge(_)) if best.is_err() => {
                return Err(error.at("even the smallest tests cannot be answered"));
            }
            tried if best.is_err() => best = tried,
            _ => {}
        }
    }
    best.map_err(|error| {
        error.at("no test could be made within the bounds. The last board that was tried")
    })
}
