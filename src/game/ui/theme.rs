//! Fonts, spacing and colours for egui.

use bevy_egui::egui::{
    self, Color32, Context, CornerRadius, FontId, Margin, Painter, RichText, Shadow, Stroke,
    TextStyle, Ui, style, vec2,
};

use crate::game::base::{Presenting, Theme};
use crate::game::board::fonts::{self, bold, icons, regular};
use crate::game::board::palette::Palette;

pub const BODY: f32 = 15.0;
pub const SMALL: f32 = 14.0;
pub const RADIUS: u8 = 8;

/// For headings in capitals, and the like. While presenting, nothing is smaller than [`SMALL`].
const TINY: f32 = 12.5;

pub trait Themed {
    fn colours(&self) -> &'static Palette;
}

impl Themed for Painter {
    fn colours(&self) -> &'static Palette {
        Palette::for_theme(match self.ctx().theme() {
            egui::Theme::Dark => Theme::Dark,
            egui::Theme::Light => Theme::Light,
        })
    }
}

impl Themed for Ui {
    fn colours(&self) -> &'static Palette {
        self.painter().colours()
    }
}

pub fn smallest_size(ui: &Ui) -> f32 {
    TextStyle::Small.resolve(ui.style()).size
}

pub fn icon(glyph: &str) -> RichText {
    RichText::new(glyph).font(icons(18.0))
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold(size))
}

pub fn muted(text: impl Into<String>) -> RichText {
    RichText::new(text).weak().size(SMALL)
}

pub(super) fn install(context: &Context) {
    context.set_fonts(fonts::definitions());
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, regular(TINY)),
            (TextStyle::Body, regular(BODY)),
            (TextStyle::Button, regular(BODY)),
            (TextStyle::Heading, bold(22.0)),
            (TextStyle::Monospace, FontId::monospace(SMALL)),
        ]
        .into();
        style.animation_time = 0.06;
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 8.0);
        spacing.button_padding = vec2(11.0, 6.0);

        spacing.menu_margin = Margin::same(6);
        spacing.scroll = style::ScrollStyle {
            floating_width: 4.0,
            dormant_handle_opacity: 0.5,
            ..style::ScrollStyle::floating()
        };
    });
    for theme in [Theme::Dark, Theme::Light] {
        context.style_mut_of(egui_theme(theme), |style| {
            set_colours(&mut style.visuals, Palette::for_theme(theme))
        });
    }
}

pub(super) fn size_targets(context: &Context, is_for_a_finger: bool) {
    let height = if is_for_a_finger {
        super::phone::FINGER
    } else {
        30.0
    };
    if context.global_style().spacing.interact_size.y != height {
        context.all_styles_mut(|style| style.spacing.interact_size.y = height);
    }
}

pub(super) fn choose(context: &Context, theme: Theme, presenting: Presenting) {
    context.set_theme(egui_theme(theme));
    let smallest = regular(if *presenting { SMALL } else { TINY });
    context
        .all_styles_mut(|style| _ = style.text_styles.insert(TextStyle::Small, smallest.clone()));
}

fn egui_theme(theme: Theme) -> egui::Theme {
    match theme {
        Theme::Dark => egui::Theme::Dark,
        Theme::Light => egui::Theme::Light,
    }
}

fn set_colours(visuals: &mut style::Visuals, colours: &Palette) {
    visuals.panel_fill = colours.panel;
    visuals.window_fill = colours.panel;
    visuals.extreme_bg_color = colours.background;
    visuals.window_stroke = Stroke::new(1.0, colours.raised);
    visuals.weak_text_color = Some(colours.muted);
    visuals.window_corner_radius = CornerRadius::same(14);
    visuals.menu_corner_radius = CornerRadius::same(10);
    visuals.popup_shadow = Shadow {
        offset: [0, 6],
        blur: 18,
        spread: 0,
        color: Color32::from_black_alpha(110),
    };
    visuals.selection = style::Selection {
        bg_fill: colours.team.gamma_multiply(0.35),
        stroke: Stroke::new(1.5, colours.text),
    };
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep the game awake.
    visuals.text_cursor = style::TextCursorStyle {
        stroke: Stroke::new(2.0, colours.team),
        blink: false,
        ..Default::default()
    };
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (
            &mut widgets.noninteractive,
            colours.panel,
            Stroke::new(1.0, colours.line),
        ),
        (&mut widgets.inactive, colours.line, Stroke::NONE),
        (&mut widgets.hovered, colours.raised, Stroke::NONE),
        (
            &mut widgets.active,
            colours.raised,
            Stroke::new(1.5, colours.text),
        ),
        (&mut widgets.open, colours.raised, Stroke::NONE),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = outline;
        widget.fg_stroke = Stroke::new(1.5, colours.text);
        widget.corner_radius = RADIUS.into();
        widget.expansion = 0.0;
    }
}
