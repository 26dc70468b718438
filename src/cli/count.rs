//! `mazeways count`: prints the number of paths, or an estimate of it.

use super::limits::{Mazes, Separator};
use super::outcome::{Outcome, say};
use crate::Error;
use crate::engine::{self, Solver};
use crate::number::read_integer;
use num_bigint::BigUint;
use std::io::Write;

/// Print the exact number of paths
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazeways count maze.txt
  mazeways count maze.txt --moves right-down --mod 1000000007
  echo '{\"size\": [5, 5]}' | mazeways count --moves knight --paths cover --starts any --goals any
  mazeways count huge.txt --estimate")]
pub struct CountCommand {
    /// Count modulo this number
    #[arg(long = "mod", value_name = "M", value_parser = read_integer::<BigUint>)]
    modulus: Option<BigUint>,
    /// Say on standard error which counting method is used, and why
    #[arg(long)]
    explain: bool,
    /// Print an estimate instead, for a maze too large to count. It is a range, or else a lower bound
    #[arg(long, conflicts_with_all = ["modulus", "explain"])]
    estimate: bool,
    /// The number of random trials for the estimate [default: about a second's worth]
    #[arg(long, value_name = "N", requires = "estimate", value_parser = read_integer::<u64>)]
    walks: Option<u64>,
    /// The random seed for the estimate
    #[arg(long, default_value_t = 1, requires = "estimate", value_parser = read_integer::<u64>)]
    seed: u64,
    #[command(flatten)]
    mazes: Mazes,
}

impl CountCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        self.mazes.answer_each(Separator::Nothing, out, |maze, budget, out| {
            if self.estimate {
                let estimate = engine::estimate(&maze, self.seed, self.walks, budget)?;
                return Ok(writeln!(out, "{estimate}")?);
            }
            if let Some(modulus) = self.modulus.as_ref().filter(|_| self.explain) {
                say(&engine::explain_modulo(&maze, modulus, budget)?.to_string());
            } else if self.explain && maze.is_walk() {
                say(&engine::explain(&maze, budget)?.to_string());
            }
            let count = match &self.modulus {
                Some(modulus) => engine::count_modulo(&maze, modulus, budget)?,
                // Walks that are too many to count cannot be estimated either.
                None if maze.is_walk() => engine::count(&maze, budget)?,
                None => self.count_or_estimate(&Solver::new(&maze, budget)?)?,
            };
            Ok(writeln!(out, "{count}")?)
        })
    }

    /// Counts exactly. If the maze is too large, the error gives an estimate where that is possible.
    fn count_or_estimate(&self, solver: &Solver) -> crate::Result<BigUint> {
        let count = || {
            if self.explain {
                say(&solver.explain()?.to_string());
            }
            solver.count()
        };
        count().map_err(|error| match (error, solver.estimate(self.seed, None)) {
            (Error::TooLarge(cause), Ok(estimate)) if estimate.has_figure() => {
                Error::TooLarge(format!("{cause}\n{estimate}"))
            }
            (error, _) => error,
        })
    }
}
