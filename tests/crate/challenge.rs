use crate::tests::small_puzzles::{Dice, maze};
use mazeways::challenge::{
    Challenge, Replay, Route, built_in, check_sculpt, hint, replay, why_count, why_no_trace,
};
use mazeways::engine::{Budget, count, enumerate};
use mazeways::puzzle::{Cell, Maze, Offset, Path};
use num_bigint::BigUint;
use serde_json::{Value, json};

fn follow(maze: &Maze, text: &str) -> Replay {
    replay(maze, &Route::parse(text, maze).unwrap(), Budget::default()).unwrap()
}

fn all_paths(maze: &Maze) -> Vec<Path> {
    enumerate(maze, &BigUint::ZERO, Budget::default()).unwrap().map(Result::unwrap).collect()
}

/// The cells of each path, and of a loop from each of its cells, either way round.
fn ways_to_draw(maze: &Maze) -> Vec<Vec<Cell>> {
    let paths = all_paths(maze).into_iter().map(|path| path.cells);
    let turns =
        |cells: Vec<Cell>| (0..cells.len()).map(move |by| [&cells[by..], &cells[..by]].concat());
    let both_ways = |cells: Vec<Cell>| [cells.iter().rev().copied().collect(), cells];
    if maze.is_loop() {
        paths.flat_map(turns).flat_map(both_ways).collect()
    } else {
        paths.collect()
    }
}

fn cells(list: &str) -> Vec<Cell> {
    serde_json::from_str(list).unwrap()
}

/// A legal walk of random length, which may be empty.
fn wander(maze: &Maze, dice: &mut Dice) -> Vec<Cell> {
    let (mut walk, mut options) = (Vec::new(), maze.first_cells());
    loop {
        options.retain(|&next| {
            let longer = Route::Cells([&walk[..], &[next]].concat());
            !walk.contains(&next) && replay(maze, &longer, Budget::default()).unwrap().legal
        });
        if options.is_empty() || dice.below(12) == 0 {
            return walk;
        }
        walk.push(options[dice.below(options.len())]);
        maze.moves_from(*walk.last().unwrap(), &mut options);
    }
}

#[test]
fn every_built_in_challenge_can_be_solved() {
    let solutions = [
        ("City blocks", "6"),
        ("The short way", "RRRRRDDDLLDDDRRR"),
        ("Eleven", "[[1, 2]]"),
        ("The scenic routes", "12"),
        ("A pillar in the square", "34"),
        ("Three keys", "LUUUULLRRDDRRUURRLLDDRRDDUULLLLDDRDDRRR"),
        ("One way only", "[[0, 1], [1, 1], [2, 1], [2, 2]]"),
        ("Mow the lawn", "DDDDDRURDRURDRUUULURULLDLULDDRDRU"),
        ("The grand tour", "0"),
        ("Leapfrog", "R2 D3 D U3 R D3 L2 U4 D2 R3 D2"),
        ("On thin ice", "DRDRDLDLRULDULDRULR"),
        ("A round hundred", "[[0, 2], [3, 3]]"),
        (
            "The knight's tour",
            "DR2 UR2 D2L U2L DL2 D2R DR2 U2R U2L DL2 D2L UR2 \
             UR2 D2L DL2 U2L U2R DR2 D2R DL2 U2L D2L UR2 DR2",
        ),
        ("A dozen dozen", "[[0, 2], [1, 2], [3, 2]]"),
    ];
    assert_eq!(built_in().len(), solutions.len());
    for (set, (title, solution)) in built_in().into_iter().zip(solutions) {
        let (maze, budget) = (Maze::new(&set.puzzle).unwrap(), Budget::default());
        let solved = match set.challenge {
            Challenge::Length | Challenge::HandIn { .. } | Challenge::Exercise { .. } => {
                unreachable!("none is built in")
            }
            Challenge::Guess => count(&maze, budget).unwrap().to_string() == solution,
            Challenge::Trace => follow(&maze, solution).solved,
            Challenge::Sculpt { walls, paths } => {
                let before = count(&maze, budget).unwrap().to_string();
                assert!(set.note.replace(',', "").contains(&before), "{title}");
                check_sculpt(&maze, walls, &paths, &cells(solution), budget).unwrap().solved
            }
        };
        assert!(set.title == title && solved, "{title}");
    }
}

