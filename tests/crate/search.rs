//! What the searches claim, against the engine's own lengths.

use crate::tests::small_puzzles::maze;
use crate::tests::terrain::{puzzles, settings};
use mazeways::challenge::{Route, replay};
use mazeways::engine::{Budget, shortest_length};
use mazeways::puzzle::{Cell, Ends, Maze, Measure, Paths, Puzzle};
use mazeways::trace::{
    Backtracking, Comparison, CostTable, Direction, Heuristic, Search, SearchPicture, Strategy,
    Weight,
};
use serde_json::{Value, json};

const END: u64 = u64::MAX;

fn least(maze: &Maze) -> Option<f64> {
    shortest_length(maze, Budget::default()).unwrap().map(|length| length.to_f64())
}

fn is_path(maze: &Maze, from_goal: &[Cell]) -> bool {
    let route = Route::Cells(from_goal.iter().rev().copied().collect());
    replay(&maze.with_paths(Paths::All), &route, Budget::default()).unwrap().solved
}

fn with_ends(maze: &Maze, starts: Ends) -> Maze {
    Maze::new(&Puzzle { starts: Some(starts), ..maze.to_puzzle() }).unwrap()
}

fn astar(puzzle: Value, heuristic: Option<Heuristic>, weight: f64) -> Search {
    Search::new(&maze(puzzle), Strategy::Astar, heuristic, weight.try_into().ok()).unwrap()
}

#[test]
fn a_search_finds_a_path_if_there_is_one_and_knows_whether_it_is_the_best() {
    let mut missed = 0;
    for puzzle in puzzles() {
        let maze = maze(puzzle.clone());
        for setting @ (strategy, heuristic, weight) in settings() {
            let Ok(search) = Search::new(&maze, strategy, heuristic, weight) else { break };
            let (end, about) = (search.picture(END), format!("{puzzle} {setting:?}"));
            let Some(least) = least(&maze) else {
                assert!(
                    end.path.is_empty() && end.length.is_none() && end.frontier.is_empty(),
                    "{about}"
                );
                continue;
            };
            assert!(is_path(&maze, &end.path), "{about}");
            assert_eq!(end.optimal, Some(end.length.unwrap() < least + 1e-9), "{about}");
            let is_sound = end.heuristic.is_some() && end.overestimated.is_none();
            let must_be_best = match strategy {
                Strategy::Dijkstra => true,
                Strategy::Astar => is_sound || heuristic.is_none(),
                Strategy::Bfs => maze.rules.length == Measure::Moves,
                Strategy::Dfs | Strategy::Greedy => false,
            };
            assert!(!must_be_best || end.optimal == Some(true), "{about}");
            missed += u32::from(strategy == Strategy::Astar && end.optimal == Some(false));
        }
    }
    assert!(missed > 20);
}

#[test]
fn a_heuristic_is_said_to_overestimate_exactly_where_it_does() {
    let mut verdicts = [0, 0];
    for puzzle in puzzles() {
        let maze = maze(puzzle.clone());
        let has_costs = maze.rules.length == Measure::Cost;
        let rest = |cell| {
            let own = if has_costs { maze.number(cell) } else { 0 };
            Some(least(&with_ends(&maze, Ends::List(vec![cell])))? - f64::from(own))
        };
        if Search::new(&maze, Strategy::Astar, None, None).is_err() {
            continue;
        }
        let (cells, everywhere) = (Vec::from_iter(maze.board.cells()), with_ends(&maze, Ends::ANY));
        let rests: Vec<_> = cells.iter().map(|&cell| rest(cell)).collect();
        for (_, heuristic, weight) in settings().into_iter().filter(|it| it.2.is_some()) {
            let first =
                |maze| Search::new(maze, Strategy::Astar, heuristic, weight).unwrap().picture(0);
            // Every start shows its h at once.
            let (h, guide) = (first(&everywhere).numbers.h.concat(), first(&maze));
            let is_over = |&at: &usize| {
                h[at]
                    .zip(rests[at])
                    .is_some_and(|(h, rest)| h * f64::from(weight.unwrap()) > rest + 1e-9)
            };
            let over = (0..cells.len()).find(is_over).map(|at| cells[at]);
            assert_eq!(guide.overestimated, over, "{puzzle} {heuristic:?} {weight:?}");
            assert_eq!(guide.remark.as_ref().unwrap().contains("can overestimate"), over.is_some());
            let is_free = has_costs && cells.iter().any(|&cell| maze.number(cell) == 0);
            let is_usual =
                guide.heuristic == Some(guide.heuristics[0]) && weight == Some(Weight::ONE);
            let has_short_cuts = is_free || maze.board.has_portals();
            assert!(!is_usual || has_short_cuts || over.is_none(), "{puzzle}");
            verdicts[usize::from(over.is_some())] += 1;
        }
    }
    assert!(verdicts.iter().all(|&times| times > 1000));
}

#[test]
fn the_table_of_least_costs_ends_on_a_best_path() {
    let mut filled = 0;
    for puzzle in puzzles() {
        let maze = maze(puzzle.clone());
        for table in Direction::ALL.iter().flat_map(|&way| CostTable::new(&maze, way)) {
            let path = table.picture(END).path;
            let forward: Vec<_> = path.iter().rev().copied().collect();
            let length = (!path.is_empty()).then(|| maze.length_of(&forward).to_f64());
            assert_eq!(length, least(&maze), "{puzzle}");
            assert!(path.is_empty() || is_path(&maze, &path), "{puzzle}");
            filled += 1;
        }
    }
    assert!(filled > 200);
}

