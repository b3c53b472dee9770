//! The egui pass, into which screens and dialogs draw as ordinary systems.
//!
//! The set-up and workarounds for `bevy_egui` are in this file.

use bevy::asset::AssetEventSystems;
use bevy::camera::CameraOutputMode;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::render_resource::BlendState;
use bevy_egui::egui::{self, Event, Key, Ui};
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiFullOutput, EguiGlobalSettings, EguiInput, EguiPlugin,
    EguiPostUpdateSet, PrimaryEguiContext,
};

use super::dialog_stack::DialogStack;
use super::fallback_font::FallbackFonts;
use super::focus::{Focus, LastPass};
use super::keyboard::{Keyboard, scroll_to_focus, steer_in_menus};
use super::keys::ReadingKeys;
use super::phone::Layout;
use super::registry::Screens;
use super::stray_input::drop_stray_input;
use super::{accessibility_tree, menu_bar, notices, scripts, theme};
use crate::game::base::{ActionQueue, Clock, FrameSet, Mode, Presenting};
use crate::game::board::WindowBoard;
use crate::game::board::palette::{Palette, to_bevy};
use crate::game::store::Settings;

/// While presenting, it grows until it has only this many. At 1920 x 1080, small text is then 24 pixels.
const ROOM_WHILE_PRESENTING: Vec2 = Vec2::new(1096.0, 616.0);

const SMALLEST_SCALE: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    // Choosing among many bound textures is slow where the processor draws.
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    });
    app.world_mut()
        .resource_mut::<EguiGlobalSettings>()
        .auto_create_primary_context = false;
    // Or a glyph reaches the renderer a frame after its first use, and each new digit blinks.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );

    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, clear_only_once.in_set(FrameSet::Draw));
    let pass = (
        drop_repeated_modifiers,
        drop_stray_input,
        drop_the_games_keys,
        steer_in_menus,
        scroll_to_focus,
        scale_interface,
        apply_theme.run_if(has_look_changed),
        switch_boards_off,
        run_pass,
    );
    app.add_systems(
        Update,
        pass.chain().in_set(FrameSet::Input).after(ReadingKeys),
    );
    // The first pass took the keys and clicks, so this one only draws.
    app.add_systems(
        Update,
        (
            apply_theme.run_if(has_look_changed),
            switch_boards_off,
            run_pass,
        )
            .chain()
            .in_set(FrameSet::Refresh)
            .run_if(|queue: Res<ActionQueue>| queue.has_acted_this_frame()),
    );
}

fn spawn_camera(mut commands: Commands) {
    let mut context = EguiContext::default();
    theme::install(context.get_mut());
    context.get_mut().enable_accesskit();
    commands.spawn((
        Name::new("Interface"),
        // Bevy would clear the screen and blend this camera's picture onto it, since it is not the first.
        Camera {
            output_mode: CameraOutputMode::Write {
                blend_state: Some(BlendState::REPLACE),
                clear_color: ClearColorConfig::None,
            },
            ..default()
        },
        (
            Camera2d,
            RenderLayers::none(),
            Msaa::Off,
            Tonemapping::None,
            DebandDither::Disabled,
        ),
        // bevy_egui would run the pass in `PostUpdate`, and every click would show a frame late.
        (
            PrimaryEguiContext,
            context,
            EguiContextSettings {
                run_manually: true,
                ..default()
            },
        ),
    ));
}

/// bevy_egui 0.42 sends the modifiers every frame, so egui would never rest:
/// <https://github.com/vladbat00/bevy_egui/pull/505>.
fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    for event in std::mem::take(&mut input.events) {
        if let Event::ModifiersChanged(modifiers) = event {
            if modifiers == *known {
                continue;
            }
            *known = modifiers;
        }
        input.events.push(event);
    }
}

fn drop_the_games_keys(mut input: Single<&mut EguiInput>, focus: Focus) {
    if !focus.game_has_keyboard() {
        return;
    }
    input.events.retain(|event| match *event {
        // Tab, Space and the arrows must not also move the focus or press a button.
        Event::Key {
            key, pressed: true, ..
        } => key == Key::Escape,
        // A paste arrives as typed text, which a field that opens on it must not get again.
        Event::Text(_) => false,
        _ => true,
    });
}

