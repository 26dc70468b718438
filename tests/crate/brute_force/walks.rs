//! The rules of walks. Each is checked on the whole list of cells, from its beginning.

use super::Cell;
use super::rules::{Range, Rules, is_in, letters};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A search is given up after trying this many walks.
const MOST_STEPS: usize = 6000;

/// Whether the puzzle has a combination of rules that is not allowed.
pub fn is_bad_walk(puzzle: &Value) -> bool {
    let rules = Rules::new(puzzle);
    let needs_walk = !rules.keys.is_empty()
        || !rules.doors.is_empty()
        || rules.breaks > 0
        || rules.has_direction()
        || rules.facing.is_some();
    let has_end = match rules.paths {
        "shortest" => true,
        "all" | "" => rules.within[1].is_some(),
        _ => false,
    };
    needs_walk && !(rules.is_walk() && ["step", ""].contains(&rules.stride))
        || rules.is_walk() && !has_end
        || !rules.portals.is_empty() && rules.has_direction()
}

/// Every walk that counts, in order, or `None` if the search is too long.
pub(super) fn all(rules: &Rules) -> Option<Vec<Vec<Cell>>> {
    let least = match rules.paths {
        "shortest" => Some(shortest_to_each_state(rules, true)?),
        _ => None,
    };
    let ends = least.iter().flat_map(|it| it.values()).filter(|walk| rules.is_finished(walk));
    let best = ends.map(|walk| rules.length_of(walk)).fold(f64::INFINITY, f64::min);
    let (mut pending, mut found) = (Vec::from_iter(rules.beginnings().rev()), Vec::new());
    for _ in 0..MOST_STEPS {
        let Some(walk) = pending.pop() else { return Some(found) };
        if let Some(least) = &least {
            let (state, so_far) = (rules.state(&walk), rules.length_of(&walk));
            let comes_back = (1..walk.len()).any(|cells| rules.state(&walk[..cells]) == state);
            if comes_back || so_far > 1e-9 + best.min(rules.length_of(&least[&state])) {
                continue;
            }
        }
        found.extend(rules.is_finished(&walk).then(|| walk.clone()));
        pending.extend(rules.extensions(&walk, true).into_iter().rev());
    }
    None
}

pub(super) fn distances(mut rules: Rules) -> Vec<Option<f64>> {
    (rules.visits, rules.checkpoints, rules.within) = Default::default();
    let least = shortest_to_each_state(&rules, false).expect("there are few states");
    let to = |cell| least.values().filter(move |walk| walk.last() == Some(&cell));
    rules.cells().map(|cell| to(cell).map(|walk| rules.length_of(walk)).reduce(f64::min)).collect()
}

/// What `turn` adds to a walk's length.
pub(super) fn turning(rules: &Rules, walk: &[Cell]) -> f64 {
    let offsets = Vec::from_iter(rules.first_offset().into_iter().chain(offsets_of(walk)));
    let turns = offsets.windows(2).map(|pair| match pair[1] {
        by if by == pair[0] => 0,
        by if by == pair[0].map(|it| -it) => 2,
        _ => 1,
    });
    (turns.sum::<i64>() * rules.turn) as f64
}

/// The cell, the keys, the visits made, the last offset, and the numbers of checkpoints passed, of
/// walls broken, of moves in the last run and of all moves.
type State = (Cell, BTreeSet<String>, BTreeSet<Cell>, Option<Cell>, [i64; 4]);

/// Improves the walk to each state until none can be improved.
fn shortest_to_each_state(
    rules: &Rules,
    stops_at_goals: bool,
) -> Option<BTreeMap<State, Vec<Cell>>> {
    let mut least = BTreeMap::<State, Vec<Cell>>::new();
    let mut pending = VecDeque::from_iter(rules.beginnings());
    for _ in 0..if stops_at_goals { MOST_STEPS } else { usize::MAX } {
        let Some(walk) = pending.pop_front() else { return Some(least) };
        let is_better = |known: &Vec<Cell>| rules.length_of(&walk) < rules.length_of(known) - 1e-9;
        if least.get(&rules.state(&walk)).is_none_or(is_better) {
            pending.extend(rules.extensions(&walk, stops_at_goals));
            least.insert(rules.state(&walk), walk);
        }
    }
    None
}

