//! Telling a tap or a drag on a board from the start of a pinch.

use bevy_egui::egui::{Event, Id, Modifiers, PointerButton, Pos2, Ui, pos2};

/// A finger that moves less than this many points is still tapping.
const TAP_SLOP: f32 = 9.0;
const OFF_THE_SCREEN: Pos2 = pos2(-1.0, -1.0);

#[derive(Clone, Copy, Default)]
enum Finger {
    #[default]
    Up,
    /// A second one may follow, so its press is held back.
    JustDown(Pos2),
    Dragging,
    Pinching,
}

/// This frame's events, in which a finger presses only once it has moved or lifted, and never in a pinch.
pub(super) fn settled_events(ui: &Ui) -> Vec<Event> {
    let (events, is_pinching) =
        ui.input(|input| (input.events.clone(), input.multi_touch().is_some()));
    let is_touch = events
        .iter()
        .any(|event| matches!(event, Event::Touch { .. }));
    if !is_touch {
        return events;
    }

    let id = Id::new("finger");
    let mut finger: Finger = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut settled = Vec::new();
    for event in events {
        finger = finger.after(&event, &mut settled);
    }
    if is_pinching {
        if matches!(finger, Finger::Dragging) {
            settled.push(button(OFF_THE_SCREEN, false));
        }
        finger = Finger::Pinching;
    }
    ui.data_mut(|data| data.insert_temp(id, finger));
    settled
}

impl Finger {
    fn after(self, event: &Event, settled: &mut Vec<Event>) -> Self {
        match (self, event) {
            (
                _,
                &Event::PointerButton {
                    pos, pressed: true, ..
                },
            ) => Self::JustDown(pos),
            (Self::JustDown(start), &Event::PointerMoved(to)) if start.distance(to) > TAP_SLOP => {
                settled.extend([
                    Event::PointerMoved(start),
                    button(start, true),
                    Event::PointerMoved(to),
                ]);
                Self::Dragging
            }
            (Self::Dragging, Event::PointerMoved(_)) => {
                settled.push(event.clone());
                self
            }
            (Self::JustDown(start), Event::PointerButton { .. }) => {
                settled.extend([Event::PointerMoved(start), button(start, true)]);
                Self::lifted(settled)
            }
            // The system can take a touch away, as for a notification.
            (Self::Dragging, Event::PointerButton { .. } | Event::PointerGone) => {
                Self::lifted(settled)
            }
            (_, Event::PointerGone) => Self::Up,
            _ => self,
        }
    }

    /// A finger that is up points at nothing.
    fn lifted(settled: &mut Vec<Event>) -> Self {
        settled.extend([
            button(OFF_THE_SCREEN, false),
            Event::PointerMoved(OFF_THE_SCREEN),
        ]);
        Self::Up
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        pressed,
        button: PointerButton::Primary,
        modifiers: Modifiers::NONE,
    }
}
