/// Why a question has no answer. The message is fit to show to a user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The input is wrong.
    #[error("{0}")]
    BadInput(String),
    /// The input is sound, but past a limit of size, memory or time.
    #[error("too large: {0}")]
    TooLarge(String),
}

impl Error {
    /// The same error, with a place such as a line or a case before its message.
    pub fn at(self, place: &str) -> Error {
        match self {
            Error::BadInput(cause) => Error::BadInput(format!("{place}: {cause}")),
            Error::TooLarge(cause) => Error::TooLarge(format!("{place}: {cause}")),
        }
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Builds an [`Error::BadInput`] as `format!` would.
macro_rules! bad_input {
    ($($message:tt)*) => { $crate::Error::BadInput(format!($($message)*)) };
}

/// Builds an [`Error::TooLarge`] as `format!` would, with the digits of its sizes grouped.
macro_rules! too_large {
    ($($message:tt)*) => { $crate::Error::TooLarge($crate::wording::grouped(format!($($message)*))) };
}

pub(crate) use {bad_input, too_large};

/// Links, counts and checks all take a modulus.
pub(crate) fn check_modulus(modulus: Option<&num_bigint::BigUint>) -> Result<()> {
    if modulus == Some(&num_bigint::BigUint::ZERO) {
        return Err(bad_input!("the modulus must be at least 1"));
    }
    Ok(())
}
