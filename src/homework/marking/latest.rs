//! Finds the latest answer of a student who sent several, from a column of times or attempt numbers.

use super::submissions::Submission;
use crate::error::{Result, bad_input};
use crate::homework::list::spreadsheet::Row;
use crate::homework::list::{ColumnRole::Time, Table, is_number, most};
use crate::number::read_decimal;
use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime};
use std::cmp::Ordering;

/// Date formats, with a space for any punctuation. A date such as `10/5/26` fits more than one.
const DATES: [&str; 6] =
    ["%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%B %d %Y", "%A %d %B %Y"];
const CLOCKS: [&str; 4] = [" %I:%M:%S %p", " %I:%M %p", " %H:%M:%S", " %H:%M"];

/// Whether a column holds times, or numbers each student's attempts from 1.
pub fn shows_order(column: usize, by_student: &[Vec<&Submission>]) -> bool {
    let is_time = |cell: &str| {
        let has_clock = cell.split_once(':').is_some_and(|it| it.0.ends_with(char::is_numeric));
        has_clock || (!is_number(cell) && DATES.iter().any(|it| read_time(cell, it).is_some()))
    };
    let counts_up = |own: &Vec<&Submission>| {
        (1..=own.len()).all(|number| own.iter().any(|it| it.row.cell(column).parse() == Ok(number)))
    };
    most(by_student.iter().flatten(), |it| is_time(it.row.cell(column)))
        || (by_student.iter().any(|own| own.len() > 1) && by_student.iter().all(counts_up))
}

/// Moves the latest of one student's submissions to the end, or asks if that is not known. The
/// answers are in `column`. Returns whether it had to assume that the list is oldest first.
pub fn put_latest_last(table: &mut Table, column: usize, own: &mut [&Submission]) -> Result<bool> {
    let newest_first = table.choices.newest_first;
    let is_after = |one: &Row, other: &Row| {
        let by_line = (one.line < other.line) == newest_first.unwrap_or(false);
        compare_rows(table, one, other).map_or(by_line, Ordering::is_gt)
    };
    let later = |a: usize, b: usize| if is_after(&own[b].row, &own[a].row) { b } else { a };
    let Some(last) = (0..own.len()).reduce(later) else { return Ok(false) };
    let latest = own[last];
    own[last..].rotate_left(1);

    // A rival is a different answer that no time shows to be earlier.
    let mut rivals = own.to_vec();
    rivals.retain(|it| it.answer(table, column) != latest.answer(table, column));
    rivals.retain(|it| compare_rows(table, &latest.row, &it.row) != Some(Ordering::Greater));
    if rivals.is_empty() || newest_first.is_some() {
        return Ok(false);
    }
    // Another cell in which two rows differ may be a time in a format that is not understood here.
    let differs = |row: &Row| table.free_columns(&|at| row.cell(at) != latest.row.cell(at));
    let Some(rival) = rivals.iter().find(|it| table.has(Time) || !differs(&it.row).is_empty())
    else {
        return Ok(true);
    };
    table.needs_order = true;
    Err(bad_input!(
        "lines {} and {} are one student's. Is the list oldest first or newest first?",
        rival.row.line.min(latest.row.line),
        rival.row.line.max(latest.row.line)
    ))
}

/// The order of two rows in time, if the columns of times tell them apart and agree.
fn compare_rows(table: &Table, one: &Row, other: &Row) -> Option<Ordering> {
    let orders = table.columns(Time).into_iter().map(|it| compare(one.cell(it), other.cell(it)));
    unanimous(orders.flatten().filter(|order| order.is_ne()))
}

fn unanimous(mut orders: impl Iterator<Item = Ordering>) -> Option<Ordering> {
    orders.next().filter(|&first| orders.all(|other| other == first))
}

/// Compares two numbers, or two times whose order is the same in every format that fits them.
fn compare(one: &str, other: &str) -> Option<Ordering> {
    if let (Ok(one), Ok(other)) = (read_decimal(one), read_decimal(other)) {
        return one.partial_cmp(&other);
    }
    if let (Ok(one), Ok(other)) = (one.parse::<DateTime<FixedOffset>>(), other.parse()) {
        return Some(one.cmp(&other));
    }
    unanimous(DATES.iter().filter_map(|date| {
        let ((one, zone), (other, other_zone)) = (read_time(one, date)?, read_time(other, date)?);
        (zone == other_zone).then(|| one.cmp(&other))
    }))
}

/// Reads a date and a time of day. Also returns whatever follows them, such as a time zone.
fn read_time(cell: &str, format: &str) -> Option<(NaiveDateTime, String)> {
    // `p. m.` and `p.m.` become `pm`.
    let text = cell.replace(". m.", "m").replace(".m.", "m").replace(['/', '-', '.', ','], " ");
    let (date, rest) = NaiveDate::parse_and_remainder(&text, format).ok()?;
    let clock = |format| NaiveTime::parse_and_remainder(rest.trim_start_matches('T'), format).ok();
    let (time, rest) = CLOCKS.into_iter().find_map(clock).unwrap_or((NaiveTime::MIN, rest));
    // A year that is written first always has four digits.
    let is_date = date.year() >= 1000 || !format.starts_with("%Y");
    is_date.then(|| (date.and_time(time), rest.into()))
}
