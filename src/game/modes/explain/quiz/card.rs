//! The card that asks a question, explains its answer and shows the score.

use bevy_egui::egui::{Button, Color32, RichText, Sides, Ui};
use language::tr;
use puzzle::search::teach::{Answer, Asking};

use super::actions::QuizAction;
use super::round::{Reply, Round, Score, Turn};
use super::words::QuestionWords;
use crate::game::board::{icons, palette};
use crate::game::ui::phone::{is_phone, least_target};
use crate::game::ui::scrolling::reveal_on_change;
use crate::game::ui::theme::{self, Themed};
use crate::game::ui::{Controls, spoken, widgets};

/// `introduction` is shown until the first answer, and may be empty.
pub fn draw_card(
    ui: &mut Ui,
    round: &Round,
    introduction: &str,
    has_letters: bool,
    controls: &mut Controls,
) {
    let shown = widgets::tinted(ui, palette::ANGEL).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        heading(ui, round, controls);
        if round.is_untouched() && !introduction.trim().is_empty() {
            ui.label(introduction);
        }
        let Score { right, given } = round.score();
        let Some(turn) = round.turn() else {
            let ending = match given {
                0 => tr!("No more questions").to_owned(),
                _ => tr!("{right} of {given} right"),
            };
            spoken::say_on_appearing(ui, &ending);
            ui.label(theme::strong(ending, 23.0));
            return;
        };
        question_or_verdict(ui, round, turn, has_letters, controls);
        if given > 0 {
            ui.label(theme::muted(tr!("{right} of {given} right so far")));
        }
    });
    let is_answered = round.turn().is_some_and(|turn| turn.reply != Reply::NotYet);
    reveal_on_change(
        ui,
        "quiz",
        (round.number(), is_answered),
        shown.response.rect,
    );
}

fn heading(ui: &mut Ui, round: &Round, controls: &mut Controls) {
    let title = match (round.turn(), round.question_count()) {
        (None, _) => tr!("YOUR TURN").to_owned(),
        (Some(_), Some(most)) => tr!("YOUR TURN · {number} OF {most}", number = round.number()),
        (Some(_), None) => tr!("YOUR TURN · QUESTION {number}", number = round.number()),
    };
    Sides::new().height(30.0).show(
        ui,
        |ui| ui.label(theme::strong(title, theme::SMALL).color(ui.colours().angel)),
        |ui| {
            controls.quiet_icon(
                ui,
                icons::X,
                tr!("Stop the questions (Esc)"),
                QuizAction::Stop,
            )
        },
    );
}

fn question_or_verdict(
    ui: &mut Ui,
    round: &Round,
    turn: Turn,
    has_letters: bool,
    controls: &mut Controls,
) {
    let colours = ui.colours();
    let question = turn.question;
    let words = QuestionWords {
        question,
        trace: &round.trace,
        maze: &round.maze,
        has_letters,
        is_by_touch: is_phone(ui),
    };
    match turn.reply {
        Reply::Shown => say(
            ui,
            tr!("The answer"),
            colours.text,
            &words.explanation(None),
        ),
        Reply::Given(answer) if question.accepts(&round.trace, answer) => {
            say(ui, tr!("Right!"), colours.team, &words.explanation(None))
        }
        Reply::Given(answer) => say(
            ui,
            tr!("Not quite"),
            colours.guard,
            &words.explanation(Some(answer)),
        ),
        Reply::NotYet if round.is_being_typed_in() => say(
            ui,
            &words.question(),
            colours.text,
            &format!("{}_", round.typed),
        ),
        Reply::NotYet => say(ui, &words.question(), colours.text, &words.how_to_answer()),
    }
    if turn.reply == Reply::NotYet && question.asking == Asking::Time {
        time_buttons(ui, question.times_to_offer(&round.trace), controls);
    }
}

fn say(ui: &mut Ui, headline: &str, colour: Color32, details: &str) {
    let (large, small) = if is_phone(ui) {
        (17.0, theme::BODY)
    } else {
        (23.0, 17.0)
    };
    spoken::say_on_appearing(ui, &format!("{headline} {details}"));
    ui.label(theme::strong(headline, large).color(colour));
    ui.label(RichText::new(details).size(small));
}

fn time_buttons(ui: &mut Ui, times: [u32; 4], controls: &mut Controls) {
    let gap = ui.spacing().item_spacing.x;
    let width = (ui.available_width() + gap) / times.len() as f32 - gap;
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        for time in times {
            let button = Button::new(theme::strong(time.to_string(), 21.0));
            if ui
                .add_sized([width, least_target(ui).y.max(40.0)], button)
                .clicked()
            {
                controls.send(QuizAction::Reply(Reply::Given(Answer::Ticks(time))));
            }
        }
    });
}
