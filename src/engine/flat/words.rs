//! The states of a sweep, written as *words*, and a minimal perfect hash for them. A word's *place*
//! is its index in dictionary order, and so the index of its count in the flat table, an array.
//!
//! A word has a letter for each column, and its brackets must match. So the number of ways to end a
//! word depends only on the letters left, the brackets still open and the anchors seen. A table of
//! those numbers gives the place of a word, and the word at a place.

pub const MAX_WIDTH: usize = 24;

/// What crosses the frontier in one column. Fragments of a path cannot cross in the plane,
/// so their loose ends pair up like brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    /// Nothing.
    Dot,
    /// The loose end of a fragment that starts at the entrance or the exit.
    Anchor,
    /// The right end of a fragment.
    Close,
    /// The left end of a fragment. It sorts last, which `program.rs` relies on.
    Open,
}
use Letter::{Anchor, Close, Dot, Open};

pub const LETTERS: [Letter; 4] = [Dot, Anchor, Close, Open];

/// Which words can occur.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grammar {
    /// How many anchors (the entrance and the exit) the sweep has passed. Each word has that many.
    pub anchors: usize,
    /// Whether an anchor may stand inside brackets. It cannot if it lies on the border of the board.
    pub nested: bool,
}

impl Grammar {
    pub const COUNT: usize = 6;

    /// A different number below `COUNT` for each grammar.
    pub fn index(self) -> usize {
        2 * self.anchors + usize::from(self.nested)
    }
}

/// What the beginning of a word determines about its endings: the brackets open, and the anchors seen.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct PrefixClass {
    pub depth: usize,
    anchors: usize,
}

/// The set of words of one length that begin with the same letters. Their places are consecutive.
#[derive(Clone, Copy)]
pub struct WordPrefix {
    pub class: PrefixClass,
    /// How many letters are still to come.
    pub left: usize,
    /// The place of the first such word.
    pub first: u32,
}

impl WordPrefix {
    pub fn empty(length: usize) -> WordPrefix {
        WordPrefix { class: PrefixClass::default(), left: length, first: 0 }
    }
}

pub struct Dictionary {
    pub grammar: Grammar,
    /// `before[left][depth][anchors][letter]` counts the endings of `left` letters, for a prefix of
    /// that class, that begin with an earlier letter than `letter`. The fifth entry counts all the
    /// endings.
    before: Vec<[[[u64; 5]; 3]; MAX_WIDTH + 2]>,
}

impl Dictionary {
    pub fn new(grammar: Grammar, longest: usize) -> Dictionary {
        let mut words =
            Dictionary { grammar, before: vec![[[[0; 5]; 3]; MAX_WIDTH + 2]; longest + 1] };
        words.before[0][0][grammar.anchors][4] = 1;
        for left in 1..=longest {
            for (depth, anchors) in (0..=left).flat_map(|depth| (0..3).map(move |n| (depth, n))) {
                for (index, letter) in LETTERS.into_iter().enumerate() {
                    let next = words.after(PrefixClass { depth, anchors }, letter);
                    let endings = next.map_or(0, |next| {
                        words.endings(WordPrefix { class: next, left: left - 1, first: 0 })
                    });
                    let before = &mut words.before[left][depth][anchors];
                    before[index + 1] = before[index] + endings;
                }
            }
        }
        words
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&self.before[..]) as u64
    }

    /// How many words have this length.
    pub fn count(&self, length: usize) -> u64 {
        self.endings(WordPrefix::empty(length))
    }

    /// How many words have this prefix.
    #[inline(always)]
    pub fn endings(&self, WordPrefix { class, left, .. }: WordPrefix) -> u64 {
        self.before[left][class.depth][class.anchors][4]
    }

    /// The prefix with these letters added, if the grammar allows them.
    #[inline(always)]
    pub fn read(&self, mut prefix: WordPrefix, letters: &[Letter]) -> Option<WordPrefix> {
        for &letter in letters {
            let WordPrefix { class, left, first } = prefix;
            let skipped = self.before[left][class.depth][class.anchors][letter as usize] as u32;
            prefix = WordPrefix {
                class: self.after(class, letter)?,
                left: left - 1,
                first: first + skipped,
            };
        }
        Some(prefix)
    }

    /// The place of a word, or `None` if the grammar does not allow it.
    pub fn place_of(&self, word: &[Letter]) -> Option<u32> {
        let whole = self.read(WordPrefix::empty(word.len()), word)?;
        (self.endings(whole) == 1).then_some(whole.first)
    }

    /// Fills `word` with the word of its length that has this place.
    pub fn spell(&self, place: u32, word: &mut [Letter]) {
        let (mut class, mut place) = (PrefixClass::default(), u64::from(place));
        for at in 0..word.len() {
            let before = &self.before[word.len() - at][class.depth][class.anchors];
            let index = before[1..4].iter().filter(|&&earlier| earlier <= place).count();
            (word[at], place) = (LETTERS[index], place - before[index]);
            class = self.after(class, word[at]).expect("some word goes on this way");
        }
    }

    /// Extends `letters` in every way that can begin a word, until `enough` holds, and calls
    /// `visit` with each extension in order. `prefix` must describe `letters`. It recurses at most
    /// [`MAX_WIDTH`] deep.
    pub fn continuations(
        &self,
        letters: &mut Vec<Letter>,
        prefix: WordPrefix,
        enough: &dyn Fn(WordPrefix) -> bool,
        visit: &mut dyn FnMut(&mut Vec<Letter>, WordPrefix),
    ) {
        if self.endings(prefix) == 0 {
            return;
        }
        if enough(prefix) {
            return visit(letters, prefix);
        }
        for letter in LETTERS {
            if let Some(longer) = self.read(prefix, &[letter]) {
                letters.push(letter);
                self.continuations(letters, longer, enough, visit);
                letters.pop();
            }
        }
    }

    #[inline(always)]
    fn after(
        &self,
        PrefixClass { depth, anchors }: PrefixClass,
        letter: Letter,
    ) -> Option<PrefixClass> {
        let may_anchor = anchors < self.grammar.anchors && (self.grammar.nested || depth == 0);
        match letter {
            Dot => Some(PrefixClass { depth, anchors }),
            Anchor => may_anchor.then_some(PrefixClass { depth, anchors: anchors + 1 }),
            Close => Some(PrefixClass { depth: depth.checked_sub(1)?, anchors }),
            Open => Some(PrefixClass { depth: depth + 1, anchors }),
        }
    }
}

