//! Exporting a picture or an animation from the game.

use std::collections::HashMap;

use bevy::ecs::system::SystemId;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;
use print::Answers;
use tasks::printing::DrawSvg;

use super::film::FilmMaker;
use super::render::{Appearance, Export, Exported, Medium};
use super::rescue_film::RescueFilm;
use super::writing::Exporting;
use crate::game::base::{Jobs, Mode};
use crate::game::board::rescue::Layers;
use crate::game::document::Document;
use crate::game::files::{AskForFile, FileToWrite, SavePlace};
use crate::game::platform::background;
use crate::game::store::Settings;
use crate::game::ui::{Controls, DialogCommandsExt, Topic, UiAppExt, widgets};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Films>();
    app.add_observer(ask_where)
        .add_observer(start_film)
        .add_observer(start_drawing);
    app.add_menu_entries(Topic::Export, menu);
}

/// What a mode is showing.
pub struct OnScreen {
    pub film: FilmMaker,
    pub time: f64,
    pub has_labels: bool,
}

#[derive(Resource, Default)]
struct Films(HashMap<Mode, SystemId<(), OnScreen>>);

pub trait ExportAppExt {
    /// Without this, a mode exports the best rescue.
    fn add_film<M>(&mut self, mode: Mode, on_screen: impl IntoSystem<(), OnScreen, M> + 'static);
}

impl ExportAppExt for App {
    fn add_film<M>(&mut self, mode: Mode, on_screen: impl IntoSystem<(), OnScreen, M> + 'static) {
        let system = self.register_system(on_screen);
        self.world_mut()
            .resource_mut::<Films>()
            .0
            .insert(mode, system);
    }
}

#[derive(Event, Clone, Copy, PartialEq)]
enum ExportAs {
    Film(Medium),
    Drawing(Answers),
}

#[derive(Event, Clone)]
struct StartFilm {
    medium: Medium,
    place: SavePlace,
}

#[derive(Event, Clone)]
struct StartDrawing {
    answers: Answers,
    place: SavePlace,
}

fn menu(InMut(ui): InMut<Ui>, mode: Res<State<Mode>>, mut controls: Controls) {
    // A picture of the rescue would give away the answer to the level being played.
    let may_show_answer = !mode.hides_answer();
    widgets::submenu(ui, tr!("Export a picture"), |ui| {
        controls.button_if(
            ui,
            may_show_answer,
            tr!("This moment as PNG…"),
            ExportAs::Film(Medium::Png),
        );
        controls.button_if(
            ui,
            may_show_answer,
            tr!("The whole run as GIF…"),
            ExportAs::Film(Medium::Gif),
        );
        controls.button(
            ui,
            tr!("The blank maze as SVG…"),
            ExportAs::Drawing(Answers::Hidden),
        );
        controls.button_if(
            ui,
            may_show_answer,
            tr!("The solved maze as SVG…"),
            ExportAs::Drawing(Answers::Shown),
        );
    });
}

fn ask_where(action: On<ExportAs>, document: Res<Document>, mut commands: Commands) {
    let request = match *action {
        ExportAs::Film(medium) => {
            let (title, extension) = match medium {
                Medium::Png => (tr!("Export a picture"), "png"),
                Medium::Gif => (tr!("Export an animation"), "gif"),
            };
            AskForFile::to_export(title, FileToWrite::Other(extension), move |place| {
                StartFilm { medium, place }
            })
        }
        ExportAs::Drawing(answers) => {
            let ending = match answers {
                Answers::Hidden => "",
                Answers::Shown => "-solved",
            };
            AskForFile::to_export(
                tr!("Export a drawing"),
                FileToWrite::Other("svg"),
                move |place| StartDrawing { answers, place },
            )
            .suggesting(&document.level().name, ending)
        }
    };
    commands.trigger(request);
}

fn start_film(action: On<StartFilm>, mut commands: Commands) {
    let StartFilm { medium, place } = action.event().clone();
    commands.queue(move |world: &mut World| -> Result {
        let OnScreen {
            film,
            time,
            has_labels,
        } = on_screen(world)?;
        let export = Export {
            level: world.resource::<Document>().level().clone(),
            film,
            medium,
            time: (medium == Medium::Png).then_some(time),
            appearance: Appearance {
                theme: world.resource::<Settings>().theme,
                has_labels,
                size: None,
            },
        };
        let job = world
            .resource::<Jobs>()
            .start_async(async |work| export.render(work).await);
        // A film shows only what the screen already does.
        world.commands().open_dialog(Exporting {
            place,
            job,
            reveals: Vec::new(),
        });
        Ok(())
    });
}

fn on_screen(world: &mut World) -> Result<OnScreen> {
    let mode = world.resource::<State<Mode>>().get();
    match world.resource::<Films>().0.get(mode).copied() {
        Some(system) => Ok(world.run_system(system)?),
        None => Ok(OnScreen {
            film: RescueFilm::of_bare_maze(Layers::default()),
            time: 0.0,
            has_labels: false,
        }),
    }
}

fn start_drawing(
    action: On<StartDrawing>,
    document: Res<Document>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let StartDrawing { answers, place } = action.event().clone();
    let level = document.for_print(document.level());
    let reveals = match answers {
        Answers::Hidden => Vec::new(),
        Answers::Shown => vec![level.clone()],
    };
    let job = jobs.start_async(async move |work| {
        let svg = background::run(&DrawSvg { level, answers }, work).await??;
        Ok(Exported {
            bytes: svg.into_bytes(),
            note: None,
        })
    });
    commands.open_dialog(Exporting {
        place,
        job,
        reveals,
    });
}
