//! Finds the count with a wall opened, for many walls at once.
//!
//! It works on the graph of the same maze without any walls. If no path can come back to a cell, as with
//! shortest paths or moves to the right and down, the new paths through a wall are the ways to reach it
//! times the ways to finish from it. Otherwise only the walls that no path could cross are settled.

use crate::Result;
use crate::engine::graph::{Adjacency, Dijkstra, Graph, ROOT, Ranking, Tally, Vertex};
use crate::engine::{Budget, dag};
use crate::puzzle::{Cell, Length, Maze, Paths, Puzzle};
use num_bigint::BigUint;
use num_traits::{One, Zero};

const PURPOSE: &str = "the table of ways to each wall";

/// Calls `found` with each wall whose count is settled here. The maze must have local walls, and its
/// paths must not have to cover it. `total` is its count.
pub fn count(
    maze: &Maze,
    total: &BigUint,
    budget: Budget,
    found: &mut dyn FnMut(Cell, BigUint),
) -> Result<()> {
    // Opening a wall might make a loop's moves one-way, which only a recount reports. A walk may
    // have a use even for a dead end.
    if maze.is_walk() || maze.is_loop() && !maze.has_reversible_steps() {
        return Ok(());
    }
    let bare = Puzzle {
        walls: None,
        visits: None,
        checkpoints: None,
        within: None,
        paths: None,
        ..maze.to_puzzle()
    };
    let graph = Graph::new(&Maze::new(&bare)?, budget)?;
    let search = Search {
        maze,
        graph: &graph,
        ranking: Ranking::of(&maze.rules),
        budget: graph.charged_to(budget)?,
    };
    let predecessors = graph.predecessors();
    let mut is_settled = vec![true; maze.board.area() as usize];
    let walls = graph.vertices().filter(|&vertex| !search.is_open(vertex));
    let mut changed = Vec::new();
    if search.never_comes_back() {
        let to_here = search.ways([ROOT].into_iter(), &graph.moves, false)?;
        let onwards = search.ways(graph.goals(), &predecessors, true)?;
        for wall in walls {
            let (before, after) = (&to_here[wall as usize], &onwards[wall as usize]);
            if let Some((a, b)) = before.length.zip(after.length) {
                let mut all = onwards[ROOT as usize].clone();
                all.add(&before.count * &after.count, a + b, search.ranking.as_ref());
                changed.push((graph.cells[wall as usize], all.count));
            }
        }
    } else {
        for wall in walls.filter(|&wall| search.may_be_crossed(wall, &predecessors)) {
            is_settled[maze.board.index(graph.cells[wall as usize])] = false;
        }
    }
    let unchanged =
        maze.board.walls().into_iter().filter(|&wall| is_settled[maze.board.index(wall)]);
    unchanged
        .map(|wall| (wall, total.clone()))
        .chain(changed)
        .for_each(|(wall, count)| found(wall, count));
    Ok(())
}

struct Search<'a> {
    maze: &'a Maze,
    /// The graph of the maze without its walls.
    graph: &'a Graph,
    ranking: Option<Ranking>,
    budget: Budget<'a>,
}

impl Search<'_> {
    fn is_open(&self, vertex: Vertex) -> bool {
        vertex == ROOT || self.maze.board.is_open(self.graph.cells[vertex as usize])
    }

    /// Whether any way to a cell, followed by any way from it, is a path if it is among the best.
    fn never_comes_back(&self) -> bool {
        let maze = self.maze;
        let is_shortest = maze.rules.paths == Paths::Shortest && !maze.has_free_cells();
        !maze.is_loop() && !maze.has_demands() && (self.graph.is_acyclic() || is_shortest)
    }

    /// Whether a wall has an open cell before it and another after it, or is an end.
    fn may_be_crossed(&self, wall: Vertex, predecessors: &Adjacency<Vertex>) -> bool {
        predecessors[wall].iter().filter(|&&it| self.is_open(it)).any(|&before| {
            let mut after = self.graph.moves[wall].iter();
            self.graph.is_goal[wall as usize] || after.any(|&it| it != before && self.is_open(it))
        })
    }

    /// For each vertex, the ways to it from the `sources` along `links`. A way may end on a wall, but not
    /// leave one. Its length is `None` if there are no ways.
    fn ways(
        &self,
        sources: impl Iterator<Item = Vertex> + Clone,
        links: &Adjacency<Vertex>,
        is_backwards: bool,
    ) -> Result<Vec<Tally>> {
        let cell = |vertex: Vertex| self.graph.cells[vertex as usize];
        let length = |from, to| match if is_backwards { (to, from) } else { (from, to) } {
            (ROOT, start) => self.maze.length_of(&[cell(start)]),
            (from, to) => self.maze.move_length(cell(from), cell(to)),
        };
        let mut budget =
            self.budget.spend(2 * (links.len() * size_of::<Tally>()) as u64, PURPOSE)?;
        let mut ways = vec![Tally::default(); links.len()];
        for source in sources.clone() {
            ways[source as usize] =
                Tally { count: BigUint::one(), length: Some(Length::default()) };
        }
        let mut order =
            self.graph.order.clone().unwrap_or_else(|| self.nearest_first(sources, links, &length));
        if is_backwards && self.graph.is_acyclic() {
            order.reverse();
        }
        for from in order.into_iter().filter(|&it| self.is_open(it)) {
            let Tally { count, length: so_far } = ways[from as usize].clone();
            budget = budget.spend(2 * dag::bytes_of(&count), PURPOSE)?;
            for &to in links[from].iter().filter(|_| !count.is_zero()) {
                let (ways, longer) =
                    (&mut ways[to as usize], so_far.unwrap_or_default() + length(from, to));
                ways.add(count.clone(), longer, self.ranking.as_ref());
                ways.length.get_or_insert(longer);
            }
        }
        Ok(ways)
    }

    fn nearest_first(
        &self,
        sources: impl Iterator<Item = Vertex>,
        links: &Adjacency<Vertex>,
        length: &dyn Fn(Vertex, Vertex) -> Length,
    ) -> Vec<Vertex> {
        let (mut search, mut order) = (Dijkstra::new(links.len()), Vec::new());
        sources.for_each(|source| _ = search.offer(source, Length::default()));
        while let Some((from, so_far)) = search.take() {
            order.push(from);
            for &to in links[from].iter().filter(|_| self.is_open(from)) {
                search.offer(to, so_far + length(from, to));
            }
        }
        order
    }
}
