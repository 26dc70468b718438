//! Counts the paths through each maze on standard input, and prints the first three of them.
//!
//! Run it with `cargo run --release --example count < maze.txt`.

use mazeways::BigUint;
use mazeways::engine::{Budget, count, enumerate};
use mazeways::puzzle::Maze;
use mazeways::text::{ReadOptions, parse};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    for puzzle in parse(&text, &ReadOptions::default())? {
        let maze = Maze::new(&puzzle)?;
        println!("Paths: {}", count(&maze, Budget::default())?);
        for path in enumerate(&maze, &BigUint::ZERO, Budget::default())?.take(3) {
            println!("{}", path?.moves);
        }
    }
    Ok(())
}
