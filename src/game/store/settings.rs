//! The player's settings and recent files.

use std::path::PathBuf;

use bevy::prelude::*;
use language::Language;
use serde::{Deserialize, Serialize};

use super::folder::{UserFolder, load_or_report};
use super::stored::{Stored, Version};
use crate::game::base::{Clock, Notices, Theme};
use crate::game::platform::locale;

const MOST_RECENT_FILES: usize = 10;

pub(super) fn plugin(app: &mut App) {
    let forced = app.world().resource::<ForcedLanguage>().0;
    // For any message about the file itself.
    forced.unwrap_or_else(locale::preferred).choose();
    let settings: Settings = load_or_report(app.world_mut());
    if forced.is_none() {
        settings.choose_language();
    }
    app.insert_resource(settings.within_limits())
        .add_observer(change);
    app.add_systems(
        PreUpdate,
        pass_on_reduced_motion.run_if(resource_changed::<Settings>),
    );
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Version<{ <Settings as Stored>::VERSION }>,
    /// From 0 to 1.
    pub volume: f32,
    pub muted: bool,
    pub interface_scale: f32,
    pub reduced_motion: bool,
    pub system_file_dialog: bool,
    /// The latest first.
    pub recent_files: Vec<PathBuf>,
    // Version 1 has none of the rest.
    /// The name that the user last typed as an author.
    pub author: String,
    pub level_order: LevelOrder,
    pub theme: Theme,
    /// Where the game is published, for copying links. Empty until the user says.
    pub site: String,
    /// A code such as `zh-CN`, or empty for the system's. Version 3 adds it.
    language: String,
}

/// From the command line. It holds until the user chooses another in the settings.
#[derive(Resource)]
pub struct ForcedLanguage(pub Option<Language>);

/// Of the user's own levels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LevelOrder {
    Name,
    Newest,
    Size,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            volume: 0.7,
            muted: false,
            interface_scale: 1.0,
            reduced_motion: false,
            system_file_dialog: true,
            recent_files: Vec::new(),
            author: String::new(),
            level_order: LevelOrder::Name,
            theme: Theme::default(),
            site: String::new(),
            language: String::new(),
        }
    }
}

impl Stored for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 3;
}

#[derive(Event, Clone, PartialEq)]
pub enum ChangeSetting {
    Volume(f32),
    Muted(bool),
    InterfaceScale(f32),
    ReducedMotion(bool),
    SystemFileDialog(bool),
    RecentFile(PathBuf),
    Author(String),
    LevelOrder(LevelOrder),
    Theme(Theme),
    Site(String),
    /// `None` for the system's.
    Language(Option<Language>),
}

impl Settings {
    /// `None` for the system's, and for one that this game lacks.
    pub fn language(&self) -> Option<Language> {
        Language::for_tag(&self.language)
    }

    fn choose_language(&self) {
        self.language().unwrap_or_else(locale::preferred).choose();
        locale::share_setting(self.language());
    }

    /// A file edited by hand may hold any number at all.
    fn within_limits(self) -> Self {
        let within = |value: f32, least, most| {
            if value.is_nan() {
                1.0
            } else {
                value.clamp(least, most)
            }
        };
        Self {
            volume: within(self.volume, 0.0, 1.0),
            interface_scale: within(self.interface_scale, 0.5, 3.0),
            ..self
        }
    }

    fn apply(&mut self, change: ChangeSetting) {
        match change {
            ChangeSetting::Volume(volume) => self.volume = volume,
            ChangeSetting::Muted(muted) => self.muted = muted,
            ChangeSetting::InterfaceScale(scale) => self.interface_scale = scale,
            ChangeSetting::ReducedMotion(reduced) => self.reduced_motion = reduced,
            ChangeSetting::SystemFileDialog(system) => self.system_file_dialog = system,
            ChangeSetting::Author(author) => self.author = author,
            ChangeSetting::LevelOrder(order) => self.level_order = order,
            ChangeSetting::Theme(theme) => self.theme = theme,
            ChangeSetting::Site(site) => self.site = site,
            ChangeSetting::Language(language) => {
                self.language = language.map_or("", Language::code).to_owned()
            }
            // RON holds text, which a path need not be.
            ChangeSetting::RecentFile(path) if path.to_str().is_none() => {}
            ChangeSetting::RecentFile(path) => {
                self.recent_files.retain(|other| *other != path);
                self.recent_files.insert(0, path);
                self.recent_files.truncate(MOST_RECENT_FILES);
            }
        }
    }
}

fn change(
    change: On<ChangeSetting>,
    folder: Res<UserFolder>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    let stored = folder.update(&mut *settings, |settings| {
        settings.apply(change.event().clone())
    });
    if matches!(*change, ChangeSetting::Language(_)) {
        settings.choose_language();
    }
    if let Err(fault) = stored {
        notices.error(fault);
    }
}

fn pass_on_reduced_motion(settings: Res<Settings>, mut clock: ResMut<Clock>) {
    clock.idle.reduced_motion = settings.reduced_motion;
}
