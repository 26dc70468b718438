//! Encodes a set of challenges. A set's link is its first challenge's, with the rest as extra
//! fields.

use super::cases::{CaseCounter, read_case};
use super::fields::{FieldReader, FieldWriter, Tag, malformed};
use crate::challenge::Challenge;
use crate::error::{Result, bad_input, too_large};
use crate::puzzle::Puzzle;

const MAX_CHALLENGES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(deny_unknown_fields))]
#[cfg_attr(feature = "wasm", tsify(rename = "ChallengeSet", type_params = "Case"))]
pub struct Set {
    pub title: String,
    /// The challenges after the first.
    #[cfg_attr(feature = "wasm", tsify(type = "Task<Case>[]"))]
    pub after: Vec<Task>,
}

/// One challenge of a set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify)
)]
#[cfg_attr(feature = "wasm", serde(deny_unknown_fields), tsify(type_params = "Case"))]
pub struct Task {
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::link::Case"), tsify(type = "Case"))]
    pub puzzle: Puzzle,
    pub challenge: Challenge,
    pub title: Option<String>,
    pub note: Option<String>,
}

impl Set {
    pub(crate) fn check_length(challenges: usize) -> Result<()> {
        if challenges > MAX_CHALLENGES {
            return Err(too_large!("a set holds at most {MAX_CHALLENGES} challenges"));
        }
        Ok(())
    }

    pub(super) fn check(&self, first: Option<&Challenge>) -> Result<()> {
        let first = first.ok_or(bad_input!("a set's first maze needs a challenge too"))?;
        let mut challenges = self.after.iter().map(|task| &task.challenge).chain([first]);
        if challenges.any(|challenge| matches!(challenge, Challenge::HandIn { .. })) {
            return Err(bad_input!("a set is checked in the page, so it cannot hold a hand-in"));
        }
        Set::check_length(1 + self.after.len())
    }

    pub(super) fn write(&self, counter: &mut CaseCounter, out: &mut FieldWriter) -> Result<()> {
        let mut list = Vec::new();
        for task in &self.after {
            let mut fields = FieldWriter::default();
            task.challenge.write(&mut fields);
            fields.text(Tag::Title, task.title.as_deref());
            fields.text(Tag::Note, task.note.as_deref());
            counter.push(&mut list, &task.puzzle, fields)?;
        }
        out.text(Tag::SetTitle, Some(&self.title));
        out.bytes(Tag::SetAfter, (!list.is_empty()).then_some(&list));
        Ok(())
    }

    pub(super) fn read(counter: &mut CaseCounter, fields: &mut FieldReader) -> Result<Option<Set>> {
        let Some(title) = fields.text(Tag::SetTitle)? else { return Ok(None) };
        let packed = counter.measure(fields.bytes(Tag::SetAfter))?;
        Set::check_length(1 + packed.len())?;
        Ok(Some(Set { title, after: packed.into_iter().map(read_task).collect::<Result<_>>()? }))
    }
}

fn read_task(bytes: &[u8]) -> Result<Task> {
    let mut fields = FieldReader::new(bytes)?;
    Ok(Task {
        challenge: Challenge::read(&mut fields)?.ok_or_else(malformed)?,
        title: fields.text(Tag::Title)?,
        note: fields.text(Tag::Note)?,
        puzzle: read_case(fields)?,
    })
}
