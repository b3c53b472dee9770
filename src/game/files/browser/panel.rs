//! Drawing the game's own file dialog.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Align, Button, Frame, Layout, Response, ScrollArea, TextEdit, Ui};
use language::tr;

use super::state::{Browse, Browser, Entry};
use crate::game::board::icons;
use crate::game::files::save_place::file_name;
use crate::game::platform::ABILITIES;
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::phone::least_target;
use crate::game::ui::scrolling::scroll_to_on_focus;
use crate::game::ui::text_field::for_finger;
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, DialogCommandsExt, spoken, theme, widgets};

const ROW_HEIGHT: f32 = 30.0;

pub(super) fn draw(
    InMut(ui): InMut<Ui>,
    mut browser: ResMut<Browser>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, browser.request.title, 560.0, |ui| {
        if ABILITIES.has_users_folders {
            location(ui, &browser, &mut controls);
        } else {
            ui.label(theme::muted(tr!("Your levels, which this browser keeps")));
        }
        if let Some(click) = listing(ui, &browser.entries) {
            take_click(click, &mut browser, &mut controls);
        }
        name_field(ui, &mut browser);
        if let Some(problem) = &browser.problem {
            widgets::callout(ui, problem.to_string(), ui.colours().guard, 1);
        }
        let verb = match browser.request.to_write {
            Some(_) => tr!("Save"),
            None => tr!("Open"),
        };
        dialog::confirm_or_cancel(ui, verb)
    });
    match reply {
        Some(Reply::Chose(Confirmation::Confirm)) => controls.send(Browse::Confirm),
        Some(Reply::Chose(Confirmation::Cancel) | Reply::Dismissed) => {
            commands.close_dialog::<Browser>()
        }
        None => {}
    }
}

fn location(ui: &mut Ui, browser: &Browser, controls: &mut Controls) {
    ui.horizontal(|ui| {
        let mut shortcut = |glyph: &str, name: &str, folder: Option<&Path>| {
            let folder = folder.unwrap_or(&browser.folder).to_owned();
            let button = Button::new(theme::icon(glyph)).min_size(least_target(ui));
            controls.bind(ui.add(button), name, Browse::GoTo(folder));
        };
        shortcut(icons::ARROW_UP, tr!("Up a folder"), browser.folder.parent());
        shortcut(
            icons::HOUSE,
            tr!("a folder" => "Home"),
            browser.home.as_deref(),
        );
        ui.add(egui::Label::new(theme::muted(browser.folder.to_string_lossy())).truncate());
    });
}

struct Click {
    entry: Entry,
    is_double: bool,
}

fn listing(ui: &mut Ui, entries: &[Entry]) -> Option<Click> {
    let mut click = None;
    let frame = Frame::NONE
        .fill(ui.colours().background)
        .corner_radius(theme::RADIUS)
        .inner_margin(6);
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = dialog::room(ui, 220.0).min(270.0);
        let scroll = ScrollArea::vertical()
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        scroll.show_rows(
            ui,
            ROW_HEIGHT.max(least_target(ui).y),
            entries.len(),
            |ui, rows| {
                ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
                    for entry in &entries[rows] {
                        let response = row(ui, entry);
                        if response.clicked() {
                            click = Some(Click {
                                entry: entry.clone(),
                                is_double: response.double_clicked(),
                            });
                        }
                    }
                });
            },
        );
    });
    click
}

fn row(ui: &mut Ui, entry: &Entry) -> Response {
    let glyph = if entry.is_folder {
        icons::FOLDER
    } else {
        icons::FILE
    };
    let name = file_name(&entry.path);
    let response = ui.add(
        Button::new((theme::icon(glyph), &name))
            .frame_when_inactive(false)
            .truncate(),
    );
    widgets::name_button(&response, &name);
    scroll_to_on_focus(ui, &response, ROW_HEIGHT);
    response
}

fn take_click(click: Click, browser: &mut Browser, controls: &mut Controls) {
    if click.entry.is_folder {
        controls.send(Browse::GoTo(click.entry.path));
        return;
    }
    browser.typed = file_name(&click.entry.path);
    browser.wants_focus = true;
    if click.is_double {
        controls.send(Browse::Confirm);
    }
}

fn name_field(ui: &mut Ui, browser: &mut Browser) {
    let field = TextEdit::singleline(&mut browser.typed)
        .hint_text(if ABILITIES.has_users_folders {
            tr!("A name, or a whole path")
        } else {
            tr!("A name")
        })
        .margin(8)
        .desired_width(f32::INFINITY);
    let mut field = for_finger(ui, field).show(ui);
    spoken::name(&field.response, tr!("File name"));
    if field.response.changed() {
        browser.problem = None;
    }
    if browser.wants_focus && !ui.is_sizing_pass() {
        browser.wants_focus = false;
        field.response.request_focus();
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(browser.typed.chars().count()));
        field.state.cursor.set_char_range(Some(all));
        field.state.store(ui.ctx(), field.response.id);
    }
}
