//! The built-in font, and finding another for characters that it lacks.

#[cfg(makes_pdf)]
mod coverage;

#[cfg(makes_pdf)]
pub(crate) use coverage::{best_face_for, coverage};

pub(crate) static INTER: &[u8] = include_bytes!("../../assets/fonts/InterVariable.ttf");
