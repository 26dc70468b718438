use crate::tests::small_puzzles::{Dice, maze};
use mazeways::engine::{Budget, count, enumerate};
use mazeways::puzzle::{Cell, Maze, Paths};
use mazeways::trace::{
    Backtracking, BacktrackingPicture, Bfs, CostTable, CountTable, Direction, Marks, Search,
    Strategy,
};
use num_bigint::BigUint;
use serde_json::{Value, json};

const END: u64 = u64::MAX;

fn answer(maze: &Maze) -> Option<BigUint> {
    Some(count(maze, Budget::default()).unwrap())
}

/// Runs `check` on seeded puzzles; it tells whether its algorithm applied.
fn on_many_puzzles(check: impl Fn(&Maze, &Value) -> bool) {
    let mut dice = Dice::new(1);
    let puzzles = (0..1500).map(|_| dice.puzzle());
    assert!(puzzles.filter(|puzzle| check(&maze(puzzle.clone()), puzzle)).count() > 200);
}

fn search_to(maze: &Maze, pruning: bool, step: u64) -> BacktrackingPicture {
    Backtracking::new(maze, None, pruning).unwrap().picture(step, Budget::default())
}

#[test]
fn the_table_sums_only_filled_cells_and_ends_on_the_count() {
    for direction in [Direction::FromStart, Direction::ToGoal] {
        on_many_puzzles(|maze, puzzle| {
            let Ok(table) = CountTable::new(maze, direction) else { return false };
            for step in 1..=table.last_step() {
                let before = table.picture(step - 1).ways.concat();
                let is_filled = |&term: &Cell| before[maze.board.index(term)].is_some();
                assert!(table.picture(step).terms.iter().all(is_filled), "{puzzle}");
            }
            assert_eq!(table.picture(END).step.answer, answer(maze), "{puzzle}");
            true
        });
    }
}

#[test]
fn the_table_of_an_open_board_is_pascals_triangle_row_by_row() {
    let maze = maze(json!({ "size": [3, 3], "moves": "right-down" }));
    let filled = |numbers: [u32; 9]| numbers.map(|ways| (ways > 0).then(|| BigUint::from(ways)));
    let picture = CountTable::new(&maze, Direction::FromStart).unwrap().picture(6);
    assert_eq!(picture.ways.concat(), filled([1, 1, 1, 1, 2, 3, 0, 0, 0]));
    assert_eq!(picture.terms, [Cell::new(0, 2), Cell::new(1, 1)]);
    assert_eq!(picture.step.sentence, "At row 2, column 3, 1 + 2 = 3 ways.");
    let picture = CountTable::new(&maze, Direction::ToGoal).unwrap().picture(6);
    assert_eq!(picture.ways.concat(), filled([0, 0, 0, 3, 2, 1, 1, 1, 1]));
}

#[test]
fn breadth_first_search_ends_on_the_shortest_paths() {
    on_many_puzzles(|maze, puzzle| {
        let Ok(search) = Bfs::new(maze, true, Marks::States) else { return false };
        let (shortest, mut end) = (maze.with_paths(Paths::Shortest), search.picture(END));
        assert_eq!(end.step.answer, answer(&shortest), "{puzzle}");
        end.path.reverse();
        let mut paths = enumerate(&shortest, &BigUint::ZERO, Budget::default()).unwrap().peekable();
        assert!(
            paths.peek().is_none() || paths.any(|path| path.unwrap().cells == end.path),
            "{puzzle}"
        );
        for picture in (0..end.step.number).map(|step| search.picture(step)) {
            let distance =
                |&cell: &Cell| picture.numbers.distances.concat()[maze.board.index(cell)].unwrap();
            let ahead: Vec<_> =
                picture.queue.iter().map(|cell| distance(cell) - picture.wave).collect();
            assert!(ahead.is_sorted() && ahead.last() <= Some(&1), "{puzzle}");
        }
        true
    });
}

#[test]
fn backtracking_ends_on_the_engines_paths_with_and_without_pruning() {
    on_many_puzzles(|maze, puzzle| {
        if Backtracking::new(maze, None, false).is_err() {
            return false;
        }
        let paths: Vec<_> = enumerate(maze, &BigUint::ZERO, Budget::default())
            .unwrap()
            .map(Result::unwrap)
            .collect();
        let [plain, pruned] = [false, true].map(|pruning| search_to(maze, pruning, END));
        for end in [&plain, &pruned] {
            assert_eq!(end.step.answer, answer(maze), "{puzzle}");
            assert_eq!(end.recent, paths[paths.len().saturating_sub(10)..], "{puzzle}");
        }
        assert!(pruned.step.number <= plain.step.number);
        true
    });
}

