//! Seeded random mazes. A seed gives the same maze on every machine, and every maze has a path
//! from its top left corner to its bottom right.

use crate::error::{Result, bad_input};
use crate::puzzle::{Board, Puzzle};
use crate::random::Random;
use serde::Deserialize;

const USUAL_DENSITY: f64 = 0.25;
const USUAL_LOOPS: usize = 5;

/// The kinds of maze that [`generate`] can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum MazeKind {
    /// Walls scattered at random
    Scatter,
    /// Corridors with exactly one path between any two cells
    Perfect,
    /// A perfect maze with some of its walls opened, each making one loop
    Loops,
}

/// Describes a maze for [`generate`] to make.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Recipe {
    /// The kind of maze.
    pub kind: MazeKind,
    /// Rows and columns.
    pub size: (u32, u32),
    /// The same seed gives the same maze on every machine.
    pub seed: u64,
    /// For `scatter`: the chance that a cell is a wall, from 0 to 1; 0.25 unless given.
    #[serde(default)]
    pub density: Option<f64>,
    /// For `loops`: how many; unless given, 5 or as many as fit.
    #[serde(default)]
    pub loops: Option<u32>,
}

/// Whether each cell is a wall, by row and then column.
type Walls = Vec<Vec<bool>>;

/// Makes a random maze that has a path from its top left corner to its bottom right.
pub fn generate(recipe: Recipe) -> Result<Puzzle> {
    let (rows, columns) = recipe.size;
    Board::check_storable(rows.into(), columns.into())?;
    if rows == 0 || columns == 0 {
        return Err(bad_input!("a board of {rows} x {columns} has no cells"));
    }
    let (rows, columns) = (rows as usize, columns as usize);
    let random = &mut Random::new(recipe.seed);
    let walls = match recipe.kind {
        MazeKind::Scatter => {
            scatter(rows, columns, recipe.density.unwrap_or(USUAL_DENSITY), random)?
        }
        MazeKind::Perfect => corridors(rows, columns, Some(0), random)?,
        MazeKind::Loops => corridors(rows, columns, recipe.loops, random)?,
    };
    let draw =
        |row: &Vec<bool>| row.iter().map(|&is_wall| if is_wall { '#' } else { '.' }).collect();
    let mut grid: Vec<String> = walls.iter().map(draw).collect();
    grid[rows - 1].replace_range(columns - 1.., "G");
    grid[0].replace_range(..1, "S");
    Ok(Puzzle { grid: Some(grid), ..Puzzle::default() })
}

fn scatter(rows: usize, columns: usize, density: f64, random: &mut Random) -> Result<Walls> {
    if !(0.0..=1.0).contains(&density) {
        return Err(bad_input!("density: expected a share from 0 to 1"));
    }
    let mut scatter_row = |_| (0..columns).map(|_| random.chance(density)).collect();
    let mut walls: Walls = (0..rows).map(&mut scatter_row).collect();
    // To guarantee a path, clear one route of steps right and down, chosen uniformly from all such
    // routes.
    let (mut row, mut column) = (rows - 1, columns - 1);
    while row + column > 0 {
        if random.below(row + column) < row {
            row -= 1
        } else {
            column -= 1
        }
        walls[row][column] = false;
    }
    Ok(walls)
}

/// A maze of corridors, with rooms on the even rows and columns and doors between them. That layout
/// needs odd sides, so for an even side one row or column of doors is doubled.
fn corridors(
    rows: usize,
    columns: usize,
    loops: Option<u32>,
    random: &mut Random,
) -> Result<Walls> {
    let (odd_rows, odd_columns) = ((rows - 1) | 1, (columns - 1) | 1);
    let mut walls = carve(odd_rows, odd_columns, random);
    let cells = (0..odd_rows).flat_map(|row| (0..odd_columns).map(move |column| (row, column)));
    let mut doors: Vec<_> =
        cells.filter(|&(row, column)| (row + column) % 2 == 1 && walls[row][column]).collect();
    let most = doors.len();
    let loops = loops.map_or(USUAL_LOOPS.min(most), |loops| loops as usize);
    if loops > most {
        return Err(bad_input!("loops: a {rows} x {columns} maze has room for at most {most}"));
    }
    for _ in 0..loops {
        let (row, column) = doors.swap_remove(random.below(doors.len()));
        walls[row][column] = false;
    }
    if odd_columns < columns {
        let doubled = 2 * random.below(odd_columns / 2) + 1;
        walls.iter_mut().for_each(|row| row.insert(doubled, *row.get(doubled).unwrap_or(&true)));
    }
    if odd_rows < rows {
        let doubled = 2 * random.below(odd_rows / 2) + 1;
        walls.insert(doubled, walls.get(doubled).cloned().unwrap_or(vec![true; columns]));
    }
    // On a 2 x 2 board, the only room does not touch the goal.
    if (rows, columns) == (2, 2) {
        walls[0][1] = false;
    }
    Ok(walls)
}

/// Joins all the rooms into a tree, by randomised depth-first search.
fn carve(rows: usize, columns: usize, random: &mut Random) -> Walls {
    let mut walls = vec![vec![true; columns]; rows];
    walls[0][0] = false;
    let mut trail = vec![(0_usize, 0_usize)];
    while let Some(&(row, column)) = trail.last() {
        let around = [
            (row + 2, column),
            (row, column.wrapping_sub(2)),
            (row, column + 2),
            (row.wrapping_sub(2), column),
        ];
        let is_new =
            |&(row, column): &(usize, usize)| row < rows && column < columns && walls[row][column];
        let choice = random.below(around.into_iter().filter(is_new).count());
        match around.into_iter().filter(is_new).nth(choice) {
            Some(next) => {
                walls[next.0][next.1] = false;
                walls[(row + next.0) / 2][(column + next.1) / 2] = false;
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    walls
}
