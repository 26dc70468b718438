//! The chessboard argument: where every move changes a cell's colour, the colours alternate.

use super::move_graph::{Graph, ROOT, Vertex};

/// Whether a path must cover the graph, and the colours cannot alternate from a start over all the
/// cells to a goal, or round a loop.
pub fn forbids_cover(graph: &Graph) -> bool {
    if !graph.is_covered() || !alternates(graph) {
        return false;
    }
    !match dark_lead(graph) {
        0 => graph.is_loop || runs(graph, true, false) || runs(graph, false, true),
        more @ (1 | -1) => !graph.is_loop && runs(graph, more > 0, more > 0),
        _ => false,
    }
}

/// The starts of a path that covers the graph. Where one colour has more cells, it begins on that.
pub fn covering_starts(graph: &Graph) -> Vec<Vertex> {
    let lead = if alternates(graph) { dark_lead(graph) } else { 0 };
    let fits = |&start: &Vertex| lead == 0 || is_dark(graph, start) == (lead > 0);
    graph.moves[ROOT].iter().copied().filter(fits).collect()
}

/// How many more vertices are dark than light.
fn dark_lead(graph: &Graph) -> i64 {
    graph.vertices().map(|vertex| if is_dark(graph, vertex) { 1 } else { -1 }).sum()
}

/// Whether a path must have one number of cells, and that takes it to the wrong colour.
pub fn forbids_length(graph: &Graph) -> bool {
    let (cells, is_odd) = (graph.demands.fewest, graph.demands.fewest % 2 == 1);
    let fits = |first: bool| runs(graph, first, first == is_odd);
    graph.demands.most == Some(cells)
        && alternates(graph)
        && if graph.is_loop { is_odd } else { !fits(true) && !fits(false) }
}

fn alternates(graph: &Graph) -> bool {
    graph.moves.pairs().all(|(from, to)| from == ROOT || is_dark(graph, from) != is_dark(graph, to))
}

/// Whether a start and a goal are dark or not, as given.
fn runs(graph: &Graph, first: bool, last: bool) -> bool {
    graph.moves[ROOT].iter().any(|&start| is_dark(graph, start) == first)
        && graph.vertices().any(|it| graph.is_goal[it as usize] && is_dark(graph, it) == last)
}

fn is_dark(graph: &Graph, vertex: Vertex) -> bool {
    graph.cells[vertex as usize].is_dark()
}
