//! Seeded puzzles with room for searches to differ, and every way to set a search.

use crate::tests::small_puzzles::Dice;
use mazeways::trace::{Heuristic, Strategy, Weight};
use serde_json::{Value, json};

/// The small puzzles, and then larger boards with costs, under every rule of moving.
pub fn puzzles() -> impl Iterator<Item = Value> {
    let mut dice = Dice::new(3);
    (0..700).map(move |round| if round < 300 { dice.puzzle() } else { terrain(&mut dice) })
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
