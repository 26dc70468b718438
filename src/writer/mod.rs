//! Writes puzzles as text, as JSON, as a puzz.link address or as a judge's input. It refuses a format that would lose part
//! of a maze.

mod kept;
mod puzz_link;
mod text;

pub use text::to_text;

use crate::error::Result;
use crate::formats::to_json;
use crate::judges::Judge;
use crate::puzzle::{Maze, Puzzle};
use kept::{check_kept, loss, lost_marks};
use std::sync::Arc;

/// The formats other than a judge's input.
#[cfg(feature = "cli")]
pub const FORMATS: [&str; 3] = ["text", "json", "puzz.link"];

/// Writes cases as `text`, as `json`, as `puzz.link` addresses, or as the input of the judge with that ID or file.
pub fn format(cases: &[Puzzle], to: &str) -> Result<String> {
    match to {
        "text" => to_text(cases, false),
        "json" => {
            let all = cases.iter().map(|case| Ok(to_json(&Maze::new(case)?)));
            Ok(all.collect::<Result<Vec<_>>>()?.join("\n"))
        }
        "puzz.link" => {
            cases.iter().map(|case| puzz_link::to_puzz_link(&Maze::new(case)?)).collect()
        }
        id => {
            let judge = Judge::find(id).map_err(|it| it.at("not `text`, `json` or `puzz.link`"))?;
            judge.input(cases)
        }
    }
}

/// What [`format`](fn@format) leaves out although it succeeds, if anything. Only a puzz.link address does so.
pub fn format_warning(cases: &[Puzzle], to: &str) -> Option<&'static str> {
    let addressed = cases.iter().filter(|_| to == "puzz.link");
    addressed.flat_map(Maze::new).filter_map(|maze| puzz_link::warning(&maze)).next()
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
