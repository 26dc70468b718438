//! The FILE argument, and the flags that say how to read it.

use super::outcome::say;
use super::rules::PuzzleFlags;
use crate::error::{Result, bad_input};
use crate::formats::{MAX_TEXT_BYTES, check_text_length, uses_amounts};
use crate::judges::Judge;
use crate::link::{self, Extras};
use crate::puzzle::Puzzle;
use crate::reader::{self, EndsRule, ReadOptions, Setting};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

/// A maze file, with the flags that say how to read it and the flags that override its rules.
#[derive(clap::Args)]
pub struct Input {
    #[command(flatten)]
    file: MazeFile,
    /// Read the file as this judge's input, under its rules
    #[arg(long, value_name = "ID", value_parser = Judge::find, help_heading = "Reading")]
    judge: Option<&'static Judge>,
    #[command(flatten)]
    rules: PuzzleFlags,
}

/// A maze file, with only the flags that say how to read it.
#[derive(clap::Args)]
pub struct MazeFile {
    /// A maze in any format, or a link; `-` or nothing reads standard input
    file: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Reading")]
    options: ReadOptions,
}

/// What was read from a maze file or a link.
pub struct FileContents {
    /// One puzzle for each case.
    pub puzzles: Vec<Puzzle>,
    /// If the input is a link, what it holds besides its puzzles. Also the judge, if one was named.
    pub extras: Extras,
    /// If the input is a link, the index in `puzzles` of the one that the link opens on.
    pub shown: Option<usize>,
}

impl Input {
    pub fn is_piped(&self) -> bool {
        self.file.path() == Path::new("-")
    }

    pub fn read(&self) -> Result<FileContents> {
        // If flags replace both ends, any rule for the file's ends will do, so do not ask for one.
        let ends = self.file.options.ends.or(self.rules.has_ends().then_some(EndsRule::Corners));
        let has_amounts = uses_amounts(&self.rules.apply_to(Puzzle::default()));
        let options =
            ReadOptions { judge: self.judge, ends, has_amounts, ..self.file.options.clone() };
        let FileContents { puzzles, extras, shown } = self.file.read_with(&options)?;
        let puzzles: Vec<Puzzle> =
            puzzles.into_iter().map(|puzzle| self.rules.apply_to(puzzle)).collect();
        if self.judge.is_none() && puzzles.iter().any(Puzzle::has_idle_numbers) {
            say(
                "mazeways: the numbers on the cells count only with --length cost, --climb, or --stride jump or jump-exact",
            );
        }
        Ok(FileContents { puzzles, extras, shown })
    }
}

impl MazeFile {
    pub fn read(&self, judge: Option<&'static Judge>) -> Result<FileContents> {
        self.read_with(&ReadOptions { judge, ..self.options.clone() })
    }

    fn read_with(&self, options: &ReadOptions) -> Result<FileContents> {
        let mut interpretation = reader::interpret(&self.text()?, options)?;
        let link = interpretation.link.take();
        // A judge's tests are often odd on purpose, such as a start on a wall, so do not warn.
        let notes =
            if options.judge.is_none() { interpretation.notes(&as_flag) } else { Vec::new() };
        let puzzles = interpretation.settled(&as_flag)?.puzzles;
        notes.iter().for_each(|note| say(&format!("mazeways: {note}")));
        let shown = link.as_ref().map(|link| link.extras.cases.before.len());
        let mut extras = link.map(|link| link.extras).unwrap_or_default();
        extras.cases = link::OtherCases::default();
        extras.judge = options.judge.map(|judge| judge.id.into()).or(extras.judge);
        Ok(FileContents { puzzles, extras, shown })
    }

    fn path(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    /// The file's text, or the argument itself if that is a link.
    fn text(&self) -> Result<String> {
        let name = self.path().to_string_lossy();
        if !self.path().exists() && link::is_link(&name) {
            return Ok(name.into());
        }
        read_text(self.path())
    }
}

/// Reads the text of a file, or of standard input if the path is `-`.
pub fn read_text(path: &Path) -> Result<String> {
    if path != Path::new("-") {
        return decode(&path.to_string_lossy(), File::open(path));
    }
    if io::stdin().is_terminal() {
        say("Paste the text, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    decode("standard input", Ok(io::stdin()))
}

/// Reads UTF-8, or UTF-16 if a byte order mark says so. An error calls the source `name`.
fn decode(name: &str, source: io::Result<impl Read>) -> Result<String> {
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| bad_input!("cannot read {name}: {cause}"))?;
    check_text_length(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into())
}

/// Writes a reading option as the flag to type, quoted for the shell where that is needed.
fn as_flag(Setting { option, value }: &Setting) -> Option<String> {
    Some(match *option {
        "symbols" => format!("--symbol {}", shlex::try_quote(value).ok()?),
        "layout" => format!("--layout \"{value}\""),
        "lenient" => "--lenient".into(),
        "blankLines" => format!("--blank-lines {value}"),
        _ => format!("--{option} {value}"),
    })
}
