//! Backtracking on an explicit stack, which meets the paths in order.

use super::graph::{Graph, ROOT, Vertex};

#[derive(PartialEq)]
pub enum Outcome {
    Path,
    OutOfSteps,
    Finished,
}

/// A search in progress.
pub struct Walk {
    /// The root, then the path so far.
    trail: Vec<Vertex>,
    /// One for each vertex of the trail.
    frames: Vec<Frame>,
    /// On the trail, or among the `dead_ends`.
    blocked: Vec<bool>,
    /// Vertices from which the trail cuts off every goal. They stay blocked until the walk
    /// backs out of a vertex that did lead to a goal, so it never wanders among them twice.
    dead_ends: Vec<Vertex>,
    /// The trail has grown since it was last asked whether it is a path.
    fresh: bool,
    coverage: Option<Coverage>,
}

struct Frame {
    moves_tried: u32,
    /// How many dead ends were known when the walk came here.
    dead_ends: u32,
    led_to_goal: bool,
}

impl Walk {
    pub fn new(graph: &Graph) -> Walk {
        let mut walk = Walk {
            trail: Vec::new(),
            frames: Vec::new(),
            blocked: vec![false; graph.len()],
            dead_ends: Vec::new(),
            fresh: false,
            coverage: graph.cover.then(|| Coverage::new(graph)),
        };
        walk.push(ROOT);
        walk
    }

    pub fn path(&self) -> &[Vertex] {
        self.trail.get(1..).unwrap_or_default()
    }

    /// Goes on to the next path, spending `steps`.
    pub fn advance(&mut self, graph: &Graph, steps: &mut u64) -> Outcome {
        while !self.trail.is_empty() {
            if self.take_path(graph) {
                return Outcome::Path;
            }
            if *steps == 0 {
                return Outcome::OutOfSteps;
            }
            *steps -= 1;
            let Some(next) = self.untried(graph).next() else {
                self.pop(graph);
                continue;
            };
            self.enter(graph, next);
            if let Some(coverage) = &mut self.coverage
                && self.trail.len() > 1
                && graph.moves[next].iter().filter(|&&v| !self.blocked[v as usize]).count() > 1
            {
                *steps = steps.saturating_sub((graph.len() - self.trail.len()) as u64);
                if !coverage.is_possible(graph, &self.trail, &self.blocked) {
                    self.pop(graph);
                }
            }
        }
        Outcome::Finished
    }

    /// Whether the trail is a path that has not been reported. It now has been.
    pub fn take_path(&mut self, graph: &Graph) -> bool {
        let is_path = std::mem::take(&mut self.fresh)
            && graph.is_goal[self.trail[self.trail.len() - 1] as usize]
            && (!graph.cover || self.trail.len() == graph.len());
        if is_path {
            self.top().led_to_goal = true;
        }
        is_path
    }

    /// The moves from the end of the trail that are still to try, in order.
    pub fn untried<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = Vertex> + 'a {
        let last = self.trail.len() - 1;
        let moves = &graph.moves[self.trail[last]][self.frames[last].moves_tried as usize..];
        moves.iter().copied().filter(|&next| !self.blocked[next as usize])
    }

    /// Takes one of the untried moves, and gives up the earlier ones unseen.
    pub fn skip_to(&mut self, graph: &Graph, next: Vertex) {
        self.top().led_to_goal = true;
        self.enter(graph, next);
    }

    /// Backs out until the path has `length` vertices.
    pub fn retreat_to(&mut self, graph: &Graph, length: usize) {
        while self.path().len() > length {
            self.pop(graph);
        }
    }

    fn enter(&mut self, graph: &Graph, next: Vertex) {
        let moves = &graph.moves[self.trail[self.trail.len() - 1]];
        let tried = &mut self.top().moves_tried;
        *tried += 1 + moves[*tried as usize..].iter().take_while(|&&v| v != next).count() as u32;
        self.push(next);
    }

    fn push(&mut self, vertex: Vertex) {
        let dead_ends = self.dead_ends.len() as u32;
        self.trail.push(vertex);
        self.frames.push(Frame { moves_tried: 0, dead_ends, led_to_goal: false });
        self.blocked[vertex as usize] = true;
        self.fresh = true;
    }

    fn pop(&mut self, graph: &Graph) {
        let (Some(vertex), Some(frame)) = (self.trail.pop(), self.frames.pop()) else { return };
        self.fresh = false;
        // A failure to cover says nothing about other routes to the same vertex.
        if !frame.led_to_goal && !graph.cover {
            return self.dead_ends.push(vertex);
        }
        for freed in self.dead_ends.drain(frame.dead_ends as usize..).chain([vertex]) {
            self.blocked[freed as usize] = false;
        }
        if let Some(parent) = self.frames.last_mut() {
            parent.led_to_goal = true;
        }
    }

    fn top(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the walk has not finished")
    }
}

/// A quick test that rules out most trails which cannot go on to cover the graph.
pub struct Coverage {
    seen: Vec<bool>,
    reached: Vec<Vertex>,
    /// For each vertex, the free vertex that was seen to have a move to it, or [`Self::SEVERAL`].
    entrance: Vec<Vertex>,
}

impl Coverage {
    const SEVERAL: Vertex = Vertex::MAX;

    pub fn new(graph: &Graph) -> Coverage {
        let (seen, entrance) = (vec![false; graph.len()], vec![ROOT; graph.len()]);
        Coverage { seen, reached: Vec::new(), entrance }
    }

    /// Every free vertex must be in reach, and only the goal that ends the path may be a pocket:
    /// a vertex that can be left only by the way it was entered.
    pub fn is_possible(&mut self, graph: &Graph, trail: &[Vertex], blocked: &[bool]) -> bool {
        let Coverage { seen, reached, entrance } = self;
        let free_moves = |from| graph.moves[from].iter().filter(|&&to| !blocked[to as usize]);
        seen.fill(false);
        reached.clear();
        reached.extend(trail.last());
        let mut done = 0;
        while let Some(&from) = reached.get(done) {
            done += 1;
            for &to in free_moves(from) {
                let again = std::mem::replace(&mut seen[to as usize], true);
                entrance[to as usize] = if again { Self::SEVERAL } else { from };
                reached.extend((!again).then_some(to));
            }
        }
        let is_pocket = |&&v: &&Vertex| free_moves(v).all(|&to| to == entrance[v as usize]);
        let mut pockets = reached[1..].iter().filter(is_pocket);
        reached.len() - 1 + trail.len() == graph.len()
            && pockets.next().is_none_or(|&pocket| graph.is_goal[pocket as usize])
            && pockets.next().is_none()
    }
}
