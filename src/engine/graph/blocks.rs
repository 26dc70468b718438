//! Splits a graph into the blocks that every path must cross, one after another.
//!
//! A block is a biconnected component of the graph, ignoring the direction of the moves. Two blocks
//! share at most one vertex, so a path enters and leaves each block at fixed vertices, and the
//! count is the product of the blocks' counts. Blocks that are not on the way from the start to the
//! goal are dead ends, and are dropped.
//!
//! ```text
//! ┌───┐   ┌───┐      There are two ways from S to a, and two from b to G, so there are 4 paths.
//! S   a───b   G      The link from a to b is a block by itself: a bridge.
//! └───┘   └───┘
//! ```
//!
//! To give all paths the same last vertex, the goals are merged into an extra one, the *sink*.

use super::adjacency::Adjacency;
use super::block::{BEYOND, Block, BlockLink, GraphLink, Node};
use super::move_graph::{Graph, ROOT, Vertex};
use rustc_hash::FxHashMap;

const BYTES_PER_MOVE: u64 = 64;

/// The blocks on the way from the root to the sink.
pub struct Blocks<'a> {
    graph: &'a Graph,
    /// The goal that the sink stands for, if it stands for only one.
    only_goal: Option<Vertex>,
    /// The entrance and the exit of each block.
    ends: Vec<[Vertex; 2]>,
    /// The links of each block.
    links: Adjacency<GraphLink>,
}

/// The memory that splitting this graph takes.
pub fn bytes_for(graph: &Graph) -> u64 {
    graph.moves.total() as u64 * BYTES_PER_MOVE
}

/// For each vertex of an undirected graph, whether it shares a block with the root.
pub fn beside_root(neighbours: &Adjacency<Vertex>) -> Vec<bool> {
    let SearchTree { parent, time, head } = SearchTree::new(neighbours);
    time.iter().zip(head).map(|(&time, head)| time > 0 && parent[head as usize] == ROOT).collect()
}

/// The sink if every path that lands on this vertex ends there, and otherwise the vertex itself.
fn merged(graph: &Graph, vertex: Vertex) -> Vertex {
    if vertex == BEYOND || graph.moves[vertex].is_empty() { graph.len() as Vertex } else { vertex }
}

