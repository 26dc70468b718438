//! The usual mistake with walks: the search carries the state, such as the keys held, but leaves all of it or
//! a part of it out of its visited set. The first walk to reach a cell then shuts out better ones.
//!
//! If two walks reach a cell at the same length, which of them goes on depends on the order of the moves and
//! on how the program's queue breaks ties. So the search is run many times, with different choices.

use super::response::Response;
use crate::check::Question;
use crate::judges::Answer;
use crate::puzzle::{Carried, Cell, Fixture, Interval, Length, Maze, Offset, sort_key};
use crate::random::Random;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

const MAX_CELLS: u64 = 40_000;
/// A search that keeps a part of the state may need more than this, and is then given up.
const MAX_STATES: usize = 300_000;
/// The runs for one answer end at this number, or once they have marked this many states in all.
const MAX_RUNS: u64 = 128;
const MAX_WORK: usize = 1 << 19;
/// With at most this many ties, the runs almost surely find every answer that a program could give.
const FEW_TIES: usize = 5;

/// A part of the state of a walk.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Keys,
    Stops,
    Breaks,
    Direction,
    Run,
    Moves,
}

/// A search whose visited set leaves out one part of the state, or else the whole of it.
#[derive(Clone, Copy)]
pub struct ForgetfulSearch(Option<Part>);

/// What one run of the search did.
#[derive(Default)]
pub struct Outcome {
    /// The length of the walk that it found.
    length: Option<Length>,
    /// For each entry of the visited set, the state and the length of the walk that put it there.
    marked: FxHashMap<(Cell, Carried), (Carried, Length)>,
    /// How often a walk in another state came just as soon.
    ties: usize,
}

impl Part {
    const ALL: [Part; 6] =
        [Part::Keys, Part::Stops, Part::Breaks, Part::Direction, Part::Run, Part::Moves];

    /// Whether the part can matter on this maze, or on another test of the same problem.
    fn matters(self, maze: &Maze, question: &Question) -> bool {
        let (rules, setup) = (&maze.rules, question.judge.as_ref().map(|it| &it.setup));
        match self {
            Part::Keys => maze.board.has(Fixture::Door) || setup.is_some_and(|it| it.has_keys),
            Part::Stops => !maze.board.stops().is_empty() || setup.is_some_and(|it| it.has_visits),
            Part::Breaks => rules.breaks > 0 || setup.is_some_and(|it| it.has_breaks),
            Part::Direction => maze.tracks_direction(),
            Part::Run => rules.straight != Interval::ANY,
            Part::Moves => rules.within != Interval::ANY,
        }
    }

    fn removed_from(self, carried: Carried) -> Carried {
        let none = Carried::default();
        match self {
            Part::Keys => Carried { keys: none.keys, ..carried },
            Part::Stops => {
                Carried { visits: none.visits, checkpoints: none.checkpoints, ..carried }
            }
            Part::Breaks => Carried { breaks: none.breaks, ..carried },
            Part::Direction => Carried { last: none.last, ..carried },
            Part::Run => Carried { run: none.run, ..carried },
            Part::Moves => Carried { moves: none.moves, ..carried },
        }
    }

    /// How a walk differs from another in this part.
    fn difference(self) -> &'static str {
        match self {
            Part::Keys => "with other keys",
            Part::Stops => "with other stars or checkpoints behind it",
            Part::Breaks => "with another number of walls broken",
            Part::Direction => "facing another way",
            Part::Run => "after another number of straight moves",
            Part::Moves => "after another number of moves",
        }
    }
}

/// Whether a walk can be on one cell in several states.
pub fn has_states(maze: &Maze, question: &Question) -> bool {
    maze.is_walk() && Part::ALL.iter().any(|part| part.matters(maze, question))
}

impl ForgetfulSearch {
    /// Every such search that a student might write for this question.
    pub fn all(maze: &Maze, question: &Question) -> Vec<ForgetfulSearch> {
        let is_searched = question.asks_for_shortest() || question.form() == Answer::Reachable;
        if !is_searched || !has_states(maze, question) || maze.board.area() > MAX_CELLS {
            return Vec::new();
        }
        let mut parts =
            Vec::from_iter(Part::ALL.into_iter().filter(|it| it.matters(maze, question)));
        // Where the stars are the keys, a program has one record of both.
        let are_one = question.judge.iter().any(|it| it.setup.visits_keys);
        parts.retain(|&part| !(are_one && part == Part::Stops));
        if parts.len() == 1 {
            parts.clear();
        }
        [None].into_iter().chain(parts.into_iter().map(Some)).map(ForgetfulSearch).collect()
    }

    /// The first run that gives the printed answer.
    pub fn explanation(self, response: &Response) -> Option<Outcome> {
        self.runs(response.maze).find(|outcome| response.states(outcome.length))
    }

    /// Whether no way of breaking the ties gives the printed answer. With many ties, that stays unknown.
    pub fn cannot_give(self, response: &Response) -> bool {
        let mut runs = self.runs(response.maze).peekable();
        runs.peek().is_some() && runs.all(|it| it.ties <= FEW_TIES && !response.states(it.length))
    }

