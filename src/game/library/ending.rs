//! The end of a campaign or a pack.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Direction, Rect, RichText, Sense, Shape, Ui, vec2};
use language::{Phrase, phrase, plural, tr};
use puzzle::level::PackTitle;

use super::calendar::ShowCalendar;
use super::campaign::{Campaign, Campaigns, Course};
use super::chapter_card::{CampaignEnded, PlayCampaignLevel};
use super::generator_form::ShowGenerator;
use crate::game::board::{Art, palette};
use crate::game::catalogue::{BuiltIn, CampaignId};
use crate::game::document::{Document, GoToLevel, one_line};
use crate::game::store::Progress;
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, theme, widgets};

const DAWN: Color32 = Color32::from_rgb(0xff, 0xb0, 0x7a);

const FREE: Phrase = phrase!(
    "The last guard is down and the last door is open. Angel stretches her wings \
    over the fortress, and will not be staying in prison all her life."
);
const PERFECT: Phrase = phrase!(
    "Every door, and not one tick wasted. Angel stretches her wings over the \
    fortress. No search ever written could have got her out sooner."
);

const HELD: Phrase = phrase!(
    "You made them walk all night, and each time your guards were at her door first. \
    The sun is up, and your watch is over."
);
const HELD_PERFECTLY: Phrase = phrase!(
    "Every barricade and every guard stood exactly where it hurt most. \
    No warden could have held them a tick longer, and that is proved."
);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_dialog::<Ending, _>(draw);
}

fn open(ended: On<CampaignEnded>, mut commands: Commands) {
    commands.open_dialog(Ending(Course::BuiltIn(ended.0)));
}

#[derive(Resource)]
pub struct Ending(pub Course);

#[derive(Clone, Copy)]
enum Answer {
    /// The level with this index.
    GoBackTo(usize),
    DailyPuzzle,
    LastWatch,
    NewPuzzle,
    Close,
}

struct Story {
    title: &'static str,
    is_dawn: bool,
    cast: &'static [Placed],
    text: String,
    offer: (&'static str, Answer),
}

impl Story {
    fn of_rescue(campaign: &Campaign, progress: &Progress) -> Self {
        if let Some(level) = campaign.first_below(1, progress) {
            return Self {
                title: tr!("Not quite dawn"),
                is_dawn: false,
                cast: BY_NIGHT,
                text: plural!(
                    "That was the last door, but Angel still waits in {n} level that you passed by.",
                    "That was the last door, but Angel still waits in {n} levels that you passed by.",
                    campaign.unplayed(progress)
                ),
                offer: (tr!("Go back for her"), Answer::GoBackTo(level)),
            };
        }
        let (text, offer) = match campaign.first_below(3, progress) {
            Some(level) => (
                FREE,
                (tr!("Win the missing stars"), Answer::GoBackTo(level)),
            ),
            None => (PERFECT, (tr!("Today's puzzles"), Answer::DailyPuzzle)),
        };
        Self {
            title: tr!("Free at dawn"),
            is_dawn: true,
            cast: AT_DAWN,
            text: text.to_string(),
            offer,
        }
    }

    fn of_pack(title: &PackTitle, campaign: &Campaign, progress: &Progress) -> Self {
        let name = one_line(&title.name);
        let pack = if title.author.trim().is_empty() {
            tr!("“{name}”")
        } else {
            tr!("“{name}” by {author}", author = one_line(&title.author))
        };
        let story = Self::of_rescue(campaign, progress);
        match campaign.first_below(1, progress) {
            Some(level) => Self {
                title: tr!("Not quite the end"),
                text: plural!(
                    "That was the last level of {pack}, but you passed by {n} level.",
                    "That was the last level of {pack}, but you passed by {n} levels.",
                    campaign.unplayed(progress)
                ),
                offer: (
                    tr!("to a level not yet won" => "Go back"),
                    Answer::GoBackTo(level),
                ),
                ..story
            },
            None => Self {
                title: tr!("The end"),
                text: tr!("You have won every level of {pack}."),
                ..story
            },
        }
    }

