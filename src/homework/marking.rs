//! Marking a class's answers against the key.

use super::answers::{Reply, read_answers};
use super::key::{Entry, read_key};
use super::names::{Index, fingerprint};
use super::spreadsheet::{self, whole};
use super::variants::answer_to;
use crate::Result;
use crate::check::{Numeral, Question, check_answer, ungrouped};
use crate::engine::Budget;
use crate::wording::{counted, listed};
use num_bigint::BigUint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking {
    /// One for each student of the key, and then one for each answer that is unmatched.
    pub marks: Vec<Mark>,
    /// The rows of the answers that were taken for titles and a header.
    pub skipped: Vec<String>,
}

impl Verdict {
    const ALL: [(Verdict, &str); 5] = [
        (Verdict::Right, "right"),
        (Verdict::Wrong, "wrong"),
        (Verdict::Unclear, "unclear"),
        (Verdict::Missing, "missing"),
        (Verdict::Unmatched, "unmatched"),
    ];
}

impl Marking {
    /// `24 right, 3 wrong and 1 missing`.
    pub fn summary(&self) -> String {
        let tally = |&(verdict, word): &(Verdict, &str)| {
            let marks = self.marks.iter().filter(|mark| mark.verdict == verdict).count();
            (marks > 0).then(|| format!("{marks} {word}"))
        };
        listed(&Vec::from_iter(Verdict::ALL.iter().filter_map(tally)))
    }

    pub fn to_csv(&self) -> String {
        let header = ["Variant", "Name", "ID", "Given", "Expected", "Mark", "Remark"];
        let rows = self.marks.iter().cloned().map(|mark| {
            let Mark { variant, name, id, given, expected, verdict, remark } = mark;
            let variant = variant.as_ref().map(whole).unwrap_or_default();
            let given = given.parse::<BigUint>().map_or(given, |number| whole(&number));
            vec![
                variant,
                name,
                id,
                given,
                whole(&expected),
                Verdict::ALL[verdict as usize].1.into(),
                remark,
            ]
        });
        spreadsheet::write([header.map(String::from).into()].into_iter().chain(rows))
    }
}

/// A student's last answer counts, and the remark tells of any before it.
pub fn mark(key: &str, answers: &str, budget: Budget) -> Result<Marking> {
    let (entries, (replies, skipped)) = (read_key(key)?, read_answers(answers)?);
    let register = Register::of(&entries);
    let (mut given, mut unmatched) = (vec![Vec::new(); entries.len()], Vec::new());
    for reply in &replies {
        match register.find(reply) {
            Ok(place) => given[place].push(reply),
            Err(remark) => unmatched.push(Mark {
                variant: reply.variant,
                name: reply.name.clone(),
                id: reply.ids.first().cloned().unwrap_or_default(),
                given: reply.answer.clone(),
                expected: String::new(),
                verdict: Verdict::Unmatched,
                remark,
            }),
        }
    }
    let marks = entries.iter().zip(given).enumerate().map(|(place, (entry, replies))| {
        mark_student(entry, &replies, budget.part(place, entries.len()))
    });
    Ok(Marking {
        marks: marks.chain(unmatched.into_iter().map(Ok)).collect::<Result<_>>()?,
        skipped,
    })
}

struct Register<'a> {
    entries: &'a [Entry],
    names: Index,
    ids: Index,
}

impl<'a> Register<'a> {
    fn of(entries: &'a [Entry]) -> Self {
        let students = || entries.iter().map(|entry| &entry.student);
        let names = Index::of(students().map(|student| fingerprint(&student.name)));
        Register { entries, names, ids: Index::of(students().map(|it| it.id.to_lowercase())) }
    }

