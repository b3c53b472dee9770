//! The form that asks what kind of puzzle to make.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{Key, TextEdit, Ui};
use language::{phrase, plural, tr};
use puzzle::generate::{MOST_GENERATED_KEYS, Recipe, Style, fresh_seed};
use puzzle::warden;

use super::generator::Generate;
use crate::game::base::{Mode, PuzzleKind};
use crate::game::document::Document;
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::text_field::for_finger;
use crate::game::ui::theme::Themed;
use crate::game::ui::{
    Controls, DialogAppExt, DialogCommandsExt, Topic, UiAppExt, spoken, theme, widgets,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastRecipes>();
    app.add_observer(open)
        .add_observer(remember)
        .add_dialog::<Form, _>(draw);
    app.keys(Scope::Everywhere(Topic::Puzzles), phrase!("New puzzle"))
        .bind(Chord::key(Key::G).ctrl(), ShowGenerator);
    app.add_menu_entries(Topic::Puzzles, menu);
}

#[derive(Event, Clone, PartialEq)]
pub struct ShowGenerator;

#[derive(Resource, Default)]
struct LastRecipes(HashMap<PuzzleKind, Recipe>);

impl LastRecipes {
    fn of(&self, kind: PuzzleKind) -> Recipe {
        let (rows, cols) = match kind {
            PuzzleKind::Rescue => (13, 17),
            PuzzleKind::Warden => warden::USUAL_SIZE,
        };
        let first = Recipe {
            rows,
            cols,
            style: Style::Rooms,
            difficulty: 3,
            seed: 0,
            keys: 0,
        };
        self.0.get(&kind).copied().unwrap_or(first)
    }
}

#[derive(Resource)]
struct Form {
    kind: PuzzleKind,
    recipe: Recipe,
    typed_seed: String,
}

impl Form {
    /// The seed, which is `None` for a surprise; or what is wrong with the form.
    fn checked_seed(&self) -> Result<Option<u64>, String> {
        let size_check = match self.kind {
            PuzzleKind::Rescue => self.recipe.check(),
            PuzzleKind::Warden => warden::check_recipe(&self.recipe),
        };
        size_check.map_err(|fault| tr!("Not at this size: {fault}."))?;
        let typed = self.typed_seed.trim();
        if typed.is_empty() {
            return Ok(None);
        }
        let seed = typed
            .parse()
            .map_err(|_| tr!("A seed is a whole number, such as 1242."))?;
        Ok(Some(seed))
    }
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("New puzzle…"), ShowGenerator);
}

fn open(
    _: On<ShowGenerator>,
    mode: Res<State<Mode>>,
    document: Res<Document>,
    last: Res<LastRecipes>,
    mut commands: Commands,
) {
    let kind = PuzzleKind::of(document.level());
    let mut recipe = last.of(kind);
    if *mode == Mode::Edit {
        recipe.rows = document.maze().rows();
        recipe.cols = document.maze().cols();
    }
    commands.open_dialog(Form {
        kind,
        recipe,
        typed_seed: String::new(),
    });
}

fn remember(request: On<Generate>, mut last: ResMut<LastRecipes>) {
    last.0.insert(request.kind, request.recipe);
}

fn draw(
    InMut(ui): InMut<Ui>,
    mode: Res<State<Mode>>,
    last: Res<LastRecipes>,
    mut form: ResMut<Form>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, tr!("New puzzle"), 420.0, |ui| {
        let mut kind = form.kind;
        widgets::heading(ui, tr!("Puzzle"));
        ui.horizontal(|ui| {
            widgets::options(
                ui,
                &mut kind,
                PuzzleKind::ALL.map(|kind| (kind, kind.name())),
            )
        });
        if kind != form.kind {
            let Recipe { rows, cols, .. } = form.recipe;
            form.kind = kind;
            form.recipe = last.of(kind);
            if *mode == Mode::Edit {
                form.recipe = Recipe {
                    rows,
                    cols,
                    ..form.recipe
                };
            }
        }
        recipe_fields(ui, kind, &mut form.recipe);
        widgets::heading(ui, tr!("Seed"));
        let seed = TextEdit::singleline(&mut form.typed_seed)
            .hint_text(tr!("A number, or empty for a surprise"))
            .margin(6)
            .desired_width(f32::INFINITY);
        spoken::name(&ui.add(for_finger(ui, seed)), tr!("Seed"));
        if let Err(problem) = form.checked_seed() {
            widgets::callout(ui, problem, ui.colours().guard, 1);
        }
        dialog::confirm_or_cancel(ui, tr!("Generate"))
    });
    match reply {
        Some(Reply::Chose(Confirmation::Confirm)) => {
            if let Ok(seed) = form.checked_seed() {
                controls.send(Generate {
                    kind: form.kind,
                    recipe: Recipe {
                        seed: seed.unwrap_or_else(fresh_seed),
                        ..form.recipe
                    },
                });
                commands.close_dialog::<Form>();
            }
        }
        Some(Reply::Chose(Confirmation::Cancel) | Reply::Dismissed) => {
            commands.close_dialog::<Form>()
        }
        None => {}
    }
}

fn recipe_fields(ui: &mut Ui, kind: PuzzleKind, recipe: &mut Recipe) {
    widgets::heading(ui, tr!("Style"));
    ui.horizontal_wrapped(|ui| {
        widgets::options(
            ui,
            &mut recipe.style,
            Style::ALL.map(|style| (style, style.shown_name())),
        )
    });

    if kind == PuzzleKind::Rescue {
        widgets::heading(ui, tr!("for doors" => "Keys"));
        let counts = (0..=MOST_GENERATED_KEYS).map(|keys| {
            (
                keys,
                if keys == 0 {
                    tr!("no keys" => "None").to_owned()
                } else {
                    plural!("{n} key", "{n} keys", keys)
                },
            )
        });
        ui.horizontal_wrapped(|ui| widgets::options(ui, &mut recipe.keys, counts));
    }

    widgets::heading(ui, tr!("Difficulty"));
    ui.horizontal(|ui| {
        for difficulty in 1..=5 {
            let option =
                widgets::option(ui, difficulty.to_string(), difficulty == recipe.difficulty);
            let response = ui.add_sized([44.0, 30.0], option);
            if response.clicked() {
                recipe.difficulty = difficulty;
            }
        }
    });
    ui.label(theme::muted(match kind {
        PuzzleKind::Rescue if recipe.keys > 0 => describe_difficulty_with_keys(recipe.difficulty),
        PuzzleKind::Rescue => describe_rescue_difficulty(recipe.difficulty),
        PuzzleKind::Warden => warden::describe_difficulty(recipe.difficulty),
    }));

    widgets::heading(ui, tr!("Size"));
    widgets::size_fields(ui, &mut recipe.rows, &mut recipe.cols);
}

fn describe_rescue_difficulty(difficulty: u8) -> &'static str {
    match difficulty {
        ..=1 => tr!("No traps: counting carefully is enough."),
        2 => tr!("One rule of thumb fails."),
        3 => tr!("Every walk with the fewest steps misses par."),
        4 => tr!("Three rules of thumb fail, and two routes come close."),
        5.. => tr!("One way to par, among five or more that come close."),
    }
}

fn describe_difficulty_with_keys(difficulty: u8) -> &'static str {
    match difficulty {
        ..=1 => tr!("Find the keys, and open the doors."),
        2 => tr!("The best route doubles back."),
        3 => tr!("Going for the nearest key misses par."),
        4 => tr!("The best route comes back past a beaten guard."),
        5.. => tr!("One fight pays off only on the way back."),
    }
}
