//! Reads and writes mazes as text, in the formats that the page and the command line accept.

use crate::error::Result;
use crate::link::{self, Extras};
use crate::puzzle::{Maze, Puzzle};
use crate::reader::{Setting, interpret};

pub use crate::formats::EndsRule;
pub use crate::formats::{Layout, Legend, Meaning};
pub use crate::reader::{BlankLines, Blanks, Boards, Changes, Labels, ReadOptions};
pub use crate::writer::{format, format_warning};

/// Reads the puzzles in a text, such as a grid, a matrix, a puzzle in JSON or a link.
///
/// A text that can be read in several ways is an error, which names the options that would decide.
///
/// ```
/// use mazeways::text::{Legend, ReadOptions, format, parse};
///
/// let matrix = "0 0 1\n1 0 0";
/// let options = ReadOptions { wall: Some(Legend::Wall(1)), ..ReadOptions::default() };
/// assert_eq!(format(&parse(matrix, &options)?, "text")?, "S.#\n#.G\n");
/// # Ok::<(), mazeways::Error>(())
/// ```
pub fn parse(text: &str, options: &ReadOptions) -> Result<Vec<Puzzle>> {
    let show = |Setting { option, value }: &Setting| Some(format!("`{option}: {value}`"));
    Ok(interpret(text, options)?.settled(&show)?.puzzles)
}

/// Makes a link that opens the maze in the Mazeways page at the address `page`.
///
/// ```
/// use mazeways::puzzle::Maze;
/// use mazeways::text::{ReadOptions, link_to, parse};
///
/// let read = |text: &str| Maze::new(&parse(text, &ReadOptions::default())?[0]);
/// let maze = read("S..\n.#.\n..G")?;
/// assert_eq!(read(&link_to(&maze, "https://example.org/mazeways/")?)?, maze);
/// # Ok::<(), mazeways::Error>(())
/// ```
pub fn link_to(maze: &Maze, page: &str) -> Result<String> {
    Ok(link::address(Some(page), &link::encode(maze, &Extras::default())?))
}
