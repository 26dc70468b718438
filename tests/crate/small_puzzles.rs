//! Seeded small puzzles under every rule.

use mazeways::puzzle::{Maze, Puzzle};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

pub fn maze(puzzle: Value) -> Maze {
    Maze::new(&serde_json::from_value::<Puzzle>(puzzle).unwrap()).unwrap()
}

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn one_of(&mut self, choices: Value) -> Value {
        choices[self.below(choices.as_array().unwrap().len())].clone()
    }

    /// Half have only moves, a stride and a choice of paths. All are sound.
    pub fn puzzle(&mut self) -> Value {
        let plain = self.plain_puzzle();
        let [rows, columns] = [0, 1].map(|axis| plain["size"][axis].as_u64().unwrap() as usize);
        let mut puzzle = plain.clone();
        for _ in 0..self.below(2) * (1 + self.below(3)) {
            let [a, b] = [0; 2].map(|_| [self.below(rows), self.below(columns)]);
            let (key, value) = match self.below(12) {
                0 => (
                    "arrows",
                    json!([[a[0], a[1], self.one_of(json!(["D", "L", "R", "U", "DR"]))]]),
                ),
                1 => ("visits", json!([a])),
                2 => ("checkpoints", json!([a, b])),
                3 => ("within", self.one_of(json!([[2, null], [null, 3], [3, 5], [4, 4]]))),
                4 => ("climb", self.one_of(json!([[0, null], [-1, 1], [null, 0]]))),
                5 => ("length", json!("cost")),
                6 => ("paths", json!("longest")),
                7 | 8 => ("shape", json!("loop")),
                _ => ("pairs", self.pairs([rows, columns], 3)),
            };
            puzzle[key] = value;
        }
        let is_sound = Maze::new(&serde_json::from_value(puzzle.clone()).unwrap()).is_ok();
        if is_sound { puzzle } else { plain }
    }

    pub fn pairs(&mut self, [rows, columns]: [usize; 2], most: usize) -> Value {
        let mut cells = Vec::from_iter((0..rows * columns).map(|it| [it / columns, it % columns]));
        let count = (1 + self.below(most)).min(cells.len() / 2);
        (0..count)
            .map(|_| json!([(); 2].map(|()| cells.swap_remove(self.below(cells.len())))))
            .collect()
    }

    fn plain_puzzle(&mut self) -> Value {
        let (rows, columns) = (1 + self.below(3), 2 + self.below(3));
        let cells = |dice: &mut Dice, least: usize| -> Vec<_> {
            (0..least + dice.below(2)).map(|_| [dice.below(rows), dice.below(columns)]).collect()
        };
        let ends = |dice: &mut Dice| match dice.below(8) {
            0 => json!("any"),
            1..4 => json!(cells(dice, 1)),
            _ => Value::Null,
        };
        let fences = cells(self, 0).into_iter();
        let fences: Vec<_> =
            fences.map(|[r, c]| json!([r, c, self.one_of(json!(["R", "D"]))])).collect();
        let numbers: Vec<Vec<_>> =
            (0..rows).map(|_| (0..columns).map(|_| self.below(6).div_ceil(3)).collect()).collect();
        let custom = [[0, 1], [1, 0], [0, 2], [-1, -1]];
        json!({
            "size": [rows, columns],
            "walls": cells(self, 0),
            "fences": fences,
            "numbers": self.one_of(json!([null, numbers])),
            "starts": ends(self),
            "goals": ends(self),
            "moves": self.one_of(json!(["four", "four", "right-down", "up-left", "eight", "knight", custom])),
            "stride": self.one_of(json!(["step", "step", "step", "jump", "jump-exact", "roll", "roll-drop"])),
            "corners": self.one_of(json!(["cut", "one-side", "never"])),
            "paths": self.one_of(json!(["all", "all", "shortest", "shortest", "cover", "meet"])),
            "length": self.one_of(json!(["moves", "distance"])),
        })
    }
}
