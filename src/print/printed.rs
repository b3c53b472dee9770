//! A finished PDF.

#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Pdf {
    pub bytes: Vec<u8>,
    /// For the user, if no font has some of the characters.
    pub warning: Option<String>,
}
