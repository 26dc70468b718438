//! Finds further readings that a text may have, although nothing in it says so: a judge's input, a
//! common layout, keys and doors, or a matrix of costs or heights. They are shown to the user, never
//! assumed.

mod amounts;
mod judges;
mod keys;
mod layouts;

use super::board::Text;
use super::{Assumption, Interpretation, ReadOptions, Reading, Setting};
use crate::error::Result;
use crate::formats::Legend;

/// Combines the `plain` readings, which the three steps gave, with the further ones.
pub fn add_to(
    plain: Result<Vec<Reading>>,
    text: &Text,
    options: &ReadOptions,
) -> Result<Interpretation> {
    let wall_lists = judges::wall_lists(text, &plain, options);
    let mut judges = judges::matching(text, options);
    judges.retain(|reading| !wall_lists.iter().any(|list| list.judge == reading.judge));

    let known = plain.as_deref().unwrap_or_default();
    let keyed = known.first().map(|it| keys::readings(text, it, options)).unwrap_or_default();
    if !keyed.is_empty() {
        judges.retain(|reading| !keyed.iter().any(|it| it.judge == reading.judge));
        return Ok(Interpretation { readings: keyed, judges, link: None });
    }

    // A list of walls or a layout competes with the plain readings, so the user has to choose.
    let is_unread = known.iter().all(|it| it.is_guess);
    let mut rivals = Vec::new();
    if judges.is_empty() {
        rivals = layouts::offers(text.source.text, known, is_unread, options);
    }
    rivals.extend(wall_lists);

    let mut readings = match plain {
        _ if is_unread && !rivals.is_empty() => Vec::new(),
        // Some texts make sense only as a judge's input, such as the size `7` over `3`.
        Err(_) if !judges.is_empty() => {
            for reading in &mut judges {
                reading.offered = false;
                reading.doubts.push(format!("the text is read as input for {}", reading.label));
            }
            std::mem::take(&mut judges)
        }
        plain => plain?,
    };
    // A single plain reading has no label yet, and needs one to be chosen over a rival.
    if let ([only], [rival, ..]) = (&mut readings[..], &rivals[..]) {
        match rival.judge {
            Some(_) => only.add(Assumption::Legend(Legend::NoWalls)),
            None => only.add_settings("as it stands", [Setting::lenient()]),
        }
    }
    let is_settled = readings.len() == 1 && rivals.is_empty();
    let amounts = amounts::offers(text, &readings, is_settled, options);
    readings.extend(rivals.into_iter().chain(amounts));
    Ok(Interpretation { readings, judges, link: None })
}
