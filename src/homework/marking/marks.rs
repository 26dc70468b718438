//! Marking a class's answers against the key.

use super::answer_column::select_answers;
use super::latest::{put_latest_last, tells_order};
use super::register::{Register, Sender};
use super::replies::{Reply, replies_in, split_typed};
use super::sender_columns::select_senders;
use crate::check::{Question, check_answer};
use crate::engine::Budget;
use crate::error::Result;
use crate::homework::key::{Entry, read_key};
use crate::homework::list::cells::numbers_in;
use crate::homework::list::spreadsheet::{self, KEPT_DIGITS, whole};
use crate::homework::list::{Choices, ColumnRole, Table};
use crate::number::Numeral;
use crate::wording::listed;
use num_bigint::BigUint;
use std::collections::BTreeMap;

const ROUNDED: &str =
    "This is rounded, perhaps by a spreadsheet. The digits that are left are right.";
const OLDEST_FIRST: &str = "the list has no times, so of a student's different answers, the one \
                            furthest down counts as the latest";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Verdict {
    Right,
    Wrong,
    /// It is no one whole number, or a spreadsheet has rounded it.
    Unclear,
    Missing,
    /// The answer is from nobody on the key, or from one of several.
    Unmatched,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Mark {
    pub variant: Option<usize>,
    pub name: String,
    pub id: String,
    pub given: String,
    /// Empty if it is unmatched.
    pub expected: String,
    pub verdict: Verdict,
    /// The likely mistake, and anything else to know. It may be empty.
    pub remark: String,
    /// For an unmatched answer, the name on the key that is nearest to its own.
    pub near: Option<String>,
    /// For an unmatched answer, the IDs of the students who share its name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub namesakes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking {
    /// One for each student of the key, and then one for each answer that is unmatched.
    pub marks: Vec<Mark>,
    /// Says so if only the order of the rows decided which answer counts.
    pub caution: Option<&'static str>,
}

impl Marking {
    /// `24 right, 3 wrong and 1 missing`.
    pub fn summary(&self) -> String {
        let mut tally = BTreeMap::new();
        self.marks.iter().for_each(|mark| *tally.entry(mark.verdict).or_insert(0) += 1);
        listed(&Vec::from_iter(tally.iter().map(|(it, size)| format!("{size} {it:?}"))))
            .to_lowercase()
    }

    pub fn to_csv(&self) -> String {
        let header = ["Variant", "Name", "ID", "Given", "Expected", "Mark", "Remark"];
        let rows = self.marks.iter().cloned().map(|mark| {
            let Mark { variant, name, id, given, expected, verdict, remark, .. } = mark;
            let variant = variant.as_ref().map(whole).unwrap_or_default();
            let given = given.parse::<BigUint>().map_or(given, |number| whole(&number));
            let verdict = format!("{verdict:?}").to_lowercase();
            vec![variant, name, id, given, whole(&expected), verdict, remark]
        });
        spreadsheet::write([header.map(String::from).into()].into_iter().chain(rows))
    }
}

/// How the answers were read, and their marks.
pub fn mark(
    key: &str,
    answers: &str,
    choices: &Choices,
    budget: Budget,
) -> Result<(Table, Result<Marking>)> {
    let entries = read_key(key, budget.part(0, 2))?;
    let register = Register::new(&entries, &choices.matches)?;
    let mut rows = spreadsheet::read("the list of answers", answers)?;
    split_typed(&mut rows, &register);
    let mut table = Table::new(rows, choices)?;
    let marking = mark_table(&mut table, &register, budget.part(1, 2));
    Ok((table, marking))
}

fn mark_table(table: &mut Table, register: &Register, budget: Budget) -> Result<Marking> {
    select_senders(table, register)?;
    let (entries, replies) = (register.entries, replies_in(table, register));
    let mut by_student = vec![Vec::new(); entries.len()];
    for reply in &replies {
        reply.student.iter().for_each(|entry| by_student[entry.place].push(reply));
    }
    let times = table.columns(None).into_iter().filter(|&it| tells_order(it, &by_student));
    if table.roles.len() > 2 {
        table.select(&Vec::from_iter(times), ColumnRole::Time);
    }
    let column = select_answers(table, &by_student.concat())?;
    // Titles and the header have no student, not even a near one, and no answer.
    let is_heading = |it: &&Reply| {
        let has_student = it.student.is_ok() || !register.nearest(&it.sender.name).is_empty();
        // Blackboard's heading `Answer 1` would otherwise be read as the answer 1.
        let cell = it.row.cell(column);
        !has_student && (numbers_in(cell).is_empty() || cell.to_lowercase().starts_with("answer "))
    };
    let above = replies.iter().take_while(|it| it.row.line <= table.header_line);
    let lines = Vec::from_iter(above.filter(is_heading).map(|it| it.row.line));
    table.skip(|row| lines.contains(&row.line));

    let (mut marks, mut assumes_order) = (Vec::new(), false);
    for (entry, mut own) in entries.iter().zip(by_student) {
        own.retain(|reply| !reply.answer(table, column).is_empty());
        assumes_order |= put_latest_last(table, column, &mut own)?;
        let answers = own.iter().map(|reply| reply.answer(table, column)).collect();
        let budget = budget.part(entry.place, entries.len());
        marks.push(mark_student(entry, own.pop(), answers, budget)?);
    }
    for reply in replies_in(table, register) {
        let given = reply.answer(table, column);
        if let Err(remark) = reply.student {
            marks.push(mark_unmatched(register, reply.sender, given, remark));
        }
    }
    Ok(Marking { marks, caution: assumes_order.then_some(OLDEST_FIRST) })
}

fn mark_unmatched(register: &Register, sender: Sender, given: String, mut remark: String) -> Mark {
    let student = |place: usize| &register.entries[place].student;
    let namesakes = register.students(&sender).into_iter().map(|it| student(it).id.clone());
    let namesakes = Vec::from_iter(namesakes.filter(|id| !id.is_empty()));
    let Sender { name, ids, variant } = sender;
    let near = match Vec::from_iter(register.nearest(&name))[..] {
        [place] if register.find(&name).is_none() => Some(student(place).name.clone()),
        _ => None,
    };
    if near.is_some() || !namesakes.is_empty() {
        remark += &format!(" Is it {}?", near.clone().unwrap_or(namesakes.join(" or ")));
    }
    let id = ids.into_iter().find(|id| !id.is_empty()).unwrap_or_default();
    let (expected, verdict) = (String::new(), Verdict::Unmatched);
    Mark { variant, name, id, given, expected, verdict, remark, near, namesakes }
}

fn mark_student(
    entry: &Entry,
    last: Option<&Reply>,
    mut answers: Vec<String>,
    budget: Budget,
) -> Result<Mark> {
    let given = answers.pop().unwrap_or_default();
    let is_right = |answer: &str| last.is_some_and(|reply| reply.is_right(answer));
    // Of the two readings of a wrong `1.200`, the grouped one is the likelier.
    let (verdict, remark) = match numbers_in(&given).into_iter().max_by_key(Numeral::magnitude) {
        _ if is_right(&given) => (Verdict::Right, None),
        None if given.is_empty() => (Verdict::Missing, None),
        None => (Verdict::Unclear, Some("This is not one whole number.".into())),
        Some(_) if given.split_once(',').is_some_and(|(first, _)| is_right(first)) => {
            (Verdict::Unclear, Some("This may be the right answer and another number.".into()))
        }
        Some(number) if is_rounding_of(&number, &entry.answer) => {
            (Verdict::Unclear, Some(ROUNDED.into()))
        }
        Some(number) => (Verdict::Wrong, Some(likely_mistakes(entry, &number, budget)?)),
    };
    let earlier = (!answers.is_empty()).then(|| format!("Earlier: {}.", answers.join("; ")));
    let claimed = last.and_then(|it| it.sender.variant).filter(|&it| it != entry.variant);
    let claimed = claimed.map(|variant| format!("Handed in as variant {variant}."));
    let remark = Vec::from_iter([remark, earlier, claimed].into_iter().flatten()).join(" ");
    let typed = last.filter(|_| entry.student.name.is_empty()).map(|it| &it.sender.name);
    let (name, id) = (typed.unwrap_or(&entry.student.name).clone(), entry.student.id.clone());
    let (variant, expected) = (Some(entry.variant), entry.answer.to_string());
    Ok(Mark { variant, name, id, given, expected, verdict, remark, near: None, namesakes: vec![] })
}

/// A spreadsheet writes a long number as `2.8E+19`, or with zeros for its last digits.
fn is_rounding_of(number: &Numeral, expected: &BigUint) -> bool {
    let Some(given) = number.whole() else { return false };
    let lost_digits = given.to_string().len().saturating_sub(KEPT_DIGITS) as u32;
    let unit =
        if number.is_scientific { number.unit() } else { BigUint::from(10_u32).pow(lost_digits) };
    let miss = (&given).max(expected) - (&given).min(expected);
    miss < unit && given % unit == BigUint::ZERO
}

fn likely_mistakes(entry: &Entry, given: &Numeral, budget: Budget) -> Result<String> {
    let digits = &given.integer().unwrap_or_default().to_string();
    let question = Question { asks: Some(entry.asks), ..Question::default() };
    let mistakes = check_answer(&entry.maze, &question, digits, budget)?.mistakes;
    Ok(match Vec::from_iter(mistakes.iter().map(|mistake| mistake.label)) {
        labels if labels.is_empty() => "No usual mistake gives this.".into(),
        labels => format!("Likely: {}.", labels.join(", or ")),
    })
}
