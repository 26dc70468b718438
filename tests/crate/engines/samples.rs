use super::{cells_of, every_engine, maze};
use crate::tests::brute_force;
use mazeways::engine::{self, Budget, Engine};
use serde_json::json;

#[test]
fn samples_are_uniform_under_every_engine() {
    const DRAWS_PER_PATH: usize = 40;
    for puzzle in [
        json!({ "size": [4, 4] }),
        json!({ "size": [4, 5], "paths": "cover" }),
        json!({ "size": [4, 5], "moves": "right-down", "goals": "any" }),
        json!({ "size": [2, 3], "starts": "any", "goals": "any" }),
        json!({ "size": [3, 4], "moves": [[1, 0], [0, 1], [-1, -1]] }),
        json!({ "size": [3, 4], "shape": "loop" }),
        json!({ "size": [4, 4], "within": [8, 12], "visits": [[1, 2]] }),
        json!({ "size": [4, 4], "paths": "longest", "arrows": [[1, 1, "R"]] }),
        json!({ "size": [4, 4], "checkpoints": [[1, 2], [2, 1]] }),
        // Blocks in a chain, with corridors and parallel routes of unequal weight.
        json!({ "size": [5, 8], "walls": [
            [0, 3], [1, 1], [1, 5], [1, 6], [2, 3], [3, 2], [3, 3], [3, 5], [3, 7], [4, 0], [4, 1], [4, 2], [4, 3],
        ] }),
    ] {
        let maze = maze(puzzle.clone());
        let paths = brute_force::paths(&puzzle).unwrap();
        for budget in every_engine() {
            let mut drawn = vec![0.0; paths.len()];
            for path in engine::sample(&maze, 7, budget).unwrap().take(DRAWS_PER_PATH * paths.len())
            {
                let cells = cells_of(&path.unwrap());
                drawn[paths.iter().position(|known| *known == cells).unwrap()] += 1.0;
            }
            let (expected, freedom) = (DRAWS_PER_PATH as f64, paths.len() as f64 - 1.0);
            let chi_square: f64 =
                drawn.iter().map(|times| (times - expected).powi(2) / expected).sum();
            let deviations = (chi_square - freedom) / (2.0 * freedom).sqrt();
            assert!(
                deviations.abs() < 3.5,
                "{puzzle}: {deviations} standard deviations from uniform"
            );
        }
    }
}

/// The first 64 come from the flat table, and the rest from a ZDD.
#[test]
fn samples_of_a_wide_board_land_on_each_cell_as_its_heat_says() {
    let (maze, draws) = (maze(json!({ "size": [10, 11], "walls": [[4, 6]] })), 1600.0);
    let heat = engine::heatmap(&maze, Budget::default().preferring(Engine::Frontier)).unwrap();
    let heat = Vec::from_iter(heat.iter().map(|it| it.to_string().parse::<f64>().unwrap()));
    let mut landed = vec![0.0; heat.len()];
    for seed in 0..20 {
        for path in engine::sample(&maze, seed, Budget::default()).unwrap().take(80) {
            cells_of(&path.unwrap())
                .iter()
                .for_each(|it| landed[(it[0] * 11 + it[1]) as usize] += 1.0);
        }
    }
    for (landed, share) in landed.into_iter().zip(heat.iter().map(|paths| paths / heat[0])) {
        assert!((landed - draws * share).abs() <= 4.5 * (draws * share * (1.0 - share)).sqrt());
    }
}

#[test]
fn a_seed_fixes_the_paths() {
    let maze = maze(json!({ "size": [8, 8] }));
    let draw =
        |seed| engine::sample(&maze, seed, Budget::default()).unwrap().take(3).collect::<Vec<_>>();
    assert_eq!(draw(1), draw(1));
    assert_ne!(draw(1), draw(2));
}
