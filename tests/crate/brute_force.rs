//! The rules as docs/rules.md words them, with no pruning, no cleverness and nothing from the crate.

mod pairs;
mod walks;

pub use pairs::is_bad_pairs;
pub use walks::is_bad_walk;

use serde_json::{Value, json};
use std::collections::BTreeMap;

pub type Cell = [i64; 2];

/// Every path of a puzzle that is given by `size`, in order, or `None` if the search is too long.
pub fn paths(puzzle: &Value) -> Option<Vec<Vec<Cell>>> {
    let rules = Rules(puzzle);
    if rules.is_walk() {
        return walks::all(&rules);
    }
    let (mut found, mut steps) = (Vec::new(), 30_000);
    let starts = if rules.is_loop() { rules.cells().collect() } else { rules.ends("starts") };
    if rules.pairs().is_empty() {
        for start in starts.into_iter().filter(|&cell| rules.is_open(cell)) {
            extend(&rules, &mut vec![start], &mut found, &mut steps)?;
        }
    } else {
        pairs::join(&rules, &rules.pairs(), &[], &mut found, &mut steps)?;
    }
    let mut lengths: Vec<f64> = found.iter().map(|path| length(puzzle, path)).collect();
    lengths.sort_by(f64::total_cmp);
    let best = match rules.word("paths") {
        "shortest" => lengths.first(),
        "longest" => lengths.last(),
        _ => None,
    };
    // Lengths this short that differ do so by far more than a float's error.
    found.retain(|path| best.is_none_or(|best| (length(puzzle, path) - best).abs() < 1e-9));
    Some(found)
}

/// The same for `cover` on up to 64 cells. It tries just as much, but works out each cell's moves
/// only once, and so can go on for as long as it takes.
pub fn covering_paths(puzzle: &Value) -> Vec<Vec<Cell>> {
    fn walk(moves: &[Vec<usize>], path: &mut Vec<usize>, seen: u64, whole: &mut Vec<Vec<usize>>) {
        if path.len() == moves.len() {
            whole.push(path.clone());
        }
        for &next in moves[path[path.len() - 1]].iter().filter(|&&next| seen & 1 << next == 0) {
            path.push(next);
            walk(moves, path, seen | 1 << next, whole);
            path.pop();
        }
    }
    let rules = Rules(puzzle);
    let open = Vec::from_iter(rules.cells().filter(|&cell| rules.is_open(cell)));
    let place = |cell| open.iter().position(|&it| it == cell).unwrap();
    let moves_from = |&cell: &Cell| match puzzle["goals"] != "any" && rules.is_goal(cell) {
        true => Vec::new(),
        false => rules.moves_from(cell).into_iter().map(place).collect(),
    };
    let (moves, mut whole) = (Vec::from_iter(open.iter().map(moves_from)), Vec::new());
    for start in if rules.is_loop() { vec![open[0]] } else { rules.ends("starts") } {
        walk(&moves, &mut vec![place(start)], 1 << place(start), &mut whole);
    }
    let has_arrived = |path: &[Cell]| match rules.is_loop() {
        true => rules.is_written_loop(path),
        false => rules.is_goal(path[path.len() - 1]),
    };
    let paths = whole.iter().map(|path| Vec::from_iter(path.iter().map(|&at| open[at])));
    paths.filter(|path| has_arrived(path) && rules.accepts(path)).collect()
}

pub fn length(puzzle: &Value, path: &[Cell]) -> f64 {
    let rules = Rules(puzzle);
    let distance = |pair: &[Cell]| {
        let [rows, columns] = [0, 1].map(|axis| (pair[0][axis] - pair[1][axis]).abs() as f64);
        match rules.portal_exits(pair[0]).contains(&pair[1]) {
            _ if rules.pairs().iter().any(|it| it[1] == pair[0]) => 0.0,
            true => 1.0,
            false => (rows - columns).abs() + rows.min(columns) * 2_f64.sqrt(),
        }
    };
    walks::turning(&rules, path)
        + match rules.word("length") {
            "distance" => {
                [path, &path[..rules.is_loop().into()]].concat().windows(2).map(distance).sum()
            }
            "cost" => path.iter().map(|&cell| rules.number(cell) as f64).sum(),
            _ => moves(puzzle, path) as f64,
        }
}

pub fn moves(puzzle: &Value, path: &[Cell]) -> usize {
    let rules = Rules(puzzle);
    path.len() - usize::from(!rules.is_loop()).max(rules.pairs().len())
}

/// Whether the puzzle has rules that cannot go together.
pub fn is_bad(puzzle: &Value) -> bool {
    is_bad_loop(puzzle) || is_bad_walk(puzzle) || is_bad_pairs(puzzle)
}

/// Whether the puzzle asks for a loop under rules that allow none.
pub fn is_bad_loop(puzzle: &Value) -> bool {
    let rules = Rules(puzzle);
    let is_one_way =
        |from| rules.moves_from(from).iter().any(|&to| !rules.moves_from(to).contains(&from));
    rules.is_loop()
        && (rules.word("paths") == "meet"
            || !rules.list("checkpoints").is_empty()
            || rules.cells().filter(|&cell| rules.is_open(cell)).any(is_one_way))
}

