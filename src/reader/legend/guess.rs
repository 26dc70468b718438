//! Checks each symbol's usual meaning against the way that the maze uses it, and guesses a meaning
//! for the symbols that have none. For example, `*` is usually a wall, but a single `*` in a maze
//! with a start and no goal is more likely the goal. The user must confirm every guess.

use super::census::{Census, SymbolCount};
use crate::formats::Meaning::{self, Arrow, Goal, Open, Start, Wall};
use crate::formats::{BLANK, heading_of, letter_of, name_of};

pub struct Symbol<'a> {
    /// The symbol's index in the alphabet.
    pub id: usize,
    pub count: &'a SymbolCount<'a>,
    pub meaning: Option<Meaning>,
    pub basis: Basis,
}

/// Why a symbol has its meaning. From `Unknown` on, these are reasons for a guess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    /// The caller or the format says so.
    Given,
    /// The legend of a matrix says so.
    Number,
    Usual,
    /// The symbol keeps its usual meaning, although it occurs once, as a start or a goal would.
    Likely,
    Unknown,
    /// An arrow, which may be a one-way cell but may also show a solution or a walker.
    Pointing,
    /// The symbol occurs once, and the maze lacks a start or a goal.
    Lone,
    /// A number that is found only round the edge of the board.
    Border,
    /// A more frequent symbol has the same usual meaning.
    SecondKind(Meaning),
    /// The symbol is usually a start or a goal, but is on too many cells.
    Crowd(Meaning),
}

impl Basis {
    pub fn is_guess(self) -> bool {
        !matches!(self, Basis::Given | Basis::Number | Basis::Usual | Basis::Likely)
    }
}

impl Symbol<'_> {
    /// Why the symbol's meaning is in doubt, if it is.
    pub fn doubt(&self) -> Option<String> {
        let name = name_of(self.count.text);
        Some(match self.basis {
            Basis::Given | Basis::Number | Basis::Usual => return None,
            Basis::Unknown => format!("unknown symbol {name}"),
            Basis::Pointing => format!("{name} may be a one-way cell"),
            Basis::Lone | Basis::Likely => {
                format!("{name} stands alone, so it may be a start or a goal")
            }
            Basis::Border => format!("{name} runs round the board, so it may be a wall"),
            Basis::SecondKind(Wall) => format!("{name} would be a second kind of wall"),
            Basis::SecondKind(Open) => format!("{name} would be a second kind of open cell"),
            Basis::SecondKind(end) => format!("{name} would be a second kind of {}", end.name()),
            Basis::Crowd(end) => format!("{name} is on too many cells for a {}", end.name()),
        })
    }
}

/// What is known besides the symbols.
pub struct Context<'a> {
    pub census: &'a Census<'a>,
    /// Thin walls count as one kind of wall.
    pub has_fences: bool,
    /// Guess that a number is an end or a wall whenever it could be one.
    pub is_bold: bool,
}

/// Gives every symbol a meaning: removes the doubtful ones, and then guesses what is missing.
pub fn settle(symbols: &mut [Symbol], context: &Context) {
    // The order matters: once a border of `B` is in doubt, so is the lone `X` that it encloses.
    for step in [doubt_crowd, doubt_border, doubt_lone, doubt_second_kind] {
        for index in 0..symbols.len() {
            if let Some(basis) = step(&symbols[index], symbols, context) {
                symbols[index].basis = basis;
                symbols[index].meaning = symbols[index].meaning.filter(|_| !basis.is_guess());
            }
        }
    }
    if let Some((index, meaning)) = by_elimination(symbols, context.census) {
        (symbols[index].meaning, symbols[index].basis) = (Some(meaning), Basis::Usual);
    }
    guess_arrows(symbols, context.census);
    guess(symbols, context.census);
}

