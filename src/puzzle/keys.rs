//! Defines [`Puzzle`], whose fields are the keys of a puzzle in JSON and JavaScript.
//!
//! Each rule appears in three types: optionally in a [`Puzzle`], always in [`Rules`], and as a
//! command-line flag. The `rules!` macro generates all three from the one list below it, so a new
//! rule is added in one place.

use super::{
    Arrow, Cell, Corners, Ends, Facing, Fence, Fixture, Interval, Lettered, Measure, Moves, Pair,
    Paths, Shape, Stride,
};
use serde::{Deserialize, Serialize};

/// Each entry's doc comment is also the flag's help.
macro_rules! rules {
    ($(#[doc = $help:literal] $rule:ident: $Value:ty,)*) => {
        /// A value for every rule.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
        pub struct Rules {
            $(#[doc = $help] pub $rule: $Value,)*
        }

        /// A board and its rules. Only the board is required: `grid`, or else `size`.
        #[serde_with::skip_serializing_none]
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        pub struct Puzzle {
            /// Rows of `.` open, `#` wall, `S` start and `G` goal.
            pub grid: Option<Vec<String>>,
            /// Rows and columns, instead of `grid`.
            pub size: Option<(u32, u32)>,
            /// The wall cells of a board given by `size`.
            pub walls: Option<Vec<Cell>>,
            /// Thin walls between cells.
            pub fences: Option<Vec<Fence>>,
            /// One whole number for each cell, for jumps, costs and heights.
            pub numbers: Option<Vec<Vec<u32>>>,
            /// Where paths may begin. The default is the `S` cells, or else the top left corner.
            pub starts: Option<Ends>,
            /// Where paths end. The default is the `G` cells, or else the bottom right corner.
            pub goals: Option<Ends>,
            /// Cells that can be left only in certain directions.
            pub arrows: Option<Vec<Arrow>>,
            /// Cells that a path must land on, in any order.
            pub visits: Option<Vec<Cell>>,
            /// Cells that a path must land on, in this order.
            pub checkpoints: Option<Vec<Cell>>,
            /// Keys, which a walk picks up by landing on them.
            pub keys: Option<Vec<Lettered>>,
            /// Cells that a walk can land on only with the key of the same letter.
            pub doors: Option<Vec<Lettered>>,
            /// Cells with a move to each other portal of the same letter.
            pub portals: Option<Vec<Lettered>>,
            /// Pairs of cells, each to be joined by a path of its own, in place of starts and goals.
            pub pairs: Option<Vec<Pair>>,
            $(#[doc = $help] pub $rule: Option<$Value>,)*
        }

        #[cfg(feature = "cli")]
        #[derive(clap::Args)]
        pub struct RuleFlags {
            $(
                #[doc = $help]
                #[arg(long, ignore_case = true, allow_hyphen_values = true)]
                $rule: Option<$Value>,
            )*
        }

        impl Rules {
            /// A puzzle with no board, and only the rules that differ from their defaults.
            pub(crate) fn stated(&self) -> Puzzle {
                Puzzle { $($rule: unless_default(&self.$rule),)* ..Puzzle::default() }
            }
        }

        impl Puzzle {
            /// The puzzle's rules, with the default for each that it leaves out.
            pub(crate) fn rules(&self) -> Rules {
                Rules { $($rule: self.$rule.clone().unwrap_or_default(),)* }
            }

            /// Whether the puzzle sets any rule.
            pub(crate) fn has_rule(&self) -> bool {
                $(self.$rule.is_some())||*
            }

            /// The same board with these rules.
            pub(crate) fn under(self, rules: Rules) -> Puzzle {
                Puzzle { $($rule: unless_default(&rules.$rule),)* ..self }.or(spelled_defaults())
            }

            /// This puzzle, with each key that it leaves out taken from `base`.
            pub(crate) fn or(self, base: Puzzle) -> Puzzle {
                Puzzle {
                    grid: self.grid.or(base.grid),
                    size: self.size.or(base.size),
                    walls: self.walls.or(base.walls),
                    fences: self.fences.or(base.fences),
                    numbers: self.numbers.or(base.numbers),
                    starts: self.starts.or(base.starts),
                    goals: self.goals.or(base.goals),
                    arrows: self.arrows.or(base.arrows),
                    visits: self.visits.or(base.visits),
                    checkpoints: self.checkpoints.or(base.checkpoints),
                    keys: self.keys.or(base.keys),
                    doors: self.doors.or(base.doors),
                    portals: self.portals.or(base.portals),
                    pairs: self.pairs.or(base.pairs),
                    $($rule: self.$rule.or(base.$rule),)*
                }
            }
        }

        #[cfg(feature = "cli")]
        impl From<&RuleFlags> for Puzzle {
            fn from(flags: &RuleFlags) -> Puzzle {
                Puzzle { $($rule: flags.$rule.clone(),)* ..Puzzle::default() }
            }
        }
    };
}

rules! {
    /// right-down, up-left, four, eight, knight, or offsets such as "1,0 0,1 -1,2"
    moves: Moves,
    /// How far one move goes
    stride: Stride,
    /// When a diagonal step may pass between two cells
    corners: Corners,
    /// Which paths count
    paths: Paths,
    /// What shortest and longest measure
    length: Measure,
    /// Whether a path has two ends or none, and whether it may land on a cell again
    shape: Shape,
    /// How many moves a path may have: [least, most], or after a flag 30..40, 30.. or 36
    within: Interval,
    /// How much higher the number may be where a move lands: [least, most], or after a flag ..1 or -1..1
    climb: Interval,
    /// How many times a walk may land on a wall
    breaks: u32,
    /// What each turn adds to a walk's length; turning back adds twice as much
    turn: u32,
    /// The direction before a walk's first move, for the cost of turning: D, DL, DR, L, R, U, UL or UR
    facing: Facing,
    /// How many equal moves a walk makes in a row: [least, most], or after a flag 4..10 or ..3
    straight: Interval,
}

/// A checked puzzle with its defaults written out, which is itself a valid `Puzzle`. The keys that
/// most puzzles do not use are present only if they are in force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "wasm",
    derive(tsify::Tsify),
    tsify(type = r#"Omit<Puzzle, "grid"> & Required<Pick<Puzzle, "size" | "walls" | "fences"
    | "starts" | "goals" | "moves" | "stride" | "corners" | "paths" | "length">>"#)
)]
pub struct NormalPuzzle(pub(super) Puzzle);

/// The rules that are written out even when they have their default values.
fn spelled_defaults() -> Puzzle {
    Puzzle {
        moves: Some(Moves::default()),
        stride: Some(Stride::default()),
        corners: Some(Corners::default()),
        paths: Some(Paths::default()),
        length: Some(Measure::default()),
        ..Puzzle::default()
    }
}

pub(crate) fn unless_default<T: Clone + Default + PartialEq>(value: &T) -> Option<T> {
    (*value != T::default()).then(|| value.clone())
}

impl Rules {
    /// Whether the cells' numbers matter: as jumps, costs or heights.
    pub(crate) fn reads_numbers(&self) -> bool {
        self.stride.jumps() || self.length == Measure::Cost || self.climb != Interval::ANY
    }
}

impl Puzzle {
    /// The list of keys, of doors or of portals.
    pub(crate) fn lettered(&mut self, fixture: Fixture) -> &mut Option<Vec<Lettered>> {
        match fixture {
            Fixture::Key => &mut self.keys,
            Fixture::Door => &mut self.doors,
            Fixture::Portal => &mut self.portals,
        }
    }

    /// For a walk, the puzzle of paths on the same board, without the rules that depend on a state. It has
    /// a path if the walk's puzzle has a walk that breaks no wall. Other puzzles are unchanged.
    pub(crate) fn stateless(self) -> Puzzle {
        if self.shape != Some(Shape::Walk) {
            return self;
        }
        let Rules { moves, stride, corners, length, climb, .. } = self.rules();
        let board = Puzzle { keys: None, doors: None, visits: None, checkpoints: None, ..self };
        board.under(Rules { moves, stride, corners, length, climb, ..Rules::default() })
    }

    /// Whether the puzzle has numbers that none of its rules uses.
    pub(crate) fn has_idle_numbers(&self) -> bool {
        self.numbers.is_some() && !self.rules().reads_numbers()
    }
}
