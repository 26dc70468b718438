//! Boards that a faulty search gets wrong. They can be rare: a ball's first arrival is the best one
//! on nearly every small board.

use super::trial::admit;
use crate::check::Question;
use crate::check::mistakes::Attempt;
use crate::check::mistakes::searches::{self, Search};
use crate::engine::Budget;
use crate::judges::Judge;
use crate::puzzle::{Maze, Puzzle};

/// That is each method with every order of four directions. Of more, some are taken.
const MOST_SEARCHES: usize = 120;

pub struct Traps {
    judge: &'static Judge,
    /// The faulty searches that have been right on every trap so far.
    at_large: Vec<Search>,
}

impl Traps {
    pub fn new(judge: &'static Judge) -> Traps {
        let (mut all, question) = (Vec::new(), Question::of(judge));
        // A count shows such a fault on any board with a few paths.
        if let Ok(maze) = Maze::new(&Puzzle { size: Some((10, 10)), ..judge.rules() })
            && searches::wants_least(judge.answer)
        {
            searches::for_each(&maze, &question, &mut |_, search| all.push(search));
        }
        let spacing = all.len().div_ceil(MOST_SEARCHES).max(1);
        Traps { judge, at_large: all.into_iter().step_by(spacing).collect() }
    }

    pub fn are_needed(&self) -> bool {
        !self.at_large.is_empty()
    }

    /// The board that catches the most, if any catches one.
    pub fn choose(&mut self, candidates: Vec<Puzzle>) -> Option<Puzzle> {
        let tried = candidates.into_iter().filter_map(|case| Some((self.escapes(&case)?, case)));
        let (escaped, trap) = tried.min_by_key(|(escaped, _)| escaped.len())?;
        (escaped.len() < self.at_large.len()).then(|| {
            self.at_large = escaped;
            trap
        })
    }

    fn escapes(&self, case: &Puzzle) -> Option<Vec<Search>> {
        let (question, budget) = (Question::of(self.judge), Budget::default());
        let maze = admit(self.judge, case).ok()?;
        let expected = question.expected(&maze, budget).ok()?;
        let right = Attempt::new(&maze, &question, [&expected, &expected], budget);
        Some(self.at_large.iter().copied().filter(|search| search.explains(&right)).collect())
    }
}
