use super::{END, all_rounded, by_cell, gap, listing, move_length, moves, on_each, rounded};
use crate::tests::terrain::{Setting, puzzles, settings};
use mazeways::puzzle::{Cell, Maze};
use mazeways::trace::{Heuristic, Search};
use std::collections::{BTreeMap, BTreeSet};

type Moves = BTreeMap<Cell, Vec<Cell>>;

/// As the manual defines it.
fn guess(maze: &Maze, moves: &Moves, heuristic: Heuristic, cell: Cell) -> f64 {
    let leaving = moves.iter().filter(|(from, _)| !maze.is_goal(**from));
    let all = leaving.flat_map(|(&from, landings)| landings.iter().map(move |&to| gap(from, to)));
    let longest = all.map(|[rows, columns]| rows + columns).fold(1.0, f64::max);
    let to = |goal| {
        let [rows, columns] = gap(cell, goal);
        match heuristic {
            Heuristic::Manhattan => rows + columns,
            Heuristic::Octile => move_length(cell, goal),
            Heuristic::Chebyshev => rows.max(columns),
            Heuristic::Euclidean => (100.0 * rows.hypot(columns)).floor() / 100.0,
            Heuristic::Leaps => ((rows + columns) / longest).ceil(),
            Heuristic::Zero => 0.0,
        }
    };
    maze.open_goals().into_iter().map(to).reduce(f64::min).unwrap_or(0.0)
}

struct Student<'a> {
    maze: &'a Maze,
    search: &'a Search,
    code: Vec<&'static str>,
    about: String,
    weight: f64,
    h: BTreeMap<Cell, f64>,
    g: BTreeMap<Cell, f64>,
    /// The oldest first.
    frontier: Vec<Cell>,
    path: Vec<Cell>,
    explored: u64,
    steps: u64,
}

impl Student<'_> {
    fn f(&self, cell: Cell) -> Option<f64> {
        match self.code[2] {
            "take out the oldest" | "take out the newest, and mark it visited" => None,
            "take out the one of least g" => Some(self.g[&cell]),
            "take out the one of least h" => Some(self.h[&cell]),
            "take out the one of least f = g + h" => Some(self.g[&cell] + self.h[&cell]),
            "take out the least f = g + weight × h" => {
                Some(self.g[&cell] + self.weight * self.h[&cell])
            }
            line => panic!("{line}"),
        }
    }

    fn in_order(&self) -> Vec<Cell> {
        let (mut cells, f) = (self.frontier.clone(), |cell| rounded(self.f(cell).unwrap()));
        match self.code[3] {
            "(the frontier is a queue)" => {}
            "(the frontier is a stack)" => cells.reverse(),
            "(of equals, the oldest)" => cells.sort_by_key(|&cell| f(cell)),
            "(of equals, least h, then the oldest)" => {
                cells.sort_by_key(|&cell| (f(cell), rounded(self.h[&cell])))
            }
            line => panic!("{line}"),
        }
        cells
    }

    /// The next step must show what the student has, just after carrying out this line.
    fn shows(&mut self, line: usize, cell: Option<Cell>, reached: Option<Cell>) {
        let (it, about) = (self.search.picture(self.steps), &self.about);
        let on_reached = |number: &dyn Fn(Cell) -> Option<f64>| {
            all_rounded(&self.g.keys().filter_map(|&cell| Some((cell, number(cell)?))).collect())
        };
        let own = [
            all_rounded(&self.g),
            on_reached(&|cell| self.h.get(&cell).copied()),
            on_reached(&|cell| self.f(cell)),
        ];
        assert_eq!(
            [&it.g, &it.h, &it.f].map(|it| all_rounded(&by_cell(self.maze, it))),
            own,
            "{about}"
        );
        assert_eq!(
            (it.step.number, it.step.line, it.step.cell),
            (self.steps, line, cell),
            "{about}"
        );
        assert_eq!(
            (it.reached, it.explored, &it.path),
            (reached, self.explored, &self.path),
            "{about}"
        );
        assert_eq!(it.frontier, self.in_order(), "{about}");
        self.steps += 1;
    }

    fn follow(&mut self, moves: &Moves) {
        let cost = |cell| f64::from(self.maze.number(cell));
        let (mut parents, mut visited) = (BTreeMap::new(), BTreeSet::new());
        for start in self.maze.open_starts() {
            self.frontier.push(start);
            self.g.insert(start, if self.code[0].ends_with("g = 0") { 0.0 } else { cost(start) });
        }
        self.shows(0, None, None);
        while let Some(&cell) = self.in_order().first() {
            self.frontier.retain(|&other| other != cell);
            visited.insert(cell);
            self.explored += 1;
            if self.maze.is_goal(cell) {
                self.path.push(cell);
                self.shows(4, Some(cell), None);
                break;
            }
            self.shows(2, Some(cell), None);
            for &next in &moves[&cell] {
                let new = self.g[&cell]
                    + match self.code[6] {
                        "new g = this g + 1" => 1.0,
                        "new g = this g + the move's length" => move_length(cell, next),
                        "new g = this g + that cell's cost" => cost(next),
                        line => panic!("{line}"),
                    };
                let known = self.g.get(&next);
                let goes_in = match self.code[7] {
                    "if it was never reached:" => known.is_none(),
                    "if it is not visited:" => !visited.contains(&next),
                    "if never reached, or new g is lower:" => {
                        known.is_none_or(|&g| rounded(new) < rounded(g))
                    }
                    line => panic!("{line}"),
                };
                if goes_in {
                    self.g.insert(next, new);
                    parents.insert(next, cell);
                    if self.code[8].contains("move it") {
                        self.frontier.retain(|&other| other != next);
                    }
                    self.frontier.push(next);
                    self.shows(8, Some(cell), Some(next));
                }
            }
        }
        while let Some(&parent) = self.path.last().and_then(|cell| parents.get(cell)) {
            self.path.push(parent);
            self.shows(4, Some(parent), None);
        }
        self.shows(if self.path.is_empty() { 9 } else { 4 }, None, None);
    }
}

#[test]
fn every_search_with_every_heuristic() {
    on_each(puzzles(), |maze, puzzle| {
        let moves = moves(maze);
        let applies = |setting @ (strategy, heuristic, weight): Setting| {
            let Ok(search) = Search::new(maze, strategy, heuristic, weight) else { return false };
            let end = search.picture(END);
            let h = |&cell| Some((cell, guess(maze, &moves, end.heuristic?, cell)));
            let mut student = Student {
                maze,
                search: &search,
                code: listing(&end.step),
                about: format!("{puzzle} {setting:?}"),
                weight: weight.map_or(1.0, f64::from),
                h: moves.keys().filter_map(h).collect(),
                g: BTreeMap::new(),
                frontier: Vec::new(),
                path: Vec::new(),
                explored: 0,
                steps: 0,
            };
            student.follow(&moves);
            assert_eq!(student.steps, end.step.number + 1, "{puzzle} {setting:?}");
            true
        };
        settings().into_iter().all(applies)
    });
}
