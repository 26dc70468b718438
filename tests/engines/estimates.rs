use crate::maze;
use mazeways::engine::{self, Budget, Engine};
use serde_json::json;

#[test]
fn intervals_hold_the_exact_count() {
    let walking = Budget::default().preferring(Engine::Backtracking);
    for (puzzle, walks, budget) in [
        (json!({ "size": [12, 12] }), None, Budget::default()),
        (json!({ "size": [11, 11], "paths": "cover" }), None, Budget::default()),
        (json!({ "size": [6, 6] }), Some(3000), walking),
        (json!({ "size": [5, 5], "paths": "cover" }), Some(3000), walking),
        (json!({ "size": [4, 4], "goals": "any" }), Some(3000), walking),
        (json!({ "size": [6, 6], "moves": [[1, 0], [0, 1], [-1, -1]] }), Some(3000), walking),
        (json!({ "size": [10, 10], "shape": "loop" }), None, Budget::default()),
        (
            json!({ "size": [9, 9], "arrows": [[3, 3, "R"]], "visits": [[6, 2]] }),
            None,
            Budget::default(),
        ),
        (json!({ "size": [5, 5], "within": [12, 18] }), Some(3000), Budget::default()),
    ] {
        let maze = maze(puzzle.clone());
        let exact =
            engine::count(&maze, Budget::default()).unwrap().to_string().parse::<f64>().unwrap();
        let estimate = engine::estimate(&maze, 1, walks, budget).unwrap();
        assert!(estimate.reliable && estimate.high - estimate.low < 0.3, "{puzzle}: {estimate:?}");
        assert!((estimate.low..=estimate.high).contains(&exact.log10()), "{puzzle}: {estimate:?}");
    }
}

#[test]
fn an_estimate_that_a_few_trials_carry_is_marked_and_a_useless_one_has_no_figure() {
    let estimate = |side: u32, seed| {
        engine::estimate(&maze(json!({ "size": [side, side] })), seed, None, Budget::default())
    };
    assert!(estimate(40, 1).unwrap().to_string().contains("unreliable"));
    for seed in 0..3 {
        let useless = estimate(70, seed).unwrap();
        assert!(!useless.has_figure() && useless.hits > 0, "{useless:?}");
        assert!(useless.to_string().starts_with("no estimate"));
    }
}
