//! The second step: what each symbol means.
//!
//! A meaning comes from the caller, or else from the format, from a course's convention, from the
//! legend of a matrix or from what is usual, in that order. What is left, `guess` takes up.

mod census;
mod guess;
mod stated;

use super::assumption::Assumption;
use super::found::Found;
use super::options::ReadOptions;
use super::source::bad_at;
use super::table::{BLANK_ID, CellTable, Id};
use crate::error::Result;
use crate::formats::Meaning::{self, Arrow, Goal, Open, Start, Visit, Wall};
use crate::formats::{
    self, InputFormat, Legend, MAX_SYMBOLS, MatrixEnds, heading_of, is_terrain, letter_of, quoted,
    uses_amounts, value,
};
use crate::puzzle::{self, Cell, Ends, Heading, Puzzle};
use census::{Census, SymbolCount};
use guess::{Basis, Context, Symbol};

/// The symbols that show a convention, and what it means by each that it has.
type Convention = (&'static [&'static str], &'static [(&'static str, Meaning)]);

const PACMAN: &[(&str, Meaning)] =
    &[("%", Wall), ("P", Start), (".", Goal), (" ", Open), ("-", Open), ("o", Open), ("G", Open)];
const CONVENTIONS: [Convention; 4] = [
    // Berkeley's Pacman: the food is the goal. Capsules and ghosts stand on open cells.
    (&["%", "P", ".", " "], PACMAN),
    (&["%", "P", ".", "-"], PACMAN),
    // Stanford's CS106B.
    (&["@", "-"], &[("@", Wall), ("-", Open)]),
    // Gymnasium's Frozen Lake.
    (&["F", "H"], &[("S", Start), ("F", Open), ("H", Wall), ("G", Goal)]),
];

/// One meaning for every symbol.
pub struct SymbolKey {
    /// What sets it apart, where there are several.
    pub assumption: Option<Assumption>,
    legend: Option<Legend>,
    /// For each symbol of the alphabet: its meaning, and how far a jump from it goes if it says.
    cells: Vec<(Meaning, Option<u32>)>,
    /// The symbols that are cells to visit, and those that are arrows with their ways.
    extras: Vec<(Id, Option<Heading>)>,
    has_amounts: bool,
    /// A table that marks no goal has none, and not the usual corner.
    may_lack_goal: bool,
    pub symbols: Vec<Sign>,
    pub doubts: Vec<String>,
}

/// A symbol as it was read.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Sign {
    /// A space for a blank cell.
    pub text: String,
    pub meaning: Meaning,
    /// The meaning is a guess, to be confirmed.
    pub guessed: bool,
}

pub fn keys(found: &Found, options: &ReadOptions) -> Result<Vec<SymbolKey>> {
    let census = Census::of(found);
    let has_amounts = options.has_amounts() || uses_amounts(&found.rules);
    let options = &ReadOptions { has_amounts, ..options.clone() };
    let lettering = options.format().and_then(InputFormat::lettering);
    let fixed = fixed_meanings(found, &census, options);
    let said = |count: &SymbolCount| {
        let given = options.symbols.iter().rev().map(|(text, meaning)| (text.as_str(), *meaning));
        look_up(count, given)
            .or_else(|| lettering?.meaning(count.text))
            .or_else(|| look_up(count, fixed.iter().map(|(text, it)| (text.as_str(), *it))))
    };
    let legends = match options.legend() {
        None => legends(&census, &said, options.has_amounts()),
        legend => vec![legend],
    };
    let has_fences = found.cases.iter().any(|case| case.puzzle.fences.is_some());
    let mut keys: Vec<SymbolKey> = Vec::new();
    for &legend in &legends {
        let assumption = legend.filter(|_| legends.len() > 1).map(Assumption::Legend);
        // Where there is a question anyway, a bolder guess is one more answer.
        for &is_bold in &[false, true][..legends.len().min(2)] {
            let mut symbols = first_meanings(found, &census, legend, options, &said)?;
            guess::settle(&mut symbols, &Context { census: &census, has_fences, is_bold });
            let key = SymbolKey::new(found, &census, legend, &symbols, assumption, options);
            if !is_bold
                || !keys.iter().any(|it| it.assumption == assumption && it.symbols == key.symbols)
            {
                let swapped = guess::swap_lettered_ends(&mut symbols).then(|| SymbolKey {
                    doubts: key.doubts.clone(),
                    ..SymbolKey::new(found, &census, legend, &symbols, assumption, options)
                });
                keys.extend([key].into_iter().chain(swapped));
            }
        }
    }
    Ok(keys)
}

