//! The ways to make a failing input smaller. As in delta debugging, large parts are removed first,
//! and then ever smaller ones.

use crate::puzzle::{Arrow, Cell, Ends, Fixture, Letter, Lettered, Puzzle};
use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::Range;

/// Of the chunks of one size, only this many are tried at each end of a long list.
const CHUNKS_AT_EACH_END: u32 = 32;

/// Something to remove from an input. All but `Cases` begin with the index of their case.
pub enum Reduction {
    Cases(Range<u32>),
    RowsAndColumns(usize, Range<u32>, Range<u32>),
    Walls(usize, Range<u32>),
    Starts(usize, Range<u32>),
    Goals(usize, Range<u32>),
    Arrows(usize, Range<u32>),
    Visits(usize, Range<u32>),
    /// Some of the keys, the doors or the portals.
    Fixtures(usize, Fixture, Range<u32>),
    /// All the cells of these kinds that have one letter.
    WholeLetter(usize, &'static [Fixture], Letter),
    /// So many of the breaks.
    Breaks(usize, u32),
}
use Reduction::*;

pub fn reductions(cases: &[Puzzle]) -> Vec<Reduction> {
    let mut all = Vec::from_iter(chunks(cases.len() as u32).map(Cases));
    for (at, case) in cases.iter().enumerate() {
        let (height, width) = case.size.unwrap_or_default();
        // A square has to lose rows and columns together, from the same end or from opposite ends.
        for cut in chunks(height.min(width)) {
            all.push(RowsAndColumns(at, cut.clone(), cut.clone()));
            all.push(RowsAndColumns(at, cut.clone(), width - cut.end..width - cut.start));
        }
        all.extend(chunks(height).map(|cut| RowsAndColumns(at, cut, 0..0)));
        all.extend(chunks(width).map(|cut| RowsAndColumns(at, 0..0, cut)));
        let [starts, goals] =
            [&case.starts, &case.goals].map(|it| it.as_ref().map_or(0, |it| it.listed().len()));
        all.extend(chunks(case.walls.iter().flatten().count() as u32).map(|cut| Walls(at, cut)));
        all.extend(chunks(starts as u32).map(|cut| Starts(at, cut)));
        all.extend(chunks(goals as u32).map(|cut| Goals(at, cut)));
        all.extend(chunks(case.arrows.iter().flatten().count() as u32).map(|cut| Arrows(at, cut)));
        all.extend(chunks(case.visits.iter().flatten().count() as u32).map(|cut| Visits(at, cut)));
        let kinds: [(&[Fixture], _); 2] =
            [(&[Fixture::Key, Fixture::Door], &case.keys), (&[Fixture::Portal], &case.portals)];
        for (kinds, cells) in kinds {
            let letters = BTreeSet::from_iter(cells.iter().flatten().map(|it| it.2));
            all.extend(letters.into_iter().map(|letter| WholeLetter(at, kinds, letter)));
        }
        for (kind, cells) in Fixture::ALL.into_iter().zip([&case.keys, &case.doors, &case.portals])
        {
            all.extend(
                chunks(cells.iter().flatten().count() as u32).map(|cut| Fixtures(at, kind, cut)),
            );
        }
        let halves = successors(case.breaks, |&it| Some(it / 2)).take_while(|&it| it > 0);
        all.extend(halves.map(|fewer| Breaks(at, fewer)));
    }
    all
}

impl Reduction {
    /// What is left of the cases, if anything is.
    pub fn apply(self, cases: &[Puzzle]) -> Option<Vec<Puzzle>> {
        let mut left = cases.to_vec();
        match self {
            Cases(cut) => left = without(cases, &cut),
            RowsAndColumns(at, rows, columns) => left[at] = crop(&cases[at], &rows, &columns)?,
            Walls(at, cut) => left[at].walls = Some(without(cases[at].walls.as_ref()?, &cut)),
            Arrows(at, cut) => left[at].arrows = Some(without(cases[at].arrows.as_ref()?, &cut)),
            Visits(at, cut) => left[at].visits = Some(without(cases[at].visits.as_ref()?, &cut)),
            Fixtures(at, kind, cut) => {
                let cells = left[at].lettered(kind).as_mut()?;
                *cells = without(cells, &cut);
            }
            WholeLetter(at, kinds, letter) => remove_letter(&mut left[at], kinds, letter),
            Breaks(at, fewer) => *left[at].breaks.as_mut()? -= fewer,
            Starts(at, cut) => left[at].starts = fewer(&cases[at].starts, &cut),
            Goals(at, cut) => left[at].goals = fewer(&cases[at].goals, &cut),
        }
        (!left.is_empty()).then_some(left)
    }
}

/// Parts of `0..length`: the whole, then halves, then quarters, down to single items.
fn chunks(length: u32) -> impl Iterator<Item = Range<u32>> {
    let sizes = (0..=length.next_power_of_two().ilog2()).rev().map(|power| 1 << power);
    sizes.flat_map(move |size| {
        let count = length.div_ceil(size);
        let first = 0..count.min(CHUNKS_AT_EACH_END);
        let last = first.end.max(count.saturating_sub(CHUNKS_AT_EACH_END))..count;
        first.chain(last).map(move |index| index * size..length.min((index + 1) * size))
    })
}

fn without<T: Clone>(items: &[T], cut: &Range<u32>) -> Vec<T> {
    [&items[..cut.start as usize], &items[cut.end as usize..]].concat()
}

/// The last letter takes the place of the one that is removed, since a judge may want the first letters.
fn remove_letter(case: &mut Puzzle, kinds: &[Fixture], letter: Letter) {
    let last = case.lettered(kinds[0]).iter().flatten().map(|it| it.2).max();
    for &kind in kinds {
        let Some(cells) = case.lettered(kind) else { continue };
        cells.retain(|it| it.2 != letter);
        cells.iter_mut().filter(|it| Some(it.2) == last).for_each(|it| it.2 = letter);
    }
}

fn fewer(ends: &Option<Ends>, cut: &Range<u32>) -> Option<Ends> {
    Some(Ends::List(without(ends.as_ref()?.listed(), cut)))
}

/// The board without these rows and columns, if any cell is left. An only start or goal on a removed row or
/// column moves to the next one.
pub fn crop(case: &Puzzle, rows: &Range<u32>, columns: &Range<u32>) -> Option<Puzzle> {
    let (height, width) = case.size?;
    let size = (height - rows.len() as u32, width - columns.len() as u32);
    let last = Cell::new(size.0.checked_sub(1)?, size.1.checked_sub(1)?);
    let shifted = |at: u32, cut: &Range<u32>| at - (at.clamp(cut.start, cut.end) - cut.start);
    let moved = |&Cell { row, column }: &Cell| {
        Cell::new(shifted(row, rows).min(last.row), shifted(column, columns).min(last.column))
    };
    let is_kept = |cell: &&Cell| !rows.contains(&cell.row) && !columns.contains(&cell.column);
    let kept = |cells: &[Cell]| Vec::from_iter(cells.iter().filter(is_kept).map(moved));
    let ends = |ends: &Option<Ends>| match ends {
        Some(Ends::List(cells)) if cells.len() == 1 => Some(Ends::List(vec![moved(&cells[0])])),
        Some(Ends::List(cells)) => Some(Ends::List(kept(cells))),
        _ => None,
    };
    let arrow = |&Arrow(row, column, heading): &Arrow| {
        let Cell { row, column } = Some(&Cell { row, column }).filter(is_kept).map(moved)?;
        Some(Arrow(row, column, heading))
    };
    let lettered = |cells: &Option<Vec<Lettered>>| {
        let kept = cells.as_ref()?.iter().filter(|it| is_kept(&&it.cell()));
        Some(kept.map(|it| Lettered::on(moved(&it.cell()), it.2)).collect())
    };
    let numbers = case.numbers.as_ref().map(|numbers| {
        without(numbers, rows).iter().map(|numbers| without(numbers, columns)).collect()
    });
    Some(Puzzle {
        size: Some(size),
        walls: Some(kept(case.walls.as_deref().unwrap_or_default())),
        visits: case.visits.as_deref().map(kept),
        numbers,
        arrows: case.arrows.as_ref().map(|arrows| arrows.iter().filter_map(arrow).collect()),
        keys: lettered(&case.keys),
        doors: lettered(&case.doors),
        portals: lettered(&case.portals),
        breaks: case.breaks.map(|it| it.min(size.0.saturating_mul(size.1))),
        starts: ends(&case.starts),
        goals: ends(&case.goals),
        ..Puzzle::default()
    })
}
