//! The bytes of a link: fields, each a tag, a length and a value.

use crate::error::{Error, Result, bad_input};
use num_bigint::BigUint;

/// A reader skips an odd tag that it does not know, and refuses an even one. So a field is even
/// if, without it, the link would open as another puzzle or give an answer away.
#[derive(Clone, Copy)]
pub enum Tag {
    Size = 0,
    Walls = 2,
    RightFences = 4,
    LowerFences = 6,
    Numbers = 8,
    Starts = 10,
    Goals = 12,
    Moves = 14,
    Stride = 16,
    Corners = 18,
    Paths = 20,
    Length = 22,
    Modulus = 24,
    Challenge = 26,
    SculptWalls = 28,
    SculptPaths = 30,
    Arrows = 32,
    Visits = 34,
    Checkpoints = 36,
    Shape = 38,
    Within = 40,
    Climb = 42,
    SetTitle = 44,
    SetAfter = 46,
    Problem = 48,
    Exercise = 50,
    Keys = 52,
    Doors = 54,
    Portals = 56,
    Breaks = 58,
    Turn = 60,
    Facing = 62,
    Straight = 64,
    Pairs = 66,

    Title = 1,
    Note = 3,
    Judge = 5,
    Rank = 7,
    View = 9,
    Step = 11,
    Direction = 13,
    Order = 15,
    Pruning = 17,
    Controls = 19,
    EditBoard = 21,
    EditRules = 23,
    CasesBefore = 25,
    CasesAfter = 27,
    Memo = 29,
    Ways = 31,
    Heuristic = 33,
    Weight = 35,
    First = 37,
    Second = 39,
    SecondHeuristic = 41,
    SecondWeight = 43,
    Lesson = 45,
    Slide = 47,
    Path = 49,
    Panel = 51,
    Marks = 53,
}

/// For a link whose checksum is right, but which Mazeways cannot have written.
pub fn malformed() -> Error {
    bad_input!("this link does not follow the format of Mazeways links")
}

pub fn too_new() -> Error {
    bad_input!("this link needs a newer version of Mazeways")
}

/// Appends an LEB128 varint: seven bits a byte, lowest first, with the top bit set if more follow.
pub fn push_varint(out: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

/// Takes one varint off the front of `bytes`.
pub fn take_varint<T: TryFrom<u64>>(bytes: &mut &[u8]) -> Result<T> {
    take_u64(bytes).and_then(|number| number.try_into().ok()).ok_or_else(malformed)
}

fn take_u64(bytes: &mut &[u8]) -> Option<u64> {
    let last = bytes.iter().take(10).position(|&byte| byte < 0x80)?;
    let digits = bytes.split_off(..=last)?.iter();
    digits.rfold(0, |number, &byte| number << 7 | u128::from(byte & 0x7f)).try_into().ok()
}

/// Takes a length, and then that many bytes.
pub fn take_sized<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8]> {
    let length: usize = take_varint(bytes)?;
    bytes.split_off(..length).ok_or_else(malformed)
}

pub fn push_sized(out: &mut Vec<u8>, bytes: &[u8]) {
    push_varint(out, bytes.len() as u64);
    out.extend(bytes);
}

/// Maps 0, -1, 1, -2 and so on to 0, 1, 2, 3, so that a small negative number is a short varint.
pub fn zigzag(number: i64) -> u64 {
    (number << 1 ^ number >> 63) as u64
}

pub fn unzigzag(number: u64) -> i64 {
    (number >> 1) as i64 ^ -((number & 1) as i64)
}

fn into_text(bytes: &[u8]) -> Result<String> {
    String::from_utf8(bytes.to_vec()).map_err(|_| malformed())
}

/// Builds the bytes of a link, field by field. Each method writes nothing for `None`.
#[derive(Default)]
pub struct FieldWriter(pub Vec<u8>);

impl FieldWriter {
    pub fn bytes(&mut self, tag: Tag, value: Option<&[u8]>) {
        if let Some(value) = value {
            self.0.push(tag as u8);
            push_sized(&mut self.0, value);
        }
    }

