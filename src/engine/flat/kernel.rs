//! The inner loop: one step, as in-place additions of residues.
//!
//! Invariant, before the step at column `c`: the letters left of `c` tell what goes down from this
//! row, and the others what has reached this row's cells so far. The *main* table counts the ways
//! for each word. The *deferred* table counts those in which the cell at `c` already has both its
//! edges, so its words leave that letter out.
//!
//! The step decides the edge from `c` to `c + 1`. The edge downwards needs no decision: a cell
//! that is left with one edge must take it.

use super::program::{Call, Program, Routine, Run};
use super::residues::{Residues, Vector};
use super::sheet::Tile;
use std::cell::Cell;

type Slots<'a, R> = &'a [Cell<R>];

/// The main table, which has so many slots, and the deferred one.
#[inline(always)]
pub fn split<R>(slots: &mut [R], main: usize) -> [Slots<'_, R>; 2] {
    Cell::from_mut(slots).as_slice_of_cells().split_at(main).into()
}

/// Makes one call, which turns the ways to reach each word before it into those after it.
#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets("x86_64+avx2", "x86_64+sse4.1"))
)]
// Browsers optimise a wasm function only between calls, so this stays out of its long-lived caller.
#[inline(never)]
pub fn step<R: Residues>(
    program: &Program,
    call: &Call,
    tables: [Slots<'_, R>; 2],
    moduli: R,
    tile: Tile,
) {
    match tile.may_skip {
        true => step_where::<R, true>(program, call, tables, moduli, tile),
        false => step_where::<R, false>(program, call, tables, moduli, tile),
    }
}

/// `MAY_SKIP` says whether a path may leave the cell out.
#[inline(always)]
fn step_where<R: Residues, const MAY_SKIP: bool>(
    program: &Program,
    call: &Call,
    tables: [Slots<R>; 2],
    moduli: R,
    tile: Tile,
) {
    let routine = program.routine(call);
    let [main, deferred] = from_bases(tables, call.bases);
    // The cell ends up with a dot by being full, or by being left out.
    let dotted = |full: R, unused| if MAY_SKIP { full.plus(unused, moduli) } else { full };

    if tile.links_right {
        each(&routine.slides, [main, main, deferred], |[on_left, on_right, full]| {
            let was_on_right = on_right.get();
            on_right.set(dotted(full.get().plus(on_left.get(), moduli), was_on_right));
            full.set(was_on_right);
        });
        each(&routine.openings, [main, main, deferred], |[dots, pair, full]| {
            pair.set(pair.get().plus(dots.get(), moduli));
            dots.set(dotted(full.replace(R::ZERO), dots.get()));
        });
        for (runs, bases) in program.joins(call) {
            each(runs, from_bases(tables, bases), |[ends, joined]| {
                joined.set(joined.get().plus(ends.get(), moduli));
            });
        }
    } else {
        each(&routine.slides, [main, main, deferred], |[_, on_right, full]| {
            on_right.set(dotted(full.replace(R::ZERO), on_right.get()));
        });
        each(&routine.openings, [main, main, deferred], |[dots, _, full]| {
            dots.set(dotted(full.replace(R::ZERO), dots.get()));
        });
    }
    if !tile.links_down {
        clear_plugs(routine, main, deferred);
    }
}

/// The transpose of [`step`], which turns the ways to finish from each word after a call into those
/// before it. Where that adds `a` to `b`, this adds `b` to `a`, and in the opposite order.
#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets("x86_64+avx2", "x86_64+sse4.1"))
)]
#[inline(never)]
pub fn step_back(
    program: &Program,
    call: &Call,
    tables: [Slots<'_, Vector>; 2],
    moduli: Vector,
    tile: Tile,
) {
    let routine = program.routine(call);
    let [main, deferred] = from_bases(tables, call.bases);
    let mask = Vector::splat(if tile.may_skip { u32::MAX } else { 0 });
    let unused = |dotted: Vector| dotted & mask;

    if !tile.links_down {
        clear_plugs(routine, main, deferred);
    }
    if tile.links_right {
        for (runs, bases) in program.joins(call) {
            each(runs, from_bases(tables, bases), |[ends, joined]| {
                ends.set(ends.get().plus(joined.get(), moduli));
            });
        }
        each(&routine.openings, [main, main, deferred], |[dots, pair, full]| {
            full.set(dots.replace(pair.get().plus(unused(dots.get()), moduli)));
        });
        each(&routine.slides, [main, main, deferred], |[on_left, on_right, full]| {
            let dotted = on_right.get();
            on_left.set(on_left.get().plus(dotted, moduli));
            on_right.set(full.replace(dotted).plus(unused(dotted), moduli));
        });
    } else {
        each(&routine.openings, [main, main, deferred], |[dots, _, full]| {
            full.set(dots.replace(unused(dots.get())));
        });
        each(&routine.slides, [main, main, deferred], |[_, on_right, full]| {
            full.set(on_right.replace(unused(on_right.get())));
        });
    }
}

#[inline(always)]
fn from_bases<R>(tables: [Slots<'_, R>; 2], bases: [u32; 2]) -> [Slots<'_, R>; 2] {
    [&tables[0][bases[0] as usize..], &tables[1][bases[1] as usize..]]
}

#[inline(always)]
fn clear_plugs<R: Residues>(routine: &Routine, main: Slots<R>, deferred: Slots<R>) {
    each(&routine.plugs[0], [main], |[plugged]| plugged.set(R::ZERO));
    each(&routine.plugs[1], [deferred], |[plugged]| plugged.set(R::ZERO));
}

/// Walks the stretches of each run side by side.
#[inline(always)]
fn each<R, const N: usize>(runs: &[Run<N>], tables: [Slots<R>; N], update: impl Fn([&Cell<R>; N])) {
    for run in runs {
        let length = run.length as usize;
        if length == 1 {
            update(std::array::from_fn(|n| &tables[n][run.starts[n] as usize]));
            continue;
        }
        let stretches: [Slots<R>; N] =
            std::array::from_fn(|n| &tables[n][run.starts[n] as usize..][..length]);
        (0..length).for_each(|at| update(std::array::from_fn(|n| &stretches[n][at])));
    }
}
