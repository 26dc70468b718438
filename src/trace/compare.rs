//! Two searches on one maze, side by side. At each step, each explores one more state, until it is done.

use super::search::{Search, SearchPicture};
use super::settings::Strategy;
use super::step::StepBase;
use crate::wording::grouped;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "wasm",
    serde(tag = "name", rename = "compare"),
    tsify(rename = "CompareStep")
)]
pub struct ComparisonPicture {
    /// Its `code` is empty, since each side has its own pseudocode.
    #[cfg_attr(feature = "wasm", serde(flatten))]
    pub step: StepBase,
    #[cfg_attr(
        feature = "wasm",
        tsify(type = r#"(Omit<SearchStep, "name"> & { name: Strategy })[]"#)
    )]
    pub sides: [SearchPicture; 2],
}

pub struct Comparison {
    /// Two searches of the same maze.
    pub sides: [Search; 2],
}

impl Comparison {
    pub fn picture(&self, step: u64) -> ComparisonPicture {
        let last = self.sides[0].explored().max(self.sides[1].explored());
        let number = step.min(last);
        let sides = self.sides.each_ref().map(|side| side.picture(side.step_after(number)));
        let [a, b] = match sides[0].strategy == sides[1].strategy {
            true => ["the first", "the second"],
            false => sides.each_ref().map(|side| name(side.strategy)),
        };
        let maze = &self.sides[0].graph.maze;
        let (noun, best) = (maze.noun(), maze.best_adjective());
        let verdict = match sides.each_ref().map(|side| side.optimal) {
            [None, None] if number == last => format!(" There is no {noun}."),
            [None, None] => String::new(),
            [Some(_), None] => format!(" So far only {a} has a {noun}."),
            [None, Some(_)] => format!(" So far only {b} has a {noun}."),
            [Some(true), Some(true)] => format!(" Both found a {best} {noun}."),
            [Some(false), Some(false)] => format!(" Neither found a {best} {noun}."),
            [Some(first), _] => {
                format!(" Only {} found a {best} {noun}.", if first { a } else { b })
            }
        };
        let [by_a, by_b] = [sides[0].explored, sides[1].explored];
        let explored = if maze.is_walk() { "States" } else { "Cells" };
        let sentence = grouped(format!("{explored} explored: {by_a} and {by_b}.{verdict}"));
        let step = StepBase { number, last: Some(last), sentence, ..StepBase::default() };
        ComparisonPicture { step, sides }
    }
}

fn name(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Bfs => "breadth-first",
        Strategy::Dfs => "depth-first",
        Strategy::Dijkstra => "Dijkstra",
        Strategy::Greedy => "greedy",
        Strategy::Astar => "A*",
    }
}