impl Blocks<'_> {
    /// The graph must have a start, and not be of loops. Returns `None` if a required vertex is in
    /// a dead end, since there is then no path.
    pub fn new(graph: &Graph) -> Option<Blocks<'_>> {
        let (sink, merged) = (graph.len() as Vertex, |vertex| merged(graph, vertex));
        let goals = Vec::from_iter(graph.goals());
        let only_goal = Some(goals[0]).filter(|&goal| goals.len() == 1 && merged(goal) == sink);
        let passable_goals = goals.iter().filter(|&&goal| merged(goal) != sink);
        let moves = graph.moves_with_reversibility();
        // A move and its reverse make one link. A move into the only start can be on no path.
        let is_link = |&&(from, to, returns): &&(Vertex, Vertex, bool)| match returns {
            true => from < to,
            false => from == ROOT || graph.moves[ROOT] != [to],
        };
        let links = moves.iter().filter(is_link).map(|&(from, to, returns)| ([from, to], !returns));
        let links = links.chain(passable_goals.map(|&goal| ([goal, BEYOND], true)));
        let both_ways = |([from, to], _): GraphLink| [(from, merged(to)), (merged(to), from)];
        let tree = SearchTree::new(&Adjacency::grouped(
            graph.len() + 1,
            links.clone().flat_map(both_ways),
        ));

        // Go up the tree from the sink. Each block is identified by its head, and entered at the
        // head's parent.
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
            .filter_map(|it @ ([from, to], _)| Some((place(tree.deeper(from, merged(to)))?, it)));
        let links = Adjacency::grouped(ends.len(), placed);
        Some(Blocks { graph, only_goal, ends, links })
    }

    /// The blocks that consist of one link, which every path takes. None of them is one-way in the
    /// wrong direction, since every vertex reaches a goal.
    pub fn bridges(&self) -> Vec<[Vertex; 2]> {
        let links = (0..self.ends.len() as u32).map(|place| &self.links[place]);
        links.filter(|links| links.len() == 1).map(|links| links[0].0).collect()
    }

    /// For each vertex, whether it is in one of the blocks, and so not in a dead end.
    pub fn usable(&self) -> Vec<bool> {
        let mut usable = vec![false; self.graph.len()];
        let ends = self.links.pairs().flat_map(|(_, (vertices, _))| vertices);
        ends.filter(|&vertex| vertex != BEYOND).for_each(|vertex| usable[vertex as usize] = true);
        usable
    }

    /// Each block in the order that paths cross them: its exit, and the vertices at the ends of its links.
    pub fn in_order(&self) -> impl Iterator<Item = (Vertex, Vec<Vertex>)> {
        (0..self.ends.len()).rev().map(|place| {
            let ends = self.links[place as u32].iter().flat_map(|&(vertices, _)| vertices);
            (self.ends[place][1], ends.collect())
        })
    }

    /// The blocks other than bridges, to be counted separately. The graph must have no checkpoints.
    pub fn apart(&self) -> Vec<Block> {
        // One table serves all the blocks: only entrances and exits are in two, and they are
        // renumbered each time.
        let mut node_of = vec![Node::MAX; self.graph.len() + 1];
        let block =
            |(ends, place): (&[Vertex; 2], u32)| self.block(ends, &self.links[place], &mut node_of);
        let looped = self.ends.iter().zip(0..).filter(|&(_, place)| self.links[place].len() > 1);
        looped.map(block).collect()
    }

    /// All the blocks joined into one. Each checkpoint becomes two terminals, of which one ends a
    /// leg and the other begins the next. Returns `None` if the only goal is a checkpoint but not
    /// the last.
    pub fn together(&self) -> Option<Block> {
        let (graph, sink) = (self.graph, self.graph.len() as Vertex);
        if self.only_goal.is_some_and(|goal| graph.mark(goal).checkpoint > 1) {
            return None;
        }
        let is_checkpoint = |v: Vertex| merged(graph, v) != sink && graph.mark(v).checkpoint > 0;
        let checkpoints = graph.checkpoints_among(graph.vertices().filter(|&v| is_checkpoint(v)));
        let twice = checkpoints.iter().flat_map(|&checkpoint| [checkpoint; 2]);
        let terminals = Vec::from_iter([ROOT].into_iter().chain(twice).chain([sink]));
        let mut pairs = Vec::new();
        for (_, ([from, to], is_one_way)) in self.links.pairs() {
            let is_split = !is_one_way && (is_checkpoint(from) || is_checkpoint(to));
            pairs.push(([from, to], is_one_way || is_split));
            pairs.extend(is_split.then_some(([to, from], true)));
        }
        Some(self.block(&terminals, &pairs, &mut vec![Node::MAX; graph.len() + 1]))
    }

    /// Builds a block from its terminals and links. `node_of` records the number given to each vertex.
    fn block(&self, terminals: &[Vertex], pairs: &[GraphLink], node_of: &mut [Node]) -> Block {
        let (graph, count) = (self.graph, terminals.len() as u32);
        let mut vertices = terminals.to_vec();
        terminals.iter().zip(0..).for_each(|(&vertex, node)| node_of[vertex as usize] = node);
        let mut links = Vec::with_capacity(pairs.len());
        for &(pair, is_one_way) in pairs {
            let mut nodes = pair.map(|vertex| {
                let node = &mut node_of[merged(graph, vertex) as usize];
                if *node == Node::MAX {
                    *node = vertices.len() as Node;
                    vertices.push(vertex);
                }
                *node
            });
            // `node_of` has the terminal that leaves a checkpoint. Links into it use the terminal
            // before.
            nodes[1] -= u32::from((2..count - 1).contains(&nodes[1]));
            // A link from the entrance or to the exit can only be taken one way, so it needs no flag.
            let is_implied = nodes[0] == 0 || nodes[1] == count - 1;
            links.push(BlockLink::new(graph, (pair, is_one_way && !is_implied), nodes));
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
            is_unfolded: graph.is_unfolded,
        }
    }
}

/// A depth-first search tree from the root, with its biconnected components (Hopcroft and Tarjan).
struct SearchTree {
    parent: Vec<Vertex>,
    /// The order in which the search found each vertex, from 1.
    time: Vec<u32>,
    /// For each vertex, the *head* of the block that holds the link to its parent: the first vertex
    /// that the search found in that block after entering it.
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

    /// The end of a link that was found later. Its `head` identifies the link's block.
    fn deeper(&self, a: Vertex, b: Vertex) -> Vertex {
        if self.time[a as usize] > self.time[b as usize] { a } else { b }
    }
}
