//! The opened fault, in the room beside the panel: both answers, the board and the cause.

use bevy_egui::egui::{Color32, Label, Margin, Panel, Ui};
use check::Fault;
use language::{plural, tr};

use super::state::{has_search_to_show, maze_to_show};
use crate::game::board::WindowBoard;
use crate::game::searches::{SearchCards, Searches, Titles};
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, Flag, Landmarks, Panes, theme, timeline_bar, widgets};

pub(super) struct FaultView<'a> {
    pub fault: &'a Fault,
    pub searches: &'a Searches,
    pub par: Option<u32>,
}

impl FaultView<'_> {
    pub fn draw(&self, ui: &mut Ui, panes: &mut Panes, controls: &mut Controls) {
        if has_search_to_show(self.fault) {
            let flag = self.searches.wrong_step().map(|step| Flag {
                time: step as u32,
                name: tr!("the wrong step"),
            });
            timeline_bar(
                ui,
                &self.searches.playback,
                &Landmarks { fights: &[], flag },
                controls,
            );
        }
        strip(Panel::top("answers")).show(ui, |ui| self.answers(ui));
        strip(Panel::bottom("cause")).show(ui, |ui| {
            widgets::callout(ui, self.cause(), ui.colours().guard, 2)
        });

        if !has_search_to_show(self.fault) {
            return panes.show(ui, WindowBoard::Main, controls);
        }
        let left = match self.fault.replay {
            Some(_) => tr!("Your search"),
            None => tr!("A search with this mistake"),
        };
        let cards = SearchCards {
            searches: self.searches,
            maze: maze_to_show(self.fault),
            par: self.par,
            titles: Titles::Fixed([left, tr!("A right search")]),
        };
        cards.draw(ui, panes, controls, |_, _| {});
    }

    fn answers(&self, ui: &mut Ui) {
        let (right, programs) = match &self.fault.replay {
            Some(replay) if self.is_on_another_maze() => {
                let right = self.par.map_or(tr!("No route").to_owned(), |par| {
                    plural!("{n} tick", "{n} ticks", par)
                });
                (right, replay.trace.answer.clone())
            }
            _ => self.fault.answers(),
        };
        let colours = ui.colours();
        ui.spacing_mut().item_spacing.x = 24.0;
        ui.columns_const(|[left_column, right_column]| {
            answer(left_column, tr!("Your program"), programs, colours.guard);
            answer(right_column, tr!("Right answer"), right, colours.team);
        });
    }

    fn is_on_another_maze(&self) -> bool {
        *maze_to_show(self.fault) != self.fault.mazes[self.fault.failing]
    }

    fn cause(&self) -> String {
        let Fault {
            mazes,
            failing,
            replay,
            ..
        } = self.fault;
        let mut sentences = vec![self.fault.explanation()];
        if mazes.len() > 1 {
            sentences.push(tr!(
                "This is maze {number} of the {total} in the input.",
                number = failing + 1,
                total = mazes.len()
            ));
        }
        if self.is_on_another_maze() {
            let why = match replay {
                Some(_) => {
                    tr!("The board has another small maze, on which the wrong step shows better.")
                }
                None => tr!(
                    "The search on the left takes things in its own order, so the maze is shown \
                     turned or flipped to make it fail too."
                ),
            };
            sentences.push(why.to_owned());
        }
        sentences.join(" ")
    }
}

fn strip(panel: Panel) -> Panel {
    widgets::bare(panel, Margin::symmetric(16, 10))
}

fn answer(ui: &mut Ui, whose: &str, answer: String, colour: Color32) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 10.0;
        widgets::heading(ui, whose);
        ui.add(Label::new(theme::strong(answer, 26.0).color(colour)).truncate());
    });
}
