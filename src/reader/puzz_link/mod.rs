//! Reads the addresses of Numberlink and Simple Loop puzzles on puzz.link. An address holds its whole
//! puzzle, so nothing is fetched.

mod address;
mod cells;

use super::board::rules_around;
use super::numberlink::LabelledBoard;
use super::{ReadOptions, Reading, Source};
use crate::error::{Result, bad_input};
use crate::formats::{limits, quoted};
use crate::puzzle::{Board, Cell, Paths, Puzzle, Shape};
use crate::wording::{counted, grouped};
use address::{Address, Message};

const VARIANT: &str =
    "the address is marked as a variant, but does not hold its extra rules, so they are left out";

/// Whether the text is meant as one or more such addresses, valid or not, and of whatever kind.
pub fn is_puzz_link(text: &str) -> bool {
    message_in(text).is_some()
}

/// Each address is a case. Gives `None` if the text is something else.
pub fn read(text: &str, options: &ReadOptions) -> Option<Result<Reading>> {
    message_in(text).map(|message| read_all(Source::new(text), &message, options))
}

fn message_in(text: &str) -> Option<Message<'_>> {
    let mut cells = 0;
    address::find_all(text, |address| read_one(address, Puzzle::default(), &mut cells).is_ok())
}

fn read_all(source: Source, message: &Message, options: &ReadOptions) -> Result<Reading> {
    let all = &message.addresses;
    limits::check_cases(all.len())?;
    let (rules, doubts) = rules_around(source, &message.words)?;
    let (mut whole, mut cells) = (Reading { whole: true, doubts, ..Reading::default() }, 0);
    if !whole.doubts.is_empty() {
        whole.ask_unless_lenient(options);
    }
    for (address, number) in all.iter().zip(1..) {
        let place = if all.len() == 1 { String::new() } else { format!(" {number}") };
        let one = read_one(address, rules.clone(), &mut cells);
        let one = one.map_err(|error| error.at(&format!("puzz.link address{place}")))?;
        whole.puzzles.extend(one.puzzles);
        whole.summary = one.summary;
    }
    if all.len() > 1 {
        whole.summary = format!("{} from puzz.link", counted(&all.len(), "puzzle"));
    }
    whole.doubts.extend(all.iter().any(|it| it.is_variant).then(|| VARIANT.into()));
    Ok(whole)
}

/// `total_cells` is the area of all the boards so far, which is limited.
fn read_one(address: &Address, rules: Puzzle, total_cells: &mut u64) -> Result<Reading> {
    let read = match &*address.kind {
        "numlin" | "numberlink" => numberlink,
        "simpleloop" => simple_loop,
        kind => {
            return Err(bad_input!(
                "this is a {} puzzle; only `numlin` (Numberlink) and `simpleloop` (Simple Loop) \
                 can be opened",
                quoted(kind)
            ));
        }
    };
    let [one, other, body @ ..] = &address.parts[..] else {
        return Err(bad_input!("it names a kind of puzzle, but has no size and no cells"));
    };
    let [rows, columns] = if address.has_rows { [one, other] } else { [other, one] };
    let (rows, columns) = (side(rows)?, side(columns)?);
    Board::check_storable(rows, columns)?;
    *total_cells += rows * columns;
    limits::check_cells(*total_cells)?;
    read(body, (rows as usize, columns as usize), address.has_rows, rules)
}

fn side(text: &str) -> Result<u64> {
    let side = text.parse().ok().filter(|&it| it > 0);
    side.ok_or_else(|| bad_input!("{} cannot be a number of rows or columns", quoted(text)))
}

fn numberlink(
    body: &[String],
    size: (usize, usize),
    has_rows: bool,
    rules: Puzzle,
) -> Result<Reading> {
    let (rows, columns) = size;
    let numbers = match body {
        _ if has_rows => cells::in_rows(body, size, cells::written_number)?,
        [] => Vec::new(),
        _ => cells::numbers(&body.concat(), rows * columns)?,
    };
    let mut board = LabelledBoard::default();
    board.grid = vec![".".repeat(columns); rows];
    for (index, number) in numbers.into_iter().enumerate() {
        let cell = Cell::new((index / columns) as u32, (index % columns) as u32);
        number.into_iter().for_each(|it| board.add(&it.to_string(), cell));
    }
    board.reading(rules)
}

fn simple_loop(
    body: &[String],
    size: (usize, usize),
    has_rows: bool,
    rules: Puzzle,
) -> Result<Reading> {
    let (rows, columns) = size;
    let walls = match has_rows {
        true => cells::in_rows(body, size, cells::written_wall)?,
        false => cells::walls(&body.concat(), rows * columns)?,
    };
    let draw = |row: &[bool]| row.iter().map(|&is_wall| if is_wall { '#' } else { '.' }).collect();
    let puzzle = Puzzle {
        grid: Some(walls.chunks(columns).map(draw).collect()),
        shape: Some(Shape::Loop),
        paths: Some(Paths::Cover),
        ..Puzzle::default()
    };
    let summary = grouped(format!("a Simple Loop of {rows} × {columns}"));
    Ok(Reading { puzzles: vec![rules.or(puzzle)], summary, ..Reading::default() })
}
