//! An index of the key, which finds a student by name, by ID or by variant number.

use crate::error::{Result, bad_input};
use crate::formats::quoted;
use crate::homework::key::KeyEntry;
use crate::homework::list::{canonical, is_email, variant_in, words_of};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

/// Students, each as an index into [`Register::entries`].
pub type StudentSet = BTreeSet<usize>;

/// What a row says about who sent it.
#[derive(Default)]
pub struct Sender {
    pub name: String,
    pub ids: Vec<String>,
    pub variant: Option<usize>,
}

#[derive(Default)]
pub struct Register<'a> {
    pub entries: &'a [KeyEntry],
    by_name: FxHashMap<String, StudentSet>,
    by_id: FxHashMap<String, StudentSet>,
    /// By each single word of their names.
    by_word: FxHashMap<String, StudentSet>,
    /// The students whom the teacher has picked from among others of the same name.
    preferred: StudentSet,
}

impl<'a> Register<'a> {
    /// `matches` maps further names to the students whom they stand for.
    pub fn new(entries: &'a [KeyEntry], matches: &BTreeMap<String, String>) -> Result<Self> {
        let mut register = Register { entries, ..Register::default() };
        for &KeyEntry { index, ref student, .. } in entries {
            let add = |map: &mut FxHashMap<String, StudentSet>, text: String| {
                if !text.is_empty() {
                    map.entry(text).or_default().insert(index);
                }
            };
            add(&mut register.by_name, canonical(&student.name));
            let ids = student.other_ids.iter().chain([&student.id]);
            ids.for_each(|id| add(&mut register.by_id, canonical_id(id)));
            words_of(&student.name).into_iter().for_each(|word| add(&mut register.by_word, word));
        }
        for (name, student) in matches {
            let meant = register.students(&register.read_sender(student));
            if meant.len() != 1 {
                return Err(bad_input!("{} is not one student on the key", quoted(student)));
            }
            if register.find(name).is_some_and(|namesakes| namesakes.is_superset(&meant)) {
                register.preferred.extend(meant);
            } else {
                register.by_name.insert(canonical(name), meant);
            }
        }
        Ok(register)
    }

    pub fn has_id(&self, text: &str) -> bool {
        self.by_id.contains_key(&canonical_id(text))
    }

    /// The students who have this ID, or else this name.
    pub fn find(&self, text: &str) -> Option<&StudentSet> {
        self.by_id.get(&canonical_id(text)).or_else(|| self.by_name.get(&canonical(text)))
    }

    /// Splits a text such as `Ada (variant 3)` or `Ada <ada@example.org>` into its parts. Dates
    /// and times, which a chat puts beside a name, are dropped.
    pub fn read_sender(&self, text: &str) -> Sender {
        if self.find(text).is_some() {
            return Sender { name: text.into(), ..Sender::default() };
        }
        if let Ok(variant) = text.parse() {
            return Sender { variant: Some(variant), ..Sender::default() };
        }
        let (mut name, mut ids, mut variant) = (Vec::new(), Vec::new(), None);
        let mut words = text.split([' ', '(', ')', '[', ']', '<', '>']).filter(|it| !it.is_empty());
        while let Some(word) = words.next() {
            if word.eq_ignore_ascii_case("variant") {
                variant = words.next().and_then(variant_in);
            } else if is_email(word) {
                ids.push(word.into());
            } else if !word.contains(['/', ':']) {
                name.push(word);
            }
        }
        Sender { name: name.join(" "), ids, variant }
    }

    /// The students who fit every name and ID of the sender that is on the key. The variant number
    /// tells namesakes apart, and is enough by itself if the sender or the key has no name.
    pub fn students(&self, Sender { name, ids, variant }: &Sender) -> StudentSet {
        let known = ids.iter().chain([name]).filter_map(|text| self.find(text).cloned());
        let by_variant = variant.and_then(|it| self.entries.iter().position(|of| of.variant == it));
        let is_nameless = |&it: &usize| name.is_empty() || self.entries[it].student.name.is_empty();
        match known.reduce(|these, those| &these & &those) {
            Some(all) => by_variant.filter(|it| all.contains(it)).map_or(all, |it| [it].into()),
            None => by_variant.into_iter().filter(is_nameless).collect(),
        }
    }

    /// Narrows several namesakes to the one whom the teacher has picked, if there is one.
    pub fn prefer(&self, namesakes: StudentSet) -> StudentSet {
        let preferred = &namesakes & &self.preferred;
        if preferred.is_empty() { namesakes } else { preferred }
    }

    /// The students whose names share the most words with this name, if any shares a word.
    pub fn nearest(&self, name: &str) -> StudentSet {
        let words = words_of(name);
        let sets = Vec::from_iter(words.iter().take(9).filter_map(|word| self.by_word.get(word)));
        let shared_words = |student: &usize| sets.iter().filter(|it| it.contains(student)).count();
        let students = sets.iter().copied().flatten().copied();
        let most = students.clone().map(|it| shared_words(&it)).max();
        students.filter(|it| Some(shared_words(it)) == most).collect()
    }
}

/// IDs are compared without leading zeros, which a spreadsheet drops.
fn canonical_id(id: &str) -> String {
    id.trim_start_matches('0').to_lowercase()
}
