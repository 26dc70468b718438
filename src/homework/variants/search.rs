//! One maze for each student: all different, and all about as hard.
//!
//! A variant begins as a shuffle of the teacher's maze, whose answer may be anything. Then it
//! climbs: one cell is redrawn at a time, and the change stays unless it takes the answer further
//! from the range. For 40 to 60 paths, a shuffle with 126 might go 126, 91, 91, 37, 52. Variants are
//! made in turn from one seed, so a longer class list keeps the earlier ones.

use super::range::Range;
use super::shuffler::{Layout, Shuffler, has_path};
use crate::challenge::{Asks, Challenge};
use crate::engine::{Budget, count, find_path, shortest_length};
use crate::error::{Result, bad_input, too_large};
use crate::link::{self, Extras};
use crate::puzzle::{Interval, Length, Maze, Paths, Stride};
use crate::wording::{counted, grouped};
use num_bigint::BigUint;
use num_traits::Zero;
use rustc_hash::FxHashSet;
use std::cmp::Ordering;

pub const MAX_VARIANTS: usize = 1000;
/// More could not be read on paper.
const MAX_CELLS: u64 = 2500;
/// A range is given up after so many shuffles in a row that gave no new variant.
const PATIENCE: usize = 25;
/// A climb takes about as many steps as there are cells, up to this.
const MOST_STEPS: usize = 240;
/// By how many percent a range that cannot be met is widened, each time from its first size.
const WIDENINGS: [u32; 6] = [10, 30, 100, 400, 10_000, u32::MAX / 2];

/// What the teacher asks for.
#[derive(Clone, Debug)]
pub struct Brief {
    pub number: usize,
    pub asks: Asks,
    /// Without it, one is chosen that can be met, near the maze's own answer.
    pub range: Option<Range>,
    pub seed: u64,
    /// For the links. Each has its variant's number after the title.
    pub title: Option<String>,
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    pub maze: Maze,
    pub answer: BigUint,
    /// The fragment of a link that asks the question, and never tells the answer.
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variants {
    Made {
        range: Range,
        variants: Vec<Variant>,
    },
    /// The brief's range was not met. With the suggestion in its place, it is.
    Unmet {
        suggestion: Range,
        message: String,
    },
}

/// The number of paths, or the least length, which must be a whole number.
pub fn answer_to(maze: &Maze, asks: Asks, budget: Budget) -> Result<BigUint> {
    if asks == Asks::Count {
        return count(maze, budget);
    }
    match shortest_length(maze, budget)? {
        Some(Length { straight, diagonal: 0 }) => Ok(straight.into()),
        Some(span) => Err(bad_input!("the shortest length is {span}, which is no whole number")),
        None => Err(bad_input!("this maze has no path, and so no shortest length")),
    }
}

pub fn make_variants(maze: &Maze, brief: &Brief, budget: Budget) -> Result<Variants> {
    let model = &match brief.asks {
        Asks::Count => maze.clone(),
        Asks::Length => maze.with_paths(Paths::Shortest),
    };
    check(model, brief, budget)?;
    let usual = usual_answer(model, brief, budget.open_ended())?;
    let mut search = Search { model, brief, reached: Range::only(&usual), most_found: 0, budget };
    // Lengths are small numbers, and need more room to differ.
    let percent = if brief.asks == Asks::Length { 50 } else { 20 };
    let wanted = brief.range.clone().unwrap_or_else(|| Range::only(&usual).widened(percent));
    if let Some(variants) = search.within(&wanted)? {
        return Ok(Variants::Made { range: wanted, variants });
    }
    let found = search.most_found;
    let (range, variants) = search.near(&wanted)?;
    if brief.range.is_none() {
        return Ok(Variants::Made { range, variants });
    }
    let shortfall = match found {
        0 => format!("no maze like this one was found with an answer {wanted}"),
        _ => format!("only {found} of {} were found with an answer {wanted}", mazes(brief.number)),
    };
    let message = format!("{shortfall}. There are enough with an answer {range}");
    Ok(Variants::Unmet { suggestion: range, message })
}

/// A word of caution, if so many share one answer that copying would pay.
pub fn why_too_alike(variants: &[Variant]) -> Option<String> {
    let sharing = |one: &Variant| variants.iter().filter(|it| it.answer == one.answer).count();
    let usual = variants.iter().max_by_key(|variant| sharing(variant))?;
    let (most, all, answer) = (sharing(usual), variants.len(), grouped(&usual.answer));
    (most > 2 && 2 * most > all).then(|| {
        format!("{most} of the {all} have the answer {answer}. A wider range may vary them more")
    })
}

fn mazes(number: usize) -> String {
    counted(&number, "different maze")
}

fn check(model: &Maze, brief: &Brief, budget: Budget) -> Result<()> {
    if brief.number == 0 {
        return Err(bad_input!("ask for at least one variant"));
    }
    if brief.number > MAX_VARIANTS {
        return Err(too_large!("at most {MAX_VARIANTS} variants are made at once"));
    }
    check_size(model)?;
    if let Some(Range { least, most }) = brief.range.as_ref().filter(|it| it.least > it.most) {
        let [least, most] = [least, most].map(grouped);
        return Err(bad_input!("the range's least, {least}, is over its most, {most}"));
    }
    if !has_path(model, budget)? {
        return Err(bad_input!("this maze has no path, so there is nothing to ask about it"));
    }
    Ok(())
}

pub fn check_size(maze: &Maze) -> Result<()> {
    if maze.board.area() > MAX_CELLS {
        return Err(too_large!("homework is set on boards of at most {MAX_CELLS} cells"));
    }
    Ok(())
}

/// The model's own answer. An empty board's variants have walls, so there it is their median.
fn usual_answer(model: &Maze, brief: &Brief, budget: Budget) -> Result<BigUint> {
    const SAMPLES: usize = 9;
    let mut shuffler = Shuffler::new(model, brief.seed);
    let mut answers = Vec::new();
    while shuffler.is_plain && brief.asks == Asks::Count && answers.len() < SAMPLES {
        let layout = shuffler.shuffle(budget)?;
        let answer = count(&shuffler.maze_of(&layout)?, budget)?;
        answers.insert(answers.partition_point(|other| *other < answer), answer);
    }
    answers.into_iter().nth(SAMPLES / 2).map_or_else(|| answer_to(model, brief.asks, budget), Ok)
}

struct Search<'a> {
    model: &'a Maze,
    brief: &'a Brief,
    /// From the least answer met so far to the greatest.
    reached: Range,
    /// The most variants that any one range has had.
    most_found: usize,
    budget: Budget<'a>,
}

