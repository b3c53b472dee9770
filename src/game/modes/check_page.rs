//! Check in a browser, where the checker is a page of its own.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;

use crate::game::base::{Mode, SetMode};
use crate::game::board::WindowBoard;
use crate::game::platform::address;
use crate::game::ui::{Controls, Panels, Panes, Part, Share, Topic, UiAppExt};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Mode::Check, draw);
    app.add_menu_entries(Topic::Lessons, menu);
    app.add_observer(go_to_page);
    app.add_systems(OnEnter(Mode::Check), |mut commands: Commands| {
        commands.trigger(GoToChecker)
    });
}

#[derive(Event, Clone, PartialEq)]
struct GoToChecker;

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Check my program"), GoToChecker);
}

fn go_to_page(_: On<GoToChecker>) {
    address::go_to_page("check.html");
}

/// For someone who has come back from that page, or chose to stay on this one.
fn draw(InMut(ui): InMut<Ui>, mut panes: Panes, mut controls: Controls) {
    let panels = Panels {
        id: "check",
        has_bar: false,
        on_upright_phone: Share::Body(120.0),
    };
    panels.show(ui, |ui, part| match part {
        Part::Body => {
            ui.heading(tr!("Check my program"));
            ui.label(tr!("The checker is a page of its own. It runs your solution, and shows where it goes wrong."));
        }
        Part::Footer => controls.row(ui, 2, |row| {
            row.button(tr!("Back to Explain"), SetMode(Mode::Explain));
            row.button(tr!("Open it"), GoToChecker);
        }),
        Part::Bar => {}
    });
    panes.show(ui, WindowBoard::Main, &mut controls);
}
