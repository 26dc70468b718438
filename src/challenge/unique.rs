//! Tests whether a maze has exactly one solution, and adds clues to make it so.

use super::clues::{Clue, ClueBoard, ClueKind, thinned};
use super::deduce::only_solution;
use super::replay::replay;
use super::route::Route;
use crate::engine::{Budget, enumerate, why_pathless};
use crate::error::{Result, bad_input, too_large};
use crate::puzzle::{Cell, Maze, Path, Puzzle};
use crate::random::Random;
use crate::wording::{counted, either};
use num_bigint::BigUint;
use rustc_hash::FxHashSet;

/// The largest board that clues are found for. Each possible clue costs a search of the board.
const MOST_CELLS: u64 = 1024;
/// Searching a larger board that must be covered, and has few clues, takes too long. There, a set
/// of clues counts as enough only if `deduce` can solve it.
const MOST_SEARCHED_CELLS: u64 = 64;
/// The clues are thinned in several random orders, until about this many searches have been made.
/// The smallest result is kept.
const SEARCHES: usize = 1500;
const MOST_ROUNDS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Uniqueness {
    /// No solution, the only one, or two of them.
    #[cfg_attr(feature = "wasm", tsify(type = "Path[]"))]
    pub solutions: Vec<Path>,
    /// The cells at which the two solutions differ.
    pub differing: Vec<Cell>,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MadeUnique {
    pub puzzle: Puzzle,
    /// How many clues were added.
    pub added: usize,
    pub message: String,
}

/// Finds up to two solutions. If `first` is a solution, it is returned as the first.
pub fn uniqueness(maze: &Maze, first: &[Cell], budget: Budget) -> Result<Uniqueness> {
    let mut solutions = up_to_two(maze, budget)?;
    if let Some(first) = as_solution(maze, first, budget)? {
        solutions.retain(|other| *other != first);
        solutions.truncate(1);
        solutions.insert(0, first);
    }
    let mut differing = Vec::new();
    let message = match &solutions[..] {
        [] => why_pathless(maze, budget)?.sentence,
        [_] => format!("Exactly one {} obeys the rules.", maze.noun()),
        [one, other, ..] => {
            differing = differences(maze, one, other);
            let (cells, first) = (counted(&differing.len(), "cell"), differing[0].in_words());
            format!("These two {}s differ at {cells}, such as {first}.", maze.noun())
        }
    };
    Ok(Uniqueness { solutions, differing, message })
}

/// Adds clues of one kind until `solution` is the only solution and no clue can be removed. On a
/// large board that must be covered, it keeps enough clues to solve the puzzle by reasoning.
pub fn make_unique(
    maze: &Maze,
    solution: &[Cell],
    kind: ClueKind,
    budget: Budget,
) -> Result<MadeUnique> {
    if maze.board.area() > MOST_CELLS {
        return Err(too_large!("clues are found only for a board of up to {MOST_CELLS} cells"));
    }
    if maze.has_pairs() && kind == ClueKind::Checkpoints {
        return Err(bad_input!(
            "pairs cannot have checkpoints; try walls, fences, stars or arrows"
        ));
    }
    let Some(solution) = as_solution(maze, solution, budget)? else {
        return Err(bad_input!("the {} to keep is not a solution", maze.noun()));
    };
    let clue_board = ClueBoard { maze, solution: &solution.cells };
    let is_enough = |clues: &[Clue]| -> Result<bool> {
        Ok(up_to_two(&clue_board.with(clues)?, budget.open_ended())? == [solution.clone()])
    };
    let made_with = |clues: &[Clue]| MadeUnique {
        puzzle: clue_board.puzzle_with(clues),
        added: clues.len(),
        message: format!("Added {}.", counted(&clues.len(), kind.noun())),
    };
    if is_enough(&[])? {
        return Ok(made_with(&[]));
    }
    let all = clue_board.all(kind);
    if !is_enough(&all)? {
        let mut better = Vec::new();
        for other in ClueKind::ALL {
            if is_enough(&clue_board.all(other))? {
                better.push(format!("{}s", other.noun()));
            }
        }
        return Err(bad_input!("{}", why_not_enough(kind, all.len(), &better)));
    }

    let is_deducible = |clues: &[Clue]| Ok(only_solution(&clue_board.with(clues)?).is_some());
    let must_deduce = maze.board.area() > MOST_SEARCHED_CELLS && is_deducible(&all)?;
    let is_enough =
        |clues: &[Clue]| if must_deduce { is_deducible(clues) } else { is_enough(clues) };

    // On an open board, walling the solution in takes far fewer clues than cutting every other way.
    let beside = Vec::from_iter(all.iter().copied().filter(|&clue| clue_board.is_beside(clue)));
    let pools = if is_enough(&beside)? { [&beside, &all] } else { [&all, &all] };
    let rounds = (SEARCHES / all.len()).clamp(1, MOST_ROUNDS);
    let (mut fewest, mut random) = (all.clone(), Random::new(0));
    for (round, pool) in pools.into_iter().cycle().take(rounds).enumerate() {
        let mut searches = 0;
        let clues = thinned(pool, &mut random, &mut |clues| {
            searches += 1;
            budget.part(round, rounds).report(f64::from(searches) / pool.len() as f64);
            is_enough(clues)
        })?;
        if clues.len() < fewest.len() {
            fewest = clues;
        }
    }
    Ok(made_with(&fewest))
}

fn why_not_enough(kind: ClueKind, places: usize, better: &[String]) -> String {
    let why = match (places, kind.noun()) {
        (0, noun) => format!("these rules and this solution leave no place for {noun}s"),
        (_, noun) => format!("with {noun}s wherever they can go, there is still another solution"),
    };
    match better {
        [] => format!("{why}, and no other kind of clue would do"),
        _ => format!("{why}; {} would do it", either(better)),
    }
}

fn up_to_two(maze: &Maze, budget: Budget) -> Result<Vec<Path>> {
    match only_solution(maze) {
        Some(cells) => Ok(Vec::from_iter(as_solution(maze, &cells, budget)?)),
        None => enumerate(maze, &BigUint::ZERO, budget)?.take(2).collect(),
    }
}

/// The path in the form that the engines write it, or `None` if it is not a solution.
fn as_solution(maze: &Maze, cells: &[Cell], budget: Budget) -> Result<Option<Path>> {
    let replay = replay(maze, &Route::Cells(cells.to_vec()), budget)?;
    let written = |path: Path| if maze.is_loop() { maze.canonical_loop(path.cells) } else { path };
    Ok(replay.solved.then(|| written(replay.path)))
}

/// The cells at both ends of each move that only one of the two paths makes, in either direction.
fn differences(maze: &Maze, one: &Path, other: &Path) -> Vec<Cell> {
    let links = |path: &Path| {
        FxHashSet::from_iter(maze.moves_of(&path.cells).map(|(a, b)| [a.min(b), a.max(b)]))
    };
    let unshared: FxHashSet<Cell> = (&links(one) ^ &links(other)).into_iter().flatten().collect();
    let mut seen = FxHashSet::default();
    let cells = one.cells.iter().chain(&other.cells).copied();
    let cells = Vec::from_iter(cells.filter(|&cell| unshared.contains(&cell) && seen.insert(cell)));
    // If they make the same moves, they differ in where they begin or, for walks, in the order of the moves.
    let parting = one.cells.iter().zip(&other.cells).find(|(a, b)| a != b);
    let parting =
        parting.map_or_else(|| vec![one.cells[one.cells.len() - 1]], |(&a, &b)| vec![a, b]);
    if cells.is_empty() { parting } else { cells }
}
