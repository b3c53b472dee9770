//! The way to every screen and every dialog.

use std::fs;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;

use crate::game::base::{Mode, Notices};
use crate::game::catalogue::{BuiltIn, CampaignId, LevelId};
use crate::game::document::OpenLevel;
use crate::game::files::{CopyNamedLink, PasteText};
use crate::game::library::{AskToDelete, Course, Crossroads, Ending};
use crate::game::platform::AddressOpened;
use crate::game::tests::Game;
use crate::game::ui::{DialogAppExt, DialogCommandsExt, dialog};

/// It is given the game in each state, and the name of that.
pub type Visit<'a> = &'a mut dyn FnMut(&mut Game, &str);

/// The parts of the names of those that are never opened here.
pub const DIALOGS_LEFT_OUT: [&str; 4] = [
    // Only the desktop has these.
    "modes::check::",
    "asking::Waiting",
    // These are only a progress bar, like the one that is opened.
    "generator::Generating",
    "writing::Exporting",
];

const PACK: &str = r#"Pack(name: "Week 3", author: "The maths club", levels: [
    Level(name: "First", rows: ["rxa"]), Level(name: "Second", rows: ["r.a"])])"#;

pub fn open_to_play(game: &mut Game, level: LevelId) {
    game.send(OpenLevel::built_in(level).in_mode(Mode::Play));
    game.frames(12);
}

fn open_dialog(game: &mut Game, dialog: impl Resource) {
    game.app.world_mut().commands().open_dialog(dialog);
    game.frames(14);
}

pub fn playing(visit: Visit) {
    let game = &mut Game::new(Mode::Watch);
    visit(game, "opening");
    game.click("Start");
    visit(game, "chapter card");
    game.click("Begin");
    visit(game, "Rescue");
    game.ctrl(Digit1);
    visit(game, "spoiler prompt");
    game.click("Show the answer");
    visit(game, "Watch");
    open_to_play(game, BuiltIn::Keys.id(29));
    game.press(&[KeyH, KeyH]);
    visit(game, "Keys, with hints");
    open_to_play(game, BuiltIn::Warden.id(20));
    game.press(&[KeyH, KeyH]);
    visit(game, "Warden, with hints");
    game.press(&[Space]);
    visit(game, "Warden's alarm");
    game.press(&[Space]);
    visit(game, "Warden's result");

    game.send(AddressOpened("siege".to_owned()));
    visit(game, "Siege");
    game.click("Finish…");
    visit(game, "finishing the Siege");
    game.press(&[Escape]);
    game.send(AddressOpened("siege/2026-05-01".to_owned()));
    game.frames(10);
    visit(game, "an old Siege");

    let game = &mut Game::with("rxa/...", Mode::Play);
    game.press(&[ArrowDown, ArrowRight, ArrowRight, ArrowUp]);
    game.until_it_says("over par");
    visit(game, "Rescue's result");
    game.send(PasteText(PACK.to_owned()));
    game.frames(14);
    visit(game, "a pack to play");
    game.click("Begin");
    visit(game, "a pack's level");
}

pub fn explaining(visit: Visit) {
    let game = &mut Game::with("rxxxa/.....", Mode::Explain);
    game.press(&[KeyM]);
    visit(game, "Explain");
    game.press(&[KeyC]);
    visit(game, "real code");
    game.press(&[KeyC, KeyC, KeyT]);
    visit(game, "the table");
    for (lesson, pages) in [("lesson", 12), ("keys-lesson", 7)] {
        for page in 1..=pages {
            game.send(AddressOpened(format!("{lesson}/{page}")));
            assert_eq!(game.errors(), "");
            game.press(&[PageDown]);
            visit(game, &format!("{lesson}, page {page}"));
        }
    }
}

/// A phone has a page of its own for this.
pub fn checking(visit: Visit) {
    visit(&mut Game::new(Mode::Check), "Check");
}

pub fn dialogs_of_menus(visit: Visit) {
    let game = &mut Game::with("r.a/...", Mode::Edit);
    visit(game, "Edit");
    for (menu, entry) in [
        ("File", "New level"),
        ("File", "Open…"),
        ("File", "Make a worksheet…"),
        ("File", "Copy link…"),
        ("File", "Settings…"),
        ("Levels", "All levels…"),
        ("Levels", "Today's puzzles…"),
        ("Levels", "New puzzle…"),
        ("Help", "Rules and keys"),
        ("Help", "Make your own lesson…"),
        ("Help", "Licences"),
    ] {
        game.choose(menu, entry);
        visit(game, entry);
        game.press(&[Escape]);
    }
    game.ctrl(KeyK);
    game.click("Duplicate level 1");
    visit(game, "a pack to edit");
    game.click("Lesson page of level 1");
    visit(game, "a page of a lesson");
    game.press(&[Escape]);
    game.press(&[Escape]);
    game.ctrl(KeyQ);
    visit(game, "unsaved work");
}

pub fn other_dialogs(visit: Visit) {
    #[derive(Resource)]
    struct ProgressBar;

    let mut game = Game::with("r.a", Mode::Edit);
    game.app
        .add_dialog::<ProgressBar, _>(|InMut(ui): InMut<Ui>| {
            dialog::progress(ui, "Making a puzzle", 0.5);
        });
    open_dialog(&mut game, ProgressBar);
    visit(&mut game, "progress");
    game.app
        .world_mut()
        .commands()
        .close_dialog::<ProgressBar>();
    game.frames(14);

    game.click_cell(0, 1);
    game.rewrite_file("r..a");
    game.until_it_says("Keep my changes");
    game.frames(30);
    visit(&mut game, "conflict");
    game.click("Keep my changes");
    let game = &mut game.restart(Mode::Watch);
    visit(game, "recovery");

    let game = &mut Game::new(Mode::Edit);
    let own_file = game.path("user/levels/the-classic.ron");
    fs::create_dir_all(game.path("user/levels/week 3")).unwrap();
    fs::write(&own_file, PACK).unwrap();
    game.ctrl(KeyS);
    game.press(&[Enter]);
    visit(game, "replacing");
    game.press(&[Escape]);
    game.press(&[Escape]);
    game.choose("Levels", "Your levels…");
    game.until_it_says("Week 3");
    game.frames(4);
    visit(game, "own levels");
    game.choose("More for Week 3", "Rename…");
    visit(game, "renaming");
    game.press(&[Escape]);
    game.press(&[Escape]);

    let mut visit_and_close = |game: &mut Game, name: &str| {
        game.frames(14);
        visit(game, name);
        game.press(&[Escape]);
    };
    game.send(AskToDelete(own_file));
    visit_and_close(game, "deleting");
    game.send(PasteText("2 3\nr.a\n....".to_owned()));
    visit_and_close(game, "mending");
    game.send(PasteText("%%%%%\n%P G%\n%%%%%".to_owned()));
    visit_and_close(game, "legend");
    open_dialog(game, Crossroads { next: 3 });
    visit_and_close(game, "crossroads");
    open_dialog(game, Ending(Course::BuiltIn(CampaignId::Rescue)));
    visit_and_close(game, "ending");

    game.send(CopyNamedLink {
        title: tr!("Challenge a friend"),
        explanation: tr!(
            "The link opens this Siege with your best as the score to beat. It does not show your pieces."
        ),
        message: String::new(),
        target: "siege".to_owned(),
    });
    visit_and_close(game, "challenge");
    let mut notices = game.app.world_mut().resource_mut::<Notices>();
    notices.error("The file could not be opened, and this says why at some length.");
    visit_and_close(game, "an error");
}
