//! Encodes a board and its rules as the fields of a link. A default value has no field.

use super::cells::{ANY, BoardSize, LIST};
use super::fields::{
    FieldReader, FieldWriter, Tag, code_of, malformed, push_sized, push_varint, take_sized,
    take_varint, too_new, unzigzag, zigzag,
};
use crate::Result;
use crate::puzzle::{
    Arrow, Cell, Corners, Ends, Facing, Fence, Fixture, Heading, Interval, Letter, Lettered, Maze,
    Measure, MoveSet, Moves, Offset, Pair, Paths, Puzzle, Rules, Shape, Side, Stride,
    unless_default,
};

// A value's code is its index in its list, so the lists may only grow at the end.
const MOVE_SETS: [MoveSet; 5] =
    [MoveSet::Four, MoveSet::RightDown, MoveSet::UpLeft, MoveSet::Eight, MoveSet::Knight];
const STRIDES: [Stride; 5] =
    [Stride::Step, Stride::Jump, Stride::JumpExact, Stride::Roll, Stride::RollDrop];
const CORNERS: [Corners; 3] = [Corners::Cut, Corners::OneSide, Corners::Never];
const PATHS: [Paths; 5] = [Paths::All, Paths::Shortest, Paths::Cover, Paths::Meet, Paths::Longest];
const LENGTHS: [Measure; 3] = [Measure::Moves, Measure::Distance, Measure::Cost];
const SHAPES: [Shape; 3] = [Shape::Path, Shape::Loop, Shape::Walk];
const FIXTURES: [(Tag, Fixture); 3] =
    [(Tag::Keys, Fixture::Key), (Tag::Doors, Fixture::Door), (Tag::Portals, Fixture::Portal)];
const FENCES: [(Tag, Side); 2] = [(Tag::RightFences, Side::Right), (Tag::LowerFences, Side::Down)];

/// The field of moves begins with `LIST`, or is this number plus the code of a named set.
const FIRST_MOVE_SET: u64 = 1;

pub fn write(maze: &Maze, out: &mut FieldWriter) {
    let size = BoardSize::of(&maze.board);
    out.numbers(Tag::Size, &[size.rows.into(), size.columns.into()]);
    out.bytes(Tag::Walls, size.pack(&maze.board.walls()).as_deref());
    let fences = maze.board.fences();
    for (tag, side) in FENCES {
        let on_side = fences.iter().filter(|fence| fence.2 == side);
        let cells: Vec<_> = on_side.map(|fence| Cell::new(fence.0, fence.1)).collect();
        out.bytes(tag, size.pack(&cells).as_deref());
    }
    if let Some(numbers) = &maze.numbers {
        out.numbers(Tag::Numbers, &numbers.iter().map(|&n| n.into()).collect::<Vec<_>>());
    }
    for ((tag, corner), ends) in size.corners().into_iter().zip(&maze.stated_ends()) {
        match ends {
            Ends::Name(_) => out.numbers(tag, &[ANY.into()]),
            Ends::List(cells) if cells[..] == [corner] => {}
            Ends::List(cells) => write_list(out, tag, cells.iter().map(|&cell| size.index(cell))),
        }
    }
    match &maze.rules.moves {
        Moves::Name(MoveSet::Four) => {}
        Moves::Name(set) => out.numbers(Tag::Moves, &[FIRST_MOVE_SET + code_of(set, &MOVE_SETS)]),
        Moves::List(offsets) => {
            let numbers = offsets.iter().flat_map(|by| [by.0, by.1]);
            write_list(out, Tag::Moves, numbers.map(|by| zigzag(by.into())));
        }
    }
    write_rule(out, Tag::Stride, maze.rules.stride, &STRIDES);
    write_rule(out, Tag::Corners, maze.rules.corners, &CORNERS);
    write_rule(out, Tag::Paths, maze.rules.paths, &PATHS);
    write_rule(out, Tag::Length, maze.rules.length, &LENGTHS);
    write_rule(out, Tag::Shape, maze.rules.shape, &SHAPES);
    write_interval(out, Tag::Within, maze.rules.within);
    write_interval(out, Tag::Climb, maze.rules.climb);
    write_arrows(out, size, &maze.board.arrows());
    out.bytes(Tag::Visits, size.pack(&maze.board.visits()).as_deref());
    if let Some(cells) = unless_default(&maze.board.checkpoints()) {
        write_list(out, Tag::Checkpoints, cells.iter().map(|&cell| size.index(cell)));
    }
    for (tag, fixture) in FIXTURES {
        write_lettered(out, tag, size, &maze.board.lettered(fixture));
    }
    out.number(Tag::Breaks, unless_default(&maze.rules.breaks.into()));
    out.number(Tag::Turn, unless_default(&maze.rules.turn.into()));
    out.choice(Tag::Facing, maze.rules.facing.0, &Heading::ALL);
    write_interval(out, Tag::Straight, maze.rules.straight);
    if maze.has_pairs() {
        let cells = maze.board.pairs().as_flattened().iter();
        write_list(out, Tag::Pairs, cells.map(|&cell| size.index(cell)));
    }
}

