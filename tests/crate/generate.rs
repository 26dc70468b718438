use mazeways::engine::{Budget, count, shortest_length};
use mazeways::generate::{MazeKind, Recipe, generate};
use mazeways::puzzle::{Maze, Offset};

fn recipe(kind: MazeKind, size: (u32, u32), seed: u64) -> Recipe {
    Recipe { kind, size, seed, density: None, loops: None }
}

fn maze(recipe: Recipe) -> Maze {
    Maze::new(&generate(recipe).unwrap()).unwrap()
}

/// Euler's formula, for a maze that is in one piece: steps less cells, plus one.
fn loops_in(maze: &Maze) -> usize {
    let open: Vec<_> = maze.board.cells().filter(|&cell| maze.board.is_open(cell)).collect();
    let steps = |by| open.iter().filter_map(|&cell| maze.step(cell, by)).count();
    steps(Offset(0, 1)) + steps(Offset(1, 0)) + 1 - open.len()
}

fn sizes() -> impl Iterator<Item = (u32, u32)> {
    (1..10).flat_map(|rows| (1..10).map(move |columns| (rows, columns)))
}

#[test]
fn a_perfect_maze_of_any_size_has_one_path_and_no_loop() {
    for (seed, size) in (0..).zip(sizes()) {
        let maze = maze(recipe(MazeKind::Perfect, size, seed));
        assert_eq!((maze.board.rows(), maze.board.columns()), size);
        assert_eq!(count(&maze, Budget::default()), Ok(1_u32.into()), "{size:?}");
        assert_eq!(loops_in(&maze), 0, "{size:?}");
    }
}

#[test]
fn a_maze_has_as_many_loops_as_were_asked_for() {
    let with = |loops, size| Recipe { loops: Some(loops), ..recipe(MazeKind::Loops, size, 4) };
    for loops in 0..=12 {
        for size in [(9, 7), (10, 8)] {
            assert_eq!(loops_in(&maze(with(loops, size))), loops as usize);
        }
    }
    assert!(generate(with(13, (9, 7))).unwrap_err().to_string().contains("at most 12"));
}

#[test]
fn scattered_walls_have_their_density_and_leave_a_path() {
    let with =
        |density, size| Recipe { density: Some(density), ..recipe(MazeKind::Scatter, size, 5) };
    let walls = maze(with(0.4, (200, 200))).board.walls().len();
    assert!((15_400..16_200).contains(&walls), "{walls}");
    for size in sizes() {
        assert!(shortest_length(&maze(with(1.0, size)), Budget::default()).unwrap().is_some());
    }
    assert!([1.5, -0.1, f64::NAN].iter().all(|&density| generate(with(density, (3, 3))).is_err()));
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for size in [(0, 4), (u32::MAX, u32::MAX)] {
        assert!(generate(recipe(MazeKind::Perfect, size, 1)).is_err());
    }
}

/// The package's tests hold the same grid, since a seed must mean the same everywhere.
#[test]
fn a_seed_always_gives_the_same_maze() {
    let grid = |seed| generate(recipe(MazeKind::Perfect, (5, 6), seed)).unwrap().grid.unwrap();
    assert_eq!(grid(7), ["S##...", ".####.", "....#.", "###.#.", ".....G"]);
    assert_ne!(grid(8), grid(7));
}
