//! Whose answer is whose.

use super::answers::Reply;
use super::key::Entry;
use super::names::{Index, fingerprint};
use crate::wording::counted;

pub struct Register<'a> {
    entries: &'a [Entry],
    pub names: Index,
    ids: Index,
}

impl<'a> Register<'a> {
    pub fn of(entries: &'a [Entry]) -> Self {
        let students = || entries.iter().map(|entry| &entry.student);
        let names = Index::of(students().map(|student| fingerprint(&student.name)));
        Register { entries, names, ids: Index::of(students().map(|it| it.id.to_lowercase())) }
    }

    /// By ID, or else by name. A variant's number serves where either side has no name, and tells
    /// namesakes apart. A name that is only near is never taken, but it is pointed out.
    pub fn find(&self, reply: &Reply) -> Result<usize, String> {
        let mut ids = reply.ids.iter().chain([&reply.name]);
        let by_id = ids.find_map(|id| match self.ids.places(&id.to_lowercase()) {
            &[only] => Some(only),
            _ => None,
        });
        let name = fingerprint(&reply.name);
        let namesakes = self.names.places(&name);
        let by_variant = self.entries.iter().position(|it| Some(it.variant) == reply.variant);
        let by_variant = by_variant.filter(|&place| {
            !reply.is_named
                || self.entries[place].student.name.is_empty()
                || namesakes.contains(&place)
        });
        match (by_id, namesakes, by_variant) {
            (Some(place), ..) | (_, &[place], _) | (.., Some(place)) => Ok(place),
            (_, [], _) => Err(format!("Not on the key.{}", self.suggestion(&name))),
            _ => Err(format!("{} have this name.", counted(&namesakes.len(), "student"))),
        }
    }

    /// The one student who shares a part of the name, if there is just one.
    fn suggestion(&self, name: &str) -> String {
        let only_one_with = |word| {
            let mut names = self.names.keys().filter(|name| name.split(' ').any(|it| it == word));
            names.next().filter(|_| names.next().is_none())
        };
        let Some(near) = name.split(' ').find_map(only_one_with) else { return String::new() };
        format!(" Is it {}?", self.entries[self.names.places(near)[0]].student.name)
    }
}
