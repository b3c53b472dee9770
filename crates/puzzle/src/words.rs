//! Wording that messages share.

/// No more than the first `most` characters, and then three dots.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Along a scale whose units are `unit` long, every how many get a number: 1, 2, 5, 10, 20 and so on.
pub fn label_stride(unit: f32, room_for_a_label: f32) -> usize {
    const LONGEST: usize = 1_000_000_000;
    let mut strides = (0..9).flat_map(|power| [1, 2, 5].map(|step| step * 10usize.pow(power)));
    strides
        .find(|&stride| stride as f32 * unit >= room_for_a_label)
        .unwrap_or(LONGEST)
}
