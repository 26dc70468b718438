use super::{END, Layers, State, all_rounded, gap, listing, move_length, next_states, octile};
use super::{on_each, rounded, starts, stops};
use crate::tests::terrain::{Setting, puzzles, settings, walks};
use mazeways::puzzle::{Cell, Maze, Offset};
use mazeways::trace::{Heuristic, Search, Strategy};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// The most rows plus columns that one move crosses. A walk's moves are those that it can come to.
fn longest_move(maze: &Maze) -> f64 {
    let open = maze.board.cells().filter(|&cell| maze.board.is_open(cell));
    let every_cell = open.map(|cell| (cell, Default::default())).collect();
    let mut waiting = if maze.is_walk() { starts(maze) } else { every_cell };
    let (mut seen, mut longest) = (BTreeSet::from_iter(waiting.clone()), 1.0);
    while let Some(state) = waiting.pop() {
        for next in next_states(maze, state) {
            longest = f64::max(longest, gap(state.0, next.0).iter().sum());
            waiting.extend(seen.insert(next).then_some(next));
        }
    }
    longest
}

/// As the manual defines it.
fn guess(maze: &Maze, longest: f64, heuristic: Heuristic, cell: Cell) -> f64 {
    let to = |goal| {
        let [rows, columns] = gap(cell, goal);
        match heuristic {
            Heuristic::Manhattan => rows + columns,
            Heuristic::Octile => octile(cell, goal),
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
    g: BTreeMap<State, f64>,
    layers: Layers,
    /// The oldest first.
    frontier: Vec<State>,
    path: Vec<State>,
    explored: u64,
    steps: u64,
}

impl Student<'_> {
    fn f(&self, state: State) -> Option<f64> {
        match self.code[2] {
            "take out the oldest" | "take out the newest, and mark it visited" => None,
            "take out the one of least g" => Some(self.g[&state]),
            "take out the one of least h" => Some(self.h[&state.0]),
            "take out the one of least f = g + h" => Some(self.g[&state] + self.h[&state.0]),
            "take out the least f = g + weight × h" => {
                Some(self.g[&state] + self.weight * self.h[&state.0])
            }
            line => panic!("{line}"),
        }
    }

    fn in_order(&self) -> Vec<State> {
        let (mut states, f) = (self.frontier.clone(), |state| rounded(self.f(state).unwrap()));
        match self.code[3] {
            "(the frontier is a queue)" => {}
            "(the frontier is a stack)" => states.reverse(),
            "(of equals, the oldest)" => states.sort_by_key(|&state| f(state)),
            "(of equals, least h, then the oldest)" => {
                states.sort_by_key(|&state| (f(state), rounded(self.h[&state.0])))
            }
            line => panic!("{line}"),
        }
        states
    }

    /// The next step must show what the student has, just after carrying out this line.
    fn shows(&mut self, line: usize, state: Option<State>, reached: Option<State>) {
        let (it, about) = (self.search.picture(self.steps), &self.about);
        let on_reached = |number: &dyn Fn(State) -> Option<f64>| {
            all_rounded(&self.g.keys().filter_map(|&it| Some((it, number(it)?))).collect())
        };
        let own = [
            all_rounded(&self.g),
            on_reached(&|state| self.h.get(&state.0).copied()),
            on_reached(&|state| self.f(state)),
        ];
        let boards = match &it.layers {
            Some(all) => all.iter().map(|layer| &layer.numbers).collect(),
            None => vec![&it.numbers],
        };
        let shown = [0, 1, 2].map(|at| {
            let matrices = boards.iter().map(|board| [&board.g, &board.h, &board.f][at]);
            all_rounded(&self.layers.by_state(self.maze, matrices))
        });
        assert_eq!(shown, own, "{about}");
        assert_eq!(
            (it.step.number, it.step.line, it.explored),
            (self.steps, line, self.explored),
            "{about}"
        );
        let (layers, of) = (&self.layers, &it.layer_of);
        let shown = [
            layers.states(it.step.cell, of, |of, _| of.cell.unwrap()),
            layers.states(it.reached, of, |of, _| of.reached.unwrap()),
            layers.states(it.path, of, |of, at| of.path[at]),
            layers.states(it.frontier, of, |of, at| of.frontier[at]),
        ];
        let [state, reached] = [state, reached].map(Vec::from_iter);
        assert_eq!(shown, [state, reached, self.path.clone(), self.in_order()], "{about}");
        self.steps += 1;
    }

    fn follow(&mut self) {
        let cost = |state: State| f64::from(self.maze.number(state.0));
        let length = |from: State, to: State| move_length(self.maze, from.0, to.0);
        let turn = |from: State, to: State| {
            let by @ Offset(down, right) = from.0.offset_to(to.0);
            f64::from(match from.1.last {
                Some(last) if last == Offset(-down, -right) => 2 * self.maze.rules.turn,
                Some(last) if last != by => self.maze.rules.turn,
                _ => 0,
            })
        };
        let (mut parents, mut visited) = (BTreeMap::new(), BTreeSet::new());
        for start in starts(self.maze) {
            self.layers.reach(start);
            self.frontier.push(start);
            self.g.insert(start, if self.code[0].ends_with("g = 0") { 0.0 } else { cost(start) });
        }
        self.shows(0, None, None);
        while let Some(&state) = self.in_order().first() {
            self.frontier.retain(|&other| other != state);
            visited.insert(state);
            self.explored += 1;
            if stops(self.maze, self.code[4], state) {
                self.path.push(state);
                self.shows(4, Some(state), None);
                break;
            }
            self.shows(2, Some(state), None);
            for next in next_states(self.maze, state) {
                let new = self.g[&state]
                    + match self.code[6] {
                        "new g = this g + 1" => 1.0,
                        "new g = this g + the move's length" => length(state, next),
                        "new g = this g + that cell's cost" => cost(next),
                        "new g = this g + 1 + any turn" => 1.0 + turn(state, next),
                        "new g = this g + its length + any turn" => {
                            length(state, next) + turn(state, next)
                        }
                        "new g = this g + cell's cost + any turn" => cost(next) + turn(state, next),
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
                    self.layers.reach(next);
                    self.g.insert(next, new);
                    parents.insert(next, state);
                    if self.code[8].contains("move it") {
                        self.frontier.retain(|&other| other != next);
                    }
                    self.frontier.push(next);
                    self.shows(8, Some(state), Some(next));
                }
            }
        }
        while let Some(&parent) = self.path.last().and_then(|state| parents.get(state)) {
            self.path.push(parent);
            self.shows(4, Some(parent), None);
        }
        self.shows(if self.path.is_empty() { 9 } else { 4 }, None, None);
    }
}

fn agrees(maze: &Maze, puzzle: &Value, setting @ (strategy, heuristic, weight): Setting) -> bool {
    let Ok(search) = Search::new(maze, strategy, heuristic, weight) else { return false };
    let (end, longest) = (search.picture(END), longest_move(maze));
    let h = |cell| Some((cell, guess(maze, longest, end.heuristic?, cell)));
    let mut student = Student {
        maze,
        search: &search,
        code: listing(&end.step),
        about: format!("{puzzle} {setting:?}"),
        weight: weight.map_or(1.0, f64::from),
        h: maze.board.cells().filter_map(h).collect(),
        g: BTreeMap::new(),
        layers: Layers::default(),
        frontier: Vec::new(),
        path: Vec::new(),
        explored: 0,
        steps: 0,
    };
    student.follow();
    assert_eq!(student.steps, end.step.number + 1, "{puzzle} {setting:?}");
    true
}

#[test]
fn every_search_with_every_heuristic() {
    on_each(puzzles(), |maze, puzzle| settings().into_iter().all(|it| agrees(maze, puzzle, it)));
}

#[test]
fn every_search_on_walks() {
    on_each(walks(), |maze, puzzle| {
        Strategy::ALL.iter().all(|&strategy| agrees(maze, puzzle, (strategy, None, None)))
    });
}
