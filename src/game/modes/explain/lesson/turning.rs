//! Starting and leaving a lesson, and turning its pages. Each opens a level and sets up the screen.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::phrase;
use puzzle::level::Activity;

use super::book::Book;
use super::state::{Lesson, OpenPage};
use crate::game::base::{ActionQueue, AnyAction, FrameSet, Mode, PlaybackAction};
use crate::game::board::icons;
use crate::game::document::{
    Document, EnterMode, GoToLevel, LevelOpened, OpenLevel, PackOpened, PresentLesson, TurnPage,
};
use crate::game::files::{LinkOpened, LinksAppExt, ShowAddress};
use crate::game::modes::explain::quiz::{LessonRound, QuizAction};
use crate::game::modes::explain::stage::Stage;
use crate::game::searches::{Comparison, Program, Searches};
use crate::game::ui::{Controls, Emblem, Topic, UiAppExt, WayIn};

const QUESTIONS_ON_A_PAGE: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act)
        .add_observer(present)
        .add_observer(present_opened_lesson)
        .add_observer(go_to_page)
        .add_observer(go_on_presenting)
        .add_observer(set_up_page)
        .add_observer(end)
        .add_observer(end_with_level)
        .add_observer(show_usual_searches);
    app.add_menu_entries(Topic::Lessons, menu);
    for book in Book::ALL {
        app.add_link(book.link(), LessonAction::Start(book));
    }
    app.add_observer(go_to_linked_page);
    app.add_way_in(WayIn {
        rank: 1,
        emblem: Emblem::Icon(icons::GRADUATION_CAP),
        title: phrase!("Learn"),
        detail: phrase!("How a computer solves it"),
        action: AnyAction::new(LessonAction::Start(Book::Guards)),
    });
    let systems = (
        count_changes_as_saved.run_if(in_state(Mode::Explain)),
        end_once_edited.run_if(not(in_state(Mode::Explain))),
        follow_own_file,
    );
    app.add_systems(Update, systems.chain().in_set(FrameSet::Jobs));
    app.add_systems(OnExit(Mode::Explain), leave_own_lesson);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum LessonAction {
    Start(Book),
    /// It starts the open set if that is a lesson, and otherwise the first built-in one.
    StartOrLeave,
    Leave,
    /// Outside the lesson, these three go through the mazes of a file.
    NextPage,
    StartOfPreviousPage,
    /// It undoes one click too many.
    EndOfPreviousPage,
    RestorePage,
}

#[derive(Event, Clone)]
struct GoToPage {
    /// `None` for the open set.
    book: Option<Book>,
    index: usize,
    shows_answer: bool,
}

impl GoToPage {
    fn start_of(book: Option<Book>, index: usize) -> Self {
        Self {
            book,
            index,
            shows_answer: false,
        }
    }
}

/// Sent once the page's level is open.
#[derive(Event, Clone)]
struct SetUpPage {
    shows_answer: bool,
}

#[derive(Event)]
struct EndLesson;

#[derive(Event)]
struct LessonEnded;

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    for book in Book::ALL {
        controls.button(ui, book.menu_entry(), LessonAction::Start(book));
    }
}

fn act(
    action: On<LessonAction>,
    lesson: Res<Lesson>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    // Before another lesson opens, or the class's changes would count as unsaved work.
    document.end_trial();
    match (*action, &lesson.0) {
        (LessonAction::Start(book), _) => start(Some(book), 0, &mut commands),
        (LessonAction::StartOrLeave, None) if document.set().is_lesson() => {
            start(None, document.index(), &mut commands)
        }
        (LessonAction::StartOrLeave, None) => start(Some(Book::Guards), 0, &mut commands),
        (LessonAction::NextPage, Some(open)) if !lesson.is_on_last_page() => {
            commands.trigger(GoToPage::start_of(open.book, open.index + 1))
        }
        (LessonAction::StartOfPreviousPage | LessonAction::EndOfPreviousPage, Some(open)) => {
            commands.trigger(GoToPage {
                book: open.book,
                index: open.index.saturating_sub(1),
                shows_answer: *action == LessonAction::EndOfPreviousPage,
            })
        }
        (LessonAction::RestorePage, Some(open)) => {
            commands.trigger(GoToPage::start_of(open.book, open.index))
        }
        (LessonAction::StartOrLeave | LessonAction::Leave | LessonAction::NextPage, Some(_)) => {
            commands.trigger(EndLesson)
        }
        (LessonAction::NextPage, None) => commands.trigger(TurnPage::Forward),
        (LessonAction::StartOfPreviousPage | LessonAction::EndOfPreviousPage, None) => {
            commands.trigger(TurnPage::Back)
        }
        (LessonAction::RestorePage | LessonAction::Leave, None) => {}
    }
}

fn start(book: Option<Book>, index: usize, commands: &mut Commands) {
    // The next class starts with no score.
    commands.trigger(QuizAction::Stop);
    commands.remove_resource::<LessonRound>();
    commands.trigger(GoToPage::start_of(book, index));
}

fn present(_: On<PresentLesson>, document: Res<Document>, mut commands: Commands) {
    start(None, document.index(), &mut commands);
}

