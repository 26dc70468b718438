//! Explains a count in words, for the Guess challenge to show after the player has guessed.

use crate::Result;
use crate::engine::{Budget, Solver, why_pathless};
use crate::puzzle::{Cell, Maze};
use crate::wording::{counted, grouped, listed};
use num_bigint::BigUint;
use num_traits::Zero;

/// A sum of more terms would explain nothing.
const MOST_TERMS: usize = 8;

/// A sentence or two that say why the count is zero, or how it divides where the paths first branch.
pub fn why_count(maze: &Maze, budget: Budget) -> Result<String> {
    let solver = Solver::new(maze, budget)?;
    let total = solver.count()?;
    if total.is_zero() {
        return why_pathless(maze, budget);
    }
    let path_at = |rank: &BigUint| -> Result<_> {
        Ok(solver.enumerate(rank)?.next().expect("the rank is below the count")?.cells)
    };
    // The paths are sorted, so all of them share the beginning that the first and the last share.
    let (first, last) = (path_at(&BigUint::ZERO)?, path_at(&(&total - 1_u32))?);
    if first == last {
        let moves = counted(&maze.moves_of(&first).count(), "move");
        return Ok(format!("There is only one {}, of {moves}.", maze.noun()));
    }
    if maze.is_loop() {
        return Ok(grouped(by_length(&total, &solver.lengths()?)));
    }
    let shared = &first[..first.iter().zip(&last).take_while(|(a, b)| a == b).count()];
    let opening = match shared {
        [] => format!("The {total} paths begin on several cells"),
        [_] => format!("The {total} paths branch at the start"),
        [.., fork] => format!("The {total} paths go the same way as far as {}", fork.in_words()),
    };
    Ok(grouped(match split(maze, &solver, shared)? {
        Some(mut terms) => {
            if shared.len() == first.len() {
                terms.insert(0, "1 that ends there".into());
            }
            format!("{opening}: {}.", listed(&terms))
        }
        None => format!("{opening}."),
    }))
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

/// The number of paths that take each move after `shared`, or `None` if there are too many to list.
fn split(maze: &Maze, solver: &Solver, shared: &[Cell]) -> Result<Option<Vec<String>>> {
    let branches = shared.last().map_or_else(|| maze.first_cells(), |&fork| maze.successors(fork));
    if branches.len() > MOST_TERMS {
        return Ok(None);
    }
    let mut terms = Vec::new();
    for next in branches.into_iter().filter(|next| !shared.contains(next)) {
        let ways = solver.count_after(&[shared, &[next]].concat())?;
        match shared.last() {
            _ if ways.is_zero() => {}
            Some(&fork) => {
                terms.push(format!("{ways} going {}", maze.path(vec![fork, next]).moves))
            }
            None => terms.push(format!("{ways} from {}", next.in_words())),
        }
    }
    Ok(Some(terms))
}