impl Search<'_> {
    /// The variants for a range, if enough are found. They depend on nothing tried before.
    fn within(&mut self, range: &Range) -> Result<Option<Vec<Variant>>> {
        let mut shuffler = Shuffler::new(self.model, self.brief.seed);
        let (mut variants, mut taken, mut misses) = (Vec::new(), FxHashSet::default(), 0);
        while variants.len() < self.brief.number {
            if misses == PATIENCE {
                return Ok(None);
            }
            let done = variants.len() as f64 / self.brief.number as f64;
            self.budget.report(done);
            let found = self.climb(&mut shuffler, range, self.budget.stage(done, 0.0))?;
            match found.filter(|(layout, _)| taken.insert(layout.clone())) {
                Some((layout, answer)) => {
                    let maze = shuffler.maze_of(&layout)?;
                    let link = self.link(&maze, variants.len() + 1)?;
                    variants.push(Variant { maze, answer, link });
                    (misses, self.most_found) = (0, self.most_found.max(variants.len()));
                }
                None => misses += 1,
            }
        }
        Ok(Some(variants))
    }

    /// The first of ever wider ranges round `wanted` that can be met.
    fn near(&mut self, wanted: &Range) -> Result<(Range, Vec<Variant>)> {
        let (nearest, mut tried) = (wanted.within(&self.reached), wanted.clone());
        for percent in WIDENINGS {
            let range = nearest.widened(percent).within(&self.reached);
            if range != tried
                && let Some(variants) = self.within(&range)?
            {
                return Ok((range, variants));
            }
            tried = range;
        }
        let (found, wanted) = (self.most_found, mazes(self.brief.number));
        Err(bad_input!(
            "only {found} of {wanted} were found, whatever their answers. Begin with a larger board"
        ))
    }

    fn climb(
        &mut self,
        shuffler: &mut Shuffler,
        range: &Range,
        budget: Budget,
    ) -> Result<Option<(Layout, BigUint)>> {
        let (mut next, mut best) = (shuffler.shuffle(budget)?, None::<(Layout, BigUint)>);
        // Left to chance, nearly every maze has the length of a straight way. So each aims higher.
        let (is_length, mut aim) = (self.brief.asks == Asks::Length, range.clone());
        if is_length && let Some(length) = self.answer(&shuffler.maze_of(&next)?, budget)? {
            aim = range.upper_part(&length, &mut shuffler.random);
        }
        let cells = Vec::from_iter(self.model.board.cells());
        for _ in 0..(40 + cells.len()).min(MOST_STEPS) {
            let answer = self.answer(&shuffler.maze_of(&next)?, budget)?;
            let is_no_worse = |answer: &BigUint| {
                best.as_ref().is_none_or(|(_, best)| aim.missed_by(answer) <= aim.missed_by(best))
            };
            if let Some(answer) = answer.filter(is_no_worse) {
                best = Some((next.clone(), answer));
            }
            next = match &best {
                None => shuffler.nudge(&next, &cells, None),
                Some((_, answer)) if aim.contains(answer) => break,
                // Only something in the way of a shortest path can make that longer.
                Some((layout, answer))
                    if is_length && *answer < aim.least && shuffler.random.chance(0.5) =>
                {
                    let path =
                        find_path(&shuffler.maze_of(layout)?, budget)?.expect("it has a length");
                    shuffler.nudge(layout, &path.cells, Some(Ordering::Greater))
                }
                Some((layout, answer)) => shuffler.nudge(
                    layout,
                    &cells,
                    self.is_monotone().then(|| answer.cmp(&aim.least)),
                ),
            };
        }
        Ok(best.filter(|(_, answer)| range.contains(answer)))
    }

    /// Whether more in the way can only lower the answer, so that half the changes need no trying.
    fn is_monotone(&self) -> bool {
        let rules = &self.model.rules;
        rules.paths == Paths::All && rules.stride == Stride::Step && rules.climb == Interval::ANY
    }

    /// There is none if the maze would make no question.
    fn answer(&mut self, maze: &Maze, budget: Budget) -> Result<Option<BigUint>> {
        let answer = match self.brief.asks {
            Asks::Count => Some(count(maze, budget)?).filter(|count| !count.is_zero()),
            Asks::Length => {
                let whole = shortest_length(maze, budget)?.filter(|span| span.diagonal == 0);
                whole.map(|span| span.straight.into())
            }
        };
        Ok(answer.inspect(|answer| self.reached.include(answer)))
    }

    fn link(&self, maze: &Maze, number: usize) -> Result<String> {
        let Brief { title, note, asks, .. } = self.brief;
        let lead = title.as_ref().map_or("Variant".into(), |title| format!("{title}, variant"));
        let extras = Extras {
            title: Some(format!("{lead} {number}")),
            note: note.clone(),
            challenge: Some(Challenge::HandIn(*asks)),
            ..Extras::default()
        };
        link::encode(maze, &extras)
    }
}
