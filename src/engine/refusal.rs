//! The reasons that an engine can refuse a job, and the message for each. A caller of the crate
//! sees them as [`Error::TooLarge`].

use crate::Error;
use crate::puzzle::MAX_STORED_CELLS;
use crate::wording::grouped;

/// A count that is predicted to take longer than this, which is a day, is [`Refusal::TooSlow`].
pub const MOST_NANOSECONDS: f64 = 8.64e13;

pub type Result<T> = std::result::Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// `needed` is given only if that much is known to be enough.
    #[error("{what} needs {} the limit of {}", amount(*needed), in_units(*limit))]
    Memory { what: String, needed: Option<u64>, limit: u64, flag: Option<&'static str> },
    #[error("this device could not give the {} of memory that this needs", in_units(*.0))]
    Device(u64),
    #[error("this maze has too many ways side by side to keep track of")]
    TooWide,
    #[error("an exact count would take over a day")]
    TooSlow,
    #[error("drawing a path at random from so many would take too long")]
    TooSlowToDraw,
    #[error("a count keeps track of at most {0} checkpoints")]
    TooManyCheckpoints(u32),
    #[error("a long search found no path, and could not rule one out")]
    NoneFound,
    #[error(
        "a long search did not come to the next path in order, though asking for any one path may \
         still find one"
    )]
    Stuck,
    #[error("another engine was asked for")]
    NotPreferred,
    /// Only the site's small first solver gives this, and the page then asks the full one.
    #[error("the full solver has not loaded yet")]
    NotLoaded,
    /// The inner refusal says why no better engine than listing applies.
    #[error("{0}, and listing the paths one by one would take too long")]
    TooManyToList(Box<Refusal>),
    #[error("{0}, so paths can only be listed one by one, up to number {1}")]
    RankTooFar(Box<Refusal>, u64),
    #[error(
        "a board of {0} x {1} has over {MAX_STORED_CELLS} cells, so only two things can be worked \
         out on it: the shortest length, by single steps up, down, left and right; and the count \
         modulo a prime, by steps right and down, or up and left, with no fences; neither takes arrows, \
         costs, visits, checkpoints, portals, loops, walks or bounds"
    )]
    NotStored(u32, u32),
    #[error("an estimate cannot tell which paths are the longest or the shortest")]
    NoEstimate,
    #[error("a board this large may have at most {0} walls, starts and goals")]
    TooManyMarks(usize),
}

impl Refusal {
    pub fn not_stored(board: &crate::puzzle::Board) -> Refusal {
        Refusal::NotStored(board.rows(), board.columns())
    }

    /// The same refusal without the amount of memory, for a question that needs more than the count
    /// does.
    pub fn without_size(self) -> Refusal {
        match self {
            Refusal::Memory { what, limit, flag, .. } => {
                Refusal::Memory { what, needed: None, limit, flag }
            }
            other => other,
        }
    }

    /// A line that tells the user which flag to raise, if that could help.
    fn advice(&self) -> String {
        match self {
            Refusal::Memory { needed: Some(needed), flag: Some(flag), .. } => {
                format!("\nPass {flag} {} to allow that.", in_units(*needed).replace(' ', ""))
            }
            Refusal::Memory { needed: None, flag: Some(flag), .. } => {
                format!("\nA larger {flag} may do, but there is no telling how large.")
            }
            Refusal::TooManyToList(obstacle) | Refusal::RankTooFar(obstacle, _) => {
                obstacle.advice()
            }
            _ => String::new(),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::TooLarge(grouped(&refusal) + &refusal.advice())
    }
}

fn amount(needed: Option<u64>) -> String {
    match needed {
        Some(bytes) => format!("{} of memory, over", in_units(bytes)),
        None => "more memory than".into(),
    }
}

/// A size such as `1.5 GiB`, rounded up so that the amount shown is enough.
fn in_units(bytes: u64) -> String {
    let units = ["bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
    let unit = bytes.max(1).ilog2() / 10;
    let tenths = (u128::from(bytes) * 10).div_ceil(1 << (10 * unit));
    match (tenths / 10, tenths % 10) {
        (whole, 0) => format!("{whole} {}", units[unit as usize]),
        (whole, tenth) => format!("{whole}.{tenth} {}", units[unit as usize]),
    }
}
