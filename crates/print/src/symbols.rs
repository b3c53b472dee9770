//! The characters and pieces in black and white. Each is drawn in a square of 100 units.

use language::tr;
use puzzle::maze::Key;

use super::svg::{Point, Svg};

const TEAM: &str = r#"<path d="M25 82c0-21 10-30 25-30s25 9 25 30z" fill="black"/><circle cx="50" cy="33" r="15" fill="black"/>"#;
const ANGEL: &str = r#"<path d="M46 58C34 44 22 42 10 42c2 18 12 28 28 28zM54 58c12-14 24-16 36-16-2 18-12 28-28 28z"/><path d="M50 46 33 86h34z"/><circle cx="50" cy="39" r="11"/><ellipse cx="50" cy="17" rx="15" ry="5"/>"#;
const GUARD: &str = r#"<path d="M27 25h46v28c0 15-11 24-23 30-12-6-23-15-23-30z"/><path d="m40 40 20 21m0-21-20 21"/>"#;
const ADDED_GUARD: &str = r#"<path d="M27 25h46v28c0 15-11 24-23 30-12-6-23-15-23-30z" fill="black"/><path d="m40 40 20 21m0-21-20 21" stroke="white"/>"#;
const ADDED_WALL: &str = r#"<path d="M14 14h72v72H14z" fill="black"/>"#;
const WALL: &str = r#"<path d="M14 14h72v72H14z"/><path d="M14 38l24-24M14 62l48-48M14 86l72-72M38 86l48-48M62 86l24-24" stroke-width="2.5"/>"#;

const KEY: &str = r#"<path d="M50 46v42h16M50 74h13" fill="none" stroke-width="7"/>"#;
const DOOR: &str = r#"<path d="M16 92V44a34 34 0 0 1 68 0v48z"/>"#;

#[derive(Clone, Copy)]
pub(super) enum Symbol {
    Team,
    Angel,
    Guard,
    Wall,
    AddedGuard,
    AddedWall,
    Key(Key),
    Door(Key),
}

impl Symbol {
    pub fn draw(self, svg: &mut Svg, corner: Point, side: f32) {
        let shapes = match self {
            Self::Team => TEAM,
            Self::Angel => ANGEL,
            Self::Guard => GUARD,
            Self::Wall => WALL,
            Self::AddedGuard => ADDED_GUARD,
            Self::AddedWall => ADDED_WALL,
            Self::Key(key) => &format!("{KEY}{}", emblem(key, 36)),
            Self::Door(key) => &format!("{DOOR}{}", emblem(key, 56)),
        };
        svg.markup(format!(
            r#"<g transform="translate({:.2} {:.2}) scale({:.4})" fill="white" stroke="black" stroke-width="5" stroke-linejoin="round" stroke-linecap="round">{shapes}</g>"#,
            corner.x, corner.y, side / 100.0
        ));
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Team => tr!("Team"),
            Self::Angel => tr!("Angel"),
            Self::Guard => tr!("Guard"),
            Self::Wall => tr!("Wall"),
            Self::AddedGuard => tr!("Added guard"),
            Self::AddedWall => tr!("Added wall"),
            Self::Key(_) => tr!("opens a door" => "Key"),
            Self::Door(_) => tr!("Its door"),
        }
    }
}

fn emblem(key: Key, y: u32) -> String {
    format!(
        r#"<path transform="translate(50 {y})" d="{}" fill="black" stroke-width="2"/>"#,
        key.outline()
    )
}
