//! Splits a graph into the blocks that every path crosses, one after another.
//!
//! A block is a biconnected component, whichever way its moves point. A path enters and leaves each
//! by fixed nodes, so the blocks' counts multiply, and whatever lies in no such block is a dead end.

use super::adjacency::Adjacency;
use super::block::{BEYOND, Block, Link, Node, Way};
use super::move_graph::{Graph, ROOT, Vertex};
use rustc_hash::FxHashMap;

const BYTES_PER_MOVE: u64 = 64;

/// The blocks on the way from the root to the sink: one vertex that stands for the end of any path.
pub struct Blocks<'a> {
    graph: &'a Graph,
    /// The one goal that the sink is, if it is one.
    only_goal: Option<Vertex>,
    /// The entrance and the exit of each block, and its links.
    ends: Vec<[Vertex; 2]>,
    links: Adjacency<Way>,
}

/// The memory that splitting this graph takes.
pub fn bytes_for(graph: &Graph) -> u64 {
    graph.moves.total() as u64 * BYTES_PER_MOVE
}

/// The vertex itself, or the sink if every path that lands on it ends there.
fn merged(graph: &Graph, vertex: Vertex) -> Vertex {
    if vertex == BEYOND || graph.moves[vertex].is_empty() { graph.len() as Vertex } else { vertex }
}

impl Blocks<'_> {
    /// For a graph of paths that has a start. Gives `None` if a required vertex is in a dead end.
    pub fn new(graph: &Graph) -> Option<Blocks<'_>> {
        let (sink, merged) = (graph.len() as Vertex, |vertex| merged(graph, vertex));
        let goals = Vec::from_iter(graph.vertices().filter(|&v| graph.is_goal[v as usize]));
        let only_goal = Some(goals[0]).filter(|&goal| goals.len() == 1 && merged(goal) == sink);
        let stops = goals.iter().filter(|&&goal| merged(goal) != sink);
        let moves = graph.moves_and_returns();
        // No path comes back to the only start.
        let is_link = |&&(from, to, returns): &&(Vertex, Vertex, bool)| match returns {
            true => from < to,
            false => from == ROOT || graph.moves[ROOT] != [to],
        };
        let links = moves.iter().filter(is_link).map(|&(from, to, returns)| ([from, to], !returns));
        let links = links.chain(stops.map(|&goal| ([goal, BEYOND], true)));
        let both_ways = |([from, to], _): Way| [(from, merged(to)), (merged(to), from)];
        let tree = SearchTree::new(&Adjacency::grouped(
            graph.len() + 1,
            links.clone().flat_map(both_ways),
        ));

        // Each block on the way is known by its head, and runs from the head's parent to an exit.
        let (mut ends, mut place_of) = (Vec::new(), FxHashMap::default());
        let mut exit = sink;
        while exit != ROOT {
            let head = tree.head[exit as usize];
            let entrance = tree.parent[head as usize];
            place_of.insert(head, ends.len() as u32);
            ends.push([entrance, exit]);
            exit = entrance;
        }
        let place = |vertex: Vertex| place_of.get(&tree.head[vertex as usize]).copied();
        if graph.vertices().any(|v| graph.mark(v).is_required && place(merged(v)).is_none()) {
            return None;
        }
        let placed = links
            .filter_map(|way @ ([from, to], _)| Some((place(tree.deeper(from, merged(to)))?, way)));
        let links = Adjacency::grouped(ends.len(), placed);
        Some(Blocks { graph, only_goal, ends, links })
    }

    /// The blocks of a single link, which every path takes. None points back, since every vertex
    /// reaches a goal.
    pub fn bridges(&self) -> Vec<[Vertex; 2]> {
        let links = (0..self.ends.len() as u32).map(|place| &self.links[place]);
        links.filter(|links| links.len() == 1).map(|links| links[0].0).collect()
    }

    /// Each other block by itself, where there are no checkpoints.
    pub fn apart(&self) -> Vec<Block> {
        // Only entrances and exits are in two blocks, and they are numbered anew for each.
        let mut node_of = vec![Node::MAX; self.graph.len() + 1];
        let block =
            |(ends, place): (&[Vertex; 2], u32)| self.block(ends, &self.links[place], &mut node_of);
        let looped = self.ends.iter().zip(0..).filter(|&(_, place)| self.links[place].len() > 1);
        looped.map(block).collect()
    }

    /// All of them as one. Each checkpoint becomes two terminals: one ends a leg, and one begins the
    /// next. Gives `None` if the path ends on a checkpoint that is not the last.
    pub fn together(&self) -> Option<Block> {
        let (graph, sink) = (self.graph, self.graph.len() as Vertex);
        if self.only_goal.is_some_and(|goal| graph.mark(goal).checkpoint > 1) {
            return None;
        }
        let is_checkpoint = |v: Vertex| merged(graph, v) != sink && graph.mark(v).checkpoint > 0;
        let mut checkpoints = Vec::from_iter(graph.vertices().filter(|&v| is_checkpoint(v)));
        checkpoints.sort_by_cached_key(|&vertex| std::cmp::Reverse(graph.mark(vertex).checkpoint));
        let twice = checkpoints.iter().flat_map(|&checkpoint| [checkpoint; 2]);
        let terminals = Vec::from_iter([ROOT].into_iter().chain(twice).chain([sink]));
        let mut ways = Vec::new();
        for (_, ([from, to], is_one_way)) in self.links.pairs() {
            let is_split = !is_one_way && (is_checkpoint(from) || is_checkpoint(to));
            ways.push(([from, to], is_one_way || is_split));
            ways.extend(is_split.then_some(([to, from], true)));
        }
        Some(self.block(&terminals, &ways, &mut vec![Node::MAX; graph.len() + 1]))
    }

    fn block(&self, terminals: &[Vertex], ways: &[Way], node_of: &mut [Node]) -> Block {
        let (graph, count) = (self.graph, terminals.len() as u32);
        let mut vertices = terminals.to_vec();
        terminals.iter().zip(0..).for_each(|(&vertex, node)| node_of[vertex as usize] = node);
        let mut links = Vec::with_capacity(ways.len());
        for &(pair, is_one_way) in ways {
            let mut nodes = pair.map(|vertex| {
                let node = &mut node_of[merged(graph, vertex) as usize];
                if *node == Node::MAX {
                    *node = vertices.len() as Node;
                    vertices.push(vertex);
                }
                *node
            });
            // A checkpoint is known by the terminal that begins a leg, and is entered by the one before.
            nodes[1] -= u32::from((2..count - 1).contains(&nodes[1]));
            // A terminal's link can be taken only one way in any case.
            let is_implied = nodes[0] == 0 || nodes[1] == count - 1;
            links.push(Link::new(graph, (pair, is_one_way && !is_implied), nodes));
        }
        let real = |&vertex: &Vertex| match vertex {
            ROOT => None,
            _ if vertex as usize == graph.len() => self.only_goal,
            _ => Some(vertex),
        };
        let is_required =
            |(vertex, node): (&Vertex, u32)| node < count || graph.mark(*vertex).is_required;
        Block {
            cells: vertices.iter().map(|it| Some(graph.cells[real(it)? as usize])).collect(),
            is_required: vertices.iter().zip(0..).map(is_required).collect(),
            terminals: count,
            links,
            modulus: graph.modulus,
        }
    }
}

