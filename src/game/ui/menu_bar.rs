//! The bar along the top: the menus, a tab for each mode and the level's name.

use bevy::prelude::*;
use bevy_egui::egui::containers::menu::{self, MenuConfig};
use bevy_egui::egui::{
    self, Align, Align2, Color32, Frame, Layout, Margin, MenuBar, Panel, Rect, Sense, Ui,
    UiBuilder, pos2, vec2,
};
use egui_phosphor::regular as icons;

use super::controls::Controls;
use super::registry::MenuEntries;
use super::theme;
use super::theme::Themed;
use super::topic::Topic;
use crate::game::base::{Mode, SetMode};
use crate::game::board::fonts;
use crate::game::document::{Document, TurnPage};

struct Menu {
    name: &'static str,
    /// A line stands between one and the next.
    sections: &'static [&'static [Topic]],
}

const MENUS: [Menu; 4] = {
    use Topic::*;
    [
        Menu {
            name: "File",
            sections: &[
                &[NewLevel, Open],
                &[Save, Export],
                &[History, Clipboard],
                &[Settings, Quit],
            ],
        },
        Menu {
            name: "Levels",
            sections: &[&[Modes], &[Campaign], &[Puzzles]],
        },
        Menu {
            name: "View",
            sections: &[&[Framing], &[FullScreen, Sound]],
        },
        Menu {
            name: "Help",
            sections: &[&[Rules, Lessons], &[About]],
        },
    ]
};

pub(super) fn draw(world: &mut World, ui: &mut Ui) -> Result {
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

    let rest = bar.with_min_x((tabs.right() + 10.0).min(bar.right()));
    let from_the_right = UiBuilder::new()
        .max_rect(rest)
        .layout(Layout::right_to_left(Align::Center));
    Ok(world.run_system_cached_with(level_name, &mut ui.new_child(from_the_right))?)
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
        let shown = ui.menu_button(menu.name, |ui| entries(world, ui, menu));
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
        let response = ui.interact(tab, ui.id().with(mode), Sense::CLICK);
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
        controls.bind(response, &mode.to_string(), SetMode(mode));
    }
}

/// Laid out from the right, with a way through the mazes of a file that has several.
fn level_name(InMut(ui): InMut<Ui>, document: Res<Document>, mut controls: Controls) {
    let number = document.opening().index + 1;
    let total = document.opening().levels.len();
    ui.add_space(6.0);
    if total > 1 {
        controls.icon_if(
            ui,
            number < total,
            icons::CARET_RIGHT,
            "Next maze",
            TurnPage::Forward,
        );
        ui.label(format!("{number} of {total}"));
        controls.icon_if(
            ui,
            number > 1,
            icons::CARET_LEFT,
            "Previous maze",
            TurnPage::Back,
        );
    }
    ui.add(egui::Label::new(theme::strong(document.title(), theme::BODY)).truncate());
}
