//! The mark for one answer: its verdict, and a remark for the teacher.

use super::register::{Register, Sender};
use super::submissions::Submission;
use crate::check::{Question, check_answer};
use crate::engine::Budget;
use crate::error::Result;
use crate::homework::key::KeyEntry;
use crate::homework::list::{numbers_in, spreadsheet::KEPT_DIGITS};
use crate::number::Numeral;
use num_bigint::BigUint;

const ROUNDED: &str =
    "This is rounded, perhaps by a spreadsheet. The digits that are left are right.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Verdict {
    Right,
    Wrong,
    /// The answer is not a single whole number, or a spreadsheet has rounded it.
    Unclear,
    Missing,
    /// The sender is not on the key, or could be one of several students.
    Unmatched,
}

/// The result for one student, or for one answer that matches no student.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Mark {
    pub variant: Option<usize>,
    pub name: String,
    pub id: String,
    pub given: String,
    /// Empty for an unmatched answer.
    pub expected: String,
    pub verdict: Verdict,
    /// The likely mistake, and anything else that the teacher should know. It may be empty.
    pub remark: String,
    /// For an unmatched answer, the name on the key that is nearest to the sender's.
    pub near: Option<String>,
    /// For an unmatched answer, the IDs of the students who share the sender's name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub namesakes: Vec<String>,
}

/// Marks the last of a student's `answers`, which came in the submission `latest`.
pub fn mark_student(
    entry: &KeyEntry,
    latest: Option<&Submission>,
    mut answers: Vec<String>,
    budget: Budget,
) -> Result<Mark> {
    let given = answers.pop().unwrap_or_default();
    let is_right = |answer: &str| latest.is_some_and(|it| it.is_right(answer));
    // A wrong `1.200` more likely means 1200 than 1.2, so the larger reading is taken.
    let (verdict, reason) = match numbers_in(&given).into_iter().max_by_key(Numeral::magnitude) {
        _ if is_right(&given) => (Verdict::Right, None),
        None if given.is_empty() => (Verdict::Missing, None),
        None => (Verdict::Unclear, Some("This is not one whole number.".into())),
        Some(_) if given.split_once(',').is_some_and(|(first, _)| is_right(first)) => {
            (Verdict::Unclear, Some("This may be the right answer and another number.".into()))
        }
        Some(it) if is_rounded(&it, &entry.answer) => (Verdict::Unclear, Some(ROUNDED.into())),
        Some(number) => (Verdict::Wrong, Some(likely_mistakes(entry, &number, budget)?)),
    };
    let earlier = (!answers.is_empty()).then(|| format!("Earlier: {}.", answers.join("; ")));
    let claimed = latest.and_then(|it| it.sender.variant).filter(|&it| it != entry.variant);
    let claimed = claimed.map(|variant| format!("Handed in as variant {variant}."));
    let remark = Vec::from_iter([reason, earlier, claimed].into_iter().flatten()).join(" ");
    let typed_name = latest.filter(|_| entry.student.name.is_empty()).map(|it| &it.sender.name);
    let (name, id) = (typed_name.unwrap_or(&entry.student.name).clone(), entry.student.id.clone());
    let (variant, expected) = (Some(entry.variant), entry.answer.to_string());
    Ok(Mark { variant, name, id, given, expected, verdict, remark, near: None, namesakes: vec![] })
}

/// The mark for an answer that matches no student. The remark gains a guess at who sent it.
pub fn unmatched(register: &Register, sender: Sender, given: String, mut remark: String) -> Mark {
    let student = |index: usize| &register.entries[index].student;
    let namesakes = register.students(&sender).into_iter().map(|it| student(it).id.clone());
    let namesakes = Vec::from_iter(namesakes.filter(|id| !id.is_empty()));
    let Sender { name, ids, variant } = sender;
    let near = match Vec::from_iter(register.nearest(&name))[..] {
        [only] if register.find(&name).is_none() => Some(student(only).name.clone()),
        _ => None,
    };
    if near.is_some() || !namesakes.is_empty() {
        remark += &format!(" Is it {}?", near.clone().unwrap_or(namesakes.join(" or ")));
    }
    let id = ids.into_iter().find(|id| !id.is_empty()).unwrap_or_default();
    let (expected, verdict) = (String::new(), Verdict::Unmatched);
    Mark { variant, name, id, given, expected, verdict, remark, near, namesakes }
}

/// Whether a spreadsheet could show `expected` as this number: as `2.8E+19`, or ending in zeros.
fn is_rounded(number: &Numeral, expected: &BigUint) -> bool {
    let Some(given) = number.whole() else { return false };
    let lost_digits = given.to_string().len().saturating_sub(KEPT_DIGITS) as u32;
    let unit =
        if number.is_scientific { number.unit() } else { BigUint::from(10_u32).pow(lost_digits) };
    let error = (&given).max(expected) - (&given).min(expected);
    error < unit && given % unit == BigUint::ZERO
}

fn likely_mistakes(entry: &KeyEntry, given: &Numeral, budget: Budget) -> Result<String> {
    let digits = &given.integer().unwrap_or_default().to_string();
    let question = Question { asks: Some(entry.asks), ..Question::default() };
    let mistakes = check_answer(&entry.maze, &question, digits, budget)?.mistakes;
    Ok(match Vec::from_iter(mistakes.iter().map(|mistake| mistake.label)) {
        labels if labels.is_empty() => "No usual mistake gives this.".into(),
        labels => format!("Likely: {}.", labels.join(", or ")),
    })
}
