//! The commands that print a table of numbers: `distances`, `heatmap`, `what-if`, `regions` and `lengths`.

use super::limits::{Mazes, Separator};
use super::outcome::Outcome;
use crate::puzzle::{Length, Maze};
use crate::{Error, engine};
use num_traits::Zero;
use std::io::Write;

pub const DISTANCES_EXAMPLES: &str = "\
Examples:
  mazeways distances maze.txt | column -t
  mazeways distances costs.csv --wall none --length cost";

pub const LENGTHS_EXAMPLES: &str = "\
Examples:
  mazeways lengths maze.txt
  mazeways lengths maze.txt --shape loop
  mazeways lengths wide.txt --within ..70    only the short paths, which is far quicker";

pub const HEATMAP_EXAMPLES: &str = "\
Examples:
  mazeways heatmap maze.txt
  mazeways heatmap maze.txt --paths shortest | column -t";

pub const WHAT_IF_EXAMPLES: &str = "\
Examples:
  mazeways what-if maze.txt | column -t
  mazeways what-if maze.png --paths shortest";

pub const REGIONS_EXAMPLES: &str = "\
A region is a group of open cells that moves connect. They are numbered from 0.

Examples:
  mazeways regions maze.txt | column -t
  mazeways regions maze.txt --moves eight";

const SHORT_PATHS: &str = "\nThe short paths alone are far less work. To count those of up to N moves, pass --within ..N.";

pub fn distances(mazes: Mazes, out: &mut dyn Write) -> Outcome {
    // Each distance is exact, and has no space in it, since spaces separate the columns.
    let written = |distance| match distance {
        None => "-".into(),
        Some(Length { straight, diagonal: 0 }) => straight.to_string(),
        Some(Length { straight, diagonal }) => format!("{straight}+{diagonal}√2"),
    };
    mazes.answer_each(Separator::BlankLine, out, |maze, budget, out| {
        print_rows(&maze, engine::distances(&maze, budget)?.into_iter().map(written), out)
    })
}

pub fn heatmap(mazes: Mazes, out: &mut dyn Write) -> Outcome {
    mazes.answer_each(Separator::BlankLine, out, |maze, budget, out| {
        print_rows(&maze, engine::heatmap(&maze, budget)?.iter().map(ToString::to_string), out)
    })
}

pub fn what_if(mazes: Mazes, out: &mut dyn Write) -> Outcome {
    mazes.answer_each(Separator::BlankLine, out, |maze, budget, out| {
        print_rows(&maze, engine::what_if(&maze, budget)?.iter().map(ToString::to_string), out)
    })
}

pub fn regions(mazes: Mazes, out: &mut dyn Write) -> Outcome {
    let written = |region: Option<u32>| region.map_or("-".into(), |it| it.to_string());
    mazes.answer_each(Separator::BlankLine, out, |maze, budget, out| {
        print_rows(&maze, engine::regions(&maze, budget)?.of_cells.into_iter().map(written), out)
    })
}

pub fn lengths(mazes: Mazes, out: &mut dyn Write) -> Outcome {
    mazes.answer_each(Separator::BlankLine, out, |maze, budget, out| {
        let lengths = engine::lengths(&maze, budget).map_err(|error| match error {
            Error::TooLarge(cause) if maze.board.is_stored() => {
                Error::TooLarge(cause + SHORT_PATHS)
            }
            other => other,
        })?;
        for (moves, paths) in lengths.iter().enumerate().filter(|(_, paths)| !paths.is_zero()) {
            writeln!(out, "{moves} {paths}")?;
        }
        Ok(())
    })
}

/// Prints a value for each cell, given in reading order, with one line for each row of the maze.
fn print_rows(maze: &Maze, values: impl Iterator<Item = String>, out: &mut dyn Write) -> Outcome {
    for (place, value) in (1..).zip(values) {
        let ends_row = place % u64::from(maze.board.columns()) == 0;
        write!(out, "{value}{}", if ends_row { '\n' } else { ' ' })?;
    }
    Ok(())
}
