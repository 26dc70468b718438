//! The rules as docs/rules.md words them, with no pruning, no cleverness and nothing from the crate.

mod pairs;
mod rules;
mod walks;

pub use pairs::is_bad_pairs;
pub use walks::is_bad_walk;

use rules::{Rules, is_in};
use serde_json::Value;
use std::collections::BTreeMap;

pub type Cell = [i64; 2];

/// Every path of a puzzle that is given by `size`, in order, or `None` if the search is too long.
pub fn paths(puzzle: &Value) -> Option<Vec<Vec<Cell>>> {
    let rules = Rules::new(puzzle);
    if rules.is_walk() {
        return walks::all(&rules);
    }
    let (mut found, mut steps) = (Vec::new(), 30_000);
    let starts = if rules.is_loop() { rules.cells().collect() } else { rules.starts.clone() };
    if rules.pairs.is_empty() {
        for start in starts.into_iter().filter(|&cell| rules.is_open(cell)) {
            extend(&rules, &mut vec![start], &mut found, &mut steps)?;
        }
    } else {
        pairs::join(&rules, &rules.pairs, &[], &mut found, &mut steps)?;
    }
    let mut lengths: Vec<f64> = found.iter().map(|path| rules.length_of(path)).collect();
    lengths.sort_by(f64::total_cmp);
    let best = match rules.paths {
        "shortest" => lengths.first(),
        "longest" => lengths.last(),
        _ => None,
    };
    // Lengths this short that differ do so by far more than a float's error.
    found.retain(|path| best.is_none_or(|best| (rules.length_of(path) - best).abs() < 1e-9));
    Some(found)
}

/// The same for `cover` on up to 64 cells. It tries just as much, but keeps the visited cells in a
/// bit mask, and has no limit on steps.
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
    let rules = Rules::new(puzzle);
    let open = Vec::from_iter(rules.cells().filter(|&cell| rules.is_open(cell)));
    let place = |cell| open.iter().position(|&it| it == cell).unwrap();
    let moves_from = |&cell: &Cell| match rules.stops_at_goals && rules.is_goal(cell) {
        true => Vec::new(),
        false => rules.moves_from(cell).iter().copied().map(place).collect(),
    };
    let (moves, mut whole) = (Vec::from_iter(open.iter().map(moves_from)), Vec::new());
    for start in if rules.is_loop() { vec![open[0]] } else { rules.starts.clone() } {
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
    Rules::new(puzzle).length_of(path)
}

pub fn moves(puzzle: &Value, path: &[Cell]) -> usize {
    Rules::new(puzzle).moves_of(path)
}

/// Whether the puzzle has rules that cannot go together.
pub fn is_bad(puzzle: &Value) -> bool {
    is_bad_loop(puzzle) || is_bad_walk(puzzle) || is_bad_pairs(puzzle)
}

/// Whether the puzzle asks for a loop under rules that allow none.
pub fn is_bad_loop(puzzle: &Value) -> bool {
    let rules = Rules::new(puzzle);
    let is_one_way =
        |from| rules.moves_from(from).iter().any(|&to| !rules.moves_from(to).contains(&from));
    rules.is_loop()
        && (rules.paths == "meet"
            || !rules.checkpoints.is_empty()
            || rules.cells().filter(|&cell| rules.is_open(cell)).any(is_one_way))
}

/// For each cell in reading order, the least length of a walk there, by relaxing every move enough times.
pub fn distances(puzzle: &Value) -> Vec<Option<f64>> {
    let (rules, mut as_path) = (Rules::new(puzzle), Rules::new(puzzle));
    if rules.is_walk() {
        return walks::distances(rules);
    }
    (as_path.shape, as_path.pairs) = ("path", Vec::new());
    let starts = rules.starts.iter().copied().filter(|&cell| rules.is_open(cell));
    let mut walks: BTreeMap<Cell, Vec<Cell>> = starts.map(|start| (start, vec![start])).collect();
    for _ in rules.cells() {
        for (from, walk) in walks.clone() {
            for &to in rules.moves_from(from) {
                let longer = [&walk[..], &[to]].concat();
                if walks
                    .get(&to)
                    .is_none_or(|known| as_path.length_of(&longer) < as_path.length_of(known))
                {
                    walks.insert(to, longer);
                }
            }
        }
    }
    rules.cells().map(|cell| Some(as_path.length_of(walks.get(&cell)?))).collect()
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
    if rules.stops_at_goals && rules.is_goal(at) {
        return Some(());
    }
    for &next in rules.moves_from(at) {
        if !path.contains(&next) && (!rules.is_loop() || next > path[0]) {
            path.push(next);
            extend(rules, path, found, steps)?;
            path.pop();
        }
    }
    Some(())
}

impl Rules<'_> {
    fn accepts(&self, path: &[Cell]) -> bool {
        let covers = || path.len() == self.cells().filter(|&cell| self.is_open(cell)).count();
        path.iter().filter(|cell| self.checkpoints.contains(cell)).eq(&self.checkpoints)
            && self.visits.iter().all(|cell| path.contains(cell))
            && is_in(self.within, self.moves_of(path) as i64)
            && match self.paths {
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

    fn length_of(&self, path: &[Cell]) -> f64 {
        let distance = |pair: &[Cell]| {
            let [rows, columns] = [0, 1].map(|axis| (pair[0][axis] - pair[1][axis]).abs() as f64);
            match self.portal_exits(pair[0]).contains(&pair[1]) {
                _ if self.pairs.iter().any(|it| it[1] == pair[0]) => 0.0,
                true => 1.0,
                false => (rows - columns).abs() + rows.min(columns) * 2_f64.sqrt(),
            }
        };
        walks::turning(self, path)
            + match self.length {
                "distance" => {
                    [path, &path[..self.is_loop().into()]].concat().windows(2).map(distance).sum()
                }
                "cost" => path.iter().map(|&cell| self.number(cell) as f64).sum(),
                _ => self.moves_of(path) as f64,
            }
    }

    fn moves_of(&self, path: &[Cell]) -> usize {
        path.len() - usize::from(!self.is_loop()).max(self.pairs.len())
    }
}