/// Writes two numbers for each: the index of its cell, and that of its letter.
fn write_lettered(out: &mut FieldWriter, tag: Tag, size: BoardSize, all: &[Lettered]) {
    let mut value = Vec::new();
    for it in all {
        push_varint(&mut value, size.index(it.cell()));
        value.push(it.2.index());
    }
    out.bytes(tag, (!all.is_empty()).then_some(&value));
}

fn read_lettered(size: BoardSize, mut value: &[u8]) -> Result<Vec<Lettered>> {
    let mut all = Vec::new();
    while !value.is_empty() {
        let cell = size.cell(take_varint(&mut value)?)?;
        let letter = Letter::all().nth(take_varint(&mut value)?).ok_or_else(malformed)?;
        all.push(Lettered(cell.row, cell.column, letter));
    }
    Ok(all)
}

fn read_pairs(size: BoardSize, value: &[u8]) -> Result<Vec<Pair>> {
    match size.read_ends(value)?.listed().as_chunks() {
        (pairs, []) => Ok(pairs.to_vec()),
        _ => Err(malformed()),
    }
}

fn read_whole(fields: &mut FieldReader, tag: Tag) -> Result<u32> {
    fields.number(tag)?.unwrap_or(0).try_into().map_err(|_| malformed())
}

/// Writes both bounds: 0 for a missing one, and otherwise its zigzag code plus 1.
fn write_interval(out: &mut FieldWriter, tag: Tag, interval: Interval) {
    if interval != Interval::ANY {
        out.numbers(tag, &[interval.0, interval.1].map(|it| it.map_or(0, |it| zigzag(it) + 1)));
    }
}

fn read_interval(fields: &mut FieldReader, tag: Tag) -> Result<Interval> {
    let mut value = fields.bytes(tag).unwrap_or(&[0, 0]);
    let mut bound = || take_varint(&mut value).map(|it: u64| it.checked_sub(1).map(unzigzag));
    let interval = Interval(bound()?, bound()?);
    if value.is_empty() { Ok(interval) } else { Err(malformed()) }
}

/// Writes the arrows as one set of cells for each heading.
fn write_arrows(out: &mut FieldWriter, size: BoardSize, arrows: &[Arrow]) {
    let mut value = Vec::new();
    for heading in Heading::ALL {
        let pointing = arrows.iter().filter(|arrow| arrow.2 == heading);
        let cells: Vec<_> = pointing.map(|arrow| Cell::new(arrow.0, arrow.1)).collect();
        push_sized(&mut value, &size.pack(&cells).unwrap_or_default());
    }
    out.bytes(Tag::Arrows, (!arrows.is_empty()).then_some(&value));
}

fn read_arrows(size: BoardSize, mut value: &[u8]) -> Result<Vec<Arrow>> {
    let mut arrows = Vec::new();
    for heading in Heading::ALL {
        let set = Some(take_sized(&mut value)?).filter(|set| !set.is_empty());
        arrows.extend(size.unpack(set)?.iter().map(|cell| Arrow(cell.row, cell.column, heading)));
    }
    arrows.sort_unstable();
    if value.is_empty() { Ok(arrows) } else { Err(malformed()) }
}

