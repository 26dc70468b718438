//! Looks for one loop that counts. Once its first two vertices are chosen, the rest of a loop is a path,
//! so this tries each choice in turn with the search for paths.

use super::finding::{Effort, Finding};
use crate::engine::graph::{Graph, Vertex, parity};
use crate::puzzle::Length;
use std::cmp::Ordering;

/// The time to make the graph of the rest of a loop, for each move.
const NANOSECONDS_PER_MOVE: f64 = 15.0;

/// Searches a graph of paths for one that is better than the given length, if that is given.
pub type PathSearch<'a> = dyn FnMut(&Graph, Option<Length>, &mut Effort) -> Finding + 'a;

/// The loop may begin on any of its vertices.
pub fn search(graph: &Graph, search_paths: &mut PathSearch, effort: &mut Effort) -> Finding {
    // Every loop passes a required vertex. Without one, a loop is found from its lowest vertex.
    let required = graph.vertices().find(|&it| graph.mark(it).is_required);
    let (mut best, mut best_length, mut is_complete) = (Finding::NoPath, None, true);
    for first in required.map_or(graph.vertices(), |it| it..it + 1) {
        if best_length.is_some_and(|it| !may_beat(graph, first, it)) {
            break;
        }
        for &second in graph.moves[first].iter().filter(|&&it| required.is_some() || it > first) {
            if effort.is_spent() {
                return Finding::Unknown;
            }
            effort.spend(graph.moves.total() as f64 * NANOSECONDS_PER_MOVE);
            let rest = match required {
                Some(_) => graph.after_loop_prefix(&[first, second]),
                None => graph.after(&[first, second]),
            };
            // If any loop will do, a hard choice must leave time for the others.
            let wants_any = graph.ranking.is_none() || graph.best().is_some();
            let share = if wants_any { 0.5 } else { 1.0 };
            match effort.lend(share, |effort| search_paths(&rest, best_length, effort)) {
                Finding::Path(path) => {
                    let mut cells = rest.cells_of(&path);
                    cells.rotate_right(1);
                    best = Finding::Path(
                        graph.vertices_of(&cells).expect("it is a loop of the graph"),
                    );
                    best_length = Some(rest.length_along(&path));
                    if wants_any {
                        return best;
                    }
                }
                Finding::NoPath => {}
                Finding::Unknown => is_complete = false,
            }
        }
    }
    if is_complete { best } else { Finding::Unknown }
}

/// Whether a loop with no vertex before `first` might be better than one of this length.
fn may_beat(graph: &Graph, first: Vertex, length: Length) -> bool {
    let entering =
        |to: Vertex| graph.moves[to].iter().map(move |&from| graph.move_length(from, to));
    let vertices = first..graph.len() as Vertex;
    if graph.prefers(Ordering::Greater) {
        let longest = vertices.filter_map(|to| entering(to).max());
        return longest.fold(Length::default(), |sum, it| sum + it) > length;
    }
    let shortest = vertices.flat_map(entering).min().unwrap_or(length);
    let fewest = graph.demands.fewest.max(if parity::alternates(graph) { 4 } else { 3 });
    (0..fewest).fold(Length::default(), |sum, _| sum + shortest) < length
}
