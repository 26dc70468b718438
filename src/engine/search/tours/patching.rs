//! Merges the subtours of a best assignment into its path, by random changes that keep its length.
//!
//! A change gives one vertex of a subtour a successor outside it. The vertex that had that successor
//! needs another, and so on, until one takes the successor that the first vertex gave up.
//!
//! ```text
//! a→b→c        a→b c        The subtour p→q→p joins the path, if the arcs
//!               ↙ ↗         from b to p and from q to c are tight.
//!  p⇄q        p→q
//! ```

use super::assignment::{Arcs, Matching, NONE};
use crate::engine::graph::{Adjacency, ROOT, Vertex};
use crate::engine::search::finding::Effort;
use crate::random::Random;

/// The search stops after this many changes in a row, plus so many for each vertex of a subtour,
/// have not helped.
const PATIENCE: usize = 40;
const PATIENCE_PER_VERTEX: usize = 3;
/// How often a subtour is reversed, which lets it merge with the path where the two run side by side.
const REVERSALS: f64 = 0.15;
/// How many arcs are drawn in looking for one that leads out of the subtours.
const DRAWS: usize = 8;
const NANOSECONDS_PER_VERTEX: f64 = 3.0;

/// Returns whether no subtour is left.
pub fn merge_subtours(
    assignment: &mut Matching,
    arcs: &Arcs,
    random: &mut Random,
    effort: &mut Effort,
) -> bool {
    let (mut unmerged, mut tight) = (in_subtours(&assignment.next), Adjacency::new());
    if unmerged.is_empty() {
        return true;
    }
    (0..arcs.len() as Vertex).for_each(|from| tight.push(assignment.tight(arcs, from)));
    let (next, mut failures) = (&mut assignment.next, 0);
    while !unmerged.is_empty()
        && failures < PATIENCE + PATIENCE_PER_VERTEX * unmerged.len()
        && !effort.is_spent()
    {
        failures += 1;
        let mut draw = || {
            let from = unmerged[random.below(unmerged.len())];
            [from, tight[from][random.below(tight[from].len())]]
        };
        let leaves = |[from, to]: [Vertex; 2]| from == to || unmerged.binary_search(&to).is_err();
        let arc = (1..DRAWS).fold(draw(), |arc, _| if leaves(arc) { arc } else { draw() });
        let changed = match random.chance(REVERSALS) {
            true => reversed(next, &tight, &cycle_from(next, arc[0])),
            false => exchanged(next, &tight, arc, random, effort),
        };
        let Some(changed) = changed else { continue };
        effort.spend(1.5 * next.len() as f64 * NANOSECONDS_PER_VERTEX);
        let left = in_subtours(&changed);
        if left.len() <= unmerged.len() {
            failures = if left.len() < unmerged.len() { 0 } else { failures };
            (*next, unmerged) = (changed, left);
        }
    }
    unmerged.is_empty()
}

pub fn subtours_of(next: &[Vertex]) -> Vec<Vec<Vertex>> {
    let (mut subtours, mut is_seen) = (Vec::new(), vec![false; next.len()]);
    for first in in_subtours(next) {
        if !is_seen[first as usize] {
            subtours.push(cycle_from(next, first));
            subtours[subtours.len() - 1].iter().for_each(|&it| is_seen[it as usize] = true);
        }
    }
    subtours
}

/// The vertices that are in subtours, in order.
fn in_subtours(next: &[Vertex]) -> Vec<Vertex> {
    let (mut is_on_path, mut at) = (vec![false; next.len()], ROOT);
    while !std::mem::replace(&mut is_on_path[at as usize], true) {
        at = next[at as usize];
    }
    (0..next.len() as Vertex)
        .filter(|&it| !is_on_path[it as usize] && next[it as usize] != it)
        .collect()
}

pub fn cycle_from(next: &[Vertex], first: Vertex) -> Vec<Vertex> {
    let after = |&at: &Vertex| Some(next[at as usize]).filter(|&it| it != first);
    std::iter::successors(Some(first), after).collect()
}

fn reversed(next: &[Vertex], tight: &Adjacency<Vertex>, subtour: &[Vertex]) -> Option<Vec<Vertex>> {
    let mut changed = next.to_vec();
    for &vertex in subtour {
        let after = next[vertex as usize];
        changed[after as usize] = *tight[after].iter().find(|&&it| it == vertex)?;
    }
    Some(changed)
}

/// Makes `taken` the successor of `first`, with the shortest chain of other changes.
fn exchanged(
    next: &[Vertex],
    tight: &Adjacency<Vertex>,
    [first, taken]: [Vertex; 2],
    random: &mut Random,
    effort: &mut Effort,
) -> Option<Vec<Vertex>> {
    let given_up = next[first as usize];
    if taken == given_up {
        return None;
    }
    let (mut previous, mut taker) = (vec![NONE; next.len()], vec![NONE; next.len()]);
    (0..).zip(next).for_each(|(from, &to)| previous[to as usize] = from);
    taker[taken as usize] = first;
    let (mut queue, mut done) = (vec![taken], 0);
    while taker[given_up as usize] == NONE {
        let from = previous[*queue.get(done)? as usize];
        let (earlier, later) = tight[from].split_at(random.below(tight[from].len()));
        for &to in later.iter().chain(earlier) {
            if taker[to as usize] == NONE {
                taker[to as usize] = from;
                queue.push(to);
            }
        }
        effort.spend((6 + tight[from].len()) as f64 * NANOSECONDS_PER_VERTEX);
        done += 1;
    }
    let (mut changed, mut to) = (next.to_vec(), given_up);
    while changed[first as usize] == given_up {
        let from = taker[to as usize];
        to = std::mem::replace(&mut changed[from as usize], to);
    }
    Some(changed)
}
