//! Adds what some judges' boards hold besides walls: costs, heights, several ends, visits and arrows.

use super::generator::{Dimensions, Generator, area, cells, matrix, only, taken_cells};
use super::shrink::crop;
use super::walks::add_fixtures;
use crate::engine::{self, Budget};
use crate::formats::{LETTERS, Meaning};
use crate::generate::{MazeKind, Recipe, generate};
use crate::judges::{Bounds, Place, Span};
use crate::puzzle::{Arrow, Cell, Ends, Heading, Maze, Offset, Puzzle};
use rustc_hash::FxHashSet;

/// Turns a board of walls into a board of the judge's kind. It may still be outside the bounds.
pub fn add_terrain(generator: &mut Generator, mut case: Puzzle) -> Puzzle {
    let (judge, size) = (generator.judge.clone(), case.size.unwrap_or_default());
    let (format, bounds) = (&judge.format, &judge.bounds);
    if bounds.trail_map {
        return trails(generator, size).unwrap_or(case);
    } else if format.has_letters() && judge.has_two_ends() {
        return hill(generator, size);
    }
    if let Some(span) = bounds.numbers.filter(|_| format.has_amounts()) {
        case.numbers = Some(numbers(generator, size, span));
    }
    if !bounds.open_cells.contains(area(size)) && format.is_drawn() {
        case.walls = Some(mostly_walls(generator, size));
    }
    if !judge.has_two_ends() {
        scatter_ends(generator, &mut case);
    }
    add_marks(generator, case)
}

/// The last steps of [`add_terrain`], for a board that has its walls, numbers and ends.
pub fn add_marks(generator: &mut Generator, mut case: Puzzle) -> Puzzle {
    let judge = generator.judge.clone();
    let (format, bounds) = (&judge.format, &judge.bounds);
    if bounds.enclosed {
        case = enclosed(&case, bounds).unwrap_or(case);
    }
    if format.marks(Meaning::Arrow) {
        let arrow = |Cell { row, column }, by| Arrow(row, column, Heading::of(by));
        let cells = some_free_cells(generator, &case, Span::ANY).into_iter();
        case.arrows = Some(cells.map(|cell| arrow(cell, generator.pick(&Offset::SIDES))).collect());
    }
    if format.marks(Meaning::Visit) {
        let span = bounds.visits.unwrap_or(Span { least: 0, most: 4 });
        case.visits = Some(some_free_cells(generator, &case, span));
    }
    add_fixtures(generator, case)
}

/// The board with a wall round it. If the bounds have no room for that, it loses rows or columns first.
fn enclosed(case: &Puzzle, bounds: &Bounds) -> Option<Puzzle> {
    let excess = |side: u32, span: Span| side.min(span.most.saturating_sub(2))..side;
    let (rows, columns) = case.size?;
    let inner = crop(case, &excess(rows, bounds.rows), &excess(columns, bounds.columns))?;
    let size = inner.size.map(|(rows, columns)| (rows + 2, columns + 2))?;
    let moved = |cells: &[Cell]| {
        Vec::from_iter(cells.iter().map(|it| Cell::new(it.row + 1, it.column + 1)))
    };
    let ends = |ends: &Option<Ends>| Some(Ends::List(moved(ends.as_ref()?.listed())));
    let mut walls = moved(inner.walls.as_deref().unwrap_or_default());
    walls.extend(cells(size).filter(|&cell| cell.is_on_border(size)));
    let numbers = inner.numbers.as_ref().map(|numbers| {
        let inside = |at: u32, side: u32| at.clamp(1, side - 2) as usize - 1;
        matrix(size, &mut |it| numbers[inside(it.row, size.0)][inside(it.column, size.1)])
    });
    let (starts, goals) = (ends(&inner.starts), ends(&inner.goals));
    Some(Puzzle {
        size: Some(size),
        walls: Some(walls),
        numbers,
        starts,
        goals,
        ..Puzzle::default()
    })
}

