//! Rules out paths by parity. If every move changes a cell's colour on a chessboard, a path
//! alternates between light and dark cells, which fixes how many of each it has and the colour it
//! ends on.

use super::move_graph::{Graph, ROOT, Vertex};

/// Whether a path must land on every vertex, but the numbers of light and dark cells make that
/// impossible.
pub fn forbids_cover(graph: &Graph) -> bool {
    if !graph.is_covered() || !alternates(graph) {
        return false;
    }
    !match extra_dark_cells(graph) {
        0 => {
            graph.is_loop
                || has_ends_coloured(graph, true, false)
                || has_ends_coloured(graph, false, true)
        }
        more @ (1 | -1) => !graph.is_loop && has_ends_coloured(graph, more > 0, more > 0),
        _ => false,
    }
}

/// The starts from which a path could cover the graph. If one colour has more cells, it must begin
/// on that colour.
pub fn covering_starts(graph: &Graph) -> Vec<Vertex> {
    let extra = if alternates(graph) { extra_dark_cells(graph) } else { 0 };
    let fits = |&start: &Vertex| extra == 0 || is_dark(graph, start) == (extra > 0);
    graph.moves[ROOT].iter().copied().filter(fits).collect()
}

/// How many more vertices are dark than light.
fn extra_dark_cells(graph: &Graph) -> i64 {
    graph.vertices().map(|vertex| if is_dark(graph, vertex) { 1 } else { -1 }).sum()
}

/// Whether a path must have an exact number of cells, and would then end on the wrong colour.
pub fn forbids_length(graph: &Graph) -> bool {
    let (cells, is_odd) = (graph.demands.fewest, graph.demands.fewest % 2 == 1);
    let fits = |first: bool| has_ends_coloured(graph, first, first == is_odd);
    graph.demands.most == Some(cells)
        && alternates(graph)
        && if graph.is_loop { is_odd } else { !fits(true) && !fits(false) }
}

/// Whether every move changes colour.
pub fn alternates(graph: &Graph) -> bool {
    graph.moves.pairs().all(|(from, to)| from == ROOT || is_dark(graph, from) != is_dark(graph, to))
}

/// Whether some start has the colour `first` and some goal the colour `last`, where true is dark.
fn has_ends_coloured(graph: &Graph, first: bool, last: bool) -> bool {
    graph.moves[ROOT].iter().any(|&start| is_dark(graph, start) == first)
        && graph.goals().any(|it| is_dark(graph, it) == last)
}

fn is_dark(graph: &Graph, vertex: Vertex) -> bool {
    graph.cells[vertex as usize].is_dark()
}
