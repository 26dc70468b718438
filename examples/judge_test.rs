//! Makes a test for the problem CSES 1193 (Labyrinth): a random input, and its expected output.

use mazeways::engine::Budget;
use mazeways::{Judge, MazeKind, Recipe, generate};

fn main() -> mazeways::Result<()> {
    let judge = Judge::find("cses-1193")?;
    let recipe =
        Recipe { kind: MazeKind::Loops, size: (7, 15), seed: 1, density: None, loops: Some(3) };
    let input = judge.input(&[generate(recipe)?])?;
    let output = judge.output_all(&judge.read(&input)?, Budget::default())?;
    print!("Input:\n{input}\nOutput:\n{output}");
    Ok(())
}
