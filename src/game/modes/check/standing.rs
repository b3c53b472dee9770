//! How the check stands, in the board's place.

use bevy_egui::egui::{
    Align, Color32, Label, Layout, Rect, RichText, ScrollArea, Ui, UiBuilder, Vec2, vec2,
};
use check::CheckError;
use language::tr;

use super::state::{Check, Status};
use crate::game::board::palette::Palette;
use crate::game::ui::spoken;
use crate::game::ui::theme::{self, Themed};

const MESSAGE_WIDTH: f32 = 520.0;

pub(super) fn draw(ui: &mut Ui, check: &Check) {
    let room = ui.available_rect_before_wrap().shrink(24.0);
    let colours = ui.colours();
    if let Status::Failed(CheckError::DoesNotCompile { messages, .. }) = &check.status {
        let mut ui = headed(ui, room, tr!("It does not compile"), colours.guard);
        // Not wrapped, so that the compiler's arrows stay under what they point at.
        let messages = Label::new(RichText::new(messages).monospace()).extend();
        ScrollArea::both().show(&mut ui, |ui| ui.add(messages.selectable(true)));
        return;
    }
    let (headline, colour, details) = standing(check, colours);
    let size = vec2(MESSAGE_WIDTH.min(room.width()), room.height() * 0.4).max(Vec2::ZERO);
    let mut ui = headed(
        ui,
        Rect::from_center_size(room.center(), size),
        headline,
        colour,
    );
    ui.add(Label::new(RichText::new(details).size(17.0)).selectable(true));
}

fn headed(ui: &mut Ui, rect: Rect, headline: &str, colour: Color32) -> Ui {
    let mut ui = ui.new_child(
        UiBuilder::new()
            .max_rect(rect)
            .layout(Layout::top_down(Align::Min)),
    );
    spoken::say_on_appearing(&ui, headline);
    ui.label(theme::strong(headline, 34.0).color(colour));
    ui
}

fn standing(check: &Check, colours: &Palette) -> (&'static str, Color32, String) {
    let (headline, colour, details) = match &check.status {
        Status::Failed(reason) => {
            return (
                tr!("It could not be run"),
                colours.guard,
                reason.to_string(),
            );
        }
        _ if !check.faults.is_empty() => (
            tr!("It has a fault"),
            colours.guard,
            tr!("Pick one from the list to see its maze."),
        ),
        Status::Finished(report) => {
            let usage = report
                .usage
                .map(|usage| usage.summary())
                .unwrap_or_default();
            return (
                tr!("Passed"),
                colours.team,
                tr!("Your program answered every test maze correctly, and in time. {usage}"),
            );
        }
        Status::NeverRun => (
            tr!("Wrong Answer?"),
            colours.text,
            tr!(
                "Drop your source file here. The game finds a small maze that your program gets wrong, and shows the step at which it goes wrong."
            ),
        ),
        Status::Running(_) => (
            tr!("Checking…"),
            colours.text,
            tr!("No fault has been found so far."),
        ),
        Status::Stopped => (
            tr!("Stopped"),
            colours.text,
            tr!("The check did not finish. It had found no fault."),
        ),
    };
    (headline, colour, details.to_owned())
}