    /// The first cell of a right walk from which this run shut it out, and how the walk that came first differs.
    pub fn shut_out(
        self,
        run: &Outcome,
        maze: &Maze,
        walk: &[Cell],
    ) -> Option<(Cell, &'static str)> {
        let mut own = maze.carried_from(*walk.first()?);
        for pair in walk.windows(2) {
            own = maze.carry(own, pair[0], pair[1]).ok()?.0;
            let &(first, _) = run.marked.get(&(pair[1], self.remembered(own)))?;
            let kept = |part: Part, it| {
                Part::ALL
                    .into_iter()
                    .filter(|&other| other != part)
                    .fold(it, |it, other| other.removed_from(it))
            };
            if let Some(part) = Part::ALL.into_iter().find(|&it| kept(it, first) != kept(it, own)) {
                return Some((pair[1], part.difference()));
            }
        }
        None
    }

    fn remembered(self, carried: Carried) -> Carried {
        self.0.map_or_else(Carried::default, |part| part.removed_from(carried))
    }

    fn runs(self, maze: &Maze) -> impl Iterator<Item = Outcome> {
        let (mut work, mut has_ties) = (0, false);
        (0..MAX_RUNS).map_while(move |number| {
            // Without ties, only the first two runs can differ.
            let is_needed = work < MAX_WORK && (number < 2 || has_ties);
            let outcome = is_needed.then(|| self.run(maze, number))??;
            work += outcome.marked.len();
            has_ties |= outcome.ties > 0;
            Some(outcome)
        })
    }

    /// Dijkstra's algorithm, which is a breadth-first search if all moves are equally long. The run's
    /// `number` picks its choices. `None` if it has too many states.
    fn run(self, maze: &Maze, number: u64) -> Option<Outcome> {
        // Many programs test for the end of the walk before they look at the visited set.
        let ends_unchecked = number % 2 == 1;
        let mut order = TieOrder::new(maze, number / 2);
        let (mut outcome, mut queue, mut walks) =
            (Outcome::default(), BinaryHeap::new(), Vec::new());
        let mut arrivals = Vec::from_iter(
            maze.open_starts()
                .into_iter()
                .map(|it| (it, maze.carried_from(it), maze.length_of(&[it]))),
        );
        loop {
            for (cell, carried, length) in arrivals.drain(..) {
                queue.push(Reverse((length, order.rank(carried), walks.len())));
                walks.push((cell, carried));
            }
            // After the end is found, the walks of the same length are still looked at for their ties.
            let next = queue.pop().filter(|it| outcome.length.is_none_or(|found| found == it.0.0));
            let Some(Reverse((length, _, index))) = next else { return Some(outcome) };
            let (cell, carried) = walks[index];
            let is_first = outcome.mark((cell, self.remembered(carried)), carried, length);
            if (is_first || ends_unchecked) && maze.walk_shortfall(cell, carried).is_none() {
                outcome.length = Some(length);
            } else if outcome.marked.len() > MAX_STATES {
                return None;
            } else if is_first {
                arrivals = maze.walk_moves(cell, carried);
                order.sort(cell, &mut arrivals);
                arrivals.iter_mut().for_each(|it| it.2 = it.2 + length);
            }
        }
    }
}

impl Outcome {
    /// Adds an entry to the visited set, and returns whether it is new.
    fn mark(&mut self, entry: (Cell, Carried), carried: Carried, length: Length) -> bool {
        match self.marked.entry(entry) {
            Entry::Vacant(place) => _ = place.insert((carried, length)),
            Entry::Occupied(first) => {
                self.ties += usize::from(first.get().1 == length && first.get().0 != carried);
                return false;
            }
        }
        true
    }
}

/// Which of several equally long walks a program takes from its queue first.
struct TieOrder {
    kind: TieKind,
    /// The offsets, in the order in which the program lists them.
    offsets: Vec<Offset>,
    random: Random,
}

#[derive(Clone, Copy)]
enum TieKind {
    /// As a plain queue does.
    Oldest,
    /// As a heap of tuples does.
    ByState,
    Random,
}

impl TieOrder {
    fn new(maze: &Maze, number: u64) -> TieOrder {
        let (mut offsets, mut random) = (maze.rules.moves.offsets().to_vec(), Random::new(number));
        for left in (2..=offsets.len()).rev() {
            offsets.swap(random.below(left), left - 1);
        }
        let kind = [TieKind::Oldest, TieKind::ByState, TieKind::Random][number as usize % 3];
        TieOrder { kind, offsets, random }
    }

    fn place_of(&self, by: Option<Offset>) -> usize {
        self.offsets.iter().position(|&it| Some(it) == by).unwrap_or(self.offsets.len())
    }

    fn sort(&self, from: Cell, moves: &mut [(Cell, Carried, Length)]) {
        moves.sort_by_cached_key(|it| self.place_of(Some(from.offset_to(it.0))) as u64);
    }

    /// The walk with the least rank is taken first, and among those the oldest.
    fn rank(&mut self, carried: Carried) -> u64 {
        match self.kind {
            TieKind::Oldest => 0,
            TieKind::ByState => sort_key(self.place_of(carried.last) as u32, carried.run),
            TieKind::Random => self.random.seed(),
        }
    }
}
