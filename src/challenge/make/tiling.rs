//! Divides a board into lines at random, as the solution of a flow puzzle. No line runs beside itself.
//!
//! All the work is done by one move, the *bite*: a line's end goes on into a neighbouring line, and
//! takes over that line from there to one of its ends.
//!
//! ```text
//! a a b b b      a a a b b
//! c c b d d      c c a d d
//! ```

use super::sketch::Sketch;
use crate::puzzle::{Cell, Offset, Pair};
use crate::random::Random;

/// The most bites to try, for each cell, before giving up on reaching the wanted lines.
const MOST_BITES_PER_CELL: usize = 1000;
/// The bites that are tried in one change, for each line.
const BITES_PER_LINE: usize = 6;
/// On boards of at least this many cells, a line has four cells or more. On the others, it has three.
const ROOMY: usize = 36;

#[derive(Clone)]
pub struct Tiling {
    lines: Vec<Vec<Cell>>,
    /// For each cell, the index of its line.
    owners: Sketch<usize>,
}

impl Tiling {
    /// A tiling with this many lines, none of them short. It begins with a line for each cell, and
    /// lets lines swallow each other until few enough are left.
    pub fn random(size: (u32, u32), lines: usize, random: &mut Random) -> Option<Tiling> {
        let owners = Sketch::filled(size, 0);
        let mut tiling = Tiling { lines: owners.cells(0).map(|cell| vec![cell]).collect(), owners };
        (0..tiling.lines.len()).for_each(|line| tiling.claim(line));
        let shortest = tiling.shortest_allowed();
        for _ in 0..MOST_BITES_PER_CELL * tiling.owners.area() {
            let has_too_many = tiling.lines.len() > lines;
            if !has_too_many && tiling.lines.iter().all(|line| line.len() >= shortest) {
                return Some(tiling);
            }
            tiling.bite(if has_too_many { 0 } else { shortest }, random);
        }
        None
    }

    /// A copy in which a few lines have another shape.
    pub fn changed(&self, random: &mut Random) -> Tiling {
        let mut next = self.clone();
        for _ in 0..BITES_PER_LINE * self.lines.len() {
            next.bite(self.shortest_allowed(), random);
        }
        next
    }

    /// The ends of the lines, in reading order.
    pub fn pairs(&self) -> Vec<Pair> {
        let ends = self.lines.iter().map(|line| [line[0], line[line.len() - 1]]);
        let mut pairs = Vec::from_iter(ends.map(|[a, b]| [a.min(b), a.max(b)]));
        pairs.sort_unstable();
        pairs
    }

    fn shortest_allowed(&self) -> usize {
        if self.owners.area() >= ROOMY { 4 } else { 3 }
    }

    /// Tries a random bite. It is not made if it would leave the bitten line fewer than `least` cells.
    fn bite(&mut self, least: usize, random: &mut Random) -> Option<()> {
        let biter = random.below(self.lines.len());
        if random.chance(0.5) {
            self.lines[biter].reverse();
        }
        let end = *self.lines[biter].last()?;
        let into = self.owners.shift(end, Offset::SIDES[random.below(Offset::SIDES.len())])?;
        let bitten = Some(self.owners[into]).filter(|&it| it != biter)?;
        if random.chance(0.5) {
            self.lines[bitten].reverse();
        }
        let left =
            self.lines[bitten].iter().position(|&it| it == into).filter(|&it| it >= least)?;
        let touches = self.lines[bitten][left..].iter().flat_map(|&cell| {
            let beside = Offset::SIDES.map(|by| self.owners.shift(cell, by));
            beside.into_iter().flatten().filter(|&it| self.owners[it] == biter)
        });
        if touches.count() > 1 {
            return None;
        }
        let taken = self.lines[bitten].split_off(left);
        self.lines[biter].extend(taken);
        self.claim(biter);
        if left == 0 {
            self.lines.swap_remove(bitten);
            self.claim(bitten);
        }
        Some(())
    }

    /// Records that the line with this index, if there is one, owns its cells.
    fn claim(&mut self, line: usize) {
        for &cell in self.lines.get(line).into_iter().flatten() {
            self.owners[cell] = line;
        }
    }
}
