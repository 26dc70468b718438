//! The starts and goals that a judge's statement gives, where its input does not.

use crate::error::Result;
use crate::formats::MatrixEnds;
use crate::puzzle::{Board, Cell, Ends, Maze, Puzzle};

/// Gives the puzzle the judge's ends. Ends that follow from the board replace the puzzle's own, and
/// fixed ones are used only if the puzzle has none.
pub fn place_ends(mut puzzle: Puzzle, rule: MatrixEnds) -> Result<Puzzle> {
    use MatrixEnds::*;
    match rule {
        Anywhere => (puzzle.starts, puzzle.goals) = (Some(Ends::ANY), Some(Ends::ANY)),
        CornersToMiddle | Backwards if count_ends(&puzzle) != [0, 0] => {}
        Usual | Named(_) | Optional(_) | AnyGoals => {}
        _ => {
            if let Some([starts, goals]) = ends_of(&Maze::new(&puzzle)?, rule) {
                puzzle.starts = Some(Ends::List(starts));
                puzzle.goals = Some(Ends::List(goals));
            }
        }
    }
    Ok(puzzle)
}

/// The starts and the goals by this rule, or `None` if the board does not show them.
fn ends_of(maze: &Maze, rule: MatrixEnds) -> Option<[Vec<Cell>; 2]> {
    let board = &maze.board;
    let (bottom, right) = (board.rows() - 1, board.columns() - 1);
    match rule {
        MatrixEnds::CornersToMiddle => {
            let corners = [[0, 0], [0, right], [bottom, 0], [bottom, right]].map(Cell::from);
            Some([corners.into(), vec![Cell::new(board.rows() / 2, board.columns() / 2)]])
        }
        MatrixEnds::Backwards => Some([vec![Cell::new(bottom, right)], vec![Cell::new(0, 0)]]),
        _ if !board.is_stored() => None,
        MatrixEnds::ToBorder(_) => {
            let start = maze.starts.listed().first().copied().unwrap_or(Cell::new(0, 0));
            Some([vec![start], open_cells(board, &|it| is_on_border(board, it) && it != start)])
        }
        MatrixEnds::TopToBottom => {
            Some([0, bottom].map(|row| open_cells(board, &|it| it.row == row)))
                .filter(|[top, bottom]| top.len() == 1 && bottom.len() == 1)
        }
        MatrixEnds::Numbered(numbers) if maze.numbers.is_some() => {
            Some(numbers.map(|number| open_cells(board, &|it| maze.number(it) == number)))
        }
        _ => None,
    }
}

pub fn open_cells(board: &Board, is_wanted: &dyn Fn(Cell) -> bool) -> Vec<Cell> {
    board.cells().filter(|&cell| board.is_open(cell) && is_wanted(cell)).collect()
}

pub fn is_on_border(board: &Board, Cell { row, column }: Cell) -> bool {
    row == 0 || column == 0 || row + 1 == board.rows() || column + 1 == board.columns()
}

/// How many starts and how many goals a puzzle names or marks.
pub fn count_ends(puzzle: &Puzzle) -> [usize; 2] {
    [(&puzzle.starts, 'S'), (&puzzle.goals, 'G')].map(|(ends, mark)| match ends {
        Some(Ends::List(cells)) => cells.len(),
        Some(Ends::Name(_)) => 1,
        None => puzzle.grid.iter().flatten().map(|row| row.matches(mark).count()).sum(),
    })
}
