//! The flags that override a puzzle's rules, ends and marked cells.

use crate::puzzle::{Arrow, Cell, Ends, Puzzle, RuleFlags, read_arrows, read_cells};

/// Clap treats a field typed `Vec` as a flag to repeat. This alias makes it parse one value as a list.
type List<T> = Vec<T>;

#[derive(clap::Args)]
#[command(next_help_heading = "Rules (these override the file)")]
pub struct PuzzleFlags {
    #[command(flatten)]
    rules: RuleFlags,
    /// Where paths start: `any`, or cells as row,column counted from 0, such as "0,0 4,2"
    #[arg(long, alias = "start", value_name = "CELLS")]
    starts: Option<Ends>,
    /// Where paths end: `any`, or cells as for --starts
    #[arg(long, alias = "goal", value_name = "CELLS")]
    goals: Option<Ends>,
    /// One-way cells as row,column,direction, such as "1,2,R 3,0,UL"
    #[arg(long, alias = "arrow", value_parser = read_arrows)]
    arrows: Option<List<Arrow>>,
    /// Cells that a path must visit, in any order
    #[arg(long, aliases = ["visit", "stars"], value_name = "CELLS", value_parser = read_cells)]
    visits: Option<List<Cell>>,
    /// Cells that a path must visit, in this order
    #[arg(long, alias = "checkpoint", value_name = "CELLS", value_parser = read_cells)]
    checkpoints: Option<List<Cell>>,
}

impl PuzzleFlags {
    pub fn has_ends(&self) -> bool {
        self.starts.is_some() && self.goals.is_some()
    }

    /// The puzzle with each key that has a flag replaced by that flag's value.
    pub fn apply_to(&self, puzzle: Puzzle) -> Puzzle {
        let flags = Puzzle {
            starts: self.starts.clone(),
            goals: self.goals.clone(),
            arrows: self.arrows.clone(),
            visits: self.visits.clone(),
            checkpoints: self.checkpoints.clone(),
            ..Puzzle::from(&self.rules)
        };
        flags.or(puzzle)
    }
}
