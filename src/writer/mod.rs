//! Writes puzzles as text, as JSON or as a judge's input. It refuses a format that would lose part
//! of a maze.

mod kept;
mod text;

pub use text::to_text;

use crate::error::Result;
use crate::formats::{Extra, to_json};
use crate::judges::Judge;
use crate::puzzle::{Maze, Puzzle};
use kept::check_kept;

/// Writes cases as `text`, as `json` or as the input of the judge with that ID.
pub fn format(cases: &[Puzzle], to: &str) -> Result<String> {
    match to {
        "text" => to_text(cases, false),
        "json" => {
            let all = cases.iter().map(|case| Ok(to_json(&Maze::new(case)?)));
            Ok(all.collect::<Result<Vec<_>>>()?.join("\n"))
        }
        id => Judge::find(id).map_err(|error| error.at("not `text` or `json`"))?.input(cases),
    }
}

impl Judge {
    /// These cases as an input for this judge, or an error that says what does not fit.
    pub fn input(&'static self, cases: &[Puzzle]) -> Result<String> {
        let form = format!("input for {}", self.name());
        let mut text = String::new();
        for puzzle in cases {
            let mut maze = Maze::new(&self.apply(puzzle.clone())?)?;
            if self.format.extra() == Extra::Digits && self.format.marks_ends() {
                waive_ends(&mut maze)?;
            }
            let case = self.format.write(&maze).map_err(|error| error.at(&form))?;
            let read_back = self.read(&case).map_err(|error| error.at(&form))?;
            check_kept(&maze, &read_back[0], &form)?;
            // Only a blank line can separate cases that have no size or name.
            text += if self.format.is_bare() && !text.is_empty() { "\n" } else { "" };
            text += &case;
        }
        Ok(text + self.format.last_line())
    }
}

/// Sets the numbers on the ends to 0, for a judge that neither writes nor counts them.
fn waive_ends(maze: &mut Maze) -> Result<()> {
    let board = &maze.board;
    board.check_stored()?;
    let numbers = maze.numbers.get_or_insert_with(|| vec![1; board.area() as usize]);
    for &end in [maze.starts.listed(), maze.goals.listed()].into_iter().flatten() {
        numbers[board.index(end)] = 0;
    }
    Ok(())
}