/// What the judge, the format, a convention or the text itself says. The first to say it wins.
fn fixed_meanings(found: &Found, census: &Census, options: &ReadOptions) -> Vec<(String, Meaning)> {
    let has = |text: &&str| census.present().any(|(_, count)| count.text == *text);
    let is_followed = |(signs, meanings): &&Convention| {
        census.present().all(|(_, count)| meanings.iter().any(|it| it.0 == count.text))
            && signs.iter().all(has)
    };
    let listed = CONVENTIONS.iter().find(is_followed).map_or(found.fixed, |it| it.1);
    // Dashes and bars draw walls.
    let listed =
        if has(&"-") && has(&"|") { &[("-", Wall), ("|", Wall), ("+", Wall)] } else { listed };
    let mut fixed: Vec<_> = listed.iter().map(|&(text, meaning)| (text.into(), meaning)).collect();
    if let Some(InputFormat::Grid { symbols, .. }) = options.format() {
        let own = symbols.into_iter().zip([Start, Goal, Wall]).filter(|&(letter, _)| letter != '.');
        fixed.extend(own.map(|(letter, meaning)| (letter.into(), meaning)));
    }
    let is_line = |text: &&str| letter_of(text).is_some_and(|it| ('─'..='╿').contains(&it));
    fixed.extend(census.present().map(|it| it.1.text).filter(is_line).map(|it| (it.into(), Wall)));
    let is_free = |(text, _): &(&str, _)| options.legend().is_none() || value(text).is_none();
    let spelled_out = stated::meanings(found.source.text).filter(is_free);
    fixed.extend(spelled_out.map(|(text, meaning)| (text.into(), meaning)));
    fixed
}

/// The meaning listed for this very text, or else for it in another case or as the same number.
fn look_up<'a>(
    count: &SymbolCount,
    mut list: impl Iterator<Item = (&'a str, Meaning)> + Clone,
) -> Option<Meaning> {
    let is_alike = |text: &str| {
        text.trim().eq_ignore_ascii_case(count.text.trim())
            || (count.value.is_some() && value(text) == count.value)
    };
    let exact = list.clone().find(|&(text, _)| text == count.text);
    Some(exact.or_else(|| list.find(|(text, _)| is_alike(text)))?.1)
}

/// The legends that the numbers may have: none if there is only one number, among letters.
fn legends(
    census: &Census,
    said: &dyn Fn(&SymbolCount) -> Option<Meaning>,
    has_amounts: bool,
) -> Vec<Option<Legend>> {
    let numbers = || census.present().filter_map(|(_, count)| Some((count.value?, count)));
    let free: Vec<_> = numbers()
        .filter(|it| said(it.1).is_none())
        .map(|it| (it.0, census.is_lone(it.1)))
        .collect();
    let said_of = |meaning| numbers().find(|it| said(it.1) == Some(meaning)).map(|it| it.0);
    let is_floor_or_wall = |(id, count): (usize, &SymbolCount)| {
        id == BLANK_ID as usize || letter_of(count.text).is_some_and(is_terrain)
    };
    match (said_of(Wall), said_of(Open)) {
        (Some(wall), _) => vec![Some(Legend::Wall(wall))],
        _ if has_amounts && !free.is_empty() => {
            let has_walls = free.iter().any(|it| it.0 < 0);
            vec![Some(if has_walls { Legend::Wall(-1) } else { Legend::NoWalls })]
        }
        (_, Some(open @ 0..=1)) => vec![Some(Legend::Wall(1 - open))],
        _ if free.is_empty() || (free.len() == 1 && census.present().any(is_floor_or_wall)) => {
            vec![None]
        }
        _ => formats::fitting_legends(&free).into_iter().map(Some).collect(),
    }
}

/// What each symbol would mean if nothing cast doubt on it. Of many numbers that are all open, as
/// jumps or costs are, the first few stand for the rest.
fn first_meanings<'a>(
    found: &Found,
    census: &'a Census,
    legend: Option<Legend>,
    options: &ReadOptions,
    said: &dyn Fn(&SymbolCount) -> Option<Meaning>,
) -> Result<Vec<Symbol<'a>>> {
    const MAX_NUMBERS: usize = 10;
    let (mut symbols, is_judged) = (Vec::new(), options.format().is_some());
    let wants_numbers =
        is_judged && options.has_amounts() && census.present().any(|it| it.1.value.is_some());
    for (id, count) in census.present() {
        let (meaning, basis) = match (said(count), legend.zip(count.value)) {
            (Some(Arrow), _) if heading_of(count.text).is_none() => {
                let at = found.alphabet.place(id as Id);
                let cause = "points no way: an arrow is ^, >, v or <";
                return Err(bad_at!(found.source, at, "{} {cause}", quoted(at)));
            }
            (None, _) if id == BLANK_ID as usize && wants_numbers => {
                let at = found.alphabet.place(BLANK_ID);
                return Err(bad_at!(
                    found.source,
                    at,
                    "this cell is empty, but each needs a number"
                ));
            }
            (Some(meaning), _) => (Some(meaning), Basis::Given),
            (None, None) => (Meaning::of(count.text), Basis::Usual),
            (None, Some((legend, number))) => match legend.meaning(number) {
                None if is_judged || symbols.len() > MAX_SYMBOLS => {
                    let at = found.alphabet.place(id as Id);
                    let label = match options.has_amounts() {
                        true => "the numbers run from 0 to 4,294,967,295".into(),
                        false => legend.label(),
                    };
                    return Err(bad_at!(
                        found.source,
                        at,
                        "unknown symbol {}: here {label}",
                        quoted(at)
                    ));
                }
                Some(Open) if symbols.len() >= MAX_NUMBERS => continue,
                meaning => (
                    meaning,
                    if is_judged || options.has_amounts() { Basis::Given } else { Basis::Number },
                ),
            },
        };
        symbols.push(Symbol {
            id,
            count,
            meaning,
            basis: meaning.map_or(Basis::Unknown, |_| basis),
        });
    }
    Ok(symbols)
}

