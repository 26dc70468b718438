//! The crate's error type, and macros that build one.

/// The reason that a function gave no answer. Its message is written to be shown to a user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The input is wrong.
    #[error("{0}")]
    BadInput(String),
    /// The input is valid, but is over a limit of size, memory or time.
    #[error("too large: {0}")]
    TooLarge(String),
}

impl Error {
    /// Puts a place, such as `line 3` or `case 2`, in front of the message.
    pub(crate) fn at(self, place: &str) -> Error {
        match self {
            Error::BadInput(cause) => Error::BadInput(format!("{place}: {cause}")),
            Error::TooLarge(cause) => Error::TooLarge(format!("{place}: {cause}")),
        }
    }
}

/// A result whose error is an [`Error`], unless another type is given.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Builds an [`Error::BadInput`] as `format!` would.
macro_rules! bad_input {
    ($($message:tt)*) => { $crate::Error::BadInput(format!($($message)*)) };
}

/// Builds an [`Error::TooLarge`] as `format!` would, and writes its large numbers as `1,000,000`.
macro_rules! too_large {
    ($($message:tt)*) => { $crate::Error::TooLarge($crate::wording::grouped(format!($($message)*))) };
}

pub(crate) use {bad_input, too_large};

/// Refuses a modulus of 0. It is here because links, counts and checks all take a modulus.
pub(crate) fn check_modulus(modulus: Option<&num_bigint::BigUint>) -> Result<()> {
    if modulus == Some(&num_bigint::BigUint::ZERO) {
        return Err(bad_input!("the modulus must be at least 1"));
    }
    Ok(())
}