fn offsets_of(walk: &[Cell]) -> Vec<Cell> {
    walk.windows(2).map(|it| [it[1][0] - it[0][0], it[1][1] - it[0][1]]).collect()
}

/// The number of moves in each straight run.
fn runs_of(walk: &[Cell]) -> Vec<i64> {
    offsets_of(walk).chunk_by(|a, b| a == b).map(|run| run.len() as i64).collect()
}

impl Rules<'_> {
    fn beginnings(&self) -> impl DoubleEndedIterator<Item = Vec<Cell>> {
        self.starts.iter().copied().filter(|&cell| self.is_open(cell)).map(|cell| vec![cell])
    }

    fn extensions(&self, walk: &[Cell], stops_at_goals: bool) -> Vec<Vec<Cell>> {
        if stops_at_goals && self.stops_at_goals && self.is_finished(walk) {
            return Vec::new();
        }
        let longer = self.moves_from(walk[walk.len() - 1]).iter().map(|&to| [walk, &[to]].concat());
        longer.filter(|longer| self.allows_last_move(longer)).collect()
    }

    fn allows_last_move(&self, walk: &[Cell]) -> bool {
        let (&last, before) = walk.split_last().unwrap();
        let is_under = |[_, most]: Range, number| is_in([None, most], number);
        let runs = runs_of(walk);
        let reverses = walk.len() > 2 && walk[walk.len() - 3] == last;
        letters(&self.doors, last).all(|door| self.keys_of(before).contains(door))
            && self.broken(walk) <= self.breaks
            && is_under(self.within, before.len() as i64)
            && is_under(self.straight, runs[runs.len() - 1])
            && runs[..runs.len() - 1].iter().all(|&run| is_in(self.straight, run))
            && !(reverses && self.has_straight())
    }

    fn is_finished(&self, walk: &[Cell]) -> bool {
        let last = walk[walk.len() - 1];
        self.is_goal(last)
            && self.is_open(last)
            && self.visits.iter().all(|&cell| self.is_open(cell) && walk.contains(&cell))
            && self.passed(walk) == self.checkpoints.len()
            && is_in(self.within, walk.len() as i64 - 1)
            && runs_of(walk).into_iter().all(|run| is_in(self.straight, run))
    }

    fn state(&self, walk: &[Cell]) -> State {
        let visits =
            self.visits.iter().copied().filter(|it| self.is_open(*it) && walk.contains(it));
        let facing = self.first_offset().filter(|_| self.turn > 0);
        let last = offsets_of(walk).pop().or(facing).filter(|_| self.has_direction());
        // A count matters only up to its greatest bound.
        let capped = |range: Range, count: i64, least| match range {
            [None, None] => 0,
            [_, Some(_)] => count,
            [Some(bound), None] => count.min(bound.max(least)),
        };
        let run = capped(self.straight, runs_of(walk).pop().unwrap_or(0), 1);
        let moves = capped(self.within, walk.len() as i64 - 1, 0);
        let counts = [self.passed(walk) as i64, self.broken(walk), run, moves];
        (walk[walk.len() - 1], self.keys_of(walk), visits.collect(), last, counts)
    }

    fn keys_of(&self, walk: &[Cell]) -> BTreeSet<String> {
        walk.iter().flat_map(|&cell| letters(&self.keys, cell)).map(String::from).collect()
    }

    fn broken(&self, walk: &[Cell]) -> i64 {
        walk.iter().filter(|&&cell| !self.is_open(cell)).count() as i64
    }

    fn passed(&self, walk: &[Cell]) -> usize {
        let mut rest = walk.iter().filter(|&&cell| self.is_open(cell));
        self.checkpoints.iter().take_while(|&due| rest.any(|cell| cell == due)).count()
    }

    fn first_offset(&self) -> Option<Cell> {
        let sign = |way: &str, [back, forth]: [char; 2]| {
            i64::from(way.contains(forth)) - i64::from(way.contains(back))
        };
        self.facing.map(|way| [sign(way, ['U', 'D']), sign(way, ['L', 'R'])])
    }

    fn has_straight(&self) -> bool {
        self.straight != [None, None]
    }

    fn has_direction(&self) -> bool {
        self.turn > 0 || self.has_straight()
    }
}
