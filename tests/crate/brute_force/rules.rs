//! A puzzle's rules, read once from its JSON, and the moves that they allow.

use super::Cell;
use serde::Deserialize;
use serde_json::Value;
use std::cell::OnceCell;
use std::collections::{BTreeMap, HashSet};

/// The least and the most, either of which may be missing.
pub type Range = [Option<i64>; 2];
/// A row, a column, and a letter or a direction.
pub type Mark<'a> = (i64, i64, &'a str);

/// A rule that the JSON leaves out is empty or zero here, except that moves and ends get their defaults.
pub struct Rules<'a> {
    size: [i64; 2],
    walls: Vec<Cell>,
    fences: Vec<Mark<'a>>,
    arrows: Vec<Mark<'a>>,
    numbers: Vec<Vec<i64>>,
    offsets: Vec<Cell>,
    corners: &'a str,
    climb: Range,
    pub stride: &'a str,
    pub shape: &'a str,
    pub paths: &'a str,
    pub length: &'a str,
    pub starts: Vec<Cell>,
    goals: Vec<Cell>,
    pub stops_at_goals: bool,
    pub pairs: Vec<[Cell; 2]>,
    pub visits: Vec<Cell>,
    pub checkpoints: Vec<Cell>,
    pub within: Range,
    pub portals: Vec<Mark<'a>>,
    pub keys: Vec<Mark<'a>>,
    pub doors: Vec<Mark<'a>>,
    pub breaks: i64,
    pub turn: i64,
    pub facing: Option<&'a str>,
    pub straight: Range,
    moves_by_cell: OnceCell<BTreeMap<Cell, Vec<Cell>>>,
}

fn read<'a, T: Deserialize<'a> + Default>(value: &'a Value) -> T {
    Option::deserialize(value).unwrap().unwrap_or_default()
}

fn cells_of([rows, columns]: [i64; 2]) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column]))
}

fn read_offsets(moves: &Value) -> Vec<Cell> {
    let knight = (-2..=2_i64).flat_map(|down| (-2..=2_i64).map(move |right| [down, right]));
    match moves.as_str().or(moves.is_null().then_some("four")) {
        Some("right-down") => vec![[1, 0], [0, 1]],
        Some("up-left") => vec![[0, -1], [-1, 0]],
        Some("four") => vec![[1, 0], [0, -1], [0, 1], [-1, 0]],
        Some("eight") => vec![[1, 0], [1, -1], [1, 1], [0, -1], [0, 1], [-1, 0], [-1, -1], [-1, 1]],
        Some(_) => knight.filter(|[down, right]| (down * right).abs() == 2).collect(),
        None => read(moves),
    }
}

fn read_ends(puzzle: &Value, key: &str) -> Vec<Cell> {
    let (size, pairs): (_, Vec<[Cell; 2]>) = (read(&puzzle["size"]), read(&puzzle["pairs"]));
    let mut cells: Vec<Cell> = match &puzzle[key] {
        _ if !pairs.is_empty() => {
            pairs.iter().filter(|_| key == "starts").map(|it| it[0]).collect()
        }
        Value::String(_) => return cells_of(size).collect(),
        listed @ Value::Array(_) => read(listed),
        _ if (key == "starts") != (puzzle["moves"] == "up-left") => vec![[0, 0]],
        _ => vec![size.map(|side| side - 1)],
    };
    let mut seen = HashSet::new();
    cells.retain(|&cell| seen.insert(cell));
    cells
}

pub fn is_in([least, most]: Range, number: i64) -> bool {
    least.is_none_or(|it| it <= number) && most.is_none_or(|it| number <= it)
}

/// What these marks have on a cell.
pub fn letters<'a>(marks: &[Mark<'a>], cell: Cell) -> impl Iterator<Item = &'a str> {
    marks.iter().filter(move |it| [it.0, it.1] == cell).map(|it| it.2)
}

