//! The cards that open and close a chapter.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, RichText, Ui, vec2};
use puzzle::level::Place;
use puzzle::words::count;
use strum::VariantArray;

use super::campaign::{Campaigns, ChapterId};
use super::panorama;
use crate::game::base::Mode;
use crate::game::board::{Art, fonts};
use crate::game::catalogue::{CampaignId, LevelId};
use crate::game::document::OpenLevel;
use crate::game::store::{Progress, Record};
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::phone::is_sideways;
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play)
        .add_observer(show_opening)
        .add_dialog::<ChapterCard, _>(draw);
}

/// Opens a campaign level, behind its chapter's card if the player is new there.
#[derive(Event, Clone)]
pub(super) struct PlayCampaignLevel(pub LevelId);

/// The last chapter's card has been read.
#[derive(Event, Clone)]
pub(super) struct CampaignEnded(pub CampaignId);

#[derive(Event, Clone)]
struct ShowOpening(ChapterId);

#[derive(Resource, Clone, Copy)]
pub(super) enum ChapterCard {
    Opening(ChapterId),
    /// `next` is the first level of the next chapter, if there is one.
    Closing {
        chapter: ChapterId,
        next: Option<LevelId>,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    GoOn,
    Stay,
}

fn play(
    request: On<PlayCampaignLevel>,
    campaigns: Res<Campaigns>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let mut open = OpenLevel::built_in(request.0).in_mode(Mode::Play);
    if let Some(chapter) = ChapterId::of(request.0)
        && !progress.cards_seen.contains(&chapter.name())
        && campaigns.stars_in(chapter, &progress) == 0
    {
        open = open.then(ShowOpening(chapter));
    }
    commands.trigger(open);
}

fn show_opening(show: On<ShowOpening>, mut commands: Commands) {
    commands.trigger(Record::CardSeen(show.0.name()));
    commands.open_dialog(ChapterCard::Opening(show.0));
}

fn draw(
    InMut(ui): InMut<Ui>,
    card: Res<ChapterCard>,
    campaigns: Res<Campaigns>,
    progress: Res<Progress>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let (ChapterCard::Opening(chapter) | ChapterCard::Closing { chapter, .. }) = *card;
    let onwards = match *card {
        ChapterCard::Closing { next: None, .. } => "See how it ends".to_owned(),
        _ => format!(
            "On to {}",
            chapter.place.next().title().replace("The", "the")
        ),
    };
    let (standing, story, buttons) = match *card {
        ChapterCard::Opening(_) => (
            String::new(),
            chapter.words().opening,
            vec![("Begin", Answer::GoOn)],
        ),
        ChapterCard::Closing { .. } => {
            let standing = match campaigns.unplayed_in(chapter, &progress) {
                0 => " complete".to_owned(),
                unplayed => format!(" · {} still to win", count(unplayed, "level")),
            };
            (
                standing,
                chapter.words().closing,
                vec![
                    (onwards.as_str(), Answer::GoOn),
                    ("Stay here", Answer::Stay),
                ],
            )
        }
    };

    let title = format!(
        "{} · chapter {}{standing}",
        chapter.campaign.name(),
        chapter.number()
    );
    let reply = dialog::show(ui, &title, 700.0, |ui| {
        let reached = match *card {
            ChapterCard::Closing { next: Some(_), .. } => chapter.place.next(),
            _ => chapter.place,
        };
        // It would leave the story no room.
        if !is_sideways(ui) {
            road(ui, chapter, reached, &campaigns, &progress);
        }
        ui.label(theme::strong(chapter.place.title(), 36.0).color(ui.colours().angel));
        ui.label(RichText::new(story).size(18.0));
        if let ChapterCard::Closing { .. } = *card {
            let tally = campaigns.tally_in(chapter, &progress);
            ui.label(theme::strong(tally, 24.0).color(ui.colours().angel));
        }
        dialog::choices(ui, &buttons)
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<ChapterCard>();
    if let ChapterCard::Closing { next, .. } = *card
        && reply == Reply::Chose(Answer::GoOn)
    {
        match next {
            Some(level) => controls.send(PlayCampaignLevel(level)),
            None => controls.send(CampaignEnded(chapter.campaign)),
        }
    }
}

/// The whole way, with the stars won in each place.
fn road(
    ui: &mut Ui,
    chapter: ChapterId,
    reached: Place,
    campaigns: &Campaigns,
    progress: &Progress,
) {
    let traveller = match chapter.campaign {
        CampaignId::Rescue | CampaignId::Keys => Art::TeamStride,
        CampaignId::Warden => Art::GuardStand,
    };
    let squares = panorama::draw(ui, reached, traveller);
    for (&place, square) in Place::VARIANTS.iter().zip(squares) {
        let stars = campaigns.stars_in(ChapterId { place, ..chapter }, progress);
        if stars > 0 {
            let at = square.center_bottom() + vec2(0.0, 4.0);
            ui.painter().text(
                at,
                Align2::CENTER_TOP,
                format!("★ {stars}"),
                fonts::bold(theme::BODY),
                ui.colours().angel,
            );
        }
    }
    ui.add_space(16.0);
}
