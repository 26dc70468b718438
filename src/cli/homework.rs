//! `mazeways variants` sets homework, and `mazeways mark` marks it.

use super::choices::{ANSWER_ROLES, CLASS_ROLES, ListFlags, report_reading};
use super::input::{FileContents, Input, read_text};
use super::limits::Limits;
use super::outcome::{Outcome, say};
use crate::challenge::Asks;
use crate::error::bad_input;
use crate::homework::{
    self, AnswerRange, Assignment, Choices, Variants, make_variants, read_class,
};
use crate::number::read_integer;
use crate::puzzle::Maze;
use std::io::Write;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  mazeways variants maze.txt --class class.csv --base https://example.org/mazeways/ > key.csv
  mazeways variants maze.txt --number 120 --moves right-down --range 40..60 > key.csv
  mazeways variants costs.txt --number 30 --length cost --asks length > key.csv
  mazeways mark key.csv answers.csv > marks.csv
  mazeways mark key.csv quiz.csv --column 9=answer --match 'Jose=José Núñez' > marks.csv

A link is no secret: anyone can paste its maze into the playground, and see the answer.";

/// Make a maze like this one for each student, and print the key as CSV
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct VariantsCommand {
    #[command(flatten)]
    students: ClassFlags,
    /// What each student works out
    #[arg(long, value_name = "WHAT", ignore_case = true, default_value = "count")]
    asks: Asks,
    /// The answers to allow, as 40..60 [default: near the maze's own]
    #[arg(long, value_parser = read_range)]
    range: Option<AnswerRange>,
    /// The same seed gives the same variants
    #[arg(long, default_value = "1", value_parser = read_integer::<u64>)]
    seed: u64,
    /// The address of a Mazeways page; without it, a link is only the part after `#`
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    /// A title to show above each maze
    #[arg(long)]
    title: Option<String>,
    /// A note to show with it
    #[arg(long)]
    note: Option<String>,
    /// Print only each variant's number and link, for the class to see
    #[arg(long)]
    no_answers: bool,
    #[command(flatten)]
    list: ListFlags,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct ClassFlags {
    /// A file with a student on each line, or a spreadsheet's CSV
    #[arg(long, value_name = "FILE")]
    class: Option<PathBuf>,
    /// Make this many variants, with no names
    #[arg(long, value_name = "N", value_parser = read_integer::<u64>)]
    number: Option<u64>,
}

/// Mark a class's answers, name each likely mistake, and print the marks as CSV
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct MarkCommand {
    /// The CSV that came with the variants
    key: PathBuf,
    /// A name and an answer on each line, or a spreadsheet's CSV; `-` reads standard input
    #[arg(default_value = "-")]
    answers: PathBuf,
    #[command(flatten)]
    list: ListFlags,
    /// The order of the rows, for when their times do not tell which answer is the latest
    #[arg(long, ignore_case = true)]
    order: Option<RowOrder>,
    /// Take a name that is not on the key for this student; may be repeated
    #[arg(long = "match", value_name = "NAME=STUDENT", value_parser = read_match)]
    matches: Vec<(String, String)>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum RowOrder {
    OldestFirst,
    NewestFirst,
}

impl VariantsCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let VariantsCommand { students, asks, range, seed, base, input, .. } = self;
        if input.is_piped() && students.class.as_deref() == Some(Path::new("-")) {
            Err(bad_input!("the maze and the class cannot both be on standard input"))?;
        }
        let number = || Ok(students.number.unwrap_or(0).to_string());
        let text = students.class.as_deref().map_or_else(number, read_text)?;
        let students = report_reading(read_class(&text, &self.list.choices())?, CLASS_ROLES)?;
        let FileContents { puzzles, extras, shown } = input.read()?;
        let several =
            || bad_input!("variants are made of one maze, and this file has {}", puzzles.len());
        let model = shown.or((puzzles.len() == 1).then_some(0)).ok_or_else(several)?;
        let (title, note) = (self.title.or(extras.title), self.note.or(extras.note));
        let assignment = Assignment { students, asks, range, seed, title, note, base };
        self.limits.answer(out, |budget, out| {
            let Variants { variants, range, key, links, caution, unmet } =
                make_variants(&Maze::new(&puzzles[model])?, &assignment, budget)?;
            if let Some(unmet) = unmet {
                Err(bad_input!("{unmet}: pass --range {}..{}", range.0, range.1))?;
            }
            write!(out, "{}", if self.no_answers { links } else { key }.unwrap_or_default())?;
            say(&format!("mazeways: made {}, with answers {range}", variants.len()));
            caution.inspect(|caution| say(&format!("mazeways: {caution}")));
            Ok(())
        })
    }
}

impl MarkCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let (key, answers) = (read_text(&self.key)?, read_text(&self.answers)?);
        let choices = Choices {
            newest_first: self.order.map(|order| order == RowOrder::NewestFirst),
            matches: self.matches.into_iter().collect(),
            ..self.list.choices()
        };
        self.limits.answer(out, |budget, out| {
            let marking = report_reading(homework::mark(&key, &answers, &choices, budget)?, ANSWER_ROLES)?;
            out.write_all(marking.csv.as_bytes())?;
            if marking.marks.iter().any(|mark| mark.near.is_some()) {
                say("mazeways: to accept a name that is near one on the key, pass --match 'NAME=STUDENT'");
            }
            if marking.marks.iter().any(|mark| !mark.namesakes.is_empty()) {
                say("mazeways: to pick a namesake, pass --match 'NAME=ID', or the row's address for NAME");
            }
            if let Some(caution) = marking.caution {
                say(&format!("mazeways: {caution}. If it is the earliest, pass --order newest-first"));
            }
            say(&format!("mazeways: {}", marking.summary));
            Ok(())
        })
    }
}

fn read_match(text: &str) -> Result<(String, String), &'static str> {
    let (name, student) =
        text.split_once('=').ok_or("expected two names, as in 'Jose=José Núñez'")?;
    Ok((name.trim().into(), student.trim().into()))
}

fn read_range(text: &str) -> Result<AnswerRange, &'static str> {
    let (least, most) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let end = |end: &str| read_integer(end).or(Err("expected two whole numbers, as in 40..60"));
    Ok(AnswerRange(end(least)?, end(most)?))
}
