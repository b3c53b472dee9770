//! The shelf of the user's own levels: a search, the folders, and a card for each file.

use std::ops::Range;
use std::path::{Path, PathBuf};

use bevy_egui::egui::{
    Align, Button, Label, Layout, Popup, Rect, Response, ScrollArea, TextEdit, Ui, WidgetInfo,
    WidgetType, vec2,
};
use language::tr;

use super::changes::{Change, ChangeFile};
use super::deleting::AskToDelete;
use super::entry::Entry;
use super::finding::{Found, MOST_LISTED, OwnLevels};
use super::renaming::AskForName;
use crate::game::board::icons;
use crate::game::document::one_line;
use crate::game::files::file_name;
use crate::game::library::card;
use crate::game::library::grid::{Columns, steer_focus};
use crate::game::platform::{ABILITIES, Download, disk};
use crate::game::store::{ChangeSetting, LevelOrder, Progress};
use crate::game::ui::phone::{is_phone, is_upright, least_target};
use crate::game::ui::text_field::for_finger;
use crate::game::ui::{Controls, dialog, theme, widgets};

/// Where the user is looking.
#[derive(Default)]
pub struct OwnShelf {
    /// Counted from the levels folder.
    folder: PathBuf,
    search: String,
}

#[derive(Clone, Copy)]
enum Item<'a> {
    Folder(&'a Path),
    File(&'a Entry),
}

/// Returns the file that was picked, if any.
pub fn draw(
    ui: &mut Ui,
    shelf: &mut OwnShelf,
    own: &OwnLevels,
    order: LevelOrder,
    progress: &Progress,
    controls: &mut Controls,
) -> Option<PathBuf> {
    top_row(ui, shelf, order, controls);
    let items = own
        .found
        .as_ref()
        .map_or(Vec::new(), |found| shelf.items(found));
    let columns = Columns::within(ui);
    let rows: Vec<&[Item]> = items.chunks(columns.count).collect();

    let mut shown = Vec::new();
    let mut draw_rows = |ui: &mut Ui, in_view: Range<usize>| {
        if items.is_empty() {
            ui.label(theme::muted(shelf.why_empty(own)));
        }
        for row in &rows[in_view] {
            ui.horizontal(|ui| {
                for &item in *row {
                    shown.push((item, draw_item(ui, item, columns.width, progress, controls)));
                }
            });
        }
    };
    if is_phone(ui) {
        // They scroll with the whole dialog, since a finger could not tell the two apart.
        draw_rows(ui, 0..rows.len());
    } else {
        // There may be thousands, so only those in view are laid out.
        let room = dialog::room(ui, 88.0);
        ScrollArea::vertical()
            .id_salt((&shelf.folder, &shelf.search))
            .auto_shrink(false)
            .max_height(room)
            .min_scrolled_height(room)
            .show_rows(ui, card::HEIGHT, rows.len(), draw_rows);
    }
    if own.found.as_ref().is_some_and(Found::is_cut_short) {
        ui.label(theme::muted(tr!(
            "Only the first {MOST_LISTED} files are listed."
        )));
    }

    let responses: Vec<Response> = shown.iter().map(|(_, response)| response.clone()).collect();
    steer_focus(ui, &responses);
    match shown.iter().find(|(_, response)| response.clicked())?.0 {
        Item::File(entry) => Some(entry.path.clone()),
        Item::Folder(folder) => {
            shelf.folder = folder.to_owned();
            None
        }
    }
}

impl OwnShelf {
    /// A search goes through every folder.
    fn items<'a>(&self, found: &'a Found) -> Vec<Item<'a>> {
        let search = self.search.trim().to_lowercase();
        if !search.is_empty() {
            return found
                .entries
                .iter()
                .filter(|entry| entry.matches(&search))
                .map(Item::File)
                .collect();
        }
        let folders = found
            .folders
            .iter()
            .filter(|folder| folder.parent() == Some(&self.folder));
        let files = found
            .entries
            .iter()
            .filter(|entry| entry.folder == self.folder);
        folders
            .map(|folder| Item::Folder(folder))
            .chain(files.map(Item::File))
            .collect()
    }

    fn is_in_a_folder(&self) -> bool {
        !self.folder.as_os_str().is_empty() && self.search.trim().is_empty()
    }

    fn why_empty(&self, own: &OwnLevels) -> &'static str {
        if own.found.is_none() {
            tr!("Looking…")
        } else if !self.search.trim().is_empty() {
            tr!("No name, author or file name has those words.")
        } else if !self.folder.as_os_str().is_empty() {
            tr!("This folder is empty.")
        } else if !ABILITIES.has_users_folders {
            tr!("Levels and packs that you save will be here. File > New level starts one.")
        } else {
            tr!("Levels and packs that you save or open will be here. File > New level starts one.")
        }
    }
}

