//! Writes a maze in the format of a judge's input.

use super::{Framing, Header, InputFormat, Legend, MatrixEnds, marked_grid};
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Ends, Maze};
use crate::wording::grouped;

impl InputFormat {
    /// Writes one case, leaving out whatever this format cannot express.
    pub fn write(self, maze: &Maze) -> Result<String> {
        let (board, rows, columns) = (&maze.board, maze.board.rows(), maze.board.columns());
        let is_square = matches!(
            self,
            InputFormat::Grid { is_square: true, .. } | InputFormat::Walls(Header::Square)
        );
        let misfit = |wanted: &str| {
            let found = grouped(format!("{rows} x {columns}"));
            Err(bad_input!("the board must be {wanted}, and this one is {found}"))
        };
        if is_square && rows != columns {
            return misfit("square");
        }
        let size = if is_square { format!("{rows}") } else { format!("{rows} {columns}") };
        Ok(match self {
            InputFormat::Grid { symbols, .. } => {
                let own = |symbol| "SG#".find(symbol).map_or(symbol, |index| symbols[index]);
                let rows = String::from_iter(marked_grid(maze)?.join("\n").chars().map(own));
                format!("{size}\n{rows}\n")
            }
            InputFormat::Matrix { name, legend, ends } => {
                let matrix = matrix_rows(maze, legend)?.join("],[");
                let ends = match ends {
                    MatrixEnds::Named(names) | MatrixEnds::Optional(names) => {
                        named_ends(maze, names)
                    }
                    _ => String::new(),
                };
                format!("{name} = [[{matrix}]]{ends}\n")
            }
            InputFormat::Csv => matrix_rows(maze, Legend::NoWalls)?.join("\n") + "\n",
            InputFormat::Letters { frame, lettering, ends } => {
                let rows = lettering.rows(maze)?;
                let start = maze.starts.listed().first().copied().unwrap_or(Cell::new(0, 0));
                let named = match ends {
                    MatrixEnds::ToBorder(name) => format!(", {name} = {}", pair(&start)),
                    _ => String::new(),
                };
                match frame {
                    Framing::Lines => rows.join("\n") + "\n",
                    Framing::SizeAndStart => {
                        let (row, column) = (start.row + 1, start.column + 1);
                        format!("{size}\n{}\n{row} {column}\n", rows.join("\n"))
                    }
                    Framing::Strings(name) => format!("{name} = [\"{}\"]\n", rows.join("\",\"")),
                    Framing::Lists(name) => {
                        let row =
                            |row: &String| list(&mut row.chars().map(|it| format!("\"{it}\"")));
                        format!("{name} = {}{named}\n", list(&mut rows.iter().map(row)))
                    }
                }
            }
            InputFormat::Size => format!("m = {rows}, n = {columns}\n"),
            InputFormat::Walls(Header::Fixed(side)) if (rows, columns) != (side, side) => {
                return misfit(&format!("{side} x {side}"));
            }
            InputFormat::Walls(header) => {
                let walls = board.walls();
                let size = if let Header::Fixed(_) = header { String::new() } else { size + " " };
                let lines =
                    walls.iter().map(|wall| format!("{} {}\n", wall.row + 1, wall.column + 1));
                format!("{size}{}\n{}", walls.len(), String::from_iter(lines))
            }
            InputFormat::Blocked => {
                let walls = list(&mut board.walls().iter().map(pair));
                format!("blocked = {walls}{}\n", named_ends(maze, ["source", "target"]))
            }
        })
    }
}

/// Each row's numbers, with commas between them.
pub fn matrix_rows(maze: &Maze, legend: Legend) -> Result<Vec<String>> {
    let (mut rows, mut cells) = (marked_grid(maze)?, maze.board.cells());
    for row in &mut rows {
        let number = |(symbol, cell)| legend.number(symbol, maze.number(cell)).to_string();
        *row = row.bytes().zip(&mut cells).map(number).collect::<Vec<_>>().join(",");
    }
    Ok(rows)
}

/// The first start and goal under these names, as in `, start = [0,1], goal = [2,3]`.
pub fn named_ends(maze: &Maze, names: [&str; 2]) -> String {
    let first =
        |(name, ends): (_, &Ends)| Some(format!(", {name} = {}", pair(ends.listed().first()?)));
    names.into_iter().zip([&maze.starts, &maze.goals]).filter_map(first).collect()
}

fn pair(cell: &Cell) -> String {
    format!("[{},{}]", cell.row, cell.column)
}

fn list(items: &mut dyn Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