fn write_list(out: &mut FieldWriter, tag: Tag, numbers: impl Iterator<Item = u64>) {
    out.numbers(tag, &[LIST.into()].into_iter().chain(numbers).collect::<Vec<_>>());
}

fn write_rule<T: PartialEq>(out: &mut FieldWriter, tag: Tag, value: T, choices: &[T]) {
    out.choice(tag, Some(value).filter(|value| *value != choices[0]), choices);
}

pub fn read_size(fields: &mut FieldReader) -> Result<BoardSize> {
    let mut sides = fields.bytes(Tag::Size).unwrap_or_default();
    let size = BoardSize { rows: take_varint(&mut sides)?, columns: take_varint(&mut sides)? };
    if size.area() == 0 || !sides.is_empty() { Err(malformed()) } else { Ok(size) }
}

pub fn read(fields: &mut FieldReader) -> Result<Puzzle> {
    let size = read_size(fields)?;
    let mut fences = Vec::new();
    for (tag, side) in FENCES {
        let cells = size.unpack(fields.bytes(tag))?;
        fences.extend(cells.iter().map(|cell| Fence(cell.row, cell.column, side)));
    }
    fences.sort_unstable();
    let [starts, goals] = size.corners().map(|(tag, corner)| {
        fields.bytes(tag).map_or(Ok(Ends::List(vec![corner])), |value| size.read_ends(value))
    });
    let checkpoints = fields.bytes(Tag::Checkpoints).map(|value| size.read_ends(value));
    let mut board = Puzzle {
        size: Some((size.rows, size.columns)),
        walls: Some(size.unpack(fields.bytes(Tag::Walls))?),
        fences: Some(fences),
        numbers: fields.bytes(Tag::Numbers).map(|value| size.read_numbers(value)).transpose()?,
        starts: Some(starts?),
        goals: Some(goals?),
        arrows: fields.bytes(Tag::Arrows).map(|value| read_arrows(size, value)).transpose()?,
        visits: unless_default(&size.unpack(fields.bytes(Tag::Visits))?),
        checkpoints: checkpoints.transpose()?.map(|cells| cells.listed().to_vec()),
        pairs: fields.bytes(Tag::Pairs).map(|value| read_pairs(size, value)).transpose()?,
        ..Puzzle::default()
    };
    for (tag, fixture) in FIXTURES {
        *board.lettered(fixture) =
            fields.bytes(tag).map(|it| read_lettered(size, it)).transpose()?;
    }
    Ok(board.under(Rules {
        moves: fields.bytes(Tag::Moves).map(read_moves).transpose()?.unwrap_or_default(),
        stride: fields.choice(Tag::Stride, &STRIDES)?.unwrap_or_default(),
        corners: fields.choice(Tag::Corners, &CORNERS)?.unwrap_or_default(),
        paths: fields.choice(Tag::Paths, &PATHS)?.unwrap_or_default(),
        length: fields.choice(Tag::Length, &LENGTHS)?.unwrap_or_default(),
        shape: fields.choice(Tag::Shape, &SHAPES)?.unwrap_or_default(),
        within: read_interval(fields, Tag::Within)?,
        climb: read_interval(fields, Tag::Climb)?,
        breaks: read_whole(fields, Tag::Breaks)?,
        turn: read_whole(fields, Tag::Turn)?,
        facing: Facing(fields.choice(Tag::Facing, &Heading::ALL)?),
        straight: read_interval(fields, Tag::Straight)?,
    }))
}

fn read_moves(mut value: &[u8]) -> Result<Moves> {
    let form: usize = take_varint(&mut value)?;
    if let Some(code) = form.checked_sub(FIRST_MOVE_SET as usize) {
        return MOVE_SETS.get(code).copied().map(Moves::Name).ok_or_else(too_new);
    }
    let signed = |number: u32| unzigzag(number.into()) as i32;
    let mut offsets = Vec::new();
    while !value.is_empty() {
        let (down, right) = (take_varint(&mut value)?, take_varint(&mut value)?);
        offsets.push(Offset(signed(down), signed(right)));
    }
    Ok(Moves::List(offsets))
}
