//! Which of a student's answers is the latest.

use super::replies::Reply;
use crate::error::{Result, bad_input};
use crate::homework::list::cells::is_number;
use crate::homework::list::spreadsheet::Row;
use crate::homework::list::{ColumnRole::Time, Table, most};
use crate::number::read_decimal;
use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime};
use std::cmp::Ordering;

/// With a space for any punctuation. A date such as `10/5/26` fits more than one.
const DATES: [&str; 6] =
    ["%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%B %d %Y", "%A %d %B %Y"];
const CLOCKS: [&str; 4] = [" %I:%M:%S %p", " %I:%M %p", " %H:%M:%S", " %H:%M"];

/// Whether a column holds times, or counts each student's attempts from 1.
pub fn tells_order(column: usize, by_student: &[Vec<&Reply>]) -> bool {
    let is_time = |cell: &str| {
        let has_clock = cell.split_once(':').is_some_and(|it| it.0.ends_with(char::is_numeric));
        has_clock || (!is_number(cell) && DATES.iter().any(|it| read_time(cell, it).is_some()))
    };
    let counts_up = |own: &Vec<&Reply>| {
        (1..=own.len())
            .all(|attempt| own.iter().any(|it| it.row.cell(column).parse() == Ok(attempt)))
    };
    most(by_student.iter().flatten(), |it| is_time(it.row.cell(column)))
        || (by_student.iter().any(|own| own.len() > 1) && by_student.iter().all(counts_up))
}

/// Moves the latest of one student's replies to the end, or asks if that is not known. Returns
/// whether it had to assume that the list is oldest first.
pub fn put_latest_last(table: &mut Table, column: usize, own: &mut [&Reply]) -> Result<bool> {
    let newest_first = table.choices.newest_first;
    let is_after = |one: &Row, other: &Row| {
        let by_line = (one.line < other.line) == newest_first.unwrap_or(false);
        by_time(table, one, other).map_or(by_line, Ordering::is_gt)
    };
    let later =
        |last: usize, at: usize| if is_after(&own[at].row, &own[last].row) { at } else { last };
    let Some(last) = (0..own.len()).reduce(later) else { return Ok(false) };
    let latest = own[last];
    own[last..].rotate_left(1);

    // The other answers that no time shows to be earlier.
    let mut rivals = own.to_vec();
    rivals.retain(|it| it.answer(table, column) != latest.answer(table, column));
    rivals.retain(|it| by_time(table, &latest.row, &it.row) != Some(Ordering::Greater));
    if rivals.is_empty() || newest_first.is_some() {
        return Ok(false);
    }
    // A cell in which two rows differ may tell their order in a way that is not understood here.
    let unused = table.columns(None);
    let differs = |it: &&&Reply| unused.iter().any(|&at| it.row.cell(at) != latest.row.cell(at));
    let Some(rival) = rivals.iter().find(|it| table.has(Time) || differs(it)) else {
        return Ok(true);
    };
    table.needs_order = true;
    let (first, second) =
        (rival.row.line.min(latest.row.line), rival.row.line.max(latest.row.line));
    Err(bad_input!(
        "lines {first} and {second} are one student's. Is the list oldest first or newest first?"
    ))
}

/// The order of two rows, if the columns of times tell them apart and agree.
fn by_time(table: &Table, one: &Row, other: &Row) -> Option<Ordering> {
    let times = table.columns(Time).into_iter();
    agreed(times.filter_map(|it| compare(one.cell(it), other.cell(it))).filter(|it| it.is_ne()))
}

fn agreed(mut orders: impl Iterator<Item = Ordering>) -> Option<Ordering> {
    orders.next().filter(|&first| orders.all(|other| other == first))
}

/// Compares two numbers, or two times on which every way of reading them agrees.
fn compare(one: &str, other: &str) -> Option<Ordering> {
    if let (Ok(one), Ok(other)) = (read_decimal(one), read_decimal(other)) {
        return one.partial_cmp(&other);
    }
    if let (Ok(one), Ok(other)) = (one.parse::<DateTime<FixedOffset>>(), other.parse()) {
        return Some(one.cmp(&other));
    }
    agreed(DATES.iter().filter_map(|date| {
        let ((one, zone), (other, other_zone)) = (read_time(one, date)?, read_time(other, date)?);
        (zone == other_zone).then(|| one.cmp(&other))
    }))
}

/// A date and a time of day, with whatever follows them, such as a time zone.
fn read_time(cell: &str, format: &str) -> Option<(NaiveDateTime, String)> {
    let text = cell.replace(". m.", "m").replace(".m.", "m").replace(['/', '-', '.', ','], " ");
    let (date, rest) = NaiveDate::parse_and_remainder(&text, format).ok()?;
    let clock = |format| NaiveTime::parse_and_remainder(rest.trim_start_matches('T'), format).ok();
    let (time, rest) = CLOCKS.into_iter().find_map(clock).unwrap_or((NaiveTime::MIN, rest));
    // Only a year of four digits comes first.
    let is_date = date.year() >= 1000 || !format.starts_with("%Y");
    is_date.then(|| (date.and_time(time), rest.into()))
}
