//! Adds what the boards of walks and portals hold: keys, doors, portals and a number of breaks.

use super::generator::{Generator, area, cells, corners, taken_cells};
use super::test::test_budget;
use crate::engine;
use crate::formats::{InputFormat, Meaning};
use crate::judges::{Judge, Span};
use crate::puzzle::{Cell, Letter, Lettered, Puzzle, Shape};
use std::collections::BTreeSet;

/// Unless the bounds say otherwise, a test has at most this many keys, and this many letters of portals.
/// Each further key doubles the states.
const USUAL_KEYS: u32 = 4;
const USUAL_PORTALS: u32 = 3;
const MAX_SOLVED_CELLS: u64 = 2500;

/// The board with whichever of them the judge's input has. It may still be outside the bounds.
pub fn add_fixtures(generator: &mut Generator, mut case: Puzzle) -> Puzzle {
    let judge = generator.judge.clone();
    let (format, bounds, (rows, columns)) =
        (&judge.format, &judge.bounds, case.size.unwrap_or_default());
    if let Some(span) = bounds.breaks_on(area((rows, columns))) {
        // With many breaks the walls hardly matter, so most tests have few.
        let choices = generator.pick(&[1, 2, 2, 4, rows.saturating_add(columns), u32::MAX]);
        let choices = choices.min((span.most - span.least).saturating_add(1));
        case.breaks = Some(span.least + generator.below(choices));
    }
    if judge.setup.rules.shape == Some(Shape::Walk) {
        open_marked_ends(format, &mut case);
    }
    if !format.has_fixtures() {
        return case;
    }
    let [keys, doors, portals] =
        Meaning::LETTERED.map(|it| Vec::from_iter(format.lettering(it).into_iter().map(|it| it.1)));
    let mut free = free_cells(&case);

    let span = bounds.keys.unwrap_or(Span { least: 0, most: USUAL_KEYS });
    let count = some_count(generator, span, keys.len());
    let keys = Vec::from_iter(keys.into_iter().cycle().take(count));
    let mut door_letters = Vec::new();
    for door in doors {
        let usual = usize::from(keys.contains(&door));
        let count =
            if bounds.paired { usual } else { generator.pick(&[0, usual, usual, 1 + usual]) };
        door_letters.extend(std::iter::repeat_n(door, count));
    }
    // A door on a random cell is seldom in the way, so most boards have theirs on a best walk.
    let mut in_the_way = if generator.one_in(4) { Vec::new() } else { best_walk(&judge, &case) };
    in_the_way.retain(|cell| free.contains(cell));
    let has_room = in_the_way.len() >= door_letters.len();
    case.doors = place(generator, if has_room { &mut in_the_way } else { &mut free }, door_letters);
    free.retain(|&cell| case.doors.iter().flatten().all(|door| door.cell() != cell));
    case.keys = place(generator, &mut free, keys);

    let Span { least, most } = bounds.portals.unwrap_or(Span { least: 0, most: 2 * USUAL_PORTALS });
    let pairs = some_count(generator, Span { least: least / 2, most: most / 2 }, portals.len());
    let odd_one = usize::from(!bounds.paired && generator.one_in(4));
    let letters = portals.into_iter().flat_map(|letter| [letter; 2]).cycle();
    case.portals = place(generator, &mut free, letters.take(2 * pairs + odd_one).collect());
    case
}

/// Puts each letter on one of the cells, which it takes from them.
fn place(
    generator: &mut Generator,
    cells: &mut Vec<Cell>,
    letters: Vec<Letter>,
) -> Option<Vec<Lettered>> {
    let on_any_cell = |letter| {
        let at = generator.random.below(cells.len());
        (at < cells.len()).then(|| Lettered::on(cells.swap_remove(at), letter))
    };
    Some(Vec::from_iter(letters.into_iter().map_while(on_any_cell))).filter(|it| !it.is_empty())
}

/// The different cells of one of the board's paths, or none if it is too large for that to be quick.
fn best_walk(judge: &Judge, case: &Puzzle) -> Vec<Cell> {
    let maze =
        judge.maze_of(case).ok().filter(|it| it.is_walk() && it.board.area() <= MAX_SOLVED_CELLS);
    let path = maze.and_then(|maze| engine::find_path(&maze, test_budget()).ok()?);
    Vec::from_iter(BTreeSet::from_iter(path.into_iter().flat_map(|it| it.cells)))
}

/// A symbol cannot mark an end on a wall, and a board for breaks has so many walls that most ends would be.
fn open_marked_ends(format: &InputFormat, case: &mut Puzzle) {
    for (end, cells) in Meaning::ENDS.into_iter().zip([&case.starts, &case.goals]) {
        if let (true, Some(cells), Some(walls)) = (format.marks(end), cells, &mut case.walls) {
            walls.retain(|wall| !cells.listed().contains(wall));
        }
    }
}

/// A number in the span. It is often small, and is at most the number of `letters` if the span allows that.
fn some_count(generator: &mut Generator, span: Span, letters: usize) -> usize {
    let most = generator.pick(&[2, 3, span.most]).min(letters as u32);
    span.clamp(if generator.one_in(8) { 0 } else { 1 + generator.below(most) }) as usize
}

/// The open cells that have no mark yet. If the input gives no start, the corners are the ends.
fn free_cells(case: &Puzzle) -> Vec<Cell> {
    let size = case.size.unwrap_or_default();
    let mut taken = taken_cells(case);
    taken.extend(corners(size).into_iter().filter(|_| case.starts.is_none()));
    cells(size).filter(|cell| !taken.contains(cell)).collect()
}