fn scale_interface(
    mut context: Single<&mut EguiContext>,
    window: Single<&Window>,
    settings: Res<Settings>,
    presenting: Res<Presenting>,
    mode: Res<State<Mode>>,
) {
    // In steps of 5%, so that resizing the window does not set all the text anew each frame.
    let scale_that_leaves =
        |room: Vec2| ((window.size() / room).min_element() * 20.0).floor() / 20.0;
    let mut wanted = settings.interface_scale;
    if **presenting {
        wanted = wanted.max(scale_that_leaves(ROOM_WHILE_PRESENTING));
    }
    let layout = match mode.get() {
        // A phone checks a program on a page of its own.
        Mode::Check if cfg!(desktop) => Layout::Desktop,
        _ => Layout::for_window(egui::vec2(window.width(), window.height())),
    };
    let least_room = Vec2::from_array(layout.least_room().into());
    let scale = match layout {
        Layout::Desktop => wanted.min(scale_that_leaves(least_room)),
        // A finger's target shrinks only for want of width, and so not when a keyboard comes up.
        Layout::Upright | Layout::Sideways => wanted
            .min(scale_that_leaves(least_room))
            .max(scale_that_leaves(least_room.with_y(1.0)).min(1.0)),
    };
    layout.choose(context.get_mut());
    theme::size_targets(context.get_mut(), layout != Layout::Desktop);
    let scale = scale.max(SMALLEST_SCALE);
    context.get_mut().set_zoom_factor(scale);
}

fn has_look_changed(settings: Res<Settings>, presenting: Res<Presenting>) -> bool {
    settings.is_changed() || presenting.is_changed()
}

fn apply_theme(
    mut context: Single<&mut EguiContext>,
    mut clear_colour: ResMut<ClearColor>,
    settings: Res<Settings>,
    presenting: Res<Presenting>,
) {
    theme::choose(context.get_mut(), settings.theme, *presenting);
    clear_colour.0 = to_bevy(Palette::for_theme(settings.theme).background);
}

/// The boards and the interface draw on one picture, and a camera that clears, clears all of it.
fn clear_only_once(mut cameras: Query<&mut Camera>) {
    let active = cameras.iter().filter(|camera| camera.is_active);
    let first = active.map(|camera| camera.order).min();
    for mut camera in &mut cameras {
        camera.clear_color = if Some(camera.order) == first {
            ClearColorConfig::Default
        } else {
            ClearColorConfig::None
        };
    }
}

/// A pane switches on the board that it shows.
fn switch_boards_off(mut cameras: Query<&mut Camera, With<WindowBoard>>) {
    for mut camera in &mut cameras {
        camera.is_active = false;
    }
}

fn run_pass(world: &mut World) -> Result {
    let mut contexts = world.query::<(Entity, &mut EguiContext, &mut EguiInput)>();
    let (entity, mut context, mut input) = contexts.single_mut(world)?;
    let context = context.get_mut().clone();
    let mut input = input.take();
    // By the wall clock, one stalled frame would turn a tap into a long press.
    input.time = Some(world.resource::<Clock>().now);

    let mut result = Ok(());
    let mut output = context.run_ui(input, |ui| {
        world.resource_mut::<Keyboard>().begin_pass(ui.ctx());
        result = draw(world, ui);
        world.resource_mut::<Keyboard>().end_pass(ui.ctx());
        scripts::fix_drawn_text(ui.ctx());
        accessibility_tree::add_nodes(world, ui.ctx());
    });
    if let Some(tree) = &mut output.platform_output.accesskit_update {
        accessibility_tree::focus_the_board(tree);
        world.run_system_cached_with(accessibility_tree::introduce_dialog, tree)?;
    }

    world
        .resource_mut::<FallbackFonts>()
        .notice_text(&context, &output.shapes);
    world.insert_resource(LastPass {
        had_menu_open: context.any_popup_open(),
        was_typing: context.text_edit_focused(),
        had_focus: context.memory(|memory| memory.focused().is_some()),
    });
    let mut outputs = world.query::<&mut EguiFullOutput>();
    let mut frame_output = outputs.get_mut(world, entity)?;
    // This keeps the last pass's shapes, and every pass's textures and requests.
    frame_output.0.get_or_insert_default().append(output);
    result
}

fn draw(world: &mut World, ui: &mut Ui) -> Result {
    menu_bar::draw(world, ui)?;

    let mode = world.resource::<State<Mode>>().get();
    let screen = world.resource::<Screens>().0[mode];
    world.run_system_with(screen, &mut *ui)?;

    // Before the dialog, so that an Esc which closes that is not taken for them as well.
    world.run_system_cached_with(notices::draw, &mut *ui)?;
    if let Some(dialog) = world.resource::<DialogStack>().top() {
        world.run_system_with(dialog, ui)?;
    }
    Ok(())
}
