//! The cards that open and close a chapter.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, RichText, Ui, vec2};
use language::{plural, tr};
use puzzle::level::Place;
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
    let campaign = chapter.campaign.name();
    let number = chapter.number();
    let (title, story, buttons) = match *card {
        ChapterCard::Opening(_) => (
            tr!("{campaign} · chapter {number}"),
            chapter.words().opening,
            vec![(tr!("Begin"), Answer::GoOn)],
        ),
        ChapterCard::Closing { .. } => {
            let title = match campaigns.unplayed_in(chapter, &progress) {
                0 => tr!("{campaign} · chapter {number} complete"),
                unplayed => plural!(
                    "{campaign} · chapter {number} · {n} level still to win",
                    "{campaign} · chapter {number} · {n} levels still to win",
                    unplayed
                ),
            };
            let buttons = vec![
                (onwards_from(chapter.place), Answer::GoOn),
                (tr!("Stay here"), Answer::Stay),
            ];
            (title, chapter.words().closing, buttons)
        }
    };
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
        ui.label(RichText::new(story.text()).size(18.0));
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

fn onwards_from(place: Place) -> &'static str {
    match place {
        Place::OuterWalls => tr!("On to the Courtyards"),
        Place::Courtyards => tr!("On to the Barracks"),
        Place::Barracks => tr!("On to the Undercroft"),
        Place::Undercroft => tr!("On to the Keep"),
        Place::Keep => tr!("See how it ends"),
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
