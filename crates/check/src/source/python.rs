//! What running a Python source needs, whatever runs it.

/// Its argument is the program to trace.
pub(crate) const TRACER: &str = include_str!("python_writes.py");
pub(crate) const TRACER_FILE: &str = "angel_rescue_trace.py";

/// The text is UTF-8 by now, whatever such a line says.
pub(crate) fn without_coding_line(text: &str) -> String {
    let mut kept = String::new();
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let is_coding_line = index < 2 && line.starts_with('#') && line.contains("coding");
        kept += if is_coding_line { "#\n" } else { line };
    }
    kept
}
