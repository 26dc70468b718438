//! Seeded puzzles with room for searches to differ, and every way to set a search.

use crate::tests::small_puzzles::Dice;
use mazeways::puzzle::Maze;
use mazeways::trace::{Heuristic, Strategy, Weight};
use serde_json::{Value, json};

/// The small puzzles, and then larger boards with costs, under every rule of moving.
/// The last have portals.
pub fn puzzles() -> impl Iterator<Item = Value> {
    let mut dice = Dice::new(3);
    (0..700)
        .map(move |round| if round < 300 { dice.puzzle() } else { terrain(&mut dice) })
        .chain(with_portals())
}

fn terrain(dice: &mut Dice) -> Value {
    let (rows, columns, least) = (3 + dice.below(4), 4 + dice.below(4), dice.below(3).min(1));
    let mut cells = |least: usize, more: usize| -> Vec<_> {
        (0..least + dice.below(more)).map(|_| [dice.below(rows), dice.below(columns)]).collect()
    };
    let (walls, starts, goals, arrows) = (cells(0, 9), cells(1, 2), cells(1, 2), cells(0, 3));
    let arrows: Vec<_> = arrows.iter().map(|[row, column]| json!([row, column, "R"])).collect();
    let numbers: Vec<Vec<_>> = (0..rows)
        .map(|_| (0..columns).map(|_| [least, 1, 1, 2, 3, 9][dice.below(6)]).collect())
        .collect();
    let custom = [[0, 1], [1, 0], [2, 1], [-1, -1], [0, -3]];
    json!({
        "size": [rows, columns], "walls": walls, "starts": starts, "goals": goals,
        "arrows": arrows, "numbers": numbers, "paths": "shortest",
        "moves": dice.one_of(json!(["four", "four", "eight", "eight", "right-down", "knight", custom])),
        "stride": dice.one_of(json!(["step", "step", "step", "step", "jump", "jump-exact", "roll", "roll-drop"])),
        "length": dice.one_of(json!(["moves", "distance", "cost", "cost"])),
        "climb": dice.one_of(json!([null, null, null, [null, 2]])),
    })
}

pub fn with_portals() -> impl Iterator<Item = Value> {
    let mut dice = Dice::new(4);
    (0..120).map(move |_| {
        let mut puzzle = terrain(&mut dice);
        let portals = ["a", "a", "a", "b", "b"].map(|it| json!([dice.below(3), dice.below(4), it]));
        puzzle["portals"] = json!(portals[dice.below(2)..]);
        puzzle
    })
}

/// Small walks, each with a few of the rules that make a state.
pub fn walks() -> impl Iterator<Item = Value> {
    let mut dice = Dice::new(5);
    let puzzles = (0..260).map(move |_| {
        let mut cell = || [dice.below(3), dice.below(4)];
        let [a, b, c, d, e, f, g] = [0; 7].map(|_| cell());
        let mut rules = [
            json!({ "keys": [[a[0], a[1], "a"], [b[0], b[1], "b"]],
                    "doors": [[c[0], c[1], "a"], [d[0], d[1], "b"]] }),
            json!({ "breaks": 1 + dice.below(2) }),
            json!({ "turn": 1 + dice.below(3), "facing": dice.one_of(json!([null, "R", "U"])) }),
            json!({ "straight": dice.one_of(json!([[2, null], [null, 2], [2, 3]])) }),
            json!({ "visits": [a, c] }),
            json!({ "checkpoints": [d, b] }),
            json!({ "within": dice.one_of(json!([[4, null], [null, 6], [5, 5]])) }),
            json!({ "portals": [[b[0], b[1], "a"], [c[0], c[1], "a"]] }),
        ];
        let numbers = [0; 3].map(|_| [0; 4].map(|_| dice.below(4)));
        let mut puzzle = json!({
            "size": [3, 4], "walls": [e, f, g], "numbers": numbers,
            "shape": "walk", "paths": "shortest",
            "starts": dice.one_of(json!([[[0, 0]], [[1, 1]], [[0, 0], [2, 0]]])),
            "goals": dice.one_of(json!([[[2, 3]], [[0, 3]], [[0, 3], [2, 2]], "any"])),
            "moves": dice.one_of(json!(["four", "four", "four", "eight", "knight"])),
            "length": dice.one_of(json!(["moves", "moves", "moves", "distance", "cost"])),
        });
        for _ in 0..2 {
            let rule = rules[dice.below(8)].as_object_mut().unwrap();
            puzzle.as_object_mut().unwrap().append(rule);
        }
        puzzle
    });
    puzzles.filter(|it| Maze::new(&serde_json::from_value(it.clone()).unwrap()).is_ok())
}

pub type Setting = (Strategy, Option<Heuristic>, Option<Weight>);

pub fn settings() -> Vec<Setting> {
    let mut settings: Vec<_> = Strategy::ALL.iter().map(|&it| (it, None, None)).collect();
    for &heuristic in Heuristic::ALL {
        settings.push((Strategy::Greedy, Some(heuristic), None));
        let weights = [0.5, 1.0, 2.3].map(|weight| Some(Weight::try_from(weight).unwrap()));
        settings.extend(weights.map(|weight| (Strategy::Astar, Some(heuristic), weight)));
    }
    settings
}
