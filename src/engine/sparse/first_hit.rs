//! Counts the paths that go only right and down, modulo a prime, in time that depends on the number
//! of walls and not on the area.
//!
//! On an open board, the routes between two cells are counted by a binomial coefficient. Call every
//! wall and goal a *barrier*, and take the barriers in reading order. The routes whose first barrier
//! is `b` are all the routes to `b`, minus, for each earlier barrier `a`, those that first hit `a`
//! and go on to `b`. The answer is the sum of these numbers over the goals.

use super::rules::has_supported_rules;
use crate::engine::Budget;
use crate::engine::budget::filled;
use crate::engine::dag::add_modulo;
use crate::engine::refusal::{Refusal, Result};
use crate::puzzle::{Cell, Ends, Maze, Offset, Paths, sort_key};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// The time grows with the square of the number of walls, starts and goals.
const MAX_LISTED_CELLS: usize = 20_000;

pub fn count_modulo(maze: &Maze, modulus: &BigUint, budget: Budget) -> Result<u64> {
    let (Some(is_mirrored), Ends::List(starts), Ends::List(goals)) =
        (goes_up_and_left(maze), &maze.starts, &maze.goals)
    else {
        return Err(Refusal::not_stored(&maze.board));
    };
    let one_length = maze.rules.paths == Paths::Shortest && starts.len() == 1 && goals.len() == 1;
    let prime = modulus.to_u64().filter(|&modulus| primal_check::miller_rabin(modulus));
    let Some(prime) = prime.filter(|_| maze.rules.paths == Paths::All || one_length) else {
        return Err(Refusal::not_stored(&maze.board));
    };

    let (rows, columns) = (maze.board.rows(), maze.board.columns());
    let forward = |cell: Cell| match is_mirrored {
        true => Cell::new(rows - 1 - cell.row, columns - 1 - cell.column),
        false => cell,
    };
    let starts: Vec<_> = maze.open_starts().into_iter().map(forward).collect();
    let walls = maze.board.walls().into_iter().map(|wall| (forward(wall), false));
    let mut barriers: Vec<_> =
        walls.chain(maze.open_goals().iter().map(|&g| (forward(g), true))).collect();
    if barriers.len() + starts.len() > MAX_LISTED_CELLS {
        return Err(Refusal::TooManyMarks(MAX_LISTED_CELLS));
    }
    barriers.sort_by_cached_key(|&(cell, _)| sort_key(cell.row, cell.column));

    let field = Field::new(prime, u64::from(rows) + u64::from(columns), budget)?;
    // Each source has a weight: 1 for a start, and for a barrier, minus the routes that first hit it.
    let mut sources: Vec<_> = starts.into_iter().map(|start| (start, 1)).collect();
    let mut total = 0;
    for (done, &(to, is_goal)) in barriers.iter().enumerate() {
        let before =
            sources.iter().filter(|(from, _)| from.row <= to.row && from.column <= to.column);
        let first_hits = before.fold(0, |sum, &(from, ways)| {
            let routes = field.routes((to.row - from.row).into(), (to.column - from.column).into());
            add_modulo(prime, sum, field.multiply(ways, routes))
        });
        sources.push((to, (prime - first_hits) % prime));
        total = add_modulo(prime, total, if is_goal { first_hits } else { 0 });
        budget.report((done as f64 / barriers.len() as f64).powi(2));
    }
    Ok(total)
}

/// `Some(false)` for steps right and down with no fences, `Some(true)` for up and left, and `None`
/// for other rules.
fn goes_up_and_left(maze: &Maze) -> Option<bool> {
    match maze.rules.moves.offsets() {
        _ if !has_supported_rules(maze) || !maze.board.fences().is_empty() => None,
        [Offset(0, 1), Offset(1, 0)] | [Offset(1, 0), Offset(0, 1)] => Some(false),
        [Offset(-1, 0), Offset(0, -1)] | [Offset(0, -1), Offset(-1, 0)] => Some(true),
        _ => None,
    }
}

/// Arithmetic modulo a prime.
struct Field {
    prime: u64,
    factorials: Vec<u64>,
    inverse_factorials: Vec<u64>,
}

impl Field {
    fn new(prime: u64, longest_route: u64, budget: Budget) -> Result<Field> {
        let length = prime.min(longest_route);
        budget.spend(length * 16, "the table of factorials")?;
        let table = || filled(1, length as usize);
        let mut field = Field { prime, factorials: table()?, inverse_factorials: table()? };
        let last = length as usize - 1;
        for n in 1..=last {
            field.factorials[n] = field.multiply(field.factorials[n - 1], n as u64);
        }
        let inverse = BigUint::from(field.factorials[last]).modinv(&prime.into());
        field.inverse_factorials[last] = inverse.and_then(|n| n.to_u64()).expect("below a prime");
        for n in (1..=last).rev() {
            field.inverse_factorials[n - 1] = field.multiply(field.inverse_factorials[n], n as u64);
        }
        Ok(field)
    }

    #[inline(always)]
    fn multiply(&self, a: u64, b: u64) -> u64 {
        match self.prime >> 32 {
            0 => a * b % self.prime,
            _ => (u128::from(a) * u128::from(b) % u128::from(self.prime)) as u64,
        }
    }

    /// The number of routes across an open board, `C(down + right, down)`. By Lucas's theorem, it
    /// is the product of the binomials of the digits in base `prime`.
    fn routes(&self, down: u64, right: u64) -> u64 {
        let prime = self.prime;
        if down.max(right) >= prime {
            return match self.routes(down % prime, right % prime) {
                0 => 0,
                low => self.multiply(low, self.routes(down / prime, right / prime)),
            };
        }
        if down + right >= prime {
            return 0;
        }
        let below = [down, right].map(|n| self.inverse_factorials[n as usize]);
        self.multiply(self.factorials[(down + right) as usize], self.multiply(below[0], below[1]))
    }
}
