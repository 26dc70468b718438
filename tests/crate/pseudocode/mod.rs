//! The printed pseudocode, followed to the letter by a plain program, gives every step that is shown.

mod backtracking;
mod bfs;
mod flood;
mod searches;
mod tables;

use mazeways::puzzle::{Carried, Cell, Ends, Maze};
use mazeways::trace::{LayerOf, StepBase};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const END: u64 = u64::MAX;

/// The cells one move on from each open cell, for a student who stops at a goal only where the
/// code says so.
fn moves(maze: &Maze) -> BTreeMap<Cell, Vec<Cell>> {
    let from = |cell| {
        let mut puzzle = maze.to_puzzle();
        if let Some(Ends::List(goals)) = &mut puzzle.goals {
            goals.retain(|&goal| goal != cell);
        }
        let mut landings = Vec::new();
        Maze::new(&puzzle).unwrap().moves_from(cell, &mut landings);
        (cell, landings)
    };
    maze.board.cells().filter(|&cell| maze.board.is_open(cell)).map(from).collect()
}

/// What a student's search works on. In a maze of paths, nothing is carried.
type State = (Cell, Carried);

fn starts(maze: &Maze) -> Vec<State> {
    let carried = |cell| if maze.is_walk() { maze.carried_from(cell) } else { Carried::default() };
    maze.open_starts().into_iter().map(|cell| (cell, carried(cell))).collect()
}

fn next_states(maze: &Maze, (cell, carried): State) -> Vec<State> {
    match maze.is_walk() {
        true => maze.walk_moves(cell, carried).into_iter().map(|it| (it.0, it.1)).collect(),
        false => maze.successors(cell).into_iter().map(|next| (next, carried)).collect(),
    }
}

/// Whether the line of code that tests for a goal holds in this state.
fn stops(maze: &Maze, line: &str, (cell, carried): State) -> bool {
    let is_careful = line.contains("nothing left to do") || line.contains("all done");
    maze.is_open_goal(cell) && !(is_careful && maze.left_to_do(carried).is_some())
}

/// What each layer carries, in the order in which a student's search has reached them.
#[derive(Default)]
struct Layers(Vec<Carried>);

impl Layers {
    fn reach(&mut self, (_, carried): State) {
        if !self.0.contains(&carried) {
            self.0.push(carried);
        }
    }

    /// A picture's cells as states. `pick` finds their layers, if the picture has any.
    fn states(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        layer_of: &Option<LayerOf>,
        pick: fn(&LayerOf, usize) -> usize,
    ) -> Vec<State> {
        let layer = |at| layer_of.as_ref().map_or(0, |it| pick(it, at));
        cells.into_iter().enumerate().map(|(at, cell)| (cell, self.0[layer(at)])).collect()
    }

    /// A picture's numbers, by state, from a matrix for each layer.
    fn by_state<'a, T: Clone + 'a>(
        &self,
        maze: &Maze,
        matrices: impl Iterator<Item = &'a Vec<Vec<Option<T>>>>,
    ) -> BTreeMap<State, T> {
        let on_layer = |(layer, matrix): (usize, &Vec<_>)| {
            by_cell(maze, matrix).into_iter().map(move |(cell, it)| ((cell, self.0[layer]), it))
        };
        matrices.enumerate().flat_map(on_layer).collect()
    }
}

/// Runs `check` on each puzzle; it tells whether its algorithm applied.
fn on_each(puzzles: impl Iterator<Item = Value>, check: impl Fn(&Maze, &Value) -> bool) {
    let two_goals = ["four", "right-down"].map(|moves| json!({ "grid": ["SG.G"], "moves": moves }));
    let applies =
        |puzzle: &Value| check(&crate::tests::small_puzzles::maze(puzzle.clone()), puzzle);
    assert!(two_goals.into_iter().chain(puzzles).filter(applies).count() > 80);
}

/// The listing of a last step, which must fit a projector, without its indents.
fn listing(last: &StepBase) -> Vec<&'static str> {
    let code = &last.code;
    assert!(code.len() <= 10 && code.iter().all(|line| line.chars().count() <= 44), "{code:?}");
    let lit = code[last.line];
    assert!(lit.contains("answer ="));
    assert_eq!(
        lit.contains("= no "),
        ["there is no ", "gives up"].iter().any(|it| last.sentence.contains(it)),
        "{lit}"
    );
    code.iter().map(|line| line.trim()).collect()
}

/// A picture's numbers, by cell.
fn by_cell<T: Clone>(maze: &Maze, numbers: &[Vec<Option<T>>]) -> BTreeMap<Cell, T> {
    let cells = maze.board.cells().zip(numbers.iter().flatten());
    cells.filter_map(|(cell, number)| Some((cell, number.clone()?))).collect()
}

/// In millionths, so that sums in another order are equal.
fn rounded(number: f64) -> i64 {
    (number * 1e6).round() as i64
}

fn all_rounded<Key: Copy + Ord>(numbers: &BTreeMap<Key, f64>) -> BTreeMap<Key, i64> {
    numbers.iter().map(|(&cell, &number)| (cell, rounded(number))).collect()
}

fn gap(from: Cell, to: Cell) -> [f64; 2] {
    [from.row.abs_diff(to.row), from.column.abs_diff(to.column)].map(f64::from)
}

fn move_length(maze: &Maze, from: Cell, to: Cell) -> f64 {
    if maze.board.are_linked(from, to) && maze.board.is_open(from) && maze.board.is_open(to) {
        return 1.0;
    }
    octile(from, to)
}

fn octile(from: Cell, to: Cell) -> f64 {
    let [rows, columns] = gap(from, to);
    (rows - columns).abs() + rows.min(columns) * 2_f64.sqrt()
}
