//! Makes smaller graphs that hold only some of a graph's paths, such as those with a given beginning.
//!
//! Loops need care, because a loop could be written from any of its vertices and in either
//! direction. Its *canonical* form begins on its lowest vertex, and leaves by the earlier of its
//! two moves there.

use super::adjacency::{Adjacency, peeled};
use super::move_graph::{Graph, ROOT, Vertex};
use crate::puzzle::{DemandMark, Demands};

impl Graph {
    /// The graph of the ways to finish a path that begins with `prefix`. Its one start is the last
    /// vertex of the prefix. For loops, the prefix is of the canonical form.
    pub fn after(&self, prefix: &[Vertex]) -> Graph {
        match *prefix {
            [first] if self.is_loop => self.loops_from(first),
            [first, ref rest @ ..] if self.is_loop && rest.iter().any(|&it| it < first) => {
                Graph::empty()
            }
            [first, second, ..] if self.is_loop => {
                self.rest_of_loop(prefix, self.closing_vertices(first, second), first)
            }
            _ => self.rest(prefix, &|_, _| true).trimmed(),
        }
    }

    /// Like [`Graph::after`], for two or more consecutive vertices of a loop in any form.
    pub fn after_loop_prefix(&self, prefix: &[Vertex]) -> Graph {
        let closing_vertices = self.moves[prefix[0]].iter().copied().filter(|&it| it != prefix[1]);
        self.rest_of_loop(prefix, &Vec::from_iter(closing_vertices), ROOT)
    }

    /// The vertices that a canonical loop may end on, if it begins with these two.
    pub fn closing_vertices(&self, first: Vertex, second: Vertex) -> &[Vertex] {
        let moves = &self.moves[first];
        moves.iter().position(|&it| it == second).map_or(moves, |at| &moves[at + 1..])
    }

    /// The graph with only the moves for which `keeps(from, to)` holds.
    pub fn keeping(&self, keeps: &dyn Fn(Vertex, Vertex) -> bool) -> Graph {
        self.reached_from(&self.moves[ROOT], keeps).trimmed()
    }

    /// A graph of loops without the trees that hang from it, which no loop enters.
    pub fn without_dead_ends(self) -> Graph {
        let mut is_dead_end = vec![false; self.len()];
        peeled(&self.moves, self.vertices()).iter().for_each(|&it| is_dead_end[it as usize] = true);
        self.keeping(&|_, to| !is_dead_end[to as usize])
    }

    /// The graph of the loops whose lowest vertex is `first`.
    fn loops_from(&self, first: Vertex) -> Graph {
        let mut rest = self.reached_from(&self.moves[ROOT], &|_, to| to >= first);
        rest.marks.resize(rest.len(), DemandMark::default());
        rest.demands.required +=
            u64::from(!std::mem::replace(&mut rest.marks[1].is_required, true));
        rest.trimmed()
    }

    /// The rest of a loop, as a path whose only goal is the loop's first vertex. That goal has
    /// already been paid for and counted, so its mark and cost are cleared. The path enters it from
    /// one of `may_close`, and uses no vertex below `lowest`.
    fn rest_of_loop(&self, prefix: &[Vertex], may_close: &[Vertex], lowest: Vertex) -> Graph {
        let first = prefix[0];
        let keeps =
            |from, to| from != first && to >= lowest && (to != first || may_close.contains(&from));
        let mut rest = self.rest(prefix, &keeps);
        rest.is_goal = rest.cells.iter().map(|&cell| cell == self.cells[first as usize]).collect();
        rest.is_goal[ROOT as usize] = false;
        if let Some(goal) = rest.is_goal.iter().position(|&is_goal| is_goal) {
            rest.marks.get_mut(goal).into_iter().for_each(|mark| *mark = DemandMark::default());
            rest.costs.get_mut(goal).into_iter().for_each(|cost| *cost = 0);
        }
        let Demands { fewest, most, .. } = &mut rest.demands;
        (*fewest, *most) =
            (fewest.saturating_add(u32::from(*fewest > 0)), most.map(|it| it.saturating_add(1)));
        Graph { is_loop: false, ..rest }.trimmed()
    }

    /// The graph after `prefix`, not yet trimmed. The first vertex of a loop may be landed on again.
    fn rest(&self, prefix: &[Vertex], keeps: &dyn Fn(Vertex, Vertex) -> bool) -> Graph {
        let (&last, used) = prefix.split_last().expect("a prefix has a start");
        let Ok(demands) = self.demands.after_all(used.iter().map(|&it| self.mark(it))) else {
            return Graph::empty();
        };
        let mut free = vec![true; self.len()];
        used.iter().skip(self.is_loop.into()).for_each(|&it| free[it as usize] = false);
        let keeps = |from, to| free[to as usize] && keeps(from, to);
        let mut rest = Graph { demands, ..self.reached_from(&[last], &keeps) };
        if let Some(ranking) = &mut rest.ranking {
            // The cost of `last` is left out, since the rest of the path begins by landing on it.
            let before = used.last().copied().unwrap_or(ROOT);
            ranking.behind = self.length_along(used) + self.length_between(before, last);
        }
        rest
    }

