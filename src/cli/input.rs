//! The FILE argument, the flags that say how to read it, and the flags that override its rules.

use super::outcome::say;
use super::picture::{PictureFlags, is_picture};
use crate::challenge::Challenge;
use crate::error::{Result, bad_input, too_large};
use crate::formats::{EndsRule, MAX_TEXT_BYTES, check_text_length, uses_amounts};
use crate::judges::{Judge, is_problem};
use crate::link::{self, Extras};
use crate::puzzle::{
    Arrow, Cell, Ends, Lettered, Pair, Puzzle, RuleFlags, read_arrows, read_cells, read_lettered,
    read_pairs,
};
use crate::reader::{self, ReadOptions, Setting};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A maze file, with the flags that say how to read it and the flags that override its rules.
#[derive(clap::Args)]
pub struct Input {
    #[command(flatten)]
    file: MazeFile,
    /// Read the file as the input of this judge or problem's file, under its rules
    #[arg(long, value_name = "ID", value_parser = read_judge, help_heading = "Reading")]
    judge: Option<Arc<Judge>>,
    #[command(flatten)]
    rules: PuzzleFlags,
}

/// A maze file, with only the flags that say how to read it.
#[derive(clap::Args)]
pub struct MazeFile {
    /// A maze in any format, a picture, a link or a puzz.link address; `-` or nothing reads standard input
    file: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Reading")]
    pub options: ReadOptions,
    #[command(flatten)]
    picture: PictureFlags,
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

    /// The problem that the file is, or else the judge that is named, if there is no file.
    pub fn problem_alone(&self) -> Result<Option<Arc<Judge>>> {
        Ok(self.file.problem()?.or(self.judge.clone().filter(|_| self.file.file.is_none())))
    }

    pub fn problem(&self) -> Result<Option<Arc<Judge>>> {
        self.file.problem()
    }

    pub fn read(&self) -> Result<FileContents> {
        // If flags replace both ends, any rule for the file's ends will do, so do not ask for one.
        let has_pairs = self.rules.pairs.as_ref().is_some_and(|it| !it.is_empty());
        let replaces_ends =
            [&self.rules.starts, &self.rules.goals].map(|it| has_pairs || it.is_some());
        let has_ends = replaces_ends == [true; 2];
        let ends = self.file.options.ends.or(has_ends.then_some(EndsRule::Corners));
        let has_amounts = uses_amounts(&self.rules.apply_to(Puzzle::default()));
        let options = ReadOptions {
            judge: self.judge.clone(),
            ends,
            has_amounts,
            replaces_ends,
            ..self.file.options.clone()
        };
        let mut file = self.file.read(&options, has_ends)?;
        file.puzzles = file.puzzles.into_iter().map(|puzzle| self.rules.apply_to(puzzle)).collect();
        if self.judge.is_none() && file.puzzles.iter().any(Puzzle::has_idle_numbers) {
            say(
                "mazeways: the numbers on the cells count only with --length cost, --climb, or --stride jump or jump-exact",
            );
        }
        Ok(file)
    }
}

impl MazeFile {
    /// Reads the file under these options, which are `self.options` with what the command adds. If the
    /// caller `has_ends` of its own, those of a picture are not asked about.
    pub fn read(&self, options: &ReadOptions, has_ends: bool) -> Result<FileContents> {
        let mut interpretation = reader::interpret(&self.text(has_ends)?, options)?;
        let link = interpretation.link.take();
        // A judge's tests are often odd on purpose, such as a start on a wall, so do not warn.
        let notes =
            if options.judge.is_none() { interpretation.notes(&as_flag) } else { Vec::new() };
        let puzzles = interpretation.settled(&as_flag)?.puzzles;
        notes.iter().for_each(|note| say(&format!("mazeways: {note}")));
        let shown = link.as_ref().map(|link| link.extras.cases.before.len());
        let mut extras = link.map(|link| link.extras).unwrap_or_default();
        extras.cases = link::OtherCases::default();
        extras.judge = options.judge.as_ref().map(|judge| judge.id.clone()).or(extras.judge);
        Ok(FileContents { puzzles, extras, shown })
    }

