//! Every mistake that can be named. Users' scripts rely on the names, so those never change.

/// A common mistake in maze programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Mistake {
    /// Such as `overflow-32`.
    pub name: &'static str,
    /// A phrase for use in a sentence, such as "32-bit overflow".
    pub label: &'static str,
    pub explanation: &'static str,
}

macro_rules! mistakes {
    ($($constant:ident $name:literal $label:literal $explanation:literal)*) => {
        $(pub const $constant: Mistake =
            Mistake { name: $name, label: $label, explanation: $explanation };)*
    };
}

mistakes! {
    OVERFLOW_32 "overflow-32" "32-bit overflow"
    "The count does not fit a signed 32-bit integer, such as int, and wrapped round."

    OVERFLOW_32_UNSIGNED "overflow-32-unsigned" "unsigned 32-bit overflow"
    "The count does not fit an unsigned 32-bit integer, and wrapped round."

    OVERFLOW_64 "overflow-64" "64-bit overflow"
    "The count does not fit a signed 64-bit integer, such as long long, and wrapped round."

    OVERFLOW_64_UNSIGNED "overflow-64-unsigned" "unsigned 64-bit overflow"
    "The count does not fit an unsigned 64-bit integer, and wrapped round."

    FLOATING_POINT "floating-point" "floating-point rounding"
    "A floating-point number keeps only its first digits. Count in integers."

    MISSING_MODULUS "missing-modulus" "a missing modulus"
    "The count was not reduced. Take the remainder after every step, and keep it from going negative."

    EARLY_CAP "stopped-at-cap" "stopping at the first cell over the cap"
    "A cell of the table passes the cap, but its ways never reach the end. Cap that cell and go on."

    MISSING_CAP "missing-cap" "the cap forgotten"
    "This is the right count, but from the cap up the judge wants its own text in place of the number."

    WALLS_SWAPPED "walls-swapped" "walls and open cells swapped"
    "This is the answer with walls and open cells swapped. Check which symbol is the wall."

    AXES_SWAPPED "rows-columns-swapped" "rows and columns swapped"
    "This is the answer with rows and columns swapped in the size, the walls or the ends. The row comes first."

    BLOCKED_START "blocked-start" "a blocked start ignored"
    "The start is a wall, so no path leaves it. Check it before the search begins."

    BLOCKED_GOAL "blocked-goal" "a blocked goal ignored"
    "The goal is a wall, so no path ends on it. Check for a wall before checking for the goal."

    MOVES_FOR_CELLS "moves-for-cells" "moves counted for cells"
    "This counts the path's moves, but the question counts its cells."

    CELLS_FOR_MOVES "cells-for-moves" "cells counted for moves"
    "This counts the start as well. A path has one move fewer than it has cells."

    START_COST "start-cost" "the start's cost left out or counted"
    "The difference is the number on the start. Check whether the question counts that cell."

    ARROWS_IGNORED "arrows-ignored" "the arrows ignored"
    "This is the answer without the arrows. A cell with one can be left only the way that it points."

    DOORS_IGNORED "doors-ignored" "the doors ignored"
    "This is the answer with every door open. A door can be entered only with the key of its letter."

    PORTALS_IGNORED "portals-ignored" "the portals ignored"
    "This is the answer without the portals. From one, a single move leads to each other portal of its letter."

    LIMIT_OFF_BY_ONE "limit-off-by-one" "a limit that is off by one"
    "This is the answer with one more or one fewer wall to break, or move in a straight line. Check < against <=."

    FACING_IGNORED "facing-ignored" "the first turn left out"
    "This is the answer if the first move may go in any direction for free. The walk begins facing one way."

    CORNER_RULE "corner-rule" "the wrong corner rule"
    "This is the answer under another rule for when a diagonal step may pass a wall's corner."

    STOPS_ANYWHERE "stops-anywhere" "a ball that may stop anywhere"
    "Here the ball stopped in mid-roll. It must roll on until something stops it."

    LENGTH_FOR_COUNT "length-for-count" "the length given for the count"
    "This is how long a shortest path is, but the question is how many there are."

    DIRECTION_LEFT_OUT "direction-left-out" "a direction left out"
    "This is the answer with some direction never tried. Check the list of moves for a gap or a wrong sign."

    EXTRA_DIRECTIONS "extra-directions" "extra directions allowed"
    "This is the answer if moves may also go in other directions, such as up, left or diagonally. Check which the problem allows."

    WALLS_IGNORED "walls-ignored" "the walls ignored"
    "This is the answer on a board with no walls. Check each cell before moving to it."

    INDEX_WRAPS "index-wraps" "index -1 wrapping round"
    "Here a move off the top or the left came back on the other side. In Python, index -1 is the last item, so test for it."

    COVER_IGNORED "cover-ignored" "the cover rule left out"
    "This counts every path, but the problem wants only those that pass over every open cell."

    ENTRANCE_AS_EXIT "entrance-as-exit" "the entrance counted as an exit"
    "The start is on the border, but it does not count as an exit. Take at least one step."

    PAST_A_WALL "filled-past-wall" "the first row or column filled past a wall"
    "No way leads along the first row or column beyond a wall, so from the wall on it holds 0, not 1."

    STACK_FOR_QUEUE "stack-for-queue" "a stack for a queue"
    "Taking the newest cell first finds some path, but not a shortest. Take the oldest first."

    NEVER_UNMARKED "never-unmarked" "a cell never unmarked"
    "A cell that stays marked is closed to every later path. Unmark it when the search goes back."

    FIRST_ARRIVAL "first-arrival" "a stop at the first arrival"
    "Where moves differ in cost, the first way to reach a cell need not be the best. Let a better one replace it."

    STATE_IGNORED "state-ignored" "a visited set that ignores the state"
    "Two walks on one cell differ if they carry different things: keys, stars, breaks, a direction or a run of straight moves. Mark the cell together with all that the rules need, not the cell alone."

    GREEDY_CHOICE "greedy-choice" "a greedy choice"
    "The move that looks best now need not lead to the best path. Compare whole paths, not single moves."

    TWO_SEARCHES "two-searches" "two searches, as for a tree"
    "In a tree, the farthest cell from anywhere is an end of the longest path. On a board with cycles it need not be, so search from every cell."

    LATE_MARKING "marked-when-dequeued" "cells marked when taken from the queue"
    "A cell that is not marked yet can join the queue again and again. Mark it when it joins the queue."

    PATH_BACKWARDS "path-backwards" "the path printed backwards"
    "These are the moves from the last to the first. A path that is traced back from the goal must be reversed."

    UNSORTED "unsorted" "the right paths in another order"
    "The judge wants them in dictionary order. Sort them, or try the moves as D, L, R, U."

    MIXED_LANGUAGES "mixed-languages" "two languages mixed"
    "This is the answer in another language than the others. The judge wants all of them as one statement words them."

    EXTRA_OUTPUT "extra-output" "the right answer among other output"
    "A judge reads all that is printed. Leave out labels, prompts and lines for debugging."

    FORMATTING "formatting" "the right answer in another form"
    "Only letter case, accents, punctuation or spacing differ, but a judge compares those too."
}