    /// The part of the graph that `starts` reach by the moves that pass `keeps`, renumbered.
    fn reached_from(&self, starts: &[Vertex], keeps: &dyn Fn(Vertex, Vertex) -> bool) -> Graph {
        let mut renumbered = vec![ROOT; self.len()];
        let (mut originals, mut moves) = (vec![ROOT], Adjacency::new());
        while let Some(&from) = originals.get(moves.len()) {
            let targets = if from == ROOT { starts } else { &self.moves[from] };
            moves.push(targets.iter().filter(|&&to| keeps(from, to)).map(|&to| {
                if renumbered[to as usize] == ROOT {
                    renumbered[to as usize] = originals.len() as Vertex;
                    originals.push(to);
                }
                renumbered[to as usize]
            }));
        }
        self.copying(&originals, moves)
    }

    /// A graph with these moves, whose vertex `i` has the cell and marks of `originals[i]`.
    pub fn copying(&self, originals: &[Vertex], moves: Adjacency<Vertex>) -> Graph {
        fn pick<T: Copy>(layer: &[T], originals: &[Vertex]) -> Vec<T> {
            originals.iter().map_while(|&vertex| layer.get(vertex as usize).copied()).collect()
        }
        Graph {
            moves,
            cells: pick(&self.cells, originals),
            is_goal: pick(&self.is_goal, originals),
            marks: pick(&self.marks, originals),
            costs: pick(&self.costs, originals),
            portals: pick(&self.portals, originals),
            ranking: self.ranking.clone(),
            order: None,
            ..*self
        }
    }

    /// Removes the vertices that reach no goal, simplifies the demands, and looks for a topological
    /// order.
    pub fn trimmed(mut self) -> Graph {
        // If a required vertex has no successors, every path must end on it.
        let is_last = |&v: &Vertex| self.mark(v).is_required && self.moves[v].is_empty();
        if let Some(last) = self.vertices().find(is_last) {
            (0..).zip(&mut self.is_goal).for_each(|(vertex, is_goal)| *is_goal &= vertex == last);
        }
        let useful = self.reaching_a_goal();
        if useful.contains(&false) {
            self = self.reached_from(&self.moves[ROOT], &|_, to| useful[to as usize]);
        }
        let Demands { required, fewest, most, cannot_meet, .. } = self.demands;
        let present = self.marks.iter().filter(|mark| mark.is_required).count() as u64;
        let most = most.map_or(u64::MAX, u64::from).min(self.vertices().len() as u64);
        if present < required || required.max(fewest.into()).max(1) > most || cannot_meet {
            return Graph::empty();
        }
        // Drop the bounds that every path meets anyway, since they would only slow the count.
        self.demands.most.take_if(|&mut bound| bound as usize >= self.cells.len() - 1);
        if u64::from(fewest) <= required.max(1) {
            self.demands.fewest = 0;
        }
        self.order = if self.is_loop { None } else { self.topological_order() };
        self
    }

    fn reaching_a_goal(&self) -> Vec<bool> {
        let mut useful = self.is_goal.clone();
        // The vertices are in breadth-first order, so one pass from the last is often enough.
        let mut leads_back = false;
        for from in (0..self.len() as Vertex).rev() {
            for &to in &self.moves[from] {
                useful[from as usize] |= useful[to as usize];
                leads_back |= to < from;
            }
        }
        if leads_back && useful.contains(&false) {
            let mut pending: Vec<_> = self.vertices().filter(|&v| useful[v as usize]).collect();
            let predecessors = self.predecessors();
            while let Some(vertex) = pending.pop() {
                let earlier = predecessors[vertex].iter();
                pending.extend(
                    earlier.filter(|&&v| !std::mem::replace(&mut useful[v as usize], true)),
                );
            }
        }
        useful
    }

    /// Kahn's algorithm. Returns `None` if there is a cycle.
    fn topological_order(&self) -> Option<Vec<Vertex>> {
        let mut waiting = vec![0_u32; self.len()];
        self.moves.pairs().for_each(|(_, to)| waiting[to as usize] += 1);
        let mut order = Vec::with_capacity(self.len());
        order.push(ROOT);
        for done in 0..self.len() {
            for &next in &self.moves[*order.get(done)?] {
                waiting[next as usize] -= 1;
                if waiting[next as usize] == 0 {
                    order.push(next);
                }
            }
        }
        Some(order)
    }
}
