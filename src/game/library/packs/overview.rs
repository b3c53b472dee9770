//! A pack as its player sees it: its name, its author, and its levels with their stars.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Response, ScrollArea, Ui};
use language::{plural, tr};
use puzzle::level::LevelSet;
use puzzle::work::{Cancelled, Work};

use super::EditPack;
use crate::game::base::{Derived, FrameSet, Jobs, Mode, Urgency};
use crate::game::document::{Document, GoToLevel, PackOpened, one_line};
use crate::game::library::browser::ShowLevels;
use crate::game::library::campaign::{Campaigns, Course};
use crate::game::library::card::Card;
use crate::game::library::grid::{grid, steer_focus};
use crate::game::store::Progress;
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cards>()
        .add_observer(show_to_player)
        .add_dialog::<Overview, _>(draw);
    app.add_systems(Update, make_cards.in_set(FrameSet::Solve));
}

#[derive(Resource)]
pub struct Overview;

#[derive(Resource, Default)]
struct Cards(Derived<LevelSet, Vec<Card>>);

#[derive(Clone, Copy)]
enum Answer {
    Play(usize),
    Edit,
    OtherLevels,
}

/// Someone who asked for a later level knows the pack already, and a lesson opens on its first page.
fn show_to_player(
    _: On<PackOpened>,
    mode: Res<State<Mode>>,
    document: Res<Document>,
    mut commands: Commands,
) {
    if mode.tab() == Mode::Play && document.index() == 0 && !document.set().is_lesson() {
        commands.open_dialog(Overview);
    }
}

fn make_cards(
    overview: Option<Res<Overview>>,
    document: Res<Document>,
    jobs: Res<Jobs>,
    mut cards: ResMut<Cards>,
) {
    match overview.map(|_| document.set().clone()) {
        Some(pack) => {
            let urgency = Urgency::for_area(pack.area());
            cards.0.update(pack, urgency, &jobs, cards_of);
        }
        None => cards.0.clear(),
    }
}

fn cards_of(pack: &LevelSet, work: &Work) -> Result<Vec<Card>, Cancelled> {
    pack.levels
        .iter()
        .map(|level| work.check().map(|()| Card::of(level)))
        .collect()
}

fn draw(
    InMut(ui): InMut<Ui>,
    document: Res<Document>,
    cards: Res<Cards>,
    campaigns: Res<Campaigns>,
    progress: Res<Progress>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let Some(title) = document.pack_title() else {
        commands.close_dialog::<Overview>();
        return;
    };
    let campaign = campaigns.get(Course::OpenSet);
    let heading = plural!(
        "A pack of {n} level",
        "A pack of {n} levels",
        document.levels().count()
    );
    let reply = dialog::show(ui, &heading, 1000.0, |ui| {
        ui.add(
            Label::new(theme::strong(one_line(&title.name), 36.0).color(ui.colours().angel))
                .truncate(),
        );
        let mut details = campaign.map_or(String::new(), |campaign| campaign.tally(&progress));
        if !title.author.trim().is_empty() {
            details += "     ";
            details += &tr!("by {author}", author = one_line(&title.author));
        }
        ui.add(Label::new(theme::strong(details, 17.0)).truncate());

        let room = dialog::room(ui, 150.0);
        let picked = dialog::scrolling_part(ui, ScrollArea::vertical(), room, |ui| {
            let responses = grid(ui, cards.0.get().into_iter().flatten(), &progress);
            steer_focus(ui, &responses);
            responses.iter().position(Response::clicked)
        });

        let go_on = match campaign.and_then(|campaign| campaign.first_below(1, &progress)) {
            Some(index) if index > 0 => (tr!("Go on"), Answer::Play(index)),
            _ => (tr!("Begin"), Answer::Play(0)),
        };
        let button = dialog::choices(
            ui,
            &[
                go_on,
                (tr!("Edit the pack"), Answer::Edit),
                (tr!("Other levels"), Answer::OtherLevels),
            ],
        );
        picked.map(Answer::Play).or(button)
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<Overview>();
    match reply {
        Reply::Chose(Answer::Play(index)) => controls.send(GoToLevel(index)),
        Reply::Chose(Answer::Edit) => controls.send(EditPack),
        Reply::Chose(Answer::OtherLevels) => controls.send(ShowLevels),
        Reply::Dismissed => {}
    }
}