/// A depth-first search from the root, with the blocks that Hopcroft and Tarjan's rule finds in it.
struct SearchTree {
    parent: Vec<Vertex>,
    /// When each vertex was found, from 1.
    time: Vec<u32>,
    /// The first vertex found in the block that holds the link from a vertex to its parent.
    head: Vec<Vertex>,
}

impl SearchTree {
    fn new(neighbours: &Adjacency<Vertex>) -> SearchTree {
        let [mut parent, mut time, mut earliest, mut head] =
            [0; 4].map(|_| vec![0; neighbours.len()]);
        time[ROOT as usize] = 1;
        let (mut found, mut stack) = (vec![ROOT], vec![(ROOT, 0_u32)]);
        while let Some((vertex, tried)) = stack.last_mut() {
            let (here, next) = (*vertex as usize, neighbours[*vertex].get(*tried as usize));
            *tried += 1;
            match next {
                Some(&next) if time[next as usize] == 0 => {
                    found.push(next);
                    parent[next as usize] = here as Vertex;
                    time[next as usize] = found.len() as u32;
                    earliest[next as usize] = found.len() as u32;
                    stack.push((next, 0));
                }
                Some(&next) => earliest[here] = earliest[here].min(time[next as usize]),
                None => {
                    let above = parent[here] as usize;
                    earliest[above] = earliest[above].min(earliest[here]);
                    stack.pop();
                }
            }
        }
        for &vertex in &found[1..] {
            let (here, above) = (vertex as usize, parent[vertex as usize] as usize);
            head[here] = if earliest[here] >= time[above] { vertex } else { head[above] };
        }
        SearchTree { parent, time, head }
    }

    /// The end of a link that tells its block.
    fn deeper(&self, a: Vertex, b: Vertex) -> Vertex {
        if self.time[a as usize] > self.time[b as usize] { a } else { b }
    }
}