/// Puts as many starts and goals as the judge's input gives on random cells.
fn scatter_ends(generator: &mut Generator, case: &mut Puzzle) {
    let (judge, size) = (generator.judge.clone(), case.size.unwrap_or_default());
    let (mut walls, mut taken) = (case.walls.take().unwrap_or_default(), Vec::new());
    // If every open cell on the border is an end, the border needs walls, or an end is always near.
    let has_border_ends = [judge.setup.starts, judge.setup.goals].contains(&Some(Place::Border));
    let is_walled_in = has_border_ends && !generator.one_in(3);
    if is_walled_in && judge.format.has_walls() {
        walls.extend(cells(size).filter(|&cell| cell.is_on_border(size) && !generator.one_in(12)));
    }
    for (end, ends) in Meaning::ENDS.into_iter().zip([&mut case.starts, &mut case.goals]) {
        let Some(span) = judge.stated(end).filter(|_| ends.is_some()) else { continue };
        let mut chosen = some_cells(generator, size, span);
        if is_walled_in {
            chosen.iter_mut().for_each(|cell| cell.row *= generator.below(2));
        }
        // An end that is given by numbers may be on a wall or on the other end, but seldom is.
        if judge.format.marks(end) || !generator.one_in(8) {
            walls.retain(|wall| !chosen.contains(wall));
        }
        let may_overlap = judge.format.lists(Meaning::Start) && generator.one_in(4);
        chosen.retain(|cell| may_overlap || !taken.contains(cell));
        taken.extend(&chosen);
        *ends = Some(Ends::List(chosen));
    }
    case.walls = Some(walls);
}

/// A few random cells, or as many as the span demands. Some may be the same.
fn some_cells(generator: &mut Generator, size: Dimensions, span: Span) -> Vec<Cell> {
    let most = generator.pick(&[1, 3, 8]);
    let count = span.clamp(generator.below(most + 1)).min(size.0.saturating_mul(size.1));
    (0..count).map(|_| generator.cell(size)).collect()
}

/// A few random cells that have no wall or mark yet.
fn some_free_cells(generator: &mut Generator, case: &Puzzle, span: Span) -> Vec<Cell> {
    let mut taken = taken_cells(case);
    let mut chosen = some_cells(generator, case.size.unwrap_or_default(), span);
    chosen.retain(|&cell| taken.insert(cell));
    chosen
}

/// Costs or heights: either random, or a slope that rises away from a random cell.
fn numbers(
    generator: &mut Generator,
    size @ (rows, columns): Dimensions,
    Span { least, most }: Span,
) -> Vec<Vec<u32>> {
    // Few different values make ties, and a slope makes long climbs.
    let all_values = (most - least).saturating_add(1);
    let values = generator.pick(&[2, 10, all_values]).min(all_values);
    let ends_are_numbered = matches!(generator.judge.setup.starts, Some(Place::Number(_)));
    let is_slope = generator.one_in(4) || ends_are_numbered && !generator.one_in(4);
    let (values, foot) = (if is_slope { all_values } else { values }, generator.cell(size));
    // With only the least and the greatest cost, a detour is worthwhile.
    let scale = if values == 2 && generator.one_in(2) { most - least } else { 1 };
    let mut numbers = matrix(size, &mut |it| match is_slope && !generator.one_in(12) {
        true => least + it.manhattan_distance(foot) % values,
        false => least + generator.below(values) * scale,
    });
    if generator.judge.bounds.free_ends {
        (numbers[0][0], numbers[rows as usize - 1][columns as usize - 1]) = (0, 0);
    }
    numbers
}

