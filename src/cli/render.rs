//! `angel-rescue render`.

use language::tr;
use print::{self, Answers};
use puzzle::level::{Level, has_extension};

use super::failure::Failure;
use super::input::{all_levels, one_level};
use super::progress::with_bar;
use super::render_args::RenderArgs;

pub(super) fn run(args: &RenderArgs) -> Result<(), Failure> {
    let has = |extension| has_extension(&args.output, extension);
    if has("svg") {
        write_svg(args)
    } else if has("png") || has("gif") {
        write_pixels(args)
    } else {
        Err(Failure::Usage(tr!(
            "{path} must end in .png, .gif or .svg",
            path = args.output.display()
        )))
    }
}

fn read_level(args: &RenderArgs) -> Result<Level, Failure> {
    let found = all_levels(&args.file, &args.letters.legend()?)?;
    one_level(&found, &args.file, args.case)
}

fn write_svg(args: &RenderArgs) -> Result<(), Failure> {
    args.check_for_svg()?;
    let level = read_level(args)?;
    let answers = if args.blank {
        Answers::Hidden
    } else {
        Answers::Shown
    };
    let svg = with_bar(|work| print::picture(&level, answers, work))?;
    args.writing.write(&args.output, svg)
}

#[cfg(feature = "game")]
fn write_pixels(args: &RenderArgs) -> Result<(), Failure> {
    let mut render = super::graphics::choices_for_render(args)?;
    let level = read_level(args)?;
    if let Some(source) = &args.program {
        let subject = check::Subject::of(vec![source.into()]);
        // Traced here first, so that a program that cannot be followed is an error and not an empty picture.
        let (tracer, _) = super::trace::follow(subject, check::Judge::default(), &level.maze)?;
        render.film.program = Some(tracer.into());
    }
    let exported =
        with_bar(|work| crate::game::render(level, render, work)).map_err(Failure::other)?;
    args.writing.write(&args.output, exported.bytes)?;
    if let Some(note) = exported.note {
        super::failure::tell(note);
    }
    Ok(())
}

#[cfg(not(feature = "game"))]
fn write_pixels(_: &RenderArgs) -> Result<(), Failure> {
    Err(Failure::other(tr!(
        "this build has no graphics, so it draws only SVG"
    )))
}
