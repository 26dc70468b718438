//! Writes mazes as text that the reader takes back: rules, and then a grid, a drawing or a matrix.

use super::kept::{check_kept, loss};
use crate::error::{Result, bad_input};
use crate::formats::EndsRule;
use crate::formats::{limits, marked_grid, pretty_json, uses_amounts};
use crate::puzzle::{Board, Maze, MoveSet, Moves, Offset, Pair, Puzzle};
use crate::reader;

/// The rules that are not the defaults, one a line, and then each case's board. With `states_moves`
/// there is always a line for the moves, so that the text reads back with its own rules.
pub fn to_text(cases: &[Puzzle], states_moves: bool) -> Result<String> {
    let cases = cases.iter().map(Maze::new).collect::<Result<Vec<_>>>()?;
    let rules = cases.first().map(|maze| maze.rules.stated()).unwrap_or_default();
    if cases.iter().any(|maze| maze.rules.stated() != rules) {
        let cause = "all the cases would have one set of rules";
        return Err(bad_input!("as text, {cause}; JSON keeps everything"));
    }
    let pairs = cases.first().map_or(&[][..], |maze| maze.board.pairs());
    if cases.iter().any(|maze| maze.board.pairs() != pairs) {
        let cause = "all the cases would have the same pairs";
        return Err(bad_input!("as text, {cause}; JSON keeps everything"));
    }
    // A text that states a rule counts its ends from 0, so a list of starts needs one.
    let states_moves = states_moves || cases.iter().any(|maze| !maze.starts.listed().is_sorted());
    let moves = states_moves.then_some(Moves::Name(MoveSet::Four));
    let text = rule_lines(&rules.or(Puzzle { moves, ..Puzzle::default() }));
    if let [maze] = &cases[..]
        && let Some(numberlink) = as_numberlink(maze, &rule_lines(&maze.rules.stated()))
    {
        return Ok(numberlink);
    }
    let text = text + &pairs_line(pairs)?;
    // A text holds grids or drawings, never both.
    let has_fences = cases.iter().any(|maze| !maze.board.fences().is_empty());
    let boards = cases.iter().map(|maze| draw(maze, has_fences));
    Ok(text + &boards.collect::<Result<Vec<_>>>()?.join("\n"))
}

/// A line for each rule, with its value as people type it: `eight`, `30..40` or `1,0 0,1`. They are
/// made from the lines of the puzzle's JSON, so that a new rule needs no code here.
fn rule_lines(rules: &Puzzle) -> String {
    let line = |json: &str| {
        let typed = match json.contains("[[") {
            true => json.replace("], [", " ").replace(", ", ","),
            false => json.replace(", ", "..").replace("null", ""),
        };
        typed.trim().trim_end_matches(',').replace(['[', ']', '"'], "") + "\n"
    };
    pretty_json(rules).lines().filter(|line| line.contains(':')).map(line).collect()
}

/// The rules and a grid with each pair's number on its cells, if that reads back as the same maze.
fn as_numberlink(maze: &Maze, rules: &str) -> Option<String> {
    let board = Some(&maze.board).filter(|it| it.has_pairs() && it.is_stored())?;
    let width = board.pairs().len().to_string().len();
    let symbol = |cell| match board.pair_end(cell) {
        Some((pair, _)) => format!("{:>width$}", pair + 1),
        None => format!("{:>width$}", if board.is_open(cell) { '.' } else { '#' }),
    };
    let symbols = Vec::from_iter(board.cells().map(symbol));
    let rows = symbols.chunks(board.columns() as usize).map(|row| row.join(" ") + "\n");
    let text = rules.to_owned() + &String::from_iter(rows);
    let read_back = reader::parse(&text, &Default::default()).ok()?;
    (Maze::new(&read_back[0]).ok()? == *maze).then_some(text)
}

/// The line `pairs: 0,0 2,1 / 0,2 3,3`, or nothing if there are no pairs.
fn pairs_line(pairs: &[Pair]) -> Result<String> {
    let write = |[a, b]: &Pair| format!("{},{} {},{}", a.row, a.column, b.row, b.column);
    match Vec::from_iter(pairs.iter().map(write)).join(" / ") {
        cells if cells.is_empty() => Ok(cells),
        cells if cells.len() < limits::MAX_RULE_BYTES - 1 => Ok(format!("pairs: {cells}\n")),
        _ => Err(loss("text", "its pairs, which are too many for one line")),
    }
}

/// Writes a matrix of costs or heights, with -1 for a wall, and then the ends.
fn list_amounts(maze: &Maze) -> Result<String> {
    let board = &maze.board;
    board.check_stored()?;
    let number =
        |cell| if board.is_open(cell) { maze.number(cell).to_string() } else { "-1".into() };
    let numbers = Vec::from_iter(board.cells().map(number));
    let rows = Vec::from_iter(numbers.chunks(board.columns() as usize).map(|row| row.join(",")));
    let mut text = format!("grid = [[{}]]", rows.join("],\n        ["));
    for (name, cells) in
        ["start", "goal"].into_iter().zip(maze.ends()).filter(|_| !maze.has_pairs())
    {
        text.extend(cells.first().map(|it| format!(", {name} = [{},{}]", it.row, it.column)));
    }
    text.push('\n');
    let ends = Some(EndsRule::RowColumn);
    let options = reader::ReadOptions { has_amounts: true, ends, ..Default::default() };
    let read_back = reader::parse(&text, &options).map_err(|_| loss("text", "its numbers"))?;
    let pairs = maze.to_puzzle().pairs;
    check_kept(maze, &Puzzle { pairs, ..read_back[0].clone() }, "text")?;
    Ok(text)
}

/// The board with its start and goal: a grid, or a drawing that can show fences.
fn draw(maze: &Maze, has_fences: bool) -> Result<String> {
    if maze.numbers.is_some() && uses_amounts(&maze.rules.stated()) && !has_fences {
        return list_amounts(maze);
    }
    let grid = marked_grid(maze)?;
    let mut text =
        if has_fences { draw_fences(&maze.board, &grid) } else { grid.join("\n") + "\n" };
    // Marks give the starts in reading order, and paths are numbered by the order of their starts.
    let starts = (!has_fences && !maze.starts.listed().is_sorted()).then(|| maze.starts.clone());
    if let Some(starts) = &starts {
        text += &format!("starts = {}\n", serde_json::to_string(starts).unwrap_or_default());
    }
    let (fences, moves) = (Some(maze.board.fences()), Some(maze.rules.moves.clone()));
    let pairs = Some(maze.board.pairs().into());
    let read_back = Puzzle { grid: Some(grid), fences, moves, starts, pairs, ..Puzzle::default() };
    check_kept(maze, &read_back, "text")?;
    Ok(text)
}

/// Draws a puzzle's `grid` and the fences of its board.
fn draw_fences(board: &Board, grid: &[String]) -> String {
    let border = "+---".repeat(board.columns() as usize) + "+\n";
    let mut text = border.clone();
    let mut cells = board.cells();
    for row in grid {
        let (mut middle, mut below) = (String::from("|"), String::from("+"));
        for (symbol, cell) in row.chars().zip(&mut cells) {
            let is_closed =
                |by| board.shift(cell, by, 1).is_none_or(|to| board.is_fenced(cell, to));
            let wall = if is_closed(Offset(0, 1)) { '|' } else { ' ' };
            middle.extend([' ', if symbol == '.' { ' ' } else { symbol }, ' ', wall]);
            below += if is_closed(Offset(1, 0)) { "---+" } else { "   +" };
        }
        text += &format!("{middle}\n{below}\n");
    }
    text
}
