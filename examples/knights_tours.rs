//! Sets rules on an empty board to count the knight's tours of 5 x 5, and prints a random tour.

use mazeways::engine::{Budget, count, sample};
use mazeways::puzzle::{Ends, Maze, MoveSet, Moves, Paths, Puzzle};

fn main() -> mazeways::Result<()> {
    let maze = Maze::new(&Puzzle {
        size: Some((5, 5)),
        moves: Some(Moves::Name(MoveSet::Knight)),
        paths: Some(Paths::Cover),
        starts: Some(Ends::ANY),
        goals: Some(Ends::ANY),
        ..Puzzle::default()
    })?;
    println!("There are {} tours. Here is one:", count(&maze, Budget::default())?);
    let tour = sample(&maze, 1, Budget::default())?.next().expect("there is a tour")?;
    let mut board = [[0; 5]; 5];
    for (step, cell) in (1..).zip(tour.cells) {
        board[cell.row as usize][cell.column as usize] = step;
    }
    for row in board {
        println!("{}", row.map(|step| format!("{step:3}")).concat());
    }
    Ok(())
}
