//! The address of the game's site, for a dialog that copies a link.

use bevy_egui::egui::{TextEdit, Ui, WidgetInfo, WidgetType};
use language::{Phrase, phrase, tr};

use super::link::{LONGEST_SAFE_LINK, SiteError, tidy_site};
use crate::game::platform::address;
use crate::game::store::{ChangeSetting, Settings};
use crate::game::ui::text_field::for_finger;
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, theme, widgets};

const NAME: Phrase = phrase!("The game's site");

pub(super) struct SiteField {
    typed: String,
    /// The game in a browser knows its own.
    is_asked_for: bool,
    problem: Option<SiteError>,
}

impl SiteField {
    pub fn new(settings: &Settings) -> Self {
        let own_site = address::own_site();
        Self {
            is_asked_for: own_site.is_none(),
            typed: own_site.unwrap_or_else(|| settings.site.clone()),
            problem: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.typed.trim().is_empty()
    }

    pub fn draw(&mut self, ui: &mut Ui) {
        if !self.is_asked_for {
            return;
        }
        widgets::heading(ui, NAME.text());
        let field = TextEdit::singleline(&mut self.typed)
            .hint_text(tr!("Its address, or any link to it"))
            .char_limit(LONGEST_SAFE_LINK)
            .margin(6)
            .desired_width(f32::INFINITY);
        let response = ui.add(for_finger(ui, field));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, NAME));
        if response.changed() {
            self.problem = None;
        }
        match &self.problem {
            Some(problem) => widgets::callout(ui, problem.to_string(), ui.colours().guard, 1),
            None => {
                ui.label(theme::muted(tr!(
                    "It is remembered. The README says how to publish a site."
                )));
            }
        }
    }

    /// The site, which is then remembered. If it is no address, the field says why.
    pub fn confirm(&mut self, controls: &mut Controls) -> Option<String> {
        match tidy_site(&self.typed) {
            Ok(site) => {
                if self.is_asked_for {
                    controls.send(ChangeSetting::Site(site.clone()));
                }
                Some(site)
            }
            Err(problem) => {
                self.problem = Some(problem);
                None
            }
        }
    }
}