/// For each cell in reading order, the least length of a walk there, by relaxing every move enough times.
pub fn distances(puzzle: &Value) -> Vec<Option<f64>> {
    let (rules, mut as_path) = (Rules(puzzle), puzzle.clone());
    if rules.is_walk() {
        return walks::distances(&rules);
    }
    (as_path["shape"], as_path["pairs"]) = (json!("path"), Value::Null);
    let starts = rules.ends("starts").into_iter().filter(|&cell| rules.is_open(cell));
    let mut walks: BTreeMap<Cell, Vec<Cell>> = starts.map(|start| (start, vec![start])).collect();
    for _ in rules.cells() {
        for (from, walk) in walks.clone() {
            for to in rules.moves_from(from) {
                let longer = [&walk[..], &[to]].concat();
                if walks
                    .get(&to)
                    .is_none_or(|known| length(&as_path, &longer) < length(&as_path, known))
                {
                    walks.insert(to, longer);
                }
            }
        }
    }
    rules.cells().map(|cell| Some(length(&as_path, walks.get(&cell)?))).collect()
}

fn extend(
    rules: &Rules,
    path: &mut Vec<Cell>,
    found: &mut Vec<Vec<Cell>>,
    steps: &mut u32,
) -> Option<()> {
    *steps = steps.checked_sub(1)?;
    let at = path[path.len() - 1];
    let has_arrived = if rules.is_loop() { rules.is_written_loop(path) } else { rules.is_goal(at) };
    if has_arrived && rules.accepts(path) {
        found.push(path.clone());
    }
    if rules.0["goals"] != "any" && rules.is_goal(at) {
        return Some(());
    }
    for next in rules.moves_from(at) {
        if !path.contains(&next) && (!rules.is_loop() || next > path[0]) {
            path.push(next);
            extend(rules, path, found, steps)?;
            path.pop();
        }
    }
    Some(())
}

struct Rules<'a>(&'a Value);

