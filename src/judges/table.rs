//! The table of judges. Each has the bounds of its statement; docs/checking.md gives those that
//! were chosen where a statement has none.

use super::answer::{Answer, Wording};
use super::bounds::{has_free_ends, is_trail_map, runs_backwards};
use super::{Bounds, Judge, Outline};
use crate::error::{Result, bad_input};
use crate::formats::{Extra, Framing, Header, InputFormat, Legend, Lettering, MatrixEnds};
use crate::puzzle::{Interval, Measure, MoveSet, Moves, Offset, Paths, Rules, Stride};
use MatrixEnds::*;

impl Judge {
    /// The problem with this ID, in any letter case.
    pub fn find(id: &str) -> Result<&'static Judge> {
        JUDGES.iter().find(|judge| judge.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
            let ids: Vec<&str> = JUDGES.iter().map(|judge| judge.id).collect();
            bad_input!("unknown judge `{id}`, expected one of {}", ids.join(", "))
        })
    }
}

fn right_down() -> Rules {
    Rules { moves: Moves::Name(MoveSet::RightDown), ..Rules::default() }
}

fn shortest() -> Rules {
    Rules { paths: Paths::Shortest, ..Rules::default() }
}

fn shortest_roll() -> Rules {
    Rules { stride: Stride::Roll, length: Measure::Distance, ..shortest() }
}

fn cheapest() -> Rules {
    Rules { length: Measure::Cost, ..shortest() }
}

fn cheapest_right_down() -> Rules {
    Rules { moves: Moves::Name(MoveSet::RightDown), ..cheapest() }
}

fn dearest() -> Rules {
    Rules { paths: Paths::Longest, ..cheapest() }
}

fn rising() -> Rules {
    Rules { climb: Interval(Some(1), None), ..Rules::default() }
}

const ZERO_WALL: Legend = Legend::Pair { wall: 0, open: 1 };
const ONE_WALL: Legend = Legend::Pair { wall: 1, open: 0 };

const PRIME: u32 = 1_000_000_007;
const MODULO_PRIME: Answer = Answer::CountModulo(PRIME);
const TRUE_OR_FALSE: Answer = Answer::Reachable("true", "false");

const fn matrix(name: &'static str, legend: Legend, ends: MatrixEnds) -> InputFormat {
    InputFormat::Matrix { name, legend, ends }
}

/// `marks` are for an open cell, a wall, a start and a goal.
const fn letters(
    frame: Framing,
    marks: &'static [u8; 4],
    extra: Extra,
    ends: MatrixEnds,
) -> InputFormat {
    InputFormat::Letters { frame, lettering: Lettering { marks, extra }, ends }
}

const TREASURE_MAP: InputFormat = letters(Framing::SizeAndStart, b".X t", Extra::Nothing, AnyGoals);
const TREASURE_BOUNDS: Bounds = Bounds::rectangles(1, 200).with_open_ends();

/// Jutge states these problems in English and Catalan. Its other three print the same in each.
const fn treasure_wordings(english: &'static str, catalan: &'static str) -> [Wording; 2] {
    [
        Wording { label: english, none: "no treasure can be reached" },
        Wording { label: catalan, none: "no es pot arribar a cap tresor" },
    ]
}