/// The index of the bracket that matches the one at `at`.
fn partner(word: &[Letter], at: usize) -> usize {
    let step = if word[at] == Open { 1 } else { -1 };
    let (mut index, mut depth) = (at, 0);
    loop {
        depth += i32::from(word[index] == Open) - i32::from(word[index] == Close);
        if depth == 0 {
            return index;
        }
        index = index.wrapping_add_signed(step);
    }
}

/// Joins the loose ends at `column` and the next column, so that their far ends become partners.
/// Returns the index of the far end whose letter changed, if any. The join must not close a loop or
/// complete the path.
pub fn join(word: &mut [Letter], column: usize) -> Option<usize> {
    let (left, right) = (column, column + 1);
    let change = match (word[left], word[right]) {
        (Open, Open) => Some((partner(word, right), Open)),
        (Close, Close) => Some((partner(word, left), Close)),
        (Anchor, _) => Some((partner(word, right), Anchor)),
        (_, Anchor) => Some((partner(word, left), Anchor)),
        _ => None,
    };
    (word[left], word[right]) = (Dot, Dot);
    let (at, letter) = change?;
    word[at] = letter;
    Some(at)
}

/// What happens to a cell when it is an anchor, which gives it one extra edge from outside.
#[derive(PartialEq)]
pub enum Anchored {
    /// The cell had no edge, and is now a loose end.
    Loose,
    /// The cell now has two edges, so its letter is a dot.
    Full,
    /// The cell was the loose end of the other anchor's fragment, so the two anchors are now connected.
    Joined,
}

pub fn anchor(word: &mut [Letter], column: usize) -> Anchored {
    let (letter, anchored) = match word[column] {
        Dot => (Anchor, Anchored::Loose),
        Anchor => (Dot, Anchored::Joined),
        Open | Close => {
            word[partner(word, column)] = Anchor;
            (Dot, Anchored::Full)
        }
    };
    word[column] = letter;
    anchored
}

pub fn is_blank(word: &[Letter]) -> bool {
    word.iter().all(|&letter| letter == Dot)
}

/// A bit for each letter that is not a dot, for up to 16 letters.
pub fn occupied(prefix: &[Letter]) -> u16 {
    prefix.iter().rev().fold(0, |bits, &letter| bits << 1 | u16::from(letter != Dot))
}

/// The most brackets that are open at once.
pub fn nesting(prefix: &[Letter]) -> u8 {
    let depths = prefix.iter().scan(0, |depth, &letter| {
        *depth = *depth + u8::from(letter == Open) - u8::from(letter == Close);
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// The indices of the brackets that are still open, from the left.
pub fn unclosed(prefix: &[Letter]) -> Vec<usize> {
    let mut open = Vec::new();
    for (at, letter) in prefix.iter().enumerate() {
        match letter {
            Open => open.push(at),
            Close => _ = open.pop(),
            Dot | Anchor => {}
        }
    }
    open
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all_words(grammar: Grammar, length: usize) -> Vec<String> {
        let (words, mut word) = (Dictionary::new(grammar, length), vec![Dot; length]);
        let spell = |place| {
            words.spell(place, &mut word);
            assert_eq!(words.place_of(&word), Some(place));
            word.iter().map(|&letter| ['.', 'A', ')', '('][letter as usize]).collect()
        };
        (0..words.count(length) as u32).map(spell).collect()
    }

    #[test]
    fn words_are_ranked_in_dictionary_order() {
        let words = all_words(Grammar { anchors: 1, nested: false }, 4);
        assert_eq!(words[..6], ["...A", "..A.", ".A..", ".A()", ".()A", "A..."]);
    }

    #[test]
    fn words_without_anchors_are_counted_by_the_motzkin_numbers() {
        let count = |length| all_words(Grammar { anchors: 0, nested: false }, length).len();
        assert_eq!([1, 2, 3, 4, 5, 6, 7, 8].map(count), [1, 2, 4, 9, 21, 51, 127, 323]);
    }

    #[test]
    fn only_a_nested_anchor_stands_inside_brackets() {
        let has_it = |nested| all_words(Grammar { anchors: 1, nested }, 3).contains(&"(A)".into());
        assert_eq!([false, true].map(has_it), [false, true]);
    }
}