    pub fn numbers(&mut self, tag: Tag, numbers: &[u64]) {
        let mut value = Vec::new();
        numbers.iter().for_each(|&number| push_varint(&mut value, number));
        self.bytes(tag, Some(&value));
    }

    pub fn number(&mut self, tag: Tag, number: Option<u64>) {
        if let Some(number) = number {
            self.numbers(tag, &[number]);
        }
    }

    /// Writes a value as its index in `choices`.
    pub fn choice<T: PartialEq>(&mut self, tag: Tag, value: Option<T>, choices: &[T]) {
        self.number(tag, value.map(|value| code_of(&value, choices)));
    }

    pub fn flag(&mut self, tag: Tag, flag: Option<bool>) {
        self.number(tag, flag.map(u64::from));
    }

    pub fn big_integer(&mut self, tag: Tag, number: Option<&BigUint>) {
        self.bytes(tag, number.map(BigUint::to_bytes_le).as_deref());
    }

    pub fn text(&mut self, tag: Tag, text: Option<&str>) {
        self.bytes(tag, text.map(str::as_bytes));
    }

    pub fn names(&mut self, tag: Tag, names: Option<&[String]>) {
        if let Some(names) = names {
            let mut value = Vec::new();
            names.iter().for_each(|name| push_sized(&mut value, name.as_bytes()));
            self.bytes(tag, Some(&value));
        }
    }
}

pub fn code_of<T: PartialEq>(value: &T, choices: &[T]) -> u64 {
    choices.iter().position(|choice| choice == value).expect("every value has a code") as u64
}

/// The value of each field that has not been read yet, indexed by its tag.
pub struct FieldReader<'a>([Option<&'a [u8]>; 256]);

impl<'a> FieldReader<'a> {
    pub fn new(mut bytes: &'a [u8]) -> Result<Self> {
        let mut values = [None; 256];
        while let Some(&tag) = bytes.split_off_first() {
            if values[usize::from(tag)].replace(take_sized(&mut bytes)?).is_some() {
                return Err(malformed());
            }
        }
        Ok(FieldReader(values))
    }

    pub fn bytes(&mut self, tag: Tag) -> Option<&'a [u8]> {
        self.0[tag as usize].take()
    }

    pub fn number(&mut self, tag: Tag) -> Result<Option<u64>> {
        let Some(mut value) = self.bytes(tag) else { return Ok(None) };
        let number = take_varint(&mut value)?;
        if value.is_empty() { Ok(Some(number)) } else { Err(malformed()) }
    }

    /// An unknown choice is skipped or refused, as an unknown tag is.
    pub fn choice<T: Clone>(&mut self, tag: Tag, choices: &[T]) -> Result<Option<T>> {
        match self.number(tag)? {
            Some(code) if code < choices.len() as u64 => Ok(Some(choices[code as usize].clone())),
            Some(_) if (tag as u8).is_multiple_of(2) => Err(too_new()),
            _ => Ok(None),
        }
    }

    pub fn flag(&mut self, tag: Tag) -> Result<Option<bool>> {
        self.choice(tag, &[false, true])
    }

    pub fn big_integer(&mut self, tag: Tag) -> Option<BigUint> {
        self.bytes(tag).map(BigUint::from_bytes_le)
    }

    pub fn text(&mut self, tag: Tag) -> Result<Option<String>> {
        self.bytes(tag).map(into_text).transpose()
    }

    pub fn names(&mut self, tag: Tag) -> Result<Option<Vec<String>>> {
        let Some(mut value) = self.bytes(tag) else { return Ok(None) };
        let mut names = Vec::new();
        while !value.is_empty() {
            names.push(into_text(take_sized(&mut value)?)?);
        }
        Ok(Some(names))
    }

    /// Refuses the link if a field with an even tag is left unread.
    pub fn finish(&self) -> Result<()> {
        if self.0.iter().step_by(2).any(Option::is_some) { Err(too_new()) } else { Ok(()) }
    }
}
