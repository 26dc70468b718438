//! Comparing a table of distances.

use super::comparison::Comparison;
use crate::number::Numeral;
use crate::puzzle::{Cell, Length, Maze, Measure};
use crate::trace::{Direction, shortest_path_tree, successors_by_cell};

/// Programs write a number like this, or a larger one, for infinity.
const UNREACHED: f64 = 99.0;

pub fn compare(maze: &Maze, direction: Direction, alignments: &[Vec<&str>]) -> Vec<Comparison> {
    let board = &maze.board;
    let (seeds, ends) = match direction {
        Direction::FromStart => (maze.open_starts(), maze.open_goals()),
        Direction::ToGoal => (maze.open_goals(), maze.open_starts()),
    };
    let reached = shortest_path_tree(maze, &successors_by_cell(maze), direction, &seeds);
    let span_of = |cell| reached[board.index(cell)].map(|(span, _)| span);
    let nearest_end = ends.iter().filter_map(|&end| span_of(end)).min();
    let farthest = board.cells().filter_map(span_of).max().unwrap_or_default().to_f64();

    let compare = |theirs: &Vec<&str>| {
        let number = |cell| Numeral::read(theirs[board.index(cell)]);
        // A table may count cells, and so begin at 1.
        let extra = maze.rules.length != Measure::Cost
            && seeds.first().and_then(|&seed| number(seed)).is_some_and(|it| it.roughly() == 1.0);
        // A table of costs may leave out that of its first cell, and so begin at 0.
        let waived = match seeds[..] {
            [seed] if number(seed).is_some_and(|it| it.roughly() == 0.0) => maze.cost(seed).into(),
            _ => 0,
        };
        let ours = |cell| {
            span_of(cell)
                .map(|it| Length { straight: it.straight + u64::from(extra) - waived, ..it })
        };
        let is_right = |cell| {
            let value = number(cell).map_or(0.0, |it| it.roughly());
            let is_unreached = value <= 0.0 || value >= UNREACHED.max(farthest + 2.0);
            let Some(span) = ours(cell) else { return is_unreached };
            // A search may stop at the end, or go on through it.
            let is_beyond = nearest_end.is_some_and(|end| {
                let is_open = span_of(cell) > Some(end) && value + waived as f64 >= end.to_f64();
                span_of(cell) >= Some(end) && !ends.contains(&cell) && (is_unreached || is_open)
            });
            is_beyond
                || number(cell).map_or(span == Length::default(), |it| span.is_written_as(&it))
        };
        // Cells that only a way through the end can reach are beyond it too.
        let is_past_end = |cell| {
            let value = number(cell).map_or(0.0, |it| it.roughly());
            board.is_open(cell)
                && span_of(cell).is_none()
                && nearest_end.is_some_and(|end| value + waived as f64 > end.to_f64())
        };
        let wrong = || board.cells().filter(|&cell| !is_right(cell) && !is_past_end(cell));
        // The search goes wrong at whichever it fills first, by our distances or by theirs.
        let when = |&cell: &Cell| {
            let theirs = number(cell).map(|it| it.roughly()).filter(|&value| value > 0.0);
            let ours = ours(cell).map_or(f64::MAX, Length::to_f64);
            ours.min(theirs.unwrap_or(f64::MAX)).to_bits()
        };
        let first = wrong().min_by_key(when).map(|cell| {
            let reason = match reached[board.index(cell)] {
                _ if !board.is_open(cell) => "That cell is a wall.".into(),
                None => "No way leads there.".into(),
                Some((_, None)) => "The search begins there.".into(),
                Some((_, Some(before))) => {
                    format!("The search reaches it from {}.", before.in_words())
                }
            };
            (cell, ours(cell).map_or("no distance".into(), |span| span.to_string()), reason)
        });
        Comparison { wrong: wrong().count(), first }
    };
    alignments.iter().map(compare).collect()
}