#[test]
fn a_route_is_solved_exactly_when_the_engine_lists_it() {
    let mut dice = Dice::new(1);
    for _ in 0..1500 {
        let puzzle = dice.puzzle();
        let maze = maze(puzzle.clone());
        let (paths, drawings) = (all_paths(&maze), ways_to_draw(&maze));
        for path in paths.iter().take(5) {
            let by_cells = replay(&maze, &Route::Cells(path.cells.clone()), Budget::default());
            assert!(by_cells.is_ok_and(|replay| replay.solved && replay.path == *path), "{puzzle}");
            assert!(follow(&maze, &path.moves).solved, "{puzzle} {}", path.moves);
        }
        for _ in 0..10 {
            let mut walk = wander(&maze, &mut dice);
            walk.extend(
                (dice.below(3) == 0).then(|| Cell::new(dice.below(4) as u32, dice.below(4) as u32)),
            );
            let replay = replay(&maze, &Route::Cells(walk.clone()), Budget::default()).unwrap();
            // A loop may be drawn with its first cell again at the end.
            if maze.is_loop() && replay.legal && walk.len() > 3 && walk.first() == walk.last() {
                walk.pop();
            }
            assert_eq!(replay.solved, drawings.contains(&walk), "{puzzle} {walk:?}");
            assert_eq!(replay.legal, replay.path.cells == walk);
        }
    }
}

#[test]
fn every_path_that_is_written_replays() {
    let twice = json!({ "size": [3, 3], "stride": "roll", "moves": [[0, 1], [0, 1], [1, 0]] });
    assert_eq!(all_paths(&maze(twice))[0].moves, "RD");
    let (mut dice, mut replayed) = (Dice::new(4), 0);
    for _ in 0..20_000 {
        let mut puzzle = dice.puzzle();
        // So few offsets to choose from that they often repeat, or point the same way.
        let sides = [[0, 1], [1, 0], [0, -1], [-1, 0]];
        let offsets = [sides, [[1, 1], [0, 2], [2, 2], [-2, 1]]].concat();
        let among = [4, 8][dice.below(2)];
        let moves = Vec::from_iter((0..2 + dice.below(5)).map(|_| offsets[dice.below(among)]));
        if dice.below(4) > 0 && puzzle["shape"] != "loop" {
            puzzle["moves"] = json!(moves);
        }
        if dice.below(2) == 0 {
            puzzle["starts"] = json!([[0, 0], [0, 1]]);
        }
        let maze = maze(puzzle.clone());
        for path in enumerate(&maze, &BigUint::ZERO, Budget::default())
            .unwrap()
            .take(100)
            .map(Result::unwrap)
        {
            let replay = follow(&maze, &path.moves);
            // Moves do not say which start they leave.
            let is_same = replay.path == path || maze.first_cells().len() > 1;
            assert!(replay.solved && is_same, "{puzzle} {path:?}");
            replayed += 1;
        }
    }
    assert!(replayed > 20_000);
}

#[test]
fn a_ball_crosses_a_vast_board_and_stops_where_single_steps_would() {
    let last = 999_999_999;
    let vast = maze(
        json!({ "size": [last + 1, last + 1], "walls": [[0, 500_000_000]], "stride": "roll" }),
    );
    let stops = [[0, 0], [0, 499_999_999], [last, 499_999_999], [last, last]];
    assert_eq!(follow(&vast, "RDR").path.cells, stops.map(Cell::from));

    // This board is just too large to store. Its marks lie round the middle, where the rolls aim.
    let mut dice = Dice::new(5);
    for _ in 0..2000 {
        let mut near = || [1100 + dice.below(7), 1100 + dice.below(7)];
        let (walls, goal, [a, b], aim) = ([near(), near()], near(), [near(), near()], near());
        let [down, right] = [(); 2].map(|()| [-2, -1, -1, 0, 0, 1, 1, 3][dice.below(8)]);
        let (by, drops) = (Offset(down, right), dice.below(2) == 0);
        if by == Offset(0, 0) {
            continue;
        }
        let corners = ["cut", "one-side", "never"][dice.below(3)];
        let puzzle = json!({
            "size": [2300, 2301], "walls": walls, "goals": [goal], "moves": [by], "corners": corners,
            "fences": [(a[0], a[1], "R"), (b[0], b[1], "D")],
            "stride": if drops { "roll-drop" } else { "roll" },
        });
        let maze = maze(puzzle.clone());
        let from =
            Cell::new((aim[0] as i32 - 50 * down) as u32, (aim[1] as i32 - 50 * right) as u32);
        let step = |&at: &Cell| maze.step(at, by).filter(|_| !(drops && maze.is_goal(at)));
        let mut landings = Vec::new();
        maze.moves_from(from, &mut landings);
        assert_eq!(
            landings.pop(),
            std::iter::successors(Some(from), step).last(),
            "{puzzle} {from}"
        );
    }
}

