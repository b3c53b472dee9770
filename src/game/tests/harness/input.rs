//! Keys and clicks, sent as the window would send them.

use bevy::input::ButtonState::{self, Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};
use puzzle::maze::Pos;

use super::Game;
use crate::game::board::centre_of;
use crate::game::ui::DialogStack;

/// What a key means on a US keyboard.
fn meaning(code: KeyCode) -> Key {
    let name = format!("{code:?}");
    if let Some(symbol) = name.strip_prefix("Key").or(name.strip_prefix("Digit")) {
        return Key::Character(symbol.to_lowercase().into());
    }
    match code {
        KeyCode::ArrowUp => Key::ArrowUp,
        KeyCode::ArrowLeft => Key::ArrowLeft,
        KeyCode::ArrowRight => Key::ArrowRight,
        KeyCode::ArrowDown => Key::ArrowDown,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Comma => Key::Character(",".into()),
        KeyCode::Delete => Key::Delete,
        KeyCode::End => Key::End,
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::F1 => Key::F1,
        KeyCode::F2 => Key::F2,
        KeyCode::F5 => Key::F5,
        KeyCode::F6 => Key::F6,
        KeyCode::F10 => Key::F10,
        KeyCode::Home => Key::Home,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::ShiftLeft => Key::Shift,
        KeyCode::Space => Key::Space,
        KeyCode::Tab => Key::Tab,
        other => panic!("no test has needed {other:?} before"),
    }
}

impl Game {
    /// For the next frame.
    pub fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = match &logical_key {
            Key::Character(text) if state.is_pressed() => Some(text.clone()),
            _ => None,
        };
        let window = self.window();
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window,
        });
    }

    pub fn regain_focus(&mut self) {
        let window = self.window();
        self.app.world_mut().write_message(WindowFocused {
            window,
            focused: true,
        });
        self.frames(1);
    }

    pub fn hold(&mut self, code: KeyCode) {
        self.key(code, meaning(code), Pressed);
    }

    pub fn let_go(&mut self, code: KeyCode) {
        self.key(code, meaning(code), Released);
    }

    /// Presses and releases each key, all within one frame.
    pub fn press(&mut self, codes: &[KeyCode]) {
        for &code in codes {
            self.hold(code);
            self.let_go(code);
        }
        self.frames_with_time_to_read();
    }

    /// A key of another layout, which types `text` from this place.
    pub fn press_as(&mut self, place: KeyCode, text: &str) {
        self.key(place, Key::Character(text.into()), Pressed);
        self.key(place, Key::Character(text.into()), Released);
        self.frames(4);
    }

    pub fn type_text(&mut self, text: &str) {
        self.press_as(KeyCode::KeyX, text);
    }

    pub fn ctrl(&mut self, code: KeyCode) {
        self.with_ctrl(|game| game.press(&[code]));
    }

    /// Leaves an unsolved puzzle for the mode that has this digit.
    pub fn look_at_the_answer(&mut self, digit: KeyCode) {
        self.ctrl(digit);
        self.click("Show the answer");
    }

    pub fn with_ctrl(&mut self, press: impl FnOnce(&mut Self)) {
        let ctrl = if cfg!(target_os = "macos") {
            Key::Super
        } else {
            Key::Control
        };
        self.key(KeyCode::ControlLeft, ctrl.clone(), Pressed);
        press(self);
        self.key(KeyCode::ControlLeft, ctrl, Released);
        self.frames(1);
    }

    /// Clicks the button or field with this label.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.point_at(self.find(label).center());
        self.click_here();
    }

    /// Pressed and released within one frame, as on a slow computer.
    #[track_caller]
    pub fn click_quickly(&mut self, label: &str) {
        self.point_at(self.find(label).center());
        self.mouse(MouseButton::Left, Pressed);
        self.mouse_up();
    }

    #[track_caller]
    pub fn choose(&mut self, menu: &str, entry: &str) {
        self.click(menu);
        self.click(entry);
    }

    /// From near the left end of one widget to the same place on another.
    #[track_caller]
    pub fn drag(&mut self, from: &str, to: &str) {
        let grip = |rect: Rect| Vec2::new(rect.min.x + 16.0, rect.center().y);
        let end = grip(self.find(to));
        self.point_at(grip(self.find(from)));
        self.mouse_down();
        self.point_at(end);
        self.mouse_up();
    }

    pub fn click_cell(&mut self, row: usize, col: usize) {
        self.point_at_cell(row, col);
        self.click_here();
    }

    pub fn right_click_cell(&mut self, row: usize, col: usize) {
        self.point_at_cell(row, col);
        self.mouse(MouseButton::Right, Pressed);
        self.frames(1);
        self.mouse(MouseButton::Right, Released);
        self.frames(4);
    }

    pub fn point_at_cell(&mut self, row: usize, col: usize) {
        self.point_at(self.place_of_cell(row, col));
    }

    pub fn place_of_cell(&self, row: usize, col: usize) -> Vec2 {
        let on_board = self.view().pixel_from_cell(centre_of(Pos::new(row, col)));
        self.find("The maze").min + on_board
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, position: Vec2) {
        let input = TouchInput {
            phase,
            position,
            window: self.window(),
            force: None,
            id: finger,
        };
        self.app.world_mut().write_message(input);
        self.frames(3);
    }

    /// Runs only the frame in which it happens.
    pub fn mouse_down(&mut self) {
        self.mouse(MouseButton::Left, Pressed);
        self.frames(1);
    }

    pub fn mouse_up(&mut self) {
        self.mouse(MouseButton::Left, Released);
        self.frames_with_time_to_read();
    }

    /// Two clicks a fifth of a second apart.
    pub fn double_click_at(&mut self, position: Vec2) {
        self.point_at(position);
        for _ in 0..2 {
            self.mouse_down();
            self.mouse(MouseButton::Left, Released);
            self.frames(3);
        }
        self.frames(12);
    }

    /// A person looks at a dialog that has come or gone before doing the next thing.
    pub(super) fn frames_with_time_to_read(&mut self) {
        let before = self.get::<DialogStack>().turn();
        self.frames(4);
        if self.get::<DialogStack>().turn() != before {
            self.frames(10);
        }
    }

    fn click_here(&mut self) {
        self.mouse_down();
        self.mouse_up();
    }

    fn point_at(&mut self, position: Vec2) {
        let moved = CursorMoved {
            window: self.window(),
            position,
            delta: None,
        };
        self.app.world_mut().write_message(WindowEvent::from(moved));
        self.frames(2);
    }

    fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        let input = MouseButtonInput {
            button,
            state,
            window: self.window(),
        };
        self.app.world_mut().write_message(WindowEvent::from(input));
    }
}
