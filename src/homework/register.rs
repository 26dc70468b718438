//! Whose answer is whose.

use super::answers::Reply;
use super::key::Entry;
use super::names::{Index, fingerprint};
use crate::wording::counted;

pub struct Register<'a> {
    entries: &'a [Entry],
    names: Index,
    ids: Index,
}

impl<'a> Register<'a> {
    pub fn of(entries: &'a [Entry]) -> Self {
        let students = || entries.iter().map(|entry| &entry.student);
        let names = Index::of(students().map(|student| fingerprint(&student.name)));
        Register { entries, names, ids: Index::of(students().map(|it| it.id.to_lowercase())) }
    }

    /// Whether it is some student's name or ID.
    pub fn knows(&self, text: &str) -> bool {
        !(self.names.places(&fingerprint(text)).is_empty()
            && self.ids.places(&text.to_lowercase()).is_empty())
    }

    /// Its student's place, or why it has none. `given` has each student's replies so far.
    pub fn find(&self, reply: &Reply, given: &[Vec<&Reply>]) -> Result<usize, String> {
        let place = self.place_of(reply)?;
        let Entry { variant, student, .. } = &self.entries[place];
        let is_another = |other: &&&Reply| {
            other.is_named && reply.is_named && fingerprint(&other.name) != fingerprint(&reply.name)
        };
        match given[place].iter().find(is_another).filter(|_| student.name.is_empty()) {
            Some(other) => Err(format!("{} has handed in variant {variant}.", other.name)),
            None => Ok(place),
        }
    }

    /// By ID, or else by name. A variant's number serves where either side has no name, and tells
    /// namesakes apart. A name that is only near is never taken, but it is pointed out.
    fn place_of(&self, reply: &Reply) -> Result<usize, String> {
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
            (Some(place), [_, ..], _) if !namesakes.contains(&place) => {
                Err(format!("The ID or address is that of {}.", self.entries[place].student.name))
            }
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
