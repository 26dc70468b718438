use super::input::{FileContents, Input, read_text};
use super::outcome::{CommandError, Outcome, wrong};
use super::limits::Limits;
use crate::challenge::{Asks, Route, replay};
use crate::check::{AnswerCheck, Question, check_output, check_table};
use crate::judges::Judge;
use crate::number::read_integer;
use crate::puzzle::Maze;
use crate::{Error, Result};
use num_bigint::BigUint;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::slice;

const EXAMPLES: &str = "\
Examples:
  mazeways check test.in --judge cses-1638 --answer -1873503201
  ./mine < test.in | mazeways check test.in --judge cses-1193 --answer -
  mazeways check maze.txt --moves right-down --table dp.txt
  mazeways check maze.txt --paths shortest --path DDRRUR

Exit status: 0 if it is right, 1 if it is wrong.";

/// Check your answer, table or path, and name the likely mistake
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    #[command(flatten)]
    attempt: Attempt,
    /// The count is wanted modulo this number
    #[arg(long = "mod", value_name = "M", value_parser = read_integer::<BigUint>)]
    modulus: Option<BigUint>,
    /// What the answer or the table is about, where no judge says
    #[arg(long, value_name = "WHAT", ignore_case = true, conflicts_with = "judge")]
    asks: Option<Asks>,
    /// Which case of the file, counted from 1; without it, an answer is the output for them all
    #[arg(long, value_name = "N", value_parser = read_integer::<usize>)]
    case: Option<usize>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Attempt {
    /// What your program printed, or your function returned; `-` reads standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: Option<String>,
    /// A file with your table of ways or of distances; `-` reads standard input
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// Your path, as moves (DDRR, South East) or as cells from 0 ("0,0 1,0", r0c0 r1c0)
    #[arg(long, value_name = "MOVES")]
    path: Option<String>,
}

impl Check {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let Attempt { answer, table, path } = &self.attempt;
        let file = table.as_deref().or(answer.as_deref().filter(|&it| it == "-").map(Path::new));
        if file == Some(Path::new("-")) && self.input.is_piped() {
            Err(Error::BadInput("only one text can be piped in: name the maze's file".into()))?;
        }
        let FileContents { puzzles, extras, shown } = self.input.read()?;
        let text = match file {
            Some(file) => read_text(file)?,
            None => answer.clone().or(path.clone()).unwrap_or_default(),
        };
        let judge = extras.judge.filter(|_| self.asks.is_none());
        let question = Question {
            judge: judge.as_deref().map(Judge::find).transpose()?,
            modulus: self.modulus.clone().or(extras.modulus),
            asks: self.asks,
            wording: None,
        };
        // Only an answer can be about several cases.
        let (cases, shown) = match self.chosen(puzzles.len(), shown) {
            shown if answer.is_some() && self.case.is_none() => (&puzzles[..], shown),
            case => (slice::from_ref(&puzzles[case?]), Ok(0)),
        };
        let mazes: Vec<Maze> = cases.iter().map(Maze::new).collect::<Result<_>>()?;
        self.limits.answer(out, |budget, out| {
            let is_right = if answer.is_some() {
                let checked = check_output(&mazes, shown, &question, &text, budget)?;
                write_findings(&checked, out)?;
                if !checked.correct {
                    let report = writeln!(out, "Expected:\n{}", checked.expected);
                    return wrong(report.map_err(CommandError::from));
                }
                true
            } else if table.is_some() {
                let checked = check_table(&mazes[0], &question, None, &text)?;
                writeln!(out, "{}", checked.message)?;
                checked.correct
            } else {
                let replay = replay(&mazes[0], &Route::parse(&text, &mazes[0])?, budget)?;
                writeln!(out, "{}", replay.message)?;
                replay.solved
            };
            if is_right { Ok(()) } else { Err(CommandError::Wrong) }
        })
    }

    fn chosen(&self, cases: usize, shown: Option<usize>) -> Result<usize> {
        let usual = shown.map(|place| place + 1).or((cases == 1).then_some(1));
        let case = self.case.or(usual).filter(|it| (1..=cases).contains(it));
        case.map(|case| case - 1).ok_or_else(|| {
            Error::BadInput(format!("pass --case with one of the file's cases, 1 to {cases}"))
        })
    }
}

pub fn write_findings(checked: &AnswerCheck, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", checked.message)?;
    for mistake in &checked.mistakes {
        writeln!(out, "  {}: {}", mistake.name, mistake.explanation)?;
    }
    checked.evidence.iter().try_for_each(|evidence| writeln!(out, "{}", evidence.sentence))
}
