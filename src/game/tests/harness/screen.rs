//! Reading the screen: its words, and the widgets that a screen reader would be told of.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Node, NodeId, Role};
use bevy_egui::egui::{self, Order, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use language::Language;

use super::Game;
use super::focus::listen;
use crate::game::board::Label;
use crate::game::ui::FOCUS_RING_WIDTH;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>();
    app.add_systems(
        PostUpdate,
        (read_screen, listen).before(EguiPostUpdateSet::ProcessOutput),
    );
}

#[derive(Resource, Default)]
pub(super) struct Screen {
    /// Every piece of text, one to a line.
    text: String,
    widgets: Vec<Widget>,
    /// Each piece of text again, with its size in pixels.
    sizes: Vec<(String, f32)>,
    /// Of the last pass, for the checks of the layout.
    pub words: Vec<Words>,
    pub nodes: Vec<(NodeId, Node)>,
    /// The one that shows the focus.
    pub ring: Option<egui::Rect>,
    /// By a screen reader.
    pub heard: Vec<String>,
}

/// One piece of text, in egui's points.
pub(super) struct Words {
    pub text: String,
    pub rect: egui::Rect,
    pub clip: egui::Rect,
    pub is_code: bool,
}

#[derive(Debug)]
struct Widget {
    label: String,
    rect: Rect,
    is_enabled: bool,
}

fn read_screen(output: Single<&EguiFullOutput>, mut screen: ResMut<Screen>) {
    let Some(output) = &output.0 else { return };
    screen.text.clear();
    screen.sizes.clear();
    screen.words.clear();
    screen.ring = None;
    for clipped in &output.shapes {
        if let Shape::Rect(shape) = &clipped.shape
            && shape.stroke.width == FOCUS_RING_WIDTH
        {
            screen.ring = Some(shape.rect);
        }
        if let Shape::Text(text) = &clipped.shape {
            screen.text += &without_accents(text.galley.text());
            screen.text += "\n";
            let sections = &text.galley.job.sections;
            screen.words.push(Words {
                text: text.galley.text().to_owned(),
                rect: text.galley.rect.translate(text.pos.to_vec2()),
                clip: clipped.clip_rect,
                is_code: sections
                    .iter()
                    .any(|section| section.format.font_id.family == egui::FontFamily::Monospace),
            });
            for section in &text.galley.job.sections {
                let pixels = section.format.font_id.size * output.pixels_per_point;
                screen.sizes.push((text.galley.text().to_owned(), pixels));
            }
        }
    }

    let Some(tree) = &output.platform_output.accesskit_update else {
        return;
    };
    let label_of = |node: &Node| match node.labelled_by().first() {
        Some(id) => {
            let (_, label) = tree.nodes.iter().find(|(other, _)| other == id)?;
            label.value().map(str::to_owned)
        }
        None if node.role() == Role::Label => None,
        None => node.label().map(str::to_owned),
    };
    let widgets = tree.nodes.iter().filter_map(|(_, node)| {
        let bounds = node.bounds()?;
        let rect = Rect::new(
            bounds.x0 as f32,
            bounds.y0 as f32,
            bounds.x1 as f32,
            bounds.y1 as f32,
        );
        Some(Widget {
            label: without_accents(&label_of(node)?),
            rect,
            is_enabled: !node.is_disabled(),
        })
    });
    screen.widgets = widgets.collect();
    screen.nodes.clone_from(&tree.nodes);
}

/// The made-up language as English, so that a test finds its way in either.
fn without_accents(text: &str) -> String {
    if Language::chosen() != Language::MADE_UP {
        return text.to_owned();
    }
    let vowels = [("áá", "a"), ("éé", "e"), ("í", "i"), ("ó", "o"), ("ú", "u")];
    vowels
        .iter()
        .fold(text.to_owned(), |text, (made_up, plain)| {
            text.replace(made_up, plain)
        })
}

impl Game {
    pub fn screen(&self) -> &str {
        &self.get::<Screen>().text
    }

    /// All but code, with what only a screen reader is told.
    pub fn texts_and_names(&self) -> Vec<String> {
        let screen = self.get::<Screen>();
        let shown = screen.words.iter().filter(|words| !words.is_code);
        let named = screen
            .nodes
            .iter()
            .filter(|(_, node)| node.role() != Role::Status)
            .flat_map(|(_, node)| [node.label(), node.description()]);
        let texts = shown
            .map(|words| words.text.as_str())
            .chain(named.flatten());
        texts.map(str::to_owned).collect()
    }

    /// In the panels and on the boards.
    pub fn words_smaller_than(&self, pixels: f32) -> Vec<(String, f32)> {
        let world = self.app.world();
        let mut labels = world.try_query::<&Label>().unwrap();
        let mut sizes = self.get::<Screen>().sizes.clone();
        sizes.extend(
            labels
                .iter(world)
                .map(|label| (label.text.clone(), label.font.size)),
        );
        sizes.retain(|(words, size)| !words.is_empty() && *size < pixels);
        sizes
    }

    pub(super) fn egui(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        let mut contexts = world.query::<&mut EguiContext>();
        contexts.single_mut(world).unwrap().get_mut().clone()
    }

    /// Where each notice is, and the open dialog.
    pub fn notices_and_dialog(&mut self) -> (Vec<egui::Rect>, egui::Rect) {
        let context = self.egui();
        let areas_in = |order| -> Vec<_> {
            context.memory(|memory| {
                let layers = memory.areas().visible_layer_ids().into_iter();
                let layers = layers.filter(|layer| layer.order == order);
                layers
                    .filter_map(|layer| memory.area_rect(layer.id))
                    .collect()
            })
        };
        (areas_in(Order::Tooltip), areas_in(Order::Middle)[0])
    }

    pub fn says(&self, words: &str) -> bool {
        self.screen().contains(words)
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        assert!(
            self.says(words),
            "{words:?} is not on the screen:\n{}",
            self.screen()
        );
    }

    #[track_caller]
    pub fn assert_does_not_say(&self, words: &str) {
        assert!(
            !self.says(words),
            "{words:?} is on the screen:\n{}",
            self.screen()
        );
    }

    /// The enabled widget with this label. Of several, the leftmost.
    #[track_caller]
    pub fn find(&self, label: &str) -> Rect {
        let label = without_accents(label);
        let widgets = &self.get::<Screen>().widgets;
        let named = widgets
            .iter()
            .filter(|widget| widget.is_enabled && widget.label == label);
        match named.min_by(|a, b| a.rect.min.x.total_cmp(&b.rect.min.x)) {
            Some(widget) => widget.rect,
            None => {
                let labels: Vec<_> = widgets.iter().map(|widget| &widget.label).collect();
                panic!("nothing that is enabled is labelled {label:?}: {labels:?}")
            }
        }
    }
}