impl Rules<'_> {
    fn accepts(&self, path: &[Cell]) -> bool {
        let covers = || path.len() == self.cells().filter(|&cell| self.is_open(cell)).count();
        let checkpoints = self.list("checkpoints");
        path.iter().filter(|cell| checkpoints.contains(cell)).eq(&checkpoints)
            && self.list("visits").iter().all(|cell| path.contains(cell))
            && self.is_in("within", moves(self.0, path) as i64)
            && match self.word("paths") {
                "cover" => covers(),
                "meet" => covers() && path.len() % 2 == 1,
                _ => true,
            }
    }

    /// Whether it closes, and left its first cell by the earlier of its two moves there.
    fn is_written_loop(&self, path: &[Cell]) -> bool {
        let &[first, second, .., last] = path else { return false };
        let place = |cell| self.moves_from(first).iter().position(|&to| to == cell);
        place(second) < place(last)
    }

    fn may_leave(&self, from: Cell, to: Cell) -> bool {
        let sign = |axis: usize| ((to[axis] - from[axis]).signum() + 1) as usize;
        let arrow = |way: &str| self.holds("arrows", json!([from[0], from[1], way]));
        arrow(&[["U", "", "D"][sign(0)], ["L", "", "R"][sign(1)]].concat())
            || !["D", "DL", "DR", "L", "R", "U", "UL", "UR"].into_iter().any(arrow)
    }

    fn moves_from(&self, from: Cell) -> Vec<Cell> {
        let number = self.number(from);
        let jumps = |times: i64| {
            let landing = move |by: Cell| [from[0] + by[0] * times, from[1] + by[1] * times];
            self.offsets().into_iter().map(landing).filter(|&to| to != from && self.is_open(to))
        };
        let offsets = self.offsets().into_iter();
        let mut all: Vec<Cell> = match self.word("stride") {
            "jump" => (1..=number).flat_map(jumps).collect(),
            "jump-exact" => jumps(number).collect(),
            "roll" | "roll-drop" => offsets.filter_map(|by| self.roll(from, by)).collect(),
            _ => offsets.filter_map(|by| self.step(from, by)).collect(),
        };
        all.extend(self.portal_exits(from));
        let first_times = (0..all.len()).filter(|&at| !all[..at].contains(&all[at]));
        let may_climb = |&to: &Cell| self.is_in("climb", self.number(to) - number);
        first_times
            .map(|at| all[at])
            .filter(|&to| self.may_leave(from, to))
            .filter(may_climb)
            .collect()
    }

    fn portal_exits(&self, from: Cell) -> Vec<Cell> {
        let own = self.letters("portals", from);
        let is_exit = |&to: &Cell| {
            to != from
                && self.letters("portals", to).iter().any(|it| own.contains(it))
                && self.is_open(to)
        };
        if own.is_empty() || !self.is_open(from) {
            Vec::new()
        } else {
            self.cells().filter(is_exit).collect()
        }
    }

    fn letters(&self, key: &str, [row, column]: Cell) -> Vec<&str> {
        let here = self.0[key]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|it| it[0] == row && it[1] == column);
        here.map(|it| it[2].as_str().unwrap()).collect()
    }

    fn roll(&self, from: Cell, by: Cell) -> Option<Cell> {
        let mut at = self.step(from, by)?;
        while let Some(next) = self.step(at, by) {
            if self.word("stride") == "roll-drop" && self.is_goal(at) {
                break;
            }
            at = next;
        }
        Some(at)
    }

    fn step(&self, from: Cell, by: Cell) -> Option<Cell> {
        let to = [from[0] + by[0], from[1] + by[1]];
        let sides = [[from[0], to[1]], [to[0], from[1]]];
        let is_unfenced = |side: &Cell| !self.is_fenced(from, *side) && !self.is_fenced(*side, to);
        let clear = sides.iter().filter(|side| is_unfenced(side) && self.is_open(**side)).count();
        let passes = match (by.map(i64::abs), self.word("corners")) {
            ([0, 1] | [1, 0], _) => !self.is_fenced(from, to),
            ([1, 1], "never") => clear == 2,
            ([1, 1], "one-side") => clear >= 1,
            ([1, 1], _) => sides.iter().any(is_unfenced),
            _ => true,
        };
        let is_breakable = self.whole("breaks") > 0 && self.holds("walls", json!(to));
        (passes && (self.is_open(to) || is_breakable)).then_some(to)
    }

    fn offsets(&self) -> Vec<Cell> {
        let knight = (-2..=2_i64).flat_map(|down| (-2..=2_i64).map(move |right| [down, right]));
        match self.0["moves"].as_str().or(self.0["moves"].is_null().then_some("four")) {
            Some("right-down") => vec![[1, 0], [0, 1]],
            Some("up-left") => vec![[0, -1], [-1, 0]],
            Some("four") => vec![[1, 0], [0, -1], [0, 1], [-1, 0]],
            Some("eight") => {
                vec![[1, 0], [1, -1], [1, 1], [0, -1], [0, 1], [-1, 0], [-1, -1], [-1, 1]]
            }
            Some(_) => knight.filter(|[down, right]| (down * right).abs() == 2).collect(),
            None => self.list("moves"),
        }
    }

    fn ends(&self, key: &str) -> Vec<Cell> {
        let mut cells: Vec<Cell> = match &self.0[key] {
            _ if !self.pairs().is_empty() => {
                self.pairs().iter().filter(|_| key == "starts").map(|it| it[0]).collect()
            }
            Value::String(_) => return self.cells().collect(),
            Value::Array(_) => self.list(key),
            _ if (key == "starts") != (self.0["moves"] == "up-left") => vec![[0, 0]],
            _ => self.cells().last().into_iter().collect(),
        };
        let mut seen = std::collections::HashSet::new();
        cells.retain(|&cell| seen.insert(cell));
        cells
    }

    fn pairs(&self) -> Vec<[Cell; 2]> {
        let pairs = self.0["pairs"].as_array().into_iter().flatten();
        pairs.map(|it| [0, 1].map(|end| [0, 1].map(|at| it[end][at].as_i64().unwrap()))).collect()
    }

    fn is_loop(&self) -> bool {
        self.word("shape") == "loop"
    }

    fn is_walk(&self) -> bool {
        self.word("shape") == "walk"
    }

    fn is_goal(&self, cell: Cell) -> bool {
        !self.is_loop() && self.ends("goals").contains(&cell)
    }

    fn is_in(&self, key: &str, number: i64) -> bool {
        let [least, most] = [0, 1].map(|at| self.0[key][at].as_i64().unwrap_or(number));
        least <= number && number <= most
    }

    fn is_fenced(&self, a: Cell, b: Cell) -> bool {
        let side = if a[0] == b[0] { "R" } else { "D" };
        self.holds("fences", json!([a.min(b)[0], a.min(b)[1], side]))
    }

    fn is_open(&self, cell: Cell) -> bool {
        let is_inside = |axis: usize| (0..self.side(axis)).contains(&cell[axis]);
        is_inside(0) && is_inside(1) && !self.holds("walls", json!(cell))
    }

    fn number(&self, [row, column]: Cell) -> i64 {
        self.0["numbers"][row as usize][column as usize].as_i64().unwrap_or(1)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.side(0)).flat_map(|row| (0..self.side(1)).map(move |column| [row, column]))
    }

    fn side(&self, axis: usize) -> i64 {
        self.0["size"][axis].as_i64().unwrap()
    }

    fn holds(&self, key: &str, item: Value) -> bool {
        self.0[key].as_array().is_some_and(|items| items.contains(&item))
    }

    fn list(&self, key: &str) -> Vec<Cell> {
        let pair = |pair: &Value| [0, 1].map(|at| pair[at].as_i64().unwrap());
        self.0[key].as_array().into_iter().flatten().map(pair).collect()
    }

    fn whole(&self, key: &str) -> i64 {
        self.0[key].as_i64().unwrap_or(0)
    }

    fn word(&self, key: &str) -> &str {
        self.0[key].as_str().unwrap_or_default()
    }
}
