//! Explains a count by the maze itself: as a sum over the first choice that paths have, and as a product
//! of the parts that they cross in turn.

use crate::Result;
use crate::engine::Solver;
use crate::engine::graph::{Blocks, Graph, ROOT};
use crate::puzzle::{Cell, Path};
use num_bigint::BigUint;
use num_traits::{One, Zero};

/// A sum or a product of more terms would explain nothing, and each term takes a count.
pub const MOST_TERMS: usize = 8;
const MOST_FACTORS: usize = 6;

/// Where the paths first differ, and how many go each way.
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Fork {
    /// The beginning that all the paths share. It is empty if they begin on different cells.
    pub shared: Vec<Cell>,
    /// In the order of the paths. The counts add up to the whole count, unless there are too many to list.
    pub branches: Vec<Branch>,
}

#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Branch {
    /// The shared beginning and one more cell, or no more for the one path that ends at the fork.
    #[cfg_attr(feature = "wasm", tsify(type = "Path"))]
    pub beginning: Path,
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
    pub count: BigUint,
}

/// A part of the maze that every path enters and leaves by the same cells.
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify)
)]
pub struct Factor {
    pub cells: Vec<Cell>,
    /// The cell that leads to the next part. The last part has none.
    pub exit: Option<Cell>,
    /// The number of ways through it.
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
    pub count: BigUint,
}

impl Solver<'_> {
    /// The first fork, or `None` if the maze asks for loops or has fewer than two paths.
    pub fn fork(&self) -> Result<Option<Fork>> {
        let total = self.count()?;
        let Some(path) = self.one_of_several(&total)? else { return Ok(None) };
        // The stride doubles and halves, so a long corridor takes few counts, and an early fork one.
        let (mut length, mut stride) = (usize::from(self.graph.moves[ROOT].len() == 1), 1);
        while stride > 0 {
            match path.get(..length + stride) {
                Some(beginning) if self.count_after(beginning)? == total => {
                    (length, stride) = (length + stride, 2 * stride)
                }
                _ => stride /= 2,
            }
        }
        let (shared, maze) = (&path[..length], self.maze);
        let choices =
            shared.last().map_or_else(|| maze.first_cells(), |&fork| maze.successors(fork));
        let (mut branches, mut left) = (Vec::new(), total);
        if shared.last().is_some_and(|&fork| maze.is_goal(fork)) && self.counts_as_it_is(shared)? {
            left -= 1_u32;
            branches.push(Branch { beginning: maze.path(shared.into()), count: BigUint::one() });
        }
        for next in choices.into_iter().filter(|next| maze.is_walk() || !shared.contains(next)) {
            if left.is_zero() || branches.len() == MOST_TERMS {
                break;
            }
            let beginning = [shared, &[next]].concat();
            let count = self.count_after(&beginning)?;
            left -= &count;
            branches.extend(
                (!count.is_zero()).then(|| Branch { beginning: maze.path(beginning), count }),
            );
        }
        Ok(Some(Fork { shared: shared.into(), branches }))
    }

    /// Whether this beginning of a path is a path itself. If so, it comes before all that go on from it.
    fn counts_as_it_is(&self, beginning: &[Cell]) -> Result<bool> {
        let first = self.enumerate(&BigUint::ZERO)?.next().transpose()?;
        Ok(first.is_some_and(|path| path.cells == beginning))
    }

    /// The parts whose counts multiply to the whole count. It is empty unless there are at least two,
    /// and for walks, which may go back to an earlier part.
    pub fn factors(&self) -> Result<Vec<Factor>> {
        if self.maze.is_walk() {
            return Ok(vec![]);
        }
        let mut rest = self.count()?;
        let graph = Graph::new(self.maze, self.budget)?;
        // A limit on the moves makes the ways through one part depend on those through the others.
        let is_bounded = graph.demands.fewest > 0 || graph.demands.most.is_some();
        let Some(path) = self.one_of_several(&rest)?.filter(|_| !is_bounded) else {
            return Ok(vec![]);
        };
        let blocks = Vec::from_iter(Blocks::new(&graph).expect("there is a path").in_order());
        let with_choice = Vec::from_iter((0..blocks.len()).filter(|&at| blocks[at].1.len() > 2));
        let groups = with_choice.chunks(with_choice.len().div_ceil(MOST_FACTORS));
        let mut lasts = Vec::from_iter(groups.map(|group| group[group.len() - 1]));
        *lasts.last_mut().expect("the paths differ somewhere") = blocks.len() - 1;

        let (mut factors, mut first) = (Vec::new(), 0);
        for last in lasts {
            let exit = graph.cells.get(blocks[last].0 as usize).copied();
            let place = exit.and_then(|exit| path.iter().position(|&cell| cell == exit));
            let after =
                place.map_or(Ok(BigUint::one()), |place| self.count_after(&path[..=place]))?;
            // A part with only one way through it joins a neighbour.
            if after == rest {
                continue;
            }
            let is_last = after.is_one();
            let part = &blocks[first..if is_last { blocks.len() } else { last + 1 }];
            let mut vertices =
                Vec::from_iter(part.iter().flat_map(|block| block.1.iter().copied()));
            vertices.sort_unstable();
            vertices.dedup();
            vertices.retain(|vertex| graph.vertices().contains(vertex));
            factors.push(Factor {
                cells: graph.cells_of(&vertices),
                exit: exit.filter(|_| !is_last),
                count: rest / &after,
            });
            (rest, first) = (after, last + 1);
        }
        Ok(if factors.len() > 1 { factors } else { vec![] })
    }

    /// The cells of some path, if there are several and they are not loops.
    fn one_of_several(&self, total: &BigUint) -> Result<Option<Vec<Cell>>> {
        let has_several = *total > BigUint::one() && !self.maze.is_loop();
        Ok(if has_several { self.find()?.map(|path| path.cells) } else { None })
    }
}
