//! Turns a link's bytes into its fragment and back, and finds a fragment in pasted text.
//!
//! A fragment is `mw1` and then the bytes and their CRC-32 in base 62, eight bytes at a time. It
//! has only letters and digits, so that no program that passes a link on has a reason to alter it.

use crate::error::{Result, bad_input, too_large};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// The most characters that a fragment may have.
const MAX_LINK_LENGTH: usize = 16_000_000;

const MARK: &str = "mw";
const VERSION: u8 = b'1';
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// How many digits a block of 0 to 8 bytes takes.
const WIDTHS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Whether the text is meant as a link, valid or not, and not as a maze: it holds a Mazeways link,
/// or is one URL and nothing else.
pub fn is_link(text: &str) -> bool {
    let is_address = |(scheme, rest): (&str, &str)| {
        scheme.chars().all(char::is_alphabetic) && !rest.contains(char::is_whitespace)
    };
    find(text).is_some() || text.trim().split_once("://").is_some_and(is_address)
}

/// The version and digits of the first link in a text. A link in a code comment is skipped.
fn find(text: &str) -> Option<(u8, &[u8])> {
    const LINES_SEEN: usize = 20;
    let in_line = |line| {
        let words = str::split_whitespace(line).take(100);
        words.take_while(|word| !["//", "/*", "#"].contains(word)).find_map(versioned_word)
    };
    text.trim().lines().take(LINES_SEEN).find_map(in_line)
}

pub(super) fn encode(mut bytes: Vec<u8>) -> Result<String> {
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    let mut word = format!("{MARK}{}", char::from(VERSION));
    for block in bytes.chunks(8) {
        let mut value = block.iter().rfold(0, |value, &byte| value << 8 | u64::from(byte));
        for _ in 0..WIDTHS[block.len()] {
            word.push(DIGITS[(value % 62) as usize].into());
            value /= 62;
        }
    }
    check_length(word.len())?;
    Ok(word)
}

pub(super) fn decode(text: &str) -> Result<Vec<u8>> {
    let (version, digits) = find(text).ok_or_else(|| {
        bad_input!("this link holds no maze: the part after its # should begin with {MARK}1")
    })?;
    if version != VERSION {
        return Err(bad_input!("this link was altered, or made by a newer version of Mazeways"));
    }
    check_length(MARK.len() + 1 + digits.len())?;
    checked_bytes(digits).ok_or_else(|| {
        bad_input!("this link was cut short or altered on its way; ask for the whole link again")
    })
}

/// The version and digits in one word. They end where a tracking parameter or punctuation begins.
fn versioned_word(text: &str) -> Option<(u8, &[u8])> {
    let word = text.splitn(3, '#').take(2).filter_map(|part| part.strip_prefix(MARK)).last()?;
    let mut runs = word.as_bytes().split(|symbol| !symbol.is_ascii_alphanumeric());
    let (&version, digits) = runs.next()?.split_first()?;
    version.is_ascii_digit().then_some((version, digits))
}

/// The bytes without their checksum, or `None` if the digits or the checksum are wrong.
fn checked_bytes(digits: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in digits.chunks(WIDTHS[8]) {
        let size = WIDTHS.iter().position(|&width| width == block.len())?;
        let value = block.iter().try_rfold(0, |value: u128, digit| {
            Some(value * 62 + DIGITS.iter().position(|known| known == digit)? as u128)
        })?;
        if value >> (8 * size) != 0 {
            return None;
        }
        bytes.extend(&value.to_le_bytes()[..size]);
    }
    let checksum = bytes.split_off(bytes.len().checked_sub(4)?);
    (checksum == CHECKSUM.checksum(&bytes).to_le_bytes()).then_some(bytes)
}

fn check_length(length: usize) -> Result<()> {
    if length > MAX_LINK_LENGTH {
        return Err(too_large!("a link is limited to {MAX_LINK_LENGTH} characters"));
    }
    Ok(())
}
