//! Explains a count in words, for the Guess challenge to show after the player has guessed.

use crate::Result;
use crate::engine::{Branch, Budget, Fork, MOST_TERMS, Solver, why_pathless};
use crate::puzzle::Maze;
use crate::wording::{counted, grouped, listed};
use num_bigint::BigUint;
use num_traits::{One, Zero};

/// A sentence or two that say why the count is zero, or how it divides where the paths first branch.
pub fn why_count(maze: &Maze, budget: Budget) -> Result<String> {
    let solver = Solver::new(maze, budget)?;
    let total = solver.count()?;
    if total.is_zero() {
        return Ok(why_pathless(maze, budget)?.sentence);
    }
    if total.is_one() {
        let path = solver.find()?.expect("it was counted");
        let moves = counted(&maze.moves_of(&path.cells).count(), "move");
        return Ok(format!("There is only one {}, of {moves}.", maze.noun()));
    }
    let Some(Fork { shared, branches }) = solver.fork()? else {
        return Ok(grouped(by_length(&total, &solver.lengths()?)));
    };
    let noun = maze.noun();
    let opening = match &shared[..] {
        [] => format!("The {total} {noun}s begin on several cells"),
        [.., fork] if maze.has_pairs() => {
            let pair = maze.lines_of(&shared).count();
            format!("The {total} {noun}s first differ on pair {pair}, at {}", fork.in_words())
        }
        [_] => format!("The {total} {noun}s branch at the start"),
        [.., fork] => format!("The {total} {noun}s go the same way as far as {}", fork.in_words()),
    };
    if branches.iter().map(|branch| &branch.count).sum::<BigUint>() < total {
        return Ok(grouped(format!("{opening}.")));
    }
    let term = |Branch { beginning, count }: &Branch| match (
        shared.last(),
        beginning.cells.get(shared.len()),
    ) {
        (_, None) => "1 that ends there".into(),
        (Some(&fork), Some(&next)) => {
            format!("{count} going {}", maze.path(vec![fork, next]).moves)
        }
        (None, Some(start)) => format!("{count} from {}", start.in_words()),
    };
    Ok(grouped(format!("{opening}: {}.", listed(&Vec::from_iter(branches.iter().map(term))))))
}

/// Loops have no start to branch from, so they are divided by their length.
fn by_length(total: &BigUint, lengths: &[BigUint]) -> String {
    let taken = lengths.iter().enumerate().filter(|(_, loops)| !loops.is_zero());
    let terms: Vec<_> =
        taken.clone().map(|(moves, loops)| format!("{loops} of {moves} moves")).collect();
    if terms.len() <= MOST_TERMS {
        return format!("The {total} loops are {}.", listed(&terms));
    }
    let fewest = taken.map(|(moves, _)| moves).min().unwrap_or(0);
    format!("The {total} loops have from {fewest} to {} moves.", lengths.len() - 1)
}
