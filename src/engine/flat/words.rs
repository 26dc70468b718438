//! The states of the flat table, as words, and their places in dictionary order.

use std::ops::Range;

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
                    let endings = next.map_or(0, |next| words.endings(next, left - 1));
                    let before = &mut words.before[left][depth][anchors];
                    before[place + 1] = before[place] + endings;
                }
            }
        }
        words
    }

    /// How many words have this length.
    pub fn count(&self, length: usize) -> u64 {
        self.endings(Class::default(), length)
    }

    pub fn class_of(&self, start: &[Letter]) -> Option<Class> {
        start.iter().try_fold(Class::default(), |class, &letter| self.after(class, letter))
    }

    /// The places of the words of this length that begin with `start`.
    pub fn places(&self, start: &[Letter], length: usize) -> Range<u32> {
        let (mut class, mut first) = (Class::default(), 0);
        for (at, &letter) in start.iter().enumerate() {
            first += self.before[length - at][class.depth][class.anchors][letter as usize];
            let Some(next) = self.after(class, letter) else { return 0..0 };
            class = next;
        }
        first as u32..(first + self.endings(class, length - start.len())) as u32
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

    /// Shows `visit`, in order, the shortest continuations of `start` that are `enough`
    /// and that begin a word of this length. It recurses no deeper than [`MAX_WIDTH`].
    pub fn continuations(
        &self,
        start: &mut Vec<Letter>,
        length: usize,
        enough: &dyn Fn(usize, Class) -> bool,
        visit: &mut dyn FnMut(&mut Vec<Letter>),
    ) {
        match self.class_of(start) {
            Some(class) if self.endings(class, length - start.len()) == 0 => {}
            Some(class) if enough(start.len(), class) => visit(start),
            Some(_) => {
                for letter in LETTERS {
                    start.push(letter);
                    self.continuations(start, length, enough, visit);
                    start.pop();
                }
            }
            None => {}
        }
    }

    fn endings(&self, class: Class, left: usize) -> u64 {
        self.before[left][class.depth][class.anchors][4]
    }

    #[inline]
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
pub fn partner(word: &[Letter], at: usize) -> usize {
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
