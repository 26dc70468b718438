//! Writes puzzles as text, as JSON or as a judge's input. It refuses a format that would lose part
//! of a maze.

mod kept;
mod text;

pub use text::to_text;

use crate::error::Result;
use crate::formats::to_json;
use crate::judges::Judge;
use crate::puzzle::{Maze, Puzzle};
use kept::{check_kept, loss, lost_marks};
use std::sync::Arc;

/// Writes cases as `text`, as `json` or as the input of the judge with that ID or file.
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
    pub fn input(self: &Arc<Self>, cases: &[Puzzle]) -> Result<String> {
        let mazes = cases.iter().map(|puzzle| self.maze_of(puzzle)).collect::<Result<Vec<_>>>()?;
        // The judge's rules have removed the marks that its input cannot show.
        for (case, maze) in cases.iter().zip(&mazes) {
            let own = Maze::new(case).ok();
            if let Some(lost) = own.and_then(|own| lost_marks(&own.board, &maze.board)) {
                return Err(loss(&self.form(), &lost));
            }
        }
        self.input_of(&mazes)
    }

    /// What a message calls this judge's format.
    fn form(&self) -> String {
        format!("input for {}", self.name())
    }

    /// The same for mazes that [`Judge::maze_of`] has made.
    pub(crate) fn input_of(self: &Arc<Self>, mazes: &[Maze]) -> Result<String> {
        let (form, mut cases) = (self.form(), Vec::new());
        for maze in mazes {
            let case = [self.format.write(maze).map_err(|error| error.at(&form))?];
            let read_back = self.read(&self.format.join(&case)).map_err(|error| error.at(&form))?;
            check_kept(maze, &read_back[0], &form)?;
            cases.extend(case);
        }
        Ok(self.format.join(&cases))
    }
}
