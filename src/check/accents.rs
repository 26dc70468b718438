//! Removes letter case and accents, so that answers and names can be compared without them.
//!
//! This needs large Unicode tables. The wasm uses JavaScript's, to keep them out of the download.

#[cfg(not(target_arch = "wasm32"))]
pub use unicode_normalization::char::is_combining_mark;

/// `Núñez` gives `nunez`. Only the accents of Latin, Greek and Cyrillic letters are removed. In
/// other scripts a combining mark may be a vowel, which tells two names apart.
pub fn fold_case_and_accents(text: &str) -> String {
    let decomposed: String = match text.is_ascii() {
        true => text.into(),
        #[cfg(target_arch = "wasm32")]
        false => js_sys::JsString::from(text).normalize("NFD").into(),
        #[cfg(not(target_arch = "wasm32"))]
        false => unicode_normalization::UnicodeNormalization::nfd(text).collect(),
    };
    let letters = decomposed.chars().flat_map(char::to_lowercase);
    letters.filter(|letter| !('\u{300}'..='\u{36f}').contains(letter)).collect()
}

#[cfg(target_arch = "wasm32")]
pub fn is_combining_mark(letter: char) -> bool {
    !letter.is_ascii() && js_sys::RegExp::new(r"\p{M}", "u").test(&letter.to_string())
}