/// Walls on every cell but those of a random walk, which sometimes jumps to a random cell.
fn mostly_walls(generator: &mut Generator, size @ (rows, columns): Dimensions) -> Vec<Cell> {
    let (mut open, mut at) = (FxHashSet::default(), generator.cell(size));
    for _ in 0..generator.below(3 * rows.saturating_mul(columns).min(50)) {
        if open.len() < generator.judge.bounds.open_cells.most as usize {
            open.insert(at);
        }
        let Offset(down, right) = generator.pick(&Offset::SIDES);
        let next = |at: u32, by, side: u32| at.saturating_add_signed(by).min(side - 1);
        let step = Cell::new(next(at.row, down, rows), next(at.column, right, columns));
        at = if generator.one_in(20) { generator.cell(size) } else { step };
    }
    cells(size).filter(|cell| !open.contains(cell)).collect()
}

/// Heights that rise along a zigzag of rows from the start to the goal, with a few random ones.
fn hill(generator: &mut Generator, size @ (rows, columns): Dimensions) -> Puzzle {
    let (top, last) = (LETTERS.len() as u32, (rows * columns - 1).max(1));
    let (is_upside_down, rightward_rows) = (generator.one_in(2), generator.below(2));
    let cell_at = |step: u32| {
        let (row, along) = (step / columns, step % columns);
        let column = if row % 2 == rightward_rows { along } else { columns - 1 - along };
        Cell::new(if is_upside_down { rows - 1 - row } else { row }, column)
    };
    let mut numbers = matrix(size, &mut |_| 0);
    for step in 0..rows * columns {
        let Cell { row, column } = cell_at(step);
        let is_random = step % last > 0 && generator.one_in(15);
        numbers[row as usize][column as usize] =
            1 + if is_random { generator.below(top) } else { (top - 1) * step / last };
    }
    let (starts, goals) = (only(cell_at(0)), only(cell_at(rows * columns - 1)));
    Puzzle { size: Some(size), numbers: Some(numbers), starts, goals, ..Puzzle::default() }
}

/// Corridors with a few loops inside a walled border, and arrows that mostly point onward.
fn trails(generator: &mut Generator, size @ (rows, columns): Dimensions) -> Option<Puzzle> {
    let inside = (rows.checked_sub(2)?, columns.checked_sub(2)?);
    // The judge allows only a few forks, so a large board is a small maze that is stretched.
    let small = (inside.0.min(15), inside.1.min(15));
    let (seed, loops) =
        (generator.random.seed(), Some(generator.below(1 + small.0 * small.1 / 20)));
    let recipe = Recipe { kind: MazeKind::Loops, size: small, seed, density: None, loops };
    let grid = generate(recipe).ok()?.grid?;
    // Row 1 and column 1 of the small maze lie between rooms, so repeating them adds no fork.
    let unstretched = |at: u32, extra: u32| at.saturating_sub(extra).max(at.min(1)) as usize;
    let gaps = [Cell::new(0, 1), Cell::new(rows - 1, columns - 2)];
    let is_wall = |&cell: &Cell| {
        if cell.is_on_border(size) {
            return !gaps.contains(&cell);
        }
        let symbols = grid[unstretched(cell.row - 1, inside.0 - small.0)].as_bytes();
        symbols[unstretched(cell.column - 1, inside.1 - small.1)] == b'#'
    };
    let walls = Some(cells(size).filter(is_wall).collect());
    let case = Puzzle { size: Some(size), walls, ..Puzzle::default() };

    let maze = Maze::new(&generator.judge.apply(case.clone()).ok()?).ok()?;
    let distances = engine::distances(&maze, Budget::default()).ok()?;
    let (board, mut arrows) = (&maze.board, Vec::new());
    let distance = |cell| distances[board.index(cell)];
    for cell in board.open_cells().filter(|it| !gaps.contains(it)) {
        let leads_on =
            |&by: &Offset| maze.step(cell, by).is_some_and(|to| distance(to) > distance(cell));
        let any = generator.pick(&Offset::SIDES);
        let onward = Offset::SIDES.into_iter().find(leads_on).filter(|_| !generator.one_in(8));
        if generator.one_in(3 + (rows + columns) / 4) {
            arrows.push(Arrow(cell.row, cell.column, Heading::of(onward.unwrap_or(any))));
        }
    }
    Some(Puzzle { arrows: Some(arrows), ..case })
}