/// A guess comes first, and says where it stands in case it is a slip.
fn doubts(found: &Found, symbols: &[Symbol]) -> Vec<String> {
    let (guesses, others): (Vec<_>, Vec<_>) = symbols.iter().partition(|it| it.basis.is_guess());
    let mut doubts: Vec<String> =
        guesses.iter().chain(&others).filter_map(|it| it.doubt()).collect();
    if let Some(first) = guesses.first() {
        let at = found.alphabet.place(first.id as Id);
        doubts[0] = bad_at!(found.source, at, "{}", doubts[0]).to_string();
    }
    doubts
}

impl SymbolKey {
    fn new(
        found: &Found,
        census: &Census,
        legend: Option<Legend>,
        symbols: &[Symbol],
        assumption: Option<Assumption>,
        options: &ReadOptions,
    ) -> SymbolKey {
        let lettering = options.format().and_then(InputFormat::lettering);
        let jump = |count: &SymbolCount| {
            let written = legend.and(count.value).map(|it| it.try_into().unwrap_or(0));
            written.or_else(|| lettering?.number(count.text))
        };
        let mut extras = Vec::new();
        let mut cells: Vec<_> = census.counts.iter().map(|count| (Open, jump(count))).collect();
        let sign = |symbol: &Symbol| {
            let meaning = symbol.meaning.unwrap_or(Open);
            cells[symbol.id].0 = meaning;
            if matches!(meaning, Visit | Arrow) {
                let heading = heading_of(symbol.count.text).filter(|_| meaning == Arrow);
                extras.push((symbol.id as Id, heading));
            }
            Sign { text: symbol.count.text.into(), meaning, guessed: symbol.basis.is_guess() }
        };
        let signs = symbols.iter().map(sign).collect();
        SymbolKey {
            assumption,
            legend,
            cells,
            extras,
            has_amounts: options.has_amounts(),
            may_lack_goal: options.format().is_some_and(|it| it.ends() == MatrixEnds::AnyGoals),
            symbols: signs,
            doubts: doubts(found, symbols),
        }
    }

    /// The table's grid and what stands on it, with its numbers if they may count.
    pub fn draw(&self, table: &CellTable) -> Puzzle {
        let cell = |&id: &Id| self.cells[id as usize];
        let mut grid: Vec<String> =
            table.rows().map(|row| row.iter().map(|id| cell(id).0.in_grid()).collect()).collect();
        if self.legend == Some(Legend::Jumps)
            && table.cells.last().map(cell) == Some((Wall, Some(0)))
        {
            grid[table.height() - 1].replace_range(table.columns - 1.., ".");
        }
        let jumps = table.cells.iter().map(cell).filter_map(|(meaning, jump)| {
            Some(if meaning == Open { jump? } else { jump.map(|_| 0)? })
        });
        let keeps = self
            .legend
            .zip(jumps.max())
            .is_some_and(|(legend, largest)| self.has_amounts || legend.keeps_numbers(largest));
        let row_of_jumps = |row: &[Id]| row.iter().map(|id| cell(id).1.unwrap_or(1)).collect();
        let (mut arrows, mut visits) = (Vec::new(), Vec::new());
        for &(id, heading) in &self.extras {
            for index in (0..table.cells.len()).filter(|&index| table.cells[index] == id) {
                let (row, column) =
                    ((index / table.columns) as u32, (index % table.columns) as u32);
                match heading {
                    Some(heading) => arrows.push(puzzle::Arrow(row, column, heading)),
                    None => visits.push(Cell { row, column }),
                }
            }
        }
        let lacks_goal = self.may_lack_goal && !grid.iter().any(|row| row.contains('G'));
        Puzzle {
            grid: Some(grid),
            goals: lacks_goal.then(|| Ends::List(Vec::new())),
            arrows: (!arrows.is_empty()).then_some(arrows),
            visits: (!visits.is_empty()).then_some(visits),
            numbers: keeps.then(|| table.rows().map(row_of_jumps).collect()),
            ..Puzzle::default()
        }
    }
}
