//! Describes the formats of the judges' input. The reader, the writer and the stress tests follow
//! these descriptions, so a new judge with a known format needs no code of its own.

use super::{Extra, Framing, Legend, Lettering, Meaning};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputFormat {
    /// A size line, then rows. `symbols` are the start, the goal and the wall, with `.` for an end
    /// that is not marked. `last` is the line that ends the input, if any.
    Grid { is_square: bool, symbols: [char; 3], last: &'static str },
    /// `name = [[0, 1], [0, 0]]`
    Matrix { name: &'static str, legend: Legend, ends: MatrixEnds },
    /// `m = 3, n = 7`
    Size,
    /// A header, then one wall a line, counted from 1.
    Walls(Header),
    /// `blocked = [[0, 1]], source = [0, 0], target = [0, 2]`, on a board a million cells wide.
    Blocked,
    /// Rows of numbers with commas between them.
    Csv,
    /// A letter for each cell.
    Letters { frame: Framing, lettering: Lettering, ends: MatrixEnds },
}

/// Where a judge's statement puts the starts and the goals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MatrixEnds {
    /// In opposite corners, unless the matrix marks them.
    Usual,
    /// At the two cells that follow the matrix under these names.
    Named([&'static str; 2]),
    /// As `Named`, but they may be left out.
    Optional([&'static str; 2]),
    /// From each of the four corners to the middle cell.
    CornersToMiddle,
    /// From the bottom right to the top left, unless the matrix marks them.
    Backwards,
    /// From any cell to any cell.
    Anywhere,
    /// From one start to any number of marked goals, even none.
    AnyGoals,
    /// From the cell that follows under this name to any other on the border.
    ToBorder(&'static str),
    /// From the one open cell of the top row to that of the bottom row.
    TopToBottom,
    /// From each cell with the first number to each with the second.
    Numbered([u32; 2]),
}

/// What stands before the number of walls, on the first line of a list of walls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Header {
    /// Nothing: the board is a square with this side.
    Fixed(u32),
    Square,
    Rectangle,
}

impl InputFormat {
    pub fn legend(self) -> Option<Legend> {
        match self {
            InputFormat::Matrix { legend, .. } => Some(legend),
            InputFormat::Csv => Some(Legend::NoWalls),
            _ => matches!(self.extra(), Extra::Digits | Extra::Heights).then_some(Legend::NoWalls),
        }
    }

    pub fn lettering(self) -> Option<Lettering> {
        if let InputFormat::Letters { lettering, .. } = self { Some(lettering) } else { None }
    }

    pub fn extra(self) -> Extra {
        self.lettering().map_or(Extra::Nothing, |it| it.extra)
    }

    pub fn ends(self) -> MatrixEnds {
        match self {
            InputFormat::Matrix { ends, .. } | InputFormat::Letters { ends, .. } => ends,
            _ => MatrixEnds::Usual,
        }
    }

    /// Whether the input is rows and nothing else, with no size or name.
    pub fn is_bare(self) -> bool {
        matches!(self, InputFormat::Csv | InputFormat::Letters { frame: Framing::Lines, .. })
    }

    /// Whether the goals follow from the board.
    pub fn derives_ends(self) -> bool {
        use MatrixEnds::*;
        matches!(self.ends(), Anywhere | ToBorder(_) | TopToBottom | Numbered(_))
    }

    /// Whether each case must say where its one start is, whatever goals it has.
    pub fn needs_start(self) -> bool {
        matches!(self.ends(), MatrixEnds::AnyGoals | MatrixEnds::ToBorder(_))
    }

    /// Whether a line with the start follows the rows.
    pub fn has_start_line(self) -> bool {
        matches!(self, InputFormat::Letters { frame: Framing::SizeAndStart, .. })
    }

    /// Whether a start and a goal follow each board.
    pub fn lists_ends(self) -> bool {
        matches!(
            self,
            InputFormat::Blocked | InputFormat::Matrix { ends: MatrixEnds::Named(_), .. }
        )
    }

    /// Whether each case must say where its one start and its one goal are.
    pub fn needs_ends(self) -> bool {
        self.marks_ends() && !self.needs_start() || self.lists_ends()
    }

    /// Whether the start and the goal are symbols on the board, and so never walls.
    pub fn marks_ends(self) -> bool {
        matches!(self, InputFormat::Grid { symbols: [start, ..], .. } if start != '.')
            || self.legend() == Some(Legend::Marked)
            || self.lettering().is_some_and(|it| it.mark(Meaning::Start).is_some())
    }

    /// The names of the arguments, if the judge calls a function.
    pub fn parameters(self) -> Vec<&'static str> {
        use MatrixEnds::*;
        let mut names = match self {
            InputFormat::Size => vec!["m", "n"],
            InputFormat::Blocked => vec!["blocked", "source", "target"],
            InputFormat::Matrix { name, .. }
            | InputFormat::Letters {
                frame: Framing::Strings(name) | Framing::Lists(name), ..
            } => {
                vec![name]
            }
            _ => Vec::new(),
        };
        match self.ends() {
            Named(ends) | Optional(ends) => names.extend(ends),
            ToBorder(start) => names.push(start),
            _ => {}
        }
        names
    }

    /// What follows the last case.
    pub fn last_line(self) -> &'static str {
        if let InputFormat::Grid { last, .. } = self { last } else { "" }
    }
}