/// Every problem that Mazeways knows.
pub static JUDGES: [Judge; 40] = [
    Judge {
        id: "jutge-p88921",
        title: "Jutge P88921: paths up and left",
        functions: &[],
        format: InputFormat::Grid { is_square: false, symbols: ['.', '.', 'X'], last: "0 0\n" },
        rules: || Rules { moves: Moves::Name(MoveSet::UpLeft), ..Rules::default() },
        answer: Answer::CountBelow(1_000_000, "!!!"),
        bounds: Bounds { has_path: true, ..Bounds::rectangles(2, 40).with_open_ends() },
    },
    Judge {
        id: "jutge-p70690",
        title: "Jutge P70690: is a treasure in reach?",
        functions: &[],
        format: TREASURE_MAP,
        rules: shortest,
        answer: Answer::Reachable("yes", "no"),
        bounds: TREASURE_BOUNDS,
    },
    Judge {
        id: "jutge-p60796",
        title: "Jutge P60796: the nearest treasure",
        functions: &[],
        format: TREASURE_MAP,
        rules: shortest,
        answer: Answer::NearestTreasure(&treasure_wordings(
            "minimum distance:",
            "distancia minima:",
        )),
        bounds: TREASURE_BOUNDS,
    },
    Judge {
        id: "jutge-p90766",
        title: "Jutge P90766: the treasures in reach",
        functions: &[],
        format: TREASURE_MAP,
        rules: shortest,
        answer: Answer::GoalsInReach,
        bounds: TREASURE_BOUNDS,
    },
    Judge {
        id: "jutge-p39846",
        title: "Jutge P39846: the farthest treasure",
        functions: &[],
        format: TREASURE_MAP,
        rules: shortest,
        answer: Answer::FarthestTreasure(&treasure_wordings(
            "maximum distance:",
            "distancia maxima:",
        )),
        bounds: TREASURE_BOUNDS,
    },
    Judge {
        id: "komal-is7",
        title: "KöMaL I/S.7, USACO: Grazing Patterns",
        functions: &[],
        format: InputFormat::Walls(Header::Fixed(5)),
        rules: || Rules { paths: Paths::Meet, ..Rules::default() },
        answer: Answer::Count,
        bounds: Bounds {
            has_even_walls: true,
            ..Bounds::squares(5, 5).with_open_ends().with_walls(0, 22)
        },
    },
    Judge {
        id: "gfg-rat-paths",
        title: "GeeksforGeeks: Rat in a Maze, every path",
        functions: &["ratInMaze", "findPath"],
        format: matrix("maze", ZERO_WALL, Usual),
        rules: Rules::default,
        answer: Answer::AllMoves,
        bounds: Bounds::squares(2, 5),
    },
    Judge {
        id: "gfg-rat-reach",
        title: "GeeksforGeeks: Rat in a Maze, is there a path?",
        functions: &["solve"],
        format: matrix("maze", ZERO_WALL, Optional(["source", "destination"])),
        rules: right_down,
        answer: Answer::Reachable("Yes", "No"),
        bounds: Bounds::squares(1, 10),
    },
    Judge {
        id: "gfg-rat-matrix",
        title: "GeeksforGeeks: Rat in a Maze, the solution matrix",
        functions: &["solve"],
        format: matrix("maze", ZERO_WALL, Usual),
        rules: right_down,
        answer: Answer::AnyMatrix,
        bounds: Bounds::squares(1, 10),
    },
    Judge {
        id: "gfg-rat-jumps",
        title: "GeeksforGeeks: Rat in a Maze with jumps",
        functions: &["ShortestDistance", "shortestDist"],
        format: matrix("maze", Legend::Jumps, Usual),
        rules: || Rules {
            moves: Moves::List(vec![Offset(0, 1), Offset(1, 0)]),
            stride: Stride::Jump,
            ..Rules::default()
        },
        answer: Answer::FirstMatrix,
        bounds: Bounds { largest_number: 20, ..Bounds::squares(1, 50) },
    },
    Judge {
        id: "gfg-count-ways",
        title: "GeeksforGeeks: count the ways through a maze",
        functions: &["solve"],
        format: matrix("maze", Legend::Pair { wall: -1, open: 0 }, Usual),
        rules: right_down,
        answer: Answer::Count,
        bounds: Bounds::rectangles(1, 15),
    },
    Judge {
        id: "gfg-binary-maze",
        title: "GeeksforGeeks: shortest path in a binary maze",
        functions: &["shortestPath"],
        format: matrix("grid", ZERO_WALL, Named(["source", "destination"])),
        rules: shortest,
        answer: Answer::Shortest(0),
        // Editions of the statement differ on whether the source is open. This keeps within them all.
        bounds: Bounds { may_share_ends: true, ..Bounds::rectangles(1, 500).with_open_ends() },
    },
    Judge {
        id: "gfg-corner-to-middle",
        title: "GeeksforGeeks: from a corner to the middle",
        functions: &["solve"],
        format: matrix("maze", Legend::NoWalls, CornersToMiddle),
        rules: || Rules { stride: Stride::JumpExact, ..Rules::default() },
        answer: Answer::AllCells,
        bounds: Bounds {
            shape: Outline::OddSquare,
            largest_number: 8,
            ..Bounds::squares(3, 9).with_walls(0, 0)
        },
    },
    Judge {
        id: "leetcode-62",
        title: "LeetCode 62: Unique Paths",
        functions: &["uniquePaths"],
        format: InputFormat::Size,
        rules: right_down,
        answer: Answer::Count,
        bounds: Bounds::rectangles(1, 100).with_walls(0, 0).with_small_count(),
    },
    Judge {
        id: "leetcode-63",
        title: "LeetCode 63: Unique Paths II",
        functions: &["uniquePathsWithObstacles"],
        format: matrix("obstacleGrid", ONE_WALL, Usual),
        rules: right_down,
        answer: Answer::Count,
        bounds: Bounds::rectangles(1, 100).with_small_count(),
    },
    Judge {
        id: "leetcode-64",
        title: "LeetCode 64: Minimum Path Sum",
        functions: &["minPathSum"],
        format: matrix("grid", Legend::NoWalls, Usual),
        rules: cheapest_right_down,
        answer: Answer::Shortest(0),
        bounds: Bounds::rectangles(1, 200).with_numbers(0, 200),
    },
    Judge {
        id: "leetcode-329",
        title: "LeetCode 329: Longest Increasing Path in a Matrix",
        functions: &["longestIncreasingPath"],
        format: matrix("matrix", Legend::NoWalls, Anywhere),
        rules: || Rules { paths: Paths::Longest, ..rising() },
        answer: Answer::Longest(1, "0"),
        bounds: Bounds::rectangles(1, 200).with_numbers(0, i32::MAX as u32),
    },
    Judge {
        id: "leetcode-490",
        title: "LeetCode 490: The Maze",
        functions: &["hasPath"],
        format: matrix("maze", ONE_WALL, Named(["start", "destination"])),
        rules: || Rules { stride: Stride::Roll, ..Rules::default() },
        answer: TRUE_OR_FALSE,
        bounds: Bounds::rectangles(1, 100).with_open_ends(),
    },
    Judge {
        id: "leetcode-499",
        title: "LeetCode 499: The Maze III",
        functions: &["findShortestWay"],
        format: matrix("maze", ONE_WALL, Named(["ball", "hole"])),
        rules: || Rules { stride: Stride::RollDrop, ..shortest_roll() },
        answer: Answer::QuotedMoves,
        bounds: Bounds::rectangles(1, 100).with_open_ends(),
    },
    Judge {
        id: "leetcode-505",
        title: "LeetCode 505: The Maze II",
        functions: &["shortestDistance"],
        format: matrix("maze", ONE_WALL, Named(["start", "destination"])),
        rules: shortest_roll,
        answer: Answer::Shortest(0),
        bounds: Bounds::rectangles(1, 100).with_open_ends(),
    },
    Judge {
        id: "leetcode-980",
        title: "LeetCode 980: Unique Paths III",
        functions: &["uniquePathsIII"],
        format: matrix("grid", Legend::Marked, Usual),
        rules: || Rules { paths: Paths::Cover, ..Rules::default() },
        answer: Answer::Count,
        bounds: Bounds { most_cells: 20, ..Bounds::rectangles(1, 20).with_open_ends() },
    },
    Judge {
        id: "leetcode-1036",
        title: "LeetCode 1036: Escape a Large Maze",
        functions: &["isEscapePossible"],
        format: InputFormat::Blocked,
        rules: Rules::default,
        answer: TRUE_OR_FALSE,
        bounds: Bounds::squares(1_000_000, 1_000_000).with_open_ends().with_walls(0, 200),
    },
    Judge {
        id: "leetcode-1091",
        title: "LeetCode 1091: Shortest Path in Binary Matrix",
        functions: &["shortestPathBinaryMatrix"],
        format: matrix("grid", ONE_WALL, Usual),
        rules: || Rules { moves: Moves::Name(MoveSet::Eight), ..shortest() },
        answer: Answer::Shortest(1),
        bounds: Bounds::squares(1, 100),
    },
    Judge {
        id: "leetcode-1219",
        title: "LeetCode 1219: Path with Maximum Gold",
        functions: &["getMaximumGold"],
        format: matrix("grid", Legend::Wall(0), Anywhere),
        rules: dearest,
        answer: Answer::Longest(0, "0"),
        bounds: Bounds {
            least_number: 1,
            largest_number: 100,
            most_open_cells: 25,
            ..Bounds::rectangles(1, 15)
        },
    },
    Judge {
        id: "leetcode-1301",
        title: "LeetCode 1301: Number of Paths with Max Score",
        functions: &["pathsWithMaxScore"],
        format: letters(Framing::Strings("board"), b" XSE", Extra::Digits, Backwards),
        rules: || Rules {
            moves: Moves::List(vec![Offset(0, -1), Offset(-1, 0), Offset(-1, -1)]),
            ..dearest()
        },
        answer: Answer::BestAndCount(PRIME),
        bounds: Bounds {
            least_number: 1,
            largest_number: 9,
            promise: runs_backwards,
            ..Bounds::squares(2, 100).with_open_ends()
        },
    },
    Judge {
        id: "leetcode-1730",
        title: "LeetCode 1730: Shortest Path to Get Food",
        functions: &["getFood"],
        format: letters(Framing::Lists("grid"), b"OX*#", Extra::Nothing, AnyGoals),
        rules: shortest,
        answer: Answer::Shortest(0),
        bounds: Bounds::rectangles(1, 200).with_open_ends(),
    },
    Judge {
        id: "leetcode-1926",
        title: "LeetCode 1926: Nearest Exit from Entrance in Maze",
        functions: &["nearestExit"],
        format: letters(Framing::Lists("maze"), b".+  ", Extra::Nothing, ToBorder("entrance")),
        rules: shortest,
        answer: Answer::Shortest(0),
        bounds: Bounds::rectangles(1, 100).with_open_ends(),
    },
    Judge {
        id: "leetcode-2290",
        title: "LeetCode 2290: Minimum Obstacle Removal to Reach Corner",
        functions: &["minimumObstacles"],
        format: matrix("grid", Legend::NoWalls, Usual),
        rules: cheapest,
        answer: Answer::Shortest(0),
        bounds: Bounds {
            most_cells: 100_000,
            promise: has_free_ends,
            ..Bounds::rectangles(1, 100_000).with_numbers(0, 1)
        },
    },
    Judge {
        id: "leetcode-2328",
        title: "LeetCode 2328: Number of Increasing Paths in a Grid",
        functions: &["countPaths"],
        format: matrix("grid", Legend::NoWalls, Anywhere),
        rules: rising,
        answer: MODULO_PRIME,
        bounds: Bounds {
            most_cells: 100_000,
            ..Bounds::rectangles(1, 1000).with_numbers(1, 100_000)
        },
    },
    Judge {
        id: "cses-1078",
        title: "CSES 1078: Grid Paths II",
        functions: &[],
        format: InputFormat::Walls(Header::Square),
        rules: right_down,
        answer: MODULO_PRIME,
        bounds: Bounds::squares(2, 1_000_000).with_open_ends().with_walls(1, 1000),
    },
    Judge {
        id: "cses-1193",
        title: "CSES 1193: Labyrinth",
        functions: &[],
        format: InputFormat::Grid { is_square: false, symbols: ['A', 'B', '#'], last: "" },
        rules: shortest,
        answer: Answer::LengthAndMoves,
        bounds: Bounds::rectangles(1, 1000).with_open_ends(),
    },
    Judge {
        id: "cses-1638",
        title: "CSES 1638: Grid Paths I",
        functions: &[],
        format: InputFormat::Grid { is_square: true, symbols: ['.', '.', '*'], last: "" },
        rules: right_down,
        answer: MODULO_PRIME,
        bounds: Bounds::squares(1, 1000),
    },
    Judge {
        id: "atcoder-dp-h",
        title: "AtCoder DP H: Grid 1",
        functions: &[],
        format: InputFormat::Grid { is_square: false, symbols: ['.', '.', '#'], last: "" },
        rules: right_down,
        answer: MODULO_PRIME,
        bounds: Bounds::rectangles(2, 1000).with_open_ends(),
    },
    Judge {
        id: "atcoder-dp-y",
        title: "AtCoder DP Y: Grid 2",
        functions: &[],
        format: InputFormat::Walls(Header::Rectangle),
        rules: right_down,
        answer: MODULO_PRIME,
        bounds: Bounds::rectangles(2, 100_000).with_open_ends().with_walls(1, 3000),
    },
    Judge {
        id: "euler-81",
        title: "Project Euler 81: Path Sum, Two Ways",
        functions: &[],
        format: InputFormat::Csv,
        rules: cheapest_right_down,
        answer: Answer::Shortest(0),
        bounds: Bounds::squares(2, 80).with_numbers(1, 9999),
    },
    Judge {
        id: "euler-83",
        title: "Project Euler 83: Path Sum, Four Ways",
        functions: &[],
        format: InputFormat::Csv,
        rules: cheapest,
        answer: Answer::Shortest(0),
        bounds: Bounds::squares(2, 80).with_numbers(1, 9999),
    },
    Judge {
        id: "aoc-2021-15",
        title: "Advent of Code 2021, day 15: Chiton",
        functions: &[],
        format: letters(Framing::Lines, b"    ", Extra::Digits, Usual),
        rules: cheapest,
        answer: Answer::CostAfterStart,
        bounds: Bounds::squares(2, 100).with_numbers(1, 9),
    },
    Judge {
        id: "aoc-2022-12",
        title: "Advent of Code 2022, day 12: Hill Climbing Algorithm",
        functions: &[],
        format: letters(Framing::Lines, b"  SE", Extra::Heights, Usual),
        rules: || Rules { climb: Interval(None, Some(1)), ..shortest() },
        answer: Answer::Shortest(0),
        bounds: Bounds { has_path: true, ..Bounds::rectangles(1, 200).with_numbers(1, 26) },
    },
    Judge {
        id: "aoc-2023-23",
        title: "Advent of Code 2023, day 23: A Long Walk",
        functions: &[],
        format: letters(Framing::Lines, b".#  ", Extra::Arrows, TopToBottom),
        rules: || Rules { paths: Paths::Longest, ..Rules::default() },
        answer: Answer::Longest(0, "-1"),
        bounds: Bounds { has_path: true, promise: is_trail_map, ..Bounds::rectangles(3, 141) },
    },
    Judge {
        id: "aoc-2024-10",
        title: "Advent of Code 2024, day 10: Hoof It, part two",
        functions: &[],
        format: letters(Framing::Lines, b" .  ", Extra::Digits, Numbered([0, 9])),
        rules: || Rules { climb: Interval(Some(1), Some(1)), ..Rules::default() },
        answer: Answer::Count,
        bounds: Bounds::rectangles(2, 60).with_numbers(0, 9),
    },
];
