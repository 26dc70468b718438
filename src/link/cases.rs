//! Encodes the other cases of the file that a link's puzzle is from, and limits their total size.

use super::fields::{FieldReader, FieldWriter, Tag, push_sized, take_sized};
use super::puzzle;
use crate::error::{Result, too_large};
use crate::formats::limits::{MAX_CASES, MAX_CELLS};
use crate::puzzle::{MAX_STORED_CELLS, Maze, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(deny_unknown_fields))]
#[cfg_attr(feature = "wasm", tsify(rename = "Cases", type_params = "Case"))]
pub struct OtherCases {
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::link::Cases"), tsify(type = "Case[]"))]
    pub before: Vec<Puzzle>,
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::link::Cases"), tsify(type = "Case[]"))]
    pub after: Vec<Puzzle>,
}

impl OtherCases {
    pub(super) fn write(&self, counter: &mut CaseCounter, out: &mut FieldWriter) -> Result<()> {
        for (tag, cases) in [(Tag::CasesBefore, &self.before), (Tag::CasesAfter, &self.after)] {
            let mut value = Vec::new();
            for case in cases {
                counter.push(&mut value, case, FieldWriter::default())?;
            }
            out.bytes(tag, (!cases.is_empty()).then_some(&value));
        }
        Ok(())
    }

    pub(super) fn read(counter: &mut CaseCounter, fields: &mut FieldReader) -> Result<OtherCases> {
        // Every case is measured before the first is unpacked.
        let before = counter.measure(fields.bytes(Tag::CasesBefore))?;
        let after = counter.measure(fields.bytes(Tag::CasesAfter))?;
        let unpack = |cases: Vec<_>| {
            cases.into_iter().map(|case| read_case(FieldReader::new(case)?)).collect::<Result<_>>()
        };
        Ok(OtherCases { before: unpack(before)?, after: unpack(after)? })
    }
}

/// Reads one case. Only the fields of a puzzle are accepted, so cases cannot nest.
pub fn read_case(mut fields: FieldReader) -> Result<Puzzle> {
    let case = puzzle::read(&mut fields)?;
    fields.finish()?;
    Maze::new(&case)?;
    Ok(case)
}

/// Counts a link's cases and cells against the limits on a text, since a few bytes can claim a
/// large board.
pub struct CaseCounter {
    cases: usize,
    cells: u64,
}

impl CaseCounter {
    /// A counter that starts with the link's own maze.
    pub fn beside(own: &Maze) -> CaseCounter {
        CaseCounter { cases: 1, cells: if own.board.is_stored() { own.board.area() } else { 0 } }
    }

    /// Appends a case to a list of them, after the `fields` that it has besides its puzzle.
    pub fn push(
        &mut self,
        list: &mut Vec<u8>,
        case: &Puzzle,
        mut fields: FieldWriter,
    ) -> Result<()> {
        puzzle::write(&Maze::new(case)?, &mut fields);
        push_sized(list, &fields.0);
        self.add(&fields.0)
    }

    /// Counts the cases of a list, and returns the bytes of each without decoding them.
    pub fn measure<'a>(&mut self, list: Option<&'a [u8]>) -> Result<Vec<&'a [u8]>> {
        let (mut list, mut cases) = (list.unwrap_or_default(), Vec::new());
        while !list.is_empty() {
            let bytes = take_sized(&mut list)?;
            self.add(bytes)?;
            cases.push(bytes);
        }
        Ok(cases)
    }

    fn add(&mut self, case: &[u8]) -> Result<()> {
        let area = puzzle::read_size(&mut FieldReader::new(case)?)?.area();
        // A board too large to store holds only its walls and fences, at most one for each bit.
        self.cells += if area <= MAX_STORED_CELLS { area } else { 8 * case.len() as u64 };
        self.cases += 1;
        if self.cases > MAX_CASES || self.cells > MAX_CELLS {
            return Err(too_large!(
                "a link is limited to {MAX_CASES} cases, with {MAX_CELLS} cells between them"
            ));
        }
        Ok(())
    }
}
