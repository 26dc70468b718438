//! The command line. Each command reads its input, calls the rest of the crate and prints the answer.
//!
//! A file may hold several mazes, called its cases, and most commands answer each of them in turn.
//! The doc comments on the commands and their fields are the text of `--help`.

mod check;
mod choices;
mod count;
mod homework;
mod input;
mod judge;
mod limits;
mod link;
mod outcome;
mod paths;
mod picture;
mod progress;
mod stress;
mod tables;
mod write;

use crate::Error;
use clap::Parser;
use limits::Mazes;
use outcome::{CommandError, Outcome, say};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  mazeways count maze.txt                     count the paths from S to G
  mazeways count maze.txt --moves right-down  the same maze under other rules
  mazeways enumerate maze.txt --limit 10      the first ten paths
  mazeways shortest matrix.txt --wall 0       a matrix in which 0 is a wall
  mazeways judge cses-1193 test.in            the output that the judge expects
  mazeways stress cses-1638 -- ./a.out        find an input that your program fails
  mazeways generate loops --size 15x21 | mazeways count

FILE is a grid such as S.#G, a matrix, a micromouse maze, a Moving AI map, a puzzle
in JSON, a link, or a PNG or JPEG picture. With `-` or nothing, standard input
is read.

The exit status is 0 for an answer (even if there is no path), 1 if a check finds a mistake,
2 for bad input, and 3 if the maze is over a limit.";

/// Counts and lists the paths through a maze, exactly.
#[derive(Parser)]
#[command(name = "mazeways", version, after_help = EXAMPLES)]
pub enum Command {
    Count(count::CountCommand),
    Enumerate(paths::EnumerateCommand),
    Sample(paths::SampleCommand),
    /// Print any one path, whichever is quickest to find, or `no path`
    #[command(after_help = paths::FIND_EXAMPLES)]
    Find(paths::PathFlags),
    Shortest(paths::ShortestCommand),
    /// Print each cell's distance from the nearest start, or - if it cannot be reached
    #[command(after_help = tables::DISTANCES_EXAMPLES)]
    Distances(Mazes),
    /// Print how many paths there are of each length, as lines of `moves paths`
    #[command(after_help = tables::LENGTHS_EXAMPLES)]
    Lengths(Mazes),
    /// Print how many paths visit each cell
    #[command(after_help = tables::HEATMAP_EXAMPLES)]
    Heatmap(Mazes),
    /// Print, for each cell, the count if that cell alone were changed from wall to open or back
    #[command(after_help = tables::WHAT_IF_EXAMPLES)]
    WhatIf(Mazes),
    /// Print the number of each cell's region, or - for a wall
    #[command(after_help = tables::REGIONS_EXAMPLES)]
    Regions(Mazes),
    Judge(judge::JudgeCommand),
    Judges(judge::JudgesCommand),
    Check(check::CheckCommand),
    Stress(stress::StressCommand),
    Tests(judge::TestsCommand),
    Convert(write::ConvertCommand),
    Generate(write::GenerateCommand),
    Make(write::MakeCommand),
    Link(link::LinkCommand),
    Variants(homework::VariantsCommand),
    Mark(homework::MarkCommand),
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        match self {
            Self::Count(command) => command.run(out),
            Self::Enumerate(command) => command.run(out),
            Self::Sample(command) => command.run(out),
            Self::Find(flags) => flags.find(out),
            Self::Shortest(command) => command.run(out),
            Self::Distances(mazes) => tables::distances(mazes, out),
            Self::Lengths(mazes) => tables::lengths(mazes, out),
            Self::Heatmap(mazes) => tables::heatmap(mazes, out),
            Self::WhatIf(mazes) => tables::what_if(mazes, out),
            Self::Regions(mazes) => tables::regions(mazes, out),
            Self::Judge(command) => command.run(out),
            Self::Judges(command) => command.run(out),
            Self::Check(command) => command.run(out),
            Self::Stress(command) => command.run(out),
            Self::Tests(command) => command.run(out),
            Self::Convert(command) => command.run(out),
            Self::Generate(command) => command.run(out),
            Self::Make(command) => command.run(out),
            Self::Link(command) => command.run(out),
            Self::Variants(command) => command.run(out),
            Self::Mark(command) => command.run(out),
        }
    }
}

/// Runs the command that the program's arguments name, and returns its exit status.
pub fn main() -> ExitCode {
    let out = &mut BufWriter::new(io::stdout().lock());
    let outcome = Command::parse().run(out);
    let Err(error) = outcome.and(out.flush().map_err(CommandError::from)) else {
        return ExitCode::SUCCESS;
    };
    let status = match &error {
        // The program that reads the output has stopped on purpose, as `head` does.
        CommandError::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        CommandError::Wrong => return ExitCode::FAILURE,
        CommandError::Output(_) => 1,
        CommandError::Refused(Error::BadInput(_)) => 2,
        CommandError::Refused(Error::TooLarge(_)) => 3,
    };
    say(&format!("mazeways: {error}"));
    ExitCode::from(status)
}