    fn path(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    /// The problem, if the file is one. Standard input is not looked at, since it can be read only once.
    pub fn problem(&self) -> Result<Option<Arc<Judge>>> {
        let is_one = self.path().is_file() && is_problem(&text_of(&read_bytes(self.path())?));
        is_one.then(|| read_judge(&self.path().to_string_lossy())).transpose()
    }

    /// The file's text, or the argument itself if that is a link. A picture gives its puzzle in JSON.
    fn text(&self, has_ends: bool) -> Result<String> {
        let name = self.path().to_string_lossy();
        let is_link =
            !self.path().exists() && (link::is_link(&name) || reader::is_puzz_link(&name));
        let bytes = if is_link { name.as_bytes().into() } else { read_bytes(self.path())? };
        if is_picture(&bytes) {
            Ok(serde_json::json!(self.picture.read(&bytes, has_ends)?).to_string())
        } else if self.picture.are_given() {
            Err(bad_input!(
                "--crop, --cells, --wall-colour and --accept are only for PNG and JPEG pictures"
            ))
        } else {
            Ok(text_of(&bytes))
        }
    }
}

/// Finds a judge by its ID, or reads a problem from its file or from a link that holds it.
pub fn read_judge(name: &str) -> Result<Arc<Judge>> {
    let (known, path) = (Judge::find(name), Path::new(name));
    if known.is_ok() {
        known
    } else if path.is_file() || name.ends_with(".json") {
        let text = read_text(path)?;
        let judge = Judge::find(if text.trim().starts_with('{') { &text } else { "{}" })?;
        // A link holds the file, so its spacing is dropped.
        let compact =
            serde_json::from_str::<serde_json::Value>(&judge.file).expect("it was just read");
        Judge::find(&compact.to_string())
    } else if link::is_link(name) {
        match link::decode(name)?.extras {
            Extras { challenge: Some(Challenge::Exercise { problem }), .. }
            | Extras { judge: Some(problem), .. } => Judge::find(&problem),
            _ => Err(bad_input!("this link holds no problem")),
        }
    } else {
        known
    }
}

/// Reads the text of a file, or of standard input if the path is `-`.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(text_of(&read_bytes(path)?))
}

/// Reads UTF-8, or UTF-16 if a byte order mark says so.
fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into()
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    if path != Path::new("-") {
        return read_all(&path.to_string_lossy(), File::open(path));
    }
    if io::stdin().is_terminal() {
        say("Paste the text, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    read_all("standard input", Ok(io::stdin()))
}

/// An error calls the source `name`.
fn read_all(name: &str, source: io::Result<impl Read>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| bad_input!("cannot read {name}: {cause}"))?;
    if is_picture(&bytes) && bytes.len() > MAX_TEXT_BYTES {
        return Err(too_large!("the picture's file is over the limit of 32 MiB"));
    }
    check_text_length(bytes.len())?;
    Ok(bytes)
}

/// Writes a reading option as the flag to type, quoted for the shell where that is needed.
fn as_flag(Setting { option, value }: &Setting) -> Option<String> {
    Some(match *option {
        "symbols" => format!("--symbol {}", shlex::try_quote(value).ok()?),
        "layout" => format!("--layout \"{value}\""),
        "lenient" | "numberlink" => format!("--{option}"),
        "blankLines" => format!("--blank-lines {value}"),
        _ => format!("--{option} {value}"),
    })
}

/// Clap treats a field typed `Vec` as a flag to repeat. This alias makes it parse one value as a list.
type List<T> = Vec<T>;

#[derive(clap::Args)]
#[command(next_help_heading = "Rules (these override the file)")]
struct PuzzleFlags {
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
    /// Keys for a walk to pick up, as row,column,letter, such as "1,2,a 3,0,b"
    #[arg(long, value_name = "CELLS", value_parser = read_lettered)]
    keys: Option<List<Lettered>>,
    /// Doors that need the key of their letter, written as for --keys
    #[arg(long, alias = "door", value_name = "CELLS", value_parser = read_lettered)]
    doors: Option<List<Lettered>>,
    /// Cells with a move to the other portals of their letter, written as for --keys
    #[arg(long, alias = "portal", value_name = "CELLS", value_parser = read_lettered)]
    portals: Option<List<Lettered>>,
    /// Pairs of cells to join by paths that share no cell, such as "0,0 2,1 / 0,2 3,3"
    #[arg(long, value_name = "CELLS", value_parser = read_pairs)]
    pairs: Option<List<Pair>>,
}

impl PuzzleFlags {
    /// The puzzle with each key that has a flag replaced by that flag's value.
    fn apply_to(&self, puzzle: Puzzle) -> Puzzle {
        let flags = Puzzle {
            starts: self.starts.clone(),
            goals: self.goals.clone(),
            arrows: self.arrows.clone(),
            visits: self.visits.clone(),
            checkpoints: self.checkpoints.clone(),
            keys: self.keys.clone(),
            doors: self.doors.clone(),
            portals: self.portals.clone(),
            pairs: self.pairs.clone(),
            ..Puzzle::from(&self.rules)
        };
        flags.or(puzzle)
    }
}