/// Swaps the start and the goal, if one of them is an unknown letter, and says whether it did. Such
/// letters are the initials of words in some language, so the other one need not mean what it
/// usually does: in French, `D` is the start (départ) and `S` the goal (sortie).
pub fn swap_lettered_ends(symbols: &mut [Symbol]) -> bool {
    let mut ends =
        Vec::from_iter(symbols.iter_mut().filter(|it| it.meaning.is_some_and(Meaning::is_end)));
    let is_letter = |it: &Symbol| letter_of(it.count.text).is_some_and(char::is_alphabetic);
    let is_free = |it: &Symbol| matches!(it.basis, Basis::Usual | Basis::Unknown) && is_letter(it);
    let [a, b] = &mut ends[..] else { return false };
    let may_swap = is_free(a) && is_free(b) && (a.basis.is_guess() || b.basis.is_guess());
    if may_swap {
        std::mem::swap(&mut a.meaning, &mut b.meaning);
        for end in ends.into_iter().filter(|end| end.basis == Basis::Usual) {
            end.basis = Basis::Lone;
        }
    }
    may_swap
}

/// Guesses that arrows are one-way cells. If the caller says so of one arrow, that holds for all.
fn guess_arrows(symbols: &mut [Symbol], census: &Census) {
    let is_arrow = |it: &Symbol| it.meaning.is_none() && heading_of(it.count.text).is_some();
    let cells: u32 = symbols.iter().filter(|it| is_arrow(it)).map(|it| it.count.cells).sum();
    let is_said = has(symbols, Arrow);
    let is_walker = cells <= census.tables && !has(symbols, Start);
    if is_said || !is_walker && has(symbols, Open) {
        for symbol in symbols.iter_mut().filter(|it| is_arrow(it)) {
            symbol.meaning = Some(Arrow);
            symbol.basis = if is_said { Basis::Usual } else { Basis::Pointing };
        }
    }
}

/// Hands out the meanings that no symbol has yet. The symbol with the most border cells becomes the
/// wall, and symbols that occur once become the ends, in reading order.
fn guess(symbols: &mut [Symbol], census: &Census) {
    let unsettled = (0..symbols.len()).filter(|&index| symbols[index].meaning.is_none());
    let (lone, mut many): (Vec<usize>, Vec<usize>) =
        unsettled.partition(|&index| census.is_lone(symbols[index].count));
    many.sort_by_cached_key(|&index| std::cmp::Reverse(symbols[index].count.on_border));
    let is_like_goal = |index: &usize| {
        let SymbolCount { text, is_low, .. } = symbols[*index].count;
        ["$", "F", "T", "D", "C", "X", "x", "3", "9"].contains(text) || (lone.len() == 1 && *is_low)
    };
    let (goals, starts): (Vec<usize>, Vec<usize>) = lone.iter().copied().partition(is_like_goal);
    for (indices, wanted) in [(many, [Wall, Open]), (goals, [Goal, Start]), (starts, [Start, Goal])]
    {
        for index in indices {
            let missing = wanted.into_iter().find(|&meaning| !has(symbols, meaning));
            symbols[index].meaning = match (symbols[index].basis, missing) {
                _ if symbols[index].count.text == BLANK => Some(Open),
                (Basis::Border, _) => Some(Wall),
                (Basis::SecondKind(meaning), None) => Some(meaning),
                _ => missing.or(Some(Open)),
            };
        }
    }
}

fn has(symbols: &[Symbol], meaning: Meaning) -> bool {
    symbols.iter().any(|symbol| symbol.meaning == Some(meaning))
}

/// Doubts an end that is on many cells: `B` may mean block and `E` empty, and not the goal.
fn doubt_crowd(symbol: &Symbol, all: &[Symbol], context: &Context) -> Option<Basis> {
    let end = symbol.meaning.filter(|it| it.is_end() && symbol.basis == Basis::Usual)?;
    let has_exits = symbol.count.text.eq_ignore_ascii_case("e") && has(all, Wall) && has(all, Open);
    let most = if has_exits { 4 } else { 1 };
    // Mazeways itself writes any number of starts and goals as `S` and `G`.
    let is_own = matches!(symbol.count.text, "S" | "G");
    let SymbolCount { on_border, .. } = *symbol.count;
    let is_whole_border = on_border == context.census.border && on_border > 11;
    let is_crowd = match is_own {
        true => is_whole_border && context.census.fills_border(symbol.count),
        false => symbol.count.per_table() > most,
    };
    is_crowd.then_some(Basis::Crowd(end))
}

