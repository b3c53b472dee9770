//! The bar along the top: the menus, a tab for each mode and the level's name.

use bevy::prelude::*;
use bevy_egui::egui::containers::menu::{self, MenuConfig};
use bevy_egui::egui::{
    self, Align, Align2, Button, Color32, Frame, Layout, Margin, MenuBar, Panel, Popup, Rect,
    Sense, Ui, UiBuilder, pos2, vec2,
};
use language::{Phrase, phrase, tr};

use super::controls::Controls;
use super::phone::{BAR_HEIGHT, COLUMN_WIDTH, FINGER, is_phone, is_upright};
use super::registry::MenuEntries;
use super::theme::Themed;
use super::topic::Topic;
use super::{spoken, theme, widgets};
use crate::game::base::{Mode, SetMode};
use crate::game::board::{fonts, icons};
use crate::game::document::{Document, TurnPage};

const OPACITY_IN_PLAY: f32 = 0.45;

struct Menu {
    name: Phrase,
    /// A line stands between one and the next.
    sections: &'static [&'static [Topic]],
}

const MENUS: [Menu; 4] = {
    use Topic::*;
    [
        Menu {
            name: phrase!("File"),
            sections: &[
                &[NewLevel, Open],
                &[Save, Export],
                &[History, Clipboard],
                &[Settings, Quit],
            ],
        },
        Menu {
            name: phrase!("Levels"),
            sections: &[&[Modes], &[Campaign], &[Puzzles], &[Progress]],
        },
        Menu {
            name: phrase!("View"),
            sections: &[&[Framing], &[FullScreen, Sound]],
        },
        Menu {
            name: phrase!("Help"),
            sections: &[&[Rules, Lessons], &[About]],
        },
    ]
};

pub(super) fn draw(world: &mut World, ui: &mut Ui) -> Result {
    if is_phone(ui) {
        return draw_for_phone(world, ui);
    }
    let frame = Frame::NONE
        .fill(ui.colours().panel)
        .inner_margin(Margin::symmetric(10, 9));
    let panel = Panel::top("menu bar")
        .exact_size(48.0)
        .resizable(false)
        .frame(frame);
    panel.show(ui, |ui| draw_contents(world, ui)).inner
}

fn draw_contents(world: &mut World, ui: &mut Ui) -> Result {
    let bar = ui.max_rect();
    // While someone plays, the tools step back until the pointer or the keyboard comes for them.
    let is_playing = world.resource::<State<Mode>>().tab() == Mode::Play;
    let is_wanted = ui.rect_contains_pointer(bar.expand(10.0))
        || Popup::is_any_open(ui.ctx())
        || ui.memory(|memory| memory.focused().is_some());
    if is_playing && !is_wanted {
        ui.set_opacity(OPACITY_IN_PLAY);
    }
    let menu_bar = MenuBar::new()
        .style(menu_style)
        .config(MenuConfig::new().style(menu_style));
    let menus_end = menu_bar.ui(ui, |ui| menus(world, ui)).inner?;

    let width = (bar.width() * 0.38).min(368.0);
    let left = (bar.center().x - width / 2.0).max(menus_end + 6.0);
    let tabs = Rect::from_min_size(pos2(left, bar.center().y - 16.0), vec2(width, 32.0));
    world.run_system_cached_with(
        mode_tabs,
        &mut ui.new_child(UiBuilder::new().max_rect(tabs)),
    )?;

    ui.set_opacity(1.0);
    let rest = bar.with_min_x((tabs.right() + 10.0).min(bar.right()));
    let from_the_right = UiBuilder::new()
        .max_rect(rest)
        .layout(Layout::right_to_left(Align::Center));
    Ok(world.run_system_cached_with(level_name, &mut ui.new_child(from_the_right))?)
}

/// One menu that holds all four, and the tabs beside it. The level's name is over the board.
fn draw_for_phone(world: &mut World, ui: &mut Ui) -> Result {
    let filled = |ui: &Ui, panel: Panel, size: f32| {
        let frame = Frame::NONE.fill(ui.colours().panel);
        let panel = panel.exact_size(size).resizable(false);
        panel.show_separator_line(false).frame(frame)
    };
    let holder = if is_upright(ui) {
        filled(ui, Panel::top("phone's menu bar"), BAR_HEIGHT)
    } else {
        filled(ui, Panel::right("phone's column"), COLUMN_WIDTH)
    };
    let shown = holder.show(ui, |ui| -> Result {
        let room = ui.max_rect();
        let bar = room
            .with_max_y(room.top() + BAR_HEIGHT)
            .shrink2(vec2(8.0, 4.0));
        let (button, tabs) = bar.split_left_right_at_x(bar.left() + FINGER + 6.0);
        one_menu(world, &mut ui.new_child(UiBuilder::new().max_rect(button)))?;
        let mut tabs = ui.new_child(UiBuilder::new().max_rect(tabs));
        Ok(world.run_system_cached_with(mode_tabs, &mut tabs)?)
    });
    shown.inner?;

    let (height, layout) = if world.resource::<Document>().page_count() > 1 {
        (FINGER + 4.0, Layout::right_to_left(Align::Center))
    } else {
        (26.0, Layout::left_to_right(Align::Center))
    };
    let shown = filled(ui, Panel::top("phone's level name"), height).show(ui, |ui| {
        let row = ui.max_rect().shrink2(vec2(6.0, 0.0));
        let mut row = ui.new_child(UiBuilder::new().max_rect(row).layout(layout));
        world.run_system_cached_with(level_name, &mut row)
    });
    Ok(shown.inner?)
}

