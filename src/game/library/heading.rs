//! What a player's panel says of where the level belongs.

use bevy_egui::egui::{Label, Ui};
use language::tr;
use puzzle::words::shortened;

use super::browser::ShowLevels;
use super::campaign::{Campaigns, numbered};
use super::packs::ShowPack;
use crate::game::document::{Document, one_line};
use crate::game::ui::{ButtonRow, isolated, theme, widgets};

/// So that the level's number stays on the same line.
const LONGEST_PACK_NAME: usize = 17;

/// The chapter or pack and the level's number, or else `usual`; and who made it, if that is known.
pub fn level_heading(ui: &mut Ui, document: &Document, usual: &str) {
    let heading = match document.pack_title() {
        Some(title) => {
            let name = isolated(&shortened(&one_line(&title.name), LONGEST_PACK_NAME));
            Some(numbered(&name, document.index() + 1, document.page_count()))
        }
        None => Campaigns::heading_for(document.source()),
    };
    match heading {
        Some(heading) => {
            widgets::heading(ui, &heading);
            byline(ui, document);
        }
        // This heading belongs to the figure below it.
        None => {
            byline(ui, document);
            widgets::heading(ui, usual);
        }
    }
}

fn byline(ui: &mut Ui, document: &Document) {
    let pack_author = document.pack_title().map(|title| &title.author);
    let mut authors = [&document.level().author].into_iter().chain(pack_author);
    if let Some(author) = authors.find(|author| !author.trim().is_empty()) {
        ui.add(Label::new(theme::muted(tr!("by {author}", author = one_line(author)))).truncate());
    }
}

/// Within a pack it lists that pack's levels.
pub fn all_levels_button(row: &mut ButtonRow, document: &Document) {
    match document.pack_title() {
        Some(_) => row.button(tr!("All levels"), ShowPack),
        None => row.button(tr!("All levels"), ShowLevels),
    }
}
