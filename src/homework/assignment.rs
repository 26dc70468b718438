//! Sets homework: gives each student a variant of the teacher's maze, and writes the key.

use super::key::{write_key, write_links};
use super::roster::{Student, check_class_size};
use super::variants::{AnswerRange, Variant, VariantSearch, check_board_size};
use crate::challenge::{Asks, Challenge};
use crate::engine::Budget;
use crate::error::{Result, bad_input};
use crate::link::{self, Extras, address};
use crate::puzzle::{Maze, Paths};
use crate::wording::{counted, grouped};

/// What the teacher asks for.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub students: Vec<Student>,
    pub asks: Asks,
    /// If this is not given, a range that can be met is chosen, near the maze's own answer.
    pub range: Option<AnswerRange>,
    pub seed: u64,
    /// The title and the note go into each link, with the variant's number after the title.
    pub title: Option<String>,
    pub note: Option<String>,
    /// The address of a Mazeways page. Without it, each link is only a fragment.
    pub base: Option<String>,
}

/// The homework for a class.
#[derive(Clone, Debug, Default)]
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify)
)]
pub struct Variants {
    /// One for each student, or none if the range was not met.
    pub variants: Vec<Variant>,
    /// The range of their answers. If the one asked for was not met, this is one that can be.
    #[cfg_attr(feature = "wasm", tsify(type = "[bigint, bigint]"))]
    pub range: AnswerRange,
    /// The key, as CSV.
    pub key: Option<String>,
    /// Each variant's number and link as CSV, which the class may see.
    pub links: Option<String>,
    /// A warning, if most variants have the same answer.
    pub caution: Option<String>,
    /// What fell short, if the range was not met.
    pub unmet: Option<String>,
}

/// Makes a maze like this one for each student.
pub fn make_variants(maze: &Maze, assignment: &Assignment, budget: Budget) -> Result<Variants> {
    let Assignment { students, asks, range: asked, seed, title, note, base } = assignment;
    check_class_size(students.len())?;
    check_board_size(maze)?;
    if let Some(AnswerRange(least, most)) = asked.as_ref().filter(|it| it.0 > it.1) {
        let [least, most] = [least, most].map(grouped);
        return Err(bad_input!("the range's least, {least}, is over its most, {most}"));
    }
    let model = if *asks == Asks::Length { &maze.with_paths(Paths::Shortest) } else { maze };
    let mut search = VariantSearch::new(model, *asks, students.len(), *seed, budget)?;
    let wanted = asked.clone().unwrap_or_else(|| search.default_range());
    let (met, found) = (search.within(&wanted)?, search.most_found);
    let (range, mazes) = met.map_or_else(|| search.near(&wanted), |it| Ok((wanted.clone(), it)))?;
    if asked.is_some() && range != wanted {
        let needed = counted(&students.len(), "different maze");
        let shortfall = match found {
            0 => format!("no maze like this one was found with an answer {wanted}"),
            _ => format!("only {found} of {needed} were found with an answer {wanted}"),
        };
        let unmet = Some(format!("{shortfall}. There are enough with an answer {range}"));
        return Ok(Variants { range, unmet, ..Variants::default() });
    }

    let heading = title.as_ref().map_or("Variant".into(), |title| format!("{title}, variant"));
    let mut variants = Vec::new();
    for (student, (maze, answer)) in students.iter().cloned().zip(mazes) {
        let extras = Extras {
            title: Some(format!("{heading} {}", variants.len() + 1)),
            note: note.clone(),
            challenge: Some(Challenge::HandIn { asks: *asks }),
            ..Extras::default()
        };
        let link = address(base.as_deref(), &link::encode(&maze, &extras)?);
        variants.push(Variant { student, puzzle: maze.normalize(), answer, link });
    }
    let (key, links) = (Some(write_key(&variants)), Some(write_links(&variants)));
    Ok(Variants { caution: caution_if_alike(&variants), variants, range, key, links, unmet: None })
}

/// A warning, if so many variants share one answer that copying would pay.
fn caution_if_alike(variants: &[Variant]) -> Option<String> {
    let sharing = |one: &Variant| variants.iter().filter(|it| it.answer == one.answer).count();
    let commonest = variants.iter().max_by_key(|variant| sharing(variant))?;
    let (most, all, answer) = (sharing(commonest), variants.len(), grouped(&commonest.answer));
    (most > 2 && 2 * most > all).then(|| {
        format!("{most} of the {all} have the answer {answer}. A wider range may vary them more")
    })
}
