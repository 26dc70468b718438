//! Checks an answer to the Sculpt challenge, in which the player adds walls until a given number of
//! paths remains.

use crate::Result;
use crate::engine::{Budget, count};
use crate::puzzle::{Cell, Maze};
use crate::wording::{counted, grouped};
use num_bigint::BigUint;
use rustc_hash::FxHashSet;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify)
)]
pub struct Sculpture {
    /// Whether the walls are allowed.
    pub legal: bool,
    /// The number of paths that remain, if the walls are allowed.
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
    pub count: Option<BigUint>,
    pub solved: bool,
    pub message: String,
}

/// Checks whether the `added` walls, at most `most_walls` of them, leave exactly `wanted` paths.
pub fn check_sculpt(
    maze: &Maze,
    most_walls: u32,
    wanted: &BigUint,
    added: &[Cell],
    budget: Budget,
) -> Result<Sculpture> {
    if let Some(message) = why_no_walls(maze, added, Some(most_walls))? {
        return Ok(Sculpture { legal: false, count: None, solved: false, message });
    }
    let mut puzzle = maze.to_puzzle();
    puzzle.walls.get_or_insert_default().extend(added);
    let left = count(&Maze::new(&puzzle)?, budget)?;
    let (solved, paths) = (left == *wanted, counted(&left, maze.noun()));
    let message = if solved {
        format!("Exactly {paths}, with {}.", counted(&added.len(), "wall"))
    } else {
        let (gap, too) =
            if left > *wanted { (&left - wanted, "many") } else { (wanted - &left, "few") };
        let spare = counted(&(most_walls as usize - added.len()), "wall");
        format!("{paths}: {} too {too}, with {spare} to spare.", grouped(gap))
    };
    Ok(Sculpture { legal: true, count: Some(left), solved, message })
}

/// The reason that a player may not add these walls, or `None` if they are allowed.
pub fn why_no_walls(
    maze: &Maze,
    added: &[Cell],
    most_walls: Option<u32>,
) -> Result<Option<String>> {
    added.iter().try_for_each(|&cell| maze.board.check_inside("wall", cell))?;
    let mut seen = FxHashSet::default();
    let misplaced = added.iter().find_map(|cell| {
        if maze.board.pair_end(*cell).is_some() {
            return Some("A wall cannot go on a cell of a pair.".into());
        }
        if !maze.is_loop() && maze.ends().iter().any(|ends| ends.contains(cell)) {
            return Some("A wall cannot go on a start or a goal.".into());
        }
        if maze.board.is_stop(*cell) {
            return Some("A wall cannot go on a star or a checkpoint.".into());
        }
        if maze.board.has_letter(*cell) {
            return Some("A wall cannot go on a key, a door or a portal.".into());
        }
        let is_taken = !maze.board.is_open(*cell) || !seen.insert(*cell);
        is_taken.then(|| format!("There is already a wall at {}.", cell.in_words()))
    });
    // A misplaced wall is reported first, since taking another wall back would not mend it.
    let most_walls = most_walls.filter(|&most| added.len() > most as usize);
    Ok(misplaced.or(most_walls.map(|most| match most {
        0 => "No walls may be added.".into(),
        _ => format!("Only {} may be added. Take one of yours back first.", counted(&most, "wall")),
    })))
}
