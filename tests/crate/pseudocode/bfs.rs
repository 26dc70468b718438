use super::{END, by_cell, listing, moves, on_each};
use crate::tests::terrain::puzzles;
use mazeways::puzzle::{Cell, Maze};
use mazeways::trace::Bfs;
use std::collections::{BTreeMap, VecDeque};

/// The line, its cell and the cell reached; each cell's distance and ways; the queue; the walk back.
type Seen = (usize, [Option<Cell>; 2], BTreeMap<Cell, (u32, u64)>, VecDeque<Cell>, Vec<Cell>);

fn follow(maze: &Maze, code: &[&str]) -> (Vec<Seen>, Option<u64>) {
    let (moves, first_ways) = (moves(maze), u64::from(code[0].ends_with("with 1 way")));
    let adds = code[7] == "else if 1 farther: add these ways to it";
    let mut queue = VecDeque::from(maze.open_starts());
    let mut known: BTreeMap<_, _> = queue.iter().map(|&start| (start, (0, first_ways))).collect();
    let (mut queued_by, mut path, mut steps) = (BTreeMap::new(), Vec::new(), Vec::new());
    macro_rules! show {
        ($line:expr, $cell:expr, $reached:expr) => {
            steps.push(($line, [$cell, $reached], known.clone(), queue.clone(), path.clone()))
        };
    }
    show!(0, None, None);
    while let Some(cell) = queue.pop_front() {
        if maze.is_goal(cell) {
            path.push(cell);
            show!(2, Some(cell), None);
            break;
        }
        show!(1, Some(cell), None);
        let (distance, ways) = known[&cell];
        for &next in &moves[&cell] {
            match known.get_mut(&next) {
                None => {
                    known.insert(next, (distance + 1, ways));
                    queued_by.insert(next, cell);
                    queue.push_back(next);
                    show!(6, Some(cell), Some(next));
                }
                Some(other) if adds && other.0 == distance + 1 => {
                    other.1 += ways;
                    show!(7, Some(cell), Some(next));
                }
                Some(_) => {}
            }
        }
    }
    while let Some(&nearer) = path.last().and_then(|cell| queued_by.get(cell)) {
        path.push(nearer);
        show!(3, Some(nearer), None);
    }
    show!(if path.is_empty() { code.len() - 1 } else { 4 }, None, None);
    known.retain(|&cell, _| maze.is_goal(cell));
    let nearest = known.values().map(|goal| goal.0).min();
    let ways = known.values().filter(|goal| Some(goal.0) == nearest).map(|goal| goal.1).sum();
    (steps, code[4].contains("nearest goals' ways").then_some(ways))
}

#[test]
fn with_and_without_ways() {
    for counts_ways in [true, false] {
        on_each(puzzles(), |maze, puzzle| {
            let Ok(search) = Bfs::new(maze, counts_ways) else { return false };
            let seen = |step| -> Seen {
                let it = search.picture(step);
                let ways = |cell| {
                    it.ways
                        .iter()
                        .flatten()
                        .nth(maze.board.index(cell))
                        .map_or(0, |ways| ways.try_into().unwrap())
                };
                let distances = by_cell(maze, &it.distances).into_iter();
                let known =
                    distances.map(|(cell, distance)| (cell, (distance, ways(cell)))).collect();
                (it.step.line, [it.step.cell, it.reached], known, it.queue.into(), it.path)
            };
            let end = search.picture(END).step;
            let (steps, answer) = follow(maze, &listing(&end));
            assert_eq!(Vec::from_iter((0..=end.number).map(seen)), steps, "{puzzle}");
            assert_eq!(
                (end.answer, answer.is_some()),
                (answer.map(Into::into), counts_ways),
                "{puzzle}"
            );
            true
        });
    }
}
