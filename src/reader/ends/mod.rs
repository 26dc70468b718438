//! The third step: where the paths begin and end.
//!
//! A symbol on the board settles it. Numbers in the text do so if they can be read only one way.
//! With neither, the ends are the corners, unless the border suggests others.

pub mod site;

use super::found::{Certainty, Found};
use super::options::EndsRule::{self, *};
use super::options::ReadOptions;
use crate::error::Result;
use crate::formats::is_in_name;
use crate::puzzle::Puzzle;
use site::{PlacedEnds, Site};

const NAMES: [&str; 2] = ["start", "goal"];

/// One way to place the ends of every case.
pub struct Placing {
    pub rule: EndsRule,
    pub ends: Vec<PlacedEnds>,
    /// The text does not call for it, but its author may.
    pub is_offer: bool,
    /// A corner stands for an end that the text gives, so it needs confirming.
    pub is_guess: bool,
    pub doubts: Vec<String>,
}

/// At least one that is no offer. `puzzles` are the cases so far, which this checks.
pub fn placings(found: &Found, puzzles: &[Puzzle], options: &ReadOptions) -> Result<Vec<Placing>> {
    let sites = found
        .cases
        .iter()
        .zip(puzzles)
        .map(|(case, puzzle)| Site::new(found, case, puzzle, options));
    let sites = sites.collect::<Result<Vec<Site>>>()?;
    let place = |rule| {
        let ends = sites.iter().map(|site| site.place(found, rule)).collect::<Result<_>>()?;
        Ok(Placing { rule, ends, is_offer: false, is_guess: false, doubts: Vec::new() })
    };
    // A judge, and a text that states its rules, mean the usual ends, counted from 0.
    let is_whole = options.format().is_some() || puzzles[0].has_rule();
    // So do code, and a list of walls, which counts its own cells from 0.
    let counts_from_zero = is_whole || found.is_program || puzzles[0].walls.is_some();
    let may_count_from_one = !counts_from_zero && !options.lenient;
    let mut all = match (
        options.ends.or(found.numbering),
        sites.iter().flat_map(Site::given).map(|it| it.certainty).min(),
    ) {
        (Some(rule), _) => return Ok(vec![place(rule)?]),
        _ if found.is_json => return Ok(vec![place(Corners)?]),
        (None, Some(certainty)) => {
            by_numbers(found, &sites, certainty, may_count_from_one, options, &place)?
        }
        (None, None) => Vec::new(),
    };
    if all.is_empty() {
        let rules = if !is_whole { &[Gaps, Inside, Contest][..] } else { &[] };
        all.extend(rules.iter().find_map(|&rule| place(rule).ok()));
        all.iter_mut().for_each(|placing| placing.is_offer = placing.rule == Contest);
        all.push(place(Corners)?);
    }
    all.sort_by_cached_key(|placing| placing.is_offer);
    let mut distinct: Vec<Placing> = Vec::new();
    for placing in all {
        let is_same = |other: &Placing| {
            sites
                .iter()
                .zip(placing.ends.iter().zip(&other.ends))
                .all(|(site, (a, b))| site.in_effect(a) == site.in_effect(b))
        };
        if !distinct.iter().any(is_same) {
            distinct.push(placing);
        }
    }
    let has_contest = distinct.iter().any(|placing| placing.rule == Contest);
    for placing in distinct.iter_mut().filter(|placing| !placing.is_offer) {
        let (lost, walled) = doubts(&sites, placing);
        placing.is_guess = !lost.is_empty() && !options.lenient;
        placing.doubts = lost.into_iter().chain(walled).collect();
        placing.doubts.extend(has_contest.then(|| "the maze marks no start or goal".into()));
    }
    Ok(distinct)
}

/// The ways to read the text's numbers as ends. There are none if they turn out to be no ends.
fn by_numbers(
    found: &Found,
    sites: &[Site],
    certainty: Certainty,
    may_count_from_one: bool,
    options: &ReadOptions,
    place: &dyn Fn(EndsRule) -> Result<Placing>,
) -> Result<Vec<Placing>> {
    let is_open = |placing: &Placing| {
        sites.iter().zip(&placing.ends).all(|(site, ends)| site.walled_end(ends).is_none())
    };
    let is_ordered = certainty == Certainty::Stated && !puts_x_first(found.source.text);
    let is_in_order = |placing: &Placing| !(is_ordered && placing.rule.puts_x_first());
    let is_likely =
        |it: &Placing| is_in_order(it) && (found.counts_from_one || !it.rule.counts_from_one());
    let fitting = EndsRule::NUMBERINGS.into_iter().filter_map(|rule| place(rule).ok());
    let fitting = fitting.filter(|placing| certainty > Certainty::Unnamed || is_open(placing));
    let (mut likely, mut others): (Vec<_>, Vec<_>) = fitting.partition(is_likely);
    let is_stated = certainty == Certainty::Stated;
    if likely.is_empty()
        && is_stated
        && (options.format().is_some() || others.is_empty() && !found.is_program)
    {
        return place(RowColumn).map(|placing| vec![placing]);
    }
    if may_count_from_one && !likely.is_empty() {
        likely.extend(others.extract_if(.., |placing| is_in_order(placing) && is_open(placing)));
    }
    let is_sure = certainty == Certainty::Unordered || (is_stated && !likely.is_empty());
    if likely.is_empty() {
        // In a language that counts from 0, such arguments are more likely a size.
        others.retain(|_| certainty != Certainty::Passed);
        likely = others;
    } else if !likely.iter().any(is_open) && options.format().is_none() {
        others.retain(is_open);
        likely.extend(others.into_iter().map(|placing| Placing { is_offer: true, ..placing }));
    }
    likely.sort_by_cached_key(|placing| !is_open(placing));
    if !is_sure && !likely.is_empty() {
        likely.push(place(Corners)?);
    }
    Ok(likely)
}

/// Whether the text has `maze[ny][nx]`, `maze[y, x]` or `(x, y) =`, as one whose pairs may be so has.
fn puts_x_first(text: &str) -> bool {
    let is_x_next =
        |after: &str| after.trim_start_matches(|it| is_in_name(it) && it != 'x').starts_with('x');
    text.split("y][").skip(1).any(is_x_next)
        || ["y, x]", "y,x]", "(x, y) ="].iter().any(|it| text.contains(it))
}

/// The ends that the text gives but that cannot be read, and an end that falls on a wall.
fn doubts(sites: &[Site], placing: &Placing) -> (Vec<String>, Option<String>) {
    let is_lost = |&end: &usize| {
        sites.iter().zip(&placing.ends).any(|(site, ends)| {
            let is_named =
                site.places[end].is_some_and(|place| place.certainty > Certainty::Passed);
            is_named && ends[end].is_none() && !site.is_marked[end]
        })
    };
    let lost = (0..2).filter(is_lost).map(|end| {
        format!(
            "the text's {} is no cell that can be read, so the corner stands for it",
            NAMES[end]
        )
    });
    let walled = if let [only] = sites { only.walled_end(&placing.ends[0]) } else { None };
    (lost.collect(), walled.map(|end| format!("the {} is on a wall", NAMES[end])))
}
