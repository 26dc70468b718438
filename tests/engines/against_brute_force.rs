use crate::puzzles::{anything, grids, seeded};
use crate::{brute_force, every_engine, maze};
use mazeways::engine::{self, Budget, Engine};
use mazeways::puzzle::{Maze, Paths};
use num_bigint::BigUint;
use proptest::prelude::*;

fn check_every_answer(maze: &Maze) -> Result<(), TestCaseError> {
    let paths = brute_force::paths(maze).ok_or(TestCaseError::reject("too many paths"))?;
    let mut heat = vec![BigUint::ZERO; maze.board().area() as usize];
    paths.iter().flatten().for_each(|&cell| heat[maze.board().index(cell)] += 1_u32);
    for budget in every_engine() {
        prop_assert_eq!(engine::count(maze, budget)?, paths.len().into());
        prop_assert_eq!(
            engine::count_modulo(maze, &7_u32.into(), budget)?,
            (paths.len() % 7).into()
        );
        prop_assert_eq!(&engine::heatmap(maze, budget)?, &heat);
        for from in
            [0, paths.len() / 3, paths.len().saturating_sub(1), paths.len(), paths.len() + 999]
        {
            let limit = if from == 0 { usize::MAX } else { 3 };
            let listed = engine::enumerate(maze, &from.into(), budget)?.take(limit);
            prop_assert!(
                listed.map(|path| path.cells).eq(paths.iter().skip(from).take(limit).cloned())
            );
        }
        let drawn: Vec<_> = engine::sample(maze, 1, budget)?.take(3).collect::<Result<_, _>>()?;
        prop_assert_eq!(drawn.len(), if paths.is_empty() { 0 } else { 3 });
        prop_assert!(drawn.iter().all(|path| paths.contains(&path.cells)));
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn under_any_rules(maze in anything()) {
        check_every_answer(&maze)?;
    }

    #[test]
    fn on_grids(puzzle in grids(2..=5)) {
        check_every_answer(&maze(puzzle))?;
    }

    #[test]
    fn shortest_length_is_that_of_a_shortest_path(maze in anything()) {
        let paths = brute_force::paths(&maze.with_paths(Paths::Shortest));
        let paths = paths.ok_or(TestCaseError::reject("too many paths"))?;
        let length = paths.first().map(|path| {
            path.windows(2).fold(Default::default(), |sum, pair| maze.span(pair[0], pair[1]) + sum)
        });
        prop_assert_eq!(engine::shortest_length(&maze, Budget::default())?, length);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// These are past brute force, and wide enough for every part of the flat table's program.
    #[test]
    fn the_two_sweeps_agree_on_larger_grids(puzzle in grids(6..=11)) {
        let count = |engine| engine::count(&maze(puzzle.clone()), Budget::default().preferring(engine));
        prop_assert_eq!(count(Engine::FlatTable)?, count(Engine::Frontier)?);
    }

    #[test]
    fn the_two_sweeps_agree_on_covering_open_boards(
        (rows, columns) in (5..=9_u32, 5..=9_u32),
        ends in proptest::array::uniform4(0..72_u32),
    ) {
        let maze = maze(serde_json::json!({
            "size": [rows, columns], "paths": "cover",
            "starts": [[ends[0] % rows, ends[1] % columns]], "goals": [[ends[2] % rows, ends[3] % columns]],
        }));
        let count = |engine| engine::count(&maze, Budget::default().preferring(engine));
        prop_assert_eq!(count(Engine::FlatTable)?, count(Engine::Frontier)?);
    }
}
