use super::{END, Layers, State, listing, next_states, on_each, starts, stops};
use crate::tests::terrain::{puzzles, walks};
use mazeways::puzzle::{Carried, Maze};
use mazeways::trace::{Bfs, Marks};
use std::collections::{BTreeMap, VecDeque};

/// The line; its state and the state reached; each mark's distance and ways; the queue; the walk back.
type Seen = (usize, [Vec<State>; 2], BTreeMap<State, (u32, u64)>, Vec<State>, Vec<State>);

fn follow(maze: &Maze, code: &[&str]) -> (Vec<Seen>, Option<u64>, Layers) {
    let first_ways = u64::from(code[0].ends_with("with 1 way"));
    let adds = code[7] == "else if 1 farther: add these ways to it";
    let mark =
        |state: State| if code[6].contains("cell") { (state.0, Carried::default()) } else { state };
    let (mut queue, mut layers) = (VecDeque::from(starts(maze)), Layers::default());
    queue.iter().for_each(|&start| layers.reach(mark(start)));
    let mut known = BTreeMap::from_iter(queue.iter().map(|&start| (mark(start), (0, first_ways))));
    // For each mark, the state that was queued.
    let mut queued = BTreeMap::from_iter(queue.iter().map(|&start| (mark(start), start)));
    let (mut queued_by, mut path, mut steps) = (BTreeMap::new(), Vec::new(), Vec::new());
    macro_rules! show {
        ($line:expr, $state:expr, $reached:expr) => {{
            let [state, reached] = [$state, $reached].map(|it| Vec::from_iter(it.map(mark)));
            let [queue, path] = [Vec::from(queue.clone()), path.clone()]
                .map(|states| states.into_iter().map(mark).collect());
            steps.push(($line, [state, reached], known.clone(), queue, path))
        }};
    }
    show!(0, None::<State>, None);
    while let Some(state) = queue.pop_front() {
        if stops(maze, code[2], state) {
            path.push(state);
            show!(2, Some(state), None);
            break;
        }
        show!(1, Some(state), None);
        let (distance, ways) = known[&mark(state)];
        for next in next_states(maze, state) {
            match known.get_mut(&mark(next)) {
                None => {
                    known.insert(mark(next), (distance + 1, ways));
                    queued.insert(mark(next), next);
                    queued_by.insert(next, state);
                    layers.reach(mark(next));
                    queue.push_back(next);
                    show!(6, Some(state), Some(next));
                }
                Some(other) if adds && other.0 == distance + 1 => {
                    other.1 += ways;
                    show!(7, Some(state), Some(next));
                }
                Some(_) if queued[&mark(next)] != next => show!(6, Some(state), None),
                Some(_) => {}
            }
        }
    }
    while let Some(&nearer) = path.last().and_then(|state| queued_by.get(state)) {
        path.push(nearer);
        show!(3, Some(nearer), None);
    }
    show!(if path.is_empty() { code.len() - 1 } else { 4 }, None::<State>, None);
    known.retain(|mark, _| stops(maze, code[2], queued[mark]));
    let nearest = known.values().map(|goal| goal.0).min();
    let ways = known.values().filter(|goal| Some(goal.0) == nearest).map(|goal| goal.1).sum();
    (steps, code[4].contains("nearest goals' ways").then_some(ways), layers)
}

fn seen(maze: &Maze, search: &Bfs, layers: &Layers, step: u64) -> Seen {
    let it = search.picture(step);
    let boards = match &it.layers {
        Some(all) => all.iter().map(|layer| &layer.numbers).collect(),
        None => vec![&it.numbers],
    };
    let with_ways = |(state @ (cell, carried), distance): (State, u32)| {
        let board = boards[layers.0.iter().position(|&it| it == carried).unwrap()];
        let ways = board.ways.iter().flatten().nth(maze.board.index(cell));
        (state, (distance, ways.map_or(0, |ways| ways.try_into().unwrap())))
    };
    let distances = layers.by_state(maze, boards.iter().map(|board| &board.distances));
    (
        it.step.line,
        [
            layers.states(it.step.cell, &it.layer_of, |of, _| of.cell.unwrap()),
            layers.states(it.reached, &it.layer_of, |of, _| of.reached.unwrap()),
        ],
        distances.into_iter().map(with_ways).collect(),
        layers.states(it.queue.clone(), &it.layer_of, |of, at| of.frontier[at]),
        layers.states(it.path.clone(), &it.layer_of, |of, at| of.path[at]),
    )
}

fn agrees(maze: &Maze, puzzle: &serde_json::Value, counts_ways: bool, marks: Marks) -> bool {
    let Ok(search) = Bfs::new(maze, counts_ways, marks) else { return false };
    let end = search.picture(END).step;
    let (steps, answer, layers) = follow(maze, &listing(&end));
    let shown = (0..=end.number).map(|step| seen(maze, &search, &layers, step));
    assert_eq!(Vec::from_iter(shown), steps, "{puzzle}");
    assert_eq!((end.answer, answer.is_some()), (answer.map(Into::into), counts_ways), "{puzzle}");
    true
}

#[test]
fn with_and_without_ways() {
    for counts_ways in [true, false] {
        on_each(puzzles(), |maze, puzzle| agrees(maze, puzzle, counts_ways, Marks::States));
    }
}

#[test]
fn on_walks_marking_states_or_cells() {
    for counts_ways in [true, false] {
        for &marks in Marks::ALL {
            on_each(walks(), |maze, puzzle| agrees(maze, puzzle, counts_ways, marks));
        }
    }
}
