//! The form in which a level gets its question, its answer and its searches.

use bevy::prelude::*;
use bevy_egui::egui::{Align, ComboBox, Layout, Modifiers, TextEdit, Ui, vec2};
use language::tr;
use puzzle::level::{Activity, Edit, Level, Page};
use puzzle::search::teach::Algorithm;
use strum::VariantArray;

use crate::game::document::{Document, EditLessonPage, GoToLevel, one_line};
use crate::game::searches::{Ends, Search, Side, words};
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::phone::is_phone;
use crate::game::ui::text_field::{field, typed_line};
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, spoken, theme, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(change)
        .add_observer(close);
    app.add_dialog::<PageForm, _>(draw);
}

/// It shows the open level's page, and each change is an edit to that.
#[derive(Resource)]
struct PageForm;

#[derive(Event, Clone)]
struct ChangePage(Option<Page>);

#[derive(Event, Clone)]
struct ClosePageForm;

#[derive(Clone, Copy)]
enum Answer {
    Done,
    RemovePage,
}

fn open(request: On<EditLessonPage>, mut commands: Commands) {
    commands.trigger(GoToLevel(request.0));
    commands.open_dialog(PageForm);
}

fn change(change: On<ChangePage>, mut document: ResMut<Document>) {
    document.edit(Edit::Lesson(change.0.clone()));
}

fn close(_: On<ClosePageForm>, mut document: ResMut<Document>, mut commands: Commands) {
    document.end_stroke();
    commands.close_dialog::<PageForm>();
}

fn draw(InMut(ui): InMut<Ui>, document: Res<Document>, mut controls: Controls) {
    let level = document.level();
    let mut before = level.lesson.clone().unwrap_or_default();
    before.comparison = before.comparison.suiting(&level.maze);
    let mut page = before.clone();
    let mut answers = vec![(tr!("Done"), Answer::Done)];
    if level.lesson.is_some() {
        answers.push((tr!("Remove this page"), Answer::RemovePage));
    }

    let title = tr!("Page {number} of the lesson", number = document.index() + 1);
    let reply = dialog::show(ui, &title, 720.0, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        word_fields(ui, &mut page, &document);
        search_fields(ui, &mut page, level);
        program_field(ui, &page, level, &mut controls);
        dialog::choices_with_key(ui, Modifiers::COMMAND, &answers)
    });
    if page != before {
        controls.send(ChangePage(Some(page)));
    }
    if let Some(Reply::Chose(Answer::RemovePage)) = reply {
        controls.send(ChangePage(None));
    }
    if reply.is_some() {
        controls.send(ClosePageForm);
    }
}

fn word_fields(ui: &mut Ui, page: &mut Page, document: &Document) {
    let name = one_line(document.shown_words(&document.level().name));
    let title = document.shown_words(&page.title);
    if let Some(typed) = word_field(ui, tr!("Title"), title, &name, |text| {
        TextEdit::singleline(text)
    }) {
        page.title = typed_line(&typed);
    }
    for (label, words, hint) in [
        (
            tr!("Question"),
            &mut page.question,
            tr!("The class sees this first"),
        ),
        (
            tr!("Answer"),
            &mut page.answer,
            tr!("And this after the board"),
        ),
    ] {
        let typed = word_field(ui, label, document.shown_words(words), hint, |text| {
            TextEdit::multiline(text).desired_rows(2)
        });
        if let Some(typed) = typed {
            *words = typed;
        }
    }
}

/// Returns the new text, in a frame in which the user changed it.
fn word_field(
    ui: &mut Ui,
    label: &str,
    words: &str,
    hint: &str,
    make: impl FnOnce(&mut String) -> TextEdit,
) -> Option<String> {
    let label = widgets::heading(ui, label);
    let (response, typed) = field(ui, words, |text| {
        make(text)
            .char_limit(Page::MOST_CHARACTERS)
            .hint_text(hint.to_owned())
            .desired_width(f32::INFINITY)
    });
    response.labelled_by(label.id);
    typed
}

