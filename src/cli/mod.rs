//! The command line. Each command reads its cases, asks the library and prints.

mod check;
mod choices;
mod convert;
mod count;
mod distances;
mod generate;
mod heatmap;
mod homework;
mod input;
mod judge;
mod lengths;
mod link;
mod make;
mod outcome;
mod paths;
mod rules;
mod shortest;
mod stress;
mod tests;
mod work;

use crate::Error;
use clap::Parser;
use outcome::{Failure, say};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  mazeways count maze.txt                     every path from S to G
  mazeways count maze.txt --moves right-down  the same maze under other rules
  mazeways enumerate maze.txt --limit 10      the first ten paths
  mazeways shortest matrix.txt --wall 0       a matrix in which 0 is a wall
  mazeways judge cses-1193 test.in            what that judge expects
  mazeways stress cses-1638 -- ./a.out        find an input that your program fails
  mazeways generate loops --size 15x21 | mazeways count

FILE is a grid such as S.#G, a matrix, a micromouse maze, a Moving AI map, a puzzle
in JSON or a link. With `-` or nothing, standard input is read.

Exit status: 0 for an answer (no path is an answer), 2 for bad input, 3 for over a limit.";

/// Counts and lists the paths through a maze, exactly.
#[derive(Parser)]
#[command(name = "mazeways", version, after_help = EXAMPLES)]
enum Command {
    Count(count::Count),
    Enumerate(paths::Enumerate),
    Sample(paths::Sample),
    Find(paths::Find),
    Shortest(shortest::Shortest),
    Distances(distances::Distances),
    Lengths(lengths::Lengths),
    Heatmap(heatmap::Heatmap),
    Judge(judge::Solve),
    /// List the judge problems
    Judges,
    Check(check::Check),
    Stress(stress::Stress),
    Tests(tests::Tests),
    Convert(convert::Convert),
    Generate(generate::Generate),
    Make(make::Make),
    Link(link::Link),
    Variants(homework::Make),
    Mark(homework::Mark),
}

pub fn main() -> ExitCode {
    let out = &mut BufWriter::new(io::stdout().lock());
    let outcome = match Command::parse() {
        Command::Count(command) => command.run(out),
        Command::Enumerate(command) => command.run(out),
        Command::Sample(command) => command.run(out),
        Command::Find(command) => command.run(out),
        Command::Shortest(command) => command.run(out),
        Command::Distances(command) => command.run(out),
        Command::Lengths(command) => command.run(out),
        Command::Heatmap(command) => command.run(out),
        Command::Judge(command) => command.run(out),
        Command::Judges => judge::list(out),
        Command::Check(command) => command.run(out),
        Command::Stress(command) => command.run(out),
        Command::Tests(command) => command.run(out),
        Command::Convert(command) => command.run(out),
        Command::Generate(command) => command.run(out),
        Command::Make(command) => command.run(out),
        Command::Link(command) => command.run(out),
        Command::Variants(command) => command.run(out),
        Command::Mark(command) => command.run(out),
    };
    let Err(failure) = outcome.and(out.flush().map_err(Failure::from)) else {
        return ExitCode::SUCCESS;
    };
    let status = match &failure {
        // The reader has all it wants, as with `| head`.
        Failure::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Failure::Wrong => return ExitCode::FAILURE,
        Failure::Output(_) => 1,
        Failure::Refused(Error::BadInput(_)) => 2,
        Failure::Refused(Error::TooLarge(_)) => 3,
    };
    say(&format!("mazeways: {failure}"));
    ExitCode::from(status)
}