#[test]
fn backtracking_tells_each_step() {
    let maze = maze(json!({ "grid": ["SG", ".#"], "moves": "right-down" }));
    let steps = (0..14).map(|step| search_to(&maze, false, step).event).collect::<Vec<_>>();
    let told = "begin mark go mark blocked blocked dead-end unmark go mark found unmark unmark end";
    assert_eq!(steps.join(" "), told);
    assert_eq!(search_to(&maze, false, 5).step.sentence, "Try R: a wall is in the way.");
    assert_eq!(search_to(&maze, true, 2).event, "pruned");
}

#[test]
fn the_order_of_directions_changes_the_paths_found_first_but_not_the_work() {
    let (maze, order) = (maze(json!({ "size": [2, 3] })), ["R", "u", "D", "L"].map(String::from));
    let end =
        Backtracking::new(&maze, Some(&order), false).unwrap().picture(END, Budget::default());
    let found: Vec<_> = end.recent.iter().map(|path| &*path.moves).collect();
    assert_eq!(found, ["RRD", "RDR", "DRR", "DRURD"]);
    assert_eq!(end.step, search_to(&maze, false, END).step);
    let refused = Backtracking::new(&maze, Some(&order[..3]), false).err().unwrap();
    assert_eq!(refused.to_string(), "order: expected D, L, R and U, each once");
}

#[test]
fn seeking_anywhere_equals_stepping_forward() {
    let maze = maze(json!({ "size": [4, 5] }));
    let new = || Backtracking::new(&maze, None, false).unwrap();
    let (mut walker, mut pictures) = (new(), Vec::<BacktrackingPicture>::new());
    while pictures.last().is_none_or(|picture| picture.step.last.is_none()) {
        pictures.push(walker.picture(pictures.len() as u64, Budget::default()));
    }
    // Long enough for the copies to be thinned out several times.
    assert!(pictures.len() > 40_000);

    let (mut seeker, mut dice, last) = (new(), Dice::new(2), pictures.len() - 1);
    let mut end_seen = false;
    for round in 1..=60 {
        let landing = dice.below(last * round / 40);
        for step in (landing.saturating_sub(40)..=landing).rev() {
            let mut expected = pictures[step.min(last)].clone();
            end_seen |= step >= last;
            expected.step.last = end_seen.then_some(last as u64);
            assert_eq!(seeker.picture(step as u64, Budget::default()), expected);
        }
    }
    assert!(end_seen);
}

#[test]
fn a_search_too_long_to_finish_runs_only_as_far_as_asked() {
    let picture = search_to(&maze(json!({ "size": [30, 30] })), false, 1_000_000);
    assert_eq!((picture.step.number, picture.step.last), (1_000_000, None));
}

#[test]
fn an_algorithm_that_does_not_apply_says_why() {
    let table = |puzzle| CountTable::new(&maze(puzzle), Direction::FromStart).err();
    let bfs = |puzzle| Bfs::new(&maze(puzzle), true, Marks::States).err();
    let search = |puzzle| Search::new(&maze(puzzle), Strategy::Astar, None, None).err();
    let costs = |puzzle| CostTable::new(&maze(puzzle), Direction::FromStart).err();
    let backtracking = |puzzle| Backtracking::new(&maze(puzzle), None, false).err();
    let refusals = [
        (table(json!({ "size": [2, 2] })), "never lead back"),
        (table(json!({ "size": [1, 2], "moves": "right-down", "paths": "cover" })), "cover"),
        (
            table(json!({ "size": [1, 3], "moves": [[0, 1], [0, 2]], "paths": "shortest" })),
            "not shortest",
        ),
        (bfs(json!({ "size": [3, 3], "moves": "eight", "length": "distance" })), "equally long"),
        (bfs(json!({ "size": [3, 3], "paths": "meet" })), "cover"),
        (bfs(json!({ "size": [3, 3], "length": "cost" })), "try Dijkstra"),
        (search(json!({ "size": [3, 3], "visits": [[1, 1]] })), "try backtracking"),
        (search(json!({ "size": [3, 3], "paths": "longest" })), "longest"),
        (search(json!({ "size": [3, 3], "shape": "loop" })), "loop"),
        (costs(json!({ "size": [2, 2] })), "try Dijkstra"),
        (backtracking(json!({ "size": [3, 3], "paths": "shortest" })), "breadth-first"),
        (backtracking(json!({ "size": [1000000, 1000000] })), "too large"),
    ];
    for (error, cause) in refusals {
        assert!(error.is_some_and(|error| error.to_string().contains(cause)), "{cause}");
    }
}