fn search_fields(ui: &mut Ui, page: &mut Page, level: &Level) {
    widgets::heading(ui, tr!("Show"));
    let has_keys = level.maze.has_keys();
    let activities = Activity::VARIANTS.iter().copied();
    let offered = activities
        .filter(|activity| !has_keys || !matches!(activity, Activity::Quiz | Activity::Table))
        .map(|activity| (activity, activity_name(activity)));
    ui.horizontal_wrapped(|ui| widgets::options(ui, &mut page.activity, offered));

    if page.activity == Activity::Quiz && page.comparison.left == Search::Program {
        page.comparison.left = Search::Algorithm(Algorithm::PriorityQueue);
    }

    let sides: &[Side] = match page.activity {
        Activity::Problem | Activity::Table => &[],
        Activity::Quiz => &[Side::Left],
        Activity::Steps | Activity::Cells | Activity::Mistake => &Side::BOTH,
    };
    // A list does not wrap to the next row by itself.
    let direction = if is_phone(ui) {
        Layout::top_down(Align::Min)
    } else {
        Layout::left_to_right(Align::Min)
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), direction, |ui| {
        for &side in sides {
            search_field(ui, page, side, has_keys);
        }
        if !has_keys && page.activity != Activity::Problem {
            let ends = &mut page.comparison.ends;
            let list = ComboBox::from_id_salt("ends").selected_text(ends_name(*ends));
            let shown = list.show_ui(ui, |ui| {
                for &choice in Ends::VARIANTS {
                    ui.selectable_value(ends, choice, ends_name(choice));
                }
            });
            spoken::name(&shown.response, tr!("Where it starts"));
        }
    });
    if page.activity == Activity::Quiz {
        ui.label(theme::muted(tr!(
            "Your question stands over the game's first, and your answer comes after its last."
        )));
    }
}

fn search_field(ui: &mut Ui, page: &mut Page, side: Side, has_keys: bool) {
    let searches: Vec<Search> = if has_keys {
        Search::WITH_KEYS.into()
    } else {
        // A program has no queue for a quiz to ask about.
        let has_program = page.program.is_some() && page.activity != Activity::Quiz;
        let program = has_program.then_some(Search::Program);
        Search::algorithms().chain(program).collect()
    };
    let nothing = (side == Side::Right).then_some(None);
    let mut chosen = page.comparison.search(side);
    let name = chosen.map_or(tr!("Nothing"), words::name_of);
    let shown = match side {
        Side::Left => tr!("Left: {name}"),
        Side::Right => tr!("Right: {name}"),
    };
    let list = ComboBox::from_id_salt(side).selected_text(shown);
    let list = list.height(widgets::tallest_menu(ui)).show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for choice in searches.into_iter().map(Some).chain(nothing) {
            ui.selectable_value(&mut chosen, choice, words::entry_for(choice));
        }
    });
    spoken::name(&list.response, tr!("Algorithm"));
    page.comparison = page.comparison.with(side, chosen);
}

#[cfg_attr(browser, expect(unused_variables, reason = "a browser cannot record"))]
fn program_field(ui: &mut Ui, page: &Page, level: &Level, controls: &mut Controls) {
    ui.horizontal_wrapped(|ui| {
        #[cfg(desktop)]
        if !level.maze.has_keys() {
            controls.button(
                ui,
                tr!("Trace a program…"),
                crate::game::document::RecordProgram,
            );
        }
        match &page.program {
            Some(program) if program.ran_on(&level.maze) => {
                let name = one_line(&program.name);
                ui.label(theme::muted(tr!(
                    "The page holds the steps and the source of {name}."
                )));
            }
            Some(_) => {
                let warning = tr!("The maze has changed since the program was traced.");
                ui.colored_label(ui.colours().guard, warning);
            }
            None => {}
        }
    });
}

fn activity_name(activity: Activity) -> &'static str {
    match activity {
        Activity::Problem => tr!("The problem"),
        Activity::Steps => tr!("Every step"),
        Activity::Cells => tr!("Cell by cell"),
        Activity::Mistake => tr!("The mistake"),
        Activity::Quiz => tr!("A quiz"),
        Activity::Table => tr!("All in a table"),
    }
}

fn ends_name(ends: Ends) -> &'static str {
    match ends {
        Ends::Teams => tr!("From the teams"),
        Ends::Angel => tr!("From Angel"),
        Ends::Both => tr!("One from each end"),
    }
}