fn one_menu(world: &mut World, ui: &mut Ui) -> Result {
    let button = Button::new(theme::icon(icons::LIST).size(22.0)).frame_when_inactive(false);
    let response = ui.add_sized([FINGER, FINGER], button);
    widgets::name_button(&response, tr!("Menu"));
    spoken::mark_menu(&response);
    let shown = Popup::menu(&response).style(menu_style).show(|ui| {
        widgets::scrolling_menu(ui, |ui| {
            // On a phone, people come to play.
            let [file, levels, view, help] = &MENUS;
            for menu in [levels, file, view, help] {
                ui.add_space(12.0);
                widgets::heading(ui, menu.name.text());
                entries(world, ui, menu)?;
            }
            Ok(())
        })
    });
    shown.map_or(Ok(()), |shown| shown.inner)
}

fn menu_style(style: &mut egui::Style) {
    menu::menu_style(style);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.item_spacing.y = 0.0;
}

/// Returns where they end on the right.
fn menus(world: &mut World, ui: &mut Ui) -> Result<f32> {
    ui.spacing_mut().item_spacing.x = 0.0;
    let mut end = 0.0;
    for menu in &MENUS {
        let shown = ui.menu_button(menu.name.text(), |ui| {
            widgets::scrolling_menu(ui, |ui| entries(world, ui, menu))
        });
        spoken::mark_menu(&shown.response);
        shown.inner.transpose()?;
        end = shown.response.rect.right();
    }
    Ok(end)
}

fn entries(world: &mut World, ui: &mut Ui, menu: &Menu) -> Result {
    for (index, topics) in menu.sections.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        let registered = world.resource::<MenuEntries>();
        let panels: Vec<_> = topics
            .iter()
            .flat_map(|&topic| registered.on(topic))
            .collect();
        for panel in panels {
            world.run_system_with(panel, &mut *ui)?;
        }
    }
    Ok(())
}

fn mode_tabs(InMut(ui): InMut<Ui>, current: Res<State<Mode>>, mut controls: Controls) {
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, 9, ui.colours().background);
    let size = vec2(rect.width() / Mode::tabs().count() as f32, rect.height());
    for (index, mode) in Mode::tabs().enumerate() {
        let tab =
            Rect::from_min_size(rect.min + vec2(size.x * index as f32, 0.0), size).shrink(3.0);
        let response = ui.interact(tab.expand(3.0), ui.id().with(mode), Sense::click());
        let (fill, ink) = if current.tab() == mode {
            (ui.colours().team, ui.colours().background)
        } else if response.hovered() {
            (ui.colours().line, ui.colours().text)
        } else {
            (Color32::TRANSPARENT, ui.colours().muted)
        };
        ui.painter().rect_filled(tab, 7, fill);
        ui.painter().text(
            tab.center(),
            Align2::CENTER_CENTER,
            mode,
            fonts::bold(theme::BODY),
            ink,
        );
        spoken::mark_chosen(&response, current.tab() == mode);
        controls.bind(response, &mode.to_string(), SetMode(mode));
    }
}

/// Laid out from the right, with a way through the mazes of a file that has several.
fn level_name(InMut(ui): InMut<Ui>, document: Res<Document>, mut controls: Controls) {
    let number = document.place_in_set().1 + 1;
    let total = document.page_count();
    ui.add_space(6.0);
    if total > 1 {
        controls.icon_if(
            ui,
            number < total,
            icons::CARET_RIGHT,
            tr!("Next maze"),
            TurnPage::Forward,
        );
        ui.label(tr!("{number} of {total}"));
        controls.icon_if(
            ui,
            number > 1,
            icons::CARET_LEFT,
            tr!("Previous maze"),
            TurnPage::Back,
        );
    }
    ui.add(egui::Label::new(theme::strong(document.title(), theme::BODY)).truncate());
}