#[test]
fn each_fault_has_its_own_reason() {
    let with = |rules: Value| {
        let mut puzzle = json!({ "grid": ["S#..", "....", "..G."], "fences": [[1, 0, "D"]] });
        puzzle.as_object_mut().unwrap().extend(rules.as_object().unwrap().clone());
        maze(puzzle)
    };
    let faults = [
        (json!({}), "R", "Move 1, from row 1, column 1, is not allowed: a wall is in the way."),
        (json!({}), "DD", "Move 2, from row 2, column 1, is not allowed: a fence"),
        (json!({}), "DL", "leave the board"),
        (json!({}), "DRL", "row 2, column 1 was already visited"),
        (json!({}), "DRDRR", "ends on the first goal"),
        (json!({}), "DR", "has not reached a goal"),
        (json!({}), "(1, 0) -> (1, 1)", "at (1, 0), which is not a start: the start is (0, 0)"),
        (json!({}), "(0, 0) -> (1, 1)", "no such move"),
        (json!({ "moves": "right-down" }), "DRRU", "no such move"),
        (json!({ "moves": "eight", "corners": "never" }), "DR", "corner rule"),
        (json!({ "stride": "jump-exact" }), "R2", "exactly 1 step"),
        (
            json!({ "stride": "roll" }),
            "0,0 1,0 1,1",
            "Move 2, from (1, 0), is not allowed: the ball stops at (1, 3)",
        ),
        (json!({}), "{r0c0, r1c0, r0c0}", "(0, 0) was already visited"),
        (json!({ "paths": "shortest" }), "DRRRDL", "2 moves longer"),
        (
            json!({ "paths": "shortest", "moves": "eight", "length": "distance" }),
            "D R D R",
            "is 4 long",
        ),
        (json!({ "paths": "cover" }), "DRDR", "6 cells uncovered"),
        (json!({ "arrows": [[1, 0, "U"]] }), "DR", "no arrow on this cell points that way"),
        (
            json!({ "climb": [1, null] }),
            "D",
            "would change by 0, but the change must be at least 1",
        ),
        (json!({ "visits": [[0, 3]] }), "DRDR", "It misses row 1, column 4"),
        (json!({ "checkpoints": [[1, 3], [1, 1]] }), "DR", "checkpoint 1 comes first"),
        (
            json!({ "within": [null, 3] }),
            "DRDR",
            "Move 4, from row 3, column 2, is not allowed: a path has at most 3",
        ),
        (json!({ "within": [6, null] }), "DRDR", "2 moves too short"),
        (json!({ "paths": "longest" }), "DRDR", "4 moves shorter than a longest path"),
        (
            json!({ "paths": "shortest", "length": "cost" }),
            "DRRRDL",
            "costs 7, and a cheapest path costs 5",
        ),
        (json!({ "shape": "loop" }), "DRU", "the loop is not closed"),
    ];
    for (rules, route, reason) in faults {
        let Replay { solved, message, .. } = follow(&with(rules), route);
        assert!(!solved && message.contains(reason), "{route}: {message}");
    }
    let (down, to_goal) = ("[[0, 0], [1, 0], [1, 1]]", "[[0, 0], [1, 0], [1, 1], [1, 2], [2, 2]]");
    let for_players = [
        (json!({}), "[[0, 0], [0, 1]]", "A wall is in the way."),
        (json!({}), "[[0, 0], [1, 1]]", "That cell is not one move away."),
        (json!({}), "[[0, 0], [1, 0], [0, 0]]", "You have already been there."),
        (json!({ "stride": "roll" }), down, "The ball stops at another cell."),
        (json!({ "checkpoints": [[1, 3], [1, 1]] }), down, "Go to number 1 first."),
        (
            json!({ "checkpoints": [[1, 3]] }),
            to_goal,
            "You reached the goal, but you missed number 1.",
        ),
        (json!({ "visits": [[1, 3]] }), to_goal, "You reached the goal, but you missed 1 star."),
        (
            json!({ "paths": "cover" }),
            to_goal,
            "You reached the goal, but 6 cells are still empty.",
        ),
    ];
    for (rules, route, message) in for_players {
        let drawn = replay(&with(rules), &Route::Drawn(cells(route)), Budget::default());
        assert_eq!(drawn.unwrap().message, message);
    }
}