#[test]
fn compared_searches_explore_a_cell_each_at_a_time_and_end_as_they_do_alone() {
    let settings = [(Strategy::Dfs, None), (Strategy::Astar, 2.0.try_into().ok())];
    for maze in puzzles().skip(500).map(maze) {
        let searches =
            || settings.map(|(it, weight)| Search::new(&maze, it, None, weight).unwrap());
        let both = Comparison { sides: searches() };
        let alone = searches().map(|search| search.picture(END));
        let end = both.picture(END);
        assert_eq!(end.sides, alone);
        assert_eq!(end.step.number, alone[0].explored.max(alone[1].explored));
        for step in 0..end.step.number {
            let explored =
                |sides: &[SearchPicture; 2]| sides.each_ref().map(|it| it.explored.min(step));
            let shown = both.picture(step).sides.map(|side| side.explored);
            assert_eq!(shown, explored(&alone));
        }
    }
}

#[test]
fn ties_of_diagonals_are_exact_so_a_star_walks_an_open_board_with_no_detour() {
    let puzzle = json!({ "size": [60, 100], "moves": "eight", "length": "distance" });
    let search = astar(puzzle, None, 1.0);
    let (put, end) = (search.picture(3).step.sentence, search.picture(END));
    assert_eq!(put, "Put in row 2, column 2, which is new: f ≈ 1.41 + 122.02 ≈ 123.44.");
    assert_eq!((end.explored, end.heuristic.unwrap()), (100, Heuristic::Octile));
}

#[test]
fn the_largest_costs_stay_exact() {
    let numbers = vec![vec![u32::MAX; 10_000]];
    let puzzle = json!({ "size": [1, 10_000], "numbers": numbers, "length": "cost" });
    let end = astar(puzzle, None, 100.0).picture(END);
    assert_eq!(end.length, Some(42_949_672_950_000.0));
    assert!(end.step.sentence.contains("cost 42,949,672,950,000,"));
}

#[test]
fn a_star_gives_up_where_a_heavy_weight_keeps_putting_cells_back() {
    let mut dice = crate::tests::small_puzzles::Dice::new(1);
    let numbers = [(); 100].map(|_| Vec::from_iter((0..100).map(|_| 1 + dice.below(99))));
    let walls = [[98, 99], [99, 98]];
    let maze = maze(
        json!({ "size": [100, 100], "walls": walls, "numbers": &numbers[..], "length": "cost" }),
    );
    let search = |weight: f64| Search::new(&maze, Strategy::Astar, None, weight.try_into().ok());
    assert_eq!(search(1.0).unwrap().explored(), 9997);
    assert!(search(100.0).is_err_and(|error| error.to_string().contains("try a lower weight")));
}

#[test]
fn the_steps_are_told_with_their_numbers() {
    let puzzle =
        json!({ "grid": ["S.G", "..."], "numbers": [[1, 4, 1], [1, 1, 1]], "length": "cost" });
    let search = astar(puzzle.clone(), None, 2.5);
    assert_eq!(
        [1, 3, END].map(|step| search.picture(step).step.sentence),
        [
            "Take row 1, column 1, which has the least f: 1 + 2.5 × 2 = 6.",
            "Put in row 1, column 2, which is new: f = 5 + 2.5 × 1 = 7.5.",
            "The path found has cost 6, but the cheapest has cost 5.",
        ]
    );
    assert_eq!(
        search.picture(0).remark.unwrap(),
        "2.5 × Manhattan can overestimate here, so A* may miss the cheapest path. At row 1, \
         column 1 it guesses 5, where 4 is enough."
    );
    let mut one_way = puzzle;
    one_way["moves"] = json!("right-down");
    let table = CostTable::new(&maze(one_way), Direction::FromStart).unwrap();
    assert_eq!(table.picture(5).step.sentence, "At row 2, column 2, min(5, 2) + its own 1 = 3.");
}

#[test]
fn a_memo_counts_past_64_bits_and_is_refused_where_it_is_unsound() {
    let memoised = |puzzle| Backtracking::new(&maze(puzzle), None, false).unwrap().memoised();
    let end = memoised(json!({ "size": [41, 41], "moves": "right-down" }))
        .unwrap()
        .picture(END, Budget::default());
    // 80 choose 40, from one call for the start and one for each move.
    assert_eq!(end.step.answer.unwrap().to_string(), "107507208733336176461620");
    assert_eq!(end.calls, 1 + 2 * 40 * 41);
    for (key, value) in
        [("moves", json!("four")), ("paths", json!("cover")), ("within", json!([0, 3]))]
    {
        let mut puzzle = json!({ "size": [3, 3], "moves": "right-down" });
        puzzle[key] = value;
        assert!(memoised(puzzle).is_err(), "{key}");
    }
}

#[test]
fn a_weight_is_whole_tenths() {
    assert_eq!([0.0, 1.1, 100.0].map(|it| Weight::try_from(it).unwrap().tenths()), [0, 11, 1000]);
    assert!([-1.0, 1.25, 100.1, f64::NAN].iter().all(|&it| Weight::try_from(it).is_err()));
}
