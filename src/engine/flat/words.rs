//! The states of the flat table, as words, and their places in dictionary order.

pub const MAX_WIDTH: usize = 24;

/// What crosses the frontier in one column. Fragments of a path cannot cross on a flat board,
/// so their loose ends pair up like brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    /// Nothing.
    Dot,
    /// The loose end of a fragment that starts at the entrance or the exit.
    Anchor,
    /// The right end of a fragment.
    Close,
    /// The left end of a fragment. It sorts last, which [`Program`](super::program) relies on.
    Open,
}
use Letter::{Anchor, Close, Dot, Open};

pub const LETTERS: [Letter; 4] = [Dot, Anchor, Close, Open];

/// Which words can occur.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grammar {
    /// How many of the entrance and the exit the sweep has passed.
    pub anchors: usize,
    /// Whether an anchor may stand inside brackets. It cannot if it was met at the board's rim.
    pub nested: bool,
}

/// All that matters about the beginning of a word to how it may go on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Class {
    pub depth: usize,
    anchors: usize,
}

/// The words of one length that begin in one way. They lie side by side.
#[derive(Clone, Copy)]
pub struct Prefix {
    pub class: Class,
    /// How many letters are still to come.
    pub left: usize,
    /// The place of the first of them.
    pub first: u32,
}

impl Prefix {
    pub fn empty(length: usize) -> Prefix {
        Prefix { class: Class::default(), left: length, first: 0 }
    }
}

pub struct Dictionary {
    grammar: Grammar,
    /// `before[left][depth][anchors][letter]`: of the ways to end a word of that class with `left`
    /// more letters, how many go on with an earlier letter. The fifth entry counts them all.
    before: Vec<[[[u64; 5]; 3]; MAX_WIDTH + 2]>,
}

impl Dictionary {
    pub fn new(grammar: Grammar, longest: usize) -> Dictionary {
        let mut words =
            Dictionary { grammar, before: vec![[[[0; 5]; 3]; MAX_WIDTH + 2]; longest + 1] };
        words.before[0][0][grammar.anchors][4] = 1;
        for left in 1..=longest {
            for (depth, anchors) in (0..=left).flat_map(|depth| (0..3).map(move |n| (depth, n))) {
                for (place, letter) in LETTERS.into_iter().enumerate() {
                    let next = words.after(Class { depth, anchors }, letter);
                    let endings = next.map_or(0, |next| {
                        words.endings(Prefix { class: next, left: left - 1, first: 0 })
                    });
                    let before = &mut words.before[left][depth][anchors];
                    before[place + 1] = before[place] + endings;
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
        self.endings(Prefix::empty(length))
    }

    /// How many words have this prefix.
    #[inline(always)]
    pub fn endings(&self, Prefix { class, left, .. }: Prefix) -> u64 {
        self.before[left][class.depth][class.anchors][4]
    }

    /// The prefix with these letters added, if the grammar allows them.
    #[inline(always)]
    pub fn read(&self, mut prefix: Prefix, letters: &[Letter]) -> Option<Prefix> {
        for &letter in letters {
            let Prefix { class, left, first } = prefix;
            let skipped = self.before[left][class.depth][class.anchors][letter as usize] as u32;
            prefix = Prefix {
                class: self.after(class, letter)?,
                left: left - 1,
                first: first + skipped,
            };
        }
        Some(prefix)
    }

    /// The place of a whole word, if it is one.
    pub fn place_of(&self, word: &[Letter]) -> Option<u32> {
        let whole = self.read(Prefix::empty(word.len()), word)?;
        (self.endings(whole) == 1).then_some(whole.first)
    }

    /// Fills `word` with the word of its length that has this place.
    pub fn spell(&self, place: u32, word: &mut [Letter]) {
        let (mut class, mut place) = (Class::default(), u64::from(place));
        for at in 0..word.len() {
            let before = &self.before[word.len() - at][class.depth][class.anchors];
            let index = before[1..4].iter().filter(|&&earlier| earlier <= place).count();
            (word[at], place) = (LETTERS[index], place - before[index]);
            class = self.after(class, word[at]).expect("some word goes on this way");
        }
    }

    /// Shows `visit`, in order, the shortest continuations of `letters` that are `enough` and that
    /// begin a word. `prefix` is that of `letters`. It recurses no deeper than [`MAX_WIDTH`].
    pub fn continuations(
        &self,
        letters: &mut Vec<Letter>,
        prefix: Prefix,
        enough: &dyn Fn(Prefix) -> bool,
        visit: &mut dyn FnMut(&mut Vec<Letter>, Prefix),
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
    fn after(&self, Class { depth, anchors }: Class, letter: Letter) -> Option<Class> {
        let may_anchor = anchors < self.grammar.anchors && (self.grammar.nested || depth == 0);
        match letter {
            Dot => Some(Class { depth, anchors }),
            Anchor => may_anchor.then_some(Class { depth, anchors: anchors + 1 }),
            Close => Some(Class { depth: depth.checked_sub(1)?, anchors }),
            Open => Some(Class { depth: depth + 1, anchors }),
        }
    }
}

/// Where the bracket at `at` has its partner.
fn partner(word: &[Letter], at: usize) -> usize {
    let way = if word[at] == Open { 1 } else { -1 };
    let (mut place, mut depth) = (at, 0);
    loop {
        depth += i32::from(word[place] == Open) - i32::from(word[place] == Close);
        if depth == 0 {
            return place;
        }
        place = place.wrapping_add_signed(way);
    }
}

/// Joins the loose ends at `column` and the next, so that their far ends belong to each other. Gives
/// the one far end, if any, whose letter that changes. They must not close a loop or finish the path.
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

/// What an edge from the entrance or the exit does to the cell that it comes to.
#[derive(PartialEq)]
pub enum Anchored {
    /// It had no edge, and is now a loose end.
    Loose,
    /// It now has two, and a dot.
    Full,
    /// It was the end of the other anchor's fragment, so no loose end leads to an anchor any more.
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

/// A bit for each letter but the dots, of up to 16.
pub fn occupied(start: &[Letter]) -> u16 {
    start.iter().rev().fold(0, |bits, &letter| bits << 1 | u16::from(letter != Dot))
}

/// The most brackets that are open at once.
pub fn nesting(start: &[Letter]) -> u8 {
    let depths = start.iter().scan(0, |depth, &letter| {
        *depth = *depth + u8::from(letter == Open) - u8::from(letter == Close);
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// Where the brackets that are still open stand, from the left.
pub fn unclosed(start: &[Letter]) -> Vec<usize> {
    let mut open = Vec::new();
    for (at, letter) in start.iter().enumerate() {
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