/// Doubts an open number that occurs only round the edge of the board, as a wall would.
fn doubt_border(symbol: &Symbol, _: &[Symbol], context: &Context) -> Option<Basis> {
    let SymbolCount { cells, on_border, value, .. } = *symbol.count;
    let is_open_number = symbol.basis == Basis::Number && symbol.meaning == Some(Open);
    let is_border = cells == on_border && context.census.fills_border(symbol.count);
    (context.is_bold && is_open_number && value > Some(1) && is_border).then_some(Basis::Border)
}

/// Doubts a single `*`, `X`, `o` or 9, which may mark an end that is otherwise missing.
fn doubt_lone(symbol: &Symbol, all: &[Symbol], context: &Context) -> Option<Basis> {
    let Context { census, is_bold, .. } = *context;
    let missing = [Start, Goal].iter().filter(|&&end| !has(all, end)).count();
    if !census.is_lone(symbol.count) || missing == 0 {
        return None;
    }
    let others = || all.iter().filter(|other| other.id != symbol.id);
    let is_many = |other: &Symbol| other.meaning.is_none() && !census.is_lone(other.count);
    let is_spare = others().any(|other| other.meaning == symbol.meaning || is_many(other));
    let is_zero_open = others().any(|it| it.count.value == Some(0) && it.meaning == Some(Open));
    let is_few =
        all.iter().filter(|it| it.count.value > Some(1) && it.basis != Basis::Border).count() <= 2;
    match (symbol.basis, symbol.count.text, symbol.meaning?) {
        // Where 0 is open, the numbers cannot be the lengths of jumps.
        (Basis::Number, _, Open) if symbol.count.value > Some(1) && is_few && has(all, Wall) => {
            Some(if is_zero_open || is_bold { Basis::Lone } else { Basis::Likely })
        }
        (Basis::Usual, "o" | "O", _) | (Basis::Usual, _, Wall) if is_spare => Some(Basis::Lone),
        (Basis::Usual, "*", _) => Some(if missing == 1 { Basis::Lone } else { Basis::Likely }),
        (Basis::Usual, "x" | "X", _) if missing == 1 => Some(Basis::Likely),
        _ => None,
    }
}

/// Doubts the rarer of two symbols with one usual meaning, since the author told them apart.
fn doubt_second_kind(symbol: &Symbol, all: &[Symbol], context: &Context) -> Option<Basis> {
    let meaning = symbol.meaning.filter(|_| symbol.basis != Basis::Given)?;
    let weight = |it: &Symbol| (it.count.cells, it.count.value.is_some(), it.id);
    let outweighs = |other: &Symbol| {
        other.meaning == Some(meaning)
            && other.basis != Basis::Given
            && !other.count.text.eq_ignore_ascii_case(symbol.count.text)
            && !(other.count.value.is_some() && symbol.count.value.is_some())
            && other.count.meets(symbol.count)
            && weight(other) > weight(symbol)
    };
    let is_beside_fences = context.has_fences && meaning == Wall && symbol.count.text != "#";
    (is_beside_fences || all.iter().any(outweighs)).then_some(Basis::SecondKind(meaning))
}

/// The index and meaning of the only unknown symbol, if only one meaning is left for it.
fn by_elimination(symbols: &[Symbol], census: &Census) -> Option<(usize, Meaning)> {
    let mut unsettled = symbols.iter().enumerate().filter(|(_, symbol)| symbol.meaning.is_none());
    let ((index, only), None) = (unsettled.next()?, unsettled.next()) else { return None };
    let is_wall_like = census.fills_border(only.count) || only.count.value.is_some();
    let has_blanks = symbols.iter().any(|symbol| symbol.count.text == BLANK);
    match (has(symbols, Wall), has(symbols, Open)) {
        _ if only.basis != Basis::Unknown || census.is_lone(only.count) => None,
        (true, false) => Some((index, Open)),
        (false, true) if has_blanks && is_wall_like => Some((index, Wall)),
        _ => None,
    }
}
