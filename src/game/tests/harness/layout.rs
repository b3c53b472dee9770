//! Finding what is off the screen, cut off, covered or too small.

use bevy_egui::EguiInput;
use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, Role, TreeId};
use bevy_egui::egui::{Event, Order, Rect, WidgetRect, pos2};

use super::Game;
use super::screen::Screen;

/// Rounding to pixels moves an edge by less than this.
const SLACK: f32 = 1.0;

pub(super) struct Control {
    pub node: NodeId,
    /// If it has none, what it shows.
    pub name: String,
    pub is_named: bool,
    is_text_field: bool,
    pub place: WidgetRect,
}

impl Control {
    pub fn is_whole(&self, window: Rect) -> bool {
        let shown = self.place.interact_rect.intersect(window);
        // A long text scrolls within its field.
        let height = if self.is_text_field {
            40.0
        } else {
            f32::INFINITY
        };
        shown.width() + SLACK >= self.place.rect.width()
            && shown.height() + SLACK >= self.place.rect.height().min(height)
    }
}

impl Game {
    /// In the dialog or menu on top, or else on the screen. It scrolls to those that are out of view.
    pub fn faults_of_controls(&mut self, least_size: f32) -> Vec<String> {
        let context = self.egui();
        let window = context.content_rect();
        let mut faults = Vec::new();
        let controls = self.controls();
        for (index, control) in controls.iter().enumerate() {
            let Control { name, place, .. } = control;
            let size = place.rect.size() * context.zoom_factor();
            if size.min_elem() + SLACK < least_size {
                faults.push(format!("{name:?} is only {size:?}"));
            }
            let overlaps = |other: &&Control| {
                let shared = other.place.interact_rect.intersect(place.interact_rect);
                // In a dialog, what scrolls passes under the buttons. And a card has a button in its corner.
                let is_apart = place.layer_id.order == Order::Middle
                    && other.place.parent_id != place.parent_id;
                let is_in_a_row = (other.place.rect.top() - place.rect.top()).abs() < SLACK;
                is_in_a_row && !is_apart && shared.size().min_elem() > 2.0 * SLACK
            };
            if let Some(other) = controls[..index].iter().find(overlaps) {
                faults.push(format!("{name:?} lies over {:?}", other.name));
            }
        }
        for control in controls.iter().filter(|control| !control.is_whole(window)) {
            self.scroll_to(control.node);
            let mut now = self.controls().into_iter();
            // A long list lays out only what is near the view, so it may be gone.
            if let Some(now) = now.find(|other| other.node == control.node)
                && !now.is_whole(window)
            {
                faults.push(format!(
                    "{:?} is cut off, at {:?}",
                    now.name, now.place.rect
                ));
            }
        }
        faults
    }

    /// Code may scroll sideways.
    pub fn words_cut_off_at_a_side(&mut self) -> Vec<String> {
        let window = self.egui().content_rect();
        let words = self.get::<Screen>().words.iter();
        let cut_off = words.filter(|words| {
            let room = words.clip.intersect(window).expand(2.0 * SLACK).x_range();
            let fits = room.contains(words.rect.left()) && room.contains(words.rect.right());
            !fits && !words.is_code && !words.text.is_empty()
        });
        cut_off
            .map(|words| format!("{:?} is cut off", words.text))
            .collect()
    }

    /// Whether some text has these words, and all of it can be seen with no scrolling.
    pub fn shows_whole(&mut self, wanted: &str) -> bool {
        let window = self.egui().content_rect();
        self.get::<Screen>().words.iter().any(|words| {
            let room = words.clip.intersect(window).expand(SLACK);
            words.text.contains(wanted) && room.contains_rect(words.rect)
        })
    }

    #[track_caller]
    pub fn scroll_to_and_click(&mut self, label: &str) {
        let place = self.find(label);
        let is_there = |control: &Control| {
            let corner = control.place.rect.min;
            corner.distance(pos2(place.min.x, place.min.y)) < SLACK
        };
        let control = self.controls().into_iter().find(is_there).unwrap();
        self.scroll_to(control.node);
        self.click(label);
    }

    fn scroll_to(&mut self, node: NodeId) {
        let world = self.app.world_mut();
        let mut inputs = world.query::<&mut EguiInput>();
        let request = ActionRequest {
            action: Action::ScrollIntoView,
            target_tree: TreeId::ROOT,
            target_node: node,
            data: None,
        };
        let events = &mut inputs.single_mut(world).unwrap().events;
        events.push(Event::AccessKitActionRequest(request));
        self.frames(3);
    }

    /// Those of the top layer that has any.
    pub(super) fn controls(&mut self) -> Vec<Control> {
        let places: Vec<WidgetRect> = self.egui().viewport(|viewport| {
            let layers = viewport.prev_pass.widgets.layers();
            layers.flat_map(|(_, places)| places).copied().collect()
        });
        let nodes = &self.get::<Screen>().nodes;
        let control = |place: WidgetRect| {
            let id = place.id.accesskit_id();
            let (_, node) = nodes.iter().find(|(other, _)| *other == id)?;
            let is_text_field = matches!(node.role(), Role::TextInput | Role::MultilineTextInput);
            let is_pressed = matches!(
                node.role(),
                Role::Button | Role::CheckBox | Role::ComboBox | Role::Slider | Role::SpinButton
            );
            (is_text_field || is_pressed).then(|| Control {
                node: id,
                name: node.label().or(node.value()).unwrap_or("").to_owned(),
                is_named: node
                    .label()
                    .is_some_and(|label| label.contains(char::is_alphanumeric))
                    || !node.labelled_by().is_empty(),
                is_text_field,
                place,
            })
        };
        let mut controls: Vec<Control> = places.into_iter().filter_map(control).collect();
        let orders = controls.iter().map(|control| control.place.layer_id.order);
        let top = orders.filter(|&order| order != Order::Tooltip).max();
        controls.retain(|control| Some(control.place.layer_id.order) >= top);
        controls
    }
}
