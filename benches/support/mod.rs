//! What the benchmarks share: the mazes that they time, and a few sums.

#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod mazes;

/// The program to compare with, if one was named.
pub fn yardstick() -> Option<String> {
    arguments().into_iter().next()
}

/// Without the `--bench` that Cargo adds.
pub fn arguments() -> Vec<String> {
    let all = std::env::args().skip(1);
    all.filter(|argument| !argument.starts_with("--")).collect()
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    let logarithms: Vec<_> = ratios.iter().map(|ratio| ratio.ln()).collect();
    mean(&logarithms).exp()
}

/// The most memory that a running process has held, in MB. Only Linux tells; elsewhere it is NaN.
pub fn peak_megabytes(pid: u32) -> f64 {
    match peak_kibibytes(pid) {
        Some(kibibytes) => kibibytes * 1024.0 / 1e6,
        None => f64::NAN,
    }
}

/// Reads a line such as `VmHWM:    1234 kB`.
fn peak_kibibytes(pid: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    line.split_whitespace().nth(1)?.parse().ok()
}
