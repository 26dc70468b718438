//! Comparing a table of ways.

use super::comparison::{Comparison, in_filling_order};
use super::pasted::is_blank;
use crate::check::Question;
use crate::check::mistakes::arithmetic;
use crate::error::{Result, check_modulus};
use crate::judges::Answer;
use crate::number::Numeral;
use crate::puzzle::{Cell, Maze};
use crate::trace::{CountTable, Direction};
use crate::wording::counted;
use num_bigint::BigUint;

pub fn compare(
    maze: &Maze,
    question: &Question,
    direction: Direction,
    alignments: &[Vec<&str>],
) -> Result<Vec<Comparison>> {
    let (board, table, modulus) =
        (&maze.board, CountTable::new(maze, direction)?, question.modulus());
    check_modulus(modulus.as_ref())?;
    let ways = table.picture(u64::MAX).ways;
    let exact = |cell| ways[board.index(cell)].clone().unwrap_or_default();
    let ours = |cell| modulus.iter().fold(exact(cell), |ways, modulus| ways % modulus);
    // From the cap up, one number is as good as another.
    let cap = match question.form() {
        Answer::CountBelow(cap, _) => Some(BigUint::from(cap)),
        Answer::Reachable(..) => Some(1_u32.into()),
        _ => None,
    };
    let is_right = |cell, word: &str| {
        let is_capped = |ways: &BigUint| cap.as_ref().is_some_and(|cap| ways >= cap);
        match Numeral::read(word).and_then(|numeral| numeral.whole()) {
            Some(theirs) => theirs == ours(cell) || (is_capped(&theirs) && is_capped(&ours(cell))),
            None if is_blank(word) => ours(cell) == BigUint::ZERO,
            None => is_capped(&ours(cell)) && ["true", "True", "!!!"].contains(&word),
        }
    };
    let reason = |cell, word: &str| {
        let terms: Vec<String> = table.terms_of(cell).iter().map(|&it| it.in_words()).collect();
        let reason = match terms.len() {
            _ if !board.is_open(cell) => "That cell is a wall.".into(),
            0 if exact(cell) == BigUint::ZERO => "There is nothing to add up there.".into(),
            0 => "The counting begins there.".into(),
            1 => format!("It copies {}.", terms[0]),
            2..=4 => format!("It adds up {}.", terms.join(" and ")),
            many => format!("It adds up {}.", counted(&many, "cell")),
        };
        let mistakes = arithmetic::mistakes(maze, question, &exact(cell), word);
        match mistakes.first() {
            Some(it) => format!("{reason} The value is consistent with {}.", it.label),
            None => reason,
        }
    };
    let order = in_filling_order(maze, &table);
    let compare = |theirs: &Vec<&str>| {
        let word = |cell| theirs[board.index(cell)];
        let is_wrong: Vec<bool> = board.cells().map(|cell| !is_right(cell, word(cell))).collect();
        let wrong = || order.iter().copied().filter(|&cell| is_wrong[board.index(cell)]);
        let is_cause =
            |&cell: &Cell| !table.terms_of(cell).iter().any(|&term| is_wrong[board.index(term)]);
        let first = wrong().find(is_cause);
        let first = first.map(|cell| (cell, ours(cell).to_string(), reason(cell, word(cell))));
        Comparison { wrong: wrong().count(), first }
    };
    Ok(alignments.iter().map(compare).collect())
}
