//! Finds the start and the goal among a program's arguments, as in `solve(maze, 0, 0, 4, 6)`.

use crate::formats::{CLOSING, OPENING, is_in_name, number};
use crate::reader::board::grid::excerpt;
use crate::reader::board::scan::{GOAL, Literal, START, Statement, Value};
use crate::reader::{Case, Certainty, GivenEnd, Source};

const MAX_CALLS: usize = 10_000;
/// A function whose name holds one of these is taken to search the maze.
const SEARCHES: [&str; 8] = ["solve", "search", "dfs", "bfs", "path", "travers", "explore", "maze"];

pub struct FunctionCall<'a> {
    pub name: &'a str,
    /// Split at each comma and bracket, so a cell is two arguments however it is written.
    arguments: Vec<&'a str>,
}

/// The calls outside the boards' own text that have two consecutive numbers as arguments.
pub fn find<'a>(source: Source<'a>, boards: &[(usize, &Statement<'a>)]) -> Vec<FunctionCall<'a>> {
    if boards.is_empty() {
        return Vec::new();
    }
    let (mut code, mut from) = (Vec::new(), &source.text[..0]);
    for (_, board) in boards {
        if let Value::Literal(Literal { rows, .. }) | Value::Bare(rows) = &board.value
            && source.is_before(from, rows[0])
        {
            code.push(source.between(from, rows[0]));
            from = rows[rows.len() - 1];
        }
    }
    code.push(&source.from(from)[from.len()..]);
    let calls = code.into_iter().flat_map(|code| {
        code.match_indices('(')
            .filter_map(|(at, _)| FunctionCall::new(&code[..at], excerpt(&code[at..])))
    });
    calls.take(MAX_CALLS).filter(|call| call.pairs().next().is_some()).collect()
}

impl<'a> FunctionCall<'a> {
    /// Reads a call whose name ends `before`, and whose opening bracket begins `text`.
    fn new(before: &'a str, text: &'a str) -> Option<Self> {
        let name = &before[before.trim_end_matches(is_in_name).len()..];
        let mut depth = 0;
        let is_end = |letter| {
            depth += i32::from(OPENING.contains(&letter)) - i32::from(CLOSING.contains(&letter));
            depth == 0
        };
        let inside = text.get(1..text.find(is_end)?).filter(|_| !name.is_empty())?;
        let pieces = inside.split(|it| it == ',' || OPENING.contains(&it) || CLOSING.contains(&it));
        Some(FunctionCall {
            name,
            arguments: pieces.map(str::trim).filter(|it| !it.is_empty()).collect(),
        })
    }

    fn pairs(&self) -> impl Iterator<Item = GivenEnd<'a>> {
        let runs = self.arguments.split(|it| number(it).is_none());
        runs.flat_map(|run| run.chunks_exact(2)).filter_map(|pair| {
            let pairs = vec![[number(pair[0])?, number(pair[1])?]];
            Some(GivenEnd { at: pair[0], pairs, certainty: Certainty::Passed })
        })
    }

    fn name_has(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.name.to_ascii_lowercase().contains(word))
    }

    /// Whether the call is like `grid.setWalkableAt(0, 1, false)` or `add_wall(2, 3)`.
    pub fn places_wall(&self) -> bool {
        self.name_has(&["set", "add", "remove"]) && self.name_has(&["wall", "walkable", "obstacle"])
    }

    /// The start and the goal that the call may give on a board of this size. Many calls take two
    /// small numbers, so a single cell counts only if the call `is_search`.
    fn ends(
        &self,
        (rows, columns): (u32, u32),
        is_search: bool,
    ) -> Option<[Option<GivenEnd<'a>>; 2]> {
        let [rows, columns] = [rows, columns].map(i64::from);
        let is_cell =
            |given: &GivenEnd| given.pairs[0].iter().all(|it| (0..=rows.max(columns)).contains(it));
        let mut cells = self.pairs().filter(is_cell).skip_while(|it| it.pairs == [[rows, columns]]);
        let start = cells.next()?;
        if let Some(goal) = cells.next().filter(|goal| goal.pairs != start.pairs) {
            return Some([Some(start), Some(goal)]);
        }
        // In `solve(maze, 0, 2, n - 1, 0)` the goal is computed.
        let sum =
            self.arguments.iter().find(|it| it.contains('-') && it.ends_with(char::is_numeric));
        let goal =
            sum.map(|&at| GivenEnd { at, pairs: Vec::new(), certainty: Certainty::Unordered });
        is_search.then_some([Some(start), goal])
    }
}

/// Gives a case that has no ends those of the likeliest call. Unless the board `is_alone` in the
/// text, the call must come after the board and have its name as an argument.
pub fn fill<'a>(
    source: Source,
    calls: &[FunctionCall<'a>],
    board: &str,
    is_alone: bool,
    case: &mut Case<'a>,
) {
    let ends = |call: &FunctionCall<'a>| {
        let has_board = call.arguments.contains(&board);
        let is_own = is_alone || has_board && source.is_before(board, call.name);
        call.ends(case.size(), has_board || call.name_has(&SEARCHES)).filter(|_| is_own)
    };
    let all = Vec::from_iter(calls.iter().filter(|call| !call.places_wall()).filter_map(ends));
    let best = all.iter().find(|ends| ends[GOAL].is_some() && is_alone).or(all.first());
    if let (Some(best), None, None) = (best, &case.ends[START], &case.ends[GOAL]) {
        case.ends = best.clone();
    }
}
