//! `angel-rescue judges`.

use std::io::{self, Write};

use check::{Judge, harmless};

use super::args::JudgesArgs;
use super::failure::Failure;
use super::paragraph::write_paragraph;

pub(super) fn run(args: &JudgesArgs) -> Result<(), Failure> {
    let out = &mut io::stdout().lock();
    match args.judge {
        Some(judge) if let Some(source) = judge.source() => out.write_all(source.as_bytes())?,
        Some(own) => describe(out, own)?,
        None => Judge::built_in()
            .iter()
            .try_for_each(|&judge| describe(out, judge))?,
    }
    Ok(())
}

fn describe(out: &mut impl Write, judge: Judge) -> io::Result<()> {
    writeln!(out, "{}: {}", judge.name, harmless(judge.shown_title()))?;
    write_paragraph(out, "  ", &harmless(&judge.describe()))
}