fn top_row(ui: &mut Ui, shelf: &mut OwnShelf, order: LevelOrder, controls: &mut Controls) {
    ui.horizontal(|ui| {
        let search = TextEdit::singleline(&mut shelf.search)
            .hint_text(tr!("Search"))
            .margin(vec2(8.0, 7.0))
            .desired_width(if is_upright(ui) { 76.0 } else { 200.0 });
        let search = ui.add(for_finger(ui, search));
        search.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, tr!("Search")));

        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let mut chosen = order;
            widgets::options(
                ui,
                &mut chosen,
                [
                    (LevelOrder::Size, tr!("Size")),
                    (LevelOrder::Newest, tr!("Newest")),
                    (LevelOrder::Name, tr!("Name")),
                ],
            );
            if chosen != order {
                controls.send(ChangeSetting::LevelOrder(chosen));
            }
            if !is_upright(ui) {
                ui.label(theme::muted(tr!("Order by")));
            }
            if !is_upright(ui) {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| way_up(ui, shelf));
            }
        });
    });
    if is_upright(ui) && shelf.is_in_a_folder() {
        ui.horizontal(|ui| way_up(ui, shelf));
    }
}

fn way_up(ui: &mut Ui, shelf: &mut OwnShelf) {
    if !shelf.is_in_a_folder() {
        return;
    }
    let up = ui.add(Button::new(theme::icon(icons::ARROW_BEND_LEFT_UP)).min_size(least_target(ui)));
    widgets::name_button(&up, tr!("Up a folder"));
    ui.add(Label::new(theme::strong(shelf.folder.to_string_lossy(), theme::BODY)).truncate());
    if up.on_hover_text(tr!("Up a folder")).clicked() {
        shelf.folder.pop();
    }
}

fn draw_item(
    ui: &mut Ui,
    item: Item,
    width: f32,
    progress: &Progress,
    controls: &mut Controls,
) -> Response {
    let entry = match item {
        Item::Folder(path) => return card::draw_folder(ui, width, &one_line(&file_name(path))),
        Item::File(entry) => entry,
    };
    let response = match &entry.card {
        Ok(card) => card
            .draw(ui, width, progress)
            .on_hover_text(entry.path.to_string_lossy()),
        Err(fault) => card::draw_unreadable(ui, width, &entry.name).on_hover_text(fault),
    };
    menu(ui, entry, &response, controls);
    response
}

/// Behind a button in the card's corner, and the right mouse button.
fn menu(ui: &mut Ui, entry: &Entry, card: &Response, controls: &mut Controls) {
    let mut entries = |ui: &mut Ui| {
        let path = || entry.path.clone();
        if disk::own_bin().is_some_and(|bin| entry.path.starts_with(bin)) {
            controls.button(ui, tr!("Put back"), ChangeFile(path(), Change::PutBack));
            controls.button(ui, tr!("Delete for good…"), AskToDelete(path()));
            return;
        }
        controls.button_if(
            ui,
            entry.card.is_ok(),
            tr!("Rename…"),
            AskForName {
                path: path(),
                name: entry.full_name.clone(),
            },
        );
        controls.button(ui, tr!("Duplicate"), ChangeFile(path(), Change::Duplicate));
        if let Some(download) = Download::named(file_name(&path())) {
            controls.button(
                ui,
                tr!("Download"),
                ChangeFile(path(), Change::Download(download)),
            );
        }
        controls.button(
            ui,
            tr!("Move to the bin"),
            ChangeFile(path(), Change::MoveToBin),
        );
    };
    Popup::context_menu(card).show(&mut entries);

    let size = vec2(28.0, 26.0).max(least_target(ui));
    let corner = Rect::from_min_size(card.rect.right_top() + vec2(-4.0 - size.x, 4.0), size);
    let button = card::corner_button(ui, corner, card.id, icons::DOTS_THREE);
    widgets::name_button(&button, &tr!("More for {name}", name = entry.name));
    Popup::menu(&button).show(entries);
}
