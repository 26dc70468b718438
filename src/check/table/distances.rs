//! Compares a student's table of distances with the right one.
//!
//! Correct programs give different tables. They may begin at 0 or at 1, mark unreached cells in many
//! ways, and either stop at the goal or go on. So beyond the goal a cell need only not be too near.

use super::pasted::Fit;
use crate::number::Numeral;
use crate::puzzle::{Cell, Length, Maze, Measure};
use crate::trace::{Direction, shortest_path_tree, successors_by_cell};

/// Programs write this number, or a larger one, for infinity.
const INFINITE: f64 = 99.0;

/// The fit of each alignment, which has the student's word for each cell in reading order.
pub fn compare(maze: &Maze, direction: Direction, alignments: &[Vec<&str>]) -> Vec<Fit> {
    let board = &maze.board;
    let (sources, targets) = match direction {
        Direction::FromStart => (maze.open_starts(), maze.open_goals()),
        Direction::ToGoal => (maze.open_goals(), maze.open_starts()),
    };
    let reached = shortest_path_tree(maze, &successors_by_cell(maze), direction, &sources);
    let distance = |cell| reached[board.index(cell)].map(|(distance, _)| distance);
    let to_target = targets.iter().filter_map(|&target| distance(target)).min();
    let farthest = board.cells().filter_map(distance).max().unwrap_or_default().to_f64();

    let compare = |theirs: &Vec<&str>| {
        let number = |cell| Numeral::read(theirs[board.index(cell)]);
        let value = |cell| number(cell).map(|it| it.roughly());
        // A table may count cells and not moves, and so begin at 1.
        let at_source = sources.first().and_then(|&source| value(source));
        let added = u64::from(maze.rules.length != Measure::Cost && at_source == Some(1.0));
        // A table of costs may leave out the cost of its first cell, and so begin at 0.
        let left_out = match sources[..] {
            [source] if at_source == Some(0.0) => maze.cost(source).into(),
            _ => 0,
        };
        let adjust = |it: Length| Length { straight: it.straight + added - left_out, ..it };
        let ours = |cell| distance(cell).map(adjust);
        let is_right = |cell| {
            let value = value(cell).unwrap_or(0.0);
            let is_unreached = value <= 0.0 || value >= INFINITE.max(farthest + 2.0);
            let (own, full_value) = (distance(cell), value + left_out as f64);
            let Some(length) = ours(cell) else {
                // A search that goes on through a target reaches cells that ours does not.
                let is_past_target = to_target.is_some_and(|it| full_value > it.to_f64());
                return is_unreached || board.is_open(cell) && is_past_target;
            };
            let is_excused = to_target.is_some_and(|target| {
                let is_far_enough = own > Some(target) && full_value >= target.to_f64();
                own >= Some(target) && !targets.contains(&cell) && (is_unreached || is_far_enough)
            });
            is_excused
                || number(cell).map_or(length == Length::default(), |it| length.is_written_as(&it))
        };
        let wrong = Vec::from_iter(board.cells().filter(|&cell| !is_right(cell)));
        // A search fills the nearest cells first, whether they are near by our distances or by theirs.
        let fill_time = |&&cell: &&Cell| {
            let theirs = value(cell).filter(|&value| value > 0.0).unwrap_or(f64::MAX);
            ours(cell).map_or(f64::MAX, Length::to_f64).min(theirs).to_bits()
        };
        let first_wrong = wrong.iter().min_by_key(fill_time).map(|&cell| {
            let reason = match reached[board.index(cell)] {
                _ if !board.is_open(cell) => "That cell is a wall.".into(),
                None => "No way leads there.".into(),
                Some((_, None)) => "The search begins there.".into(),
                Some((_, Some(from))) => format!("The search reaches it from {}.", from.in_words()),
            };
            (cell, ours(cell).map_or("no distance".into(), |length| length.to_string()), reason)
        });
        Fit { wrong_cells: wrong.len(), first_wrong }
    };
    alignments.iter().map(compare).collect()
}