    fn of_warden(campaign: &Campaign, progress: &Progress) -> Self {
        if let Some(level) = campaign.first_below(1, progress) {
            return Self {
                title: tr!("The watch is not over"),
                is_dawn: false,
                cast: ON_WATCH,
                text: plural!(
                    "That was the last post, but you left {n} level unguarded.",
                    "That was the last post, but you left {n} levels unguarded.",
                    campaign.unplayed(progress)
                ),
                offer: (tr!("Back to your post"), Answer::GoBackTo(level)),
            };
        }
        let (text, offer) = match campaign.first_below(3, progress) {
            Some(level) => (
                HELD,
                (tr!("Win the missing stars"), Answer::GoBackTo(level)),
            ),
            None => (
                HELD_PERFECTLY,
                (tr!("Ten harder levels"), Answer::LastWatch),
            ),
        };
        Self {
            title: tr!("Held until dawn"),
            is_dawn: true,
            cast: ON_WATCH,
            text: text.to_string(),
            offer,
        }
    }
}

fn draw(
    InMut(ui): InMut<Ui>,
    ending: Res<Ending>,
    document: Res<Document>,
    campaigns: Res<Campaigns>,
    progress: Res<Progress>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let Some(campaign) = campaigns.get(ending.0) else {
        let is_cancelled = dialog::progress(ui, tr!("Counting the stars"), 0.0);
        if is_cancelled {
            commands.close_dialog::<Ending>();
        }
        return;
    };
    let story = match ending.0 {
        Course::OpenSet => Story::of_pack(
            &document.to_stored().title.unwrap_or_default(),
            campaign,
            &progress,
        ),
        Course::BuiltIn(CampaignId::Warden) => Story::of_warden(campaign, &progress),
        Course::BuiltIn(CampaignId::Rescue | CampaignId::Keys) => {
            Story::of_rescue(campaign, &progress)
        }
    };
    let reply = dialog::show(ui, story.title, 540.0, |ui| {
        picture(ui, story.is_dawn, story.cast);
        ui.label(RichText::new(story.text).size(17.0));
        ui.label(theme::strong(campaign.tally(&progress), 24.0).color(ui.colours().angel));
        dialog::choices(
            ui,
            &[
                story.offer,
                (tr!("New puzzle…"), Answer::NewPuzzle),
                (tr!("Close"), Answer::Close),
            ],
        )
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<Ending>();
    match reply {
        Reply::Chose(Answer::GoBackTo(index)) => match ending.0 {
            Course::BuiltIn(campaign_id) => {
                controls.send(PlayCampaignLevel(campaign_id.set().id(index)))
            }
            Course::OpenSet => controls.send(GoToLevel(index)),
        },
        Reply::Chose(Answer::DailyPuzzle) => controls.send(ShowCalendar),
        Reply::Chose(Answer::LastWatch) => {
            controls.send(PlayCampaignLevel(BuiltIn::LastWatch.id(0)))
        }
        Reply::Chose(Answer::NewPuzzle) => controls.send(ShowGenerator),
        Reply::Chose(Answer::Close) | Reply::Dismissed => {}
    }
}

/// A drawing in the picture. Lengths are in tenths of its height, from the middle of its top edge.
struct Placed {
    art: Art,
    across: f32,
    down: f32,
    size: f32,
}

const fn place(art: Art, across: f32, down: f32, size: f32) -> Placed {
    Placed {
        art,
        across,
        down,
        size,
    }
}

const AT_DAWN: &[Placed] = &[
    place(Art::TeamCheer, -4.2, 7.1, 4.6),
    place(Art::GuardFallen, 4.6, 7.3, 4.0),
    place(Art::AngelFree, 0.0, 3.7, 6.4),
    place(Art::Sparkle, -4.5, 2.0, 0.9),
    place(Art::Sparkle, 4.6, 2.8, 1.1),
    place(Art::Sparkle, 7.0, 1.3, 0.6),
    place(Art::Sparkle, -7.4, 3.2, 0.6),
];

const BY_NIGHT: &[Placed] = &[
    place(Art::TeamIdle, -4.6, 7.1, 4.6),
    place(Art::GuardStand, 0.0, 7.1, 4.6),
    place(Art::AngelWait1, 4.4, 7.1, 4.6),
];

const ON_WATCH: &[Placed] = &[
    place(Art::TeamStuck, -5.2, 7.1, 4.6),
    place(Art::Barricade, -1.2, 7.3, 4.2),
    place(Art::GuardStand, 2.4, 7.1, 4.6),
    place(Art::AngelWait1, 5.8, 7.1, 4.6),
];

/// Battlements under a sky that has turned to dawn, or not yet.
fn picture(ui: &mut Ui, is_dawn: bool, cast: &[Placed]) {
    let size = vec2(ui.available_width(), dialog::room(ui, 170.0).min(230.0));
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let painter = ui.painter_at(rect);
    let unit = rect.height() / 10.0;
    let at = |across: f32, down: f32| rect.center_top() + vec2(across, down) * unit;

    let horizon = if is_dawn { DAWN } else { palette::WALL };
    painter.add(Shape::gradient_rect(
        rect,
        Direction::TopDown,
        [palette::WALL_FACE, horizon],
    ));
    if is_dawn {
        painter.circle_filled(at(0.0, 8.6), 4.4 * unit, palette::ANGEL);
    }

    painter.rect_filled(rect.with_min_y(at(0.0, 8.8).y), 0, palette::NEAR_BLACK);
    // The middle is left clear for the figures.
    for merlon in (-12..=-4).chain(4..=12) {
        let merlon = Rect::from_center_size(at(merlon as f32 * 2.2, 8.6), vec2(1.3, 1.8) * unit);
        painter.rect_filled(merlon, 0, palette::NEAR_BLACK);
    }

    for placed in cast {
        let size = vec2(placed.size, placed.size) * unit;
        widgets::paint_art(
            ui,
            placed.art,
            Rect::from_center_size(at(placed.across, placed.down), size),
        );
    }
}
