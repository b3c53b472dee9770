//! The card that asks a question, explains its answer and shows the score.

use bevy_egui::egui::{Button, Color32, RichText, Sides, Ui};
use egui_phosphor::regular as icons;

use super::state::{Quiz, QuizAction, Standing};
use super::words::QuestionWords;
use crate::game::ui::theme::{self, Themed};
use crate::game::ui::{Controls, widgets};
use crate::maze::Maze;
use crate::search::teach::{Answer, Asking};

pub fn draw_card(
    ui: &mut Ui,
    quiz: &Quiz,
    maze: &Maze,
    has_letters: bool,
    controls: &mut Controls,
) {
    let Some(trace) = &quiz.trace else {
        return;
    };
    let colours = ui.colours();
    let words_for = |question| QuestionWords {
        question,
        trace,
        maze,
        has_letters,
    };
    widgets::tinted(ui, colours.angel).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        heading(ui, quiz, controls);
        match quiz.standing() {
            Standing::Preparing => {}
            Standing::Asking(question) => {
                let words = words_for(question);
                say(ui, &words.question(), colours.text, words.how_to_answer());
                if question.asking == Asking::Time {
                    time_buttons(ui, question.times_to_offer(trace), controls);
                }
            }
            Standing::Answered(question, answer) => {
                let (verdict, colour) = match answer {
                    Some(answer) if question.accepts(trace, answer) => ("Right!", colours.team),
                    Some(_) => ("Not quite", colours.guard),
                    None => ("The answer", colours.text),
                };
                say(
                    ui,
                    verdict,
                    colour,
                    &words_for(question).explanation(answer),
                );
            }
            Standing::Over if quiz.asked == 0 => say(
                ui,
                "Nothing to ask",
                colours.text,
                "This search ends too soon. Try a larger maze.",
            ),
            Standing::Over if quiz.answered == 0 => say(
                ui,
                "That was all",
                colours.text,
                "The search has run to its end.",
            ),
            Standing::Over => {
                let score = format!("{} of {} right", quiz.right, quiz.answered);
                say(ui, &score, colours.text, "The search has run to its end.");
            }
        }
        if quiz.answered > 0 && quiz.standing() != Standing::Over {
            ui.label(theme::muted(format!(
                "{} of {} right so far",
                quiz.right, quiz.answered
            )));
        }
    });
}

fn heading(ui: &mut Ui, quiz: &Quiz, controls: &mut Controls) {
    let title = match quiz.most_questions {
        _ if quiz.standing() == Standing::Over => "YOUR TURN".to_owned(),
        Some(most) => format!("YOUR TURN · {} OF {most}", quiz.asked),
        None => format!("YOUR TURN · QUESTION {}", quiz.asked),
    };
    Sides::new().height(30.0).show(
        ui,
        |ui| ui.label(theme::strong(title, theme::SMALL).color(ui.colours().angel)),
        |ui| controls.quiet_icon(ui, icons::X, "Stop the questions (Esc)", QuizAction::Stop),
    );
}

fn say(ui: &mut Ui, headline: &str, colour: Color32, details: &str) {
    ui.label(theme::strong(headline, 23.0).color(colour));
    ui.label(RichText::new(details).size(17.0));
}

fn time_buttons(ui: &mut Ui, times: [u32; 4], controls: &mut Controls) {
    let gap = ui.spacing().item_spacing.x;
    let width = (ui.available_width() + gap) / times.len() as f32 - gap;
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        for time in times {
            let button = Button::new(theme::strong(time.to_string(), 21.0));
            if ui.add_sized([width, 40.0], button).clicked() {
                controls.send(QuizAction::Answer(Answer::Ticks(time)));
            }
        }
    });
}
