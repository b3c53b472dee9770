//! Turning arguments into what the game takes: to open its window, or to draw a PNG or a GIF.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use language::{Language, tr};
use puzzle::level::has_extension;

use super::args::WindowArgs;
use super::failure::Failure;
use super::input::{is_in_own_letters, levels_for_judge};
use super::render_args::{self, Overlay, RenderArgs};
use crate::game::{
    self, Appearance, FilmChoices, Launch, Layers, Medium, Mode, Render, SearchNotes, Theme,
};

pub(super) fn open_window(args: WindowArgs, language: Option<Language>) -> Result<(), Failure> {
    let case = args.case.map_or(1, NonZeroUsize::get);
    let (file, mazes) = match (args.file, args.judge) {
        // The game would save it in the usual letters, so it is opened as a copy.
        (Some(path), Some(judge)) if is_in_own_letters(&path, judge) => {
            let found = levels_for_judge(&path, judge)?;
            found.index_of(case, &path)?;
            (None, Some(found.into_numbered()))
        }
        (file, _) => (file, None),
    };
    let launch = Launch {
        file,
        case,
        mazes,
        mode: mode_named(&args.mode)?,
        legend: args.letters.legend()?,
        language,
    };
    if !args.test_window {
        return game::launch(&launch).map_err(Failure::other);
    }
    // So that the player's own files neither change the picture nor are changed.
    let folder = tempfile::tempdir()?;
    game::test_window(&launch, folder.path().to_owned()).map_err(Failure::other)?;
    Ok(writeln!(
        io::stdout(),
        "{}",
        tr!("The game draws in its window.")
    )?)
}

pub(super) fn choices_for_render(args: &RenderArgs) -> Result<Render, Failure> {
    let mode = match (&args.mode, args.option_for_searches()) {
        (Some(name), _) => mode_named(name)?,
        (None, Some(_)) => Mode::Explain,
        (None, None) => Mode::Watch,
    };
    check_for_pixels(args, mode)?;

    let overlays = match (&args.overlays[..], mode) {
        ([], Mode::Explain) => &[Overlay::Labels],
        ([], _) => &[Overlay::Route],
        (chosen, _) => chosen,
    };
    Ok(Render {
        mode,
        medium: if has_extension(&args.output, "png") {
            Medium::Png
        } else {
            Medium::Gif
        },
        time: args.tick.map(f64::from),
        film: FilmChoices {
            layers: Layers {
                route: overlays.contains(&Overlay::Route),
                ticks_left: overlays.contains(&Overlay::TicksLeft),
                best_routes: overlays.contains(&Overlay::BestRoutes),
            },
            algorithms: args.algorithm.clone(),
            program: None,
            origin: args.from.unwrap_or_default(),
            notes: SearchNotes {
                queue: args.queue,
                pseudocode: args.pseudocode,
            },
        },
        appearance: Appearance {
            theme: match args.theme {
                Some(render_args::Theme::Light) => Theme::Light,
                Some(render_args::Theme::Dark) | None => Theme::Dark,
            },
            has_labels: overlays.contains(&Overlay::Labels),
            size: args.size,
        },
    })
}

fn check_for_pixels(args: &RenderArgs, mode: Mode) -> Result<(), Failure> {
    let is_of_a_rescue = |overlay: &Overlay| !matches!(overlay, Overlay::Labels | Overlay::None);
    let refuse = |problem: &str| Err(Failure::Usage(problem.to_owned()));
    if args.blank {
        return refuse(tr!(
            "--blank is for an SVG; for a blank PNG, use --tick 0 --overlays none"
        ));
    }
    if args.algorithm.len() > 2 {
        return refuse(tr!("--algorithm takes one name or two"));
    }
    if args.program.is_some() && args.algorithm.len() > 1 {
        return refuse(tr!("beside --program, --algorithm takes one name"));
    }
    if let Some(option) = args.option_for_searches()
        && mode != Mode::Explain
    {
        return refuse(&tr!("{option} needs --mode explain"));
    }
    if mode == Mode::Explain && args.overlays.iter().any(is_of_a_rescue) {
        return refuse(tr!(
            "a search draws its own numbers and route, so --overlays takes only labels or none"
        ));
    }
    Ok(())
}

fn mode_named(name: &str) -> Result<Mode, Failure> {
    name.parse()
        .map_err(|_| Failure::Usage(tr!("there is no mode {name}")))
}
