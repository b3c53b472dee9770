//! The choice of campaign, once the first levels have taught the rules.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;

use super::campaign::Campaigns;
use super::chapter_card::PlayCampaignLevel;
use crate::game::catalogue::CampaignId;
use crate::game::document::GoToLevel;
use crate::game::store::Progress;
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, Emblem, big_button};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<Crossroads, _>(draw);
}

#[derive(Resource)]
pub struct Crossroads {
    /// The index of the level after this one.
    pub next: usize,
}

fn draw(
    InMut(ui): InMut<Ui>,
    crossroads: Res<Crossroads>,
    campaigns: Res<Campaigns>,
    progress: Res<Progress>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, tr!("You know the rules. What next?"), 420.0, |ui| {
        let mut chosen = None;
        for campaign in [CampaignId::Keys, CampaignId::Warden] {
            if big_button(
                ui,
                Emblem::of_campaign(campaign),
                campaign.name(),
                campaign.invitation(),
            )
            .clicked()
            {
                chosen = Some(campaign);
            }
        }
        chosen.or(dialog::choices(
            ui,
            &[(tr!("Go on with Rescue"), CampaignId::Rescue)],
        ))
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<Crossroads>();
    match reply {
        Reply::Chose(CampaignId::Rescue) => controls.send(GoToLevel(crossroads.next)),
        Reply::Chose(campaign) => {
            let level = campaigns.first_not_won(campaign, &progress);
            controls.send(PlayCampaignLevel(level.unwrap_or(campaign.set().id(0))));
        }
        Reply::Dismissed => {}
    }
}
