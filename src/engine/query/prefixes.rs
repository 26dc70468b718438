//! Answers many questions about the beginnings, or *prefixes*, of one graph's paths: how many paths
//! have a prefix, or whether any has.
//!
//! Each question can be answered by itself, on the graph that is left after the prefix. One diagram of
//! all the paths (`frontier/restricted.rs`) answers far more quickly, but may be slow to build. So it
//! is built once the questions have taken a good part of that time.

use crate::engine::chain::restricted_zdd;
use crate::engine::existence::{Existence, decide};
use crate::engine::frontier::RestrictedZdd;
use crate::engine::graph::{ROOT, Vertex};
use crate::engine::refusal::{Refusal, Result};
use crate::engine::search::Prover;
use crate::engine::{Solver, is_full};
use num_bigint::BigUint;
use num_traits::Zero;

/// Planning a diagram takes time too, so it is tried again only when this many times as much has
/// been spent.
const GROWTH: f64 = 4.0;
/// A diagram and its use take about this many times as long as a count by the same sweep.
const COUNTS_PER_DIAGRAM: f64 = 3.0;
/// Whether a prefix can be finished is left undecided if that needs a count of over a minute.
const MOST_NANOSECONDS: f64 = 6e10;
/// The time of a question to the diagram, as a fraction of a count.
const SHARE_OF_A_COUNT: f64 = 0.05;

pub struct Prefixes<'a> {
    solver: Solver<'a>,
    diagram: Option<RestrictedZdd>,
    prover: Prover,
    /// The nanoseconds that the questions have taken, and how many will be enough to try a diagram.
    spent: f64,
    due: f64,
    /// The latest path that a search has found.
    witness: Vec<Vertex>,
}

impl<'a> Prefixes<'a> {
    pub fn new(solver: &Solver<'a>) -> Prefixes<'a> {
        let (solver, prover, witness) = (solver.clone(), Prover::default(), Vec::new());
        Prefixes { solver, diagram: None, prover, spent: 0.0, due: 0.0, witness }
    }

    pub fn has_diagram(&self) -> bool {
        self.diagram.is_some()
    }

    /// The number of paths that begin with `prefix`. `waits` is first told the predicted time, and if
    /// it says no, the result is `None`.
    pub fn count(
        &mut self,
        prefix: &[Vertex],
        mut waits: impl FnMut(f64) -> bool,
    ) -> Result<Option<BigUint>> {
        if self.diagram.is_none() {
            let rest = self.solver.after(prefix);
            if !waits(rest.nanoseconds()) {
                return Ok(None);
            }
            self.spend(rest.nanoseconds(), rest.is_swept());
            if self.diagram.is_none() {
                return rest.count_without_listing().map(Some);
            }
        }
        waits(self.spent * SHARE_OF_A_COUNT).then(|| self.count_in_diagram(prefix)).transpose()
    }

    /// Whether some path begins with `prefix`. It is an error if neither a search nor a count can tell.
    pub fn is_alive(&mut self, prefix: &[Vertex]) -> Result<bool> {
        if self.witness.starts_with(prefix) {
            return Ok(true);
        }
        if self.diagram.is_some() {
            return Ok(!self.count_in_diagram(prefix)?.is_zero());
        }
        let (graph, before) = (self.solver.graph.clone(), self.prover.spent);
        if let [first] = *prefix
            && graph.is_loop
        {
            let mut seconds =
                graph.moves[first].iter().map(|&second| self.is_alive(&[first, second]));
            return seconds.find(|it| *it != Ok(false)).unwrap_or(Ok(false));
        }
        let rest = self.solver.unsimplified(graph.after(prefix));
        let count = |limit: Option<f64>| rest.count_within(limit.unwrap_or(MOST_NANOSECONDS));
        let existence = decide(&rest.graph, &mut self.prover, rest.budget, count)?;
        let counting = rest.is_counted().then(|| rest.nanoseconds());
        self.spend(self.prover.spent - before + counting.unwrap_or(0.0), rest.is_swept());
        if let Existence::Found(path) = &existence {
            let cells = rest.graph.cells_of(&path[1..path.len() - usize::from(graph.is_loop)]);
            let cells = [graph.cells_of(prefix), cells].concat();
            self.witness = graph.vertices_of(&cells).expect("it is a path of the graph");
        }
        Ok(match existence {
            Existence::Found(_) => true,
            Existence::RuledOut => false,
            Existence::Counted(count) => !count.is_zero(),
        })
    }

    /// Records the time of a question, and builds the diagram if it is due. If the question
    /// `was_swept`, it took about as long as the diagram's own sweep, so the diagram is due at once.
    pub fn spend(&mut self, nanoseconds: f64, was_swept: bool) {
        self.spent += nanoseconds;
        if is_full() && self.spent > self.due {
            let Solver { graph, budget, .. } = &self.solver;
            let allowed = self.spent * if was_swept { GROWTH } else { 1.0 / COUNTS_PER_DIAGRAM };
            let diagram = restricted_zdd(graph, self.solver.chain_so_far(), budget.within(allowed));
            self.due = if matches!(diagram, Err(Refusal::TooSlow)) {
                GROWTH * self.spent
            } else {
                f64::INFINITY
            };
            self.diagram = diagram.ok().flatten();
        }
    }

    fn count_in_diagram(&mut self, prefix: &[Vertex]) -> Result<BigUint> {
        let Solver { graph, budget, .. } = &self.solver;
        let Some(diagram) = self.diagram.as_mut().filter(|_| is_full()) else {
            unreachable!("it was built")
        };
        let links = |path: &[Vertex]| Vec::from_iter(path.windows(2).map(|it| [it[0], it[1]]));
        if !graph.is_loop {
            return diagram.count(&links(&[&[ROOT], prefix].concat()), &[], *budget);
        }
        // A loop is written from its lowest vertex, and leaves that by the earlier of its two moves.
        let first = prefix[0];
        let mut avoided =
            Vec::from_iter(graph.moves.pairs().map(<[_; 2]>::from).filter(|it| it[0] < first));
        let mut total = BigUint::ZERO;
        for &second in &graph.moves[first] {
            if prefix.get(1).is_none_or(|&it| it == second) {
                let path = [&[first, second], &prefix[prefix.len().min(2)..]].concat();
                total += diagram.count(&links(&path), &avoided, *budget)?;
            }
            avoided.push([first, second]);
        }
        Ok(total)
    }
}