    /// By ID, or else by name. A variant's number serves where either side has no name, and tells
    /// namesakes apart. A name that is only near is never taken, but it is pointed out.
    fn find(&self, reply: &Reply) -> Result<usize, String> {
        let mut ids = reply.ids.iter().chain([&reply.name]);
        let by_id = ids.find_map(|id| match self.ids.places(&id.to_lowercase()) {
            &[only] => Some(only),
            _ => None,
        });
        let name = fingerprint(&reply.name);
        let namesakes = self.names.places(&name);
        let by_variant = self.entries.iter().position(|it| Some(it.variant) == reply.variant);
        let by_variant = by_variant.filter(|place| {
            let is_nameless = name.is_empty() || name.starts_with(|it: char| it.is_ascii_digit());
            is_nameless || self.entries[*place].student.name.is_empty() || namesakes.contains(place)
        });
        match (by_id.or(by_variant), namesakes) {
            (Some(place), _) | (None, &[place]) => Ok(place),
            (None, []) => Err(format!("Not on the key.{}", self.suggestion(&name))),
            (None, _) => Err(format!("{} have this name.", counted(&namesakes.len(), "student"))),
        }
    }

    /// The one student who shares a part of the name, if there is just one.
    fn suggestion(&self, name: &str) -> String {
        let is_in =
            |word| self.names.keys().filter(move |it| it.split(' ').any(|part| part == word));
        let mut lone =
            name.split(' ').filter_map(|word| match Vec::from_iter(is_in(word).take(2))[..] {
                [only] => Some(&self.entries[self.names.places(only)[0]].student.name),
                _ => None,
            });
        lone.next().map(|name| format!(" Is it {name}?")).unwrap_or_default()
    }
}

fn mark_student(entry: &Entry, replies: &[&Reply], budget: Budget) -> Result<Mark> {
    let Entry { variant, student, maze, asks } = entry;
    let expected = answer_to(maze, *asks, budget)?;
    let mut answers = Vec::from_iter(replies.iter().map(|reply| reply.answer.clone()));
    answers.retain(|answer| !answer.is_empty());
    let given = answers.pop().unwrap_or_default();
    let (verdict, mut remark) = judge(entry, &given, &expected, budget)?;
    if !answers.is_empty() {
        remark = format!("{remark} Earlier: {}.", answers.join("; ")).trim_start().into();
    }
    if let Some(claimed) = replies.last().and_then(|it| it.variant).filter(|it| it != variant) {
        remark = format!("{remark} Handed in as variant {claimed}.").trim_start().into();
    }
    let typed_name = replies.last().map(|reply| &reply.name).filter(|_| student.name.is_empty());
    Ok(Mark {
        variant: Some(*variant),
        name: typed_name.unwrap_or(&student.name).clone(),
        id: student.id.clone(),
        given,
        expected: expected.to_string(),
        verdict,
        remark,
    })
}

fn judge(
    entry: &Entry,
    given: &str,
    expected: &BigUint,
    budget: Budget,
) -> Result<(Verdict, String)> {
    if given.is_empty() {
        return Ok((Verdict::Missing, String::new()));
    }
    // As in `about 12 paths.`
    let typed = given.trim_matches(|letter: char| !letter.is_ascii_digit() && letter != '-');
    // A whole number has no decimals, so `1.200` is grouped.
    let digits = ungrouped(typed).or_else(|| ungrouped(&typed.replace('.', ",")));
    let digits = digits.unwrap_or_else(|| typed.replace(',', "."));
    let Some(number) = Numeral::read(&digits) else {
        return Ok((Verdict::Unclear, "This is not one number.".into()));
    };
    if number.whole().as_ref() == Some(expected) {
        return Ok((Verdict::Right, String::new()));
    }
    let is_near =
        |it: BigUint| it.clone().max(expected.clone()) - it.min(expected.clone()) < number.unit();
    if number.is_scientific && number.whole().is_some_and(is_near) {
        let remark =
            "This is rounded, perhaps by a spreadsheet. The digits that are left are right.";
        return Ok((Verdict::Unclear, remark.into()));
    }
    let question = Question { asks: Some(entry.asks), ..Question::default() };
    let remark = match &check_answer(&entry.maze, &question, &digits, budget)?.mistakes[..] {
        [] => "No usual mistake gives this.".into(),
        mistakes => {
            format!("Likely: {}.", Vec::from_iter(mistakes.iter().map(|it| it.label)).join(", or "))
        }
    };
    Ok((Verdict::Wrong, remark))
}