#[test]
fn a_route_is_read_as_people_write_it() {
    let four = maze(json!({ "size": [2, 3] }));
    let written = [
        "drr",
        "\u{feff}\"DRR\"\r\n",
        "D, R, R",
        "['D', 'R', 'R']",
        "D -> R -> R",
        "Down -> Right -> Right",
        "Path: DRR",
        "0.0,0.0\n1.0,0.0\n1.0,1.0\n1.0,2.0",
        "path = [(0,0), (1,0), (1,1), (1,2)]",
        "My path (week 3)\r\n=====\r\nDRR\r\nLength: 3",
        "Exported 2024-03-01 10:30\nrow,column\n0,0\n1,0\n1,1\n1,2",
        "Why does this fail?\n\n```text\nD\nR\nR\n```\nThanks.",
        "```DRR```",
        "D\nR\nR\n",
        "[[0,0],[1,0],[1,1],[1,2]]",
        "(0, 0) -> (1, 0) -> (1, 1) -> (1, 2)",
        "0\t0\n1\t0\n1\t1\n1\t2",
        "['South', 'East', 'East']",
        "Path found with total cost of 3 in 0.0 seconds\n[south, east, east]\nScore: 507",
        "[Directions.SOUTH, Directions.EAST, Directions.EAST]",
        "[s, e, e]",
        "Time: 2 s\nMoves: SEE\nThanks.",
        "{r0c0, r1c0, r1c1, r1c2}",
        "Solution:\nR0C0\nR1C0\nR1C1\nR1C2\n",
        "(0, 0) -> (1, 0) -> (1, 1) -> (1, 2) -> MID",
        "YES\r\n3\r\nDRR\r\n",
        "YES 3 DRR",
    ];
    for text in written {
        assert_eq!(follow(&four, text), follow(&four, "DRR"), "{text}");
    }
    let eight = maze(json!({ "size": [3, 3], "moves": "eight" }));
    for text in ["SE, N, SW", "['SouthEast', 'North', 'south-west']", "DownRight Up DownLeft"] {
        assert_eq!(follow(&eight, text).path.moves, "DR U DL", "{text}");
    }
    let unclear = [
        (&four, "DRX", "move 3: cannot read `X`"),
        (&four, "DR2", "move 3: cannot read `2`"),
        (&four, "Dé", "move 2"),
        (&four, "DRX\nR", "move 3: cannot read `X`"),
        (&four, "D\noops\nR", "move 2: cannot read `O`"),
        (&four, "NaN,0\n1,0", "cannot read `N`"),
        (&four, "no path", "move 1: cannot read `N`"),
        (&four, "D\x1b", "cannot read `\\u{1b}`"),
        (&four, "SDD", "move 1: cannot read `S`"),
        (&four, "NO\n", "check it as an answer"),
        (&four, "{r0c0, r1cx}", "cannot read `R1CX`"),
        (&four, "0 0 1", "no column"),
        (&four, "(0, 0), (-1, 0)", "negative"),
        (&eight, "DDRR", "spaces between them"),
    ];
    for (maze, text, cause) in unclear {
        assert!(Route::parse(text, maze).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn the_solutions_of_a_course_are_shortest_paths() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/courses");
    for name in ["5x7", "13x39"] {
        let read = |ending| std::fs::read_to_string(format!("{folder}/{name}.{ending}")).unwrap();
        let (rows, solution) = (read("maze"), read("soln"));
        let rows = rows.replace('@', "#").replace('-', ".");
        let maze = maze(json!({ "grid": Vec::from_iter(rows.lines()), "paths": "shortest" }));
        assert!(follow(&maze, &solution).solved, "{name}");
    }
}

#[test]
fn a_hint_takes_back_no_more_than_it_must_and_leads_to_a_path() {
    let mut dice = Dice::new(2);
    for _ in 0..3000 {
        let puzzle = dice.puzzle();
        let maze = maze(puzzle.clone());
        let (paths, walk) = (ways_to_draw(&maze), wander(&maze, &mut dice));
        let can_finish = |begun: &[Cell]| paths.iter().any(|path| path.starts_with(begun));
        let kept = (0..=walk.len()).rfind(|&length| can_finish(&walk[..length])).unwrap_or(0);

        let hint = hint(&maze, &Route::Cells(walk.clone()), Budget::default()).unwrap();
        assert_eq!(hint.take_back, walk.len() - kept, "{puzzle} {walk:?}");
        match hint.next {
            Some(next) => assert!(can_finish(&[&walk[..kept], &[next]].concat()), "{puzzle}"),
            None => {
                assert!(paths.is_empty() || paths.iter().any(|path| *path == walk[..kept]))
            }
        }
    }
}

#[test]
fn sculpting_has_rules() {
    let maze = maze(json!({ "grid": ["S..", "..#", "..G"], "moves": "right-down" }));
    let check = |added| check_sculpt(&maze, 2, &1_u32.into(), &cells(added), Budget::default());
    let outcomes = [
        ("[]", Some(3_u32), "3 paths: 2 too many, with 2 walls to spare."),
        ("[[2, 1]]", Some(0), "0 paths: 1 too few, with 1 wall to spare."),
        ("[[1, 1]]", Some(1), "Exactly 1 path, with 1 wall."),
        (
            "[[1, 1], [0, 1], [0, 2]]",
            None,
            "Only 2 walls may be added. Take one of yours back first.",
        ),
        ("[[2, 2]]", None, "A wall cannot go on a start or a goal."),
        ("[[1, 2]]", None, "There is already a wall at row 2, column 3."),
    ];
    for (added, count, message) in outcomes {
        let sculpture = check(added).unwrap();
        assert_eq!(sculpture.solved, count == Some(1));
        assert_eq!((sculpture.count, &*sculpture.message), (count.map(BigUint::from), message));
    }
    assert!(check("[[3, 0]]").unwrap_err().to_string().contains("outside"));
}

#[test]
fn the_parts_of_a_count_add_up_to_it() {
    let why = |maze: &Maze| why_count(maze, Budget::default()).unwrap();
    assert_eq!(
        why(&maze(json!({ "grid": ["S...", "#...", "#..G"], "moves": "right-down" }))),
        "The 6 paths go the same way as far as row 1, column 2: 3 going D and 3 going R."
    );
    let (mut dice, mut sums) = (Dice::new(3), 0);
    for _ in 0..1500 {
        let maze = maze(dice.puzzle());
        let (total, why) = (all_paths(&maze).len(), why(&maze));
        if let (2.., Some((_, terms))) = (total, why.split_once(':')) {
            let words: Vec<_> = terms.split(' ').collect();
            let terms =
                words.windows(2).filter(|pair| ["going", "from", "that"].contains(&pair[1]));
            assert_eq!(
                terms.map(|pair| pair[0].replace(',', "").parse::<usize>().unwrap()).sum::<usize>(),
                total,
                "{why}"
            );
            sums += 1;
        }
    }
    assert!(sums > 100);
}

#[test]
fn a_trace_that_cannot_be_played_says_why() {
    let why = |puzzle| why_no_trace(&maze(puzzle), Budget::default()).unwrap();
    for (puzzle, cause) in [
        (json!({ "grid": ["S#G"] }), "no path"),
        (json!({ "size": [4, 4], "paths": "cover" }), "no path"),
        (json!({ "size": [1, 1], "paths": "cover" }), "0 moves"),
        (json!({ "size": [2, 2], "starts": [[0, 0], [1, 1]] }), "0 moves"),
        (json!({ "size": [2, 2], "goals": "any", "paths": "shortest" }), "0 moves"),
        (json!({ "size": [2, 2], "goals": "any" }), "0 moves"),
        (json!({ "size": [3, 3], "paths": "meet" }), "two walkers"),
    ] {
        assert!(why(puzzle).is_some_and(|why| why.contains(cause)), "{cause}");
    }
    assert_eq!(why(json!({ "size": [30, 30] })), None);
    assert_eq!(why(json!({ "size": [2, 2], "goals": "any", "paths": "cover" })), None);
}
