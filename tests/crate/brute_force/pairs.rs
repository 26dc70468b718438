//! Pairs as docs/rules.md words them: a path for each in turn, on the cells that the others have left.

use super::{Cell, Rules};
use serde_json::Value;

/// Whether the puzzle has pairs, and a rule that they cannot go with.
pub fn is_bad_pairs(puzzle: &Value) -> bool {
    let rules = Rules::new(puzzle);
    let has_clash = !rules.checkpoints.is_empty()
        || rules.paths == "meet"
        || rules.is_loop()
        || rules.is_walk();
    has_clash && !rules.pairs.is_empty()
}

/// Adds every solution that begins with these `cells`, which join the pairs before those that are `left`.
pub(super) fn join(
    rules: &Rules,
    left: &[[Cell; 2]],
    cells: &[Cell],
    found: &mut Vec<Vec<Cell>>,
    steps: &mut u32,
) -> Option<()> {
    let Some(&[first, second]) = left.first() else {
        found.extend(rules.accepts(cells).then(|| cells.to_vec()));
        return Some(());
    };
    let mut stack = Vec::from_iter(rules.is_open(first).then(|| [cells, &[first]].concat()));
    while let Some(cells) = stack.pop() {
        *steps = steps.checked_sub(1)?;
        let at = cells[cells.len() - 1];
        if at == second {
            join(rules, &left[1..], &cells, found, steps)?;
            continue;
        }
        let is_free = |to: &Cell| !cells.contains(to) && !left[1..].as_flattened().contains(to);
        let moves = rules.moves_from(at).iter().copied().filter(is_free);
        stack.extend(moves.rev().map(|to| [&cells[..], &[to]].concat()));
    }
    Some(())
}
