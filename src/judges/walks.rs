//! Checks that a problem's keys, doors, portals and other rules of walks fit its symbols, its question and
//! its bounds.

use super::{Answer, Bounds, Setup, Span};
use crate::formats::{InputFormat, Meaning};
use crate::puzzle::{Shape, Stride};

/// Each possible fault: whether the problem has it, and the message.
pub fn faults(
    format: &InputFormat,
    setup: &Setup,
    asks: Answer,
    bounds: &Bounds,
) -> Vec<(bool, &'static str)> {
    let rules = setup.rules.rules();
    let is_walk = rules.shape == Shape::Walk;
    let is_stepping_walk = is_walk && rules.stride == Stride::Step;
    let breaks_walls = setup.has_breaks || rules.breaks > 0;
    let uses_distances =
        asks.is_flood_fill() || matches!(asks, Answer::GoalsInReach | Answer::FarthestGoal);
    let [keys, doors, portals] = Meaning::LETTERED.map(|it| format.lettering(it));
    let lacks_symbols = |meaning, lettered: &[_]| {
        format.symbols.iter().filter(|it| it.1 == meaning).count() > lettered.len()
    };
    let least = |span: Option<Span>| span.map_or(0, |it| it.least as usize);
    vec![
        (
            setup.has_keys && !is_stepping_walk,
            "symbols: keys and doors need a walk in single steps, so add the rules `shape: walk` and `paths: shortest`",
        ),
        (
            setup.has_breaks && !is_stepping_walk,
            "layout: `breaks` needs a walk in single steps, so add the rules `shape: walk` and `paths: shortest`",
        ),
        (
            breaks_walls && rules.reads_numbers(),
            "rules: with `breaks` a walk lands on walls, but the input gives those no cost or height",
        ),
        (setup.has_breaks && rules.breaks > 0, "rules: the layout already gives `breaks`"),
        (
            setup.has_portals && (rules.turn > 0 || setup.rules.straight.is_some()),
            "symbols: portals do not go with the rules `turn` and `straight`",
        ),
        (
            lacks_symbols(Meaning::Key, &keys)
                || lacks_symbols(Meaning::Door, &doors)
                || lacks_symbols(Meaning::Portal, &portals),
            "symbols: keys, doors and portals may each have at most 26",
        ),
        (
            doors.iter().any(|door| keys.iter().all(|key| key.1 != door.1)),
            "symbols: each door needs a key, such as `a` for the door `A`",
        ),
        (setup.visits_keys && keys.is_empty(), "visits: no symbol means a key"),
        (setup.visits_keys && setup.has_visits, "visits: a symbol already marks them"),
        (
            asks.is_about_regions() && is_walk,
            "asks: regions do not depend on what a walk carries, so leave out `shape: walk`",
        ),
        (
            asks.is_flood_fill() && breaks_walls,
            "asks: this question is about the open cells, but with `breaks` walls can be reached too",
        ),
        (
            uses_distances && rules.straight.0.is_some_and(|least| least > 1),
            "asks: this question measures to any cell, but under a least `straight` a walk cannot stop on each",
        ),
        (
            matches!(asks, Answer::Cells | Answer::LengthAndMoves) && rules.turn > 0,
            "asks: with `turn`, a length is not a number of moves, so ask `length`",
        ),
        (
            matches!(asks, Answer::FirstMatrix | Answer::AnyMatrix)
                && (is_walk || setup.has_portals),
            "asks: a matrix of 0 and 1 cannot show a walk, or a path through portals",
        ),
        (
            matches!(asks, Answer::LengthAndMoves | Answer::AllMoves) && setup.has_portals,
            "asks: this question needs one letter for each move, but a move through a portal has none",
        ),
        (
            setup.has_breaks != bounds.breaks.is_some(),
            "bounds: `breaks` and the layout's word `breaks` go together",
        ),
        (
            bounds.visits.is_some() && !setup.has_visits
                || bounds.keys.is_some() && keys.is_empty()
                || bounds.portals.is_some() && portals.is_empty(),
            "bounds: `visits`, `keys` and `portals` count the cells that a symbol marks",
        ),
        (
            bounds.paired
                && (least(bounds.keys) > keys.len() || least(bounds.portals) > 2 * portals.len()),
            "bounds: there are too few symbols for so many `paired` keys or portals",
        ),
        (
            bounds.enclosed && !(format.is_drawn() && format.has_walls()),
            "bounds: `enclosed` needs a `grid` or a `matrix` with a symbol for walls",
        ),
    ]
}
