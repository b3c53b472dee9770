//! What Edit shows: the best route, the cursor, and what the next edit would do.

use bevy::prelude::*;
use language::tr;
use puzzle::maze::mirror::Mirror;
use puzzle::maze::region::Region;
use puzzle::maze::{Maze, Pos};

use super::editor::Editor;
use super::insight::Insight;
use crate::game::base::{Clock, FrameSet, Mode};
use crate::game::board::{Ink, Mark, Scene, Trail, WindowBoard, WindowBoards};
use crate::game::document::{Document, Solution};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(FrameSet::Animate).run_if(in_state(Mode::Edit)),
    );
}

fn show(
    document: Res<Document>,
    solution: Res<Solution>,
    editor: Res<Editor>,
    insight: Res<Insight>,
    clock: Res<Clock>,
    mut boards: WindowBoards,
) {
    let maze = document.maze();
    let mut scene = Scene::new(maze, clock.idle);
    scene.trails.extend(solution.route().map(Trail::dotted));
    scene.has_labels = true;
    scene.preview = insight.preview.get().cloned();
    if let Some(cursor) = editor.pen.cursor()
        && maze.contains(cursor)
    {
        scene.marks.push(Mark::Outline(cursor, Ink::Plain));
        scene
            .marks
            .extend(forecast_tag(cursor, &solution, &insight));
    }
    match &editor.selection {
        Some(selection) => scene.marks.extend(border(selection.region)),
        None => scene.marks.extend(mirror_lines(editor.pen.mirror, maze)),
    }
    boards.show(WindowBoard::Main, scene);
}

fn border(region: Region) -> [Mark; 4] {
    let left = region.corner.col() as f32;
    let top = region.corner.row() as f32;
    let right = left + region.cols as f32;
    let bottom = top + region.rows as f32;
    let side = |from, to| Mark::Dashes {
        from,
        to,
        ink: Ink::Plain,
    };
    [
        side([left, top], [right, top]),
        side([left, bottom], [right, bottom]),
        side([left, top], [left, bottom]),
        side([right, top], [right, bottom]),
    ]
}

fn mirror_lines(mirror: Mirror, maze: &Maze) -> Vec<Mark> {
    let width = maze.cols() as f32;
    let height = maze.rows() as f32;
    let line = |from, to| Mark::Dashes {
        from,
        to,
        ink: Ink::Team,
    };
    let mut lines = Vec::new();
    if mirror.has_left_right() {
        lines.push(line([width / 2.0, 0.0], [width / 2.0, height]));
    }
    if mirror.has_up_down() {
        lines.push(line([0.0, height / 2.0], [width, height / 2.0]));
    }
    lines
}

/// Only where the edit would change par.
fn forecast_tag(cursor: Pos, solution: &Solution, insight: &Insight) -> Option<Mark> {
    let &forecast = insight.forecast.get()?;
    if solution.verdict().is_none() || forecast == solution.par() {
        return None;
    }
    Some(match forecast {
        Some(par) => Mark::Tag(cursor, tr!("Par {par}"), Ink::Angel),
        None => Mark::Tag(cursor, tr!("No route").to_owned(), Ink::Guard),
    })
}
