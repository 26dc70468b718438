//! Which student of the key a name, an ID or a variant's number stands for.

use crate::error::{Result, bad_input};
use crate::formats::quoted;
use crate::homework::key::Entry;
use crate::homework::list::cells::{is_address, variant_in};
use crate::homework::list::names::{fingerprint, words_of};
use std::collections::{BTreeMap, BTreeSet};

/// Places on the key.
pub type Places = BTreeSet<usize>;

/// What a row says about who wrote it.
#[derive(Default)]
pub struct Sender {
    pub name: String,
    pub ids: Vec<String>,
    pub variant: Option<usize>,
}

#[derive(Default)]
pub struct Register<'a> {
    pub entries: &'a [Entry],
    names: BTreeMap<String, Places>,
    ids: BTreeMap<String, Places>,
    words: BTreeMap<String, Places>,
    /// Among namesakes, those who are meant where nothing else tells them apart.
    preferred: Places,
}

impl<'a> Register<'a> {
    /// `matches` gives further names that stand for a student.
    pub fn new(entries: &'a [Entry], matches: &BTreeMap<String, String>) -> Result<Self> {
        let mut all = Register { entries, ..Register::default() };
        for (place, Entry { student, .. }) in entries.iter().enumerate() {
            add(&mut all.names, fingerprint(&student.name), place);
            for id in student.other_ids.iter().chain([&student.id]) {
                add(&mut all.ids, plain(id), place);
            }
            for word in words_of(&student.name) {
                add(&mut all.words, word, place);
            }
        }
        for (name, student) in matches {
            let places = all.students(&all.sender(student));
            if places.len() != 1 {
                return Err(bad_input!("{} is not one student on the key", quoted(student)));
            }
            if all.find(name).is_some_and(|namesakes| namesakes.is_superset(&places)) {
                all.preferred.extend(places);
            } else {
                all.names.insert(fingerprint(name), places);
            }
        }
        Ok(all)
    }

    pub fn has_id(&self, text: &str) -> bool {
        self.ids.contains_key(&plain(text))
    }

    /// Who has this ID or this name.
    pub fn find(&self, text: &str) -> Option<&Places> {
        self.ids.get(&plain(text)).or_else(|| self.names.get(&fingerprint(text)))
    }

    /// Takes a variant, an address or a chat's time out of a name, as in `Ada (variant 3)`.
    pub fn sender(&self, name: &str) -> Sender {
        if self.find(name).is_some() {
            return Sender { name: name.into(), ..Sender::default() };
        }
        if let Ok(variant) = name.parse() {
            return Sender { variant: Some(variant), ..Sender::default() };
        }
        let (mut kept, mut ids, mut variant) = (Vec::new(), Vec::new(), None);
        let mut words = name.split([' ', '(', ')', '[', ']', '<', '>']).filter(|it| !it.is_empty());
        while let Some(word) = words.next() {
            if word.eq_ignore_ascii_case("variant") {
                variant = words.next().and_then(variant_in);
            } else if is_address(word) {
                ids.push(word.into());
            } else if !word.contains(['/', ':']) {
                kept.push(word);
            }
        }
        Sender { name: kept.join(" "), ids, variant }
    }

    /// The students who fit all that the key knows of the sender. A variant's number serves where
    /// either side has no name, and tells namesakes apart.
    pub fn students(&self, Sender { name, ids, variant }: &Sender) -> Places {
        let known = ids.iter().chain([name]).filter_map(|text| self.find(text).cloned());
        let by_variant = variant.and_then(|it| self.entries.iter().position(|of| of.variant == it));
        let is_nameless = |&it: &usize| name.is_empty() || self.entries[it].student.name.is_empty();
        match known.reduce(|these, those| &these & &those) {
            Some(places) => {
                by_variant.filter(|it| places.contains(it)).map_or(places, |it| [it].into())
            }
            None => by_variant.into_iter().filter(is_nameless).collect(),
        }
    }

    /// Of several namesakes, the one whom the person has matched with their name, if any.
    pub fn prefer(&self, places: Places) -> Places {
        let preferred = &places & &self.preferred;
        if preferred.is_empty() { places } else { preferred }
    }

    /// The students whose names share the most words with this one, if any shares a word.
    pub fn nearest(&self, name: &str) -> Places {
        let sharing =
            Vec::from_iter(words_of(name).iter().take(9).filter_map(|it| self.words.get(it)));
        let shared = |place: &usize| sharing.iter().filter(|it| it.contains(place)).count();
        let most = sharing.iter().copied().flatten().map(shared).max();
        sharing.iter().copied().flatten().filter(|it| Some(shared(it)) == most).copied().collect()
    }
}

fn add(index: &mut BTreeMap<String, Places>, text: String, place: usize) {
    if !text.is_empty() {
        index.entry(text).or_default().insert(place);
    }
}

/// A spreadsheet drops the zeros before a number.
fn plain(id: &str) -> String {
    id.trim_start_matches('0').to_lowercase()
}
