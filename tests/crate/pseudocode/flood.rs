use super::{END, by_cell, listing, moves, on_each};
use crate::tests::terrain::puzzles;
use mazeways::engine::{Budget, regions};
use mazeways::puzzle::{Cell, Ends, Maze};
use mazeways::trace::Flood;
use std::collections::{BTreeMap, VecDeque};

/// The line, the marks and the queue.
type Seen = (usize, BTreeMap<Cell, u32>, Vec<Cell>);

fn follow(maze: &Maze, code: &[&str]) -> Vec<Seen> {
    // The cells of pairs are filled like any others.
    let unpaired = maze.has_pairs().then(|| maze.unpaired().unwrap());
    let (moves, by_region) = (moves(unpaired.as_ref().unwrap_or(maze)), code[0] == "regions = 0");
    let starts = if by_region { Vec::new() } else { maze.open_starts() };
    let mut marks = BTreeMap::from_iter(starts.iter().map(|&start| (start, 0)));
    let (mut queue, mut steps, mut regions) = (VecDeque::from(starts), Vec::new(), 0);
    macro_rules! show {
        ($line:expr) => {
            steps.push(($line, marks.clone(), Vec::from(queue.clone())))
        };
    }
    show!(0);
    loop {
        while let Some(cell) = queue.pop_front() {
            show!(if by_region { 3 } else { 1 });
            let before = moves.keys().filter(|it| by_region && moves[it].contains(&cell));
            for &next in moves[&cell].iter().chain(before) {
                if !marks.contains_key(&next) {
                    marks.insert(next, if by_region { regions } else { marks[&cell] + 1 });
                    queue.push_back(next);
                    show!(if by_region { 5 } else { 3 });
                }
            }
        }
        let Some(&seed) = moves.keys().find(|it| by_region && !marks.contains_key(it)) else {
            break;
        };
        regions += 1;
        marks.insert(seed, regions);
        queue.push_back(seed);
        show!(2);
    }
    show!(code.len() - 1);
    steps
}

#[test]
fn flood_fill_follows_its_pseudocode_and_finds_the_engines_regions() {
    on_each(puzzles(), |maze, puzzle| {
        let without_goals =
            mazeways::puzzle::Puzzle { goals: Some(Ends::List(Vec::new())), ..maze.to_puzzle() };
        for maze in [maze, &Maze::new(&without_goals).unwrap()] {
            let flood = Flood::new(maze).unwrap();
            let last = flood.picture(END);
            let shown = (0..=last.step.number).map(|step| {
                let picture = flood.picture(step);
                (picture.step.line, by_cell(maze, &picture.marks), picture.queue)
            });
            assert_eq!(Vec::from_iter(shown), follow(maze, &listing(&last.step)), "{puzzle}");
            if last.counts_regions {
                let from_zero = last.marks.concat().into_iter().map(|mark| mark.map(|it| it - 1));
                assert_eq!(
                    Vec::from_iter(from_zero),
                    regions(maze, Budget::default()).unwrap().of_cells
                );
            }
        }
        true
    });
}