/// Someone who opens it in the editor, or at a later level, has other plans.
fn present_opened_lesson(
    _: On<PackOpened>,
    mode: Res<State<Mode>>,
    document: Res<Document>,
    mut commands: Commands,
) {
    if document.set().is_lesson() && document.index() == 0 && *mode != Mode::Edit {
        commands.trigger(PresentLesson);
    }
}

fn go_to_page(request: On<GoToPage>, mut document: ResMut<Document>, mut commands: Commands) {
    let set_up = SetUpPage {
        shows_answer: request.shows_answer,
    };
    if let Some(book) = request.book {
        let opening = OpenLevel::built_in(book.pages().id(request.index));
        commands.trigger(opening.in_mode(Mode::Explain).then(set_up));
    } else {
        document.go_to(request.index);
        commands.trigger(LevelOpened);
        commands.trigger(EnterMode(Mode::Explain));
        commands.trigger(set_up);
    }
}

/// The arrows beside the level's name turn the pages too.
fn go_on_presenting(request: On<GoToLevel>, lesson: Res<Lesson>, mut actions: ResMut<ActionQueue>) {
    if lesson.own_page().is_some() {
        actions.push(GoToPage::start_of(None, request.0));
    }
}

fn go_to_linked_page(link: On<LinkOpened>, mut commands: Commands) {
    let [name, page, ..] = &link.0[..] else {
        return;
    };
    // A chat can take the end of a sentence for part of the link.
    let digits = page.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
    if let Some(book) = Book::ALL.into_iter().find(|book| book.link() == name)
        && let Ok(number) = digits.parse::<usize>()
    {
        let index = number.clamp(1, book.pages().ids().count()) - 1;
        commands.trigger(GoToPage::start_of(Some(book), index));
    }
}

fn set_up_page(
    set_up: On<SetUpPage>,
    mut document: ResMut<Document>,
    mut lesson: ResMut<Lesson>,
    mut stage: ResMut<Stage>,
    mut searches: ResMut<Searches>,
    mut commands: Commands,
) {
    let OpenPage {
        book, index, page, ..
    } = lesson.0.insert(OpenPage::of(&document));
    match (book, *index) {
        (Some(book), 0) => commands.trigger(ShowAddress(book.link().to_owned())),
        (Some(book), _) => commands.trigger(ShowAddress(format!("{}/{}", book.link(), *index + 1))),
        // What the class tries must not stay in the teacher's pack.
        (None, _) => document.begin_trial(),
    }
    *stage = Stage::of(page.activity);
    stage.set_shows_answer(set_up.shows_answer);
    searches.comparison = page.comparison;
    searches.recorded_program = page.program.clone().map(Program::recorded);
    searches.starts_paused = true;
    match (page.activity, set_up.shows_answer) {
        (Activity::Quiz, _) => commands.trigger(QuizAction::Start {
            most_questions: Some(QUESTIONS_ON_A_PAGE),
        }),
        (Activity::Mistake, true) => searches.seek_mistake(),
        (Activity::Steps | Activity::Cells, true) => searches.playback.apply(PlaybackAction::ToEnd),
        (Activity::Problem | Activity::Table, true) | (_, false) => {}
    }
}

fn end(_: On<EndLesson>, mut lesson: ResMut<Lesson>, mut commands: Commands) {
    if lesson.is_running() {
        lesson.0 = None;
        // A quiz puts back the searches that it found, so it must stop first.
        commands.trigger(QuizAction::Stop);
        commands.trigger(LessonEnded);
        commands.trigger(ShowAddress(String::new()));
    }
}

fn show_usual_searches(
    _: On<LessonEnded>,
    mut stage: ResMut<Stage>,
    mut searches: ResMut<Searches>,
) {
    *stage = Stage::Searches;
    searches.starts_paused = false;
    searches.comparison = Comparison::USUAL;
    searches.recorded_program = None;
}

/// A page is about its own level, so any other ends the lesson.
fn end_with_level(_: On<LevelOpened>, mut commands: Commands) {
    commands.trigger(EndLesson);
}

/// For the changes that Undo and Redo make.
fn count_changes_as_saved(lesson: Res<Lesson>, mut document: ResMut<Document>) {
    if lesson.is_running() && document.is_unsaved() {
        lesson.count_changes_as_saved(&mut document);
    }
}

/// Work in the editor is the user's own.
fn end_once_edited(lesson: Res<Lesson>, document: Res<Document>, mut commands: Commands) {
    if lesson.is_running() && document.is_unsaved() {
        commands.trigger(EndLesson);
    }
}

/// Once the pack has been saved or reloaded, the page is as its file has it.
fn follow_own_file(lesson: Res<Lesson>, document: Res<Document>, mut commands: Commands) {
    let is_outdated = |open: &OpenPage| open.revision != document.history().revision();
    if lesson.own_page().is_some_and(is_outdated) && !document.is_unsaved() {
        commands.trigger(GoToPage::start_of(None, document.index()));
    }
}

/// Or the class's changes would be mixed with the user's work in the editor.
fn leave_own_lesson(lesson: Res<Lesson>, mut commands: Commands) {
    if lesson.own_page().is_some() {
        commands.trigger(LessonAction::Leave);
    }
}