impl<'a> Rules<'a> {
    pub fn new(puzzle: &'a Value) -> Self {
        Rules {
            size: read(&puzzle["size"]),
            walls: read(&puzzle["walls"]),
            fences: read(&puzzle["fences"]),
            arrows: read(&puzzle["arrows"]),
            numbers: read(&puzzle["numbers"]),
            offsets: read_offsets(&puzzle["moves"]),
            corners: read(&puzzle["corners"]),
            climb: read(&puzzle["climb"]),
            stride: read(&puzzle["stride"]),
            shape: read(&puzzle["shape"]),
            paths: read(&puzzle["paths"]),
            length: read(&puzzle["length"]),
            starts: read_ends(puzzle, "starts"),
            goals: read_ends(puzzle, "goals"),
            stops_at_goals: puzzle["goals"] != "any",
            pairs: read(&puzzle["pairs"]),
            visits: read(&puzzle["visits"]),
            checkpoints: read(&puzzle["checkpoints"]),
            within: read(&puzzle["within"]),
            portals: read(&puzzle["portals"]),
            keys: read(&puzzle["keys"]),
            doors: read(&puzzle["doors"]),
            breaks: read(&puzzle["breaks"]),
            turn: read(&puzzle["turn"]),
            facing: read(&puzzle["facing"]),
            straight: read(&puzzle["straight"]),
            moves_by_cell: OnceCell::new(),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells_of(self.size)
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        let is_inside = |axis: usize| (0..self.size[axis]).contains(&cell[axis]);
        is_inside(0) && is_inside(1) && !self.walls.contains(&cell)
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        !self.is_loop() && self.goals.contains(&cell)
    }

    pub fn is_loop(&self) -> bool {
        self.shape == "loop"
    }

    pub fn is_walk(&self) -> bool {
        self.shape == "walk"
    }

    pub fn number(&self, [row, column]: Cell) -> i64 {
        self.numbers.get(row as usize).map_or(1, |line| line[column as usize])
    }

    pub fn moves_from(&self, from: Cell) -> &[Cell] {
        let all = || self.cells().map(|cell| (cell, self.find_moves(cell))).collect();
        &self.moves_by_cell.get_or_init(all)[&from]
    }

    pub fn portal_exits(&self, from: Cell) -> Vec<Cell> {
        let own = Vec::from_iter(letters(&self.portals, from));
        let is_exit = |&to: &Cell| {
            to != from && letters(&self.portals, to).any(|it| own.contains(&it)) && self.is_open(to)
        };
        if own.is_empty() || !self.is_open(from) {
            Vec::new()
        } else {
            self.cells().filter(is_exit).collect()
        }
    }

    fn find_moves(&self, from: Cell) -> Vec<Cell> {
        let number = self.number(from);
        let offsets = || self.offsets.iter().copied();
        let jumps = |times: i64| {
            let landing = move |by: Cell| [from[0] + by[0] * times, from[1] + by[1] * times];
            offsets().map(landing).filter(|&to| to != from && self.is_open(to))
        };
        let mut all: Vec<Cell> = match self.stride {
            "jump" => (1..=number).flat_map(jumps).collect(),
            "jump-exact" => jumps(number).collect(),
            "roll" | "roll-drop" => offsets().filter_map(|by| self.roll(from, by)).collect(),
            _ => offsets().filter_map(|by| self.step(from, by)).collect(),
        };
        all.extend(self.portal_exits(from));
        let first_times = (0..all.len()).filter(|&at| !all[..at].contains(&all[at]));
        let may_climb = |&to: &Cell| is_in(self.climb, self.number(to) - number);
        first_times
            .map(|at| all[at])
            .filter(|&to| self.may_leave(from, to))
            .filter(may_climb)
            .collect()
    }

    fn may_leave(&self, from: Cell, to: Cell) -> bool {
        let sign = |axis: usize| ((to[axis] - from[axis]).signum() + 1) as usize;
        let way = [["U", "", "D"][sign(0)], ["L", "", "R"][sign(1)]].concat();
        let arrows = Vec::from_iter(letters(&self.arrows, from));
        arrows.is_empty() || arrows.contains(&way.as_str())
    }

    fn roll(&self, from: Cell, by: Cell) -> Option<Cell> {
        let mut at = self.step(from, by)?;
        while let Some(next) = self.step(at, by) {
            if self.stride == "roll-drop" && self.is_goal(at) {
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
        let passes = match (by.map(i64::abs), self.corners) {
            ([0, 1] | [1, 0], _) => !self.is_fenced(from, to),
            ([1, 1], "never") => clear == 2,
            ([1, 1], "one-side") => clear >= 1,
            ([1, 1], _) => sides.iter().any(is_unfenced),
            _ => true,
        };
        let is_breakable = self.breaks > 0 && self.walls.contains(&to);
        (passes && (self.is_open(to) || is_breakable)).then_some(to)
    }

    fn is_fenced(&self, a: Cell, b: Cell) -> bool {
        let side = if a[0] == b[0] { "R" } else { "D" };
        letters(&self.fences, a.min(b)).any(|it| it == side)
    }
}
