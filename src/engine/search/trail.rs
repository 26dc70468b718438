//! The path that a search is building, one vertex at a time. [`Demands`] tracks what it has still
//! to do.

use crate::engine::graph::{Graph, ROOT, Vertex};
use crate::puzzle::{Demands, Length};

#[derive(Clone)]
pub struct Trail {
    /// The root, then the path so far.
    vertices: Vec<Vertex>,
    /// At each of those vertices, the demands left and the length so far. A plain graph needs only
    /// the root's entry.
    progress: Vec<(Demands, Length)>,
    is_plain: bool,
    /// The vertices on the trail, and any others that the search has ruled out.
    pub blocked: Vec<bool>,
    /// Under a ranking, a path that is worse than this does not count.
    pub best: Option<Length>,
}

impl Trail {
    pub fn new(graph: &Graph) -> Trail {
        Trail {
            vertices: vec![ROOT],
            progress: vec![(graph.demands, Length::default())],
            is_plain: graph.is_plain(),
            blocked: vec![false; graph.len()],
            best: graph.best(),
        }
    }

    /// Whether these vertices are a complete path of the graph.
    pub fn is_path_of(graph: &Graph, vertices: &[Vertex]) -> bool {
        let mut trail = Trail::new(graph);
        for &next in vertices {
            if !graph.moves[trail.last()].contains(&next) || !trail.allows(graph, next) {
                return false;
            }
            trail.push(graph, next);
        }
        trail.is_path(graph)
    }

    pub fn path(&self) -> &[Vertex] {
        &self.vertices[1..]
    }

    pub fn last(&self) -> Vertex {
        self.vertices[self.vertices.len() - 1]
    }

    /// What the path has still to do.
    pub fn left(&self) -> Demands {
        self.progress[self.progress.len() - 1].0
    }

    pub fn length(&self) -> Length {
        self.progress[self.progress.len() - 1].1
    }

    /// Whether the path may still land on this vertex. A loop is only found from its lowest vertex.
    #[inline]
    pub fn is_free(&self, graph: &Graph, vertex: Vertex) -> bool {
        let comes_before_loop = graph.is_loop && self.path().first().is_some_and(|&it| vertex < it);
        !self.blocked[vertex as usize] && !comes_before_loop
    }

    /// Whether this successor of the last vertex may come next.
    #[inline]
    pub fn allows(&self, graph: &Graph, next: Vertex) -> bool {
        self.is_free(graph, next)
            && (self.is_plain || self.left().breach(graph.mark(next)).is_none())
    }

    /// Whether the path may end on this vertex, or close its loop from there.
    #[inline]
    pub fn may_end_on(&self, graph: &Graph, vertex: Vertex) -> bool {
        match *self.path() {
            [first, second, ..] if graph.is_loop => {
                graph.closing_vertices(first, second).contains(&vertex)
            }
            [first] if graph.is_loop => graph.moves[first].contains(&vertex),
            _ => graph.is_goal[vertex as usize],
        }
    }

    pub fn push(&mut self, graph: &Graph, next: Vertex) {
        if !self.is_plain {
            let length = self.length() + graph.move_length(self.last(), next);
            self.progress.push((self.left().after(graph.mark(next)), length));
        }
        self.vertices.push(next);
        self.blocked[next as usize] = true;
    }

    /// Removes the last vertex, and returns it.
    pub fn pop(&mut self) -> Vertex {
        let last = self.last();
        self.vertices.pop();
        self.progress.truncate(self.vertices.len());
        self.blocked[last as usize] = false;
        last
    }

    pub fn is_path(&self, graph: &Graph) -> bool {
        self.may_end_on(graph, self.last())
            && self.left().shortfall().is_none()
            && !self.is_worse_than_best(graph, self.total_length(graph))
    }

    /// The length so far, plus the closing move if this is a loop.
    pub fn total_length(&self, graph: &Graph) -> Length {
        let closing = graph.is_loop.then(|| graph.length_between(self.last(), self.path()[0]));
        self.length() + closing.unwrap_or_default()
    }

    /// Whether a path of this length would lose to the best one known.
    pub fn is_worse_than_best(&self, graph: &Graph, length: Length) -> bool {
        graph.ranking.as_ref().zip(self.best).is_some_and(|(it, best)| it.is_better(best, length))
    }
}
